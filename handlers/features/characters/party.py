"""/party."""

from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import lines
from handlers.framework.view import Screen
from handlers.presentation.party_list import roll_call
from handlers.presentation.reports import console_row
from locales import N_, _


@command(
    "party",
    topic=Topic.CHARACTER,
    summary=N_("the party at a glance"),
    examples="/party",
    needs_campaign=True,
)
async def party(request: Request, call: Call) -> Replies:
    view = request.view
    listing, rows = roll_call(view, call.ref_number(), "party")
    heading = _("👥 <b>{title}</b>", title=request.campaign.title)
    return Screen(lines(heading, listing), [*rows, console_row(view)])
