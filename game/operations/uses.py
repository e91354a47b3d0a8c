"""Using an ability, an item or a weapon: at once, or after setting the use up on a card."""

from typing import Any

from db.cards import Card, Spent
from game import roll_records
from game.access import controlled, held_entry, known, operation
from game.operations import companions
from game.records import AimRecord, RollRecord
from game.refusals import Refused, Why
from game.roll_records import own_aim
from game.transaction import Game
from rules import budget, deeds, inspiration
from rules.character import Character, Standing
from rules.deeds import Aim
from rules.entries import Ability, Timing, Usable
from rules.errors import Denied, Reason
from rules.fight import Status
from rules.plays import Secrecy

_SHORTAGES = (
    Reason.NO_USES_LEFT,
    Reason.USED_THIS_FIGHT,
    Reason.USED_THIS_SESSION,
    Reason.NOT_ENOUGH,
    Reason.CANNOT_PAY,
    Reason.NO_SUCH_RESOURCE,
)


def new_aim(game: Game, character_id: int, entry_id: int) -> Aim:
    timing = budget.next_timing(game.table, controlled(game, character_id))
    return Aim(actor=character_id, entry=entry_id, as_bonus_action=timing is Timing.BONUS_ACTION)


def inspiration_would_help(game: Game, aim: Aim) -> bool:
    """Whether only its price stands in the way, and somebody has a point to spend."""
    try:
        deeds.check_ready(game.table, aim, game.actor)
    except Denied as denied:
        anyone = any(inspiration.has_point(game.table, each) for each in game.table.players)
        if denied.reason in _SHORTAGES and anyone:
            return True
        raise
    return False


@operation()
async def prepare(game: Game, aim: Aim) -> Card[AimRecord]:
    _check_new(game, aim)
    inspiration_would_help(game, aim)
    return await game.new_card(AimRecord(aim, _own_turn(game, aim)))


@operation()
async def use(game: Game, aim: Aim) -> Card[Any]:
    """Returns the roll's card, or an aim's if it has to wait for the GM's approval."""
    _check_new(game, aim)
    return await _carry_out(game, aim, None)


@operation()
async def strike(game: Game, card_id: int, target_id: int | None = None) -> Card[Any]:
    """Carries out a use that was set up on a card. With no target it keeps those that it has."""
    card = await own_aim(game, card_id)
    if target_id:
        card.state.aim.targets = [known(game, target_id).id]
    return await _carry_out(game, card.state.aim, card)


@operation(master_only=True)
async def allow(game: Game, card_id: int) -> Card[Any]:
    card, table = await own_aim(game, card_id), game.table
    if not card.state.awaits_master:
        raise Refused(Why.STALE)
    # The approval is for the Bonus Action alone; the player's other limits still hold.
    aim = card.state.aim
    deeds.check_ready(table, aim, table.player_of(table.character(aim.actor)) or game.actor)
    return await _carry_out(game, aim, card)


@operation()
async def mark_target(game: Game, card_id: int, target_id: int, *, on: bool) -> None:
    state = (await own_aim(game, card_id)).state
    others = [each for each in state.aim.targets if each != target_id]
    state.aim.targets = [*others, known(game, target_id).id] if on else others
    state.awaits_master = False


@operation(master_only=True)
async def allow_several_targets(game: Game, card_id: int, *, on: bool) -> Card[AimRecord]:
    card = await own_aim(game, card_id)
    card.state.several, card.state.aim.targets = on, []
    return card


@operation()
async def wield(game: Game, card_id: int, entry_id: int) -> Card[AimRecord]:
    card = await own_aim(game, card_id)
    aim = card.state.aim
    using = _usable(game, game.table.character(aim.actor), entry_id)
    aim.entry, aim.inspired_by, card.state.awaits_master = using.id, None, False
    aim.faces = []
    return card


@operation()
async def enter_faces(
    game: Game, card_id: int, of_the_check: list[int], of_the_amount: list[int]
) -> Card[AimRecord]:
    card = await own_aim(game, card_id)
    roll_records.check_faces(game, of_the_check + of_the_amount)
    card.state.aim.plan.faces, card.state.aim.faces = of_the_check, of_the_amount
    return card


@operation()
async def set_bonus_action(game: Game, card_id: int, *, on: bool) -> Card[AimRecord]:
    card = await own_aim(game, card_id)
    card.state.aim.as_bonus_action = on
    return card


@operation()
async def pay_with_inspiration(
    game: Game, card_id: int, *, on: bool, by_gift: bool = False
) -> Card[AimRecord]:
    card, table = await own_aim(game, card_id), game.table
    aim = card.state.aim
    actor = table.character(aim.actor)
    gift = inspiration.standing_gift(table, aim.gift) if by_gift else None
    payer = gift.giver if gift else actor.place.owner
    if by_gift and gift is None:
        raise Denied(Reason.NO_GIFT)
    if not isinstance(deeds.usable(actor, aim.entry), Ability):
        raise Refused(Why.STALE)
    if on and not inspiration.has_point(table, payer):
        raise Denied(Reason.NO_INSPIRATION, actor.name)
    aim.inspired_by = payer if on else None
    return card


@operation()
async def offer_gift(game: Game, card_id: int) -> Card[AimRecord]:
    card, table = await roll_records.at_this_table(game, card_id, AimRecord), game.table
    aim = card.state.aim
    aim.gift = inspiration.offer(
        table, game.actor, table.character(aim.actor).place.owner, aim.gift
    )
    return card


@operation(master_only=True)
async def shift_defence(game: Game, card_id: int, shift: int) -> None:
    (await own_aim(game, card_id)).state.aim.defence_shift = shift


@operation()
async def withdraw(game: Game, card_id: int) -> bool:
    """Returns whether the turn that it was set up in is still going."""
    card, fight = await roll_records.at_this_table(game, card_id, AimRecord), game.table.fight
    controlled(game, card.state.aim.actor)
    turn = card.state.turn
    card.become(Spent())
    return fight is not None and fight.turn == turn


def _check_new(game: Game, aim: Aim) -> None:
    actor = controlled(game, aim.actor)
    _usable(game, actor, aim.entry)
    for target_id in aim.targets:
        known(game, target_id)
    roll_records.check_plan(game, actor, aim.plan)
    roll_records.check_faces(game, aim.faces)
    if aim.defence_shift and not game.actor.is_master:
        raise Denied(Reason.MASTER_ONLY)
    if aim.gift or aim.inspired_by not in (None, actor.place.owner or game.user.id):
        raise Denied(Reason.NO_GIFT)


async def _carry_out(game: Game, aim: Aim, card: Card[AimRecord] | None) -> Card[Any]:
    table, player, turn = game.table, game.actor, _own_turn(game, aim)
    actor = table.character(aim.actor)
    using = _usable(game, actor, aim.entry)
    # A target that was marked on a card may have left the scene since.
    involved = [actor, *(known(game, each) for each in aim.targets)]
    is_area = isinstance(using, Ability) and using.area
    if len(aim.targets) > 1 and not (player.is_master or is_area):
        raise Refused(Why.ONE_TARGET)
    if deeds.needs_masters_leave(table, aim) and not player.is_master:
        deeds.check_ready(table, aim, player)
        card = card or await game.new_card(AimRecord(aim, turn))
        card.state.awaits_master = True
        return card
    if isinstance(using, Ability):
        await companions.make_those_to_summon(game, actor, using)
    unseen = game.privately and any(c.place.standing is Standing.OFFSTAGE for c in involved)
    is_secret = unseen or deeds.secret_of(actor, using)
    play = deeds.perform(table, aim, player, Secrecy.SECRET if is_secret else Secrecy.OPEN)
    if card is None:
        return await roll_records.create(game, play, turn=turn)
    return card.become(RollRecord(play, turn=turn))


def _usable(game: Game, actor: Character, entry_id: int) -> Usable:
    using = deeds.usable(actor, entry_id)
    return held_entry(game, actor, using.id, Usable) if using.id else using


def _own_turn(game: Game, aim: Aim) -> int | None:
    fight = game.table.fight
    fighter = fight.find(aim.actor) if fight else None
    return fight.turn if fight and fighter and fighter.status is Status.ACTING else None
