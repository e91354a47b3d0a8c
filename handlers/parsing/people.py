"""Reading whom a command is about, from typed names and mentions."""

import re
from collections.abc import Sequence

from markupsafe import Markup

from db.models import User
from handlers.framework.arguments import Arguments
from handlers.framework.call import Call, Person
from handlers.framework.refusals import BadInput, Refusal
from handlers.framework.request import Request
from handlers.framework.text import clip
from handlers.parsing import choosing, copies, near_names
from handlers.parsing.keywords import everyone_words, except_words, is_keyword, too_words
from handlers.parsing.names import Found, find_name
from handlers.parsing.reader import take_conjunction
from locales import _, words
from locales.forms import can_be, is_a_creatures_phrase, is_an_ordinary_word, is_listed_form
from rules.character import Character, Standing
from rules.errors import Denied, Reason
from rules.fight import Side
from rules.words import fold

# As in «борису5».
_BEFORE_AN_AMOUNT = re.compile(r"[^\W\d_]{2,64}(?=[0-9])")


def mentioned(request: Request, call: Call) -> User | Person | None:
    """A member of the campaign, or someone mentioned by name who is not one."""
    for text, person in call.invocation.mentions.items():
        if call.ahead.startswith(text):
            call.skip(len(text))
            return request.game.user_with(person.telegram_id) or person
    word = call.next_word().rstrip(":")
    if not word.startswith("@") or len(word) == 1:
        return None
    for user in request.game.users.values():
        if user.username.lower() == word[1:].lower():
            call.skip(len(word))
            return user
    raise BadInput(_("{name} does not play in this campaign.", name=clip(word, 40)))


def typed_character(
    request: Request, call: Call, pool: Sequence[Character] | None = None, shortest: int | None = 1
) -> Character | None:
    """The character named next. `shortest` is how short a beginning may be; None needs it whole."""
    call.count_a_term()
    if person := mentioned(request, call):
        return choosing.character_of(request, person)
    if pool is None:
        pool = request.nameable
    found = find_name(call.ahead, ((c.name, c) for c in pool), is_keyword, shortest)
    if not found.candidates and call.takes_amount and (glued := call.sees(_BEFORE_AN_AMOUNT)):
        found = find_name(glued[0], ((c.name, c) for c in pool), is_keyword, None)
    if not found.candidates:
        return copies.by_ordinal(call, pool) or _offer_near_names(request, call, pool)
    if copy := copies.by_number(call, pool, found):
        return copy
    found, is_sure = _with_other_candidates(call, pool, found)
    chosen = found.candidates[0].id
    if len(found.candidates) > 1 or not is_sure:
        prompt = _("Which one is “{name}”?", name=clip(call.ahead[: found.length], 64))
        chosen = call.choose(
            f"name{call.position}", prompt, choosing.options(request, found.candidates)
        )
    call.skip(found.length)
    return request.table.character(chosen)


def _with_other_candidates(
    call: Call, pool: Sequence[Character], found: Found[Character]
) -> tuple[Found[Character], bool]:
    """Widens a match that may be somebody else, and says whether it can be trusted."""
    typed, rest = fold(call.ahead[: found.length]), Arguments(call.ahead[found.length :])
    is_whole = any(len(each.name.split()) <= len(typed.split()) for each in found.candidates)
    if not is_whole and is_a_creatures_phrase(typed, fold(noun := rest.next_word())):
        # «Старому псу» is not Старый Маг.
        rest.skip(len(noun))
        return Found(found.candidates, found.length + rest.position), False
    if call.takes_object:
        # «Яна» is herself, and Ян as an object.
        forms = (each for each in pool if is_listed_form(typed, fold(each.name)))
        declined = [each for each in forms if each not in found.candidates]
        if declined and can_be(typed, "accs", "sing"):
            return Found([*found.candidates, *declined], found.length), True
    return found, True


def _offer_near_names(request: Request, call: Call, pool: Sequence[Character]) -> Character | None:
    word = call.next_word().rstrip(":")
    near = near_names.meant_by(word, pool)
    if not near:
        return None
    prompt = _("I know no character called “{name}”. Whom did you mean?", name=clip(word, 40))
    names = choosing.options(request, near) | {0: _("It is not a name")}
    chosen = call.choose(f"near{call.position}", prompt, names)
    if chosen:
        call.skip(len(word))
    return request.table.find(chosen)


def typed_characters(
    request: Request,
    call: Call,
    pool: Sequence[Character] | None = None,
    shortest: int | None = 1,
    *,
    before_text: bool = False,
) -> list[Character]:
    """A list of names, or the word for everyone, which means the party.

    Commas or "and" join the names. Whole names need neither, unless free text may follow.
    """
    if call.keyword(everyone_words()):
        named = _everyone(request, call, pool)
        if not named:
            raise choosing.nobody()
        if call.keyword(except_words()):
            return _all_but(request, call, named, pool, before_text=before_text)
    elif not (named := _one_or_a_kind(request, call, pool, shortest)):
        return []
    elif rest := take_exception(request, call, named, before_text=before_text):
        return rest
    while True:
        call.count_a_term()
        end = call.position
        joined = take_conjunction(call)
        if before_text and not joined:
            return named
        if call.keyword(everyone_words()):
            more = _everyone(request, call, pool)
        elif not (more := _one_or_a_kind(request, call, pool, shortest if joined else None)):
            word = call.next_word()
            if (
                joined
                and is_near_a_name(request, word)
                and not (word.islower() and is_an_ordinary_word(fold(word)))
            ):
                refuse_unknown_name(call)
            call.position = end
            if not before_text:
                call.keyword(too_words())
            return named
        named = together(named, more)


def take_exception(
    request: Request, call: Call, named: list[Character], *, before_text: bool = False
) -> list[Character] | None:
    """Who is left after «кроме Леи» or «кроме первого». None if no such words stand next."""
    start = call.position
    if not (named[1:] and call.keyword(except_words())):
        return None
    spared = copies.by_bare_ordinals(call, named) or typed_characters(
        request, call, shortest=None, before_text=before_text
    )
    if not spared and (is_near_a_name(request, call.next_word()) or call.next_word().istitle()):
        refuse_unknown_name(call)
    if not any(each in named for each in spared):
        call.position = start
        return None
    return _left_of(named, spared)


def together(first: Sequence[Character], second: Sequence[Character]) -> list[Character]:
    """Both lists without repeats, in the order in which they were first named."""
    return [*{each.id: each for each in (*first, *second)}.values()]


def _one_or_a_kind(
    request: Request, call: Call, pool: Sequence[Character] | None, shortest: int | None
) -> list[Character]:
    """A plural, as in «оркам по 4», is all of them."""
    if several := copies.listed(call, request.nameable if pool is None else pool):
        return several
    start, present = call.position, _present(request, pool)
    is_both = call.keyword(words("both"))
    if is_both or copies.is_a_plural(call, present):
        kind = copies.all_of_a_kind(call, present)
        if kind and not (is_both and len(kind) != 2):
            return kind
        call.position = start
    character = typed_character(request, call, pool, shortest)
    return [character] if character else []


def _everyone(request: Request, call: Call, pool: Sequence[Character] | None) -> list[Character]:
    present, fight = _present(request, pool), request.table.fight
    if fight and call.keyword(words("foes, enemies")):
        return [
            each
            for each in present
            if (fighter := fight.find(each.id)) and fighter.side is Side.FOES
        ]
    return copies.all_of_a_kind(call, present) or request.table.party


def _present(request: Request, pool: Sequence[Character] | None) -> list[Character]:
    """Those on the scene, even in the GM's console."""
    named = request.nameable if pool is None else pool
    return [each for each in named if each.place.standing is Standing.ACTIVE]


def _all_but(
    request: Request,
    call: Call,
    everyone: list[Character],
    pool: Sequence[Character] | None,
    *,
    before_text: bool,
) -> list[Character]:
    spared = copies.by_bare_ordinals(call, everyone) or typed_characters(
        request, call, pool, before_text=before_text
    )
    if not spared:
        refuse_unknown_name(call)
        raise call.puzzled()
    return _left_of(everyone, spared)


def _left_of(everyone: list[Character], spared: list[Character]) -> list[Character]:
    if rest := [each for each in everyone if each not in spared]:
        return rest
    raise choosing.nobody()


def subject(
    request: Request, call: Call, prompt: Markup, *, before_text: bool = False
) -> Character:
    """Whom a command acts on: a player's own character, or anyone for the GM.

    Where free text follows the name, its first word is not taken for a name's beginning lightly.
    """
    master = choosing.rules_the_campaign(request)
    shortest = (3 if master else None) if before_text else 1
    character = typed_character(request, call, shortest=shortest)
    character = character or choosing.implied_character(request, call)
    if character is None and not before_text:
        refuse_unknown_name(call)
    if character is None:
        character = (
            choosing.pick(request, call, prompt, request.nameable)
            if master
            else choosing.own_character(request)
        )
    return request.controlled(character.id)


def refuse_unknown_name(call: Call) -> None:
    """Raises if the next word is not a keyword or a number. Call once no name has been found."""
    word = call.next_word()
    if word[:1].isalpha() and not is_keyword(word) and not any(map(str.isdigit, word[:2])):
        raise copies.unknown_name(word)


def is_near_a_name(request: Request, word: str) -> bool:
    """Whether it looks like a slip of the finger in the name of someone at the table."""
    return bool(near_names.misspelt(word, request.nameable))


def refuse_absent(request: Request, call: Call) -> None:
    """Raises for a name that is off the scene or unknown. Call once none on it has been found."""
    if absent := typed_character(request, call, shortest=None):
        if absent.place.standing is Standing.PENDING:
            raise Denied(Reason.AWAITS_APPROVAL, absent.name)
        raise Refusal(
            _(
                "{name} is not on the scene, and this card is for the whole table to see. "
                "Roll alone instead: /roll",
                name=absent.name,
            )
        )
    refuse_unknown_name(call)


def about_another(typed: str) -> BadInput:
    return BadInput(
        _(
            "“{words}” seems to be about another character. Send that as a command of its own.",
            words=clip(typed, 40),
        )
    )
