"""Coast's rules as comic strips. Every figure and every example comes from the level."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import starmap

from game.coast.narration.catalogue import goal_name
from game.coast.narration.names import Coast, change_of, flood_name, ground_name
from game.coast.rules import prices
from game.coast.rules.facts import Shore
from game.coast.rules.flood import force, steps_of_damage
from game.coast.rules.game import CoastRules
from game.coast.rules.level import HIGHEST_FLOOD, CoastSetup, Gauges, Ground, Piece, Plot, Sea, Zone
from game.coast.rules.prices import on_plain_ground
from game.coast.rules.state import Condition
from game.engine import theme
from game.engine.widgets import Box, Column, Cover, Grid, Icon, Picture, Row, Text, Widget, WrapRow
from game.words import Listing, Phrase, Wording, signed
from scenes.book.diagram import Label, Prop, board, pill
from scenes.coast.book.shore import FEET, bite, border, shore, standing
from scenes.coast.die import Face
from scenes.coast.gauges import gauge_bars
from scenes.coast.land.sprites import piece_picture
from scenes.coast.land.terrain import Portrait
from scenes.coast.land.view import CoastView, zone_pins
from scenes.coast.plate import SHORES
from scenes.common import gauges
from scenes.common.book_contents import Panel, Strip, captioned
from scenes.common.parts import labelled, tag

_panel = partial(captioned, "coast")


def strips(level: Coast) -> list[Strip]:
    pages = {
        "goal": _goal,
        "build": _build,
        "sea": _sea,
        "land": _land,
        "damage": _damage,
        "accounts": _accounts,
        "neighbours": _neighbours,
        "variants": _variants,
    }
    found = (Strip(Phrase(f"book.coast.{name}"), page(level)) for name, page in pages.items())
    return [strip for strip in found if strip.panels]


def _goal(level: Coast) -> list[Panel]:
    seat, profile = next(iter(level.rules.communes.items()))
    commune = CoastRules(level.rules, CoastSetup((seat,))).start().communes[seat]
    plan = [
        Column(
            Picture(piece_picture(level, goal.pieces[0]), grow=1),
            Row(
                labelled("circle-check-big", goal_name(level, seat, goal), theme.GOOD),
                pack="centre",
            ),
            gap=0,
            grow=1,
        )
        for goal in profile.plan[:3]
    ]
    start = profile.start
    bars = gauge_bars(seat, start, start + Gauges(2, 3, 1), start + Gauges(2, 3, 1))
    seal = Picture(level.picture("diploma-seal"), grow=1)
    land = CoastView(level, [Portrait(commune)], zone_pins())
    return [
        _panel("commune", land, n=level.rules.rounds),
        _panel("plan", board(*plan, gap=4)),
        _panel("gauges", board(seal, bars)),
    ]


def _build(level: Coast) -> list[Panel]:
    rules, earner = level.rules, _earner(level)
    figures = board(
        Picture(piece_picture(level, earner.id), grow=1),
        _sum(Phrase("book.figure.built"), on_plain_ground(earner)),
        _sum(Phrase("book.figure.yields"), earner.yields),
        fill=theme.WHITE,
    )
    best = {zone: _earner(level, zone) for zone in (Zone.N3, Zone.N2, Zone.N1)}
    best = {zone: piece for zone, piece in best.items() if zone in piece.zones}
    props = [standing(level, piece, 42, zone) for zone, piece in best.items()]
    yields = [
        Label(pill(Row(*gauges.changes(Gauges(piece.yields.budget)))), 76, FEET[zone] - 12)
        for zone, piece in best.items()
        if piece.yields.budget
    ]
    shelf = [Picture(piece_picture(level, piece.id)) for piece in _protections(level)[:6]]
    return [
        _panel("develop", figures, n=rules.most_developments),
        _panel("zones", shore(props, yields)),
        _panel(
            "protect",
            board(Grid(*shelf, columns=2, gap=4, grow=1), fill="#d3edf0"),
            n=rules.most_protections,
        ),
    ]


def _sea(level: Coast) -> list[Panel]:
    needed, protections = level.rules.protections_needed, _protections(level)
    earner = _earner(level)
    zone = min(earner.zones)
    wall = [protections[place % len(protections)] for place in range(needed) if protections]
    places = [100 * (place + 1) / (needed + 1) for place in range(needed)]
    line = [standing(level, piece, x, Zone.SHORE) for piece, x in zip(wall, places, strict=False)]
    broken = [standing(level, p, places[0], Zone.SHORE, Condition.DESTROYED) for p in wall[:1]]
    held = shore(
        [standing(level, earner, 52, zone), *line],
        [Label(tag(Phrase("coast.status.held"), *SHORES[Shore.HELD]), 60, 12)],
    )
    breach = tag(Phrase("coast.status.breached", n=2), *SHORES[Shore.BREACHED])
    flooded = shore(
        [standing(level, earner, 52, zone, Condition.DAMAGED), *broken, *line[1:]],
        [Label(breach, 60, 12)],
        flood=Zone.N2,
    )
    return [
        _panel("die", _die(level.rules.dice[Sea.TODAY])),
        _panel("holds", held, n=needed),
        _panel("breach", flooded),
    ]


def _land(level: Coast) -> list[Panel]:
    """What the highest flood does, by zone and by ground."""
    rules, inland = level.rules, _earner(level, Zone.N2)

    def struck(plot: Plot, x: float) -> tuple[Prop, Label]:
        blow = force(rules, plot, HIGHEST_FLOOD)
        state = Condition(steps_of_damage(rules, inland.id, blow))
        said = Text(Phrase("book.coast.force_of", n=blow), theme.STRONG)
        name = None if plot.ground is Ground.PLAIN else Text(ground_name(plot.ground), theme.STRONG)
        sign = pill(Column(name, Row(Face(blow, 36), said, gap=6), gap=0, align="centre"))
        at = (x, FEET[plot.zone] + 13) if name else (x + 34, FEET[plot.zone] - 11)
        return standing(level, inland, x, plot.zone, state), Label(sign, *at)

    def flooded(*places: tuple[Plot, float]) -> Widget:
        props, labels = zip(*starmap(struck, places), strict=True)
        grounds = [
            Prop(level.picture(f"ground/{plot.ground}"), x, FEET[plot.zone] + 7, 42)
            for plot, x in places
            if plot.ground is not Ground.PLAIN
        ]
        return shore([*grounds, *props], labels, flood=Zone.N3)

    zones = flooded(*((Plot(zone), 38) for zone in (Zone.N3, Zone.N2, Zone.N1)))
    relief = flooded(
        (Plot(Zone.N2, ground=Ground.HOLLOW), 33), (Plot(Zone.N2, ground=Ground.KNOLL), 75)
    )
    cost = prices.ground(rules, Plot(Zone.N1, ground=Ground.WILD))
    nature = Cover(level.picture("cards/nature"), radius=12, grow=1)
    return [
        _panel("force" if rules.force_lost else "full_force", zones),
        _panel("relief", relief),
        _panel("wild", board(nature, _sum(ground_name(Ground.WILD), cost)), change=change_of(cost)),
    ]


def _neighbours(level: Coast) -> list[Panel]:
    rules, protections = level.rules, _protections(level)
    pieces = [p for p in rules.pieces.values() if p.shared_price is not None]
    panels = []
    if shared := max(pieces, key=lambda p: p.price - (p.shared_price or 0), default=None):
        prices_of = board(
            Picture(piece_picture(level, shared.id), grow=1),
            _sum(Phrase("book.coast.alone"), Gauges(-shared.price)),
            _sum(Phrase("book.figure.shared"), Gauges(-(shared.shared_price or 0))),
        )
        panels.append(_panel("share", prices_of))
    for name, sign in ("starve", -1), ("feed", 1):
        if piece := next((p for p in protections if p.drift * sign > 0), None):
            change = Row(Icon("arrow-right"), *gauges.changes(rules.sand_drift * piece.drift))
            props = [standing(level, piece, 28, Zone.SHORE)]
            neighbour = Label(tag(Phrase("book.coast.neighbour"), theme.INK), 76, 36)
            marks = border(50) + (bite(76) if sign < 0 else "")
            picture = shore(props, [neighbour, Label(pill(change), 76, 78)], marks=marks)
            panels.append(_panel(name, picture, piece=level.text("piece", piece.id)))
    return panels


def _damage(level: Coast) -> list[Panel]:
    rules, earner = level.rules, _earner(level)
    states = [
        Column(
            Picture(piece_picture(level, earner.id, state), grow=1),
            Text(Phrase(f"book.state.{state.name.lower()}"), theme.STRONG, align="centre"),
            gap=0,
        )
        for state in Condition
    ]
    floods = range(1, HIGHEST_FLOOD + 1)
    table = [_cells(Box(), [_force(flood) for flood in floods])]
    for grade, steps in sorted(rules.damage.items())[:5]:
        shields = Row(Icon("shield-check", theme.ACTION, 44), Text(grade, theme.FIGURE), gap=4)
        table.append(_cells(shields, [_steps(level, earner, count) for count in steps]))
    lone = [standing(level, piece, 68, Zone.SHORE) for piece in _protections(level)[:1]]
    cost = Row(*gauges.changes(rules.erosion) or [Text(0)])
    eroded = shore(
        [standing(level, earner, 52, min(earner.zones)), *lone[: rules.protections_needed - 1]],
        [Label(pill(cost), 26, 82)],
        marks=bite(26),
    )
    return [
        _panel("states", board(Grid(*states, columns=2, gap=4, grow=1), fill=theme.GRASS)),
        _panel("sturdy", board(*table, gap=4)),
        _panel("erosion", eroded, n=rules.protections_needed, change=change_of(rules.erosion)),
    ]


def _accounts(level: Coast) -> list[Panel]:
    rules, earner = level.rules, _earner(level)
    income = board(
        Picture(piece_picture(level, earner.id), grow=1),
        _sum(level.text("piece", earner.id), earner.yields),
        _sum(Phrase("coast.ledger.tax"), Gauges(rules.tax)),
    )
    labels = [
        Row(
            gauges.figure("ecology", least, theme.FIGURE),
            Icon("arrow-right"),
            gauges.figure("budget", signed(coins), theme.FIGURE),
            pack="centre",
        )
        for coins, least in enumerate(sorted(rules.labels)[:3], 1)
    ]
    mending = [
        Row(
            Picture(piece_picture(level, earner.id, state), grow=1),
            Box(gauges.figure("budget", signed(-price), theme.FIGURE), y="centre"),
            Picture(piece_picture(level, earner.id), grow=1),
            grow=1,
            align="stretch",
        )
        for state, price in (
            (Condition.DAMAGED, earner.repair),
            (Condition.DESTROYED, earner.price),
        )
    ]
    nature = Cover(level.picture("cards/nature"), radius=12, grow=1)
    return [
        _panel("income", income, n=rules.tax),
        _panel("labels", board(nature, *labels), steps=Listing(rules.labels or [0])),
        _panel("repair", board(*mending)),
    ]


def _variants(level: Coast) -> list[Panel]:
    rules = level.rules
    themes = [*dict.fromkeys(card.theme for card in rules.cards.values())][:6]
    cards = [Cover(level.picture(f"cards/{name}"), radius=12) for name in themes]
    dice = [
        Column(
            Text(Phrase(f"coast.setup.sea.{sea}"), theme.STRONG),
            Grid(*(Face(flood, 0) for flood in faces), columns=len(faces), gap=4, grow=1),
            gap=0,
            grow=1,
        )
        for sea, faces in rules.dice.items()
        if sea is not Sea.TODAY
    ]
    inland = _earner(level, Zone.N2)
    retreat = shore(
        [
            standing(level, inland, 66, Zone.N2),
            standing(level, inland, 36, Zone.N1, Condition.DAMAGED),
        ],
        [Label(tag(None, theme.INK, icon="arrow-up-right"), 60, 54)],
    )
    return [
        _panel("advanced", board(Grid(*cards, columns=2, gap=10, grow=1))),
        _panel("seas", board(*dice, gap=4)),
        _panel("house", retreat),
    ]


def _earner(level: Coast, zone: Zone | None = None) -> Piece:
    """The development that pays best, in that zone if any may stand there."""
    return max(
        level.rules.pieces.values(),
        key=lambda p: (not (p.fixture or p.protects), zone in (None, *p.zones), p.yields.budget),
    )


def _protections(level: Coast) -> list[Piece]:
    """The sturdiest first, but never two of a family together while there is a choice."""
    pieces = [p for p in level.rules.pieces.values() if p.protects and not p.fixture]
    pieces.sort(key=lambda piece: -piece.sturdiness)
    return sorted(pieces, key=lambda p: [q for q in pieces if q.family is p.family].index(p))


def _die(faces: Sequence[int]) -> Widget:
    lines = [
        Row(
            Box(Face(flood, 0), grow=1),
            Text(flood_name(flood) if flood else Phrase("coast.calm"), theme.LABEL, grow=1),
            Text(f"{count}/{len(faces)}", theme.FIGURE, theme.ACTION, grow=1),
            grow=1,
            align="stretch",
        )
        for flood, count in sorted(Counter(faces).items())
    ]
    return board(*lines, gap=8)


def _sum(name: Wording, change: Gauges) -> Widget:
    return WrapRow(Text(name, theme.STRONG), *gauges.changes(change) or [Text(0)], pack="centre")


def _cells(head: Widget, cells: Sequence[Widget]) -> Widget:
    return Grid(Box(head, x="centre", y="centre"), *cells, columns=len(cells) + 1, gap=4, grow=1)


def _force(flood: int) -> Widget:
    name = Text(Phrase("book.coast.force_of", n=flood), theme.STRONG, align="centre")
    return Column(Box(Face(flood, 0), grow=1), name, gap=0)


def _steps(level: Coast, piece: Piece, count: int) -> Widget:
    """What is left of an intact piece that loses that many states."""
    ink = (theme.GOOD, theme.WARNING, theme.DANGER, theme.INK)[count]
    fill = (theme.GOOD_PALE, theme.WARNING_PALE, theme.DANGER_PALE, theme.MIST)[count]
    figure = Text(signed(-count) if count else 0, theme.LABEL, ink, align="centre")
    left = Picture(piece_picture(level, piece.id, Condition(count)), grow=1)
    return Box(Column(left, figure, gap=0), fill=fill, radius=12, pad=2)
