"""Reads a commune's plots from its map: each lies in one stretch and in one row."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec.structs import replace

from game.century.rules.level import Plot
from game.levels.names import fold, quoted, unknown
from game.levels.source import Source
from game.levels.tiled.model import MapObject, TiledMap
from game.words import Listing, Phrase

ROWS = ("1", "2", "3")
MOST_PLOTS = 24
LONGEST_PLOT_NAME = 12


def read_plots(
    source: Source, commune: str, file: str, stretches: Sequence[str], pieces: Collection[str]
) -> dict[str, Plot]:
    """Row by row from the sea, then by name."""
    tiled_map = source.map(commune, file)
    if tiled_map is None:
        return {}
    source.maps[commune] = tiled_map = tiled_map.with_objects(_respelt)
    complain = partial(source.complain, file)
    waterlines = list(tiled_map.objects("waterline"))
    if len(waterlines) != 1 or len(waterlines[0].points) < 2 or not waterlines[0].width:
        complain(next(reversed(waterlines), None), Phrase("century_level.waterline"))
    rows = _areas(source, file, tiled_map, "row", ROWS)
    shores = _areas(source, file, tiled_map, "stretch", stretches)
    if shores != sorted(shores, key=lambda area: area.centre):
        complain(shores[0], Phrase("century_level.order", stretches=Listing(stretches)))
    things = list(tiled_map.objects("plot"))
    if not 0 < len(things) <= MOST_PLOTS:
        complain(None, Phrase("century_level.plots", most=MOST_PLOTS))
        return {}
    plots: dict[str, Plot] = {}
    for index, thing in enumerate(things):
        given = thing.properties.get("piece", "")
        if given and fold(given) not in pieces and source.whole:
            complain(thing, unknown(given, pieces))
        row = [n for n, area in enumerate(rows) if area.holds(thing.centre)]
        shore = [area.name for area in shores if area.holds(thing.centre)]
        if fault := _fault(thing, things[:index], tiled_map):
            complain(thing, fault)
        elif len(row) == len(shore) == 1:
            plots[thing.name] = Plot(shore[0], row[0], fold(given))
        elif rows and shores:
            complain(thing, Phrase("century_level.astray"))
    return dict(sorted(plots.items(), key=lambda item: (item[1].row, item[0])))


def _respelt(thing: MapObject) -> MapObject:
    """Rows and stretches as polygons, under the names that the rules and the scenes know."""
    area = thing.kind in ("row", "stretch")
    return replace(thing, name=fold(thing.name), points=thing.outline) if area else thing


def _areas(
    source: Source, file: str, tiled_map: TiledMap, kind: str, names: Sequence[str]
) -> list[MapObject]:
    """One area for each name, in their order, or none if any is missing."""
    found: dict[str, MapObject] = {}
    for thing in tiled_map.objects(kind):
        if thing.name not in names:
            source.complain(file, thing, unknown(thing.name, names))
        elif thing.name in found:
            source.complain(file, thing, Phrase("levels.twice", given=thing.name))
        elif len(thing.points) > 2 and thing.width and thing.height:
            found[thing.name] = thing
    for name in names:
        if name not in found:
            source.complain(file, None, Phrase("century_level.no_area", kind=kind, name=name))
    return [found[name] for name in names] if len(found) == len(names) else []


def _fault(plot: MapObject, earlier: Sequence[MapObject], tiled_map: TiledMap) -> Phrase | None:
    width, height = tiled_map.size
    if not 0 < len(plot.name) <= LONGEST_PLOT_NAME:
        return Phrase("century_level.plot_name", most=LONGEST_PLOT_NAME)
    if not (1 <= plot.width <= width and 1 <= plot.height <= height):
        return Phrase("century_level.plot_size")
    for other in earlier:
        if fold(other.name) == fold(plot.name):
            return Phrase("levels.twice", given=quoted(plot.name))
        if other.holds(plot.centre):
            return Phrase("century_level.overlap", other=quoted(other.name))
    return None
