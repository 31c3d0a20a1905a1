"""Coast's side of `simulate`, `replay` and `explain`."""

import argparse
from collections import Counter
from collections.abc import Iterable

from game.coast.debrief.report import Debrief, debrief
from game.coast.match import CoastMatch
from game.coast.narration import debrief as said
from game.coast.narration.balance import tell_finding, tell_target
from game.coast.narration.names import Coast, commune_name, reading_of
from game.coast.narration.story import tell_fact
from game.coast.players.balance import TARGETS, assess, sampling_error
from game.coast.rules.game import CoastRules
from game.coast.rules.level import MOST_COMMUNES, CoastLevel, CoastSetup, Sea
from game.coast.rules.state import CoastState
from game.coast.rules.verdict import judge
from game.core.commands import Flag, GameCommands, Report, outline, read_communes
from game.core.contract import Fact
from game.core.player import run_to_end
from game.levels.level import Level
from game.words import Phrase, Wording, Words, percent


class CoastCommands(GameCommands[CoastLevel, CoastSetup, CoastState]):
    flags = (
        Flag("advanced", Phrase("commands.help.advanced")),
        Flag("communes", Phrase("commands.help.communes"), "N|ID,ID"),
    )

    def rules(self, level: Level[CoastLevel], call: argparse.Namespace) -> CoastRules:
        communes = read_communes(call.communes, tuple(level.rules.communes), MOST_COMMUNES)
        sea = Sea.GENTLE if call.gentle else Sea.TODAY
        return CoastRules(level.rules, CoastSetup(communes, advanced=call.advanced, sea=sea))

    def summarise(self, matches: Iterable[CoastMatch], bot: str) -> Report:
        wins: Counter[str] = Counter()
        games = 0
        for match in matches:
            games += 1
            wins.update(seat for seat, won in _successes(match).items() if won)
        rates = {seat: wins[seat] / games for seat in match.seats}
        errors = {seat: round(sampling_error(rate, games), 3) for seat, rate in rates.items()}
        lines: list[Wording] = [
            Phrase(
                "commands.coast.rate",
                commune=commune_name(match.level, seat),
                rate=percent(rate),
                error=round(100 * errors[seat]),
            )
            for seat, rate in rates.items()
        ]
        setup = match.rules.setup
        target = TARGETS.get((bot, setup.advanced)) if setup.sea is Sea.TODAY else None
        if target is None:
            lines.append(Phrase("commands.coast.no_target"))
            return Report({"win_rate": rates, "error": errors, "findings": None}, lines)
        findings = assess(target, rates, games)
        lines.append(tell_target(target))
        lines += (tell_finding(match.level, *found) for found in findings.items())
        if not findings:
            lines.append(Phrase("commands.coast.balanced"))
        return Report({"win_rate": rates, "error": errors, "findings": findings}, lines)

    def tell(self, match: CoastMatch, fact: Fact) -> Wording:
        return tell_fact(match.level, fact)

    def outcome(self, match: CoastMatch) -> Report:
        gauges = {seat: commune.gauges for seat, commune in match.state.communes.items()}
        data: dict[str, object] = {"gauges": {seat: dict(g.items()) for seat, g in gauges.items()}}
        results = dict.fromkeys(gauges, "playing")
        if match.over:
            data["success"] = successes = _successes(match)
            results = {seat: "won" if won else "lost" for seat, won in successes.items()}
        lines = [
            Phrase(
                f"commands.coast.{results[seat]}",
                commune=commune_name(match.level, seat),
                gauges=reading_of(gauges[seat]),
            )
            for seat in gauges
        ]
        return Report(data, lines)

    def explain(self, match: CoastMatch, words: Words) -> Report:
        debriefs = run_to_end(debrief(match))
        lines = [line for found in debriefs.values() for line in _debrief_lines(match.level, found)]
        if match.over:
            lines.append(said.tell_policy())
        data = {seat: _debrief_data(match.level, found, words) for seat, found in debriefs.items()}
        saves = {seat: found.rescue.proof for seat, found in debriefs.items() if found.rescue}
        return Report({"communes": data}, lines, saves)


def _debrief_lines(level: Coast, found: Debrief) -> list[Wording]:
    sections = {
        "missing" if found.finished else "to_do": said.tell_missing(level, found),
        "chain": said.tell_chain(level, found),
        "at_risk": [*map(said.tell_exposure, found.exposures), *said.tell_losses(found)],
        "gauges": said.tell_gauges(found),
        "totals": said.tell_totals(found),
        "change": said.tell_rescue(level, found),
        "luck": said.tell_luck(found) + said.tell_seas(found),
    }
    name = commune_name(level, found.seat)
    return outline(
        Phrase("story.at", commune=name, what=said.tell_result(found)), "commands.coast", sections
    )


def _debrief_data(level: Coast, found: Debrief, words: Words) -> dict[str, object]:
    changes, odds = found.rescue.changes if found.rescue else (), found.odds
    rescue = [
        change._asdict() | {"text": words(said.name_change(level, change, alone=len(changes) == 1))}
        for change in changes
    ]
    return {
        "success": found.verdict.success if found.finished else None,
        "on_track": found.on_track,
        "odds": odds.share if odds else found.prospects,
        "sequences": odds and {"wins": odds.wins, "total": odds.total, "sampled": odds.sampled},
        "seas": {str(sea): future.share for sea, future in found.seas.items()},
        "better": rescue[0] if len(rescue) == 1 else None,
        "rescue": rescue or None,
        "at_risk": [
            {
                "round": e.round,
                "holds_up_to": e.holds_up_to,
                "pieces": len(e.at_risk),
                "value": e.value,
            }
            for e in found.exposures
        ],
        "margin": found.verdict.margin,
        "plan": {goal.id: {"done": done, "of": goal.count} for goal, done in found.verdict.plan},
        "missing": list(map(words, said.tell_missing(level, found))),
        "chain": list(map(words, said.tell_chain(level, found))),
        "gauges": [reading._asdict() for reading in found.readings],
    }


def _successes(match: CoastMatch) -> dict[str, bool]:
    communes = match.state.communes
    return {seat: judge(match.rules.level, commune).success for seat, commune in communes.items()}
