"""Damage, healing, Exhaustion, aid to the dying, and rest."""

from collections.abc import Sequence

from db.cards import Card
from game import roll_records
from game.access import controlled, editable, known, operation
from game.records import RollRecord
from game.refusals import Refused, Why
from game.transaction import Game
from rules import actions, deeds, dice, harm, rolling
from rules import rest as resting
from rules.character import Character, Standing
from rules.consequences import totals_by_type
from rules.dice import Expression
from rules.entries import PHYSICAL
from rules.errors import Denied, Reason
from rules.health import Life
from rules.limits import Limit
from rules.plays import Deed, Secrecy


@operation()
async def damage(
    game: Game,
    ids: list[int],
    amount: int | Expression,
    kind: str = PHYSICAL,
    label: str = "",
    *,
    type_ends: Sequence[tuple[int, str]] = (),
    passes_shells: bool = False,
) -> Card[RollRecord] | None:
    """Returns the roll's card, if the amount is rolled. `type_ends` is as in a `Deed`."""
    targets = [editable(game, each) for each in ids]
    pierces = [*dict.fromkeys([kind, *(each for _end, each in type_ends)])] * passes_shells
    if isinstance(amount, int):
        parts = [(amount, kind)]
    elif amount.has_dice or amount.names or not type_ends:
        deed = Deed(expression=amount, damage_type=kind, type_ends=[*type_ends], pierces=pierces)
        return await _rolled(game, targets, deed, label)
    else:
        parts = totals_by_type(dice.roll(amount, game.table.dice, {}), [*type_ends])
    total = sum(each for each, _kind in parts)
    Limit.NUMBER.check(total)
    for target in targets:
        harm.damage(
            game.table, target, total, kind, source=label, pierces=pierces, other_types=parts[1:]
        )
    return None


@operation()
async def heal(
    game: Game, ids: list[int], amount: int | Expression, label: str = ""
) -> Card[RollRecord] | None:
    """In a list, the dead are passed over."""
    targets = [editable(game, each) for each in ids]
    living = [each for each in targets if each.sheet.health.life is not Life.DEAD]
    if isinstance(amount, Expression) and living:
        return await _rolled(game, living, Deed(expression=amount, heals=True), label)
    for target in living or targets:
        harm.heal(game.table, target, amount if isinstance(amount, int) else 0, label)
    return None


@operation()
def exhaust(game: Game, ids: list[int], change: int) -> None:
    for target in [editable(game, each) for each in ids]:
        harm.exhaust(game.table, target, change)


@operation()
def aid(game: Game, helper_id: int | None, target_id: int) -> None:
    """Only the GM may have it done by nobody, with no Action spent."""
    if helper_id is None and not game.actor.is_master:
        raise Denied(Reason.MASTER_ONLY)
    helper = controlled(game, helper_id) if helper_id else None
    actions.aid(game.table, helper, known(game, target_id), game.actor)


@operation(master_only=True)
def let_die(game: Game, character_id: int) -> None:
    """The minute is up. In a fight the clock is counted in turns instead."""
    character = game.table.character(character_id)
    if game.table.fighter(character):
        raise Refused(Why.STALE)
    harm.let_die(game.table, character)


@operation(master_only=True)
def rest(game: Game, ids: list[int], minutes: int | None) -> None:
    """With nobody named the party rests, and with no minutes the rest is long.

    Companions rest with their leader, but for one that is not summoned now.
    """
    table = game.table
    characters = [*filter(None, map(table.find, ids))] if ids else table.party
    if not characters:
        raise Refused(Why.NOBODY)
    beside = [
        each
        for each in table.companions_of(*characters)
        if each not in characters
        and (each.place.standing is Standing.ACTIVE or not each.sheet.summoned)
    ]
    resting.rest(table, characters + beside, minutes)


async def _rolled(game: Game, targets: list[Character], deed: Deed, label: str) -> Card[RollRecord]:
    table = game.table
    own = None if game.campaign and game.actor.is_master else table.current_character(game.actor)
    roll = rolling.seat(table, own) if own else rolling.seat_person(game.actor)
    unseen = game.privately and any(each.place.standing is Standing.OFFSTAGE for each in targets)
    play = deeds.inflict(table, roll, targets, deed, Secrecy.SECRET if unseen else Secrecy.OPEN)
    play.label = label
    return await roll_records.create(game, play)
