"""What the prompt tells a team that is building, from its draft and the piece in hand."""

from game.coast.narration.names import commune_name
from game.coast.rules import sharing
from game.words import Phrase, Wording
from scenes.coast.drafting import Drafting
from scenes.coast.shore_signs import weak_link_warning


def weak_link(hand: Drafting) -> Wording | None:
    """A warning, if the piece in hand would be the shore's weak link."""
    plot = hand.likeliest_plot()
    return weak_link_warning(hand.rules, hand.preview(), plot) if plot else None


def next_step(hand: Drafting, *, repairing: bool) -> Wording:
    match, progress = hand.match, hand.progress
    if weak := weak_link(hand):
        return weak
    if hand.piece and hand.open_plots():
        key = "coast.prompt.move_to" if hand.standing else "coast.prompt.place"
        return Phrase(key, piece=match.level.text("piece", hand.piece))
    if hand.works_on_standing():
        return Phrase("coast.prompt.standing")
    if repairing:
        return Phrase("coast.prompt.mend")
    if not match.draft(hand.seat) and hand.can_do_nothing():
        return Phrase("coast.prompt.penniless")
    if progress.commune.frozen:
        return Phrase("coast.prompt.frozen")
    if offer := sharing.unanswered(match.drafts, hand.seat):
        other = commune_name(match.level, offer.partner or "")
        return Phrase("coast.prompt.offer_waits", other=other)
    if not progress.built and any(mending.allowed for mending in hand.mendings()):
        return Phrase("coast.prompt.repair")
    return Phrase(
        "coast.prompt.build_more" if progress.built else "coast.prompt.build",
        developments=progress.developments,
        most_developments=match.rules.level.most_developments,
        protections=progress.protections,
        most_protections=match.rules.level.most_protections,
    )
