"""The kiosk's short game, through real touches."""

from itertools import product

import pytest

from game.century.short_game.answers import Answer
from game.century.short_game.hindsight import answers_of
from game.century.short_game.score import Standing
from scenes.century.short_game.sentences import difference
from tests.hands import open_game
from tests.screens.century_kiosk import begin, choose, decide, play
from tests.screens.kiosk import kiosk, tap
from tests.soak.visitor import at_ending, watch


@pytest.fixture
def hands(tmp_path):
    return open_game(tmp_path, by="touch", language="en", size=(640, 400))


def drafts(hands):
    match = hands.scene.match
    return [bool(match.draft(seat)) for seat in match.rules.seats]


def test_a_family_plays_to_three_true_endings_in_time(hands):
    begin(hands, 3)
    match, started = hands.scene.match, hands.shell.now
    play(hands, 3, "hold", "idea", "soften")
    assert at_ending(hands)
    assert hands.shell.now - started + 3 * 2 * 6 < 210
    assert list(answers_of(match, "sablonne").values()) == [Answer.MOVE, Answer.SOFTEN, Answer.MOVE]
    assert [result.won for result in hands.scene.ending.results] == [False, True, False]
    assert [result.score // 100 for result in hands.scene.ending.results] == [5, 7, 5]
    assert hands.reads("your walls cost you 2 beaches")
    assert hands.reads("46 to move back and 18 to soften")
    assert hands.reads("the sea took 2 of your buildings")
    tap(hands, "main")
    assert hands.reads("With a move inland, you would have kept one more beach")
    tap(hands, "main")
    assert hands.reads("Dry: 4 × 100")


def test_a_choice_can_be_changed_and_undone_until_all_are_ready(hands):
    begin(hands, 2)
    assert "p0/go" not in hands.keys
    tap(hands, "p0/card/hold", "p0/card/move")
    assert hands.reads("The buildings go inland")
    tap(hands, "p0/go", "p1/card/hold")
    assert (drafts(hands), hands.scene.match.round) == ([True, True], 1)
    tap(hands, "p0/undo", "p1/go")
    assert (drafts(hands), hands.scene.match.round) == ([False, True], 1)
    tap(hands, "p0/card/soften", "p0/go")
    assert hands.scene.match.round == 4
    assert not {"join", "p0/undo"} & set(hands.keys)


def test_a_card_that_is_too_dear_says_so_and_changes_nothing(hands):
    begin(hands, 1)
    play(hands, 1, "idea")
    before = hands.texts
    tap(hands, "p0/card/move")
    assert drafts(hands) == [False]
    assert hands.texts != before


def test_a_dune_on_a_thin_beach_is_announced_to_fail_and_does(hands):
    begin(hands, 1)
    choose(hands, "soften")
    assert hands.reads("only lasts if the beach was already wide")
    tap(hands, "p0/go")
    watch(hands)
    assert hands.reads("Too little sand: the dune wore down")


def test_a_flood_behind_a_wide_beach_is_announced_explained_and_has_a_way_out(hands):
    begin(hands, 1)
    play(hands, 1, "idea")
    assert hands.reads("wide, for now")
    choose(hands, "soften")
    assert hands.reads("if the sea rises fast, it may eat beach and dune")
    tap(hands, "p0/go")
    watch(hands)
    assert hands.reads("The rising sea ate the beach, then the dune. 2 buildings flooded")
    assert "3/5" in hands.texts
    tap(hands, "main")
    assert hands.reads("Thin beach")
    assert hands.reads("moving back is half price")


def test_joining_keeps_the_choice_made(hands):
    begin(hands, 1)
    choose(hands, "idea")
    tap(hands, "join")
    assert drafts(hands) == [True, False]


def test_the_sand_for_the_neighbour_is_shown_before_the_choice_and_told_after(hands):
    begin(hands, 2, "low")
    play(hands, 1, "idea", "idea")
    tap(hands, "p0/card/hold")
    walled = next(text for text in hands.texts if "of sand" in text)
    tap(hands, "p0/card/soften")
    assert walled not in hands.texts
    decide(hands, "idea", "idea")
    watch(hands)
    assert hands.reads("Your neighbour sent")


def test_the_others_carry_on_when_one_walks_away(hands):
    begin(hands, 2)
    match = hands.scene.match
    while not at_ending(hands):
        assert hands.shell.now < 300
        if "p1/card/soften" in hands.keys:
            tap(hands, "p1/card/soften", "p1/go")
        hands.wait(hands.scene.timeline.remaining or 1)
        if "main" in hands.keys and not at_ending(hands):
            tap(hands, "main")
    assert set(answers_of(match, "pinede").values()) == {None}
    tap(hands, "main")
    assert hands.reads("Nothing")


def test_the_demo_shows_the_century_then_makes_way(hands):
    kiosk(hands, games=("century", "coast"))
    years = set()
    for _ in range(30):
        years |= {text for text in hands.texts if text.isdigit()}
        hands.wait(0.5)
    assert {"2030", "2060", "2100"} <= years
    assert hands.scene.game == "coast"


def test_what_is_said_of_the_other_choice_is_true():
    ends = [
        Standing(5 - flooded - taken, flooded, taken, 2 - lost, lost, coins)
        for flooded, taken, lost, coins in product((0, 2), (0, 1, 2), (0, 1), (14, 30))
    ]
    for yours, other in product(ends, ends):
        said = difference(yours, other, Answer.HOLD)
        if said.key.endswith("same"):
            assert yours.score == other.score
            continue
        way, what, *first = said.key.split(".")[2:]
        assert bool(first) == (yours._asdict().get(what) == 0 and what != "coins")
        gains = {
            "taken": yours.taken - other.taken,
            "flooded": yours.flooded - other.flooded,
            "beach": other.beaches - yours.beaches,
            "coins": other.coins - yours.coins,
        }
        assert gains[what] == said.blanks["n"] * (1 if way == "better" else -1)
        assert (way == "better") == (other.score > yours.score) or other.score == yours.score
