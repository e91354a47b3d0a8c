"""Describing traits, abilities, items and the rest, and their mechanics."""

import re
from collections.abc import Iterator

from markupsafe import Markup, escape

from handlers.framework.text import (
    Line,
    bracketed,
    clip,
    italic,
    joined,
    labelled,
    number,
    signed,
    some,
    spaced,
)
from handlers.presentation.terms import TIMINGS, damage_type_name, duration_of, key_name, stat_name
from locales import N_, _, words
from rules import dice
from rules.checks import D20
from rules.deeds import suggested_damage
from rules.entries import (
    PHYSICAL,
    Ability,
    Cost,
    Effect,
    Entry,
    Gauge,
    Item,
    Recharge,
    Shell,
    Timing,
    Tone,
    Trait,
    Trial,
    Usable,
)
from rules.mechanics import Kind, Mechanic, Scope
from rules.ranks import Stat
from rules.words import fold

_MODIFIER = re.compile(r"(?<!\w)[-−+][0-9]")

TONE_MARKS = {Tone.GOOD: "🟢", Tone.BAD: "🔻", Tone.NEUTRAL: "🔹"}
_MOST_MECHANICS = 6
_WITH_VALUE = {
    Kind.BONUS: N_("{value} to checks"),
    Kind.DAMAGE: N_("{value} to damage"),
    Kind.DEFENCE: N_("{value} to Defence"),
    Kind.SPEED: N_("{value} m to speed"),
    Kind.MAX_HEALTH: N_("{value} to max HP"),
    Kind.ACTIONS: N_("{value} to Actions"),
    Kind.BONUS_ACTIONS: N_("{value} to Bonus Actions"),
    Kind.REACTIONS: N_("{value} to Reactions"),
}


def mechanic_effect(mechanic: Mechanic) -> Markup:
    value = mechanic.value
    match mechanic.kind:
        case Kind.ADVANTAGE:
            return _("Advantage")
        case Kind.DISADVANTAGE:
            return _("Disadvantage")
        case Kind.THIRD_DIE if value > 0:
            return _("a third die with Advantage")
        case Kind.THIRD_DIE:
            return _("a third die with Disadvantage")
        case Kind.CRITICAL_SUCCESS if value < 0:
            return _("no critical successes")
        case Kind.CRITICAL_SUCCESS:
            return _("critical success on {low}–20", low=max(2, D20 - value))
        case Kind.CRITICAL_FAILURE if value < 0:
            return _("no critical failures")
        case Kind.CRITICAL_FAILURE:
            return _("critical failure on 1–{high}", high=min(D20 - 1, 1 + value))
        case Kind.DAMAGE_EACH_TURN:
            return _("{value} damage each turn", value=value)
        case Kind.HEALING_EACH_TURN:
            return _("+{value} HP each turn", value=value)
    return _(_WITH_VALUE[mechanic.kind], value=signed(value))


def mechanic_text(mechanic: Mechanic) -> Markup:
    when = {
        Scope.AUTOMATIC: None,
        Scope.SITUATIONAL: mechanic.situation or _("when it applies"),
        Scope.OWN_USE: _("when used"),
    }[mechanic.scope]
    stats = [] if set(mechanic.stats) == set(Stat) else mechanic.stats
    return spaced(mechanic_effect(mechanic), bracketed(joined([*map(stat_name, stats), when])))


def toggle_label(entry: Entry, mechanic: Mechanic) -> Markup:
    effect = signed(mechanic.value) if mechanic.kind is Kind.BONUS else None
    name = (
        spaced(clip(entry.name, 24), effect)
        if effect
        else labelled(clip(entry.name, 24), mechanic_effect(mechanic))
    )
    return spaced(name, bracketed(mechanic.situation))


def title(entry: Entry) -> Markup:
    """The name with the figure that matters most."""
    figure: Line = None
    match entry:
        case Gauge():
            figure = f"{entry.current}/{entry.maximum}"
        case Effect():
            figure = bracketed(duration_of(entry))
        case Item() if entry.count > 1:
            figure = f"×{entry.count}"
    return spaced(entry.name, figure)


def rank_text(entry: Entry) -> str | None:
    if entry.rank and isinstance(entry, Trait | Ability):
        return f"{entry.rank} ({signed(entry.rank.modifier)})"
    return entry.rank


def notation_text(notation: str) -> str:
    return clip(dice.parse(notation)[0].show(key_name), 80)


def cost_text(ability: Ability) -> Markup:
    match ability.cost:
        case Cost.NOTHING:
            return _("free")
        case Cost.EXHAUSTION:
            return _("Exhaustion +{price}", price=ability.price)
        case Cost.EFFORT:
            return _("Exhaustion by effort")
        case Cost.RESOURCE:
            return escape(f"{ability.resource} −{ability.price}")


def uses_text(ability: Ability) -> Markup | None:
    if ability.uses is None:
        return None
    counts = {"left": ability.uses_left, "uses": ability.uses}
    if ability.recharge is Recharge.SHORT_REST:
        return _("{left}/{uses} uses until a short rest", **counts)
    return _("{left}/{uses} uses until a long rest", **counts)


def types_text(damage_types: list[str]) -> Markup:
    return some([*map(damage_type_name, damage_types)], 8)


def particulars(entry: Entry) -> Markup:
    """Everything about it that the bot acts on, in one line."""
    rank = rank_text(entry)
    mechanics: list[Line] = [*map(mechanic_text, entry.mechanics[:_MOST_MECHANICS])]
    mechanics.append("…" if len(entry.mechanics) > _MOST_MECHANICS else None)
    rank_line = _("rank {rank}", rank=rank) if rank else None
    return joined([rank_line, *_own_particulars(entry), *mechanics], "; ")


def summary(entry: Entry) -> Markup:
    return joined([title(entry), particulars(entry)], " — ")


def only_text(entry: Entry) -> Markup | None:
    """For words that look like a rule, which their writer will expect to act."""
    acts = entry.mechanics or (isinstance(entry, Ability) and entry.cost is not Cost.NOTHING)
    wording = fold(f"{entry.name} {entry.text}")
    terms = (*words("exhaustion, fatigue"), *words("advantage, disadvantage"))
    if acts or not (_MODIFIER.search(wording) or set(re.findall(r"\w+", wording)) & set(terms)):
        return None
    if _works(entry):
        return italic(_("It works as shown. Its other words act once they are set in the editor."))
    return italic(_("So far this is only text. Buttons in the editor make it act on the dice."))


def _works(entry: Entry) -> bool:
    match entry:
        case Item():
            return entry.weapon or entry.ability is not None
        case Ability():
            return bool(entry.roll or entry.effect) or entry.trial is not Trial.NONE
    return isinstance(entry, Gauge) or (isinstance(entry, Trait) and entry.rank is not None)


def _own_particulars(entry: Entry) -> Iterator[Line]:
    match entry:
        case Ability():
            yield from _of_ability(entry)
        case Item():
            yield from _of_item(entry)
        case Shell():
            yield _("stops: {types}", types=types_text(entry.stops)) if entry.stops else None
            yield _("swallows the blow that breaks it") if entry.swallows else None
            yield _("vital") if entry.vital else None
            yield _("temporary") if entry.temporary else None


def _of_ability(ability: Ability) -> Iterator[Line]:
    yield cost_text(ability) if ability.cost is not Cost.NOTHING else None
    yield uses_text(ability)
    yield _(TIMINGS[ability.timing]) if ability.timing is not Timing.ACTION else None
    stat = bracketed(stat_name(ability.stat)) if ability.stat else None
    if ability.trial is Trial.ATTACK:
        yield spaced(_("needs a hit"), stat)
    elif ability.trial is Trial.CHECK:
        against = None if ability.difficulty is None else number(ability.difficulty)
        yield spaced(_("Check"), against, stat)
    if ability.roll and ability.heals:
        yield _("heals {roll}", roll=notation_text(ability.roll))
    elif ability.roll:
        yield from _damage(ability, ability.roll)
    yield _("area") if ability.area else None
    if ability.effect:
        yield _("effect: {effect}", effect=title(ability.effect))


def _of_item(item: Item) -> Iterator[Line]:
    if item.weapon:
        stat = bracketed(stat_name(item.stat)) if item.stat else None
        yield spaced(_("quick weapon") if item.quick else _("weapon"), stat)
        yield from _damage(item, item.roll or (suggested_damage(item.rank) if item.rank else ""))
        if item.proficiency:
            yield _("proficiency: {trait}", trait=item.proficiency)
    yield _("consumable") if item.consumable else None
    yield None if item.worn else _("in the pack")
    yield _("weight {weight}", weight=number(item.weight)) if item.weight else None
    if item.ability and item.ability.name == item.name:
        yield from _of_ability(item.ability)
    elif item.ability:
        granted = spaced(item.ability.name, bracketed(joined(_of_ability(item.ability), "; ")))
        yield _("ability: {ability}", ability=granted)


def _damage(using: Usable, notation: str) -> Iterator[Line]:
    kind = None if using.damage_type == PHYSICAL else bracketed(damage_type_name(using.damage_type))
    if notation:
        yield spaced(_("damage {roll}", roll=notation_text(notation)), kind)
    if using.pierces:
        yield _("pierces: {types}", types=types_text(using.pierces))
