"""The pieces that the sea has harmed, by name, with what it costs to mend each."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.coast.narration.names import Coast
from game.engine import theme
from game.engine.widgets import (
    Action,
    Column,
    FirstLowEnough,
    Grid,
    Icon,
    Pages,
    Row,
    Space,
    Target,
    Text,
    Widget,
)
from game.words import Phrase
from scenes.coast.drafting import Mending
from scenes.coast.harm import condition_badge, several
from scenes.coast.land.sprites import piece_picture
from scenes.common import gauges
from scenes.common.cutout import Cutout


def repair_cards(
    level: Coast, mendings: Sequence[Mending], mend: Callable[[Mending], object], *, large: bool
) -> Widget:
    """One tap on a card mends its piece. The fewer the cards, the larger."""

    def rows(across: int, type_: theme.Type, side: float) -> list[Widget]:
        cards = [_card(level, each, partial(mend, each), type_, side) for each in mendings]
        firsts = range(0, len(cards), across)
        return [Grid(*cards[n : n + across], columns=across, gap=8) for n in firsts]

    if large:
        return Pages("repairs", *rows(3, theme.STRONG, 0), gap=8)
    roomy = Column(*rows(3, theme.LABEL, 100), gap=8)
    return FirstLowEnough(roomy, Pages("repairs", *rows(4, theme.STRONG, 60), gap=8))


def _card(level: Coast, mending: Mending, mend: Action, type_: theme.Type, side: float) -> Widget:
    placed = mending.placed
    word = Text(Phrase(f"book.state.{placed.condition.name.lower()}"), colour=theme.MUTED)
    state = word if side else condition_badge(placed.condition)
    lock = None if mending.allowed else Icon("lock", theme.MUTED, 22)
    words = Column(
        Text(level.text("piece", placed.piece), type_),
        Row(state, Space(), lock, gauges.figure("budget", -mending.price, type_), gap=4),
        gap=0,
        pack="centre",
        grow=1,
    )
    picture = Cutout(piece_picture(level, placed.piece, placed.condition), side)
    fill, border = (
        (theme.WHITE, theme.LINE) if placed.working else (theme.DANGER_PALE, theme.DANGER)
    )
    return Target(
        f"mend/{placed.plot}",
        mend,
        Row(picture if side else None, words, gap=8),
        fill=fill if mending.allowed else theme.TRACK,
        border=border if mending.allowed else theme.LINE,
        radius=14,
        pad=8,
    )


def repair_list(level: Coast, mendings: Sequence[Mending], most: int) -> Widget:
    """For teams that plan at their tables. Like pieces share a line, and there are `most` lines."""
    counts = Counter((m.placed.piece, m.placed.condition, m.price) for m in mendings)
    kinds = list(counts.items())
    shown = kinds if len(kinds) <= most else kinds[: most - 1]
    lines: list[Widget] = []
    for (piece, condition, price), count in shown:
        words = Text(several(level, piece, count), theme.STRONG, grow=1)
        lines.append(Row(condition_badge(condition), words, gauges.figure("budget", price), gap=6))
    if left := sum(count for _, count in kinds[len(shown) :]):
        lines.append(Text(Phrase("coast.and_more", n=left), colour=theme.MUTED))
    return Column(*lines, gap=2)
