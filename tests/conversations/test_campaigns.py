import pytest


async def test_the_bot_greets_a_group_and_a_tap_starts_a_campaign(stage):
    table = await stage.table(newgame=False)
    assert "/newgame" in table.last.text
    await table.gm.taps("Начать кампанию", on=table.last)
    assert table.last.text.startswith("🏰 Стол\nМастер: Галя")


@pytest.mark.parametrize("admin", [True, False])
async def test_the_card_is_pinned_if_the_bot_may(stage, admin):
    table = await stage.table(admin=admin)
    assert table.group.pinned == [table.card] * admin
    table.group.add_bot(by=table.gm.person, admin=True)
    await stage.settle()
    assert table.group.pinned == [table.card]


async def test_the_cards_buttons_answer_whoever_taps_and_leave_it_alone(table):
    anya, guest = await table.player("Мира", agility="B"), table.guest("Гость")
    assert "Ловкость +2" in (await anya.taps("Проверка", on=table.card)).buttons
    assert "СЗ 12" in (await anya.taps("Мой лист", on=table.card)).text
    assert "Мира" in (await anya.taps("Отряд", on=table.card)).text
    tap = await guest.presses("Проверка", on=table.card)
    assert tap.alert
    assert "/new" in tap.text
    assert table.card.edits == 0


async def test_a_players_start_copies_the_card_and_the_gms_moves_it(table):
    anya = await table.player("Мира")
    copy = await anya.says("/start")
    assert (copy.text, table.card.deleted) == (table.card.text, False)
    assert "СЗ 10" in (await anya.taps("Мой лист", on=copy)).text
    await table.gm.says("/start")
    assert table.card.deleted


@pytest.mark.parametrize("menu", ["Действия", "Мастер"])
async def test_the_menus_behind_the_card_can_be_closed(table, menu):
    await table.gm.taps(menu, "Закрыть", on=table.card)
    assert table.last is table.card


async def test_an_old_button_still_ticks_the_character_in_play(table):
    anya = table.guest("Аня")
    start = await anya.whispers("/start")
    await anya.says("/new Мира C C C C C C")
    assert "Переключиться: /chars" in (await anya.says("/new Кира C C C C C C")).text
    assert "✓ Кира · Туманные земли" in (await anya.taps("Мои персонажи", on=start)).buttons


async def test_a_second_newgame_takes_nothing_over(table):
    anya = await table.player("Мира")
    assert "уже идёт кампания «Туманные земли»" in (await anya.says("/newgame Моя")).text
    assert "только Мастер" in (await anya.says("/inspire Мира")).text


async def test_newgame_needs_a_group_and_a_short_title(stage):
    table = await stage.table(newgame=False)
    assert "групп" in (await table.gm.whispers("/newgame")).text
    assert "64" in (await table.gm.says("/newgame " + "я" * 65)).text
    assert "/newgame" in (await table.gm.says("/inspire")).text


async def test_a_link_that_is_nearly_right_opens_nothing(table):
    payload = table.card.keyboard[0][0]["url"].partition("start=")[2]
    assert len(payload.removeprefix("join-")) == 24
    stranger = table.stage.person("Чужой")
    for wrong in (payload[:-1], "join-1", "join-"):
        assert "Туманные" not in (await stranger.whispers(f"/start {wrong}")).text


@pytest.mark.parametrize("hiding", ["anonymous", "as_channel"])
async def test_an_anonymous_newgame_asks_who_it_is(stage, hiding):
    table = await stage.table(newgame=False, supergroup=True)
    question = await table.gm.says("/newgame Тайна", **{hiding: True})
    card = await table.gm.taps(question.buttons[0], on=question)
    assert card.text.startswith("🏰 Тайна\nМастер: Галя")


async def test_answering_for_an_anonymous_gm_gives_a_player_no_rights(stage):
    table = await stage.table(supergroup=True)
    anya = await table.player("Мира")
    question = await table.gm.says("/inspire Мира", anonymous=True)
    assert (await anya.presses(question.buttons[0], on=question)).alert
    assert "всего 1" in (await table.gm.taps(question.buttons[0], on=question)).text


async def test_joining_by_the_link_with_an_existing_character(table):
    anya = table.guest("Аня")
    await anya.whispers("/new Мира C B A C B E")
    wizard = await anya.taps("Создать персонажа", on=table.card)
    sheet = await anya.taps("готов", "Мира", on=wizard)
    assert "Мира присоединяется" in table.last.text

    assert "/help" in (await anya.whispers("спасибо")).text
    await anya.whispers("/new")
    assert not sheet.deleted


async def test_one_player_in_two_groups(stage, table):
    other = await stage.table("Пустоши")
    here = await table.player("Мира", agility="B")
    there = await other.player("Кира", agility="F", person=here.person)
    await table.gm.says("/inspire Мира")
    stage.dice.will_roll(10, 10)
    assert "10 + 2 (Ловкость) = 12" in (await here.says("/r лов")).text
    assert "10 − 6 (Ловкость) = 4" in (await there.says("/r лов")).text
    assert "Вдохновение 0" in (await there.says("/sheet")).text
    await here.taps("Мира", on=await here.whispers("/chars"))
    assert "Вдохновение 1" in (await here.whispers("/sheet")).text


async def test_a_character_who_joins_a_second_campaign_is_a_copy(stage, table):
    other = await stage.table("Пустоши")
    here = await table.player("Мира")
    there = other.guest("", person=here.person)
    await there.taps("Мира", on=await there.says("/chars"))
    await there.says("/damage 7")
    assert "ОЗ 40/47" in (await there.says("/sheet")).text
    assert "ОЗ 47/47" in (await here.says("/sheet")).text


async def test_switching_between_two_characters_and_leaving(table):
    anya = await table.player("Мира")
    await anya.says("/new Кира C C C C C C")
    assert "Кира" in (await anya.says("/check")).text
    await anya.taps("Мира", on=await anya.says("/chars"))
    assert "Мира" in (await anya.says("/check")).text

    question = await anya.taps("Увести", on=await anya.says("/chars"))
    assert "Мира" in (await anya.says("/party")).text
    await anya.taps("Увести", on=question)
    assert "Мира" not in (await anya.says("/party")).text
    assert "Мира" in (await anya.whispers("/chars")).buttons


async def test_a_deleted_character_can_be_brought_back(table):
    anya = await table.player("Мира")
    gone = await anya.taps("Мира", "Ещё", "Удалить", "Удалить", on=await anya.whispers("/chars"))
    assert "Мира" not in (await anya.says("/party")).text
    assert "нет персонажей" in (await anya.whispers("/chars")).text
    assert "ОЗ 47/47" in (await anya.taps("Вернуть", on=gone)).text


async def test_adding_a_gm_and_handing_over(table):
    anya, borya = await table.player("Мира", name="Аня"), table.guest("Боря")
    assert "только Мастер" in (await anya.says("/gm добавить Мира")).text
    await table.gm.taps("Ещё", "Мастера", "Мира", "Сделать Мастером", on=await table.gm.says("/gm"))
    assert "Мастер: Галя, Аня" in table.card.text

    hello = borya.person.send(table.group, "привет")
    await table.gm.says("/gm передать", reply_to=hello)
    assert "Мастер: Аня, Боря" in table.card.text
    assert "только Мастер" in (await table.gm.says("/inspire Мира")).text
    assert "всего 1" in (await borya.says("/inspire Мира")).text


async def test_the_last_gm_cannot_step_down(table):
    assert "нужен Мастер" in (await table.gm.says("/gm убрать Галя")).text
    assert "Мастер: Галя" in (await table.gm.says("/start")).text


@pytest.mark.parametrize("members_hidden", [False, True])
async def test_an_admin_takes_over_only_from_a_gm_who_has_left(table, members_hidden):
    admin, player = table.guest("Админ"), await table.player("Мира")
    table.group.promote(admin.person)
    table.group.members_hidden = members_hidden
    offer = await admin.says("/gm")
    assert (await admin.presses("Принять кампанию", on=offer)).alert

    table.group.leave(table.gm.person)
    assert (await player.presses("Принять кампанию", on=offer)).alert
    await admin.taps("Принять кампанию", on=offer)
    assert "Мастер: Админ\n" in table.card.text


async def test_endgame_asks_first_and_gives_the_characters_back(stage):
    table = await stage.table(admin=True)
    anya = await table.player("Мира")
    check = await anya.says("/check воля")
    assert "только Мастер" in (await anya.says("/endgame")).text
    await table.gm.taps("Отмена", on=await table.gm.says("/endgame"))
    question = await table.gm.says("/endgame")
    assert (await anya.presses("Да", on=question)).alert

    await table.gm.taps("Да", on=question)
    assert "завершена" in question.text
    assert table.group.pinned == []
    assert (await anya.presses("Бросить", on=check)).alert
    assert "Мира" in "".join((await anya.whispers("/chars")).buttons)
    assert "Туманные" not in (await anya.taps("Создать персонажа", on=table.card)).text
    assert "Мастер: Игрок" in (await anya.says("/newgame Новая")).text
    assert (await table.gm.presses("Вернуть", on=question)).alert


async def test_an_ended_campaign_is_reopened_by_its_gm(table):
    anya = await table.player("Мира")
    await table.gm.says("/inspire Мира 2")
    ended = await table.gm.taps("Да", on=await table.gm.says("/endgame"))
    assert (await anya.presses("Вернуть", on=ended)).alert
    await table.gm.taps("Вернуть", on=ended)
    assert "Вдохновение 2" in (await anya.says("/sheet")).text


async def test_the_campaign_is_there_when_the_bot_is_added_back(table):
    anya = await table.player("Мира")
    table.group.remove_bot(by=table.gm.person)
    table.group.add_bot(by=table.gm.person)
    await table.stage.settle()
    assert "Мира" in (await anya.taps("Мой лист", on=table.last)).text


@pytest.mark.parametrize("new_chat_first", [False, True])
async def test_the_campaign_follows_its_group_into_a_supergroup(stage, new_chat_first):
    table = await stage.table(supergroup=False)
    anya = await table.player("Мира")
    table.group.upgrade(new_chat_first=new_chat_first)
    await stage.settle()
    assert "Мира" in (await anya.taps("Мой лист", on=table.last)).text
