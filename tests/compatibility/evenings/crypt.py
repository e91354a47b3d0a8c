"""A scene's fight by post, among walls, with what a table invents."""

from tests.compatibility.buttons import having, press
from tests.pictures.samples import photo
from tests.support.app import WITH_THE_APP
from tests.transfer.evening import export_of

STAGE = {"one_person": True, **WITH_THE_APP}

MIRA = (
    "/item Лук 1к8 дальность 20",
    "/counter Стресс 2/10",
    "/counter Кредиты 100",
    "/resource Ки 4 короткий отдых",
    "/trait Храбрость +2 к проверкам страха",
    "/ability Морок 2к6, спасбросок Воли 14, при успехе половина, +2 стресса, раз за бой",
    "/ability Оберег C, оболочка 6, снимает Отравление, снимает 1 истощение, раз за сессию",
    "/ability Зов призывает волка ранга D на 3 раунда, без действия",
    "/companion Дрон C",
    "/companion Сова E призванный",
)
FOES = "Скелет D, ОЗ 30\nСпособности:\n- Вопль 1к8 по области\n\nКрыса E, зубы 1к6"
THORN = (
    "/trait Телохранитель, принимает удар за союзника",
    "/item Топор 1к10",
    "/trait Ярость +1к4 к урону",
    "/effect Удача +1к4 к проверкам",
    "/trait Великан Тело +1 ранг",
    "/trait Гений Разум становится S",
)


async def play(table):
    gm, dice = table.gm, table.dice
    anya = await table.player("Мира", name="Аня")
    borya = await table.player("Торн", name="Боря")
    for actor in (gm, anya, borya):
        await actor.whispers("/start")
    await gm.says("/session")
    await _equip(gm, anya, borya)
    await _at_the_gate(table, anya, borya)
    await anya.says("/loot взять Ключ")
    panel = await _start_scene(gm)
    await anya.says("/roll влияние 15 выпало 13")
    await anya.says("/use Оберег Торн")
    character = await export_of(anya)

    await press(gm, "*:set-timer:prepare:*", on=await gm.whispers("/timer 24 часа"))
    dice.will_roll(19, 15, 1, 12, 10, 3)
    await press(gm, "*:scene-fight:*", on=panel)
    await _first_round(table, anya, borya)

    await press(
        borya, "start:orders-*", "*:order-turn:*", "Топор", "Скелет", "fa:*:True", on=_turn(table)
    )
    await press(anya, "start:orders-*", "Дрон", "*:order-reaction:dodge:*", on=_turn(table))
    dice.will_roll(9)
    await anya.says("/roll воля 12 страх")
    await press(gm, "tt:*:move", on=_turn(table))

    return [gm, anya, borya], {"character.json": character, "campaign.json": await export_of(gm)}


async def _equip(gm, anya, borya):
    for actor, lines in ((anya, MIRA), (borya, THORN)):
        for line in lines:
            await actor.says(line)
    await anya.whispers("/trait Шпион +3 к влиянию, тайно")
    await gm.whispers("/trait Мира Проклятие -1 к интуиции, тайно")
    await borya.whispers("/item Перстень, тайно")
    await borya.whispers("/item раскрыть Перстень")
    await press(anya, "*:edit:*", "*:portrait:*", on=await anya.whispers("/sheet"))
    await anya.sends_photo(photo())
    await borya.whispers("/controls в личке")
    await press(gm, "*:rule:real.1:*", on=await gm.whispers("/settings"))


async def _at_the_gate(table, anya, borya):
    """An earlier scene, which leaves a body, a story in the journal, and nobody hurt."""
    gm, dice = table.gm, table.dice
    await press(gm, "*:start-scene:*", on=await gm.whispers("/scene Ворота"))
    await press(anya, "fa:*:3", on=await anya.says("/companion позвать Сова"))
    await anya.says("/companion отпустить Сова")
    await gm.says("/npc Сторож E")
    for thing in ("Фонарь", "Ключ", "Огарок"):
        await gm.whispers(f"/item Сторож {thing}")
    await gm.whispers("/ability Сторож Свист 1к4 по области, без действия")
    dice.will_roll(9, 5, 1, 2, 19)
    await gm.says("/fight начать")
    dice.will_roll(4)
    whistle = await gm.says("/use Свист Мира")
    dice.will_roll(19, 1)
    await press(borya, "ri:*", on=await gm.says("/attack Мира"))
    await gm.says("/damage Мира 2")
    dice.will_roll(19)
    await press(anya, "ra:*", on=whistle)
    await gm.says("/damage Сторож 99")
    await gm.says("/fight конец")
    await press(gm, "*:quartermaster:*", on=table.last)
    await press(gm, "*:loot-leave:*", "Фонарь", "Ключ", "fs:*", on=gm.menus[-1])
    await gm.says("/heal все 99")
    await press(gm, "*:end-scene:*", on=having(gm.private.bot_messages, "*:end-scene:*"))


async def _start_scene(gm):
    """Returns the GM's panel."""
    await gm.whispers("/scene Склеп")
    await gm.whispers("/map\n@..#.!\n@..+.!\n@.~#.!")
    await press(gm, "fa:*:True", "fa:*:scene", on=await gm.whispers(f"/npc {FOES}"))
    await press(gm, "*:scene-loot:*", "*:scene-add-loot:*", on=await gm.whispers("/scene Склеп"))
    await gm.whispers("\n".join(["Монеты x30", *(f"Кость «{n}»" for n in "абвгдежзиклм")]))
    panel = await press(gm, "*:start-scene:*", on=await gm.whispers("/scene Склеп"))
    await press(gm, "*:scene-spoils:*", on=panel)
    return panel


async def _first_round(table, anya, borya):
    """Мира, her wolf, Торн, Дрон, Скелет and Крыса act in this order."""
    gm, dice = table.gm, table.dice
    await anya.says("/use Зов")
    dice.will_roll(3, 4, 5)
    await anya.says("/use Морок Скелет")
    await press(borya, "start:orders-*", "*:order-turn:*", "fa:*:prepare", on=_turn(table))
    for _ in range(3):
        await gm.says("/next")
    await gm.says("/move b2")
    dice.will_roll(8)
    await gm.says("/use Вопль Мира")
    await gm.says("/next")
    dice.will_roll(17, 5)
    await gm.says("/attack Крыса Мира")


def _turn(table):
    return having(table.group.bot_messages, "tt:*")
