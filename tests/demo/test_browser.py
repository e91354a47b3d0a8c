"""The whole demo in Chromium: the command, the bot, the sandbox and the page."""

import json
import re

from playwright.async_api import expect


async def test_a_check_is_rolled_and_a_fight_begins(visitor, demo):
    await visitor.opens(demo.address)
    await visitor.takes_hint("Мастер назначает")
    await expect(visitor.person("Аня")).to_have_attribute("aria-pressed", "true")
    await expect(visitor.key("Бросить")).to_have_class("key primary")

    await visitor.key("Преимущество").click()
    await expect(visitor.toast).to_contain_text("Преимущество")
    await visitor.reads_and_taps("Бросить")
    await expect(visitor.last).to_contain_text(re.compile(r"с Преимуществом: \d+, \d+"))
    await expect(visitor.last).to_contain_text("+ 2 (Интуиция)")

    await visitor.takes_hint("Начните бой")
    await expect(visitor.input).to_have_value("/fight")
    await visitor.sends()
    await expect(visitor.key("Начать бой")).to_be_visible()
    await visitor.person("Боря").click()
    await visitor.reads_and_taps("Начать бой")
    await expect(visitor.dialog).to_contain_text("Мастер")
    await visitor.dialog.get_by_role("button", name="Закрыть").click()
    await visitor.person("Галя").click()
    await visitor.reads_and_taps("Начать бой")
    for name in ("Мира", "Торвальд", "Лиана", "Бандит-1", "Бандит-2", "Атаман"):
        await expect(visitor.message("Раунд 1")).to_contain_text(name)
    assert await visitor.page.evaluate("document.documentElement.scrollWidth") == 320


async def test_starting_empty_and_making_a_character_by_the_link(visitor, demo):
    await visitor.opens(demo.address)
    await visitor.button("Без готовой кампании").click()
    await visitor.dialog.get_by_role("button", name="Без готовой кампании").click()
    await expect(visitor.page.locator("#hints")).to_contain_text("Начните кампанию")
    await visitor.takes_hint("Начните кампанию")
    await expect(visitor.messages).to_have_count(1)
    await visitor.sends()
    await expect(visitor.page.locator("#pinned")).to_contain_text("Туманные земли")

    await visitor.person("Вера").click()
    await visitor.key("Создать персонажа").click()
    await expect(visitor.chat("Личный чат")).to_have_attribute("aria-pressed", "true")
    await expect(visitor.last).to_contain_text("Как зовут персонажа?")
    await visitor.says("Элиза")
    await visitor.key("Ловкач").click()
    for label, step in (("Далее", 3), ("Далее", 4), ("среднее", 5), ("Далее", 6)):
        await visitor.reads_and_taps(label)
        await expect(visitor.message(f"Шаг {step}")).to_contain_text("Элиза")
    await visitor.reads_and_taps("Готово")

    await expect(visitor.chat("Игра по пятницам").locator("mark")).to_have_text("1")
    await visitor.chat("Игра по пятницам").click()
    await expect(visitor.last).to_contain_text("Элиза")
    await expect(visitor.chat("Игра по пятницам").locator("mark")).to_have_count(0)


async def test_a_sheet_as_a_picture_a_pdf_and_a_file_to_send_back(visitor, demo):
    await visitor.opens(demo.address)
    await visitor.takes_hint("лист персонажа")
    await visitor.sends()
    await visitor.key("Картинкой").click()
    await visitor.page.wait_for_function("() => document.querySelector('img')?.naturalWidth > 0")
    await visitor.reads_and_taps("PDF")
    name, content = await visitor.downloads()
    assert (name, content[:5]) == ("Мира.pdf", b"%PDF-")

    await visitor.says("/export")
    await expect(visitor.last).to_contain_text(".json")
    name, content = await visitor.downloads()
    assert "Мира" in json.dumps(json.loads(content), ensure_ascii=False)
    await visitor.person("Боря").click()
    await visitor.attaches("file", name, content)
    await expect(visitor.last.locator(".text")).to_contain_text("Мира")
