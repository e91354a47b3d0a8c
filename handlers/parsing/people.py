"""Reading whom a command is about: by name, mention, reply or buttons."""

from collections.abc import Sequence
from difflib import get_close_matches

from markupsafe import Markup

from db.models import User
from game.refusals import Refused, Why
from handlers.framework.arguments import Arguments
from handlers.framework.call import Call, Person
from handlers.framework.refusals import BadInput, Refusal, Stale
from handlers.framework.request import Request
from handlers.framework.text import clip, short_name
from handlers.parsing.keywords import and_words, everyone_words, is_keyword, read_stat
from handlers.parsing.names import Found, find_name
from locales import _, words
from rules.character import Character, Standing
from rules.errors import Denied, Reason
from rules.words import fold

# One wrong letter in four.
_NEARNESS = 0.75


def options(request: Request, characters: Sequence[Character]) -> dict[int, str]:
    """Names for buttons. Namesakes are told apart by their players, or failing that by number."""
    labels, names = {}, {each.id: fold(each.name) for each in characters}
    for character in characters:
        namesakes = [each for each in characters if names[each.id] == names[character.id]]
        player = request.table.player_of(character)
        if len(namesakes) == 1:
            labels[character.id] = short_name(character.name, 36)
        elif player and [request.table.player_of(each) for each in namesakes].count(player) == 1:
            labels[character.id] = f"{short_name(character.name)} ({player.name})"
        else:
            labels[character.id] = (
                f"{short_name(character.name)} ({namesakes.index(character) + 1})"
            )
    return labels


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


def character_of(request: Request, person: User | Person) -> Character:
    user = request.game.user_with(person.telegram_id)
    if user and (character := request.table.current_character(request.table.players[user.id])):
        return character
    raise Refusal(_("{name} has no character here yet.", name=person.name))


def typed_character(
    request: Request, call: Call, pool: Sequence[Character] | None = None, shortest: int | None = 1
) -> Character | None:
    """`shortest` is how short a beginning may be; None accepts only whole names."""
    if person := mentioned(request, call):
        return character_of(request, person)
    if pool is None:
        pool = request.nameable
    found = find_name(call.ahead, ((c.name, c) for c in pool), is_keyword, shortest)
    if not found.candidates:
        return None
    chosen = found.candidates[0].id
    if len(found.candidates) > 1 and (copy := _numbered_copy(call, found)):
        return copy
    if len(found.candidates) > 1:
        prompt = _("Which one is “{name}”?", name=clip(call.ahead[: found.length], 64))
        chosen = call.choose(f"name{call.position}", prompt, options(request, found.candidates))
    call.skip(found.length)
    return request.table.character(chosen)


def _numbered_copy(call: Call, found: Found[Character]) -> Character | None:
    """ "бандит 2" is Бандит-2, unless that may be the amount which the command takes."""
    ahead = Arguments(call.ahead[found.length :])
    number = ahead.number()
    copies = [each for each in found.candidates if each.name.endswith(f"-{number}")]
    if len(copies) != 1 or (call.takes_amount and not any(map(str.isdigit, ahead.ahead))):
        return None
    call.skip(found.length + ahead.position)
    return copies[0]


def typed_characters(
    request: Request,
    call: Call,
    pool: Sequence[Character] | None = None,
    shortest: int | None = 1,
    *,
    before_text: bool = False,
    whole_names: bool = False,
) -> list[Character]:
    """The word for everyone, which means the party, or names.

    Commas or "and" join them; whole names need neither, unless free text may follow. Then,
    with `whole_names`, a name spelt exactly still counts if it is not the last word.
    """
    if call.keyword(everyone_words()):
        if not request.table.party:
            raise nobody()
        named = request.table.party
        if call.keyword(words("except, but")):
            return _all_but(request, call, pool, before_text=before_text)
    elif first := typed_character(request, call, pool, shortest):
        named = [first]
    else:
        return []
    while True:
        end = call.position
        joined = call.keyword(and_words()) or call.text[end:].lstrip().startswith(",")
        if before_text and not (joined or (whole_names and _exact_name_ahead(request, call))):
            return named
        if call.keyword(everyone_words()):
            more = request.table.party
        elif following := typed_character(request, call, pool, shortest if joined else None):
            more = [following]
        else:
            if joined and is_near_a_name(request, call.next_word()):
                refuse_unknown_name(call)
            call.position = end
            return named
        named += [each for each in more if each not in named]


def _all_but(
    request: Request, call: Call, pool: Sequence[Character] | None, *, before_text: bool
) -> list[Character]:
    spared = typed_characters(request, call, pool, before_text=before_text)
    if not spared:
        refuse_unknown_name(call)
        raise call.puzzled()
    if rest := [each for each in request.table.party if each not in spared]:
        return rest
    raise nobody()


def _exact_name_ahead(request: Request, call: Call) -> str:
    """What follows a name that stands next exactly as it is spelt; empty if there is none."""
    ahead = fold(call.ahead)
    names = (f"{fold(each.name)} " for each in request.nameable)
    return next((ahead.removeprefix(name) for name in names if ahead.startswith(name)), "")


def refuse_a_second_subject(request: Request, call: Call, *, listed: bool = False) -> None:
    """Call before free text, which must not swallow a name that was meant as one more.

    With `listed`, a comma or "and" before the name is proof enough.
    """
    start = call.position
    joined = call.keyword(and_words()) or call.text[start:].lstrip().startswith(",")
    after = _exact_name_ahead(request, call)
    if after and ((listed and joined) or after[0].isdigit() or read_stat(after.split()[0])):
        raise BadInput(
            _(
                "“{words}” seems to be about another character. Send that as a command of its own.",
                words=clip(call.ahead, 40),
            )
        )
    call.position = start


def implied_character(request: Request, call: Call) -> Character | None:
    """The one whose button was pressed, or whose player was replied to."""
    if call.invocation.character:
        character = request.table.character(call.invocation.character)
        if not (request.controls(character) or request.view.knows(character)):
            raise Stale
        return character
    replied_to = call.invocation.replied_to
    return character_of(request, replied_to) if replied_to and request.player.is_master else None


def own_character(request: Request) -> Character:
    if character := request.table.current_character(request.player):
        return character
    raise Refused(Why.NO_CHARACTER)


def rules_the_campaign(request: Request) -> bool:
    return request.game.campaign is not None and request.player.is_master


def pick(
    request: Request, call: Call, prompt: Markup, pool: Sequence[Character], key: str = "who"
) -> Character:
    if not pool:
        raise nobody()
    return request.table.character(call.choose(key, prompt, options(request, pool)))


def subject(
    request: Request, call: Call, prompt: Markup, *, before_text: bool = False
) -> Character:
    """Whom a command acts on: a player's own character, or anyone for the GM.

    Where free text follows the name, its first word is not taken for a name's beginning lightly.
    """
    master = rules_the_campaign(request)
    shortest = (3 if master else None) if before_text else 1
    character = typed_character(request, call, shortest=shortest) or implied_character(
        request, call
    )
    if character is None and not before_text:
        refuse_unknown_name(call)
    if character is None:
        character = (
            pick(request, call, prompt, request.nameable) if master else own_character(request)
        )
    return request.controlled(character.id)


def refuse_unknown_name(call: Call) -> None:
    """For when a name has not been found, and only a keyword or a number may come instead."""
    word = call.next_word()
    if word[:1].isalpha() and not is_keyword(word) and not any(map(str.isdigit, word[:2])):
        raise BadInput(_("I know no character called “{name}”.", name=clip(word, 40)))


def is_near_a_name(request: Request, word: str) -> bool:
    """Whether it looks like a slip of the finger in the name of someone at the table."""
    names = {fold(each.name).partition(" ")[0] for each in request.nameable}
    return fold(word) not in names and bool(get_close_matches(fold(word), names, 1, _NEARNESS))


def refuse_absent(request: Request, call: Call) -> None:
    """For when a name has not been found among those on the scene."""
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


def nobody() -> Refusal:
    return Refusal(_("There is nobody to choose from yet."))
