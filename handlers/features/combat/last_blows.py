"""The weapon and the target that each fighter last chose, which the next attack starts from."""

from handlers.features.combat.usables import (
    is_weapon_of,
)
from handlers.framework.request import Request
from handlers.presentation.turns import turn_card
from handlers.presentation.turns.callbacks import Blow
from rules import deeds
from rules.character import Character
from rules.deeds import Aim


async def remember(request: Request, aim: Aim) -> None:
    card = await turn_card.current(request) if request.game.in_fight else None
    is_a_weapon = is_weapon_of(request.table.character(aim.actor), aim.entry)
    if card and is_a_weapon and len(aim.targets) == 1:
        card.state.last_blows[aim.actor] = Blow(aim.entry, aim.targets[0])


async def weapon(request: Request, actor: Character) -> int:
    last = await _last(request, actor.id)
    at_hand = [each for each in deeds.weapons(actor) if each.worn]
    # Bare hands are not remembered, or a weapon picked up since would be passed over.
    if last and any(each.id == last.weapon for each in at_hand):
        return last.weapon
    return deeds.default_weapon(actor)


async def target(request: Request, actor_id: int) -> int | None:
    last = await _last(request, actor_id)
    return last.target if last else None


async def _last(request: Request, actor_id: int) -> Blow | None:
    card = await turn_card.current(request) if request.game.in_fight else None
    return card.state.last_blows.get(actor_id) if card else None
