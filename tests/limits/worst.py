"""The heaviest things that one chat can ask for. `benchmarks/worst_input.py` measures these too.

Each gets a table of its own, and fails unless the bot has done the work or named the limit.
"""

from functools import cache
from pathlib import Path

from db.transfer.files import CAMPAIGN_BYTES, MEGABYTE
from tests.faults.process import LiveStage, query, until
from tests.support import bulky
from tests.transfer.evening import bring_campaign

_ROOT = Path(__file__).parents[2]


class BusyStage(LiveStage):
    """An action is over when only a bystander's rows are left.

    The answer to a tap is not waited for: after a long import Telegram no longer takes it.
    """

    bystander = 0

    async def settle(self):
        await until(lambda: not self.telegram.pending_updates, 0.002)
        await until(self._is_answered, 0.05)

    async def _is_answered(self):
        assert self.bot.alive, self.bot.log
        left = await query(
            self.database_url,
            "SELECT chat_id FROM inbox WHERE NOT done "
            "UNION SELECT chat_id FROM outbox WHERE NOT held",
        )
        return set(left) <= {(self.bystander,)}


async def start_bot(stage):
    bot = await stage.launch(("python", "-m", "bot"), PYTHONPATH=str(_ROOT))
    await bot.until(lambda: bot.has_begun)
    return bot


@cache
def files():
    """Made beforehand, so that making them is not timed."""
    # One emoji makes Python keep a whole text in four bytes a character.
    journal = bulky.campaign_file(CAMPAIGN_BYTES - 20_000).replace(
        "костёр".encode(), "🔥🔥🔥".encode()
    )
    return {
        "npc": bulky.character_file(npc=True),
        "terse": bulky.terse_file(),
        "journal": journal,
        "sheets": bulky.campaign_file(0, npcs=190, entries=330, text=58),
        "text": bulky.text_sheet().encode(),
        "crowd": bulky.character_file(npc=True, entries=60, text=120),
    }


async def _load(actor, name):
    return await actor.taps("Загрузить", on=await actor.sends_file(files()[name], "file.json"))


async def a_large_npc_copied_199_times(stage):
    table = await stage.table()
    await _load(table.gm, "npc")
    assert "нет места" in (await table.gm.says("/npc Страж x199")).text
    await table.gm.says("/npc Страж x10")
    assert "получает 5 урона" in (await table.gm.says("/damage Страж-10 5")).text


async def a_sheet_that_grows_fivefold_when_stored(stage):
    refusal = await stage.person("Аня").sends_file(files()["terse"], "file.json")
    assert "Лист слишком велик" in refusal.text


async def a_text_of_one_letter_lines(stage):
    refusal = await stage.person("Аня").sends_file("я\n".encode() * 127_000, "file.txt")
    assert "3000" in refusal.text.replace("\xa0", "").replace(" ", "")


async def the_longest_text_sheet(stage):
    account = await stage.person("Аня").sends_file(files()["text"], "file.txt")
    assert "Мира" in account.text and "Ничего не загружено" not in account.text


async def the_fullest_sheet_as_a_pdf(stage):
    anya = stage.person("Аня")
    await anya.presses("PDF", on=await _load(anya, "npc"))
    assert anya.last.document.startswith(b"%PDF")


async def a_full_campaign_hurt_and_undone(stage):
    table = await stage.table()
    await _load(table.gm, "crowd")
    assert "нет места" not in (await table.gm.says("/npc Страж x200")).text
    for _ in range(6):
        assert "получает 1 урона" in (await table.gm.says("/damage всем стражам 1")).text
    assert "отменяет" in (await table.gm.says("/undo")).text
    await table.gm.taps("Да", on=await table.gm.says("/endgame"))


async def the_longest_lines_among_200_npcs(stage):
    table = await stage.table()
    await table.gm.says("/npc Крыса x200 C")
    for line in (
        "/ask " + "+1" * 2000,
        "/damage " + "всем крысам, " * 300,
        "/damage " + "крысе 7 5, " * 360,
    ):
        assert "предел — 200" in (await table.gm.says(line)).text


async def importing_20_mb_of_journal(stage):
    stage.long_campaign = await bring_campaign(stage, files()["journal"])
    [(entries,)] = await query(stage.database_url, "SELECT count(*) FROM journal")
    assert entries > 20_000


async def exporting_it(stage):
    gm = stage.long_campaign.gm
    await gm.says("/export")
    assert 19 * MEGABYTE < len(gm.last.document) <= CAMPAIGN_BYTES


async def its_log_and_statistics(stage):
    gm = stage.long_campaign.gm
    assert len((await gm.says("/log файл")).document) > 100_000
    assert (await gm.says("/stats")).file
    assert "окончена" in (await gm.says("/session закрыть без отдыха")).text


async def ten_exports_by_a_gm_who_has_blocked_the_bot(stage):
    gm = stage.long_campaign.gm
    gm.person.block_bot()
    for _ in range(10):
        await gm.says("/export")

    async def one_waits():
        return await query(stage.database_url, "SELECT count(*) FROM outbox WHERE held") == [(1,)]

    # The older file is dropped just after the newer one is held.
    await until(one_waits)


async def forgetting_its_gm(stage):
    gm = stage.long_campaign.gm
    gm.person.unblock_bot()
    await gm.whispers("/start")
    await gm.taps("Стереть", on=await gm.whispers("/forget"))
    known = f"SELECT count(*) FROM users WHERE telegram_id = {gm.person.id}"
    assert await query(stage.database_url, known) == [(0,)]


async def an_old_export_with_20_mb_of_sheets(stage):
    table = await bring_campaign(stage, files()["sheets"])
    assert "получает 5 урона" in (await table.gm.says("/damage Страж-190 5")).text
    await table.gm.says("/export")
    assert len(table.gm.last.document) > 18 * MEGABYTE


# In this order: some go on with the campaign that an earlier one has imported.
INPUTS = (
    a_large_npc_copied_199_times,
    a_sheet_that_grows_fivefold_when_stored,
    a_text_of_one_letter_lines,
    the_longest_text_sheet,
    the_fullest_sheet_as_a_pdf,
    a_full_campaign_hurt_and_undone,
    the_longest_lines_among_200_npcs,
    importing_20_mb_of_journal,
    exporting_it,
    its_log_and_statistics,
    ten_exports_by_a_gm_who_has_blocked_the_bot,
    forgetting_its_gm,
    an_old_export_with_20_mb_of_sheets,
)
