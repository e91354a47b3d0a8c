"""Finding a table's rolls, and which of them are the actor's."""

from typing import Any

from tortoise.expressions import Q

from db.cards import Card, CardState, S
from game.access import controlled, knows_secret
from game.records import AimRecord, RollRecord
from game.refusals import Refused, Why
from game.transaction import Game
from rules.character import Character
from rules.checks import Edge
from rules.errors import Denied, Reason
from rules.limits import Limit
from rules.plans import Plan
from rules.plays import Play, Roll

_RECENT = 30


async def at_this_table(game: Game, card_id: int, kind: type[S]) -> Card[S]:
    card = await game.cards.get(card_id, kind)
    if card.row.campaign_id != game.campaign_id:
        raise Refused(Why.STALE)
    return card


async def find(game: Game, card_id: int) -> Card[RollRecord]:
    return await at_this_table(game, card_id, RollRecord)


async def is_aim(game: Game, card_id: int) -> bool:
    return isinstance((await at_this_table(game, card_id, CardState)).state, AimRecord)


async def recent(game: Game) -> list[Card[RollRecord]]:
    return await game.cards.recent(game.the_campaign().id, RollRecord, _RECENT)


async def of_deeds(game: Game, serials: set[int]) -> list[Card[RollRecord]]:
    """The cards of the deeds with these serials, however old they are."""
    if not serials:
        return []
    holding = Q(*(Q(state__contains=f'"serial":{each},') for each in serials), join_type=Q.OR)
    return await game.cards.recent(game.the_campaign().id, RollRecord, len(serials), holding)


async def still_answerable(game: Game, but: list[Card[RollRecord]]) -> list[Card[RollRecord]]:
    """The blows that some fighter may yet react to, other than those given."""
    windows = [each.window for each in game.table.fight.fighters] if game.table.fight else []
    serials = {chance.deed for window in windows if window for chance in window.chances}
    return await of_deeds(
        game, serials - {e.state.play.deed.serial for e in but if e.state.play.deed}
    )


async def create(game: Game, play: Play, **state: Any) -> Card[RollRecord]:
    card = await game.new_card(RollRecord(play, **state))
    for roll in play.rolls if card.state.called_for or card.state.shared else []:
        if roll.who and not roll.made:
            game.table.character(roll.who.id).is_awaited = True
    return card


def check_plan(game: Game, character: Character | None, plan: Plan) -> None:
    """For every plan that the actor brings. It drops the toggles that are secret from them."""
    if (plan.master_bonus or plan.master_edge is not Edge.NONE) and not game.actor.is_master:
        raise Denied(Reason.MASTER_ONLY)
    check_faces(game, plan.faces)
    if character:
        _drop_unknown_toggles(game, character, plan)


def _drop_unknown_toggles(game: Game, character: Character, plan: Plan) -> None:
    """A guessed id must not switch on the GM's secret, nor be told from one that nothing has."""
    for entry in character.sheet.entries() if plan.toggles else []:
        if not knows_secret(game, character, entry.secret):
            ids = {part.id for part in entry.numbered()}
            plan.toggles = [each for each in plan.toggles if each not in ids]


def check_faces(game: Game, faces: list[int]) -> None:
    if faces and not may_enter_faces(game):
        raise Denied(Reason.REAL_DICE_ARE_OFF)
    Limit.DICE.check(len(faces))


def may_enter_faces(game: Game) -> bool:
    return game.actor.is_master or game.table.rules.real_dice


def own_rolls(game: Game, card: Card[RollRecord]) -> list[Roll]:
    """The actor's rolls still to make; never empty. The GM may make a lone roll for its player."""
    state, player = card.state, game.actor
    pending = [roll for roll in state.play.rolls if not (roll.made or state.play.deed)]
    if not pending or state.undone:
        raise Refused(Why.ROLL_IS_MADE)
    own = [
        roll
        for roll in pending
        if roll.player == player.id
        or (player.is_master and (roll.player is None or not state.shared))
    ]
    if own:
        return own
    if not state.shared:
        raise Denied(Reason.NOT_YOUR_ROLL, pending[0].name)
    has_rolled = any(roll.player == player.id for roll in state.play.rolls)
    raise Refused(Why.ROLLED_ALREADY if has_rolled else Why.NO_ROLL_TO_MAKE)


async def own_aim(game: Game, card_id: int) -> Card[AimRecord]:
    card, fight = await at_this_table(game, card_id, AimRecord), game.table.fight
    if card.state.turn is not None and (fight is None or fight.turn != card.state.turn):
        raise Refused(Why.TURN_IS_OVER)
    controlled(game, card.state.aim.actor)
    return card


async def personal_card(
    game: Game, shared: Card[RollRecord], roll: Roll
) -> Card[RollRecord] | None:
    card_id = shared.state.personal.get(shared.state.play.index_of(roll))
    return await game.cards.find(card_id, RollRecord)


async def sync_toggles(
    game: Game, card: Card[RollRecord], changed: list[Roll]
) -> list[Card[RollRecord]]:
    """Copies toggles between a shared card and personal ones. Returns the personal ones changed."""
    if card.state.parent:
        parent_id, index = card.state.parent
        roll = (await find(game, parent_id)).state.play.rolls[index]
        if not roll.made:
            _copy_toggles(changed[0].plan, roll.plan)
        return []
    cards = []
    for roll in changed:
        if personal := await personal_card(game, card, roll):
            _copy_toggles(roll.plan, personal.state.play.rolls[0].plan)
            cards.append(personal)
    return cards


def _copy_toggles(source: Plan, target: Plan) -> None:
    target.edge, target.bonus, target.toggles = source.edge, source.bonus, source.toggles.copy()
