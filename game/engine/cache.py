"""Keeps drawn surfaces for reuse, within a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from time import perf_counter

from pygame import Surface

from game.engine import heap

MEGABYTE = 1024 * 1024

_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


class NotDrawnError(Exception):
    """Raised within `hurry`, for a surface that there is no time to draw."""


class Store:
    """Forgets the surfaces that were used longest ago."""

    def __init__(self, megabytes: int) -> None:
        self._room = megabytes * MEGABYTE
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def find(self, key: Hashable) -> Surface | None:
        if (surface := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
        return surface

    def keep(self, key: Hashable, surface: Surface) -> None:
        self.make_room(_weight(surface))
        self._kept[key] = surface
        self._room -= _weight(surface)

    def make_room(self, weight: int) -> None:
        while self._room < weight and self._kept:
            self._room += _weight(self._kept.popitem(last=False)[1])

    def empty(self) -> None:
        self._room += sum(map(_weight, self._kept.values()))
        self._kept.clear()


# One for all the caches, so that the game on screen takes the room of the other.
store = Store(megabytes=32)


class SurfaceCache:
    """One kind of surface in the store. Callers never draw on what it gives.

    Those of a `slow` cache take longer than a frame to draw.
    """

    def __init__(self, *, slow: bool = False) -> None:
        self._slow = slow

    def get(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        if (surface := store.find((self, key))) is not None:
            return surface
        if self._slow or perf_counter() > (_deadline.get() or inf):
            take_time()
        surface = draw()
        store.keep((self, key), surface)
        return surface


@contextmanager
def hurry(deadline: float) -> Iterator[None]:
    """Within it, nothing is drawn that might not be ready by that `perf_counter` time."""
    token = _deadline.set(deadline)
    try:
        yield
    finally:
        _deadline.reset(token)


def take_time() -> None:
    """Announces drawing that takes longer than a frame, which `hurry` puts off."""
    if _deadline.get():
        raise NotDrawnError


def make_room(size: tuple[int, int]) -> None:
    """Before drawing a large surface, so that it and those that it ousts are never held at once."""
    store.make_room(size[0] * size[1] * 4)
    heap.trim()


def clear() -> None:
    """Empties every cache. Pictures are kept by path, so this must follow an edit on disk."""
    store.empty()


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + 512
