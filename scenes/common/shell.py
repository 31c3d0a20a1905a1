"""The running program: which screen is up, and which match is in play."""

import logging
import secrets
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar, Unpack, cast

from msgspec.structs import replace

from game.core.autosave import Autosave
from game.core.bests import Bests
from game.core.contract import LevelData, Value
from game.core.match import AnyLevel, AnyMatch
from game.core.save_folder import SaveFolder
from game.description import Games
from game.engine.app import App
from game.engine.inputs import Dropped, Input, Key
from game.engine.scene import Scene
from game.engine.sound import Sound
from game.engine.window import set_window
from game.files import BadFileError, StoredFile
from game.paths import SOUNDS
from game.settings import Changes, SettingsFile
from game.words import Phrase, Words, languages, system_language
from scenes.common.description import Exit, GameScreens
from scenes.common.play_mode import PlayMode

_RETRY_SECONDS = 2

P = TypeVar("P")
R = TypeVar("R")


Screens = GameScreens["Shell", LevelData, Value, Value]


class Program(NamedTuple):
    """What a shell is handed: the games, and the screens that can open from anywhere."""

    games: Games
    screens: Mapping[str, Screens]
    title: Callable[["Shell"], Scene]
    book: Callable[["Shell", AnyLevel | None], Scene]
    pause: Callable[["Shell", AnyMatch], Scene]
    unsaved: Callable[["Shell", Callable[[], None], Phrase], Scene]
    dropped: Callable[["Shell", Path], Scene]
    mode_of: Callable[["Shell", AnyMatch], PlayMode]


class Shell(App):
    """`files` holds everything that it keeps on disk. A write that fails is tried again."""

    attended = True
    """False in a kiosk, whose visitors are offered no settings, files or way out."""

    def __init__(
        self,
        program: Program,
        data_dir: Path,
        *,
        language: str | None = None,
        size: tuple[int, int] | None = None,
        fullscreen: bool = False,
        seed: int | None = None,
    ) -> None:
        self.program, self.games, self.screens = program, program.games, program.screens
        self.data_dir = data_dir
        self.save_folder = SaveFolder(data_dir / "saves")
        self.autosave = Autosave(data_dir)
        self.settings_file = SettingsFile(data_dir / "settings.json")
        self.bests = Bests(data_dir / "bests.json", self.games)
        self.files: list[StoredFile] = [self.autosave, self.settings_file, self.bests]
        self.levels: dict[str, AnyLevel] = {}
        self.match: AnyMatch | None = None
        self.mode = PlayMode()
        self._players: dict[Hashable, object] = {}
        self.save_path: Path | None = None
        self._tried_at = 0.0
        self._failure_shown: Phrase | None = None
        self._question: Scene | None = None
        self._seed = seed
        self._window_size = size
        stored = self.settings_file.settings
        # The command line wins for this run, and is not written back.
        settings = replace(stored, fullscreen=fullscreen or stored.fullscreen)
        chosen = settings.language if settings.language in languages() else None
        set_window(size, fullscreen=settings.fullscreen)
        super().__init__(settings, Words(language or chosen or system_language()), Sound(SOUNDS))
        self.sound.set_volumes(settings.effects_volume, settings.music_volume)

    @property
    def write_failure(self) -> BadFileError | None:
        return next((file.failure for file in self.files if file.failure), None)

    @property
    def troubles(self) -> dict[str, Phrase]:
        """What the game cannot do on this machine, by topic, in words."""
        troubles = {}
        if self.attended and (unread := self.settings_file.unread):
            troubles["settings"] = Phrase("menu.trouble.settings", why=unread.why)
        if failure := self.write_failure:
            troubles["writing"] = Phrase("menu.trouble.writing", why=failure.why)
        return troubles

    def level(self, game: str) -> AnyLevel:
        """The level that a new game is played on."""
        return self.levels.get(game) or self.games.shipped_level(game)

    @property
    def offered(self) -> Iterable[str]:
        """The games that a player can choose."""
        return self.games

    def spare_work(self) -> Iterator[None]:
        """Loads the games and draws their grounds, so that no tap has to wait for them."""
        from game.engine.packed_grounds import Ground, pack

        yield from super().spare_work()
        grounds: list[Ground] = []
        playing = {self.match.rules.game: self.match.level} if self.match else {}
        for game in dict.fromkeys([*playing, *self.offered]):
            level = playing.get(game) or self.level(game)
            yield
            grounds += self.screens[game].grounds(level)
            yield
        yield from pack(grounds, self.canvas.get_size())

    def player(self, make: Callable[[R], P], rules: R) -> P:
        """Kept until the match is left, because a player remembers what it has worked out."""
        if (make, rules) not in self._players:
            self._players[make, rules] = make(rules)
        return cast(P, self._players[make, rules])

    def new_seed(self) -> int:
        return secrets.randbelow(10**9) if self._seed is None else self._seed

    def begin(self, match: AnyMatch) -> None:
        """Plays a new match, in a save of its own."""
        from game.levels.library import keep

        match.level = keep(match.level, self.data_dir)
        self._take_up(match, self.new_save_path(match))
        self.carry_on(match)
        match.on_change()

    def new_save_path(self, match: AnyMatch) -> Path:
        return self.save_folder.new_path(match.rules.game, self.autosave.unsaved)

    def resume(self, match: AnyMatch, path: Path) -> None:
        """Plays a match on from where it stands, saving it after every change."""
        self._take_up(match, path)
        self.mode.resumed()
        self.carry_on(match)

    def _take_up(self, match: AnyMatch, path: Path) -> None:
        from game.levels.library import with_folder

        if not match.level.folder:
            match.level = with_folder(match.level, self.data_dir)
        self.match, self.mode, self.save_path = match, self.program.mode_of(self, match), path
        self._players.clear()
        match.on_change = partial(self._changed, match, self.mode, path)
        self.sound.music(f"music-{match.rules.game}")

    def carry_on(self, match: AnyMatch, left_by: Exit | None = None) -> None:
        """Shows the screen for wherever the match now stands."""
        interlude = None if left_by else self.mode.interlude()
        self.show(interlude or self.screens[match.rules.game].screen_for(self, match, left_by))

    def setup_screen(self, game: str) -> Scene:
        return self.screens[game].setup(self, self.begin)

    def debrief(self, match: AnyMatch) -> None:
        self.push(self.screens[match.rules.game].debrief(self, match))

    def home(self, then: Callable[[], object] = lambda: None) -> None:
        """Leaves the game in play for the first screen. If it cannot be saved, asks first."""

        def leave() -> None:
            self.match, self.mode, self.save_path = None, PlayMode(), None
            self._players.clear()
            self.show(self.program.title(self))
            then()

        self._write_all()
        if self.save_path in self.autosave.unsaved:
            self._ask(leave, Phrase("menu.unsaved.home"))
        else:
            leave()

    def quit(self) -> None:
        """If something cannot be saved, asks first."""
        self._write_all()
        if self.write_failure:
            self._ask(self._close, Phrase("menu.unsaved.quit"))
        else:
            self._close()

    def _close(self) -> None:
        self._write_all()
        self.running = False

    def _ask(self, leave: Callable[[], None], risk: Phrase) -> None:
        if self.scene is self._question:
            self.pop()
        self.push(self.program.unsaved(self, leave, risk))
        self._question = self.scene

    def change(self, **changes: Unpack[Changes]) -> None:
        """Changes settings, at once and for next time."""
        self.settings = replace(self.settings, **changes)
        if "language" in changes:
            self.words = Words(changes["language"])
        if "fullscreen" in changes:
            set_window(self._window_size, fullscreen=self.settings.fullscreen)
        self.sound.set_volumes(self.settings.effects_volume, self.settings.music_volume)
        self.scene.refresh()
        self.settings_file.change(**changes)

    def languages(self) -> tuple[str, ...]:
        """Those that the language button goes through."""
        return languages()

    def next_language(self) -> str:
        codes, spoken = self.languages(), self.words.language
        return codes[(codes.index(spoken) + 1) % len(codes)] if spoken in codes else codes[0]

    def switch_language(self) -> None:
        self.change(language=self.next_language())

    def intercept(self, given: Input) -> bool:
        if given == Key("f2"):
            self.switch_language()
        elif given == Key("f11"):
            self.change(fullscreen=not self.settings.fullscreen)
        elif isinstance(given, Dropped):
            self.push(self.program.dropped(self, Path(given.path)))
        else:
            return False
        return True

    def _changed(self, match: AnyMatch, mode: PlayMode, path: Path) -> None:
        mode.changed()
        self.autosave.changed(match, path)

    def store(self) -> None:
        if self.now - self._tried_at >= _RETRY_SECONDS:
            self._write_all()
        elif self.autosave.due:
            self.autosave.write()
        failure = self.write_failure
        if (why := failure.why if failure else None) != self._failure_shown:
            if failure:
                logging.warning("cannot write %s: %s", failure.path, failure.__cause__)
            self._failure_shown = why
            for scene in self.scenes:
                scene.refresh()

    def _write_all(self) -> None:
        """Writes whatever the disk does not have yet."""
        self._tried_at = self.now
        behind = [file for file in self.files if file.failure]
        if self.autosave.due and self.autosave not in behind:
            behind.append(self.autosave)
        for file in behind:
            file.write()
