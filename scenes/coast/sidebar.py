"""The panels beside the map while a commune builds: gauges, the die's faces, plan or piece."""

from collections.abc import Callable
from functools import partial

from game.coast.narration.catalogue import card_ban
from game.coast.narration.names import Coast
from game.coast.rules.accounts import reopened
from game.coast.rules.state import Condition
from game.engine import theme
from game.engine.widgets import (
    Action,
    Column,
    FirstLowEnough,
    Pages,
    Row,
    Space,
    Target,
    Text,
    Widget,
    WrapRow,
)
from game.words import Phrase
from scenes.coast.checklist import checklist
from scenes.coast.coming_sea import ComingSea
from scenes.coast.drafting import Drafting
from scenes.coast.gauges import gauge_bars
from scenes.coast.harm import condition_badge
from scenes.coast.piece_panel import piece_lines
from scenes.coast.shore_signs import drift_notes
from scenes.coast.what_if import die_faces
from scenes.common.parts import card, labelled

_note = partial(card, gap=2, pad=(16, 8))


def sidebar(
    level: Coast,
    hand: Drafting,
    sea: ComingSea,
    imagined: int | None,
    imagine: Callable[[int], object],
    show_plan: Action,
) -> Widget:
    """Everything shows the commune as it would be with the piece in hand."""
    now, after = hand.progress.commune, hand.preview()
    cases = sea.cases(after)
    case = next((case for case in cases if case.flood == imagined), None)
    coming = case.gauges if case else after.gauges
    start = level.rules.communes[hand.seat].start
    bars = card(gauge_bars(hand.seat, start, now.gauges, coming), pad=(16, 4))
    faces = die_faces(sea, cases, imagined, imagine)
    if hand.piece and case is None:
        piece = level.rules.pieces[hand.piece]
        lines = piece_lines(level, hand, piece)
        key = _risk_key(sea) if hand.open_plots() and not piece.protects else None
        whole = (Column(bars, faces, _note(*lines, Space(), k, grow=1), gap=8) for k in (key, None))
        paged = Pages("side", bars, _note(*lines[:-1]), _note(lines[-1]), faces, gap=8)
        return FirstLowEnough(*whole, paged, grow=1)
    if case:
        after = reopened(case.after) if case.success is None else case.after
    ticks = checklist(level, after)
    goals = Column(Text(Phrase("coast.plan"), theme.HEADING), *ticks, gap=2)
    plan = Target("plan", show_plan, goals, fill=theme.WHITE, border=theme.LINE, pad=(16, 8))
    notices = [*_regulations(level, hand), *drift_notes(level, sea.drift)]
    return Pages("side", bars, faces, plan, *map(_note, notices), gap=8, grow=1)


def _risk_key(sea: ComingSea) -> Widget:
    """The key to the labels of the lit plots."""
    states = (
        Row(condition_badge(state), Text(Phrase(f"book.state.{state.name.lower()}")), gap=4)
        for state in (Condition.DAMAGED, Condition.DESTROYED)
    )
    said = Phrase("coast.risk_key.odds" if sea.odds(1) else "coast.risk_key")
    return Column(Text(said, colour=theme.MUTED), WrapRow(*states), gap=0)


def _regulations(level: Coast, hand: Drafting) -> list[Widget]:
    bans = (
        Phrase("coast.ban", card=level.text("card", rule.id), ban=card_ban(rule))
        for rule in hand.site.permits.regulations
    )
    return [labelled("scale", ban, theme.DANGER) for ban in bans]
