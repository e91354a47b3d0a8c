"""Random play in the chat and the app against a real process, which is killed again and again."""

import pytest

from tests.faults.process import kept_open
from tests.random_play.bank import Bank
from tests.random_play.deadly_stage import DeadlyStage
from tests.random_play.evening import Evening
from tests.random_play.length import STEPS, seeds
from tests.support.monkey import furnish

# The bank is checked after each part.
_PART = 200


@pytest.mark.parametrize("seed", seeds(1))
async def test_nothing_is_lost_doubled_or_leaked_and_there_is_a_way_on(
    migrated_url, tmp_path, seed
):
    """The evening itself looks for leaks and the way on, and the stage for work left undone."""
    stage = DeadlyStage(migrated_url, tmp_path, seed, one_person=seed % 2 == 1)
    async with kept_open(migrated_url), stage:
        await stage.start_bot()
        table = await stage.table()
        evening = Evening(table, await furnish(table), seed, stage.carry)
        bank = await Bank.open(stage)
        await evening.plant_secrets()
        stage.rush = bank.rush

        while evening.steps < STEPS:
            await evening.play(min(_PART, STEPS - evening.steps))
            await bank.check()
            logs = "".join(process.log for process in stage.processes)
            assert not any(word in logs for word in ("Traceback", " ERROR ", " CRITICAL ")), logs
            assert stage.telegram.violations == []

    print(f"{evening.steps} steps; errands {evening.errands}; kills {stage.kills}")
    assert stage.kills["inbox"] + stage.kills["outbox"], "no kill came amid the work"
    assert evening.ledger.searched["sendMessage"] and evening.ledger.searched["the app"]
