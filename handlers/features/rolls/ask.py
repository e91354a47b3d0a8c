"""/ask: the GM calls for a check."""

from game.operations import checks
from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.parsing import people
from handlers.parsing.checks import CheckWords, read_check, read_label
from handlers.parsing.keywords import and_words
from handlers.presentation.rolls import posting
from handlers.presentation.terms import DIFFICULTIES, EDGES, stat_options
from locales import N_, _
from rules.character import Character
from rules.checks import Edge


@command(
    "ask",
    topic=Topic.MASTER,
    summary=N_("call for a check from one or all"),
    examples=N_(
        "/ask all will 15\n/ask Mira agility 12 dis on the ice\n/ask all intuition 14 hidden"
    ),
    needs_campaign=True,
    master_only=True,
)
async def ask(request: Request, call: Call) -> Replies:
    table = request.table
    rollers = people.typed_characters(request, call, table.scene)
    if not rollers and (implied := people.implied_character(request, call)):
        rollers = [implied]
    words = read_check(call)
    if words.is_empty and (not rollers or _a_name_is_missing(call)):
        people.refuse_absent(request, call)
    rollers = rollers or _named_last(request, call)
    people.refuse_a_second_subject(request, call)
    label = read_label(call.rest(), words)
    by_buttons = words.is_empty
    rollers = rollers or _choose_rollers(request, call)
    if words.stat is None:
        options = stat_options()
        words.stat = call.choose("stat", _("Which characteristic?"), options)
    if by_buttons:
        _ask_the_rest(call, words)
    ids, plan = [each.id for each in rollers], words.as_masters()
    card = await checks.call_for(request.game, ids, plan, label, hidden=words.hidden)
    # An edit would notify nobody.
    return await posting.show(request, card, fresh=not request.is_private)


def _a_name_is_missing(call: Call) -> bool:
    """A word that stands between the names and the characteristic was meant as one more name."""
    start = call.position
    call.keyword(and_words())
    if read_check(Arguments(call.ahead[len(call.next_word()) :])).stat:
        return True
    call.position = start
    return False


def _named_last(request: Request, call: Call) -> list[Character]:
    """Names may also end the command; with more text after them, they are part of the label."""
    start = call.position
    rollers = people.typed_characters(request, call, request.table.scene, shortest=None)
    if rollers and call.done:
        return rollers
    call.position = start
    return []


def _choose_rollers(request: Request, call: Call) -> list[Character]:
    table = request.table
    if not table.scene:
        raise people.nobody()
    options = {0: _("👥 The whole party")} if len(table.party) > 1 else {}
    several = {-1: _("Several…")} if len(table.scene) > 2 else {}
    everyone, prompt = people.options(request, table.scene), _("Who rolls?")
    chosen = call.choose("who", prompt, {**options, **everyone, **several})
    if chosen == -1:
        return [table.character(each) for each in call.choose_many("several", prompt, everyone)]
    return [table.character(chosen)] if chosen else table.party


def _ask_the_rest(call: Call, words: CheckWords) -> None:
    options: dict[int | None, str] = {value: str(value) for value in DIFFICULTIES}
    options[None] = _("No Difficulty")
    words.difficulty = call.ask_optional_number("difficulty", _("What Difficulty?"), options)
    manners = {edge.name: _(label) for edge, label in EDGES.items()} | {"hidden": _("🙈 Hidden")}
    manner = call.choose("manner", _("How is it rolled?"), manners, columns=3)
    words.hidden = manner == "hidden"
    words.edge = Edge.__members__.get(manner)
