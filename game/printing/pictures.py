"""The game's art, drawn off screen at the resolution of a printer."""

import io
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image
from pygame import Surface

from game.engine.ground import render_ground, scenery
from game.engine.images import icon_svg, load_fitted
from game.levels.tiled.model import Point, TiledMap
from game.printing.styles import WHITE

DOTS = 9.0  # to the millimetre: about 230 to the inch
_ICON_SIDE = 96


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Area":
        return Area(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def at(self, tiled_map: TiledMap, point: Point) -> Point:
        """Where a point of a map falls, once the map is stretched over this area."""
        width, height = tiled_map.size
        return self.x + point[0] * self.width / width, self.y + point[1] * self.height / height

    @staticmethod
    def around(centre: Point, width: float, height: float) -> "Area":
        return Area(centre[0] - width / 2, centre[1] - height / 2, width, height)


def load(path: Path | None, width: float, height: float) -> Surface | None:
    """The picture, as large as fits in that many millimetres; None if it cannot be read."""
    size = max(round(width * DOTS), 1), max(round(height * DOTS), 1)
    return load_fitted(path, size)


@lru_cache(maxsize=24)
def icon(name: str, colour: str) -> Surface:
    """One of Lucide's icons."""
    svg = icon_svg(name).replace("currentColor", colour).encode()
    return pygame.image.load_sized_svg(io.BytesIO(svg), (_ICON_SIDE, _ICON_SIDE))


def landscape(tiled_map: TiledMap, folder: str, size: tuple[int, int]) -> Surface:
    """A map's ground and scenery, paled to save ink and to take a pencil."""
    ground = render_ground(tiled_map, folder, size)
    _pale(ground, 0.42)
    _, layers = tiled_map.stack()
    standing = (thing for layer in layers for thing in scenery(tiled_map, layer, folder, size))
    ground.blits(sorted(standing, key=lambda thing: thing[1].bottom))
    _pale(ground, 0.38)
    return ground


def _pale(surface: Surface, share: float) -> None:
    veil = Surface(surface.get_size())
    veil.fill(WHITE)
    veil.set_alpha(round(255 * share))
    surface.blit(veil, (0, 0))


def encoded(surface: Surface) -> Image.Image | bytes:
    """For a PDF: as it is if it has transparency, and else as a JPEG, a tenth of the size."""
    if surface.get_flags() & pygame.SRCALPHA:
        return Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))
    file = io.BytesIO()
    image = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
    image.save(file, "JPEG", quality=88)
    return file.getvalue()
