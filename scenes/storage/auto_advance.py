"""A step that carries no decision, which a class's screen takes by itself after the bell."""

from collections.abc import Callable

from game.engine.timeline import Clip
from scenes.common.countdown import Countdown


class AutoAdvance:
    """Once the countdown is over and the screen is `ready`, it gives `seconds` of warning."""

    def __init__(
        self,
        countdown: Countdown,
        seconds: float,
        ready: Callable[[], bool],
        step: Callable[[], None],
    ) -> None:
        self.countdown, self.screen = countdown, countdown.screen
        self.seconds, self.ready, self.step = seconds, ready, step
        self._warning: Clip | None = None
        self._held = False
        self._watch()

    @property
    def warning(self) -> bool:
        return self._warning is not None

    def hold(self) -> None:
        """It then waits for `release`, or for the end of one more minute."""
        if self._warning:
            self.screen.timeline.cancel(self._warning)
        self._warning, self._held = None, True

    def release(self) -> None:
        self._held = False
        self._warn()

    def _watch(self) -> None:
        if self.countdown.left:
            self._held = False
        self._warn()
        self.screen.timeline.clock(1).then(self._watch)

    def _warn(self) -> None:
        rung = not (self.countdown.left or self.countdown.paused)
        waiting = self._held or self.warning or not self.screen.app.settings.clocks
        if rung and not waiting and self.ready():
            self._warning = self.screen.timeline.clock(self.seconds).then(self._go)
            self.screen.refresh()

    def _go(self) -> None:
        self.hold()
        if self.screen.app.settings.clocks and self.ready():
            self.step()
        self.screen.refresh()
