"""How did it happen? An event is named as a cause only if a replay without it ends better."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.coast.debrief.history import own_facts
from game.coast.debrief.rescue import Rescue
from game.coast.debrief.rounds import Round
from game.coast.match import CoastMatch
from game.coast.rules.accounts import settle_accounts
from game.coast.rules.facts import Cause, Frozen, GaugesMoved, SeaCame, Struck
from game.coast.rules.level import CALM, Gauges
from game.coast.rules.moves import Repair
from game.coast.rules.state import Commune, Condition, Placed
from game.coast.rules.verdict import Verdict, judge
from game.core.contract import Fact
from game.core.player import Thinking

_MOST_REPLAYS = 36  # for one commune in a short game; the latest blows come first


class Link(NamedTuple):
    round: int
    fact: Fact


def chain(
    match: CoastMatch, rounds: Sequence[Round], seat: str, rescue: Rescue | None
) -> Thinking[list[Link]]:
    """How the shore met each sea, and what led to what is missing, in order.

    With no `rounds` to replay, only the lines of the ledger are named: a sum needs no proof.
    """
    level = match.rules.level
    links = [Link(*link) for link in own_facts(match, seat)]
    verdict = judge(level, match.state.communes[seat])
    short = {gauge for gauge, margin in verdict.margin.items() if margin < 0}
    blows = [
        (number, fact)
        for number, fact in links
        if isinstance(fact, Struck) and fact.after > fact.before and number <= len(rounds)
    ]
    proven = set()
    replays = 0 if verdict.success else _MOST_REPLAYS // max(len(rounds) - 2, 1)
    for number, blow in blows[::-1][:replays]:
        yield
        if _mattered(rounds[number - 1 :], blow, blows, verdict):
            proven.add(Link(number, blow))

    def hurts(change: Gauges) -> bool:
        return any(amount < 0 and gauge in short for gauge, amount in change.items())

    def bears(link: Link) -> bool:
        match link.fact:
            case GaugesMoved(cause=Cause.BUILD, change=change):
                return hurts(Gauges(0, change.ecology, change.social))
            case GaugesMoved(change=change):
                return hurts(change)
            case Frozen():
                return rescue is not None and link.fact not in rescue.proof.facts(link.round)
        return isinstance(link.fact, SeaCame) or link in proven

    return list(filter(bears, links))


def repair_would_have_held(round_: Round, blow: Struck) -> bool:
    """Whether the shore would have held in that round, had the team repaired that protection."""
    repair = Repair(blow.piece, blow.plot)
    played = round_.play(round_.presented.communes[blow.seat], (*round_.draft(blow.seat), repair))
    return not played.lapsed and not played.commune.floods[-1]


def _mattered(
    rounds: Sequence[Round], blow: Struck, blows: list[tuple[int, Struck]], verdict: Verdict
) -> bool:
    """`rounds` run from that of the blow."""
    first, seat = rounds[0], blow.seat
    level, built = first.rules.level, first.built.communes[seat]
    if blow.broke and level.pieces[blow.piece].protects and not blow.card:
        # Protections give way together, so it is the storm that is taken away.
        commune = first.end(built, CALM)
    else:
        commune = _spared(first.face_the_sea(built, first.roll), blow)
        commune = settle_accounts(level, commune, final=first.final)[0]
    breaks = (n for n, b in blows if b.broke and (b.piece, b.plot) == (blow.piece, blow.plot))
    broke_in = next((number for number in breaks if number >= first.number), None)
    for round_ in rounds[1:]:
        commune = round_.play(commune, round_.draft(seat)).commune
        placed = commune.at(blow.plot)
        if not blow.broke and round_.number == broke_in and not (placed and placed.working):
            return False  # it would have broken anyway
    return _lacks(judge(level, commune), verdict) < _lacks(verdict, verdict)


def _spared(commune: Commune, blow: Struck) -> Commune:
    ruin = Placed(blow.piece, blow.plot, Condition.DESTROYED, just_hit=True)
    ruins = list(commune.ruins)
    if ruin in ruins and not commune.at(blow.plot):
        ruins.remove(ruin)
    others = (placed for placed in commune.pieces if placed.plot != blow.plot)
    pieces = (*others, Placed(blow.piece, blow.plot, blow.before))
    return replace(commune, pieces=pieces, ruins=tuple(ruins))


def _lacks(verdict: Verdict, real: Verdict) -> int:
    """How much is missing, of what the real game missed."""
    gauges = zip(verdict.margin.items(), real.margin.items(), strict=True)
    goals = zip(verdict.plan, real.goals_met, strict=True)
    return sum(max(-margin, 0) for (_, margin), (_, was) in gauges if was < 0) + sum(
        max(goal.count - done, 0) for (goal, done), met in goals if not met
    )
