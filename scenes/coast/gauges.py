"""Coast's own ways to show the gauges: as bars against their start, and as a yield."""

from functools import partial

from game.coast.rules.level import Gauges
from game.engine import art, theme
from game.engine.widgets import Box, Column, Drawing, Icon, Row, Space, Text, Widget, WrapRow
from game.words import Phrase
from scenes.common.gauges import COLOURS, ICONS, changes


def each_round(change: Gauges) -> Widget:
    """What a piece yields, after the sign for "every round"."""
    return WrapRow(Icon("repeat", theme.MUTED, 24), *(changes(change) or [Text("0")]), gap=7)


def gauge_bars(seat: str, start: Gauges, now: Gauges, after: Gauges) -> Widget:
    """Each gauge `now` and `after` a choice, and the start that it must keep."""
    columns = zip(start.items(), now.items(), after.items(), strict=True)
    return Column(*(_bar(seat, g, goal, a, b) for (g, goal), (_, a), (_, b) in columns), gap=0)


def _bar(seat: str, gauge: str, goal: int, now: int, after: int) -> Widget:
    colour = COLOURS[gauge]
    heading = Row(
        Icon(ICONS[gauge], colour),
        Text(Phrase(f"coast.gauge.{gauge}"), theme.LABEL),
        Space(),
        Text(now, theme.LABEL, theme.MUTED) if after != now else None,
        Icon("chevron-right", theme.MUTED, 22) if after != now else None,
        Text(after, theme.FIGURE, colour, key=f"gauge/{seat}/{gauge}"),
        gap=8,
    )
    bar = Drawing(partial(_bar_shapes, colour, goal, now, after), height=22, grow=1)
    flag = Row(Icon("flag", theme.INK, 22), Text(goal, theme.STRONG), gap=3)
    return Column(heading, Row(bar, Box(flag, width=70, x="end"), gap=6), gap=-4)


def _bar_shapes(
    colour: str, goal: int, now: int, after: int, width: int, height: int, scale: float
) -> str:
    """The goal is always in the middle, so that three bars read at a glance."""
    reach = max(abs(goal), 10, abs(now - goal) + 1, abs(after - goal) + 1)
    thick = 14 * scale

    def bar(value: int, fill: str) -> str:
        length = max(width * (0.5 + (value - goal) / reach / 2), thick)
        place = f'y="{(height - thick) / 2:.1f}" height="{thick:.1f}" rx="{thick / 2:.1f}"'
        return f'<rect width="{length:.1f}" {place} fill="{fill}"/>'

    pale = art.blend(colour, theme.WHITE, 0.6)
    mark = f'x="{width / 2 - 2 * scale:.1f}" width="{4 * scale:.1f}" height="{height}" rx="2"'
    fills = bar(max(now, after), pale) + bar(min(now, after), colour)
    return bar(goal + reach, theme.TRACK) + fills + f'<rect {mark} fill="{theme.INK}"/>'
