"""The kiosk's short game, through touches."""

import shutil
from pathlib import Path

import pytest

from game.storage.rules.level import Measure
from game.storage.short_game.room import ControlRoom, narrowest, width
from scenes.kiosk.shell import SAVE
from tests.hands import open_game
from tests.screens.kiosk import kiosk, tap
from tests.screens.storage_kiosk import choose, choosing, ending, opening, reckoning, seasons
from tests.soak.visitor import at_ending, watch


@pytest.fixture
def hands(tmp_path):
    return open_game(tmp_path, size=(800, 500), language="en")


def said(hands, key):
    return hands.scene.tree.find(key).text


def test_a_family_wins_by_widening_the_narrow_parts(hands):
    ending(hands, players=3)
    assert said(hands, "prompt").replace("\xa0", " ") == (
        "Summer’s gas warmed all 21 homes, and gave off 21 clouds of CO2."
    )


def test_each_winter_shows_the_sum_that_the_score_page_adds_up(hands):
    reckoning(hands, players=1)
    for line in "Warm homes: 2 × 10", "Clouds of CO2: 2 × 2", "Backup heaters: 5 × 3":
        assert hands.reads(line)
    assert hands.reads("Backup heaters give off more CO2")
    assert said(hands, "stars") == str(2 * 10 - 2 * 2 - 5 * 3)
    watch(hands)
    for year in 2, 3, 4:
        choose(hands)
        assert hands.reads("warm every home to win 300 stars") == (year == 4)
        seasons(hands)
    tap(hands, "main", "main")
    for line in "in all: 19 × 10", "Clouds of CO2: 19 × 2", "Backup heaters: 9 × 3":
        assert hands.reads(line)
    assert str(19 * 10 - 19 * 2 - 9 * 3 + 300) in hands.texts


def test_a_family_is_set_beside_lone_visitors_by_its_stars_for_one_street(hands):
    ending(hands, players=3)
    (result,) = hands.scene.ending.results
    today = hands.shell.record("storage", hands.scene.ending)
    assert (result.goal, today.below(result.score // 3), today.below(result.goal)) == (900, 0, 1)


def test_one_tap_starts_the_first_flow_and_shuts_the_door(hands):
    opening(hands)
    assert "join" in hands.keys
    tap(hands, "p0/valve")
    assert "join" not in hands.keys
    assert hands.scene.room.sites[0].stock > 0


def test_the_pipe_itself_can_be_touched_and_the_choice_undone(hands):
    choosing(hands, players=2)
    room = hands.scene.room
    before, stage = room.sites[0], narrowest(room.sites[0])
    tap(hands, f"p0/pipe/{stage}", "p1/card/insulation", "p0/valve")
    assert width(room.sites[0], stage) == width(before, stage) + 4
    tap(hands, "p0/undo")
    assert (room.sites[0], room.picks(1)) == (before, {1: Measure.INSULATION})
    tap(hands, "p1/valve")
    assert room.choosing


def test_no_card_is_marked_and_a_useless_one_is_named_afterwards(hands):
    choosing(hands)
    cards = [hands.scene.tree.find(key) for key in hands.keys if "/card/" in key]
    assert len({(card.fill, card.stroke) for card in cards}) == 1
    site = hands.scene.room.sites[0]
    choose(hands, max(("compressor", "well", "dehydrator"), key=lambda stage: width(site, stage)))
    seasons(hands)
    assert said(hands, "p0/prompt").startswith("No more gas than before")


def test_the_others_win_without_a_player_who_has_left(hands):
    choosing(hands, players=2)
    while not at_ending(hands):
        if hands.scene.room.choosing:
            tap(hands, f"p0/card/{narrowest(hands.scene.room.sites[0])}")
        tap(hands, "p0/valve")
        for _ in range(40):
            if "p0/undo" in hands.keys:
                hands.wait(1)
        watch(hands)
    assert ControlRoom(hands.shell.match).won


def test_a_choice_survives_a_restart(hands):
    choosing(hands, players=2)
    tap(hands, "p1/card/well")
    hands.wait(1)
    tap(kiosk(hands), "resume")
    assert {"p0/card/well", "p1/valve", "p1/undo"} <= set(hands.keys)


def test_a_visit_interrupted_in_format_1_goes_on_where_it_was(hands):
    path = hands.shell.save_folder.folder / SAVE
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).with_name("format-1-visit.json"), path)
    tap(kiosk(hands), "resume")
    match = hands.shell.match
    assert (match.round, match.state.phase) == (2, "committee")
    for _ in range(60):
        if not match.over:
            hands.settle()
            hands.wait(1)
            hands.tap("main")
    assert match.over
