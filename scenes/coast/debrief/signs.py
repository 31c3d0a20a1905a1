"""The small pictures of Coast's debrief: die faces and statuses."""

from game.coast.debrief.report import Debrief
from game.coast.narration.names import Coast, commune_name
from game.coast.rules.facts import SeaCame
from game.engine import theme
from game.engine.widgets import Widget
from game.words import Phrase, Wording
from scenes.coast.plate import SHORES
from scenes.common.parts import tag


def outcome_tag(success: bool) -> Widget:
    if success:
        return tag(Phrase("debrief.status.success"), theme.HIGHLIGHT, theme.INK, "award")
    return tag(Phrase("debrief.status.failure"), theme.TRACK, theme.INK)


def status(debrief: Debrief | None) -> Widget:
    """A game stopped early is never called failed (C37)."""
    if debrief is None:
        return tag("…", theme.TRACK, theme.INK)
    if debrief.finished:
        return outcome_tag(debrief.verdict.success)
    if debrief.on_track:
        return tag(Phrase("debrief.status.on_track"), theme.HIGHLIGHT, theme.INK)
    return tag(Phrase("debrief.status.off_track"), theme.TRACK, theme.INK)


def shore_sign(sea: SeaCame, *, named: bool = True) -> Widget:
    name = Phrase(f"debrief.shore.{sea.shore}") if named else None
    return tag(name, *SHORES[sea.shore])


def about(level: Coast, seat: str, what: Wording) -> Wording:
    return Phrase("story.at", commune=commune_name(level, seat), what=what)
