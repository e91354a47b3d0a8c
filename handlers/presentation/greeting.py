"""What the bot says in a group that has no campaign yet."""

from tortoise.queryset import QuerySet

from db.cards import CardState, Spent
from db.models import CardMessage
from handlers.framework.buttons import Run, button
from handlers.framework.replies import Post, Replies, TakeDown
from handlers.framework.request import Request
from handlers.framework.view import Screen
from locales import _

_ARRIVAL_SECONDS = 60


class GreetingCard(CardState, tag="greeting"):
    """It only marks the message, whose button has to go when a campaign starts."""


async def greet(request: Request) -> Replies:
    text = _(
        "Hello! I keep the books of a tabletop RPG: characters, checks, Inspiration and fights.\n"
        "\nGM, start a campaign: /newgame. Dice work at once: <code>/roll 2d6+3</code>\n\n"
        "Make me an admin and I will pin the campaign card, and hear commands even with other "
        "bots here."
    )
    screen = Screen(text, [[button(_("🎩 Start a campaign"), Run(0, "newgame", fresh=True))]])
    return Post(await request.cards.create(GreetingCard(), None, None), screen=screen)


async def greet_on_arrival(request: Request) -> Replies:
    """Being added by a link is reported twice: as a new member, and as a /start."""
    recent = _greetings(request).filter(card__created_at__gt=request.origin.now - _ARRIVAL_SECONDS)
    return None if await recent.exists() else await greet(request)


async def retire_greetings(request: Request) -> Replies:
    shown = await _greetings(request)
    cards = [await request.cards.get(each.card_id, GreetingCard) for each in shown]
    return [TakeDown(card.become(Spent()), buttons_only=True) for card in cards]


def _greetings(request: Request) -> QuerySet[CardMessage]:
    return CardMessage.filter(chat_id=request.origin.chat_id, card__kind=GreetingCard.kind())
