"""What the first release could store: a fight, a draft, a form, a check and a waiting file."""

from tests.compatibility.buttons import having, press
from tests.transfer.evening import export_of

STAGE = {}


async def play(table):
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
    await press(anya, "rr:*", on=await anya.says("/roll лов 15"))
    dice.will_roll(13)
    await gm.says("/secret 1d20 засада")

    await press(vera, "start:join-*", on=table.card)
    await press(vera, "wp:*:fighter", "wg:*:die", "wd:*:2:8", on=await vera.whispers("Ива"))

    dice.will_roll(19, 15, 12, 8, 3)
    await press(gm, "lb:*", on=await gm.says("/fight"))
    dice.will_roll(15, 3, 4)
    await press(anya, "tt:*:attack", "Бандит", on=having(table.group.bot_messages, "tt:*"))
    await gm.says("/effect Мира Отравление")
    for _ in range(4):
        await gm.says("/next")
    await gm.says("/damage Лис 47")
    dice.will_roll(12, 6, 6, 1)
    await press(gm, "tt:*:use", "Мира", "Торн", "as:*:0", on=await gm.whispers("/fight"))

    check = await borya.says("/check интуиция 15")
    await press(borya, "ce:*:1", "cb:*:1", "Острый глаз", on=check)
    await gm.says("/inspire Торн 2")
    await gm.says("/damage Бандит")
    # Дима has never opened the private chat, so his file waits in the outbox.
    await dima.says("/export")

    files = {"character.json": await export_of(anya), "campaign.json": await export_of(gm)}
    return [gm, anya, borya, dima, vera], files
