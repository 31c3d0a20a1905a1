from functools import cache
from typing import get_args

import pytest

from game.coast.debrief.report import debrief
from game.coast.narration import debrief as said
from game.coast.narration.hints import tell_hint, tell_presentation
from game.coast.narration.story import tell_fact
from game.coast.players.hints import Hint
from game.coast.players.motives import Motive, Purpose
from game.coast.rules.facts import Cause, CoastFact, GaugesMoved, Vetoed
from game.coast.rules.game import CoastRules
from game.coast.rules.level import CoastSetup, Gauges
from game.coast.rules.moves import Build, Repair
from game.core.contract import Submit
from game.core.match import Match
from game.core.player import play_out, run_to_end
from game.words import Words, languages
from tests.coast.rules.table import WALLS, Table
from tests.games import player_for, shipped_level

LEVEL = shipped_level("coast")
each_language = pytest.mark.parametrize("words", list(map(Words, languages())), ids=languages())


@cache
def games():
    variants = {"advanced": True, "sand_drift": True, "retreat": True}
    rules = CoastRules(LEVEL.rules, CoastSetup(tuple(LEVEL.rules.communes), **variants))
    matches = [Match(LEVEL, rules, seed) for seed in range(8)]
    for match in matches:
        run_to_end(play_out(match, dict.fromkeys(rules.seats, player_for(rules, "random"))))
    return matches


@each_language
def test_every_kind_of_fact_has_a_sentence(words):
    facts = [fact for match in games() for fact in match.facts()]
    facts += [Vetoed("pinede", "hotel"), *(GaugesMoved("pinede", Gauges(1), c) for c in Cause)]
    assert set(map(type, facts)) == set(get_args(CoastFact))
    assert all(words(tell_fact(LEVEL, fact)).endswith(".") for fact in facts)


@each_language
def test_any_draft_is_presented_in_one_line(words):
    match = games()[0]
    for turns, turn in enumerate(match.log):
        if isinstance(move := turn.move, Submit):
            state = match.state_after(turns)
            line = words(tell_presentation(LEVEL, match.rules, state, move.seat, move.choices))
            assert 10 < len(line) < 140


@each_language
def test_every_reason_for_a_hint_has_its_own_words(words):
    hints = [Hint(Build("dune", "P1"), None, (), 0.5, Motive(why, "beds", 2)) for why in Purpose]
    assert len({words(tell_hint(LEVEL, "pinede", hint)) for hint in hints}) == len(Purpose)


def test_a_near_miss_is_told_in_the_players_terms():
    table = Table().build(Build("hotel", "A1"), Build("hotel", "B1"), *WALLS).roll(2)
    table.build(Repair("wall", "P1"), Repair("wall", "P2")).roll(2).build().roll(2)
    level, words, found = table.match.level, Words("en"), run_to_end(debrief(table.match))["west"]
    assert "The ecology gauge ended at 3; you needed 5." in map(
        words, said.tell_missing(level, found)
    )
    chain = list(map(words, said.tell_chain(level, found)))
    assert "Round 3 – The sea damages the piece “wall” (P1) and the piece “wall” (P2)." in chain
    assert chain[-1] == "Round 3 – Erosion: ecology −2 and social −2."
    assert "117 of the 216" in words(said.tell_luck(found)[0])
