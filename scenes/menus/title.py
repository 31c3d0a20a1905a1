"""The title screen."""

from collections.abc import Callable
from functools import partial

from game.engine import theme
from game.engine.widgets import (
    MAIN,
    Box,
    Button,
    Column,
    Cover,
    FirstFit,
    Icon,
    Kind,
    Layers,
    Row,
    Space,
    Target,
    Text,
    Widget,
    WrapRow,
)
from game.paths import ART
from game.words import Phrase
from scenes.common.parts import tag, warning
from scenes.common.screen import Screen
from scenes.common.shell import Shell
from scenes.menus.credits import CreditsScreen
from scenes.menus.saved_games import SavedGamesScreen
from scenes.menus.settings import SettingsDialog
from scenes.solo.menu import SoloScreen


def _lesson(shell: Shell) -> Screen:
    from scenes.lesson.setup import LessonScreen  # the level readers would slow the launch

    return LessonScreen(shell)


def _levels(shell: Shell) -> Screen:
    from scenes.levels.menu import LevelsScreen

    return LevelsScreen(shell)


_MENUS: dict[str, tuple[str, Callable[[Shell], Screen]]] = {
    "solo": ("user", SoloScreen),
    "class": ("graduation-cap", _lesson),
    "levels": ("map", _levels),
    "continue": ("folder-open", SavedGamesScreen),
    "settings": ("settings", SettingsDialog),
    "credits": ("heart", CreditsScreen),
}


class TitleScreen(Screen):
    def enter(self) -> None:
        self.app.sound.music("music-title")
        # Decoding the surf would hold up the first frame.
        self.timeline.clock(0.2).then(partial(self.app.sound.ambience, "surf"))
        self.tree.focus = MAIN if self._has_saves else f"play/{next(iter(self.app.games))}"

    @property
    def _has_saves(self) -> bool:
        return bool(self.app.save_folder.saves() or self.app.save_folder.deleted())

    def build(self) -> Widget:
        shell = self.app
        silent = tag(Phrase("menu.trouble.sound"), theme.INK_SOFT, icon="volume-x")
        quit_ = Button("quit", shell.quit, Phrase("menu.quit"), "power", "dark")
        left = Column(
            self._menu_button("settings", kind="dark"),
            self._menu_button("credits", kind="dark"),
            align="start",
        )
        right = Column(self.language_button(), Row(self.book_button(), quit_), align="end")
        left.grow = right.grow = 1
        banner = Column(
            Text(Phrase("common.title"), theme.BANNER, theme.WHITE, align="centre"),
            tag(Phrase("menu.tagline"), theme.INK_SOFT),
            gap=0,
            align="centre",
        )
        content = Column(
            Row(left, banner, right, align="start"),
            *(warning(trouble) for trouble in shell.troubles.values()),
            None if shell.sound.available else Row(silent, pack="centre"),
            Space(),
            Row(*map(self._game_card, self.app.games), gap=36, pack="centre", align="stretch"),
            self._footer(),
            gap=20,
        )
        return Layers(Cover(ART / "title" / "backdrop.jpg"), Box(content, pad=(28, 20)))

    def _game_card(self, game: str) -> Widget:
        name = Row(
            Text(Phrase(f"common.game.{game}"), theme.TITLE, grow=1),
            Box(Icon("play", theme.WHITE), fill=theme.ACTION, radius=30, pad=14),
        )
        words = Column(name, Text(Phrase(f"menu.pitch.{game}"), theme.BODY, theme.MUTED), gap=2)
        height = 280 / self.app.settings.text_scale
        picture = Cover(ART / "title" / f"{game}.jpg", height=height, radius=18)
        face = Column(picture, Box(words, pad=(12, 4)), gap=6)
        action = partial(self._set_up, game)
        return Target(f"play/{game}", action, face, fill=theme.PAPER, radius=28, pad=12, width=580)

    def _footer(self) -> Widget:
        """The ways to play stand under the games, unless "Continue" needs their room."""
        ways = [self._menu_button(name) for name in ("solo", "class", "levels")]
        if not self._has_saves:
            return WrapRow(*ways, pack="centre")
        saved = self._menu_button("continue", MAIN)
        centred = Row(Space(), *ways, Box(saved, x="end", grow=1))
        return FirstFit(centred, Row(WrapRow(*ways, grow=1), saved, align="end"))

    def _menu_button(self, name: str, key: str = "", kind: Kind | None = None) -> Widget:
        icon, screen = _MENUS[name]

        def open_it() -> None:
            self.app.push(screen(self.app))

        label = Phrase(f"menu.{name}")
        return Button(key or name, open_it, label, icon, kind, height=0 if kind else 80)

    def _set_up(self, game: str) -> None:
        self.app.push(self.app.setup_screen(game))
