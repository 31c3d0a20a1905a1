"""Coast's pieces, cards and words, as the book lists them."""

from game.coast.narration.catalogue import card_effects
from game.coast.narration.names import Coast, zone_names
from game.coast.rules.level import Card, Piece
from game.coast.rules.prices import on_plain_ground
from game.engine import theme
from game.engine.widgets import Row, Text, Widget, WrapRow
from game.words import Phrase, Wording
from scenes.coast.catalogue import backdrop, sturdiness
from scenes.coast.gauges import each_round
from scenes.coast.land.sprites import piece_picture
from scenes.common import gauges
from scenes.common.book_contents import Catalogue, Entry, Term
from scenes.common.parts import labelled

_TERMS = {
    "commune": "pieces/town-hall",
    "development": "pieces/hotel",
    "fixture": "pieces/old-village",
    "hard": "pieces/sea-wall",
    "soft": "pieces/sand-fence",
    "flooding": "cards/flood",
    "erosion": "cards/erosion",
    "breach": "pieces/sea-wall.destroyed",
    "drift": "pieces/groyne",
    "retreat": "pieces/coast-road",
    "shore": "pieces/old-dune",
    "gauge": "cards/money",
    "plan": "cards/regulation",
    "sturdiness": "pieces/breakwater",
    "hazard": "life/cloud-storm-1",
    "risk": "pieces/villas.damaged",
}


def catalogues(level: Coast) -> list[Catalogue]:
    sorts: dict[str, list[Entry]] = {"protections": [], "developments": [], "fixtures": []}
    for piece in level.rules.pieces.values():
        sort = "fixtures" if piece.fixture else "protections" if piece.protects else "developments"
        sorts[sort].append(_piece(level, piece))
    cards = [_card(level, card) for card in level.rules.cards.values()]
    return [
        *(Catalogue("pieces", Phrase(f"book.shelf.{sort}"), some) for sort, some in sorts.items()),
        Catalogue("cards", Phrase("book.shelf.cards"), cards),
    ]


def terms(level: Coast) -> list[Term]:
    return [Term(key, level.picture(picture)) for key, picture in _TERMS.items()]


def _piece(level: Coast, piece: Piece) -> Entry:
    facts: list[Widget] = []
    if piece.fixture:
        facts.append(_fact(Phrase("coast.if_lost"), each_round(piece.loss)))
        facts.append(_fact(Phrase("book.figure.rebuild"), gauges.figure("budget", piece.price)))
    else:
        at_once = gauges.changes(on_plain_ground(piece))
        facts.append(Text(Phrase("coast.stands_in", zones=zone_names(piece.zones))))
        facts.append(_fact(Phrase("book.figure.built"), *at_once))
        facts.append(_fact(Phrase("book.figure.yields"), each_round(piece.yields)))
    if piece.shared_price is not None:
        facts.append(
            _fact(Phrase("book.figure.shared"), gauges.figure("budget", piece.shared_price))
        )
    facts.append(_fact(Phrase("book.figure.repair"), gauges.figure("budget", piece.repair)))
    facts.append(_fact(Phrase("book.figure.sturdiness"), sturdiness(level, piece)))
    lines: list[Widget] = [WrapRow(*facts, gap=24)]
    if any((reason := level.text("piece", piece.id, "reason")).values()):
        lines.append(Text(reason, theme.STRONG))
    return Entry("piece", piece.id, piece_picture(level, piece.id), backdrop(piece), lines)


def _fact(name: Wording, *figures: Widget) -> Widget:
    return Row(Text(name), *figures, gap=8)


def _card(level: Coast, card: Card) -> Entry:
    effects = card_effects(level, card, tuple(level.rules.communes))
    lines = [labelled("chevron-right", line) for line in effects]
    return Entry("card", card.id, level.picture(f"cards/{card.theme}"), theme.TRACK, lines)
