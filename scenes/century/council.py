"""A commune's council: a card, then its place, up to three times."""

from functools import partial

from game.century.match import CenturyMatch
from game.century.narration.hints import tell_hint
from game.century.narration.names import decision_name, name
from game.century.narration.refusals import tell_refusal
from game.century.players.hints import Hint, hint
from game.century.rules.level import FAMILY, Gauges, Measure
from game.century.rules.moves import Work
from game.century.rules.preview import section
from game.century.solo import foreseen
from game.core.contract import Choice
from game.engine import theme
from game.engine.widgets import MAIN, Box, Button, Column, FirstLowEnough, Row, Target, Text, Widget
from game.words import Phrase, Wording
from scenes.century import exits, risks, sidebar
from scenes.century.cards import cards, folded, way_to
from scenes.century.century_screen import CenturyScreen, next_team
from scenes.century.council_map import council_map
from scenes.century.future import FutureScreen, telling_face
from scenes.century.hand import Hand, nearest_refusal
from scenes.century.offer import OfferDialog
from scenes.century.section import SectionView
from scenes.common import gauges
from scenes.common.die import die_face
from scenes.common.parts import labelled
from scenes.common.play_mode import Cue
from scenes.common.shell import Shell


class CouncilScreen(CenturyScreen):
    """`stretch` is the one whose cross-section shows: the last to be decided on."""

    def __init__(self, shell: Shell, match: CenturyMatch, seat: str) -> None:
        super().__init__(shell, match)
        self.seat, self.hand = seat, Hand(self.rules, match, seat)
        self.stretch = self.rules.level.communes[seat].stretches[0]
        self.news: Wording | None = None
        self.advice: Hint | None = None
        self.looked_ahead = False
        self._leaving = False

    def enter(self) -> None:
        super().enter()
        self._leaving = False
        self.let_computers_play()

    def before_action(self) -> None:
        super().before_action()
        self.news = None

    def back(self) -> None:
        if self.hand.measure:
            self.hand.measure = None
        elif self.hand.family:
            self.hand.open(None)
        else:
            super().back()

    def cue(self) -> Cue | None:
        if self.advice is None:
            return super().cue()
        done, key = self.advice.done, MAIN
        if done:
            key = self.next_tap(done.work)
        elif self.match.round == self.rules.level.rounds:
            return Cue(Phrase("century.advice.last"), MAIN)
        return Cue(tell_hint(self.level, self.advice), key)

    def next_tap(self, work: Work) -> str:
        """The key of the target that brings this work a step nearer."""
        if self.hand.measure is work.measure:
            return f"place/{work.place}"
        return way_to(self, self.hand, work.measure)

    def build(self) -> Widget:
        hand, seat = self.hand, self.seat
        offer = sidebar.offer(self, hand, self._decide)
        side = Column(
            sidebar.readings(self, self.now().communes[seat]),
            None if offer and self.large_text else sidebar.speaker(self, hand, self._pick),
            offer,
            None if offer else sidebar.objection(self, hand),
            self._future(),
            sidebar.decisions(self, hand, self._remove),
            gap=8,
        )
        width = 600 if self.large_text else 460
        top = Row(
            council_map(self, hand, self._tap),
            Box(side, width=width, pad=8),
            gap=0,
            align="stretch",
            grow=1,
        )
        agree = self._agree if self.rules.council(self.match.state, seat).neighbours else None
        below = Column(cards(self, hand, self._pick, agree), self._footer(), gap=8)
        return self.framed("council", Column(top, Box(below, pad=8), gap=0), seat)

    def _gauges(self) -> Gauges:
        return self.now().communes[self.seat].gauges

    def _future(self) -> Widget:
        """The cross-section, small, as the way to the large one."""
        level, path = self.rules.level, self.expected_sea()
        idle, soon = (
            risks.ahead(level, now, path, risks.AHEAD)
            for now in (self.hand.coast_with(()), self.now())
        )
        storm = telling_face(level, idle, self.stretch)
        where = Text(name(self.level, "stretch", self.stretch), elide=True)
        when = Row(Text(str(soon.year), theme.STRONG), die_face(storm, 30), where, gap=6)
        view = SectionView(self.level, section(level, soon, self.stretch, storm), when, close=True)
        label = partial(labelled, "telescope", Phrase("century.future"), theme.ACTION)
        picture = Box(view, height=90, grow=1)
        face = FirstLowEnough(
            Column(picture, Box(label(), x="centre"), gap=4), Box(label(), x="centre", y="centre")
        )
        look = partial(self._look_ahead, self.stretch)
        return Target("future", look, face, fill=theme.WHITE, border=theme.MUTED, pad=8, grow=1)

    def _footer(self) -> Widget:
        hand, tools = self.hand, []
        if len(self.match.seats) > 1:
            tools.append(Button("coast", partial(self.leave, exits.ToCoast()), icon="map"))
        if self.mode.hints:
            label = None if self.large_text else Phrase("century.advice")
            tools.append(Button("hint", self._ask_for_a_hint, label, "lightbulb"))
        tools.append(Button("undo", self._undo, icon="undo-2", shortcut="undo"))
        done = Phrase("century.submit" if hand.draft else "century.submit.nothing")
        prompt = Box(self.prompt(self._prompt()), height=92 * self.app.settings.text_scale, grow=1)
        return Row(prompt, *tools, Button(MAIN, self._submit, done, "check"), gap=8)

    def _prompt(self) -> Wording:
        hand = self.hand
        if self._leaving:
            return Phrase("century.prompt.thinking")
        if self.news:
            return self.news
        if hand.measure:
            measure = name(self.level, "measure", hand.measure)
            note = self.level.text("measure", hand.measure, "note")
            return Phrase("century.prompt.card", measure=measure, note=note)
        if self.match.state.communes[self.seat].asked:
            return Phrase("century.prompt.asked")
        left = self.rules.level.decisions - len(hand.draft)
        return Phrase("century.prompt.decide" if left else "century.prompt.full", n=left)

    def _pick(self, measure: Measure) -> None:
        hand = self.hand
        if self.advice and not (self.advice.done and self.advice.done.work.measure is measure):
            self.advice = None
        held, hand.measure = hand.measure is measure, None
        hand.family = FAMILY[measure] if folded(self, hand) else None
        if refusal := nearest_refusal(hand.options()[measure]):
            said = name(self.level, "measure", measure)
            self.refuse(Phrase("century.prompt.card", measure=said, note=tell_refusal(refusal)))
        elif measure is Measure.WARNING:
            self._decide(Work(measure))
        elif not held:
            hand.measure = measure

    def _tap(self, place: str) -> None:
        if self.hand.measure:
            self._decide(Work(self.hand.measure, place))
        else:
            self._look_ahead(place)

    def _decide(self, choice: Choice) -> None:
        before, tapped = self._gauges(), self.tree.find("land")
        if self.allowed(self.hand.add(choice)):
            spent = (
                now - was
                for (_, now), (_, was) in zip(self._gauges().items(), before.items(), strict=True)
            )
            if tapped:
                gauges.send(self, self.seat, Gauges(*spent), tapped.rect.center)
            self._changed("build")
            self.news = Phrase("century.prompt.decided", work=decision_name(self.level, choice))
            if isinstance(choice, Work):
                self.stretch = self.hand.works[-1].stretch or self.stretch

    def _remove(self, choice: Choice) -> None:
        self.hand.remove(choice)
        self._changed("undo")
        self.news = Phrase("century.prompt.removed", work=decision_name(self.level, choice))

    def _changed(self, sound: str) -> None:
        """Whatever was being worked out was for another draft."""
        self.hand.open(None)
        self.advice = None
        self.app.sound.play(sound)
        self.enter()

    def _undo(self) -> None:
        if self.hand.measure:
            self.hand.measure = None
        elif self.hand.draft:
            self._remove(self.hand.draft[-1])
        else:
            self.refuse(Phrase("century.prompt.nothing_to_undo"))

    def _agree(self) -> None:
        self.hand.measure = self.advice = None
        self.app.push(OfferDialog(self.app, self.match, self.seat, self._decide))

    def _look_ahead(self, stretch: str) -> None:
        self.stretch, self.looked_ahead = stretch, True
        self.app.push(FutureScreen(self.app, self.match, self.hand, stretch))

    def _ask_for_a_hint(self) -> None:
        def show(found: Hint) -> None:
            self.advice, self.news = found, None

        self.hand.open(None)
        self.news = Phrase("century.prompt.advising")
        self.enter()
        self.work(hint(self.rules, foreseen(self.match), self.seat, self.match.drafts), show)

    def _submit(self) -> None:
        if self._leaving or not self.allowed(self.match.submit(self.seat)):
            return
        self.hand.measure = self.advice = None
        if self.alone:
            self._leaving = True
            self.let_computers_play(then=self._go_on)
        else:
            self.leave(exits.Submitted())

    def _go_on(self) -> None:
        """Unless a neighbour has just made her an offer."""
        self._leaving = False
        if not next_team(self.match):
            self.pass_the_decade()
