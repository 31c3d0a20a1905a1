"""Draws a map's tiles, at any size. A picture that is missing or broken draws as nothing."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.engine.cache import SurfaceCache
from game.engine.images import load_sheet
from game.levels.tiled.model import WHITE, ObjectLayer, Tile, TiledMap, TileLayer

Size = tuple[int, int]

_PLAIN = (200, 200, 190)
_MOST_PIXELS = 4096 * 4096
_SIZE_STEP, _LARGEST_SHRUNK = 1.5, 256

_objects = SurfaceCache()
_tiles = SurfaceCache()
_sheets = SurfaceCache()


def render_ground(
    tiled_map: TiledMap, folder: Path | str, size: Size, shows: Callable[[str], bool] | None = None
) -> Surface:
    """The ground of `tiled_map.stack(shows)`, stretched to `size`."""
    ground = Surface(size)
    for _ in paint_ground(ground, tiled_map, folder, shows):
        pass
    return ground


def paint_ground(
    ground: Surface, tiled_map: TiledMap, folder: Path | str, shows: Callable[[str], bool] | None
) -> Iterator[None]:
    """A layer at each step."""
    size = ground.get_size()
    ground.fill(tiled_map.background[:3] if tiled_map.background else _PLAIN)
    for layer in tiled_map.stack(shows)[0]:
        if isinstance(layer, TileLayer):
            used = tiled_map.tiles.keys() & set(layer.cells)
            _paint(ground, tiled_map, layer, dict(_stamps(tiled_map, used, folder, size)))
        else:
            ground.blits(list(scenery(tiled_map, layer, folder, size)))
        yield


def forget_sheets() -> None:
    """They are large, and of no more use once their tiles have been cut."""
    _sheets.clear()


def scenery(
    tiled_map: TiledMap, layer: ObjectLayer, folder: Path | str, size: Size
) -> Iterator[tuple[Surface, Rect]]:
    """A layer's tile objects on a ground stretched to `size`. They keep their own proportions."""
    across, down = size[0] / tiled_map.size[0], size[1] / tiled_map.size[1]
    scale = min(across, down)
    for thing in layer.objects:
        if tile := tiled_map.tiles.get(thing.tile):
            image = object_picture(tile, folder, thing.width * scale, thing.height * scale)
            foot = thing.centre[0] * across, (thing.y + thing.height) * down
            yield image, image.get_rect(midbottom=foot)


def object_picture(tile: Tile, folder: Path | str, width: float, height: float) -> Surface:
    """A map shows one tree at dozens of sizes: a few are rasterised, and the rest shrunk."""
    size = max(round(width), 1), max(round(height), 1)

    def draw() -> Surface:
        own = [max(side, 1) for side in _extent(tile)]
        steps = math.ceil(math.log(max(size[0] / own[0], size[1] / own[1]), _SIZE_STEP))
        across, down = (math.ceil(side * _SIZE_STEP**steps) for side in own)
        if tile.turn or not _is_svg(tile.image) or max(across, down) > _LARGEST_SHRUNK:
            return _draw(tile, _Picture(folder, tile.image), size)
        return pygame.transform.smoothscale(tile_picture(tile, folder, (across, down)), size)

    return _objects.get((folder, tile, size), draw)


def tile_picture(tile: Tile, folder: Path | str, size: Size) -> Surface:
    """One tile, with its transparency, flips, tint and turn. It is shared: do not draw on it."""
    size = max(size[0], 1), max(size[1], 1)
    return _tiles.get((folder, tile, size), lambda: _draw(tile, _Picture(folder, tile.image), size))


def _stamps(
    tiled_map: TiledMap, keys: set[int], folder: Path | str, size: Size
) -> Iterator[tuple[int, Surface]]:
    """Picture by picture, so that a layer rasterises each once, however few the cache holds."""
    across, down = size[0] / tiled_map.size[0], size[1] / tiled_map.size[1]
    cell = math.ceil(size[0] / tiled_map.columns), math.ceil(size[1] / tiled_map.rows)
    tiles = sorted(((key, tiled_map.tiles[key]) for key in keys), key=lambda item: item[1].image)
    for image, items in groupby(tiles, lambda item: item[1].image):
        picture = _Picture(folder, image)
        for key, tile in items:
            width, height = _extent(tile)
            own = math.ceil(width * across), math.ceil(height * down)
            yield key, _draw(tile, picture, cell if (width, height) == tiled_map.cell else own)


def _paint(
    ground: Surface, tiled_map: TiledMap, layer: TileLayer, stamps: dict[int, Surface]
) -> None:
    """Tiles have one whole size, rounded up, and each is cut to its cell: so no seam shows."""
    (width, height), columns, rows = ground.get_size(), tiled_map.columns, tiled_map.rows
    across, down = width / tiled_map.size[0], height / tiled_map.size[1]
    for index, key in enumerate(layer.cells):
        if stamp := stamps.get(key):
            tile = tiled_map.tiles[key]
            row, column = divmod(index, columns)
            left, right = (n * width // columns for n in (column, column + 1))
            top, bottom = (n * height // rows for n in (row, row + 1))
            fits = _extent(tile) == tiled_map.cell
            part = (right - left, bottom - top) if fits else stamp.get_size()
            x = left + round((layer.offset[0] + tile.offset[0]) * across)
            y = bottom - part[1] + round((layer.offset[1] + tile.offset[1]) * down)
            stamp.set_alpha(round(255 * layer.opacity))
            ground.blit(stamp, (x, y), (0, 0, *part))


def _extent(tile: Tile) -> Size:
    _, _, width, height = tile.area
    return (height, width) if tile.flip_diagonal else (width, height)


def _is_svg(image: str) -> bool:
    return image.lower().endswith(".svg")


def _locate(folder: Path | str, image: str) -> tuple[Path, Path] | None:
    """A picture's file and its level. A save may name any path: only one inside is opened."""
    with suppress(OSError, ValueError, RuntimeError):
        level = Path(folder).resolve()
        path = level / image
        if folder and path.is_relative_to(level) and path.resolve() == path:
            return path, level
    return None


class _Picture:
    def __init__(self, folder: Path | str, image: str) -> None:
        self._place = _locate(folder, image)
        self.scalable = _is_svg(image)

    def sheet(self, size: Size, own_size: Size) -> Surface:
        """An SVG at exactly `size`; any other as it is."""
        return _sheets.get((self._place, size), lambda: self._load(size, own_size))

    def _load(self, size: Size, own_size: Size) -> Surface:
        image = load_sheet(*self._place, size, own_size) if self._place else None
        if image is None:
            return Surface((0, 0), pygame.SRCALPHA)
        if image.get_flags() & pygame.SRCALPHA:
            image.set_alpha(None)  # its parts are then copied, which is much quicker than blending
        return image


def _draw(tile: Tile, picture: _Picture, size: Size) -> Surface:
    if size[0] * size[1] > _MOST_PIXELS or min(*size, *tile.area[2:], *tile.image_size) < 1:
        return Surface((1, 1), pygame.SRCALPHA)
    if tile.turn:
        degrees, width, height = tile.turn
        scale = max(size) / max(width, height, 1)
        upright = _draw(tile.but(turn=None), picture, (int(width * scale), int(height * scale)))
        turned = pygame.transform.rotate(pygame.transform.scale2x(upright), -degrees)
        return pygame.transform.smoothscale(turned, size)
    surface = _cut(tile, picture, (size[1], size[0]) if tile.flip_diagonal else size)
    if tile.flip_diagonal:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, -90), True, False)
    if tile.flip_x or tile.flip_y:
        surface = pygame.transform.flip(surface, tile.flip_x, tile.flip_y)
    if tile.tint != WHITE:
        surface.fill(tile.tint, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _cut(tile: Tile, picture: _Picture, size: Size) -> Surface:
    """An SVG is rasterised at the drawn size, unless the tile would not fall on whole pixels."""
    across, down = size[0] / tile.area[2], size[1] / tile.area[3]
    if not picture.scalable:
        across = down = 1
    elif not all(math.isclose(n, round(n)) for n in _frame(tile, across, down)):
        across = down = math.ceil(max(across, down))
    if math.prod(_frame(tile, across, down)[4:]) > _MOST_PIXELS:
        across = down = 1
    x, y, width, height, *whole = map(round, _frame(tile, across, down))
    if max(whole[0] * whole[1], width * height) > _MOST_PIXELS:
        return Surface(size, pygame.SRCALPHA)
    part = Surface((width, height), pygame.SRCALPHA)
    part.blit(picture.sheet((whole[0], whole[1]), tile.image_size), (-x, -y))
    if tile.see_through:
        with pygame.PixelArray(part) as pixels:
            pixels.replace(tile.see_through, (0, 0, 0, 0))
    return part if part.get_size() == size else pygame.transform.smoothscale(part, size)


def _frame(tile: Tile, across: float, down: float) -> list[float]:
    """The tile's area, then its picture's size, once scaled."""
    lengths = (*tile.area, *tile.image_size)
    return [length * scale for length, scale in zip(lengths, (across, down) * 3, strict=True)]
