"""What stands on the ground: the map's scenery, pieces, and their badges."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine import art
from game.engine.ground import object_picture
from game.levels.names import fold
from game.paths import ART
from scenes.common.land.chart import Chart

# A piece's picture is 200 by 180, and the middle of its footprint is at (100, 145).
_ASPECT, _FOOT = 0.9, 145 / 180
LIFE = ART / "life"
UNDER_ALL, OVER_ALL = -1, 10**6


class Sprite(NamedTuple):
    """`depth` is the y of its foot: what is lower on the screen is drawn in front."""

    image: Surface
    rect: Rect
    depth: int = 0

    @property
    def blit(self) -> tuple[Surface, tuple[float, float]]:
        """For `Surface.fblits`, without its clear margins."""
        used = self.image.get_bounding_rect()
        return self.image.subsurface(used), used.move(self.rect.topleft).topleft


def standing(chart: Chart, picture: Path | None, at: tuple[int, int]) -> Sprite:
    """A piece's picture, with the middle of its footprint at a point of the screen."""
    width, height = chart.piece_width, round(chart.piece_width * _ASPECT)
    image = art.picture(picture, (width, height))
    x, y = at
    return Sprite(image, image.get_rect(midbottom=(x, y + round(height * (1 - _FOOT)))), y)


def badge(chart: Chart, plate: Rect, look: tuple[str, str, str]) -> Sprite:
    """A disc at the top right of a piece's ground. `look` is its icon, its fill and its ink."""
    name, fill, ink = look
    side = max(round(chart.piece_width * 0.15), round(17 * chart.down)) * 2
    half = side / 2
    disc = f'<circle cx="{half}" cy="{half}" r="{half - 1.5}" fill="{fill}" stroke="#ffffff" '
    image = art.drawing(disc + 'stroke-width="2.5"/>', (side, side)).copy()
    sign = art.icon(name, round(side * 0.6), ink)
    image.blit(sign, sign.get_rect(center=image.get_rect().center))
    place = image.get_rect(center=(plate.right - half, plate.top))
    return Sprite(image, place.clamp(chart.rect), OVER_ALL)


def scenery(chart: Chart) -> Iterator[Sprite]:
    """The map's own pictures. Its layer of details shows only where the view is wide."""
    _, above_ground = chart.map.stack()
    for layer in above_ground:
        if fold(layer.name) == "details" and not chart.wide:
            continue
        for thing in layer.objects:
            if thing.tile:
                size = thing.width * chart.scale, thing.height * chart.scale
                image = object_picture(chart.map.tiles[thing.tile], chart.level.folder, *size)
                foot = chart.at((thing.centre[0], thing.y + thing.height))
                yield Sprite(image, image.get_rect(midbottom=foot), foot[1])
