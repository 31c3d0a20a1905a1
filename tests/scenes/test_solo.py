"""Solo play on the real screens: free games, the guides, the challenges and the house rules."""

import json
import random

import pytest

from game.coast.rules.game import CoastRules
from game.coast.rules.level import CoastSetup, Sea
from game.coast.rules.moves import Build, Retreat
from game.core.bests import Bests
from game.core.contract import Submit
from game.core.luck import Source
from game.core.match import Match, Mode
from game.core.player import play_out, run_to_end
from game.engine.widgets import MAIN, Text
from game.games import GAMES
from tests.challenge_lines import LINES
from tests.coast.scenes.play import on
from tests.games import player_for, read_save, shipped_level
from tests.hands import open_game
from tests.lines import play, rounds_of

SECONDS_A_TAP, WORDS_A_SECOND = 3, 2.5


@pytest.fixture
def hands(tmp_path):
    return open_game(tmp_path, size=(1024, 768), language="en", reduced_motion=True)


def bests(hands):
    return Bests(hands.shell.data_dir / "bests.json", GAMES).scores


def finish(hands, game, name, line):
    """Up to the ending of a challenge played that way."""
    match, _ = play(shipped_level(game), name, rounds_of(getattr(LINES[game, name], line)))
    hands.shell.begin(match)
    while not on(hands, "EndingDialog"):
        hands.tap(MAIN) if on(hands, "ResultDialog") else hands.wait(1)
    return match


@pytest.mark.parametrize(
    ("way", "seats", "humans"),
    [("coast/1", 1, 1), ("coast/3", 3, 1), ("storage/1", 1, 1), ("storage/4", 4, 4)],
)
def test_a_free_game_is_three_taps_from_the_title(hands, way, seats, humans):
    hands.tap("solo", f"free/{way}", MAIN)
    match = hands.scene.match
    assert hands.taps == 3
    assert (len(match.seats), len(hands.scene.match.humans)) == (seats, humans)
    assert (match.occasion.mode, match.script) == (Mode.SOLO, {})


def test_she_chooses_her_commune_and_the_gentle_game(hands):
    hands.tap("solo", "free/coast/3", "role/salins", "gentle", MAIN)
    setup = hands.scene.match.rules.setup
    assert (hands.scene.match.humans, setup.communes[1], setup.sea) == (
        ["salins"],
        "salins",
        Sea.GENTLE,
    )
    hands.shell.home()
    hands.tap("solo", "free/storage/2", "gentle", MAIN)
    assert hands.scene.match.rules.setup.gentle


def test_a_free_game_keeps_its_best_and_offers_another(hands):
    hands.tap("solo", "free/storage/1", MAIN)
    match = hands.scene.match
    run_to_end(play_out(match, dict.fromkeys(match.seats, player_for(match.rules, "expert"))))
    hands.shell.change(reduced_motion=False)
    hands.shell.carry_on(match)
    hands.wait()
    assert not hands.reads("New best!")  # the score is still being counted
    hands.settle()
    score = match.rules.verdict(match.state).score
    assert bests(hands) == {"storage/free/1-sites": score}
    assert hands.reads(f"New best! {score} points")
    hands.tap("again")
    assert on(hands, "DealScreen")
    hands.shell.home()
    hands.tap("solo", "free/storage/1")
    assert hands.reads(f"Your best is {score} points")


def hidden_by_the_hand(tree):
    """The words that the guide's hand covers, of what it points at."""
    pointed = tree.spotlight and tree.find(tree.spotlight)
    words = [w for w in pointed.walk() if isinstance(w, Text)] if pointed else []
    return [w.text for w in words if w.rect.colliderect(tree.hand)]


def test_the_main_button_alone_wins_no_star_in_storages_guide(hands):
    hands.tap("solo", "guide/storage")
    while not on(hands, "ScoreScreen"):
        hands.tap(MAIN)
        hands.settle()
    hands.wait(1)
    assert on(hands, "EndingDialog")
    assert hands.scene.won == 0


@pytest.mark.parametrize("game", ["coast", "storage"])
def test_the_guide_wins_in_under_five_minutes(tmp_path, game):
    """Each tap and each word of a new prompt takes its time, and no animation is skipped."""
    hands = open_game(tmp_path, size=(1024, 768))
    hands.tap("solo", f"guide/{game}")
    level, read, watched = shipped_level(game), set(hands.texts), 0
    hands.tap(MAIN)
    while not on(hands, "EndingDialog"):
        scene, prompt = hands.scene, hands.scene.tree.find("prompt")
        read |= {prompt.text} if prompt else set(hands.texts)
        if scene.timeline.animating and not scene.tree.spotlight:
            watched += scene.timeline.remaining
            hands.wait(scene.timeline.remaining + 0.01)
        elif type(scene).__name__ in ("VerdictScreen", "ScoreScreen"):
            hands.wait(1)
        else:
            assert not hidden_by_the_hand(scene.tree)
            hands.tap(scene.tree.spotlight or MAIN)
    hands.settle()
    words = sum(len(text.split()) for text in read | set(hands.texts))
    seconds = hands.taps * SECONDS_A_TAP + words / WORDS_A_SECOND + watched
    print(f"{game}: {hands.taps} taps, {words} words, {watched:.0f} s watched, {seconds:.0f} s")
    assert seconds < 300
    assert hands.scene.won == 3
    steps = level.challenges["guide"].steps
    assert {hands.shell.words(level.text("step", step.id, "text")) for step in steps} <= read
    hands.tap(MAIN, MAIN)
    match = hands.scene.match
    assert (match.rules.game, match.occasion.mode, match.script) == (game, Mode.SOLO, {})


@pytest.mark.parametrize("game", ["coast", "storage"])
def test_the_guide_follows_a_player_who_does_as_she_likes(hands, game):
    """Whatever it points at is there, and is never refused."""
    hands.tap("solo", f"guide/{game}", MAIN)
    rng, match = random.Random(3), hands.scene.match
    hers = ("piece/", "plot/", "face/", "tile/", "research/", "upgrade/", "gas/", "well/", "undo")
    while not match.over:
        assert hands.taps < 200
        pointed = hands.scene.tree.spotlight
        strays = [key for key in hands.keys if key.startswith(hers)]
        if strays and rng.random() < 0.45:
            hands.tap(rng.choice(strays))
        else:
            hands.tap(pointed or MAIN)
            assert not (pointed and hands.scene.refusal)


@pytest.mark.parametrize("game", ["coast", "storage"])
def test_the_keyboard_follows_the_guide(hands, game):
    hands.by = "keyboard"
    hands.tap("solo", f"guide/{game}", MAIN)
    match = hands.scene.match
    while not match.over:
        hands.settle()
        assert hands.scene.tree.focused.key == (hands.scene.tree.spotlight or MAIN)
        hands.tap(hands.scene.tree.focused.key)


def test_the_guide_takes_another_plot_when_its_own_is_taken(hands):
    hands.tap("solo", "guide/coast", MAIN, MAIN, "piece/beach-bar")
    assert not hands.scene.tree.spotlight
    hands.tap("plot/C1", "piece/hotel")
    assert hands.scene.tree.spotlight == "plot/A1"


def test_set_dice_are_said_to_be_set_even_after_a_restart(hands):
    hands.tap("solo", "challenge/coast/calm")
    assert hands.reads("The dice are set")
    hands.tap(MAIN, MAIN, "piece/park", "plot/B3")
    path = hands.shell.save_path
    hands.shell.home()
    hands.shell.resume(read_save(path), path)
    hands.tap(MAIN)
    assert hands.reads("Fixed dice")
    assert {turn.source for turn in hands.scene.match.log} == {Source.PLAYER, Source.SCRIPT}
    hands.tap("challenge", "again")
    assert hands.scene.match.log == []


def test_a_challenge_that_is_won_makes_its_point_and_keeps_its_stars(hands):
    match = finish(hands, "storage", "sulphur", "best")
    assert hands.reads("Sulphur stays in the towers")
    assert hands.reads("New best!")
    assert bests(hands) == {"storage/challenge/sulphur": match.rules.verdict(match.state).score}
    hands.tap(MAIN)
    assert hands.reads("The bottleneck")
    hands.tap("back")
    assert hands.reads("3 / 21")


def test_a_challenge_that_is_lost_makes_its_point_and_offers_another_try(hands):
    finish(hands, "coast", "calm", "naive")
    assert hands.reads("Erosion does not wait")
    assert bests(hands) == {}
    hands.tap("close")
    hands.wait(2)
    assert on(hands, "VerdictScreen")
    hands.tap("challenge", MAIN)
    assert (hands.scene.match.round, hands.scene.match.occasion.challenge) == (1, "calm")


def test_the_menu_says_why_the_bests_were_not_read(hands):
    newer = {"kind": "ebbflow-bests", "format": 2}
    (hands.shell.data_dir / "bests.json").write_text(json.dumps(newer), encoding="utf-8")
    hands = open_game(hands.shell.data_dir, language="en")
    hands.tap("solo")
    assert hands.reads("bests.json was not read")


def test_house_rules_are_reached_from_solo_and_played_on_screen(hands):
    hands.tap("solo", "free/coast/1", "options")
    hands.tap("commune/pinede", "commune/port-grue", "commune/salins", "commune/belle-rive")
    hands.tap("variants", "sea/2100", "two_are_enough", "retreat", MAIN, MAIN)
    match = hands.scene.match
    setup = match.rules.setup
    assert (setup.sand_drift, setup.two_are_enough, setup.retreat) == (True, True, True)
    assert match.rules.die == match.level.rules.dice[Sea.IN_2100]
    hands.tap("plot/beach-towers", "plot/A3")
    assert match.draft("sablonne") == (Retreat("beach-towers", "A3", "beach-towers"),)


def under_house_rules(hands, *communes, **house):
    level = shipped_level("coast")
    rules = CoastRules(level.rules, CoastSetup(communes, **house))
    hands.shell.begin(Match(level, rules, 1, script={"die 1": (str(rules.die.index(2) + 1),)}))
    return hands.scene.match


@pytest.mark.parametrize(("enough", "said"), [(True, "It holds"), (False, "Breach")])
def test_two_are_enough_on_screen(hands, enough, said):
    under_house_rules(hands, "port-grue", two_are_enough=enough)
    hands.tap(MAIN, "piece/flats", "plot/A3", "piece/riprap", "plot/P1", "piece/marsh", "plot/P2")
    hands.tap(MAIN)
    hands.settle()
    assert hands.reads(said)


def test_a_groyne_shows_in_its_neighbours_accounts(hands):
    match = under_house_rules(hands, "sablonne", "pinede", sand_drift=True)
    match.play(Submit("sablonne", (Build("park", "A3"), Build("groyne", "P1"))))
    match.play(Submit("pinede", (Build("ecolodge", "A3"),)))
    match.script = {"die 1": (str(match.rules.die.index(0) + 1),)}
    hands.tap(MAIN)
    hands.settle()
    hands.tap(MAIN)
    before = set(hands.texts)
    hands.tap("commune/pinede")
    assert [text for text in set(hands.texts) - before if "sand" in text.lower()]
