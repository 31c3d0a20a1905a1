"""The whole coast while the communes plan: who has presented, and the way to the die."""

from functools import partial

from game.coast.match import CoastMatch
from game.coast.narration.names import commune_name
from game.coast.players.forecast import drift_coming
from game.coast.rules import sharing
from game.coast.rules.moves import Veto
from game.coast.rules.state import Commune
from game.engine import theme
from game.engine.widgets import MAIN, Box, Button, Grid, Layers, Target, Widget
from game.words import Phrase
from scenes.coast import exits
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.drafting import Drafting, Mending
from scenes.coast.ground import zone_legend
from scenes.coast.land.view import CoastView, zone_pins
from scenes.coast.plate import plate
from scenes.coast.presentation import PresentationDialog
from scenes.coast.repairs import repair_list
from scenes.coast.shore_signs import drift_tag
from scenes.common.countdown import Countdown
from scenes.common.parts import tag, whole_land
from scenes.common.shell import Shell
from scenes.lesson.show_of_hands import ShowOfHands

_MOST_REPAIRS, _MOST_LARGE_REPAIRS = 10, 3  # lines under a commune


class OverviewScreen(CoastScreen):
    def __init__(self, shell: Shell, match: CoastMatch, presenting: str | None = None) -> None:
        super().__init__(shell, match)
        self.presenting = presenting
        thinking = self.mode.whole_class and all(
            match.state.communes[s].presented is None for s in self.match.humans
        )
        self.countdown = Countdown(self, self.mode.thinking_seconds()) if thinking else None

    def enter(self) -> None:
        super().enter()
        self.let_computers_play()
        if seat := self.presenting:
            self.presenting = None
            self.app.push(PresentationDialog(self.app, self.match, seat))

    def build(self) -> Widget:
        seats = self.rules.seats
        portraits = [self.as_drafted(seat) for seat in seats]
        doors = [Target(f"land/{seat}", partial(self._open, seat), radius=0) for seat in seats]
        sand = (drift_coming(self.rules, self.match.state, self.match.drafts, s) for s in seats)
        waiting = self.rules.waiting(self.match.state)
        hands = ShowOfHands(self) if self.mode.whole_class and not waiting else None
        land = Layers(
            CoastView(self.level, portraits, zone_pins()),
            zone_legend(),
            Grid(*map(drift_tag, sand), columns=len(seats), gap=0),
            Grid(*doors, columns=len(seats), gap=0),
            Box(hands.switches(), pad=(0, 64), y="start") if hands else None,
        )
        plates = [self._plate(portrait.commune) for portrait in portraits]
        if team := next((seat for seat in waiting if seat in self.match.humans), None):
            prompt = Phrase(
                "coast.prompt.think" if self.countdown else "coast.prompt.choose_commune"
            )
            if self.countdown and any(self._mendings(seat) for seat in self.match.humans):
                prompt = Phrase("coast.prompt.think_repairs")
            name = commune_name(self.level, team)
            label = Phrase("coast.turn_of", commune=name)
            if len(self.match.humans) == 1 and not self.countdown:
                prompt = Phrase("coast.prompt.your_commune", commune=name)
            main = Button(MAIN, partial(self.leave, exits.ToCommune(team)), label, "hammer")
        else:
            prompt = Phrase("coast.prompt.thinking" if waiting else "coast.prompt.all_ready")
            main = Button(
                MAIN,
                self.roll,
                Phrase("coast.roll"),
                "dices",
                "muted" if waiting else None,
            )
        clock = self.countdown.widget() if self.countdown else None
        log = self.match.log
        vetoed = bool(log) and isinstance(log[-1].move, Veto)
        lift = Button("undo", self.match.undo, Phrase("coast.lift_veto"), "undo-2", height=80)
        said = hands.prompt() if hands else self.prompt(prompt)
        body = whole_land(land, plates, said, clock, lift if vetoed else None, main)
        return self.framed("build" if waiting else "present", body)

    def _mendings(self, seat: str) -> list[Mending]:
        return Drafting(self.rules, self.match, seat).mendings()

    def _plate(self, commune: Commune) -> Widget:
        """Teams that plan at their tables read their repairs here."""
        seat, repairs = commune.id, None
        if self.countdown and seat in self.match.humans:
            most = _MOST_LARGE_REPAIRS if self.large_text else _MOST_REPAIRS
            if mendings := self._mendings(seat):
                repairs = repair_list(self.level, mendings, most)
        enter = partial(self._open, seat)
        return plate(self, seat, commune.gauges, self._status(seat), enter, repairs)

    def _status(self, seat: str) -> Widget:
        commune = self.match.state.communes[seat]
        answered = self.computer(seat) and commune.presented is not None
        if sharing.offers_to(self.match.drafts, seat) and not answered:
            return tag(Phrase("coast.status.offer"), theme.HIGHLIGHT, theme.INK, "handshake")
        if commune.presented is not None:
            return tag(Phrase("coast.status.ready"), theme.GOOD, icon="check")
        if self.computer(seat):
            return tag(Phrase("coast.status.thinking"), theme.TRACK, theme.INK, "hourglass")
        if commune.frozen:
            return tag(Phrase("coast.status.frozen"), theme.DANGER, icon="lock")
        if self.countdown:
            money = Phrase("coast.status.to_spend", n=max(commune.gauges.budget, 0))
            return tag(money, theme.HIGHLIGHT, theme.INK)
        return tag(Phrase("coast.status.to_play"), theme.ACTION_PALE, theme.ACTION, "hammer")

    def _open(self, seat: str) -> None:
        if self.match.state.communes[seat].presented is not None:
            self.app.push(PresentationDialog(self.app, self.match, seat))
        elif self.computer(seat):
            self.refuse(Phrase("coast.prompt.thinking"))
        else:
            self.leave(exits.ToCommune(seat))
