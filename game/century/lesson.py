"""Century in a lesson."""

from game.century.match import CenturyMatch
from game.century.narration.names import decade_name, name
from game.century.rules.facts import Rolled, Struck
from game.century.rules.game import prepared
from game.century.rules.level import CenturyLevel
from game.century.rules.state import Phase
from game.core.luck import Script
from game.core.predictions import Outcome
from game.words import Phrase, Wording

PLAY_MINUTES = 40
_PREPARED_FACES = (2, 5, 1, 6, 3, 4, 6, 3, 5, 2)


def prepared_luck(level: CenturyLevel) -> Script:
    """Storms for a class: an early warning, then the greatest, before and after the forks."""
    return prepared("", _PREPARED_FACES[: level.rounds])


def too_soon_to_stop(match: CenturyMatch) -> Phrase | None:
    return None if match.round > 1 else Phrase("lesson.desk.too_early")


def round_ahead(match: CenturyMatch) -> int:
    return match.round if match.state.phase is Phase.COUNCIL and not match.drafts else 0


def outcomes(match: CenturyMatch) -> list[Outcome]:
    found: list[Outcome] = []
    for round_ in range(1, match.round + 1):
        facts = match.facts(round_)
        wet = (fact.commune for fact in facts if isinstance(fact, Struck) and fact.water)
        flooded, when = tuple(dict.fromkeys(wet)), decade_name(match.level, round_)
        found += (
            Outcome(round_, when, Phrase("lesson.century.storm", n=fact.storm), flooded)
            for fact in facts
            if isinstance(fact, Rolled)
        )
    return found


def seat_name(match: CenturyMatch, seat: str) -> Wording:
    return name(match.level, "commune", seat)
