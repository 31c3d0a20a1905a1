"""The kiosk's short game, without its screens."""

import shutil
from itertools import pairwise, product

import pytest
from msgspec.structs import replace

from game.core.saves import first_difference, read_save, write_save
from game.games import GAMES
from game.paths import LEVELS
from game.storage.rules.level import Measure, Part, Visit, VisitSite
from game.storage.short_game import review
from game.storage.short_game.level import STAGES, short_match
from game.storage.short_game.room import CARDS, ControlRoom, households, narrowest, width
from tests.formats.freeze import HERE
from tests.games import inspect_level, load_level, shipped_level
from tests.storage.visitors import anything, idea, play

LEVEL = shipped_level("storage")
INSULATION = Measure.INSULATION


def with_site(site, years=4, **values):
    visit = Visit(sites=(site,), **values)
    return replace(LEVEL, rules=replace(LEVEL.rules, visit=visit, visit_rounds=years))


def in_order(*cards):
    return lambda site, year, rng: cards[year - 1]


def insulating_last(site, year, rng):
    return INSULATION if year == 3 else narrowest(site)


PLAIN = with_site(VisitSite(2, 4, 8))
RIGHT = Part.COMPRESSOR, Part.WELL


@pytest.mark.parametrize("site", LEVEL.rules.visit.sites)
def test_each_right_choice_warms_more_homes_until_all_are_warm(site):
    room = play(with_site(site), 0, 1, idea)
    assert room.won
    assert all(a.warm < b.warm or a.warm == a.homes for a, b in pairwise(room.years))


@pytest.mark.parametrize("site", LEVEL.rules.visit.sites)
def test_at_most_a_quarter_of_all_ways_to_play_win(site):
    level, ways = with_site(site), list(product(CARDS, repeat=3))
    winning = [way for way in ways if play(level, 0, 1, in_order(*way)).won]
    assert len(winning) <= len(ways) / 4
    assert all(len(set(way)) > 1 for way in winning)
    assert STAGES not in winning  # trying each machine in turn takes no judgement


@pytest.mark.parametrize("seed", range(9))
def test_no_offer_is_all_useless(seed):
    """Some card warms one more home than no card would, or else as many with less carbon."""
    room = play(LEVEL, seed, 1 + seed % 3, anything)
    player = seed % len(room.seats)

    def next_winter(year, card):
        again = ControlRoom(short_match(LEVEL, seed, len(room.seats)))
        for past in range(year + 1):
            for who, taken in room.picks(past).items():
                if chosen := card if (past, who) == (year, player) else taken:
                    again.pick(who, chosen)
            again.move_gas(), again.move_gas()
        return again.years[-1].warm, -again.years[-1].carbon.total

    for year in 1, 2, 3:
        without = next_winter(year, None)
        assert any(next_winter(year, card) > without for card in CARDS)


@pytest.mark.parametrize("seed", range(12))
def test_every_cube_that_comes_up_was_stored_in_summer_and_heats_a_home(seed):
    room, stocks = play(LEVEL, seed, 1 + seed % 3, anything), [0, 0, 0]
    for year in room.years:
        assert year.burnt == sum(street.heated.met for street in year.streets)
        for player, (summer, winter) in enumerate(zip(year.summers, year.winters, strict=True)):
            stocks[player] += summer.gas - winter.gas
            assert winter.stock == stocks[player] >= 0
    assert first_difference(room.match) is None
    assert 0 < stars(room) < review.prize(room)


def stars(room):
    return review.town_sum(room, room.years).stars


def test_the_last_choice_is_between_less_carbon_and_a_neighbours_home():
    careless = in_order(*RIGHT, Part.DEHYDRATOR)
    insulated, widened = (play(PLAIN, 0, 1, policy) for policy in (insulating_last, idea))
    assert (insulated.won, insulated.years[-1].burnt, widened.years[-1].burnt) == (True, 6, 7)
    assert stars(insulated) > stars(widened)
    assert not play(PLAIN, 0, 2, insulating_last, careless).won
    helped = play(PLAIN, 0, 2, idea, careless)
    assert helped.won
    assert [street.heated.received for street in helped.years[-1].streets] == [0, 1]


def test_insulated_homes_share_a_cube():
    assert [list(homes) for homes in households(5, 3)] == [[0, 1], [2, 3], [4]]
    assert play(PLAIN, 0, 1, in_order(*[INSULATION] * 3)).years[1].warm == 3


def test_a_choice_taken_back_leaves_the_others(tmp_path):
    room = ControlRoom(short_match(LEVEL, 3, 3))
    room.move_gas(), room.move_gas()
    before = room.sites[0]
    for player, card in enumerate((Part.WELL, INSULATION, Part.COMPRESSOR)):
        room.pick(player, card)
    write_save(room.match, tmp_path / "visit.json")
    room = ControlRoom(read_save(tmp_path / "visit.json", GAMES))
    room.take_back(0)
    assert room.picks(1) == {1: INSULATION, 2: Part.COMPRESSOR}
    assert room.sites[0] == before


def test_a_player_who_joins_changes_no_other_site():
    two, three = (ControlRoom(short_match(LEVEL, 5, players)).sites for players in (2, 3))
    assert three[:2] == two
    assert len({tuple(width(site, stage) for stage in STAGES) for site in three}) == 3


def test_a_loss_names_the_narrow_part_and_the_choice_that_wins():
    room = play(PLAIN, 0, 1, in_order(Part.COMPRESSOR, Part.DEHYDRATOR, Part.COMPRESSOR))
    other = review.other_choice(room)
    assert review.still_narrow(room.years[-1]) is Part.WELL
    assert (other.year, other.taken, other.instead) == (2, Part.DEHYDRATOR, Part.WELL)
    assert other.winter == play(PLAIN, 0, 1, in_order(*RIGHT, Part.COMPRESSOR)).years[-1]
    assert (other.winter.warm, review.real_place(room)) == (7, "cold-snap")


def test_a_win_is_compared_with_one_of_less_carbon():
    other = review.other_choice(play(PLAIN, 0, 1, idea))
    assert (other.instead, other.winter.warm, other.winter.burnt) == (INSULATION, 7, 6)


@pytest.mark.parametrize("years", [1, 5, 12])
@pytest.mark.parametrize("widening", [1, 3])
@pytest.mark.parametrize("site", [VisitSite(1, 2, 2), VisitSite(12, 7, 12), VisitSite(9, 3, 2)])
def test_any_level_can_be_won(site, widening, years):
    level = with_site(site, years, widening=widening, reservoir=4 * widening)
    last = min(max(years, 2), 5) - 1
    assert play(level, 0, 2, lambda s, year, rng: INSULATION if year == last else narrowest(s)).won


def test_a_format_1_level_has_a_short_game_of_its_own_length():
    room = play(load_level(HERE / "1" / "levels" / "storage"), 0, 3, idea)
    assert (room.won, len(room.years)) == (True, 3)


def test_a_faulty_site_is_reported_and_left_out(tmp_path):
    folder = shutil.copytree(LEVELS / "storage", tmp_path / "level")
    (folder / "visit-sites.csv").write_text("compressor,well,dehydrator\n3,5,9\n2,8,4\n")
    level, (problem,) = inspect_level(folder)
    assert (problem.file, problem.playable) == ("visit-sites.csv", True)
    assert level.rules.visit.sites == (VisitSite(3, 5, 9),)
