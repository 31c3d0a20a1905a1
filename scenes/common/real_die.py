"""Ends the teams' planning. If the class has a real die, someone rolls it and taps its face."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.core.contract import Proceed, Refusal
from game.core.match import AnyMatch
from game.engine import theme
from game.engine.widgets import Column, Grid, Target, Text, Widget
from game.words import Phrase, Wording
from scenes.common.description import Exit
from scenes.common.die import PIPS, die_face
from scenes.common.match_screen import MatchScreen
from scenes.common.shell import Shell


class RealDie(NamedTuple):
    """What each face means in a game, and the exit that it leads to. The first is the 1."""

    title: Wording
    faces: Sequence[tuple[Wording, Exit]]


def end_planning(screen: MatchScreen, by: Exit, die: RealDie) -> Refusal | None:
    """The screen is left `by` that exit, unless the rules refuse or a real die is to be rolled."""
    match = screen.match
    step = match.rules.apply(match.state, Proceed())
    if isinstance(step, Refusal):
        return step
    if match.occasion.real_die:
        screen.app.push(RealDieDialog(screen.app, match, die))
    else:
        match.play(Proceed())
        screen.leave(by)
    return None


class RealDieDialog(MatchScreen):
    overlay = True

    def __init__(self, shell: Shell, match: AnyMatch, die: RealDie) -> None:
        super().__init__(shell, match)
        self.die = die

    def build(self) -> Widget:
        before = self.match.occasion.thrown.get(self.match.round, 0)
        faces = [self._face(n, lit=n == before) for n in range(1, len(self.die.faces) + 1)]
        ask = Phrase(f"{self.match.rules.game}.real_die.{'again' if before else 'ask'}", n=before)
        body = Column(Text(ask, theme.LEAD), Grid(*faces, columns=min(len(faces), 6)))
        return self.panel(self.die.title, body, self.back_button(), width=1240)

    def _face(self, number: int, *, lit: bool) -> Widget:
        meaning, by = self.die.faces[number - 1]
        has_pips = len(self.die.faces) == len(PIPS)
        sign = die_face(number, 130) if has_pips else Text(number, theme.NAME, align="centre")
        return Target(
            f"face/{number}",
            partial(self._thrown, number, by),
            Column(sign, Text(meaning, theme.LABEL, align="centre"), align="centre"),
            shortcut=str(number),
            fill=theme.HIGHLIGHT if lit else theme.WHITE,
            border=theme.MUTED,
            pad=14,
        )

    def _thrown(self, number: int, by: Exit) -> None:
        match = self.match
        thrown = {**match.occasion.thrown, match.round: number}
        match.occasion = replace(match.occasion, thrown=thrown)
        match.play(Proceed())
        self.leave(by)
