"""The base class of widgets. A scene builds a fresh tree of them whenever something changes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from pygame import Rect, Surface

from game.engine import theme
from game.engine.art import Size
from game.engine.timeline import Timeline
from game.words import Words

Align: TypeAlias = Literal["start", "centre", "end", "stretch"]
Child: TypeAlias = "Widget | None"

_HALVES = {"start": 0, "centre": 1, "end": 2}


@dataclass(frozen=True)
class Metrics:
    """What a tree is laid out for. `pages` outlives the tree: it holds each pager's place."""

    scale: float
    text_scale: float
    words: Words
    timeline: Timeline
    still: bool = False  # reduced motion
    pages: dict[str, int] = field(default_factory=dict)

    def px(self, length: float) -> int:
        return round(length * self.scale) or int(length > 0)

    def text_px(self, length: float) -> int:
        """A length that grows with the text."""
        return self.px(length * self.text_scale)

    def font_px(self, type_: theme.Type) -> int:
        """Large text is enlarged less: it is legible already, and the room is needed."""
        return self.px(type_.size + min(type_.size, theme.BODY.size) * (self.text_scale - 1))


class Widget:
    """Measured, then placed, then painted. A widget with `grow` shares its parent's spare room."""

    opaque = False
    """Whether it paints its whole rectangle, so that nothing behind it need be painted."""
    ui: Metrics

    def __init__(self, *children: Child, grow: float = 0, key: str = "") -> None:
        self.children = [child for child in children if child is not None]
        self.grow = grow
        self.key = key
        self.rect = Rect(0, 0, 0, 0)
        self._sizes: list[tuple[int, Size]] = []

    def size(self, ui: Metrics, width: int) -> Size:
        """The room that it wants, when offered that width."""
        for offered, size in self._sizes:
            # Offered less than before, but still what it wanted, it would answer the same.
            if size[0] <= width <= offered or width == offered:
                return size
        self.ui = ui
        size = self.measure(width)
        self._sizes.append((width, size))
        return size

    def place(self, ui: Metrics, rect: Rect) -> None:
        self.ui = ui
        self.rect = rect
        self.arrange()

    def walk(self) -> "Iterator[Widget]":
        """The tree, from the back to the front."""
        waiting = [self]
        while waiting:
            yield (widget := waiting.pop())
            waiting += reversed(widget.children)

    @property
    def bounds(self) -> Rect:
        """Where it may paint."""
        return self.rect

    def measure(self, width: int) -> Size:
        widest = tallest = 0
        for child in self.children:
            wide, tall = child.size(self.ui, width)
            widest, tallest = max(widest, wide), max(tallest, tall)
        return widest, tallest

    def arrange(self) -> None:
        """Places the children. By default each one covers the whole widget."""
        for child in self.children:
            child.place(self.ui, self.rect.copy())

    def paint(self, canvas: Surface) -> None:
        """Draws itself alone, within the canvas's clip. Its children are drawn after it."""


class Living(Widget):
    """A widget that moves by itself."""

    def animate(self) -> list[Rect]:
        """Catches up with the timeline, and says where it must be painted again."""
        raise NotImplementedError

    @property
    def restless(self) -> bool:
        """Whether it needs frames even while no animation runs."""
        return False

    def release(self) -> None:
        """Lets go of its own large pictures: its scene is hidden, and may come back."""

    def discard(self) -> None:
        """The same, when it will never be shown again."""
        self.release()


def span(align: Align, start: int, room: int, wanted: int) -> tuple[int, int]:
    """The start and length of something aligned within `room`."""
    if align == "stretch" or wanted >= room:
        return start, room
    return start + (room - wanted) * _HALVES[align] // 2, wanted
