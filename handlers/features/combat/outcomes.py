"""«Исход»: the GM says what has come of an ability."""

from game import roll_records
from handlers.framework.call import Call
from handlers.framework.declarations import command
from handlers.framework.refusals import Stale
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.view import Personal, Screen
from handlers.presentation.rolls.outcomes import outcome_rows
from locales import _


@command("outcome", master_only=True, needs_campaign=True)
async def choose_outcome(request: Request, call: Call) -> Replies:
    card = await roll_records.find(request.game, call.card)
    deed = request.view.sight.roll(card).play.deed
    if deed is None or card.state.undone:
        raise Stale
    prompt = _("🎩 What comes of “{name}”?", name=deed.name)
    return Screen(prompt, outcome_rows(request.view, deed), Personal.ANYWHERE)
