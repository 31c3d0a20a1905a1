"""The ledger of the round that has just ended, one commune at a time."""

from collections.abc import Sequence
from functools import partial

from game.coast.match import CoastMatch
from game.coast.narration.ledger import Ledger, ledger, line_name
from game.coast.narration.names import commune_name
from game.coast.rules.facts import Cause, GaugesMoved
from game.coast.rules.level import GAUGES, Gauges
from game.coast.rules.state import Condition
from game.engine import theme
from game.engine.timeline import Clip
from game.engine.widgets import (
    MAIN,
    Box,
    Button,
    Column,
    FirstLowEnough,
    Icon,
    Kind,
    Pages,
    Picture,
    Row,
    Space,
    Text,
    Widget,
)
from game.words import Listing, Phrase, Wording, signed
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.land.sprites import on_show, piece_picture
from scenes.coast.land.view import CoastView, zone_pins
from scenes.common import gauges
from scenes.common.parts import card, chooser
from scenes.common.shell import Shell

_FIRST_YIELD, _NEXT_YIELD = 0.4, 0.25
_ROOMY_LINE = 66  # from this height, a line is written large
_ICONS = {
    Cause.CARD: "layers",
    Cause.EROSION: "trending-down",
    Cause.DRIFT: "wind",
    Cause.ECOLOGY_LABEL: "award",
    Cause.SOCIAL_LABEL: "award",
    Cause.TAX: "landmark",
}


class AccountsScreen(CoastScreen):
    def __init__(self, shell: Shell, match: CoastMatch) -> None:
        super().__init__(shell, match)
        self.round = match.round if match.over else match.round - 1
        # The main button goes through the teams' ledgers. A class has time for one.
        self.queue = self.match.humans or [*match.seats]
        if self.mode.whole_class:
            del self.queue[1:]
        self.seat = self.queue[0]
        self.collecting = Clip(0)
        self.detailed = False  # a line for each piece, and not for each kind

    def enter(self) -> None:
        super().enter()
        self._collect()

    def tapped_nothing(self) -> None:
        self.timeline.cancel(self.collecting)
        for flight in self.tree.flights:
            flight.clip.skip()

    def _collect(self) -> None:
        """Each piece's yield travels from where it stands to the new total."""
        self.app.sound.play("coin")
        self.tapped_nothing()
        lines = [line for line in ledger(self.match, self.seat, self.round).accounts if line.plot]
        if lines and not self.app.settings.reduced_motion:
            self.collecting = self.timeline.animation(_FIRST_YIELD + _NEXT_YIELD * len(lines))
            for number, line in enumerate(lines):
                self.collecting.at(_FIRST_YIELD + _NEXT_YIELD * number, partial(self._send, line))

    def _send(self, line: GaugesMoved) -> None:
        land = self.tree.find("land")
        if isinstance(land, CoastView):
            gauges.send(self, self.seat, line.change, land.charts[0].plot(line.plot))

    def build(self) -> Widget:
        commune = self.match.state.communes[self.seat]
        book = ledger(self.match, self.seat, self.round)
        # The fewer the lines, the taller each.
        heights = (Column(*self._rows(book, height), gap=2) for height in (84, 66, 52, 42))
        rows = FirstLowEnough(*heights, Pages("ledger", *self._rows(book, 36), gap=0), grow=1)
        heads = [Icon(gauges.ICONS[gauge], gauges.COLOURS[gauge], 36) for gauge in GAUGES]
        title = Phrase("coast.ledger.final" if self.match.over else "coast.ledger.accounts")
        total = self._balance(Phrase("coast.ledger.closing"), book.closing, roomy=True, last=True)
        sheet = card(
            self._row(Text(title, theme.HEADING), heads), rows, total, gap=4, grow=1, pad=12
        )
        names = {seat: commune_name(self.level, seat) for seat in self.match.seats}
        tabs = chooser("commune", names, self.seat, self._turn_to) if len(names) > 1 else None
        below = Box(Column(tabs, self.prompt(self._advice())), pad=(12, 12))
        land = CoastView(self.level, [self.portrait(commune, self.round)], zone_pins())
        right = Box(
            Column(sheet, Row(self._detail(), Space(), self._main())),
            pad=12,
            width=720 + 240 * (self.app.settings.text_scale - 1),
        )
        body = Row(Column(land, below, gap=0, grow=1), right, gap=0, align="stretch")
        return self.framed("accounts", body, self.seat, self.round)

    def _rows(self, book: Ledger, height: int) -> list[Widget]:
        roomy = height >= _ROOMY_LINE and not self.large_text
        balance = partial(self._balance, roomy=roomy)
        return [
            balance(Phrase("coast.ledger.opening", n=self.round), book.opening),
            *(self._line(like, height, roomy=roomy) for like in self._grouped(book.lines)),
            balance(Phrase("coast.ledger.round_end", n=self.round), book.at_round_end),
            *(self._line(like, height, roomy=roomy) for like in self._grouped(book.accounts)),
        ]

    def _grouped(self, lines: Sequence[GaugesMoved]) -> list[list[GaugesMoved]]:
        groups: dict[object, list[GaugesMoved]] = {}
        for place, line in enumerate(lines):
            kind = place if self.detailed or not line.plot else self._kind(line)
            groups.setdefault(kind, []).append(line)
        return list(groups.values())

    def _kind(self, line: GaugesMoved) -> str:
        """What protections cost to build and to keep is a lesson, so it has lines of its own."""
        apart = line.cause in (Cause.BUILD, Cause.YIELD)
        protects = self.rules.level.pieces[line.subject].protects
        return f"{line.cause}.protections" if apart and protects else str(line.cause)

    def _detail(self) -> Widget:
        label = None if self.large_text else Phrase("debrief.detail")
        kind: Kind = "chosen" if self.detailed else "plain"
        return Button("detail", self._turn_detail, label, "list", kind, height=80)

    def _turn_detail(self) -> None:
        self.detailed = not self.detailed

    def _line(self, like: Sequence[GaugesMoved], height: int, *, roomy: bool) -> Widget:
        line, change = like[0], Gauges.total(*(line.change for line in like))
        name = line_name(self.level, line)
        if len(like) > 1:
            name = Phrase(f"coast.ledger.all.{self._kind(line)}", n=len(like))
        if line.cause in _ICONS:
            sign: Widget = Box(Icon(_ICONS[line.cause], theme.MUTED), width=90, height=height)
        else:
            state = Condition.DAMAGED if line.cause is Cause.LOSS else Condition.INTACT
            sign = Picture(piece_picture(self.level, line.subject, state), 90, height)
        words, figures = (theme.LEAD, theme.FIGURE) if roomy else (theme.BODY, theme.LABEL)
        cells = [
            Text(
                signed(amount) if amount else "",
                figures,
                gauges.COLOURS[gauge],
                key=f"change/{gauge}",
            )
            for gauge, amount in change.items()
        ]
        return self._row(Row(sign, Text(name, words), gap=6), cells)

    def _balance(
        self, name: Wording, reading: Gauges, *, roomy: bool, last: bool = False
    ) -> Widget:
        fill = theme.WARNING_PALE if last else theme.TRACK
        type_ = theme.FIGURE if roomy else theme.LABEL
        cells = [
            Text(value, type_, gauges.COLOURS[g], key=f"gauge/{self.seat}/{g}" if last else "")
            for g, value in reading.items()
        ]
        return self._row(Text(name, theme.LABEL), cells, fill)

    def _row(self, name: Widget, cells: Sequence[Widget], fill: str | None = None) -> Widget:
        name.grow = 1
        width = 76 * (1 + self.app.settings.text_scale) / 2
        row = Row(name, *(Box(cell, width=width, x="centre", y="centre") for cell in cells), gap=0)
        return Box(row, fill=fill, radius=12, pad=(10, 6 if fill else 0))

    def _advice(self) -> Wording:
        commune = self.match.state.communes[self.seat]
        if self.match.over:
            return Phrase("coast.prompt.final_accounts")
        if commune.frozen:
            return Phrase("coast.prompt.frozen")
        broken = [self.level.text("piece", p.piece) for p in on_show(commune) if not p.working]
        if len(broken) > 3:
            return Phrase("coast.prompt.many_broken", n=len(broken))
        if broken:
            return Phrase("coast.prompt.broken", pieces=Listing(broken))
        return Phrase("coast.prompt.accounts")

    def _main(self) -> Widget:
        later = self.queue[self.queue.index(self.seat) + 1 :] if self.seat in self.queue else []
        if later:
            name = commune_name(self.level, later[0])
            return Button(MAIN, partial(self._turn_to, later[0]), name, "arrow-right")
        onward = "coast.step.verdict" if self.match.over else "coast.next_round"
        label = Phrase(onward, n=self.match.round)
        return Button(MAIN, partial(self.app.carry_on, self.match), label, "arrow-right")

    def _turn_to(self, seat: str) -> None:
        self.seat = seat
        self.pages.clear()
        self._collect()
