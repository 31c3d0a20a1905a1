"""What the screens of a game of Coast share."""

from typing import Literal, get_args

from game.coast.match import CoastMatch
from game.coast.narration.names import Coast, commune_name, flood_label
from game.coast.narration.refusals import tell_refusal
from game.coast.players.forecast import weak_links
from game.coast.rules.facts import erosions
from game.coast.rules.game import CoastRules
from game.coast.rules.moves import Roll, Work
from game.coast.rules.state import Commune, Phase
from game.core.contract import Refusal
from game.engine import theme
from game.engine.widgets import Column, Picture, Row, Text, Widget
from game.words import Phrase, Wording
from scenes.coast import exits
from scenes.coast.drafting import Drafting
from scenes.coast.land.terrain import Portrait, breaches
from scenes.common.match_screen import MatchScreen
from scenes.common.real_die import RealDie, end_planning
from scenes.common.shell import Shell

Step = Literal["build", "present", "sea", "accounts", "verdict"]


class CoastScreen(MatchScreen):
    match: CoastMatch
    level: Coast

    def __init__(self, shell: Shell, match: CoastMatch) -> None:
        super().__init__(shell, match)
        assert isinstance(match.rules, CoastRules)
        self.rules = match.rules

    def enter(self) -> None:
        self.app.sound.ambience("surf")

    def allowed(self, refusal: Refusal | None) -> bool:
        """Says why, if the rules have refused."""
        if refusal:
            self.refuse(tell_refusal(self.level, refusal))
        return refusal is None

    def roll(self) -> None:
        """Ends the building."""
        faces = [(flood_label(flood), exits.Rolling(Roll(flood))) for flood in self.rules.die]
        self.allowed(end_planning(self, exits.Rolling(), RealDie(Phrase("coast.real_die"), faces)))

    def portrait(self, commune: Commune, rounds: int | None = None) -> Portrait:
        """The commune with the erosion of the first `rounds`, by default all of them."""
        turns = (turn for turn in self.match.log if rounds is None or turn.round <= rounds)
        facts = [fact for turn in turns for fact in turn.facts]
        building = self.match.state.phase is Phase.BUILDING and rounds is None
        draft = self.match.draft(commune.id) if building else ()
        fresh = frozenset(work.plot for work in draft if isinstance(work, Work))
        return Portrait(
            commune,
            erosions(facts, commune.id),
            fresh=fresh,
            breaches=breaches(facts, commune.id),
            weak_links=tuple(placed.plot for placed in weak_links(self.rules, commune)),
        )

    def as_drafted(self, seat: str) -> Portrait:
        return self.portrait(Drafting(self.rules, self.match, seat).progress.commune)

    def nameplate(self, seat: str, side: float = 60) -> Widget:
        """The commune's emblem and name, over its team's."""
        holder = self.match.seats[seat]
        under: Wording = holder.team or self.level.text("commune", seat, "kind")
        if holder.computer:
            under = Phrase(f"menu.seat.{holder.computer}")
        names = Column(
            Text(commune_name(self.level, seat), theme.HEADING, elide=True),
            Text(under, theme.BODY, theme.MUTED, elide=True),
            gap=0,
            grow=1,
        )
        return Row(Picture(self.level.picture(f"emblems/{seat}"), side), names, gap=10)

    def framed(self, step: Step, body: Widget, seat: str = "", round_: int = 0) -> Widget:
        title = Phrase("coast.round", n=round_ or self.match.round, of=self.rules.level.rounds)
        if seat:
            title = Phrase(
                "coast.commune_round", commune=commune_name(self.level, seat), round=title
            )
        steps = get_args(Step)
        names = [Phrase(f"coast.step.{name}") for name in steps]
        return self.frame(title, names, steps.index(step), body)


def next_team(match: CoastMatch) -> str | None:
    """The first team that has yet to present."""
    return next((s for s in match.humans if match.state.communes[s].presented is None), None)
