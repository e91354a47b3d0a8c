"""Seeded sheets whose names and texts look like the bot's own headings, bullets and figures."""

from msgspec import to_builtins

from handlers.presentation.presets import presets
from rules.character import Character, Place
from rules.entries import Gauge, Item, Section
from rules.health import Method
from rules.mechanics import Kind, Mechanic, Scope
from rules.ranks import Rank, Stat
from rules.sheet import Sheet

NAMES = ["Мира", "Jean-Luc", "Агент 47", "Ия · Ранг B", "Черты", "Имя: Ян", "«Кэп»", "<b>Оса</b>"]
ENTRY_NAMES = ["Крюк", "Old map", "Воля", "Ключ №2", "Меч +1", "Да: нет", "Зов — B", "Инвентарь"]
LINES = [
    *("Ходит тихо.", "Тело: A", "Имя: Другая", "Инвентарь", "Traits:", "• не запись", "- пункт"),
    *("│ черта", "↪ стрелка", "🏰 замок", "Ия · Черты", "Ия · Ранг A", "", "  с отступом"),
    *("+2 к проверкам страха", "**жирно** [b]и[/b] | так", "Описание", "ОЗ 1/1", "#метка"),
]


def random_text(random, *, long=False):
    lines = random.choices(LINES, k=random.randint(0, 4))
    if long:
        lines.insert(0, " ".join(random.choices(["да", "море", "берег\nволна", "wind"], k=540)))
    return "\n".join(lines).strip()


def random_entry(random, section, name, *, long):
    entry = random.choice(presets(section))
    entry.name, entry.text = name, random_text(random, long=long)
    if section in (Section.TRAITS, Section.ABILITIES, Section.ITEMS):
        entry.rank = random.choice([None, *Rank])
    if isinstance(entry, Item):
        entry.count = random.choice([1, 2, 300])
    if isinstance(entry, Gauge):
        entry.current = random.randint(0, entry.maximum)
    for value in range(1, random.choice([1, 1, 2, 9]) if section is not Section.RESOURCES else 1):
        situation = random.choice(["ночь", "дождь", "погоня", "торг"]) + "ами"[: value % 3]
        entry.mechanics.append(
            Mechanic(
                kind=Kind.BONUS,
                value=value,
                scope=Scope.SITUATIONAL,
                situation=situation,
                stats=[list(Stat)[value % 6]],
            )
        )
    return entry


def random_character(random, most):
    """`most` is the length of the longest list."""
    ranks = {stat: random.choice(list(Rank)) for stat in Stat}
    sheet = Sheet(name=random.choice(NAMES), ranks=ranks, exhaustion=random.randint(0, 2))
    sheet.archetype = random.choice(["", "вор", "маг · изгой", "Ранг S"])
    sheet.description = random_text(random)
    sheet.backstory = random_text(random, long=most > 2)
    health = sheet.health
    health.set_die(*random.choice([(1, 10), (1, 6), (2, 8), (3, 7)]))
    count = health.formula(ranks[Stat.BODY])[1]
    health.method = random.choice(list(Method)) if count else Method.AVERAGE
    if health.method is Method.FIXED:
        health.fixed = random.randint(1, 500)
    if health.method is Method.ROLLED:
        health.rolled = {health.die_sides: [random.randint(1, 6) for _ in range(count)]}
    character = Character(1, sheet, Place())
    for section in Section:
        for name in random.sample(ENTRY_NAMES, random.randint(0, most)):
            character.add(
                random_entry(random, section, name, long=most > 2 and random.random() < 0.1)
            )
    health.damage = random.randrange(sheet.max_hp)
    return character


def without_ids(value):
    value = to_builtins(value)
    if isinstance(value, dict):
        return {str(key): without_ids(each) for key, each in value.items() if key != "id"}
    return [*map(without_ids, value)] if isinstance(value, list | tuple) else value
