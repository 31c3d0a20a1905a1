"""What moves on Storage's boards is what the rules moved."""

import pygame
import pytest
from msgspec.structs import replace

from game.engine import cache
from game.storage.rules.facts import Injected, Season
from game.storage.rules.level import Part
from game.storage.rules.state import Phase
from scenes.storage.board import FLOW_SECONDS, flow_seconds, ground
from scenes.storage.card_flip import CardFlip
from tests.coast.scenes.play import on
from tests.hands import open_game
from tests.screens import storage as reach
from tests.storage.scenes.play import boards, watch


@pytest.fixture
def hands(tmp_path):
    return open_game(tmp_path, size=(512, 384), language="en")


def parts_met(board, trip):
    """The types of machine whose slots the cube crosses, in order."""
    site, met = board.look.site, []
    for step in range(201):
        at = trip.at(trip.start + (trip.end - trip.start) * step / 200)
        for part in set(Part) - {Part.INNOVATION, *met}:
            slots = (board.chart.slot(part, n + 1) for n in range(len(site.tiles(part))))
            if any(slot.collidepoint(at) for slot in slots):
                met.append(part)
    return met


@pytest.mark.parametrize("phase", [Phase.INJECTION, Phase.WITHDRAWAL])
def test_each_cube_moved_takes_the_real_route(hands, phase):
    reach.reach(hands, phase, 2)
    reach.switch_on(hands)
    hands.tap("main")
    assert sum(board.moved.gas > 0 for board in boards(hands)) >= 3
    for board in boards(hands):
        moved, site, traffic = board.moved, board.look.site, board.traffic
        assert len(traffic.gas) == moved.gas
        assert traffic.end < FLOW_SECONDS
        if isinstance(moved, Injected):
            way, ends, left = [Part.COMPRESSOR, Part.WELL], board.chart.reservoir, moved.energy
        else:
            way = [Part.WELL, *[Part.DESULPHURISER] * bool(site.desulphurisers), Part.DEHYDRATOR]
            ends, left = board.chart.town, moved.sulphur + moved.water
            towers = (*site.desulphurisers, *site.dehydrators)
            cells = {
                cell.center
                for tower in towers
                for cell in board.chart.tower_cells(tower.part, site.slot(tower), tower.capacity)
            }
            assert len(traffic.filled.keys() & cells) == left
        assert len(traffic.others) == left
        for rank, trip in enumerate(traffic.gas):
            assert parts_met(board, trip) == way
            sold_on = not isinstance(moved, Injected) and rank >= board.town.need
            assert ends.collidepoint(trip.at(trip.end)) != sold_on


def test_shared_gas_is_named_and_reaches_a_town_only_after_it_has_left_the_others(hands):
    reach.running(reach.withdrawal, advanced=True)(hands)
    hands.tap("main")
    givers = [board for board in boards(hands) if board.town.sent]
    takers = [board for board in boards(hands) if board.town.received]
    left = max(run.end for board in givers for run in board.traffic.gas)
    for board in takers:
        assert len(board.traffic.received) == board.town.received
        assert min(run.start for run in board.traffic.received) >= left - 0.01
        assert board.traffic.end <= flow_seconds(hands.scene.facts) <= FLOW_SECONDS
        assert hands.reads(f"Receives {board.town.received} cube")
    assert takers
    assert hands.reads(f"Shares {givers[0].town.sent} cube")


def test_the_town_lights_up_and_the_points_fly_to_their_counter(hands):
    match = reach.reach(hands, Phase.WITHDRAWAL, 2, sites=1)
    site = match.state.sites["site-1"]
    emptiable = replace(site, stock=match.rules.limit(match.state, site.seat).most)
    match.state = match.state.with_site(emptiable)
    hands.shell.carry_on(match)
    hands.settle()
    before, board = match.state.score, boards(hands)[0]
    town = pygame.Rect(board.chart.town).move(board.rect.topleft)

    def warmth():
        red, _, blue, _ = pygame.transform.average_color(hands.shell.canvas, town)
        return red - blue

    cold = warmth()
    reach.switch_on(hands)
    hands.tap("main")
    hands.wait(flow_seconds(hands.scene.facts) + 0.1)
    tree = hands.scene.tree
    assert warmth() > cold + 15
    assert tree.find("points").rect.center in [flight.end for flight in tree.flights]
    assert tree.find("points").text == str(before)
    hands.wait(1)
    assert tree.find("points").text == str(match.state.score) != str(before)


def test_the_bills_clear_water_and_energy_but_sulphur_stays(hands):
    match = reach.reach(hands, Phase.BILLS)
    before = match.state.sites
    hands.tap("main")
    for board in boards(hands):
        site = before[board.look.site.seat]
        assert len(board.traffic.others) == site.water + site.energy
        assert not board.traffic.filled
        assert board.look.site.sulphur == site.sulphur


@pytest.mark.parametrize(
    ("phase", "taps"),
    [
        (Phase.DEAL, []),
        (Phase.INJECTION, ["main"]),
        (Phase.COMMITTEE, ["research/wells"]),
        (Phase.COMMITTEE, ["main", "main"]),
        (Phase.OVER, []),
    ],
)
def test_a_tap_skips_any_animation(hands, phase, taps):
    hands.shell.change(animation_speed=0.5)
    reach.reach(hands, phase, 2 if phase is Phase.OVER else 1, sites=1, rounds=2)
    hands.tap(*taps)
    hands.wait()
    assert hands.scene.timeline.animating
    hands.tap_at((2, 200))
    assert not hands.scene.timeline.animating


def test_with_reduced_motion_nothing_moves_and_the_result_waits(hands):
    hands.shell.change(reduced_motion=True)
    reach.reach(hands, Phase.BILLS, sites=1)
    hands.tap("main")
    hands.wait(60)
    assert on(hands, "OutcomeScreen")
    assert not hands.scene.tree.restless
    hands.tap("main", "research/wells")
    assert not any(isinstance(widget, CardFlip) for widget in hands.scene.tree.widgets)


def test_a_year_is_heard(hands, monkeypatch):
    heard = []
    monkeypatch.setattr(hands.shell.sound, "play", heard.append)
    reach.reach(hands, Phase.INJECTION, sites=1)
    year = "slot/compressor/1 main slot/well/1 undo slot/well/1 main main research/wells"
    for key in (*year.split(), "upgrade", "upgrade/site-1/1"):
        hands.tap(key)
        watch(hands)
    assert {"gas", "valve", "undo", "drain", "coin", "point", "card", "build"} <= set(heard)


def test_winter_is_drawn_while_the_players_think_about_summer(hands, monkeypatch):
    cache.clear()
    reach.reach(hands, Phase.INJECTION, sites=2)
    for _ in hands.scene.idle_work:
        pass
    monkeypatch.delattr(ground, "Ground")
    hands.tap("main", "main")
    assert {board.look.season for board in boards(hands)} == {Season.WINTER}
