"""The cards of a commune's catalogue, all in view at once."""

from collections.abc import Callable, Container
from functools import partial

from game.coast.narration.catalogue import numbered_catalogue
from game.coast.narration.names import Coast
from game.coast.rules.level import Piece
from game.engine import theme
from game.engine.widgets import (
    Box,
    Column,
    FirstFit,
    Grid,
    Icon,
    Layers,
    Row,
    Target,
    Text,
    Widget,
    WrapRow,
)
from scenes.coast.land.sprites import piece_picture
from scenes.common import gauges
from scenes.common.cutout import Cutout

_SHALLOWS = "#d3edf0"


def catalogue(
    level: Coast,
    seat: str,
    chosen: str | None,
    refused: Container[str],
    choose: Callable[[str], object],
    *,
    brief: bool,
) -> Widget:
    """`brief` cards, for large text, leave names and yields to the panel beside them."""
    cards = []
    for name, number in numbered_catalogue(level, seat).items():
        piece = level.rules.pieces[name]
        picture = _picture(level, piece, number, locked=name in refused)
        face = _brief(piece, picture) if brief else _full(level, seat, piece, picture)
        cards.append(
            Target(
                f"piece/{name}",
                partial(choose, name),
                face,
                shortcut=str(number % 10) if number <= 10 else "",
                fill=theme.WARNING_PALE if name == chosen else theme.WHITE,
                border=theme.INK if name == chosen else theme.LINE,
                stroke=4 if name == chosen else 2,
                radius=14,
                pad=7,
            )
        )
    return Grid(*cards, columns=max(-(-len(cards) // 2), 3), gap=8)


def backdrop(piece: Piece) -> str:
    """Protections are told from developments by the ground behind them, and by a shield."""
    return _SHALLOWS if piece.protects else theme.GRASS


def sturdiness(level: Coast, piece: Piece) -> Widget:
    """Shields, filled as far as the piece is sturdy."""
    grades = sorted(level.rules.damage)
    marks = (
        Icon("shield-check", theme.ACTION, 22)
        if grade <= piece.sturdiness
        else Icon("shield", "#cdd4d8", 22)
        for grade in grades
    )
    return Row(*marks, gap=0)


def _picture(level: Coast, piece: Piece, number: int, *, locked: bool) -> Widget:
    fill = theme.MUTED if locked else theme.INK
    mark = Box(Text(number, theme.STRONG, theme.WHITE), fill=fill, radius=11, pad=(7, 0))
    lock = Box(Icon("lock", theme.WHITE, 22), fill=fill, radius=11, pad=5) if locked else None
    return Layers(
        Box(fill=theme.TRACK if locked else backdrop(piece), radius=10),
        Box(Cutout(piece_picture(level, piece.id), 70, 68), pad=4),
        Box(mark, x="start", y="start"),
        Box(lock, x="start", y="end"),
        grow=1,
    )


def _full(level: Coast, seat: str, piece: Piece, picture: Widget) -> Widget:
    """What tells cards apart at a glance. The rest is told once the card is in hand."""
    price = Box(gauges.figure("budget", -piece.price), fill=theme.WHITE, radius=11, pad=(4, 0))
    called = level.text("piece", piece.id)
    name = FirstFit(*(Text(called, t, align="centre") for t in (theme.STRONG, theme.BODY)), grow=1)
    lasting = [sturdiness(level, piece)] if piece.protects else gauges.changes(piece.yields)
    if piece.id in level.rules.communes[seat].against:
        lasting = []
    return Column(
        Layers(picture, Box(price, x="end", y="start", pad=2)),
        name,
        WrapRow(*lasting, gap=5, pack="centre"),
        gap=0,
    )


def _brief(piece: Piece, picture: Widget) -> Widget:
    return Column(picture, Row(gauges.figure("budget", piece.price), pack="centre"), gap=0)
