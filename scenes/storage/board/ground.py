"""What never moves on a board: its tiles, its scenery and its pipes."""

from collections.abc import Collection, Iterator
from functools import partial
from random import Random

import pygame
from pygame import Surface

from game.core.match import AnyLevel
from game.engine import art, theme
from game.engine.cache import SurfaceCache
from game.engine.ground import object_picture
from game.engine.packed_grounds import Ground
from game.levels.tiled.model import ObjectLayer, TiledMap, TileLayer
from game.storage.rules.facts import Season
from game.storage.rules.state import Site
from scenes.storage.board.chart import Chart, Sprite, around, outline_path
from scenes.storage.board.routes import pipes

_grounds = SurfaceCache()

# Colour and width of a casing, then of a core.
_IDLE = ("#4a3a30", 11), ("#98a1a6", 7)
_LIVE = ("#e9eff2", 22), ("#24343f", 15)
# The light of a winter evening, from the top of the sky down to the ground.
_DUSK = "#3a4888", "#6467a8", "#8590c6", "#a3b1dc", "#dde4f6"
_STARS = 36


def pipework(chart: Chart, season: Season, site: Site, used: Collection[str] | None) -> Sprite:
    """The site's pipes. Those `used` stand out: if that is not known, all those of the season."""
    every = pipes(chart)
    lines = [
        (every[name], season in seasons if used is None else name in used)
        for name, seasons in _pipes(site)
    ]
    area = around((point for line, _ in lines for point in line), 14 * chart.zoom)
    body = "".join(
        f'<path d="{outline_path(line, area)}" fill="none" stroke="{colour}" '
        f'stroke-width="{width * chart.zoom}" stroke-linejoin="round" stroke-linecap="round"/>'
        for coats in (_IDLE, _LIVE)
        for colour, width in coats
        for line, live in lines
        if live == (coats is _LIVE)
    )
    return Sprite(art.drawing(body, area.size), area)


def ground(chart: Chart, season: Season) -> Surface:
    return _grounds.get((chart.name, chart.size, season), partial(_draw_ground, chart, season))


def _in_season(layer: TileLayer | ObjectLayer, season: Season) -> bool:
    """A layer named for a season shows in that one only, whether or not Tiled hides it."""
    named = next((one for one in Season if layer.name.lower().startswith(one)), None)
    return named is season if named else layer.visible


def _seasonal(tiled_map: TiledMap, folder: str, season: Season) -> Ground:
    names = {layer.name for layer in tiled_map.layers if _in_season(layer, season)}
    return Ground(tiled_map, folder, names.__contains__)


def grounds(level: AnyLevel) -> list[Ground]:
    return [
        _seasonal(one, level.folder, season) for season in Season for one in level.maps.values()
    ]


def _draw_ground(chart: Chart, season: Season) -> Surface:
    folder = chart.level.folder
    bare = _seasonal(chart.map, folder, season)
    image = bare.at(chart.size)
    scale = min(chart.across, chart.down)
    _, standing = chart.map.stack(bare.shows)
    for layer in standing:
        for thing in layer.objects:
            if thing.tile:
                size = thing.width * scale, thing.height * scale
                picture = object_picture(chart.map.tiles[thing.tile], folder, *size)
                image.blit(picture, picture.get_rect(midbottom=chart.area(thing).midbottom))
    if season is Season.WINTER:
        _nightfall(image, chart)
    return image


def _nightfall(image: Surface, chart: Chart) -> None:
    """Winter is seen at dusk: the machines stand out from the snow, and the town's lights tell."""
    depth = min(round(chart.town.bottom + 14 * chart.down), image.height)
    light = Surface((1, len(_DUSK))).convert()
    for row, colour in enumerate(_DUSK):
        light.set_at((0, row), colour)
    shades = pygame.transform.smoothscale(light, (1, depth))
    sky = pygame.transform.scale(shades, (image.width, depth))
    image.blit(sky, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    rng = Random(0)
    for _ in range(_STARS):
        at = rng.uniform(0, image.width), rng.uniform(0, depth * 0.12)
        pygame.draw.aacircle(image, theme.FOAM, at, max(rng.uniform(1, 2.4) * chart.zoom, 1))


def _pipes(site: Site) -> Iterator[tuple[str, tuple[Season, ...]]]:
    """Only the pipes of the slots in use, each with the seasons in which it carries gas."""
    summer, winter = (Season.SUMMER,), (Season.WINTER,)
    yield from ((name, winter) for name in ("sulphur 0", "water 0", "out", "town"))
    yield from (("main", summer), ("grid", summer + winter))
    for stem, tiles, seasons in (
        ("in", site.compressors, summer),
        ("sulphur", site.desulphurisers, winter),
        ("water", site.dehydrators, winter),
        ("well", site.wells, summer + winter),
        ("bore", site.wells, summer + winter),
    ):
        yield from ((f"{stem} {number + 1}", seasons) for number in range(len(tiles)))
