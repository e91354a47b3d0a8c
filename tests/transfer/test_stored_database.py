"""A database with the first schema, left in the middle of a fight, opens whole.

`samples/sqlite.sql` and `samples/postgres.sql` hold that schema with the rows of
`samples/database.jsonl`. They are never regenerated: every later migration runs on them here.
"""

from tests.support.databases import fresh_database
from tests.transfer.dumps import dump_of, kind_of, load_sql, tables_in
from tests.transfer.evening import assert_holds, sample


async def restore(url):
    await load_sql(url, sample(f"{kind_of(url)}.sql"))


async def test_every_row_is_kept(database_url, tmp_path):
    await restore(database_url)

    opened = tables_in(await dump_of(database_url, tmp_path))

    assert_holds(opened, tables_in(sample("database.jsonl")))


async def test_the_fight_goes_on(stage, tmp_path):
    # The sandbox gives out ids in order, so these are the stored group and people.
    table = await stage.table(newgame=False)
    gm, anya, _ = table.gm, table.guest("Аня"), table.guest("Борис")
    # Long enough for the stored update ids to be forgotten, since they are given out again too.
    await stage.pass_time(7 * 24 * 3600)
    await stage.stop_bot()

    async with fresh_database(kind_of(stage.database_url), tmp_path) as stage.database_url:
        await restore(stage.database_url)
        await stage.start_bot()

        sheet = (await anya.says("/sheet")).text
        assert "ОЗ 47/47" in sheet and "Щит 20/20" in sheet and "Вдохновение 2" in sheet
        assert "за шутку" in (await gm.whispers("/log")).text
        assert "▶ 🔵 Тор · ОЗ 111/118" in (await anya.says("/next")).text
        # That turn, and then from stored snapshots the map and the start of the fight.
        for _ in range(3):
            await gm.says("/undo")
        assert "Кто сражается?" in (await gm.says("/fight")).text
        await stage.stop_bot()
