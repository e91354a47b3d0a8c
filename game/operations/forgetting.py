"""A person's erasure."""

from db.characters import companions_of, owned_by
from db.models import Campaign
from db.transfer import erasure
from game.access import operation
from game.refusals import Refused, Why
from game.transaction import Game
from rules.character import Character
from rules.documents import load
from rules.fight import Fight


async def fighters_of(user_id: int) -> list[Character]:
    """Those of a person's characters who are in a fight, or have a companion in one."""
    leaders = {each.id: each.place.leader for each in await companions_of(user_id)}
    return [
        character
        for character, campaign in await owned_by(user_id)
        if campaign and campaign.fight
        if character.id in (leaders.get(f.id, f.id) for f in load(campaign.fight, Fight).fighters)
    ]


async def campaigns_to_erase_from(game: Game) -> list[Campaign]:
    """Fighters leave in the usual way first, so that the turn passes on and the group is told."""
    joined = await erasure.lock_campaigns_of(game.user)
    if fighters := await fighters_of(game.user.id):
        raise Refused(Why.STILL_FIGHTING, names=fighters[0].name)
    return joined


@operation(after_leaving=True)
async def erase_person(game: Game, begun: erasure.Begun | None = None) -> None:
    await erasure.erase(game.user, await campaigns_to_erase_from(game), begun or erasure.Begun())
    # Nothing of the table that was loaded may be saved back.
    game.replace_table(None)
