"""Before committing: a stretch in any year, under any sea and storm, with and without the draft."""

from functools import partial

from game.century.match import CenturyMatch
from game.century.narration.names import name
from game.century.narration.story import tell_fact
from game.century.rules.level import CenturyLevel
from game.century.rules.preview import Moment, fan, section, storm_at
from game.engine import theme
from game.engine.inputs import Input
from game.engine.widgets import (
    MAIN,
    Box,
    Button,
    Column,
    Grid,
    Icon,
    Kind,
    Row,
    Target,
    Widget,
)
from game.words import Phrase, Wording, percent
from scenes.century import risks
from scenes.century.century_screen import CenturyScreen
from scenes.century.fan import fan_graph
from scenes.century.hand import Hand
from scenes.century.land.inrush import Storm
from scenes.century.land.view import CoastView, Scenery
from scenes.century.section import SectionView
from scenes.century.years import YearSlider
from scenes.common.die import die_face
from scenes.common.parts import card, field, tag
from scenes.common.shell import Shell


class FutureScreen(CenturyScreen):
    """`decade` counts from the start of the game."""

    in_save_picture = False

    def __init__(self, shell: Shell, match: CenturyMatch, hand: Hand, stretch: str) -> None:
        super().__init__(shell, match)
        self.hand, self.stretch = hand, stretch
        self.path = self.expected_sea()
        self.decades = range(match.round - 1, self.rules.rounds + 1)
        self.decade = self.decades[: risks.AHEAD + 1][-1]
        self.face = telling_face(self.rules.level, self._then(hand.coast_with(())), stretch)
        years = {decade: self.rules.level.year(decade) for decade in self.decades}
        self.slider = YearSlider(self, years, self._choose_decade)
        self.tree.focus = f"year/{self.rules.level.year(self.decade)}"

    def back(self) -> None:
        self.app.pop()

    def intercept(self, given: Input) -> bool:
        return self.slider.intercept(given)

    def _then(self, now: Moment) -> Moment:
        return risks.ahead(self.rules.level, now, self.path, self.decade - self.decades[0])

    def build(self) -> Widget:
        level, seat = self.level, self.hand.seat
        then = self._then(self.now())
        if self.hand.draft:
            idle = self._then(self.hand.coast_with(()))
            views = [self._section(idle, "without"), self._section(then, "with")]
        else:
            storm = Storm(storm_at(level.rules, then, self.face).values())
            land = Box(
                CoastView(
                    Scenery(level, then, [seat]), storm=storm, at_its_height=storm.gets_in(seat)
                ),
                grow=1,
            )
            views = [self._section(then, "nothing"), land]
            views[0].grow = 1.5
        graph = fan_graph(level, self.match.state.seas, self.decades[0], (self.path, self.decade))
        controls = Column(
            field(Phrase("century.future.storm"), self._faces(then), self._labels),
            field(Phrase("century.future.sea"), self._seas(), self._labels),
            field(Phrase("century.future.year"), self.slider.widget(self.decade), self._labels),
            gap=8,
            grow=1,
        )
        said = tell_fact(level, storm_at(level.rules, then, self.face)[self.stretch])
        done = Button(MAIN, self.back, Phrase("century.future.back"), "hammer")
        body = Column(
            Row(*views, gap=10, align="stretch", grow=1),
            Row(
                controls,
                None if self.large_text else card(graph, width=360, pad=8),
                align="stretch",
            ),
            Row(
                Box(self.prompt(said), height=92 * self.app.settings.text_scale, grow=1),
                *self._others(),
                done,
            ),
            gap=10,
        )
        return self.framed("council", Box(body, pad=10), seat)

    @property
    def _labels(self) -> float:
        return 135 * self.app.settings.text_scale

    def _section(self, moment: Moment, key: str) -> Widget:
        cut = section(self.rules.level, moment, self.stretch, self.face)
        title = Phrase(f"century.future.{key}", year=moment.year)
        fill, ink = (theme.HIGHLIGHT, theme.INK) if key == "with" else (theme.INK, theme.WHITE)
        return SectionView(self.level, cut, tag(title, fill, ink, type_=theme.LABEL))

    def _faces(self, then: Moment) -> Widget:
        """Those that get in are red, and have a wave."""
        level, faces = self.rules.level, []
        for face in range(1, len(level.storms) + 1):
            wet = storm_at(level, then, face)[self.stretch].water
            line = Row(
                die_face(face, 44, theme.DANGER if wet else theme.GOOD),
                Icon("waves-horizontal", theme.DANGER) if wet else Icon("shield-check", theme.GOOD),
                gap=6,
                pack="centre",
            )
            chosen = face == self.face
            faces.append(
                Target(
                    f"face/{face}",
                    partial(self._choose_face, face),
                    line,
                    shortcut=str(face),
                    fill=theme.HIGHLIGHT if chosen else theme.WHITE,
                    border=theme.INK if chosen else theme.MUTED,
                    radius=16,
                )
            )
        return Grid(*faces, columns=len(faces), gap=6)

    def _seas(self) -> Widget:
        chances, buttons = fan(self.rules.level, self.match.state), []
        for path, chance in chances.items():
            label: Wording = name(self.level, "sea", path.id)
            if not self.large_text:
                label = Phrase("century.future.odds", sea=label, chance=percent(chance))
            choose = partial(self._choose_sea, path.id)
            kind: Kind = "chosen" if path is self.path else "plain"
            buttons.append(Button(f"sea/{path.id}", choose, label, kind=kind))
            buttons[-1].pad = 12, 2
        return Row(*buttons, gap=6, align="stretch")

    def _others(self) -> list[Widget]:
        """The way to the commune's other stretch."""
        return [
            Button(
                f"stretch/{other}",
                partial(self._look_at, other),
                None if self.large_text else name(self.level, "stretch", other),
                "arrow-left-right",
            )
            for other in self.rules.level.communes[self.hand.seat].stretches
            if other != self.stretch
        ]

    def _look_at(self, stretch: str) -> None:
        self.stretch = stretch

    def _choose_face(self, face: int) -> None:
        self.face = face

    def _choose_sea(self, sea: str) -> None:
        self.path = self.rules.level.seas[sea]

    def _choose_decade(self, decade: int) -> None:
        self.decade = decade


def telling_face(level: CenturyLevel, moment: Moment, stretch: str) -> int:
    """The least storm that gets in, since a defence shows against it; or else the greatest."""
    faces = range(1, len(level.storms) + 1)
    return next((f for f in faces if storm_at(level, moment, f)[stretch].water), faces[-1])
