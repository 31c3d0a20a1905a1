"""One still of the game: the real board, and what had just happened."""

from game.coast.debrief.history import Stage, readings
from game.coast.narration.names import commune_name
from game.coast.rules.facts import Cause, GaugesMoved, Struck
from game.coast.rules.level import Gauges
from game.core.contract import Fact
from game.engine import theme
from game.engine.widgets import Box, Column, Grid, Layers, Pages, Row, Text, Widget
from game.words import Phrase, Wording
from scenes.coast.checklist import checklist
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.debrief.events import event_lines
from scenes.coast.debrief.frames import Frame
from scenes.coast.debrief.signs import shore_sign
from scenes.coast.land.view import CoastView, zone_pins
from scenes.common import gauges
from scenes.common.parts import card, tag

_PRICES = Cause.BUILD, Cause.REPAIR, Cause.REBUILD, Cause.RETREAT


def caption(frame: Frame) -> Wording:
    if frame.stage is Stage.START:
        return Phrase("debrief.film.start")
    return Phrase(f"story.stage.{frame.stage}", round=frame.round)


def with_caption(land: Widget, frame: Frame) -> Widget:
    label = Box(tag(caption(frame), theme.INK), pad=8, x="start", y="end")
    return Layers(land, label, grow=1)


def one_commune(screen: CoastScreen, frame: Frame, seat: str) -> Widget:
    land = CoastView(screen.level, [frame.portrait(seat)], zone_pins())
    land.grow = 1.7
    lines = event_lines(screen.level, filter(_worth_a_line, frame.of(seat)))
    if frame.stage is Stage.START:
        lines = [Text(Phrase("debrief.film.how_to"), theme.LEAD)]
    plan = checklist(screen.level, frame.state.communes[seat])
    side = card(
        screen.nameplate(seat),
        gauges.readings(_reading(screen, frame, seat), seat),
        Pages("film", *lines, gap=6, grow=1),
        None if screen.large_text else card(*plan, gap=2, fill=theme.PAPER),
        grow=1,
    )
    return Row(land, side, gap=12, align="stretch")


def whole_coast(screen: CoastScreen, frame: Frame) -> Widget:
    seats = list(screen.match.seats)
    land = CoastView(screen.level, [frame.portrait(seat) for seat in seats])
    plates = (_plate(screen, frame, seat) for seat in seats)
    return Column(land, Grid(*plates, columns=len(seats), gap=8), gap=8)


def _plate(screen: CoastScreen, frame: Frame, seat: str) -> Widget:
    moved = (fact.change for fact in frame.of(seat) if isinstance(fact, GaugesMoved))
    sea = frame.sea(seat)
    news = shore_sign(sea) if sea else Row(*gauges.changes(sum(moved, Gauges())), gap=8)
    figures = (gauges.figure(g, n, theme.LABEL) for g, n in _reading(screen, frame, seat).items())
    return card(
        Text(commune_name(screen.level, seat), theme.HEADING, align="centre", elide=True),
        Row(*figures, gap=8, pack="centre"),
        Box(news, height=40 * screen.app.settings.text_scale, x="centre", y="centre"),
        gap=2,
        pad=8,
    )


def _reading(screen: CoastScreen, frame: Frame, seat: str) -> Gauges:
    when = frame.round, frame.stage
    return next(r.gauges for r in readings(screen.match, seat) if (r.round, r.stage) == when)


def _worth_a_line(fact: Fact) -> bool:
    """Blows that did no harm, and the prices of works, would bury the rest."""
    if isinstance(fact, Struck):
        return fact.after is not fact.before
    return not (isinstance(fact, GaugesMoved) and fact.cause in _PRICES)
