"""An offer to a neighbour: which stretch, which work, and how much."""

from collections.abc import Callable
from functools import partial

from game.century.match import CenturyMatch
from game.century.narration.names import name
from game.century.rules.moves import Offer
from game.century.rules.preview import offers, today
from game.core.contract import Drafts
from game.engine import theme
from game.engine.widgets import MAIN, Box, Button, Column, Pages, Target, Text, Widget, WrapRow
from game.words import Phrase, Wording
from scenes.century import risks
from scenes.century.century_screen import CenturyScreen
from scenes.century.land.view import Scenery
from scenes.century.signposts import signposted
from scenes.common.parts import chooser, field, tag
from scenes.common.shell import Shell


class OfferDialog(CenturyScreen):
    overlay = True

    def __init__(
        self, shell: Shell, match: CenturyMatch, seat: str, decide: Callable[[Offer], object]
    ) -> None:
        super().__init__(shell, match)
        self.seat, self.decide = seat, decide
        self.offers = offers(self.rules, match.state, seat, match.draft(seat))
        self._without = self._risks_if(match.drafts)
        cheapest = {offer.work: offer for offer in reversed(self.offers)}
        self.offer = max(reversed(cheapest.values()), key=self._merit, default=None)

    def _merit(self, offer: Offer) -> tuple[bool, int, int]:
        """The dialog opens on an offer that she can afford, and that does the most for her."""
        pairs = self._risks(offer).values()
        drier = sum(before.wet - after.wet for before, after in pairs)
        wider = sum(after.beach - before.beach for before, after in pairs)
        return not self.offers[offer], drier, wider

    def build(self) -> Widget:
        title, cancel = Phrase("century.agree"), self.back_button(Phrase("menu.cancel"))
        if self.offer is None:
            return self.panel(title, Text(Phrase("century.offer.none"), theme.LEAD), cancel)
        level, offer = self.level, self.offer
        there = [each for each in self.offers if each.work.place == offer.work.place]
        stretches = {
            each.work.place: Phrase(
                "century.at",
                where=name(level, "commune", each.to),
                what=name(level, "stretch", each.work.place),
            )
            for each in self.offers
        }
        works = {each.work.measure: name(level, "measure", each.work.measure) for each in there}
        sums = {
            e.amount: Phrase("century.coins", n=e.amount) for e in there if e.work == offer.work
        }
        neighbours = self.rules.setup.neighbours(self.seat)
        seats = [seat for seat in self.rules.seats if seat == self.seat or seat in neighbours]
        rows: dict[str, Widget] = {}
        if self.large_text:
            rows["where"] = chooser("where", stretches, offer.work.place, self._choose_place)
        pins = {place: self._sign(place, chosen=place == offer.work.place) for place in stretches}
        land = Box(signposted(Scenery(level, self.now(), seats), [self.seat], pins), height=360)
        rows |= {
            "what": chooser("what", works, offer.work.measure, partial(self._choose_work, there)),
            "sum": chooser("sum", sums, offer.amount, self._choose_sum),
            "gain": self._gain(offer),
        }
        body = Pages(
            "offer",
            None if self.large_text else land,
            *(field(Phrase(f"century.offer.{key}"), row, 230) for key, row in rows.items()),
            Text(Phrase("century.offer.how"), colour=theme.MUTED),
            gap=12,
        )
        send = Button(MAIN, partial(self._send, offer), Phrase("century.offer.send"), "handshake")
        return self.panel(title, body, cancel, send, width=1440)

    def _sign(self, stretch: str, *, chosen: bool) -> Widget:
        fill = theme.HIGHLIGHT if chosen else theme.WHITE
        return Target(
            f"where/{stretch}",
            partial(self._choose_place, stretch),
            tag(name(self.level, "stretch", stretch), fill, theme.INK),
            border=theme.HIGHLIGHT if chosen else None,
            stroke=7,
            x="centre",
            y="end",
            pad=10,
        )

    def _risks(self, offer: Offer) -> dict[str, list[risks.Risk]]:
        """Each of her own stretches, without the work and with it."""
        others = (work for work in self.match.draft(offer.to) if work != offer.work)
        with_it = self._risks_if({**self.match.drafts, offer.to: (offer.work, *others)})
        return {stretch: [risk, with_it[stretch]] for stretch, risk in self._without.items()}

    def _risks_if(self, drafts: Drafts) -> dict[str, risks.Risk]:
        coast = today(self.rules, self.match.state, drafts)
        own = self.rules.level.communes[self.seat].stretches
        return {stretch: risks.risk(self, coast, stretch, risks.AHEAD) for stretch in own}

    def _gain(self, offer: Offer) -> Widget:
        lines: list[Widget] = [
            WrapRow(Text(name(self.level, "stretch", stretch)), found[0])
            for stretch, pair in self._risks(offer).items()
            if (found := risks.changes(*pair))
        ]
        nothing: Wording = Phrase("century.offer.nothing")
        return Column(*lines or [Text(nothing)], gap=0)

    def _choose_place(self, place: str) -> None:
        self.offer = next(each for each in self.offers if each.work.place == place)

    def _choose_work(self, there: list[Offer], measure: str) -> None:
        self.offer = next(each for each in there if each.work.measure == measure)

    def _choose_sum(self, amount: int) -> None:
        assert self.offer
        self.offer = Offer(self.offer.to, self.offer.work, amount)

    def _send(self, offer: Offer) -> None:
        if self.allowed(self.offers[offer]):
            self.app.pop()
            self.decide(offer)
