import pytest

from game.coast.players.expert import Expert
from game.coast.players.hints import hint
from game.coast.players.motives import Motive, Purpose, motives
from game.coast.rules.moves import Build, Repair, TakeDown
from game.core.player import run_to_end
from tests.coast.rules.table import WALLS, Table, small_level


def ask(table):
    return run_to_end(hint(Expert(table.rules), table.state, table.seat, table.match.drafts))


def follow(table):
    for _ in range(12):
        step, draft = ask(table), table.match.draft(table.seat)
        if step.reason.purpose is Purpose.READY:
            return step
        draft = (*draft, step.add) if step.add else tuple(w for w in draft if w != step.drop)
        assert table.match.edit(table.seat, draft) is None
    pytest.fail("the hints go round in circles")


@pytest.mark.parametrize("start", [(), (Build("shop", "A1"), Build("groyne", "P1")), WALLS])
def test_following_the_hints_leads_to_a_draft_as_good_as_the_experts(start):
    table = Table(small_level(rounds=2))
    best = ask(table).odds
    table.match.edit("west", start)
    assert follow(table).odds >= best - 0.03
    assert best > 0.3
    assert table.match.submit("west") is None


def test_a_good_start_is_kept_on_the_players_own_plots():
    table = Table(small_level(rounds=2))
    own = (Build("hotel", "C1"), Build("wall", "P6"))
    table.match.edit("west", own)
    step = ask(table)
    assert (step.drop, step.draft[:2], step.add) == (None, own, step.draft[2])


def test_an_offer_that_was_declined_is_the_first_thing_to_drop():
    table = Table(small_level(rounds=1), ("west", "middle"))
    offer = Build("wall", "P1", "middle")
    table.present(offer)
    table.present(seat="middle")
    assert (ask(table).drop, ask(table).reason.purpose) == (offer, Purpose.DECLINED)


def test_each_work_is_given_a_true_purpose():
    table = Table(communes=("west", "middle"))
    table.build(Build("hotel", "A1"), Build("groyne", "P1")).roll(1)
    purposes = {
        Repair("hotel", "A1"): Motive(Purpose.STRENGTHEN),
        Build("hut", "A3"): Motive(Purpose.DUTY),
        Build("hotel", "B1"): Motive(Purpose.INCOME, amount=3),
        TakeDown("groyne", "P1"): Motive(Purpose.TAKE_DOWN),
        Build("wall", "P2", "middle"): Motive(Purpose.SHARED, amount=1),
        Build("wall", "P3"): Motive(Purpose.COVER, amount=2),
    }
    assert dict(motives(table.rules, table.state, "west", tuple(purposes))) == purposes
