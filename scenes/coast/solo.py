"""Coast, played alone."""

from collections.abc import Sequence

from game.coast.match import CoastMatch
from game.coast.narration.names import Coast, commune_name, flood_name
from game.coast.rules.game import CoastRules
from game.coast.rules.level import CoastSetup, Sea
from game.coast.rules.moves import Build, Repair
from game.coast.rules.verdict import judge
from game.core.challenges import own_seat
from game.core.luck import shuffled
from game.core.match import Match, Mode, Occasion, Seat
from game.engine import theme
from game.engine.scene import Scene
from game.engine.widgets import MAIN, Column, Grid, Row, Text, Widget
from game.levels.challenge import Challenge, Step
from game.words import Phrase, signed
from scenes.coast.accounts import AccountsScreen
from scenes.coast.building import BuildingScreen
from scenes.coast.die import Face
from scenes.coast.drafting import Drafting
from scenes.coast.land.sprites import piece_picture
from scenes.coast.verdict import VerdictScreen
from scenes.common import gauges
from scenes.common.description import Option, TableSize
from scenes.common.play_mode import Cue

_NEIGHBOUR = Seat(computer="expert")


def sizes(level: Coast) -> list[TableSize]:
    alone = TableSize(1, Phrase("solo.way.alone"), "dices")
    seats = min(len(level.rules.communes), 3)
    return [alone, TableSize(seats, Phrase("solo.way.neighbours"), "bot")] if seats > 1 else [alone]


def roles(level: Coast) -> list[str]:
    return [*level.rules.communes]


def free_game(level: Coast, seats: int, role: str, seed: int, gentle: bool) -> CoastMatch:
    """Her commune stands between its neighbours."""
    others = shuffled((seat for seat in level.rules.communes if seat != role), seed)[: seats - 1]
    setup = CoastSetup((*others[:1], role, *others[1:]), sea=Sea.GENTLE if gentle else Sea.TODAY)
    neighbours = dict.fromkeys(others, _NEIGHBOUR)
    return Match(level, CoastRules(level.rules, setup), seed, neighbours, None, Occasion(Mode.SOLO))


def options(match: CoastMatch, best: int | None) -> list[Option]:
    level, seat = match.level, own_seat(match)
    landmark = level.rules.communes[seat].landmark
    picture = piece_picture(level, landmark) if landmark else level.picture(f"emblems/{seat}")
    caption = Phrase("solo.to_win") if best is None else Phrase("solo.best", n=best)
    return [Option(commune_name(level, seat), picture, caption, best is not None)]


def set_luck(level: Coast, challenge: Challenge) -> Widget:
    rolls = (
        Column(
            Face(flood, 100),
            Text(
                Phrase(
                    "solo.roll", n=round_, sea=flood_name(flood) if flood else Phrase("coast.calm")
                ),
                theme.STRONG,
                align="centre",
            ),
            gap=4,
            align="centre",
        )
        for round_, flood in enumerate(challenge.rolls, 1)
    )
    return Grid(*rolls, columns=min(len(challenge.rolls), 5))


def score_sum(match: CoastMatch) -> Widget:
    """Each gauge's end less its flag, and their total."""
    commune = match.state.communes[own_seat(match)]
    margins = judge(match.level.rules, commune).margin.items()
    terms: list[Widget] = []
    for (gauge, end), (_, margin) in zip(commune.gauges.items(), margins, strict=True):
        span = Phrase("coast.from_to", start=end - margin, end=end)
        term = Column(
            gauges.figure(gauge, signed(margin), theme.FIGURE, f"term/{gauge}"),
            Text(span, colour=theme.MUTED),
            gap=0,
            align="centre",
        )
        terms.append(term)
    total = Text(f"= {signed(sum(margin for _, margin in margins))}", theme.FIGURE, key="sum")
    return Row(*terms, total, gap=36, align="start", pack="centre")


def is_last(screen: Scene) -> bool:
    return isinstance(screen, VerdictScreen)


def cue(screen: Scene, steps: Sequence[Step]) -> Cue | None:
    if isinstance(screen, AccountsScreen):
        due = [step for step in steps if (step.round, step.phase) == (screen.round, "accounts")]
        return Cue(screen.level.text("step", due[0].id, "text"), MAIN) if due else None
    if not isinstance(screen, BuildingScreen):
        return None
    if screen.news or screen.jobs or screen.repairing or screen.imagined is not None:
        return None
    hand = screen.hand
    due = [step for step in steps if (step.round, step.phase) == (screen.match.round, "build")]
    for place, step in enumerate(due, 1):
        wanted = sum((s.action, s.what) == (step.action, step.what) for s in due[:place])
        if key := _next(hand, step, wanted):
            # With something else in hand, she needs the screen's own prompt.
            on_course = hand.piece in (None, step.what)
            return Cue(screen.level.text("step", step.id, "text"), key) if on_course else None
    return None


def _next(hand: Drafting, step: Step, wanted: int) -> str | None:
    """The target to tap for this step; None once `wanted` such pieces are built, or cannot be."""
    match, seat = hand.match, hand.seat
    draft, plots = match.draft(seat), hand.site.permits.profile.plots

    def allowed(work: Build | Repair) -> bool:
        return match.rules.vet(match.state, seat, (*draft, work)) is None

    if step.action == "repair":
        placed = (p.plot for p in hand.progress.commune.pieces if p.piece == step.what)
        plot = next((plot for plot in placed if allowed(Repair(step.what, plot))), None)
        return plot and ("repair" if hand.origin == plot else f"plot/{plot}")
    if step.action == "build":
        if sum(work.piece == step.what for work in hand.progress.built) >= wanted:
            return None
        alike = (name for name, plot in plots.items() if plot.zone is plots[step.where].zone)
        plot = next((p for p in (step.where, *alike) if allowed(Build(step.what, p))), None)
        in_hand = hand.piece == step.what and hand.standing is None
        return plot and (f"plot/{plot}" if in_hand else f"piece/{step.what}")
    return None if hand.site.owes_development(hand.progress) else MAIN
