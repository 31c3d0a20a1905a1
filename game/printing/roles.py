"""Role cards: one page for a team, to cut up. Four pupils take the first four cards."""

from collections.abc import Mapping

from game.printing.blocks import MIDDLE, Block, Box, Column, Row, Text, icon, panel, space
from game.printing.document import Handout
from game.printing.parts import answer_line, joined, say
from game.printing.pen import Pen
from game.printing.pictures import Area
from game.printing.styles import ACCENT, HEADING, LEAD, MUTED, SAND, SMALL, STRONG
from game.printing.worksheet import ask
from game.words import Phrase

SMALLEST_TEAM = 4
COUNCIL_ROLES = {
    "mayor": "megaphone",
    "treasurer": "coins",
    "naturalist": "leaf",
    "residents": "house",
    "lookout": "binoculars",
    "envoy": "handshake",
}
"""The roles and icons of a team that runs a commune."""


def role_cards(game: str, roles: Mapping[str, str]) -> Handout:
    """`roles` gives each role's icon."""
    cards = [_card(game, role, sign, n) for n, (role, sign) in enumerate(roles.items(), 1)]
    rows = [Row(*cards[first : first + 2], gap=0) for first in range(0, len(cards), 2)]
    for row in rows:
        row.grows = True
    return Handout(Phrase(f"common.game.{game}"), [[Text(ask("cards"), SMALL), space(2), *rows]])


def _card(game: str, role: str, sign: str, number: int) -> Block:
    key = f"{game}.role.{role}"
    needs = ask("card.from", n=number) if number > SMALLEST_TEAM else ""
    name = Column(
        Text(ask(key), HEADING._replace(size=16), lines=2),
        Text(joined([Phrase(f"common.game.{game}"), needs]), SMALL),
        gap=0,
    )

    def duty(what: str) -> Block:
        title = Text(ask(f"card.{what}"), STRONG.coloured(ACCENT))
        return Column(title, Text(ask(f"{key}.{what}"), LEAD._replace(size=13)), gap=0)

    def cut_line(pen: Pen, area: Area) -> None:
        pen.box(area, None, MUTED, radius=0, dash=1.5)

    face = Column(
        Row(icon(sign, ACCENT, 12), name, widths=(12,), gap=3, align=MIDDLE),
        duty("watch"),
        duty("argue"),
        space(grows=True),
        panel(Text(ask(f"{key}.say"), LEAD), fill=SAND, pad=2.2),
        answer_line(say("team"), 5),
        gap=2,
    )
    return Box(face, cut_line, (5, 4.5))
