"""The line that makes NPCs: a name, one rank or six, a count, "important" and "hidden"."""

import re
from dataclasses import dataclass, field

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from handlers.parsing import difficulties
from handlers.parsing.dashes import LONE_DASH
from handlers.parsing.details.nominative import nominative
from handlers.parsing.keywords import hidden_words, rank_words, read_stat
from handlers.parsing.new_character import capitalized, read_name, split_ranks
from handlers.parsing.reader import Line, Part, read
from locales import _, words
from locales.forms import can_be, is_counted_by, one_of_them, singular
from rules.ranks import Rank, Stat, read_rank
from rules.words import fold

_CAPITAL_RANK = re.compile(r"\(?([A-FS]|FFF?|SSS?|(?<=\()[АВСЕБДФ](?=\)))\)?(?![^\s,;])")
_IN_QUOTES = re.compile(r'[«"“]([^«»"“”]+)[»"”]')
# Above this a number after a name is plainly part of it, as in «Агент 47».
_LARGEST_PACK = 20


@dataclass
class TypedNpc:
    name: str = ""
    ranks: list[Rank] = field(default_factory=list)
    count: int | None = None
    important: bool = False
    offstage: bool = False
    # The count came first, so the name is in the plural.
    is_declined: bool = False

    def take(self, line: Line) -> bool:
        """A part for the reader. The name and the ranks that end it are the line's text."""
        call = line.call
        may_be_an_order = not call.position and call.next_word().islower()
        if may_be_an_order and call.keyword(words("add, create")):
            self.is_declined = True
            return True
        if may_be_an_order and call.keyword(words("plus, another")):
            self.is_declined = call.keyword(words("one (declined)"))
            return True
        # «Важный гусь» is a name, and «важный Барон» is not.
        is_before_a_name = (
            call.next_word().islower() and call.fork(len(call.next_word())).next_word().istitle()
        )
        # «Орк босс A» is a name too.
        importance = (*words("important, major"), *(words("boss") if self.ranks else ()))
        if (line.free or is_before_a_name) and call.keyword(importance):
            self.important = True
        elif call.keyword(words("secretly, in secret")) or (
            line.free and call.keyword(_offstage_words())
        ):
            self.offstage = True
        elif self.ranks and (after := call.fork()).keyword(words("invisible, unseen")):
            self.offstage |= bool(line.ask_until(after, {True: _("🙈 In ambush")}))
        elif self.ranks and (after := call.fork()).keyword(words("ally, friendly, foe")):
            line.ask_until(after, {}, _("An NPC's side is chosen when a fight starts."))
        else:
            return self._take_count(line) or self._take_lone_rank(line) or _take_dash(line)
        return True

    def _take_count(self, line: Line) -> bool:
        call, after = line.call, line.call.fork()
        if self.count is None and (count := call.times()) is not None:
            self.count = count
            return True
        number = after.number() if line.free else _leading_number(after)
        if number is None:
            return False
        if after.keyword(words("hp, health")):
            raise BadInput(_("An NPC's HP come from its Body. To change them afterwards: /set"))
        is_after_a_rank = bool(self.ranks) or (bool(line.free[1:]) and read_rank(_last_word(line)))
        if self.count is not None:
            return False
        if after.keyword(words("pieces")) or (is_after_a_rank and line.free):
            self.count, call.position = number, after.position
        elif not line.free and _counts_creatures(number, call.next_word(), after.next_word()):
            self.count, self.is_declined, call.position = number, True, after.position
        elif 1 < number <= _LARGEST_PACK:
            self.count = line.ask_until(
                after,
                {number: _("How many there are: {count}", count=number)},
            )
            self.is_declined = self.count is not None and not line.free
        else:
            return False
        return True

    def _take_lone_rank(self, line: Line) -> bool:
        """One in brackets, or with more of the name after it."""
        call, after = line.call, line.call.fork()
        after.keyword(rank_words())
        found = after.match(_CAPITAL_RANK)
        following = after.next_word()
        is_inside = (
            len(following) > 3
            and following.isalpha()
            and not after.fork().keyword(
                (*_offstage_words(), *words("important, major"), *words("pieces"))
            )
        )
        is_among_ranks = line.free and (
            read_rank(_last_word(line)) or read_stat(_last_word(line).rstrip(":"))
        )
        if not found or self.ranks or is_among_ranks or not (is_inside or found[0][0] == "("):
            return False
        self.ranks, call.position = [*filter(None, [read_rank(found[1])])], after.position
        return True


def read_npc(call: Call, *more: Part) -> TypedNpc:
    typed = TypedNpc()
    text = read(call, *more, typed.take).text()
    quoted = _IN_QUOTES.match(text)
    name, ranks = split_ranks(f"-{text[quoted.end() :]}" if quoted else text, (1, len(Stat)))
    if quoted:
        name = read_name(quoted[1] if name == "-" else quoted[0] + name[1:])
    if ranks and typed.ranks:
        raise BadInput(_("“{name}”: give one rank, or six in a row.", name=clip(name, 40)))
    typed.name, typed.ranks = name, ranks or typed.ranks
    if typed.is_declined and name.isalpha():
        typed.name = singular(fold(name)).capitalize()
    elif typed.is_declined and name and not quoted:
        # The first suits «злых гноллов», and the second «стражника короля».
        one = one_of_them(name)
        typed.name = capitalized(
            one if one != name else " ".join(nominative(name.split()) or [name])
        )
    return typed


def _take_dash(line: Line) -> bool:
    """The one in «Тролль — B», but not in «Тролль — хранитель моста»."""
    after = line.call.fork()
    if not after.match(LONE_DASH):
        return False
    is_before_a_figure = after.sees(_CAPITAL_RANK) or after.times() or after.keyword(rank_words())
    return bool(is_before_a_figure and line.call.match(LONE_DASH))


def _offstage_words() -> tuple[str, ...]:
    unseen = (*words("in ambush, hiding"), *words("stealthily, blindly"))
    return (*hidden_words(), *words("offstage"), *unseen)


def _leading_number(arguments: Arguments) -> int | None:
    groups = {2: words("two (days)"), 3: words("three (days)"), 4: words("four (together)")}
    groups |= {5: words("five (together)"), 6: words("six (together)")}
    objects = {2: words("two (whom)"), 3: words("three (whom)"), 4: words("four (whom)")}
    return arguments.one_of(groups) or arguments.one_of(objects) or difficulties.number(arguments)


def _counts_creatures(number: int, typed: str, following: str) -> bool:
    """As in «3 скелета» and «два волка». «Три Толстяка» may be a name."""
    word = fold(following)
    if number < 2 or not (word[1:].isalpha() and (typed.isdecimal() or following.islower())):
        return False
    return is_counted_by(number, word) or can_be(word, "gent", "NOUN")


def _last_word(line: Line) -> str:
    return line.call.text[line.free[-1].start : line.free[-1].end]
