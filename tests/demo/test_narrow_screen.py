"""The bot's keyboards, drawn by the page at 320 px and measured by Chromium."""

import pytest

from tests.support.keyboards import rows_of_an_evening, rows_of_menus_and_long_names

_DRAW = """async (rows) => {
    const { drawMessage } = await import("/static/message.js");
    const keyboard = rows.map((row) => row.map((text) => ({ text })));
    const article = drawMessage({ id: 0, keyboard }, {}, { labels: {} });
    document.querySelector("#messages").replaceChildren(article);
}"""


@pytest.fixture
def database_kind():
    return "sqlite"


async def cut_off(visitor, demo, rows):
    await visitor.opens(demo.address)
    await visitor.takes_hint("Мастер назначает")
    await visitor.page.evaluate(_DRAW, [list(row) for row in rows])
    assert await visitor.page.locator(".row:visible").count() == len(rows)
    return await visitor.labels_cut_off()


@pytest.mark.parametrize("play", [rows_of_an_evening, rows_of_menus_and_long_names])
async def test_no_label_is_cut_off(visitor, demo, stage, play):
    assert await cut_off(visitor, demo, await play(stage)) == []


async def test_the_page_cuts_a_label_as_a_phone_does(visitor, demo):
    assert await cut_off(visitor, demo, [("Помеха", "Обычно", "Преимущество")]) == ["Преимущество"]
