"""A commune's plate, under the whole coast: its name, its gauges and its status."""

from game.coast.rules.facts import Shore
from game.coast.rules.level import Gauges
from game.engine import theme
from game.engine.widgets import Action, Box, Child, Column, Row, Target, Widget
from scenes.coast.coast_screen import CoastScreen
from scenes.common import gauges

# A tag's fill, ink and icon. Dry is light and flooded is dark, since green and red can look alike.
_DRY = "#bfe6b8", "#17492b"
SHORES = {
    Shore.CALM: (*_DRY, "sun"),
    Shore.HELD: (*_DRY, "shield-check"),
    Shore.BREACHED: (theme.DANGER, theme.WHITE, "waves-horizontal"),
    Shore.OPEN: (theme.DANGER, theme.WHITE, "waves-horizontal"),
}


def plate(
    screen: CoastScreen,
    seat: str,
    reading: Gauges,
    status: Widget,
    action: Action | None = None,
    below: Child = None,
) -> Widget:
    name, figures = screen.nameplate(seat), gauges.readings(reading, seat)
    # The status keeps its room when it is empty: a map that changed size would be drawn again.
    line = Box(status, height=40 * screen.app.settings.text_scale, x="centre", y="centre")
    few = len(screen.match.seats) == 1
    face = (
        Row(name, figures, line, gap=60, pack="centre")
        if few
        else Column(name, figures, line, gap=2)
    )
    if few:
        name.grow = line.grow = 1
    if below:
        face = Column(face, below, gap=6)
    if action is None:
        return Box(face, fill=theme.WHITE, border=theme.LINE, pad=(12, 8))
    return Target(
        f"commune/{seat}", action, face, fill=theme.WHITE, border=theme.MUTED, pad=(12, 8)
    )
