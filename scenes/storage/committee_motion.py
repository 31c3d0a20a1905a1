"""At the committee, a computer player only proposes a move, and a human agrees or not."""

from collections.abc import Callable
from functools import partial

from game.core.player import rng_for
from game.engine.widgets import MAIN, Button, Widget
from game.storage.narration.hints import tell_advice
from game.storage.players.adviser import Advice, Adviser
from game.storage.rules.moves import Adjourn
from game.words import Phrase, Wording
from scenes.storage.storage_screen import StorageScreen


class ComputerMotion:
    """`advice` is the proposal of the computer in `seat`: the chair, or the next one round."""

    def __init__(self, screen: StorageScreen, chair: str, follow: Callable[[Advice], None]) -> None:
        self.screen, self.follow = screen, follow
        seats, humans = screen.rules.seats, screen.match.humans
        first = seats.index(chair)
        self.seat = next((s for s in seats[first:] + seats[:first] if s not in humans), None)
        self.from_chair = self.seat == chair
        self.advice: Advice | None = None

    def ask(self) -> None:
        """Drops the last proposal, and sets the computer thinking of the next."""
        screen, seat = self.screen, self.seat
        self.advice = None
        screen.jobs.clear()
        if seat and isinstance(player := screen.computer(seat), Adviser):
            screen.work(player.advise(screen.state, rng_for(screen.match, seat)), self._propose)

    def prompt(self, advice: Advice, adjourn: Callable[[], None]) -> Widget:
        """With the answer that the main button does not give."""
        screen = self.screen
        said: Wording = tell_advice(screen.level, screen.state, advice)
        if not screen.large_text:
            said = Phrase("storage.motion", advice=said)
        other = None
        if not self.from_chair:
            agree = partial(self.follow, advice)
            other = Button("agree", agree, Phrase("storage.agree"), kind="bright")
        elif not isinstance(advice.move, Adjourn):
            other = Button("adjourn", adjourn, Phrase("storage.adjourn"))
        return screen.prompt(said, other, grow=1)

    def main_button(self) -> Widget | None:
        """The main button is the chair's, so it agrees only with a computer that chairs."""
        if self.from_chair and self.advice:
            return Button(MAIN, partial(self.follow, self.advice), Phrase("storage.agree"), "check")
        if self.from_chair and self.screen.jobs:
            wait = partial(self.screen.refuse, Phrase("storage.thinking"))
            return Button(MAIN, wait, Phrase("storage.agree"), "hourglass", "muted")
        return None

    def _propose(self, advice: Advice) -> None:
        if self.from_chair or not isinstance(advice.move, Adjourn):
            self.advice = advice
