"""The running kiosk: it greets each visitor afresh, counts them, and lets nobody out."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Unpack

import pygame
from msgspec.structs import replace

from game.core.match import AnyMatch, Mode
from game.core.saves import read_save
from game.engine.inputs import Input, Key, Pointer
from game.engine.scene import Scene
from game.files import BadFileError, set_aside
from game.kiosk.counts import Counts, Heading, Scores, Tally, one_at
from game.kiosk.options import Options, OptionsFile
from game.levels.levels import load_level
from game.settings import Changes, Settings
from game.words import Phrase, Words, languages, system_language
from scenes.common.description import Exit
from scenes.common.play_mode import PlayMode
from scenes.common.screen import Screen
from scenes.common.shell import Program, Shell
from scenes.kiosk.branding import Branding
from scenes.kiosk.guards import Debounce, Lock
from scenes.kiosk.idle import IdleWarning
from scenes.kiosk.outcome import Ending
from scenes.kiosk.players import owner

SAVE = "kiosk-visit.json"
"""The only save that a kiosk keeps: the game in play, until its visitor has gone."""


@dataclass
class _Visit:
    """One group's stay, however often it plays again."""

    heading: Heading
    started: float
    players: int = 1
    step: int = 0  # of a short game
    completed: bool = False
    won: bool = False
    scored: AnyMatch | None = None  # the last game to be among today's scores

    def tally(self, until: float) -> Tally:
        return Tally(
            completed=int(self.completed),
            seconds=round(max(until - self.started, 0)),
            won=int(self.won),
            groups=one_at(self.players),
            left=one_at(self.step) if self.step and not self.completed else (),
        )


class KioskShell(Shell):
    attended = False

    def __init__(
        self,
        program: Program,
        attract_screen: Callable[["KioskShell"], Scene],
        data_dir: Path,
        *,
        language: str | None = None,
        size: tuple[int, int] | None = None,
        fullscreen: bool = False,
        seed: int | None = None,
    ) -> None:
        super().__init__(
            program, data_dir, language=language, size=size, fullscreen=fullscreen, seed=seed
        )
        self.short_games = {
            name: game.short_game for name, game in self.screens.items() if game.short_game
        }
        words = Words(language or system_language())
        self.file = OptionsFile(data_dir, words, self.games.for_the_kiosk())
        self._attract_screen = attract_screen
        self._attracting: Scene | None = None
        self.counts = Counts(data_dir)
        self.branding = Branding(self.file)
        self.files += [self.file, self.counts]
        self.lock = Lock()
        self.pulse: Callable[[], bool] = lambda: True  # each frame; False once nobody listens
        self._visit_save = self.save_folder.folder / SAVE
        self.interrupted = self._read_interrupted()
        self._greeting = language
        self._debounce = Debounce()
        self._visit: _Visit | None = None
        self._last_input = self._held_until = 0.0
        for problem in self.file.problems:
            logging.warning("%s", self.words(problem))
        for game, folder in self.options.levels.items():
            if folder:
                self.use_level(data_dir / folder, game)

    @property
    def options(self) -> Options:
        return self.file.options

    @property
    def offered(self) -> Iterable[str]:
        return self.options.games

    @property
    def unheard_for(self) -> float:
        return self.now - max(self._last_input, self._held_until)

    @property
    def _for_visitors(self) -> bool:
        return isinstance(self.scene, Screen) and self.scene.for_visitors

    def use_level(self, folder: Path, game: str | None = None) -> None:
        """A level at fault gives way to the shipped one."""
        try:
            level = load_level(folder, self.games)
            if game in (None, level.game):
                self.levels[level.game] = level
                return
            why = Phrase("line.other_game", found=level.game, wanted=game or "")
        except BadFileError as error:
            why = error.message
        self.file.problems.append(Phrase("kiosk.problem.level", folder=folder.name))
        logging.warning("%s %s", self.words(self.file.problems[-1]), self.words(why))

    def configure(self, **changes: object) -> None:
        """The technician's changes, at once and for next time."""
        self.file.change(**changes)
        self._apply_options()

    def home(self, then: Callable[[], object] = lambda: None) -> None:
        """Back to the attract scene, with nothing left of the last visitor."""
        self._end_visit()
        self.match, self.mode = None, PlayMode()
        self.greet()
        self._attracting = self._attract_screen(self)
        self.show(self._attracting)
        then()

    def greet(self) -> None:
        offered = self.options.languages
        self.words = Words(self._greeting if self._greeting in offered else offered[0])
        self._apply_options()

    def speak_fully(self) -> None:
        """Before a screen that has no words in the visitors' other languages."""
        if self.words.language not in languages():
            self.words = Words("en")

    def begin(self, match: AnyMatch) -> None:
        if not (self._visit and match.occasion.mode is Mode.VISIT):
            self._start_visit(match, Tally(visits=1))
        super().begin(match)

    def take_up(self, match: AnyMatch) -> None:
        """Plays on from where a crash or a power cut left a game. It was counted then."""
        self._start_visit(match, Tally()).scored = match if match.over else None
        self.resume(match, self._visit_save)
        match.on_change()

    def carry_on(self, match: AnyMatch, left_by: Exit | None = None) -> None:
        short = self.short_games.get(match.rules.game) if self.mode.for_visitors else None
        if screen := short and short.screen_for(self, match):
            self.show(screen)
        else:
            self.mode.for_visitors = False
            self.speak_fully()
            super().carry_on(match, left_by)

    def hold_idle(self) -> None:
        """Silence is no sign of absence in a player who is waiting for another."""
        self._held_until = self.now

    def reached(self, step: int, players: int) -> None:
        if visit := self._visit:
            visit.step, visit.players = step, max(players, visit.players)

    def record(self, game: str, ending: Ending) -> Scores:
        """Adds a short game's scores to today's, and gives those that came before."""
        day = date.today().isoformat()
        earlier = self.counts.today(day, game)
        if visit := self._visit:
            visit.won |= any(result.won for result in ending.results)
            for result in ending.results if visit.scored is not self.match else ():
                self.counts.add_score(day, game, result.share, result.won)
            visit.scored = self.match
        return earlier

    def new_save_path(self, match: AnyMatch) -> Path:
        return self._visit_save

    def store(self) -> None:
        super().store()
        if self._visit and self.match and self.match.over:
            self._visit.completed = True

    def change(self, **changes: Unpack[Changes]) -> None:
        """A visitor's changes last until that visitor leaves."""
        self.settings = replace(self.settings, **changes)
        if "language" in changes:
            self.words = Words(changes["language"])
        self.scene.refresh()

    def languages(self) -> tuple[str, ...]:
        if self._for_visitors:
            return self.options.languages
        return tuple(code for code in languages() if code in self.options.languages) or ("en",)

    def quit(self) -> None:
        """Only the technician's `leave` ends a kiosk."""

    def leave(self) -> None:
        self._end_visit()
        super().quit()

    def intercept(self, given: Input) -> bool:
        self._last_input = self.now
        repeats = isinstance(given, Pointer) and self._repeats(given)
        if isinstance(self.scene, IdleWarning):
            self.pop()
            return True
        if repeats:
            return self._for_visitors
        if given == Key("f2"):
            self.switch_language()
        return False

    def _repeats(self, pointer: Pointer) -> bool:
        target = self.scene.tree.target_at(pointer.at)
        player = owner(target.key) if target else None
        return self._debounce.repeats(pointer, self.now, self.canvas.height, player)

    def step(self, events: Iterable[pygame.Event], seconds: float) -> None:
        super().step(events, seconds)
        if not self.pulse():
            self.running = False
        idle, warning = self.options.idle_seconds, self.options.warning_seconds
        if self.unheard_for < idle:
            return
        if self.unheard_for >= idle + warning:
            self._give_up()
        elif not (self.scene is self._attracting or isinstance(self.scene, IdleWarning)):
            self.push(IdleWarning(self, idle + warning - self.unheard_for))

    def _give_up(self) -> None:
        if self.interrupted:
            self._forget_the_game()
        self.scene.tree.focus_shown = False
        if self.scene is self._attracting:
            self.greet()
            self.scene.refresh()
        else:
            self.home()
        self._last_input = self.now

    def _apply_options(self) -> None:
        volume = self.options.volume / 100
        self.settings = Settings(text_scale=self.options.text_size / 100)
        self.sound.set_volumes(volume, volume * 0.6)

    def _start_visit(self, match: AnyMatch, tally: Tally) -> _Visit:
        self._end_visit()
        length = "short" if match.occasion.mode is Mode.VISIT else "full"
        heading = Heading(date.today().isoformat(), match.rules.game, length, self.words.language)
        self._visit, self.interrupted = _Visit(heading, self.now), None
        self.counts.add(heading, tally)
        return self._visit

    def _end_visit(self) -> None:
        """It lasted until the last touch. Counted only now, a resumed visit counts once."""
        self.store()
        if visit := self._visit:
            self.counts.add(visit.heading, visit.tally(self._last_input))
            self._forget_the_game()
        self._visit = None

    def _forget_the_game(self) -> None:
        self.interrupted = None
        self.autosave.forget(self._visit_save)
        with suppress(OSError):
            self._visit_save.unlink()

    def _read_interrupted(self) -> AnyMatch | None:
        path = self._visit_save
        try:
            return read_save(path, self.games) if path.exists() else None
        except (BadFileError, OSError) as error:
            logging.warning("the interrupted game cannot be read: %s", error)
            with suppress(BadFileError, OSError):
                set_aside(path)
            return None
