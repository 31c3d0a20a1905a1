"""What? The result, the gauges over time, and a ledger that adds up."""

from collections.abc import Callable, Sequence
from functools import partial

from game.coast.debrief.history import Reading, Stage
from game.coast.debrief.report import Debrief
from game.coast.narration.debrief import tell_missing, tell_result
from game.coast.narration.names import flood_name, the_gauge
from game.coast.rules.facts import Rolled
from game.coast.rules.level import GAUGES
from game.engine import art, theme
from game.engine.widgets import Box, Column, Icon, Pages, Row, Target, Text, Widget
from game.words import Phrase, Wording, signed
from scenes.coast.checklist import checklist
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.debrief.signs import about
from scenes.coast.die import Face
from scenes.common.gauges import COLOURS, ICONS
from scenes.common.parts import card, labelled
from scenes.debrief.graph import Graph, Label, Pen, Point
from scenes.debrief.tabs import Page

_SIDE = 26
_NAME_WIDTH = 200
_STORM_SHADE = 0.075


def what(screen: CoastScreen, debrief: Debrief, gauge: str, choose: Callable[[str], None]) -> Page:
    level, seat = screen.level, debrief.seat
    rolls = [fact.flood for fact in screen.match.facts() if isinstance(fact, Rolled)]
    steps = 3 * level.rules.rounds
    width = _NAME_WIDTH * screen.app.settings.text_scale
    rows = [Row(Box(width=width), _storms(rolls, level.rules.rounds), gap=10, align="stretch")]
    for name in GAUGES:
        button = _gauge_button(debrief, name, width, partial(choose, name), chosen=name == gauge)
        curve = _curve(debrief, name, rolls, steps)
        rows.append(Row(button, curve, gap=10, align="stretch", grow=1))
    legend = Text(Phrase("debrief.what.legend"), colour=theme.MUTED, align="centre")
    commune = screen.match.state.communes[seat]

    plan = card(Text(Phrase("coast.plan"), theme.HEADING), *checklist(level, commune), gap=2)
    side = Pages("what", _verdict(screen, debrief), _ledger(debrief, gauge), plan, gap=10, grow=1)
    body = Row(card(*rows, legend, gap=8, grow=2), side, gap=12, align="stretch")
    return Page(about(screen.level, seat, tell_result(debrief)), body)


def _verdict(screen: CoastScreen, debrief: Debrief) -> Widget:
    if missing := tell_missing(screen.level, debrief):
        icon, ink, fill = "circle-x", theme.DANGER, theme.DANGER_PALE
        if not debrief.finished:
            icon, ink, fill = "flag", theme.WARNING, theme.WARNING_PALE
        return card(*(labelled(icon, line, ink) for line in missing), fill=fill, border=None)
    gauge = debrief.verdict.tightest
    spare = debrief.verdict.margin.of(gauge)
    key = "debrief.what.spare" if spare else "debrief.what.just"
    line = Phrase(key, gauge=the_gauge(gauge), n=spare)
    return card(labelled("circle-check-big", line, theme.GOOD), fill=theme.GOOD_PALE, border=None)


def _ledger(debrief: Debrief, gauge: str) -> Widget:
    def line(name: Wording, amount: Wording, type_: theme.Type, colour: str = theme.INK) -> Widget:
        return Row(Text(name, type_, grow=1), Text(amount, theme.STRONG, colour))

    start, end = (debrief.readings[index].gauges.of(gauge) for index in (0, -1))
    amounts = {cause: change.of(gauge) for cause, change in debrief.totals.items()}
    causes = [
        line(
            Phrase(f"story.total.{cause}"),
            signed(amount),
            theme.BODY,
            theme.GOOD if amount > 0 else theme.DANGER,
        )
        for cause, amount in amounts.items()
        if amount
    ]
    return card(
        labelled(ICONS[gauge], Phrase(f"coast.gauge.{gauge}"), COLOURS[gauge], theme.HEADING),
        line(Phrase("story.stage.start"), start, theme.STRONG),
        *causes,
        Box(fill=theme.LINE, height=3, radius=0),
        line(Phrase("debrief.total"), end, theme.STRONG),
        gap=2,
        key="ledger",
    )


def _gauge_button(
    debrief: Debrief, gauge: str, width: float, choose: Callable[[], None], *, chosen: bool
) -> Widget:
    end = debrief.readings[-1].gauges.of(gauge)
    margin = debrief.verdict.margin.of(gauge)
    colour = COLOURS[gauge]
    short = ("circle-x", theme.DANGER) if debrief.finished else ("circle", theme.WARNING)
    mark = Icon(*(("circle-check-big", theme.GOOD) if margin >= 0 else short))
    face = Column(
        labelled(ICONS[gauge], Phrase(f"coast.gauge.{gauge}"), colour),
        Row(Text(end, theme.FIGURE, colour), mark, gap=8),
        labelled("flag", end - margin, theme.MUTED),
        gap=0,
        align="centre",
        pack="centre",
    )
    return Target(
        f"gauge/{gauge}",
        choose,
        face,
        fill=theme.WARNING_PALE if chosen else theme.WHITE,
        border=theme.INK if chosen else theme.LINE,
        stroke=4 if chosen else 2,
        width=width,
    )


def _storms(rolls: Sequence[int], rounds: int) -> Widget:
    labels = []
    for index, roll in enumerate(rolls):
        name = Text(Phrase("debrief.round", n=index + 1), theme.STRONG)
        sea = Row(Face(roll, 48), Text(flood_name(roll), theme.STRONG, theme.ACTION), gap=6)
        labels.append(
            Label(((index + 0.5) / rounds, 0.5), Column(name, sea, gap=0, align="centre"))
        )
    return Graph(lambda pen: None, labels, (_SIDE, 0, _SIDE, 0))


def _curve(debrief: Debrief, gauge: str, rolls: Sequence[int], steps: int) -> Widget:
    colour, readings = COLOURS[gauge], debrief.readings
    values = [reading.gauges.of(gauge) for reading in readings]
    goal = values[-1] - debrief.verdict.margin.of(gauge)
    low = min(*values, goal)
    reach = max(max(*values, goal) - low, 4)
    points: list[Point] = [(step / steps, (v - low) / reach) for step, v in enumerate(values)]
    level = (goal - low) / reach

    def draw(pen: Pen) -> None:
        for index, roll in enumerate(rolls):
            shade = art.blend(theme.WHITE, "#2a8fb0", _STORM_SHADE * (roll + 0.5))
            pen.stripe((3 * index + 1) / steps, (3 * index + 2) / steps, shade)
        pen.fill([(0, level), *points, (points[-1][0], level)], colour, 0.12)
        pen.line([(0, level), (1, level)], theme.INK, 2.5, dash=9)
        pen.line(points, colour, 6)
        for point, reading in zip(points, readings, strict=True):
            pen.dot(point, colour, 11 if _is_a_stop(reading) else 7)

    # Each figure stands on the far side of its dot from the dashes, and only where it is news.
    labels = [
        Label(
            point,
            Box(Text(value, theme.STRONG, colour), pad=(0, 10)),
            "midbottom" if value >= goal else "midtop",
        )
        for step, (point, value) in enumerate(zip(points, values, strict=True))
        if not step or value != values[step - 1]
    ]
    return Graph(draw, labels, (_SIDE, 50, _SIDE, 50 if low < goal else 12))


def _is_a_stop(reading: Reading) -> bool:
    return reading.stage in (Stage.START, Stage.ACCOUNTS)
