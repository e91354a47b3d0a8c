"""Working out what a deed does, the first time and again whenever one of its dice changes."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from msgspec.structs import replace

from rules import (
    ability_parts,
    dice,
    harm,
    lost_turns,
    real_dice,
    resistance,
    summoning,
    traces,
)
from rules.character import Character
from rules.checks import Check, Outcome
from rules.documents import clone
from rules.entries import Ability, Counter, Effect, Gauge, Item, Sustained
from rules.events import Consequence, Intercepted, Spent, UseCounted
from rules.health import Life
from rules.limits import Limit
from rules.on_use import (
    Resistance,
    Warding,
    first,
    wards_by_roll,
)
from rules.plays import Aimed, Deed, Play, Rolled, Target
from rules.table import Table
from rules.wounds import Blow, Vitals


def record_verdicts(table: Table, play: Play) -> None:
    deed, check = play.deed, play.rolls[0].check
    if not (deed and deed.attack and check):
        return
    for target in deed.targets:
        defence = target.defence + deed.defence_shift
        table.record(Aimed(target.who, play.secrecy, defence, check.against(defence)))


def work_out(table: Table, play: Play) -> None:
    with set_aside(table, play):
        pass


@contextmanager
def set_aside(table: Table, play: Play) -> Iterator[None]:
    """Runs the block on the sheets as they were before the deed, then applies the deed anew."""
    deed = play.deed
    assert deed
    felled = [(each, each.sheet.health.turns_left) for each in _felled(table, deed)]
    landed = list(_landed_effects(table, deed))
    times_left = summoning.times_left(table, deed)
    traces.take_back(table, deed)
    yield
    _apply(table, play, deed)
    summoning.settle(table, deed, times_left)
    for character, effect_id, as_it_stood in landed:
        # An effect that lands either way stays as worn down as it was, or gone.
        effects = (as_it_stood if e.id == effect_id else e for e in character.sheet.effects)
        character.sheet.effects = [effect for effect in effects if effect]
    for character, turns_left in felled:
        # Someone who is down either way does not get back the turns that have passed.
        if turns_left and character.sheet.health.life is Life.DYING:
            _set_clock(table, character, turns_left)
    for character in _felled(table, deed):
        if lost_turns.take_away(table, character, deed) and character.sheet.health.turns_left:
            _set_clock(table, character, harm.DYING_TURNS - 1)
    _make_amends(table, deed, [character for character, _turns_left in felled])


def annul(table: Table, deed: Deed) -> None:
    """As if it had never been done."""
    felled = _felled(table, deed)
    traces.take_back(table, deed)
    for target in deed.targets:
        if character := table.find(target.who.id):
            target.hit = False
            close_chance(table, deed, character)
    _make_amends(table, deed, felled)
    summoning.settle(table, deed, {})


def close_chance(table: Table, deed: Deed, character: Character) -> None:
    if window := table.window_of(character):
        window.chances = [each for each in window.chances if each.deed != deed.serial]


def _set_clock(table: Table, character: Character, turns_left: int) -> None:
    character.sheet.health.turns_left = turns_left
    if window := table.window_of(character):
        window.last = Vitals.of(character.sheet)


def _felled(table: Table, deed: Deed) -> list[Character]:
    return [
        character
        for character in map(table.character, deed.traces)
        if deed.traces[character.id].before.health.life is Life.ALIVE
        and character.sheet.health.life is not Life.ALIVE
    ]


def _make_amends(table: Table, deed: Deed, felled: list[Character]) -> None:
    """For a turn that has passed under an outcome which no longer stands."""
    for target in deed.targets:
        character = table.find(target.who.id)
        if character and target.effect and (target.warded or not target.hit):
            lost_turns.forget_effect(table, character, target.effect.id)
    for character in felled:
        lost_turns.give_back(table, character, deed)


def _landed_effects(table: Table, deed: Deed) -> Iterator[tuple[Character, int, Effect | None]]:
    """Each bearer of the deed's effect, its id, and what is left of it now."""
    for target in deed.targets:
        trace, effect = deed.traces.get(target.who.id), target.effect
        if trace and effect and effect.id in trace.effects_after:
            bearer = table.character(target.who.id)
            held = next((each for each in bearer.sheet.effects if each.id == effect.id), None)
            yield bearer, effect.id, held


def _apply(table: Table, play: Play, deed: Deed) -> None:
    roll = play.rolls[0]
    for target in deed.targets:
        target.hit = _hits(deed, roll.check, target)
    deed.landed = any(each.hit for each in deed.targets) or not (deed.targets or _fails(roll.check))
    if deed.landed and deed.expression and deed.entered is None:
        _roll_amount(table, play, deed)
    resistance.roll_for_those_hit(table, play, deed)
    for reaction in play.rolls[1:]:
        assert reaction.check
        reaction.check.difficulty = total_to_resist(play)

    actor, creatures = table.find(deed.actor), summoning.creatures_of(table, deed)
    struck = [(target, who) for target in deed.targets if (who := table.find(target.who.id))]
    touched = [character for _, character in struck] + ([actor] if actor else []) + creatures
    with traces.tracing(deed, touched), table.watching() as events:
        for target, character in struck:
            _strike(table, play, target, character)
        if deed.landed:
            summoning.summon(table, deed)
        if actor:
            ability_parts.carry_out(table, deed, actor, amount_of(play), own=True)
            _pay(table, actor, deed)
    deed.consequences = cast(list[Consequence], events)


def amount_of(play: Play) -> int:
    deed, rolled = play.deed, play.rolls[0].dice
    assert deed
    if deed.entered is not None:
        return deed.entered
    total = rolled.total + sum(term.value for term in deed.bonuses) if rolled else 0
    return min(max(0, total), Limit.NUMBER.maximum)


def total_to_resist(play: Play) -> int:
    return play.total_to_resist


def resisted(play: Play, target: Target) -> bool:
    outcomes = [
        roll.check.outcome
        for roll in play.rolls[1:]
        if roll.check and roll.who and roll.who.id == target.who.id
    ]
    return any(outcome and outcome.succeeded for outcome in outcomes)


def _hits(deed: Deed, check: Check | None, target: Target) -> bool:
    if check and deed.attack:
        return check.against(target.defence + deed.defence_shift).succeeded
    return not _fails(check)


def _fails(check: Check | None) -> bool:
    return bool(check and check.outcome and not check.outcome.succeeded)


class _Remembering:
    """Gives the faces that have already fallen before it rolls any new ones."""

    def __init__(self, fresh: dice.Dice, rolled: dice.DiceRoll | None) -> None:
        self._fresh = fresh
        self._faces: dict[int, list[int]] = defaultdict(list)
        for face in rolled.faces() if rolled else []:
            self._faces[face.sides].append(face.value + 2 * face.fate)

    def roll(self, sides: int) -> int:
        return self._faces[sides].pop(0) if self._faces[sides] else self._fresh.roll(sides)


def _roll_amount(table: Table, play: Play, deed: Deed) -> None:
    assert deed.expression
    roll = play.rolls[0]
    critical = roll.check is not None and roll.check.critical is Outcome.CRITICAL_SUCCESS
    doubled = critical and table.rules.criticals_double_damage and not deed.heals
    expression = deed.expression.doubled() if doubled else deed.expression
    if roll.dice is None or roll.dice.expression != expression:
        if roll.dice is None and deed.faces:
            roll.dice = real_dice.enter_roll(deed.expression, deed.faces, deed.values)
            roll.entered = True
        roll.dice = dice.roll(expression, _Remembering(table.dice, roll.dice), deed.values)
        table.record(Rolled(deed.name, play.secrecy, replace(clone(roll), check=None)))


def blow_of(play: Play, target: Target) -> Blow:
    deed = play.deed
    assert deed
    has_amount = target.hit and (deed.expression is not None or deed.entered is not None)
    divisor = resistance.divisor(deed) if target.warded else 1
    has_amount &= divisor is not None and not wards_by_roll(deed.on_use)
    share = divisor or 1
    return Blow(
        amount=amount_of(play) // share if has_amount else None,
        heals=deed.heals,
        attack=deed.attack,
        damage_type=deed.damage_type,
        pierces=deed.pierces,
        deed=deed.serial,
        other_types=[(amount // share, kind) for amount, kind in _later_types(play, deed)],
    )


def _later_types(play: Play, deed: Deed) -> list[tuple[int, str]]:
    rolled = play.rolls[0].dice
    return totals_by_type(rolled, deed.type_ends)[1:] if rolled and deed.type_ends else []


def totals_by_type(rolled: dice.DiceRoll, ends: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Each part after the first begins with a plus sign, which is passed over."""
    starts, sums = [0, *(end + 1 for end, _kind in ends)], rolled.sums()
    return [
        (max(0, sum(dice.evaluate(pieces[start:end]) for pieces in sums)), kind)
        for start, (end, kind) in zip(starts, ends, strict=False)
    ]


def _strike(table: Table, play: Play, target: Target, character: Character) -> None:
    deed, was_dead = play.deed, character.sheet.health.life is Life.DEAD
    assert deed
    target.warded = resisted(play, target)
    if deed.interception and target.instead_of and target.hit:
        table.record(Intercepted(target.who, target.instead_of))
        ability_parts.carry_out(table, deed.interception, character, amount_of(play), own=True)
        _pay(table, character, deed.interception)
    harm.land(table, character, blow_of(play, target))
    if not target.hit or target.warded or was_dead:
        return
    ability_parts.carry_out(table, deed, character, amount_of(play), own=False)
    if deed.effect:
        target.effect = target.effect or effect_for(character, deed)
        harm.afflict(table, character, clone(target.effect))


def effect_for(bearer: Character, deed: Deed) -> Effect:
    assert deed.effect
    effect = bearer.adopt(deed.effect)
    effect.secret = ability_parts.secret_of_a_mark(bearer, deed, effect.name)
    effect.resistance = first(deed.on_use, Resistance)
    if first(deed.on_use, Warding) and effect.name == deed.name and not deed.harms:
        effect.sustains = Sustained.SHELL
    return effect


def _pay(table: Table, actor: Character, deed: Deed) -> None:
    price, sheet = deed.price, actor.sheet
    parts = {part.id: part for entry in sheet.entries() for part in entry.walk()}
    if price.exhaustion:
        harm.exhaust(table, actor, price.exhaustion)
    if isinstance(resource := parts.get(price.resource), Gauge | Counter):
        resource.fill(resource.current - price.amount)
        table.record(
            Spent(actor.who, resource.name, price.amount, resource.current, resource.secret)
        )
    if isinstance(ability := parts.get(price.counted_ability), Ability) and ability.uses:
        ability.uses_spent = min(ability.uses_spent + 1, ability.uses)
        table.record(
            UseCounted(actor.who, ability.uses - ability.uses_spent, ability.uses, deed.secret)
        )
    if isinstance(item := parts.get(price.consumed_item), Item):
        item.count -= 1
        if not item.count:
            sheet.items.remove(item)
        table.record(Spent(actor.who, item.name, 1, item.count, item.secret))
