"""The decade's storm: a dark ground, the sheet of water, and what stands in it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from time import perf_counter
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.art import Size
from game.engine.timeline import Clip, ramp
from game.engine.widgets import Living
from scenes.century.land import standing, works
from scenes.century.land.depths import DEEP
from scenes.century.land.inrush import GATHERING, Inrush, Storm
from scenes.century.land.shoreline import Shoreline
from scenes.century.land.view import Scenery, lying
from scenes.common.land.spray import SPRAY_SECONDS, spray_frames, wade
from scenes.common.land.sprites import Sprite
from scenes.common.land.weather import Overcast, Rain
from scenes.common.water.colours import SWELL
from scenes.common.water.current import Blit, Current
from scenes.common.water.flood import Flood
from scenes.common.water.sheet import Sheet

_PREPARING_SECONDS = 0.008  # of each frame, while the sky darkens


class _Actor(NamedTuple):
    """Its looks before the water comes, in it, and after it has gone."""

    depth: int
    wet_at: float
    dry: list[Blit]
    wet: list[Blit]
    after: list[Blit]


@dataclass
class _Water:
    sheet: Sheet
    current: Current
    splashes: list[tuple[float, float, float]]  # when, and where
    spray: list[Blit]


class StormView(Living):
    """It follows the clip. Keep it across rebuilds: it is costly.

    A `calm` sea has no swell, which would flash if the clip were played fast.
    """

    opaque = True

    def __init__(self, scenery: Scenery, storm: Storm, clip: Clip, *, calm: bool = False) -> None:
        super().__init__(grow=1, key="land")
        self.scenery, self.storm, self.clip = scenery, storm, clip
        self.calm = calm
        self._sky: tuple[Overcast, Rain] | None = None
        self._water: _Water | None = None
        self._banks: list[Blit] = []
        self._actors: list[_Actor] = []
        self._prepared_for: tuple[Rect, bool] | None = None
        self._steps: Iterator[None] = iter(())
        self._blits: list[Blit] = []

    def measure(self, width: int) -> Size:
        return 0, 0

    def prepare(self, rect: Rect, *, still: bool) -> bool:
        """Does a short step of the work ahead of time, and says whether there was any left."""
        if (rect, still) != self._prepared_for:
            self._prepared_for, self._sky, self._water = (rect.copy(), still), None, None
            self._steps = self._prepare(self.scenery.shore(rect), still)
        return next(self._steps, True) is None

    def release(self) -> None:
        """Only once it is over: a pause must not cost the preparing again."""
        if self.clip.done:
            self.discard()

    def discard(self) -> None:
        self._prepared_for = self._sky = self._water = None
        self._banks, self._actors, self._blits, self._steps = [], [], [], iter(())

    def _prepare(self, shore: Shoreline, still: bool) -> Iterator[None]:
        sprites = lying(shore)
        yield
        ground = Overcast(shore.rect)
        ground.lay(sprites, shore.rect)
        yield
        self._banks = [bank.blit for reach in shore.reaches for bank in works.bank(shore, reach)]
        self._actors = sorted(self._cast(shore, None), key=lambda actor: actor.depth)
        self._sky = ground, Rain(shore.rect, self.storm.face // 3)
        yield
        inrush = Inrush(shore, self.storm)
        flood = yield from inrush.flood()
        sheet = yield from Sheet.prepare(flood, DEEP, calm=still or self.calm)
        actors, spray = [], []
        for actor in self._cast(shore, flood):
            actors.append(actor)
            yield
        for image in () if still else spray_frames(round(shore.charts[0].piece_width * 0.7)):
            spray.append(Sprite(image, image.get_rect(midbottom=(0, 0))).blit)
            yield
        self._actors = sorted(actors, key=lambda actor: actor.depth)
        self._water = _Water(sheet, Current(flood, inrush.inland), self._breakers(shore), spray)

    def _cast(self, shore: Shoreline, flood: Flood | None) -> Iterator[_Actor]:
        def reached(sprite: Sprite) -> float:
            return flood.reaches((sprite.rect.centerx, sprite.depth)) if flood else math.inf

        for sprite in (*standing.spared_scenery(shore), *standing.ruins(shore)):
            wet_at, look = reached(sprite), [sprite.blit]
            stands_out = wet_at < math.inf and sprite.rect.height > shore.metre * 16
            yield _Actor(
                sprite.depth, wet_at, look, [wade(sprite, 0.6).blit] if stands_out else [], look
            )
        for chart, stretch, *_ in shore.reaches:
            for placed in stretch.pieces:
                sprite = standing.piece_sprite(chart, placed)
                look, harm = [sprite.blit], self.storm.damage.get((chart.seat, placed.plot))
                if not (harm and flood):
                    yield _Actor(sprite.depth, math.inf, look, look, look)
                    continue
                hurt, sign = standing.flooded(chart, placed, harm)
                wet = wade(hurt, 0.4 + harm.steps * 0.25).blit
                wet_at = min(reached(sprite), self.storm.crest)
                yield _Actor(sprite.depth, wet_at, look, [wet, sign.blit], [hurt.blit, sign.blit])

    def _breakers(self, shore: Shoreline) -> list[tuple[float, float, float]]:
        """Spray along every line that holds, with each wave."""
        rng, apart, found = Random(0), max(round(shore.charts[0].piece_width * 0.75), 8), []
        for _, stretch, left, right in shore.reaches:
            waves = 1 if self.storm.struck[stretch.id].topped else 3
            for start in range(left, right - apart // 2, apart):
                for wave in range(waves):
                    x = start + apart * rng.uniform(0.2, 0.8)
                    moment = self.storm.lands + wave * SWELL - rng.uniform(0, 0.3)
                    if moment < self.storm.ebb and rng.random() < 0.75:
                        found.append((moment, x, shore.y(shore.line, x) + 9 * shore.metre))
        return found

    def animate(self) -> list[Rect]:
        now, deadline = self.clip.elapsed, perf_counter() + _PREPARING_SECONDS
        while self.prepare(self.rect, still=self.ui.still):
            if self._sky and now < GATHERING and perf_counter() > deadline:
                break
        assert self._sky
        storm, tide, water = self.storm, self.storm.tide(now), self._water
        blits = []
        if water and not self.ui.still and tide > storm.lands:
            blits += water.current.streaks(tide)
        blits += self._banks
        for _, wet_at, dry, wet, after in self._actors:
            blits += wet if tide >= wet_at else after if now >= wet_at else dry
        for moment, x, y in water.splashes if water and water.spray else ():
            if water and 0 <= (age := (now - moment) / SPRAY_SECONDS) < 1:
                image, (left, top) = water.spray[int(age * len(water.spray))]
                blits.append((image, (x + left, y + top)))
        self._blits = (
            blits if self.ui.still else blits + self._sky[1].falling(now, storm.gloom(now))
        )
        return [self.rect]

    def paint(self, canvas: Surface) -> None:
        if not self._sky or (self.rect, self.ui.still) != self._prepared_for:
            self.animate()
        assert self._sky
        outer, storm, now = canvas.get_clip(), self.storm, self.clip.elapsed
        canvas.set_clip(outer.clip(self.rect))
        self._sky[0].paint(canvas, storm.gloom(now))
        if self._water and GATHERING < now < storm.drained:
            left = 1 - ramp(now, storm.drained - 0.35, storm.drained)
            self._water.sheet.paint(canvas, storm.tide(now), draining=now > storm.ebb, opacity=left)
        canvas.fblits(self._blits)
        canvas.set_clip(outer)
