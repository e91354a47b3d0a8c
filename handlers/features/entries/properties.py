"""What can be set on each kind of entry."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from handlers.features.entries import on_use, questions, use_questions
from handlers.features.entries.questions import Editor, ask_duration, ask_size
from locales import N_
from rules.entries import (
    Ability,
    Counter,
    Effect,
    Entry,
    Gauge,
    Item,
    Shell,
)


@dataclass(frozen=True)
class Property:
    label: str
    applies: Callable[[Any], object]
    # Asks, and sets it on a copy of the entry. With none, the property is a switch.
    ask: Callable[[Editor, Any], None] | None = None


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
    "name": Property(N_("Title"), _is(Entry), questions.set_name),
    "text": Property(N_("Description"), _is(Entry), questions.set_text),
    "rank": Property(N_("Rank"), _is(Entry), questions.set_rank),
    "tone": Property(N_("Good or bad"), _is(Effect), questions.set_tone),
    "duration": Property(
        N_("Duration"), _is(Effect), lambda editor, effect: ask_duration(editor.call, effect)
    ),
    "current": Property(N_("Now"), _is(Gauge), questions.set_current),
    "maximum": Property(
        N_("Maximum"), _is(Gauge), lambda editor, gauge: gauge.resize(ask_size(editor.call))
    ),
    "refill": Property(N_("Refill"), _is(Gauge), questions.set_refill),
    "figure": Property(N_("Now"), _is(Counter), questions.set_figure),
    "bound": Property(N_("Maximum"), _is(Counter), questions.set_bound),
    "stops": Property(N_("Stops which damage"), _is(Shell), questions.set_stops),
    "swallows": Property(N_("Swallows the last blow"), _is(Shell)),
    "vital": Property(N_("Vital"), _is(Shell)),
    "temporary": Property(N_("Temporary"), _is(Shell)),
    "cost": Property(N_("Cost"), _is(Ability), use_questions.set_cost),
    "uses": Property(N_("Uses"), _is(Ability), use_questions.set_uses),
    "timing": Property(N_("Kind of action"), _is(Ability), use_questions.set_timing),
    "trial": Property(N_("Check"), _is(Ability), use_questions.set_trial),
    "count": Property(N_("Count"), _is(Item), questions.set_count),
    "weight": Property(N_("Weight"), _is(Item), questions.set_weight),
    "worn": Property(N_("Worn or in hand"), _is(Item)),
    "consumable": Property(N_("Consumable"), _is(Item)),
    "natural": Property(
        N_("Part of the body"), lambda e: _is_weapon(e) or getattr(e, "natural", False)
    ),
    "weapon": Property(N_("Weapon"), _is(Item)),
    "roll": Property(N_("Damage or healing"), _is(Ability), use_questions.set_roll),
    "damage": Property(N_("Damage"), _is_weapon, use_questions.set_roll),
    "heals": Property(N_("Heals"), lambda entry: isinstance(entry, Ability) and entry.roll),
    "type": Property(N_("Damage type"), _harms, use_questions.set_damage_type),
    "pierces": Property(N_("Pierces"), _harms, use_questions.set_pierces),
    "reach": Property(
        N_("Range"), lambda e: _is_weapon(e) or isinstance(e, Ability), use_questions.set_reach
    ),
    "area": Property(N_("Area"), _is(Ability)),
    "does": Property(N_("What else it does"), _is(Ability), on_use.set_parts),
    "stat": Property(N_("Characteristic"), _is_weapon, use_questions.set_stat),
    "proficiency": Property(N_("Proficiency"), _is_weapon, use_questions.set_proficiency),
    "quick": Property(N_("Quick"), _is_weapon),
}
