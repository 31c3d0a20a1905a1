"""What the kiosk shows while nobody plays: real games, under an invitation to touch."""

from functools import partial
from itertools import cycle

from game.engine import theme
from game.engine.inputs import Input, Key, Pointer
from game.engine.memory import return_free_pages, trim_heap
from game.engine.widgets import (
    Box,
    Button,
    Column,
    Cover,
    Grid,
    Icon,
    Layers,
    Row,
    Target,
    Text,
    Widget,
    WrapRow,
)
from game.engine.widgets.base import Align
from game.paths import ART
from game.words import Phrase
from scenes.common.parts import labelled
from scenes.common.screen import Screen
from scenes.kiosk.guards import CornerGesture
from scenes.kiosk.hand import PointingHand
from scenes.kiosk.pin import PinScreen
from scenes.kiosk.shell import KioskShell
from scenes.kiosk.visitor import HEADLINE, language_name, play_short


class AttractScreen(Screen):
    app: KioskShell
    for_visitors = True

    def __init__(self, shell: KioskShell) -> None:
        super().__init__(shell)
        self._corner_gesture = CornerGesture()
        self._games = cycle(shell.options.games)
        self._next_demo()

    def _next_demo(self) -> None:
        self.tree.discard()
        trim_heap()
        self.game = next(self._games)
        level, seed = self.app.level(self.game), self.app.new_seed()
        self.demo = self.app.short_games[self.game].demo(self, level, seed, self._next_demo)
        self.refresh()

    def enter(self) -> None:
        self.app.sound.music(None)  # the staff hear this screen all day
        self.app.sound.ambience("surf")
        return_free_pages()  # only now has the last visitor's screen gone

    def intercept(self, given: Input) -> bool:
        corner, asked = None, given == Key("f11")
        if isinstance(given, Pointer) and given.does == "press":
            corner = CornerGesture.corner(given.at, self.app.canvas.get_size())
            asked = self._corner_gesture.completes(corner, self.app.now)
        if asked:
            self.app.speak_fully()
            self.app.push(PinScreen(self.app))
        return corner is not None

    def build(self) -> Widget:
        shell, games = self.app, self.app.options.games
        invitation = Text(Phrase("visit.touch"), theme.TITLE)
        players = labelled("users", Phrase("visit.players"), type_=theme.LABEL)
        call = Box(
            Row(invitation, players, gap=28),
            fill=theme.HIGHLIGHT,
            border=theme.INK,
            stroke=4,
            radius=60,
            pad=(36, 10),
        )
        # The invitation keeps clear of the hand, which comes down on the lit card.
        side: Align = "end" if 2 * (games.index(self.game) + 1) <= len(games) else "start"
        over = Box(call, x=side, y="end", pad=(20, 14))
        picture = Column(self._headline(), Layers(self.demo.picture(), over, grow=1), gap=0)
        stage = Target("show", partial(play_short, shell, self.game), picture, radius=0, grow=1)
        signs = {game: _play_sign() for game in games}
        cards = [self._card(game, signs[game]) for game in games]
        band = Column(Grid(*cards, columns=len(cards), gap=20), self._small_print())
        page = Column(stage, Box(band, fill=theme.INK, radius=0, pad=(20, 12)), gap=0)
        return Layers(page, PointingHand(signs[self.game]))

    def _headline(self) -> Widget:
        museum = self.app.branding
        question = Text(Phrase(f"visit.{self.game}.pitch"), HEADLINE, theme.WHITE, align="centre")
        words = Column(museum.title(theme.LABEL, theme.HIGHLIGHT), question, gap=0, align="centre")
        row = Row(museum.logo(110), words, gap=36, pack="centre")
        return Box(row, fill=theme.INK, radius=0, pad=(20, 4), height=144)

    def _card(self, game: str, sign: Widget) -> Widget:
        """That of the game on show is lit."""
        crowded = len(self.app.options.games) > 2
        type_ = theme.FIGURE if crowded else theme.TITLE
        name = Text(Phrase(f"visit.{game}.name"), type_, align="centre")
        face = Row(
            Cover(ART / "title" / f"{game}.svg", 136 if crowded else 230, 136, radius=18),
            Column(name, labelled("clock", Phrase("visit.minutes")), gap=0, align="centre", grow=1),
            sign,
            gap=8,
        )
        action = partial(play_short, self.app, game)
        fill = theme.HIGHLIGHT if game == self.game else theme.PAPER
        return Target(f"play/{game}", action, face, fill=fill, radius=28, pad=12, height=160)

    def _small_print(self) -> Widget | None:
        shell, options = self.app, self.app.options
        buttons = [
            Button(
                f"language/{code}",
                partial(shell.change, language=code),
                language_name(code),
                "check" if code == shell.words.language else "",
                "chosen" if code == shell.words.language else "dark",
            )
            for code in options.languages
            if len(options.languages) > 1
        ]
        buttons += (
            Button(f"full/{game}", partial(self._set_up, game), Phrase(f"visit.{game}.full"))
            for game in options.games
            if options.full_games
        )
        if match := shell.interrupted:
            resume, label = partial(shell.take_up, match), Phrase("visit.resume")
            buttons.insert(0, Button("resume", resume, label, "history", "bright"))
        return WrapRow(*buttons, pack="centre") if buttons else None

    def _set_up(self, game: str) -> None:
        self.app.speak_fully()
        self.app.push(self.app.setup_screen(game))


def _play_sign() -> Widget:
    return Box(Icon("play", theme.WHITE, 44), fill=theme.ACTION, radius=44, pad=18)
