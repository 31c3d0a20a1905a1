"""What a class's committee does by itself, to keep to the lesson's time."""

from collections.abc import Callable
from functools import partial

from game.core.contract import Move
from game.engine.timeline import Clip
from game.engine.widgets import Button, Widget
from game.storage.rules.moves import Adjourn, Discard, Research
from game.words import Phrase
from scenes.common.countdown import Countdown
from scenes.storage.auto_advance import AutoAdvance
from scenes.storage.controls import Controls
from scenes.storage.labs import renews

_CLOSING_SECONDS, _RENEWING_SECONDS = 8, 3  # the time to undo a wrong tap


class CommitteePace:
    """Research follows a discard, and a committee that `is_spent` is `closing` after the bell."""

    def __init__(
        self,
        controls: Controls,
        countdown: Countdown,
        is_spent: Callable[[], bool],
        play: Callable[[Move], None],
    ) -> None:
        self.screen, self.controls, self.play = controls.screen, controls, play
        self.closing = AutoAdvance(countdown, _CLOSING_SECONDS, is_spent, partial(play, Adjourn()))
        self.renewal: Clip | None = None

    def before_action(self) -> None:
        if self.renewal:
            self.screen.timeline.cancel(self.renewal)
            self.renewal = None
        self.closing.hold()

    def after(self, move: Move, *, revealed: bool) -> None:
        if isinstance(move, Discard) and renews(self.screen, self.screen.state.budget):
            self.controls.news = Phrase("storage.renewing")
            renew = partial(self._renew, Research(move.lab))
            self.renewal = self.screen.timeline.clock(_RENEWING_SECONDS).then(renew)
        elif not revealed:  # new tiles need time to be read
            self.closing.release()

    def closing_prompt(self) -> Widget:
        wait = Button("closing/wait", self.closing.hold, Phrase("storage.slates.wait"), "pause")
        return self.screen.prompt(Phrase("storage.prompt.closing"), wait, grow=1)

    def _renew(self, research: Research) -> None:
        self.controls.news = self.renewal = None
        self.play(research)
        self.screen.refresh()
