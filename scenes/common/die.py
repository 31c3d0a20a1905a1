"""A die: its pips, and its tumble across the screen."""

import math
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect, Surface

from game.engine import art, theme
from game.engine.art import Size
from game.engine.timeline import Clip, ramp
from game.engine.widgets import Drawing, Living, Widget

TUMBLE = 1.15
SIDE = 220

# The places of the pips are numbered like a telephone's keys.
PIPS = ("5", "37", "357", "1379", "13579", "134679")


def pips(number: int, side: int, fill: str = theme.INK, ink: str = theme.WHITE) -> str:
    """One face, as SVG."""
    body = f'<rect width="100" height="100" rx="20" fill="{fill}"/>'
    for key in PIPS[number - 1]:
        row, column = divmod(int(key) - 1, 3)
        body += f'<circle cx="{26 + 24 * column}" cy="{26 + 24 * row}" r="9" fill="{ink}"/>'
    return f'<g transform="scale({side / 100})">{body}</g>'


def die_face(face: int, side: float, fill: str = theme.INK) -> Widget:
    return Drawing(lambda width, height, _: pips(face, min(width, height), fill), side, side)


def face_picture(face: int, side: int) -> Surface:
    """A white face, for a `Die` that tumbles."""
    return art.drawing(pips(face, side, theme.WHITE, theme.INK), (side, side))


class Die(Living):
    """It lands on `result` when the clip has run for `TUMBLE` seconds.

    `face` draws one of its `faces` at a given size.
    """

    def __init__(
        self, face: Callable[[int, int], Surface], faces: Sequence[int], result: int, clip: Clip
    ) -> None:
        super().__init__(grow=1)
        self.face, self.faces, self.result, self.clip = face, faces, result, clip
        self._image, self._place = Surface((0, 0)), Rect(0, 0, 0, 0)
        self._way = -1.0

    def measure(self, width: int) -> Size:
        return 0, 0

    def animate(self) -> list[Rect]:
        way = 1.0 if self.ui.still else ramp(self.clip.elapsed, 0, TUMBLE)
        if way == self._way:
            return []
        self._way, left = way, (1 - way) ** 2
        shown = self.result if way > 0.75 else self.faces[int(way * 4) * 5 % len(self.faces)]
        self._image = self.face(shown, self.ui.px(SIDE))
        if left:
            self._image = pygame.transform.rotozoom(self._image, 620 * left, 1)
        x = self.rect.centerx - self.rect.width * 0.42 * left
        bounce = abs(math.cos(way * 2.5 * math.pi)) * (1 - way) * self.rect.height * 0.3
        before = self._place
        self._place = self._image.get_rect(center=(x, self.rect.centery - bounce)).clamp(self.rect)
        return [before, self._place]

    def paint(self, canvas: Surface) -> None:
        canvas.blit(self._image, self._place)
