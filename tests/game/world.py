"""A campaign played through game/ alone: a GM, two players, an NPC and a passer-by."""

from contextlib import asynccontextmanager

from db.users import meet
from game.operations import campaigns, npcs, party
from game.transaction import playing
from rules.character import Character, Place
from rules.ranks import Rank, Stat
from rules.sheet import Sheet

GROUP = -100


def sheet(name, **ranks):
    given = {Stat[stat.upper()]: Rank[rank] for stat, rank in ranks.items()}
    return Sheet(name=name, ranks=dict.fromkeys(Stat, Rank.C) | given)


class World:
    def __init__(self, dice):
        self.dice, self.campaign = dice, None

    async def gather(self):
        self.gm, self.owner, self.other, self.stranger = [
            await meet(number, name, "")
            for number, name in enumerate(("Галя", "Аня", "Боря", "Вера"), 1)
        ]
        async with self.acting(self.gm) as game:
            await campaigns.start(game, "Туман", GROUP)
            self.campaign = game.campaign_id
        self.mira = (await self.do(self.owner, party.create, sheet("Мира", agility="B"))).id
        self.thorn = (await self.do(self.other, party.create, sheet("Торн"))).id
        [bandit] = await self.do(self.gm, npcs.add, Character(0, sheet("Бандит"), Place()))
        self.bandit = bandit.id
        return self

    @asynccontextmanager
    async def acting(self, user, *, outside=False):
        await user.refresh_from_db()
        campaign = None if outside else self.campaign
        async with playing(user, campaign, self.dice, now=0) as game:
            yield game

    async def do(self, user, operation, *args, outside=False, **kwargs):
        """One operation in a transaction of its own."""
        async with self.acting(user, outside=outside) as game:
            result = operation(game, *args, **kwargs)
            return await result if hasattr(result, "__await__") else result

    async def seen_by(self, user):
        async with self.acting(user) as game:
            return game.seen_by(user.id)
