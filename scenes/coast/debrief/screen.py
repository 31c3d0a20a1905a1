"""Coast's debrief: which tabs the class and each commune have."""

from collections.abc import Callable, Sequence
from functools import partial

from game.coast.debrief.history import exposures
from game.coast.debrief.real_place import nearest_place
from game.coast.debrief.report import Debrief, debrief
from game.coast.match import CoastMatch
from game.coast.narration.discussion import Moment, debates, moments
from game.coast.rules.verdict import judge
from game.engine import theme
from game.engine.widgets import Box, Layers, Picture, Target, Widget
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.debrief import how, risk, seas, still
from scenes.coast.debrief.change import change
from scenes.coast.debrief.frames import Frame, frames, storms
from scenes.coast.debrief.luck import luck, prospects
from scenes.coast.debrief.teams import teams
from scenes.coast.debrief.what import what
from scenes.coast.die import Face
from scenes.coast.land.sprites import piece_picture
from scenes.coast.land.view import CoastView
from scenes.common.cutout import Cutout
from scenes.common.shell import Shell
from scenes.debrief import talk
from scenes.debrief.film import stepper
from scenes.debrief.real_place import real_place_tab
from scenes.debrief.tabs import CLASS, Page, Tab, Tabs, thinking


class DebriefScreen(CoastScreen):
    in_save_picture = False

    def __init__(self, shell: Shell, match: CoastMatch) -> None:
        super().__init__(shell, match)
        own = (match.humans or list(match.seats))[0]
        self.tabs = Tabs(self, own, self._listed, self._subjects)
        self.frames = frames(match)
        self.moments, self.debates = moments(match), debates(match)
        self.exposures = exposures(match)
        self.explaining = False  # how the odds are counted
        self.debriefs: dict[str, Debrief] = {}
        self.ledgers: dict[str, str] = {}  # the gauge whose ledger each commune has open
        self.work(debrief(match), self.debriefs.update)

    def back(self) -> None:
        self.app.pop()

    def build(self) -> Widget:
        return self.tabs.build()

    def _subjects(self) -> list[Widget]:
        return [
            Target(
                f"commune/{seat}",
                partial(self.tabs.look_at, seat),
                Picture(self.level.picture(f"emblems/{seat}"), 60),
                fill=theme.HIGHLIGHT if seat == self.tabs.subject else theme.WHITE,
                border=theme.INK if seat == self.tabs.subject else theme.LINE,
                stroke=4 if seat == self.tabs.subject else 2,
                radius=40,
                pad=9,
            )
            for seat in self.match.seats
        ]

    def _listed(self) -> Sequence[Tab]:
        tabs = self._class_tabs() if self.tabs.subject == CLASS else self._commune_tabs()
        film = Tab("film", self._film, len(self.frames))
        return [*filter(None, tabs), film, real_place_tab(self.tabs, nearest_place(self.match))]

    def _class_tabs(self) -> list[Tab | None]:
        known = self, self.debriefs, self.frames
        return [
            Tab("teams", partial(teams, self, self.debriefs, self.tabs.look_at)),
            Tab("risk", partial(risk.whole_coast, self, self.exposures, self.frames))
            if storms(self.frames)
            else None,
            Tab("turns", partial(talk.turning_points, self.moments, self._picture), many_maps=True)
            if self.moments
            else None,
            Tab(
                "questions",
                partial(talk.questions, self.tabs, self.debates, self._picture),
                len(self.debates),
            ),
            Tab(
                "seas",
                partial(seas.seas, *known, self.tabs.step, self.tabs.go_to),
                len(seas.SEAS),
                many_maps=True,
            ),
        ]

    def _commune_tabs(self) -> list[Tab | None]:
        """There are no odds for a game that today's rules would play differently."""
        told = self.debriefs.get(self.tabs.subject)
        has_odds = bool(told.odds) if told else self.match.over
        lost = not judge(self.rules.level, self.match.state.communes[self.tabs.subject]).success
        pages = -(-len(storms(self.frames)) // how.ROUNDS_AT_ONCE)

        def tab(name: str, page: Callable[[Debrief], Page], steps: int = 1) -> Tab:
            shown = partial(page, told) if told else thinking
            return Tab(name, shown, steps, many_maps=name in ("how", "change"))

        return [
            tab("what", self._what),
            tab("how", lambda d: how.how(self, d, self.frames, self.tabs.step), pages)
            if pages
            else None,
            Tab("risk", self._risk, pages) if pages else None,
            tab("luck", lambda d: luck(self, d, self.explaining, self._explain))
            if has_odds
            else None,
            None if self.match.over else tab("luck", partial(prospects, self)),
            tab("change", lambda d: change(self, d, self.frames, self.tabs.retry))
            if has_odds and lost
            else None,
        ]

    def _what(self, told: Debrief) -> Page:
        gauge = self.ledgers.get(told.seat) or told.verdict.tightest
        return what(self, told, gauge, partial(self.ledgers.__setitem__, told.seat))

    def _risk(self) -> Page:
        seat = self.tabs.subject
        return risk.one_commune(self, seat, self.exposures[seat], self.frames, self.tabs.step)

    def _explain(self, explaining: bool) -> None:
        self.explaining = explaining

    def _picture(self, moment: Moment) -> Widget:
        """The commune that it is about, or all of them, after that round's sea."""
        frame = self._after_the_sea(moment.round)
        seats = [moment.seat] if moment.seat else self.match.seats
        land = CoastView(self.level, [frame.portrait(seat) for seat in seats])
        inset: Widget | None = None
        if moment.piece:
            piece = Cutout(piece_picture(self.level, moment.piece, moment.condition))
            inset = Box(piece, fill=theme.WHITE, border=theme.INK, pad=8, width=140, height=104)
        elif moment.flood is not None:
            inset = Face(moment.flood, 72)
        return Layers(land, Box(inset, pad=8, x="end", y="end"))

    def _after_the_sea(self, round_: int) -> Frame:
        return next((f for f in storms(self.frames) if f.round == round_), self.frames[-1])

    def _film(self) -> Page:
        frame = self.frames[self.tabs.step]
        if self.tabs.subject == CLASS:
            shown = still.whole_coast(self, frame)
        else:
            shown = still.one_commune(self, frame, self.tabs.subject)
        return Page(still.caption(frame), stepper(self.tabs, [f.round for f in self.frames], shown))
