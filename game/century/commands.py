"""Century's side of `simulate`, `replay` and `explain`."""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean, stdev

from game.century.debrief.report import Change, Debrief, better, debrief
from game.century.match import Century, CenturyMatch
from game.century.narration import debrief as said
from game.century.narration.names import change_name, name
from game.century.narration.story import cause_name, tell_fact
from game.century.rules.game import CenturyRules, prepared
from game.century.rules.level import MOST_COMMUNES, CenturyLevel, CenturySetup
from game.century.rules.state import CenturyState
from game.century.rules.verdict import Verdict, verdicts
from game.core.commands import Flag, GameCommands, Report, outline, read_communes
from game.core.contract import Fact
from game.core.luck import Script
from game.core.player import run_to_end
from game.levels.real_world import read_place
from game.status import BadCallError
from game.words import Listing, Phrase, Wording, Words


class CenturyCommands(GameCommands[CenturyLevel, CenturySetup, CenturyState]):
    flags = (
        Flag("communes", Phrase("commands.help.communes"), "N|ID,ID"),
        Flag("sea", Phrase("century.help.sea"), "ID"),
    )

    def rules(self, level: Century, call: argparse.Namespace) -> CenturyRules:
        if call.gentle:
            raise BadCallError(Phrase("century.no_gentle"))
        communes = read_communes(call.communes, tuple(level.rules.communes), MOST_COMMUNES)
        return CenturyRules(level.rules, CenturySetup(communes))

    def script(self, level: Century, call: argparse.Namespace) -> Script:
        if call.sea is not None and call.sea not in level.rules.seas:
            known = Listing(level.rules.seas, "or")
            raise BadCallError(Phrase("century.bad_sea", given=call.sea, known=known))
        return prepared(call.sea or "")

    def summarise(self, matches: Iterable[CenturyMatch], bot: str) -> Report:
        scores: dict[str, list[int]] = defaultdict(list)
        for match in matches:
            for seat, verdict in verdicts(match.rules.level, match.state).items():
                scores[seat].append(verdict.score)
        means = {seat: round(fmean(found), 1) for seat, found in scores.items()}
        errors = {seat: _error(found) for seat, found in scores.items()}
        lines = [
            Phrase(
                "century.mean" if errors[seat] is None else "century.mean.error",
                commune=name(match.level, "commune", seat),
                mean=mean,
                error=errors[seat] or 0,
            )
            for seat, mean in means.items()
        ]
        return Report({"mean_score": means, "error": errors}, lines)

    def tell(self, match: CenturyMatch, fact: Fact) -> Wording:
        return tell_fact(match.level, fact)

    def outcome(self, match: CenturyMatch) -> Report:
        state, found = match.state, verdicts(match.rules.level, match.state)
        data = {
            "sea": state.sea,
            "seas": state.seas,
            "gauges": {seat: commune.gauges for seat, commune in state.communes.items()},
            "score": {seat: verdict.score for seat, verdict in found.items()},
        }
        return Report(data, [_headline(match, seat, verdict) for seat, verdict in found.items()])

    def explain(self, match: CenturyMatch, words: Words) -> Report:
        lines: list[Wording] = []
        data = {}
        for seat, found in run_to_end(debrief(match)).items():
            change = run_to_end(better(match, seat))
            lines += _debrief_lines(match, found, change)
            data[seat] = _debrief_data(match.level, found, change, words)
        sea = found.sea if len(match.state.seas) == 1 else None
        return Report({"sea": sea, "communes": data}, [*lines, Phrase("century.no_forecast")])


def _error(scores: list[int]) -> float | None:
    """The standard error of their mean."""
    return round(stdev(scores) / len(scores) ** 0.5, 1) if len(scores) > 1 else None


def _headline(match: CenturyMatch, seat: str, verdict: Verdict) -> Phrase:
    what = said.tell_verdict(verdict)
    return Phrase(
        "century.at",
        where=name(match.level, "commune", seat),
        what=what if match.over else Phrase("century.so_far", what=what),
    )


def _debrief_lines(match: CenturyMatch, found: Debrief, change: Change | None) -> list[Wording]:
    level, verdict = match.level, found.outcome.played
    sections: dict[str, Sequence[Wording]] = {
        "result": [said.tell_homes(verdict), said.tell_gain(found)],
        "totals": [
            Phrase("century.entry", what=cause_name(cause), change=change_name(total))
            for cause, total in found.totals.items()
        ],
        "turning": [said.tell_turning_point(level, found), said.tell_change(level, change)],
        "blow": said.tell_blow(level, found),
        "seas": said.tell_seas(level, found),
        "places": [said.tell_place(read_place(found.place))] if found.place else [],
    }
    return outline(_headline(match, found.seat, verdict), "century.title", sections)


def _debrief_data(
    level: Century, found: Debrief, change: Change | None, words: Words
) -> dict[str, object]:
    verdict, turning = found.outcome.played, found.turning_point
    return {
        "score": verdict.score,
        "scales": dict(verdict.items()),
        "idle_score": found.outcome.idle.score,
        "seas": {sea: outcome.played.score for sea, outcome in found.seas.items()},
        "idle_seas": {sea: outcome.idle.score for sea, outcome in found.seas.items()},
        "decades": [stake._asdict() for stake in found.stakes],
        "turning_point": turning.round if turning else None,
        "better": change and {**change._asdict(), "text": words(said.tell_change(level, change))},
        "totals": {cause.value: total for cause, total in found.totals.items()},
        "places": [
            {
                "name": words(place.name),
                "source": place.facts[0].source,
                "link": place.facts[0].link,
            }
            for place in ([read_place(found.place)] if found.place else [])
        ],
    }
