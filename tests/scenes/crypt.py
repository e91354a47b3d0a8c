"""A scene with one of everything."""

MAP = "@..#.\n...+.\n..~#!"
TEXT = "Пахнет <сыростью> & {ладаном}."
SECRETS = ("Склеп", "сыростью", "Скелет", "Лич", "плитой", "ловушку", "Корона")


async def answer(gm, screen, *labels, typing):
    await gm.taps(*labels, on=screen)
    await gm.whispers(typing)
    return gm.last


async def prepare_crypt(gm):
    screen = await gm.whispers("/scene Склеп")
    screen = await answer(gm, screen, "Текст", typing=TEXT)
    screen = await answer(gm, screen, "Заметки", typing="Ключ под плитой")
    screen = await answer(gm, screen, "Проверки", "Добавить", typing="инт 14 скрыто найти ловушку")
    screen = await answer(gm, screen, "Назад", "Добыча", "Добавить", typing="Корона\nМонеты x30")
    screen = await gm.whispers(f"/map\n{MAP}")
    blocks = "Скелет x2 D, ОЗ 9, меч 1к6\nЛич B, важный"
    screen = await answer(gm, screen, "Назад", "NPC", "➕ NPC", typing=blocks)
    screen = await gm.taps("Принять", "3. Лич", "За сценой", "Место", "e", "e1", on=screen)
    return await gm.taps("Назад", "Назад", on=screen)


def heard(chat):
    return "\n".join(f"{each.text} {each.buttons}" for each in chat.bot_messages)
