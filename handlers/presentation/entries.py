"""Describing traits, abilities, items and the rest, and their mechanics."""

from collections.abc import Iterator

from markupsafe import Markup, escape

from handlers.framework.text import (
    Line,
    bracketed,
    clip,
    joined,
    labelled,
    number,
    signed,
    some,
    spaced,
)
from handlers.presentation.on_use import part_text, type_text
from handlers.presentation.quoting import (
    has_a_price,
    is_inert,
    is_rolled,
    name_text,
    own_words,
    quoted,
)
from handlers.presentation.terms import (
    REFILLS,
    SECRETS,
    TIMINGS,
    count_mark,
    counter_figure,
    duration_of,
    key_name,
    metres,
    stat_name,
)
from locales import N_, _
from rules import dice
from rules.checks import D20
from rules.deeds import suggested_damage
from rules.entries import (
    PHYSICAL,
    Ability,
    Cost,
    Counter,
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
from rules.mechanics import OF_DICE, ON_CHECKS, ON_DAMAGE, ON_RANKS, Kind, Mechanic, Scope
from rules.on_use import wards_by_roll
from rules.rank_shifts import rank_with_modifier
from rules.ranks import Stat

TONE_MARKS = {Tone.GOOD: "🟢", Tone.BAD: "🔻", Tone.NEUTRAL: "🔹"}
_MOST_MECHANICS = 6
_MOST_TYPES = 8
_ON_ROLLS = ON_CHECKS | ON_DAMAGE
_USES = {
    Recharge.SHORT_REST: N_("{left}/{uses} uses until a short rest"),
    Recharge.LONG_REST: N_("{left}/{uses} uses until a long rest"),
    Recharge.FIGHT: N_("{left}/{uses} uses per fight"),
    Recharge.SESSION: N_("{left}/{uses} uses per session"),
}
_WITH_VALUE = {
    Kind.BONUS: N_("{value} to checks"),
    Kind.DAMAGE: N_("{value} to damage"),
    Kind.DIE: N_("{value} to checks"),
    Kind.DAMAGE_DIE: N_("{value} to damage"),
    Kind.RANK: N_("{value} to rank"),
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
        case Kind.SET_RANK:
            return _("rank becomes {rank}", rank=rank_with_modifier(value))
        case Kind.GUARD:
            return _("takes a blow for an ally")
    sides = f"d{mechanic.sides}" if mechanic.kind in OF_DICE else ""
    return _(_WITH_VALUE[mechanic.kind], value=signed(value) + sides)


def mechanic_text(mechanic: Mechanic, holder: Entry | None = None) -> Markup:
    when: Line = None
    if mechanic.scope is Scope.OWN_USE:
        when = _("when used")
    elif mechanic.scope is Scope.SITUATIONAL and not mechanic.situation:
        when = _("when it applies")
    elif mechanic.scope is Scope.SITUATIONAL:
        when = (
            quoted(mechanic.situation)
            if is_inert(mechanic)
            else own_words(mechanic.situation, may_be_a_list=True)
        )
    elif holder and is_rolled(holder) and mechanic.kind in _ON_ROLLS and not mechanic.stats:
        # On a weapon, a bare bonus is read as one to its own blows.
        when = _("always")
    elif holder and mechanic.kind in OF_DICE | ON_RANKS:
        # And these are read as what a use gives for a time.
        when = _("always") if isinstance(holder, Ability) or has_a_price(holder) else None
    stats = [] if set(mechanic.stats) == set(Stat) else mechanic.stats
    stats = stats or list(Stat) if mechanic.kind in ON_RANKS else stats
    return spaced(mechanic_effect(mechanic), bracketed(joined([*map(stat_name, stats), when])))


def toggle_label(entry: Entry, mechanic: Mechanic) -> Markup:
    effect = signed(mechanic.value) if mechanic.kind is Kind.BONUS else None
    name = (
        spaced(clip(entry.name, 24), effect)
        if effect
        else labelled(clip(entry.name, 24), mechanic_effect(mechanic))
    )
    return spaced("🔒" if entry.secret else None, name, bracketed(mechanic.situation))


def title(entry: Entry) -> Markup:
    """The name with the figure that matters most."""
    return spaced(entry.name, _figure(entry))


def _figure(entry: Entry) -> Line:
    match entry:
        case Gauge() | Counter():
            return counter_figure(entry.current, entry.maximum)
        case Effect():
            return bracketed(duration_of(entry))
        case Item():
            return count_mark(entry.count)
    return None


def _rank_text(entry: Entry) -> str | None:
    if entry.rank and isinstance(entry, Trait | Ability):
        return f"{entry.rank} ({signed(entry.rank.modifier)})"
    return entry.rank


def notation_text(notation: str, *, whole: bool = False) -> str:
    shown = dice.parse(notation)[0].show(key_name)
    return shown if whole else clip(shown, 80)


def _cost_text(ability: Ability) -> Markup:
    match ability.cost:
        case Cost.NOTHING:
            return _("free")
        case Cost.EXHAUSTION:
            return _("Exhaustion +{price}", price=ability.price)
        case Cost.EFFORT:
            return _("Exhaustion by effort")
        case Cost.RESOURCE:
            return escape(f"{own_words(ability.resource)} −{ability.price}")


def _uses_text(ability: Ability) -> Markup | None:
    if ability.uses is None:
        return None
    return _(_USES[ability.recharge], left=ability.uses_left, uses=ability.uses)


def _types_text(damage_types: list[str], *, whole: bool = False) -> Markup:
    return some([*map(type_text, damage_types)], len(damage_types) if whole else _MOST_TYPES)


def particulars(entry: Entry, *, whole: bool = False) -> Markup:
    """Everything about it that the bot acts on, in one line. Long lists are cut unless `whole`."""
    return joined(_particulars(entry, whole), "; ")


def summary(entry: Entry, *, whole: bool = False) -> Markup:
    """If nothing is cut, it can be typed or pasted back as the same entry."""
    return joined(
        [spaced(name_text(entry), _figure(entry)), particulars(entry, whole=whole)], " — "
    )


def additions(entry: Entry, proposed: Entry) -> Markup:
    """What the entry would gain."""
    had = {*_particulars(entry, whole=True), _figure(entry)}
    figure = duration_of(proposed) if isinstance(proposed, Effect) else _figure(proposed)
    gained = [each for each in _particulars(proposed, whole=True) if each not in had]
    return joined([None if _figure(proposed) in had else figure, *gained], "; ")


def _particulars(entry: Entry, whole: bool) -> Iterator[Line]:
    rank = _rank_text(entry)
    yield _("rank {rank}", rank=rank) if rank else None
    match entry:
        case Ability():
            yield from _of_ability(entry, whole)
        case Item():
            yield from _of_item(entry, whole)
        case Shell():
            yield from _of_shell(entry, whole)
    if isinstance(entry, Gauge) and entry.refill in REFILLS:
        yield _(REFILLS[entry.refill])
    shown = entry.mechanics if whole else entry.mechanics[:_MOST_MECHANICS]
    yield from (mechanic_text(each, entry) for each in shown)
    yield "…" if len(shown) < len(entry.mechanics) else None
    if isinstance(entry, Effect) and entry.tone is not Tone.NEUTRAL:
        yield _("helpful") if entry.tone is Tone.GOOD else _("harmful")
    yield spaced("🔒", _(SECRETS[entry.secret])) if entry.secret else None


def _of_shell(shell: Shell, whole: bool) -> Iterator[Line]:
    yield _("stops: {types}", types=_types_text(shell.stops, whole=whole)) if shell.stops else None
    yield _("swallows the blow that breaks it") if shell.swallows else None
    yield _("vital") if shell.vital else None
    yield _("temporary") if shell.temporary else None


def _of_ability(ability: Ability, whole: bool) -> Iterator[Line]:
    yield _cost_text(ability) if ability.cost is not Cost.NOTHING else None
    yield _uses_text(ability)
    yield _(TIMINGS[ability.timing]) if ability.timing is not Timing.ACTION else None
    stat = bracketed(stat_name(ability.stat)) if ability.stat else None
    if ability.trial is Trial.ATTACK:
        yield spaced(_("needs a hit"), stat)
    elif ability.trial is Trial.CHECK:
        against = None if ability.difficulty is None else number(ability.difficulty)
        yield spaced(_("Check"), against, stat)
    elif ability.stat:
        yield _("characteristic: {stat}", stat=stat_name(ability.stat))
    roll = notation_text(ability.roll, whole=whole) if ability.roll else ""
    if not wards_by_roll(ability.on_use):
        heals = _("heals {roll}", roll=roll) if roll else _("heals")
        yield from [heals] if ability.heals else _damage(ability, whole)
    yield _reach(ability)
    yield _("area") if ability.area else None
    yield from (part_text(each, roll) for each in ability.on_use)
    if ability.effect:
        yield _("effect: {effect}", effect=_inner_text(ability.effect, whole))


def _of_item(item: Item, whole: bool) -> Iterator[Line]:
    if item.weapon:
        stat = bracketed(stat_name(item.stat)) if item.stat else None
        yield spaced(_("quick weapon") if item.quick else _("weapon"), stat)
        yield from _damage(item, whole)
        yield _reach(item)
        if item.proficiency:
            yield _("proficiency: {trait}", trait=own_words(item.proficiency))
    yield _("part of the body") if item.natural else None
    yield _("consumable") if item.consumable else None
    yield None if item.worn else _("in the pack")
    yield _("weight {weight}", weight=number(item.weight)) if item.weight else None
    if item.ability and _is_all_there_is_to(item, item.ability):
        yield from _of_ability(item.ability, whole)
    elif item.ability:
        yield _("ability: {ability}", ability=_inner_text(item.ability, whole))


def _is_all_there_is_to(item: Item, ability: Ability) -> bool:
    """As with a potion, whose particulars cannot be taken for a weapon's."""
    if (
        item.weapon
        or ability.name != item.name
        or ability.rank
        or ability.mechanics
        or ability.text
    ):
        return False
    return (
        bool(ability.heals or ability.area or ability.effect or ability.uses or ability.on_use)
        or ability.cost is not Cost.NOTHING
    )


def _inner_text(inner: Entry, whole: bool) -> Markup:
    text = " ".join(inner.text.split())
    described = _("description: {text}", text=quoted(text)) if whole and text else None
    details = joined([*_particulars(inner, whole), described], "; ")
    return spaced(name_text(inner, is_inner=True), _figure(inner), bracketed(details))


def _reach(using: Usable) -> Line:
    return None if using.reach is None else _("range {distance}", distance=metres(using.reach))


def _damage(using: Usable, whole: bool) -> Iterator[Line]:
    kind = None if using.damage_type == PHYSICAL else type_text(using.damage_type)
    if using.roll:
        yield spaced(
            _("damage {roll}", roll=notation_text(using.roll, whole=whole)), bracketed(kind)
        )
    elif isinstance(using, Item) and using.rank:
        suggested = notation_text(suggested_damage(using.rank))
        yield spaced(_("damage {roll} by rank", roll=suggested), bracketed(kind))
    elif kind:
        yield _("damage type: {type}", type=kind)
    if using.pierces:
        yield _("pierces: {types}", types=_types_text(using.pierces, whole=whole))
