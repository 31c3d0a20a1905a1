"""The faces of Coast's die, which show waves in place of pips."""

from pygame import Surface

from game.engine import art, theme
from game.engine.art import Size
from game.engine.widgets import Box, Column, Text, Widget
from game.words import Phrase
from scenes.common.die import SIDE

_FACES = ("#4c9d5f", "#3aa3c4", "#1f78a3", "#174a7c")


def face(flood: int, side: int) -> Surface:
    """A sun for a calm sea, else one wave for each level."""
    pen = 'fill="none" stroke="#ffffff" stroke-width="7" stroke-linecap="round"'
    body = (
        f'<rect x="4" y="8" width="92" height="90" rx="20" fill="{theme.INK}" fill-opacity=".45"/>'
    )
    body += '<rect x="2" y="2" width="92" height="90" rx="20" fill="#ffffff"/>'
    body += f'<rect x="7" y="7" width="82" height="80" rx="15" fill="{_FACES[flood]}"/>'
    for wave in range(flood):
        y = 47 + 20 * (wave - (flood - 1) / 2)
        body += f'<path d="M21 {y} q7 -10 13.5 0 t13.5 0 t13.5 0 t13.5 0" {pen}/>'
    if not flood:
        body += f'<circle cx="48" cy="47" r="14" fill="{theme.HIGHLIGHT}"/>'
        for ray in range(8):
            body += f'<path d="M48 24 V19" transform="rotate({45 * ray} 48 47)" {pen}/>'
    return art.drawing(f'<g transform="scale({side / 100})">{body}</g>', (side, side))


def caption(flood: int) -> Widget:
    """What the face means, under the place where the die lands, for the back of the room."""
    words = Text(Phrase(f"coast.die.{flood}"), theme.TITLE, theme.WHITE, align="centre")
    banner = Box(words, fill=theme.INK, border=theme.WHITE, stroke=4, radius=40, pad=(36, 10))
    below = Box(banner, x="centre", y="start", grow=1)
    return Column(Box(grow=1), Box(height=SIDE), below)


class Face(Widget):
    """A face of the die, as large as fits. It asks for `side`."""

    def __init__(self, flood: int, side: float) -> None:
        super().__init__()
        self.flood, self.side = flood, side

    def measure(self, width: int) -> Size:
        return self.ui.px(self.side), self.ui.px(self.side)

    def paint(self, canvas: Surface) -> None:
        image = face(self.flood, min(self.rect.size))
        canvas.blit(image, image.get_rect(center=self.rect.center))
