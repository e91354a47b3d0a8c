"""The page's ties to Telegram and to its server, in Chromium at 320 px, by touch."""

from playwright.async_api import expect

from tests.webapp.phone import DARK


async def test_it_follows_telegram_and_comes_back_after_a_restart(stage, table, anya, phones):
    mira = await phones(anya)
    await expect(mira.main).to_contain_text("Мира")
    assert await mira.has_posted("web_app_setup_swipe_behavior") == [
        {"allow_vertical_swipe": False}
    ]
    await mira.is_told("theme_changed", {"theme_params": DARK})
    await mira.is_told("safe_area_changed", {"top": 0, "bottom": 34, "left": 0, "right": 0})
    await expect(mira.page.locator("body")).to_have_css("background-color", "rgb(21, 30, 39)")
    await expect(mira.page.locator("nav")).to_have_css("padding-bottom", "34px")
    await mira.goes_to("Заметки")
    await mira.goes_back()
    await expect(mira.main).to_contain_text("За столом")
    shown = [each["is_visible"] for each in await mira.has_posted("web_app_setup_back_button")]
    assert shown == [True, False]

    await stage.stop_bot()
    await expect(mira.page.get_by_role("status")).to_contain_text("Нет связи")
    await mira.looks("offline")
    await stage.start_bot()
    await table.gm.says("/damage Мира 5")
    await expect(mira.main).to_contain_text("42/47")
    await expect(mira.page.get_by_role("status")).to_have_count(0)

    table.group.leave(anya.actor.person)
    await expect(mira.notice).to_contain_text("вас в ней нет")
    await expect(mira.page.locator("#page")).not_to_contain_text("Мира")


async def test_an_action_whose_answer_is_lost_is_done_once(table, anya, phones):
    await anya.actor.whispers("/counter Монеты 5")
    mira = await phones(anya, viewport={"width": 1100, "height": 700})

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await mira.page.route("**/actions", lose_the_answer, times=1)
    await mira.goes_to("Лист")
    await mira.taps("Больше: Монеты")

    assert (await anya.entry("Мира", "Монеты"))["values"]["current"] == 6
    await mira.looks("desktop")


async def test_a_page_finds_its_way_back_to_a_restored_campaign(table, anya, phones):
    mira = await phones(anya)
    await expect(mira.main).to_contain_text("За столом")
    ended = await table.gm.taps("Да", on=await table.gm.says("/endgame"))
    await expect(mira.notice).to_contain_text("кампания завершена")

    await table.gm.taps("Вернуть", on=ended)
    await mira.taps("Туманные земли")

    await expect(mira.main).to_contain_text("За столом")
