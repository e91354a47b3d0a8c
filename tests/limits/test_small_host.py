"""The real process on a host that kills it, children included, at 512 MB."""

import resource
import sys

import pytest

from tests.limits import worst
from tests.support.memory import MEGABYTE, MemoryWatch

CAP = 512 * MEGABYTE


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")
async def test_the_worst_inputs_leave_it_running_and_able_to_start_again(database_url, tmp_path):
    async with worst.BusyStage(database_url, tmp_path) as stage:
        for act in worst.INPUTS:
            if not stage.processes or act is worst.forgetting_its_gm:
                # The second time, with the blocked GM's file waiting.
                if stage.processes:
                    await stage.stop_bot()
                bot = await worst.start_bot(stage)
                resource.prlimit(bot.pid, resource.RLIMIT_DATA, (CAP, CAP))
            with MemoryWatch(bot.pid, kill_at=CAP):
                await act(stage)

        assert "d20" in (await stage.person("Вера").whispers("/roll d20")).text
    assert [each.log for each in stage.processes if " ERROR " in each.log] == []
