"""What a flood costs: each loss on its way to its gauge, then each commune's toll."""

from collections import Counter
from collections.abc import Sequence

from game.coast.narration.names import Coast
from game.coast.rules.facts import Struck
from game.coast.rules.level import Gauges
from game.coast.rules.state import Condition
from game.engine import theme
from game.engine.scene import Scene
from game.engine.widgets import Box, Column, Grid, Icon, Row, Space, Text, Widget, WrapRow
from game.words import Phrase, signed
from scenes.coast.land.actors import Blow
from scenes.coast.land.sprites import BADGES
from scenes.coast.land.surge import Surge
from scenes.common import gauges


def loss(level: Coast, blow: Struck) -> Gauges:
    """What the commune will go without at each accounts, now that the piece has stopped working."""
    income = level.rules.pieces[blow.piece].income if blow.broke else Gauges()
    return Gauges(*(-max(amount, 0) for _, amount in income.items()))


def send(scene: Scene, level: Coast, blow: Blow) -> None:
    lost = [(gauge, amount) for gauge, amount in loss(level, blow.fact).items() if amount]
    for index, (gauge, amount) in enumerate(lost):
        number = Row(gauges.figure(gauge, signed(amount), theme.LABEL), _each_round(), gap=4)
        edge = gauges.COLOURS[gauge]
        pill = Box(number, fill=theme.WHITE, border=edge, stroke=3, radius=30, pad=(12, 1))
        start = blow.at[0], blow.at[1] + scene.tree.ui.text_px(44 * index)
        scene.fly(pill, start, f"gauge/{blow.fact.seat}/{gauge}")


def toll(level: Coast, surges: Sequence[Surge]) -> Widget | None:
    """Each commune's damage on the sea before it, and a key in the sky."""
    worsened = [[blow for blow in surge.blows if blow.after > blow.before] for surge in surges]
    blows = [blow for some in worsened for blow in some]
    if not blows:
        return None
    key = [
        Row(_badge(condition), Text(Phrase(f"coast.toll.{condition.name.lower()}")), gap=6)
        for condition in sorted({blow.after for blow in blows})
    ]
    if any(loss(level, blow) for blow in blows):
        key.append(Row(_each_round(), Text(Phrase("coast.toll.each_round")), gap=6))
    labels = Grid(*(_commune(level, some) for some in worsened), columns=len(surges), gap=8)
    return Box(Column(_label(WrapRow(*key, gap=16)), Space(), labels), pad=6)


def _commune(level: Coast, blows: Sequence[Struck]) -> Widget:
    if not blows:
        return Space()
    counts = sorted(Counter(blow.after for blow in blows).items())
    marks = [Row(_badge(condition), Text(n, theme.LABEL), gap=4) for condition, n in counts]
    lost = gauges.changes(sum((loss(level, blow) for blow in blows), Gauges()))
    losses = WrapRow(*lost, _each_round(), gap=6, pack="centre") if lost else None
    return _label(Column(WrapRow(*marks, gap=10, pack="centre"), losses, gap=0))


def _label(face: Widget) -> Widget:
    pill = Box(face, fill=theme.WHITE, border=theme.INK, radius=22, pad=(12, 4))
    return Box(pill, x="centre", y="end")


def _badge(condition: Condition) -> Widget:
    icon, fill, ink = BADGES[condition]
    return Box(Icon(icon, ink, 22), fill=fill, radius=20, pad=5)


def _each_round() -> Widget:
    return Icon("repeat", theme.MUTED, 24)
