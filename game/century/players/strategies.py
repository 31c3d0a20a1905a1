"""Standing strategies for one stretch. The expert tries each of them out to the last decade."""

from collections.abc import Iterator
from typing import NamedTuple

from game.century.rules.flood import barrier, damping
from game.century.rules.level import CenturyLevel, Line, Measure
from game.century.rules.moves import Work
from game.century.rules.state import Stretch, has_room, seafront
from game.century.rules.works import is_eased

NEVER = 99


class Strategy(NamedTuple):
    """When to take each measure. Faces are those of the die, from 1."""

    wall_for: int = 0  # the face that a wall must stop
    groyne: bool = False
    plant: Measure | None = None
    nourish_below: int = 0  # percent of a healthy beach
    floors: bool = False
    leave_at: int = 0  # how many faces must flood the seafront; erosion always counts
    buy_out: bool = False

    def measures(self) -> set[Measure]:
        used = {
            Measure.WALL: self.wall_for,
            Measure.GROYNE: self.groyne,
            Measure.DUNE: self.plant is Measure.DUNE,
            Measure.MARSH: self.plant is Measure.MARSH,
            Measure.NOURISH: self.nourish_below,
            Measure.FLOORS: self.floors,
            Measure.MOVE: self.leave_at,
        }
        return {measure for measure, is_used in used.items() if is_used}


STRATEGIES = (
    Strategy(),
    Strategy(wall_for=4),
    Strategy(wall_for=5),
    Strategy(wall_for=6),
    Strategy(groyne=True),
    Strategy(wall_for=5, groyne=True),
    Strategy(plant=Measure.DUNE),
    Strategy(plant=Measure.DUNE, nourish_below=55),
    Strategy(plant=Measure.DUNE, nourish_below=100),
    Strategy(plant=Measure.MARSH),
    Strategy(plant=Measure.MARSH, nourish_below=100),
    Strategy(leave_at=1, buy_out=True),
    Strategy(leave_at=3, buy_out=True),
    Strategy(leave_at=NEVER, buy_out=True),
    Strategy(leave_at=2),
    Strategy(plant=Measure.DUNE, nourish_below=100, groyne=True),
    Strategy(plant=Measure.DUNE, nourish_below=100, floors=True),
    Strategy(plant=Measure.DUNE, leave_at=3, buy_out=True),
    Strategy(plant=Measure.MARSH, leave_at=1, buy_out=True),
    Strategy(plant=Measure.MARSH, leave_at=3, buy_out=True),
    Strategy(wall_for=5, floors=True),
)


class Threat(NamedTuple):
    """What a council can expect of one stretch: itself a decade on, and the sea then."""

    ahead: Stretch
    sea: int
    rise: int
    decades: int  # left to play, this one included


def works_for(
    level: CenturyLevel, strategy: Strategy, stretch: Stretch, threat: Threat
) -> Iterator[Work]:
    """What the strategy calls for now, most urgent first. Some of it may be refused."""
    eroding = _decades_to_erosion(level, stretch, threat)
    if strategy.leave_at:
        yield from _leave(level, strategy, stretch, threat, eroding)
    if strategy.wall_for:
        storm = level.storms[strategy.wall_for - 1]
        waves = threat.sea + threat.rise + storm - damping(level, threat.ahead, threat.sea)
        if waves > barrier(level, stretch) or eroding <= 2:
            yield Work(Measure.WALL, stretch.id)
    low = threat.ahead.beach * 100 < strategy.nourish_below * level.sand.healthy
    if low and not has_room(level, stretch):
        yield Work(Measure.NOURISH, stretch.id)
    if strategy.plant and stretch.walled:
        yield Work(Measure.OPEN, stretch.id)
    if strategy.plant and stretch.line.value != strategy.plant.value:
        yield Work(strategy.plant, stretch.id)
    if strategy.groyne and not stretch.groyne:
        yield Work(Measure.GROYNE, stretch.id)
    if strategy.floors and any(not p.raised and p.row == 0 for p in stretch.pieces):
        yield Work(Measure.FLOORS, stretch.id)
    if threat.decades <= 2:
        yield from _last_homes(level, stretch, threat)


def _last_homes(level: CenturyLevel, stretch: Stretch, threat: Threat) -> Iterator[Work]:
    """Homes on the plots that would stay dry, highest first: what saved land is good for."""
    site, ahead = level.sites[stretch.id], threat.ahead
    water = threat.sea + threat.rise + level.storms[-2] - damping(level, ahead, threat.sea)
    taken = {placed.plot for placed in stretch.pieces}
    for name, plot in reversed(level.communes[site.commune].plots.items()):
        if plot.stretch == stretch.id and name not in taken:
            dry = water <= max(site.grounds[plot.row], barrier(level, ahead))
            if dry and (plot.row > seafront(level, ahead) or plot.row == len(site.grounds) - 1):
                yield Work(Measure.HOME, name)


def _decades_to_erosion(level: CenturyLevel, stretch: Stretch, threat: Threat) -> int:
    """In which decade from now, at this pace, the sea takes the seafront."""
    ahead = threat.ahead
    pace = stretch.beach - ahead.beach + ahead.retreat - stretch.retreat
    if stretch.line is Line.WALL or pace <= 0:
        return NEVER
    land = seafront(level, stretch) * level.sand.row_depth - stretch.retreat
    return max(stretch.beach - level.sand.narrowest + land, 0) // pace + 1


def _leave(
    level: CenturyLevel, strategy: Strategy, stretch: Stretch, threat: Threat, eroding: int
) -> Iterator[Work]:
    """Announces first, and leaves a decade later, unless erosion allows no delay."""
    grounds = level.sites[stretch.id].grounds
    row = min((placed.row for placed in stretch.pieces), default=len(grounds))
    if row > 0 and stretch.walled:
        yield Work(Measure.OPEN, stretch.id)
    if row >= len(grounds) - 1:
        return
    if row > seafront(level, stretch):
        eroding = NEVER
    calm = threat.sea - damping(level, threat.ahead, threat.sea)
    dry_up_to = max(barrier(level, stretch), grounds[row])
    wet = sum(calm + storm > dry_up_to for storm in level.storms)
    # One flood in six is no reason to leave anything but the first seafront.
    if wet < max(strategy.leave_at, 3 * row) and eroding > 3:
        return
    if is_eased(level, stretch, row) or eroding == 1:
        for placed in stretch.pieces:
            if placed.row == row:
                yield Work(Measure.MOVE, placed.plot)
                if strategy.buy_out:
                    yield Work(Measure.BUY_OUT, placed.plot)
    else:
        yield Work(Measure.CLOSE, stretch.id)
