"""One action in one transaction, which also writes what the chat is to show."""

from db import inbox
from db.cards import Cards
from db.tables import StoredTable
from db.transaction import transaction
from game.transaction import Game
from handlers.framework.adapter import conclude
from handlers.framework.cards import draw
from handlers.framework.error_texts import explain
from handlers.framework.long_work import run_with_long_work
from handlers.framework.replies import Attach, Post, Redraw, Reply, Send, TakeDown, Toast, flatten
from handlers.framework.request import THE_APP, Request, UpdateContext
from handlers.framework.text import lines, plain
from rules.documents import digest
from webapp.actions import Asked, Personal
from webapp.host import Host
from webapp.json_types import Json
from webapp.performing import perform
from webapp.reading import NotAtTheTable, Reading
from webapp.views.table import state_json


class ViewIsStale(Exception):
    pass


async def act(host: Host, person: int, campaign_id: int, asked: Asked) -> Json:
    """What its sender is told besides the new view. A retry is told nothing."""
    return await run_with_long_work(lambda: _attempt(host, person, campaign_id, asked))


async def _attempt(host: Host, person: int, campaign_id: int, asked: Asked) -> Json:
    now = host.now()
    async with transaction():
        stored = await StoredTable.of_campaign(host.dice, now, id=campaign_id)
        user = stored.user_with(person) if stored and stored.is_running else None
        if not (stored and user) or stored.members[user.id].has_left:
            raise NotAtTheTable
        if not await inbox.claim_request(person, asked.key, now):
            return {}
        game = Game(stored, user, Cards(now), privately=True, rolls_openly=True)
        request = Request(UpdateContext(THE_APP, now, host.dice, host.bot.username), game)
        await _refuse_if_stale(host, request, asked)
        done = await perform(asked.action, request)
        waived = [*map(explain, game.waived)]
        game.waived.clear()
        for_others = [each for each in flatten(done.replies) if _is_for_others(request, each)]
        output = await conclude(request, for_others)
        shown = draw(request.view, done.card).text if done.card else None
        toasts = [each.text for each in flatten(done.replies) if isinstance(each, Toast)]
    host.on_commit(output.items)
    return {
        "said": plain(lines(shown, *toasts, *waived)),
        "card": done.card and done.card.id,
        "scene": done.scene,
    }


async def _refuse_if_stale(host: Host, request: Request, asked: Asked) -> None:
    if asked.revision != request.campaign.revision and not isinstance(asked.action, Personal):
        reading = await Reading.of_game(host, request.game)
        if asked.basis != digest(state_json(reading, request.game, request.view)):
            raise ViewIsStale


def _is_for_others(request: Request, reply: Reply) -> bool:
    """What a chat would show to the sender alone is on their page."""
    if isinstance(reply, Send | Post | Attach):
        return reply.to is not None and reply.to.chat_id != request.user.telegram_id
    return isinstance(reply, Redraw | TakeDown)
