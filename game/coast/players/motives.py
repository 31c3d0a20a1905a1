"""What a work is for. A motive states a true thing about the work, whoever chose it."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.coast.players.forecast import stands_up_to
from game.coast.rules.building import Progress
from game.coast.rules.flood import working_protections
from game.coast.rules.game import CoastRules
from game.coast.rules.level import CoastLevel, Gauges
from game.coast.rules.moves import Build, Retreat, TakeDown, Work
from game.coast.rules.state import CoastState, Commune
from game.coast.rules.verdict import judge
from game.core.contract import Draft


class Purpose(StrEnum):
    """The purposes of a work come first, from the most worth saying to the least."""

    SHARED = auto()  # `amount` is the saving
    PLAN = auto()  # `subject` is the line of the plan
    COVER = auto()  # `amount` is the highest flood that the protection stands
    TAKE_DOWN = auto()
    RETREAT = auto()
    ECOLOGY = auto()  # `amount` is the gain by the end of the game, here and below
    SOCIAL = auto()
    INCOME = auto()
    STRENGTHEN = auto()
    RESERVE = auto()
    DUTY = auto()
    OTHER = auto()
    # Only in hints.
    BETTER_WITHOUT = auto()  # `amount` is the gain in odds, in points
    DECLINED = auto()
    READY = auto()


class Motive(NamedTuple):
    purpose: Purpose
    subject: str = ""
    amount: int = 0


def motives(
    rules: CoastRules, state: CoastState, seat: str, draft: Draft
) -> list[tuple[Work, Motive]]:
    """Each work of a legal draft, with its purpose given the works before it."""
    site = rules.worksite(state, seat)
    found = []
    before = site.untouched
    for length, work in enumerate(draft, 1):
        after = site.carry_out(draft[:length])
        assert isinstance(after, Progress)
        assert isinstance(work, Work)
        accounts = rules.level.rounds - state.round + 1
        motive = _motive(rules.level, before.commune, after.commune, work, accounts)
        if motive.purpose is Purpose.OTHER and site.owes_development(before) and after.developments:
            motive = Motive(Purpose.DUTY)
        found.append((work, motive))
        before = after
    return found


def main_motive(
    rules: CoastRules, state: CoastState, seat: str, draft: Draft
) -> tuple[Work, Motive] | None:
    """The one thing that a computer says when it presents its draft."""
    order = list(Purpose)
    found = motives(rules, state, seat, draft)
    return min(found, key=lambda pair: order.index(pair[1].purpose), default=None)


def _motive(
    level: CoastLevel, before: Commune, after: Commune, work: Work, accounts: int
) -> Motive:
    piece = level.pieces[work.piece]
    if isinstance(work, TakeDown | Retreat):
        return Motive(Purpose.TAKE_DOWN if isinstance(work, TakeDown) else Purpose.RETREAT)
    if isinstance(work, Build) and work.partner:
        return Motive(Purpose.SHARED, amount=piece.price + (after.gauges - before.gauges).budget)
    old = before.at(work.plot)
    if old and old.working:
        return Motive(Purpose.STRENGTHEN)
    verdict = judge(level, before)
    for (goal, done), (_, now_done) in zip(verdict.plan, judge(level, after).plan, strict=True):
        if done < min(goal.count, now_done):
            return Motive(Purpose.PLAN, goal.id)
    if piece.protects and len(working_protections(level, before)) < level.protections_needed:
        return Motive(Purpose.COVER, amount=stands_up_to(level, piece.id))
    gain = after.gauges - before.gauges + piece.income * accounts
    otherwise = Purpose.RESERVE if piece.protects else Purpose.OTHER
    return _best_gain(gain, verdict.margin) or Motive(otherwise)


def _best_gain(gain: Gauges, margin: Gauges) -> Motive | None:
    """The gauge that the work helps and that most needs it."""
    gains = (
        (margin.ecology, Motive(Purpose.ECOLOGY, amount=gain.ecology)),
        (margin.social, Motive(Purpose.SOCIAL, amount=gain.social)),
        (margin.budget, Motive(Purpose.INCOME, amount=gain.budget)),
    )
    helped = [(spare, motive) for spare, motive in gains if motive.amount > 0]
    return min(helped)[1] if helped else None
