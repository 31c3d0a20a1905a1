"""The end of a short game, in four pages: the photograph, the other choice, the score, a place."""

from collections.abc import Callable
from functools import partial

from game.engine import theme
from game.engine.widgets import (
    MAIN,
    Box,
    Child,
    Column,
    Grid,
    Icon,
    Layers,
    Picture,
    Row,
    Space,
    Text,
    Widget,
)
from game.levels.real_world import read_place
from game.words import Phrase, Wording, signed
from scenes.common.confetti import Shower
from scenes.common.parts import tag
from scenes.common.screen import Screen
from scenes.kiosk.bar import dots, top_bar
from scenes.kiosk.outcome import Ending, Result, Shot, Term
from scenes.kiosk.players import MOST_PLAYERS, PLAYER_COLOURS
from scenes.kiosk.shell import KioskShell
from scenes.kiosk.sums import sum_line
from scenes.kiosk.visitor import big_button, play_short

_CROWD = 10


class EndingScreen(Screen):
    app: KioskShell
    for_visitors = True

    def __init__(self, shell: KioskShell, game: str, players: int, ending: Ending) -> None:
        super().__init__(shell)
        self.game, self.players, self.ending = game, players, ending
        self.shown = 0
        self.earlier = shell.record(game, ending)
        won = any(result.won for result in ending.results)
        self._shower = Shower(self, won=won)
        shell.sound.play("success" if won else "failure")

    @property
    def _roomy(self) -> bool:
        return len(self.ending.results) == 1

    @property
    def _type(self) -> theme.Type:
        return theme.FIGURE if self._roomy else theme.LABEL

    @property
    def _pages(self) -> list[str]:
        """In large text, today's visitors take a page of their own."""
        return ["photo", "other", "score", *(["today"] if self.large_text else []), "place"]

    def build(self) -> Widget:
        page = self._pages[self.shown]
        cards = {
            "photo": self._photo,
            "other": self._other,
            "score": self._score,
            "today": self._today,
        }
        body = self._side_by_side(cards[page]) if page in cards else self._place()
        museum = self.app.branding
        heading = Text(Phrase(f"visit.end.{page}"), theme.TITLE, theme.WHITE, align="centre")
        title = museum.title(theme.FIGURE, theme.WHITE) if page == "photo" else None
        middle = Row(museum.logo(88), title or heading, gap=28, pack="centre", grow=1)
        return Column(
            top_bar(self.app, self.app.home, middle),
            Box(body, fill=theme.INK, radius=0, pad=(16, 0), grow=1),
            Box(self._buttons(), fill=theme.INK, radius=0, pad=(16, 12)),
            gap=0,
        )

    def _buttons(self) -> Widget:
        again = partial(play_short, self.app, self.game, self.players)
        turn_back = partial(self._turn, -1)
        onward = (
            big_button(MAIN, self.app.home, Phrase("visit.done"), "check")
            if self.shown == len(self._pages) - 1
            else big_button(MAIN, partial(self._turn, 1), Phrase("visit.next"), "arrow-right")
        )
        return Row(
            big_button("again", again, Phrase("visit.again"), "rotate-ccw"),
            Box(dots(self.shown + 1, len(self._pages)), x="centre", y="centre", grow=1),
            big_button("back", turn_back, None, "arrow-left") if self.shown else None,
            onward,
        )

    def _turn(self, pages: int) -> None:
        self.shown += pages

    def _side_by_side(self, card: Callable[[Result], Widget]) -> Widget:
        results = self.ending.results
        cards = (
            Box(
                Column(self._heading(player, result), Box(card(result), pad=16, grow=1), gap=0),
                fill=theme.PAPER,
                radius=28,
            )
            for player, result in enumerate(results)
        )
        return Grid(*cards, columns=len(results), gap=16)

    def _heading(self, player: int, result: Result) -> Widget:
        type_ = theme.TITLE if self._roomy else theme.HEADING
        verdict = Row(
            Icon("trophy" if result.won else "flag", theme.INK, type_.size),
            Text(Phrase("visit.won" if result.won else "visit.lost"), type_),
        )
        fill = theme.HIGHLIGHT if result.won else theme.MIST
        row = Row(
            Text(result.name, type_, theme.WHITE, elide=True, grow=1),
            Box(verdict, fill=fill, radius=40, pad=(22, 4)),
        )
        return Box(row, fill=PLAYER_COLOURS[player], radius=28, pad=(22, 10))

    def _photo(self, result: Result) -> Widget:
        after = _framed(result.after, 1.4, self._shower.behind(Space()) if result.won else None)
        return self._pair(_framed(result.before), after, result.sentence)

    def _other(self, result: Result) -> Widget:
        return self._pair(_framed(result.yours), _framed(result.other), result.lesson)

    def _pair(self, first: Widget, second: Widget, said: Wording) -> Widget:
        """Two pictures over one sentence."""
        line = Row if len(self.ending.results) < MOST_PLAYERS else Column
        pictures = line(first, second, align="stretch", grow=1)
        type_ = theme.TITLE if self._roomy else theme.LABEL
        sentence = Text(said, type_, align="centre", key="prompt")
        return Column(pictures, Box(sentence, height=130 if self._roomy else 116), gap=6)

    def _score(self, result: Result) -> Widget:
        type_ = theme.STRONG if self.large_text else self._type
        terms = [term._replace(icon="") if self.large_text else term for term in result.terms]
        lines = [sum_line(term, signed(term.amount), type_) for term in terms]
        total = Term(Phrase("visit.end.total"), result.score, "equal")
        goal = Term(Phrase("visit.end.goal"), result.goal, "flag")
        fill = theme.HIGHLIGHT if result.won else theme.MIST
        sum_ = Column(
            *(Box(line, pad=(16, 0)) for line in lines),
            Box(sum_line(total, total.amount, theme.FIGURE), fill=fill, pad=(16, 8)),
            Box(sum_line(goal, goal.amount, type_), pad=(16, 0)),
            gap=0 if self.large_text else 18 if self._roomy else 8,
            pack="centre",
            grow=1,
        )
        if self.large_text:
            return sum_
        today = self._today(result)
        if self._roomy:
            return Box(Row(sum_, Box(today, grow=0.8), gap=56), pad=(40, 0))
        return Column(sum_, today)

    def _today(self, result: Result) -> Widget:
        """A row of figures stands for today's scores, with those that she has beaten in colour."""
        games, below = self.earlier.games, self.earlier.below(result.share)
        shown = min(games, _CROWD)
        beaten = round(shown * below / max(games, 1))
        type_ = self._type
        side = type_.size
        crowd = [
            Icon("user", theme.GOOD if n < beaten else theme.MUTED, side) for n in range(shown)
        ]
        crowd.insert(beaten, Icon("smile", theme.ACTION, 2 * side))
        said = [
            Phrase("visit.end.beaten", below=below, games=games),
            Phrase("visit.end.winners", n=self.earlier.won, games=games),
        ]
        lines = said if games else [Phrase("visit.end.first")]
        content = Column(
            Row(*crowd, gap=2, pack="centre"),
            *(Text(line, type_, align="centre") for line in lines),
            gap=24 if self._roomy else 4,
            pack="centre",
        )
        return Box(content, fill=theme.ACTION_PALE, pad=40 if self._roomy else 12, key="today")

    def _place(self) -> Widget:
        place = read_place(self.ending.place)
        sources = Phrase("visit.end.sources", sources=" · ".join(place.sources))
        words = Column(
            Text(place.name, theme.TITLE, theme.ACTION),
            Text(Phrase(f"visit.place.{place.id}.fact"), theme.FIGURE),
            Text(place.lesson, theme.FIGURE, theme.GOOD),
            Text(sources, colour=theme.MUTED),
            gap=24,
            pack="centre",
            grow=1,
        )
        legend = (
            Row(tag(number, theme.INK), Text(what, theme.STRONG, grow=1), gap=10)
            for number, what in enumerate(place.legend, 1)
        )
        diagram = Column(Picture(place.diagram, grow=1), Grid(*legend, columns=2), grow=1.2)
        real = Row(diagram, words, gap=36, align="stretch", grow=1)
        museum = self.app.branding
        closing, code = museum.closing(theme.LABEL), museum.qr(220)
        farewell = Row(Box(closing, grow=1), code, gap=28)
        return Column(
            Box(real, fill=theme.PAPER, radius=28, pad=28, grow=1),
            Box(farewell, fill=theme.WHITE, radius=28, pad=(28, 12)) if closing or code else None,
        )


def _framed(shot: Shot, grow: float = 1, over: Child = None) -> Widget:
    caption = Text(shot.caption, theme.LABEL, theme.WHITE)
    label = Box(Box(caption, fill=theme.INK, radius=24, pad=(18, 6)), x="centre", y="end", pad=8)
    return Layers(shot.picture(), over, label, grow=grow)
