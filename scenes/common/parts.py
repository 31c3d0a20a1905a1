"""Small assemblies of widgets that many screens use."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import TypeVar, Unpack

from game.engine import theme
from game.engine.widgets import Box, Button, Child, Column, Grid, Icon, Row, Text, Widget, WrapRow
from game.engine.widgets.layout import Style
from game.words import Wording

T = TypeVar("T")


class Sentence(Text):
    """Words that were written to follow a colon, on a line of their own."""

    @cached_property
    def text(self) -> str:
        said = self.ui.words(self.wording)
        return said[:1].upper() + said[1:]


def card(*children: Child, gap: float = 8, key: str = "", **style: Unpack[Style]) -> Box:
    """A white panel."""
    usual = Style(fill=theme.WHITE, border=theme.LINE, pad=(18, 12))
    return Box(Column(*children, gap=gap), key=key, **(usual | style))


def labelled(
    icon: str, wording: Wording, colour: str = theme.INK, type_: theme.Type = theme.STRONG
) -> Widget:
    return Row(Icon(icon, colour), Text(wording, type_, colour), gap=8)


def tag(
    wording: Wording | None,
    fill: str,
    ink: str = theme.WHITE,
    icon: str = "",
    type_: theme.Type = theme.STRONG,
) -> Widget:
    """A small pill. It has its own ground, so it can be read over a picture."""
    text = None if wording is None else Text(wording, type_, ink, align="centre")
    face = Row(Icon(icon, ink, type_.size) if icon else None, text, gap=6, pack="centre")
    return Box(face, fill=fill, radius=22, pad=(12, 3) if text else 7)


def warning(wording: Wording, radius: float = theme.RADIUS) -> Widget:
    line = labelled("triangle-alert", wording, theme.WARNING)
    return Box(line, fill=theme.WARNING_PALE, radius=radius, pad=(20, 6))


def chooser(
    key: str, options: Mapping[T, Wording], chosen: T, choose: Callable[[T], object]
) -> Widget:
    """One of a few options. Each button's key is `key/value`."""
    buttons = [
        Button(
            f"{key}/{value}",
            partial(choose, value),
            label,
            "check" if value == chosen else "",
            "chosen" if value == chosen else "plain",
        )
        for value, label in options.items()
    ]
    return WrapRow(*buttons, gap=10)


def switch(key: str, label: Wording, on: bool, turn: Callable[[bool], object]) -> Widget:
    icon = "square-check-big" if on else "square"
    return Button(key, partial(turn, not on), label, icon, "chosen" if on else "plain")


def field(label: Wording, control: Widget, width: float = 300) -> Widget:
    """A setting's name, and its control."""
    control.grow = 1
    return Row(Box(Text(label, theme.LABEL), width=width), control)


def whole_land(land: Widget, plates: Sequence[Widget], prompt: Widget, *buttons: Child) -> Widget:
    """A screen's layout: the land from edge to edge, a plate for each seat, then the prompt."""
    land.grow = prompt.grow = 1
    row = Grid(*plates, columns=len(plates), gap=12) if plates else None
    return Column(land, Box(Column(row, Row(prompt, *buttons), gap=10), pad=(8, 10)), gap=0)
