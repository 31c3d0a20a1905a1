"""The rules decide, and the picture of the flood obeys."""

import math
from random import Random

import numpy as np
import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from game.coast.rules.facts import Rolled, Shore
from game.coast.rules.flood import flood_commune, force
from game.coast.rules.level import CoastSetup, Gauges, Ground, Plot, Zone
from game.coast.rules.state import Commune, Condition, Placed
from game.core.player import run_to_end
from game.engine.timeline import Clip
from game.levels.tiled.model import MapObject, ObjectLayer, Tile, TiledMap, TileLayer
from game.paths import LEVELS
from scenes.coast import losses
from scenes.coast.land.chart import charts_for
from scenes.coast.land.depths import DEEP
from scenes.coast.land.inrush import Inrush
from scenes.coast.land.line import Line
from scenes.coast.land.storm_view import StormView
from scenes.coast.land.surge import Storm
from scenes.coast.land.terrain import Portrait, breaches, ground_of, waterline
from scenes.common.land.heights import heights
from scenes.common.water.sheet import Sheet
from tests.games import load_level
from tests.hands import open_game
from tests.screens import coast as reach

WIDTH, HEIGHT = 1152, 728
GREYS = {n + 1: Tile("maps/tiles/heights.svg", (672, 56), (96 * n, 0, 96, 56)) for n in range(7)}


@pytest.fixture(scope="module")
def levels(tmp_path_factory):
    open_game(tmp_path_factory.mktemp("data"), size=(640, 480))
    return {name: load_level(LEVELS / name) for name in ("coast", "atlantic")}


def random_map(rng):
    """Wavy zones of any depth, plots all over them, and for one in two, heights at random."""
    rows = sorted(rng.sample(range(60, 640, 70), 5), reverse=True)
    waves = [(rng.uniform(0, 30), rng.uniform(90, 400), rng.uniform(0, 7)) for _ in rows]

    def edge(line, x):
        height, length, start = waves[line]
        return rows[line] + height * math.sin(x / length + start)

    def along(line):
        return tuple((x, edge(line, x)) for x in range(0, WIDTH + 1, 48))

    things = [MapObject(1, "", "waterline", 0, 0, WIDTH, 1, along(0))]
    for zone, name in enumerate(("shore", "N1", "N2", "N3")):
        foot = along(zone)[::-1] if zone else ((WIDTH, HEIGHT), (0, HEIGHT))
        things.append(MapObject(1, name, "zone", 0, 0, WIDTH, 1, along(zone + 1) + foot))
    plots = {}
    for zone in Zone:
        for column in rng.sample(range(7), 5 if zone is Zone.SHORE else 3):
            x, name = 60 + 170 * column + rng.uniform(-20, 20), f"{zone.name}-{column}"
            y = edge(zone, x) + (edge(zone + 1, x) - edge(zone, x)) * rng.uniform(0.15, 0.85)
            if all(math.dist((x, y), thing.centre) > 80 for thing in things[5:]):
                things.append(MapObject(1, name, "plot", x - 65, y - 33, 130, 66))
                plots[name] = Plot(zone, ground=rng.choice(list(Ground)) if zone else Ground.PLAIN)
    layers = [ObjectLayer("all", tuple(things))]
    if rng.random() < 0.5:
        cells = tuple(rng.choice((0, 0, 1, 3, 5, 7, 7)) for _ in range(12 * 13))
        layers.append(TileLayer("Heights", cells, visible=False))
    return TiledMap(12, 13, (96, 56), GREYS, tuple(layers)), plots


def with_random_maps(level, rng):
    drawn = {seat: random_map(rng) for seat in level.maps}
    communes = {s: replace(level.rules.communes[s], plots=drawn[s][1]) for s in drawn}
    rules = replace(level.rules, communes=communes, force_lost=rng.choice((0, 1, 1, 2)))
    return replace(level, rules=rules, maps={seat: drawn[seat][0] for seat in drawn})


def built_at_random(rules, seat, rng):
    defences = sorted((p for p in rules.pieces.values() if p.protects), key=lambda p: p.sturdiness)
    defences = rng.choice((defences, defences[-1:]))
    others = [piece for piece in rules.pieces.values() if not piece.protects]
    pieces = []
    for name, plot in rules.communes[seat].plots.items():
        if plot.fixture or rng.random() < (0.8 if plot.zone else 0.5):
            choices = others if plot.zone or rng.random() < 0.15 else defences
            condition = rng.choice([Condition.INTACT] * 8 + [Condition.WEAKENED, Condition.DAMAGED])
            pieces.append(Placed(plot.fixture or rng.choice(choices).id, name, condition))
    return Commune(seat, Gauges(), tuple(pieces))


def strike(level, communes, floods, size=(900, 400)):
    setup = CoastSetup(tuple(commune.id for commune in communes))
    facts = [
        fact
        for commune, flood in zip(communes, floods, strict=True)
        for fact in flood_commune(level.rules, setup, commune, flood)[1]
    ]
    storm, rect = Storm(level, facts), Rect((0, 30), size)
    charts = charts_for(level, [commune.id for commune in communes], rect)
    inrush = Inrush(rect, [Line(*each) for each in zip(charts, communes, strict=True)], storm)
    return storm, charts, run_to_end(inrush.flood())


@pytest.mark.parametrize("maps", ["coast", "atlantic", "random"])
@pytest.mark.parametrize("seed", range(7))
def test_every_piece_that_is_hit_gets_wet_and_no_spared_one_does(levels, maps, seed):
    rng = Random(seed)
    level = with_random_maps(levels["coast"], rng) if maps == "random" else levels[maps]
    seats = rng.sample(list(level.maps), rng.choice((1, 2, 3, 5, 5)))
    communes = [built_at_random(level.rules, seat, rng) for seat in seats]
    roll = rng.randint(1, 3)
    floods = [roll, *(rng.choice((roll, roll, rng.randint(0, 3))) for _ in seats[1:])]
    storm, charts, flood = strike(level, communes, floods, rng.choice(((1024, 520), (800, 330))))
    canvas = pygame.Surface(flood.cells.rect.bottomright)
    run_to_end(Sheet.prepare(flood, DEEP)).paint(canvas, storm.ebb)
    for chart, commune, surge in zip(charts, communes, storm.surges, strict=True):
        struck = {blow.plot: blow for blow in surge.blows}
        for placed in commune.pieces:
            at, blow = chart.plot(placed.plot), struck.get(placed.plot)
            wet = canvas.get_at(at).b > 40
            if not level.rules.pieces[placed.piece].protects:
                assert wet == bool(blow) == (flood.reaches(at) <= storm.crest + 0.01), placed
            elif blow and blow.broke and surge.came.reach:
                assert wet, placed


def one_commune(level, seat, *defences):
    profile = level.rules.communes[seat]
    shore = [name for name, p in profile.plots.items() if not p.zone and not p.fixture]
    sturdiest = sorted(
        (p for p in level.rules.pieces.values() if p.protects), key=lambda p: p.sturdiness
    )
    kinds = {"frail": sturdiest[0].id, "sturdy": sturdiest[-1].id}
    return Commune(seat, Gauges(), tuple(Placed(kinds[kind], shore[n]) for kind, n in defences))


@pytest.mark.parametrize(("frail", "sturdy"), [(0, 4), (4, 0)])
def test_the_water_comes_in_where_the_line_gave_way(levels, frail, sturdy):
    level = levels["coast"]
    commune = one_commune(level, "sablonne", ("frail", frail), ("sturdy", sturdy))
    storm, (chart,), flood = strike(level, [commune], [2])
    assert storm.surges[0].came.shore is Shore.BREACHED
    behind = [
        (chart.plot(p.plot)[0], chart.height(1, chart.plot(p.plot)[0])) for p in commune.pieces
    ]
    assert flood.reaches(behind[0]) + 1 < flood.reaches(behind[1])


@pytest.mark.parametrize("seat", ["pinede", "sablonne", "salins", "port-grue", "belle-rive"])
def test_water_is_deeper_where_the_rules_strike_harder(levels, seat):
    level = levels["coast"]
    _, (chart,), flood = strike(level, [one_commune(level, seat)], [3])
    for name, plot in chart.plots.items():
        depth = flood.depth[flood.cells.index(chart.plot(name))]
        assert not plot.zone or max(math.ceil(depth), 0) == force(level.rules, plot, 3)


def test_flooded_neighbours_share_their_water_and_a_dry_one_has_no_straight_edge(levels):
    level = levels["coast"]
    communes = [one_commune(level, seat) for seat in ("pinede", "salins")]
    communes.append(one_commune(level, "sablonne", ("sturdy", 0), ("sturdy", 4)))
    _, charts, flood = strike(level, communes, [2, 2, 2], (1280, 540))
    (top, shared), (foot, dry) = (
        flood.cells.index((chart.rect.left, chart.height(line, chart.rect.left)))
        for chart, line in ((charts[1], 2), (charts[2], 1))
    )
    wet = flood.depth[top:foot] > 0
    assert wet[:, shared - 2 : shared + 2].all()
    assert not wet[:, dry:].any()
    assert np.ptp(wet.sum(axis=1)) >= 3


def test_the_line_has_a_gap_until_it_has_two_protections(levels):
    level = levels["coast"]
    (chart,) = charts_for(level, ["sablonne"], Rect(0, 0, 1000, 600))
    defences = ("sturdy", 1), ("frail", 2), ("sturdy", 5)
    lines = [Line(chart, one_commune(level, "sablonne", *defences[:n])) for n in range(4)]
    assert [sum(b - a for a, b in line.gaps) for line in lines] == [1000, 500, 0, 0]


def test_painted_heights_replace_those_of_the_zones(levels):
    level = levels["coast"]
    cells = [0] * 12 * 13
    cells[7 * 12 + 2] = cells[7 * 12 + 3] = cells[6 * 12 + 2] = cells[6 * 12 + 3] = 7
    plain = level.maps["salins"]
    hill = replace(plain, tiles=GREYS, layers=(*plain.layers, TileLayer("heights", tuple(cells))))
    before, after = (
        heights(
            *charts_for(replace(level, maps={"salins": m}), ["salins"], Rect(0, 0, 600, 400)), 120
        )
        for m in (plain, hill)
    )
    assert before[64, 30] < 0.5 < 2.2 < after[64, 30]
    assert (before[:, 70:] == after[:, 70:]).all()


def test_a_breach_leaves_marks_and_a_narrower_beach(levels):
    level = levels["coast"]
    commune = one_commune(level, "sablonne", ("frail", 2), ("sturdy", 4))
    after, facts = flood_commune(level.rules, CoastSetup(("sablonne",)), commune, 2)
    marked = Portrait(after, breaches=breaches([Rolled(2), *facts], "sablonne"))
    assert marked.breaches == (commune.pieces[0].plot,)
    (chart,) = charts_for(level, ["sablonne"], Rect(0, 0, 1000, 600))
    x = chart.plot(marked.breaches[0])[0]
    assert waterline(chart, marked, x) < waterline(chart, Portrait(commune), x) - 5
    old, new = (pygame.surfarray.array3d(ground_of(chart, p)) for p in (Portrait(commune), marked))
    changed = (old != new).any(axis=2)
    assert changed[:, 200:380].mean() > 0.8
    assert not changed[:, :140].any()


def test_each_loss_sets_out_from_its_piece_when_the_water_gets_there(tmp_path):
    hands = open_game(tmp_path, size=(800, 600))
    reach.ANIMATIONS["coast-breach-strip"](hands)
    playback, seen = hands.scene.playback, {}
    cast = playback.view.prepared.flooding.cast
    while playback.clip.elapsed < playback.storm.ebb:
        hands.wait(0.2)
        for flight in hands.scene.tree.flights:
            seen.setdefault(flight.start, playback.clip.elapsed)
    costly = [blow for blow in cast.blows if losses.loss(playback.level, blow.fact)]
    assert costly
    for blow in costly:
        assert 0 < seen[blow.at] - cast.flood.reaches(blow.at) < 0.5


def test_the_flood_is_prepared_while_the_die_rolls_or_else_as_it_begins(tmp_path):
    hands = open_game(tmp_path, size=(800, 600))
    reach.rolling(hands)
    view = hands.scene.playback.view
    while hands.scene.jobs:
        hands.wait(0)
    prepared = view.prepared.flooding
    hands.tap("main")
    assert prepared
    assert hands.scene.tree.find("land").prepared.flooding is prepared

    late = StormView(view.level, view.before, view.after, view.storm, Clip(20, elapsed=5))
    late.place(view.ui, view.rect)
    late.animate()
    assert late.prepared.flooding.cast.blows == prepared.cast.blows


def test_a_pause_does_not_make_the_flood_be_worked_out_again(tmp_path):
    hands = open_game(tmp_path, size=(800, 600))
    reach.ANIMATIONS["coast-breach-strip"](hands)
    hands.wait(5)
    view = hands.scene.playback.view
    prepared = view.prepared
    hands.tap("pause")
    assert view.prepared is None
    hands.press("escape")
    assert view.prepared is prepared


def test_with_reduced_motion_the_flood_stands_still_at_its_height(tmp_path):
    hands = open_game(tmp_path, size=(800, 600), reduced_motion=True)
    reach.ANIMATIONS["coast-breach-strip"](hands)
    playback, frames = hands.scene.playback, []
    for moment in (playback.storm.ebb - 0.2, playback.storm.ebb - 0.02):
        hands.wait(moment - playback.clip.elapsed)
        frames.append(pygame.image.tobytes(hands.shell.canvas, "RGB"))
    assert frames[0] == frames[1]
