"""The labels of the land: its zones, and the plots whose ground is not plain."""

from game.coast.narration.names import Coast, ground_name
from game.coast.rules import prices
from game.coast.rules.level import HIGHEST_FLOOD, Ground, Plot, Zone
from game.engine import theme
from game.engine.widgets import Box, FirstFit, Icon, Row, Text, Widget
from game.words import Phrase
from scenes.coast.die import Face
from scenes.common import gauges
from scenes.common.parts import tag

_WAVES = {
    Ground.HOLLOW: ("waves-arrow-up", theme.DANGER),
    Ground.KNOLL: ("waves-arrow-down", theme.GOOD),
}


def ground_tag(level: Coast, ground: Ground, *, named: bool = True) -> Widget:
    """A wave that strikes harder or softer, or the price of building there."""
    signs: list[Widget] = gauges.changes(prices.ground(level.rules, Plot(Zone.N1, ground=ground)))
    if ground in _WAVES:
        signs.append(Icon(*_WAVES[ground], 26))
    name = Text(ground_name(ground), theme.STRONG) if named else None
    return Box(Row(name, *signs, gap=6), fill=theme.PAPER, radius=20, pad=(10, 2))


def zone_legend() -> Widget:
    """Each zone's name, with the faces of the die that reach it if there is room."""

    def line(*, faces: bool) -> Widget:
        zones = (_zone(zone, faces=faces) for zone in Zone if zone is not Zone.SHORE)
        return Box(Row(*zones, gap=32), fill=theme.WHITE, radius=26, pad=(14, 5))

    return Box(FirstFit(line(faces=True), line(faces=False)), pad=6, x="centre", y="start")


def _zone(zone: Zone, *, faces: bool) -> Widget:
    name = Text(Phrase(f"coast.zone.{zone.value}"), theme.STRONG)
    floods = (Face(flood, 36) for flood in range(zone, HIGHEST_FLOOD + 1))
    reach = (Text(Phrase("coast.zone.reached"), colour=theme.MUTED), *floods) if faces else ()
    return Row(tag(zone.name, theme.ACTION), name, *reach, gap=6)
