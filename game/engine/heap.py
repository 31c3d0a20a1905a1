"""Gives dropped pictures back to the system. Linux's C library would hold on to them."""

import ctypes
import sys

_M_MMAP_THRESHOLD = -3
_LARGE_BYTES = 128 * 1024

_library = ctypes.CDLL(None) if sys.platform == "linux" else None


def keep_large_blocks_apart() -> None:
    """Each then goes back as soon as it is dropped, and leaves no hole."""
    if mallopt := getattr(_library, "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)


def trim() -> None:
    """Gives back the holes that small blocks have left."""
    if malloc_trim := getattr(_library, "malloc_trim", None):
        malloc_trim(0)
