"""A Reaction that comes late leaves its maker exactly where one made at once would have."""

import random
from contextlib import suppress
from copy import deepcopy

from rules import deeds, harm, rerolls, turns
from rules.character import Character, Place, Role
from rules.documents import clone
from rules.entries import MAGICAL, PHYSICAL, Ability, Effect, Shell, Tone
from rules.errors import Denied
from rules.events import Recounted, TurnNote, TurnNoted
from rules.fight import Side
from rules.health import Life
from rules.mechanics import Kind, Mechanic
from rules.sheet import Sheet
from rules.table import Player, Table
from rules.wounds import Vitals
from tests.support.dice import ScriptedDice

MASTER = Player(1, "GM", is_master=True)
CASTER, VICTIM, BYSTANDER = 1, 2, 3


def ticking(name, kind, value):
    return Effect(name=name, tone=Tone.BAD, mechanics=[Mechanic(kind=kind, value=value)])


def shell(chance, name):
    size = chance.randint(1, 15)
    flags = {flag: chance.random() < 0.25 for flag in ("swallows", "temporary")}
    stops = chance.choice([[], [PHYSICAL], [MAGICAL]])
    return Shell(name=name, current=size, maximum=size, stops=stops, **flags)


def blasted(chance):
    """The caster has just hit the other two, who act next in that order."""
    table = Table(ScriptedDice(19, 12, 5), players={1: MASTER})
    for number in (CASTER, VICTIM, BYSTANDER):
        place = Place(role=Role.NPC, important=True)
        table.characters[number] = Character(number, Sheet(name=f"No. {number}"), place)
    victim = table.character(VICTIM)
    table.character(BYSTANDER).sheet.shells.append(Shell(name="Wall", current=999, maximum=999))
    victim.sheet.health.damage = chance.randint(0, 40)
    for number in range(chance.randint(0, 2)):
        victim.add(shell(chance, f"Shell {number}"))
    if chance.random() < 0.5:
        kind = chance.choice([Kind.DAMAGE_EACH_TURN, Kind.HEALING_EACH_TURN])
        victim.add(ticking("Old", kind, chance.randint(1, 6)))
    burning = ticking("Burning", Kind.DAMAGE_EACH_TURN, 3) if chance.random() < 0.5 else None
    blast = Ability(name="Blast", roll=str(chance.randint(1, 45)), area=True, effect=burning)
    entry = table.character(CASTER).add(blast).id
    turns.start(table, {CASTER: Side.FOES, VICTIM: Side.PARTY, BYSTANDER: Side.PARTY})
    aim = deeds.Aim(actor=CASTER, entry=entry, targets=[VICTIM, BYSTANDER])
    return table, deeds.perform(table, aim, MASTER)


def happenings(chance):
    amount, kind = chance.randint(1, 12), chance.choice([PHYSICAL, MAGICAL])
    armour = shell(chance, "New")

    def pass_her_turn(table, victim):
        if table.fight.acting[0].id != CASTER or victim.sheet.health.life is Life.DEAD:
            raise Denied(None)
        while table.fight.acting[0].id != BYSTANDER:
            turns.end_turn(table, table.acting[0])

    def set_by_hand(table, victim):
        if victim.sheet.hp == amount:
            raise Denied(None)
        harm.set_hp(table, victim, amount)

    return chance.choice(
        [
            lambda table, victim: harm.damage(table, victim, amount, kind),
            lambda table, victim: harm.heal(table, victim, amount),
            lambda table, victim: harm.aid(table, victim, ""),
            lambda table, victim: harm.exhaust(table, victim, 1),
            lambda table, victim: victim.add(armour),
            set_by_hand,
            pass_her_turn,
            pass_her_turn,
        ]
    )


def react(table, play, face):
    table.dice.will_roll(face, face)
    rerolls.react(table, play, table.character(VICTIM))
    table.dice.left.clear()


def state_of(table):
    sheet = table.character(VICTIM).sheet
    return Vitals.of(sheet), sorted(effect.name for effect in sheet.effects)


def test_a_late_reaction_ends_where_an_immediate_one_would():
    seen = set()
    for seed in range(600):
        chance = random.Random(seed)
        late, late_play = blasted(chance)
        early, early_play, face = deepcopy(late), clone(late_play), chance.choice([2, 19, 19])
        react(early, early_play, face)
        for happen in [happenings(chance) for _ in range(chance.randint(1, 5))]:
            with suppress(Denied):
                happen(late, late.character(VICTIM))
                happen(early, early.character(VICTIM))
        bystander = clone(late.character(BYSTANDER).sheet)

        with late.watching() as events:
            react(late, late_play, face)

        for table in (late, early):
            # The effect takes an id, and so shifts those of the shells that come after it.
            for each in table.character(VICTIM).sheet.shells:
                each.id = 0
        assert state_of(late) == state_of(early), seed
        assert late.character(BYSTANDER).sheet == bystander, seed
        seen |= {each.note if isinstance(each, TurnNoted) else type(each) for each in events}
    assert seen >= {Recounted, TurnNote.GIVEN_BACK}
