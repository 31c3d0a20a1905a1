"""Grounds drawn at the window's size in spare moments, and kept compressed.

Rasterising a map takes 150 ms at each size that it is shown. Unpacking and shrinking one takes 10.
"""

import sys
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

import msgspec
import pygame
from pygame import Surface

from game.engine import cache
from game.engine.ground import Size, forget_sheets, paint_ground, render_ground
from game.levels.tiled.model import TiledMap, TileLayer

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_ROOM = 24 * cache.MEGABYTE


class Ground(NamedTuple):
    """A map's ground: the layers that Tiled shows, or those that `shows` picks by name."""

    map: TiledMap
    folder: str
    shows: Callable[[str], bool] | None = None

    @property
    def key(self) -> Hashable:
        layers = tuple(layer.name for layer in self.map.stack(self.shows)[0])
        return self.folder, hash(msgspec.msgpack.encode(self.map)), layers

    @property
    def stretches(self) -> bool:
        """Objects keep their proportions, so a ground with some is drawn at each size."""
        return all(isinstance(layer, TileLayer) for layer in self.map.stack(self.shows)[0])

    def at(self, size: Size) -> Surface:
        """A new picture of it, stretched to `size`."""
        packed = cache.packed.get(self.key)
        if packed is None or size[0] > packed.size[0] or size[1] > packed.size[1]:
            return render_ground(self.map, self.folder, size, self.shows)
        whole = Surface(packed.size)
        whole.get_buffer().write(zstd.decompress(packed.pixels))
        return pygame.transform.smoothscale(whole, size)


def pack(grounds: Sequence[Ground], size: Size) -> Iterator[None]:
    """A layer at a time, in their order, while there is room. It forgets all other grounds."""
    wanted = {ground.key: ground for ground in grounds if ground.stretches}
    kept = cache.packed
    for key in [key for key in kept if key not in wanted or kept[key].size != size]:
        del kept[key]
    for key, ground in wanted.items():
        if key not in kept and sum(len(packed.pixels) for packed in kept.values()) < _ROOM:
            whole, kept[key] = Surface(size), cache.Packed((0, 0), b"")
            yield from paint_ground(whole, ground.map, ground.folder, ground.shows)
            if key in kept:  # or an author has changed its pictures meanwhile
                kept[key] = cache.Packed(size, zstd.compress(memoryview(whole.get_view("0")), 1))
    forget_sheets()
