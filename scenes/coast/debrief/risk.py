"""What stood at risk behind the defences, round by round."""

from collections.abc import Mapping, Sequence

from game.coast.debrief.history import Exposure, Stage
from game.coast.narration.names import commune_name
from game.engine import theme
from game.engine.widgets import Box, Column, FirstLowEnough, Grid, Pages, Row, Space, Text, Widget
from game.words import Phrase
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.debrief.frames import Frame, storms
from scenes.coast.debrief.how import ROUNDS_AT_ONCE
from scenes.coast.debrief.signs import about
from scenes.coast.die import Face
from scenes.coast.harm import wrecks
from scenes.coast.land.view import CoastView
from scenes.coast.shore_signs import holds_tag
from scenes.common import gauges
from scenes.common.parts import card, labelled
from scenes.debrief.graph import bar
from scenes.debrief.tabs import Page

_LAND_HEIGHTS = 440, 360, 280, 200, 0


def one_commune(
    screen: CoastScreen,
    seat: str,
    exposures: Sequence[Exposure],
    frames: Sequence[Frame],
    step: int,
) -> Page:
    """It ends on the rulebook's own question, which a class meets in its debate."""
    shown = exposures[step * ROUNDS_AT_ONCE :][:ROUNDS_AT_ONCE]
    most = max(exposure.value for exposure in exposures)
    built = {frame.round: frame for frame in frames if frame.stage is Stage.WORKS}

    def columns(land: float) -> Widget:
        rounds = (_round(screen, seat, e, built[e.round], most, land) for e in shown)
        return Grid(*rounds, columns=len(shown), gap=12)

    question = labelled("messages-square", Phrase("debrief.ask.absorbed_nobody"), theme.ACTION)
    body = Column(
        FirstLowEnough(*map(columns, _LAND_HEIGHTS), grow=1),
        card(question, fill=theme.ACTION_PALE, border=None),
        gap=10,
    )
    return Page(about(screen.level, seat, Phrase("debrief.risk.own")), body)


def _round(
    screen: CoastScreen, seat: str, exposure: Exposure, frame: Frame, most: int, height: float
) -> Widget:
    land = Box(CoastView(screen.level, [frame.portrait(seat)]), height=height, grow=1)
    count = len(exposure.at_risk)
    none = "debrief.risk.nothing_left" if exposure.wrecked else "debrief.risk.nothing"
    said = Phrase("debrief.risk.count" if count else none, n=count)
    return card(
        Row(
            Text(Phrase("debrief.round", n=exposure.round), theme.HEADING),
            Space(),
            holds_tag(exposure.holds_up_to),
        ),
        land if height else None,
        _value(exposure, most),
        Text(said, theme.STRONG),
        Box(wrecks(screen.level, exposure.at_risk, 64), height=104 if height else 0, y="start"),
        gap=6,
        pad=(12, 8),
    )


def whole_coast(
    screen: CoastScreen, exposures: Mapping[str, Sequence[Exposure]], frames: Sequence[Frame]
) -> Page:
    """A column for each commune and a row for each round, with bars on one scale."""
    most = max(exposure.value for rounds in exposures.values() for exposure in rounds)
    width = 120 * screen.app.settings.text_scale

    def row(head: Widget | None, cells: Sequence[Widget], grow: float = 0) -> Widget:
        across = Grid(*cells, columns=len(cells), gap=8, grow=1)
        return Row(Box(head, width=width), across, gap=8, align="stretch", grow=grow)

    names = [
        Text(commune_name(screen.level, seat), theme.HEADING, align="centre", elide=True)
        for seat in exposures
    ]
    rows = []
    for index, frame in enumerate(storms(frames)):
        name = Text(Phrase("debrief.round", n=frame.round), theme.LABEL, align="centre")
        head = Column(name, Face(frame.roll, 72), gap=4, pack="centre")
        cells = [_cell(own[index], most, frame, seat) for seat, own in exposures.items()]
        rows.append(row(head, cells, grow=1))
    body = Column(row(None, names), Pages("risk", *rows, gap=8, grow=1), gap=8)
    return Page(Phrase("debrief.risk.class"), body)


def _cell(exposure: Exposure, most: int, frame: Frame, seat: str) -> Widget:
    sea = frame.sea(seat)
    flooded = bool(sea and sea.reach)
    word, icon, ink = (
        ("flooded", "waves-horizontal", theme.DANGER) if flooded else ("dry", "sun", theme.MUTED)
    )
    face = Column(
        Box(holds_tag(exposure.holds_up_to), x="start"),
        _value(exposure, most),
        labelled(icon, Phrase(f"debrief.risk.{word}"), ink),
        gap=8,
        pack="centre",
    )
    fill, border = (theme.DANGER_PALE, theme.DANGER) if flooded else (theme.WHITE, theme.LINE)
    return Box(face, fill=fill, border=border, pad=(14, 8))


def _value(exposure: Exposure, most: int) -> Widget:
    length = bar(exposure.value / (most or 1), gauges.COLOURS["budget"], 30)
    return Row(length, gauges.figure("budget", exposure.value, theme.FIGURE), gap=10)
