"""A commune is asked to share a work. It accepts by choosing the plot for its own copy (C9)."""

from functools import partial

from game.coast.match import CoastMatch
from game.coast.narration.names import commune_name
from game.coast.narration.refusals import tell_refusal
from game.coast.rules import sharing
from game.coast.rules.level import Ground
from game.coast.rules.moves import Build
from game.engine import theme
from game.engine.widgets import Box, Button, Column, Pages, Picture, Row, Text, Widget, WrapRow
from game.words import Phrase
from scenes.coast.catalogue import backdrop
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.drafting import Drafting
from scenes.coast.gauges import gauge_bars
from scenes.coast.ground import ground_tag
from scenes.coast.land.sprites import piece_picture
from scenes.coast.shore_signs import weak_link_warning
from scenes.common.parts import card, warning
from scenes.common.shell import Shell


class OfferDialog(CoastScreen):
    overlay = True

    def __init__(self, shell: Shell, match: CoastMatch, seat: str, other: str) -> None:
        super().__init__(shell, match)
        self.seat, self.other = seat, other
        self.piece = self.rules.level.pieces[sharing.offers_to(match.drafts, seat)[other].piece]
        self.hand = Drafting(self.rules, match, seat)
        self.hand.pick(self.piece.id)
        self.hand.partner = other

    def build(self) -> Widget:
        level, hand, piece = self.level, self.hand, self.piece
        terms = Phrase(
            "coast.offer.terms",
            other=commune_name(level, self.other),
            piece=level.text("piece", piece.id),
            shared=piece.shared_price or 0,
            price=piece.price,
        )
        start = level.rules.communes[self.seat].start
        now, after = hand.progress.commune.gauges, hand.preview().gauges
        picture = Box(Picture(piece_picture(level, piece.id), 280, 240), fill=backdrop(piece))
        bars = card(gauge_bars(self.seat, start, now, after), grow=1)
        plots = [self._plot(plot) for plot in hand.open_plots()]
        likeliest = hand.likeliest_plot()
        weak = likeliest and weak_link_warning(self.rules, hand.preview(), likeliest)
        accept = Column(Text(Phrase("coast.offer.where"), theme.LABEL), WrapRow(*plots))
        refusal = hand.refusal()
        body = Pages(
            "offer",
            Text(terms, theme.LEAD),
            Row(picture, bars, align="stretch"),
            warning(weak) if weak else None,
            warning(tell_refusal(level, refusal)) if refusal else accept,
        )
        return self.panel(
            Phrase("coast.offer.title", commune=commune_name(level, self.seat)),
            body,
            Button("later", self.back, Phrase("coast.offer.later"), "clock", height=80),
            Button(
                "decline", self._decline, Phrase("coast.offer.decline"), "x", "danger", height=80
            ),
        )

    def _plot(self, plot: str) -> Widget:
        accept = partial(self._accept, plot)
        button = Button(f"plot/{plot}", accept, plot, "map-pin", "main", height=80)
        ground = self.rules.level.communes[self.seat].plots[plot].ground
        label = None if ground is Ground.PLAIN else ground_tag(self.level, ground)
        return Row(button, label, gap=0)

    def _accept(self, plot: str) -> None:
        draft = (*self.match.draft(self.seat), Build(self.piece.id, plot, self.other))
        if self.allowed(self.match.edit(self.seat, draft)):
            self.app.sound.play("build")
            self.app.pop()

    def _decline(self) -> None:
        Drafting(self.rules, self.match, self.other).withdraw()
        self.app.pop()
