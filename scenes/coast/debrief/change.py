"""What could I have done? The game as it was, beside the same storms with a few changes."""

from collections.abc import Callable, Sequence
from functools import partial

from game.coast.debrief.report import Debrief
from game.coast.debrief.rescue import Change
from game.coast.narration.debrief import name_change, tell_missing, tell_rescue
from game.coast.narration.names import Coast
from game.coast.rules.verdict import judge
from game.engine import theme
from game.engine.widgets import (
    Box,
    Button,
    Grid,
    Icon,
    Layers,
    Pages,
    Row,
    Text,
    Widget,
    WrapRow,
)
from game.words import Phrase, Wording
from scenes.coast.coast_screen import CoastScreen
from scenes.coast.debrief.events import event_lines
from scenes.coast.debrief.frames import Frame, frames, storms
from scenes.coast.debrief.signs import about, outcome_tag
from scenes.coast.debrief.still import with_caption
from scenes.coast.land.sprites import piece_picture
from scenes.coast.land.view import CoastView
from scenes.common import gauges
from scenes.common.cutout import Cutout
from scenes.common.parts import card, labelled
from scenes.debrief.tabs import Page

Retry = Callable[[int], None]


def change(screen: CoastScreen, debrief: Debrief, real: Sequence[Frame], retry: Retry) -> Page:
    seat, rescue = debrief.seat, debrief.rescue
    if rescue is None:
        return _none_found(screen, debrief, real[-1], retry)
    changes, other = rescue.changes, frames(rescue.proof)
    # The first sea that the change turns away is the moment to show; failing one, the end.
    pairs = zip(storms(real), storms(other), strict=True)
    parting = (pair for pair in pairs if len({f.portrait(seat).water for f in pair}) > 1)
    was, might_be = next(parting, (real[-1], other[-1]))
    level, count = screen.level, len(changes)
    before = _ending(screen, seat, Phrase("debrief.change.before"), was, real[-1])
    after = _ending(screen, seat, Phrase("debrief.change.after", n=count), might_be, other[-1])
    after.border, after.stroke = theme.GOOD, 5
    lapsed = sum(len(change.lapsed) for change in changes)
    proven = Phrase("debrief.change.lapsed" if lapsed else "debrief.change.proven", n=lapsed)
    lines = [*(_line(level, change) for change in changes), Text(proven, colour=theme.MUTED)]
    advice = card(
        Pages("change", *lines, gap=12, grow=1),
        _again(retry, min(change.round for change in changes)),
        pad=16,
        grow=1,
    )
    pair = Grid(before, after, columns=1, gap=12, grow=1.3)
    body = Row(advice, pair, gap=12, align="stretch")
    return Page(about(level, seat, Phrase("story.rescue", n=count)), body)


def _none_found(screen: CoastScreen, debrief: Debrief, end: Frame, retry: Retry) -> Page:
    """Where to start is the first round that is known to have mattered."""
    level, seat = screen.level, debrief.seat
    first = min((link.round for link in debrief.chain), default=1)
    causes = event_lines(level, (link.fact for link in debrief.chain if link.round == first))
    missing = [labelled("circle-x", line, theme.DANGER) for line in tell_missing(level, debrief)]
    tried = Text(tell_rescue(level, debrief)[0], colour=theme.MUTED)
    title = Phrase("debrief.change.start", n=first)
    advice = card(
        labelled("lightbulb", title, theme.WARNING, theme.HEADING),
        Pages("change", *(causes or missing), tried, gap=12, grow=1),
        _again(retry, first),
        gap=16,
        pad=24,
        grow=1,
    )
    played = _ending(screen, seat, Phrase("debrief.change.before"), end, end)
    played.grow = 1.4
    body = Row(played, advice, gap=12, align="stretch")
    return Page(about(level, seat, Phrase("debrief.change.none")), body)


def _again(retry: Retry, round_: int) -> Widget:
    label = Phrase("debrief.retry.short", n=round_)
    return Button("retry", partial(retry, round_), label, "rotate-ccw")


def _line(level: Coast, change: Change) -> Widget:
    """The piece to add or, crossed out, the one to do without."""
    work = change.add or change.drop
    assert work is not None
    picture = Cutout(piece_picture(level, work.piece), 96, 68)
    sign = Layers(picture, None if change.add else Icon("ban", theme.DANGER, 56))
    return Row(sign, Text(name_change(level, change, alone=False), theme.LABEL, grow=1))


def _ending(
    screen: CoastScreen,
    seat: str,
    title: Wording,
    shown: Frame,
    end: Frame,
) -> Box:
    commune = end.state.communes[seat]
    verdict = judge(screen.rules.level, commune)
    readings = zip(commune.gauges.items(), verdict.margin.items(), strict=True)
    figures = [
        _checked(gauges.figure(gauge, value, theme.FIGURE), met=margin >= 0)
        for (gauge, value), (_, margin) in readings
    ]
    plan = _checked(Text(Phrase("debrief.plan"), theme.LABEL), met=verdict.plan_met)
    at_last = Text(Phrase("debrief.change.end"), colour=theme.MUTED)
    return card(
        Row(Text(title, theme.HEADING, grow=1), outcome_tag(verdict.success)),
        with_caption(CoastView(screen.level, [shown.portrait(seat)]), shown),
        WrapRow(at_last, *figures, plan, gap=22, pack="centre"),
        gap=6,
    )


def _checked(figure: Widget, *, met: bool) -> Widget:
    mark = Icon("circle-check-big", theme.GOOD) if met else Icon("circle-x", theme.DANGER)
    return Row(figure, mark, gap=6)
