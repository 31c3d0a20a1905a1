"""The most budget that later building can still earn, given what the commune is short of."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.coast.players.search.position import Action
from game.coast.players.search.scores import GOALS, LATER, NOW, Numbers, PieceScores
from game.coast.rules.level import HIGHEST_FLOOD
from game.core.player import Thinking

Table = NDArray[np.float32]

_MOST_CASH = 13
_MOST_SPARE, _MOST_SHORT = 8, 11  # points of ecology or social that the table tells apart
_MOST_PLAN_STATES = 18
_MOST_ROUNDS, _MOST_BUILDS = 2, 2  # that it looks ahead, and of each kind in a round
# In coins. No budget makes up for a missed point or line of the plan, so those weigh heavily.
_MISSED, _OPEN_SHORE, _USUAL_INCOME = 25.0, 12.0, 6


class LaterRounds:
    """One table for each number of rounds left, filled in from the last round backwards.

    Its axes are cash, then what is lacking: ecology, social, protections, each line of the plan.
    """

    def __init__(self, scores: PieceScores, builds: Sequence[Action]) -> None:
        self.scores = scores
        self.builds = builds
        model = scores.model
        self.goals: list[int] = []
        for goal in model.profile.plan:
            if np.prod([count + 1 for count in self.goals]) * (goal.count + 1) > _MOST_PLAN_STATES:
                break
            self.goals.append(goal.count)
        self.line = min(model.level.protections_needed, 3) if scores.storm else 0
        points = _MOST_SPARE + 1 + _MOST_SHORT
        shape = (_MOST_CASH + 1, points, points, self.line + 1, *(n + 1 for n in self.goals))
        _, ecology, social, line, *plan = np.ix_(*map(np.arange, shape))
        short = sum(
            plan, np.maximum(ecology - _MOST_SPARE, 0) + np.maximum(social - _MOST_SPARE, 0)
        )
        self._tables: list[Table] = [np.broadcast_to((-_MISSED * short).astype(np.float32), shape)]
        self._open_shore = (_OPEN_SHORE * (line > 0)).astype(np.float32)

    def prepare(self, rounds_left: int) -> Thinking[None]:
        level = self.scores.model.level
        while (rounds := len(self._tables)) <= min(rounds_left, _MOST_ROUNDS):
            table = _shifted(self._tables[-1], 0, -_USUAL_INCOME) - self._open_shore
            for protects, quota in (True, level.most_protections), (False, level.most_developments):
                for _ in range(min(quota, _MOST_BUILDS)):
                    table = yield from self._build_one(table, protects, rounds - 1)
            if len(self._tables) == rounds:  # else another search got there first
                self._tables.append(table)

    def gain(
        self, rounds_left: int, cash: Numbers, margin: Numbers, line: Numbers, goals: Numbers
    ) -> Table:
        table = self._tables[min(rounds_left, _MOST_ROUNDS)]
        needed = self.scores.model.level.protections_needed
        lacks = [count - done for count, done in zip(self.goals, goals, strict=False)]
        place = (cash, _MOST_SPARE - margin[1], _MOST_SPARE - margin[2], needed - line, *lacks)
        return table.take(np.ravel_multi_index(place, table.shape, mode="clip"))

    def _build_one(self, table: Table, protects: bool, rounds_left: int) -> Thinking[Table]:
        scores = self.scores
        flood = scores.later_flood(protects, rounds_left)
        best = table.copy()
        seen = set()
        for action in self.builds:
            assert action.after is not None
            if scores.model.piece(action.after).protects != protects:
                continue
            score = scores.of_action(action, rounds_left)[:, flood]
            budget, ecology, social = score[NOW] + score[LATER]
            holds = protects and scores.model.hit(action.after, scores.storm).item.working
            price = min(-action.change.budget, _MOST_CASH)
            shifts = (price, ecology, social, holds, *score[GOALS][: len(self.goals)])
            # A frail protection is the weak link, unless the shore is lost anyway.
            if (holds != protects and flood < HIGHEST_FLOOD) or (budget, shifts) in seen:
                continue
            seen.add((budget, shifts))
            built = table[: _MOST_CASH + 1 - price]
            for axis, shift in enumerate(shifts[1:], 1):
                built = _shifted(built, axis, int(shift))
            np.maximum(best[price:], built + np.float32(budget), out=best[price:])
            yield
        return best


def _shifted(table: Table, axis: int, by: int) -> Table:
    """The table as seen by someone who has `by` less along that axis."""
    return table.take(np.arange(table.shape[axis]) - by, axis, mode="clip") if by else table
