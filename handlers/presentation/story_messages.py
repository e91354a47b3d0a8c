"""A message of somebody's own words, which may be as long as Telegram lets them type."""

from collections.abc import Callable, Iterable

from markupsafe import Markup, escape
from tortoise.expressions import Q

from db import outbox
from db.cards import CardState, Spent
from game.operations import story
from handlers.framework.buttons import OnCampaign, Row, button
from handlers.framework.replies import Post, Replies, TakeDown
from handlers.framework.request import Request
from handlers.framework.text import CAPTION_UNITS, MESSAGE_UNITS, lines, units
from handlers.framework.view import Audience, Screen, View
from locales import _, speaking

# For a heading, in any language.
_HEADING_ROOM = 250
_MOST_COPIES = 2000


class Told(CardState, tag="told"):
    """It marks a message, which goes if its entry in the journal is taken back."""

    entry: int


class Retract(OnCampaign, frozen=True, tag="ur"):
    entry: int


def screens(heading: Markup, text: str, photo: str = "", row: Row = ()) -> list[Screen]:
    """The text goes apart from its heading rather than be cut."""
    if units(text) <= (CAPTION_UNITS if photo else MESSAGE_UNITS) - _HEADING_ROOM:
        return [Screen(lines(heading, text or None), [row], photo=photo)]
    return [Screen(heading, photo=photo), Screen(escape(text), [row])]


async def deliver(
    request: Request, to: Audience, draw: Callable[[View], list[Screen]]
) -> list[Post]:
    """Saves the game first, since the messages have to name its entry in the journal."""
    await request.game.commit()
    assert request.game.entry
    with speaking(to.language):
        drawn = draw(request.view_for(to))
    posts: list[Post] = []
    for screen in drawn:
        card = await request.game.new_card(Told(request.game.entry.id))
        posts.append(Post(card, to, screen, fresh=True, waits_quietly=bool(posts)))
    return posts


def retract_row(request: Request) -> Row:
    assert request.game.entry
    return [button(_("↩️ Undo"), Retract(request.campaign.id, request.game.entry.id))]


async def retract(request: Request, entry_id: int) -> Replies:
    await story.retract(request.game, entry_id)
    told = Screen(_("↩️ Taken back. I have deleted the message, if Telegram still let me."))
    return told, await take_down(request, [entry_id])


async def take_down(request: Request, entry_ids: Iterable[int]) -> Replies:
    naming = Q(*(Q(state__contains=f'"entry":{each}}}') for each in entry_ids), join_type=Q.OR)
    cards = await request.cards.recent(request.campaign.id, Told, _MOST_COPIES, naming)
    for card in cards:
        for shown in await card.messages():
            await outbox.drop_held(shown.chat_id, shown.id)
    return [TakeDown(card.become(Spent())) for card in cards]
