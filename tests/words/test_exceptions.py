"""Words that narrow or turn a command, which must never end up in its label."""

from tests.words.fixed_table import GM
from tests.words.test_dice_lines import MIRA
from tests.words.test_entry_lines import rows
from tests.words.test_plain_meanings import check


async def test_an_exception_counts_wherever_it_stands(fixed):
    await check(
        fixed,
        GM,
        """
/damage бандитам 5 кроме первого => Бандит-2, Бандит-3: takes 5
/damage бандитам кроме первого 5 => Бандит-2, Бандит-3: takes 5
/damage бандитам 5 кроме бандита 1 => Бандит-2, Бандит-3: takes 5
/damage бандитам 5 кроме первого и третьего => Бандит-2: takes 5
/damage бандитам 5, кроме второго бандита => Бандит-1, Бандит-3: takes 5
/damage всем бандитам кроме второго по 3 => Бандит-1, Бандит-3: takes 3
/damage Мире 5 кроме того упала => Мира: takes 5
/heal всем 5 кроме миры => Торвальд, Лиана: heals 5
/exhaust всем +1 кроме миры => Торвальд, Лиана: exhaustion +1
/ask все воля 12 кроме лианы => Мира, Торвальд: called will dc12
/effect всем страх кроме лианы 2 раунда => Мира, Торвальд: effect страх 2r
/effect всем страх 2 раунда кроме лианы и миры => Торвальд: effect страх 2r
/effect всем страх 1 раунд: никого кроме Миры => Мира, Торвальд, Лиана: effect страх 1r
/effect всем Никого кроме Миры 1 раунд => Мира, Торвальд, Лиана: effect Никого кроме Миры 1r
/effect всем Глух кроме Стража 1 раунд => Мира, Торвальд, Лиана: effect Глух кроме Стража 1r
/item всем мел кроме миры => Торвальд, Лиана: item мел
/damage лиана 4 и мира тоже => Лиана, Мира: takes 4
""",
    )
    told = (await fixed.says(GM, "/counter опыт +50 всем кроме лианы")).text
    assert [name in told for name in ("Мира", "Торвальд", "Лиана")] == [True, True, False]


async def test_what_cannot_be_done_for_some_alone_is_not_done_for_all(fixed):
    for line, why in rows("""
/damage бандитам 5 кроме пятого => Не знаю персонажа «пятого»
/damage всем 5 кроме Васи => Не знаю персонажа «Васи»
/damage торвальду 10 стрела не прошла сквозь броню => Что здесь значит «сквозь броню»
/damage торвальду 10 почти пробивает доспех => Что здесь значит
/damage всем 5 кроме тех кто спрятался => только по имени
/ask все лов 14 у торвальда помеха => о другом персонаже
/ask все лов 14 торвальду помеха => о другом персонаже
/ask все лов 14 для миры +2 => о другом персонаже
"""):
        assert why in (await fixed.asks(GM, line)).text, line
    await check(fixed, GM, "/ask мира лов 12 у миры помеха => Мира: called agility dc12 dis")


async def test_damage_may_pass_the_shells(fixed):
    for line, left in rows("""
/damage торвальду 4 сквозь броню => 38/72
/damage торвальду 2к6 мимо брони => 34/72
/damage торвальду 4 бронебойный => 38/72
/damage лиане 5 магией игнорируя барьер => 11/26
"""):
        told = (await fixed.says(GM, line)).text
        assert left in told and "насквозь" in told, line
    assert "насквозь" not in (await fixed.says(GM, "/damage торвальду 4 не пробивает броню")).text


async def test_a_spent_point_is_not_granted(fixed):
    await fixed.asks(GM, "/inspire мира потратила")
    await check(
        fixed,
        GM,
        """
/inspire мира потратила > Забрать => Мира: inspiration -1
/inspire мира минус > Забрать => Мира: inspiration -1
/inspire мира потратила зелье на друга > Это просто текст => Мира: inspiration +1
/inspire мира за то что потратила зелье => Мира: inspiration +1
""",
    )


async def test_a_quiet_roll_is_not_made_in_the_open(fixed):
    await check(
        fixed,
        MIRA,
        """
/r разум 13 втихую > Скрытый => mind dc13 hidden
/r разум 13 по-тихому > Скрытый => mind dc13 hidden
/r разум 13 только мастеру => mind dc13 hidden
""",
    )


async def test_fillers_of_other_commands(fixed):
    await check(fixed, GM, "/npc еще одного бандита > D => Бандит-4: npc D")
    await check(fixed, GM, "/npc ещё один орк > C => Орк-3: npc C")
    said = await fixed.says(GM, "/say Трактирщик - чего налить?", "Кто говорит")
    assert said.text == "💬 Трактирщик\nчего налить?"
    assert "10 минут" in (await fixed.says(MIRA, "/rest передохнем минут 10")).text


async def test_a_scene_is_not_named_for_the_request(table):
    for line, name in (("новая Засада", "Засада"), ("Новая Надежда", "Новая Надежда")):
        assert (await table.gm.whispers(f"/scene {line}")).text.startswith(f"🎬 {name}\n")


async def test_no_word_of_a_blow_is_passed_over(fixed):
    assert "о другом персонаже" in (await fixed.asks(GM, "/damage лиана 10 мира половину")).text
    await check(fixed, GM, "/exhaust снять с торвальда 1 => Торвальд: exhaustion -1")
    await check(
        fixed,
        MIRA,
        """
/attack стреляю в стража => uses Лук at Страж; Страж: takes 5
/attack рублю стража => uses Сабля at Страж; Страж: takes 10
/attack стреляю в стража саблей => uses Сабля at Страж; Страж: takes 10
""",
    )


async def test_a_button_marks_who_is_off_the_scene(table):
    await table.gm.says("/npc Страж C")
    await table.gm.whispers("/npc Убийца B скрыто")

    assert (await table.gm.whispers("/say Стой!")).buttons[:2] == ["Страж", "🙈 Убийца"]
