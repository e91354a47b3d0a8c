"""A target resists at a set Difficulty. It is rolled at once, and takes no Reaction."""

from rules import rolling
from rules.character import Character
from rules.on_use import Resistance, Taken, first
from rules.plans import Plan, toggles_for
from rules.plays import Deed, Play
from rules.table import Table
from rules.words import mentions

_DIVISORS = {Taken.ALL: 1, Taken.HALF: 2, Taken.NONE: None}


def roll_for_those_hit(table: Table, play: Play, deed: Deed) -> None:
    """Each rolls once, however often the deed is worked out. Someone who is down cannot."""
    resistance = first(deed.on_use, Resistance)
    rolled = {roll.who.id for roll in play.rolls[1:] if roll.who}
    for target in deed.targets:
        character = table.find(target.who.id)
        if not (resistance and target.hit and character) or character.id in rolled:
            continue
        if character.sheet.can_act(table.rules):
            plan = Plan(stat=resistance.stat, difficulty=play.total_to_resist)
            plan.toggles = _toggles_against(character, deed, plan)
            play.rolls.append(rolling.seat(table, character, plan))
            play.rolls[-1].shown_to_player = True
            rolling.make_check(table, play, play.rolls[-1])


def divisor(deed: Deed) -> int | None:
    """Of the damage to someone who has resisted or dodged. None if they take none."""
    resistance = first(deed.on_use, Resistance)
    return _DIVISORS[resistance.taken] if resistance else 2 if deed.area else 1


def _toggles_against(character: Character, deed: Deed, plan: Plan) -> list[int]:
    """Nobody is asked, so «+2 против страха» is switched on by the name of what is resisted."""
    names = [deed.name, deed.effect.name if deed.effect else "", deed.damage_type]
    return [
        toggle.mechanic.id
        for toggle in toggles_for(character.sheet, plan.stat)
        if any(
            mentions(name, situation)
            for name in names
            for situation in toggle.mechanic.situation.split(",")
        )
    ]
