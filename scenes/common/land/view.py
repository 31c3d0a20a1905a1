"""A widget that paints grounds, what stands on them and what moves, each in its depth."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import Rect, Surface

from game.engine.art import Size
from game.engine.widgets import Living, Widget
from scenes.common.land.sprites import OVER_ALL, UNDER_ALL, Sprite

Mover = Callable[[float], Sprite | None]
"""Where something is at a given time, if it can be seen."""


@dataclass
class Landscape:
    """The `grounds` cover the whole view, and are painted first, in their order."""

    grounds: list[Sprite] = field(default_factory=list)
    standing: list[Sprite] = field(default_factory=list)
    movers: list[Mover] = field(default_factory=list)


class LandView(Living):
    """It takes all the room that it is given, and repaints only round what has moved."""

    opaque = True

    def __init__(self, *children: Widget) -> None:
        super().__init__(*children, grow=1, key="land")
        self._land = Landscape()

    def landscape(self) -> Landscape:
        """What to show in `self.rect`. It is asked for when first shown: layout must stay cheap."""
        raise NotImplementedError

    def measure(self, width: int) -> Size:
        return 0, 0

    def arrange(self) -> None:
        self._land = Landscape()

    def release(self) -> None:
        self._land = Landscape()

    @property
    def restless(self) -> bool:
        return not self.ui.still

    def _draw(self) -> None:
        self._land = self.landscape()
        self._places = [sprite.rect for sprite in self._land.standing]
        self._moment = -1.0
        self._moving: list[Sprite] = []
        self._moving_places: list[Rect] = []
        self._last: list[Sprite | None] = [None] * len(self._land.movers)

    def animate(self) -> list[Rect]:
        if not self._land.grounds:
            self._draw()
        now = 0.0 if self.ui.still else self.ui.timeline.now
        if now == self._moment:
            return []
        self._moment = now
        moved = [mover(now) for mover in self._land.movers]
        changed = []
        for old, new in zip(self._last, moved, strict=True):
            # Surf and smoke also fade where they stand; a boat that has not moved is unchanged.
            if old != new or (new and new.depth in (UNDER_ALL, OVER_ALL)):
                places = [sprite.rect for sprite in (old, new) if sprite]
                changed.append(places[0].unionall(places[1:]).clip(self.rect))
        self._last = moved
        self._moving = [sprite for sprite in moved if sprite]
        self._moving_places = [sprite.rect for sprite in self._moving]
        return changed

    def paint(self, canvas: Surface) -> None:
        if not self._land.grounds:
            self.animate()
        outer = canvas.get_clip()
        area = outer.clip(self.rect)
        canvas.set_clip(area)
        seen = [self._land.standing[index] for index in area.collidelistall(self._places)]
        seen += (self._moving[index] for index in area.collidelistall(self._moving_places))
        seen.sort(key=lambda sprite: sprite.depth)
        canvas.fblits([sprite[:2] for sprite in (*self._land.grounds, *seen)])
        canvas.set_clip(outer)
