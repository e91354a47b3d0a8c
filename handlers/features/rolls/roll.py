"""/roll, /secret and /check."""

from game.operations import checks
from game.refusals import Refused, Why
from handlers.features.rolls.typed_rolls import settle
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Post, Replies, Send
from handlers.framework.request import Request
from handlers.framework.view import Screen
from handlers.parsing import choosing, situations
from handlers.parsing.checks import CheckWords
from handlers.parsing.late_names import Roller
from handlers.parsing.reader import read
from handlers.parsing.real_dice import TypedFaces
from handlers.parsing.roll_drafts import TypedRoll, as_a_check
from handlers.parsing.rolls import Rolls
from handlers.presentation.rolls import posting
from handlers.presentation.rolls.posting import show_outcome
from handlers.presentation.terms import stat_name
from locales import N_, _
from rules.character import Character
from rules.plans import Plan
from rules.plays import Secrecy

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
    call.start_over(
        call.ask_text("dice", prompt, str, {each: each for each in _COMMON_DICE}, columns=4)
    )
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
    roller, words, fallen = Roller(request), CheckWords(), TypedFaces()
    line = read(call, fallen.take, roller.take, words.take)
    if fallen.faces:
        return await _roll_now(request, call, checks.usual_secrecy(request.game))
    words.stat = words.stat or words.mentioned_stat
    character = roller.character or _pressed_roller(request, call)
    if character is None:
        character = request.table.current_character(request.player)
    if character is None and choosing.rules_the_campaign(request):
        character = choosing.pick(request, call, _("Who rolls?"), request.nameable)
    if character is None:
        raise Refused(Why.NO_CHARACTER)
    request.table.check_able(character, request.player)
    game, label, plan = request.game, line.text(), words.as_own()
    sheet = request.own_view_of(character).sheet
    plan.toggles = situations.ids_called_for(sheet, line.text(quoted=False), plan.stat)
    if words.stat and (words.hidden or checks.usual_secrecy(game) is not Secrecy.PRACTICE):
        # A card of one's own would roll in the open what the GM has asked for in secret.
        waiting = await checks.find_call(game, character.id, plan, label, hidden=True)
        if waiting and not request.player.is_master:
            return Post(waiting[0])
    card = await checks.open_check(game, character.id, plan, label, hidden=words.hidden)
    return await posting.show(request, card)


async def _roll_now(request: Request, call: Call, secrecy: Secrecy) -> Replies:
    is_bare = not call.text.strip()
    reminder = await _waiting_check(request) if is_bare and secrecy is Secrecy.OPEN else None
    call.start_over(call.text.strip() or "d20")
    roller, rolls, fallen = Roller(request), Rolls(), TypedFaces()
    typed = rolls.result(read(call, fallen.take, roller.take, rolls.take))
    if fallen.faces and typed[1:]:
        raise BadInput(_("Enter one roll at a time."))
    typed[0].faces = fallen.faces
    # «Выпало 17» alone is a bare d20.
    typed[0].has_a_d20 |= bool(fallen.faces) and typed[0].check.is_empty and not typed[0].label
    character = settle(request, call, roller.character, typed)
    is_hidden = any(each.check.hidden for each in typed)
    if character and not typed[1:] and secrecy is not Secrecy.PRACTICE:
        # The GM's rolls in private are secret by default, not by choice.
        by_console = request.view.is_console and call.invocation.command == "roll"
        is_open = not is_hidden and (secrecy is Secrecy.OPEN or by_console)
        others = [] if roller.character else request.table.characters_of(request.player)
        if outcome := await _answer_a_call(
            request, [character, *others], typed[0], is_open=is_open
        ):
            # The card comes down to the foot of the chat, where the answer is looked for.
            return Post(outcome.card), await show_outcome(request, outcome)
    own = request.own_view_of(character) if character else None
    wanted = [checks.Wanted(_plan(own, each), each.expression, each.label) for each in typed]
    card = await checks.roll_at_once(
        request.game,
        character.id if character else None,
        wanted,
        Secrecy.HIDDEN if is_hidden else secrecy,
    )
    return await posting.show(request, card), reminder


async def _waiting_check(request: Request) -> Send | None:
    """A bare d20 would be taken for the check that the GM has called for."""
    own = request.table.current_character(request.player)
    stat = await checks.called_stat(request.game, own.id) if own else None
    if stat is None:
        return None
    note = _("This is just a d20. A check still waits for you: /roll {stat}", stat=stat_name(stat))
    return Send(lambda _view: Screen(note), silent=True)


async def _answer_a_call(
    request: Request, characters: list[Character], typed: TypedRoll, *, is_open: bool
) -> checks.RollOutcome | None:
    """Rolls the check that the GM has called for, if the typed roll fits it.

    A roll that is not a plain, open check fits only a hidden call, which it would give away.
    """
    addends = as_a_check(typed.expression) if typed.expression else None
    for each in {each.id: each for each in characters}.values():
        plan = _plan(request.own_view_of(each), typed)
        if addends:
            plan = Plan(
                stat=addends.stat, bonus=addends.bonus, added=addends.dice, faces=typed.faces
            )
        if plan.stat is None:
            return None
        is_plain = is_open and typed.expression is None and each is characters[0]
        if outcome := await checks.answer_call(
            request.game, each.id, plan, typed.label, hidden=not is_plain
        ):
            return outcome
    return None


def _plan(character: Character | None, typed: TypedRoll) -> Plan:
    plan = typed.check.as_own()
    plan.faces = typed.faces
    if character and typed.expression is None:
        plan.toggles = situations.ids_called_for(character.sheet, typed.topic, plan.stat)
    return plan


def _pressed_roller(request: Request, call: Call) -> Character | None:
    if call.ref and choosing.rules_the_campaign(request):
        return choosing.pick(request, call, _("Who rolls?"), request.nameable)
    return request.controlled(call.character) if call.character else None
