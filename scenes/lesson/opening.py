"""The three minutes projected before play: five words in pictures, a round, and a vote."""

from collections.abc import Mapping
from pathlib import Path

from game.core.match import AnyMatch
from game.engine import theme
from game.engine.timeline import Clip
from game.engine.widgets import (
    MAIN,
    Box,
    Button,
    Column,
    Cover,
    FirstLowEnough,
    Grid,
    Picture,
    Row,
    Space,
    Text,
    Widget,
)
from game.paths import ART
from game.words import Phrase
from scenes.common import vote
from scenes.common.match_screen import MatchScreen
from scenes.common.parts import Sentence, card
from scenes.common.shell import Shell

NOTIONS = ("hazard", "stakes", "vulnerability", "risk", "prevention")
SLIDES = ("setting", *NOTIONS, "mission", "round")
_ASKING_SECONDS, _ANSWER_SECONDS = 9, 13.5
_ROUND = ("think", "announce", "resolve")
_CAPTION = theme.Type("bold", 36)
_WORD = theme.Type("display", 88)
_READ_ALOUD = theme.Type("bold", 44)


class OpeningScreen(MatchScreen):
    """A slide asks its question over its pictures, then answers it. The vote waits for a tap.

    `beat` counts two for each slide.
    """

    before_play = True
    in_save_picture = False

    def __init__(self, shell: Shell, match: AnyMatch) -> None:
        super().__init__(shell, match)
        self.game = match.rules.game
        self.lesson = shell.screens[self.game].lesson
        self.paused = not shell.settings.clocks
        self.beat, self._wait = 0, Clip(0)
        self._go_to(0)

    @property
    def voting(self) -> bool:
        return self.beat == 2 * len(SLIDES)

    def back(self) -> None:
        self.app.pop()

    def _go_to(self, beat: int) -> None:
        self.beat = max(beat, 0)
        self.timeline.cancel(self._wait)
        if not (self.voting or self.paused):
            seconds = _ANSWER_SECONDS if self.beat % 2 else _ASKING_SECONDS
            self._wait = self.timeline.clock(seconds).then(self._next)
        self.refresh()

    def _next(self) -> None:
        self._go_to(self.beat + 1)

    def _previous(self) -> None:
        self._go_to(self.beat - 1)

    def _pause(self) -> None:
        self.paused = not self.paused
        self._go_to(self.beat)

    def build(self) -> Widget:
        previous = Button("previous", self._previous, icon="chevron-left", height=80)
        if self.voting:
            slide, body = "vote", vote.ballot(self, "before", self.back)
            main = Button(MAIN, self.back, Phrase("lesson.vote.none"), "arrow-right")
            footer = Row(self.prompt(Phrase("lesson.vote.how"), grow=1), previous, main)
        else:
            slide = SLIDES[self.beat // 2]
            body = self._slide(slide, answered=bool(self.beat % 2))
            footer = Row(
                Button("skip", self.back, Phrase("lesson.opening.skip"), "fast-forward", height=80),
                Space(),
                previous,
                Button("hold", self._pause, icon="play" if self.paused else "pause", height=80),
                Button(MAIN, self._next, Phrase("lesson.opening.next"), "arrow-right"),
            )
        body.grow = 1
        title = Phrase(f"common.game.{self.game}")
        # The words gather in the top bar, each once it has been met.
        met = [Phrase(f"notion.{n}") for n in NOTIONS if 2 * SLIDES.index(n) < self.beat]
        lit = len(met) - 1 if slide in NOTIONS and self.beat % 2 else len(met)
        return self.frame(title, met, lit, Box(Column(body, footer), pad=(24, 16)))

    def _slide(self, slide: str, *, answered: bool) -> Widget:
        owner = "opening" if slide == "round" else self.game
        question = Text(Phrase(f"lesson.{owner}.{slide}.ask"), theme.TITLE, align="centre")
        if slide == "round":
            steps = (self._step(step, told=answered) for step in _ROUND)
            return Column(question, Grid(*steps, columns=len(_ROUND), gap=20, grow=1))
        answer = self._answer(slide) if answered else None
        fill = theme.HIGHLIGHT if answered else None
        band = Box(answer, fill=fill, radius=26, pad=(32, 10), height=230, y="centre")
        return Column(question, self._figures(self.lesson.opening[slide]), band)

    def _figures(self, figures: Mapping[str, str]) -> Widget:
        if len(figures) == 1:
            return Cover(_picture(next(iter(figures.values()))), radius=26, grow=1)
        cards: list[Widget] = []
        for name, art in figures.items():
            if not art:
                cards.append(Box(Text(name, theme.BANNER, theme.ACTION), y="centre"))
                continue
            said = Phrase(f"lesson.{self.game}.figure.{name}")
            caption = Text(said, theme.STRONG if self.large_text else _CAPTION, align="centre")
            foot = Box(caption, height=96, y="centre")
            cards.append(card(Picture(_picture(art), grow=1), foot, pad=16, grow=1))
        return Row(*cards, gap=20, align="stretch", grow=1)

    def _answer(self, slide: str) -> Widget:
        """Older pupils and adults also get the definition that their worksheet asks for."""
        rounds = self.match.rules.rounds
        said = Phrase(f"lesson.{self.game}.{slide}.answer", n=rounds)
        if slide not in NOTIONS:
            return Text(said, theme.FIGURE if self.large_text else _READ_ALOUD, align="centre")
        words: Widget = Text(said, theme.LABEL if self.large_text else _READ_ALOUD)
        if not self.match.occasion.timetable.young:
            means = Text(Phrase(f"notion.{slide}.means"), theme.LEAD)
            words = FirstLowEnough(Column(Text(said, theme.FIGURE), means, pack="centre"), words)
        word = Sentence(Phrase(f"notion.{slide}"), theme.TITLE if self.large_text else _WORD)
        return Row(Box(word, y="centre"), Box(words, height=200, grow=1), gap=40, align="stretch")

    def _step(self, step: str, *, told: bool) -> Widget:
        picture = Cover(_picture(self.lesson.pictures[step]), radius=12, grow=1)
        type_ = theme.BODY if self.large_text else _CAPTION
        how = Text(Phrase(f"lesson.step.{step}.{self.game}"), type_) if told else None
        heading = Text(Phrase(f"lesson.step.{step}"), theme.FIGURE, theme.ACTION)
        return card(picture, Box(Column(heading, how), height=300), pad=16, gap=12)


def _picture(name: str) -> Path:
    return ART / (name if name.endswith(".jpg") else f"{name}.svg")
