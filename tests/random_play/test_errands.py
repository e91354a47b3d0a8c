"""Random play with errands in it reaches every feature, in the chat and in the app."""

import pytest

from game.access import OPERATIONS
from pictures.renderer import Renderer
from tests.faults.process import kept_open
from tests.random_play.errands import ERRANDS
from tests.random_play.evening import Evening
from tests.random_play.length import STEPS, seeds
from tests.random_play.reach import count_operations
from tests.support.app import WITH_THE_APP
from tests.support.app_monkey import KINDS
from tests.support.markers import draw_as_json
from tests.support.monkey import SeededDice, furnish
from webapp import limits

# A new operation needs an errand, or else a place here.
WITH_NO_ERRAND = {
    f"{module}.{name}"
    for module, names in {
        # They make, move or end a table, or change who runs it.
        "campaigns": "accept_invitation appoint end enrol reopen set_language set_topic start "
        "take_over",
        "forgetting": "erase_person",
        "seats": "attach_to_group free_seats take_seat",
        "transfers": "campaign_file character_file import_as_new_campaign import_character",
        # For a standing Reaction that is found possible and then refused.
        "orders": "pass_over_reaction",
        # Buttons that are left to chance.
        "checks": "discard roll_for",
        "conflicts": "set_defender",
        "corrections": "reveal set_reaction_stat",
        "drafts": "finish rename retarget",
        "entries": "set_inner",
        "fights": "change_side pause_timer reorder",
        "health": "let_die",
        "npcs": "copy save_for_reuse",
        "overrides": "set_stages",
        "party": "approve bring choose claim create delete leave reject restore",
        "rerolls": "cancel_ability",
        "sheets": "set_health_die set_health_method set_rank set_text",
        "toggles": "add_bonus drop_bonus flip open_personal_card set_difficulty set_edge",
        "undo": "undo_roll",
        "uses": "allow_several_targets mark_target offer_gift pay_with_inspiration "
        "set_bonus_action shift_defence wield withdraw",
    }.items()
    for name in names.split()
}


class SteadyDice(SeededDice):
    """A d20 shows 14 to 16, which is just enough to break a tie of initiative."""

    def roll(self, sides):
        return 13 + super().roll(3) if sides == 20 else (sides + 1) // 2


@pytest.fixture
def seed():
    return None


@pytest.fixture
def stage_options(seed):
    if seed is None:
        return {"dice": SteadyDice(0), **WITH_THE_APP}
    controls = [{}, {"one_person": True}, {}, {"personal_menus": True}][seed % 4]
    return {"dice": SeededDice(seed), **controls, **WITH_THE_APP}


@pytest.fixture
async def evening(table, seed, monkeypatch):
    monkeypatch.setattr(Renderer, "draw", draw_as_json)
    for limit in ("READS_A_MINUTE", "ACTIONS_A_MINUTE"):
        monkeypatch.setattr(limits, limit, 10**6)
    async with kept_open(table.stage.database_url):
        yield Evening(table, await furnish(table), seed or 0)


async def test_at_a_quiet_table_the_errands_reach_every_operation_and_action(evening, monkeypatch):
    """Nothing here is left to chance, so no new button or roll can turn it another way."""
    done = count_operations(monkeypatch)

    for errand in ERRANDS:
        await evening.run(errand)

    assert OPERATIONS - done.keys() - WITH_NO_ERRAND == set()
    assert WITH_NO_ERRAND <= OPERATIONS
    assert evening.in_app.done.keys() == KINDS


@pytest.mark.parametrize("seed", seeds(2))
async def test_among_random_players_they_break_and_leak_nothing(evening, monkeypatch):
    done = count_operations(monkeypatch)

    await evening.plant_secrets()
    await evening.play(STEPS)

    print(f"{evening.steps} steps; errands {evening.errands}")
    print("Operations not reached:", *sorted(OPERATIONS - done.keys()))
    print("Actions not reached:", *sorted(KINDS - evening.in_app.done.keys()))
    assert evening.ledger.searched["sendMessage"] and evening.ledger.searched["the app"]
