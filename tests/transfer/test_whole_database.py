import asyncio
import os
import subprocess
import sys

import pytest

from bot.backup import export_database, import_database
from bot.settings import CannotStart
from db.address import read_address
from db.models import Campaign, User
from db.opening import open_database
from db.transfer import whole
from db.version import DATA_VERSION
from tests.support.databases import KINDS, fresh_database
from tests.transfer import evening
from tests.transfer.dumps import dump_of, settings, tables_in
from tests.transfer.evening import SAMPLES, message_with, sample

SAMPLE = str(SAMPLES / "database.jsonl")
ROOT = SAMPLES.parents[2]
LATER = b'"version":%d' % (DATA_VERSION + 1)


async def rankroll(url, folder, *arguments, given=b""):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", *arguments),
        cwd=folder,
        env=os.environ | {"DATABASE_URL": url, "PYTHONPATH": str(ROOT)},
        **dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE),
    )
    output, errors = await process.communicate(given)
    assert process.returncode == 0, errors.decode()
    return output


@pytest.mark.parametrize("target", KINDS)
async def test_play_goes_on_in_the_new_database_with_the_old_buttons(
    stage, table, players, target, tmp_path
):
    anya, _ = players
    await evening.start_fight(table)
    await stage.stop_bot()
    dump = await dump_of(stage.database_url, tmp_path)

    async with fresh_database(target, tmp_path) as url:
        await import_database(settings(url), str(tmp_path / "out.jsonl"))
        assert await dump_of(url, tmp_path) == dump
        stage.database_url = url
        await stage.start_bot()
        await anya.taps("Конец хода", on=message_with(table.group, "Конец хода"))
        assert "▶ 🔵 Тор" in message_with(table.group, "Конец хода").text
        await table.gm.says("/undo")
        assert "▶ 🔵 Мира" in message_with(table.group, "Конец хода").text
        await stage.stop_bot()


async def test_version_1_opens_whole_through_the_standard_streams(database_url, tmp_path):
    original = sample("database.jsonl")
    # As PowerShell would have saved it.
    given = original.decode().replace("\n", "\r\n").encode("utf-16")
    await rankroll(database_url, tmp_path, "import", given=given)
    again = await rankroll(database_url, tmp_path, "export")
    evening.assert_holds(tables_in(again), tables_in(original))


async def test_many_rows_move_and_the_id_of_a_deleted_one_stays_used(database_url, tmp_path):
    async with fresh_database("sqlite", tmp_path) as source:
        async with open_database(read_address(source)):
            await User.bulk_create(User(telegram_id=n, name=f"№{n}") for n in range(1, 1202))
            await User.filter(id=1201).delete()
        await dump_of(source, tmp_path)

    await import_database(settings(database_url), str(tmp_path / "out.jsonl"))

    async with open_database(read_address(database_url)):
        assert await User.all().count() == 1200
        assert (await User.create(telegram_id=5000, name="Вера")).id == 1202


async def test_an_export_is_one_moment_while_play_goes_on(database_url, tmp_path):
    await import_database(settings(database_url), SAMPLE)
    before, written = await dump_of(database_url, tmp_path), []
    script = (
        "import asyncio, sys; from db import address, models, opening\n"
        "async def main():\n"
        "    async with opening.open_database(address.read_address(sys.argv[1])):\n"
        "        await models.Campaign.all().delete()\n"
        "asyncio.run(main())"
    )

    def put(data):
        if b'"name":"characters"' in data:
            subprocess.run([sys.executable, "-c", script, database_url], check=True, cwd=ROOT)
        written.append(data)

    async with open_database(read_address(database_url)):
        await whole.write(put)

    assert b"".join(written) == before
    assert tables_in(await dump_of(database_url, tmp_path))["characters"]["rows"] == []


async def test_only_an_empty_database_is_filled(database_url, tmp_path):
    await import_database(settings(database_url), SAMPLE)
    before = await dump_of(database_url, tmp_path)
    with pytest.raises(CannotStart, match="не пуста"):
        await import_database(settings(database_url), SAMPLE)
    assert await dump_of(database_url, tmp_path) == before


async def test_a_running_bot_is_not_imported_into(stage):
    with pytest.raises(CannotStart, match="работает бот"):
        await import_database(settings(stage.database_url), SAMPLE)


DAMAGE = {
    "cut": (lambda dump: dump[:-200], "оборван"),
    "no end": (lambda dump: dump[: dump.rindex(b'{"part"')], "оборван"),
    "twice": (lambda dump: dump + dump.splitlines(True)[-1], "не сходится"),
    "empty": (lambda dump: b"", "это не результат"),
    "character": (lambda dump: sample("character.json"), "боту в личный чат"),
    "newer": (lambda dump: dump.replace(b'"version":1', LATER, 1), "более новой"),
    "column": (lambda dump: dump.replace(b'"undone"', b'"other"'), "более новой"),
    "sheet": (lambda dump: dump.replace(rb"\"body\":\"A\"", rb"\"body\":1"), "characters.sheet"),
    "twin": (lambda dump: dump.replace(b"\n[2,", b"\n[1,", 1), "не удалось"),
}


@pytest.mark.parametrize("kind", DAMAGE)
async def test_a_damaged_file_imports_nothing(database_url, tmp_path, kind):
    damage, said = DAMAGE[kind]
    (tmp_path / "bad").write_bytes(damage(sample("database.jsonl")))

    with pytest.raises(CannotStart, match=said):
        await import_database(settings(database_url), str(tmp_path / "bad"))

    await import_database(settings(database_url), SAMPLE)


@pytest.mark.parametrize("column", ["fight", "next_map", "current_scene", "orders"])
async def test_a_campaign_that_would_not_open_is_not_restored(migrated_url, column):
    lines = []
    async with open_database(read_address(migrated_url)):
        await Campaign.create(title="Туман", invite="a", rules="{}", **{column: "7"})
        await whole.write(lines.append)
        await Campaign.all().delete()

        with pytest.raises(whole.BadLine) as refused:
            await whole.read(b"".join(lines).decode().splitlines(keepends=True))

    assert refused.value.cause.startswith(f"campaigns.{column}:")


async def test_files_that_are_missing_or_in_the_way_are_named(tmp_path):
    here = settings(f"sqlite://{tmp_path}/a.sqlite3")
    with pytest.raises(CannotStart, match="DATABASE_URL"):
        await export_database(here, str(tmp_path / "out"))
    with pytest.raises(CannotStart, match="absent"):
        await import_database(here, str(tmp_path / "absent"))
    await import_database(here, SAMPLE)
    with pytest.raises(CannotStart, match="absent"):
        await export_database(here, str(tmp_path / "absent" / "out"))
    with pytest.raises(CannotStart, match="уже существует"):
        await export_database(here, str(tmp_path / "a.sqlite3"))
