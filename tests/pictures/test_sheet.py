import msgspec
import pytest

from db.outgoing import Attachment, decode_item
from handlers.presentation.pictures.sheet import sheet_drawing
from locales import speaking
from rules.entries import Ability, Effect, Item, Section, Trait
from rules.exhaustion import Scale, Stage
from rules.health import Health, Life
from rules.house import HouseRules
from rules.mechanics import Kind, Mechanic
from rules.sheet import Sheet
from tests.pictures.samples import (
    SENTENCE,
    is_a_telegram_photo,
    mira,
    pages_of,
    photo,
    sheet_at_the_limits,
    size_of,
    text_of,
)

BOOK = HouseRules()


async def printed(renderer, sheet, portrait=b"", rules=BOOK):
    return await renderer.draw(sheet_drawing(sheet, rules, printable=True), portrait, pdf=True)


async def pictured(renderer, sheet, portrait=b""):
    return await renderer.draw(sheet_drawing(sheet, BOOK, printable=False), portrait, pdf=False)


async def test_an_ordinary_sheet_is_on_a4_with_everything(renderer):
    pdf = await printed(renderer, mira(), photo(), HouseRules(weight_limit=30))

    page = pages_of(pdf)[0]
    assert (round(page.mediabox.width), round(page.mediabox.height)) == (595, 842)
    assert len(page.images) == 1
    text = text_of(pdf)
    for words in (
        "Мира Воровка из портового квартала Ранг B",
        "Ловкость A +4",
        "Влияние E −4",
        "ОЗ 35/47",
        "СЗ 14",
        "Скорость 5 м",
        "Истощение 9/14",
        "21 без сознания",
        "Кожаный доспех 15/20",
        "Мана 4/10",
        "Яд 3 раунда",
        "Взлом замков ранг B (+2)",
        "Удар из тени Истощение +1; урон 2d6",
        "Зелье ×3",
        "/30",
        "Способность: Искра",
        "Зажигает фитиль за десять шагов.",
        "в сером плаще",
        "Теперь она ищет брата.",
    ):
        assert words in text


async def test_a_sheet_speaks_the_language_of_its_chat(renderer):
    with speaking("en"):
        pdf = await printed(renderer, Sheet(name="Mira", health=Health(life=Life.DYING)))

    assert "Mira Rank C dying Body C +0" in text_of(pdf)


async def test_paper_has_every_entry_of_a_sheet_at_the_limits(renderer):
    text = text_of(await printed(renderer, sheet_at_the_limits()))

    assert all(f"{section}{index:03}" in text for section in Section for index in range(100))
    assert "Конец" in text


async def test_paper_has_every_mechanic_and_what_an_item_holds(renderer):
    bonuses = [Mechanic(kind=Kind.DAMAGE, value=value) for value in range(1, 10)]
    curse = Effect(name="Порча", text="Молоко киснет.", mechanics=bonuses)
    wand = Item(name="Жезл", ability=Ability(name="Сглаз", effect=curse))

    text = text_of(await printed(renderer, Sheet(name="Яга", items=[wand])))

    assert "Эффект: Порча до долгого отдыха; +1 к урону" in text
    assert "+9 к урону Молоко киснет." in text


@pytest.mark.parametrize(
    "words",
    ["#panic()", "$x^2$", "a\\b \\", "*жирный* _косой_", "= a // b /* c", '<b>&amp; "a" ] @x --'],
)
async def test_markup_in_a_players_words_stays_text(renderer, words):
    trait = Trait(name=words, text=words)
    sheet = Sheet(name=words, archetype=words, backstory=words, traits=[trait])

    # The sixth is the name again, at the foot of the page.
    assert text_of(await printed(renderer, sheet)).count(words) == 6


async def test_what_the_fonts_lack_leaves_no_boxes(renderer):
    with_gaps = Sheet(name="🐉 Ли李 Ван 👨‍👩‍👧", archetype="Мо✅наไх")

    assert await pictured(renderer, with_gaps) == await pictured(
        renderer, Sheet(name="Ли Ван", archetype="Монах")
    )


@pytest.mark.parametrize("name", ["🐉", "李 小龙", "ไทย ไทย"])
async def test_a_name_with_nothing_to_draw_is_a_question_mark(renderer, name):
    assert text_of(await printed(renderer, Sheet(name=name))).startswith("? Ранг C")


async def test_an_unbroken_text_wraps_and_loses_nothing(renderer):
    (page,) = pages_of(await printed(renderer, Sheet(name="Ли", backstory="ж" * 2000)))

    letters = [line.count("ж") for line in page.extract_text().splitlines()]
    assert sum(letters) >= 2000
    assert max(letters) < 80


async def test_a_column_of_letters_does_not_fill_pages(renderer):
    pdf = await printed(renderer, Sheet(name="Ли", description="раз\nдва", backstory="а\n" * 1000))

    (page,) = pages_of(pdf)
    assert "раз\nдва" in page.extract_text()


@pytest.mark.parametrize("filler", [SENTENCE, "Ш", "а\n"])
async def test_a_sheet_at_the_limits_is_still_a_picture_for_a_phone(renderer, filler):
    png = await pictured(renderer, sheet_at_the_limits(filler), photo())

    width, height = size_of(png)
    assert is_a_telegram_photo(png)
    assert width == 1080
    assert height < 3 * width


async def test_a_picture_says_how_much_it_leaves_out(renderer):
    traits = [Trait(name=f"Черта {index}") for index in range(100)]
    sheet = Sheet(name="Мира", traits=traits, backstory="слово " * 100)

    text = text_of(await renderer.draw(sheet_drawing(sheet, BOOK, printable=False), b"", pdf=True))

    assert "Черта 8 …и ещё 91" in text
    assert "ещё 72 слова" in text


def test_a_picture_shows_the_stages_around_the_one_reached():
    sheet = Sheet(name="Мира", exhaustion=13, scale=Scale(step=2, stages=(Stage(),) * 10))

    scale = sheet_drawing(sheet, BOOK, printable=False).data["exhaustion"]

    shown = [(stage["threshold"], stage["share"]) for stage in scale["stages"]]
    assert shown == [(12, 1), (14, 0.5), (16, 0), (18, 0)]
    assert scale["more"] == "…и ещё 6"


@pytest.mark.parametrize("printable", [False, True])
def test_a_drawing_comes_through_the_outbox_unchanged(printable):
    sheet = mira()
    sheet.portrait = "file-1"
    parcel = Attachment(drawing=sheet_drawing(sheet, BOOK, printable=printable))

    assert decode_item(msgspec.json.encode(parcel)) == parcel
    assert parcel.drawing.photo == "file-1"
