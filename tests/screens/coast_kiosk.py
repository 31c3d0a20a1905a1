from functools import partial
from random import Random

from scenes.coast.short_game.screen import RECKONING_SECONDS, WARNING_SECONDS
from tests.screens.kiosk import start, tap
from tests.soak.visitor import at_ending, moves, play_out, touch, watch


def step(hands, *players):
    """Each takes her first card, or her last plot."""
    hers = (moves(hands, player) for player in players)
    touch(hands, *(keys[-1] if "/plot/" in keys[0] else keys[0] for keys in hers))


def choosing(hands, players=3):
    """The first player is at her defences, and the others hold a card."""
    start(hands, "coast", players)
    for _ in range(3):
        step(hands, *range(players))
    step(hands, 0)


def flooding(hands, players=2, storm="3"):
    scene = start(hands, "coast", players)
    scene.match.prepare("die 1", (storm,))
    for _ in range(5):
        step(hands, *range(players))
    hands.wait(WARNING_SECONDS)
    assert scene.act == "storm"


def reckoning(hands):
    flooding(hands, 3)
    watch(hands)


def cracked(hands, players=3):
    """The second round, after a storm that has weakened something."""
    flooding(hands, players, "2")
    watch(hands)
    hands.wait(RECKONING_SECONDS)


def ending(hands, players=1, pages=0):
    start(hands, "coast", players)
    play_out(hands, Random(2))
    assert at_ending(hands)
    tap(hands, *["main"] * pages)


SCREENS = {
    "kiosk-coast-alone": partial(choosing, players=1),
    "kiosk-coast-three": choosing,
    "kiosk-coast-reckoning": reckoning,
    "kiosk-coast-cracked": cracked,
    "kiosk-coast-photo": partial(ending, players=3),
    "kiosk-coast-other": partial(ending, players=2, pages=1),
    "kiosk-coast-score": partial(ending, players=3, pages=2),
    "kiosk-coast-place": partial(ending, pages=3),
}
ANIMATIONS = {"kiosk-coast-flood": flooding}
