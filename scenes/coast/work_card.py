"""One of a commune's works, shown large."""

from game.coast.narration.catalogue import goal_name
from game.coast.narration.names import Coast, commune_name
from game.coast.rules.level import Gauges
from game.coast.rules.moves import Build
from game.engine import theme
from game.engine.widgets import Box, Child, Picture, Space, Text, Widget, WrapRow
from game.words import Phrase, Wording
from scenes.coast.catalogue import backdrop
from scenes.coast.land.sprites import piece_picture
from scenes.common import gauges
from scenes.common.parts import card


def work_card(level: Coast, seat: str, work: Build, change: Gauges, *below: Child) -> Widget:
    piece = level.rules.pieces[work.piece]
    name = Phrase("coast.piece_on", piece=level.text("piece", piece.id), plot=work.plot)
    with_ = Phrase("coast.with", other=commune_name(level, work.partner)) if work.partner else None
    return card(
        Box(Picture(piece_picture(level, piece.id), 200, 170), fill=backdrop(piece), radius=12),
        Text(name, theme.LABEL, align="centre"),
        WrapRow(*gauges.changes(change), pack="centre"),
        Text(with_, theme.STRONG, theme.ACTION, align="centre") if with_ else None,
        Text(_purpose(level, seat, work), colour=theme.MUTED, align="centre"),
        Space(),
        *below,
        pad=12,
        gap=6,
    )


def _purpose(level: Coast, seat: str, work: Build) -> Wording:
    """How it stands with the plan: what a game master needs to judge it."""
    profile = level.rules.communes[seat]
    if work.piece in profile.against:
        return level.text("against", f"{seat}/{work.piece}", "reason")
    for goal in profile.plan:
        if work.piece in goal.pieces and profile.plots[work.plot].zone in goal.zones:
            return Phrase("coast.for_plan", goal=goal_name(level, seat, goal))
    protects = level.rules.pieces[work.piece].protects
    return Phrase("coast.protects" if protects else "coast.beside_plan")
