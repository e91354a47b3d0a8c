"""The turn timer going off. It is handled like an update, but nobody has sent it."""

from db.cards import Cards
from db.tables import StoredTable
from db.transaction import transaction
from game.operations import fights
from game.transaction import Game
from handlers.framework import scope
from handlers.framework.adapter import conclude
from handlers.framework.outbox_writer import Output
from handlers.framework.request import Request, UpdateContext
from handlers.framework.text import joined
from handlers.framework.view import Screen
from handlers.presentation.house_rules import seconds
from locales import _, speaking
from rules.dice import Dice


async def ring(campaign_id: int, now: float, dice: Dice, bot_username: str) -> Output:
    async with transaction():
        stored = await StoredTable.of_campaign(dice, now, id=campaign_id)
        assert stored
        game = Game(stored, scope.nobody(), Cards(now))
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
            left = fights.ring_timer(game)
            return await conclude(request, _warning(request, left) if left else None)


def _warning(request: Request, left: int) -> Screen:
    table = request.table
    assert table.fight
    acting = table.acting[:6]
    names = [request.view.mention(table.runner_of(each), each.name) for each in acting]
    return Screen(
        _("⏱ {name}: {time} left to end the turn.", name=joined(names), time=seconds(left))
    )
