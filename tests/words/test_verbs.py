"""Lines in which a verb and the endings say who does what."""

from tests.words.fixed_table import GM
from tests.words.test_dice_lines import MIRA
from tests.words.test_plain_meanings import check, did


async def test_the_target_may_come_first(fixed):
    await check(
        fixed,
        GM,
        """
/attack Миру бьёт орк 1 => Орк-1: uses at Мира; Мира: takes 12
/attack по Мире стреляет бандит 2 => Бандит-2: uses at Мира
/attack Пса бьёт Гоблин => Гоблин: uses at Пёс; Пёс: takes 12
""",
    )
    await check(fixed, MIRA, "/attack орка 1 рубит Мира => uses Сабля at Орк-1; Орк-1: takes 10")


async def test_endings_that_tell_nothing_are_asked_about(fixed):
    gm = fixed.people[GM]
    await gm.says("/npc Сато C")
    lines = ("Миру атакует Стража", "рыцарь атакует Пёс", "стража атакует Сато", "Миру Пёс")
    for line in (*lines, "Гоблином бью Орк-1", "Мирой атакую Орк-1"):
        assert (await gm.says(f"/attack {line}")).text == "Кто действует?"


async def test_healing_finds_its_means(fixed):
    await check(
        fixed,
        "Лиана",
        "/use лечу Миру => uses Исцеление at Мира; Мира: heals 10; resource Мана 6/12",
    )
    await check(
        fixed,
        MIRA,
        """
/use лечусь => uses Зелье лечения at Мира; heals 6; item Зелье лечения x1
/use лечу себя зельем => uses Зелье лечения at Мира; heals 6; item Зелье лечения x1
""",
    )


async def test_healing_uses_nothing_else(fixed):
    assert not await did(fixed, "Лиана", "/use лечу Миру искрой")
    assert not await did(fixed, MIRA, "/use лечу к Торвальду")
    assert "нет ничего, что лечит" in (await fixed.says("Торвальд", "/use лечу Миру")).text


async def test_of_two_means_to_heal_one_is_chosen(fixed):
    await fixed.says(MIRA, "/ability Перевязка лечит 1к4")

    asked = await fixed.people[MIRA].says("/use лечу Торвальда")

    assert asked.buttons == ["Перевязка", "Зелье лечения", "✖ Отмена"]


async def test_a_player_is_not_taken_to_attack_for_an_npc(fixed):
    assert "не ваш персонаж" not in (await fixed.asks(MIRA, "/attack Миру бьёт Гоблин")).text


async def test_an_npcs_means_to_heal_are_not_listed_in_the_group(fixed):
    gm = fixed.people[GM]
    for name in ("Отвар", "Заговор"):
        await gm.whispers(f"/ability Гоблин {name} лечит 1к4")

    answer = await gm.says("/use Гоблин лечит Пса")

    assert "Отвар" not in f"{answer.text} {answer.buttons}"


async def test_an_order_is_no_part_of_a_name(fixed):
    await check(
        fixed,
        GM,
        """
/npc добавь волка D => Волк: npc D
/npc добавь двух крыс ранга E => Крыса-1: npc E; Крыса-2: npc E
/set поставь Мире волю B => Мира: will B
""",
    )
    assert "Счётчик: Стресс 4" in (await fixed.says(MIRA, "/counter заведи счётчик Стресс 4")).text
    assert ": счётчик побед 4" in (await fixed.says(MIRA, "/counter заведи счётчик побед 4")).text
