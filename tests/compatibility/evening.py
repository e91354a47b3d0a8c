"""An evening that breaks off with as much as possible left open. test_play_on.py finishes it."""

from tests.transfer.evening import export_of, message_with


async def play(table):
    """Returns everyone at the table, the GM first, and the exported files by name."""
    gm, dice = table.gm, table.dice
    anya = await table.player("Мира", name="Аня", agility="B")
    borya = await table.player("Торн", name="Боря")
    dima = await table.player("Лис", name="Дима")
    vera = table.guest("Вера")
    for actor in (gm, anya, borya):
        await actor.whispers("/start")
    await gm.says("/session")
    for line in (
        "/trait Фехтование A: десять лет в страже",
        "/item Рапира B 2d8",
        "/item Зелье лечения",
        "/ability Второе дыхание",
        "/resource Мана 10",
    ):
        await anya.says(line)
    await borya.says("/trait Острый глаз")
    await borya.says("/trait Следопыт B")
    for line in ("/npc Бандит D", "/npc Босс B", "/shell Торн 4 Щит", "/inspire Мира 3 за шутку"):
        await gm.says(line)
    await gm.whispers("/ability Босс Огненная волна")
    dice.will_roll(4, 17)
    await anya.taps("Переброс", on=await anya.says("/roll лов 15"))
    dice.will_roll(13)
    await gm.says("/secret 1d20 засада")

    await vera.taps("Создать персонажа", on=table.card)
    await vera.taps("Воин", "Далее", "2d8", on=await vera.whispers("Ива"))

    dice.will_roll(19, 15, 12, 8, 3)
    await gm.taps("Начать бой", on=await gm.says("/fight"))
    dice.will_roll(15, 3, 4)
    await anya.taps("Атака", "Бандит", on=message_with(table.group, "Конец хода"))
    await gm.says("/effect Мира Отравление")
    for _ in range(4):
        await gm.says("/next")
    await gm.says("/damage Лис 47")
    dice.will_roll(12, 6, 6, 1)
    await gm.taps("Способности", "Мира", "Торн", "Применить", on=await gm.whispers("/fight"))

    check = await borya.says("/check интуиция 15")
    await borya.taps("Преимущество", "+1", "Острый глаз", on=check)
    await gm.says("/inspire Торн 2")
    await gm.says("/damage Бандит")
    # Дима has never opened the private chat, so his file waits in the outbox.
    await dima.says("/export")

    files = {"character.json": await export_of(anya), "campaign.json": await export_of(gm)}
    return [actor.person for actor in (gm, anya, borya, dima, vera)], files
