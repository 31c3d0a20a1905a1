"""Class mode: puts the lesson's own screens between a game's, and shows the time to the bell."""

import math

from game.core.match import AnyMatch, Mode, Occasion
from game.engine import theme
from game.engine.scene import Scene
from game.engine.widgets import Widget
from game.words import Phrase
from scenes.common.match_screen import MatchScreen
from scenes.common.parts import tag
from scenes.common.play_mode import PlayMode
from scenes.common.shell import Shell
from scenes.lesson.clock import Clock
from scenes.lesson.intervals import BreakScreen, LastCallScreen, ReadyScreen, RecapScreen

_GLANCE_SECONDS = 20


class LessonMode(PlayMode):
    def __init__(self, shell: Shell, match: AnyMatch) -> None:
        super().__init__(hints=False, game_master=True, whole_class=True, compares_teams=True)
        self.shell, self.match = shell, match
        self.clock = Clock(shell, match)
        self.break_called = False
        self._waiting = not self.clock.begun  # for the teacher's word
        self._allowed_round = 0  # she has chosen to play it, whatever the plan says
        self._stopped = match.occasion.stopped
        self._watched: Scene | None = None

    def resumed(self) -> None:
        self.clock.catch_up()
        self._waiting = True

    def changed(self) -> None:
        stopped = self.match.occasion.stopped
        if self._stopped and not stopped:
            self._allowed_round = self._round_ahead()
            if not self.clock.minutes_left:
                self._end_lesson()
        self._stopped = stopped
        self.clock.record()

    def pass_on(self, sequel: AnyMatch) -> None:
        """A new lesson, of the same length."""
        was = self.match.occasion
        occasion = Occasion(Mode.CLASS, was.name, real_die=was.real_die)
        sequel.occasion = occasion.with_timetable(was.timetable)

    def pace(self) -> float:
        return max(self.clock.plan.round_minutes / self.clock.usual_round_minutes, 1)

    def thinking_seconds(self) -> int:
        return 60 * self.clock.plan.thinking_minutes

    def interlude(self) -> Scene | None:
        shell, clock = self.shell, self.clock
        if self._waiting:
            return (RecapScreen if clock.begun else ReadyScreen)(shell, clock, self._go_on)
        if self.match.over or self.match.occasion.stopped:
            return None
        ahead = self._round_ahead()
        undecided = ahead > max(self._allowed_round, 1)
        unplanned = undecided and ahead > clock.last_round
        late = undecided and shell.settings.clocks and not clock.has_time_for_a_round
        if clock.break_ahead and (self.break_called or unplanned or late):
            return BreakScreen(shell, clock, self._go_on, self._end_lesson)
        return LastCallScreen(shell, clock, self._go_on) if late else None

    def badge(self, screen: Scene) -> Widget | None:
        clock, match = self.clock, self.match
        if isinstance(screen, MatchScreen) and screen.before_play:
            clock.hold()
            return None
        clock.run()
        if not self.shell.settings.clocks:
            return None
        if screen is not self._watched:
            self._watched = screen
            self._glance_later(screen)
        resting = isinstance(screen, BreakScreen | LastCallScreen)
        playing = not (match.over or match.occasion.stopped or resting)
        minutes = math.ceil(clock.minutes_left)
        fine = clock.on_time if playing else minutes > 0
        key = ("on_time" if fine else "late") if playing else "left" if fine else "rung"
        said = Phrase(f"lesson.clock.{key}", n=minutes)
        return tag(said, theme.GOOD if fine else theme.DANGER, icon="bell" if fine else "bell-ring")

    def _round_ahead(self) -> int:
        return self.shell.screens[self.match.rules.game].lesson.round_ahead(self.match)

    def _go_on(self) -> None:
        self._waiting = self.break_called = False
        self._allowed_round = self._round_ahead()
        self.shell.carry_on(self.match)

    def _end_lesson(self) -> None:
        self.clock.next_lesson()
        self._waiting, self.break_called = True, False

    def _glance_later(self, screen: Scene) -> None:
        later = screen.timeline.clock(_GLANCE_SECONDS)
        later.then(screen.refresh).then(lambda: self._glance_later(screen))
