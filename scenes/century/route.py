"""Which screen a match of Century calls for."""

from game.century.match import CenturyMatch
from game.century.rules.state import Phase
from game.engine.scene import Scene
from scenes.century import exits
from scenes.century.century_screen import next_team, plays_alone
from scenes.century.council import CouncilScreen
from scenes.century.decade import DecadeScreen
from scenes.century.ending import EndScreen
from scenes.century.opening import OpeningScreen
from scenes.century.overview import OverviewScreen
from scenes.century.review import ReviewScreen
from scenes.common.description import Exit
from scenes.common.shell import Shell


def screen_for(shell: Shell, match: CenturyMatch, left_by: Exit | None) -> Scene:
    match left_by:
        case exits.ToCoast():
            return OverviewScreen(shell, match)
        case exits.ToCouncil(seat):
            return CouncilScreen(shell, match, seat)
        case exits.Submitted() if team := next_team(match):
            return CouncilScreen(shell, match, team)
        case exits.Passing(thrown):
            return DecadeScreen(shell, match, thrown)
        case exits.ToReview():
            return ReviewScreen(shell, match, match.humans[0])
        case None if not (match.log or match.drafts):
            return OpeningScreen(shell, match)
    if match.state.phase in (Phase.SEA, Phase.STORM):
        return DecadeScreen(shell, match)
    if match.over or match.occasion.stopped:
        return EndScreen(shell, match)
    if plays_alone(match, shell.mode):
        return CouncilScreen(shell, match, match.humans[0])
    return OverviewScreen(shell, match)
