"""The lines of a score, which look the same after a round as at the end."""

from collections.abc import Iterable

from game.engine import theme
from game.engine.widgets import Box, Column, Icon, Row, Text, Widget
from game.words import Wording, signed
from scenes.kiosk.outcome import Term


def sum_line(term: Term, figure: Wording, type_: theme.Type) -> Widget:
    colour = theme.DANGER if term.amount < 0 else theme.INK
    return Row(
        Icon(term.icon, theme.ACTION, type_.size) if term.icon else None,
        Text(term.label, type_, grow=1),
        Text(figure, type_, colour),
        Icon("star", colour, type_.size),
        gap=10,
    )


def reckoning(terms: Iterable[Term], players: int) -> Widget:
    """What a round has brought one player, in her pane."""
    type_ = theme.FIGURE if players == 1 else theme.LABEL
    lines = (sum_line(term, signed(term.amount), type_) for term in terms)
    return Box(Box(Column(*lines, gap=2), width=type_.size * 19), x="centre", y="start")
