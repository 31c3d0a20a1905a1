"""The kiosk as visitors meet it, through real touches."""

import shutil
from datetime import date
from random import Random

import pygame

from game.core.contract import Proceed
from game.core.player import run_to_end, take_turn
from game.engine import cache
from game.kiosk.counts import Tally, total
from game.paths import ROOT
from scenes.kiosk.idle import IdleWarning
from scenes.kiosk.players import COUNTDOWN_SECONDS, PATIENCE_SECONDS
from tests.games import player_for
from tests.screens.coast_kiosk import step
from tests.soak.visitor import at_attract, moves, next_move, play_out, touch


def sit_down(hands, players=1):
    for key in "play/coast", *["join"] * (players - 1):
        touch(hands, key)
    hands.wait(1)
    return hands.scene


def centres(hands, keys):
    return [hands.scene.tree.find(key).rect.center for key in keys]


def drafted(table):
    return [len(mayor.draft) for mayor in table.mayors]


def test_the_games_on_offer_show_themselves_in_turn_and_are_not_counted(start):
    hands, shows = start(games=("storage", "coast")), {}
    assert [key for key in hands.keys if "play/" in key] == ["play/storage", "play/coast"]
    while len(shows) < 3:
        shows[hands.scene.demo] = hands.scene.game
        hands.wait(5)
    assert list(shows.values()) == ["storage", "coast", "storage"]
    assert not hands.shell.counts.lines


def test_three_players_tap_at_once_while_a_hand_rests_on_the_glass(start):
    hands = start()
    table = sit_down(hands, 3)
    hands.point(centres(hands, ["home"])[0], down=True, finger=9)
    step(hands, 0, 1, 2)
    step(hands, 0, 1, 2)
    assert drafted(table) == [1, 1, 1]


def test_a_finger_stays_down_through_a_neighbours_taps(start):
    hands = start()
    table = sit_down(hands, 2)
    (card,) = centres(hands, moves(hands, 1)[:1])
    hands.point(card, down=True, finger=7)
    step(hands, 0)
    step(hands, 0)
    hands.point(card, down=False, finger=7)
    hands.wait(0)
    assert (drafted(table), list(table.held)) == ([1, 0], [1])


def test_neighbours_whose_fingers_nearly_touch_are_not_hammering(start):
    hands = start()
    table = sit_down(hands, 2)
    left, right = (table.tree.find(moves(hands, p)[end]).rect for p, end in ((0, -1), (1, 0)))
    hands.tap_at((left.right - 1, left.centery), finger=1)
    hands.tap_at((right.left, right.centery), finger=2)
    assert list(table.held) == [0, 1]


def test_a_newcomer_leaves_the_others_choices_and_comes_before_the_first_storm(start):
    hands = start()
    sit_down(hands)
    step(hands, 0)
    step(hands, 0)
    touch(hands, "join")
    table = hands.scene
    assert drafted(table) == [1, 0]
    while table.act == "building":
        assert "join" in hands.keys
        next_move(hands, Random(0))
    assert "join" not in hands.keys


def test_the_last_choice_can_be_undone_until_the_storm(start):
    hands = start()
    table = sit_down(hands)
    for _ in range(5):
        step(hands, 0)
    hands.wait(2)
    touch(hands, "p0/undo")
    hands.wait(10)
    assert (table.act, drafted(table)) == ("building", [2])


def test_a_silent_player_is_timed_out_only_once_she_keeps_another_waiting(start):
    hands = start()
    table = sit_down(hands, 3)
    for _ in range(5):
        for _ in range(PATIENCE_SECONDS // 2):
            hands.wait(1)
        step(hands, 0)
    for _ in range(PATIENCE_SECONDS - 2):
        hands.wait(1)
        assert not hands.reads("Toujours là")
    for _ in range(COUNTDOWN_SECONDS):
        hands.wait(1)
    assert hands.reads("Toujours là")
    for _ in range(6):
        hands.wait(1)
    assert table.act == "storm"
    touch(hands, "p1/return")
    while table.act != "building":
        hands.wait(3)
    assert moves(hands, 1)[0].startswith("p1/card/")


def test_a_player_who_waits_is_not_asked_if_she_is_there_but_an_empty_table_is_cleared(start):
    hands = start()
    table = sit_down(hands, 2)
    for _ in range(5):
        step(hands, 0)
    while table.round == 1:
        hands.wait(1)
        assert hands.scene is table
    for _ in range(2):
        hands.wait(40)
    assert at_attract(hands)


def test_the_keyboard_stays_with_its_player(start):
    hands = start()
    table = sit_down(hands, 2)
    hands.by = "keyboard"
    hands.tap(moves(hands, 1)[0])
    hands.tap(moves(hands, 1)[0])
    assert drafted(table) == [0, 1]
    assert table.tree.focused.key.startswith("p1/card/")


def test_home_asks_first_and_notes_the_step(start):
    hands = start()
    table = sit_down(hands, 2)
    touch(hands, "home")
    touch(hands, "main")
    assert hands.scene is table
    touch(hands, "home")
    touch(hands, "leave")
    assert at_attract(hands)
    tally = total(hands.shell.counts.lines.values())
    assert (tally.visits, tally.completed, tally.groups, tally.left) == (1, 0, (0, 1), (1,))


def test_the_languages_are_shown_by_name(start):
    hands = start()
    sit_down(hands)
    touch(hands, "language")
    assert hands.texts == ["Français", "Deutsch", "English", "Español", "Italiano"]
    touch(hands, "language/es")
    assert hands.reads("tormentas")


def test_the_ending_sets_a_game_beside_todays_and_bears_the_museums_marks(start):
    hands = start(title_fr="Musée du sel", closing_fr="À bientôt", qr="example.org")
    sit_down(hands, 2)
    play_out(hands, Random(1))
    touch(hands, "again")
    play_out(hands, Random(2))
    results = hands.scene.ending.results
    assert hands.reads("Musée du sel")
    touch(hands, "main")
    touch(hands, "main")
    assert hands.reads(f"sur {len(results)}.")
    assert all(hands.reads(hands.shell.words(result.score)) for result in results)
    touch(hands, "main")
    assert hands.reads("Source")
    assert hands.reads("À bientôt")
    assert hands.scene.tree.find("museum/qr")
    hands = start()
    touch(hands, "resume")
    assert hands.scene.ending.results[0].score == results[0].score
    assert hands.shell.counts.today(date.today().isoformat(), "coast").games == 4


def test_an_interrupted_visit_of_format_1_is_played_on(start, tmp_path):
    (tmp_path / "saves").mkdir()
    shutil.copy(ROOT / "tests/coast/format-1-visit.json", tmp_path / "saves/kiosk-visit.json")
    hands = start()
    touch(hands, "resume")
    match = hands.scene.match
    assert (match.round, len(match.draft("sablonne"))) == (2, 1)
    assert not hands.scene.for_visitors
    while not match.over:
        run_to_end(take_turn(match, "sablonne", player_for(match.rules, "random")))
        match.play(Proceed())
        match.settle_chance()
    hands.shell.carry_on(match)
    hands.wait(0)
    assert hands.reads("Sablonne")


def test_silence_brings_a_warning_then_leaves_nothing_of_the_visitor(start, tmp_path):
    hands = start()
    touch(hands, "language/de")
    touch(hands, "play/coast")
    assert hands.reads("Stürme")
    hands.wait(44.9)
    assert not isinstance(hands.scene, IdleWarning)
    hands.wait(0.2)
    assert isinstance(hands.scene, IdleWarning)
    hands.wait(19)
    hands.tap_at((5, 5))
    assert hands.reads("Stürme")
    hands.press("tab")
    assert hands.scene.tree.focus_shown
    hands.wait(45.1)
    hands.wait(19.8)
    assert isinstance(hands.scene, IdleWarning)
    hands.wait(0.2)
    hands.wait(0)
    assert hands.reads("Touchez pour jouer")
    assert "resume" not in hands.keys
    assert not hands.scene.tree.focus_shown
    assert not list(tmp_path.glob("saves/*"))
    [(heading, tally)] = hands.shell.counts.lines.items()
    assert (heading[1:], tally) == (
        ("coast", "short", "de"),
        Tally(1, 0, 64, groups=(1,), left=(1,)),
    )


def test_ten_fingers_on_one_players_plots_build_once(start):
    hands = start()
    table = sit_down(hands)
    step(hands, 0)
    hands.wait(1)
    places = centres(hands, moves(hands, 0))
    for down in True, False:
        for finger in range(10):
            hands.point(places[finger % len(places)], down=down, finger=finger)
            hands.wait(0.05)
    assert (drafted(table), table.held) == ([1], {})


def test_hammering_one_spot_acts_once(start):
    hands = start()
    table = sit_down(hands)
    for _ in range(4):
        step(hands, 0)
    hands.wait(1)
    (spot,) = centres(hands, ["p0/undo"])
    for _ in range(12):
        hands.tap_at(spot)
        hands.wait(0.3)
    assert drafted(table) == [1]


def test_a_sleeve_neither_acts_nor_blocks_nor_keeps_the_game_alive(start):
    hands = start()
    table = sit_down(hands)
    (house,) = centres(hands, ["home"])
    hands.point(house, down=True, finger=9)
    step(hands, 0)
    assert table.held
    hands.wait(46)
    assert isinstance(hands.scene, IdleWarning)
    hands.point(house, down=False, finger=9)
    hands.wait(0)
    assert hands.scene is table


def test_no_key_quit_request_or_dropped_file_leads_out(start, tmp_path):
    hands = start()
    scene = sit_down(hands)
    for key in pygame.K_ESCAPE, pygame.K_F1, pygame.K_F4, pygame.K_F11, pygame.K_q:
        hands.press(key, pygame.KMOD_ALT | pygame.KMOD_CTRL)
    hands.post(pygame.QUIT)
    hands.post(pygame.DROPFILE, file=str(tmp_path))
    hands.wait()
    assert hands.shell.running
    assert hands.shell.scenes == [scene]


def test_the_full_games_are_offered_on_request_and_in_a_language_they_have(start):
    assert "full/coast" not in start().keys
    hands = start(full_games=True)
    touch(hands, "language/it")
    touch(hands, "full/coast")
    assert not [key for key in hands.keys if key.startswith("level/")]
    touch(hands, "main")
    assert [heading[1:] for heading in hands.shell.counts.lines] == [("coast", "full", "en")]


def test_a_kiosk_prepares_only_the_games_that_it_offers(start):
    shell = start(games=("storage",)).shell
    for _ in shell.spare_work():
        pass
    assert {folder for folder, *_ in cache.packed} == {shell.level("storage").folder}
