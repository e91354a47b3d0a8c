"""/vs: a Conflict."""

from game.operations import conflicts
from game.records import RollRecord
from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.parsing import people
from handlers.parsing.checks import CheckWords, read_check
from handlers.parsing.keywords import is_keyword
from handlers.parsing.names import find_name
from handlers.presentation.rolls import posting
from handlers.presentation.terms import stat_options
from locales import N_, _, words
from rules.character import Character

_Sides = list[tuple[Character, CheckWords]]


@command(
    "vs",
    topic=Topic.DICE,
    summary=N_("a Conflict: the highest roll wins"),
    examples=N_("/vs Mira agility Guard intuition\n/vs Mira body +2 Guard body"),
    needs_campaign=True,
)
async def versus(request: Request, call: Call) -> Replies:
    sides = _typed_sides(request, call)
    label = call.rest()
    if len(sides) < 2:
        sides = _add_sides(request, call, sides)
    if len({character.id for character, _said in sides}) < len(sides):
        raise BadInput(_("Each side of a Conflict is a different character."))
    if any(said.difficulty is not None or said.hidden for _character, said in sides):
        raise BadInput(
            _("A Conflict is open and has no Difficulty. A side's modifier has a sign: +2.")
        )
    plans = [
        (character.id, said.as_masters() if request.player.is_master else said.as_own())
        for character, said in sides
    ]
    conflicts.check_sides(request.game, plans)
    for (character, _said), (_id, plan) in zip(sides, plans, strict=True):
        prompt = _("{name}: which characteristic?", name=character.name)
        plan.stat = plan.stat or call.choose(f"stat{character.id}", prompt, stat_options())
    card = await conflicts.start(request.game, plans, label)
    return await posting.show(request, card, fresh=not request.is_private)


@command("defender")
async def choose_defender(request: Request, call: Call) -> Replies:
    card = await request.cards.get(call.card, RollRecord)
    conflicts.open_contest(request.game, card)
    play = card.state.play
    options = {index: roll.name for index, roll in enumerate(play.rolls)} | {-1: _("Nobody")}
    chosen = call.choose("who", _("Who defends? A tie goes to them."), options)
    await conflicts.set_defender(request.game, card.id, None if chosen == -1 else chosen)
    return await posting.refresh(request, card)


def _typed_sides(request: Request, call: Call) -> _Sides:
    sides: _Sides = []
    if (own := read_check(call)).stat:
        sides.append((people.own_character(request), own))
    while True:
        start = call.position
        call.keyword(words("vs, against, and"))
        if len(sides) > 1 and not _another_side_ahead(request, call, sides):
            call.position = start
            break
        character = people.typed_character(request, call, request.table.scene)
        if character is None:
            break
        sides.append((character, read_check(call)))
    if len(sides) < 2:
        people.refuse_absent(request, call)
    return sides


def _another_side_ahead(request: Request, call: Call, sides: _Sides) -> bool:
    """A label may follow two sides, so a name's beginning counts only with a characteristic."""
    if call.ahead.startswith(("@", *call.invocation.mentions)):
        return True
    taken = {character.id for character, _said in sides}
    others = [(each.name, each.id) for each in request.table.scene if each.id not in taken]
    if find_name(call.ahead, others, is_keyword, None).candidates:
        return True
    found = find_name(call.ahead, others, is_keyword)
    return bool(found.candidates and read_check(Arguments(call.ahead[found.length :])).stat)


def _add_sides(request: Request, call: Call, sides: _Sides) -> _Sides:
    table = request.table
    is_master = request.player.is_master
    own = table.current_character(request.player) if is_master else people.own_character(request)
    if not sides and is_master:
        own = people.pick(request, call, _("Who starts the Conflict?"), table.scene)
    if own and all(character is not own for character, _said in sides):
        sides = [(own, CheckWords()), *sides]
    if len(sides) > 1:
        return sides
    others = [each for each in table.scene if each is not sides[0][0]]
    if not others:
        raise people.nobody()
    prompt, options = _("Against whom?"), people.options(request, others)
    rival = call.choose("rival", prompt, options | ({0: _("Several…")} if others[1:] else {}))
    rivals = [rival] if rival else call.choose_many("rivals", prompt, options)
    return sides + [(table.character(each), CheckWords()) for each in rivals]
