"""What a short game tells the ending's pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.widgets import Widget
from game.words import Wording


class Shot(NamedTuple):
    """A picture, made when its page shows."""

    picture: Callable[[], Widget]
    caption: Wording


class Term(NamedTuple):
    """One line of a score's sum."""

    label: Wording
    amount: int
    icon: str = ""


class Result(NamedTuple):
    name: Wording
    won: bool
    sentence: Wording
    """True of this very game."""
    before: Shot
    after: Shot
    yours: Shot
    other: Shot
    """The same luck as `yours`, with the other choice."""
    lesson: Wording
    """What the two show."""
    terms: Sequence[Term]
    goal: int
    players: int = 1
    """How many made this score together."""

    @property
    def score(self) -> int:
        return sum(term.amount for term in self.terms)

    @property
    def share(self) -> int:
        """What is set beside today's scores, so that a family and a lone visitor compare."""
        return self.score // self.players


class Ending(NamedTuple):
    """One result for each player, or a single one if they win together."""

    results: Sequence[Result]
    place: str
    """The id of a real place."""
