"""What falls due with nobody there: a standing order, or the turn timer.

It is handled like an update, but nobody has sent it.
"""

from collections.abc import Awaitable, Callable
from functools import partial

from db.cards import Cards
from db.tables import StoredTable
from db.transaction import transaction
from game.operations import fights, orders, turn_actions
from game.transaction import Game
from handlers.features.combat.timer_notices import tell_the_masters, warn_of_the_time
from handlers.framework import scope
from handlers.framework.adapter import conclude
from handlers.framework.error_texts import explain
from handlers.framework.outbox_writer import Output
from handlers.framework.replies import Replies, Send
from handlers.framework.request import Request, UpdateContext
from handlers.framework.text import lines
from handlers.framework.view import Screen, View
from handlers.presentation.reports import campaign_line, news_screen
from handlers.presentation.rolls import posting
from handlers.presentation.turns.by_post import turn_row
from locales import _, speaking
from rules.character import Character
from rules.dice import Dice
from rules.errors import RuleError
from rules.events import Declared, OrderFollowed, Walked

_Work = Callable[[Request], Awaitable[Replies]]


class _OrderFailed(Exception):
    """Rolls the transaction back. `instead` is then run in a new one."""

    def __init__(self, instead: _Work) -> None:
        self.instead = instead


async def ring(campaign_id: int, now: float, dice: Dice, bot_username: str) -> Output:
    async def attempt(work: _Work) -> Output:
        async with transaction():
            stored = await StoredTable.of_campaign(dice, now, id=campaign_id)
            assert stored
            game = Game(stored, scope.nobody(), Cards(now), in_absence=True)
            campaign = game.the_campaign()
            if campaign.chat_id is None:
                # Saving clears the alarm of a campaign that has ended.
                await game.commit()
                return Output()
            origin = UpdateContext(
                campaign.chat_id, now, dice, bot_username, thread_id=campaign.thread_id
            )
            request = Request(origin, game)
            with speaking(campaign.language):
                return await conclude(request, await work(request))

    try:
        return await attempt(_do_what_is_due)
    except _OrderFailed as failure:
        return await attempt(failure.instead)


async def _do_what_is_due(request: Request) -> Replies:
    """One thing at a time, so that each has its own entry to undo. The alarm rings again."""
    game = request.game
    character_id, is_a_reaction = orders.take_up_due(game)
    if character_id is None:
        left = fights.ring_timer(game)
        return warn_of_the_time(request, left) if left else tell_the_masters(request)
    try:
        return await (_follow_reaction if is_a_reaction else _follow_turn)(request, character_id)
    except RuleError as cause:
        raise _OrderFailed(partial(_give_up, (character_id, is_a_reaction), cause)) from None


async def _follow_turn(request: Request, character_id: int) -> Replies:
    card = await orders.follow_turn(request.game, character_id)
    if not request.game.events:
        return None
    told = _notice(request, (OrderFollowed, Walked, Declared))
    shown = await posting.show(request, card) if card else None
    request.take_unshown()
    turn_actions.end_turn(request.game, character_id)
    return told, shown


async def _follow_reaction(request: Request, character_id: int) -> Replies:
    card = await orders.follow_reaction(request.game, character_id)
    if card is None:
        return None
    return _notice(request, (OrderFollowed,)), await posting.refresh(request, card)


def _notice(request: Request, kinds: tuple[type, ...]) -> Send:
    return Send(partial(news_screen, [e for e in request.game.events if isinstance(e, kinds)]))


async def _give_up(due: tuple[int, bool], cause: RuleError, request: Request) -> Replies:
    character_id, is_a_reaction = due
    if orders.take_up_due(request.game) != due:
        return None
    if is_a_reaction:
        orders.pass_over_reaction(request.game, character_id)
        return None
    orders.leave_turn(request.game, character_id, None)
    character = request.table.character(character_id)
    return Send(partial(_question, character, cause), request.private_chat_of(request.user.id))


def _question(character: Character, cause: RuleError, view: View) -> Screen:
    text = _("📌 {name}: the turn that you left cannot be made.", name=character.name)
    return Screen(
        lines(campaign_line(view), text, explain(cause), _("What do you do?")), [turn_row(view)]
    )
