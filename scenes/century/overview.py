"""The whole coast while the communes plan: who has decided, and the way to the next decade."""

from functools import partial

from game.century.match import CenturyMatch
from game.century.narration.names import name
from game.century.rules.moves import Work
from game.engine import theme
from game.engine.widgets import (
    MAIN,
    Box,
    Button,
    Column,
    Grid,
    Layers,
    Picture,
    Row,
    Target,
    Widget,
)
from game.words import Phrase
from scenes.century import exits
from scenes.century.century_screen import CenturyScreen, next_team
from scenes.century.land.view import CoastView, Scenery
from scenes.century.pictures import measure_picture, voice_picture
from scenes.century.risks import risk_tags
from scenes.common.countdown import Countdown
from scenes.common.parts import tag, whole_land
from scenes.common.shell import Shell
from scenes.lesson.show_of_hands import ShowOfHands


class OverviewScreen(CenturyScreen):
    def __init__(self, shell: Shell, match: CenturyMatch) -> None:
        super().__init__(shell, match)
        undecided = all(match.state.communes[seat].draft is None for seat in match.humans)
        seconds = self.mode.thinking_seconds()
        self.countdown = Countdown(self, seconds) if self.mode.whole_class and undecided else None

    def enter(self) -> None:
        super().enter()
        self.let_computers_play()

    def build(self) -> Widget:
        seats, now = self.rules.seats, self.now()
        doors, tags = [], risk_tags(self, now)
        for seat in seats:
            risks = (tags[stretch.id] for stretch in now.communes[seat].stretches)
            face = Column(
                self._wish(seat),
                Box(grow=1),
                Grid(*(Box(risk, x="centre") for risk in risks), columns=2, gap=0),
            )
            doors.append(Target(f"land/{seat}", partial(self._open, seat), face, radius=0, pad=8))
        waiting = self.rules.waiting(self.match.state)
        asks = self.mode.whole_class and self.match.round % 2 == 0  # each time would be a chore
        hands = ShowOfHands(self) if asks and not waiting else None
        land = Layers(
            CoastView(Scenery(self.level, now, seats)),
            Grid(*doors, columns=len(seats), gap=0),
            Box(hands.switches(), pad=(0, 90)) if hands else None,
        )
        plates = [
            self.plate(s, now.communes[s].gauges, self._status(s), partial(self._open, s))
            for s in seats
        ]
        if team := next_team(self.match):
            said = "think" if self.countdown else "choose_commune"
            label = Phrase("century.turn_of", commune=name(self.level, "commune", team))
            main = Button(MAIN, partial(self._open, team), label, "hammer")
        else:
            said, label = "thinking" if waiting else "all_ready", Phrase("century.pass")
            main = Button(
                MAIN, self.pass_the_decade, label, "hourglass", "muted" if waiting else None
            )
        clock = self.countdown.widget() if self.countdown else None
        prompt = hands.prompt() if hands else self.prompt(Phrase(f"century.prompt.{said}"))
        return self.framed("council", whole_land(land, plates, prompt, clock, main))

    def _wish(self, seat: str) -> Widget | None:
        """So that a team knows at its table what its residents ask for."""
        wish = self.rules.wish(self.match.state, seat)
        if wish is None or self.match.state.communes[seat].draft is not None:
            return None
        asked = tag(name(self.level, "measure", wish.measure), theme.WHITE, theme.INK)
        return Row(Picture(voice_picture(self.level, wish.voice), 64), asked, gap=2, pack="centre")

    def _status(self, seat: str) -> Widget:
        commune = self.match.state.communes[seat]
        if commune.draft is not None and not commune.asked:
            works = (choice.measure for choice in commune.draft if isinstance(choice, Work))
            pictures = (Picture(measure_picture(self.level, seat, work), 40) for work in works)
            return Row(tag(None, theme.GOOD, icon="check"), *pictures, gap=8)
        if self.computer(seat):
            return tag(None, theme.TRACK, theme.INK, "hourglass")
        if self.rules.council(self.match.state, seat).offers:
            return tag(Phrase("century.status.offer"), theme.HIGHLIGHT, theme.INK, "handshake")
        return tag(Phrase("century.status.to_play"), theme.ACTION_PALE, theme.ACTION, "hammer")

    def _open(self, seat: str) -> None:
        if self.computer(seat):
            self.refuse(Phrase("century.prompt.computers"))
        else:
            self.leave(exits.ToCouncil(seat))
