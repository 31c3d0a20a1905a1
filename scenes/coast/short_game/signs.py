"""What a visitor reads: points, waves, and the badges of damage."""

from collections.abc import Collection
from functools import partial

from game.coast.rules.state import Condition
from game.engine import theme
from game.engine.widgets import Box, Drawing, Icon, Row, Text, Widget, WrapRow
from game.words import Phrase, Wording, signed
from scenes.coast.land.sprites import BADGES
from scenes.common.parts import tag

_CREST = "M1 21C7 20 7 3 18 3c5 0 8 3 8 7-4-3-9-1-9 4 0 4 4 6 10 7v4H1z"
_WAVE = 28


def waves(count: int, colour: str = theme.ACTION) -> Widget:
    """A force: how hard the sea strikes a plot, or how much a piece can take."""
    return Drawing(partial(_crests, count, colour), _WAVE * count, _WAVE)


def hazard(force: int) -> Widget:
    """A plot's sign. It looks the same whatever is built there."""
    sign = waves(force, theme.WHITE) if force else Icon("sun", theme.WHITE, _WAVE)
    return Box(sign, fill=theme.ACTION, radius=20, pad=(9, 4))


def _crests(count: int, colour: str, width: int, height: int, scale: float) -> str:
    crests = (f'<path transform="translate({_WAVE * n})" d="{_CREST}"/>' for n in range(count))
    return f'<g transform="scale({height / _WAVE})" fill="{colour}">{"".join(crests)}</g>'


def change(amount: int, icon: str = "", type_: theme.Type = theme.STRONG) -> Widget:
    """Points won or lost. The `icon` says when, or whose."""
    colour = theme.DANGER if amount < 0 else theme.GOOD
    return Row(
        Icon(icon, theme.MUTED, type_.size - 4) if icon else None,
        Text(signed(amount), type_, colour),
        Icon("star", colour, type_.size - 4),
        gap=1,
    )


def legend(conditions: Collection[Condition]) -> Widget:
    """What the badges that are on the map mean."""
    lines = (
        tag(Phrase(f"visit.coast.badge.{condition.name.lower()}"), fill, ink, icon)
        for condition, (icon, fill, ink) in BADGES.items()
        if condition in conditions
    )
    return Box(WrapRow(*lines, gap=12, pack="centre"), y="end", pad=6)


def pill(content: Widget, key: str = "") -> Widget:
    return Box(content, fill=theme.WHITE, radius=30, pad=(12, 0), key=key)


def counter(figure: Wording, key: str, type_: theme.Type) -> Widget:
    return pill(Row(Icon("star", theme.WARNING, type_.size), Text(figure, type_), gap=4), key)
