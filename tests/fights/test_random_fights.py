"""Random fights on the pure rules, watched by a referee with a separate count of turns."""

import random
from collections import Counter
from contextlib import suppress
from copy import deepcopy

import pytest

from rules import actions, deeds, harm, initiative, movement, timer, turns
from rules.character import Character, Place, Role
from rules.documents import dump, load
from rules.entries import Duration, Effect, Timing
from rules.errors import Denied
from rules.events import Declared, RoundBegan, TurnNote, TurnNoted
from rules.fight import Action, Fight, Side
from rules.ground import Grid, Zone, Zones
from rules.house import HouseRules
from rules.mechanics import Kind, Mechanic
from rules.ranks import Rank, Stat
from rules.sheet import Sheet
from rules.table import Player, Table

MASTER, PLAYER = Player(1, "GM", is_master=True), Player(2, "Player")
STEPS = 250


class SeededDice:
    def __init__(self, chance):
        self.chance = chance

    def roll(self, sides):
        return self.chance.randint(1, sides)


class Brawl:
    """Each `do_` method is something that a table might do at any moment."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.table = Table(SeededDice(chance), HouseRules(turn_seconds=60))
        self.table.players = {each.id: deepcopy(each) for each in (MASTER, PLAYER)}
        for number in range(1, chance.randint(4, 12)):
            ranks = {stat: chance.choice([Rank.D, Rank.C, Rank.B]) for stat in Stat}
            npc = Place(role=Role.NPC, important=chance.random() < 0.3)
            place = npc if number % 2 else Place(role=Role.PLAYER, owner=PLAYER.id)
            sheet = Sheet(name=f"Fighter {number}", ranks=ranks)
            self.table.characters[number] = Character(number, sheet, place)
        ground = chance.choice([None, Grid(6, 6), Zones([Zone("Yard"), Zone("Gate")])])
        first = chance.sample(list(self.table.characters), 3)
        turns.start(self.table, {each: self.side() for each in first}, ground)

    @property
    def fight(self):
        return self.table.fight

    def side(self):
        return self.chance.choice([Side.PARTY, Side.PARTY, Side.FOES, Side.FOES, Side.THIRD])

    def anyone(self):
        return self.chance.choice(list(self.table.characters.values()))

    def actor(self):
        acting = self.fight.acting
        return self.table.character(self.chance.choice(acting).id) if acting else self.anyone()

    def step(self):
        """As in the bot, a refusal rolls everything back."""
        moves = [name for name in dir(self) if name.startswith("do_")] + ["do_end_turn"] * 7
        name, table = self.chance.choice(moves), self.table
        table.events = []
        saved = deepcopy((table.characters, table.fight))
        with suppress(Denied):
            getattr(self, name)()
            turns.settle(table)
            return name
        (table.characters, table.fight), table.events = saved, []
        return None

    def do_end_turn(self):
        turns.end_turn(self.table, self.actor())

    def do_delay(self):
        turns.delay(self.table, self.actor())

    def do_team_up(self):
        actions.declare(self.table, self.actor(), Action.TEAM, Timing.BONUS_ACTION, PLAYER)

    def do_attack(self):
        aim = deeds.Aim(actor=self.actor().id, targets=[self.anyone().id])
        deeds.perform(self.table, aim, PLAYER)

    def do_join(self):
        turns.join(self.table, {self.anyone().id: self.side() for _ in range(3)})

    def do_leave(self):
        turns.leave(self.table, self.anyone())

    def do_reorder(self):
        moved, other = self.fight.fighter(self.anyone().id), self.fight.find(self.anyone().id)
        initiative.put_before(self.fight, moved, None if other is moved else other)

    def do_fall(self):
        harm.damage(self.table, self.anyone(), self.chance.choice([5, 99]))

    def do_rise(self):
        harm.revive(self.table, self.anyone())

    def do_aid(self):
        actions.aid(self.table, self.actor(), self.anyone(), PLAYER)

    def do_tire_or_wake(self):
        harm.exhaust(self.table, self.anyone(), self.chance.choice([20, -99, -99, -99]))

    def do_poison(self):
        bite = Mechanic(kind=Kind.DAMAGE_EACH_TURN, value=4)
        poison = Effect(name="Poison", duration=Duration.ROUNDS, rounds=2, mechanics=[bite])
        victim = self.anyone()
        harm.afflict(self.table, victim, victim.adopt(poison))

    def do_move(self):
        ground = self.fight.ground
        goal = self.chance.choice(ground.cells() if isinstance(ground, Grid) else [0, 1])
        movement.move(self.table, self.actor(), goal, PLAYER)

    def do_dawdle(self):
        self.table.now += 45
        timer.ring(self.table)

    def do_restart(self):
        self.table.fight = load(dump(self.fight), Fight)


class Referee:
    """Counts the turns that end in each round. Whoever was able all round is owed one."""

    def __init__(self, table):
        self.table, self.rounds, self.checked = table, 0, 0
        self.had, self.owed, self.held = Counter(), self.able(), self.holders()

    def able(self):
        fighters = self.table.fight.fighters
        return {fighter.id for fighter in fighters if turns.is_able(self.table, fighter)}

    def holders(self):
        return {fighter.id for fighter in self.table.fight.acting}

    def watch(self):
        able, events = self.able(), self.table.events
        self.owed &= able
        for event in events:
            if isinstance(event, RoundBegan):
                assert self.owed <= self.had.keys()
                self.rounds, self.checked = self.rounds + 1, self.checked + len(self.owed)
                self.had, self.owed = Counter(), set(able)
            elif isinstance(event, TurnNoted) and event.note is not TurnNote.DELAYED:
                self.note(event)
        if able:
            assert self.holders()
            assert self.holders() <= able
        assert not self.holders() & self.had.keys()
        if len(self.holders()) > 1 and self.holders() - self.held:
            assert any(isinstance(event, Declared) and event.partner for event in events)
        self.held = self.holders()

    def note(self, event):
        fighter = event.who.id
        if event.note is not TurnNote.LEFT or fighter in self.held:
            self.had[fighter] += 1
            assert self.had[fighter] == 1

    def admit(self, newcomers):
        """Someone who joins is owed a turn in that very round."""
        self.owed |= newcomers & self.able()


@pytest.mark.parametrize("seed", range(40))
def test_everyone_able_acts_exactly_once_a_round(seed):
    brawl = Brawl(seed)
    referee = Referee(brawl.table)
    seen = {fighter.id for fighter in brawl.fight.fighters}

    for _ in range(STEPS):
        brawl.step()
        present = {fighter.id for fighter in brawl.fight.fighters}
        assert len(present) == len(brawl.fight.fighters)
        referee.admit(present - seen)
        seen |= present
        referee.watch()

    assert referee.rounds == brawl.fight.round - 1
    assert referee.checked > 0
    turns.finish(brawl.table)


def test_the_random_fights_try_everything():
    done = {brawl.step() for brawl in map(Brawl, range(3)) for _ in range(STEPS)}

    assert done >= {name for name in dir(Brawl) if name.startswith("do_")}
