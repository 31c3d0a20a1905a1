"""What the screens of a game of Century share."""

from typing import Literal, get_args

from game.century.match import Century, CenturyMatch
from game.century.narration.names import decade_name, name
from game.century.narration.refusals import tell_refusal
from game.century.rules.game import CenturyRules
from game.century.rules.level import Gauges, SeaPath
from game.century.rules.preview import Moment, likeliest, today
from game.century.solo import foreseen
from game.core.contract import Refusal
from game.engine import theme
from game.engine.widgets import Action, Box, Child, Column, Picture, Row, Target, Text, Widget
from game.words import Phrase
from scenes.century import exits
from scenes.century.land.view import Scenery
from scenes.common import gauges
from scenes.common.match_screen import MatchScreen
from scenes.common.play_mode import PlayMode
from scenes.common.real_die import RealDie, end_planning
from scenes.common.shell import Shell

Step = Literal["council", "sea", "storm", "accounts"]


class CenturyScreen(MatchScreen):
    match: CenturyMatch
    level: Century

    def __init__(self, shell: Shell, match: CenturyMatch) -> None:
        super().__init__(shell, match)
        assert isinstance(match.rules, CenturyRules)
        self.rules = match.rules
        self.alone = plays_alone(match, self.mode)

    def enter(self) -> None:
        self.app.sound.ambience("surf")

    def allowed(self, refusal: Refusal | None) -> bool:
        """Says why, if the rules have refused."""
        if refusal:
            self.refuse(tell_refusal(refusal))
        return refusal is None

    def pass_the_decade(self) -> None:
        """Ends the councils."""
        storms = enumerate(self.rules.level.storms, 1)
        faces = [(Phrase("century.surge", n=storm), exits.Passing(face)) for face, storm in storms]
        die = RealDie(Phrase("lesson.luck.real_die"), faces)
        self.allowed(end_planning(self, exits.Passing(), die))

    def now(self) -> Moment:
        """The coast with every draft carried out."""
        return today(self.rules, self.match.state, self.match.drafts)

    def expected_sea(self) -> SeaPath:
        return likeliest(self.rules.level, foreseen(self.match))

    def scenery(self, moment: Moment) -> Scenery:
        """The whole coast; or, for a player alone, her commune between its neighbours."""
        focus = self.match.humans[0] if self.alone else ""
        return Scenery(self.level, moment, self.rules.seats, focus)

    def nameplate(self, seat: str) -> Widget:
        """The commune's emblem and name, over its team's."""
        holder = self.match.seats[seat]
        under = holder.team or self.level.text("commune", seat, "kind")
        said = Phrase("century.computer") if holder.computer else under
        names = Column(
            Text(name(self.level, "commune", seat), theme.HEADING, elide=True),
            Text(said, colour=theme.MUTED, elide=True),
            gap=0,
            grow=1,
        )
        return Row(Picture(self.level.picture(f"emblems/{seat}"), 60), names, gap=10)

    def plate(
        self, seat: str, reading: Gauges, status: Child, action: Action | None = None
    ) -> Widget:
        # The status keeps its room when it is empty: a map that changed size would be drawn again.
        line = Box(status, height=40 * self.app.settings.text_scale, x="centre", y="centre")
        face = Column(self.nameplate(seat), gauges.readings(reading, seat), line, gap=2)
        if action is None:
            return Box(face, fill=theme.WHITE, border=theme.LINE, pad=(10, 8))
        key = f"commune/{seat}"
        return Target(key, action, face, fill=theme.WHITE, border=theme.MUTED, pad=(10, 8))

    def framed(self, step: Step, body: Widget, seat: str = "", round_: int = 0) -> Widget:
        title = decade_name(self.level, round_ or self.match.round)
        if seat:
            commune = name(self.level, "commune", seat)
            title = Phrase("century.commune_decade", commune=commune, decade=title)
        steps = get_args(Step)
        names = [Phrase(f"century.step.{each}") for each in steps]
        return self.frame(title, names, steps.index(step), body)


def plays_alone(match: CenturyMatch, mode: PlayMode) -> bool:
    return len(match.humans) == 1 and not mode.whole_class


def next_team(match: CenturyMatch) -> str | None:
    """The first team that has to decide, or to answer an offer."""
    return next((seat for seat in match.rules.waiting(match.state) if seat in match.humans), None)
