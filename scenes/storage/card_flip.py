"""A card that is drawn face down, and turns over."""

import math
from functools import cached_property
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.engine import theme
from game.engine.art import Size
from game.engine.timeline import Clip, ramp
from game.engine.widgets import Box, Living, Picture, Widget
from scenes.common.screen import Screen

_SECONDS = 0.5


def clip(screen: Screen, delay: float) -> Clip:
    """When it is done, the screen is rebuilt, and shows the face itself."""
    turn = screen.timeline.animation(delay + _SECONDS).then(screen.refresh)
    if screen.app.settings.reduced_motion:
        turn.skip()
    return turn


class CardFlip(Living):
    """Every card of a pile has the same back, with that `emblem`."""

    def __init__(self, face: Widget, emblem: Path | None, turn: Clip) -> None:
        super().__init__(grow=face.grow)
        self.face, self.emblem, self.turn = face, emblem, turn

    def measure(self, width: int) -> Size:
        return self.face.size(self.ui, width)

    def animate(self) -> list[Rect]:
        if self.turn.elapsed:
            _ = self._front  # drawn while the card lies still, so that the turn is smooth
        return [self.rect]

    def paint(self, canvas: Surface) -> None:
        end = self.turn.duration
        facing = math.cos(math.pi * ramp(self.turn.elapsed, end - _SECONDS, end))
        image = self._back if facing > 0 else self._front
        narrowed = pygame.transform.smoothscale(image, (image.width * abs(facing), image.height))
        canvas.blit(narrowed, narrowed.get_rect(center=self.rect.center))

    @cached_property
    def _back(self) -> Surface:
        emblem = Picture(self.emblem, self.rect.height / self.ui.scale / 2)
        inner = Box(emblem, border=theme.HIGHLIGHT, stroke=3, radius=8, x="centre", y="centre")
        return self._drawn(Box(inner, fill=theme.ACTION, radius=14, pad=10))

    @cached_property
    def _front(self) -> Surface:
        return self._drawn(self.face)

    def _drawn(self, widget: Widget) -> Surface:
        image = Surface(self.rect.size, pygame.SRCALPHA)
        widget.place(self.ui, image.get_rect())
        for part in widget.walk():
            part.paint(image)
        return image
