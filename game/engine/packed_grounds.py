"""Grounds drawn at the window's size in spare moments, and kept compressed.

Rasterising a map takes 150 ms at each size that it is shown. Unpacking and shrinking one takes 10.
"""

import sys
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

import msgspec
import pygame
from pygame import Rect, Surface

from game.engine import cache
from game.engine.ground import Size, forget_sheets, paint_ground, render_ground
from game.levels.tiled.model import TiledMap, TileLayer

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_ROOM = 24 * cache.MEGABYTE
_NARROWER = 4  # maps side by side are shrunk from a second, narrow copy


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
        area = Rect((0, 0), size)
        for packed in cache.packed.get(self.key, ()):
            if Rect((0, 0), packed.size).contains(area):
                whole = pygame.image.frombuffer(zstd.decompress(packed.pixels), packed.size, "BGRA")
                return pygame.transform.smoothscale(whole, size).convert()
        return render_ground(self.map, self.folder, size, self.shows)


def pack(grounds: Sequence[Ground], size: Size) -> Iterator[None]:
    """A layer at a time, in their order, while there is room. It forgets all other grounds."""
    wanted = {ground.key: ground for ground in grounds if ground.stretches}
    kept, sizes = cache.packed, [(size[0] // _NARROWER or 1, size[1]), size]
    for key, copies in list(kept.items()):
        if key not in wanted or [copy.size for copy in copies] != sizes:
            del kept[key]
    for key, ground in wanted.items():
        if key not in kept and sum(len(c.pixels) for cs in kept.values() for c in cs) < _ROOM:
            # Kept from the start: if an author changes a picture meanwhile, it is dropped.
            whole, copies = Surface(size), kept.setdefault(key, [])
            yield from paint_ground(whole, ground.map, ground.folder, ground.shows)
            copies += (_packed(whole, each) for each in sizes)
    forget_sheets()


def _packed(ground: Surface, size: Size) -> cache.Packed:
    pixels = pygame.image.tobytes(pygame.transform.smoothscale(ground, size), "BGRA")
    packed = cache.Packed(size, zstd.compress(pixels, 1))
    # Two games may be played on the same maps.
    return next((c for copies in cache.packed.values() for c in copies if c == packed), packed)
