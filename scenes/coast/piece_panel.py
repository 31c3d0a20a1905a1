"""All about the piece in hand: its figures, what it does to the shore, and why."""

from game.coast.narration.catalogue import goal_name
from game.coast.narration.names import (
    Coast,
    change_of,
    commune_name,
    flood_name,
    zone_names,
)
from game.coast.players.forecast import stands_up_to
from game.coast.rules.level import Gauges, Piece
from game.coast.rules.sea import sand_drift
from game.coast.rules.state import Commune, Condition
from game.engine import theme
from game.engine.widgets import Row, Text, Widget, WrapRow
from game.words import Phrase, Wording
from scenes.coast.catalogue import sturdiness
from scenes.coast.drafting import Drafting
from scenes.coast.gauges import each_round
from scenes.common import gauges
from scenes.common.parts import labelled


def piece_lines(level: Coast, hand: Drafting, piece: Piece) -> list[Widget]:
    name = Text(level.text("piece", piece.id), theme.HEADING, grow=1)
    lines: list[Widget] = [Row(name, sturdiness(level, piece))]
    condition = hand.standing.condition if hand.standing else Condition.INTACT
    if condition:
        said = Phrase(f"coast.condition.{condition.name.lower()}")
        lines.append(Text(said, theme.STRONG, theme.DANGER))
    if piece.protects and condition.working:
        flood = stands_up_to(level.rules, piece.id, condition)
        key = "coast.piece.stands" if flood else "coast.piece.falls"
        lines.append(Text(Phrase(key, flood=flood_name(flood)), theme.STRONG, theme.ACTION))
    elif not hand.standing:
        lines.append(Text(Phrase("coast.stands_in", zones=zone_names(piece.zones))))
    if piece.fixture:
        lines.append(WrapRow(Text(Phrase("coast.if_lost")), each_round(piece.loss), gap=10))
    else:
        yields = gauges.changes(piece.yields) or [Text(0)]
        lines.append(WrapRow(Text(Phrase("coast.piece.yields")), *yields, gap=10))
    if not hand.standing:
        lines += _for_the_plan(level, hand.seat, piece) + _for_the_neighbour(level, hand)
    return [*lines, Text(reason(level, piece), colour=theme.MUTED)]


def reason(level: Coast, piece: Piece) -> Wording:
    """Why it has those numbers. A level that does not say has a note on the real thing."""
    text = level.text("piece", piece.id, "reason")
    return text if any(text.values()) else level.text("piece", piece.id, "note")


def _for_the_plan(level: Coast, seat: str, piece: Piece) -> list[Widget]:
    goals = (goal for goal in level.rules.communes[seat].plan if piece.id in goal.pieces)
    return [
        Text(Phrase("coast.for_plan", goal=goal_name(level, seat, goal)), theme.STRONG, theme.GOOD)
        for goal in goals
    ]


def _for_the_neighbour(level: Coast, hand: Drafting) -> list[Widget]:
    setup = hand.rules.setup
    other = next((seat for seat in setup.communes if setup.up_current(seat) == hand.seat), None)
    if other is None:
        return []

    def drift(commune: Commune) -> Gauges:
        lines = sand_drift(level.rules, setup, {hand.seat: commune}, other)
        return Gauges.total(*(line.change for line in lines))

    change = drift(hand.preview()) - drift(hand.progress.commune)
    said = Phrase("coast.drift.sent", other=commune_name(level, other), change=change_of(change))
    return [labelled("wind", said, theme.WARNING)] if change else []
