"""/roll, /secret and /check."""

import re

from game.operations import checks
from game.refusals import Refused, Why
from handlers.features.rolls.roll_button import show_outcome
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.replies import Post, Replies
from handlers.framework.request import Request
from handlers.parsing import people
from handlers.parsing.checks import check_in, read_check, read_label, read_roll
from handlers.presentation.rolls import posting
from locales import N_, _
from rules.character import Character
from rules.limits import Limit
from rules.plays import Secrecy
from rules.ranks import Stat

_COMMON_DICE = (
    "d4",
    "d6",
    "d8",
    "d10",
    "d12",
    "d20",
    "d100",
    "2d6",
    "3d6",
    "2d10",
    "4d6kh3",
    "4dF",
)


@command(
    "roll",
    aliases=("r",),
    topic=Topic.DICE,
    summary=N_("roll dice or a check at once"),
    examples=N_("/roll 2d6+3\n/roll agility 15 +2 adv\n/r 3x d20+2 volley\n/r 4d6kh3\n/r d8+body"),
)
async def roll(request: Request, call: Call) -> Replies:
    return await _roll_now(request, call, checks.usual_secrecy(request.game))


@command(
    "secret",
    topic=Topic.DICE,
    summary=N_("a roll that only you and the GM see"),
    examples=N_("/secret 1d20\n/secret intuition 12"),
)
async def secret(request: Request, call: Call) -> Replies:
    return await _roll_now(request, call, Secrecy.SECRET)


@command("dice")
async def pick_dice(request: Request, call: Call) -> Replies:
    prompt = _("What shall I roll?")
    call.text = call.ask_text("dice", prompt, str, {each: each for each in _COMMON_DICE}, columns=4)
    return await _roll_now(
        request, call, Secrecy.SECRET if call.ref else checks.usual_secrecy(request.game)
    )


@command(
    "check",
    topic=Topic.DICE,
    summary=N_("open a check, with its toggles and chance"),
    examples=N_("/check agility 15\n/check\n/check will dc B in the dark\n/check intuition hidden"),
)
async def check(request: Request, call: Call) -> Replies:
    character = _named_roller(request, call) or _pressed_roller(request, call)
    words = read_check(call)
    if character is None:
        character = request.table.current_character(request.player)
    if character is None and people.rules_the_campaign(request):
        character = people.pick(request, call, _("Who rolls?"), request.nameable)
    if character is None:
        raise Refused(Why.NO_CHARACTER)
    request.table.check_able(character, request.player)
    people.refuse_a_second_subject(request, call)
    game, label = request.game, read_label(call.rest(), words)
    plan = words.as_own()
    if words.stat and (words.hidden or checks.usual_secrecy(game) is not Secrecy.PRACTICE):
        # A card of one's own would roll in the open what the GM has asked for in secret.
        waiting = await checks.find_call(game, character.id, plan, label, hidden=True)
        if waiting and not request.player.is_master:
            return Post(waiting[0])
    card = await checks.open_check(game, character.id, plan, label, hidden=words.hidden)
    return await posting.show(request, card)


async def _roll_now(request: Request, call: Call, secrecy: Secrecy) -> Replies:
    game, table = request.game, request.table
    named = _named_roller(request, call)
    character = named or table.current_character(request.player)
    words, expression, label = read_roll(call.ahead)
    Limit.TEXT.check(len(label))
    needs_sheet = words.stat or (expression and expression.names & set(Stat))
    if needs_sheet and character is None:
        if not people.rules_the_campaign(request):
            raise Refused(Why.NO_CHARACTER)
        character = people.pick(request, call, _("Who rolls?"), request.nameable)
    # The GM's rolls in private are secret by default, not by choice.
    by_console = request.view.is_console and call.invocation.command == "roll"
    as_check = words if expression is None else check_in(expression)
    if character and as_check and as_check.stat and secrecy is not Secrecy.PRACTICE:
        # What is no plain, open check answers only a hidden call, which it would give away.
        is_plain = (
            expression is None and not words.hidden and (secrecy is Secrecy.OPEN or by_console)
        )
        others = [] if named else table.characters_of(request.player)
        for each in [character, *(other for other in others if other is not character)]:
            only_hidden = not is_plain or each is not character
            plan = as_check.as_own()
            outcome = await checks.answer_call(game, each.id, plan, label, hidden=only_hidden)
            if outcome:
                # The card comes down to the foot of the chat, where the answer is looked for.
                return Post(outcome.card), await show_outcome(request, outcome)
    roller, secrecy = (
        character.id if character else None,
        Secrecy.HIDDEN if words.hidden else secrecy,
    )
    card = await checks.roll_at_once(game, roller, words.as_own(), expression, label, secrecy)
    return await posting.show(request, card)


def _named_roller(request: Request, call: Call) -> Character | None:
    """A name is optional here, and must not swallow a die or the start of a label."""
    if re.match(r"[dкд]?[0-9(%]", call.ahead, re.IGNORECASE):
        return None
    pool = [each for each in request.nameable if request.controls(each)]
    character = people.typed_character(request, call, pool, shortest=3)
    character = character or people.typed_character(request, call, shortest=None)
    return request.controlled(character.id) if character else None


def _pressed_roller(request: Request, call: Call) -> Character | None:
    if call.ref and people.rules_the_campaign(request):
        return people.pick(request, call, _("Who rolls?"), request.nameable)
    return request.controlled(call.invocation.character) if call.invocation.character else None
