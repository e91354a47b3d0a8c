"""Lines about an entry that the sheet has, which must not make a second one with an odd name."""

from tests.support.sheets import sheet_of
from tests.words.fixed_table import GM
from tests.words.test_dice_lines import MIRA
from tests.words.test_entry_lines import rows
from tests.words.test_plain_meanings import check


async def test_an_amount_needs_no_verb(fixed):
    await check(
        fixed,
        MIRA,
        """
/item минус факел => item Факел x2
/item минус два факела => item Факел x1
/item еще факел => item Факел x4
/item + факел => item Факел x4
/item ещё 10 стрел => item Стрелы x30
/item еще потратила 2 стрелы => item Стрелы x18
/item еще веревку => item веревка
/item стрелы осталось 12 => item Стрелы x12
/item осталось 25 стрел => item Стрелы x25
/item осталось 0 стрел => no item Стрелы
/item стрел осталось > 5 => item Стрелы x5
/item пару свечей => item свеча x2
/item полсотни болтов => item болт x50
/item Пара сапог => item Пара сапог
/resource мана полная => resource Мана 10/10
/resource осталось 3 маны => resource Мана 3/10
/resource мана минус два => resource Мана 4/10
""",
    )
    await check(
        fixed,
        GM,
        """
/item мире и лиане по зелью лечения => Мира: item Зелье лечения x3; Лиана: item Зелье лечения
/item мире и лиане по два факела => Мира: item Факел x5; Лиана: item факел x2
/item выдать лиане амулет => Лиана: item амулет
/shell торвальду Полный доспех 20 => Торвальд: shell Полный доспех 20/20
""",
    )


async def test_words_that_lead_up_to_a_detail_are_no_part_of_the_name(fixed):
    await check(
        fixed,
        MIRA,
        """
/item Сабля теперь 2к10 => item Сабля 2d10
/item Сабля отныне 2к10 > Это про => item Сабля 2d10
/item Сабля отныне x2 > Новая запись => item Сабля отныне x2
/item Сабля отца x2 => item Сабля отца x2
/trait повысить взлом до S => trait Взлом S
/trait взлом до S => trait Взлом S
/trait владение луком на B => trait владение луком B
/trait Эрудит плюс два к разуму => trait Эрудит bonus+2/mind
/trait плюс два к разуму Эрудит => trait Эрудит bonus+2/mind
/trait Толстокожий сз+1 => trait Толстокожий defence+1
""",
    )


async def test_what_cannot_be_done_in_full_is_not_done_by_half(fixed):
    for line, why in rows("""
/item продала саблю за 20 золотых => два изменения
/item осталось 20 стрел => В листе уже столько
/item минус веревка => нет ничего похожего
/effect уже не боится => нет ничего похожего
/item стрел совсем мало => Что значит «стрел совсем мало»
"""):
        assert why in (await fixed.asks(MIRA, line)).text, line
    for line in ("/item выдать лиане факел", "/item Мира дать Торвальду меч"):
        assert "Кто передаёт" in (await fixed.asks(GM, line)).text


async def test_several_things_in_one_line(fixed):
    await fixed.asks(MIRA, "/item мел, крюк, 2 свечи")
    await check(
        fixed,
        MIRA,
        """
/item мел, крюк, 2 свечи > Несколько => item мел; item крюк; item свеча x2
/item факел веревка огниво > Несколько => item Факел x4; item веревка; item огниво
/item 10 стрел и 2 факела > Несколько => item Факел x5; item Стрелы x30
/item Кремень и огниво > Один предмет => item Кремень и огниво
/item «Кремень и огниво» => item Кремень и огниво
/item Плащ, старый и рваный => item Плащ, старый и рваный
/item Дубина 2к6, подарок отца => item Дубина weapon 2d6
""",
    )
    told = (await fixed.says(MIRA, "/item мел и 2 свечи", "Несколько")).text
    assert "мел" in told and "свеча ×2" in told
    told = (await fixed.says(GM, "/loot 200 золотых и рубин", "Несколько")).text
    assert "золото ×200" in told and "рубин" in told and "и рубин" not in told


async def test_a_state_is_the_effect_of_that_name(fixed):
    await check(
        fixed,
        GM,
        """
/effect торвальд оглушен => Торвальд: effect Оглушение 1r
/effect торвальд отравлен на 2 хода => Торвальд: effect Отравление 2r
/effect торвальд ранен => Торвальд: effect ранен long
/effect торвальд Ещё жив => Торвальд: effect Ещё жив long
/effect снять все с миры => Мира: no effect Отравление
/effect мира снять все эффекты => Мира: no effect Отравление
/effect снять все отравление => Мира: no effect Отравление
""",
    )


async def test_an_effect_is_extended_for_each_from_what_is_left(table):
    await table.player("Мира")
    await table.player("Торн")
    await table.gm.says("/effect Мира Страх 3 раунда")

    await table.gm.says("/effect всем страх еще на 2 раунда")
    await table.gm.says("/effect продлить Мире страх на 1 раунд")
    await table.gm.says("/effect Мира Страх ещё на раунд")

    assert "Страх (7 раундов)" in await sheet_of(table.gm, "Мира")
    assert "страх (2 раунда)" in await sheet_of(table.gm, "Торн")


async def test_a_reason_is_no_description_and_temporary_hp_are_temporary(table):
    anya = await table.player("Мира")
    await anya.says("/item Золото x50: от отца")

    await anya.says("/item золото -5 за пиво")
    await anya.says("/shell 10 временных хп")

    assert (await anya.says("/item Золото")).text == "Золото ×45\nот отца"
    assert "Временные ОЗ 10/10 — временная" in await sheet_of(anya)


async def test_the_verb_of_loot_may_come_last(table):
    await table.player("Мира")
    await table.player("Торн")
    await table.gm.says("/loot Монеты x90")

    await table.gm.says("/loot монеты поделить поровну")

    assert "Монеты ×45" in await sheet_of(table.gm, "Торн")
    assert "Приказ взять мост" in (await table.gm.says("/loot Приказ взять мост")).text


async def test_short_words_for_what_the_sheet_has(fixed):
    await check(
        fixed,
        MIRA,
        """
/item -10 золота за ночлег => item Золото x40
/item Золото -5 на пиво => item Золото x45
/item золото +5 от старосты => item Золото x55
/item Стрелы -2 на охоту > Количество => item Стрелы x18
/item Ещё горячий пирог => item Ещё горячий пирог
/item стрелы кончились => no item Стрелы
/effect в стане 2 раунда => effect Оглушение 2r
""",
    )
    for line, meaning in rows("""
/item эликсир восст 5 маны => эликсир — расходуется; для цели: «Мана» +5
/resource Ярость 3 до короткого отдыха => Ярость 3/3 — восполняется на коротком отдыхе
"""):
        assert meaning in (await fixed.says(MIRA, line)).text, line


async def test_loot_and_experience_reach_those_named(table):
    anya = await table.player("Мира")
    for line in ("/loot Амулет", "/counter Мира Опыт 100", "/loot амулет мире"):
        await table.gm.says(line)

    await table.gm.taps("Опыт", on=await table.gm.says("/counter всем по 25 экспы"))

    sheet = await sheet_of(anya)
    assert "• Амулет" in sheet and "Опыт 125" in sheet


async def test_only_rounds_are_extended(table):
    anya = await table.player("Мира")
    for line in ("Страх до конца боя", "Ярость 3 раунда", "Ярость 3 раунда, ещё 2 к атаке"):
        await anya.says(f"/effect {line}")

    assert "не измеряется в Раундах" in (await anya.says("/effect продлить Страх на 2 раунда")).text
    assert "Ярость (3 раунда)" in await sheet_of(anya)


async def test_a_question_in_the_group_quotes_no_hidden_sheet(table):
    await table.gm.says("/npc Страж C")
    for line in ("/trait Страж Оборотень в погонах", "/item Страж Ключ от казны"):
        await table.gm.whispers(line)

    answers = [await table.gm.says("/trait Страж опять оборотень")]
    answers.append(await table.gm.says("/item Страж вчера потерял ключ"))
    await table.gm.whispers("/item Страж Ключ от склепа")
    answers.append(await table.gm.says("/item Страж потерял ключ"))

    assert all("Лист NPC" in each.text and not each.buttons for each in answers)
