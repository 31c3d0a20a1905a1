"""Each shipped challenge can be won, and not by the play that it warns against."""

import pytest

from game.core.challenges import stars_for
from game.core.luck import Source
from game.core.player import play_out, run_to_end
from tests.challenge_lines import LINES
from tests.games import player_for, score_of, set_game, shipped_level
from tests.lines import play, rounds_of


def stars_of(game, name, line, seed=0):
    level = shipped_level(game)
    match, played = play(level, name, rounds_of(line), seed)
    assert match.over
    assert played == rounds_of(line)
    assert Source.SEED not in {turn.source for turn in match.log}
    return stars_for(level.challenges[name], score_of(match))


def test_every_shipped_challenge_is_proven_and_speaks_both_languages():
    shipped = {(g, name) for g in ("coast", "storage") for name in shipped_level(g).challenges}
    assert shipped == {*LINES, ("coast", "guide"), ("storage", "guide")}
    for game, name in shipped:
        for field in ("name", "brief", "lesson"):
            assert shipped_level(game).text("challenge", name, field).keys() == {"fr", "en"}


@pytest.mark.parametrize(("game", "name"), LINES)
def test_three_stars_can_be_won_whatever_the_seed(game, name):
    assert [stars_of(game, name, LINES[game, name].best, seed) for seed in (1, 2)] == [3, 3]


@pytest.mark.parametrize(("game", "name"), LINES)
def test_the_naive_play_wins_no_star(game, name):
    shuns, _, naive = LINES[game, name]
    steps = [step.split() for round_ in rounds_of(naive) for step in round_]
    assert not any(shuns(shipped_level(game), *step) for step in steps)
    assert stars_of(game, name, naive) == 0


@pytest.mark.parametrize("game", ["coast", "storage", "century"])
def test_random_play_seldom_wins_a_star_in_a_guide(game):
    level, starred = shipped_level(game), 0
    guide = level.challenges["guide"]
    for seed in range(30):
        match = set_game(level, guide, seed)
        run_to_end(play_out(match, dict.fromkeys(match.seats, player_for(match.rules, "random"))))
        starred += stars_for(guide, score_of(match)) > 0
    assert starred <= 3
