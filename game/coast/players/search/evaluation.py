"""Scores all the likely drafts of one position at once, against each flood."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.coast.players.search.drafts import PRICE, Actions, Rows, places_in_groups
from game.coast.players.search.later_rounds import LaterRounds
from game.coast.players.search.listing import Lister, allowed_builds
from game.coast.players.search.position import Constraints, Model, Position
from game.coast.players.search.scores import (
    CASH,
    GOALS,
    LATER,
    LINE,
    NOW,
    UNBROKEN,
    WORKING,
    Numbers,
    PieceScores,
    row_of,
)
from game.coast.rules.accounts import label_bonus
from game.coast.rules.facts import Shore
from game.coast.rules.flood import shore as meet_flood
from game.coast.rules.level import FLOODS
from game.coast.rules.sea import erodes

Floats = NDArray[np.float64]

_MOST_DRAFTS = 4000
_DRY = 0.1
_PLENTY = 10_000
_LABEL_RANGE = 100


@dataclass(frozen=True)
class Evaluation:
    """`odds` are exact in the last round and a guess before. `scores` also reward a margin."""

    odds: Floats
    scores: Floats
    shores: Rows  # the same number for drafts with the same works on the shore
    actions: Callable[[int], Actions]

    def promising(self, many: int) -> list[int]:
        """The best drafts, spread over several shores: the guess is at its weakest between them."""
        order = np.argsort(-self.scores.round(9), kind="stable")
        if many > 1:
            shores = self.shores[order]
            place = places_in_groups(shores)
            rank_of_shore = np.zeros(shores.max(initial=0) + 1, np.intp)
            rank_of_shore[shores[place == 0]] = np.arange((place == 0).sum())
            order = order[np.argsort((rank_of_shore[shores] + 1) * (place + 1), kind="stable")]
        return list(order[:many])


class Evaluator:
    """Scores each draft of the land with each draft of the shore."""

    def __init__(
        self,
        model: Model,
        usual: Constraints,
        floods: Sequence[float],
        surprise: int,
        worst_last: bool,
    ) -> None:
        """`floods` are the odds of each flood. A card may `surprise` it by that many points."""
        self.model = model
        self.floods = np.array(floods)
        self.surprise = surprise
        builds = allowed_builds(model, usual)
        protects = [
            action.after for action in builds if action.after and model.piece(action.after).protects
        ]
        held = (
            f for f in FLOODS if any(floods[f:]) for g in protects if model.hit(g, f).item.working
        )
        self.scores = PieceScores(model, max(held, default=0), worst_last)
        if usual.seafront:
            builds = tuple(a for a in builds if model.nearest_the_sea([a], model.room(())))
        self.later = LaterRounds(self.scores, builds)
        self._lister = Lister(self.scores)
        gauges = range(-_LABEL_RANGE, _LABEL_RANGE + 1)
        self._labels = np.array([label_bonus(model.level, gauge) for gauge in gauges], np.int32)
        # By protections left working, then by whether any broke.
        level, counts = model.level, range(model.level.protections_needed + 1)
        shores = [[meet_flood(level, model.setup, n + b, b) for b in (0, 1)] for n in counts]
        self._floods_in = np.array([[met is not Shore.HELD for met in row] for row in shores])
        erosion = [row_of(level.erosion * erodes(level, n)) for n in counts]
        self._erosion = np.array(erosion, np.int32).T
        self._start = np.array(row_of(model.profile.start), np.int32)[:, None, None]
        self._counts = np.array([goal.count for goal in model.profile.plan], np.int32)

    def evaluate(self, position: Position, allowed: Constraints) -> Evaluation:
        """`later` must be prepared for the position's round."""
        model = self.model
        start = model.after_works(position, allowed.given) if allowed.given else position
        spare = max(start.gauges.budget, 0)
        room = [max(free, 0) for free in model.room((*start.shore, *start.land))]
        land = self._lister.land(position, start, allowed, [spare, *room])
        shore = self._lister.shore(start, allowed, room)
        land = land.thinned(_MOST_DRAFTS // model.length // len(shore))
        prices = land.needs[PRICE][:, None] + shore.needs[PRICE]
        ours, theirs = np.nonzero(prices <= spare)

        line = shore.scores.take(theirs, axis=1)
        breached = self._floods_in[line[WORKING], -line[UNBROKEN]]
        cells = ours[:, None] * len(FLOODS) + breached * np.array(FLOODS)
        total = land.scores.reshape(self.scores.rows, -1).take(cells, axis=1) + line
        total[NOW] += np.array(row_of(start.gauges + position.drift), np.int32)[:, None, None]
        total[NOW] += self._erosion.take(line[WORKING], axis=1)
        total[LATER] += np.array(row_of(position.drift * position.rounds_left), np.int32)[
            :, None, None
        ]
        frozen = (prices[ours, theirs] >= start.gauges.budget)[:, None]
        odds, scores = self._judge(total, breached, frozen, position.rounds_left)
        return Evaluation(
            odds,
            scores,
            theirs,
            lambda row: allowed.given + land.actions(ours[row]) + shore.actions(theirs[row]),
        )

    def _judge(
        self,
        total: Numbers,
        breached: NDArray[np.bool_],
        frozen: NDArray[np.bool_],
        rounds_left: int,
    ) -> tuple[Floats, Floats]:
        level = self.model.level
        labels = self._labels.take(total[1:3] + _LABEL_RANGE, mode="clip").sum(axis=0)
        margin = total[NOW] - self._start
        missing = np.maximum(self._counts[:, None, None] - total[GOALS], 0)
        if not rounds_left:
            margin[0] += labels
            slack = np.where(missing.any(axis=0), -3 * missing.sum(axis=0), _PLENTY)
            slack = np.minimum(slack, margin.min(axis=0))
            odds = (slack >= 0) @ self.floods
            # Of two drafts as likely to win, it takes the one that keeps the town dry.
            ease = np.minimum(slack, self.surprise) + 0.02 * margin.sum(axis=0)
            comfort = (_squash(ease, 2.0) - _DRY * breached) @ self.floods
            return odds, odds + (0.5 if self.surprise else 0.02) * comfort
        cash = total[0] + labels + level.tax + total[CASH]
        margin += total[LATER]
        margin[0] += labels * (rounds_left + 1) + level.tax * rounds_left
        erosions = self.scores.worst_last if self.scores.storm else rounds_left
        margin += np.array(row_of(level.erosion * erosions), np.int32)[:, None, None]
        gain = self.later.gain(rounds_left, cash * ~frozen, margin, total[LINE], total[GOALS])
        untracked = missing[len(self.later.goals) :].sum(axis=0)
        slack = margin[0] + gain + 0.3 * (margin[1] + margin[2])
        slack += 3 * (np.minimum(cash, 0) - untracked)
        odds = _squash(slack, 6.0) @ self.floods
        return odds, odds


def _squash(slack: Floats, scale: float) -> Floats:
    """From 0 to 1. Its tails are long, so that a lost game is still played sensibly."""
    return 0.5 + 0.5 * slack / (scale + np.abs(slack))
