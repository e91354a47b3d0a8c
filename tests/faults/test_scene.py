"""A first evening, played through the installed program with its own dice."""

import re


async def test_the_first_evening_survives_a_kill(live):
    await live.start_bot()
    table = await live.table(newgame=False)
    assert "/newgame" in table.last.text
    campaign = await table.gm.says("/newgame Туманные земли")

    anya = table.guest("Аня")
    await anya.taps("Создать персонажа", on=campaign)
    ranks = await anya.whispers("Мира")
    await _crash(live)
    await anya.taps("Далее", "Далее", "Взять среднее", "Далее", "Готово", on=ranks)
    assert "Мира" in table.last.text

    check = await _failed_check(anya)
    faces = _faces(check)
    assert len(faces) == 2
    assert f"{max(faces)} + 0 (Ловкость) = {max(faces)}" in check.text
    await table.gm.says("/inspire Мира 2")
    failed = check.text
    await _reroll(anya, check)
    assert check.text != failed
    waiting = await anya.says("/check воля 10")

    await _crash(live)

    sheet = await anya.says("/sheet")
    assert "ОЗ 47/47" in sheet.text
    assert "Вдохновение 1" in sheet.text
    assert "🎲 Бросить" in waiting.buttons
    await anya.taps("Бросить", on=waiting)
    [face] = _faces(waiting)
    assert f"{face} + 0 (Воля) = {face}" in waiting.text
    await _reroll(anya, waiting)
    assert "Вдохновение 0" in (await anya.says("/sheet")).text
    assert "Мира" in (await anya.taps("Проверка", on=campaign)).text
    assert "🎲 Бросить" not in waiting.buttons


async def _crash(stage):
    await stage.bot.kill()
    await stage.start_bot()


async def _failed_check(player):
    """Only a critical can spoil this, so it soon comes."""
    for _ in range(30):
        card = await player.says("/check ловкость 30")
        await player.taps("Преимущество", "Бросить", on=card)
        if "Провал" in card.text:
            return card
    raise AssertionError("no check failed")


async def _reroll(player, card):
    faces = _faces(card)
    await player.taps("Переброс", on=card)
    if len(set(faces)) > 1:
        await player.taps(card.buttons[0], on=card)


def _faces(card):
    line = next(line for line in card.text.splitlines() if line.startswith("d20"))
    return [int(face) for face in re.findall(r"\d+", line.partition(":")[2])]
