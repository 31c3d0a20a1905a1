"""A short game's turn: the stretch in question, its three cards, and the years that follow."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from game.century.debrief.replays import Decade, play
from game.century.match import CenturyMatch
from game.century.rules.game import CenturyRules
from game.century.rules.level import CenturyLevel, SeaPath
from game.century.rules.preview import likeliest
from game.century.rules.state import CenturyState, Stretch, seafront
from game.century.short_game.answers import Card, cards, front_row
from game.century.short_game.score import flooded, standing
from game.century.short_game.towns import councils, faces
from game.core.contract import Draft, Proceed, Step


class Sight(StrEnum):
    """What a visitor is told to notice about a stretch."""

    ROOTED = auto()  # something on its front cannot move
    WIDE = auto()
    THIN = auto()


class Question(NamedTuple):
    """It has no `cards` if nothing that the town can pay for would save anything."""

    stretch: Stretch
    sight: Sight
    cards: list[Card]


def question(rules: CenturyRules, state: CenturyState, seat: str) -> Question:
    """Each stretch in turn, down the current; after that, the one in most danger."""
    turn, stretches = councils(rules.level).index(state.round), state.communes[seat].stretches
    due = stretches[turn : turn + 1] or _by_danger(rules, state, seat)
    for stretch in dict.fromkeys((*due, *stretches)):
        offer = cards(rules, state, seat, stretch.id)
        if any(_helps(rules, state, seat, card) for card in offer if not card.refusal):
            return Question(stretch, sight(rules, stretch), offer)
    return Question(due[0], sight(rules, due[0]), [])


def sight(rules: CenturyRules, stretch: Stretch) -> Sight:
    level = rules.level
    if any(level.pieces[placed.piece].rooted for placed in front_row(level, stretch)):
        return Sight.ROOTED
    return Sight.WIDE if is_wide(level, stretch) else Sight.THIN


def is_wide(level: CenturyLevel, stretch: Stretch) -> bool:
    return stretch.beach >= level.sand.healthy


def years_ahead(
    rules: CenturyRules, state: CenturyState, seat: str, draft: Draft, sea: SeaPath
) -> Iterator[Step[CenturyState]]:
    """Each decade that is left, if that draft were the last thing done on the whole coast."""
    now, *later = faces(rules.level)[state.round - 1 :]
    return play(rules, state, [Decade({seat: draft}, now), *(Decade({}, n) for n in later)], sea)


def _helps(rules: CenturyRules, state: CenturyState, seat: str, card: Card) -> bool:
    """Whether, under a sea that may still come, it keeps a building dry or a beach for longer."""

    def kept(draft: Draft, sea: SeaPath) -> int:
        steps = years_ahead(rules, state, seat, draft, sea)
        return sum(standing(rules.level, step.state.communes[seat]).kept for step in steps)

    seas = (rules.level.seas[name] for name in reversed(state.seas))
    return any(kept(card.works, sea) > kept((), sea) for sea in seas)


def _by_danger(rules: CenturyRules, state: CenturyState, seat: str) -> list[Stretch]:
    """By what the last year would find, if nobody did any more; then by what is at stake."""
    *_, last = years_ahead(rules, state, seat, (), likeliest(rules.level, state))
    end = last.state.communes[seat]

    def danger(now: Stretch) -> tuple[int, bool, bool]:
        then = end.stretch(now.id)
        harmed = len(then.ruins) - len(now.ruins) + flooded(rules.level, then)
        on_the_front = any(placed.row == seafront(rules.level, now) for placed in now.pieces)
        return harmed, on_the_front, not now.walled

    return sorted(state.communes[seat].stretches, key=danger, reverse=True)


def let_years_pass(match: CenturyMatch) -> None:
    """Hands in each draft as it stands, and plays on to the next council, or to the end."""
    stops = councils(match.rules.level)
    while not match.over:
        for seat in match.rules.waiting(match.state):
            match.submit(seat)
        match.play(Proceed())
        match.settle_chance()
        if match.round in stops:
            return
