"""Century's computer players, by the names that `simulate --bot` and a seat use."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.century.players.expert import Expert
from game.century.players.novice import Novice
from game.century.rules.game import CenturyRules
from game.century.rules.level import MEASURES, Family
from game.century.rules.state import CenturyState
from game.core.contract import Choice, Draft, Drafts
from game.core.player import Player, Thinking
from game.core.random_player import RandomPlayer

FAMILIES = {"wall": Family.PROTECT, "nature": Family.NATURE, "retreat": Family.RETREAT}
"""The expert, held to one family of defence. It may still build homes and businesses."""


class Idle(Player[CenturyState]):
    def draft(self, state: CenturyState, seat: str, drafts: Drafts, rng: Random) -> Thinking[Draft]:
        yield
        return ()


class CouncilRandomPlayer(RandomPlayer[CenturyState]):
    """Asked again because of an offer, it makes none of its own, so that a council ends."""

    rules: CenturyRules

    def consider(
        self, state: CenturyState, seat: str, draft: Draft, drafts: Drafts
    ) -> Sequence[Choice]:
        if state.communes[seat].asked:
            return list(self.rules.council(state, seat).works())
        return self.rules.candidates(state, seat, draft)


CENTURY_PLAYERS: dict[str, Callable[[CenturyRules], Player[CenturyState]]] = {
    "random": CouncilRandomPlayer,
    "wait": Idle,
    **{
        name: partial(Expert, measures=MEASURES[family] + MEASURES[Family.DEVELOP])
        for name, family in FAMILIES.items()
    },
    "novice": Novice,
    "expert": Expert,
}
