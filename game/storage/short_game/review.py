"""How a finished short game went: its score, its real place, and what another choice would do."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.match import Match
from game.storage.rules.level import Part
from game.storage.short_game.room import CARDS, Card, ControlRoom, Street, Year


class Line(NamedTuple):
    """Things that a visitor can count on the screen, and the stars that each is worth."""

    number: int
    each: int

    @property
    def stars(self) -> int:
        return self.number * self.each


class Sum(NamedTuple):
    warm: Line  # homes
    clouds: Line
    backup: Line  # one heater for each cube that was lacking

    @property
    def stars(self) -> int:
        return self.warm.stars + self.clouds.stars + self.backup.stars


def sum_of(room: ControlRoom, streets: Sequence[Street]) -> Sum:
    """Each rate is rounded to whole stars, so that a child can check the sum."""
    level = room.rules.level
    homes = sum(site.identity.town_need for site in room.sites) * room.rules.rounds

    def cost(carbon: int) -> int:
        return -round(carbon / level.visit.carbon_per_point)

    return Sum(
        Line(sum(street.warm for street in streets), max(prize(room) // homes, 1)),
        Line(sum(street.heated.met for street in streets), cost(level.carbon.gas)),
        Line(sum(street.heated.short for street in streets), cost(level.carbon.emergency)),
    )


def town_sum(room: ControlRoom, years: Sequence[Year]) -> Sum:
    return sum_of(room, [street for year in years for street in year.streets])


def prize(room: ControlRoom) -> int:
    """The stars for a win. Warm homes alone never bring more."""
    return room.rules.level.visit.warm_points * len(room.seats)


class Change(NamedTuple):
    """One choice made otherwise, and the last winter that follows."""

    year: int
    player: int
    taken: Card
    instead: Card
    winter: Year


def replay(room: ControlRoom, year: int, player: int, card: Card) -> ControlRoom:
    """The same game, in which that player takes that card after that year's winter."""
    played = room.match
    again = ControlRoom(Match(played.level, played.rules, played.seed, script=played.script))
    again.match.settle_chance()
    while not again.match.over:
        if again.choosing:
            now = again.match.round
            for who, taken in room.picks(now).items():
                again.pick(who, card if (now, who) == (year, player) else taken)
        again.move_gas()
    return again


def other_choice(room: ControlRoom) -> Change:
    """The change that teaches the most. Among equals, the latest.

    After a loss it is the one that warms the most homes. After a win it is one that also wins, with
    less carbon or else with more; failing that, the one that warms the fewest.
    """
    changes = [
        Change(year, player, taken, card, replay(room, year, player, card).years[-1])
        for year in reversed(range(1, room.rules.rounds))
        for player, taken in room.picks(year).items()
        for card in CARDS
        if card is not taken
    ]
    last = room.years[-1]
    if not room.won:
        return max(changes, key=lambda change: change.winter.warm)
    wins = [c for c in changes if c.winter.warm == last.homes and c.winter.burnt != last.burnt]
    if wins:
        return min(wins, key=lambda change: change.winter.burnt)
    return min(changes, key=lambda change: change.winter.warm)


def still_narrow(winter: Year) -> Part:
    """What held back the site whose street lacked the most."""
    player = max(range(len(winter.streets)), key=lambda n: winter.streets[n].heated.short)
    return next(iter(winter.held_back_by(player)), Part.WELL)


def real_place(room: ControlRoom) -> str:
    """A shortage first; then wells, if most choices were for them."""
    if not room.won:
        return "cold-snap"
    picks = [card for year in range(1, room.rules.rounds) for card in room.picks(year).values()]
    return "aliso" if 2 * picks.count(Part.WELL) > len(picks) else "etrez"
