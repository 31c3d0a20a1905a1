"""Storage's screens, through real input events."""

import pygame
import pytest
from msgspec.structs import replace

from game.core.match import Seat
from game.storage.rules import outlook
from game.storage.rules.facts import Cleaned, Injected, Repaired, Withdrawn
from game.storage.rules.level import Lab, Load, Part
from game.storage.rules.moves import Compress, Open, Trap
from game.storage.rules.state import Phase
from tests.coast.scenes.play import on
from tests.games import read_save
from tests.hands import open_game
from tests.screens import storage as reach
from tests.storage.scenes.play import boards, play_to_the_rating, purchases, watch

SMALL = (512, 384)  # the same layout as 1024x768, at a quarter of the pixels


@pytest.fixture
def hands(tmp_path):
    return open_game(tmp_path, size=SMALL, language="en")


def last(match, kind):
    return {fact.seat: fact for fact in match.facts() if isinstance(fact, kind)}


def stage(hands, name):
    return tuple(map(int, hands.scene.tree.find(f"stage/{name}").text.split("/")))


def equip(hands, seat, part, **changes):
    """Gives the site one more tile of that type, the largest that is left."""
    match = hands.scene.match
    site = match.state.sites[seat]
    pile = (match.level.rules.tiles[name] for name in match.state.labs[Lab.of(part)].pile)
    tile = max((tile for tile in pile if tile.part is part), key=lambda tile: tile.price)
    match.state = match.state.with_site(replace(site.with_tile(tile), **changes))
    hands.scene.refresh()
    return match.state.sites[seat]


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_touch_and_keyboard_each_suffice(tmp_path, monkeypatch, by):
    hands = open_game(tmp_path, by=by, size=SMALL)
    monkeypatch.setattr(hands.shell, "_paint", lambda: None)  # no pixel is read
    level = hands.shell.level("storage")
    hands.shell.levels["storage"] = replace(level, rules=replace(level.rules, rounds=2))
    hands.tap("play/storage", "sites/2", "gentle", "main", "main")
    match = hands.scene.match
    assert match.rules.setup.gentle
    assert match.state.budget == 2 * (level.rules.budget_per_site + level.rules.gentle_grant)
    hands.tap("site/site-2", "gas/more", "gas/more", "sites", "main")
    assert [fact.gas for fact in last(match, Injected).values()] == [0, 2]
    play_to_the_rating(hands, wanted=1)
    assert (match.over, purchases(match)) == (True, 1)


def test_nothing_moves_until_the_player_starts_the_machines(hands):
    match = reach.reach(hands, Phase.INJECTION)
    for kind in (Injected, Withdrawn):
        assert not any(board.look.plan.gas for board in boards(hands))
        hands.tap("main")
        assert not any(fact.gas for fact in last(match, kind).values())
        watch(hands)
    assert all(board.look.town.met == 0 for board in boards(hands))


def test_a_limit_is_marked_once_the_site_has_run_into_it(hands):
    match = reach.reach(hands, Phase.INJECTION)
    assert not any(board.look.narrow for board in boards(hands))
    for kind in (Injected, Withdrawn):
        limits = {seat: match.rules.limit(match.state, seat) for seat in match.seats}
        reach.switch_on(hands)
        marked = {board.look.site.seat: board.look.narrow for board in boards(hands)}
        assert marked == {seat: limit.parts for seat, limit in limits.items()}
        assert any(marked.values())
        hands.tap("main")
        moved = {seat: fact.gas for seat, fact in last(match, kind).items()}
        assert moved == {seat: limit.most for seat, limit in limits.items()}
        watch(hands)


def test_compressors_are_started_throttled_and_stopped_on_the_board(hands):
    match = reach.reach(hands, Phase.INJECTION, sites=1)
    first, second = equip(hands, "site-1", Part.COMPRESSOR).compressors
    most = match.rules.limit(match.state, "site-1").most
    hands.tap("slot/compressor/2", "gas/less", "gas/less", "slot/compressor/1")
    share = min(second.capacity, most) - 2
    rest = Compress(first.id, min(most - share, first.capacity))
    assert set(match.draft("site-1")) == {rest, Compress(second.id, share)}
    hands.tap("slot/compressor/2")
    assert match.draft("site-1") == (rest,)
    assert stage(hands, "compressor") == (rest.gas, first.capacity + second.capacity)


def test_each_open_well_fills_the_stages_and_one_too_many_overflows(hands):
    match = reach.reach(hands, Phase.WITHDRAWAL, sites=1)
    site = match.state.sites["site-1"]
    water = site.dehydrators[0].capacity
    wells = tuple(replace(w, load=Load(2, water - site.identity.water)) for w in site.wells)
    site = replace(site, wells=wells, dehydrators=site.dehydrators[:1], stock=6)
    match.state, before = match.state.with_site(site), len(match.log)
    hands.scene.refresh()
    hands.tap("slot/well/1")
    assert [stage(hands, name) for name in ("stock", "dehydrator")] == [(2, 6), (water, water)]
    assert stage(hands, "town") == (2, site.identity.town_need)
    hands.tap("slot/well/2")
    assert stage(hands, "dehydrator") == (2 * water, water)
    assert hands.scene.refusal.key == "gas.refusal.too_much_water"
    assert (match.draft("site-1"), len(match.log)) == ((Open(wells[0].id),), before)


def test_the_tower_that_takes_the_sulphur_can_be_chosen(hands):
    match = reach.reach(hands, Phase.WITHDRAWAL)
    reach.switch_on(hands)
    seat = next(s for s in match.seats if any(isinstance(c, Trap) for c in match.draft(s)))
    towers = [tower.id for tower in equip(hands, seat, Part.DESULPHURISER).desulphurisers]
    hands.tap(f"site/{seat}", f"slot/desulphuriser/{len(towers)}")
    assert Trap(towers[-1], 1) in match.draft(seat)


def test_cleaning_and_repair_are_never_preselected(hands):
    match = reach.reach(hands, Phase.INJECTION, 3, events=reach.outage_cards(hands))
    assert "repair/site-1" in hands.keys
    cleaned = last(match, Cleaned)
    for _ in range(3):
        if on(hands, "GasScreen"):
            reach.switch_on(hands)
        assert any(key.startswith(("repair/", "clean/")) for key in hands.keys)
        hands.tap("main")
        watch(hands)
    assert (match.state.repairs, last(match, Repaired), last(match, Cleaned)) == (1, {}, cleaned)


def test_a_repair_restarts_one_site_and_can_be_undone(hands):
    match = reach.reach(hands, Phase.INJECTION, 3, events=reach.outage_cards(hands))
    hands.tap("repair/site-2")
    assert [bool(board.plant.stopped) for board in boards(hands)] == [True, False, True, True]
    hands.tap("undo")
    assert match.state.repairs == 1


def test_control_z_undoes(hands):
    match = reach.reach(hands, Phase.INJECTION, 3, events=reach.outage_cards(hands))
    hands.tap("repair/site-2")
    assert match.state.repairs == 0
    hands.wait()
    hands.press(pygame.K_z, pygame.KMOD_CTRL)
    assert match.state.repairs == 1


def test_without_proposals_players_work_it_out_and_are_then_told(hands):
    hands.shell.change(proposals=False)
    match = reach.reach(hands, Phase.INJECTION, sites=2)
    most = match.rules.limit(match.state, "site-2").most
    reach.switch_on(hands)
    hands.tap("site/site-2", "gas/less")
    assert not hands.scene.tree.find("stages")
    hands.tap("sites")
    assert not any(board.look.narrow for board in boards(hands))
    assert not hands.reads("Limit")
    hands.tap("main")
    assert not hands.reads("possible")
    watch(hands)
    assert hands.reads("the most. Limit: ")
    assert hands.reads(f"{most - 1} cubes of a possible {most}")


def test_a_purchase_shows_its_effect_before_it_is_paid_and_can_be_undone(hands):
    match = reach.reach(hands, Phase.COMMITTEE, sites=2)
    rules, site = match.level.rules, match.state.sites["site-1"]
    match.script["equipment 1"] = tuple(
        name for name, tile in rules.tiles.items() if tile.part is Part.COMPRESSOR
    )
    match.state = replace(match.state, budget=1000)
    hands.tap("research/equipment")
    before, tile = match.state, rules.tiles[match.state.labs[Lab.EQUIPMENT].row[0]]
    change = outlook.change(rules, site, tile)
    hands.tap(f"tile/{tile.id}")
    assert match.state is before
    assert boards(hands)[0].look.ghost == tile
    assert hands.reads(f"{change.before.summer.most} → {change.after.summer.most}")
    hands.tap("site/site-1")
    assert match.state.budget == before.budget - tile.price
    assert outlook.outlook(rules, match.state.sites["site-1"]) == change.after
    hands.tap("undo")
    assert (match.state.sites, match.state.labs) == (before.sites, before.labs)
    hands.tap("undo")
    assert (match.state.sites, match.state.labs) == (before.sites, before.labs)
    assert hands.reads("Nothing to undo")


def test_undo_goes_back_through_the_year_with_its_entries(hands):
    match = reach.reach(hands, Phase.INJECTION, sites=2)
    hands.tap("compressor/site-1/1")
    draft = match.draft("site-1")
    hands.tap("main")
    watch(hands)
    hands.tap("undo")
    assert (match.state.phase, match.draft("site-1")) == (Phase.INJECTION, draft)


def test_an_upgrade_turns_the_well_over_for_good(hands):
    match = reach.reach(hands, Phase.COMMITTEE, sites=2)
    hands.tap("upgrade", "upgrade/site-2/1", "undo", "undo", "upgrade")
    assert match.state.sites["site-2"].wells[0].back
    assert "upgrade/site-2/1" not in hands.keys
    assert "upgrade/site-2/2" in hands.keys


def test_nothing_on_screen_depends_on_luck_to_come(hands):
    match = reach.reach(hands, Phase.COMMITTEE, sites=1)
    hands.shell.change(reduced_motion=True)
    seen = set()
    for match.seed in (1, 2):
        hands.tap("hint")
        hands.settle()
        seen.add(pygame.image.tobytes(hands.shell.canvas, "RGB"))
    assert len(seen) == 1


def test_what_is_refused_says_why(hands):
    match = reach.reach(hands, Phase.INJECTION, sites=2, seats={"site-2": Seat("", "novice")})
    hands.tap("site/site-1", "slot/compressor/1", "gas/more")
    assert hands.scene.refusal.key == "gas.refusal.compressor_full"
    hands.settle()
    hands.tap("main", "main", "site/site-2", "slot/well/1")
    assert hands.reads("computer")
    hands.tap("main", "main", "main", "main")
    match.state = replace(match.state, budget=4)
    hands.tap("research/wells")
    assert hands.scene.refusal.key == "gas.refusal.too_dear"
    assert hands.reads("6 coins")


def test_the_chair_rotates_and_may_start_a_five_minute_clock(hands):
    chairs = []
    for round_ in (1, 2, 3):
        reach.reach(hands, Phase.COMMITTEE, round_, sites=2)
        chairs.append(hands.scene.chair)
    assert chairs == ["site-1", "site-2", "site-1"]
    assert not hands.reads("5:00")
    hands.tap("timer")
    assert hands.reads("5:00")
    hands.wait(301)
    assert hands.reads("0:00")
    assert on(hands, "CommitteeScreen")


@pytest.mark.parametrize(("computer", "yes"), [("site-1", "main"), ("site-2", "agree")])
def test_a_computer_proposes_and_a_human_confirms(hands, computer, yes):
    match = reach.reach(hands, Phase.COMMITTEE, sites=2, seats={computer: Seat("", "novice")})
    turns = len(match.log)
    hands.settle()
    motion = hands.scene.motion.advice.move
    assert hands.reads("The computer has a proposal")
    assert len(match.log) == turns
    hands.tap(yes)
    assert match.log[turns].move == motion


def test_the_window_answers_while_a_computer_thinks(hands, monkeypatch):
    monkeypatch.setattr("game.engine.app._THINKING_SECONDS", 0)
    match = reach.reach(hands, Phase.INJECTION, sites=2, seats={"site-2": Seat("", "expert")})
    hands.tap("site/site-1", "gas/more", "main")
    assert hands.reads("thinking")
    monkeypatch.undo()
    hands.settle()
    assert last(match, Injected)["site-1"].gas == 1
    assert last(match, Injected)["site-2"].gas


def test_the_bills_warn_that_a_full_tower_will_hold_back_next_winter(hands):
    match = reach.clogged(hands)
    hands.wait()
    assert hands.reads("sulphur will hold back")
    hands.tap("clean/all")
    assert not hands.reads("sulphur will hold back")
    hands.tap("clean/site-2/1", "site/site-2")
    site = match.state.sites["site-2"]
    left = outlook.outlook(match.level.rules, site).winter.most
    assert hands.reads(f"next winter gives at most {left} gas")
    hands.tap("clean/site-2/1")
    assert not hands.reads("next winter")


def test_enter_after_following_a_hint_does_not_end_the_committee(hands):
    match = reach.reach(hands, Phase.COMMITTEE, sites=1)
    hands.by, played = "keyboard", len(match.log)
    hands.tap("hint")
    for _ in range(2):
        hands.settle()
        hands.press("enter")
    assert len(match.log) > played
    assert match.state.phase is Phase.COMMITTEE


def test_the_years_so_far_show_points_that_add_up_to_the_score(hands):
    match = reach.reach(hands, Phase.EVENT, 4, sites=1)
    hands.settle()
    points = [int(text) for text in hands.texts if text.lstrip("+").isdigit() and text[0] in "+0"]
    assert (len(points), sum(points)) == (4, match.state.score)


def test_a_hint_says_why_and_can_be_followed(hands):
    match = reach.reach(hands, Phase.INJECTION, sites=1)
    hands.tap("hint")
    hands.settle()
    advice = hands.scene.controls.advice
    assert hands.scene.tree.find("prompt").text.count(".") >= 2
    hands.tap("follow")
    assert match.draft("site-1") == advice.move.choices != ()


@pytest.mark.parametrize(
    ("phase", "taps", "screen"),
    [
        (Phase.DEAL, [], "DealScreen"),
        (Phase.INJECTION, ["compressor/site-1/1"], "GasScreen"),
        (Phase.INJECTION, ["main"], "GasScreen"),
        (Phase.WITHDRAWAL, ["well/site-1/1"], "GasScreen"),
        (Phase.BILLS, ["clean/site-2/1"], "BillsScreen"),
        (Phase.COMMITTEE, ["research/wells"], "CommitteeScreen"),
        (Phase.COMMITTEE, ["main", "main"], "GasScreen"),
        (Phase.OVER, [], "ScoreScreen"),
    ],
)
def test_a_killed_game_continues_where_it_was(hands, tmp_path, phase, taps, screen):
    match = reach.reach(hands, phase, 2 if phase is Phase.OVER else 1, sites=2, rounds=2)
    hands.tap(*taps)
    hands = open_game(tmp_path, size=SMALL)
    hands.shell.resume(read_save(path := next(iter(hands.shell.save_folder.saves()))), path)
    assert on(hands, screen)
    assert (hands.scene.match.state, hands.scene.match.drafts) == (match.state, match.drafts)


@pytest.mark.parametrize("size", [(1024, 768), (1280, 800), (1920, 1080)])
@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_chairs_gavel_hides_no_cell_of_its_reservoir(tmp_path, language, size):
    hands = open_game(tmp_path, size=size, language=language)
    reach.committee(hands)
    hands.wait()
    tree = hands.scene.tree
    board = tree.find(f"board/{hands.scene.chair}")
    reservoir = board.chart.reservoir.move(board.rect.topleft)
    assert board.rect.contains(tree.find("chair").rect)
    assert not reservoir.colliderect(tree.find("chair").rect)
