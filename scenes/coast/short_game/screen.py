"""The players build side by side, then one storm comes for them all."""

from collections.abc import Mapping
from functools import partial
from typing import Literal

from game.coast.match import CoastMatch
from game.coast.narration.names import commune_name
from game.coast.rules.facts import Struck
from game.coast.rules.level import Piece
from game.coast.rules.moves import Work
from game.coast.rules.state import Commune, Placed
from game.coast.short_game.mayor import Mayor, ShoreCard, close_the_round, mayors
from game.coast.short_game.score import Line, damage, goal, score, sum_of
from game.coast.short_game.setup import is_short, town_of, withstands
from game.core.match import AnyMatch
from game.engine import theme
from game.engine.timeline import Clip
from game.engine.widgets import Layers, Widget
from game.words import Phrase, Wording
from scenes.coast.land.actors import Blow
from scenes.coast.land.sprites import on_show
from scenes.coast.land.storm_view import StormView
from scenes.coast.land.surge import Storm
from scenes.coast.land.terrain import Portrait
from scenes.coast.short_game import cards, signs
from scenes.coast.short_game.ending import ending_of, sum_terms
from scenes.coast.short_game.towns import TownsView, plot_targets, portrait
from scenes.common.shell import Shell
from scenes.kiosk.outcome import Ending
from scenes.kiosk.players import MOST_PLAYERS
from scenes.kiosk.sums import reckoning
from scenes.kiosk.table import Pane, TableScreen, View, own

WARNING_SECONDS = 3  # between the last choice and the storm: the time to undo it
RECKONING_SECONDS = 5


def screen_for(shell: Shell, match: CoastMatch) -> TableScreen | None:
    return CoastTable(shell, match) if is_short(match) else None


class CoastTable(TableScreen):
    match: CoastMatch
    pane_height = 410

    def __init__(self, shell: Shell, match: CoastMatch) -> None:
        super().__init__(shell, match)
        self.level, self.mayors = match.level, mayors(match)
        self.act: Literal["building", "storm", "reckoning"] = "building"
        self.round = match.round
        self.held: dict[int, Piece] = {}
        self._warning: Clip | None = None
        self._storm: StormView | None = None
        self._points = [0] * len(self.mayors)  # as they stand while a storm plays
        self._struck: list[dict[str, Placed]] = []  # by the storm so far
        if not match.over:
            self._open_the_round()

    @property
    def players(self) -> int:
        return len(self.mayors)

    @property
    def can_join(self) -> bool:
        return self.round == 1 and self.act == "building"

    def enter(self) -> None:
        self.app.sound.ambience("storm" if self.act == "storm" else "surf")
        super().enter()

    def hand_over(self, fresh: AnyMatch) -> None:
        for mayor in self.mayors:
            fresh.edit(mayor.seat, mayor.draft)
            if mayor.ready:
                fresh.submit(mayor.seat)

    def stand_in(self, player: int) -> None:
        self.held.pop(player, None)
        self.mayors[player].pass_turn()
        self._watch_the_mayors()

    def ending(self) -> Ending:
        return ending_of(self.match)

    def view(self) -> View:
        pane = self._building_pane if self.act == "building" else self._storm_pane
        return View(
            self._storm if self._storm and self.act == "storm" else self._towns(),
            [pane(player) for player in range(self.players)],
            self.round,
            self.match.rules.rounds,
            self._news(),
        )

    def _news(self) -> Wording:
        if self._storm:
            return Phrase(f"visit.coast.storm.{self._storm.storm.strength}")
        if self._warning:
            return Phrase("visit.coast.warning")
        return Phrase("visit.coast.forecast", n=self.match.rules.rounds - self.round + 1)

    def _portraits(self) -> list[Portrait]:
        return [
            portrait(
                self.match,
                mayor.progress.commune,
                [work.plot for work in mayor.draft if isinstance(work, Work)],
            )
            for mayor in self.mayors
        ]

    def _towns(self) -> Widget:
        targets = [
            plot_targets(mayor, player, self.held[player], partial(self._build, player))
            if player in self.held
            else {}
            for player, mayor in enumerate(self.mayors)
        ]
        portraits = self._portraits()
        shown = {placed.condition for town in portraits for placed in on_show(town.commune)}
        return Layers(TownsView(self.level, portraits, targets), signs.legend(shown))

    def _name(self, player: int) -> Wording:
        return commune_name(self.level, town_of(self.mayors[player].seat))

    def _score(self, mayor: Mayor) -> int:
        return score(mayor.level, (*self.match.facts(), *mayor.progress.facts), mayor.seat)

    def _counter(self, player: int, reached: int) -> Widget:
        type_ = theme.FIGURE if self.players < MOST_PLAYERS else theme.LABEL
        figure = Phrase("visit.coast.points", points=reached, goal=goal(self.level.rules))
        return signs.counter(figure, own(player, "points"), type_)

    def _building_pane(self, player: int) -> Pane:
        mayor = self.mayors[player]
        return Pane(
            self._name(player),
            self._advice(player),
            self._cards(player) or self._line_up(mayor, mayor.progress.commune),
            self._counter(player, self._score(mayor)),
            due=not mayor.ready,
            undo=partial(self._undo, player) if mayor.draft else None,
        )

    def _advice(self, player: int) -> Wording:
        mayor = self.mayors[player]
        if piece := self.held.get(player):
            return Phrase("visit.coast.where", n=withstands(mayor.level, piece))
        if mayor.ready:
            return Phrase("visit.coast.last_chance" if self._warning else "visit.waiting")
        if mayor.shore_cards():
            gives = any(card.piece and card.piece.drift > 0 for card in mayor.shore_cards())
            protect = "protect_beside" if gives and mayor.has_neighbour else "protect"
            return Phrase(f"visit.coast.{protect if self.round == 1 else 'mend'}")
        if mayor.draft:
            return Phrase("visit.coast.build_more")
        key = "visit.coast.goal" if self.round == 1 else "visit.coast.build"
        return Phrase(key, n=goal(mayor.level))

    def _cards(self, player: int) -> Widget | None:
        mayor, held = self.mayors[player], self.held.get(player)
        deck, offer = cards.Cards(self.level, self.players, large_text=self.large_text), []
        for piece in mayor.buildings():
            key, hold = own(player, f"card/{piece.id}"), partial(self._hold, player, piece)
            offer.append(deck.building(key, hold, piece, mayor, chosen=piece == held))
        for card in mayor.shore_cards():
            key, take = own(player, f"card/{card.name}"), partial(self._take, player, card)
            offer.append(deck.shore(key, take, card, mayor))
        return deck.hand(offer) if offer else None

    def _line_up(
        self, mayor: Mayor, commune: Commune, struck: Mapping[str, Placed] | None = None
    ) -> Widget:
        pieces = self.level.rules.pieces
        hers = (
            ((struck or {}).get(placed.plot, placed), mayor.waves(placed.plot))
            for placed in sorted(on_show(commune), key=lambda placed: placed.plot)
            if not (pieces[placed.piece].fixture or pieces[placed.piece].protects)
        )
        return cards.line_up(self.level, hers)

    def _hold(self, player: int, piece: Piece) -> None:
        self.held[player] = piece

    def _build(self, player: int, plot: str) -> None:
        self.mayors[player].build(self.held.pop(player), plot)
        self.app.sound.play("build")
        self._watch_the_mayors()

    def _take(self, player: int, card: ShoreCard) -> None:
        self.mayors[player].take(card)
        if card.works:
            self.app.sound.play("build")
        self._watch_the_mayors()

    def _undo(self, player: int) -> None:
        self.held.pop(player, None)
        self.mayors[player].undo()
        self._watch_the_mayors()

    def _watch_the_mayors(self) -> None:
        if self._warning:
            self.timeline.cancel(self._warning)
        ready = all(mayor.ready for mayor in self.mayors)
        self._warning = self.timeline.clock(WARNING_SECONDS).then(self._flood) if ready else None

    def _flood(self) -> None:
        self._points = [self._score(mayor) for mayor in self.mayors]
        self._struck = [{} for _ in self.mayors]
        close_the_round(self.match)
        before = self._portraits()
        storm = Storm(self.level, self.match.settle_chance())
        clip = self.timeline.animation(storm.duration)
        clip.at(storm.decided, self.refresh).then(self._reckon)
        for moment, name in storm.sounds():
            clip.at(moment, partial(self.app.sound.play, name))
        self._storm = StormView(self.level, before, self._portraits(), storm, clip, self._strike)
        self.act, self._warning = "storm", None
        self.app.sound.ambience("storm")
        self.refresh()

    def _strike(self, blow: Blow) -> None:
        if blow.fact.broke:
            self.app.sound.play("crack")
        if lost := damage(self.level.rules, blow.fact):
            fact = blow.fact
            player = self.match.rules.seats.index(fact.seat)
            self._struck[player][fact.plot] = Placed(fact.piece, fact.plot, fact.after)
            self._points[player] -= lost
            figure = signs.pill(signs.change(-lost, type_=theme.FIGURE))
            self.fly(figure, blow.at, own(player, "points"))
            self.refresh()

    def _storm_pane(self, player: int) -> Pane:
        assert self._storm
        seat, storm = self.mayors[player].seat, self._storm.storm
        said = Phrase("visit.coast.will_it_hold")
        body = self._line_up(
            self.mayors[player], self._storm.before[player].commune, self._struck[player]
        )
        if self._storm.clip.elapsed >= storm.decided:
            said = Phrase(f"visit.coast.shore.{storm.surges[player].came.shore}")
        if self.act == "reckoning":
            facts = self.match.log[-1].facts
            blows = (fact for fact in facts if isinstance(fact, Struck) and fact.seat == seat)
            wrecked = sum(damage(self.level.rules, blow) > 0 for blow in blows)
            said = Phrase("visit.coast.wrecked" if wrecked else "visit.coast.standing", n=wrecked)
            lines = sum_of(self.level.rules, facts, seat)
            lines.pop(Line.START, None)
            body = reckoning(sum_terms(lines), self.players)
        return Pane(self._name(player), said, body, self._counter(player, self._points[player]))

    def _reckon(self) -> None:
        self.act = "reckoning"
        self._points = [self._score(mayor) for mayor in self.mayors]
        self.app.sound.ambience("surf")
        self.timeline.clock(RECKONING_SECONDS).then(self._next_round)
        self.refresh()

    def _next_round(self) -> None:
        if self.match.over:
            self.finish()
            return
        self.act, self.round, self._storm = "building", self.match.round, None
        self._open_the_round()
        self.refresh()

    def _open_the_round(self) -> None:
        for mayor in self.mayors:
            if not (mayor.ready or mayor.buildings() or mayor.shore_cards()):
                mayor.pass_turn()  # a small town may be full
        self._watch_the_mayors()
