"""The main job in Chromium at 320 px, by someone who taps every button twice."""

import re

from playwright.async_api import expect


async def test_the_main_job_with_every_button_double_tapped(visitor, demo):
    await visitor.opens(demo.address)
    await play_the_main_job(visitor)


async def play_the_main_job(visitor):
    await start_a_campaign(visitor)
    await make_a_character(visitor)
    await check_with_advantage(visitor)
    await grant_by_command_and_by_reply(visitor)
    await reroll(visitor)


async def tap(visitor, label):
    await expect(visitor.key(label)).to_be_visible()
    assert await visitor.labels_cut_off() == []
    await visitor.double_taps(visitor.key(label))
    await expect(visitor.dialog).to_be_hidden()


async def start_a_campaign(visitor):
    await visitor.button("Без готовой кампании").click()
    await visitor.dialog.get_by_role("button", name="Без готовой кампании").click()
    await expect(visitor.page.locator("#hints")).to_contain_text("Начните кампанию")
    await visitor.takes_hint("Начните кампанию")
    await visitor.sends()
    await expect(visitor.page.locator("#pinned")).to_contain_text("Туманные земли")


async def make_a_character(visitor):
    await visitor.person("Вера").click()
    await tap(visitor, "Создать персонажа")
    await expect(visitor.message("Как зовут персонажа?")).to_be_visible()
    await visitor.says("Элиза")
    await tap(visitor, "Ловкач")

    for label in ("Далее", "Далее", "среднее", "Далее", "Готово"):
        await tap(visitor, label)

    await visitor.chat("Игра по пятницам").click()
    await expect(visitor.messages.filter(has_text="Элиза присоединяется")).to_have_count(1)


async def check_with_advantage(visitor):
    await visitor.says("/check лов 15")
    await tap(visitor, "Преимущество")
    await expect(visitor.key("Преимущество")).to_have_text("✓ Преимущество")
    await tap(visitor, "Бросить")

    results = visitor.messages.filter(has_text=re.compile(r"d20 с Преимуществом: \d+, \d+"))
    await expect(results).to_have_count(1)
    await expect(results).to_contain_text("+ 4 (Ловкость) = ")


async def grant_by_command_and_by_reply(visitor):
    await visitor.person("Галя").click()
    await visitor.says("/inspire Элиза")
    await expect(visitor.last).to_contain_text("Вдохновение")
    await visitor.page.locator("article", has_text="/check лов 15").first.locator(".reply").click()
    await visitor.says("/inspire")
    await expect(visitor.last).to_contain_text("Элиза")
    await visitor.person("Вера").click()
    await visitor.says("/sheet")
    await expect(visitor.last).to_contain_text("Вдохновение 2")


async def reroll(visitor):
    result = visitor.message("d20 с Преимуществом")
    await tap(visitor, "Переброс")
    await expect(result).to_contain_text(re.compile("какой кубик|тратит Вдохновение"))
    # Two dice that show the same face leave nothing to choose.
    if "какой кубик" in await result.inner_text():
        await tap(visitor, "d20")

    await expect(result).to_contain_text("тратит Вдохновение")
    assert (await result.inner_text()).count("→") == 1
    await visitor.says("/sheet")
    await expect(visitor.last).to_contain_text("Вдохновение 1")
    assert await visitor.labels_cut_off() == []


async def test_the_mini_app_opens_as_whoever_is_chosen(visitor, demo):
    await visitor.page.set_viewport_size({"width": 1280, "height": 720})
    await visitor.opens(demo.address)
    await open_the_mini_app(visitor)


async def open_the_mini_app(visitor):
    app = visitor.page.frame_locator("iframe")
    await visitor.button("Стол").click()
    await expect(app.locator("nav")).to_contain_text("Пульт")

    await visitor.person("Вера").click()
    await expect(app.locator("nav button")).to_have_count(3)
    await app.locator("aside").get_by_role("button", name="Бросить").click()
    await expect(visitor.message("d20")).to_be_visible()
    await app.get_by_role("button", name="Лист").click()
    await visitor.button("Назад").click()
    await expect(app.locator("main")).to_contain_text("За столом")
