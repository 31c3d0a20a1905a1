"""Reads a commune's zones, plots and fixtures from its map."""

from msgspec.structs import replace

from game.coast.rules.level import Ground, Piece, Plot, Zone
from game.levels.names import closest, fold, quoted, unknown
from game.levels.source import Source
from game.levels.tiled.model import MapObject, ObjectLayer, Point, TiledMap, inside
from game.words import Phrase

ZONES = {"shore": Zone.SHORE, "N1": Zone.N1, "N2": Zone.N2, "N3": Zone.N3}
MOST_PLOTS = 60
LONGEST_PLOT_NAME = 12

_KINDS = ("zone", "plot", "fixture", "waterline")
_GROUNDS = {ground.value: ground for ground in Ground}
_ZONE_NAMES = {fold(name): name for name in ZONES}


def read_plots(
    source: Source, commune: str, file: str, pieces: dict[str, Piece]
) -> dict[str, Plot] | None:
    """Zone by zone, then by name. None if the map does not tell where its plots are."""
    tiled_map = source.map(commune, file)
    if tiled_map is None:
        return None
    source.maps[commune] = tiled_map = tiled_map.with_objects(_respelt)
    survey = _Survey(source, file, tiled_map)
    survey.check_types()
    survey.check_waterline()
    return survey.plots(survey.outlines(), [name for name in pieces if pieces[name].fixture])


def _respelt(thing: MapObject) -> MapObject:
    """Zones and fixtures under the very names that the rules and the scenes know them by."""
    if thing.kind == "zone":
        name = _ZONE_NAMES.get(fold(thing.name), thing.name)
        return replace(thing, name=name, points=thing.outline)
    return replace(thing, name=fold(thing.name)) if thing.kind == "fixture" else thing


class _Survey:
    def __init__(self, source: Source, file: str, tiled_map: TiledMap) -> None:
        self._source = source
        self._file = file
        self._map = tiled_map

    def check_types(self) -> None:
        """An object that was meant to count, and would be passed over."""
        for layer in self._map.layers:
            things = layer.objects if isinstance(layer, ObjectLayer) else ()
            has_plots = any(thing.kind == "plot" for thing in things)
            for thing in (thing for thing in things if not thing.tile):
                if thing.kind not in _KINDS and closest(thing.kind, _KINDS, likeness=0.7):
                    self._complain(thing, unknown(thing.kind, _KINDS))
                elif has_plots and not thing.kind and thing.width and not thing.points:
                    self._complain(thing, Phrase("levels.coast.no_type"), playable=True)

    def check_waterline(self) -> None:
        lines = self._map.objects("waterline")
        first = next(lines, None)
        if first is None or len(first.points) < 2 or not first.width:
            self._complain(first, Phrase("levels.coast.waterline"))
        for thing in lines:
            self._complain(thing, Phrase("levels.twice", given="waterline"))

    def outlines(self) -> dict[Zone, tuple[Point, ...]]:
        outlines = {}
        for thing in self._map.objects("zone"):
            name = thing.name
            if name not in ZONES:
                self._complain(thing, unknown(name, ZONES))
            elif ZONES[name] in outlines:
                self._complain(thing, Phrase("levels.twice", given=name))
            elif len(thing.points) > 2 and thing.width and thing.height:
                outlines[ZONES[name]] = thing.points
        for name, zone in ZONES.items():
            if zone not in outlines:
                self._complain(None, Phrase("levels.coast.zone_missing", name=name))
        return outlines

    def plots(
        self, outlines: dict[Zone, tuple[Point, ...]], fixtures: list[str]
    ) -> dict[str, Plot] | None:
        things = [*self._map.objects("plot"), *self._map.objects("fixture")]
        if len(things) > MOST_PLOTS:
            self._complain(None, Phrase("levels.coast.plots", most=MOST_PLOTS))
            return None
        plots = {}
        for index, thing in enumerate(things):
            named = self._well_named(thing, things[:index], fixtures)
            self._check_shape(thing, things[:index])
            zones = [zone for zone, outline in outlines.items() if inside(outline, thing.centre)]
            if len(zones) > 1:
                self._complain(thing, Phrase("levels.coast.two_zones"))
            elif not zones and len(outlines) == len(ZONES):
                self._complain(thing, Phrase("levels.coast.no_zone"))
            if named and zones:
                fixture = thing.name if thing.kind == "fixture" else None
                plots[thing.name] = Plot(zones[0], fixture, self._ground(thing, zones[0]))
        if len(outlines) < len(ZONES):
            return None
        return dict(sorted(plots.items(), key=lambda item: (item[1].zone, item[0])))

    def _ground(self, thing: MapObject, zone: Zone) -> Ground:
        """Its custom property `ground`."""
        properties = {fold(name): value for name, value in thing.properties.items()}
        if "ground" not in properties and (typo := closest("ground", properties, likeness=0.8)):
            self._complain(thing, unknown(typo, ["ground"]), playable=True)
        given = properties.get("ground", "")
        ground = _GROUNDS.get(fold(given) or Ground.PLAIN)
        if ground is None:
            self._complain(thing, unknown(given, _GROUNDS))
        elif ground is not Ground.PLAIN and zone is Zone.SHORE:
            self._complain(thing, Phrase("levels.coast.ground_on_shore"))
        elif ground is Ground.WILD and thing.kind == "fixture":
            self._complain(thing, Phrase("levels.coast.wild_fixture"))
        return ground or Ground.PLAIN

    def _well_named(self, thing: MapObject, earlier: list[MapObject], fixtures: list[str]) -> bool:
        if any(thing.name and fold(other.name) == fold(thing.name) for other in earlier):
            self._complain(thing, Phrase("levels.twice", given=quoted(thing.name)))
        elif thing.kind == "fixture" and thing.name not in fixtures:
            if self._source.whole:
                self._complain(thing, unknown(thing.name, fixtures))
        elif thing.kind == "plot" and not 0 < len(thing.name) <= LONGEST_PLOT_NAME:
            self._complain(thing, Phrase("levels.coast.plot_name", most=LONGEST_PLOT_NAME))
        else:
            return True
        return False

    def _check_shape(self, thing: MapObject, earlier: list[MapObject]) -> None:
        (x, y), (width, height) = thing.centre, self._map.size
        if min(thing.width, thing.height) < 1 or thing.width > width or thing.height > height:
            self._complain(thing, Phrase("levels.coast.plot_size"))
        elif not (0 <= x <= width and 0 <= y <= height):
            self._complain(thing, Phrase("levels.coast.off_the_map"))
        for other in earlier:
            if other.holds(thing.centre):
                overlap = Phrase("levels.coast.overlap", other=quoted(other.name))
                self._complain(thing, overlap, playable=True)

    def _complain(self, thing: MapObject | None, message: Phrase, playable: bool = False) -> None:
        self._source.complain(self._file, thing, message, playable)
