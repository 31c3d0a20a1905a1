"""The end of the term: who fulfilled their plan and kept their gauges (C29, C30)."""

from functools import partial

from game.coast.debrief.history import losses
from game.coast.debrief.report import Debrief, debrief
from game.coast.match import CoastMatch
from game.coast.narration.names import commune_name
from game.coast.players.forecast import holds_up_to
from game.coast.rules.state import Commune
from game.coast.rules.verdict import judge
from game.engine import theme
from game.engine.widgets import MAIN, Box, Button, Column, Grid, Layers, Picture, Widget
from game.paths import ART
from game.words import Listing, Phrase
from scenes.coast.checklist import plan_tag
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.harm import losses_tag
from scenes.coast.land.view import CoastView
from scenes.coast.plate import plate
from scenes.coast.result import ResultDialog
from scenes.coast.shore_signs import holds_tag
from scenes.common.parts import tag, whole_land
from scenes.common.shell import Shell


class VerdictScreen(CoastScreen):
    """Each team's own result opens in turn. A game stopped early shows who is on track (C37)."""

    def __init__(self, shell: Shell, match: CoastMatch) -> None:
        super().__init__(shell, match)
        in_turn = match.over and not self.mode.whole_class
        self.unread = self.match.humans if in_turn else []
        self.on_track: dict[str, bool | None] = {}
        if not match.over:
            self.work(debrief(match), self._note_prospects)

    @property
    def rounds_played(self) -> int:
        return self.match.round if self.match.over else self.match.round - 1

    def _note_prospects(self, found: dict[str, Debrief]) -> None:
        self.on_track = {seat: commune.on_track for seat, commune in found.items()}

    def enter(self) -> None:
        super().enter()
        if len(self.match.humans) == 1 and self.unread:
            self._open(self.unread[0])

    def build(self) -> Widget:
        over = self.match.over
        communes = [self.match.state.communes[seat] for seat in self.match.seats]
        plates = [
            plate(
                self, c.id, c.gauges, self._status(c), partial(self._open, c.id) if over else None
            )
            for c in communes
        ]
        other = Button("home", self.app.home, Phrase("menu.home"), "house", height=80)
        if not over:
            other = Button("play_on", self.play_on, Phrase("menu.play_on"), "play", height=80)
        main = Button(MAIN, self.debrief, Phrase("menu.debrief"), "lightbulb")
        if self.unread:
            label = Phrase("coast.result_of", commune=commune_name(self.level, self.unread[0]))
            main = Button(MAIN, partial(self._open, self.unread[0]), label, "award")
        land = CoastView(self.level, [self.portrait(c, self.match.round) for c in communes])
        prizes = Grid(*map(self._prize, communes), columns=len(communes), gap=0)
        body = whole_land(
            Layers(land, prizes), plates, self.prompt(self._outcome(communes)), other, main
        )
        return self.framed("verdict", body, round_=self.rounds_played)

    def _prize(self, commune: Commune) -> Widget:
        """On its beach, for the back of the room: a winner's seal, and what the sea took.

        In a stopped game, its plan and its shore take the seal's place.
        """
        level, signs = self.rules.level, [losses_tag(len(losses(self.match, commune.id)))]
        if not self.match.over:
            signs[:0] = plan_tag(level, commune), holds_tag(holds_up_to(self.rules, commune))
        elif judge(level, commune).success:
            signs.insert(0, Picture(ART / "coast" / "diploma-seal.svg", 176, 220))
        return Box(Column(*signs, gap=6, align="centre"), pad=(4, 10), x="centre", y="end")

    def _outcome(self, communes: list[Commune]) -> Phrase:
        if not self.match.over:
            return Phrase("coast.prompt.stopped", n=self.rounds_played)
        winners = [c.id for c in communes if judge(self.rules.level, c).success]
        names = Listing(commune_name(self.level, seat) for seat in winners)
        return Phrase("coast.prompt.winners" if winners else "coast.prompt.no_winner", who=names)

    def _status(self, commune: Commune) -> Widget:
        if self.match.over:
            good = judge(self.rules.level, commune).success
            word, icon = ("success", "award") if good else ("failure", "")
        elif commune.id in self.on_track:
            good = bool(self.on_track[commune.id])
            word, icon = ("on_track", "trending-up") if good else ("off_track", "")
        else:
            good, word, icon = False, "thinking", "hourglass"
        fill = theme.HIGHLIGHT if good else theme.TRACK
        return tag(Phrase(f"coast.status.{word}"), fill, theme.INK, icon)

    def _open(self, seat: str) -> None:
        self.unread = [other for other in self.unread if other != seat]
        self.app.push(ResultDialog(self.app, self.match, seat))
