"""A team meets its commune: who it is, its plan, and the gauges that it must keep."""

from functools import partial

from game.coast.match import CoastMatch
from game.coast.narration.catalogue import goal_name
from game.coast.rules.level import Goal
from game.engine import theme
from game.engine.widgets import (
    MAIN,
    Box,
    Button,
    Column,
    Layers,
    Pages,
    Picture,
    Row,
    Space,
    Text,
    Widget,
    WrapRow,
)
from game.words import Listing, Phrase
from scenes.coast import exits
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.ground import zone_legend
from scenes.coast.land.sprites import piece_picture
from scenes.coast.land.view import CoastView, zone_pins
from scenes.common import gauges
from scenes.common.parts import card, labelled, tag
from scenes.common.shell import Shell


class ProfileScreen(CoastScreen):
    def __init__(self, shell: Shell, match: CoastMatch, seat: str) -> None:
        super().__init__(shell, match)
        self.seat = seat

    def build(self) -> Widget:
        level, seat = self.level, self.seat
        profile = level.rules.communes[seat]
        keep = [
            Row(gauges.figure(g, value, theme.FIGURE), Text(Phrase(f"coast.gauge.{g}")), gap=8)
            for g, value in profile.start.items()
        ]
        needed = level.rules.protections_needed
        goals = [self._goal(goal) for goal in profile.plan]
        sea = labelled("waves-horizontal", Phrase("coast.profile.sea", n=needed), theme.ACTION)
        sheet = Pages(
            "profile",
            self.nameplate(seat, 84),
            Text(level.text("commune", seat, "profile"), theme.LEAD),
            card(_step(1, "coast.profile.plan"), *goals, gap=4, grow=1),
            card(_step(2, "coast.profile.gauges"), WrapRow(*keep, gap=28)),
            card(sea, fill=theme.ACTION_PALE, border=None),
            grow=1,
        )
        start = partial(self.leave, exits.ToBuilding(seat))
        buttons = Row(Space(), Button(MAIN, start, Phrase("coast.step.build"), "hammer"))
        side = Box(Column(sheet, buttons), pad=(24, 14), width=760)
        land = Layers(CoastView(level, [self.as_drafted(seat)], zone_pins()), zone_legend(), grow=1)
        return self.framed("build", Row(land, side, gap=0, align="stretch"), seat)

    def _goal(self, goal: Goal) -> Widget:
        level = self.level
        offered = [p for p in goal.pieces if p in level.rules.communes[self.seat].catalogue]
        names = Listing((level.text("piece", piece) for piece in offered or goal.pieces), last="or")
        words = Column(
            Text(goal_name(level, self.seat, goal), theme.LABEL),
            Text(Phrase("coast.profile.among", n=goal.count, pieces=names), colour=theme.MUTED),
            gap=0,
            pack="centre",
            grow=1,
        )
        width = 160 / self.app.settings.text_scale
        pictures = (Picture(piece_picture(level, piece), width, 94) for piece in offered[:2])
        return Row(words, *pictures, gap=4, align="stretch", grow=1)


def _step(number: int, key: str) -> Widget:
    return Row(tag(number, theme.INK), Text(Phrase(key), theme.HEADING), gap=12)
