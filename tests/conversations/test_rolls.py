import pytest


@pytest.fixture
async def anya(table):
    return await table.player("Мира", name="Аня", body="A", agility="B")


def spaces(text):
    return " ".join(text.split())


async def test_dice_need_no_campaign_and_no_character(stage):
    table = await stage.table(newgame=False)
    stage.dice.will_roll(3, 5, 17)
    assert "[3, 5] + 3 = 11" in (await table.gm.says("/roll 2к6+3")).text
    assert "[17] = 17" in (await stage.person("Гость").whispers("/r")).text
    assert "/new" in (await table.gm.says("/roll лов 15")).text


async def test_the_notation(table, anya):
    for typed, faces, shown in [
        ("к20", [7], "[7] = 7"),
        ("д20", [7], "[7] = 7"),
        ("2К6+3", [1, 2], "[1, 2] + 3 = 6"),
        ("D6", [6], "[6] = 6"),
        ("2 d8", [8, 1], "[8, 1] = 9"),
        ("5 + 1d10", [4], "5 + [4] = 9"),
        ("1d20 + 3d6 + 3", [10, 1, 2, 3], "[10] + [1, 2, 3] + 3 = 19"),
        ("d20−2", [10], "= 8"),
        ("d20\xa0—\n2", [10], "= 8"),
        ("d%", [100], "= 100"),
        ("4dF", [1, 2, 3, 3], "[−1, 0, +1, +1] = 1"),
        ("(d6+1)*3/2", [4], "= 7"),
        ("4d6kh3", [1, 4, 5, 6], "[✗1, 4, 5, 6] = 15"),
        ("2d20kl1", [20, 3], "= 3"),
        ("4d6dl1", [2, 2, 3, 4], "= 9"),
        ("d6!", [6, 2], "[6!, 2] = 8"),
        ("3x d20+2", [1, 2, 3], "[1] + 2 = 3\n[2] + 2 = 4\n[3] + 2 = 5"),
        ("d8+тело", [5], "[5] + 4 (Тело) = 9"),
        ("тело + d8", [5], "4 (Тело) + [5] = 9"),
        ("d8+S", [5], "= 11"),
    ]:
        table.dice.will_roll(*faces)
        assert (await anya.says(f"/r {typed}")).text.endswith(shown), typed


async def test_the_label_comes_back_untouched(table, anya):
    for label in ("Бросок кубика", "к силе", "за 2 хода", "#за 2 хода +5 d6", "<b>ё</b> &amp; *x*"):
        table.dice.will_roll(7)
        assert (await anya.says(f"/r 1к20 {label}")).text.splitlines()[1:] == [label, "[7] = 7"]


async def test_mistakes_and_limits_are_named_and_nothing_is_rolled(anya):
    for typed, reason in [
        ("2d6+x", "«x»"),
        ("2d6+", "После «+»"),
        ("ловкасть 15", "«ловкасть»"),
        ("20", "Например: /roll"),
        ("лов 15 *2", "«*2»"),
        ("преим 2d6", "только у Проверки"),
        ("лов сл", "Сложность"),
        ("9999999d999999999", "500"),
        ("501d6", "500"),
        ("d10001", "10 000"),
        ("21x d6", "20"),
        ("d6" + "+1" * 150, "300"),
        ("(" * 11 + "d6" + ")" * 11, "10"),
        ("d6+1000001", "1 000 000"),
        ("лов 1000001", "1 000 000"),
        ("лов +1000001", "1 000 000"),
        ("d6 " + "я" * 4001, "4000"),
    ]:
        answer = await anya.says(f"/r {typed}")
        assert reason in spaces(answer.text), typed
        assert "Мира" not in answer.text


@pytest.mark.parametrize("typed", ["500d10000", "20x 25d10000"])
@pytest.mark.parametrize("length", [0, 3000])
async def test_the_largest_roll_fits_one_message(table, anya, typed, length):
    table.dice.will_roll(*[10_000] * 500)
    result = await anya.says(f"/r {typed} {'я' * length}")
    assert result is table.last
    assert "я" * length in result.text
    assert result.text.replace("\xa0", "").endswith("= 250000" if "x" in typed else "= 5000000")


async def test_edited_and_forwarded_commands_do_nothing(table, anya):
    table.dice.will_roll(2)
    typed = anya.person.send(table.group, "/roll d20")
    await table.stage.settle()
    before = [(each.id, each.text) for each in table.group.bot_messages]

    anya.person.edit(typed, "/roll d20+1")
    await anya.says("/roll d20", forwarded=True)
    await table.gm.says("/inspire Мира", forwarded=True)
    assert [(each.id, each.text) for each in table.group.bot_messages] == before
    assert await anya.whispers("/new", forwarded=True) is None


async def test_a_command_for_another_bot_is_left_to_it(stage):
    table = await stage.table(admin=True)
    assert await table.gm.says("/roll@other_bot d20") is None
    stage.dice.will_roll(4)
    assert "= 4" in (await table.gm.says("/ROLL@RankRoll_bot d20")).text


async def test_dice_by_buttons_alone(table, anya):
    table.dice.will_roll(2, 6)
    result = await anya.taps("Действия", "Кубики", "2d6", on=table.card)
    assert result.text.endswith("[2, 6] = 8")


@pytest.mark.parametrize("typed", ["лов", "d20+лов"])
async def test_the_gm_is_asked_whose_characteristic_it_is(table, anya, typed):
    table.dice.will_roll(5)
    result = await table.gm.taps("Мира", on=await table.gm.says(f"/r {typed}"))
    assert result.text.endswith("+ 2 (Ловкость) = 7")


async def test_odds(stage, anya):
    stranger = stage.person("Гость")
    for typed, chances in [
        ("+2 15", ["40%", "60%", "22%"]),
        ("15 +2", ["40%", "60%", "22%"]),
        ("2 15", ["40%", "60%", "22%"]),
        ("30", ["5%", "9,25%", "9,75%"]),
        ("+6 8", ["95%", "90,25%", "90,75%"]),
    ]:
        answer = (await stranger.whispers(f"/odds {typed}")).text
        assert [line.split()[-1] for line in answer.splitlines()[1:4]] == chances
        assert ("снижает шанс" in answer) == (typed == "+6 8")
    assert "Обычно: 40%" in (await anya.says("/odds лов 15")).text
    assert "Обычно: 40%" in (await anya.taps("2", "15", on=await anya.says("/odds"))).text


async def test_odds_name_a_players_character_but_never_an_npc_in_the_group(table, anya):
    await table.gm.says("/npc Страж S")
    assert "Обычно: 40%" in (await table.gm.says("/odds Мира лов 15")).text
    assert "%" not in (await table.gm.says("/odds Страж лов 15")).text
    assert "Обычно: 60%" in (await table.gm.whispers("/odds Страж лов 15")).text
