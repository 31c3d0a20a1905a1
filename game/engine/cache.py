"""Keeps drawn surfaces for reuse, within a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Surface

from game.engine.memory import trim_heap

MEGABYTE = 1024 * 1024
_SCREENS = 4
_TRIM_AFTER = 6 * MEGABYTE

Key = tuple["SurfaceCache", Hashable]


class Store:
    """Forgets the surfaces that were used longest ago."""

    def __init__(self, megabytes: int) -> None:
        self._least = self._room = megabytes * MEGABYTE
        self._used = 0
        self._untrimmed = 0
        self._kept: OrderedDict[Key, Surface] = OrderedDict()

    def fit(self, window: Surface) -> None:
        """In a larger window each picture is larger, and a screen's worth must still fit."""
        self._room = max(self._least, _SCREENS * _weight(window))

    def find(self, key: Key) -> Surface | None:
        if (surface := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
        return surface

    def keep(self, key: Key, surface: Surface) -> None:
        self._used += _weight(surface)
        while self._used > self._room and self._kept:
            freed = _weight(self._kept.popitem(last=False)[1])
            self._used -= freed
            self._untrimmed += freed
        if self._untrimmed > _TRIM_AFTER:
            self._untrimmed = 0
            trim_heap()
        self._kept[key] = surface

    def empty(self, kind: "SurfaceCache | None" = None) -> None:
        for key in [key for key in self._kept if kind in (None, key[0])]:
            self._used -= _weight(self._kept.pop(key))


class Packed(NamedTuple):
    """A surface's pixels, compressed."""

    size: tuple[int, int]
    pixels: bytes


# One for all the caches, so that the game on screen takes the room of the other.
store = Store(megabytes=32)
packed: dict[Hashable, list[Packed]] = {}


class SurfaceCache:
    """One kind of surface in the store. Callers never draw on what it gives."""

    def get(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        if (surface := store.find((self, key))) is not None:
            return surface
        surface = draw()
        store.keep((self, key), surface)
        return surface

    def clear(self) -> None:
        store.empty(self)


def clear() -> None:
    """Empties every cache. Pictures are kept by path, so this must follow an edit on disk."""
    store.empty()
    packed.clear()


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + 512
