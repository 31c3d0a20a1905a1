"""Ten years go by: the sea rises, the die falls and the storm comes, played back from the facts."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from game.century.narration.names import name
from game.century.rules.facts import SandMoved, Struck
from game.century.rules.game import SEA_STREAM
from game.century.rules.moves import Roll
from game.century.rules.state import Phase, seafront
from game.core.luck import Source, settle
from game.core.player import Thinking
from game.engine import theme
from game.engine.timeline import Clip, ease, ramp
from game.engine.widgets import Box, Column, Layers, Row, Text, Widget
from game.words import Phrase, signed
from scenes.century.century_screen import CenturyScreen
from scenes.century.fan import fan_with_odds
from scenes.century.land.dissolve import Dissolve
from scenes.century.land.inrush import Storm
from scenes.century.land.storm_view import StormView
from scenes.century.land.view import CoastView
from scenes.century.played import last_decade
from scenes.century.tide_gauge import TideGauge
from scenes.common import die
from scenes.common.die import face_picture
from scenes.common.parts import card, labelled, tag

_RISING_SECONDS = 3.2
_DIE_SECONDS = die.TUMBLE + 0.9

Act = Literal["rise", "fork", "die", "flood", "aftermath"]


class Playback:
    """Made while the rules wait for the sea. `thrown` is a real die's face, typed in."""

    def __init__(self, screen: CenturyScreen, thrown: int = 0) -> None:
        self.screen, match = screen, screen.match
        if thrown and match.state.phase is Phase.SEA and (rise := match.rules.chance(match.state)):
            match.play(*settle(rise, match.seed, match.script))
            match.play(Roll(thrown), Source.DIE)
        match.settle_chance()
        self.played = played = last_decade(match)
        self.storm = Storm(played.facts)
        self.act: Act = "rise"
        self.decided = False  # whether the waves have met the lines
        self.clip = rising = screen.timeline.animation(_RISING_SECONDS).then(self._fork)
        years = [screen.scenery(played.decided), screen.scenery(played.risen)]
        self._rising = Dissolve(years, lambda: ease(ramp(rising.progress, 0.15, 0.7)))
        hurried = screen.app.settings.animation_speed > 2
        self._view = StormView(years[1], self.storm, Clip(self.storm.duration), calm=hurried)
        screen.work(self._prepare_the_flood(), lambda _: None)

    def _prepare_the_flood(self) -> Thinking[None]:
        """While the sea rises. If that is skipped, the view goes on from where this stops."""
        tree = self.screen.tree
        while self.act not in ("flood", "aftermath") and (land := tree.find("land")):
            if not self._view.prepare(land.rect, still=tree.ui.still):
                return
            yield

    def resume_sound(self) -> None:
        self.screen.app.sound.ambience("storm" if self.act == "flood" else "surf")

    def _fork(self) -> None:
        """When a future is ruled out, the fan stays until it has been read."""
        if self.played.rose.ruled_out:
            self.act = "fork"
            self.screen.app.sound.play("card")
            self.screen.refresh()
        else:
            self.toss()

    def toss(self) -> None:
        self.act = "die"
        self.clip = self.screen.timeline.animation(_DIE_SECONDS).then(self._flood)
        if self.played.die is Source.SEED:
            self.screen.app.sound.play("die")
        else:
            self.clip.advance(die.TUMBLE)  # only a roll that is random here may look it
        self.clip.at(die.TUMBLE, self.screen.refresh)
        self.screen.refresh()

    def _flood(self) -> None:
        self.act, storm = "flood", self.storm
        self._rising.release()
        self.clip = self.screen.timeline.play(self._view.clip)
        self.clip.at(storm.decided, self._decide).then(self._end)
        wet = any(fact.water for fact in storm.struck.values())
        self.clip.at(storm.lands - 0.7, partial(self._sound, "wave"))
        if storm.face == len(self.screen.rules.level.storms):
            self.clip.at(0.4, partial(self._sound, "thunder"))
        self.clip.at(storm.ebb, partial(self._sound, "drain" if wet else "hold"))
        self.resume_sound()
        self.screen.refresh()

    def _sound(self, name: str) -> None:
        if not self.clip.skipped:
            self.screen.app.sound.play(name)

    def _decide(self) -> None:
        self.decided = True
        self.screen.refresh()

    def _end(self) -> None:
        self.act = "aftermath"
        self._view.release()
        self.resume_sound()
        self.screen.refresh()

    def land(self) -> Widget:
        played = self.played
        if self.act == "flood":
            return self._view
        if self.act == "aftermath":
            return CoastView(self.screen.scenery(played.risen), self._signs(), storm=self.storm)
        if self.act == "fork":
            return Layers(self._rising, self._fan())
        if self.act == "rise":
            year = Box(_banner(str(played.risen.year)), y="start", pad=14)
            return Layers(self._rising, year, Box(self._tide(), x="start", y="end", pad=14))
        faces = range(1, len(self.screen.rules.level.storms) + 1)
        tumbling = die.Die(face_picture, faces, played.rolled.face, self.clip)
        said = Phrase("century.storm", n=played.rolled.storm)
        below = Box(_banner(said) if self.clip.elapsed >= die.TUMBLE else None, y="start", grow=1)
        return Layers(self._rising, tumbling, Column(Box(grow=1), Box(height=die.SIDE), below))

    def _tide(self) -> Widget:
        rose = self.played.rose
        height = Text(Phrase("century.section.sea", n=rose.sea), theme.LABEL, align="centre")
        return card(TideGauge(rose.before, rose.sea, self._rising.place_now), height, pad=12)

    def _signs(self) -> dict[str, Widget]:
        """For a player alone, who has no plates: what the decade did to each of her stretches."""
        match = self.screen.match
        sands = (fact for fact in self.played.facts if isinstance(fact, SandMoved))
        own = (sand for sand in sands if self.screen.alone and sand.commune in match.humans)
        return {sand.stretch: Box(self._sign(sand), x="centre", y="end", pad=10) for sand in own}

    def _sign(self, sand: SandMoved) -> Widget:
        played, stretch = self.played, sand.stretch
        hit = any(fact.stretch == stretch for fact in self.storm.damage.values())
        before, after = (
            moment.communes[sand.commune].stretch(stretch)
            for moment in (played.decided, played.risen)
        )
        level = self.screen.rules.level
        drowned = seafront(level, after) == len(level.sites[stretch].grounds) - 1
        status = flood_tag([self.storm.struck[stretch]] if hit else [])
        if after.ruins != before.ruins or (after.ruins and drowned):
            status = lost_tag()
        beach = Phrase("century.beach", n=sand.after, change=signed(sand.after - sand.before))
        if sand.after == sand.before:
            beach = Phrase("century.section.beach", n=sand.after)
        line = labelled("umbrella", beach)
        if after.retreat > before.retreat:
            line = labelled(
                "trending-down", Phrase("century.receded", n=after.retreat - before.retreat)
            )
        title = Text(name(self.screen.level, "stretch", stretch), theme.HEADING)
        return card(Row(title, status), line, gap=0)

    def _fan(self) -> Widget:
        screen = self.screen
        prepared = screen.match.script.get(SEA_STREAM)
        note = Text(
            Phrase("century.fan.prepared" if prepared else "century.fan.ours"), colour=theme.MUTED
        )
        sheet = card(
            None if screen.large_text else Text(Phrase("century.fan.narrows"), theme.TITLE),
            fan_with_odds(screen.level, screen.match.state, self.played.round),
            note,
            width=1100 * screen.app.settings.text_scale,
            height=540,
            pad=(28, 14),
        )
        return Box(sheet, x="centre", y="centre", pad=6)


def lost_tag() -> Widget:
    return tag(Phrase("century.status.lost"), theme.INK, icon="trending-down")


def flood_tag(floods: Sequence[Struck]) -> Widget:
    """For the floods that did harm in a place. Dry is light, since green and red can look alike."""
    if not floods:
        return tag(Phrase("century.status.dry"), "#bfe6b8", "#17492b", "shield-check")
    word = "flooded" if any(flood.topped for flood in floods) else "outflanked"
    return tag(Phrase(f"century.status.{word}"), theme.DANGER, icon="waves-horizontal")


def _banner(said: Phrase | str) -> Widget:
    words = Text(said, theme.TITLE, theme.WHITE, align="centre")
    sign = Box(words, fill=theme.INK, border=theme.WHITE, stroke=4, radius=40, pad=(36, 10))
    return Box(sign, x="centre")
