"""The way that a match is played (alone, at a table, in class, at a kiosk), as screens see it."""

from dataclasses import dataclass
from typing import NamedTuple

from game.core.match import AnyMatch
from game.engine.scene import Scene
from game.engine.widgets import Widget
from game.words import Wording


class Cue(NamedTuple):
    """Said in place of the screen's prompt, while the target with that key is pointed at."""

    wording: Wording
    key: str = ""


@dataclass(kw_only=True, eq=False)
class PlayMode:
    """A screen reads these fields, and never asks which mode it is in."""

    hints: bool = True
    game_master: bool = False
    """Someone may veto, allow and correct. Not alone: personal bests would mean nothing."""
    whole_class: bool = False
    """Teams work on paper under one countdown, and announce their choices aloud."""
    compares_teams: bool = False
    """The debrief opens on all the teams."""
    for_visitors: bool = False

    def changed(self) -> None:
        """Called after each change to the match, before it is saved."""

    def resumed(self) -> None:
        """Called when the match has been opened from its save."""

    def pass_on(self, sequel: AnyMatch) -> None:
        """Called with a new match that the same teams go on to, before it begins."""

    def interlude(self) -> Scene | None:
        """A screen of the mode's own, to show before the one that the match calls for."""
        return None

    def thinking_seconds(self) -> int:
        """How long a whole class's teams have to plan a round."""
        return 0

    def pace(self) -> float:
        """How much longer than usual a countdown may be."""
        return 1

    def cue(self, screen: Scene) -> Cue | None:
        return None

    def badge(self, screen: Scene) -> Widget | None:
        """Something short for the top bar."""
        return None
