"""Going back to a roll: rerolls, the GM's corrections, cancelling and Reactions."""

from msgspec.structs import replace

from rules import conflict, consequences, harm, initiative, inspiration, reactions, rolling, traces
from rules.character import Character
from rules.checks import Term
from rules.documents import clone
from rules.errors import Denied, Reason
from rules.events import EffectGained
from rules.mechanics import Kind
from rules.on_use import Resistance, first
from rules.plans import Toggle, toggles_for
from rules.plays import Cancelled, Corrected, Deed, Payment, Play, Reroll, Rerolled, Roll, Secrecy
from rules.table import Player, Table


def is_open(table: Table, play: Play, roll: Roll, *, for_master: bool = False) -> bool:
    if play.cancelled or play.secrecy is Secrecy.PRACTICE or not (roll.made or play.deed):
        return False
    if play.deed and not traces.is_intact(table, play.deed):
        # A Reaction concerns one target, so it stays open for as long as their chance would.
        reactor = roll.who if roll is not play.rolls[0] else None
        if not (reactor and reactions.chance_of(table, play.deed, reactor.id)):
            return False
    if play.initiative and not initiative.can_change(table, play, roll):
        return False
    if roll.who is None:
        return True
    character = table.find(roll.who.id)
    if character is None or for_master:
        return character is not None
    if play.deed and roll is play.rolls[0] and roll.player is not None:
        return character.checks_made == roll.checks_made and _can_act(table, play.deed, character)
    return character.checks_made == roll.checks_made


def _can_act(table: Table, deed: Deed, character: Character) -> bool:
    """Being felled by the deed itself is no obstacle to changing it."""
    return traces.part_before(deed, character).can_act(table.rules)


def check_open(table: Table, play: Play, roll: Roll, *, for_master: bool) -> None:
    if not is_open(table, play, roll, for_master=for_master):
        raise Denied(Reason.ROLL_IS_CLOSED)


def payments(table: Table, play: Play, roll: Roll) -> list[Payment]:
    """The ways in which somebody could pay for a reroll right now."""
    if not is_open(table, play, roll, for_master=True):
        return []
    ways = []
    if play.secrecy is not Secrecy.HIDDEN and is_open(table, play, roll):
        anyone = roll.player is None and play.secrecy is Secrecy.OPEN
        payers = table.players if anyone else [roll.player]
        if any(inspiration.has_point(table, payer) for payer in payers):
            ways.append(Payment.INSPIRATION)
        if inspiration.standing_gift(table, roll.gift):
            ways.append(Payment.GIFT)
    if inspiration.has_anti_point(table, roll.player):
        ways.append(Payment.ANTI_INSPIRATION)
    return ways if ways and play.dice_of(roll) else []


def can_be_gifted(table: Table, play: Play, roll: Roll) -> bool:
    return (
        play.secrecy is Secrecy.OPEN
        and inspiration.can_be_gifted(table, roll.player)
        and not inspiration.standing_gift(table, roll.gift)
        and is_open(table, play, roll)
        and bool(play.dice_of(roll))
    )


def payer_for(table: Table, play: Play, roll: Roll, payment: Payment, by: Player) -> int:
    """Whose point it would take if `by` rerolled now; refuses if they may not."""
    anti = payment is Payment.ANTI_INSPIRATION
    own = by.id == roll.player or by.is_master
    if anti and not by.is_master:
        raise Denied(Reason.MASTER_ONLY)
    if not anti and play.secrecy is Secrecy.HIDDEN:
        raise Denied(Reason.ROLL_IS_CLOSED)
    if not own and (roll.player is not None or play.secrecy is not Secrecy.OPEN):
        raise Denied(Reason.NOT_YOUR_ROLL, roll.name)
    check_open(table, play, roll, for_master=by.is_master)
    if payment is Payment.GIFT:
        gift = inspiration.standing_gift(table, roll.gift)
        if gift is None:
            raise Denied(Reason.NO_GIFT)
        return gift.giver
    payer = table.players.get(roll.player or by.id, by)
    if not (inspiration.has_anti_point if anti else inspiration.has_point)(table, payer.id):
        reason = Reason.NO_ANTI_INSPIRATION if anti else Reason.NO_INSPIRATION
        raise Denied(reason, table.name_of(payer))
    return payer.id


def reroll(table: Table, play: Play, roll: Roll, index: int, payment: Payment, by: Player) -> None:
    payer = payer_for(table, play, roll, payment, by)
    dice = play.dice_of(roll)
    if not 0 <= index < len(dice):
        raise Denied(Reason.GONE)
    anti = payment is Payment.ANTI_INSPIRATION
    name = inspiration.spend_anti(table, payer) if anti else inspiration.spend(table, payer)
    if payment is Payment.GIFT:
        roll.gift = None
    new = roll.roll_again(index, table.dice)
    roll.rerolls.append(Reroll(dice[index].sides, dice[index].value, new, payment, name))
    table.record(Rerolled(play.secrecy, roll.rerolls[-1], clone(roll)))
    if roll is play.rolls[0]:
        consequences.record_verdicts(table, play)
    settle(table, play)


def offer_gift(table: Table, play: Play, roll: Roll, giver: Player) -> None:
    if play.secrecy is not Secrecy.OPEN:
        raise Denied(Reason.ROLL_IS_CLOSED)
    check_open(table, play, roll, for_master=False)
    roll.gift = inspiration.offer(table, giver, roll.player, roll.gift)


def correct(
    table: Table,
    play: Play,
    roll: Roll,
    *,
    modifier: int | None = None,
    difficulty: int | None = None,
    amount: int | None = None,
) -> None:
    """The GM changes the numbers around the dice; the dice stay."""
    deed = play.deed
    only_the_amount = modifier is None and difficulty is None
    if not (deed and only_the_amount and reactions.can_recount(table, deed)):
        check_open(table, play, roll if amount is None else play.rolls[0], for_master=True)
    if deed and difficulty is not None:
        check_open(table, play, play.rolls[0], for_master=True)
    if modifier is not None and play.contest:
        conflict.set_modifier(roll, modifier)
    elif modifier is not None:
        for check in roll.checks:
            check.set_master_modifier(modifier)
    is_a_resistance = roll is not play.rolls[0]
    if difficulty is not None and deed and first(deed.on_use, Resistance) and is_a_resistance:
        deed.on_use = [
            replace(each, difficulty=difficulty) if isinstance(each, Resistance) else each
            for each in deed.on_use
        ]
    elif difficulty is not None and deed and deed.attack:
        deed.defence_shift = difficulty - deed.targets[0].defence
    elif difficulty is not None and roll.check:
        roll.check.difficulty = difficulty
    if amount is not None and deed:
        deed.entered = max(0, amount)
    table.record(Corrected(play.secrecy, clone(roll)))
    if roll is play.rolls[0]:
        consequences.record_verdicts(table, play)
    settle(table, play)


def droppable_bonuses(table: Table, play: Play) -> list[Toggle]:
    """The toggles of a lone check that only add a number. Any other has shaped the dice."""
    roll = play.rolls[0]
    character = table.find(roll.who.id) if roll.who else None
    if (
        not (character and roll.check and is_open(table, play, roll, for_master=True))
        or play.rolls[1:]
    ):
        return []
    return [
        each
        for each in toggles_for(character.sheet, roll.plan.stat)
        if each.mechanic.id in roll.plan.toggles
        and each.mechanic.kind is Kind.BONUS
        and _term_of(each) in roll.check.terms
    ]


def drop_bonus(table: Table, play: Play, mechanic_id: int, by: Player) -> None:
    """A player may give up a bonus; only the GM lifts a penalty."""
    roll = play.rolls[0]
    check_open(table, play, roll, for_master=by.is_master)
    toggle = next((t for t in droppable_bonuses(table, play) if t.mechanic.id == mechanic_id), None)
    if toggle is None or roll.check is None:
        raise Denied(Reason.GONE)
    if not by.is_master and (toggle.mechanic.value < 0 or play.secrecy is Secrecy.HIDDEN):
        raise Denied(Reason.MASTER_ONLY)
    roll.plan.flip(mechanic_id)
    roll.check.terms.remove(_term_of(toggle))
    table.record(Corrected(play.secrecy, clone(roll), by_roller=not by.is_master))


def _term_of(toggle: Toggle) -> Term:
    return Term.of(toggle.mechanic.value, toggle.entry)


def can_be_cancelled(table: Table, play: Play) -> bool:
    return (
        play.deed is not None
        and play.deed.is_ability
        and inspiration.has_anti_point(table, play.rolls[0].player)
        and is_open(table, play, play.rolls[0], for_master=True)
    )


def cancel(table: Table, play: Play) -> None:
    """Anti-inspiration takes back an ability's results and its cost."""
    roll = play.rolls[0]
    if not (play.deed and play.deed.is_ability and roll.who):
        raise Denied(Reason.GONE)
    check_open(table, play, roll, for_master=True)
    inspiration.spend_anti(table, roll.player)
    table.record(Cancelled(roll.who, play.deed.name, play.deed.secret))
    consequences.annul(table, play.deed)
    if payer := table.players.get(play.deed.inspired_player or 0):
        payer.points.inspiration += 1
    play.cancelled = True


def can_react(table: Table, play: Play) -> list[Character]:
    """The targets who may still answer an area attack or an effect."""
    return reactions.who_can(table, play)


def react(table: Table, play: Play, character: Character) -> None:
    reactions.react(table, play, character)


def settle(table: Table, play: Play) -> None:
    """Brings the game in line with the dice as they now stand."""
    if play.deed and traces.is_intact(table, play.deed):
        consequences.work_out(table, play)
    elif play.deed:
        reactions.settle_late(table, play)
    if play.contest:
        conflict.decide(play, table.dice)
    if play.initiative:
        initiative.follow(table, play)
    if play.resisting:
        _settle_resistance(table, play)


def _settle_resistance(table: Table, play: Play) -> None:
    roll, effect = play.rolls[0], play.resisting
    character = rolling.roller(table, roll)
    if not (character and effect and roll.check):
        return
    held = next((e for e in character.sheet.effects if e.id == effect.id), None)
    succeeded = roll.check.outcome is not None and roll.check.outcome.succeeded
    if succeeded and held:
        play.resisting, play.shaken_off = held, True
        harm.end_effect(table, character, held)
    elif not succeeded and play.shaken_off:
        play.shaken_off = False
        character.sheet.effects.append(effect)
        table.record(EffectGained(character.who, effect))
