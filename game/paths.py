"""Where the files that ship with the game are."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ART = ROOT / "assets" / "art"
SOUNDS = ROOT / "assets" / "sounds"
TRANSLATIONS = ROOT / "assets" / "translations"
LEVELS = ROOT / "levels"

FONTS = {
    "regular": ("font_source_sans_pro", "SourceSansPro-Semibold"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Bold"),
    "black": ("font_source_sans_pro", "SourceSansPro-Black"),
    "display": ("font_fredoka_one", "FredokaOne-Regular"),
}


def font_file(face: str) -> Path:
    package, name = FONTS[face]
    return _folder_of(package) / "files" / f"{name}.ttf"


def icons_file() -> Path:
    return _folder_of("lucide") / "lucide.zip"


@cache
def _folder_of(package: str) -> Path:
    """Only its data is wanted, and importing it would slow the launch."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent
