"""Entries with every field that the bot acts on set at random, and with awkward names."""

from rules.entries import (
    BOOK_DAMAGE_TYPES,
    Ability,
    Cost,
    Counter,
    Duration,
    Effect,
    Item,
    Recharge,
    Refill,
    Resource,
    Secret,
    Shell,
    Timing,
    Tone,
    Trait,
    Trial,
)
from rules.mechanics import OF_DICE, ON_CHECKS, ON_DAMAGE, ON_RANKS, Kind, Mechanic, Scope
from rules.on_use import Cleansing, Relief, Resistance, Summoning, Taken, Tally, Warding
from rules.ranks import Rank, Stat

NAMES = (
    """
Меч|Лук|Зелье лечения|Оглушение|Броня|Психика|Мана|Везение|Второе дыхание|Sword|Stunned|Armour
Старый фонарь|Удар в спину|Быстрая реакция|Холодное оружие|Сила воли|Лечение|Кольцо 7 ветров
АК-47|Агент 47|Меч +1|Витамин C|План Б|15 монет|Ключ от двери 12|Помеха|Удар по области|Яд 3 раунда
Знаток: яды|Меч — кладенец|Клинок «Заря»|«Заря»|Фонарь (старый)|#1|2к6|Щит реакция|Д'Артаньян <3
Rope of climbing|Plan B|Tactical advantage|Quick reaction|A|Potion x2|Регенерация 2|Доступ 24/7
Призыв волка|Большой щит 5|Что снимает Страх|Спас Воли 14|Тело +1 ранг|Стресс +1|Закрывает собой
Очень длинное имя из целых семи слов|Не спать|Последний шанс|Защита|Урон|Вес|Огонь, вода
""".strip()
    .replace("\n", "|")
    .split("|")
)
SITUATIONS = (
    """
страх|обаяние, сочувствие|ослушание приказа|против ядов|в темноте|воля|атака|всегда|2 врага|fear
at night|when used|помеха|бег (долгий)|я; ты|B|урон|Скрытность
""".strip()
    .replace("\n", "|")
    .split("|")
)
TYPES = [*BOOK_DAMAGE_TYPES, "огонь", "огнем", "святой свет", "колющий", "тело", "x-ray 2", "cold"]
ROLLS = ["d6", "2d8", "2d8+body", "d8-1", "4d6kh3", "d6!", "5", "(d6+1)*2", "d4+A", "2x d6", "4dF"]
ROLLS += ["body+d4", "d10/2", "2d6+d4-agility", "-1+d6"]


def random_entry(chance):
    kinds = [_trait, _ability, _ability, _item, _effect, _shell, _resource, _counter]
    entry = chance.choice(kinds)(chance)
    entry.secret = chance.choice([None] * 6 + list(Secret))
    return entry


def _common(chance):
    count = chance.choice([0, 0, 0, 1, 1, 2, 9])
    return {
        "name": chance.choice(NAMES),
        "rank": chance.choice([None, chance.choice(list(Rank))]),
        "mechanics": [_mechanic(chance) for _ in range(count)],
    }


def _mechanic(chance):
    kind = chance.choice(list(Kind))
    values = {
        Kind.ADVANTAGE: [0],
        Kind.DISADVANTAGE: [0],
        Kind.THIRD_DIE: [1, -1],
        Kind.CRITICAL_SUCCESS: [-1, 1, 2, 5],
        Kind.CRITICAL_FAILURE: [-1, 1, 2, 5],
        Kind.DAMAGE_EACH_TURN: [1, 12],
        Kind.HEALING_EACH_TURN: [1, 12],
        Kind.DIE: [-1, 1, 3],
        Kind.DAMAGE_DIE: [-1, 1, 3],
        Kind.SET_RANK: [each.modifier for each in Rank],
        Kind.GUARD: [0],
    }
    mechanic = Mechanic(kind=kind, value=chance.choice(values.get(kind, [-3, -1, 0, 2, 40])))
    if kind in ON_CHECKS:
        mechanic.stats = chance.sample(list(Stat), chance.choice([0, 0, 1, 2]))
    if kind in OF_DICE:
        mechanic.sides = chance.choice([4, 20, 100])
    if kind in ON_RANKS:
        mechanic.stats = chance.sample(list(Stat), chance.choice([1, 1, 2]))
    elif kind in ON_CHECKS | ON_DAMAGE or (kind is not Kind.GUARD and chance.random() < 0.2):
        mechanic.scope = chance.choice(list(Scope))
    if mechanic.scope is Scope.SITUATIONAL:
        mechanic.situation = chance.choice(["", *SITUATIONS])
    return mechanic


def _flags(chance, *names):
    return {name: chance.random() < 0.3 for name in names}


def _types(chance):
    return chance.sample(TYPES, chance.choice([0, 0, 0, 1, 2, 9]))


def _trait(chance):
    return Trait(**_common(chance))


def _effect(chance):
    duration = chance.choice(list(Duration))
    rounds = chance.choice([1, 2, 11, 600]) if duration is Duration.ROUNDS else 0
    tone = chance.choice([Tone.NEUTRAL, *Tone])
    return Effect(**_common(chance), duration=duration, rounds=rounds, tone=tone)


def _size(chance):
    maximum = chance.choice([1, 10, 250])
    refill = chance.choice([Refill.USUAL, *Refill])
    return {"maximum": maximum, "current": chance.randint(0, maximum), "refill": refill}


def _counter(chance):
    maximum = chance.choice([None, None, 10])
    current = chance.randint(0, 10) if maximum else chance.choice([-3, 0, 7, 1200])
    return Counter(**_common(chance), current=current, maximum=maximum)


def _resource(chance):
    return Resource(**_common(chance), **_size(chance))


def _shell(chance):
    flags = _flags(chance, "swallows", "vital", "temporary")
    return Shell(**_common(chance), **_size(chance), **flags, stops=_types(chance))


def _arm(chance, using):
    using.roll = chance.choice(["", chance.choice(ROLLS)])
    using.reach = chance.choice([None, None, 1, 30])
    using.stat = chance.choice([None, chance.choice(list(Stat))])
    if not getattr(using, "heals", False):
        using.damage_type = chance.choice([TYPES[0], chance.choice(TYPES)])
        using.pierces = _types(chance)


def _inner(chance, make):
    inner = make(chance) if chance.random() < 0.35 else None
    if inner and chance.random() < 0.2:
        inner.text = "Жжётся (сильно); 2 раза, «очень»."
    return inner


def _ability(chance):
    ability = Ability(**_common(chance), **_flags(chance, "heals", "area"))
    if chance.random() < 0.15:
        return ability
    _arm(chance, ability)
    ability.cost, ability.timing = chance.choice(list(Cost)), chance.choice(list(Timing))
    ability.trial, ability.effect = chance.choice(list(Trial)), _inner(chance, _effect)
    if ability.cost in (Cost.EXHAUSTION, Cost.RESOURCE):
        ability.price = chance.choice([0, 1, 3])
    if ability.cost is Cost.RESOURCE:
        ability.resource = chance.choice(["Кровь", "мана", "Воля", "Скорость", *NAMES])
    if ability.trial is Trial.CHECK:
        ability.difficulty = chance.choice([None, 14])
    if chance.random() < 0.4:
        ability.uses, ability.uses_spent = 3, chance.randint(0, 3)
        ability.recharge = chance.choice(list(Recharge))
    parts = _parts(chance, ability)
    ability.on_use = chance.sample(parts, chance.choice([0, 1, 1, 3]))
    return ability


def _parts(chance, ability):
    def whom():
        return {"own": chance.random() < 0.4}

    name, rounds = chance.choice(NAMES), chance.choice([0, 0, 1, 30])
    lasts = chance.choice([Duration.FIGHT, Duration.LONG_REST, Duration.PERMANENT])
    is_plain = not (ability.heals or ability.pierces) and ability.damage_type == TYPES[0]
    by_roll = is_plain and "d" in ability.roll and chance.random() < 0.7
    return [
        Resistance(
            stat=chance.choice(list(Stat)),
            difficulty=chance.choice([None, 14]),
            taken=chance.choice(list(Taken)) if ability.roll else Taken.ALL,
        ),
        chance.choice([Cleansing(effect=name, **whom()), Cleansing(every=True), Cleansing()]),
        Relief(points=chance.choice([1, 5, None]), **whom()),
        Warding(points=None if by_roll else 12, stops=tuple(_types(chance)), **whom()),
        Tally(name=name, change=chance.choice([-2, 1, 1000]), **whom()),
        Summoning(
            name=name,
            count=chance.choice([1, 3]),
            rank=chance.choice([None, *Rank]),
            duration=Duration.ROUNDS if rounds else lasts,
            rounds=rounds,
        ),
    ]


def _item(chance):
    item = Item(**_common(chance), **_flags(chance, "weapon", "consumable", "natural"))
    item.count, item.weight = chance.choice([1, 1, 2, 120]), chance.choice([0, 0, 0.125, 2.5, 30.0])
    item.worn, item.ability = chance.random() < 0.8, _inner(chance, _ability)
    if item.ability and chance.random() < 0.5:
        item.ability.name, item.ability.rank, item.ability.mechanics = item.name, None, []
    if item.weapon:
        _arm(chance, item)
        item.quick, item.proficiency = chance.random() < 0.3, chance.choice(["", "", *NAMES[::3]])
    return item
