"""The help and the log keep up with the settings and the packages that there are."""

import logging
import re
from pathlib import Path

from bot import cli, logs, settings

ROOT = Path(cli.__file__).parents[1]


def test_the_help_names_every_setting():
    read = set(re.findall(r'get\("([A-Z_]+)"', Path(settings.__file__).read_text("utf-8")))
    named = set(re.findall("[A-Z_]{4,}", cli._parser().epilog))

    assert named == read - {"NO_PROXY"}


def logged_by(package):
    record = logging.makeLogRecord({"name": f"{package}.module", "msg": "Card %d", "args": (7,)})
    return logs.RedactingFormatter([]).format(record).rpartition(" ")[2]


def test_each_of_our_packages_logs_its_values_and_a_library_does_not():
    ours = {
        init.parent.name
        for init in ROOT.glob("*/__init__.py")
        if any("getLogger(__name__)" in e.read_text("utf-8") for e in init.parent.rglob("*.py"))
    } - {"tests"}

    assert "game" in ours
    assert {package: logged_by(package) for package in ours} == dict.fromkeys(ours, "7")
    assert logged_by("aiohttp") == "…"
