"""The campaign card."""

from db.cards import Card, CardState
from handlers.framework.buttons import Button, Run, button, link
from handlers.framework.cards import draws
from handlers.framework.replies import Post, Redraw, Replies
from handlers.framework.request import Request
from handlers.framework.text import bold, joined, lines, spaced
from handlers.framework.view import Screen, View
from handlers.presentation.greeting import retire_greetings
from locales import _


class CampaignCard(CardState, tag="campaign"):
    pass


async def campaign_card(request: Request) -> Card[CampaignCard]:
    cards = await request.cards.recent(request.campaign.id, CampaignCard, 1)
    return (
        cards[0] if cards else await request.cards.create(CampaignCard(), request.campaign.id, None)
    )


async def post_card(request: Request) -> Replies:
    card = Post(await campaign_card(request), request.group, pin=True)
    return card, await retire_greetings(request)


async def redraw_card(request: Request) -> Replies:
    return Redraw(await campaign_card(request))


def creation_link(view: View) -> Button:
    assert view.campaign_row
    return link(_("🧝 Create a character"), view.link(f"join-{view.campaign_row.invite}"))


@draws(CampaignCard)
def draw_card(view: View, _card: Card[CampaignCard]) -> Screen:
    campaign = view.campaign_row
    assert campaign
    masters = joined(master.name for master in view.table.masters[:10])
    text = lines(
        spaced("🏰", bold(campaign.title)),
        _("GM: {names}", names=masters) if masters else None,
        "",
        _("Make a character, and then play with the buttons below. Commands: /help"),
    )

    def key(label: str, name: str) -> Button:
        return button(label, Run(campaign.id, name, fresh=True))

    return Screen(
        text,
        [
            [creation_link(view)],
            [
                key(_("🎲 Check"), "check"),
                key(_("📜 My sheet"), "sheet"),
                key(_("👥 Party"), "party"),
            ],
            [key(_("⚡ Actions"), "menu"), key(_("🎩 GM"), "gm")],
        ],
    )
