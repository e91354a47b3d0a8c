"""The turn timer going off. It is handled like an update, but nobody has sent it."""

from db.game import Game
from db.transaction import transaction
from handlers.core import scope
from handlers.core.adapter import conclude
from handlers.core.cards import Cards
from handlers.core.mail import Mail
from handlers.core.request import Origin, Request
from handlers.core.text import joined
from handlers.core.view import Screen
from handlers.wording.house import seconds
from locales import _, speaking
from rules import timer
from rules.dice import Dice


async def ring(campaign_id: int, now: float, dice: Dice, bot_username: str) -> Mail:
    async with transaction():
        game = await Game.of_campaign(dice, now, id=campaign_id)
        assert game and game.campaign
        campaign = game.campaign
        if campaign.chat_id is None:
            await game.save()
            return Mail()
        origin = Origin(campaign.chat_id, now, dice, bot_username, thread_id=campaign.thread_id)
        request = Request(origin, scope.nobody(), game, Cards(now))
        with speaking(campaign.language):
            left = timer.ring(game.table)
            return await conclude(request, _warning(request, left) if left else None)


def _warning(request: Request, left: int) -> Screen:
    table = request.table
    assert table.fight
    acting = table.acting[:6]
    names = [request.view.mention(table.runner_of(each), each.name) for each in acting]
    return Screen(
        _("⏱ {name}: {time} left to end the turn.", name=joined(names), time=seconds(left))
    )
