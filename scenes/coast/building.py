"""One commune up close: its team builds and repairs, and sees what the sea would do."""

from collections.abc import Iterator
from functools import partial

from game.coast.match import CoastMatch
from game.coast.narration.hints import tell_hint
from game.coast.narration.names import commune_name, flood_label, tell_ground
from game.coast.players.expert import Expert
from game.coast.players.forecast import Forecast
from game.coast.players.hints import Hint, hint
from game.coast.rules import sharing
from game.coast.rules.level import Ground
from game.coast.rules.moves import Allow, Build, Reason, Work
from game.core.player import take_turn
from game.engine.art import Size
from game.engine.widgets import MAIN, Box, Button, Column, Kind, Layers, Row, Space, Widget, WrapRow
from game.words import Phrase, Wording
from scenes.coast import exits
from scenes.coast.building_prompt import next_step, weak_link
from scenes.coast.catalogue import catalogue
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.coming_sea import ComingSea
from scenes.coast.drafting import Drafting, Mending
from scenes.coast.land.sprites import on_show
from scenes.coast.land.view import CoastView, zone_pins
from scenes.coast.offer import OfferDialog
from scenes.coast.plate import plate
from scenes.coast.plot_map import plot_map
from scenes.coast.repairs import repair_cards
from scenes.coast.shore_signs import shore_tag
from scenes.coast.sidebar import sidebar
from scenes.coast.what_if import outcome
from scenes.common import gauges
from scenes.common.parts import whole_land
from scenes.common.shell import Shell


class _InPlaceOf(Widget):
    """Shows its child in the room that another would take, so that the map keeps its size."""

    def __init__(self, other: Widget, child: Widget) -> None:
        super().__init__(child)
        self.other = other

    def measure(self, width: int) -> Size:
        return self.other.size(self.ui, width)


class BuildingScreen(CoastScreen):
    def __init__(self, shell: Shell, match: CoastMatch, seat: str) -> None:
        super().__init__(shell, match)
        self.seat = seat
        self.hand = Drafting(self.rules, match, seat)
        self.imagined: int | None = None  # the face of the die that the map is showing
        self.repairing = False  # the harmed pieces are shown in place of the catalogue
        self.news: Wording | None = None
        self.advised: Work | None = None
        self._offers_seen: set[str] = set()

    def enter(self) -> None:
        super().enter()
        if len(self.match.seats) == 1:
            self.idle_work = self._draw_the_shoreline()
        for other in sharing.offers_to(self.match.drafts, self.seat):
            if other not in self._offers_seen:
                self._offers_seen.add(other)
                self.app.push(OfferDialog(self.app, self.match, self.seat, other))
                return

    def _draw_the_shoreline(self) -> Iterator[None]:
        """While she thinks, so that her die never rolls on bare ground."""
        portrait = self.portrait(self.match.state.communes[self.seat])
        land = CoastView(self.level, [portrait])
        plates = [plate(self, self.seat, portrait.commune.gauges, Box())]
        screen = self.framed("sea", whole_land(land, plates, Box(height=80)))
        yield from self.draw_ahead(screen, self.app.canvas.get_rect())

    def before_action(self) -> None:
        super().before_action()
        self.news = self.advised = None
        self.jobs.clear()  # an answer or a hint would be about a draft that is about to change
        if not self.tree.focus.endswith(("/next", "/back")):
            self.pages.clear()

    def back(self) -> None:
        if self.hand.piece or self.repairing or self.imagined is not None:
            self.tapped_nothing()
        else:
            super().back()

    def tapped_nothing(self) -> None:
        self.hand.drop()
        self.repairing = False
        self.imagined = self.refusal = self.news = self.advised = None
        self.refresh()

    def build(self) -> Widget:
        hand, text_scale = self.hand, self.app.settings.text_scale
        sea = ComingSea(self.rules, self.match, self.seat, game_master=self.mode.game_master)
        case = next((c for c in sea.cases(hand.preview()) if c.flood == self.imagined), None)
        if case is None:
            self.imagined = None  # the game master has changed the storm meanwhile
        shore = None
        if not (case or self.large_text) and (hand.piece is None or weak_link(hand)):
            shore = shore_tag(self.level, self.rules, hand.preview())
        controls = WrapRow(*self._controls(), gap=8, pack="end")
        afloat = Box(Row(shore, Space(), controls, align="end"), pad=(10, 6), y="end")
        land = Layers(self._land(sea, case), afloat, grow=1)
        left = Column(land, Box(self._tray(case), pad=8), gap=0, grow=1)
        show_plan = partial(self.leave, exits.ToProfile(self.seat))
        panels = sidebar(self.level, hand, sea, self.imagined, self._imagine, show_plan)
        side = Column(panels, self.prompt(self._what_now()), self._buttons(), gap=8)
        if self.advised:
            self.tree.spotlight = f"plot/{self.advised.plot}"
        right = Box(side, pad=(10, 8), width=480 + 400 * (text_scale - 1))
        return self.framed("build", Row(left, right, gap=0, align="stretch"), self.seat)

    def _land(self, sea: ComingSea, case: Forecast | None) -> Widget:
        portrait = self.portrait(self.hand.progress.commune)
        if case:
            flooded = portrait.flooded(case.after, case.reach)
            return CoastView(self.level, [flooded], zone_pins())
        return plot_map(self.level, self.hand, sea, portrait, self._tap_plot, large=self.large_text)

    def _tray(self, case: Forecast | None) -> Widget:
        """Under the map: the catalogue, the repairs, or what the imagined flood would do."""
        hand, large = self.hand, self.large_text
        chosen = hand.piece if hand.standing is None else None
        cards = catalogue(self.level, self.seat, chosen, hand.refused(), self._choose, brief=large)
        if case:
            return _InPlaceOf(cards, outcome(self.level, case, cards=self.rules.setup.advanced))
        if self.repairing:
            repairs = repair_cards(self.level, hand.mendings(), self._mend, large=large)
            return _InPlaceOf(cards, repairs)
        return cards

    def _what_now(self) -> Wording:
        if self.jobs or self.news:
            return self.news or Phrase("coast.prompt.thinking")
        if self.imagined is not None:
            return Phrase("coast.prompt.imagined", flood=flood_label(self.imagined))
        return next_step(self.hand, repairing=self.repairing)

    def _controls(self) -> list[Widget]:
        """What can be done with the piece in hand, besides placing it."""
        hand = self.hand
        if self.imagined is not None:
            return [Button("map", self.tapped_nothing, Phrase("menu.back"), "arrow-left")]
        if hand.piece is None:
            return self._empty_handed()
        if hand.standing:
            return [self._work_button(*option) for option in hand.works_on_standing()]
        refusal = hand.refusal()
        if refusal and refusal.reason == Reason.AGAINST_PLAN:
            allow = Button("allow", self._allow, Phrase("coast.allow"), "gavel")
            return [allow] if self.mode.game_master else []
        price = self.rules.level.pieces[hand.piece].shared_price or 0
        return [
            Button(
                f"partner/{other}",
                partial(self._share_with, other),
                Phrase("coast.share_with", other=commune_name(self.level, other), n=price),
                "check" if other == hand.partner else "handshake",
                "chosen" if other == hand.partner else "plain",
            )
            for other in hand.partners()
        ]

    def _empty_handed(self) -> list[Widget]:
        if self.repairing:
            return [Button("catalogue", self.tapped_nothing, Phrase("coast.step.build"), "hammer")]
        buttons: list[Widget] = []
        if harmed := len(self.hand.mendings()):
            label = Phrase("coast.repairs", n=harmed)
            buttons.append(Button("harmed", self._show_repairs, label, "wrench", "bright"))
        if self.mode.hints:
            buttons.append(Button("hint", self._ask_hint, Phrase("menu.hint"), "lightbulb"))
        return buttons

    def _work_button(self, work: Work | None, price: int) -> Widget:
        if work is None:
            return Button("remove", self._remove, Phrase("coast.work.remove"), "undo-2")
        name = type(work).__name__.lower()
        label, add = Phrase(f"coast.work.{name}", n=price), partial(self._add, work)
        if name == "takedown":
            return Button(name, add, label, "trash")
        return Button(name, add, label, "wrench", "bright")

    def _buttons(self) -> Widget:
        alone = len(self.match.seats) == 1
        label, icon = ("coast.roll", "dices") if alone else ("coast.submit", "check")
        kind: Kind = "muted" if self.hand.site.owes_development(self.hand.progress) else "main"
        undo = Button("undo", self._undo, icon="undo-2", shortcut="undo")
        coast = Button("coast", partial(self.leave, exits.ToCoast()), icon="map")
        undo.width = coast.width = 80
        main = Button(MAIN, self._submit, Phrase(label), icon, kind, grow=1)
        return Row(None if alone else coast, undo, main, gap=8, align="stretch")

    def _choose(self, piece: str) -> None:
        hand, self.imagined = self.hand, None
        if (hand.piece, hand.standing) == (piece, None):
            hand.drop()
            return
        hand.pick(piece)
        if hand.refusal() and hand.partners():
            hand.partner = hand.partners()[0]  # too dear alone, but not together
        if self.allowed(hand.refusal()):
            self.tree.focus = f"plot/{hand.likeliest_plot()}"

    def _share_with(self, other: str) -> None:
        self.hand.partner = None if self.hand.partner == other else other
        self.allowed(self.hand.refusal())

    def _tap_plot(self, plot: str) -> None:
        hand = self.hand
        placed = next((p for p in on_show(hand.progress.commune) if p.plot == plot), None)
        work = hand.work_at(plot)
        if work and (placed is None or plot in hand.open_plots()):
            self._add(work)
        elif placed:
            hand.point_at(placed)
        elif (ground := hand.site.permits.profile.plots[plot].ground) is not Ground.PLAIN:
            self.news = tell_ground(self.level, ground)
        else:
            self.refuse(Phrase("coast.prompt.piece_first"))

    def _show_repairs(self) -> None:
        self.repairing = True
        self.tree.focus = f"mend/{self.hand.mendings()[0].placed.plot}"

    def _mend(self, mending: Mending) -> None:
        self._add(mending.work)

    def _add(self, work: Work) -> None:
        match, before = self.match, self.hand.progress.commune.gauges
        if not self.allowed(match.edit(self.seat, (*match.draft(self.seat), work))):
            return
        self.hand.drop()
        self.repairing = self.repairing and bool(self.hand.mendings())
        self.app.sound.play("build")
        if plot := self.tree.find(f"plot/{work.plot}"):
            gauges.send(
                self, self.seat, self.hand.progress.commune.gauges - before, plot.rect.midtop
            )
        self.tree.focus = f"piece/{work.piece}"
        if isinstance(work, Build) and work.partner and not sharing.agreed(match.drafts, self.seat):
            self._offer_to(work.partner)

    def _offer_to(self, partner: str) -> None:
        if player := self.computer(partner):
            self.work(take_turn(self.match, partner, player), lambda _: self._answered(partner))
        else:
            self.app.push(OfferDialog(self.app, self.match, partner, self.seat))

    def _answered(self, partner: str) -> None:
        accepted = sharing.agreed(self.match.drafts, self.seat)
        if not accepted:
            self.hand.withdraw()
        key = "coast.prompt.accepted" if accepted else "coast.prompt.declined"
        self.news = Phrase(key, other=commune_name(self.level, partner))

    def _ask_hint(self) -> None:
        self.news = Phrase("coast.prompt.advising")
        expert = self.app.player(Expert, self.rules)
        self.work(hint(expert, self.match.state, self.seat, self.match.drafts), self._advise)

    def _advise(self, advice: Hint) -> None:
        self.news = tell_hint(self.level, self.seat, advice)
        self.advised = advice.add or advice.drop
        if self.advised:
            self.tree.focus = f"plot/{self.advised.plot}"
        if isinstance(advice.add, Build):
            self.hand.pick(advice.add.piece)
            self.hand.partner = advice.add.partner

    def _remove(self) -> None:
        self.hand.remove_standing()
        self.app.sound.play("undo")

    def _undo(self) -> None:
        self.hand.drop()
        self.imagined = None
        if draft := self.match.draft(self.seat):
            self.match.edit(self.seat, draft[:-1])
            self.app.sound.play("undo")
        else:
            self.refuse(Phrase("coast.prompt.nothing_to_undo"))

    def _allow(self) -> None:
        if self.allowed(self.match.play(Allow(self.seat, self.hand.piece or ""))):
            self.allowed(self.hand.refusal())

    def _imagine(self, flood: int) -> None:
        self.imagined = None if flood == self.imagined else flood

    def _submit(self) -> None:
        if not self.allowed(self.match.submit(self.seat)):
            return
        if len(self.match.seats) == 1:
            self.roll()
        else:
            self.leave(exits.Submitted(self.seat))
