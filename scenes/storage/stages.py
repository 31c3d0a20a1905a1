"""The stages that the gas goes through, as bars of cells that fill before anything is committed."""

from typing import NamedTuple

from game.engine import art, theme
from game.engine.widgets import Box, Column, Drawing, FirstFit, Icon, Row, Text, Widget
from game.storage.rules import injection
from game.storage.rules.facts import Heated
from game.storage.rules.level import Load, Part
from game.storage.rules.plant import Plant
from game.words import Phrase
from scenes.storage.chips import token

_COLOURS = {"gas": "#f2b01e", "sulphur": "#a4b81f", "water": "#2a8fd0"}


class Stage(NamedTuple):
    """It already has `held` cubes and is about to take `coming`. `part` is what may limit it."""

    name: str
    cube: str
    coming: int
    cells: int
    held: int = 0
    part: Part | None = None


def summer(plant: Plant, gas: int) -> list[Stage]:
    """From left to right, as on the board."""
    site, (wells, compressors) = plant.site, injection.capacities(plant)
    return [
        Stage("reservoir", "gas", gas, site.identity.reservoir, site.stock),
        Stage("well", "gas", gas, wells, part=Part.WELL),
        Stage("compressor", "gas", gas, compressors, part=Part.COMPRESSOR),
    ]


def winter(plant: Plant, load: Load, town: Heated) -> list[Stage]:
    site, free = plant.site, plant.free_cells()
    cells = sum(tower.capacity for tower in free)
    held, water = cells - sum(free.values()), plant.capacity(site.dehydrators)
    sulphur = Stage("desulphuriser", "sulphur", load.sulphur, cells, held, Part.DESULPHURISER)
    return [
        Stage("stock", "gas", load.gas, site.stock, part=Part.WELL),
        *([] if site.identity.sulphur_free else [sulphur]),
        Stage("dehydrator", "water", load.water, water, part=Part.DEHYDRATOR),
        Stage("town", "gas", town.met, town.need),
    ]


def chain(stages: list[Stage], narrow: tuple[Part, ...], *, inwards: bool) -> Widget:
    """The stages in a row, with arrows for the way that the gas goes."""
    cells: list[Widget] = []
    for stage in stages:
        cells += [Icon("chevron-left" if inwards else "chevron-right"), _box(stage, narrow)]
    return Row(*cells[1:], gap=2, align="stretch", key="stages")


def pile(stages: list[Stage], narrow: tuple[Part, ...]) -> Widget:
    return Column(*(_box(stage, narrow) for stage in stages), gap=4)


def _box(stage: Stage, narrow: tuple[Part, ...]) -> Widget:
    filled = stage.held + stage.coming
    marked = stage.part in narrow or filled > stage.cells
    ink = theme.DANGER if marked else theme.INK
    name = Text(Phrase(f"storage.stage.{stage.name}"), theme.STRONG, ink)
    figure = Text(f"{filled}/{stage.cells}", theme.LABEL, ink, key=f"stage/{stage.name}")
    title = FirstFit(name, token(stage.cube), grow=1)
    top = Row(Icon("funnel", ink, 24) if marked else None, title, figure, gap=6)
    bar = meter(filled, stage.cells, held=stage.held, cube=stage.cube)
    fill = theme.DANGER_PALE if marked else theme.PAPER
    return Box(Column(top, Row(bar), gap=0), fill=fill, radius=12, pad=(10, 2), grow=1)


def meter(used: int, cells: int, *, held: int = 0, cube: str = "gas") -> Widget:
    """The first `held` cells are darker. Those that do not fit stand taller."""

    def fill_of(index: int) -> str:
        if index >= cells:
            return theme.DANGER
        if index >= used:
            return theme.WHITE
        return art.blend(_COLOURS[cube], theme.INK, 0.4) if index < held else _COLOURS[cube]

    def shapes(width: int, height: int, scale: float) -> str:
        count, drawn = max(cells, used), []
        step = min(width / max(count, 1), 56 * scale)
        for index in range(count):
            fill = fill_of(index)
            inset = 1 if fill == theme.DANGER else height * 0.16
            drawn.append(
                f'<rect x="{index * step + 1}" y="{inset}" width="{max(step - 2, 1)}" '
                f'height="{height - 2 * inset}" rx="{min(step / 6, 6 * scale)}" fill="{fill}" '
                f'stroke="{theme.MUTED if fill == theme.WHITE else fill}" stroke-width="{scale}"/>'
            )
        return "".join(drawn)

    return Drawing(shapes, 0, 32, grow=1)
