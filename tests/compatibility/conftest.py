import asyncio
import json
from functools import cache

import pytest

from tests.compatibility import chats, freeze, records
from tests.compatibility.evenings import EVENINGS
from tests.compatibility.samples import TODAY, Sample
from tests.support.app import WITH_THE_APP
from tests.support.databases import fresh_database
from tests.transfer.dumps import kind_of

# Past the ids of the updates that the release had handled.
NEXT_UPDATE = 600_000_000
DOWNTIME_SECONDS = 60


@pytest.fixture
def stage_options(sample):
    """As a server is today, so that old buttons lead into one-person menus.

    The sample comes first: playing its evening would rebind the models under a running bot.
    """
    return {"one_person": True, **WITH_THE_APP}


@pytest.fixture(scope="session")
def played_today(tmp_path_factory):
    @cache
    def play(evening):
        folder = tmp_path_factory.mktemp(evening)
        # With a factory, the runner leaves the tests' own loop alone.
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
            runner.run(freeze.record_evening(EVENINGS[evening], folder, folder))
        return folder

    return play


@pytest.fixture
def sample(request, played_today):
    release, evening, source = request.param
    if release == TODAY:
        return Sample(played_today(evening), source)
    return Sample(records.folder_of(records.FOLDER / release, evening), source)


@pytest.fixture
async def people(sample, stage, tmp_path):
    """Today's bot on the release's data, with the release's messages in the chats."""
    described = json.loads(sample.read("chats.json"))
    stopped_at = described.get("now", stage.clock.now())
    people = chats.restore(described, await stage.table(newgame=False))
    await stage.pass_time(DOWNTIME_SECONDS)
    await stage.stop_bot()
    stage.clock.step = stopped_at + DOWNTIME_SECONDS - stage.clock.monotonic()
    stage.telegram.restart_update_ids(NEXT_UPDATE)
    async with fresh_database(kind_of(stage.database_url), tmp_path) as stage.database_url:
        await sample.fill(stage.database_url)
        # Something else may have taken its port meanwhile.
        stage.settings["port"] = 0
        await stage.start_bot()
        yield people
        await stage.stop_bot()
