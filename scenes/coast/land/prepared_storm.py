"""All that is worked out before a storm is shown, in steps short enough to fit in frames."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.coast.narration.names import Coast
from scenes.coast.land import sprites
from scenes.coast.land.actors import Cast
from scenes.coast.land.chart import CommuneChart, charts_for
from scenes.coast.land.depths import DEEP
from scenes.coast.land.inrush import Inrush
from scenes.coast.land.line import Line
from scenes.coast.land.surge import Storm
from scenes.coast.land.terrain import Portrait, ground_of
from scenes.common.land.hills import ridge
from scenes.common.land.sprites import Sprite, badge, scenery
from scenes.common.land.weather import Overcast, Rain
from scenes.common.water.current import Blit, Current
from scenes.common.water.sheet import Sheet


@dataclass
class Backdrop:
    """Enough to show the sky darkening."""

    charts: list[CommuneChart]
    ground: Overcast
    rain: Rain
    standing: list[Blit]


@dataclass
class Flooding:
    """The rest. `cleared` is the ground that the sea leaves, and `mended` the line on it."""

    sheet: Sheet
    current: Current
    cast: Cast
    cleared: list[Sprite]
    mended: list[Blit]
    marked: int = 0  # how many communes have that ground yet


class PreparedStorm:
    """For one place on the screen. `backdrop` is ready first, and `flooding` last."""

    def __init__(
        self,
        level: Coast,
        before: Sequence[Portrait],
        after: Sequence[Portrait],
        storm: Storm,
        rect: Rect,
        *,
        still: bool,
    ) -> None:
        self.rect, self.still = rect.copy(), still
        self.backdrop: Backdrop | None = None
        self.flooding: Flooding | None = None
        self._steps = self._prepare(level, before, after, storm)

    def step(self) -> bool:
        """Says whether there was any work left."""
        return next(self._steps, True) is None

    def _prepare(
        self, level: Coast, before: Sequence[Portrait], after: Sequence[Portrait], storm: Storm
    ) -> Iterator[None]:
        rect, still = self.rect, self.still
        charts = charts_for(level, [p.commune.id for p in before], rect)
        lines = _lines(charts, before)
        lying = yield from _lying(lines, before)
        ground = Overcast(rect)
        for chart in charts:
            ground.lay(lying, chart.rect)
            yield
        rain = Rain(rect, storm.strength)
        self.backdrop = Backdrop(charts, ground, rain, _standing(lines, before))
        yield
        inrush = Inrush(rect, lines, storm)
        flood = yield from inrush.flood()
        sheet = yield from Sheet.prepare(flood, DEEP, calm=still)
        current = Current(flood, inrush.inland)
        cast = yield from Cast.prepare(inrush, flood, before, still=still)
        lines = _lines(charts, after)
        cleared = yield from _lying(lines, after)
        mended = [bank.blit for line in lines for bank in line.all_banks()]
        self.flooding = Flooding(sheet, current, cast, cleared, mended)


def _lines(charts: Sequence[CommuneChart], portraits: Sequence[Portrait]) -> list[Line]:
    return [
        Line(chart, p.commune, p.weak_links) for chart, p in zip(charts, portraits, strict=True)
    ]


def _lying(
    lines: Sequence[Line], portraits: Sequence[Portrait]
) -> Generator[None, None, list[Sprite]]:
    """All that the water covers, and the distant scenery, which darkens with the ground."""
    grounds, lying = [], [hill for line in lines[1:] for hill in ridge(line.chart)]
    for line, portrait in zip(lines, portraits, strict=True):
        chart = line.chart
        grounds.append(Sprite(ground_of(chart, portrait), chart.rect))
        lying += sprites.lying(chart, portrait.commune) + line.gap_sprites()
        lying += (sprite for sprite in scenery(chart) if sprites.is_distant(chart, sprite))
        yield
    return grounds + lying


def _standing(lines: Sequence[Line], portraits: Sequence[Portrait]) -> list[Blit]:
    standing: list[Sprite] = []
    for line, portrait in zip(lines, portraits, strict=True):
        chart = line.chart
        standing += line.all_banks()
        standing += (sprite for sprite in scenery(chart) if not sprites.is_distant(chart, sprite))
        for placed in sprites.on_show(portrait.commune):
            standing.append(sprites.piece_sprite(chart, placed))
            if look := sprites.BADGES.get(placed.condition):
                standing.append(badge(chart, chart.plate(placed.plot), look))
    return [sprite.blit for sprite in sorted(standing, key=lambda sprite: sprite.depth)]
