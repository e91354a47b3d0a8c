"""Before the first scene: heroes on offer, sheets half pasted, a scene and a map in the making."""

from tests.compatibility.buttons import press
from tests.pictures.samples import photo
from tests.support.app import WITH_THE_APP, AppUser
from tests.transfer.evening import export_of

STAGE = {"one_person": True, **WITH_THE_APP}
BACK = "*:open-scene:*"
RANKS = "Тело: C\nЛовкость: B\nРазум: A\nИнтуиция: C\nВоля: C"
# What a page sends again if it has had no answer.
RETRY_KEY = "sent-before-the-upgrade"


async def play(table):
    gm = table.gm
    await gm.whispers("/start")
    await press(gm, "xg:1:adventure*", on=await gm.says("/gm"))
    anya = await table.player("Мира", name="Аня")
    borya = await table.player("Торн", name="Боря")
    await anya.whispers("/start")
    pasting = await _paste_sheets(table)
    scene = await _prepare(gm)
    await _tell(gm, anya)

    await anya.whispers("/counter Стресс 2/10")
    await anya.whispers("/item Верёвка x2")
    await anya.says("/item Лук 1к8")
    await press(anya, "*:menu:*", "*:attack:*", on=table.card)
    await anya.says("/trait Шпион +3 к влиянию, тайно")
    page = AppUser(gm)
    await page.looks()
    await page.sends({"do": "add-note", "text": "Из приложения"}, RETRY_KEY)

    egor = table.guest("Егор")
    await _import(egor, await export_of(anya))
    await gm.says("/gm добавить", reply_to=egor.person.send(table.group, "Могу помочь"))

    files = {"scene.json": scene, "campaign.json": await export_of(gm)}
    await press(gm, "*:draw-map:*", "mp:*:1:0", "mb:*:1", on=await gm.whispers("/map"))
    return [gm, anya, borya, *pasting, egor], files


async def _paste_sheets(table):
    """Each stops at another question: a rank, the mechanics found, and which name."""
    traits = "\n".join(
        f'- "Навык {n}" B, +1 к воле, +1 к СЗ, преимущество на бег' for n in range(60)
    )
    described = "Выучка: служила в страже, +2 к проверкам страха"
    texts = {
        "Вера": f"Имя: Ива\n{RANKS}\nЧерты:\n{traits}",
        "Гена": f"Имя: Вега\n{RANKS}\nВлияние: D\nЧерты:\n- {described}",
        "Даша": f"꧁ Ласка ꧂\n{RANKS}\nВлияние: D",
    }
    guests = [table.guest(name) for name in texts]
    for guest, text in zip(guests, texts.values(), strict=True):
        await press(guest, "start:join-*", on=table.card)
        await guest.whispers(text)
    return guests


async def _import(actor, file):
    """An import is counted against its sender."""
    await press(actor, "ia:*", on=await actor.sends_file(file, "character.json"))


async def _prepare(gm):
    """Returns the scene's file."""
    await gm.whispers("/map\n@.#.!......\n@.+.!......\n.~#........")
    await press(gm, "*:scene-more:*", "*:delete-scene:*", on=await gm.whispers("/scene Черновик"))
    screen = await gm.whispers("/scene Склеп")
    screen = await _answer(gm, screen, "*:scene-text:*text:*", typing="Пахнет сыростью.")
    screen = await _answer(gm, screen, "*:scene-text:*notes:*", typing="Ключ под плитой")
    await press(gm, "*:scene-picture:*", on=screen)
    await gm.sends_photo(photo())
    screen = await _answer(
        gm, gm.last, "*:scene-checks:*", "*:scene-add-check:*", typing="инт 14 скрыто ловушка"
    )
    screen = await _answer(
        gm, screen, BACK, "*:scene-loot:*", "*:scene-add-loot:*", typing="Монеты x30"
    )
    screen = await gm.whispers("/map\n@..#.\n...+.\n..~#!")
    screen = await _answer(
        gm, screen, BACK, "*:scene-npcs:*", "*:scene-add-npcs:*", typing="Лич B, важный, в засаде"
    )
    screen = await press(gm, "fa:*:True", BACK, on=screen)
    await press(gm, "*:scene-more:*", "*:save-scene:*", on=screen)
    file = [each.document for each in gm.private.bot_messages if each.document][-1]
    await gm.whispers("/scene Склеп")
    return file


async def _answer(gm, screen, *patterns, typing):
    await press(gm, *patterns, on=screen)
    await gm.whispers(typing)
    return gm.last


async def _tell(gm, anya):
    await anya.says("/say Кто идёт?")
    await gm.whispers("/whisper Мира Тебя узнали")
    # Боря has never opened the private chat, so this one waits in the outbox.
    await gm.whispers("/whisper Торн Беги")
    await gm.whispers("/handout всем Награда за лича")
    await press(gm, "*:hand-out:*", "fa:*:False", "Мира", "fs:*", on=await gm.whispers("/handout"))
    await gm.sends_photo(photo())
    await gm.whispers("Карта склепа")
    await gm.whispers("/note Трактирщик врёт")
    await anya.whispers("/note Брат жив")
    await press(anya, "Ключ", "*:drop-note:*", on=await anya.whispers("/note Ключ под ковриком"))
