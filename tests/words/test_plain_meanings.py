"""Lines whose meaning is plain at the table, in the notation of careless_lines.toml."""

import pytest

from tests.words.facts import facts_between, read_state
from tests.words.fixed_table import GM
from tests.words.lines import Line
from tests.words.test_dice_lines import MIRA
from tests.words.test_entry_lines import rows, shown, typed


async def did(fixed, speaker, line, *taps):
    fixed.put_back()
    before = read_state(fixed)
    await fixed.says(speaker, line, *taps)
    return facts_between(before, read_state(fixed))


async def check(fixed, speaker, lines):
    """After a line may come the buttons to tap, each after a >."""
    for text, meaning in rows(lines):
        facts = await did(fixed, speaker, *text.split(" > "))
        assert Line(speaker, text, [meaning], True).means(facts), (text, facts)


async def test_a_check_with_no_dice_asks_for_its_characteristic(fixed):
    await check(
        fixed,
        MIRA,
        """
/r ловка с помехой против 12 > Ловкость => agility dc12 dis
/r скрытность с помехой сл 12 > Ловкость => agility dc12 dis
/r сила преим > Тело => body adv
/r сила > Тело => body
/r ловка +2 > Ловкость => agility +2
/r удача > Никакая, просто d20 => d20=12
/r d20 к силе => d20=12
/r атака +5 => d20=17
/r преим => d20=12 adv
/r два к6 => 2d6=8
/r урон три d6+2 => 3d6=14
""",
    )


async def test_a_list_of_copies(fixed):
    both = "Бандит-1, Бандит-3"
    await check(
        fixed,
        GM,
        f"""
/damage бандитам 1 и 3 по 2 => {both}: takes 2
/damage бандитам 1, 3 по 2 => {both}: takes 2
/damage бандитам 1 3 по 2 => {both}: takes 2
/damage бандитам №1 и №3 2 огнём => {both}: takes 2 огонь
/damage бандит-1 и 3 по 2 => {both}: takes 2
/damage первому и третьему бандиту по 2 => {both}: takes 2
/damage 2 бандитам 1 и 3 => {both}: takes 2
/damage бандитам 1 и 3 > 4 => {both}: takes 4
/damage бандитам 2-3 по 2к6 => Бандит-2, Бандит-3: takes 8
/heal бандитам 1 и 3 по 2 => {both}: heals 2
/effect бандитам 1 и 3 оглушение 2 раунда => {both}: effect Оглушение 2r
/damage бандит 1, 3 => Бандит-1: takes 3
/damage бандит 1 2 по голове => Бандит-1: takes 2
/item бандиту 1, 2 факела => Бандит-1: item факел x2
/damage бандиту3 5 => Бандит-3: takes 5
/damage лиане5 => Лиана: takes 5
/damage Лиане два к6 => Лиана: takes 8
""",
    )
    for line in ("бандитам 1 и 5 по 2", "бандитам 2 по 3", "двум бандитам по 3"):
        await fixed.asks(GM, f"/damage {line}")


async def test_what_has_become_of_an_entry(fixed):
    await check(
        fixed,
        MIRA,
        """
/item стрела-1 => item Стрелы x19
/item золото-5 => item Золото x45
/resource мана-2 => resource Мана 4/10
/item АК-47 => item АК-47
/item потратила 2 стрелы => item Стрелы x18
/item стрелы потратила две => item Стрелы x18
/item потратила 5 золотых => item Золото x45
/item убрать 2 стрелы => item Стрелы x18
/item выкинуть факел => item Факел x2
/item выкинуть все факелы => no item Факел
/item купила 10 стрел => item Стрелы x30
/item нашла 3 яблока => item яблоко x3
/item нашла лук эльфов > Пропустить это слово => item лук эльфов
/item 2 стрелы сломались > Убавить: Стрелы => item Стрелы x18
/item "выкинуть факел" => item выкинуть факел
/item добавить факел => item Факел x4
/resource восстановить ману > Полностью => resource Мана 10/10
/resource восстановить 2 маны => resource Мана 8/10
/effect Мира больше не отравлена => no effect Отравление
/effect снять отравление с Миры => no effect Отравление
/effect отравление прошло => no effect Отравление
/effect без сознания => effect без сознания long
""",
    )
    await fixed.asks(MIRA, "/item потеряла шляпу")


async def test_the_master_gives_and_takes(fixed):
    await check(
        fixed,
        GM,
        """
/item Мире зелье лечения => Мира: item Зелье лечения x3
/item Мире зелье лечения x2 => Мира: item Зелье лечения x4
/item Мира зелье лечения > ➕ Добавить ещё => Мира: item Зелье лечения x3
/item Торвальду верёвку => Торвальд: item Верёвка x2
/item Мире и Лиане Факел => Мира: item Факел x4; Лиана: item Факел
/item забрать у Миры саблю => Мира: no item Сабля
/item отобрать 2 факела у Миры => Мира: item Факел x1
/effect снять отравлена с Миры => Мира: no effect Отравление
/npc 2 скелета D => Скелет-1, Скелет-2: npc D
/npc два злых волка ранг С => Злой волк-1, Злой волк-2: npc C
/npc орков убрать => Орк-1, Орк-2: standing removed
/npc убрать орков => Орк-1, Орк-2: standing removed
""",
    )
    assert ("stash", "item золото x30") in await did(fixed, GM, "/loot 30 золотых")


async def test_any_verb_puts_a_thing_into_the_stash(fixed):
    for line in ("кинуть лук в общак", "отдать в общак лук", "закинуть лук"):
        assert (MIRA, "no item Лук") in await did(fixed, MIRA, f"/loot {line}"), line


async def test_the_words_of_an_attack(fixed):
    line = "/attack бандита3 луком помеха => uses Лук at Бандит-3 dis; Бандит-3: takes 5"
    await check(fixed, MIRA, line)
    extras = ("+1к6 урона", "+2 к урону", "урон +2", "+1к6 огнём", "в спину +2 огненного урона")
    for extra in extras:
        answer = await fixed.asks(MIRA, f"/attack стража луком {extra}")
        assert "/effect" in answer.text and "/damage" not in answer.text

    await fixed.people[GM].says("/npc Тролль C")
    assert "Тролль" in (await fixed.people[MIRA].says("/attack троля")).buttons


async def test_a_cell_may_have_its_number_first(fixed):
    gm = fixed.people[GM]
    await gm.says("/fight начать сетка")
    await gm.says("/move Мира 7e")

    assert "e7" in (await gm.says("/move Мира")).text
    assert "буква" in (await gm.says("/move Мира 3м")).text


async def test_a_speaker_needs_no_colon(fixed):
    assert (await fixed.says(GM, "/say страж Стоять!")).text == "💬 Страж\nСтоять!"
    assert "Часть реплики" in (await fixed.asks(GM, "/say страж ранен")).buttons
    assert "Кто говорит?" in (await fixed.asks(GM, "/say Страж, сюда!")).text


@pytest.mark.parametrize(
    ("line", "expected"),
    rows("""
effect Страх на двадцать секунд => Страх (4 раунда)
effect Страх на двадцать пять раундов => Страх (25 раундов)
effect Страх полторы минуты => Страх (15 раундов)
effect Страх на две с половиной минуты => Страх (25 раундов)
effect Страх на полчаса => Страх (300 раундов)
item тридцать стрел => стрела ×30
ability Уворот реакция, урон вдвое => Уворот — Реакция // урон вдвое
ability Уворот реакцией уменьшает урон => Уворот — Реакция // уменьшает урон
ability Рывок бонусным действием, бежит быстрее => Рывок — Бонусное Действие // бежит быстрее
ability Ураган по области, сбивает с ног => Ураган — по области // сбивает с ног
ability Щит +2 к СЗ на полторы минуты => Щит — Эффект: Щит (15 раундов) (+2 к СЗ; полезный)
ability Цепная реакция => Цепная реакция
item Шип 1к4, часть тела => Шип — оружие; урон d4; часть тела
"""),
)
def test_details_stay_out_of_the_name(line, expected):
    assert shown(typed(line)) == expected


async def test_a_time_that_cannot_be_counted_is_asked_about(fixed):
    for time in ("на четверть часа", "двести секунд", "на двести пять раундов", "на всю ночь"):
        line = f"/effect Страх {time} > 2 раунда => effect Страх 2r"
        await check(fixed, MIRA, line)
