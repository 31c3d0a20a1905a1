"""Grounds that are drawn once in spare moments, and shrunk for each view."""

from unittest.mock import Mock

import pygame
import pytest

from game.engine import cache
from game.engine.ground import object_picture, render_ground
from game.engine.images import load_sheet
from game.engine.packed_grounds import Ground, pack
from game.engine.window import start_display
from tests.engine.test_ground import FIRST, cells, colours, corners
from tests.hands import open_game
from tests.levels.tiled.files import BLUE, GREEN, RED, objects, read, svg, tmx, write
from tests.screens import debrief

WINDOW = 160, 96


@pytest.fixture(autouse=True)
def window():
    start_display()
    pygame.display.set_mode(WINDOW)


@pytest.fixture
def rasterised(monkeypatch):
    """The size of each SVG that is rasterised."""
    sizes, load = [], pygame.image.load_sized_svg

    def noted(file, size):
        sizes.append(size)
        return load(file, size)

    monkeypatch.setattr(pygame.image, "load_sized_svg", noted)
    return sizes


def packed(folder, body, shows=None):
    ground = Ground(read(folder, tmx(body)), str(folder), shows)
    list(pack([ground], WINDOW))
    return ground


@pytest.mark.parametrize("size", [WINDOW, (80, 48), (20, 96)])
def test_a_packed_ground_looks_like_one_drawn_at_that_size(tmp_path, size):
    ground = packed(tmp_path, cells(1, 2, 2, 1))
    drawn = corners(render_ground(ground.map, ground.folder, size))
    (tmp_path / "sheet.svg").unlink()
    cache.store.empty()
    assert ground.at(size).size == size
    assert corners(ground.at(size)) == [pytest.approx(colour, abs=3) for colour in drawn]


def test_a_ground_larger_than_the_window_stays_crisp(tmp_path):
    assert colours(packed(tmp_path, cells(1, 2, 2, 1)).at((320, 48))) == {RED, GREEN, BLUE}


def test_each_season_has_its_own_ground(tmp_path):
    summer = packed(tmp_path, cells(1, 1, 1, 1) + cells(2, 2, 2, 2, name="w", more='visible="0"'))
    assert colours(summer._replace(shows="w".__eq__).at((16, 16))) == {GREEN}


def test_an_object_under_a_layer_keeps_its_proportions(tmp_path):
    thing = objects('<object id="1" gid="1" x="0" y="8" width="8" height="8"/>')
    ground = packed(tmp_path, cells(2, 2, 2, 2) + thing + cells(0, 0, 0, 2))
    drawn = render_ground(ground.map, ground.folder, (96, 16))
    assert pygame.image.tobytes(ground.at((96, 16)), "RGB") == pygame.image.tobytes(drawn, "RGB")


def test_a_picture_edited_while_its_ground_is_being_drawn_shows(tmp_path):
    ground = Ground(read(tmp_path, tmx(cells(1, 1, 1, 1))), str(tmp_path))
    steps = pack([ground], WINDOW)
    next(steps)
    write(tmp_path, {"sheet.svg": svg(body='<rect width="16" height="8" fill="#00ff00"/>')})
    cache.clear()
    list(steps)
    assert colours(ground.at((16, 16))) == {GREEN}


def test_grounds_that_are_no_longer_wanted_are_forgotten(tmp_path):
    packed(tmp_path, cells(1, 1, 1, 1))
    second = packed(tmp_path, cells(2, 2, 2, 2))
    assert list(cache.packed) == [second.key]


def test_after_a_pause_on_the_title_no_map_of_any_game_is_rasterised(tmp_path, rasterised):
    shell = open_game(tmp_path, size=(640, 480)).shell
    while shell.work_while_idle():
        pass
    rasterised.clear()
    for game, screens in shell.screens.items():
        for ground in screens.grounds(shell.level(game)):
            assert ground.at((333, 222)).size == (333, 222)
    assert rasterised == []


def test_a_level_is_packed_once_it_is_chosen(tmp_path):
    hands = open_game(tmp_path, size=(640, 480))
    hands.tap("play/coast")
    for tap in "level/0", "level/1":
        hands.tap(tap)
        while hands.shell.work_while_idle():
            pass
    chosen = hands.shell.screens["coast"].grounds(hands.shell.level("coast"))
    assert "atlantic" in chosen[0].folder
    assert all(ground.key in cache.packed for ground in chosen)


def test_one_picture_at_many_sizes_is_rasterised_a_few_times(tmp_path, monkeypatch):
    write(tmp_path, {"sheet.svg": svg()})
    monkeypatch.setattr("game.engine.ground.load_sheet", load := Mock(wraps=load_sheet))
    for side in range(20, 60):
        picture = object_picture(FIRST, tmp_path, side, side / 2)
        assert picture.size == (side, round(side / 2))
        assert corners(picture) == [pytest.approx(c, abs=4) for c in (RED, BLUE, RED, RED)]
    assert load.call_count == 3


@pytest.mark.parametrize(
    ("reach", "tab"), [(debrief.coast(), "seas"), (debrief.commune(debrief.nearly_won), "how")]
)
def test_a_pause_in_the_debrief_draws_the_maps_of_a_later_tab(tmp_path, rasterised, reach, tab):
    def drawn_at_the_tap(*, pausing):
        cache.clear()
        hands = open_game(tmp_path, size=(640, 480))
        reach(hands)
        for _ in hands.scene.idle_work if pausing else ():
            pass
        rasterised.clear()
        hands.tap(f"tab/{tab}")
        return len(rasterised)

    assert drawn_at_the_tap(pausing=True) < drawn_at_the_tap(pausing=False) / 2


def test_a_pause_late_in_one_tab_draws_no_other_at_that_step(tmp_path):
    hands = open_game(tmp_path, size=(640, 480))
    debrief.coast("tab/film", "round/3")(hands)
    assert hands.scene.tabs.step > 3
    assert list(hands.scene.idle_work) == []
