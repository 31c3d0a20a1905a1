"""The loop: what a tap shows first, and what is left to spare moments."""

import pygame
import pytest

from game.engine import cache, theme
from scenes.debrief.graph import Graph
from tests.hands import open_game
from tests.screens import animations, screens


def frames_shown(hands, monkeypatch, key):
    """The colour at the middle of the land, in each frame that one tap puts on screen."""
    seen = []

    def look(*areas):
        if land := hands.scene.stage.find("land"):
            seen.append(hands.shell.canvas.get_at(land.rect.move(7, 0).center))

    hands.wait()
    target = hands.scene.stage.find(key)
    monkeypatch.setattr(pygame.display, "update", look)
    hands.tap_at(target.rect.center)
    return seen


def test_a_screen_answers_before_its_map_is_drawn(tmp_path, monkeypatch):
    hands = open_game(tmp_path, reduced_motion=True)
    hands.tap("play/coast")
    cache.clear()
    first, last = frames_shown(hands, monkeypatch, "main")
    assert first == pygame.Color(theme.TRACK) != last


def test_a_map_that_is_already_up_never_blinks(tmp_path, monkeypatch):
    hands = open_game(tmp_path, reduced_motion=True)
    hands.tap("play/coast", "main", "commune/pinede", "main")
    cache.clear()
    seen = frames_shown(hands, monkeypatch, "face/3")
    assert seen
    assert pygame.Color(theme.TRACK) not in seen


def test_a_graph_that_changes_never_blinks(tmp_path, monkeypatch):
    hands, seen = open_game(tmp_path, reduced_motion=True), []
    screens()["debrief-storage-score"](hands)
    graph = next(w for w in hands.scene.stage.widgets if isinstance(w, Graph))
    picture = hands.shell.canvas.subsurface(graph.rect)
    before = pygame.transform.average_color(picture)
    cache.clear()
    monkeypatch.setattr(
        pygame.display, "update", lambda *_: seen.append(pygame.transform.average_color(picture))
    )
    hands.scene.refresh()
    hands.wait(0)
    assert seen == [pytest.approx(before, abs=1), before]


def test_a_storm_that_is_covered_lets_go_of_its_pictures_and_comes_back_the_same(tmp_path):
    hands = open_game(tmp_path)
    animations()["coast-great-flood-strip"](hands)
    hands.wait(3)
    storm, canvas = hands.scene.view, hands.shell.canvas

    def look():
        storm.paint(canvas)
        return pygame.image.tobytes(canvas.subsurface(storm.rect), "RGB")

    before = look()
    hands.press("escape")
    assert not any(isinstance(held, pygame.Surface) for held in vars(storm).values())
    assert look() == before


def test_the_loop_does_its_chores_while_it_has_nothing_to_show(tmp_path):
    shell, done = open_game(tmp_path, reduced_motion=True).shell, []

    def chores():
        for chore in range(3):
            done.append(chore)
            yield
        shell.quit()

    shell.chores = chores()
    shell.run()
    assert done == [0, 1, 2]


def test_a_tap_is_answered_before_the_thinking_that_it_starts(tmp_path, monkeypatch):
    hands, happened = open_game(tmp_path, reduced_motion=True), []

    def thought():
        happened.append("thought")
        yield

    monkeypatch.setattr(pygame.display, "update", lambda *_: happened.append("shown"))
    hands.scene.work(thought(), happened.append)
    hands.scene.refresh()
    hands.wait(0)
    assert happened[0] == "shown"
    assert "thought" in happened


@pytest.mark.parametrize("size", [(1, 1), (300, 40), (40, 900)])
def test_a_window_that_is_too_small_crops_the_screen(tmp_path, size):
    hands = open_game(tmp_path)
    hands.tap("play/coast", "main", "commune/pinede", "main")
    pygame.display.set_mode(size)
    hands.wait(1)
    assert min(hands.scene.stage.find("land").rect.size) > 50
