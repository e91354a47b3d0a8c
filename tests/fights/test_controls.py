"""Where menus go: to one person in the group, to the private chat, or to the shared card."""

import pytest

from tests.fights.scene import acting, data_of, turn_cards


@pytest.fixture
def stage_options():
    return {"one_person": True}


@pytest.fixture
def old_server(stage):
    stage.telegram.one_person.known = False


def one_person_sends(scene):
    return [c for c in scene.stage.telegram.calls if "ephemeral_message_parameters" in c.params]


async def test_an_attack_is_set_up_alone_and_only_its_result_reaches_the_group(fight):
    card, charged = fight.card, fight.group.charged

    menu = await fight.anya.taps("Атака", "Преимущество", on=card)
    assert (fight.anya.menus, fight.borya.menus, fight.group.charged) == ([menu], [], charged)
    assert "✓ Преимущество" in menu.buttons
    fight.dice.will_roll(3, 12, 4, 5)
    result = await fight.anya.taps("Бандит", on=menu)

    assert "Попадание" in result.text
    assert (fight.last, fight.anya.menus, card.deleted) == (result, [], True)
    await fight.anya.taps("Конец хода", on=result)
    assert (fight.acting, fight.group.charged) == ("Торн", charged + 2)


@pytest.mark.parametrize("loss", ["the send", "an edit", "the app", "time"])
async def test_a_second_tap_brings_a_lost_menu_back_with_its_toggles(fight, loss):
    anya, settings = fight.anya, fight.stage.telegram.one_person
    menu = await anya.taps("Атака", on=fight.card)
    settings.lose_next(edits=loss == "an edit", sends=loss == "the send")
    await anya.presses("Помеха", on=menu)
    if loss == "the send":
        await anya.presses("Атака", on=fight.card)
    elif loss == "the app":
        anya.person.restart_app()
    elif loss == "time":
        await fight.stage.pass_time(26 * 60)
    assert not any("✓ Помеха" in each.buttons for each in anya.menus)

    again = await anya.taps("Атака", on=fight.card)

    assert (anya.menus, "✓ Помеха" in again.buttons) == ([again], True)


async def test_a_menu_whose_removal_was_lost_rolls_nothing_twice_and_goes_at_a_tap(fight):
    menu = await fight.anya.taps("Атака", on=fight.card)
    fight.stage.telegram.one_person.lose_next(deletions=1)
    fight.dice.will_roll(2)
    await fight.anya.taps("Бандит", on=menu)
    assert fight.anya.menus == [menu]

    tap = await fight.anya.presses("Бандит", on=menu)

    assert (tap.alert, fight.chat.count("Промах")) == (True, 1)


async def test_a_stale_menu_is_closed_by_a_tap_and_one_s_own_by_ending_the_turn(fight):
    stale = await fight.anya.taps("Атака", on=fight.card)
    await fight.pass_turns(1)
    await fight.borya.taps("Атака", on=fight.card)

    await fight.anya.presses("Бандит", on=stale)
    await fight.borya.taps("Конец хода", on=fight.card)

    assert (fight.anya.menus, fight.borya.menus, fight.acting) == ([], [], "Бандит")


async def test_a_double_tap_in_a_menu_spends_nothing(fight):
    menu = await fight.anya.taps("Атака", on=fight.card)
    await fight.anya.presses("Помеха", on=menu)

    tap = await fight.anya.presses_at_once("Бандит", on=menu)

    assert (bool(tap.text), fight.anya.menus, fight.last) == (True, [menu], fight.card)


async def test_a_step_closes_the_menu_and_moves_the_token_on_the_same_card(scene):
    await scene.begin("Сетка")
    card = scene.card
    cells = await scene.anya.taps("Перемещение", on=card)

    tap = await scene.anya.presses("e8", on=cells)

    assert ("e8" in tap.text, scene.anya.menus) == (True, [])
    assert (turn_cards(scene.group), scene.line("Мира")[-2:]) == ([card], "e8")


async def test_back_closes_a_menu_and_costs_the_group_nothing(fight):
    charged = fight.group.charged

    for opener in ("Атака", "Другое действие", "Перемещение"):
        await fight.anya.taps(opener, "Назад", on=fight.card)
    await fight.gm.taps("Мастер", "Порядок", "Назад", "К Ходу", on=fight.card)

    assert (fight.anya.menus, fight.gm.menus, fight.group.charged) == ([], [], charged)


async def test_an_attack_can_be_shown_to_the_table_for_the_gms_active_defence(fight):
    shared = await fight.anya.taps("Атака", "Показать всем", on=fight.card)
    assert (fight.last, fight.anya.menus) == (shared, [])

    await fight.gm.taps("СЗ ±", "8", on=shared)
    fight.dice.will_roll(12)
    result = await fight.anya.taps("Бандит", on=fight.last)

    assert "Промах" in result.text


async def test_the_check_card_stays_in_the_group(fight):
    card = await fight.anya.taps("Проверка", "Преимущество", on=fight.card)

    assert (fight.last, fight.anya.menus, "✓ Преимущество" in card.buttons) == (card, [], True)


async def test_an_npcs_menu_holds_no_secret(fight):
    await fight.gm.whispers("/item Бандит Тайный кинжал 3к12")
    await fight.pass_turns(2)

    menu = await fight.gm.taps("Атака", on=fight.card)

    assert fight.gm.menus == [menu]
    assert "Тайный" not in f"{menu.text} {menu.buttons}"


async def test_the_last_weapon_and_target_come_first(fight):
    for weapon in ("Меч 2к6", "Лук 1к8"):
        await fight.anya.says(f"/item {weapon}")
    fight.dice.will_roll(2)
    await fight.anya.taps("Атака", "Лук", "Босс", "Конец хода", on=fight.card)
    await fight.pass_turns(3)

    menu = await fight.anya.taps("Атака", on=fight.card)

    assert "✓ Лук" in menu.buttons
    assert "Босс" in next(each for each in menu.buttons if "🎯" in each)


@pytest.mark.usefixtures("old_server")
async def test_a_server_without_them_is_found_out_once_and_remembered(fight):
    fight.dice.will_roll(2, 2)
    first = await fight.anya.taps("Атака", "Бандит", on=fight.card)
    await fight.anya.taps("Конец хода", on=first)
    await fight.stage.restart_bot()
    card = fight.card

    second = await fight.borya.taps("Атака", "Бандит", on=card)

    assert ("Промах" in first.text, "Промах" in second.text, second) == (True, True, card)
    assert len(one_person_sends(fight)) == 1
    await fight.stage.pass_time(8 * 24 * 3600)
    fight.stage.telegram.one_person.known = True
    assert [await fight.gm.taps("Мастер", on=fight.table.card)] == fight.gm.menus


@pytest.mark.usefixtures("old_server")
async def test_without_them_menus_go_to_an_open_private_chat(fight):
    await fight.gm.taps("Мастер", "К Ходу", on=fight.card)
    await fight.anya.whispers("/start")

    tap = await fight.anya.presses("Атака", on=fight.card)
    fight.dice.will_roll(2)
    result = await fight.anya.taps("Бандит", on=fight.anya.last)

    assert tap.text == "Меню — в личном чате со мной."
    assert ("Промах" in result.text, "Промах" in fight.last.text) == (True, True)
    await fight.anya.taps("Конец хода", on=result)
    assert fight.acting == "Торн"


async def test_controls_sets_where_menus_go(fight):
    await fight.anya.whispers("/controls private")
    await fight.anya.presses("Перемещение", on=fight.card)
    await fight.anya.taps("2", on=fight.anya.last)
    assert ("3 м" in fight.card.text, fight.anya.menus) == (True, [])

    await fight.anya.taps("На общей карточке", on=await fight.anya.whispers("/controls"))
    card = fight.card
    assert await fight.anya.taps("Атака", on=card) is card


async def test_a_blocked_private_chat_is_given_up_at_the_first_failure(fight):
    await fight.anya.whispers("/controls private")
    fight.stage.telegram.fail_next(
        "sendMessage", 403, chat=fight.anya.private, description="bot was blocked by the user"
    )

    told = await fight.anya.taps("Атака", on=fight.card)
    menu = await fight.anya.taps("Атака", on=fight.card)

    assert ("не получается написать" in told.text, fight.anya.menus) == (True, [menu])


async def test_a_429_on_a_menu_holds_up_no_result_and_loses_no_menu(fight):
    fight.stage.telegram.fail_next("sendMessage", chat=fight.group, retry_after=40)
    await fight.anya.presses("Атака", on=fight.card)
    await fight.anya.presses("Атака", on=fight.card)
    fight.dice.will_roll(4)
    assert "= 4" in (await fight.borya.says("/roll d6")).text

    await fight.stage.pass_time(41)

    # Too late for a bot that is no admin to show it to one person.
    assert fight.chat.count("Выберите цель") == 1


async def test_buttons_of_a_shared_menu_from_before_keep_working(fight):
    await fight.anya.whispers("/controls общая")
    menu = await fight.anya.taps("Атака", on=fight.card)
    await fight.anya.whispers("/controls в группе")
    fight.dice.will_roll(2, 3)

    await fight.anya.taps("Помеха", on=menu)
    await fight.late_tap(fight.anya, menu, data_of("Бандит", menu))

    assert "Промах" in menu.text


@pytest.mark.parametrize("line", ["/help", "/help roll"])
async def test_help_is_given_where_it_is_asked_for_unless_one_chooses_otherwise(stage, line):
    ruled, plain = await stage.table(admin=True), await stage.table()
    alone = await ruled.gm.says(line)
    assert (ruled.gm.menus, ruled.last) == ([alone], ruled.card)

    start = await plain.gm.whispers("/start")
    await plain.gm.says(line)
    assert (plain.last.text, plain.gm.last) == (alone.text, start)

    await plain.gm.whispers("/controls private")
    await plain.gm.says(line)
    assert plain.gm.last.text == f"Стол\n{alone.text}"


@pytest.mark.parametrize("line", ["/roll 2d", "/damage Никто 5"])
async def test_refusals_go_to_the_one_who_asked(stage, line):
    ruled, plain = await stage.table(admin=True), await stage.table()
    alone, before = await ruled.gm.says(line), plain.last
    assert (ruled.gm.menus, ruled.last) == ([alone], ruled.card)

    # A bot that is no admin may not start a one-person message.
    assert (await plain.gm.says(line)).text == alone.text == plain.last.text
    await plain.gm.whispers("/start")
    before = plain.last
    await plain.gm.says(line)
    assert (plain.gm.last.text, plain.last) == (f"Стол\n{alone.text}", before)


async def test_a_question_about_a_typed_line_is_asked_alone_and_answered_to_all(stage):
    table = await stage.table(admin=True)
    await table.gm.says("/npc Орк x2 C")

    question = await table.gm.says("/damage орку 5")
    assert table.gm.menus == [question]
    told = await table.gm.taps("Орк-2", on=question)

    assert ("Орк-2 получает 5 урона" in told.text, table.last, table.gm.menus) == (True, told, [])


@pytest.mark.parametrize("place", ["в группе", "общая"])
async def test_undoing_an_attack_brings_the_turn_card_back(fight, place):
    await fight.anya.whispers(f"/controls {place}")
    result = await fight.attack(fight.anya, "Бандит", 15, 3, 4)

    await fight.gm.taps("Отменить", on=result)

    assert (turn_cards(fight.group), fight.acting) == ([fight.last], "Мира")


async def test_a_turn_card_that_a_result_overtakes_is_never_left_behind(fight):
    menu = await fight.anya.taps("Атака", on=fight.card)
    fight.stage.telegram.fail_next("sendMessage", chat=fight.group, retry_after=5)
    await fight.borya.says("/fight")
    fight.dice.will_roll(2)

    await fight.anya.presses("Бандит", on=menu)
    await fight.stage.pass_time(6)

    assert (turn_cards(fight.group), "Промах" in fight.last.text) == ([], True)


async def test_what_is_done_in_private_stays_in_the_fights_topic(stage):
    table = await stage.table(forum=True)
    anya = await table.player("Мира")
    await table.gm.says("/npc Бандит D")
    await anya.whispers("/controls private")
    topic = table.group.topic("Бой", by=table.gm.person)
    table.dice.will_roll(19, 3, 2)
    await table.gm.says("/fight начать", thread=topic)

    await anya.presses("Атака", on=table.last)
    await anya.taps("Бандит", "Конец хода", on=anya.last)

    assert [each.thread for each in table.group.bot_messages[-2:]] == [topic, topic]
    assert acting(table.last) == ["Бандит"]


async def test_an_ability_chosen_in_private_can_be_paid_for_by_a_gift(fight):
    for line in ("/resource Мана 1", "/ability Искра C 2к6 3 маны", "/ability Рывок"):
        await fight.anya.says(line)
    await fight.gm.says("/inspire Торн")
    await fight.anya.whispers("/controls private")

    await fight.anya.presses("Способности", on=fight.card)
    await fight.anya.taps("Искра", on=fight.anya.last)

    assert "🎁 Подарить" in fight.last.buttons


async def test_a_private_menu_takes_a_typed_number_and_offers_no_practice_roll(fight):
    await fight.anya.whispers("/controls private")
    await fight.anya.presses("Перемещение", on=fight.card)

    card = await fight.anya.whispers("2")

    assert ("3 м" in fight.card.text, "⚔️ Атака" in card.buttons) == (True, True)
    assert "🎲 Проверка" not in card.buttons


async def test_house_rules_stay_in_the_gms_menu_and_the_group_gets_a_line(table):
    menu = await table.gm.taps(
        "Мастер", "Ещё", "Домашние правила", "Таймер Хода", "1 мин", on=table.card
    )

    assert (table.gm.menus, table.last.buttons) == ([menu], [])
    assert "Таймер Хода" in table.last.text


async def test_the_gms_answer_alone_redraws_a_shared_card_where_it_stands(fight):
    shared = await fight.anya.taps("Атака", "Показать всем", on=fight.card)

    await fight.gm.taps("СЗ ±", "4", on=shared)

    assert (fight.last, "СЗ +4" in shared.text, fight.gm.menus) == (shared, True, [])
