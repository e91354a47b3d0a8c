"""The actions of a turn other than an attack, and declared Reactions."""

from rules import budget, harm, turns
from rules.character import Character
from rules.entries import Timing
from rules.errors import Denied, Reason
from rules.events import Declared
from rules.fight import Action, Fighter, Status
from rules.table import Player, Table


def declare(table: Table, character: Character, action: Action, timing: Timing, by: Player) -> None:
    fighter = turns.acting_fighter(table, character)
    table.check_able(character, by)
    allies = team_mates(table, fighter) if action is Action.TEAM else []
    if action is Action.TEAM and not allies:
        raise Denied(Reason.NO_ADJACENT_ALLY, character.name)
    budget.spend(table, character, timing, by)
    partner = table.character(allies[0].id).who if allies else None
    table.record(Declared(character.who, action, timing, partner))
    if action is Action.PREPARE:
        fighter.preparing = True
    elif allies:
        turns.begin(table, allies[0])
        # The ally's player has to hear of it, and gets the whole time.
        turns.current_fight(table).turn = table.new_turn()
        turns.restart_timer(table)


def team_mates(table: Table, fighter: Fighter) -> list[Fighter]:
    """The allies whose turns come next with no enemy's in between."""
    mates = []
    for other in turns.current_fight(table).waiting:
        if other.side is not fighter.side and turns.is_standing(table, other):
            break
        if other.side is fighter.side and turns.is_able(table, other):
            mates.append(other)
    return mates


def declare_reaction(table: Table, character: Character, by: Player) -> None:
    """Any Reaction that the bot cannot work out: it is spent, and the GM judges it."""
    fighter = turns.current_fight(table).fighter(character.id)
    table.check_able(character, by)
    if fighter.status is Status.ACTING:
        raise Denied(Reason.REACTION_IN_OWN_TURN, character.name)
    budget.spend(table, character, Timing.REACTION, by)
    table.record(Declared(character.who, None, Timing.REACTION))


def aid(table: Table, helper: Character | None, target: Character, by: Player) -> None:
    """With no helper, the GM simply says that help has come."""
    if helper:
        table.check_able(helper, by)
        table.check_reach(helper, [target], by)
    harm.aid(table, target, helper.name if helper else "")
    if helper:
        budget.spend(table, helper, Timing.ACTION, by)
