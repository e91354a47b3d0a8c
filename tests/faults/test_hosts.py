"""What differs from one host to the next: its disk, its Python and its terminal."""

import os
import re
import tomllib
from pathlib import Path

import pytest

from bot.settings import read_settings
from tests.faults.process import ROOT

RAILWAY = {"RAILWAY_PROJECT_ID": "1"}


@pytest.mark.parametrize(
    ("host", "file", "is_lost"),
    [
        ({}, "/app/game", False),
        ({"DYNO": "web.1"}, "/volume/game", True),
        ({"RENDER": "true"}, "/app/game", True),
        ({"RENDER": "true"}, "/volume/bot/game", False),
        ({"FLY_APP_NAME": "bot"}, "/volume-2/game", True),
        ({"FLY_APP_NAME": "bot"}, "/tmp/game", True),
        ({"FLY_APP_NAME": "bot"}, "/volume/game", False),
        (RAILWAY, "/app/game", True),
        (RAILWAY | {"RAILWAY_VOLUME_MOUNT_PATH": "/kept"}, "/kept/game", False),
        (RAILWAY | {"RAILWAY_VOLUME_MOUNT_PATH": "/kept"}, "/volume/game", True),
    ],
    ids=str,
)
def test_sqlite_is_lost_unless_it_is_on_a_volume(monkeypatch, host, file, is_lost):
    monkeypatch.setattr(os.path, "ismount", lambda path: str(path) in ("/", "/tmp", "/volume"))
    settings = read_settings(host | {"DATABASE_URL": f"sqlite://{file}"})
    assert settings.disk.loses(settings.database) == is_lost


@pytest.mark.slow
async def test_the_bot_warns_of_it_and_runs(plain):
    bot = await plain.start_bot(**RAILWAY, RAILWAY_VOLUME_MOUNT_PATH=str(plain.folder / "volume"))
    [warning] = [line for line in bot.log.splitlines() if "WARNING" in line]
    assert "не на постоянном томе" in warning


def test_the_image_declares_no_volume_and_knows_that_it_needs_one(monkeypatch):
    monkeypatch.setattr(os.path, "ismount", lambda path: path == Path("/"))
    lines = (ROOT / "Dockerfile").read_text().splitlines()
    pairs = [pair for line in lines if line.startswith("ENV ") for pair in line.split()[1:]]
    settings = read_settings(dict(pair.split("=") for pair in pairs))

    assert [line for line in lines if line.startswith("VOLUME")] == []
    assert settings.disk.loses(settings.database)


def test_hosts_the_image_and_the_locked_requirements_use_one_python():
    pinned = (ROOT / ".python-version").read_text().strip()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]

    assert project["requires-python"] == f">={pinned}"
    assert f"FROM python:{pinned}-" in (ROOT / "Dockerfile").read_text()
    assert set(re.findall(r"--python-version (\S+)", (ROOT / "Makefile").read_text())) == {pinned}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "written_in"), [("cp1252", "utf-8"), ("ascii", "utf-8"), ("cp866", "cp866")]
)
async def test_russian_gets_through_any_code_page(plain, page, written_in):
    for command, code, word in ((("--help",), 0, "Настройки"), ((), 1, "Не задан")):
        process = await plain.launch(("rankroll", *command), PYTHONIOENCODING=page, BOT_TOKEN=None)

        assert await process.exit_code() == code
        assert word in process._log_path.read_text(encoding=written_in)
        assert "\\u" not in process.log
