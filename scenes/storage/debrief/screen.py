"""Storage's debrief: which tabs the class has, and which go into detail."""

from collections.abc import Sequence
from functools import partial

from game.engine import theme
from game.engine.timeline import Clip
from game.engine.widgets import Button, Column, Cover, FirstLowEnough, Row, Text, Widget
from game.storage.debrief.real_place import nearest_place
from game.storage.debrief.review import Debrief, SiteYear, reviewing
from game.storage.match import StorageMatch
from game.storage.narration.discussion import Moment, background, debates, moments
from game.storage.rules.facts import Season
from game.storage.rules.state import Phase, StorageState
from game.words import Phrase
from scenes.common.parts import card
from scenes.common.shell import Shell
from scenes.debrief import talk
from scenes.debrief.film import stepper
from scenes.debrief.real_place import real_place_tab
from scenes.debrief.tabs import CLASS, Page, Tab, Tabs, thinking
from scenes.storage.board import BoardView
from scenes.storage.debrief import limits, still
from scenes.storage.debrief.costs import costs
from scenes.storage.debrief.frames import frames
from scenes.storage.debrief.pictures import trophy
from scenes.storage.debrief.purchases import purchases
from scenes.storage.debrief.score import score
from scenes.storage.debrief.sites import sites
from scenes.storage.debrief.towns import towns
from scenes.storage.scale import Scale
from scenes.storage.storage_screen import StorageScreen

DETAIL = "detail"
# Each with the side that a narrow frame must keep: a winter has its thermometer on the right.
_BACKGROUND_PICTURES = (
    ("events/harsh-winter", "midright"),
    ("events/mild-winter", "midright"),
    ("tomorrow", "center"),
)
_READ_ALOUD = theme.Type("regular", 38)
_PHASES = {Season.SUMMER: Phase.INJECTION, Season.WINTER: Phase.WITHDRAWAL}


class DebriefScreen(StorageScreen):
    in_save_picture = False

    def __init__(self, shell: Shell, match: StorageMatch) -> None:
        super().__init__(shell, match)
        self.tabs = Tabs(self, DETAIL, self._listed, self._subjects, self._moved)
        self.first_subject = self.tabs.subject
        self.frames = frames(match)
        self.told: Debrief | None = None
        self.year: SiteYear | None = None
        self.gauge = "points"
        self.clip = Clip(0)
        self.work(reviewing(match), self._tell)

    def _tell(self, told: Debrief) -> None:
        self.told = told

    @property
    def state(self) -> StorageState:
        return self.frames[self.tabs.step].state if self.tabs.tab == "film" else self.match.state

    def _moved(self) -> None:
        """Each step of the film plays again what happened in it."""
        self.year = None
        self.clip.skip()
        if self.tabs.tab == "film":
            self.clip = self.timeline.animation(still.seconds(self.frames[self.tabs.step]))
            if self.app.settings.reduced_motion:
                self.clip.skip()

    def tapped_nothing(self) -> None:
        self.clip.skip()

    def back(self) -> None:
        self.app.pop()

    def build(self) -> Widget:
        return self.tabs.build()

    def _subjects(self) -> list[Widget]:
        action, lit = partial(self.tabs.look_at, DETAIL), self.tabs.subject == DETAIL
        return [
            Button(DETAIL, action, Phrase("debrief.detail"), "search", "chosen" if lit else "plain")
        ]

    def _listed(self) -> Sequence[Tab]:
        told = self.told
        if told is None:
            return [Tab("costs", thinking)]
        tabs = self._class_tabs(told) if self.tabs.subject == CLASS else self._detail_tabs(told)
        if self.tabs.subject == self.first_subject:
            tabs = self._lessons(told) + tabs
        film = Tab("film", self._film, len(self.frames)) if self.frames else None
        gas = Tab("gas", self._gas, len(_BACKGROUND_PICTURES))
        place = real_place_tab(self.tabs, nearest_place(self.match, told))
        return [*filter(None, [*tabs, gas, film, place])]

    def _lessons(self, told: Debrief) -> list[Tab | None]:
        """What the debrief opens on, for a class as for one player."""
        match, text_scale = self.match, self.app.settings.text_scale
        winters = partial(towns, match, told.towns, self.tabs.step, text_scale)
        lessons = Tab("costs", partial(costs, match, told)), Tab("towns", winters, _pages(told))
        return [*lessons] if told.course else []

    def _class_tabs(self, told: Debrief) -> list[Tab | None]:
        turns, asked = moments(self.match, told), debates(self.match, told)
        questions = partial(talk.questions, self.tabs, asked, partial(self._picture, pad=120))
        return [
            Tab("teams", partial(sites, self.match, told)),
            Tab("turns", partial(talk.turning_points, turns, self._picture), many_maps=True)
            if turns
            else None,
            Tab("questions", questions, len(asked)),
        ]

    def _detail_tabs(self, told: Debrief) -> list[Tab | None]:
        match, text_scale = self.match, self.app.settings.text_scale

        def choose(year: SiteYear) -> None:
            self.year = year

        table = partial(limits.limits, match, told, self.tabs.step, self.year, choose, text_scale)
        scale, pages = Scale(self, told.verdict), _pages(told)

        def pick(gauge: str) -> None:
            self.gauge = gauge

        return [
            Tab("score", partial(score, match, told, scale, self.gauge, pick)),
            Tab("limits", table, pages) if pages else None,
            Tab("purchases", partial(purchases, match, told, text_scale))
            if told.paybacks
            else None,
        ]

    def _picture(self, moment: Moment, pad: float = 24) -> Widget:
        when = moment.round, _PHASES[moment.season]
        if moment.seat and (found := [f for f in self.frames if (f.round, f.phase) == when]):
            return BoardView(self.level, found[0].look(moment.seat))
        path = self.level.picture(moment.picture or "town-lit")
        if moment.picture.startswith("events/"):
            return Cover(path, radius=12)
        return trophy(path, pad)

    def _gas(self) -> Page:
        title, text = background()[self.tabs.step]
        name, side = _BACKGROUND_PICTURES[self.tabs.step]
        picture = Cover(self.level.picture(name), radius=12, anchor=side, grow=1)
        sizes = (
            Column(Text(title, heading, theme.ACTION), Text(text, body), pack="centre")
            for heading, body in ((theme.TITLE, _READ_ALOUD), (theme.HEADING, theme.BODY))
        )
        face = Row(picture, FirstLowEnough(*sizes, grow=1), gap=30, align="stretch", grow=1)
        return Page(Phrase("debrief.gas"), card(face, pad=16))

    def _film(self) -> Page:
        frame = self.frames[self.tabs.step]
        shown = still.still(self, frame, self.clip)
        return Page(still.caption(frame), stepper(self.tabs, [f.round for f in self.frames], shown))


def _pages(told: Debrief) -> int:
    return -(-len(told.course) // limits.ROUNDS_AT_ONCE)
