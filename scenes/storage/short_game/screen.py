"""The visitors' game of Storage. Each year they choose a card, then open their valves twice."""

from collections.abc import Sequence
from functools import partial

from game.core.match import AnyMatch
from game.engine import theme
from game.engine.scene import Scene
from game.engine.timeline import Clip
from game.engine.widgets import MAIN, Box, Button, Icon, Layers, Row, Target, Text, Widget
from game.storage.match import StorageMatch
from game.storage.rules.facts import Season
from game.storage.rules.level import Part
from game.storage.rules.state import Phase, Site
from game.storage.short_game import review
from game.storage.short_game.level import STAGES
from game.storage.short_game.room import CARDS, Card, ControlRoom, Year, narrowest
from game.words import Phrase, Wording
from scenes.common.shell import Shell
from scenes.kiosk.outcome import Ending
from scenes.kiosk.sums import reckoning
from scenes.kiosk.table import Pane, TableScreen, View, own
from scenes.storage.short_game import controls
from scenes.storage.short_game.ending import ending, sum_terms
from scenes.storage.short_game.film import FilmView
from scenes.storage.short_game.valley import Handles, Moment, valley
from scenes.storage.short_game.works import GROWTH_SECONDS

# How long a finished season stays in sight. A winter's sum has to be read.
_AFTER_SUMMER, _AFTER_WINTER = 1.4, 6


def screen_for(shell: Shell, match: StorageMatch) -> Scene | None:
    """A visit saved in format 1 is a game of the book's rules, for the full game's screens."""
    return VisitScreen(shell, match) if match.rules.setup.advanced else None


class VisitScreen(TableScreen):
    pane_height = 360

    def __init__(self, shell: Shell, match: StorageMatch) -> None:
        super().__init__(shell, match)
        self.room, self.level = ControlRoom(match), match.level
        self._opened: set[int] = set()
        self._flow: Clip | None = None
        self._years: list[Year] = self.room.years  # those that the players have seen end
        self._year = match.round
        self._rest()

    @property
    def players(self) -> int:
        return len(self.room.seats)

    @property
    def can_join(self) -> bool:
        return self.room.match.state.phase is Phase.INJECTION and not self._years

    def hand_over(self, fresh: AnyMatch) -> None:
        """Nothing is chosen before the first flow."""

    def stand_in(self, player: int) -> None:
        """Her site is well run, so that the others can still win."""
        if self._must_choose(player):
            self._take(player, narrowest(self.room.sites[player]))
        self._open(player)

    def ending(self) -> Ending:
        return ending(self.room)

    def view(self) -> View:
        # In a group, one impatient finger must not cut the others' gas short.
        alone = self._flow and self.players == 1 and not self._flow.done
        skip = Button(MAIN, self._skip, Phrase("visit.skip"), "fast-forward", "dark")
        return View(
            Layers(self._picture, self._handles()),
            [self._pane_of(player) for player in range(self.players)],
            self._year,
            self.room.rules.rounds,
            self._news(),
            self._counters(),
            skip if alone else None,
        )

    def _handles(self) -> Widget:
        choosers = [] if self._flow else filter(self._must_choose, range(self.players))
        targets = {
            (player, stage): Target(
                own(player, f"pipe/{stage}"), partial(self._take, player, stage)
            )
            for player in choosers
            for stage in STAGES
        }
        return Handles(self.players, targets)

    @property
    def _picks(self) -> dict[int, Card]:
        return self.room.picks(self.match.round) if self.room.choosing else {}

    @property
    def _coming(self) -> Season:
        winter = self.room.match.state.phase is Phase.WITHDRAWAL
        return Season.WINTER if winter else Season.SUMMER

    @property
    def _winter_is_over(self) -> bool:
        """Whether the picture shows how a winter ended."""
        ended = bool(self._moment.facts) and (self._flow is None or self._flow.done)
        return self._moment.season is Season.WINTER and ended

    def _must_choose(self, player: int) -> bool:
        return self.room.choosing and player not in self._picks

    def _show(self, moment: Moment, clip: Clip | None = None) -> None:
        self._moment = moment
        self._picture = FilmView(partial(valley, self.level, moment), clip)
        self.refresh()

    def _rest(self, before: Sequence[Site] = ()) -> None:
        """The last winter stays in sight until someone has chosen."""
        sites = self.room.sites
        if self.match.over or (self.room.choosing and not self._picks):
            self._show(Moment(sites, Season.WINTER, self._years[-1].winter_facts))
        else:
            growth = self.timeline.animation(GROWTH_SECONDS) if before else None
            self._show(Moment(sites, self._coming, before=before), growth)
        self._year = self.match.round + self.room.choosing

    def _take(self, player: int, card: Card) -> None:
        before = self.room.sites
        self.room.pick(player, card)
        self.app.sound.play("build")
        self._rest(before)

    def _undo(self, player: int) -> None:
        self._opened.discard(player)
        self.app.sound.play("undo")
        if player in self._picks:
            self.room.take_back(player)
            self._rest()

    def _open(self, player: int) -> None:
        self._opened.add(player)
        self.app.sound.play("valve")
        if len(self._opened) == self.players:
            season, facts = self._coming, self.room.move_gas()
            moment = Moment(self.room.sites, season, facts)
            self._flow = self.timeline.animation(moment.seconds).then(self._flowed)
            self._show(moment, self._flow)
            self.app.sound.play("gas")

    def _skip(self) -> None:
        if self._flow:
            self._flow.skip()

    def _flowed(self) -> None:
        self._years = self.room.years
        self.refresh()
        if self._moment.season is Season.SUMMER:
            self.timeline.animation(_AFTER_SUMMER).then(self._go_on)
            return
        self.app.sound.play("point")
        self.timeline.animation(_AFTER_WINTER).then(self.finish if self.match.over else self._go_on)

    def _go_on(self) -> None:
        self._flow = None
        self._opened.clear()
        self._rest()

    def _pane_of(self, player: int) -> Pane:
        pane = partial(Pane, Phrase("visit.player", n=player + 1), status=self._season_sign())
        undo = partial(self._undo, player)
        if self._flow or self.match.over:
            body = self._sum(player) if self._winter_is_over else controls.open_valve(self._flow)
            return pane(self._while_it_flows(player), body)
        if player in self._opened:
            return pane(Phrase("visit.waiting"), controls.open_valve(None), undo=undo)
        if self._must_choose(player):
            columns = len(CARDS) if self.players < 3 else 2
            cards = controls.cards(self.level, player, partial(self._take, player), columns)
            return pane(Phrase(f"visit.storage.choose.{self._advice(player)}"), cards, due=True)
        valve = controls.valve(player, self._coming, partial(self._open, player))
        if card := self._picks.get(player):
            done = "widened" if isinstance(card, Part) else "insulated"
            return pane(Phrase(f"visit.storage.{done}"), valve, due=True, undo=undo)
        shared = self.players > 1 and self._year == self.room.rules.rounds
        ask = "last_together" if shared else f"ask.{self._coming}"
        return pane(Phrase(f"visit.storage.{ask}"), valve, due=True)

    def _sum(self, player: int) -> Widget:
        lines = review.sum_of(self.room, [self._years[-1].streets[player]])
        return reckoning(sum_terms(lines), self.players)

    def _advice(self, player: int) -> str:
        last, street = self._years[-1], self._years[-1].streets[player].heated
        if last.warm == last.homes:
            return "all_warm"
        if street.gas >= street.need:
            return "street_warm"
        if len(self._years) > 1 and street.gas <= self._years[-2].streets[player].heated.gas:
            bought = self.room.picks(len(self._years) - 1).get(player)
            if isinstance(bought, Part):
                return "no_gain"
        return "last" if self._year == self.room.rules.rounds else "narrowest"

    def _while_it_flows(self, player: int) -> Wording:
        if self._flow and not self._flow.done:
            return Phrase("visit.storage.watch")
        if self._moment.season is Season.SUMMER:
            return Phrase("visit.storage.stored", n=self.room.sites[player].stock)
        street = self._years[-1].streets[player]
        if street.heated.sent or street.heated.received:
            return Phrase("visit.storage.sent" if street.heated.sent else "visit.storage.received")
        return Phrase("visit.storage.warm", n=street.warm, homes=street.homes)

    def _news(self) -> Wording:
        rounds = self.room.rules.rounds
        if self._winter_is_over:
            cold = self._years[-1].homes - self._years[-1].warm
            return (
                Phrase("visit.storage.cold", n=cold) if cold else Phrase("visit.storage.all_warm")
            )
        if self._flow:
            return Phrase(f"visit.storage.flow.{self._moment.season}")
        if self._year < rounds:
            return Phrase("visit.storage.goal", n=rounds - self._year + 1)
        return Phrase("visit.storage.last", n=review.prize(self.room))

    def _season_sign(self) -> Widget:
        winter = self._moment.season is Season.WINTER
        return Icon("snowflake" if winter else "sun", theme.WHITE, 44)

    def _counters(self) -> Widget | None:
        """The last winter's warm homes, and the stars so far."""
        if not self._years or (self._moment.season is Season.WINTER and not self._winter_is_over):
            return None
        last = self._years[-1]
        homes = Row(
            Icon("house", theme.WARNING, 40), Text(f"{last.warm}/{last.homes}", theme.FIGURE), gap=4
        )
        stars = Text(review.town_sum(self.room, self._years).stars, theme.FIGURE, key="stars")
        both = Row(homes, Row(Icon("star", theme.WARNING, 40), stars, gap=4), gap=18)
        return Box(both, fill=theme.WHITE, radius=40, pad=(20, 8))
