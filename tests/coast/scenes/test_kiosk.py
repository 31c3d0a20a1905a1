"""What the kiosk's short game tells its visitors, through real touches."""

import pytest

from game.engine.widgets import Text
from tests.hands import open_game
from tests.screens.coast_kiosk import choosing, cracked


@pytest.fixture
def hands(tmp_path):
    return open_game(tmp_path, by="touch", language="en", size=(640, 400))


def words_on(hands, key):
    return [part.text for part in hands.scene.tree.find(key).walk() if isinstance(part, Text)]


def test_a_crack_is_explained_once_there_is_one(hands):
    choosing(hands)
    assert not hands.reads("Cracked")
    cracked(hands)
    assert hands.reads("Cracked: still stands, but fragile")


@pytest.mark.parametrize("players", [2, 3])
def test_a_groups_cards_say_what_their_figures_mean(hands, players):
    choosing(hands, players)
    buildings = [words_on(hands, key) for key in hands.keys if key.startswith("p1/card/")]
    assert [{"a round", "Can take"} <= set(words) for words in buildings] == [True] * 3
    assert hands.reads("next door")
