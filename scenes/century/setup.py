"""Before a game: which communes play, and who runs each."""

from functools import partial

from msgspec.structs import replace

from game.century.match import Century
from game.century.narration.names import name
from game.century.rules.game import CenturyRules
from game.century.rules.level import CenturySetup
from game.core.match import AnyMatch, Seat
from game.engine import theme
from game.engine.widgets import (
    Box,
    Column,
    Grid,
    Icon,
    Layers,
    Pages,
    Picture,
    Target,
    Text,
    Widget,
)
from game.words import Phrase
from scenes.century.pictures import landmark
from scenes.common.seats import seat_buttons
from scenes.common.shell import Shell
from scenes.menus.setup import GameSetup


class SetupScreen(GameSetup):
    """The coast stays whole: a commune that no team takes goes to the computer."""

    game = "century"
    level: Century

    def reset(self) -> None:
        self.seats = dict.fromkeys(self.level.rules.communes, Seat())

    def seated(self) -> dict[str, Seat]:
        return self.seats

    def rules_for(self, seed: int) -> CenturyRules:
        return CenturyRules(self.level.rules, CenturySetup((*self.seats,)))

    def choices(self) -> Widget:
        cards = Grid(*map(self._commune, self.seats), columns=max(len(self.seats), 3))
        return Pages("setup", self.picker.row(250), cards, gap=16)

    def _commune(self, seat: str) -> Widget:
        level, played = self.level, not self.seats[seat].computer
        picture = Layers(
            Box(fill=theme.GRASS if played else theme.TRACK, radius=12),
            Picture(landmark(level, seat), 200, 400 / self.app.settings.text_scale**2),
            Box(Picture(level.picture(f"emblems/{seat}"), 60), x="start", y="start", pad=6),
            Box(
                Icon("square-check-big" if played else "square", side=36), x="end", y="start", pad=8
            ),
        )
        profile = Text(level.text("commune", seat, "profile"), colour=theme.MUTED, align="centre")
        face = Column(
            picture,
            Text(name(level, "commune", seat), theme.HEADING, align="centre"),
            None if self.large_text else profile,
            gap=6,
        )
        door = Target(
            f"commune/{seat}",
            partial(self._toggle, seat),
            face,
            fill=theme.WHITE,
            border=theme.INK if played else theme.LINE,
            stroke=4 if played else 2,
            pad=12,
            grow=1,
        )
        return Column(door, *seat_buttons(self, self.seats, seat), gap=8)

    def _toggle(self, seat: str) -> None:
        holder = self.seats[seat]
        self.seats[seat] = replace(holder, computer=None if holder.computer else "novice")


def can_follow(level: Century, played: AnyMatch) -> bool:
    """Whether the teams of another game find their communes in this level."""
    return bool(played.humans) and set(played.humans) <= set(level.rules.communes)


def sequel_setup(shell: Shell, played: AnyMatch) -> SetupScreen:
    """The same teams in the same communes; and for a class, a new lesson of the same length."""
    mode = shell.mode

    def begin(match: AnyMatch) -> None:
        mode.pass_on(match)
        shell.home(then=partial(shell.begin, match))

    screen = SetupScreen(shell, begin)
    teams = {seat: played.seats[seat] for seat in played.humans}
    screen.seats = {seat: teams.get(seat, Seat(computer="novice")) for seat in screen.seats}
    screen.note = Phrase("century.setup.sequel")
    return screen
