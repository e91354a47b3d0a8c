"""A self-hosted Bot API server, which saves files in its folder and serves none."""

import json
from pathlib import Path

import pytest

from rules.documents import dump
from sandbox.methods import METHODS
from tests.transfer.evening import sample

ITS_OWN_FOLDER = Path("/var/lib/no-such-telegram-bot-api")


@pytest.fixture
def host_files(stage, tmp_path, monkeypatch):
    """Call it with the server's folder as the server names it, or with None for relative paths."""

    def host(seen_as):
        def get_file(world, params):
            file = world.files.by_id[params.require("file_id", str)]
            saved = tmp_path / "server" / stage.telegram.token / file.path
            saved.parent.mkdir(parents=True, exist_ok=True)
            saved.write_bytes(file.data)
            path = seen_as / stage.telegram.token / file.path if seen_as else file.path
            return file.identity() | {"file_path": str(path)}

        monkeypatch.setitem(METHODS, "getFile", get_file)

    return host


async def send_a_character(stage):
    return (await stage.person("Вера").sends_file(sample("character.json"), "Мира.json")).text


async def test_on_the_same_machine_local_mode_needs_no_setting(stage, host_files, tmp_path):
    host_files(tmp_path / "server")
    assert "Загрузить этого персонажа?" in await send_a_character(stage)


@pytest.mark.parametrize("seen_as", [ITS_OWN_FOLDER, None], ids=["local mode", "relative paths"])
async def test_its_folder_may_be_mounted_elsewhere(stage, host_files, tmp_path, seen_as):
    host_files(seen_as)
    stage.settings["files_folder"] = tmp_path / "server"
    await stage.restart_bot()

    assert "Загрузить этого персонажа?" in await send_a_character(stage)


async def test_a_file_that_may_not_be_read_is_no_outage(stage, host_files, tmp_path, monkeypatch):
    def refuse(_path):
        raise PermissionError

    host_files(tmp_path / "server")
    content = sample("character.json")
    monkeypatch.setattr(Path, "read_bytes", refuse)

    assert "Telegram" in (await stage.person("Вера").sends_file(content, "Мира.json")).text


async def test_with_its_files_out_of_reach_a_sheet_comes_without_its_portrait(
    stage, host_files, caplog
):
    vera = stage.person("Вера")
    with_portrait = json.loads(sample("character.json"))
    with_portrait["sheet"]["portrait"] = (stage.telegram._world.files.add("photo", b"a face")).id
    await vera.taps("Загрузить", on=await vera.sends_file(dump(with_portrait).encode(), "a.json"))
    host_files(ITS_OWN_FOLDER)

    await vera.presses("Картинкой", on=await vera.whispers("/sheet"))

    assert vera.last.photo.startswith(b"\x89PNG")
    assert "TELEGRAM_FILES_DIR" in caplog.text
    assert stage.telegram.token not in caplog.text
