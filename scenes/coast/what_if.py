"""The faces of the die, and what one of them would do to the commune."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from game.coast.narration.names import Coast, change_of, flood_label
from game.coast.players.forecast import Forecast
from game.coast.rules.facts import Shore
from game.coast.rules.state import Condition
from game.coast.rules.verdict import judge
from game.engine import theme
from game.engine.widgets import Box, Column, Grid, Icon, Pages, Row, Target, Text, Widget, WrapRow
from game.words import Listing, Phrase
from scenes.coast.coming_sea import ComingSea
from scenes.common import gauges
from scenes.common.parts import card, labelled, tag


def die_faces(
    sea: ComingSea, cases: Sequence[Forecast], shown: int | None, show: Callable[[int], object]
) -> Widget:
    faces = [_face(sea, case, case.flood == shown, show) for case in cases]
    key = "secret" if sea.secret else "announced" if sea.certain else "die"
    title = Text(Phrase(f"coast.what_if.{key}"), theme.HEADING)
    return card(title, Grid(*faces, columns=len(faces), gap=6), gap=2, pad=(12, 8))


def _face(sea: ComingSea, case: Forecast, shown: bool, show: Callable[[int], object]) -> Widget:
    """Its colour follows the water until the last round, and then the commune's result."""
    if case.reach:
        word, icon, ink, fill = "flooded", "waves-horizontal", theme.DANGER, theme.DANGER_PALE
    elif case.erodes:
        word, icon, ink, fill = "erosion", "trending-down", theme.WARNING, theme.WARNING_PALE
    elif case.shore is Shore.HELD:
        word, icon, ink, fill = "holds", "shield-check", theme.GOOD, theme.GOOD_PALE
    else:
        word, icon, ink, fill = "nothing", "sun", theme.GOOD, theme.GOOD_PALE
    if case.success:
        word, ink, fill = "success", theme.GOOD, theme.GOOD_PALE
    elif case.success is not None:
        word, ink, fill = "failure", theme.DANGER, theme.DANGER_PALE
    border, stroke = (theme.INK, 5) if shown else (ink, 2)
    plain = theme.INK
    if ink == theme.DANGER and not shown:  # dark, since pale red and pale green can look alike
        fill, ink, plain = theme.DANGER, theme.WHITE, theme.WHITE
    odds = sea.odds(case.faces)
    face = Column(
        Text(flood_label(case.flood), theme.STRONG, plain, align="centre"),
        Row(Icon(icon, ink, 26), Text(odds, colour=plain) if odds else None, gap=5, pack="centre"),
        Text(Phrase(f"coast.face.{word}"), theme.STRONG, ink, align="centre"),
        gap=0,
    )
    return Target(
        f"face/{case.flood}",
        partial(show, case.flood),
        face,
        fill=fill,
        radius=12,
        pad=(2, 5),
        border=border,
        stroke=stroke,
    )


def outcome(level: Coast, case: Forecast, *, cards: bool) -> Widget:
    """The harm that it would do, beside the gauges that it would leave."""
    harm = Pages("harm", *_harm(level, case), gap=4, grow=1)
    result = Pages("outcome", *_result(level, case, cards=cards), gap=8, grow=1)
    return Grid(card(harm), card(result), columns=2, gap=8)


def _harm(level: Coast, case: Forecast) -> list[Widget]:
    needed = level.rules.protections_needed
    lines: list[Widget] = [Text(Phrase(f"coast.would.{case.shore}", n=needed), theme.HEADING)]
    by_harm = groupby(sorted(case.hurt, key=lambda blow: -blow.after), key=lambda blow: blow.after)
    for condition, blows in by_harm:
        counts = Counter(blow.piece for blow in blows)
        names = Listing(level.name("piece", p, f"× {n}" * (n > 1)) for p, n in counts.items())
        colour = theme.WARNING if condition is Condition.WEAKENED else theme.DANGER
        said = Phrase(f"coast.would.{condition.name.lower()}", pieces=names)
        lines.append(Text(said, theme.LEAD, colour))
    if case.erodes:
        lines.append(
            Text(Phrase("coast.would.erode", change=change_of(level.rules.erosion)), theme.LEAD)
        )
    return lines


def _result(level: Coast, case: Forecast, *, cards: bool) -> list[Widget]:
    start = level.rules.communes[case.after.id].start
    figures = (
        _reading(gauge, value, flag, final=case.success is not None)
        for (gauge, value), (_, flag) in zip(case.gauges.items(), start.items(), strict=True)
    )
    title = "coast.would.accounts" if case.success is None else "coast.would.final"
    lines: list[Widget] = [Text(Phrase(title), theme.HEADING), WrapRow(*figures, gap=48)]
    if case.success is not None:
        word, fill, icon = (
            ("succeed", theme.GOOD, "award") if case.success else ("fail", theme.DANGER, "x")
        )
        said = tag(Phrase(f"coast.would.{word}"), fill, icon=icon, type_=theme.LABEL)
        lines.append(Box(said, x="start"))
        if not judge(level.rules, case.after).plan_met:
            lines.append(labelled("circle-x", Phrase("coast.would.miss_plan"), theme.DANGER))
    elif case.after.frozen:
        lines.append(labelled("lock", Phrase("coast.would.freeze"), theme.DANGER))
    if cards:
        lines.append(Text(Phrase("coast.would.card"), colour=theme.MUTED))
    return lines


def _reading(gauge: str, value: int, flag: int, *, final: bool) -> Widget:
    """A gauge over its flag. Only at the end does it matter which is the higher."""
    colour, mark = theme.MUTED, None
    if final:
        colour = theme.GOOD if value >= flag else theme.DANGER
        mark = Icon("check" if value >= flag else "x", colour, 26)
    figure = Row(
        Icon(gauges.ICONS[gauge], gauges.COLOURS[gauge], 40),
        Text(value, theme.NAME, gauges.COLOURS[gauge], key=f"forecast/{gauge}"),
        gap=6,
    )
    goal = Row(Icon("flag", colour, 24), Text(flag, theme.STRONG, colour), mark, gap=4)
    return Column(figure, goal, gap=-4, align="centre")
