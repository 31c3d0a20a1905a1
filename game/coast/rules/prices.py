"""What each kind of work does to the gauges (C8, C9, C25, C36, C39)."""

from game.coast.rules.level import CoastLevel, Gauges, Ground, Piece, Plot


def on_plain_ground(piece: Piece, *, shared: bool = False, replaces: bool = False) -> Gauges:
    """A piece that `replaces` a lost one does not bring its good effects again."""
    price = piece.shared_price if shared and piece.shared_price is not None else piece.price
    return Gauges(-price) + (piece.harm if replaces else piece.effect)


def build(
    level: CoastLevel, piece: Piece, plot: Plot, *, shared: bool = False, replaces: bool = False
) -> Gauges:
    return on_plain_ground(piece, shared=shared, replaces=replaces) + ground(level, plot)


def rebuild(level: CoastLevel, piece: Piece, plot: Plot) -> Gauges:
    return build(level, piece, plot, replaces=True)


def repair(piece: Piece) -> Gauges:
    return Gauges(-piece.repair)


def retreat(level: CoastLevel, piece: Piece, plot: Plot) -> Gauges:
    return Gauges(-piece.price, 0, -level.retreat_social) + ground(level, plot)


def ground(level: CoastLevel, plot: Plot) -> Gauges:
    """What it costs to put anything on that plot."""
    return Gauges(ecology=level.wild_ecology if plot.ground is Ground.WILD else 0)
