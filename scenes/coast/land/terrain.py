"""A commune's ground: its tiles, its zone lines, and the marks that the sea has left."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game.coast.rules.facts import Rolled, SeaCame, Struck
from game.coast.rules.level import HIGHEST_FLOOD
from game.coast.rules.state import Commune
from game.core.contract import Fact
from game.engine import art, theme
from game.engine.cache import SurfaceCache
from game.engine.packed_grounds import Ground
from scenes.coast.land.chart import CommuneChart
from scenes.coast.land.depths import commune_depths
from scenes.common.land.chart import SHORE_TOP, WATERLINE, Chart
from scenes.common.land.heights import relief
from scenes.common.water.grid import Cells, Grid, Point, smoothstep

_LEFT_BY_THE_SEA = ("wrack-1", "puddle-1", "wrack-2", "driftwood", "puddle-2")
# Of the beach's width, in the map's pixels.
_ERODED, _SCOURED, _MOST_LOST = 11, 13, 38
_SILT = (205, 178, 120)

_grounds = SurfaceCache()


@dataclass(frozen=True)
class Portrait:
    """A commune as it is to be shown."""

    commune: Commune
    erosions: int = 0
    water: int = 0  # a flood that is only imagined, up to this zone
    fresh: frozenset[str] = frozenset()  # plots with works that can still be undone
    breaches: tuple[str, ...] = ()  # plots through which the sea has come in
    fallen: tuple[str, ...] = ()  # plots of the pieces that the flood on show has broken
    weak_links: tuple[str, ...] = ()  # plots of the protections that let the line down

    def flooded(self, after: Commune, reach: int) -> "Portrait":
        """Under an imagined flood, which would leave the commune as `after`."""
        wrecks = {placed.plot for placed in self.commune.pieces if not placed.working}
        since = (*after.pieces, *after.ruins[len(self.commune.ruins) :])
        fallen = tuple(p.plot for p in since if not p.working and p.plot not in wrecks)
        commune = replace(after, floods=self.commune.floods)
        return Portrait(
            commune, self.erosions, reach, breaches=self.breaches, fallen=fallen if reach else ()
        )


def breaches(facts: Iterable[Fact], seat: str) -> tuple[str, ...]:
    """The plots of the protections that have let the sea in: they are struck before it comes."""
    plots: list[str] = []
    broken: list[str] = []
    for fact in facts:
        if isinstance(fact, Rolled):
            broken = []
        elif isinstance(fact, Struck) and fact.seat == seat and fact.broke:
            broken.append(fact.plot)
        elif isinstance(fact, SeaCame) and fact.seat == seat and fact.reach:
            plots += broken
    return tuple(plots)


def ground_of(chart: CommuneChart, portrait: Portrait) -> Surface:
    floods = tuple(reach for reach in portrait.commune.floods if reach > portrait.water)
    story = floods, portrait.erosions, portrait.breaches
    plain = _grounds.get(chart.key, lambda: _plain(chart))
    if not any(story):
        return plain

    def draw() -> Surface:
        ground = plain.copy()
        _narrow_the_beach(ground, plain, chart, portrait)
        for number, reach in enumerate(floods):
            _leave_marks(ground, chart, reach, number)
        for plot in portrait.breaches:
            _spread_sand(ground, chart, plot)
        return ground

    # Two sets of rules may share a map: the kiosk's game has fewer plots.
    rules = chart.level.rules.force_lost, tuple(chart.plots.items())
    return _grounds.get((chart.key, rules, story), draw)


def waterline(chart: Chart, portrait: Portrait, x: float) -> float:
    """Erosion bites into the middle of a beach, and a breach scours it. Its ends stay in place."""
    lost: float = portrait.erosions * _ERODED
    for plot in portrait.breaches:
        lost += _SCOURED * math.exp(-(((x - chart.plot(plot)[0]) / chart.piece_width * 1.3) ** 2))
    place = min(max((x - chart.rect.left) / chart.rect.width, 0), 1)
    middle = min(1, 1.6 * math.sin(math.pi * place) ** 2)
    return chart.height(WATERLINE, x) - min(lost, _MOST_LOST) * middle * chart.down


def _plain(chart: CommuneChart) -> Surface:
    ground = Ground(chart.map, chart.level.folder).at(chart.rect.size)
    if shade := relief(chart):
        ground.blit(shade)
    for line in range(SHORE_TOP, SHORE_TOP + HIGHEST_FLOOD + 1):
        points = [(x, chart.height(line, x)) for x in chart.columns(8)]
        _trace(ground, chart, points, theme.ACTION, 4, dashes="0.1 11")
    return ground


def _trace(
    ground: Surface,
    chart: Chart,
    points: Sequence[Point],
    colour: str,
    width: float,
    dashes: str = "",
) -> None:
    """`points` are on the screen."""
    top = int(min(y for _, y in points)) - 8
    height = int(max(y for _, y in points)) + 8 - top
    scale, left = chart.scale, chart.rect.left
    path = " ".join(f"{(x - left) / scale:.1f},{(y - top) / scale:.1f}" for x, y in points)
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    pen += f' stroke-dasharray="{dashes}"' if dashes else ""
    body = f'<polyline transform="scale({scale})" points="{path}" fill="none" {pen}/>'
    ground.blit(art.rasterise(body, (ground.width, height)), (0, top - chart.rect.top))


def _narrow_the_beach(ground: Surface, before: Surface, chart: Chart, portrait: Portrait) -> None:
    for x in chart.columns(2) if portrait.erosions or portrait.breaches else ():
        edge = chart.height(WATERLINE, x)
        top = round(edge - chart.rect.top - 16 * chart.down)
        strip = Rect(x - chart.rect.left, top, 2, ground.height)
        ground.blit(before, (strip.left, top - round(edge - waterline(chart, portrait, x))), strip)


def _leave_marks(ground: Surface, chart: CommuneChart, reach: int, seed: int) -> None:
    """Silt wherever the water stood, weed here and there, and a tide mark along its edge."""
    cells, rng = Cells(chart.rect), Random(seed)
    depth = commune_depths(chart, cells.x, reach)
    beach = np.array([chart.height(SHORE_TOP, x) for x in cells.x[0]])
    wetted = smoothstep(depth, 0, 0.3) * smoothstep(cells.y, beach + 30 * chart.down, beach)
    patches = 0.3 + 0.2 * cells.noise(chart.piece_width * 0.5, seed)
    silt = Surface(cells.shape[::-1], pygame.SRCALPHA)
    silt.fill(_SILT)
    pygame.surfarray.pixels_alpha(silt)[:] = (255 * wetted * patches).T
    ground.blit(pygame.transform.smoothscale(silt, ground.size))
    edge = _top_edge(cells, depth - 0.15)
    _trace(ground, chart, edge, "#ecdcab", 10)
    _trace(ground, chart, edge, "#5b5330", 3.4, dashes="9 7 2 9 14 6")
    spots, side = np.argwhere(wetted > 0.9).tolist(), round(chart.piece_width * 0.42)
    count = round(reach * (1 + chart.rect.width / chart.piece_width / 2))
    for row, column in rng.sample(spots, min(count, len(spots))):
        image = art.picture(
            chart.level.picture(f"life/{rng.choice(_LEFT_BY_THE_SEA)}"), (side, side)
        )
        place = image.get_rect(center=(column * cells.width, row * cells.height))
        ground.blit(image, place.clamp(ground.get_rect()))


def _top_edge(cells: Cells, depth: Grid) -> list[Point]:
    """In each column, where the depth first rises above zero."""
    columns = np.arange(cells.shape[1])
    rows = np.maximum((depth > 0).argmax(axis=0), 1)
    dry, wet = depth[rows - 1, columns], depth[rows, columns]
    ys = cells.y[rows, 0] - cells.height * np.clip(wet / np.maximum(wet - dry, 1e-6), 0, 1)
    return list(zip(cells.x[0].tolist(), ys.tolist(), strict=True))


def _spread_sand(ground: Surface, chart: Chart, plot: str) -> None:
    """The sea carries the beach through a breach, and drops it in a fan."""
    side = round(chart.piece_width * 1.25)
    image = art.picture(chart.level.picture("ground/washover"), (side, side))
    x = chart.plot(plot)[0]
    foot = x - chart.rect.left, chart.height(SHORE_TOP, x) - chart.rect.top + image.height * 0.3
    ground.blit(image, image.get_rect(midbottom=foot).clamp(ground.get_rect()))
