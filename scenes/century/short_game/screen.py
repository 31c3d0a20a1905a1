"""Three times, each visitor holds, softens or moves back. In between, all watch the years pass."""

from functools import partial

from game.century.debrief.replays import rules_of
from game.century.match import CenturyMatch
from game.century.narration.names import name
from game.century.rules.facts import Done
from game.century.rules.moves import Reason
from game.century.rules.preview import Moment, drafted, today
from game.century.short_game.answers import Card, answer_in
from game.century.short_game.council import Question, let_years_pass, question
from game.century.short_game.neighbours import sand_sent, sand_to_send
from game.century.short_game.score import standing
from game.century.short_game.towns import councils, periods
from game.core.contract import Retract
from game.core.match import AnyMatch
from game.engine import theme
from game.engine.timeline import Clip
from game.engine.widgets import MAIN, Box, Layers, Row, Widget
from game.words import Phrase, Wording
from scenes.century.land.view import CoastView, Scenery
from scenes.century.short_game import parts
from scenes.century.short_game.ending import ending_of
from scenes.century.short_game.pointers import Pointers
from scenes.century.short_game.sentences import period_news, prompt
from scenes.century.short_game.years import Years, built, year_and_sea
from scenes.common.shell import Shell
from scenes.kiosk.outcome import Ending
from scenes.kiosk.table import PLAYER_COLOURS, Pane, TableScreen, View, own
from scenes.kiosk.visitor import big_button, hand

_DECADE_SECONDS = 1.7
_READING_SECONDS = 6


class ShortGameScreen(TableScreen):
    match: CenturyMatch

    def __init__(self, shell: Shell, match: CenturyMatch) -> None:
        super().__init__(shell, match)
        self.rules, self.seats = rules_of(match), match.rules.seats
        self.years: Years | None = None
        self._reading: Clip | None = None
        self.asked: dict[str, Question] = {}
        self._step = 0
        self._open_council()

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def can_join(self) -> bool:
        towns = self.app.level(self.rules.game).maps
        return self.match.round == 1 and self.players < len(towns)

    def hand_over(self, fresh: AnyMatch) -> None:
        for seat in self.seats:
            fresh.edit(seat, self.match.draft(seat))
            if self._is_ready(seat):
                fresh.submit(seat)

    def stand_in(self, player: int) -> None:
        """The card that she left chosen stands. With none, her town does nothing."""
        self._confirm(self.seats[player])

    def ending(self) -> Ending:
        return ending_of(self.match)

    def enter(self) -> None:
        super().enter()
        self.app.sound.ambience("storm" if self.years and self.years.act == "storm" else "surf")

    def view(self) -> View:
        return self._watching(self.years) if self.years else self._council()

    def _open_council(self) -> None:
        self._at_council = state = self.match.state
        if not self.match.over:
            self._step = councils(self.rules.level).index(state.round) + 1
            self.asked = {seat: question(self.rules, state, seat) for seat in self.seats}

    def _is_ready(self, seat: str) -> bool:
        return seat not in self.rules.waiting(self.match.state)

    def _choose(self, player: int, card: Card) -> None:
        if card.refusal is Reason.TOO_DEAR:
            self.refuse_to(player, Phrase("visit.too_dear"))
        elif card.refusal:
            self.refuse_to(player, Phrase(f"visit.century.{card.answer}.refused"))
        else:
            self.match.edit(self.seats[player], card.works)
            self.app.sound.play("build")

    def _undo(self, seat: str) -> None:
        self.match.play(Retract(seat))
        self.match.edit(seat, ())
        self.app.sound.play("undo")

    def _confirm(self, seat: str) -> None:
        if self.years:
            return
        self.match.submit(seat)
        if self.rules.waiting(self.match.state):
            return
        let_years_pass(self.match)
        rounds = periods(self.rules.level)[self._step - 1]
        self.years = years = Years(self, self.match, rounds, _DECADE_SECONDS, self._read)
        storm, sound = years.storm, self.app.sound
        years.storm_clip.at(0, partial(sound.ambience, "storm"))
        years.storm_clip.at(storm.lands - 0.7, partial(sound.play, "wave"))
        years.storm_clip.at(storm.ebb, partial(sound.play, "drain" if storm.damage else "hold"))

    def _read(self) -> None:
        self.app.sound.ambience("surf")
        self._reading = self.timeline.clock(_READING_SECONDS).then(self._go_on)

    def _go_on(self) -> None:
        if self._reading:
            self.timeline.cancel(self._reading)
        if self.match.over:
            self.finish()
            return
        self.years = self._reading = None
        self._open_council()
        self.refresh()

    def _council(self) -> View:
        match, level = self.match, self.rules.level
        moment = built(today(self.rules, match.state, match.drafts))
        scenery = Scenery(match.level, moment, self.seats)
        lit: dict[str, str] = {}
        pins, gifts, moves, panes = {}, {}, [], []
        for player, (seat, asked) in enumerate(self.asked.items()):
            stretch, draft = asked.stretch.id, match.draft(seat)
            lit |= dict.fromkeys(
                [stretch] if asked.cards else level.communes[seat].stretches, PLAYER_COLOURS[player]
            )
            if not self._is_ready(seat):
                pins[stretch] = Box(self._pin(player, asked), x="centre", y="end", pad=14)
            if seat != self.seats[-1] and stretch == level.communes[seat].stretches[-1]:
                gifts[stretch] = parts.sand_sign(sand_to_send(self.rules, match.state, seat, draft))
            facts = drafted(self.rules, match.state, seat, draft).facts
            moves += [fact for fact in facts if isinstance(fact, Done) and fact.to]
            panes.append(self._deciding(player, asked, scenery))
        return View(
            Layers(CoastView(scenery), Pointers(scenery, lit, moves, gifts, pins)),
            panes,
            self._step,
            len(councils(level)),
            news=Phrase("visit.century.goal", year=str(level.year(level.rounds))),
            status=self._date(moment),
        )

    def _date(self, moment: Moment) -> Widget:
        return Row(*year_and_sea(self.match, moment, theme.TITLE, theme.LABEL), gap=0)

    def _pin(self, player: int, asked: Question) -> Widget:
        """What to notice on her shore; then, in its place, the button that lets the years pass."""
        seat = self.seats[player]
        if self.match.draft(seat) or not asked.cards:
            label, confirm = Phrase("visit.century.go"), partial(self._confirm, seat)
            return parts.go_button(own(player, "go"), confirm, label)
        return parts.shore_sign(asked, theme.FIGURE if self.players == 1 else theme.LABEL)

    def _deciding(self, player: int, asked: Question, scenery: Scenery) -> Pane:
        seat, level = self.seats[player], self.match.level
        answer, ready = answer_in(self.match.draft(seat)), self._is_ready(seat)
        cards = (
            parts.answer_card(
                level,
                seat,
                card,
                own(player, f"card/{card.answer}"),
                partial(self._choose, player, card),
                answer=answer,
                roomy=self.players == 1,
            )
            for card in asked.cards
        )
        town = scenery.moment.communes[seat]
        return Pane(
            name(level, "commune", seat),
            Phrase("visit.waiting") if ready else prompt(level.rules, asked, answer),
            parts.side_views(level, scenery.moment, seat, stormy=False)
            if ready or not asked.cards
            else hand(*cards),
            parts.counters(level, town, roomy=self.players < 3 or not (answer or ready)),
            due=not ready,
            undo=partial(self._undo, seat) if answer or ready else None,
        )

    def _watching(self, years: Years) -> View:
        level, moment = self.match.level, years.moment
        panes = [
            Pane(
                name(level, "commune", seat),
                self._news_of(years, seat) if years.act == "calm" else self._watch(years, seat),
                parts.side_views(level, moment, seat, stormy=years.struck),
                parts.counters(level, moment.communes[seat], after_storm=years.act == "calm"),
            )
            for seat in self.seats
        ]
        onward = big_button(MAIN, self._go_on, Phrase("visit.next"), "arrow-right")
        return View(
            years.picture(),
            panes,
            self._step,
            len(councils(level.rules)),
            news=Phrase(f"visit.century.act.{years.act}"),
            status=None if years.act == "rise" else self._date(moment),
            main=onward if years.act == "calm" else None,
        )

    def _watch(self, years: Years, seat: str) -> Wording:
        """A building that falls is told at once."""
        before, now = (
            standing(self.rules.level, m.communes[seat]) for m in (years.first, years.moment)
        )
        if taken := now.taken - before.taken:
            return Phrase("visit.century.news.taken", n=taken)
        return Phrase(f"visit.century.watch.{years.act}")

    def _news_of(self, years: Years, seat: str) -> Wording:
        level, place = self.rules.level, self.seats.index(seat)
        upstream = level.communes[self.seats[place - 1]].stretches[-1]
        sand = sand_sent(years.facts, upstream) if place else 0
        before, after = years.first.communes[seat], years.last.communes[seat]
        return period_news(level, self._at_council.communes[seat], before, after, years.facts, sand)
