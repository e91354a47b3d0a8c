"""Typed entries and descriptions, with their model-labelled meanings as the bot prints them."""

import pytest

from handlers.framework.call import Call, Invocation, Question
from handlers.framework.refusals import BadInput
from handlers.framework.text import plain
from handlers.parsing.entries import read_listed, split_line
from handlers.parsing.entry_doubts import settle
from handlers.parsing.proposals import proposed
from handlers.presentation.entries import additions, summary
from rules.entries import Section


def rows(text):
    return [tuple(row.split(" => ")) for row in text.strip().splitlines()]


def typed(line, **answers):
    kind, _, line = line.partition(" ")
    call, section = Call(Invocation(command=kind, answers=answers)), Section(kind)
    return settle(call, split_line(line, section), section, None).new_entry(section)


def shown(entry):
    return plain(summary(entry, whole=True)) + (f" // {entry.text}" if entry.text else "")


TYPED = rows("""
item Пика 1к8 колющий => Пика — оружие; урон d8
item Катана ранг А 3к8 вес 1,2 => Катана — ранг A; оружие; урон 3d8; вес 1,2
item Топор B-ранга 2 d8 => Топор — ранг B; оружие; урон 2d8
item Топор (ранг: B, урон: 2к8) => Топор — ранг B; оружие; урон 2d8
item Нож 1к4 урона ядом от ловкости => Нож — оружие (Ловкость); урон d4 (яд)
item Пика 2к8 +1 к урону => Пика — оружие; урон 2d8; +1 к урону (при применении)
item Пика 2к8 + 1 => Пика — оружие; урон 2d8 + 1
item Молот 2д6 бронебойный => Молот — оружие; урон 2d6; пробивает Оболочки: физический
item Плащ C +1 к СЗ => Плащ — ранг C; +1 к СЗ
item Латы +4 СЗ, помеха на бег, 20 кг => Латы — вес 20; +4 к СЗ; Помеха (бег)
item кибердека с +2 к взлому => кибердека — +2 к Проверкам (взлом)
item Сапоги скорость +2 => Сапоги — +2 м к скорости
item Аптечка 2к6 х2 => Аптечка ×2 — лечит 2d6
item Бомба 4к6 огнём по области одноразовая => Бомба — расходуется; урон 4d6 (огонь); по области
item Жезл 3к6 маг 5 зарядов => Жезл — применений 5/5 до долгого отдыха; урон 3d6 (магический)
item Стрелы 20 => Стрелы ×20
item 1 500 долларов => доллар ×1500
item Золото ×1 500 => Золото ×1500
item Золото x12\u00a0500 => Золото ×12500
item Золото 1\u202f000\u202f000 => Золото ×1000000
item Кредиты 1 500: на чипе 2 000 => Кредиты ×1500 // на чипе 2 000
item Мука 1 500 г => Мука — вес 1,5
item Мука x2 500 г => Мука ×2 — вес 0,5
item АК-47 100 шт => АК-47 ×100
item Дротик 1к4+1 100 шт => Дротик ×100 — оружие; урон d4 + 1
resource Казна 1 500/2 000 => Казна 1500/2000
item два факела => факел ×2
item Две дубины 1к4 => дубина ×2 — оружие; урон d4
item пять золотых монет => золотая монета ×5
item одна стрела => стрела
item "Три мушкетёра" => «Три мушкетёра»
item Пара сапог => «Пара сапог»
item Факел 3 => Факел ×3
item 5 золотых монет => золотая монета ×5
item Патроны 9мм x30 => Патроны 9мм ×30
item Пика 2к8 ржавая => Пика — оружие; урон 2d8 // ржавая
item Пика (дедова, 2к8) => Пика — оружие; урон 2d8 // дедова
item Фонарь (старый) 2к6 => Фонарь (старый) — оружие; урон 2d6
item Кольцо B магическое => Кольцо — ранг B // магическое
item Глок 17 2к6 => «Глок 17» — оружие; урон 2d6
item "Пика +1" 2к8 => «Пика +1» — оружие; урон 2d8
item #Агент 47: фигурка => «Агент 47» // фигурка
item Пика 2к8 # когда-то +1 => Пика — оружие; урон 2d8 // когда-то +1
item Cloak, advantage on stealth checks => Cloak — Преимущество (stealth)
ability Штопка B 2к8 лечит 1 истощение => Штопка — ранг B (+2); Истощение +1; лечит 2d8
ability Шёпот 2к6 психический по области => Шёпот — урон 2d6 (психический); по области
ability Лечение C 2к6 => Лечение — ранг C (+0); лечит 2d6
ability Малое лечение 1к8 мана 2 => Малое лечение — Мана −2; лечит d8
ability Шип 2к6 тратит 2 очка крови => Шип — Кровь −2; урон 2d6
ability Шаг бонусным действием 1/день => Шаг — применений 1/1 до долгого отдыха; Бонусное Действие
ability Щит реакция => Щит — Реакция
ability Гипноз проверка воли сл 14 => Гипноз — Проверка 14 (Воля)
ability Телекинез истощение по усилию => Телекинез — Истощение по усилию
ability Кора +2 к СЗ 3 раунда => Кора — Эффект: Кора (3 раунда) (+2 к СЗ; полезный)
ability Сеть накладывает Путы на 2 раунда => Сеть — Эффект: Путы (2 раунда)
ability Bolt 3d4 magical, 2 mana => Bolt — Mana −2; урон 3d4 (магический)
trait Фехтование А годы в полку => Фехтование — ранг A (+4) // годы в полку
trait Стойкость +2 против ядов и болезней => Стойкость — +2 к Проверкам (яд, болезнь)
trait Стойкость +2 к воле против страха => Стойкость — +2 к Проверкам (Воля, страх)
trait Маг +1 при тёмных ритуалах => Маг — +1 к Проверкам (тёмный ритуал)
trait Хромой штраф 2 на ловкость => Хромой — −2 к Проверкам (Ловкость)
trait Меткий крит на 19-20 => Меткий — критическая удача на 19–20
trait Здоровяк +10 оз => Здоровяк — +10 к максимуму ОЗ
trait Помеха на бег => «Помеха на бег» — Помеха (бег)
effect Слепота до конца следующего хода => Слепота (1 раунд)
effect Сон 1 минута => Сон (10 раундов)
effect Страх на пару ходов => Страх (2 раунда)
effect 30 сек Страх => Страх (5 раундов)
effect Рана -2 ОЗ в ход до конца боя => Рана (до конца боя) — 2 урона каждый Ход
effect Метка +2 к следующему броску => Метка (на один бросок) — +2 к Проверкам
effect Регенерация 2 раунда => Регенерация (2 раунда)
shell Барьер 20 от огня и холода временный => Барьер 20/20 — держит урон: огонь, холод; временная
shell Поглотитель урона 20 => Поглотитель урона 20/20
resource Иммунитет 10 из 12 => Иммунитет 10/12
""")


@pytest.mark.parametrize(("line", "meaning"), TYPED)
def test_a_typed_line(line, meaning):
    assert shown(typed(line)) == meaning


@pytest.mark.parametrize(
    "line",
    """item АК-47|item Кольцо 7 ветров|item Витамин C|item Фляга с водой|item Верёвка 15 м
item Холодное оружие|item Ключ от двери 12|item Мешок с 15 монетами|item Фото 1943 г
ability Удар в спину|ability Удар В Спину|ability Быстрая реакция|ability Стрела огня
trait Вера в бога|trait Тактическое преимущество|trait Зрение без помехи в темноте|trait 9 жизней
effect Ожог 2 степени|effect Последний час""".replace("\n", "|").split("|"),
)
def test_a_name_that_only_looks_like_details_stays_whole(line):
    entry = typed(line)

    assert entry == type(entry)(name=line.partition(" ")[2])


@pytest.mark.parametrize(
    ("line", "answer", "meaning"),
    rows("""
item Топор +1 2к8 => name => «Топор +1» — оружие; урон 2d8
item Топор +1 2к8 => damage => Топор — оружие; урон 2d8; +1 к урону (при применении)
item Кольцо ловкости +2 => toggle => Кольцо ловкости — +2 к Проверкам (Ловкость)
item Агент 47 => name => «Агент 47»
item Агент 47 => count => Агент ×47
item Бластер 2к6 гравитация => type => Бластер — оружие; урон 2d6 (гравитация)
item Плащ 1 к СЗ => text => Плащ // 1 к СЗ
trait Взлом +2 => toggle => Взлом — +2 к Проверкам (взлом)
trait Ярость 2к6 => name => «Ярость 2к6»
ability Крик 2к6 раз за сцену => text => Крик — урон 2d6 // раз за сцену
effect Яд 1к4 урона в ход 3 раунда => text => Яд (3 раунда) // 1к4 урона в ход
effect Клич +1к4 к СЗ 3 => text => Клич (3 раунда) // +1к4 к СЗ
"""),
)
def test_a_doubt_is_asked_about(line, answer, meaning):
    with pytest.raises(Question) as asked:
        typed(line)

    assert shown(typed(line, **{asked.value.key: answer})) == meaning


@pytest.mark.parametrize(
    ("line", "meaning"),
    rows("""
item Пика: 2к8 => Пика — оружие; урон 2d8
item Пика: 2к8, дедова => Пика — оружие; урон 2d8 // дедова
item Стрелы: 20 => Стрелы ×20
item Гвозди — 12 шт. => Гвозди ×12
item Свеча (2) => Свеча ×2
item Наган (B), 2d6 => Наган — ранг B; оружие; урон 2d6
item Пика +1 => «Пика +1»
item Верёвка — 15 метров => Верёвка // 15 метров
trait Танцы: A => Танцы — ранг A (+4)
trait Стрельба - A (ранг владения) => Стрельба — ранг A (+4)
trait Одышка — помеха на бег => Одышка — Помеха (бег)
ability Пар (C) — греет руки => Пар — ранг C (+0) // греет руки
ability Подсечка - B (+2) Бьёт по ногам. => Подсечка — ранг B (+2) // Бьёт по ногам.
resource Мана: 4/10 => Мана 4/10
"""),
)
def test_a_line_of_a_sheet(line, meaning):
    kind, _, line = line.partition(" ")

    assert shown(read_listed(line, Section(kind))) == meaning


@pytest.mark.parametrize(
    "line",
    ["Он с детства боится воды и никогда не плавает.", "кривой нож может иметь ранг D и гнуться"],
)
def test_a_sentence_is_no_entry(line):
    with pytest.raises(BadInput):
        read_listed(line, Section.ITEMS)


@pytest.mark.parametrize(
    ("line", "gain"),
    rows("""
trait Выучка: Спокоен под огнём (+2 к проверкам страха) => +2 к Проверкам (страх)
trait Устав: Не спорит (проверка воли с помехой для обмана друга) => Помеха (Воля, обман друга)
trait Сухарь: не добр (помеха при проверках лести, утешения и т.п.) => Помеха (лесть, утешение)
trait Крот: На солнце получает помеху. Служил 3 года. => Помеха (солнце)
trait Стрелок: при стрельбе издалека +2 => +2 к Проверкам (стрельба издалека)
trait Хромой: скорость снижена на 2, бросок тела с помехой => −2 м к скорости; Помеха (Тело)
trait Смелый: игнорирует штраф -2, но получает помеху на интуицию => Помеха (Интуиция)
item Кольчуга: не даёт помехи на бег, +2 к СЗ => +2 к СЗ
item Пика: Наносит 2к8 колющего урона, весит 2 кг. => оружие; урон 2d8; вес 2
item Настой: восстанавливает 2к6 ОЗ. Одноразовый. => расходуется; лечит 2d6
item Стрелы: 20 => ×20
ability Подсечка: Тратит 1 Истощение и требует проверки попадания. => Истощение +1; нужно попадание
ability Гром: Бьёт всех в радиусе 3 м на 3к6 током => урон 3d6 (электричество); по области
ability Песок: Цель получает помеху на 2 раунда. => Эффект: Песок (2 раунда) (Помеха; вредный)
ability Штопка 2к8: лечит союзника => лечит 2d8
effect Яд: 2 урона каждый ход, длится 3 раунда => 3 раунда; 2 урона каждый Ход
"""),
)
def test_a_description_proposes(line, gain):
    entry = typed(line)
    proposal = proposed(entry)

    assert plain(additions(entry, proposal)) == gain
    assert proposed(proposal) is None


@pytest.mark.parametrize(
    "line",
    [
        "item Тесак: может иметь ранг D, давать помеху при рубке",
        "item Тесак: надёжен, без штрафа -1 к урону",
        "item Кольцо: стоит 50 золотых, куплено 3 года назад",
        "item Шип: владелец получает 1к4 урона при ударе",
        "item Пика 2к8: раньше била на 3к8 урона",
        "item Щит: +2 к СЗ против стрел",
        "trait Грозный: враги получают -2 к воле",
        "trait Юркий: атаки по нему идут с помехой",
        "trait Упрямый: боль ему не помеха",
        "trait Высокий: рост — его главное преимущество перед другими",
        "trait Нежить: температура тела -5 градусов",
        "trait Keen: does not suffer disadvantage in darkness",
    ],
)
def test_what_is_denied_hedged_or_about_others_proposes_nothing(line):
    assert proposed(typed(line)) is None
