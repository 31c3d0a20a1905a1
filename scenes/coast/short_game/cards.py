"""What a player's pane holds: her cards, then her buildings in the storm."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.coast.narration.names import Coast
from game.coast.rules.level import Piece
from game.coast.rules.state import Placed
from game.coast.short_game.mayor import Mayor, ShoreCard
from game.coast.short_game.setup import points, withstands
from game.engine import theme
from game.engine.widgets import (
    Action,
    Box,
    Child,
    Column,
    Grid,
    Icon,
    Picture,
    Row,
    Text,
    Widget,
)
from game.words import Phrase, Wording
from scenes.coast.land.sprites import piece_picture
from scenes.coast.short_game import signs
from scenes.kiosk.visitor import card_frame, choice, hand


class _Face(NamedTuple):
    picture: Widget
    name: Wording
    once: Child  # the stars won or lost as it is built
    facts: Sequence[Child]


class Cards:
    """A lone player's cards stand side by side. In a group they are stacked, to keep their words.

    Large text leaves no room for words, and icons then stand for them.
    """

    def __init__(self, level: Coast, players: int, *, large_text: bool) -> None:
        self.level, self.words = level, not large_text
        self.stacked = self.words and players > 1
        self.type = theme.STRONG if large_text else theme.LABEL if self.stacked else theme.FIGURE

    def hand(self, cards: Sequence[Widget]) -> Widget:
        return Grid(*cards, columns=1, gap=4, grow=1) if self.stacked else hand(*cards)

    def building(
        self, key: str, take: Action, piece: Piece, mayor: Mayor, *, chosen: bool
    ) -> Widget:
        once = mayor.side_effect(piece)
        face = _Face(
            Picture(piece_picture(self.level, piece.id)),
            self.level.text("piece", piece.id),
            signs.pill(signs.change(once, "leaf", self.type)) if once else None,
            [self._each_round(points(piece.yields)), self._takes(piece)],
        )
        return self._card(key, take, face, chosen=chosen)

    def shore(self, key: str, take: Action, card: ShoreCard, mayor: Mayor) -> Widget:
        rules, price = self.level.rules, signs.change(card.points, type_=self.type)
        if (piece := card.piece) is None:
            sign = Icon("wrench" if card.works else "hand", theme.ACTION, 64)
            if mayor.match.round == 1:
                erosion = self._each_round(points(rules.erosion))
                face = _Face(sign, Phrase("visit.coast.no_defence"), None, [erosion])
            else:
                face = _Face(sign, Phrase(f"visit.coast.{card.name}"), price, [])
            return self._card(key, take, face)
        upkeep = points(piece.yields) * len(card.works)
        sand = points(rules.sand_drift) * piece.drift * len(card.works) * mayor.has_neighbour
        facts = [
            self._each_round(upkeep) if upkeep < 0 or (upkeep and self.words) else None,
            self._for_the_neighbour(sand) if sand else None,
            self._takes(piece),
        ]
        name = Phrase("visit.coast.sand") if sand > 0 else self.level.text("piece", piece.id)
        picture = Picture(piece_picture(self.level, piece.id))
        return self._card(key, take, _Face(picture, name, price, facts))

    def _card(self, key: str, take: Action, face: _Face, *, chosen: bool = False) -> Widget:
        if not self.stacked:
            return choice(key, take, face.picture, face.name, face.once, *face.facts, chosen=chosen)
        facts = [fact for fact in face.facts if fact]  # two fit under the name, and one beside it
        title = Row(Text(face.name, theme.LABEL, elide=True, grow=1), *facts[2:], face.once)
        words = Column(title, Row(*facts[:2], gap=18), gap=0, pack="centre", grow=1)
        row = Row(Box(face.picture, width=92, pad=(0, 5)), words, gap=8, align="stretch")
        return card_frame(key, take, row, chosen=chosen, pad=(12, 0))

    def _each_round(self, amount: int) -> Widget:
        return self._gain(amount, "each_round", "repeat")

    def _for_the_neighbour(self, amount: int) -> Widget:
        return self._gain(amount, "next_door", "user")

    def _gain(self, amount: int, when: str, icon: str) -> Widget:
        if not self.words:
            return signs.change(amount, icon)
        words = Text(Phrase(f"visit.coast.{when}"), theme.STRONG)
        return Row(signs.change(amount, type_=self.type), words, gap=8)

    def _takes(self, piece: Piece) -> Widget:
        force = withstands(self.level.rules, piece)
        sign = (
            Text(Phrase("visit.coast.takes"), theme.STRONG, theme.ACTION)
            if self.words
            else Icon("shield-check", theme.ACTION, 26)
        )
        return Row(sign, signs.waves(force) if force else Text(0), gap=6 if self.words else 2)


def line_up(level: Coast, buildings: Iterable[tuple[Placed, int]]) -> Widget:
    """Her buildings, each over its plot's waves, or over a cross once it is broken."""
    return Row(*(_standing(level, *building) for building in buildings), gap=6, pack="centre")


def _standing(level: Coast, placed: Placed, force: int) -> Widget:
    cross = Box(Icon("x", theme.WHITE, 32), fill=theme.DANGER, radius=26, pad=8)
    sign = Box(signs.hazard(force) if placed.working else cross, height=52, y="centre")
    picture = Picture(piece_picture(level, placed.piece, placed.condition), 170, 140)
    return Column(picture, sign, gap=2, align="centre")
