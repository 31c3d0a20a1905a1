"""The end: the century as it was played, in time-lapse, beside the one in which nobody acted."""

from functools import partial
from typing import Literal

from game.century.codes import SEEDS
from game.century.debrief.adviser import Par, par
from game.century.debrief.replays import Frame, time_lapse
from game.century.match import CenturyMatch
from game.century.rules.facts import Done
from game.century.rules.state import CenturyState
from game.century.rules.verdict import Verdict, verdicts
from game.century.solo import code, solo_match
from game.engine import theme
from game.engine.inputs import Input
from game.engine.timeline import Clip
from game.engine.widgets import (
    MAIN,
    Box,
    Button,
    Child,
    Column,
    Grid,
    Layers,
    Row,
    Text,
    Widget,
)
from game.words import Phrase, Wording
from scenes.century.century_screen import CenturyScreen
from scenes.century.land.dissolve import Dissolve
from scenes.century.land.inrush import Storm
from scenes.century.land.view import Scenery
from scenes.century.pictures import measure_picture
from scenes.century.scales import fullest, points_gained, scales
from scenes.century.years import YearSlider
from scenes.common.cutout import Cutout
from scenes.common.parts import card, tag
from scenes.common.play_mode import Cue
from scenes.common.shell import Shell
from scenes.solo.stars import stars

_DECADE_SECONDS = 1.1

_Film = Literal["yours", "idle", "adviser"]


class EndScreen(CenturyScreen):
    """A game that the bell has stopped is shown as far as it went."""

    def __init__(self, shell: Shell, match: CenturyMatch) -> None:
        super().__init__(shell, match)
        self.seats = match.humans if self.alone else self.rules.seats
        self.films: dict[_Film, list[Frame]] = {}
        self.views: dict[_Film, Dissolve] = {}
        self._add("yours", time_lapse(match))
        self._add("idle", time_lapse(match, nobody_acts=True))
        self.beside: _Film = "idle"
        self.par: Par | None = None
        self.last = len(self.films["yours"]) - 1
        years = {decade: frame.moment.year for decade, frame in enumerate(self.films["yours"])}
        self.slider = YearSlider(self, years, self._stop_at)
        self.decade, self.clip = 0, Clip(0)
        self._run()
        if self.alone and match.over:
            self.work(par(match, self.seats[0]), self._rate)

    def _add(self, key: _Film, film: list[Frame]) -> None:
        years = [Scenery(self.level, frame.moment, self.seats) for frame in film]
        self.films[key] = film
        self.views[key] = Dissolve(years, self._place, [Storm(frame.facts) for frame in film])

    def _rate(self, found: Par) -> None:
        self.par = found
        self._add("adviser", found.film)

    def _compare_with(self, other: _Film) -> None:
        if other in self.films:
            self.views[self.beside].release()
            self.beside = other
        else:
            self.refuse(Phrase("century.prompt.advising"))

    def intercept(self, given: Input) -> bool:
        return self.slider.intercept(given)

    def _run(self) -> None:
        self.timeline.cancel(self.clip)
        self.decade, self.clip = 0, self.timeline.animation((self.last + 0.5) * _DECADE_SECONDS)
        self.clip.then(self.refresh)  # a challenge waits for stillness to give its stars
        for decade in range(1, self.last + 1):
            self.clip.at(decade * _DECADE_SECONDS, partial(self._show, decade))

    def _place(self) -> float:
        running = self.clip.elapsed / _DECADE_SECONDS - 0.5
        return self.decade if self.clip.done else min(max(running, 0), self.last)

    def _show(self, decade: int) -> None:
        self.decade = decade
        self.refresh()

    def _stop_at(self, decade: int) -> None:
        self.clip.skip()
        self.decade = decade

    def cue(self) -> Cue | None:
        """A new best waits for the last year, and is no news until it has earned a star."""
        news = self.app.bests.trouble or (self._stars() and self.beside == "idle")
        return super().cue() if news else None

    def _stars(self) -> int | None:
        """Only a free game is rated so: a challenge has stars of its own."""
        if self.par is None or self.match.script or self.decade < self.last:
            return None
        return self.par.won(self._judge("yours")[self.seats[0]].score)

    def tapped_nothing(self) -> None:
        self.clip.skip()

    def build(self) -> Widget:
        other = Button("home", self.app.home, self._label("menu.home"), "house", height=80)
        if not self.match.over:
            other = Button("play_on", self.play_on, Phrase("menu.play_on"), "play", height=80)
        main = Button(MAIN, self.debrief, Phrase("menu.debrief"), "lightbulb")
        said = self.prompt(self._outcome())
        prompt = Box(said, height=92 * self.app.settings.text_scale, grow=1)
        films = self._one() if self.alone else self._all()
        body = Column(films, self._years(), Row(prompt, other, main), gap=10)
        year = self.rules.level.year(self.last)
        return self.frame(Phrase("century.end", year=year), (), 0, Box(body, pad=10))

    def _label(self, key: str) -> Phrase | None:
        return None if self.large_text else Phrase(key)

    def _judge(self, film: _Film, decade: int | None = None) -> dict[str, Verdict]:
        moment = self.films[film][self.decade if decade is None else decade].moment
        state = CenturyState(moment.communes, moment.sea, self.match.state.seas)
        return verdicts(self.rules.level, state)

    def _film(self, film: _Film, *over: Child) -> Widget:
        fill, ink = (theme.HIGHLIGHT, theme.INK) if film == "yours" else (theme.INK, theme.WHITE)
        title = tag(Phrase(f"century.end.{film}"), fill, ink, type_=theme.LABEL)
        return Layers(self.views[film], Box(title, x="start", y="start", pad=8), *over, grow=1)

    def _one(self) -> Widget:
        (seat,) = self.seats
        shown: tuple[_Film, _Film] = "yours", self.beside
        most = fullest(*(self._judge(f, d)[seat] for f in shown for d in range(self.last + 1)))
        halves = []
        for film, corner in zip(shown, (self._rating(), self._switch()), strict=True):
            verdict = self._judge(film)[seat]
            score = Column(
                Text(verdict.score, theme.Type("black", 84), align="centre"),
                Text(Phrase("century.points", n=verdict.score), colour=theme.MUTED, align="centre"),
                gap=-3,
            )
            bars = scales(verdict, most, 0 if self.large_text else 210)
            bars.grow = 1
            picture = self._film(
                film,
                Box(self._decided(film), x="end", y="start", pad=8),
                Box(corner, x="centre", y="end", pad=10),
            )
            halves.append(Column(picture, card(Row(Box(score, width=180), bars)), gap=8))
        return Grid(*halves, columns=2, grow=1)

    def _decided(self, film: _Film) -> Widget | None:
        """The decisions that led to the year on show."""
        (seat,), facts = self.seats, self.films[film][self.decade].facts
        works = [f.work.measure for f in facts if isinstance(f, Done) and f.commune == seat]
        pictures = [Cutout(measure_picture(self.level, seat, work), 72, 60) for work in works]
        return card(Row(*pictures), pad=8) if pictures else None

    def _rating(self) -> Widget | None:
        won = self._stars()
        if won is None or self.par is None:
            return None
        goals = (Phrase("century.end.next_star", n=n) for n in self.par.stars[won : won + 1])
        return card(Row(stars(won, 64), *(Text(goal, theme.STRONG) for goal in goals)), pad=(18, 6))

    def _switch(self) -> Widget | None:
        if not self.match.over:
            return None
        other: _Film = "adviser" if self.beside == "idle" else "idle"
        label = Phrase(f"century.end.see_{other}")
        return Button("beside", partial(self._compare_with, other), label, "arrow-left-right")

    def _all(self) -> Widget:
        """Communes start unequal, so each shows its gain on the century in which nobody acted."""
        played, idle, plates = self._judge("yours"), self._judge("idle"), []
        for seat in self.seats:
            gain = points_gained(played[seat].score - idle[seat].score)
            plates.append(card(self.nameplate(seat), gain, gap=0, pad=(10, 4)))
        plated = Grid(*plates, columns=len(plates), gap=8)
        return Column(self._film("yours"), plated, self._film("idle"), gap=6, grow=1)

    def _years(self) -> Widget:
        again = Button("again_film", self._run, icon="play")
        return Row(again, self.slider.widget(self.decade), self._code(), gap=8)

    def _code(self) -> Widget | None:
        """Only a free game has one: another would not give a friend the same neighbours."""
        match = self.match
        if not self.alone or match.script or match.seed >= SEEDS or self.large_text:
            return None
        if solo_match(self.level, match.humans[0], match.seed).seats != match.seats:
            return None
        said = Phrase("century.code", code=code(match))
        return tag(said, theme.ACTION_PALE, theme.ACTION, "share-2")

    def _outcome(self) -> Wording:
        played, idle = self._judge("yours"), self._judge("idle")
        moment = self.films["yours"][self.decade].moment
        if self.decade < self.last:
            return Phrase("century.end.year", year=moment.year, n=moment.sea)
        if self.beside == "adviser":
            return Phrase("century.end.advised")
        gain = sum(played[seat].score - idle[seat].score for seat in self.seats)
        key = "better" if gain > 0 else "worse" if gain else "same"
        idle_score = sum(idle[seat].score for seat in self.seats)
        said = Phrase(f"century.gain.{key}", n=abs(gain), idle=idle_score)
        return Phrase("century.end.last", year=moment.year, n=moment.sea, gain=said)
