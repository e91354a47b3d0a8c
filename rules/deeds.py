"""Setting out to use an ability, an item or a weapon."""

from msgspec import Struct, field
from msgspec.structs import replace

from rules import (
    budget,
    consequences,
    dice,
    extra_dice,
    inspiration,
    movement,
    reactions,
    real_dice,
    rolling,
    summoning,
)
from rules.character import Character
from rules.checks import Term
from rules.documents import clone
from rules.entries import (
    Ability,
    Cost,
    Entry,
    Item,
    Recharge,
    Secret,
    Timing,
    Trial,
    Usable,
)
from rules.errors import Denied, Reason
from rules.health import Life
from rules.mechanics import Kind
from rules.on_use import wards_by_roll
from rules.plans import Plan, acting
from rules.plays import Deed, Gift, Play, Price, Roll, Secrecy, Target, Used
from rules.purposes import is_for_oneself, is_open_ended, only_guards
from rules.purposes import is_kind as is_kind
from rules.purposes import needs_target as needs_target
from rules.purposes import trial_of as trial_of
from rules.ranks import Rank, Stat
from rules.table import Player, Table

UNARMED = 0
_USED_UP = {Recharge.FIGHT: Reason.USED_THIS_FIGHT, Recharge.SESSION: Reason.USED_THIS_SESSION}
_SUGGESTED_DAMAGE = {
    Rank.E: "1d4",
    Rank.D: "2d6",
    Rank.C: "2d10",
    Rank.B: "3d10",
    Rank.A: "5d10",
    Rank.S: "8d10",
    Rank.SS: "12d10",
    Rank.SSS: "18d10",
}


class Aim(Struct, kw_only=True):
    """A use that is still being set up."""

    actor: int
    entry: int = UNARMED
    targets: list[int] = []
    plan: Plan = field(default_factory=Plan)
    effort: int = 1
    # Who pays inspiration to use the ability outside its rules.
    inspired_by: int | None = None
    gift: Gift | None = None
    defence_shift: int = 0
    as_bonus_action: bool = False
    label: str = ""
    # What has fallen on real dice for the damage or healing. The check's are in the plan.
    faces: list[int] = []


def suggested_damage(rank: Rank) -> str:
    return _SUGGESTED_DAMAGE.get(rank, "1")


def weapons(character: Character) -> list[Item]:
    """Those in hand first, and of them those that an attack does not spend."""
    held = (item for item in character.sheet.items if item.weapon)
    return sorted(held, key=lambda item: (not item.worn, item.consumable))


def default_weapon(character: Character) -> int:
    return next((item.id for item in weapons(character) if item.worn), UNARMED)


def usables(character: Character) -> list[Usable]:
    """Everything but plain weapons."""
    sheet = character.sheet
    plain = [item for item in sheet.items if item.consumable and not (item.weapon or item.ability)]
    return [*sheet.every_ability(), *plain]


def usable(character: Character, entry_id: int) -> Usable:
    if entry_id == UNARMED:
        return Item(name="", weapon=True)
    entry = character.sheet.entry(entry_id)
    if not isinstance(entry, Usable):
        raise Denied(Reason.GONE)
    return (
        entry.ability if isinstance(entry, Item) and entry.ability and not entry.weapon else entry
    )


def secret_of(character: Character, using: Usable) -> Secret | None:
    return character.sheet.holder_of(using.id).secret if using.id else None


def timing_of(using: Usable, aim: Aim) -> Timing:
    own = using.timing if isinstance(using, Ability) else Timing.ACTION
    return Timing.BONUS_ACTION if aim.as_bonus_action and own is Timing.ACTION else own


def needs_masters_leave(table: Table, aim: Aim) -> bool:
    """A player's attack as a Bonus Action does, unless it is made with something quick."""
    character = table.character(aim.actor)
    using = usable(character, aim.entry)
    if isinstance(using, Ability):
        hurried = using.timing is Timing.ACTION
    else:
        hurried = not (isinstance(using, Item) and using.quick)
    attack = trial_of(using) is Trial.ATTACK
    return bool(table.fighter(character)) and aim.as_bonus_action and attack and hurried


def plan_for(character: Character, using: Usable, aim: Aim) -> Plan:
    plan = clone(aim.plan)
    plan.stat = using.stat
    if plan.stat is None and trial_of(using) is Trial.ATTACK:
        plan.stat = max(Stat.BODY, Stat.AGILITY, key=character.sheet.modifier)
    if isinstance(using, Ability) and using.trial is Trial.CHECK and plan.difficulty is None:
        plan.difficulty = using.difficulty
    return plan


def damage_of(character: Character, using: Usable) -> str:
    if isinstance(using, Item) and using.weapon:
        return using.roll or suggested_damage(using.rank or character.sheet.rank_now(Stat.BODY))
    return using.roll if isinstance(using, Ability) else ""


def check_ready(table: Table, aim: Aim, by: Player) -> None:
    """Refuses what `perform` would refuse, short of the target."""
    character = table.character(aim.actor)
    using = usable(character, aim.entry)
    table.check_able(character, by)
    shortage = _shortage(character, using, aim)
    if not by.is_master:
        table.enforce(shortage, by)
        budget.check(table, character, timing_of(using, aim))


def perform(table: Table, aim: Aim, by: Player, secrecy: Secrecy = Secrecy.OPEN) -> Play:
    character = table.character(aim.actor)
    using = usable(character, aim.entry)
    table.check_able(character, by)
    if only_guards(using):
        raise Denied(Reason.NO_BLOW_TO_TAKE, character.name)
    if is_for_oneself(using):
        aim = replace(aim, targets=[character.id])
    if needs_target(using) and not aim.targets:
        raise Denied(Reason.NEEDS_TARGET, using.name)
    chosen = [table.character(target) for target in aim.targets]
    table.check_reach(character, chosen, by)
    if is_kind(using) and all(each.sheet.health.life is Life.DEAD for each in chosen):
        raise Denied(Reason.IS_DEAD, chosen[0].name)
    roll = rolling.seat(table, character, plan_for(character, using, aim))
    roll.checks_made = character.checks_made
    deed = _describe(table, character, using, roll.plan, aim)
    table.enforce(_shortage(character, using, aim), by)
    deed.price = _price(character, using, aim)
    if (aim.faces and not deed.expression) or (aim.plan.faces and trial_of(using) is Trial.NONE):
        raise Denied(Reason.NOTHING_IS_ROLLED)
    if aim.faces and deed.expression:
        # Now, though a miss may leave them aside until a reroll.
        real_dice.enter_roll(deed.expression, aim.faces, deed.values)
        deed.faces = aim.faces.copy()
    if aim.inspired_by is not None:
        deed.inspired_by = inspiration.spend(table, aim.inspired_by)
    budget.spend(table, character, timing_of(using, aim), by)

    play = Play(label=aim.label, rolls=[roll], deed=deed, secrecy=secrecy)
    targets = [target.who for target in deed.targets]
    table.record(Used(character.who, deed.name, targets, secrecy, deed.inspired_by))
    if trial_of(using) is not Trial.NONE:
        rolling.make_check(table, play, roll, using)
    elif deed.expression and not deed.heals:
        rolling.use_up_damage_boosts(table, character, roll.plan, using)
    if deed.attack and table.fight:
        for fighter in table.fight.fighters:
            fighter.defence_known |= fighter.id in aim.targets
    consequences.record_verdicts(table, play)
    reactions.open_chances(table, deed)
    consequences.work_out(table, play)
    return play


def inflict(
    table: Table, roll: Roll, targets: list[Character], deed: Deed, secrecy: Secrecy
) -> Play:
    """Rolled damage or healing that comes from no ability."""
    assert deed.expression
    character = rolling.roller(table, roll)
    roll.checks_made = character.checks_made if character else 0
    deed.values = rolling.values_for(character or targets[0], deed.expression)
    deed.targets = [_as_target(target) for target in targets]
    deed.serial = _new_serial(table)
    play = Play(rolls=[roll], deed=deed, secrecy=secrecy)
    consequences.work_out(table, play)
    return play


def can_pay(character: Character, ability: Ability) -> bool:
    try:
        return _shortage(character, ability, Aim(actor=character.id)) is None
    except Denied:
        return False


def as_a_guard(character: Character, means: Entry) -> Deed:
    """What taking a blow costs them, and what else it does to them."""
    secret = character.sheet.holder_of(means.id).secret
    deed = Deed(name=means.name, actor=character.id, landed=True, secret=secret)
    if isinstance(means, Ability):
        deed.price = _price(character, means, Aim(actor=character.id))
        deed.on_use = [each for each in means.on_use if not wards_by_roll([each])]
    return deed


def _new_serial(table: Table) -> int:
    return table.new_turn() if table.fight else 0


def aimed_at(table: Table, actor: Character, using: Usable, character: Character) -> Target:
    target, reach = _as_target(character), 1 if using.id == UNARMED else using.reach
    target.distance = movement.distance(table, actor, character)
    target.is_walled_off = movement.is_walled_off(table, actor, character)
    target.is_out_of_reach = reach is not None and (target.distance or 0) > reach
    return target


def _as_target(character: Character) -> Target:
    sheet = character.sheet
    return Target(character.who, sheet.defence, life=sheet.health.life)


def _describe(table: Table, character: Character, using: Usable, plan: Plan, aim: Aim) -> Deed:
    sheet = character.sheet
    deed = Deed(
        name=using.name,
        text=using.text,
        actor=character.id,
        attack=trial_of(using) is Trial.ATTACK,
        targets=[aimed_at(table, character, using, table.character(each)) for each in aim.targets],
        defence_shift=aim.defence_shift,
        damage_type=using.damage_type,
        pierces=using.pierces.copy(),
        area=len(aim.targets) > 1,
        inspired_player=aim.inspired_by,
        round=table.fight.round if table.fight else None,
        serial=_new_serial(table),
        secret=secret_of(character, using),
        is_open_ended=is_open_ended(using),
    )
    if isinstance(using, Ability):
        deed.is_ability = True
        # A shell's dice are like those of healing: no bonus to damage or critical adds to them.
        deed.heals = using.heals or wards_by_roll(using.on_use)
        deed.on_use = using.on_use.copy()
        deed.summoned = summoning.choose(table, character, using.on_use)
        deed.area |= using.area
        deed.effect = clone(using.effect) if using.effect else None
        deed.resisted_with = Stat.AGILITY if deed.area else Stat.WILL
        deed.passive_total += rolling.compose(table, character, plan, using).modifier
    if notation := damage_of(character, using):
        own = dice.parse(notation)[0]
        boosts = [] if deed.heals else acting(sheet, plan, using)
        named = not character.is_npc
        deed.expression = extra_dice.added_to(own, Kind.DAMAGE_DIE, boosts, named=named)
        deed.values = rolling.values_for(character, own)
        deed.bonuses = [Term.of(e.value, entry) for entry, e in boosts if e.kind is Kind.DAMAGE]
    return deed


def _shortage(character: Character, using: Usable, aim: Aim) -> Denied | None:
    """What a player would lack for it. What would stop the GM too is raised."""
    if aim.inspired_by is not None and not isinstance(using, Ability):
        raise Denied(Reason.NOT_AN_ABILITY, using.name)
    if not isinstance(using, Ability) or aim.inspired_by is not None:
        return None
    resource = character.sheet.figure_named(using.resource)
    if using.cost is Cost.RESOURCE and resource is None:
        raise Denied(Reason.NO_SUCH_RESOURCE, using.resource)
    if using.uses_left == 0:
        return Denied(_USED_UP.get(using.recharge, Reason.NO_USES_LEFT), using.name)
    if using.cost is Cost.RESOURCE and resource.current < using.price and resource.secret:
        return Denied(Reason.CANNOT_PAY, using.name)
    if using.cost is Cost.RESOURCE and resource.current < using.price:
        return Denied(Reason.NOT_ENOUGH, resource.name, have=resource.current, need=using.price)
    return None


def _price(character: Character, using: Usable, aim: Aim) -> Price:
    price = Price()
    holder = character.sheet.holder_of(using.id) if using.id else None
    # A weapon is spent by an attack or by its own use, and not by another ability that it grants.
    if (
        isinstance(holder, Item)
        and holder.consumable
        and (holder.name == using.name or not holder.weapon)
    ):
        price.consumed_item = holder.id
    if not isinstance(using, Ability) or aim.inspired_by is not None:
        return price
    if using.uses is not None:
        price.counted_ability = using.id
    if using.cost is Cost.RESOURCE:
        resource = character.sheet.figure_named(using.resource)
        price.resource, price.amount = resource.id, using.price
    price.exhaustion = {Cost.EXHAUSTION: using.price, Cost.EFFORT: aim.effort}.get(using.cost, 0)
    return price
