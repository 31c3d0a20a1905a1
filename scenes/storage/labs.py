"""The committee's shelves: three laboratories, the wells' upgrades, and the advanced measures.

One shelf at a time shows its offers in full. The others take a line each.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from pathlib import Path

from game.engine import theme
from game.engine.timeline import Clip
from game.engine.widgets import (
    Box,
    Button,
    Child,
    Column,
    FirstFit,
    FirstLowEnough,
    Grid,
    Icon,
    Kind,
    Picture,
    Row,
    Target,
    Text,
    Widget,
    WrapRow,
)
from game.storage.narration.names import lab_name, tile_name, tile_picture
from game.storage.narration.region import measure_name
from game.storage.rules import committee, shopping
from game.storage.rules.level import ROW, Lab, Measure, Tile
from game.storage.rules.moves import Discard, Research, Spending
from game.storage.rules.state import StorageState
from game.words import Phrase, Wording
from scenes.common.cutout import Cutout
from scenes.common.parts import card, labelled
from scenes.storage.card_flip import CardFlip
from scenes.storage.chips import price_button, tile_chips, token
from scenes.storage.storage_screen import StorageScreen


class Extra(Enum):
    """The shelves that are not laboratories."""

    UPGRADE = auto()
    MEASURES = auto()


Shelf = Lab | Extra
Offer = Tile | Measure | Extra
"""What the committee may hold and weigh. The only `Extra` that it can hold is the upgrade."""

_GROUNDS: dict[Shelf, str] = {
    Lab.INNOVATIONS: "#e3f0d4",
    Lab.EQUIPMENT: "#dcedf4",
    Lab.WELLS: "#f6e7d2",
    Extra.MEASURES: "#ece6f5",
}


def shelf_of(offer: Offer) -> Shelf:
    if isinstance(offer, Measure):
        return Extra.MEASURES
    return offer if isinstance(offer, Extra) else Lab.of(offer.part)


def price_of(screen: StorageScreen, offer: Offer) -> int:
    rules = screen.level.rules
    if isinstance(offer, Measure):
        return rules.advanced_game.measures[offer].price
    return rules.prices.upgrade if isinstance(offer, Extra) else offer.price


def renews(screen: StorageScreen, left: int) -> bool:
    """Whether research follows a discard by itself. `left` is the budget after the discard."""
    timed = screen.mode.whole_class and screen.app.settings.clocks
    return timed and left >= screen.level.rules.prices.research


class OfferRows:
    """The market of offers beside the sites: one shelf, a row of cards, for each source.

    `flips` are the tiles being turned face up. Only research that could be `useful` is bright.
    """

    def __init__(
        self,
        screen: StorageScreen,
        pick: Callable[[Offer], None],
        spend: Callable[[Spending], None],
    ) -> None:
        self.screen, self.level, self.pick, self.spend = screen, screen.level, pick, spend
        stocked = (lab for lab in reversed(Lab) if screen.state.labs[lab].row)
        self.opened: Shelf = next(stocked, Extra.MEASURES)
        self.flips: Mapping[str, Clip] = {}
        self._useful: tuple[StorageState, list[Spending]] | None = None

    @property
    def useful(self) -> list[Spending]:
        """What is useful and affordable. Kept: a countdown rebuilds the screen each second."""
        state = self.screen.state
        if self._useful is None or self._useful[0] is not state:
            self._useful = state, shopping.useful_and_affordable(self.level.rules, state)
        return self._useful[1]

    def widgets(self, held: Offer | None) -> list[Widget]:
        if held and held is not Extra.UPGRADE:
            self.opened = shelf_of(held)
        rules, state = self.level.rules, self.screen.state
        shelves = [self._lab(lab, held) for lab in reversed(Lab)]
        if any(not well.back for site in state.sites.values() for well in site.wells):
            shelves.insert(1, self._upgrade(held))
        if state.advanced and (measures := rules.advanced_game.measures):
            picture = self.level.picture("town-lit")
            name = Phrase("storage.measures")
            shelves.append(self._shelf(Extra.MEASURES, picture, name, [*measures], held))
        return shelves

    def _lab(self, lab: Lab, held: Offer | None) -> Widget:
        rules, state = self.level.rules, self.screen.state
        row = [rules.tiles[name] for name in state.labs[lab].row]
        span = None if row else shopping.price_range(rules, state, lab)
        actions = [
            self._button(Discard(lab), "discard", "trash-2")
            if row and lab is self.opened
            else None,
            self._button(Research(lab), "research", "search") if len(row) < ROW else None,
        ]
        prices = None
        if span:
            key = "storage.costs" if span[0] == span[1] else "storage.cost_between"
            dear = span[0] + rules.prices.research > state.budget
            said = Phrase(key, n=span[1], low=span[0])
            prices = labelled("lock", said, theme.DANGER, theme.BODY) if dear else Text(said)
        picture = self.level.picture(f"labs/{lab}")
        return self._shelf(lab, picture, lab_name(lab), [*row], held, prices, actions)

    def _button(self, move: Research | Discard, name: str, icon: str) -> Widget:
        rules, state = self.level.rules, self.screen.state
        price, stocked = committee.price(rules, move), state.labs[move.lab].row
        if isinstance(move, Discard) and renews(self.screen, state.budget - price):
            price, icon = price + rules.prices.research, "refresh-cw"
        kind: Kind = "bright" if move in self.useful and not stocked else "plain"
        if committee.vet(rules, state, move):
            kind = "muted"
        key, spend = f"{name}/{move.lab}", partial(self.spend, move)
        # Beside the tiles that are left, or the other button, there is no room for words.
        if self.screen.large_text or 0 < len(stocked) < ROW:
            return price_button(key, spend, price, icon, kind)
        label = Phrase("storage.costs" if stocked else "storage.research", n=price)
        return Button(key, spend, label, icon, kind)

    def _shelf(
        self,
        shelf: Shelf,
        picture: Path | None,
        name: Wording,
        offers: list[Tile | Measure],
        held: Offer | None,
        prices: Child = None,
        actions: list[Child] | None = None,
    ) -> Widget:
        is_open = bool(offers) and shelf is self.opened
        title = Column(
            FirstFit(Text(name, theme.HEADING), Text(name, theme.STRONG, elide=True)),
            prices,
            gap=0,
            grow=1,
        )
        glimpses = [] if is_open else [self._glimpse(offer) for offer in offers]
        header = Row(Picture(picture, 52), title, *glimpses, *(actions or ()), gap=8)
        if not is_open:
            return card(header, pad=8)
        cards = Grid(*(self._card(o, held=o == held) for o in offers), columns=ROW, gap=8, grow=1)
        return card(header, cards, gap=6, pad=8, grow=1)

    def _upgrade(self, held: Offer | None) -> Widget:
        picture = Cutout(self.level.picture("machines/well-upgraded"), 52, 52)
        name = Text(Phrase("storage.upgrade"), theme.HEADING, grow=1)
        chosen = held is Extra.UPGRADE
        return Target(
            "upgrade",
            partial(self.pick, Extra.UPGRADE),
            Row(picture, name, self._price(Extra.UPGRADE), gap=8),
            fill=theme.WARNING_PALE if chosen else theme.WHITE,
            border=theme.INK if chosen else theme.LINE,
            stroke=5 if chosen else 2,
            pad=(8, 12),
        )

    def _price(self, offer: Offer, type_: theme.Type = theme.LABEL) -> Widget:
        price = price_of(self.screen, offer)
        dear = price > self.screen.state.budget
        lock = Icon("lock", theme.DANGER, type_.size - 8) if dear else None
        figure = Text(price, type_, theme.DANGER if dear else theme.INK)
        return Box(
            Row(lock, token("coin", type_.size), figure, gap=2 if dear else 4),
            fill=theme.WHITE,
            radius=16,
            pad=(8, 0),
        )

    def _picture(self, offer: Tile | Measure) -> Path | None:
        if isinstance(offer, Measure):
            return self.level.picture(f"measures/{offer}")
        return tile_picture(self.level, offer)

    def _glimpse(self, offer: Tile | Measure) -> Widget:
        face, fill = Cutout(self._picture(offer), 56, 56), _GROUNDS[shelf_of(offer)]
        return Target(_key(offer), partial(self.pick, offer), face, fill=fill, radius=12, pad=4)

    def _card(self, offer: Tile | Measure, *, held: bool) -> Widget:
        if isinstance(offer, Measure):
            name, turn = measure_name(self.level, offer), None
        else:
            name, turn = tile_name(self.level, offer.id), self.flips.get(offer.id)

        def face(type_: theme.Type, picture: float) -> Widget:
            figures = [] if isinstance(offer, Measure) else tile_chips(offer, type_)
            return Column(
                None if self.screen.large_text else Text(name, theme.STRONG, align="centre"),
                Box(Cutout(self._picture(offer), 80, picture), pad=(10, 4), grow=1),
                WrapRow(*figures, gap=8, pack="centre") if figures else None,
                Box(self._price(offer, type_), x="centre"),
                gap=4,
            )

        content: Widget = FirstLowEnough(face(theme.FIGURE, 110), face(theme.STRONG, 60))
        if turn and not turn.done:
            content = CardFlip(content, self.level.picture(f"labs/{shelf_of(offer)}"), turn)
        return Target(
            _key(offer),
            partial(self.pick, offer),
            content,
            fill=theme.WARNING_PALE if held else _GROUNDS[shelf_of(offer)],
            border=theme.INK if held else None,
            stroke=5,
            radius=12,
            pad=8,
        )


def _key(offer: Tile | Measure) -> str:
    return f"measure/{offer}" if isinstance(offer, Measure) else f"tile/{offer.id}"
