"""Who attacks or uses something, by the typed names or by whose turn it is."""

import re

from handlers.framework.buttons import Run
from handlers.framework.call import Call
from handlers.framework.request import Request
from handlers.parsing import choosing, people
from handlers.parsing.dashes import ARROW
from locales import _, words
from locales.forms import can_be, is_listed_form, same_word
from rules.character import Character
from rules.words import fold

_WORD = re.compile(r"[^\W\d_]+")
_BEFORE_A_TARGET = re.compile(f"{ARROW.pattern}|:")
# «Гоблином бью орка». By the ending, as most names are in no dictionary.
_INSTRUMENTAL = re.compile(r"(?:[оеыи]м|[ое]й|ью)$")


def attacker_and_targets(request: Request, call: Call) -> tuple[Character, list[Character]]:
    """Of two names with no comma between them the first attacks, unless the endings say not."""
    call.takes_object = True
    call.keyword(words("attacks"))
    first = names_after(request, call, words("on, at"), shortest=1)
    typed = fold(call.text[: call.position])
    between = (*words("attacks"), *words("on, at"))
    verb = call.fork()
    has_a_verb = verb.keyword(words("attacks"))
    second = names_after(request, call, between, shortest=None) if len(first) == 1 else []
    if has_a_verb and len(second) == 1 and request.controls(second[0]):
        # «Миру атакует бандит».
        later = fold(call.text[verb.position : call.position])
        if _is_plain(later, second[0]) and _is_the_object(typed, first[0], subject=later):
            return second[0], first
    if second and request.controls(first[0]):
        both = [*first, *second]
        # A declined first name is more likely the target's.
        is_plain = _is_plain(typed, first[0])
        pool = [each for each in both if request.controls(each)]
        actor = first[0] if is_plain else choosing.pick(request, call, _("Who acts?"), pool)
        return actor, [each for each in both if each != actor]
    actor, targets = who_acts(request, call, optional_name=False), [*first, *second]
    if actor in targets and choosing.rules_the_campaign(request):
        actor = choosing.pick(request, call, _("Who acts?"), request.nameable)
    elif actor in targets:
        call.confirm(_("Attack your own character?"), _("⚔️ Attack"))
    return actor, targets


def who_acts(request: Request, call: Call, *, optional_name: bool) -> Character:
    """In a fight, whoever's turn it is; else one's own character, or the GM's choice."""
    table = request.table
    if call.invocation.character:
        if any(each.id == call.invocation.character for each in table.acting):
            # A question may stand on the turn card, which cancelling would delete.
            call.back = Run(request.view.campaign, "turn")
        return request.controlled(call.invocation.character)
    pool = choosing.controllable(request)
    if optional_name and (named := people.typed_character(request, call, pool, shortest=None)):
        return named
    if own_turn := next((each for each in table.acting if request.controls(each)), None):
        return own_turn
    if choosing.rules_the_campaign(request):
        return choosing.pick(request, call, _("Who acts?"), pool)
    return choosing.own_character(request)


def names_after(
    request: Request, call: Call, openers: tuple[str, ...], shortest: int | None
) -> list[Character]:
    start = call.position
    call.match(_BEFORE_A_TARGET)
    call.keyword(openers)
    named = people.typed_characters(request, call, shortest=shortest, before_text=True)
    if not named:
        call.position = start
    return named


def _is_plain(typed: str, character: Character) -> bool:
    return _letters(fold(character.name)).startswith(_letters(typed))


def _is_the_object(typed: str, character: Character, subject: str) -> bool:
    """By the endings. They tell nothing in «стража атакует Сато»."""
    own = _WORD.findall(fold(character.name))
    changed = (word for word in _WORD.findall(typed) if not any(e.startswith(word) for e in own))
    declined = [w for w in changed if any(same_word(w, e) or is_listed_form(w, e) for e in own)]
    may_be_an_object = any(can_be(word, "accs") for word in _WORD.findall(subject))
    return not any(map(_INSTRUMENTAL.search, declined)) and any(
        not (may_be_an_object and can_be(word, "nomn")) for word in declined
    )


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
