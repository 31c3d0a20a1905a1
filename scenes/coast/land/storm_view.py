"""The storm along the whole coast: a dark ground, the sheet of water, and what stands in it."""

from collections.abc import Callable, Sequence
from time import perf_counter
from weakref import WeakKeyDictionary

from pygame import Rect, Surface

from game.coast.narration.names import Coast
from game.engine.art import Size
from game.engine.timeline import Clip, ramp
from game.engine.widgets import Living
from scenes.coast.land.actors import Blow
from scenes.coast.land.prepared_storm import Backdrop, Flooding, PreparedStorm
from scenes.coast.land.surge import GATHERING, Storm
from scenes.coast.land.terrain import Portrait
from scenes.common.land.weather import bolt
from scenes.common.water.current import Blit

_FLASH_SECONDS = 0.22
_PREPARING_SECONDS = 0.008  # of each frame, while the sky darkens

# A hidden storm may come back from a pause, or never. Only the last one keeps its pictures.
_set_aside: WeakKeyDictionary["StormView", PreparedStorm] = WeakKeyDictionary()


class StormView(Living):
    """Goes from `before` to `after` as the clip plays. Keep it across rebuilds: it is costly.

    `on_blow` is told of each blow as it is shown.
    """

    opaque = True

    def __init__(
        self,
        level: Coast,
        before: Sequence[Portrait],
        after: Sequence[Portrait],
        storm: Storm,
        clip: Clip,
        on_blow: Callable[[Blow], object] | None = None,
        *,
        badges: bool = True,
    ) -> None:
        super().__init__(grow=1, key="land")
        self.level, self.storm, self.clip, self._on_blow = level, storm, clip, on_blow
        self.before, self.after, self._badges = before, after, badges
        self.prepared: PreparedStorm | None = None
        self._above_the_water: list[Blit] = []
        self._told = 0.0

    def measure(self, width: int) -> Size:
        return 0, 0

    def prepare(self, rect: Rect, *, still: bool) -> PreparedStorm:
        """The work for that place, which may be stepped ahead of time."""
        prepared = self.prepared or _set_aside.pop(self, None)
        if prepared is None or (prepared.rect, prepared.still) != (rect, still):
            prepared = PreparedStorm(
                self.level, self.before, self.after, self.storm, rect, still=still
            )
        self.prepared = prepared
        return prepared

    def release(self) -> None:
        if self.prepared:
            _set_aside.clear()
            if not self.clip.done:
                _set_aside[self] = self.prepared
            self.prepared = None

    def discard(self) -> None:
        self.prepared = None

    def animate(self) -> list[Rect]:
        now, deadline = self.clip.elapsed, perf_counter() + _PREPARING_SECONDS
        prepared = self.prepare(self.rect, still=self.ui.still)
        while prepared.step():
            if prepared.backdrop and now < GATHERING and perf_counter() > deadline:
                break
        backdrop, flooding = prepared.backdrop, prepared.flooding
        assert backdrop
        blits = self._act(backdrop, flooding, now) if flooding else backdrop.standing
        self._above_the_water = blits + self._weather(backdrop, now)
        return [self.rect]

    def _act(self, backdrop: Backdrop, flooding: Flooding, now: float) -> list[Blit]:
        storm, tide = self.storm, self.storm.tide(now)
        # The marks appear while the water still hides them, in one commune a frame.
        if now >= storm.ebb and flooding.marked < len(backdrop.charts):
            backdrop.ground.lay(flooding.cleared, backdrop.charts[flooding.marked].rect)
            flooding.marked += 1
        for blow in flooding.cast.blows:
            if self._on_blow and self._told < blow.moment <= now:
                self._on_blow(blow)
        self._told = now
        flowing = 0 if self.ui.still else 1 - ramp(now, storm.emptied - 0.3, storm.emptied)
        streaks = (
            flooding.current.streaks(tide, flowing)
            if flowing and now > storm.surges[0].lands
            else []
        )
        banks = flooding.cast.banks(now, tide) if now < storm.drained else flooding.mended
        return streaks + banks + flooding.cast.standing(now, tide, badges=self._badges)

    def _weather(self, backdrop: Backdrop, now: float) -> list[Blit]:
        if self.ui.still:
            return []
        left, top, width, height = self.rect
        return backdrop.rain.falling(now, self.storm.gloom(now)) + [
            (bolt(height), (left + width * (0.68 - 0.45 * number), top))
            for number, moment in enumerate(self.storm.lightning)
            if 0 <= now - moment < _FLASH_SECONDS
        ]

    def paint(self, canvas: Surface) -> None:
        prepared = self.prepare(self.rect, still=self.ui.still)
        if not prepared.backdrop:
            self.animate()
        assert prepared.backdrop
        outer, storm, now = canvas.get_clip(), self.storm, self.clip.elapsed
        canvas.set_clip(outer.clip(self.rect))
        prepared.backdrop.ground.paint(canvas, storm.gloom(now))
        if prepared.flooding and GATHERING < now < storm.drained:
            left = 1 - ramp(now, storm.drained - 0.35, storm.drained)
            prepared.flooding.sheet.paint(
                canvas, storm.tide(now), draining=now > storm.ebb, opacity=left
            )
        canvas.fblits(self._above_the_water)
        canvas.set_clip(outer)
