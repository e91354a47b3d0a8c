"""/move, and moving by buttons."""

import re

from game.operations import turn_actions
from handlers.features.combat.move_screen import RADIUS, Approach, Step, cells_screen
from handlers.features.combat.turn import whose_turn
from handlers.framework.arguments import whole_number
from handlers.framework.buttons import Run
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command, on_button
from handlers.framework.refusals import BadInput, Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import dotted
from handlers.framework.view import Personal
from handlers.parsing import choosing, people
from handlers.parsing.names import find_name
from handlers.presentation.terms import metres
from handlers.presentation.turns import turn_card
from locales import N_, _, words
from rules import budget, movement, turns
from rules.character import Character
from rules.errors import Denied, Reason
from rules.exhaustion import Penalty
from rules.fight import Fight
from rules.ground import Cell, Grid, Zones

_MOST_OFFERED = 10
# The number may come first, though «3м» is metres.
_CELL = re.compile(r"([^\W\d_])[\s-]?([0-9]{1,2})$|([0-9]{1,2})[\s-]?([^\W\d_mмMМ])$")
_METRES = re.compile(r"([0-9]+)[mм]\.?\s*$", re.IGNORECASE)
_LOOK_ALIKES = str.maketrans("абвсцдефгкмнорх", "abbccdefgkmhopx")


@command(
    "move",
    topic=Topic.FIGHT,
    summary=N_("move in a fight"),
    examples=N_("/move e8\n/move"),
    same_in_private=True,
    needs_campaign=True,
)
async def move(request: Request, call: Call) -> Replies:
    table, fight = request.table, turns.current_fight(request.table)
    fighters = table.fighting
    if isinstance(fight.ground, Grid) and (other := _typed_goal(request, call)):
        turn_actions.approach(request.game, whose_turn(request, call).id, other.id)
        return await turn_card.show_here(request)
    named = None
    if not _CELL.match(call.ahead):
        named = people.typed_character(request, call, fighters, shortest=None)
    if named is None and call.ref:
        named = choosing.pick(request, call, _("Move whom?"), fighters)
    character = request.controlled(named.id) if named else whose_turn(request, call)
    call.back = Run(request.view.campaign, "turn")
    if not request.player.is_master:
        _check_mobile(request, character)
    if isinstance(fight.ground, Grid):
        if call.done:
            return cells_screen(request, fight, fight.ground, character)
        if other := _typed_goal(request, call):
            turn_actions.approach(request.game, character.id, other.id)
        else:
            call.keyword(words("to"))
            turn_actions.move(request.game, character.id, _read_cell(call.rest()))
    elif isinstance(fight.ground, Zones):
        turn_actions.move(request.game, character.id, _zone(call, fight, fight.ground, character))
    else:
        turn_actions.walk(request.game, character.id, _distance(request, call, character))
    return await turn_card.show_here(request)


@on_button(Step, spends=True)
async def step(request: Request, press: Step) -> Replies:
    character, goal = request.controlled(press.character), Cell(press.column, press.row)
    start = turns.current_fight(request.table).fighter(character.id).cell
    turn_actions.move(request.game, character.id, goal)
    table, fight = request.table, turns.current_fight(request.table)
    # A step to the keyboard's edge was probably meant to go on.
    goes_on = start and start.distance(goal) >= RADIUS and budget.left(table, character).metres
    if goes_on and isinstance(fight.ground, Grid):
        await turn_card.give_way(request, Personal.ANYWHERE)
        return cells_screen(request, fight, fight.ground, character)
    return await turn_card.show_here(request)


@on_button(Approach, spends=True)
async def approach(request: Request, press: Approach) -> Replies:
    turn_actions.approach(request.game, press.character, press.other)
    return await turn_card.show_here(request)


def _typed_goal(request: Request, call: Call) -> Character | None:
    """As in «к Стражу». «К5» is a cell."""
    start = call.position
    if not _CELL.match(call.ahead) and call.keyword(words("towards, up to (a name)")):
        other = people.typed_character(request, call, request.table.fighting)
        if other and call.done:
            return other
    call.position = start
    return None


def _check_mobile(request: Request, character: Character) -> None:
    """Refuses at once, instead of offering places that would all be refused."""
    turns.acting_fighter(request.table, character)
    if character.sheet.fatigue(request.table.rules).causes(Penalty.IMMOBILE):
        raise Refusal(_("{name} is too exhausted to move unaided.", name=character.name))
    if not budget.left(request.table, character).metres:
        raise Refusal(_("{name} has no movement left this turn.", name=character.name))


def _distance(request: Request, call: Call, character: Character) -> int:
    if _CELL.match(call.ahead):
        raise Refusal(_("This fight has no map, so say how many metres: /move 3"))
    call.keyword(words("to"))
    glued = call.match(_METRES)
    distance = whole_number(glued[1]) if glued else call.number()
    call.keyword(words("m"))
    call.finish()
    if distance is None:
        left = budget.left(request.table, character).metres
        prompt = _("{name}: how many metres? {left} left.", name=character.name, left=metres(left))
        if not request.view.sees_numbers(character.who):
            prompt, left = _("{name}: how many metres?", name=character.name), _MOST_OFFERED
        distance = call.ask_number("metres", prompt, range(1, min(left, _MOST_OFFERED) + 1))
    if not distance:
        raise BadInput(_("Zero would change nothing."))
    return distance


def _read_cell(text: str) -> Cell:
    found = _CELL.match(text.lower().translate(_LOOK_ALIKES))
    letter = (found[1] or found[4]) if found else ""
    if not (found and letter.isascii()):
        raise BadInput(_("A cell is a Latin letter and a number."))
    return Cell(ord(letter) - ord("a"), int(found[2] or found[3]) - 1)


def _zone(call: Call, fight: Fight, ground: Zones, character: Character) -> int:
    fighter = fight.fighter(character.id)
    # Someone half-way over a border may also turn back.
    candidates = [i for i in range(len(ground.zones)) if i != fighter.zone or fighter.crossing]
    if not call.done:
        named = [(zone.name, index) for index, zone in enumerate(ground.zones)]
        call.keyword(words("to, into"))
        candidates = find_name(call.rest(), named).candidates
        if not candidates:
            raise Denied(Reason.OFF_THE_MAP)
        if len(candidates) == 1:
            return candidates[0]
    options = {
        i: dotted(ground.zones[i].name, metres(movement.cost_to(ground, fighter, i)))
        for i in candidates
    }
    return call.choose("zone", _("Where does {name} go?", name=character.name), options)
