"""Everything that the debrief says about one commune."""

from dataclasses import dataclass, field, replace

from game.coast.debrief import history
from game.coast.debrief.causes import Link, chain
from game.coast.debrief.history import Exposure, Reading
from game.coast.debrief.odds import Odds, plan_odds
from game.coast.debrief.rescue import MOST_STEPS, Rescue, find_rescue
from game.coast.debrief.rounds import whole_rounds
from game.coast.match import CoastMatch
from game.coast.players.expert import Expert
from game.coast.rules.facts import Cause, Struck
from game.coast.rules.game import CoastRules
from game.coast.rules.level import Gauges, Sea
from game.coast.rules.verdict import Verdict, judge
from game.core.player import Thinking

FUTURE_SEAS = (Sea.IN_2050, Sea.IN_2100)
ON_TRACK = 0.5


@dataclass(frozen=True)
class Debrief:
    """A finished game has `odds` and `seas`, and a lost one may have a `rescue`.

    A game stopped early has `prospects` instead: the odds of success with good play (C37).
    A game that today's rules would play differently keeps only what its facts tell.
    """

    seat: str
    finished: bool
    verdict: Verdict
    readings: list[Reading]
    totals: dict[Cause, Gauges]
    exposures: list[Exposure]
    losses: list[tuple[int, Struck]]
    chain: list[Link] = field(default_factory=list)
    odds: Odds | None = None
    seas: dict[Sea, Odds] = field(default_factory=dict)
    rescue: Rescue | None = None
    prospects: float | None = None

    @property
    def on_track(self) -> bool | None:
        return None if self.prospects is None else self.prospects >= ON_TRACK


def debrief(match: CoastMatch) -> Thinking[dict[str, Debrief]]:
    """By commune, from left to right. The match must not change meanwhile."""
    rules, rounds = match.rules, whole_rounds(match) or []
    assert isinstance(rules, CoastRules)
    exposures = history.exposures(match)
    verdicts = {seat: judge(rules.level, match.state.communes[seat]) for seat in match.seats}
    failures = sum(not verdict.success for verdict in verdicts.values())
    found, expert = {}, Expert(rules)
    for seat, verdict in verdicts.items():
        yield
        told = Debrief(
            seat,
            match.over,
            verdict,
            history.readings(match, seat),
            history.totals(match, seat),
            exposures[seat],
            history.losses(match, seat),
        )
        if not match.over:
            told = replace(told, prospects=(yield from expert.prospects(match.state, seat)))
        elif rounds:
            odds = yield from plan_odds(rounds, seat)
            seas = {sea: replace(odds, die=rules.level.dice[sea]) for sea in FUTURE_SEAS}
            told = replace(told, odds=odds, seas=seas)
            if not verdict.success:
                steps = MOST_STEPS // failures // max(len(rounds) - 2, 1)
                told = replace(told, rescue=(yield from find_rescue(match, rounds, seat, steps)))
        found[seat] = replace(told, chain=(yield from chain(match, rounds, seat, told.rescue)))
    return found
