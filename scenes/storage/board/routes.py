"""The way that each cube of gas takes through a board's pipes."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.timeline import ramp
from game.storage.rules.facts import Heated, Injected, Share, Withdrawn
from game.storage.rules.level import Part
from game.storage.rules.plant import Plant
from scenes.storage.board.chart import Chart

Line = Sequence[Vector2]


class Stop(NamedTuple):
    """The machine that a route goes through: slot 0 if none works.

    `distance` is how far along the route it is, and `bend` where the pipe turns off towards it.
    """

    slot: int
    distance: float
    bend: float


class Leg(NamedTuple):
    """A stretch of a route: one of the map's pipes if it is named, perhaps through a machine."""

    line: Line
    pipe: str = ""
    part: Part | None = None
    slot: int = 0


class Route:
    """A line through the pipes. Distances are along it, in pixels.

    It enters the pipes at `mouth`. From `join` on, it shares a pipe with every other cube.
    """

    def __init__(self, chart: Chart, *legs: Leg, joins_at: int = 0) -> None:
        self.points = [point for leg in legs for point in leg.line]
        self.pipes = [leg.pipe for leg in legs if leg.pipe]
        steps = (a.distance_to(b) for a, b in pairwise(self.points))
        self._reached = list(accumulate(steps, initial=0.0))
        self.length = max(self._reached[-1], 1)
        firsts = list(accumulate((len(leg.line) for leg in legs[:-1]), initial=0))
        self.join = self._reached[firsts[joins_at]]
        self.mouth = 0.0 if legs[0].pipe else self._reached[firsts[1]]
        self.stages: dict[Part, Stop] = {}
        for leg, first in zip(legs, firsts, strict=True):
            if leg.part:
                inlet = _nearest(leg.line, chart.slot(leg.part, leg.slot)) if leg.slot else 0
                bend = self._reached[first + max(inlet - 1, 0)]
                self.stages[leg.part] = Stop(leg.slot, self._reached[first + inlet], bend)

    def at(self, distance: float) -> Vector2:
        index = min(max(bisect_right(self._reached, distance), 1), len(self.points) - 1)
        share = ramp(distance, self._reached[index - 1], self._reached[index])
        return self.points[index - 1].lerp(self.points[index], share)


def _nearest(line: Line, area: FRect) -> int:
    """The first of the line's points that is in the area, or else the closest to it."""
    away = [round(point.distance_to(FRect(point, (0, 0)).clamp(area).topleft)) for point in line]
    return away.index(min(away))


def pipes(chart: Chart) -> dict[str, Line]:
    """The map's pipes, and the "main", which comes to the grid from the nearest side of the board.

    The main meets the map's "out" pipe at its last bend before the grid. That pipe is cut in three
    there: "out", "grid" and "town". "water 0" goes past the dehydrators.
    """
    out = chart.pipes["out"]
    valve = _nearest(out, chart.grid)
    fork = out[max(valve - 1, 0)]
    beyond = 30 * chart.zoom
    edge = chart.size[0] + beyond if 2 * fork.x > chart.size[0] else -beyond
    return {
        **chart.pipes,
        "water 0": [chart.pipes["water 1"][0], chart.pipes["water 1"][-1]],
        "main": [Vector2(edge, fork.y), fork],
        "out": out[: max(valve, 1)],
        "grid": [fork, out[valve]],
        "town": out[valve:],
    }


def routes(
    chart: Chart, plant: Plant, moved: Injected | Withdrawn, town: Heated | None
) -> list[Route]:
    """One for each cube. In winter, those that the `town` does not need leave by the main."""
    lines = pipes(chart)
    # A cube leaves its cell upwards, and so passes over the others.
    cells = [
        [Vector2(cell.center), Vector2(cell.centerx, cell.centery - cell.height)]
        for cell in chart.gas_cells(plant.site.identity.reservoir)
    ]

    def along(stem: str, slot: int = 0, part: Part | None = None, way: int = 1) -> Leg:
        name = f"{stem} {slot}" if slot or part else stem
        return Leg(lines[name][::way], name, part, slot)

    if isinstance(moved, Injected):
        ways = zip(_slots(moved.compressors), _slots(moved.wells), strict=True)
        return [
            Route(
                chart,
                along("main"),
                along("grid"),
                along("in", compressor, Part.COMPRESSOR),
                along("well", well, Part.WELL),
                along("bore", well),
                Leg(cells[moved.stock - moved.gas + rank][::-1]),
            )
            for rank, (compressor, well) in enumerate(ways)
        ]
    wells = [lift.slot for lift in moved.wells for _ in range(lift.load.gas)]
    sulphur, water = (_towers(plant, moved, p) for p in (Part.DESULPHURISER, Part.DEHYDRATOR))
    needed = town.need if town else moved.gas
    return [
        Route(
            chart,
            Leg(cells[moved.stock + moved.gas - 1 - rank]),
            along("bore", well, Part.WELL, -1),
            along("well", well, way=-1),
            along("sulphur", sulphur[rank], Part.DESULPHURISER),
            along("water", water[rank], Part.DEHYDRATOR),
            along("out"),
            *(_into_town(chart, lines) if rank < needed else [along("main", way=-1)]),
            joins_at=3,
        )
        for rank, well in enumerate(wells)
    ]


def from_the_region(chart: Chart) -> Route:
    """The way of a cube that another site sends to this one's town (S34)."""
    lines = pipes(chart)
    return Route(chart, Leg(lines["main"], "main"), *_into_town(chart, lines))


def _into_town(chart: Chart, lines: dict[str, Line]) -> list[Leg]:
    return [Leg(lines["grid"], "grid"), Leg([*lines["town"], Vector2(chart.town.center)], "town")]


def riders(moved: Withdrawn, part: Part) -> list[tuple[int, int]]:
    """For each cube of sulphur or water: the cube of gas that brings it up, and its tower."""
    sulphur = part is Part.DESULPHURISER
    carriers, first = [], 0
    for lift in moved.wells:
        load = lift.load
        count = load.sulphur if sulphur else load.water
        carriers += [first + n * load.gas // count for n in range(count)]
        first += load.gas
    towers = _slots(moved.desulphurisers if sulphur else moved.dehydrators)
    return list(zip(carriers, towers, strict=True))


def _towers(plant: Plant, moved: Withdrawn, part: Part) -> dict[int, int]:
    """The tower that each cube of gas goes through. With none at work it goes straight past."""
    site = plant.site
    usual = next((site.slot(tower) for tower in site.tiles(part) if tower is not plant.stopped), 0)
    return dict.fromkeys(range(moved.gas), usual) | dict(riders(moved, part))


def _slots(shares: Iterable[Share]) -> list[int]:
    """The slot that each cube goes through."""
    return [share.slot for share in shares for _ in range(share.amount)]
