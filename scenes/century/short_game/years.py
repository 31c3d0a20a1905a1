"""Decades go by in a moment, then their last storm comes. Played back from the match's log."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec.structs import replace

from game.century.match import CenturyMatch
from game.century.rules.accounts import finished
from game.century.rules.preview import Moment
from game.core.contract import Fact
from game.core.player import Thinking
from game.engine import theme
from game.engine.scene import Scene
from game.engine.timeline import Clip, ease
from game.engine.widgets import Box, Icon, Layers, Row, Space, Text, Widget
from game.engine.widgets.base import Align
from game.words import Phrase
from scenes.century.land.dissolve import Dissolve
from scenes.century.land.inrush import Storm
from scenes.century.land.storm_view import StormView
from scenes.century.land.view import CoastView, Scenery
from scenes.century.played import decade_played
from scenes.kiosk.visitor import HEADLINE

Act = Literal["rise", "storm", "calm"]


def built(moment: Moment) -> Moment:
    """With its walls finished: scaffolding would only flicker."""
    communes = {
        seat: replace(commune, stretches=tuple(map(finished, commune.stretches)))
        for seat, commune in moment.communes.items()
    }
    return replace(moment, communes=communes)


def year_and_sea(
    match: CenturyMatch, moment: Moment, large: theme.Type, small: theme.Type
) -> tuple[Widget, Widget | None]:
    """Two signs: the year, and how far the sea has risen since the first."""

    def sign(face: Widget) -> Widget:
        return Box(face, fill=theme.INK, radius=36, pad=(large.size / 5, 0))

    risen = moment.sea - next(iter(match.rules.level.seas.values())).heights[0]
    sea = Row(
        Icon("waves-arrow-up", theme.HIGHLIGHT, small.size),
        Text(Phrase("visit.century.risen", n=risen), small, theme.HIGHLIGHT),
    )
    return sign(Text(str(moment.year), large, theme.WHITE)), sign(sea) if risen else None


class Years:
    """`pace` is the seconds that a decade takes. `then` is called once the storm has drained."""

    def __init__(
        self,
        scene: Scene,
        match: CenturyMatch,
        rounds: Sequence[int],
        pace: float,
        then: Callable[[], object],
    ) -> None:
        self.scene, self.match, self.then = scene, match, then
        decades = [decade_played(match, round_) for round_ in rounds]
        *quiet, last = decades
        self.first, self.last = decades[0].decided, last.after
        self.facts: list[Fact] = [fact for decade in decades for fact in decade.facts]
        self.storm = Storm(last.facts)
        self.act: Act = "rise"
        self.struck = False  # whether the waves have met the lines
        self._moments = [built(self.first), *(decade.after for decade in quiet), last.risen]
        self._views = [Scenery(match.level, moment, match.rules.seats) for moment in self._moments]
        marks = [Storm(()), *(Storm(decade.facts) for decade in quiet), Storm(())]
        self._rising = scene.timeline.animation(pace * (len(decades) + 0.5)).then(self._break)
        for decade in range(len(decades)):
            self._rising.at(pace * (decade + 0.5) + 0.01, scene.refresh)
        self._dissolve = Dissolve(self._views, self._place, marks)
        self.storm_clip = Clip(self.storm.duration).then(self._clear)
        self.storm_clip.at(self.storm.decided, self._strike)
        self._storm_view = StormView(self._views[-1], self.storm, self.storm_clip)
        scene.work(self._prepare_the_storm(), lambda _: None)

    @property
    def moment(self) -> Moment:
        """The coast that is on show."""
        return self.last if self.act == "calm" else self._moments[round(self._place())]

    def picture(self, signs_at: Align = "end") -> Widget:
        """While the years pass, they are counted on signs that a whole room can read."""
        if self.act == "calm":
            return CoastView(self._views[-1], storm=self.storm)
        if self.act == "storm":
            return self._storm_view
        year, sea = year_and_sea(self.match, self.moment, theme.BANNER, HEADLINE)
        signs = Row(year, Space(), sea, align=signs_at)
        return Layers(self._dissolve, Box(signs, y=signs_at, pad=16))

    def _place(self) -> float:
        decades = len(self._moments) - 1
        whole, part = divmod(min(self._rising.progress * (decades + 0.5), decades), 1)
        return whole + ease(part)

    def _prepare_the_storm(self) -> Thinking[None]:
        tree = self.scene.tree
        while self.act == "rise":
            land = self._dissolve.rect
            if land and not self._storm_view.prepare(land, still=tree.ui.still):
                return
            yield

    def _break(self) -> None:
        self.act = "storm"
        self._dissolve.release()
        self.scene.timeline.play(self.storm_clip)
        self.scene.refresh()

    def _strike(self) -> None:
        self.struck = True
        self.scene.refresh()

    def _clear(self) -> None:
        self.act = "calm"
        self._storm_view.release()
        self.then()
        self.scene.refresh()
