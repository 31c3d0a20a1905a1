"""Lists of drafts with their scores, made by combining shorter lists and thinning the result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.coast.players.search.position import Action
from game.coast.players.search.scores import (
    DUTY,
    GOALS,
    LATER,
    LINE,
    NOW,
    POINT,
    WORKING,
    Numbers,
    PieceScores,
)

Rows = NDArray[np.intp]
Actions = tuple[Action, ...]

# A draft's needs are its price, then the plots that it takes on each site.
PRICE = 0
_MOST_COMPARED = 160
_COMES_FIRST = ~np.tri(_MOST_COMPARED, dtype=bool)


@dataclass(frozen=True)
class DraftList:
    """Drafts side by side: what each needs, what it scores, and its actions."""

    needs: Numbers  # [need, draft]
    scores: Numbers  # [row, draft, flood]
    actions: Callable[[int], Actions]  # put together only for the few drafts that are looked into

    def __len__(self) -> int:
        return int(self.needs.shape[1])

    def only(self, rows: Rows) -> "DraftList":
        actions = self.actions
        needs, scores = self.needs.take(rows, axis=1), self.scores.take(rows, axis=1)
        return DraftList(needs, scores, lambda row: actions(rows[row]))

    def within(self, limits: Sequence[int]) -> "DraftList":
        return self.only(np.flatnonzero((np.array(limits)[:, None] >= self.needs).all(axis=0)))

    def pair(self, other: "DraftList", limits: Sequence[int]) -> "DraftList":
        """Each draft of this list with each of the other, if together they keep to the limits."""
        needs = self.needs[:, :, None] + other.needs[:, None, :]
        ours, theirs = np.nonzero((np.array(limits)[:, None, None] >= needs).all(axis=0))
        first, second = self.actions, other.actions
        return DraftList(
            self.needs.take(ours, axis=1) + other.needs.take(theirs, axis=1),
            self.scores.take(ours, axis=1) + other.scores.take(theirs, axis=1),
            lambda row: first(ours[row]) + second(theirs[row]),
        )

    def thinned(self, most: int) -> "DraftList":
        """The likeliest drafts at every price, so that a poor commune keeps a choice."""
        if len(self) <= most:
            return self
        scores = self.scores
        gauges = scores[NOW] + scores[LATER]
        duties = scores[GOALS].sum(axis=0) + scores[LINE] + scores[WORKING]
        worth = gauges[0] + POINT * (gauges[1] + gauges[2]) + DUTY * duties
        order = np.argsort(-worth.sum(axis=1), kind="stable")
        place_at_its_price = places_in_groups(self.needs[PRICE, order])
        return self.only(order[np.argsort(place_at_its_price, kind="stable")[:most]])

    def undominated(self) -> "DraftList":
        """Without the drafts that another one equals or beats in every respect, price included."""
        drafts = self.thinned(_MOST_COMPARED)
        many = len(drafts)
        scores = drafts.scores.transpose(0, 2, 1).reshape(-1, many)
        merits = np.concatenate([-drafts.needs[[PRICE]], scores])
        # Most rows say the same as another, flood after flood: each is compared once.
        distinct = b"".join({row.tobytes() for row in merits - merits[:, :1]})
        merits = np.frombuffer(distinct, merits.dtype).reshape(-1, many)
        as_good = (merits[:, :, None] >= merits[:, None, :]).all(axis=0)
        beats = as_good & (~as_good.T | _COMES_FIRST[:many, :many])  # of two equals, one stays
        return drafts.only(np.flatnonzero(~beats.any(axis=0)))


def places_in_groups(groups: Rows | Numbers) -> Rows:
    """For each entry, how many before it belong to the same group."""
    order = np.argsort(groups, kind="stable")
    places = np.empty_like(order)
    places[order] = np.arange(len(order)) - np.searchsorted(groups[order], groups[order])
    return places


def draft_list(scores: PieceScores, drafts: Sequence[Actions], rounds_left: int) -> DraftList:
    model = scores.model
    needs = np.zeros((1 + model.open_sites, len(drafts)), np.int32)
    table = np.stack([scores.of_item(None, rounds_left)] * len(drafts), axis=1)
    for row, actions in enumerate(drafts):
        for action in actions:
            table[:, row] += scores.of_action(action, rounds_left)
            needs[PRICE, row] -= action.change.budget
            for item, sign in (action.before, -1), (action.after, 1):
                if item and model.takes_plot(item):
                    needs[1 + item.site, row] += sign
    return DraftList(needs, table, drafts.__getitem__)
