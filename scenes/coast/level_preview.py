"""A level of Coast on show."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from game.coast.narration.balance import tell_finding, tell_target
from game.coast.narration.catalogue import card_effects, goal_name
from game.coast.narration.names import Coast, commune_name, zone_names
from game.coast.players.balance import TARGETS, Finding, Target, assess
from game.coast.players.players import COAST_PLAYERS
from game.coast.rules.game import CoastRules
from game.coast.rules.level import MOST_COMMUNES, Card, CoastSetup, Piece
from game.coast.rules.prices import on_plain_ground
from game.coast.rules.state import Condition
from game.coast.rules.verdict import judge
from game.core.match import Match
from game.core.player import Thinking, play_out
from game.engine import theme
from game.engine.widgets import (
    Box,
    Grid,
    Pages,
    Picture,
    Row,
    Text,
    Widget,
    WrapRow,
)
from game.words import Phrase, Wording, percent
from scenes.coast.catalogue import backdrop, sturdiness
from scenes.coast.gauges import each_round
from scenes.coast.land.sprites import piece_picture
from scenes.coast.land.terrain import Portrait
from scenes.coast.land.view import CoastView, Pin, zone_pins
from scenes.common import gauges
from scenes.common.description import Bar, Verdict
from scenes.common.parts import card, labelled, tag
from scenes.levels.parts import story


def cover(level: Coast) -> Widget:
    return CoastView(level, _portraits(level, tuple(level.rules.communes)[:2]))


def places(level: Coast) -> dict[str, Wording]:
    return {seat: commune_name(level, seat) for seat in level.rules.communes}


def place(level: Coast, name: str) -> Widget:
    profile = level.rules.communes[name]
    free = [plot for plot, ground in profile.plots.items() if not ground.fixture]
    signs = [Pin(p, Box(tag(p, theme.PAPER, theme.INK), x="centre")) for p in free]
    land = CoastView(
        level, _portraits(level, (name,)), [*zone_pins(), *signs], dict.fromkeys(free, False)
    )
    goals = (
        Phrase("workshop.goal", n=goal.count, goal=goal_name(level, name, goal))
        for goal in profile.plan
    )
    kind = Text(level.text("commune", name, "kind"), theme.LABEL)
    about = Pages(
        "commune",
        Row(Picture(level.picture(f"emblems/{name}"), 84), kind),
        gauges.readings(profile.start, name),
        Text(level.text("commune", name, "profile"), colour=theme.MUTED),
        *(labelled("flag", goal) for goal in goals),
        grow=1,
    )
    return Row(land, card(about, width=440), align="stretch")


def pieces(level: Coast) -> list[Widget]:
    return [_piece(level, piece) for piece in level.rules.pieces.values()]


def cards(level: Coast) -> list[Widget]:
    return [_card(level, each) for each in level.rules.cards.values()]


def trial(level: Coast, player: str) -> Iterator[Thinking[Verdict]]:
    seats = tuple(level.rules.communes)
    tables = [
        CoastRules(level.rules, CoastSetup(seats[first : first + MOST_COMMUNES]))
        for first in range(0, len(seats), MOST_COMMUNES)
    ]
    players = [dict.fromkeys(rules.seats, COAST_PLAYERS[player](rules)) for rules in tables]
    wins: Counter[str] = Counter()

    def game(number: int) -> Thinking[Verdict]:
        for rules, table in zip(tables, players, strict=True):
            match = Match(level, rules, number)
            yield from play_out(match, table)
            ended = match.state.communes.values()
            wins.update(commune.id for commune in ended if judge(level.rules, commune).success)
        rates = {seat: wins[seat] / number for seat in seats}
        return _verdict(level, TARGETS[player, False], rates, number)

    return map(game, count(1))


def _verdict(level: Coast, target: Target, rates: dict[str, float], games: int) -> Verdict:
    findings = assess(target, rates, games)
    wanted = target.least, target.most
    return Verdict(
        [Bar(commune_name(level, s), percent(rate), rate, wanted) for s, rate in rates.items()],
        tell_target(target),
        [tell_finding(level, f, seats) for f, seats in findings.items() if f is not Finding.UNSURE],
        sure=not findings,
    )


def _portraits(level: Coast, seats: tuple[str, ...]) -> list[Portrait]:
    start = CoastRules(level.rules, CoastSetup(seats)).start()
    return [Portrait(commune) for commune in start.communes.values()]


def _piece(level: Coast, piece: Piece) -> Widget:
    intact, *hurt = (piece_picture(level, piece.id, condition) for condition in Condition)
    states = Grid(*(Picture(path, 70, 62) for path in hurt), columns=1, gap=0)
    pictures = Row(Picture(intact, 200, 186, grow=1), states, gap=0)
    where = Phrase("workshop.fixture") if piece.fixture else zone_names(piece.zones)
    at_once = [] if piece.fixture else gauges.changes(on_plain_ground(piece))
    return card(
        Box(pictures, fill=backdrop(piece), radius=12, pad=4),
        Text(level.text("piece", piece.id), theme.LABEL, align="centre", elide=True),
        WrapRow(Text(where, colour=theme.MUTED), sturdiness(level, piece), pack="centre"),
        WrapRow(*at_once, each_round(piece.yields) if piece.yields else None, pack="centre"),
        gap=4,
        pad=10,
    )


def _card(level: Coast, shown: Card) -> Widget:
    effects = card_effects(level, shown, tuple(level.rules.communes))
    name, note = (level.text("card", shown.id, field) for field in ("name", "note"))
    return story(level.picture(f"cards/{shown.theme}"), name, effects, note)
