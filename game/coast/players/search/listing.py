"""Lists the drafts worth scoring in a position: those of the land, and those of the shore."""

from collections.abc import Callable, Hashable

import numpy as np

from game.coast.players.search.drafts import Actions, DraftList, draft_list
from game.coast.players.search.position import (
    FROZEN,
    SHORE,
    Action,
    Constraints,
    Item,
    Model,
    Position,
)
from game.coast.players.search.scores import LINE, UNBROKEN, WORKING, Numbers, PieceScores
from game.coast.rules.moves import Build, Rebuild

_MOST_BUILDS, _MOST_MENDINGS, _MOST_SHORES = 96, 40, 48
_MOST_LISTS = 1000
_PLENTY = 10_000


def allowed_builds(model: Model, allowed: Constraints, protects: bool | None = None) -> Actions:
    pieces = (model.level.pieces[name] for name in model.profile.catalogue)
    actions = (
        action
        for piece in pieces
        if piece.id in allowed.buildable and protects in (None, piece.protects)
        for action in model.builds(piece, replaces=piece.id in allowed.lost)
    )
    return tuple(a for a in actions if _may_raise(model, a, allowed.buildable, allowed))


def _may_raise(model: Model, action: Action, among: frozenset[str], allowed: Constraints) -> bool:
    item = action.after
    assert item is not None
    return item.piece in among and model.sites[item.site].zone not in allowed.banned_zones


class Lister:
    """Keeps its lists: the positions of one search have many of them in common."""

    def __init__(self, scores: PieceScores) -> None:
        self.model, self.scores = scores.model, scores
        self._lists: dict[Hashable, DraftList] = {}

    def land(
        self, position: Position, start: Position, allowed: Constraints, limits: list[int]
    ) -> DraftList:
        """Developments and mending, with all that already stands on the land."""
        model, left = self.model, position.rounds_left
        most = model.level.most_developments
        quota = most - self._built(allowed, protects=False)
        room = model.room((*position.shore, *position.land))
        singles = allowed_builds(self.model, allowed, protects=False)
        duty = quota == most and any(
            action.after
            and room[action.after.site] > 0
            and -action.change.budget <= position.gauges.budget
            for action in singles
        )
        banned = [site.zone in allowed.banned_zones for site in model.sites]
        fit = tuple(0 if banned[site] else min(free, quota) for site, free in enumerate(limits[1:]))
        # Only a commune held to the seafront needs the room to choose where it rebuilds.
        near = tuple(min(free, 1) for free in fit) if allowed.seafront else ()
        hurt = tuple(item for item in self._untouched(start.land, allowed) if item.condition)
        builds = self._cached(self._new_works, singles, allowed.seafront, quota, duty, fit, left)
        drafts = builds.pair(self._mendings(allowed, hurt, near, left), limits)
        drafts.scores[:] += self._standing(start.land, left)
        return drafts

    def shore(self, start: Position, allowed: Constraints, room: list[int]) -> DraftList:
        quota = self.model.level.most_protections - self._built(allowed, protects=True)
        untouched = self._untouched(start.shore, allowed)
        key = (
            allowed._replace(given=()),
            start.shore,
            untouched,
            quota,
            room[SHORE],
            start.rounds_left,
        )
        return self._cached(self._shore_works, *key)

    def _shore_works(
        self,
        allowed: Constraints,
        shore: tuple[Item, ...],
        untouched: tuple[Item, ...],
        quota: int,
        room: int,
        left: int,
    ) -> DraftList:
        sites = self.model.open_sites
        singles, fit = allowed_builds(self.model, allowed, protects=True), (quota,) * sites
        builds = self._cached(self._new_works, singles, allowed.seafront, quota, False, fit, left)
        drafts = self._mendings(allowed, untouched, (), left).pair(
            builds, [_PLENTY, room, *[_PLENTY] * (sites - 1)]
        )
        drafts.scores[:] += self._standing(shore, left)
        # Protections beyond those needed do not make a shore any safer.
        needed = self.model.level.protections_needed
        drafts.scores[[LINE, WORKING]] = np.minimum(drafts.scores[[LINE, WORKING]], needed)
        drafts.scores[UNBROKEN] = np.maximum(drafts.scores[UNBROKEN], -1)
        return drafts.undominated().thinned(_MOST_SHORES)

    def _new_works(
        self,
        builds: Actions,
        seafront: bool,
        quota: int,
        duty: bool,
        room: tuple[int, ...],
        left: int,
    ) -> DraftList:
        singles: list[Actions] = [(action,) for action in builds]
        one_more = draft_list(self.scores, [(), *singles], left)
        limits = [_PLENTY, *room]

        def kept(drafts: DraftList) -> DraftList:
            if not seafront:
                return drafts
            near = [self.model.nearest_the_sea(drafts.actions(n), room) for n in range(len(drafts))]
            return drafts.only(np.flatnonzero(near))

        drafts = kept(draft_list(self.scores, singles if duty else [()], left).within(limits))
        for _ in range(quota - duty):
            drafts = kept(drafts.pair(one_more, limits)).undominated()
            drafts = drafts.thinned(_MOST_BUILDS // self.model.length)
        return drafts

    def _mendings(
        self, allowed: Constraints, items: tuple[Item, ...], room: tuple[int, ...], left: int
    ) -> DraftList:
        items = items if allowed.may_mend else ()
        # Only what bears on mending is passed on, so that more positions share a list.
        allowed = FROZEN._replace(
            rebuildable=allowed.rebuildable, banned_zones=allowed.banned_zones
        )
        return self._cached(self._mend_all, allowed, items, room, left)

    def _mend_all(
        self, allowed: Constraints, items: tuple[Item, ...], room: tuple[int, ...], left: int
    ) -> DraftList:
        if not items:
            return draft_list(self.scores, [()], left)
        others = self._cached(self._mend_all, allowed, items[:-1], room, left)
        last = self._cached(self._mend_one, allowed, items[-1], room, left)
        if len(last) == 1:
            return others
        drafts = others.pair(last, [_PLENTY] * (1 + self.model.open_sites))
        return drafts.undominated().thinned(_MOST_MENDINGS // self.model.length)

    def _mend_one(
        self, allowed: Constraints, item: Item, room: tuple[int, ...], left: int
    ) -> DraftList:
        """The first draft leaves it as it is."""
        actions: list[Actions] = [
            (action,)
            for action in self.model.mendings(item)
            if action.kind is not Rebuild
            or _may_raise(self.model, action, allowed.rebuildable, allowed)
            if action.kind is not Rebuild or not room or self.model.nearest_the_sea([action], room)
        ]
        return draft_list(self.scores, [(), *actions], left)

    def _built(self, allowed: Constraints, protects: bool) -> int:
        new = (action.after for action in allowed.given if action.kind is Build and action.after)
        return sum(self.model.piece(item).protects == protects for item in new)

    def _untouched(self, items: tuple[Item, ...], allowed: Constraints) -> tuple[Item, ...]:
        """A draft works on each piece only once."""
        rest = list(items)
        for action in allowed.given:
            if action.after in rest:
                rest.remove(action.after)
        return tuple(rest)

    def _standing(self, items: tuple[Item, ...], left: int) -> Numbers:
        scores = (self.scores.of_item(item, left) for item in items)
        return sum(scores, self.scores.of_item(None, left))[:, None, :]

    def _cached(self, make: Callable[..., DraftList], *arguments: Hashable) -> DraftList:
        key = (make.__name__, arguments)
        if (drafts := self._lists.get(key)) is None:
            if len(self._lists) > _MOST_LISTS:
                self._lists.clear()
            drafts = self._lists[key] = make(*arguments)
        return drafts
