"""A screen of a game in play: the bar along its top, and the way to the pause menu."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.core.contract import LevelData
from game.core.match import AnyMatch
from game.core.player import AnyPlayer, Thinking, take_turn
from game.core.save_folder import picture_of
from game.engine import theme
from game.engine.snapshot import keep_picture
from game.engine.widgets import Box, Button, Column, FirstFit, Row, Text, Widget
from game.words import Phrase, Wording
from scenes.common.description import Exit, Sequel
from scenes.common.parts import warning
from scenes.common.screen import Screen
from scenes.common.shell import Shell

_SETTLING_SECONDS = 2


class MatchScreen(Screen):
    before_play = False  # a class is still getting ready, so its clock waits
    in_save_picture = True  # whether the list of saves may show this screen

    def __init__(self, shell: Shell, match: AnyMatch) -> None:
        super().__init__(shell)
        self.match = match
        self.level = match.level
        self.mode, self.for_visitors = shell.mode, shell.mode.for_visitors
        if shell.attended and self.in_save_picture and not self.overlay:
            self.timeline.clock(_SETTLING_SECONDS).then(self._take_picture)

    def _take_picture(self) -> None:
        """For the list of saves."""
        land = self.tree.find("land")
        area = land.rect if land else self.app.canvas.get_rect()
        if self.app.save_path and not self.timeline.animating:
            keep_picture(self.app.canvas, area, picture_of(self.app.save_path))

    def back(self) -> None:
        if self.overlay:
            self.app.pop()
        elif not self.for_visitors:
            self.pause()

    def leave(self, by: Exit) -> None:
        self.app.carry_on(self.match, by)

    def pause(self) -> None:
        self.app.push(self.app.program.pause(self.app, self.match))

    def play_on(self) -> None:
        """Takes up a game that was stopped when the bell rang."""
        self.match.occasion = replace(self.match.occasion, stopped=False)
        self.match.on_change()
        self.app.carry_on(self.match)

    def debrief(self) -> None:
        self.app.debrief(self.match)

    def computer(self, seat: str) -> AnyPlayer | None:
        players = self.app.games[self.match.rules.game].players
        name = self.match.seats[seat].computer
        return self.app.player(players[name], self.match.rules) if name else None

    def let_computers_play(self, then: Callable[[], object] = lambda: None) -> None:
        """Starts them afresh: a turn begun before a dialog may be out of date."""
        self.jobs.clear()
        self.work(self._computers_turns(), lambda _: then())

    def _computers_turns(self) -> Thinking[None]:
        while seat := next(filter(self.computer, self.match.rules.waiting(self.match.state)), None):
            player = self.computer(seat)
            assert player
            yield from take_turn(self.match, seat, player)
            self.refresh()

    def _sequel_button(self) -> Widget | None:
        """At the very end of a game that teams have played, another that can carry on from it."""
        shell, match = self.app, self.match
        if not (match.over and shell.attended and len(match.humans) > 1):
            return None
        for game, screens in shell.screens.items():
            sequel = screens.sequel
            if game != match.rules.game and sequel and sequel.can_follow(shell.level(game), match):
                if not shell.screens[match.rules.game].solo.is_last(self):
                    return None
                label = Phrase("menu.sequel", game=Phrase(f"common.game.{game}"))
                action = partial(self._set_up_sequel, sequel)
                return Button(
                    "sequel", action, None if self.large_text else label, "hourglass", "bright"
                )
        return None

    def _set_up_sequel(self, sequel: Sequel[Shell, LevelData]) -> None:
        self.app.push(sequel.setup(self.app, self.match))

    def frame(self, title: Wording, steps: Sequence[Wording], step: int, body: Widget) -> Widget:
        """The body under the top bar, which shows the round's `steps` with one of them lit."""
        pills = [_step(name, lit=index == step) for index, name in enumerate(steps)]
        path = FirstFit(
            Row(*pills, gap=4, pack="centre"),
            Row(*pills[step : step + 1], pack="centre"),
            grow=1,
        )
        bar = Row(
            Text(title, theme.HEADING, theme.WHITE),
            path,
            self._sequel_button(),
            self.mode.badge(self),
            self.book_button(),
            self.language_button(),
            Button("pause", self.pause, icon="menu", kind="dark"),
        )
        trouble = self.app.troubles.get("writing")
        body.grow = 1
        return Column(
            Box(bar, fill=theme.INK, radius=0, pad=(20, 8)),
            warning(trouble, radius=0) if trouble else None,
            body,
            gap=0,
        )


def _step(name: Wording, *, lit: bool) -> Widget:
    text = Text(name, theme.STRONG, theme.INK if lit else theme.MIST)
    return Box(text, fill=theme.HIGHLIGHT if lit else None, radius=30, pad=(22, 9))
