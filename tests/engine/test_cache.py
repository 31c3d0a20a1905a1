"""The store of drawn pictures."""

from pygame import SRCALPHA, Surface

from game.engine.cache import Store


def test_a_full_store_forgets_the_picture_that_was_used_longest_ago():
    store = Store(megabytes=1)
    pictures = {name: Surface((300, 300), SRCALPHA) for name in ("dune", "hotel", "well")}
    store.keep("dune", pictures["dune"])
    store.keep("hotel", pictures["hotel"])
    store.find("dune")
    store.keep("well", pictures["well"])
    assert [name for name, picture in pictures.items() if store.find(name) is picture] == [
        "dune",
        "well",
    ]


def test_a_picture_larger_than_the_store_is_kept_alone():
    store, coast = Store(megabytes=1), Surface((1000, 1000), SRCALPHA)
    store.keep("dune", Surface((10, 10)))
    store.keep("coast", coast)
    assert (store.find("dune"), store.find("coast")) == (None, coast)


def test_a_large_window_has_room_for_a_screen_and_its_pictures():
    store, screen = Store(megabytes=1), Surface((1000, 1000), SRCALPHA)
    store.fit(screen)
    store.keep("backdrop", screen)
    store.keep("cover", screen.copy())
    assert store.find("backdrop") is screen
