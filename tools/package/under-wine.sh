#!/usr/bin/env bash
# Builds the Windows zip on Linux. It needs wine and micromamba, and takes the flags of
# `python -m tools.package`. Its Windows Python stays in the cache folder for the next time.
set -euo pipefail
cd "$(dirname "$0")/../.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/ebbflow-wine
python=$cache/python
export WINEPREFIX=$cache/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEPATH="Z:$python;Z:$python/Library/bin"
# No offer to download .NET and a browser; and Microsoft's C library, as Wine 8's fails NumPy.
export WINEDLLOVERRIDES="mscoree,mshtml=;ucrtbase=n,b"

# Under Wine 8, Python cannot start if its output goes straight to a file.
windows_python() { wine "$python/python.exe" "$@" </dev/null 2>&1 | cat; }

if [ ! -d "$python/Lib/site-packages/pip" ]; then
    rm -rf "${python:?}"  # what an interrupted set-up left
    micromamba create --yes --quiet --prefix "$python" --platform win-64 \
        --override-channels --channel conda-forge python=3.11
    rm -r "${python:?}/lib"  # micromamba leaves pip there, where Windows would mistake it for Lib
    wine winecfg -v win10
    windows_python -m ensurepip
fi
wineserver --wait  # the set-up leaves services running on the library that is replaced next
cp "$python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32"
windows_python -m pip install --quiet --no-warn-script-location ".[package]"
windows_python -m tools.package "$@"
