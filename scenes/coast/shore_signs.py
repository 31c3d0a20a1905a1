"""What is said of a commune's shore: how far it holds, its weak link, and the drift of sand."""

from collections.abc import Sequence

from game.coast.narration.names import Coast, change_of, commune_name, flood_name
from game.coast.players.forecast import holds_up_to, stands_up_to, weak_links, weakens_shore
from game.coast.rules.facts import GaugesMoved
from game.coast.rules.flood import working_protections
from game.coast.rules.game import CoastRules
from game.coast.rules.state import Commune
from game.engine import theme
from game.engine.widgets import Box, Icon, Row, Text, Widget, WrapRow
from game.words import Listing, Phrase, Wording
from scenes.common import gauges
from scenes.common.parts import labelled, tag

WEAK_LINK = "unlink"


def shore_tag(level: Coast, rules: CoastRules, commune: Commune) -> Widget:
    missing = rules.level.protections_needed - len(working_protections(rules.level, commune))
    if missing > 0:
        return tag(Phrase("coast.shore.gap", n=missing), theme.DANGER, icon="triangle-alert")
    if weak := dict.fromkeys(placed.piece for placed in weak_links(rules, commune)):
        names = Listing(level.text("piece", piece) for piece in weak)
        said = Phrase("coast.shore.weak_link", n=len(weak), pieces=names)
        return tag(said, theme.HIGHLIGHT, theme.INK, WEAK_LINK)
    return holds_tag(holds_up_to(rules, commune), "coast.shore.holds")


def holds_tag(flood: int, key: str = "coast.shore.up_to") -> Widget:
    """The highest flood that a shore keeps out."""
    if not flood:
        return tag(Phrase(f"{key}.none"), theme.DANGER, icon="triangle-alert")
    said = Phrase(key, flood=flood_name(flood))
    if flood == 1:
        return tag(said, theme.WARNING_PALE, theme.WARNING, "shield-half")
    return tag(said, theme.GOOD_PALE, theme.GOOD, "shield-check")


def weak_link_warning(rules: CoastRules, commune: Commune, plot: str) -> Wording | None:
    """About the protection that `commune` would have on that plot."""
    placed = next((p for p in weak_links(rules, commune) if p.plot == plot), None)
    if placed is None:
        return None
    flood = flood_name(stands_up_to(rules.level, placed.piece, placed.condition) + 1)
    key = "opens" if weakens_shore(rules, commune, plot) else "first"
    return Phrase(f"coast.weak_link.{key}", flood=flood)


def drift_notes(level: Coast, drift: Sequence[GaugesMoved]) -> list[Widget]:
    return [
        labelled(
            "wind",
            Phrase(
                "coast.drift.starved" if _harms(line) else "coast.drift.fed",
                other=commune_name(level, line.subject),
                change=change_of(line.change),
            ),
            theme.DANGER if _harms(line) else theme.GOOD,
        )
        for line in drift
    ]


def drift_tag(drift: Sequence[GaugesMoved]) -> Widget:
    """On the sea, at the side that the current comes from."""
    if not drift:
        return Box()
    word = Text(Phrase("coast.drift.less" if _harms(drift[0]) else "coast.drift.more"))
    figures = (figure for line in drift for figure in gauges.changes(line.change))
    face = WrapRow(Row(Icon("arrow-right"), word, gap=4), *figures, gap=8)
    return Box(Box(face, fill=theme.WHITE, radius=22, pad=(10, 3)), pad=6, x="start", y="end")


def _harms(line: GaugesMoved) -> bool:
    return any(amount < 0 for _, amount in line.change.items())
