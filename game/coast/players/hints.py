"""The expert's advice to a human, one step at a time."""

from dataclasses import dataclass

from game.coast.players.deals import deal_of, promised
from game.coast.players.expert import Expert
from game.coast.players.motives import Motive, Purpose, motives
from game.coast.rules import sharing
from game.coast.rules.game import CoastRules
from game.coast.rules.moves import Work
from game.coast.rules.state import CoastState
from game.core.contract import Draft, Drafts
from game.core.player import Thinking

_WORTH_UNDOING = 0.03  # a smaller gain in odds does not justify taking back a player's own idea


@dataclass(frozen=True)
class Hint:
    """At most one of `add` and `drop` is set: neither, if the draft is ready to be presented.

    `odds` are those of success with the whole advised `draft`, and good play after it.
    """

    add: Work | None
    drop: Work | None
    draft: Draft
    odds: float
    reason: Motive


def hint(expert: Expert, state: CoastState, seat: str, drafts: Drafts) -> Thinking[Hint]:
    """The next step from the seat's draft, which must be legal so far."""
    rules, own = expert.rules, drafts.get(seat, ())
    best = yield from expert.advise(state, seat, drafts)
    offer = sharing.shared_work(own)
    if offer and not promised(state, seat, drafts):
        return Hint(None, offer, best.draft, best.odds, Motive(Purpose.DECLINED))
    kept = (yield from expert.advise(state, seat, drafts, keep=own)) if own else best
    gain = best.odds - kept.odds
    if gain >= _WORTH_UNDOING and (surplus := _surplus(rules, seat, own, best.draft)):
        reason = Motive(Purpose.BETTER_WITHOUT, amount=round(100 * gain))
        return Hint(None, surplus[-1], best.draft, best.odds, reason)
    if len(kept.draft) > len(own):
        work, reason = motives(rules, state, seat, kept.draft)[len(own)]
        return Hint(work, None, kept.draft, kept.odds, reason)
    return Hint(None, None, own, kept.odds, Motive(Purpose.READY))


def _surplus(rules: CoastRules, seat: str, own: Draft, advised: Draft) -> list[Work]:
    """The works that the advised draft does without. Like plots are not told apart."""
    plots = rules.level.communes[seat].plots

    def sort_of(work: Work) -> object:
        return type(work), work.piece, plots[work.plot], deal_of(work)

    wanted = [sort_of(work) for work in advised if isinstance(work, Work)]
    surplus = []
    for work in own:
        assert isinstance(work, Work)
        if sort_of(work) in wanted:
            wanted.remove(sort_of(work))
        else:
            surplus.append(work)
    return surplus
