"""A large file is downloaded by another call than a small one, from the same places."""

import pytest

from tests.faults.test_own_api_server import ITS_OWN_FOLDER, host_files  # noqa: F401
from tests.transfer.evening import sample

pytestmark = pytest.mark.slow


@pytest.fixture
def host(host_files):  # noqa: F811
    return host_files


async def answer_to(stage, padding):
    content = sample("character.json") + b" " * padding
    return (await stage.person("Вера").sends_file(content, "Мира.json")).text


@pytest.mark.parametrize("seen_as", [ITS_OWN_FOLDER, None], ids=["local mode", "relative paths"])
async def test_it_is_read_from_the_servers_mounted_folder(stage, host, tmp_path, seen_as):
    host(seen_as)
    stage.settings["files_folder"] = tmp_path / "server"
    await stage.restart_bot()

    assert "Загрузить этого персонажа?" in await answer_to(stage, padding=200_000)


async def test_out_of_reach_it_is_refused_like_a_small_one(stage, host, caplog):
    host(ITS_OWN_FOLDER)

    refusal = await answer_to(stage, padding=200_000)

    assert "TELEGRAM_FILES_DIR" in caplog.text
    assert refusal == await answer_to(stage, padding=0)
