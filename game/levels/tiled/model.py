"""A Tiled map as plain data. Lengths are in the map's own pixels, from its top left corner."""

from collections.abc import Callable, Iterator, Sequence

import msgspec
from msgspec.structs import replace

from game.words import Phrase

Point = tuple[float, float]
Colour = tuple[int, int, int, int]

WHITE: Colour = (255, 255, 255, 255)


class Tile(msgspec.Struct, frozen=True, omit_defaults=True):
    """A part of a picture. `image` is relative to the level's folder."""

    image: str
    image_size: tuple[int, int]
    area: tuple[int, int, int, int]
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    offset: Point = (0.0, 0.0)  # from its cell's bottom left corner
    tint: Colour = WHITE
    see_through: Colour | None = None
    turn: tuple[float, float, float] | None = None  # degrees clockwise; width and height before

    def but(self, **changes: object) -> "Tile":
        return msgspec.structs.replace(self, **changes)


class TileLayer(msgspec.Struct, frozen=True, omit_defaults=True, tag="tiles"):
    """`cells` run row by row; each is a key of the map's `tiles`, or 0 where nothing is painted."""

    name: str
    cells: tuple[int, ...]
    opacity: float = 1.0
    offset: Point = (0.0, 0.0)
    visible: bool = True


class MapObject(msgspec.Struct, frozen=True, omit_defaults=True):
    """A rectangle, a line, a polygon or a picture, with its bounding box."""

    id: int
    name: str
    kind: str
    x: float
    y: float
    width: float
    height: float
    points: tuple[Point, ...] = ()
    tile: int = 0
    properties: dict[str, str] = {}

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def outline(self) -> tuple[Point, ...]:
        """Its points, or its corners if it is a rectangle."""
        right, bottom = self.x + self.width, self.y + self.height
        return self.points or ((self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom))

    def holds(self, point: Point) -> bool:
        return inside(self.outline, point)


def inside(outline: Sequence[Point], point: Point) -> bool:
    """Whether a line from the point to the right crosses the outline an odd number of times."""
    x, y = point
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in zip(outline, (*outline[1:], outline[0]), strict=True)
    )
    return crossings % 2 == 1


def where_is(identity: int | str, name: str) -> Phrase:
    """An object's place, for a message."""
    key = "levels.at.object" if name else "levels.at.nameless_object"
    return Phrase(key, id=identity, name=name[:40])


class ObjectLayer(msgspec.Struct, frozen=True, omit_defaults=True, tag="objects"):
    name: str
    objects: tuple[MapObject, ...]
    visible: bool = True


class TiledMap(msgspec.Struct, frozen=True):
    """`layers` run from the bottom up, with Tiled's groups flattened."""

    columns: int
    rows: int
    cell: tuple[int, int]
    tiles: dict[int, Tile]
    layers: tuple[TileLayer | ObjectLayer, ...]
    background: Colour | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * self.cell[0], self.rows * self.cell[1]

    def stack(
        self, shows: Callable[[str], bool] | None = None
    ) -> tuple[list[TileLayer | ObjectLayer], list[ObjectLayer]]:
        """The ground's layers, up to the last one painted, and the object layers that stand on it.

        They are those that Tiled shows, or those that `shows` picks by name.
        """
        ground: list[TileLayer | ObjectLayer] = []
        standing: list[ObjectLayer] = []
        for layer in self.layers:
            if shows(layer.name) if shows else layer.visible:
                if isinstance(layer, ObjectLayer):
                    standing.append(layer)
                elif any(layer.cells):
                    ground += (*standing, layer)
                    standing = []
        return ground, standing

    def objects(self, kind: str) -> Iterator[MapObject]:
        """The objects of one type, hidden or not: hiding a layer in Tiled changes no rule."""
        for layer in self.layers:
            if isinstance(layer, ObjectLayer):
                yield from (thing for thing in layer.objects if thing.kind == kind)

    def with_objects(self, change: Callable[[MapObject], MapObject]) -> "TiledMap":
        """A copy in which each object has been through `change`."""
        layers = (
            replace(layer, objects=tuple(map(change, layer.objects)))
            if isinstance(layer, ObjectLayer)
            else layer
            for layer in self.layers
        )
        return replace(self, layers=tuple(layers))
