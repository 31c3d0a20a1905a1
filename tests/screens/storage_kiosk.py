from functools import partial

from game.storage.short_game.room import narrowest
from tests.screens.kiosk import start, tap
from tests.soak.visitor import at_ending, watch


def open_valves(hands):
    tap(hands, *(key for key in hands.keys if key.endswith("/valve")))


def seasons(hands):
    for _ in ("summer", "winter"):
        open_valves(hands)
        watch(hands)


def choose(hands, *cards):
    """Players who are given no card take the right one."""
    for player, site in enumerate(hands.scene.room.sites):
        card = cards[player] if player < len(cards) else narrowest(site)
        tap(hands, f"p{player}/card/{card}")


def opening(hands, players=1):
    start(hands, "storage", players)


def choosing(hands, players=1):
    opening(hands, players)
    seasons(hands)


def mixed(hands):
    """One player has opened her valve, one has insulated, and one is still thinking."""
    choosing(hands, 3)
    tap(hands, f"p0/card/{narrowest(hands.scene.room.sites[0])}", "p0/valve", "p1/card/insulation")


def summer(hands, players=2):
    opening(hands, players)
    open_valves(hands)


def winter(hands, players=2):
    choosing(hands, players)
    choose(hands)
    open_valves(hands)
    watch(hands)
    open_valves(hands)


def reckoning(hands, players=3):
    opening(hands, players)
    open_valves(hands)
    watch(hands)
    open_valves(hands)
    hands.wait(hands.scene.timeline.remaining + 0.01)


def ending(hands, players=1, cards=(), pages=0):
    choosing(hands, players)
    while not at_ending(hands):
        choose(hands, *cards)
        seasons(hands)
    tap(hands, *["main"] * pages)


SCREENS = {
    "kiosk-storage-opening": opening,
    "kiosk-storage-choosing": choosing,
    "kiosk-storage-two": partial(choosing, players=2),
    "kiosk-storage-three": mixed,
    "kiosk-storage-reckoning": reckoning,
    "kiosk-storage-won": partial(ending, players=3),
    "kiosk-storage-other": partial(ending, cards=["well"], pages=1),
    "kiosk-storage-score": partial(ending, pages=2),
}
ANIMATIONS = {"kiosk-storage-summer": summer, "kiosk-storage-winter": winter}
