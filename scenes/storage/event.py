"""The card that opens a new year."""

from game.engine import theme
from game.engine.timeline import Clip
from game.engine.widgets import (
    MAIN,
    Box,
    Button,
    Column,
    FirstLowEnough,
    Icon,
    Picture,
    Row,
    Text,
    Widget,
)
from game.storage.match import StorageMatch
from game.storage.narration.names import event_effect, event_name, site_name, slot_name
from game.storage.rules import events, region
from game.storage.rules.facts import EventDrawn
from game.words import Listing, Phrase, Wording
from scenes.common.shell import Shell
from scenes.lesson.show_of_hands import ShowOfHands
from scenes.storage import card_flip
from scenes.storage.calendar import calendar
from scenes.storage.storage_screen import Announced, StorageScreen
from scenes.storage.towns import forecast_line

_BRIEF_SECONDS, _CLASS_SECONDS = 3, 7


class EventScreen(StorageScreen):
    """It leads on by itself in class, and when an outage stops nothing. A tap holds it.

    In the second year, and when an outage stops a machine, it waits for a class's show of hands.
    """

    def __init__(self, shell: Shell, match: StorageMatch) -> None:
        super().__init__(shell, match)
        self.affected = events.affected(self.level.rules, self.state)
        self.harmless = bool(self.state.event.part) and not self.affected
        self.turn = Clip(0) if self.harmless else card_flip.clip(self, 0.25)
        self.reading = Clip(0)
        asks = self.mode.whole_class and (match.round == 2 or self.affected)
        self.hands = ShowOfHands(self) if asks else None
        if shell.settings.clocks and (self.harmless or self.mode.whole_class) and not asks:
            seconds = _BRIEF_SECONDS if self.harmless else _CLASS_SECONDS
            self.reading = self.timeline.clock(seconds).then(self._start)

    def enter(self) -> None:
        super().enter()
        self.app.sound.play("card")

    def tapped_nothing(self) -> None:
        self.turn.skip()
        self.timeline.cancel(self.reading)

    def build(self) -> Widget:
        state = self.state
        start = Button(MAIN, self._start, Phrase("storage.start_round", n=state.round), "sun")
        said = self.prompt(Phrase("storage.prompt.event", n=state.round), grow=1)
        under = self._weather() if state.advanced else calendar(self)
        card = self._reassurance() if self.harmless else self._card()
        if self.hands:
            said = self.hands.prompt()
            under = Column(under if state.advanced else None, self.hands.switches(), gap=0)
        body = Column(card, under, Row(said, start, gap=10), gap=10)
        title = Phrase("storage.round", n=state.round, of=self.rules.rounds)
        return self.frame(title, [Phrase("gas.phase.event")], 0, Box(body, pad=10))

    def _prepared(self) -> Widget | None:
        return self.prepared(lambda f: isinstance(f, EventDrawn) and f.round == self.state.round)

    def _effect(self) -> Wording:
        event = self.state.event
        if not event.part:
            return event_effect(event)
        sites = Listing(site_name(self.level, self.state, seat) for seat in self.affected)
        return Phrase("storage.outage", piece=slot_name(event.part, event.slot), sites=sites)

    def _card(self) -> Widget:
        level, event = self.level, self.state.event

        def words(name: theme.Type, effect: theme.Type, *, note: bool) -> Widget:
            return Column(
                Text(event_name(level, event), name, theme.ACTION),
                Text(self._effect(), effect),
                Text(level.text("kind", event.kind, "note"), theme.LEAD) if note else None,
                self._prepared(),
                gap=18,
                align="start",
                pack="centre",
            )

        picture: Widget = Picture(level.picture(f"events/{event.kind}"), grow=1)
        if not self.turn.done:
            picture = card_flip.CardFlip(picture, level.picture("tokens/gas"), self.turn)
        text = FirstLowEnough(
            words(theme.Type("display", 80), theme.NAME, note=True),
            words(theme.TITLE, theme.FIGURE, note=True),
            words(theme.TITLE, theme.FIGURE, note=False),
            grow=1,
        )
        face = Row(picture, text, gap=36, align="stretch")
        return Box(face, fill=theme.WHITE, border=theme.LINE, pad=20, radius=26, grow=1)

    def _reassurance(self) -> Widget:
        event = self.state.event
        assert event.part
        why = Phrase("storage.outage.elsewhere", piece=slot_name(event.part, event.slot))
        face = Column(
            Icon("shield-check", theme.GOOD, 110),
            Text(Phrase("storage.not_affected"), theme.TITLE, theme.GOOD, align="centre"),
            Text(why, theme.LEAD, align="centre"),
            self._prepared(),
            align="centre",
        )
        note = Box(face, fill=theme.GOOD_PALE, radius=26, pad=40)
        return Box(note, x="centre", y="centre", grow=1)

    def _weather(self) -> Widget:
        state = self.state
        lines = (
            Box(forecast_line(forecast, state.round), fill=theme.ACTION_PALE, pad=16, grow=1)
            for forecast in region.forecasts(self.level.rules, state)
        )
        return Row(*lines, gap=10)

    def _start(self) -> None:
        self.leave(Announced())
