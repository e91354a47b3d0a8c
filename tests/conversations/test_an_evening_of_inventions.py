"""Three characters of different genres, each pasted as text, and no figure kept by hand."""

import json
import re

from tests.fights.scene import Scene, order

MEDIC = """Имя: Вега
Архетип: полевой медик
Тело: C
Ловкость: C
Разум: A
Интуиция: B
Воля: C
Влияние: D

Кредиты: 1 200
Опыт: 40

Способности:
- Полевой шов B, лечит 2к6, снимает Кровотечение, 1 истощение
- Стимулятор C, Ловкость +1 ранг на 2 раунда, раз за бой, бонусное действие
- Кофеин D, снимает 1 Истощение с союзника

Инвентарь:
- Граната x2 (2к6 по области, спас Ловкости 12 на половину)

Дрон «Оса» (ранг D)
ОЗ 12
Атака: разрядник 1к6
Способности:
- Заслон C, принимает удар за союзника, раз за бой"""

SUMMONER = """Имя: Ильмар
Класс: призыватель
Тело D, Ловкость C, Разум B, Интуиция C, Воля A, Влияние C
Мана 10/10 (восполняется на долгом отдыхе)

Заклинания:
Зов стаи (B): Призываю волка ранга D на 2 раунда. Стоит 4 маны.
Оберег (C): Даю союзнику оболочку 6. Стоит 2 маны.
Морок (B): Цель кидает Волю против 14, иначе получает Страх на 2 раунда. Стоит 3 маны."""

SPY = """Имя: Ласка
Тело: C
Ловкость: A
Разум: C
Интуиция: B
Воля: C
Влияние: B
Стресс: 2/6

Черты:
- Связной резидентуры +3 к Влиянию, тайно

Способности:
- Холодный расчёт C, +1к6 к следующей проверке, +2 стресса
- Перекур E, стресс -3, раз за сессию
- Явка B: в любом городе знаю дверь, за которой нас спрячут

Инвентарь:
- Стилет 1к8

Секрет (только для ГМ): докладывает о группе графине Орсо"""


async def paste(table, name, text):
    player = table.guest(name)
    await player.taps("Создать персонажа", on=table.card)
    account = await player.whispers(text)
    assert "не понял" not in account.text
    if "✅ Принять" in account.buttons:
        await player.taps("Принять", on=account)
    await player.taps("Готово", on=player.last)
    return player


async def figures(player, name=""):
    """Each figure of the sheet's text, as its own player sees it in private."""
    text = (await player.whispers(f"/sheet {name}")).text
    return dict(re.findall(r"(ОЗ|Истощение|Мана|Стресс|Опыт|Кредиты) ([\d/]+)", text))


async def test_an_evening(table):
    scene, gm, dice = Scene(table), table.gm, table.dice
    await gm.whispers("/start")
    vega, ilmar, laska = [
        await paste(table, *each) for each in (("Аня", MEDIC), ("Боря", SUMMONER), ("Катя", SPY))
    ]
    await gm.says("/session начать")

    # At the gate: a die for stress, a secret bonus, and an ability that is the GM's to judge.
    await laska.says("/use Холодный расчёт")
    dice.will_roll(9, 4)
    check = await laska.says("/roll влияние 18")
    assert "9 + 2 (Влияние) + 3 (тайна) + [4] (Холодный расчёт) = 18" in check.text
    await laska.says("/use Явка")
    await gm.taps("Счётчик", "Ильмар", "Ласка", "Готово", "Кредиты", on=gm.last)
    await gm.whispers("-200")

    # The fight.
    await gm.says("/npc Громила B")
    await gm.whispers("/item Громила Тесак 2к6")
    await gm.whispers("/item Громила Аптечка лечит 1к8, расходник")
    await gm.whispers("/item Громила Жетон x9")
    await scene.begin(initiative=(12, 19, 1, 9, 14))
    assert order(scene.card) == ["Ильмар", "Громила", "Вега", "Оса", "Ласка"]

    await ilmar.says("/use Зов стаи")
    await ilmar.says("/next")
    assert scene.acting == "Волк"
    await scene.attack(ilmar, "Громила", 18, 3, 3)
    await ilmar.says("/next")

    blow = await scene.attack(gm, "Ильмар", 15, 4, 5)
    await vega.taps("Принять удар: Оса", on=blow)
    await gm.says("/effect Ласка Кровотечение 2 урона каждый ход, 5 раундов")
    await gm.says("/next")

    await vega.says("/use Стимулятор Ласка")
    dice.will_roll(6, 5, 3)
    await vega.says("/use Граната Громила")
    await vega.says("/next")
    await scene.attack(vega, "Громила", 17, 6)
    await vega.says("/next")
    dice.will_roll(9, 8)
    stab = await laska.says("/attack Громила")
    assert "9 + 4 (Ловкость) + 2 (Стимулятор) = 15" in stab.text
    await laska.says("/next")

    dice.will_roll(4)
    await ilmar.says("/use Морок Громила")
    await scene.gm.says("/next")
    await scene.gm.says("/next")
    assert "Волк" not in order(scene.card)
    assert "Страх" in scene.line("Громила")
    await gm.says("/attack Громила Вега выпало 3")
    assert (await figures(gm, "Громила"))["ОЗ"] == "41/72"
    await gm.says("/next")
    dice.will_roll(1, 1)
    await vega.says("/use Полевой шов Ласка")
    await gm.says("/damage Громила 41")
    await gm.says("/fight конец")

    # After it: loot, experience, a rest.
    await vega.taps("Аптечка", on=scene.last)
    await gm.says("/loot поделить Жетон")
    await gm.says("/counter все Опыт +25")
    await laska.says("/use Перекур")
    await ilmar.says("/use Оберег Ласка")
    assert (await figures(ilmar))["Мана"] == "1/10"
    await gm.says("/rest короткий 60")

    assert await figures(vega) == {
        "ОЗ": "47/47",
        "Истощение": "1/9",
        "Кредиты": "1000",
        "Опыт": "65",
    }
    assert (await figures(vega, "Оса"))["ОЗ"] == "9/12"
    assert await figures(ilmar) == {"ОЗ": "26/26", "Истощение": "0/9", "Мана": "1/10", "Опыт": "25"}
    assert await figures(laska) == {
        "ОЗ": "47/47",
        "Истощение": "0/5",
        "Стресс": "1/6",
        "Опыт": "25",
    }
    medic = json.loads((await vega.whispers("/export")).document)
    carried = {each["name"]: each["count"] for each in medic["sheet"]["items"]}
    assert carried == {"Граната": 1, "Аптечка": 1, "Жетон": 3}
    assert [each["name"] for each in medic["companions"]] == ["Оса"]

    for reader in (vega, ilmar):
        await reader.whispers("/log")
        await reader.whispers("/sheet Ласка")
    heard = scene.chat + "".join(
        m.text for each in (vega, ilmar) for m in each.private.bot_messages
    )
    assert "Орсо" not in heard
    assert "резидентуры" not in heard
    assert "Орсо" in (await gm.whispers("/sheet Ласка")).text
