"""The strongest player, and the same one held to a single way of playing."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.coast.players.deals import Deal, deal_of, may_propose, offered, promised
from game.coast.players.forecast import drift_coming
from game.coast.players.search.planner import FULL, QUICK, Planner, ranked
from game.coast.players.search.position import NO_WORKS, Action, Constraints, Position
from game.coast.rules.building import Progress, Worksite
from game.coast.rules.flood import working_protections
from game.coast.rules.game import CoastRules
from game.coast.rules.level import Family, Gauges
from game.coast.rules.moves import Build, Rebuild, Repair, TakeDown, Work
from game.coast.rules.sea import erodes
from game.coast.rules.state import CoastState, Commune, Phase
from game.coast.rules.verdict import judge
from game.core.contract import Draft, Drafts, Refusal
from game.core.player import Player, Thinking

_MOST_DEALS = 12  # offers that it thinks of making in one decision


class Advice(NamedTuple):
    """`odds` are those of success, if the commune plays as well to the end."""

    draft: Draft
    odds: float


class Expert(Player[CoastState]):
    rules: CoastRules

    def __init__(
        self, rules: CoastRules, forbidden: frozenset[str] = frozenset(), seafront: bool = False
    ) -> None:
        """It never builds or rebuilds the `forbidden` pieces."""
        super().__init__(rules)
        self.forbidden = forbidden
        self.seafront = seafront
        self._planners: dict[str, Planner] = {}

    def draft(self, state: CoastState, seat: str, drafts: Drafts, rng: Random) -> Thinking[Draft]:
        return (yield from self.advise(state, seat, drafts)).draft

    def advise(
        self, state: CoastState, seat: str, drafts: Drafts, keep: Draft = ()
    ) -> Thinking[Advice]:
        """The best draft that it finds among those that begin with `keep`."""
        site = self.rules.worksite(state, seat)
        allowed = self._constraints(site, keep)
        deals = yield from self._deals(state, seat, drafts, keep)
        shared = {half: deal for deal in reversed(deals) for half in self._halves(site, keep, deal)}
        searches = [(allowed, tuple(shared))]
        if shared and promised(state, seat, drafts):
            searches = [(allowed._replace(given=(*allowed.given, half)), ()) for half in shared]
        effort = FULL if len(searches) == 1 else QUICK
        planner, position = self._planner(seat), self._position(site, drafts)
        plans = []
        for constraints, halves in searches:
            plans += yield from planner.plans(position, constraints, halves, effort)
        for plan in ranked(plans):
            draft = self._lay_out(site, keep, plan.actions[len(keep) :], shared)
            if draft is not None:
                return Advice(draft, float(plan.odds))
        # The search ignores which plot is which, and a retreat can make that matter.
        return Advice(_bare_duty(site, keep), 0.0)

    def prospects(self, state: CoastState, seat: str) -> Thinking[float]:
        """A quick reckoning of the commune's odds, on its own, with good play from here."""
        site = self.rules.worksite(state, seat)
        # Once the works are done, nothing more may be built before the sea comes.
        allowed = self._constraints(site) if state.phase is Phase.BUILDING else NO_WORKS
        plans = yield from self._planner(seat).plans(self._position(site, {}), allowed, (), QUICK)
        return float(plans[0].odds) if plans else 0.0

    def _planner(self, seat: str) -> Planner:
        if seat not in self._planners:
            self._planners[seat] = Planner(self.rules, seat, self.forbidden, self.seafront)
        return self._planners[seat]

    def _position(self, site: Worksite, drafts: Drafts) -> Position:
        commune = site.untouched.commune
        drift = drift_coming(self.rules, site.state, drafts, commune.id)
        change = Gauges.total(*(line.change for line in drift))
        return self._planner(commune.id).model.position(commune, site.state.round, change)

    def _constraints(self, site: Worksite, keep: Draft = ()) -> Constraints:
        permits = site.permits
        pieces = [piece for piece in site.level.pieces.values() if piece.id not in self.forbidden]
        return Constraints(
            buildable=frozenset(piece.id for piece in pieces if not permits.for_piece(piece)),
            rebuildable=frozenset(piece.id for piece in pieces if not permits.for_raising(piece)),
            banned_zones=frozenset(permits.banned_zones),
            given=tuple(self._action(site, keep[: length + 1]) for length in range(len(keep))),
            lost=frozenset(
                p.id for p in pieces if p.effect != p.harm and _commune(site, keep).has_lost(p.id)
            ),
            seafront=self.seafront,
        )

    def _action(self, site: Worksite, draft: Draft) -> Action:
        """The last work of a legal draft, as the search sees it."""
        work, before, after = draft[-1], _commune(site, draft[:-1]), _commune(site, draft)
        assert isinstance(work, Work)
        model = self._planner(before.id).model
        old, new = (Counter(map(model.item, (*c.pieces, *c.ruins))) for c in (before, after))
        gone, come = next(iter(old - new), None), next(iter(new - old), None)
        return Action(type(work), gone, come, after.gauges - before.gauges, bool(deal_of(work)))

    def _deals(
        self, state: CoastState, seat: str, drafts: Drafts, keep: Draft
    ) -> Thinking[list[Deal]]:
        """The shared works to weigh. It proposes only what the neighbour would gain by too."""
        if any(map(deal_of, keep)):
            return []
        if deal := promised(state, seat, drafts):
            return [deal]
        deals = offered(seat, drafts)
        for deal in deals:
            # An offer in hand lapses while it waits for the answer to one of its own.
            if (yield from self._gains(state, drafts, seat, deal)):
                return deals
        for deal in may_propose(self.rules, state, seat, drafts)[:_MOST_DEALS]:
            theirs = Deal(deal.piece, seat)
            if (yield from self._gains(state, drafts, seat, deal)) and (
                self._covers(state, deal.partner, theirs)
                or (yield from self._gains(state, drafts, deal.partner, theirs))
            ):
                deals.append(deal)
        return deals

    def _covers(self, state: CoastState, seat: str, deal: Deal) -> bool:
        """Whether the deal would help to close a shore that is still open."""
        site = self.rules.worksite(state, seat)
        lacking = erodes(site.level, len(working_protections(site.level, site.untouched.commune)))
        return (
            lacking
            and site.level.pieces[deal.piece].protects
            and bool(self._halves(site, (), deal))
        )

    def _gains(self, state: CoastState, drafts: Drafts, seat: str, deal: Deal) -> Thinking[bool]:
        site, planner = self.rules.worksite(state, seat), self._planner(seat)
        allowed, position = self._constraints(site), self._position(site, drafts)
        for half in self._halves(site, (), deal):
            # What it needs for its plan, or would build anyway, is cheaper shared.
            plan = judge(site.level, site.untouched.commune).plan
            if any(deal.piece in goal.pieces and done < goal.count for goal, done in plan):
                return True
            alone = yield from planner.plans(position, allowed, (), QUICK)
            if any(action.after == half.after for plan in alone for action in plan.actions):
                return True
            together = yield from planner.estimate(position, allowed._replace(given=(half,)))
            if together.score > (yield from planner.estimate(position, allowed)).score + 1e-6:
                return True
        return False

    def _halves(self, site: Worksite, keep: Draft, deal: Deal) -> list[Action]:
        """The commune's half of a shared work, on each site where it is legal."""
        if deal.piece in self.forbidden:
            return []
        piece, plots = site.level.pieces[deal.piece], site.permits.profile.plots
        free = {plots[plot]: plot for plot in site.permits.free_plots(_commune(site, keep), piece)}
        nearest = min((plot.zone for plot in free), default=0)
        names = [name for plot, name in free.items() if plot.zone == nearest or not self.seafront]
        drafts = ((*keep, Build(deal.piece, name, deal.partner)) for name in names)
        return [self._action(site, d) for d in drafts if not isinstance(site.carry_out(d), Refusal)]

    def _lay_out(
        self, site: Worksite, keep: Draft, actions: Sequence[Action], shared: dict[Action, Deal]
    ) -> Draft | None:
        """The actions as works on real plots, unless the rules refuse them."""
        draft = keep
        for action in actions:
            partner = shared[action].partner if action.shared else None
            works = self._works(site, _commune(site, draft), action, partner)
            legal = (w for w in works if not isinstance(site.carry_out((*draft, w)), Refusal))
            if (work := next(legal, None)) is None:
                return None
            draft = (*draft, work)
        return draft if _complete(site, draft) else None

    def _works(
        self, site: Worksite, commune: Commune, action: Action, partner: str | None
    ) -> list[Work]:
        model = self._planner(commune.id).model
        if action.kind is Repair or action.kind is TakeDown:
            return [
                action.kind(p.piece, p.plot)
                for p in commune.pieces
                if model.item(p) == action.before
            ]
        assert action.after is not None
        piece, plots = action.after.piece, model.plots[action.after.site]
        if action.kind is Build:
            ruined = {ruin.plot for ruin in commune.ruins}
            return [Build(piece, plot, partner) for plot in sorted(plots, key=ruined.__contains__)]
        own = {ruin.plot for ruin in commune.ruins if ruin.piece == piece}
        return [Rebuild(piece, plot) for plot in sorted(plots, key=lambda plot: plot not in own)]


def reckless(rules: CoastRules) -> Expert:
    """It builds and rebuilds no protection. It may repair those that it was given."""
    return Expert(rules, frozenset(p.id for p in rules.level.pieces.values() if p.protects))


def walls(rules: CoastRules) -> Expert:
    return Expert(rules, _new_protections(rules, Family.SOFT))


def dunes(rules: CoastRules) -> Expert:
    return Expert(rules, _new_protections(rules, Family.HARD))


def seafront(rules: CoastRules) -> Expert:
    """It chooses its developments freely, and puts each in the first zone that has room for it."""
    return Expert(rules, seafront=True)


def _new_protections(rules: CoastRules, family: Family) -> frozenset[str]:
    pieces = rules.level.pieces.values()
    return frozenset(piece.id for piece in pieces if piece.family is family and not piece.fixture)


def _bare_duty(site: Worksite, keep: Draft) -> Draft:
    """The draft with a development, if it owes one. The rules promise that there is one (C8)."""
    solo = (work for work in site.candidates(_commune(site, keep)) if not deal_of(work))
    return next(d for d in (keep, *((*keep, work) for work in solo)) if _complete(site, d))


def _complete(site: Worksite, draft: Draft) -> bool:
    progress = site.carry_out(draft)
    return isinstance(progress, Progress) and not site.owes_development(progress)


def _commune(site: Worksite, draft: Draft) -> Commune:
    progress = site.carry_out(draft)
    assert isinstance(progress, Progress), progress
    return progress.commune
