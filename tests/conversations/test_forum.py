import pytest


@pytest.fixture
async def table(stage):
    return await stage.table(forum=True, supergroup=True)


@pytest.fixture
async def anya(table):
    return await table.player("Мира")


@pytest.fixture
def topic(table, anya):
    return table.group.topic("Игра", by=anya.person)


async def test_answers_stay_in_their_topic(table, anya, topic):
    table.dice.will_roll(4, 5)
    for typed in ("/roll", "/sheet", "/roll 2d6+x", "/help"):
        assert (await anya.says(typed, thread=topic)).thread == topic
    shared = await table.gm.taps(
        "Мира", "Воля", "15", "Обычно", on=await table.gm.says("/ask", thread=topic)
    )
    assert shared.thread == topic
    assert (await anya.says("/roll")).thread is None


async def test_a_bare_inspire_is_no_reply_to_the_topics_creator(table, anya, topic):
    assert (await table.gm.says("/inspire", thread=topic)).text == "Кому?"
    assert "Вдохновение 0" in (await anya.says("/sheet")).text

    joke = anya.person.send(table.group, "шутка", thread=topic)
    answer = await table.gm.says("/inspire", reply_to=joke)
    assert (answer.thread, answer.text) == (topic, "✨ Мира: Вдохновение +1, всего 1")


async def test_news_from_private_goes_where_the_gm_put_the_card(table, topic):
    card = await table.gm.says("/start", thread=topic)
    borya = table.guest("Боря")
    await borya.taps("Создать персонажа", on=card)
    await borya.whispers("/new Борис C C C C C C")
    assert "Борис присоединяется" in table.last.text
    assert table.last.thread == topic
