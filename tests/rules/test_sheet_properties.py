"""What holds under any sequence of operations on a table."""

import random
from contextlib import suppress
from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from rules import deeds, harm, inspiration, overrides, rerolls, rest, snapshots
from rules.character import Character, Place, Role
from rules.documents import clone, dump, load
from rules.editing import Field, editing, give
from rules.entries import (
    BOOK_DAMAGE_TYPES,
    Ability,
    Cost,
    Duration,
    Effect,
    Item,
    Resource,
    Shell,
    Trial,
)
from rules.errors import RuleError
from rules.health import Life
from rules.mechanics import Kind, Mechanic
from rules.plays import Payment
from rules.ranks import Rank, Stat
from rules.sheet import Sheet
from rules.table import Player, Points, Table

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
ANYA, BORYA, GM, WOLF = 1, 2, 3, 3


class SeededDice:
    def __init__(self, seed):
        self._random = random.Random(seed)

    def roll(self, sides):
        return self._random.randint(1, sides)


def new_table(seed=0):
    table = Table(SeededDice(seed))
    for number in (ANYA, BORYA, GM):
        table.players[number] = Player(number, str(number), number == GM, Points(inspiration=3))
        place = Place(role=Role.NPC) if number == WOLF else Place(owner=number)
        character = table.characters[number] = Character(number, Sheet(name=str(number)), place)
        frailty = Effect(name="frail", mechanics=[Mechanic(kind=Kind.MAX_HEALTH, value=-30)])
        for entry in (
            Resource(name="mana", current=7, maximum=7),
            Ability(name="bolt", cost=Cost.RESOURCE, resource="mana", price=3, roll="4d10", uses=2),
            Ability(name="curse", cost=Cost.EXHAUSTION, trial=Trial.ATTACK, effect=frailty),
            Item(name="axe", weapon=True, rank=Rank.B),
            Item(
                name="tea",
                count=2,
                consumable=True,
                ability=Ability(name="tea", roll="d20", heals=True),
            ),
        ):
            character.add(entry)
    return table


def put_on(table, character, entry):
    with editing(table, character):
        character.add(entry)


def take_off(table, character, index):
    with editing(table, character) as sheet:
        if entries := list(sheet.entries()):
            sheet.remove(entries[index % len(entries)])


def set_body(table, character, rank):
    with editing(table, character) as sheet:
        sheet.ranks[Stat.BODY] = rank


def set_figure(table, character, field, value):
    with editing(table, character):
        overrides.set_figure(table, character, field, value)


def hand_over(table, character, receiver, count):
    if character.sheet.items and receiver != character.id:
        give(table, character, character.sheet.items[-1], table.character(receiver), count)


def take_rest(table, character, minutes):
    rest.rest(table, [character], minutes)


def use(table, character, index, target, reroll):
    pool = [*deeds.usables(character), *deeds.weapons(character)]
    entry = pool[index % len(pool)].id if pool else deeds.UNARMED
    aim = deeds.Aim(actor=character.id, entry=entry, targets=[target])
    play = deeds.perform(table, aim, table.players[GM])
    if reroll:
        with suppress(RuleError):
            payer = table.players[character.place.owner or ANYA]
            rerolls.reroll(table, play, play.rolls[0], 0, Payment.INSPIRATION, payer)


anyone, amounts = st.sampled_from([ANYA, BORYA, WOLF]), st.integers(0, 90)
types = st.sampled_from(BOOK_DAMAGE_TYPES)
names = st.text(min_size=1, max_size=8)
mechanics = st.lists(
    st.builds(
        Mechanic, kind=st.just(Kind.MAX_HEALTH) | st.sampled_from(Kind), value=st.integers(-60, 60)
    ),
    max_size=2,
)
entries = st.builds(
    Effect, name=names, duration=st.sampled_from(Duration), mechanics=mechanics
) | st.builds(
    Shell,
    name=names,
    current=st.integers(0, 15),
    maximum=st.integers(15, 30),
    stops=st.lists(types, max_size=2),
    swallows=st.booleans(),
    vital=st.booleans(),
    temporary=st.booleans(),
    mechanics=mechanics,
)
_ARGUMENTS = {
    harm.damage: (amounts, types),
    harm.heal: (amounts,),
    harm.exhaust: (st.integers(-9, 9),),
    harm.revive: (),
    put_on: (entries,),
    take_off: (amounts,),
    set_body: (st.sampled_from(Rank),),
    set_figure: (st.sampled_from([Field.HP, Field.MAX_HP]), st.none() | st.integers(-5, 200)),
    hand_over: (anyone, st.integers(0, 3)),
    take_rest: (st.none() | st.integers(1, 200),),
    use: (amounts, anyone, st.booleans()),
}
evenings = st.lists(
    st.one_of(st.tuples(st.just(act), anyone, *more) for act, more in _ARGUMENTS.items()),
    min_size=10,
    max_size=30,
)


def play_out(table, evening):
    """Yields after each step. A refused step is dropped whole, as its transaction would be."""
    for act, who, *arguments in evening:
        before = snapshots.snapshot(table)
        try:
            act(table, table.character(who), *arguments)
        except RuleError:
            snapshots.restore(table, before)
        yield before


def state_of(table):
    """Copies of the objects themselves, taken without the snapshots under test."""
    parts = [(each.sheet, each.place) for each in table.characters.values()]
    return deepcopy([parts, [each.points for each in table.players.values()], table.rules])


@seeded
@given(evenings, st.integers(0, 99))
def test_every_figure_stays_within_its_bounds(evening, seed):
    table = new_table(seed)
    for _ in play_out(table, evening):
        assert all(player.points.inspiration >= 0 for player in table.players.values())
        for sheet in (each.sheet for each in table.characters.values()):
            assert 0 <= sheet.hp <= sheet.max_hp
            assert (sheet.hp > 0) == (sheet.health.life is Life.ALIVE)
            assert sheet.health.damage >= 0
            assert sheet.exhaustion >= 0
            assert all(0 <= g.current <= g.maximum for g in [*sheet.shells, *sheet.resources])
            assert all(item.count > 0 for item in sheet.items)
            assert all(0 <= a.uses_spent <= (a.uses or 0) for a in sheet.every_ability())


@seeded
@given(evenings, st.integers(0, 99))
def test_undo_restores_the_exact_earlier_state(evening, seed):
    table, journal = new_table(seed), []
    earlier = state_of(table)
    for before in play_out(table, evening):
        after = snapshots.snapshot(table)
        journal.append((earlier, {key: old for key, old in before.items() if old != after[key]}))
        earlier = state_of(table)

    for state, changed in reversed(journal):
        snapshots.restore(table, changed)
        assert state_of(table) == state


@seeded
@given(evenings)
def test_a_sheet_survives_saving_and_loading(evening):
    table = new_table()
    for _ in play_out(table, evening):
        for sheet in (each.sheet for each in table.characters.values()):
            assert load(dump(sheet), Sheet) == sheet


@seeded
@given(st.lists(entries, max_size=4), amounts, types)
def test_a_blow_never_takes_more_than_its_amount(worn, amount, damage_type):
    table = new_table()
    mira = table.character(ANYA)
    for entry in worn:
        mira.add(entry).mechanics.clear()
    before = clone(mira.sheet)

    harm.damage(table, mira, amount, damage_type)

    blow = table.events[0]
    taken = blow.lost + sum(layer.absorbed for layer in blow.layers)
    swallowed = any(shell.swallows for shell in before.shells)
    assert taken == amount or (taken < amount and (swallowed or blow.lost == before.hp))


@seeded
@given(
    st.lists(st.tuples(st.sampled_from([ANYA, BORYA]), st.booleans(), st.booleans()), min_size=4)
)
def test_a_gift_never_raises_a_balance_and_is_paid_only_when_taken(gifts):
    table = new_table()
    for receiver, for_a_reroll, taken in gifts:
        giver, master = table.players[ANYA + BORYA - receiver], table.players[GM]
        expected = {each.id: each.points.inspiration for each in table.players.values()}
        expected[giver.id] -= taken and expected[giver.id] > 0
        curse = table.character(receiver).sheet.abilities[1]
        aim = deeds.Aim(actor=receiver, entry=curse.id, targets=[WOLF])
        with suppress(RuleError):
            if for_a_reroll:
                play = deeds.perform(table, aim, master)
                rerolls.offer_gift(table, play, play.rolls[0], giver)
                if taken:
                    by = table.players[receiver]
                    rerolls.reroll(table, play, play.rolls[0], 0, Payment.GIFT, by)
            else:
                gift = inspiration.offer(table, giver, receiver, None)
                aim.inspired_by = gift.giver if taken else None
                deeds.perform(table, aim, master)

        assert {each.id: each.points.inspiration for each in table.players.values()} == expected
