import pytest

from handlers.features.reference.command import search


@pytest.mark.parametrize(
    ("query", "article"),
    [
        ("преимущество", "edge"),
        ("ПОМЕХОЙ", "edge"),
        ("перебросы", "inspiration"),
        ("вдох", "inspiration"),
        ("смерти", "dying"),
        ("короткий отдых", "rest"),
        ("сз", "health"),
        ("диагонали", "fight"),
    ],
)
def test_search(query, article):
    assert search(query) == [article]


async def test_an_article_shows_the_house_rules_as_they_stand(table):
    before = await table.gm.says("/rules вдохновение")
    await table.gm.taps("Предел Вдохновения", "3", on=await table.gm.says("/settings"))
    after = await table.gm.says("/rules вдохновение")

    assert "Предел Вдохновения: нет" in before.text
    assert "Предел Вдохновения: 3" in after.text


async def test_every_topic_opens_by_its_button_with_no_campaign(stage):
    anya = stage.person("Аня")
    menu = await anya.whispers("/rules")
    topics = menu.buttons

    assert len(topics) == 15
    for topic in topics:
        await anya.taps(topic, on=menu)
        assert menu.text.startswith(f"📚 {topic}\n")
        await anya.taps("Все темы", on=menu)


async def test_a_fruitless_search_offers_every_topic(table):
    menu = await table.gm.says("/rules <драконы>")

    assert menu.text.startswith("Про «<драконы>» ничего не нашлось")
    assert len(menu.buttons) == 15


async def test_a_result_explains_itself(table):
    anya = await table.player("Мира")
    table.dice.will_roll(1, 17)
    card = await anya.says("/roll лов 5 преим")

    tap = await anya.presses("❓", on=card)

    assert tap.alert and tap.text == (
        "Крит на любом кубике сильнее Преимущества и Помехи. "
        "1 на кубике — неудача при любой сумме. Подробнее: /rules"
    )
