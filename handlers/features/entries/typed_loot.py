"""The words of taking, stashing or splitting, in any order: what, how many, whence and for whom."""

from dataclasses import dataclass, field

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.request import Request
from handlers.framework.text import clip, dotted
from handlers.parsing import copies, difficulties, people
from handlers.parsing.keywords import and_words, everyone_words, is_keyword
from handlers.parsing.names import find_name
from handlers.parsing.reader import take_a_mark, take_conjunction
from handlers.presentation.entries import title
from handlers.presentation.loot_events import pile_name
from locales import _, words
from rules import loot
from rules.character import Character, Role
from rules.entries import Entry
from rules.loot import Thing


def stash_words() -> tuple[str, ...]:
    return words("stash, the stash, party stash")


@dataclass
class TypedLoot:
    # Those that fit what was typed; None if no name was.
    things: list[tuple[Character, Entry]] | None = None
    piles: list[Character] | None = None
    count: int | None = None
    is_everything: bool = False
    characters: list[Character] = field(default_factory=list)

    def narrowed(self, offered: list[Thing]) -> list[Thing]:
        named = None if self.things is None else {(p.id, e.id) for p, e in self.things}
        return [
            (pile, item)
            for pile, item in offered
            if (named is None or (pile.id, item.id) in named)
            and (self.piles is None or pile in self.piles)
        ]


def read_several(
    request: Request, call: Call, offered: list[tuple[Character, Entry]]
) -> list[TypedLoot]:
    """As in «фонарь и 2 факела Мире». A pile or a character named once is for them all."""
    parts = [read_loot(request, call, offered, is_listed=True)]
    while not call.done:
        parts.append(read_loot(request, call, offered, is_listed=True))
    piles = [each.piles for each in parts if each.piles]
    takers = [each.characters for each in parts if each.characters]
    for each in parts:
        each.piles = piles[0] if len(piles) == 1 else each.piles
        each.characters = takers[0] if len(takers) == 1 else each.characters
    return parts


def read_loot(
    request: Request, call: Call, offered: list[tuple[Character, Entry]], *, is_listed: bool = False
) -> TypedLoot:
    """With `is_listed` it stops where the next thing begins."""
    typed, piles = TypedLoot(), loot.piles(request.table)
    while not (call.done or (is_listed and typed.things and _is_another_ahead(call, offered))):
        call.count_a_term()
        is_a_source = call.keyword(words("from, off"))
        if call.keyword(stash_words()):
            stash = [each for each in piles if each.place.role is Role.STASH]
            typed.piles = stash if is_a_source else typed.piles
        elif is_a_source or not _take_a_thing(call, typed, offered):
            _take_another_word(request, call, typed, piles, is_a_source=is_a_source)
    if typed.count == 0:
        raise BadInput(_("Zero would change nothing."))
    return typed


def thing_options(things: list[Thing]) -> dict[str, str]:
    return {f"{pile.id}-{item.id}": dotted(title(item), pile_name(pile)) for pile, item in things}


def choose_thing(call: Call, things: list[Thing], *, always: bool = False, part: str = "") -> Thing:
    if not things:
        raise BadInput(_("There is nothing like that among the loot. See /loot."))
    if not (things[1:] or always):
        return things[0]
    options = thing_options(things)
    chosen = call.choose(f"thing{part}", _("Which one?"), options, columns=1)
    return things[list(options).index(chosen)]


def _is_another_ahead(call: Call, offered: list[tuple[Character, Entry]]) -> bool:
    after = call.fork()
    if not take_conjunction(after):
        return False
    _count(after)
    return _take_a_thing(after, TypedLoot(), offered)


def _take_a_thing(
    call: Arguments, typed: TypedLoot, offered: list[tuple[Character, Entry]]
) -> bool:
    named = ((entry.name, (holder, entry)) for holder, entry in offered)
    found = find_name(call.ahead, named, is_keyword, shortest_beginning=3)
    if typed.things is not None or not found.candidates:
        return False
    typed.things = found.candidates
    call.skip(found.length)
    return True


def _take_another_word(
    request: Request, call: Call, typed: TypedLoot, piles: list[Character], *, is_a_source: bool
) -> None:
    if typed.piles is None and (named := _typed_piles(call, piles)):
        typed.piles = named
    elif is_a_source:
        raise BadInput(
            _("I find nothing to take from “{name}”. See /loot.", name=clip(call.ahead, 40))
        )
    elif call.keyword(_fillers()) or take_a_mark(call):
        pass
    elif call.keyword((*everyone_words(), *words("everything, the lot"))):
        typed.is_everything = True
    elif typed.count is None and (count := _count(call)) is not None:
        typed.count = count
    elif character := people.typed_character(request, call, shortest=None):
        typed.characters.append(character)
    elif typed.things is None:
        raise BadInput(_("I find no “{what}” here. See /loot.", what=clip(call.next_word(), 40)))
    else:
        raise call.puzzled()


def _typed_piles(call: Call, piles: list[Character]) -> list[Character]:
    bodies = [each for each in piles if each.place.role is not Role.STASH]
    found = find_name(call.ahead, ((each.name, each) for each in bodies), is_keyword, 3)
    if not found.candidates:
        return []
    if copy := copies.by_number(call, bodies, found):
        return [copy]
    is_plural = copies.is_a_plural(call, bodies)
    call.skip(found.length)
    if is_plural or not found.candidates[1:]:
        return found.candidates
    options = {number: each.name for number, each in enumerate(found.candidates)}
    return [found.candidates[call.choose(f"pile{call.position}", _("From whom?"), options)]]


def _fillers() -> tuple[str, ...]:
    among = (*words("evenly, among all"), *words("between, for, myself"))
    return (*among, *words("to, into"), *and_words())


def _count(call: Arguments) -> int | None:
    count = call.times()
    return difficulties.number(call) if count is None else count
