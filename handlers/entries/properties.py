"""What can be set on an entry, and the questions that set it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from handlers.core.call import Call
from handlers.core.refusals import BadInput, Refusal
from handlers.core.text import number, signed
from handlers.core.view import View
from handlers.creation.reading import read_name
from handlers.harm import damage_types, read_custom_type
from handlers.plays.tuning import DIFFICULTIES
from handlers.wording.entries import TONE_MARKS
from handlers.wording.keywords import dice_vocabulary
from handlers.wording.terms import DURATIONS, STATS, TIMINGS, damage_type_name, rounds
from locales import N_, _
from rules import dice
from rules.entries import (
    Ability,
    Cost,
    Duration,
    Effect,
    Entry,
    Gauge,
    Item,
    Recharge,
    Shell,
    Tone,
    Trial,
    Usable,
)
from rules.limits import Limit
from rules.ranks import Rank, Stat
from rules.sheet import Sheet

_SMALL_NUMBERS = range(1, 11)
_SIZES = (3, 5, 10, 15, 20, 25, 30, 40, 50, 100)
_ROLLS = ("d4", "d6", "d8", "2d6", "2d10", "3d6", "3d10", "5d10")


@dataclass(frozen=True)
class Editor:
    call: Call
    view: View
    sheet: Sheet


@dataclass(frozen=True)
class Property:
    label: str
    applies: Callable[[Any], object]
    # Asks, and only then sets. With none, the property is a switch.
    ask: Callable[[Editor, Any], None] | None = None


def read_roll(text: str) -> str:
    """Canonical notation, which reads the same in every language."""
    expression, label = dice.parse(text, dice_vocabulary)
    if label:
        raise BadInput(_("I need only the dice here, such as 2d6+body."))
    return str(dice.parse(str(expression))[0])


def ask_duration(call: Call, effect: Effect) -> None:
    options: dict[str, str] = {str(count): rounds(count) for count in (1, 2, 3, 5)}
    options |= {each: _(label) for each, label in DURATIONS.items()}
    chosen = call.choose(
        "duration", _("How long does it last?"), options | {"other": _("Another number…")}
    )
    if chosen in DURATIONS:
        effect.duration, effect.rounds = Duration(chosen), 0
        return
    count = (
        int(chosen)
        if chosen.isdecimal()
        else call.ask_number("rounds", _("How many rounds?"), _SMALL_NUMBERS)
    )
    effect.duration, effect.rounds = Duration.ROUNDS, max(1, count)


def ask_size(call: Call) -> int:
    return max(1, call.ask_number("size", _("How many points at most?"), _SIZES))


def ask_stops(call: Call, view: View) -> list[str]:
    prompt = _("Which damage does it stop? You may type several types, or your own, with commas.")
    return _ask_types(call, view, prompt, _("Any"))


def _ask_types(call: Call, view: View, prompt: Markup, none: str) -> list[str]:
    def read(text: str) -> tuple[str, ...]:
        types = tuple(
            dict.fromkeys(read_custom_type(part) for part in text.split(",") if part.strip())
        )
        Limit.ENTRIES.check(len(types))
        return types

    options: dict[tuple[str, ...], str] = {(): none}
    options |= {(each,): damage_type_name(each) for each in damage_types(view)}
    return list(call.ask_text("types", prompt, read, options))


def _name(editor: Editor, entry: Entry) -> None:
    name = editor.call.ask_text("name", _("Type the new name."), read_name)
    editor.sheet.rename(entry, name)


def _text(editor: Editor, entry: Entry) -> None:
    erase = {"": _("🗑 Erase")} if entry.text else None
    entry.text = editor.call.ask_text("text", _("Describe it in your own words."), str, erase)


def _rank(editor: Editor, entry: Entry) -> None:
    options: dict[Rank | None, str] = {rank: f"{rank} ({signed(rank.modifier)})" for rank in Rank}
    entry.rank = editor.call.choose(
        "rank", _("What rank?"), options | {None: _("None at all")}, columns=4
    )


def _tone(editor: Editor, effect: Effect) -> None:
    names = {Tone.GOOD: _("good"), Tone.BAD: _("bad"), Tone.NEUTRAL: _("neutral")}
    options = {tone: f"{TONE_MARKS[tone]} {name}" for tone, name in names.items()}
    effect.tone = editor.call.choose("tone", _("What kind of effect is it?"), options)


def _current(editor: Editor, gauge: Gauge) -> None:
    quick = sorted({0, gauge.maximum // 2, max(0, gauge.current - 1), gauge.maximum})
    gauge.fill(editor.call.ask_number("current", _("How many points now?"), quick))


def _stops(editor: Editor, shell: Shell) -> None:
    shell.stops = ask_stops(editor.call, editor.view)


def _cost(editor: Editor, ability: Ability) -> None:
    call, resources = editor.call, {each.id: each.name for each in editor.sheet.resources}
    options = {
        Cost.NOTHING: _("Nothing"),
        Cost.EXHAUSTION: _("Exhaustion"),
        Cost.EFFORT: _("Exhaustion by effort"),
        Cost.RESOURCE: _("Resource"),
    }
    cost = call.choose("cost", _("What does it cost?"), options)
    resource, price = "", 1
    if cost is Cost.RESOURCE:
        if not resources:
            raise Refusal(_("The sheet has no resources yet. Add one first."))
        resource = resources[call.choose("resource", _("Which resource?"), resources)]
    if cost in (Cost.EXHAUSTION, Cost.RESOURCE):
        price = call.ask_number("price", _("How many?"), _SMALL_NUMBERS)
    ability.cost, ability.resource, ability.price = cost, resource, price


def _uses(editor: Editor, ability: Ability) -> None:
    options: dict[int | None, str] = {count: str(count) for count in range(1, 6)}
    uses = editor.call.ask_optional_number(
        "uses", _("How many uses between rests?"), options | {None: _("No limit")}
    )
    if uses:
        rests = {Recharge.SHORT_REST: _("Short rest"), Recharge.LONG_REST: _("Long rest")}
        ability.recharge = editor.call.choose("rest", _("Which rest gives them back?"), rests)
    ability.uses, ability.uses_spent = uses or None, min(ability.uses_spent, uses or 0)


def _timing(editor: Editor, ability: Ability) -> None:
    options = {each: _(label) for each, label in TIMINGS.items()}
    ability.timing = editor.call.choose("timing", _("What does it take in a fight?"), options)


def _trial(editor: Editor, ability: Ability) -> None:
    options = {
        Trial.NONE: _("No roll"),
        Trial.ATTACK: _("A hit against Defence"),
        Trial.CHECK: _("A check against a Difficulty"),
    }
    trial = editor.call.choose("trial", _("Does it need a roll?"), options, columns=1)
    difficulty = None
    if trial is Trial.CHECK:
        choices: dict[int | None, str] = {value: str(value) for value in DIFFICULTIES}
        difficulty = editor.call.ask_optional_number(
            "difficulty", _("What Difficulty?"), choices | {None: _("The GM decides")}
        )
    if trial is not Trial.NONE:
        _stat(editor, ability)
    ability.trial, ability.difficulty = trial, difficulty


def _stat(editor: Editor, using: Usable) -> None:
    options: dict[Stat | None, str] = {stat: _(name) for stat, name in STATS.items()}
    options[None] = _("By default")
    prompt = _(
        "Which characteristic is rolled? By default an attack takes the better of Body and Agility."
    )
    using.stat = editor.call.choose("stat", prompt, options)


def _roll(editor: Editor, using: Usable) -> None:
    none = _("By its rank") if isinstance(using, Item) else _("No roll")
    options = {**{each: each for each in _ROLLS}, "": none}
    prompt = _("Which dice? You may type your own, such as d8+body.")
    using.roll = editor.call.ask_text("roll", prompt, read_roll, options, 4)


def _damage_type(editor: Editor, using: Usable) -> None:
    options = {each: damage_type_name(each) for each in damage_types(editor.view)}
    prompt = _("What type of damage? You may type your own.")
    using.damage_type = editor.call.ask_text("type", prompt, read_custom_type, options, 3)


def _pierces(editor: Editor, using: Usable) -> None:
    prompt = _("It passes by shells against which damage? You may type several types, with commas.")
    using.pierces = _ask_types(editor.call, editor.view, prompt, _("None of them"))


def _count(editor: Editor, item: Item) -> None:
    item.count = max(1, editor.call.ask_number("count", _("How many?"), _SMALL_NUMBERS))


def _weight(editor: Editor, item: Item) -> None:
    def read(text: str) -> float:
        found = re.fullmatch(r"([0-9]{1,7}(?:[.,][0-9]{1,3})?)\s*[^\W\d]*", text.strip())
        if not found:
            raise BadInput(_("A weight is a number, such as 1.5."))
        weight = float(found[1].replace(",", "."))
        Limit.NUMBER.check(int(weight))
        return weight

    options = {weight: number(weight) for weight in (0.0, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0)}
    item.weight = editor.call.ask_text("weight", _("What does one weigh?"), read, options, 4)


def _proficiency(editor: Editor, item: Item) -> None:
    ranked = {each.id: each.name for each in editor.sheet.traits if each.rank}
    prompt = _("Which ranked trait helps with this weapon?")
    item.proficiency = ranked.get(
        editor.call.choose("trait", prompt, ranked | {0: _("None of them")}), ""
    )


def _is(kind: type) -> Callable[[Any], bool]:
    return lambda entry: isinstance(entry, kind)


def _is_weapon(entry: Entry) -> bool:
    return isinstance(entry, Item) and entry.weapon


def _harms(entry: Entry) -> bool:
    return _is_weapon(entry) or (
        isinstance(entry, Ability) and bool(entry.roll) and not entry.heals
    )


# Keyed by the entry's own attribute where it is a switch.
PROPERTIES = {
    "name": Property(N_("Title"), _is(Entry), _name),
    "text": Property(N_("Description"), _is(Entry), _text),
    "rank": Property(N_("Rank"), _is(Entry), _rank),
    "tone": Property(N_("Good or bad"), _is(Effect), _tone),
    "duration": Property(
        N_("Duration"), _is(Effect), lambda editor, effect: ask_duration(editor.call, effect)
    ),
    "current": Property(N_("Now"), _is(Gauge), _current),
    "maximum": Property(
        N_("Maximum"), _is(Gauge), lambda editor, gauge: gauge.resize(ask_size(editor.call))
    ),
    "stops": Property(N_("Stops which damage"), _is(Shell), _stops),
    "swallows": Property(N_("Swallows the last blow"), _is(Shell)),
    "vital": Property(N_("Vital"), _is(Shell)),
    "temporary": Property(N_("Temporary"), _is(Shell)),
    "cost": Property(N_("Cost"), _is(Ability), _cost),
    "uses": Property(N_("Uses"), _is(Ability), _uses),
    "timing": Property(N_("Kind of action"), _is(Ability), _timing),
    "trial": Property(N_("Check"), _is(Ability), _trial),
    "count": Property(N_("Count"), _is(Item), _count),
    "weight": Property(N_("Weight"), _is(Item), _weight),
    "worn": Property(N_("Worn or in hand"), _is(Item)),
    "consumable": Property(N_("Consumable"), _is(Item)),
    "weapon": Property(N_("Weapon"), _is(Item)),
    "roll": Property(N_("Damage or healing"), _is(Ability), _roll),
    "damage": Property(N_("Damage"), _is_weapon, _roll),
    "heals": Property(N_("Heals"), lambda entry: isinstance(entry, Ability) and entry.roll),
    "type": Property(N_("Damage type"), _harms, _damage_type),
    "pierces": Property(N_("Pierces"), _harms, _pierces),
    "area": Property(N_("Area"), _is(Ability)),
    "stat": Property(N_("Characteristic"), _is_weapon, _stat),
    "proficiency": Property(N_("Proficiency"), _is_weapon, _proficiency),
    "quick": Property(N_("Quick"), _is_weapon),
}
