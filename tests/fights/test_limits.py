"""The fight's limits bind players, and are only pointed out to the GM."""

import pytest

from tests.fights.scene import data_of
from tests.support.sheets import sheet_of

OUTSIDE = "Ольга не участвует в бою"
HINT = "Сделано, хотя правила этого не позволяют."


@pytest.fixture
async def olga(fight):
    return await fight.table.player("Ольга", name="Вера")


@pytest.mark.parametrize(
    "line",
    [
        "/attack Бандит",
        "/use Оглушающий удар Бандит",
        "/use Зелье Мира",
        "/aid Торн",
        "/item передать Зелье Мира",
        "/vs Ольга тело Бандит тело",
    ],
)
async def test_someone_outside_the_fight_cannot_act_on_those_in_it(fight, olga, line):
    await olga.says("/ability Оглушающий удар")
    await olga.says("/item Зелье лечения")
    await fight.gm.says("/damage Торн 47")
    before = fight.card.text

    refusal = await olga.says(line)

    assert OUTSIDE in refusal.text
    assert refusal.buttons == ["⚔️ Ввести в бой: Ольга"]
    assert fight.card.text == before
    assert "Зелье лечения" in await sheet_of(olga)


async def test_the_gm_and_nobody_else_brings_her_in_with_one_tap(fight, olga):
    aim = await olga.says("/attack")
    assert OUTSIDE in (await olga.presses("Бандит", on=aim)).text
    offer = fight.last
    assert (await olga.presses("Ввести в бой", on=offer)).alert
    fight.dice.will_roll(17)

    await fight.gm.taps("Ввести в бой", on=offer)

    assert (await fight.gm.presses("Ввести в бой", on=offer)).alert
    assert "сейчас чужой Ход" in (await olga.says("/attack Бандит")).text
    assert await fight.pass_turns(3) == ["Мира", "Ольга", "Торн"]


async def test_a_refusal_in_private_reaches_the_gm_in_the_group(fight, olga):
    assert OUTSIDE in (await olga.whispers("/attack Бандит")).text
    assert fight.last.buttons == ["⚔️ Ввести в бой: Ольга"]


async def test_she_may_still_act_on_herself(fight, olga):
    await olga.says("/item Зелье лечения")
    fight.dice.will_roll(1, 1)

    assert "Ольга восстанавливает" in (await olga.says("/use Зелье")).text


async def test_a_dear_border_is_crossed_over_two_turns(fight):
    await fight.gm.says("/map зоны Двор, 10, Башня")
    await fight.gm.says("/set Мира скорость 7")

    await fight.anya.says("/move Башня")
    assert fight.line("Мира").endswith("Двор → Башня")
    assert "Мира → Башня (7 м, осталось пройти 3 м)" in fight.card.text
    await fight.pass_turns(4)
    question = await fight.anya.taps("Перемещение", on=fight.card)
    await fight.anya.taps("Башня · 3 м", on=question)

    assert fight.line("Мира").endswith("· Башня")
    assert "Бонусное Действие, 4 м" in fight.card.text


async def test_turning_back_from_a_border_forfeits_what_was_crossed(fight):
    await fight.gm.says("/map зоны Двор, 12, Башня")
    await fight.anya.says("/move Башня")
    await fight.pass_turns(4)

    await fight.anya.says("/move Двор")
    await fight.anya.says("/move Башня")

    assert "осталось пройти 7 м" in fight.card.text.splitlines()[-2]


async def test_a_border_that_one_turn_could_cross_is_not_split(fight):
    await fight.gm.says("/map зоны Двор, 3, Ворота, 3, Башня")

    assert "Слишком далеко" in (await fight.anya.says("/move Башня")).text


async def test_the_dying_outside_a_running_fight_have_a_minute(fight):
    await fight.gm.says("/damage Торн 47")

    await fight.manage("Вывести из боя", "Торн")

    assert "Торн — при смерти, есть минута, чтобы помочь" in fight.chat
    assert "есть минута, чтобы помочь" in await sheet_of(fight.borya)
    (minute,) = [m for m in fight.group.bot_messages if "⌛ Минута прошла" in m.buttons]
    assert "Торн погибает" in (await fight.gm.taps("Минута прошла", on=minute)).text


async def test_any_blow_ends_that_minute_and_joining_turns_it_into_turns(fight, olga):
    lida = await fight.table.player("Лида")
    await fight.gm.says("/damage Ольга, Лида 47")
    fight.dice.will_roll(1)

    await fight.gm.says("/damage Ольга 1")
    await fight.manage("Подкрепление", "Ввести в бой")

    assert "погиб" in await sheet_of(olga)
    assert "при смерти, осталось 3" in await sheet_of(lida)


async def test_the_gms_third_attack_is_made_with_a_hint_to_the_gm_alone(fight):
    await fight.gm.whispers("/start")
    await fight.pass_turns(2)
    fight.dice.will_roll(2, 2, 2)
    for _ in range(2):
        await fight.gm.says("/attack Мира")
    assert HINT not in fight.gm.last.text

    third = await fight.gm.says("/attack Мира")

    assert "d20: 2" in third.text
    assert f"{HINT} Бандит: Действие уже потрачено." in fight.gm.last.text
    assert HINT not in fight.chat


async def test_the_gms_long_move_is_made_with_a_toast(fight):
    await fight.pass_turns(2)
    question = await fight.gm.taps("Перемещение", on=fight.card)

    tap = await fight.gm.presses("10", on=question)

    assert (HINT in tap.text, "5 м" in tap.text, tap.alert) == (True, True, False)
    assert "Бандит перемещается" in fight.card.text


async def test_the_console_gets_attacks_reactions_and_requests_for_leave(fight):
    await fight.gm.whispers("/fight")
    await fight.anya.says("/ability Оглушающий удар")
    fight.dice.will_roll(15, 4)
    blow = await fight.anya.says("/use Оглушающий удар Босс")
    assert "Босс получает 4 урона · ОЗ 68/72" in fight.gm.last.text
    fight.dice.will_roll(13)
    await fight.gm.taps("Реакция (", on=fight.gm.last)
    assert "Оглушение" not in blow.text

    await fight.anya.says("/attack Бандит")
    fight.dice.will_roll(2)
    allowed = await fight.gm.taps("Разрешить", on=fight.gm.last)
    await fight.borya.taps("Реакция", "Заявить", on=await fight.borya.says("/fight"))

    assert "d20: 2" in allowed.text
    assert "Торн заявляет Реакцию" in fight.gm.last.text


async def test_a_gm_who_stays_in_the_group_gets_no_copies(fight):
    await fight.gm.whispers("/start")

    await fight.attack(fight.anya, "Бандит", 2)

    assert len(fight.gm.private.bot_messages) == 1


async def test_two_on_one_cell_are_both_on_the_keyboard(scene):
    await scene.begin("Сетка")
    await scene.gm.says("/move Торн e8")
    await scene.gm.says("/damage Торн 47")
    await scene.anya.says("/move e8")
    await scene.anya.says("/aid")

    keyboard = await scene.anya.says("/move")

    assert data_of("⭐Т", keyboard).endswith(":4:7")


async def test_the_map_of_zones_marks_the_fallen(scene):
    await scene.begin("Зоны")
    await scene.gm.says("/damage Торн, Бандит 47")

    text = (await scene.anya.says("/map")).text

    assert "🔵 Мира, 🔵 Торн (при смерти, осталось 3 хода)" in text
    assert "🔴 Бандит (вне боя), 🔴 Босс" in text


async def test_the_dying_cannot_slip_out_of_a_fight_and_back(fight):
    await fight.gm.says("/damage Торн 47")
    await fight.borya.taps("Увести", "Увести", on=await fight.borya.says("/chars"))

    await fight.borya.taps("Торн", on=await fight.borya.says("/chars"))

    assert "Торн ждёт одобрения" in fight.last.text


async def test_an_outsider_cannot_set_fighters_against_each_other(fight, olga):
    assert OUTSIDE in (await olga.says("/vs Босс тело Бандит тело")).text


async def test_the_offer_reaches_the_console_that_runs_the_fight(fight, olga):
    await fight.gm.whispers("/fight")

    await olga.says("/attack Босс")

    assert fight.gm.last.buttons == ["⚔️ Ввести в бой: Ольга"]


async def test_a_hint_waits_in_silence_for_a_gm_who_has_not_opened_the_chat(fight):
    await fight.gm.says("/move 14")

    assert "личное сообщение" not in fight.chat
    assert HINT in (await fight.gm.whispers("/start")).text
