"""/vs: a Conflict."""

from handlers.core import people
from handlers.core.call import Call
from handlers.core.declare import Topic, command
from handlers.core.refusals import BadInput, Refusal, Stale
from handlers.core.replies import Replies
from handlers.core.request import Request
from handlers.plays import showing
from handlers.plays.state import PlayCard
from handlers.rolls.reading import CheckWords, read_check
from handlers.wording.terms import STATS
from locales import N_, _, words
from rules import conflict, rolling
from rules.character import Character
from rules.plays import Contest, Play

_Sides = list[tuple[Character, CheckWords]]


@command(
    "vs",
    topic=Topic.DICE,
    summary=N_("a Conflict: the highest roll wins"),
    examples=N_("/vs Mira agility Guard intuition\n/vs Mira body +2 Guard body"),
    needs_campaign=True,
)
async def versus(request: Request, call: Call) -> Replies:
    table = request.table
    sides = _typed_sides(request, call)
    label = call.rest()
    if len(sides) < 2:
        sides = _add_sides(request, call, sides)
    if len({character.id for character, _said in sides}) < len(sides):
        raise BadInput(_("Each side of a Conflict is a different character."))
    rolls = []
    for character, said in sides:
        if said.difficulty is not None or said.hidden:
            raise BadInput(
                _("A Conflict is open and has no Difficulty. A side's modifier has a sign: +2.")
            )
        conflict.check_modifier(said.bonus or 0)
        if said.stat is None:
            prompt = _("{name}: which characteristic?", name=character.name)
            said.stat = call.choose(
                f"stat{character.id}", prompt, {s: _(name) for s, name in STATS.items()}
            )
        rolls.append(rolling.seat(table, character, said.as_masters()))
    play = Play(label=label, rolls=rolls, contest=Contest(defender=len(rolls) - 1))
    card = await showing.open_card(request, play, shared=True)
    return await showing.show(request, card, fresh=not request.is_private)


@command("defender")
async def choose_defender(request: Request, call: Call) -> Replies:
    card = await request.cards.get(call.card, PlayCard)
    play = card.state.play
    if play.contest is None or play.contest.winner is not None:
        raise Stale
    started_it = card.row.owner_id == request.user.id and not any(r.made for r in play.rolls)
    if not (started_it or request.player.is_master):
        raise Refusal(_("The GM changes that, or whoever began the Conflict if nobody has rolled."))
    options = {index: roll.name for index, roll in enumerate(play.rolls)} | {-1: _("Nobody")}
    chosen = call.choose("who", _("Who defends? A tie goes to them."), options)
    play.contest.defender = None if chosen == -1 else chosen
    return await showing.refresh(request, card)


def _typed_sides(request: Request, call: Call) -> _Sides:
    sides: _Sides = []
    if (own := read_check(call)).stat:
        sides.append((people.own_character(request), own))
    while True:
        if len(sides) == 1:
            call.keyword(words("vs, against, and"))
        # Once there are two sides a label may follow, and its first word is no name's beginning.
        shortest = 1 if len(sides) < 2 else None
        character = people.typed_character(request, call, request.table.scene, shortest)
        if character is None:
            break
        sides.append((character, read_check(call)))
    if len(sides) < 2:
        people.refuse_unknown_name(call)
    return sides


def _add_sides(request: Request, call: Call, sides: _Sides) -> _Sides:
    table = request.table
    own = table.current_character(request.player)
    if not sides and (own is None or request.player.is_master):
        own = people.pick(request, call, _("Who starts the Conflict?"), table.scene)
    if own and all(character is not own for character, _said in sides):
        sides = [(own, CheckWords()), *sides]
    if len(sides) > 1:
        return sides
    others = [each for each in table.scene if each is not sides[0][0]]
    if not others:
        raise people.nobody()
    rivals = call.choose_many("rivals", _("Against whom?"), people.options(request, others))
    return sides + [(table.character(rival), CheckWords()) for rival in rivals]
