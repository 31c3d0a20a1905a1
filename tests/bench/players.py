"""Measures Coast's computer players, for docs/developers/balance-coast.md and Atlantic's page.

Run it by hand, from the project's folder: python -m tests.bench.players [--level DIR] [PART...]

Players meet every sequence of rolls in a base game, so only their choices are sampled. In the
advanced game each seed is one game, and the seeds share out the rolls evenly.
"""

import argparse
import copy
from collections import Counter
from pathlib import Path
from statistics import mean, median, quantiles, stdev
from time import process_time

from game.coast.debrief.history import states
from game.coast.debrief.report import debrief
from game.coast.narration.story import work_name
from game.coast.players.forecast import weakens_shore
from game.coast.rules.facts import WorkDone
from game.coast.rules.flood import working_protections
from game.coast.rules.game import CoastRules, die_stream
from game.coast.rules.level import CoastSetup, Sea
from game.coast.rules.moves import Build, Rebuild, Roll, TakeDown
from game.coast.rules.verdict import judge
from game.core.contract import Proceed
from game.core.luck import Source
from game.core.match import Match
from game.core.player import play_out, run_to_end, take_turn
from game.words import Listing, Words
from tests.coast.largest import SEATS, largest_level
from tests.games import load_level, player_for, shipped_level

EXPERTS = ("expert", "walls", "dunes", "seafront", "reckless")

# Title, player, variants, whether the communes play side by side, and how many seeds.
TRIALS = (
    *((f"`{bot}`", bot, {}, True, 1) for bot in EXPERTS),
    ("`expert`, alone", "expert", {}, False, 1),
    ("`expert`, advanced", "expert", {"advanced": True}, True, 72),
    ("`novice`", "novice", {}, True, 40),
    ("`random`", "random", {}, True, 40),
    ("`expert`, gentle", "expert", {"sea": Sea.GENTLE}, True, 1),
    ("`novice`, gentle", "novice", {"sea": Sea.GENTLE}, True, 8),
    ("`random`, gentle", "random", {"sea": Sea.GENTLE}, True, 20),
)
NOVICE_GAMES = 40


def endings(match, player, odds=1.0):
    """Every way that the dice can finish the match, with its odds. With cards, its seed's way."""
    rules = match.rules
    if rules.setup.advanced:
        run_to_end(play_out(match, dict.fromkeys(rules.seats, player)))
    if match.over:
        yield match, odds
        return
    while waiting := rules.waiting(match.state):
        run_to_end(take_turn(match, waiting[0], player))
    match.play(Proceed())
    for flood, faces in Counter(rules.die).items():
        branch = copy.copy(match)
        branch.log, branch.drafts = list(match.log), {}
        branch.play(Roll(flood), Source.DIE)
        branch.settle_chance()
        yield from endings(branch, player, odds * faces / len(rules.die))


class Trial:
    def __init__(self, level, bot, variants, together, seeds):
        communes = tuple(level.rules.communes)[:5]
        self.rates = {seat: [0.0] * seeds for seat in communes}
        self.faults = {fault: Counter() for fault in (weakened, churned)}
        self.openings = {}
        for seats in [communes] if together else [(seat,) for seat in communes]:
            rules = CoastRules(level.rules, CoastSetup(seats, **variants))
            player = player_for(rules, bot)
            for seed in range(seeds):
                script = nth_rolls(rules, seed) if rules.setup.advanced else {}
                for match, odds in endings(Match(level, rules, seed, None, script), player):
                    for seat in seats:
                        self.openings[seat] = works(match.facts(1), seat)
                        if won(match, seat):
                            self.rates[seat][seed] += odds
                            if bot == "expert":
                                for fault, shares in self.faults.items():
                                    shares[seat] += odds / seeds * fault(match, seat)


def nth_rolls(rules, n):
    """Over three rounds, 36 seeds in a row give any two rounds each pair of faces once."""
    faces = [n // 6**place for place in range(rules.level.rounds)]
    faces[-1] = sum(faces)
    return {die_stream(round_): (str(face % 6 + 1),) for round_, face in enumerate(faces, 1)}


def won(match, seat):
    return judge(match.rules.level, match.state.communes[seat]).success


def weakened(match, seat):
    """Whether a protection that it built made its own shore weaker, in any round."""
    built = (state.communes[seat] for turn, state in states(match) if turn.move == Proceed())
    return any(
        weakens_shore(match.rules, commune, placed.plot)
        for commune in built
        for placed in working_protections(match.rules.level, commune)
        if not match.rules.level.pieces[placed.piece].fixture
    )


def churned(match, seat):
    """Whether it took a protection down and later built the same again."""
    done = works(match.facts(), seat)
    return any(
        isinstance(work, TakeDown)
        and isinstance(later, Build | Rebuild)
        and later.piece == work.piece
        for n, work in enumerate(done)
        for later in done[n:]
    )


def works(facts, seat):
    return [fact.work for fact in facts if isinstance(fact, WorkDone) and fact.seat == seat]


def five_communes(level):
    return CoastRules(level.rules, CoastSetup(tuple(level.rules.communes)[:5]))


def play(level, player, seed):
    match = Match(level, player.rules, seed)
    run_to_end(play_out(match, dict.fromkeys(match.seats, player)))
    return match


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(*titles):
    print()
    row(*titles)
    row(*["---"] * len(titles))


def rate(samples):
    error = f" ± {196 * stdev(samples) / len(samples) ** 0.5:.1f}" if len(samples) > 1 else ""
    return f"{100 * mean(samples):.1f}{error}"


def balance(level):
    table("Player", *tuple(level.rules.communes)[:5], "Seeds")
    trials = {}
    for title, *how, seeds in TRIALS:
        trial = trials[title] = Trial(level, *how, seeds)
        row(title, *map(rate, trial.rates.values()), seeds)
    for title in "`expert`", "`expert`, alone", "`expert`, advanced":
        for fault, found in trials[title].faults.items():
            shares = (
                found[seat] / (mean(rates) or 1) for seat, rates in trials[title].rates.items()
            )
            row(f"{title}: wins, {fault.__name__}", *(f"{share:.1%}" for share in shares), "")
    table("Commune", "The expert's first round")
    for seat, opening in trials["`expert`"].openings.items():
        row(seat, Words("en")(Listing(work_name(level, work) for work in opening)))


def debriefs(level):
    """What the debrief finds for novices, where the expert wins against the same storms."""
    novice, expert = (player_for(five_communes(level), name) for name in ("novice", "expert"))
    changes, seconds, improved = Counter(), [], 0
    for seed in range(NOVICE_GAMES):
        match, best = play(level, novice, seed), play(level, expert, seed)
        started = process_time()
        found = run_to_end(debrief(match))
        seconds.append(process_time() - started)
        for seat, told in found.items():
            shares = [told.odds.share, *(odds.share for odds in told.seas.values())]
            improved += shares != sorted(shares, reverse=True)
            if won(best, seat) and not told.verdict.success:
                changes[len(told.rescue.changes) if told.rescue else 0] += 1
    table("Of the novices' games", "Found")
    row("Losses that the expert would have won", changes.total())
    row("Rescued", changes.total() - changes[0])
    row("By number of changes", ", ".join(f"{n}: {changes[n]}" for n in sorted(changes) if n))
    row("Plans whose odds a higher sea improves", f"{improved} of {5 * NOVICE_GAMES}")
    row("The longest debrief", f"{max(seconds):.2f} s")


def slices(thought):
    """How long the thought runs between its pauses, in seconds of processor time."""
    times, last = [], process_time()
    for _ in thought:
        times.append(process_time() - last)
        last = process_time()
    return [*times, process_time() - last]


def speed(level):
    def seconds_for(name, games):
        player, started = player_for(rules, name), process_time()
        for seed in range(games):
            play(level, player, seed)
        return process_time() - started

    rules = five_communes(level)
    table("Work, five communes", "Processor time")
    row("A `random` game", f"{seconds_for('random', 200) * 5:.0f} ms")
    row("100 `expert` games", f"{seconds_for('expert', 100):.0f} s")
    decisions = []
    for seed in range(3):
        match, fresh = Match(level, rules, seed), player_for(rules, "expert")
        while not match.over:
            while waiting := rules.waiting(match.state):
                decisions.append(slices(take_turn(match, waiting[0], fresh)))
            match.play(Proceed())
            match.settle_chance()
    seconds, pauses = list(map(sum, decisions)), [t for times in decisions for t in times]
    row("An `expert` decision: median, longest", f"{median(seconds):.2f} s, {max(seconds):.2f} s")
    usual, longest = 1000 * quantiles(pauses, n=100)[-1], 1000 * max(pauses)
    row("Between its pauses: 99th percentile, longest", f"{usual:.1f} ms, {longest:.0f} ms")


def limits(_):
    """Novices play the largest level. Before each round, a fresh expert decides for one."""
    decisions, debriefs = [], []
    for level in largest_level(), largest_level(fixtures=40), largest_level(rounds=3):
        match = Match(level, CoastRules(level.rules, CoastSetup(SEATS)), seed=1)
        while not match.over:
            expert = player_for(match.rules, "expert")
            decisions.append(sum(slices(expert.advise(match.state, SEATS[2], {}))))
            while waiting := match.rules.waiting(match.state):
                run_to_end(take_turn(match, waiting[0], player_for(match.rules, "novice")))
            match.play(Proceed())
            match.settle_chance()
            debriefs.append(sum(slices(debrief(match))))
    row("At every limit, the longest decision", f"{max(decisions):.2f} s")
    row("At every limit, the longest debrief", f"{max(debriefs):.2f} s")


PARTS = {part.__name__: part for part in (balance, debriefs, speed, limits)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--level", type=Path)
    call = parser.parse_args()
    chosen = load_level(call.level) if call.level else shipped_level("coast")
    for name in call.parts or PARTS:
        PARTS[name](chosen)
