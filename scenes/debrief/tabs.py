"""The frame of every debrief: a few tabs about one subject, walked in order by the main button."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from msgspec.structs import replace

from game.core.predictions import Prediction, predictions
from game.core.retry import retry_from
from game.engine import theme
from game.engine.widgets import (
    MAIN,
    Box,
    Button,
    Column,
    FirstFit,
    Icon,
    Row,
    Space,
    Target,
    Text,
    Widget,
)
from game.words import Phrase, Wording
from scenes.common.match_screen import MatchScreen
from scenes.common.naming import LONGEST_NAME
from scenes.common.paper import open_report
from scenes.common.parts import warning
from scenes.common.vote import ballot
from scenes.debrief.predictions import headline, table

CLASS = ""
"""The subject that is all the teams together."""

_ICONS = {
    "teams": "users",
    "turns": "milestone",
    "questions": "messages-square",
    "seas": "waves-horizontal",
    "what": "flag",
    "how": "link",
    "risk": "triangle-alert",
    "luck": "dices",
    "change": "lightbulb",
    "costs": "trending-down",
    "towns": "house",
    "score": "trending-up",
    "limits": "funnel",
    "purchases": "coins",
    "gas": "flame",
    "decade": "milestone",
    "futures": "waves-horizontal",
    "film": "clapperboard",
    "place": "map-pin",
    "hands": "hand",
    "vote": "vote",
}


class Page(NamedTuple):
    """`headline` is the one thing to take away from `body`."""

    headline: Wording
    body: Widget


class Tab(NamedTuple):
    """The main button goes through its `steps` before it moves on to the next tab."""

    name: str
    page: Callable[[], Page]
    steps: int = 1
    many_maps: bool = False  # too slow to draw at a tap, so drawn ahead


def thinking() -> Page:
    hourglass = Box(Icon("hourglass", theme.MUTED, 120), x="centre", y="centre")
    return Page(Phrase("debrief.thinking"), hourglass)


class Tabs:
    """Which subject, tab and step a debrief screen shows, and the bars that change them.

    `listed` gives the tabs of the present subject, and `subjects` the buttons that lead to the
    subjects other than the class. `moved` is called after each change of tab or step.
    """

    def __init__(
        self,
        screen: MatchScreen,
        own_subject: str,
        listed: Callable[[], Sequence[Tab]],
        subjects: Callable[[], list[Widget]],
        moved: Callable[[], None] = lambda: None,
    ) -> None:
        self.screen, self.app, self.match = screen, screen.app, screen.match
        self._own_tabs, self.subjects, self.moved = listed, subjects, moved
        self.has_class = screen.mode.whole_class or len(self.match.seats) > 1
        self.subject = CLASS if screen.mode.compares_teams else own_subject
        self.tab = ""
        self.step = 0

    def listed(self) -> Sequence[Tab]:
        """A class comes back to its predictions first, and votes just before the last tab."""
        tabs, screen = [*self._own_tabs()], self.screen
        if screen.mode.whole_class and self.subject == CLASS and len(tabs) > 1:
            tabs.insert(-1, Tab("vote", self._vote))
            if self._predicted:
                tabs.insert(1, Tab("hands", self._hands))
        return tabs

    @cached_property
    def _predicted(self) -> list[Prediction]:
        lesson = self.app.screens[self.match.rules.game].lesson
        return predictions(self.match, lesson.outcomes(self.match))

    def _hands(self) -> Page:
        return Page(headline(self.screen, self._predicted), table(self.screen, self._predicted))

    def _vote(self) -> Page:
        votes = self.match.occasion.votes
        key = "again" if "before" in votes else "how"
        if "after" in votes:
            key = "changed" if votes.get("before", votes["after"]) != votes["after"] else "price"
        return Page(Phrase(f"lesson.vote.{key}"), ballot(self.screen, "after"))

    def look_at(self, subject: str) -> None:
        """The tab stays if the new subject has it too, so that teams are easy to compare."""
        self.subject = subject
        self.screen.pages.clear()
        if all(tab.name != self.tab for tab in self.listed()):
            self.open_tab("")

    def open_tab(self, name: str) -> None:
        self.tab = name
        self.go_to(0)

    def go_to(self, step: int) -> None:
        self.step = step
        self.screen.pages.clear()
        self.moved()

    def retry(self, round_: int) -> None:
        self.screen.mode.changed()  # a lesson's clock carries on
        if again := retry_from(self.match, round_):
            if name := again.occasion.name:  # or the list of saves would show two alike
                name = self.app.words(Phrase("debrief.retry.name", name=name[: LONGEST_NAME - 8]))
                again.occasion = replace(again.occasion, name=name)
            self.app.begin(again)
        else:
            self.screen.refuse(Phrase("story.luck.unknown"))

    def build(self) -> Widget:
        tabs = self.listed()
        place = next((index for index, tab in enumerate(tabs) if tab.name == self.tab), 0)
        self.screen.idle_work = self._draw_ahead(tabs)
        return self._laid_out(tabs, place)

    def _draw_ahead(self, tabs: Sequence[Tab]) -> Iterator[None]:
        """Anew after each change, as the cache may have dropped them. A tab opens at step 0."""
        for place, tab in enumerate(tabs):
            if tab.many_maps and tab.name != self.tab and not self.step:
                root = self._laid_out(tabs, place)
                yield from self.screen.draw_ahead(root, self.app.canvas.get_rect())

    def _laid_out(self, tabs: Sequence[Tab], place: int) -> Widget:
        page = tabs[place].page()
        page.body.grow = 1
        footer = self._footer(self._main(tabs[place], tabs[place + 1 :]))
        mode = self.screen.mode
        bell = mode.badge(self.screen) if mode.whole_class else None
        content = Column(self.screen.prompt(page.headline, bell), page.body, footer, gap=12)
        trouble = self.app.troubles.get("writing")
        return Column(
            self._bar(tabs, tabs[place]),
            warning(trouble, radius=0) if trouble else None,
            Box(content, pad=(16, 12), grow=1),
            gap=0,
        )

    def _bar(self, tabs: Sequence[Tab], lit: Tab) -> Widget:
        def strip(*, named: bool) -> Widget:
            buttons = [
                Button(
                    f"tab/{tab.name}",
                    partial(self.open_tab, tab.name),
                    _tab_name(tab) if named or tab is lit else None,
                    _ICONS[tab.name],
                    "bright" if tab is lit else "dark",
                )
                for tab in tabs
            ]
            return Row(*buttons, gap=8, pack="centre")

        bar = Row(
            Text(Phrase("menu.debrief"), theme.HEADING, theme.WHITE),
            FirstFit(strip(named=True), strip(named=False), grow=1),
            self.screen.book_button(),
            self.screen.language_button(),
        )
        return Box(bar, fill=theme.INK, radius=0, pad=(20, 8))

    def _main(self, tab: Tab, later: Sequence[Tab]) -> Callable[[], Target]:
        if self.step + 1 < tab.steps:
            label = Phrase(f"debrief.next.{tab.name}")
            return partial(Button, MAIN, partial(self.go_to, self.step + 1), label, "arrow-right")
        if later:
            action = partial(self.open_tab, later[0].name)
            return partial(Button, MAIN, action, _tab_name(later[0]), "arrow-right")
        return partial(Button, MAIN, self.screen.back, Phrase("menu.done"), "check")

    def _footer(self, main: Callable[[], Target]) -> Widget:
        def row(*, named: bool) -> Widget:
            def button(key: str, action: Callable[[], object], label: str, icon: str) -> Widget:
                chosen = key == "class" and self.subject == CLASS
                wording = Phrase(label) if named else None
                return Button(key, action, wording, icon, "chosen" if chosen else "plain")

            whole = button("class", partial(self.look_at, CLASS), "debrief.class", "users")
            report = partial(open_report, self.app, self.match)
            return Row(
                button("back", self.screen.back, "menu.back", "arrow-left"),
                Space(),
                *([whole, *self.subjects()] if self.has_class else []),
                Space(),
                button("report", report, "debrief.report", "printer")
                if self.app.attended
                else None,
                main(),
                gap=10,
            )

        return FirstFit(row(named=True), row(named=False))


def _tab_name(tab: Tab) -> Wording:
    return Phrase(f"debrief.tab.{tab.name}")
