"""One site: a compressor, a well and a dryer, each on a pipe as wide as the gas that it lets by."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

from pygame import FRect, Vector2

from game.engine import art, lettering, theme
from game.storage.rules.facts import Season
from game.storage.rules.level import Part
from game.storage.rules.state import Site
from game.storage.short_game.level import STAGES
from game.storage.short_game.room import widenings, width
from scenes.storage.board.backdrop import ALREADY, Timed, timed
from scenes.storage.board.chart import HUB, MACHINE, Chart, Sprite, centred
from scenes.storage.board.motion import turned
from scenes.storage.board.routes import Leg, Route, Stop
from scenes.storage.board.shapes import halo, panel
from scenes.storage.board.timetable import Run

# Heights, in a picture 600 high.
HEIGHT, STREET, MAIN, SOIL = 600, 168, 182, 318
_PIPE, _BORE, _CAVERN = 366, (418, 486), (500, 594)
COLOURS = {Part.COMPRESSOR: "#f28c28", Part.WELL: "#d9483b", Part.DEHYDRATOR: "#2f9be0"}
GROWTH_SECONDS, _DROP_SECONDS = 0.6, 0.7
CUBE, HEAPED = 36, 27
_PER_CUBE, _WIDEST, _PLAIN, _TAPER = 6.6, 12, 46, 18
_TALL = {Part.COMPRESSOR: 165, Part.WELL: 175, Part.DEHYDRATOR: 122}
CASING, CORE = "#e9eff2", "#5d6d78"


def machine_picture(stage: Part) -> str:
    return f"machines/{stage}"


def extent(stage: Part, left: float, right: float, zoom: float) -> FRect:
    """A stage's machines, pipe and figure."""
    middle, half = (left + right) / 2, 56 * zoom
    sides = left + 20 * zoom, middle - half, middle + half, right - 20 * zoom
    start, end = sides[STAGES.index(stage) :][:2]
    foot = _CAVERN[0] if stage is Part.WELL else _BORE[0] + 20
    return FRect(start, (MAIN + 16) * zoom, end - start, (foot - MAIN - 16) * zoom)


class Works:
    """`zoom` is the pixels to a unit of `HEIGHT`. The site lies between `left` and `right`."""

    def __init__(self, chart: Chart, site: Site, left: float, right: float, zoom: float) -> None:
        self.chart, self.site, self.zoom = chart, site, zoom
        self.left, self.right, self.middle = left, right, (left + right) / 2
        self.inlet, self.outlet = left + 58 * zoom, right - 40 * zoom
        near, y = (_PLAIN / 2 + _TAPER + 8) * zoom, _PIPE * zoom
        self.spans = {
            Part.COMPRESSOR: (Vector2(self.inlet + near, y), Vector2(self.middle - near, y)),
            Part.WELL: (Vector2(self.middle, _BORE[0] * zoom), self._at(self.middle, _BORE[1])),
            Part.DEHYDRATOR: (Vector2(self.middle + near, y), Vector2(self.outlet - near, y)),
        }
        size = site.identity.reservoir
        self.side = min(54 * zoom, (right - left) * 0.8 / size)
        self.cells = [
            self._at(self.middle + (cell - (size - 1) / 2) * self.side, 552) for cell in range(size)
        ]

    def _at(self, x: float, height: float) -> Vector2:
        return Vector2(x, height * self.zoom)

    def heap(self, cubes: int) -> list[Vector2]:
        """Where summer's gas waits, from the bottom up."""
        step = HEAPED * 0.92
        places = [(column - 0.5, 0) for column in range(2)]
        places += [(cube % 3 - 1, 1 + cube // 3) for cube in range(cubes)]
        return [
            self._at(self.inlet + column * step * self.zoom, SOIL - (row + 0.45) * step * 0.9)
            for column, row in places[:cubes]
        ]

    def way_down(self, start: Vector2, cell: int) -> Route:
        bends = self._at(self.inlet, SOIL), self._at(self.inlet, _PIPE)
        bore = self._at(self.middle, _PIPE), self._at(self.middle, _CAVERN[0] + 14)
        return self._route(start, [*bends, *bore, self.cells[cell]], Part.COMPRESSOR, Part.WELL)

    def way_up(self, cell: int, door: Vector2) -> Route:
        bore = self._at(self.middle, _CAVERN[0] + 14), self._at(self.middle, _PIPE)
        riser = self._at(self.outlet, _PIPE), self._at(self.outlet, MAIN)
        line = [*bore, *riser, self._at(door.x, MAIN), door]
        return self._route(self.cells[cell], line, Part.WELL, Part.DEHYDRATOR)

    def _route(self, start: Vector2, line: list[Vector2], *stages: Part) -> Route:
        """Cubes may queue at the mouth of each of the `stages`."""
        route = Route(self.chart, Leg([start]), Leg(line), joins_at=1)
        for stage in stages:
            entry = min(_distance(route.points, end) for end in self.spans[stage])
            route.stages[stage] = Stop(0, entry, entry + CUBE * self.zoom * 0.6)
        return route

    def squeeze(self, at: Vector2) -> tuple[float, float]:
        """How a cube is stretched there, across and down, to fit its pipe."""
        for stage, (start, end) in self.spans.items():
            if FRect(start, end - start).inflate(8, 8).collidepoint(at):
                thin = min(self._bore(width(self.site, stage)) / (CUBE * self.zoom), 1)
                thin = max(thin, 0.4)
                long = 1 + (1 - thin) / 2
                return (thin, long) if stage is Part.WELL else (long, thin)
        return 1, 1

    def _bore(self, cubes: int) -> float:
        return min(cubes, _WIDEST) * _PER_CUBE * self.zoom

    def standing(self, before: Site, season: Season, colour: str) -> Iterator[Timed]:
        """A stage that was narrower `before` grows as the clip starts. `colour` is the player's."""
        yield Timed(self._cavern(colour))
        for stage in STAGES:
            yield from self._machines(stage, before)
        yield Timed(self._plain_pipes())
        for stage in STAGES:
            old, new = width(before, stage), width(self.site, stage)
            step = GROWTH_SECONDS / 2 / max(new - old, 1)
            for rank, cubes in enumerate(range(min(old, new), new + 1)):
                start = rank * step if rank else ALREADY
                end = (rank + 1) * step if cubes < new else inf
                sprites = self._section(stage, cubes), *self._plate(stage, cubes)
                yield from timed(sprites, start, end)
        yield from timed(self._arrows(season))

    def _arrows(self, season: Season) -> Iterator[Sprite]:
        """Which way the season's gas goes."""
        summer = season is Season.SUMMER
        side = round(34 * self.zoom)
        arrow = art.icon("arrow-down" if summer else "arrow-up", side, theme.WHITE)
        yield centred(arrow, self._at(self.middle, _PIPE + 4))
        end = self._at(self.inlet, _PIPE - 12) if summer else self._at(self.outlet, SOIL - 60)
        yield centred(arrow, end)

    def _cavern(self, colour: str) -> Sprite:
        zoom = self.zoom
        area = FRect(0, _CAVERN[0] * zoom, 0, (_CAVERN[1] - _CAVERN[0]) * zoom)
        area.width = self.side * len(self.cells) + 70 * zoom
        area.centerx = self.middle
        rim, side = 7 * zoom, self.side
        body = (
            f'<rect x="{rim / 2}" y="{rim / 2}" width="{area.w - rim}" height="{area.h - rim}" '
            f'rx="{area.h * 0.45}" fill="#2b2550" stroke="{colour}" stroke-width="{rim}"/>'
        )
        for cell in self.cells:
            x, y = cell - area.topleft - Vector2(side * 0.44)
            body += (
                f'<rect x="{x:.1f}" y="{y:.1f}" width="{side * 0.88}" height="{side * 0.88}" '
                f'rx="{side / 6}" fill="none" stroke="#6f69a3" stroke-width="{1.5 * zoom}"/>'
            )
        return self._drawing(body, area)

    def _machines(self, stage: Part, before: Site) -> Iterator[Timed]:
        """One for the site's own, and one more for each purchase."""
        old = widenings(self.chart.level.rules, before, stage)
        for number, machine in enumerate(self._row(stage)):
            if number > old:
                glow = centred(halo(machine.rect.height * 1.6, theme.WHITE), machine.rect.center)
                yield Timed(glow, end=GROWTH_SECONDS)
            yield Timed(machine)

    def _row(self, stage: Part) -> Iterator[Sprite]:
        count = widenings(self.chart.level.rules, self.site, stage) + 1
        start, end = self.spans[stage]
        image = self.chart.picture(
            machine_picture(stage), 120 * self.zoom, _TALL[stage] * self.zoom
        )
        room = (self.spans[Part.DEHYDRATOR][1].x - self.spans[Part.DEHYDRATOR][0].x) * 0.55
        step = min(image.width * 0.75, room / max(count - 1, 1))
        for number in range(count):
            x = (start.x + end.x) / 2 + (number - (count - 1) / 2) * step
            rect = image.get_rect(midbottom=(round(x), round((SOIL + 2) * self.zoom)))
            yield Sprite(image, rect)

    def labouring(self, runs: Sequence[Run], now: float) -> Iterator[Sprite]:
        """The compressor's fan turns while it has gas to push. A dryer draws a drop from each."""
        if any(Part.COMPRESSOR in run.route.stages and now < run.end for run in runs):
            *_, (_, frame) = self._row(Part.COMPRESSOR)
            blades = self.chart.picture("machines/fan", frame.width / 2)
            hub = Vector2(HUB) * frame.width / MACHINE.x + frame.topleft
            yield centred(turned(blades, now * 2.2), hub)
        start, end = self.spans[Part.DEHYDRATOR]
        for run in runs:
            if dryer := run.route.stages.get(Part.DEHYDRATOR):
                left_at = run.when(dryer.distance + (end.x - start.x) / 2)
                if 0 < (risen := (now - left_at) / _DROP_SECONDS) < 1:
                    drop = self.chart.picture("tokens/water", 32 * self.zoom)
                    yield centred(drop, (start + end) / 2 - (0, risen * 100 * self.zoom))

    def _plain_pipes(self) -> Sprite:
        zoom, y = self.zoom, _PIPE * self.zoom
        area = FRect(self.left, MAIN * zoom, self.right - self.left, (_CAVERN[0] + 8 - MAIN) * zoom)
        (a, b), (c, _), (e, f) = self.spans.values()
        gap = _TAPER * zoom - 3
        path = (
            f"M{self.inlet} {(SOIL - 4) * zoom}V{y}H{a.x - gap}M{b.x + gap} {y}H{e.x - gap}"
            f"M{self.middle} {y}V{c.y - gap}M{f.x + gap} {y}H{self.outlet}V{(MAIN + 10) * zoom}"
        )
        lip, throat = (
            Vector2(x, SOIL - rise) * zoom for x, rise in ((52, 46), (_PLAIN / 2 + 2, 0))
        )
        funnel = (
            f"M{self.inlet - lip.x} {lip.y}L{self.inlet - throat.x} {throat.y + 1}"
            f"h{2 * throat.x}L{self.inlet + lip.x} {lip.y}"
        )
        casing, core = (
            f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{thick * zoom}"/>'
            for colour, thick in ((CASING, _PLAIN + 8), (CORE, _PLAIN))
        )
        mouth = f'<path d="{funnel}" fill="{CORE}" stroke="{CASING}" stroke-width="{4 * zoom}"/>'
        place = f'transform="translate({-area.x} {-area.y})" stroke-linejoin="round"'
        return self._drawing(f"<g {place}>{casing}{mouth}{core}</g>", area)

    def _section(self, stage: Part, cubes: int) -> Sprite:
        """It tapers from the plain pipe at each end."""
        (start, end), zoom = self.spans[stage], self.zoom
        taper, wall = _TAPER * zoom, 7 * zoom
        length = start.distance_to(end) + 2 * taper
        across = self._bore(_WIDEST) + 2 * wall + 4

        def band(colour: str, bore: float, ends: float) -> str:
            edge = (0, ends), (taper, bore), (length - taper, bore), (length, ends)
            points = [(x, across / 2 - half / 2) for x, half in edge]
            points += [(x, across / 2 + half / 2) for x, half in reversed(edge)]
            pairs = (point[::-1] if stage is Part.WELL else point for point in points)
            return f'<path d="M{" ".join(f"{x:.1f} {y:.1f}" for x, y in pairs)}Z" fill="{colour}"/>'

        bore, plain = self._bore(cubes), _PLAIN * zoom
        body = band(CASING, bore + 2 * wall + 4 * zoom, plain + 2 * wall + 4 * zoom)
        body += band(COLOURS[stage], bore + 2 * wall, plain + 2 * wall)
        body += band(art.blend(COLOURS[stage], "#0c1020", 0.76), bore, plain)
        area = FRect((0, 0), (across, length) if stage is Part.WELL else (length, across))
        area.center = tuple((start + end) / 2)
        return self._drawing(body, area)

    def _plate(self, stage: Part, cubes: int) -> Iterator[Sprite]:
        """Its figure, under its pipe or beside it."""
        zoom, (start, end) = self.zoom, self.spans[stage]
        digits = lettering.line_of(str(cubes), "black", round(42 * zoom), theme.INK)
        cube = self.chart.picture("tokens/gas", 34 * zoom)
        area = FRect(0, 0, digits.width + cube.width + 22 * zoom, 50 * zoom)
        half = self._bore(cubes) / 2 + 10 * zoom
        if stage is Part.WELL:
            area.midleft = start.x + half, (start.y + end.y) / 2 + 14 * zoom
        else:
            outwards = 22 * zoom * (1 if stage is Part.DEHYDRATOR else -1)
            area.midtop = (start.x + end.x) / 2 + outwards * 2, start.y + half
        yield panel(area, theme.WHITE, 1, COLOURS[stage], 5 * zoom)
        yield centred(digits, Vector2(area.center) - (cube.width / 2, 0))
        yield centred(cube, Vector2(area.center) + Vector2(digits.width / 2 + 1, 0))

    def _drawing(self, body: str, area: FRect) -> Sprite:
        return centred(art.drawing(body, (round(area.w), round(area.h))), area.center)


def _distance(points: Sequence[Vector2], to: Vector2) -> float:
    """How far along a line of upright and level legs it first passes that point."""
    gone = 0.0
    for start, end in pairwise(points):
        if start.distance_to(to) + to.distance_to(end) - start.distance_to(end) < 0.01:
            return gone + start.distance_to(to)
        gone += start.distance_to(end)
    return gone
