"""/ask: the GM calls for a check."""

from functools import partial

from game.operations import checks
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.parsing import choosing, people, situations
from handlers.parsing.checks import CheckWords
from handlers.parsing.keywords import and_words
from handlers.parsing.late_names import Names, late_name
from handlers.parsing.reader import Line, read
from handlers.presentation.rolls import posting
from handlers.presentation.terms import DIFFICULTIES, EDGES, stat_options
from locales import N_, _
from locales.forms import is_an_ordinary_word
from rules.character import Character
from rules.checks import Edge
from rules.words import fold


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
    names, words = Names(request, request.table.scene), CheckWords()
    line = read(
        call, names.take, words.take, partial(_refuse_a_missing_name, request, names, words)
    )
    words.stat = words.stat or words.mentioned_stat
    rollers, label = names.characters, line.text()
    if not rollers and (implied := choosing.implied_character(request, call)):
        rollers = [implied]
    by_buttons = words.is_empty
    rollers = rollers or _choose_rollers(request, call)
    if words.stat is None:
        words.stat = call.choose("stat", _("Which characteristic?"), stat_options())
    if by_buttons:
        _ask_the_rest(call, words)
    ids, plan = [each.id for each in rollers], words.as_masters()
    topic = line.text(quoted=False)
    sheets = {each.id: request.own_view_of(each).sheet for each in rollers}
    toggles = {
        own: situations.ids_called_for(each, topic, plan.stat) for own, each in sheets.items()
    }
    card = await checks.call_for(
        request.game, ids, plan, label, hidden=words.hidden, toggles=toggles
    )
    # An edit would notify nobody.
    return await posting.show(request, card, fresh=not request.is_private)


def _refuse_a_missing_name(request: Request, names: Names, words: CheckWords, line: Line) -> bool:
    """Before the check's own words, one that stands where a name would was meant as a name."""
    call, word = line.call, line.call.next_word()
    if (
        not words.is_empty
        or (line.previous and not line.after_a_joint)
        or fold(word) in and_words()
    ):
        return False
    is_listed = line.previous in and_words() or (line.after_a_separator and not line.free)
    like_a_name = word[0].isupper() or (is_listed and not is_an_ordinary_word(fold(word)))
    if late_name(request, line) or (
        (like_a_name or people.is_near_a_name(request, word))
        and not any(situations.called_for(each.sheet, word, None) for each in request.table.scene)
    ):
        people.refuse_absent(request, call)
    return False


def _choose_rollers(request: Request, call: Call) -> list[Character]:
    table = request.table
    if not table.scene:
        raise choosing.nobody()
    options = {0: _("👥 The whole party")} if len(table.party) > 1 else {}
    several = {-1: _("Several…")} if len(table.scene) > 2 else {}
    everyone, prompt = choosing.options(request, table.scene), _("Who rolls?")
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
