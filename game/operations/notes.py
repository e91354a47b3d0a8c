"""A person's own notes in a campaign. Not even the GM reads them."""

from db.models import Note
from game.access import member, operation
from game.refusals import Refused, Why
from game.transaction import Game
from rules.limits import Limit


async def own(game: Game) -> list[Note]:
    """Newest first."""
    notes = Note.filter(campaign_id=game.the_campaign().id, owner_id=game.user.id)
    return await notes.order_by("-id")


async def find(game: Game, note_id: int) -> Note:
    where = {"id": note_id, "campaign_id": game.the_campaign().id, "owner_id": game.user.id}
    if note := await Note.filter(**where).first():
        return note
    raise Refused(Why.STALE)


@operation()
async def add(game: Game, text: str) -> Note:
    where = {"campaign_id": game.the_campaign().id, "owner_id": member(game, game.user.id).id}
    Limit.TEXT.check(len(text))
    Limit.NOTES.check(await Note.filter(**where).count() + 1)
    return await Note.create(campaign_id=game.campaign_id, owner_id=game.user.id, text=text)


@operation()
async def remove(game: Game, note_id: int) -> None:
    await (await find(game, note_id)).delete()
