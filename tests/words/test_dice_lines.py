"""Dice as people type them. The d20s show 12, 7, 15, and any other die half its sides plus one."""

import re

import pytest

from tests.words.fixed_table import GM

MIRA = "Мира"


def totals(message):
    return [int(each.replace("−", "-")) for each in re.findall(r"(?m)= (−?[0-9]+)$", message.text)]


async def test_each_roll_of_a_line_is_made(fixed):
    for line, expected in {
        "d20+3 d6+1": [15, 5],
        "d20 +3 2d6": [15, 8],
        "d4,d10": [3, 6],
        "d4,2d10": [3, 12],
        "d20-1 & 1d12": [11, 7],
        "d20; d20\nd20": [12, 7, 15],
        "1d20 + 2 на попадание, 1d8 урона": [14, 5],
        "d20 (2d6 урона)": [12, 8],
        "лов 15, тело 12": [14, 7],
        "лов 15 и 1d6": [14, 4],
        "2x d20+1 против 10": [13, 8],
        "3 раза d6": [4, 4, 4],
        # One roll each.
        "3 d6": [12],
        "d4 + 3 d6": [15],
        "2d20 kl1": [7],
        "d6 холод + d4 кислота - 1": [6],
        "2d6[fire]+1d4[cold]": [11],
        "d20 удар+4": [16],
        "d20 минус 2 за темноту плюс 1": [11],
        "д 20": [12],
        "2в6": [8],
        # «В» and «с» are not the ranks B and C here.
        "d20 - в голову": [12],
        "d8+B": [7],
    }.items():
        assert totals(await fixed.says(MIRA, f"/r {line}")) == expected, line


async def test_words_go_with_their_own_roll_or_term(fixed):
    for line, shown in {
        "попадание d20, урон d6": "1. d20 · попадание\n[12] = 12\n2. d6 · урон\n",
        "d20 попадание d6 урон": "1. d20 · попадание\n[12] = 12\n2. d6 · урон\n",
        "2d6 холод + 1d4 кислота": "2d6 (холод) + d4 (кислота)\n[4, 4] (холод) + [3] (кислота)",
        "залп 2d6 [cold] + 1": "2d6 (cold) + 1\nзалп\n",
    }.items():
        assert shown in (await fixed.says(MIRA, f"/r {line}")).text, line


async def test_a_d20_with_a_checks_words_is_a_check(fixed):
    for line, ending in {
        "d20+3 против 15": "12 + 3 (ситуация) = 15\n✅ Успех",
        "d20+3 vs 16": "= 15\n❌ Провал",
        "d20+3>=15": "= 15\n✅ Успех",
        "d20 13+": "= 12\n❌ Провал",
        "d20 инт 16": "12 + 4 (Интуиция) = 16\n✅ Успех",
        "d20+4 инт 16": "12 + 4 (Интуиция) = 16\n✅ Успех",
        "прыжок лов 14": "= 14\n✅ Успех",
        "лов через яму 15": "= 14\n❌ Провал",
        "спасбросок воли (сл 10)": "= 10\n✅ Успех",
        "d20+d6 с помехой": "d20 с Помехой: 12, 7\n7 + [4] (d6) = 11",
        "2d20 с преимуществом": "d20 с Преимуществом: 12, 7\n12 = 12",
        "лов 17 +1d4": "12 + 2 (Ловкость) + [3] (d4) = 17\n✅ Успех",
        "лов -1d4 11": "12 + 2 (Ловкость) − [3] (d4) = 11\n✅ Успех",
    }.items():
        assert (await fixed.says(MIRA, f"/r {line}")).text.endswith(ending), line


async def test_ordinary_labels_ask_nothing_and_change_nothing(fixed):
    labels = (
        *("к силе", "за 2 хода", "к двери 2 раза", "против 3 гоблинов", "осмотр тела", "ещё раз"),
        *("на 10 метров", "без помехи", "по Орку-1", "«+5 d6»", "#скрыто +5", "в 12:30", ":)"),
    )
    for label in labels:
        for typed, total in (("d20", 12), ("лов 15", 14)):
            answer = await fixed.says(MIRA, f"/r {typed} {label}")
            assert (answer.text.splitlines()[1:2], totals(answer)) == ([label], [total]), label


async def test_notation_that_we_lack_is_named(fixed):
    for line, name in {
        "7d10 > 6": "подсчёт успехов",
        "7d10>=6": "подсчёт успехов",
        "d100 < 40": "не выше числа",
        "d100 % 7": "остаток",
        "3d6r1": "переброс",
        "3d6!!": "взрыв",
        "5d6 k3": "иная запись",
        "5d6 d1": "иная запись",
        "2d6mi2": "минимум",
        "d6^2": "степень",
        "d20 4q12": "«4q12»",
        "{d6,d8}kh1": "«{d6",
    }.items():
        assert name in (await fixed.asks(MIRA, f"/r {line}")).text, line


async def test_a_doubt_is_asked_and_each_answer_is_carried_out(fixed):
    for line, answers in {
        "d20 + 2 d6": {"Два броска": [14, 4], "Один бросок": [20]},
        "1-6": {"От 1 до 6": [4]},
        "d6 x2": {"Бросить 2 раза": [4, 4], "Умножить": [8], "просто текст": [4]},
        "d20 5": {"Сложность 5": [12], "Модификатор +5": [17]},
        "d20+5 ловкость": {"(Ловкость)": [19], "Только": [17]},
        "лов +d4": {"Проверка": [17], "Только": [5]},
        "лов инт 14": {"Ловкость": [14], "Интуиция": [16]},
        "интуицыя 14": {"Интуиция": [16]},
        "лов 15 - 2 попытка": {"Модификатор −2": [12], "просто текст": [14]},
    }.items():
        await fixed.asks(MIRA, f"/r {line}")
        for answer, expected in answers.items():
            assert totals(await fixed.says(MIRA, f"/r {line}", answer)) == expected, (line, answer)


async def test_a_question_outlives_a_restart_and_is_for_its_asker(fixed):
    question = await fixed.asks(MIRA, "/r d20 + 2 d6")
    await fixed.stage.restart_bot()

    assert (await fixed.people["Лиана"].presses("Два броска", on=question)).alert
    assert totals(await fixed.people[MIRA].taps("Два броска", on=question)) == [14, 4]


async def test_any_die_of_a_line_can_be_rerolled(fixed):
    card = await fixed.says(MIRA, "/r лов 15 прыжок, воля 10 +d4 приземление")
    await fixed.people[MIRA].taps("Переброс…", "Переброс · 1", on=card)
    assert totals(card) == [17, 8]

    await fixed.people[MIRA].taps("Переброс…", "Переброс · 2", "d4", on=card)
    assert (fixed.stage.dice.thrown[-1], "3 → 3" in card.text) == (4, True)


async def test_a_hidden_line_shows_the_group_none_of_its_rolls(fixed):
    card = await fixed.says(MIRA, "/r инт 15 засада, d100 погода скрыто")

    assert not re.search("12|16|51|погода", card.text)
    assert totals(fixed.people[GM].last) == [16, 51]


async def test_an_added_die_counts_in_the_chance(fixed):
    # With +2 against 15, a d4 leaves 12, 11, 10 or 9 to reach: (9 + 10 + 11 + 12) / 80.
    assert "шанс 52,5%" in (await fixed.says(MIRA, "/check лов 15 +d4")).text
    assert "Обычно: 27,5%" in (await fixed.says(MIRA, "/odds лов 15 -d4")).text


@pytest.mark.parametrize("line", ["d6 " * 21, "300d6, 300d6", "11x d20 vs 5, 10x d20 vs 5"])
async def test_the_limits_count_the_whole_line(fixed, line):
    assert re.search("20|500", (await fixed.asks(MIRA, f"/r {line}")).text)


async def test_the_longest_line_of_rolls_fits_one_message(fixed):
    line = ", ".join(f"25d10000 {'я' * 150}" for _ in range(20))

    assert len(totals(await fixed.says(MIRA, f"/r {line}"))) == 20


async def test_a_command_under_a_photo_is_carried_out(fixed):
    anya = fixed.people[MIRA]
    for chat in (anya.group, anya.private):
        anya.person.send_photo(chat, b"picture", caption="/r d6+1")
        await fixed.stage.settle()
        assert totals(chat.bot_messages[-1]) == [5]

    anya.person.send_photo(anya.group, b"picture", caption="/r@other_bot d6")
    await fixed.stage.settle()
    assert fixed.stage.dice.thrown == [6, 6]


async def test_a_captioned_command_is_no_answer_to_an_open_question(fixed):
    anya = fixed.people[MIRA]
    await anya.whispers("/damage")
    anya.person.send_photo(anya.private, b"picture", caption="/r d6")
    await fixed.stage.settle()

    assert totals(anya.last) == [4]


async def test_keywords_and_figures_count_at_the_end_of_a_long_label(fixed):
    story = "прыгаю через яму, и хватаюсь за корень. " * 30

    told = await fixed.says("Мира", f"/r лов 15 {story}с помехой +2")
    hidden = await fixed.says("Мира", f"/r лов 15 {story}скрыто")

    assert "прыгаю через яму, и хватаюсь за корень. прыгаю" in told.text
    assert "= 11" in told.text
    assert "= " not in hidden.text
