"""A hint, and what a computer says when it presents its works."""

from game.coast.narration.names import Coast, flood_name
from game.coast.narration.story import work_name
from game.coast.players.hints import Hint
from game.coast.players.motives import Motive, Purpose, main_motive
from game.coast.rules.game import CoastRules
from game.coast.rules.state import CoastState
from game.core.contract import Draft
from game.words import Phrase, Wording


def tell_hint(level: Coast, seat: str, hint: Hint) -> Wording:
    """What to do next and why, in one line."""
    because = _because(level, seat, hint.reason)
    if hint.add:
        return Phrase("story.hint.add", work=work_name(level, hint.add), because=because)
    if hint.drop:
        return Phrase("story.hint.drop", work=work_name(level, hint.drop), because=because)
    return because


def tell_presentation(
    level: Coast, rules: CoastRules, state: CoastState, seat: str, draft: Draft
) -> Wording:
    """One line in the council's voice, for any legal draft of the building step in `state`."""
    found = main_motive(rules, state, seat, draft)
    if found is None:
        return Phrase(
            "story.present.frozen" if state.communes[seat].frozen else "story.present.nothing"
        )
    work, motive = found
    because = _because(level, seat, motive)
    return Phrase("story.present.work", work=work_name(level, work), because=because)


def _because(level: Coast, seat: str, motive: Motive) -> Wording:
    if motive.purpose is Purpose.PLAN:
        return Phrase("story.why.plan", goal=level.text("goal", f"{seat}/{motive.subject}"))
    if motive.purpose is Purpose.COVER and motive.amount:
        return Phrase("story.why.cover_up_to", flood=flood_name(motive.amount))
    return Phrase(f"story.why.{motive.purpose}", n=motive.amount)
