"""Collecting the keyboards of a whole evening, to hold them against a narrow screen."""

from tests.evening.test_by_buttons import test_an_evening_by_buttons as play_an_evening
from tests.fights.scene import turn_cards

LONG_NAME = "Жужжащий шмелеподобный страж Южных ворот"


async def rows_of_an_evening(stage):
    await play_an_evening(stage)
    return rows_sent(stage)


async def rows_of_menus_and_long_names(stage):
    """Screens that the evening does not reach."""
    table = await stage.table()
    gm, anya = table.gm, await table.player("Шушанна Жемчужная-Щедрова", name="Аня")
    await anya.says("/trait Острый глаз")
    for command in ("/settings", "/help", "/rules", "/log", "/inspire все", "/sheet Шушанна"):
        await gm.says(command)
    for command in ("/start", "/chars", "/trait Острый глаз", "/check"):
        await anya.whispers(command)
    await anya.says("/chars")
    await anya.taps("Изменить", "Ранги", "Лов", on=await anya.whispers("/sheet"))
    await gm.says(f"/npc {LONG_NAME} x2 D")
    stage.dice.will_roll(19, 5, 3)
    await gm.taps("Сетка", "Начать бой", on=await gm.says("/fight"))
    await anya.taps("Атака", on=turn_cards(table.group)[-1])
    return rows_sent(stage)


def rows_sent(stage):
    """Each distinct row of labels that the bot has sent so far."""
    markups = (call.params.get("reply_markup") or {} for call in stage.telegram.calls)
    rows = (row for markup in markups for row in markup.get("inline_keyboard", []))
    return {tuple(key["text"] for key in row) for row in rows}
