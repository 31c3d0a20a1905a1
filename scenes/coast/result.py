"""One commune's result, point by point, with its diploma if it has earned one."""

from game.coast.debrief.history import losses
from game.coast.match import CoastMatch
from game.coast.narration.names import commune_name
from game.coast.rules.verdict import judge
from game.engine import theme
from game.engine.widgets import (
    MAIN,
    Box,
    Button,
    Column,
    Icon,
    Pages,
    Picture,
    Row,
    Text,
    Widget,
    WrapRow,
)
from game.paths import ART
from game.words import Phrase
from scenes.coast.checklist import checklist
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.harm import wrecks
from scenes.coast.land.sprites import on_show
from scenes.common import gauges
from scenes.common.confetti import Shower
from scenes.common.parts import card, labelled
from scenes.common.shell import Shell


class ResultDialog(CoastScreen):
    overlay = True

    def __init__(self, shell: Shell, match: CoastMatch, seat: str) -> None:
        super().__init__(shell, match)
        self.commune = match.state.communes[seat]
        self.verdict = judge(self.rules.level, self.commune)
        self.losses = [blow for _, blow in losses(match, seat)]
        # A town that ends half in ruins has met its goals, but has nothing to celebrate.
        town = [p for p in on_show(self.commune) if not self.rules.level.pieces[p.piece].protects]
        self.in_ruins = 2 * sum(not placed.working for placed in town) >= max(len(town), 1)
        self.shower = Shower(self, won=self.verdict.success and not self.in_ruins)

    def tapped_nothing(self) -> None:
        self.shower.clip.skip()

    def enter(self) -> None:
        if not self.verdict.success:
            self.app.sound.play("failure")
        elif not self.in_ruins:
            self.app.sound.play("success")

    def build(self) -> Widget:
        name = commune_name(self.level, self.commune.id)
        goals = checklist(self.level, self.commune, final=True)
        plan = card(Text(Phrase("coast.plan"), theme.HEADING), *goals, grow=1)
        kept = card(Text(Phrase("coast.gauges"), theme.HEADING), *self._gauges(), grow=1)
        success = self.verdict.success
        body = Pages(
            "result",
            self._diploma() if success else self._near_miss(),
            self._losses(),
            Row(plan, kept, align="stretch"),
        )
        mood = "failure" if not success else "costly" if self.in_ruins else "success"
        title = Phrase(f"coast.result.{mood}", commune=name)
        onward = Button(MAIN, self.back, Phrase("menu.next"))
        return self.shower.behind(self.panel(title, body, onward, width=1200))

    def _losses(self) -> Widget:
        if not self.losses:
            line = labelled("shield-check", Phrase("coast.result.unharmed"), theme.GOOD)
            return card(line, fill=theme.GOOD_PALE, border=None)
        said = Phrase("coast.result.losses", n=len(self.losses))
        line = labelled("waves-horizontal", said, theme.DANGER)
        return card(line, wrecks(self.level, self.losses), fill=theme.DANGER_PALE, border=None)

    def _gauges(self) -> list[Widget]:
        lines: list[Widget] = []
        readings = zip(self.commune.gauges.items(), self.verdict.margin.items(), strict=True)
        for (gauge, value), (_, margin) in readings:
            colour = theme.GOOD if margin >= 0 else theme.DANGER
            lines.append(
                Row(
                    Icon("circle-check-big" if margin >= 0 else "circle-x", colour, 26),
                    Icon(gauges.ICONS[gauge], gauges.COLOURS[gauge], 26),
                    Text(Phrase(f"coast.gauge.{gauge}"), grow=1),
                    Text(
                        Phrase("coast.result.reading", n=value, goal=value - margin),
                        theme.STRONG,
                        colour,
                    ),
                    gap=10,
                )
            )
        return lines

    def _near_miss(self) -> Widget:
        """The diploma's frame without its gold, and how much of it was earned."""
        met = self.verdict.goals_met + [margin >= 0 for _, margin in self.verdict.margin.items()]
        marks = (
            Icon("circle-check-big", theme.GOOD, 56) if one else Icon("circle", theme.MUTED, 56)
            for one in sorted(met, reverse=True)
        )
        words = Column(
            Text(Phrase("coast.result.met", n=sum(met), of=len(met)), theme.TITLE, theme.ACTION),
            WrapRow(*marks, gap=10),
            Text(Phrase("coast.result.not_yet"), theme.LEAD),
            gap=10,
            grow=1,
        )
        emblem = Picture(self.level.picture(f"emblems/{self.commune.id}"), 190)
        return Box(Row(emblem, words, gap=36), fill=theme.ACTION_PALE, pad=(36, 22))

    def _diploma(self) -> Widget:
        seat = self.commune.id
        name = commune_name(self.level, seat)
        team = self.match.seats[seat].team or Phrase("coast.diploma.council", commune=name)
        reason = "coast.diploma.despite" if self.in_ruins else "coast.diploma.for"
        words = Column(
            Text(Phrase("coast.diploma.title"), theme.TITLE, theme.ACTION, align="centre"),
            Text(Phrase("coast.diploma.to"), theme.LEAD, theme.MUTED, align="centre"),
            Text(team, theme.NAME, align="centre", elide=True),
            Text(Phrase(reason, commune=name), theme.LEAD, align="centre"),
            gap=8,
            grow=1,
        )
        emblem = Picture(self.level.picture(f"emblems/{seat}"), 150)
        face = Row(emblem, words, Picture(ART / "coast" / "diploma-seal.svg", 180, 225), gap=20)
        inner = Box(face, border=theme.GOLD, radius=10, pad=(26, 12))
        return Box(inner, fill=theme.PARCHMENT, border=theme.GOLD, stroke=7, pad=14)
