"""Which rolls on a card are the presser's to tune and to make."""

from db.cards import Card
from game.records import AimRecord, RollRecord
from handlers.framework.refusals import Refusal
from handlers.framework.request import Request
from locales import _
from rules.character import Character
from rules.errors import Denied, Reason
from rules.plays import Roll


def own_rolls(request: Request, card: Card[RollRecord]) -> list[Roll]:
    """Never empty. The GM may make a lone roll for its player."""
    state, player = card.state, request.player
    pending = [roll for roll in state.play.rolls if not (roll.made or state.play.deed)]
    if not pending or state.undone:
        raise Refusal(_("The roll has been made."))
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
    if any(roll.player == player.id for roll in state.play.rolls):
        raise Refusal(_("You have rolled already."))
    raise Refusal(_("You have no roll to make here."))


def own_aim(request: Request, card: Card[AimRecord]) -> Character:
    fight = request.table.fight
    if card.state.turn is not None and (fight is None or fight.turn != card.state.turn):
        raise Refusal(_("That turn is over."))
    return request.controlled(card.state.aim.actor)
