"""What each measure needs, what it costs and what it does."""

from typing import NamedTuple

from msgspec.structs import replace

from game.century.rules.facts import Done
from game.century.rules.level import ON_A_PLOT, CenturyLevel, Gauges, Line, Measure, Plot
from game.century.rules.moves import Reason, Work
from game.century.rules.state import Commune, Placed, Stretch, seafront, thrives


class Result(NamedTuple):
    """The commune after a work, before it pays the `cost`."""

    commune: Commune
    cost: Gauges
    done: Done


def places(level: CenturyLevel, commune: str, measure: Measure) -> tuple[str, ...]:
    """Every place that the measure could name in that commune."""
    profile = level.communes[commune]
    if measure is Measure.WARNING:
        return ("",)
    return tuple(profile.plots) if measure in ON_A_PLOT else profile.stretches


def attempt(
    level: CenturyLevel, sea: int, opening: Commune, commune: Commune, work: Work
) -> Result | Reason:
    """The work, whatever it costs. `opening` is the commune as the decade found it."""
    if work.place not in places(level, commune.id, work.measure):
        return Reason.UNKNOWN
    terms = level.terms[work.measure]
    cost = Gauges(-terms.price, terms.ecology, terms.social)
    if work.measure is Measure.WARNING:
        warned = Result(replace(commune, warned=True), cost, Done(commune.id, work))
        return Reason.ALREADY if commune.warned else warned
    if work.measure in (Measure.HOME, Measure.BUSINESS):
        return _develop(level, commune, work, cost)
    if work.measure in ON_A_PLOT:
        return _move_back(level, opening, commune, work, cost)
    old = commune.stretch(work.place)
    new = _on_stretch(level, sea, old, work.measure)
    if isinstance(new, Reason):
        return new
    if work.measure is Measure.NOURISH:
        cost += Gauges(-level.sand.dearer * commune.nourished)
        commune = replace(commune, nourished=commune.nourished + 1)
    elif work.measure is Measure.WALL and (old.walled or old.planned):
        cost = replace(cost, budget=-level.raising_price)
    elif work.measure is Measure.FLOORS:
        cost = replace(cost, budget=cost.budget * len(set(new.pieces) - set(old.pieces)))
    return Result(commune.with_stretch(new), cost, Done(commune.id, work, new.id))


def _on_stretch(
    level: CenturyLevel, sea: int, stretch: Stretch, measure: Measure
) -> Stretch | Reason:
    heights, site = level.heights, level.sites[stretch.id]
    high_ground = len(site.grounds) - 1
    match measure:
        case Measure.WALL:
            standing = max(stretch.planned, stretch.crest if stretch.walled else 0)
            crest = max(standing + heights.wall_step, heights.wall)
            too_high = crest > heights.highest_wall
            return Reason.HIGHEST if too_high else replace(stretch, planned=crest)
        case Measure.GROYNE:
            return Reason.ALREADY if stretch.groyne else replace(stretch, groyne=True)
        case Measure.DUNE:
            return _plant(level, stretch, Line.DUNE, sea + heights.dune)
        case Measure.MARSH if not site.sheltered:
            return Reason.EXPOSED
        case Measure.MARSH:
            return _plant(level, stretch, Line.MARSH, sea + heights.marsh)
        case Measure.NOURISH:
            beach = stretch.beach + level.sand.nourishment
            return Reason.BEACH_FULL if beach > level.sand.widest else replace(stretch, beach=beach)
        case Measure.FLOORS:
            pieces = tuple(replace(p, raised=p.row < high_ground) for p in stretch.pieces)
            same = pieces == stretch.pieces
            return Reason.NOTHING_THERE if same else replace(stretch, pieces=pieces)
        case Measure.CLOSE:
            row = max(stretch.closed, seafront(level, stretch))
            return Reason.ALREADY if row >= high_ground else replace(stretch, closed=row + 1)
    return _open(level, sea, stretch)


def _plant(level: CenturyLevel, stretch: Stretch, line: Line, crest: int) -> Stretch | Reason:
    if stretch.walled or stretch.planned:
        return Reason.WALL_THERE
    if stretch.line is line and stretch.crest >= crest:
        return Reason.ALREADY
    if not thrives(level, stretch):
        return Reason.NO_SAND_OR_ROOM
    return replace(stretch, line=line, crest=crest)


def _open(level: CenturyLevel, sea: int, stretch: Stretch) -> Stretch | Reason:
    """Takes down the wall and the groyne. On a sheltered shore, a marsh takes the wall's place."""
    if not (stretch.walled or stretch.groyne):
        return Reason.NOTHING_HARD
    opened = replace(stretch, groyne=False, planned=0)
    if not stretch.walled:
        return opened
    if level.sites[stretch.id].sheltered and thrives(level, stretch):
        return replace(opened, line=Line.MARSH, crest=sea + level.heights.marsh)
    return replace(opened, line=Line.NONE, crest=0)


def _obstacle(level: CenturyLevel, commune: Commune, name: str, plot: Plot) -> Reason | None:
    """Why nothing can be put on the plot."""
    stretch = commune.stretch(plot.stretch)
    if plot.row < seafront(level, stretch):
        return Reason.PLOT_LOST
    if any(placed.plot == name for placed in stretch.pieces):
        return Reason.PLOT_TAKEN
    return Reason.PLOT_CLOSED if plot.row < stretch.closed else None


def _put(commune: Commune, piece: str, name: str, plot: Plot) -> Commune:
    stretch = commune.stretch(plot.stretch)
    pieces = (*stretch.pieces, Placed(piece, name, plot.row))
    return commune.with_stretch(replace(stretch, pieces=pieces))


def _develop(level: CenturyLevel, commune: Commune, work: Work, cost: Gauges) -> Result | Reason:
    profile = level.communes[commune.id]
    plot = profile.plots[work.place]
    piece = level.pieces[profile.home if work.measure is Measure.HOME else profile.business]
    return _obstacle(level, commune, work.place, plot) or Result(
        _put(commune, piece.id, work.place, plot),
        cost + Gauges(-piece.price),
        Done(commune.id, work, plot.stretch, piece.id),
    )


def refuge(level: CenturyLevel, commune: Commune, origin: Plot) -> str | None:
    """Where a piece moves: the highest free plot further inland, on its own stretch if tied."""
    plots = level.communes[commune.id].plots

    def merit(name: str) -> tuple[int, bool]:
        plot = plots[name]
        return level.sites[plot.stretch].grounds[plot.row], plot.stretch == origin.stretch

    inland = (name for name, plot in plots.items() if plot.row > origin.row)
    free = (name for name in inland if not _obstacle(level, commune, name, plots[name]))
    return max(free, key=merit, default=None)


def _move_back(
    level: CenturyLevel, opening: Commune, commune: Commune, work: Work, cost: Gauges
) -> Result | Reason:
    plots = level.communes[commune.id].plots
    plot, placed = plots[work.place], commune.at(work.place)
    if placed is None:
        return Reason.NOTHING_THERE
    grounds, piece = level.sites[plot.stretch].grounds, level.pieces[placed.piece]
    if plot.row == len(grounds) - 1:
        return Reason.HIGH_GROUND
    to = ""
    if work.measure is Measure.MOVE:
        if piece.rooted:
            return Reason.ROOTED
        if not (to := refuge(level, commune, plot) or ""):
            return Reason.NO_ROOM_INLAND
        commune = _put(commune, piece.id, to, plots[to])
    stretch = commune.stretch(plot.stretch)
    left = tuple(other for other in stretch.pieces if other.plot != work.place)
    eased = is_eased(level, opening.stretch(plot.stretch), plot.row)
    price = piece.price - cost.budget
    consent = cost.social * max(piece.households, 1)
    return Result(
        commune.with_stretch(replace(stretch, pieces=left)),
        Gauges(-(price // 2 if eased else price), cost.ecology, 0 if eased else consent),
        Done(commune.id, work, plot.stretch, piece.id, to, eased),
    )


def is_eased(level: CenturyLevel, stretch: Stretch, row: int) -> bool:
    """Leaving a row costs less, and upsets nobody, once it is closed or has just been flooded."""
    return row < stretch.closed or stretch.water > level.sites[stretch.id].grounds[row]
