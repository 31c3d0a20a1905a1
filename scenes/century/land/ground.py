"""The ground of a view: the maps, with the beach and the sea drawn where they now lie."""

from functools import cache, partial
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.engine import art
from game.engine.cache import SurfaceCache
from game.engine.packed_grounds import Ground
from scenes.century.land.shoreline import Shoreline, blurred
from scenes.common.land.chart import WATERLINE
from scenes.common.water.grid import Grid

_SAND = (244, 224, 172)
_CLIFF = (176, 132, 78)
# Red, green, blue and opacity, by distance from the water's edge in metres.
_SEA = {
    -4.0: (214, 186, 128, 0),
    -2.2: (214, 186, 128, 150),
    -0.9: (205, 180, 128, 190),
    -0.6: (250, 254, 252, 255),
    0.7: (246, 253, 251, 255),
    1.1: (150, 222, 216, 255),
    3.4: (124, 210, 210, 255),
    3.9: (196, 238, 232, 255),
    4.5: (108, 198, 207, 255),
    11.0: (72, 174, 196, 255),
    20.0: (42, 143, 176, 255),
    50.0: (32, 122, 158, 255),
    120.0: (25, 100, 136, 255),
}
_STEPS = 20  # of the table of colours, to a metre
_BAND = 32  # rows worked out at once, to keep the arrays small
_OVER_LAND = 0.7  # the sea's opacity where a drowned street shows through it
_PAINTED_SURF = 34  # above a map's own waterline, in its pixels

_maps, _grounds = SurfaceCache(), SurfaceCache()


def ground_of(shore: Shoreline) -> Surface:
    """It is shared: do not draw on it."""
    maps = tuple((chart.key, chart.rect.left - shore.rect.left) for chart in shore.charts)
    beaches = tuple((r.stretch.beach, r.stretch.retreat, r.stretch.groyne) for r in shore.reaches)
    return _grounds.get((maps, shore.rect.size, beaches), partial(_draw, shore))


def _draw(shore: Shoreline) -> Surface:
    rect = shore.rect
    ground = Surface(rect.size)
    for chart in shore.charts:
        plain = partial(Ground(chart.map, chart.level.folder).at, chart.rect.size)
        ground.blit(_maps.get(chart.key, plain), (chart.rect.left - rect.left, 0))
    xs = shore.xs[::8]
    painted = np.full_like(xs, np.inf)
    for chart in shore.charts:
        ys = [chart.height(WATERLINE, x) - _PAINTED_SURF * chart.down for x in xs.tolist()]
        painted = np.where(xs >= chart.rect.left, ys, painted)
    painted = np.maximum(np.interp(shore.xs, xs, painted), shore.front)
    _fill(ground, shore, painted, np.full_like(painted, rect.bottom), _SAND)
    eaten = np.clip(shore.front - shore.line, 0, 1.6 * shore.metre)
    land_end = np.minimum(shore.water + 3 * shore.metre, shore.front + 2 * eaten)
    _fill(ground, shore, shore.line, np.where(eaten > 0.5, land_end, 0), _SAND)
    _fill(ground, shore, shore.line, shore.line + eaten, _CLIFF)
    _flow_in(ground, shore)
    _ripple(ground, shore)
    return ground


def _fill(
    ground: Surface, shore: Shoreline, top: Grid, bottom: Grid, colour: tuple[int, int, int]
) -> None:
    """Between two lines, with smooth edges."""
    first, last = max(int(top.min()), shore.rect.top), min(int(bottom.max()) + 1, shore.rect.bottom)
    if last > first:
        ys = np.arange(first, last, dtype=np.float32)
        inside = np.minimum(ys - top.astype("f4")[:, None], bottom.astype("f4")[:, None] - ys)
        band = Surface(inside.shape, pygame.SRCALPHA)
        band.fill(colour)
        pygame.surfarray.pixels_alpha(band)[:] = np.clip(inside, 0, 1) * 255
        ground.blit(band, (0, first - shore.rect.top))


def _flow_in(ground: Surface, shore: Shoreline) -> None:
    rect, metre, colours = shore.rect, shore.metre, _sea_colours()
    first = min(max(int(shore.water.min() + min(_SEA) * metre), rect.top), rect.bottom - 1)
    along = (shore.xs - rect.left) / metre
    water = (shore.water + metre * 0.35 * np.sin(along / 4.3) * np.sin(along / 11)).astype("f4")
    # Further out, the sea's bands forget the shore's every bend.
    smooth = blurred(water, round(40 * metre)).astype("f4")
    for top in range(first, rect.bottom, _BAND):
        ys = np.arange(top, min(top + _BAND, rect.bottom), dtype=np.float32)[:, None]
        out = ys - water
        out += (water - smooth) * np.clip(out / np.float32(36 * metre) - 0.1, 0, 1)
        steps = out * np.float32(_STEPS / metre) - min(_SEA) * _STEPS
        pixels = colours.take(steps.astype(np.intp), axis=0, mode="clip")
        if top < shore.front.max():
            sunk = np.clip((shore.front - ys) / metre / 5, 0, 1)
            sunk *= np.clip((ys - water) / metre / 3 - 1, 0, 1)
            pixels[:, :, 3] = pixels[:, :, 3] * (1 - (1 - _OVER_LAND) * sunk)
        sea = pygame.image.frombuffer(pixels.data, (rect.width, len(ys)), "RGBA")
        ground.blit(sea.convert_alpha(), (0, top - rect.top))


def _ripple(ground: Surface, shore: Shoreline) -> None:
    rect, rng, width = shore.rect, Random(0), max(round(shore.metre * 14), 8)
    pen = f'fill="none" stroke="#bfeef0" stroke-width="{width / 20:.1f}" opacity=".3"'
    path = f"M1 {width / 6} q{width / 8} {-width / 8} {width / 4} 0" + f" t{width / 4} 0" * 2
    ripple = art.drawing(f'<path d="{path}" {pen}/>', (width, width // 3))
    for _ in range(rect.width * rect.height // width**2 // 4):
        x, y = rng.uniform(0, rect.width), rng.uniform(0, rect.height)
        if y + rect.top > shore.y(shore.water, x + rect.left + width / 2) + 12 * shore.metre:
            ground.blit(ripple, (x, y))


@cache
def _sea_colours() -> NDArray[np.uint8]:
    metres = np.arange(min(_SEA), max(_SEA), 1 / _STEPS)
    channels = [np.interp(metres, [*_SEA], part) for part in zip(*_SEA.values(), strict=True)]
    return np.stack(channels, axis=1).astype(np.uint8)
