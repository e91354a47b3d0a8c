"""Choosing among the campaigns that the sender runs."""

from db.users import running_memberships
from handlers.framework.call import Call
from handlers.framework.request import Request
from locales import _


async def ruled_titles(request: Request) -> dict[int, str]:
    """By id, in the order in which they were joined."""
    ruled = running_memberships(request.user.id).filter(is_master=True).select_related("campaign")
    return {each.campaign_id: each.campaign.title for each in await ruled.order_by("id")}


def pick_campaign(call: Call, titles: dict[int, str]) -> int:
    if len(titles) == 1:
        return next(iter(titles))
    return call.choose("campaign", _("Which campaign?"), titles, columns=1)
