"""What /sheet prints, pasted back, is the same sheet, or else the account says what is missing."""

import json
from random import Random
from types import SimpleNamespace

import pytest

from handlers.framework.buttons import unpack
from handlers.framework.text import fits, plain
from handlers.parsing.sheets.text_sheet import is_sheet, read_sheet
from handlers.presentation.sheet_screen import ShowSheet, sheet_screen
from locales import speaking
from rules.table import Table
from tests.transfer.random_sheets import random_character, without_ids

VIEW = SimpleNamespace(
    sight=SimpleNamespace(character=lambda character: character),
    sees_numbers=lambda who: True,
    table=Table(dice=None),
    campaign_row=SimpleNamespace(title="Черты"),
    is_private=True,
    is_console=False,
    audience=SimpleNamespace(user_id=7),
)


def every_screen(character):
    """As copied: plain, and trimmed. The summary comes first."""
    texts, waiting = {}, [("main", 0)]
    while waiting:
        screen = sheet_screen(VIEW, character, *(place := waiting.pop(0)))
        assert fits(screen.text)
        texts[place] = plain(screen.text).strip()
        data = [key.callback_data for row in screen.keyboard for key in row if key]
        for press in (unpack(each, ShowSheet) for each in data if each.startswith("sh:")):
            if (press.tab, press.page) not in (*texts, *waiting):
                waiting.append((press.tab, press.page))
    return list(texts.values())


def doubts(reading):
    return [*reading.unread, *reading.left_out, *reading.not_copied, *reading.lacks]


@pytest.mark.parametrize("seed", range(40))
def test_a_printed_sheet_reads_back_the_same(seed):
    random = Random(seed)
    character = random_character(random, most=random.choice([0, 1, 1, 4]))
    with speaking(random.choice(["ru", "en"])):
        screens = every_screen(character)
    random.shuffle(screens)
    copied = "\n\n".join(f"rankroll, [01.02.2026 10:15]\n{each}" for each in screens)

    with speaking(random.choice(["ru", "en"])):
        reading = read_sheet(*(screens if seed % 2 else [copied]))

    assert all(map(is_sheet, screens))
    assert without_ids(reading.sheet) == without_ids(character.sheet)
    assert (doubts(reading), reading.proposals, reading.is_abridged) == ([], [], False)


def test_any_page_left_out_is_missed():
    screens = every_screen(random_character(Random(3), most=6))
    assert any(" · 2/" in each for each in screens)
    for lost in screens:
        assert len(read_sheet(*(each for each in screens if each != lost)).lacks) == 1


async def exported(actor):
    return without_ids(json.loads((await actor.whispers("/export")).document)["sheet"])


async def test_a_sheet_copied_from_the_group_is_the_same_character_in_two_steps(stage, table):
    anya = table.guest("Аня")
    await anya.whispers("/start")
    await anya.says("/new Мира C B A C B E d8")
    for line in ("/item Рапира B 2d8: от деда", "/trait Нюх +2 к интуиции", "/damage 3"):
        await anya.says(line)
    vera = stage.person("Вера")

    account = await vera.whispers((await anya.says("/sheet")).text)
    assert "⚠️" not in account.text and "не понял" not in account.text
    await vera.taps("Готово", on=account)

    assert await exported(vera) == await exported(anya)


async def test_a_summary_asks_for_its_tabs_and_takes_them(stage):
    anya, vera = stage.person("Аня"), stage.person("Вера")
    story = "\n".join(["Шла долго."] * 200)
    pasted = f"Имя: Мира\nC B A C B E\nРесурсы: Мана 3/5\nБиография: {story}"
    sheet = await anya.taps("Готово", on=await anya.whispers(pasted))

    account = await vera.whispers(sheet.text)
    assert "Отсутствуют или пришли не полностью: Ресурсы, История" in account.text
    for tab in ("История", "Ресурсы"):
        account = await vera.whispers((await anya.taps(tab, on=sheet)).text)
    assert "⚠️" not in account.text
    await vera.taps("Готово", on=account)

    assert await exported(vera) == await exported(anya)


async def test_the_head_of_a_sheet_says_that_it_is_short_and_its_points_tell_the_die(table):
    anya = table.guest("Аня")
    arrival = await anya.says("/new Мира C B A C B E d6")

    account = await anya.whispers(arrival.text)

    assert "краткая форма" in account.text and "✓ d6" in account.buttons


async def test_what_the_gm_set_by_hand_is_named_and_not_copied(table):
    anya = await table.player("Мира")
    await table.gm.says("/set Мира скорость 9")

    account = await anya.whispers((await anya.says("/sheet")).text)

    assert "Скорость 5 м" in account.text and "или Мастер:\n• Скорость 9 м" in account.text


async def test_pasted_dice_do_not_stand_in_for_a_roll_that_the_campaign_asks_for(table):
    await table.gm.taps("Подсчёт ОЗ", "всегда бросок", on=await table.gm.says("/settings"))
    anya = table.guest("Аня")
    printed = (await anya.whispers("/new Мира C C C C C C")).text.replace("d10", "d10: 10, 10, 10")
    await anya.taps("Создать персонажа", on=table.card)
    table.dice.will_roll(1, 2, 3)

    assert "30 + [1, 2, 3] = 36" in (await anya.whispers(printed)).text
