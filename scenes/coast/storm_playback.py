"""The die, the cards and the flood, played back from the rules' facts."""

from functools import partial

from msgspec.structs import replace

from game.coast.narration.catalogue import card_effects
from game.coast.narration.ledger import ledger
from game.coast.rules.facts import CardTurned, Rolled
from game.coast.rules.moves import Roll
from game.core.luck import Source
from game.core.player import Thinking
from game.engine import flight, theme
from game.engine.timeline import Clip
from game.engine.widgets import Box, Column, Cover, Layers, Row, Text, Widget
from scenes.coast import die, losses
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.land.actors import Blow
from scenes.coast.land.storm_view import StormView
from scenes.coast.land.surge import Storm
from scenes.coast.land.terrain import Portrait
from scenes.coast.land.view import CoastView
from scenes.common import gauges
from scenes.common.die import TUMBLE, Die
from scenes.common.parts import labelled


class StormPlayback:
    """Made while the rules wait for the die. `thrown` is a real die's face, typed in."""

    def __init__(self, screen: CoastScreen, thrown: Roll | None = None) -> None:
        self.screen = screen
        self.match = match = screen.match
        self.level = screen.level
        self.round = match.round
        self.before = [
            self.screen.portrait(match.state.communes[seat], self.round) for seat in match.seats
        ]
        if thrown:
            match.play(thrown, Source.DIE)
        match.settle_chance()
        self.facts = match.facts(self.round)
        self.after = [self._after(seat) for seat in match.seats]
        self.roll = next(fact.flood for fact in self.facts if isinstance(fact, Rolled))
        self.source = next(t.source for t in reversed(match.log) if isinstance(t.move, Roll))
        self.cards = [fact.card for fact in self.facts if isinstance(fact, CardTurned)]
        self.storm = Storm(self.level, self.facts)
        self.decided = False
        self.counted = False
        self.act = "die"
        self.clip = self._toss()
        self.view: StormView | None = None
        if self.storm.strength:
            clip = Clip(self.storm.duration)
            self.view = StormView(self.level, self.before, self.after, self.storm, clip, self._show)
            screen.work(self._prepare_the_flood(), lambda _: None)

    def _prepare_the_flood(self) -> Thinking[None]:
        """While the die rolls. If that is skipped, the view goes on from where this stops."""
        tree = self.screen.tree
        while self.view and self.act != "flood" and (land := tree.find("land")):
            if not self.view.prepare(land.rect, still=tree.ui.still).step():
                return
            yield

    def _after(self, seat: str) -> Portrait:
        commune = self.match.state.communes[seat]
        commune = replace(commune, gauges=ledger(self.match, seat, self.round).at_round_end)
        return self.screen.portrait(commune, self.round)

    def resume_sound(self) -> None:
        self.screen.app.sound.ambience("storm" if self.act == "flood" else "surf")

    def _toss(self) -> Clip:
        clip = self.screen.timeline.animation(TUMBLE + 1.3).then(self.next_card)
        if self.source is Source.SEED:
            self.screen.app.sound.play("die")
        else:
            clip.advance(TUMBLE)  # only a roll that is random here may look it
        return clip.at(TUMBLE, self.screen.refresh)

    def next_card(self) -> None:
        if self.act == "card":
            self.cards.pop(0)
        if self.cards:
            self.act = "card"
            self.screen.app.sound.play("card")
        elif self.view:
            self._flood(self.view.clip)
        else:
            self._count()
        self.screen.refresh()

    def _flood(self, clip: Clip) -> None:
        self.act, storm = "flood", self.storm
        self.clip = self.screen.timeline.play(clip)
        clip.at(storm.decided, self._decide).then(self._count)
        self.resume_sound()
        for moment, name in storm.sounds():
            clip.at(moment, partial(self._sound, name))

    def _sound(self, name: str) -> None:
        if not self.clip.skipped:
            self.screen.app.sound.play(name)

    def _show(self, blow: Blow) -> None:
        if blow.fact.broke:
            self._sound("crack")
        losses.send(self.screen, self.level, blow)

    def _decide(self) -> None:
        self.decided = True
        self.screen.refresh()

    def _count(self) -> None:
        """Erosion and the cards' effects travel from the beach to the gauges."""
        self.act, self.view, self.decided = "aftermath", None, True
        self.screen.app.sound.ambience("surf")
        self.clip = self.screen.timeline.animation(flight.SECONDS).then(self._counted)
        land = self.screen.tree.find("land")
        for place, (before, after) in enumerate(zip(self.before, self.after, strict=True)):
            if land:
                x = land.rect.left + round(land.rect.width * (place + 0.5) / len(self.before))
                change = after.commune.gauges - before.commune.gauges
                gauges.send(
                    self.screen, before.commune.id, change, (x, round(land.rect.bottom * 0.8))
                )
        self.screen.refresh()

    def _counted(self) -> None:
        self.counted = True
        self.screen.refresh()

    def land(self) -> Widget:
        if self.view and self.act == "flood":
            return self.view
        if self.act == "aftermath":
            toll = losses.toll(self.level, self.storm.surges)
            return Layers(CoastView(self.level, self.after), toll)
        if self.act == "card":
            return Layers(CoastView(self.level, self.before), self._card(self.cards[0]))
        tumbling = Die(die.face, self.screen.rules.die, self.roll, self.clip)
        landed = self.clip.elapsed >= TUMBLE
        name = die.caption(self.roll) if landed else None
        return Layers(CoastView(self.level, self.before), tumbling, name)

    def _card(self, name: str) -> Widget:
        level = self.level
        card = level.rules.cards[name]
        effects = card_effects(level, card, self.screen.rules.seats)
        words = Column(
            Text(level.text("card", name), theme.TITLE),
            *(labelled("chevron-right", line, type_=theme.LABEL) for line in effects),
            Text(level.text("card", name, "note"), colour=theme.MUTED),
            gap=10,
            pack="centre",
            grow=1,
        )
        picture = Cover(level.picture(f"cards/{card.theme}"), 460, 300, radius=18)
        face = Row(picture, words, gap=32, align="stretch")
        width = 1200 * self.screen.app.settings.text_scale
        sheet = Box(
            face, fill=theme.PAPER, border=theme.INK, stroke=4, radius=28, pad=22, width=width
        )
        return Box(sheet, x="centre", y="centre", pad=10)
