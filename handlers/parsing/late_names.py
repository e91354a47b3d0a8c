"""Names that come after a command's first words, where one may just as well be part of a label."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from handlers.framework.arguments import Arguments
from handlers.framework.request import Request
from handlers.parsing import choosing, people
from handlers.parsing.keywords import (
    and_words,
    edge_words,
    everyone_words,
    except_words,
    is_keyword,
    read_stat,
    too_words,
)
from handlers.parsing.names import find_name
from handlers.parsing.reader import Line, ends_a_phrase
from locales import _, words
from rules.character import Character
from rules.words import fold

_FIGURE = re.compile(r"[-+−]?[dкд]?[0-9]", re.IGNORECASE)
_COPY_NUMBER = re.compile(r"[№#]\s*[0-9]+")


@dataclass(frozen=True)
class LateName:
    """A whole name, or the word for everyone, that stands next. Nothing has been taken yet."""

    length: int
    # Spelt as on the sheet, and so in the nominative.
    is_exact: bool
    after: Arguments
    candidates: list[Character]

    @property
    def stands_alone(self) -> bool:
        following = fold(self.after.next_word())
        is_a_joint = following in and_words() or following in too_words()
        return ends_a_phrase(self.after) or is_a_joint or is_keyword(following)

    @property
    def has_its_own_rule(self) -> bool:
        return bool(self.after.sees(_FIGURE) or read_stat(self.after.next_word()))

    @property
    def has_its_own_edge(self) -> bool:
        after = self.after.fork()
        return bool(self.candidates and (after.one_of(edge_words()) or after.signed()))


def late_name(
    request: Request,
    line: Line,
    pool: Sequence[Character] | None = None,
    *,
    at: Arguments | None = None,
) -> LateName | None:
    call = at or line.call
    word = fold(call.next_word())
    if word in everyone_words() or word.startswith("@"):
        return LateName(len(word), True, call.fork(len(word)), [])
    if mention := next(
        (each for each in line.call.invocation.mentions if call.ahead.startswith(each)), None
    ):
        return LateName(len(mention), True, call.fork(len(mention)), [])
    # Every word of a label comes here, so most are let go by their first letter.
    named = [
        (each.name, each)
        for each in (request.nameable if pool is None else pool)
        if fold(each.name)[:1] == word[:1]
    ]
    found = find_name(call.ahead, named, is_keyword, None) if named else None
    if not (found and found.candidates):
        return None
    typed, after = fold(call.ahead[: found.length]), call.fork(found.length)
    after.match(_COPY_NUMBER)
    is_exact = any(fold(each.name) == typed for each in found.candidates)
    return LateName(after.position - call.start, is_exact, after, found.candidates)


def after_an_exception(request: Request, line: Line, named: list[Character]) -> list[Character]:
    """Empty unless «кроме» stands next. If no name follows it, it is asked about."""
    after = line.call.fork()
    if not (named[1:] and after.keyword(except_words())):
        return []
    rest = people.take_exception(request, line.call, named)
    if rest is None:
        line.ask_until(after, {}, _("I can leave somebody out only by name."))
    return rest or named


@dataclass
class Names:
    """A part for the reader: those whom a command is about, named at its start or later."""

    request: Request
    pool: Sequence[Character] | None = None
    characters: list[Character] = field(default_factory=list)

    def take(self, line: Line) -> bool:
        call, start = line.call, line.call.start
        if not call.position:
            return self._add(line, shortest=1)
        if rest := after_an_exception(self.request, line, self.characters):
            self.characters = rest
            return True
        name = late_name(self.request, line, self.pool)
        if name is None:
            # A slip of the finger, «второму гоблину» or a name's beginning.
            return not (self.characters or line.free) and self._add(line, shortest=None)
        # «Снять с Торна 1».
        is_a_source = (
            line.previous in words("from, off") and not line.free[1:] and call.takes_amount
        )
        leads = words("from, off") if is_a_source else words("to, for, on (before a name)")
        is_led_up_to = line.previous in leads
        is_apart = is_led_up_to or not line.previous or line.after_a_joint
        if is_apart and self.characters[1:] and name.has_its_own_edge:
            # «У Торна помеха» is not for all who are called.
            raise people.about_another(call.ahead)
        if line.after_a_preposition and not (is_led_up_to and not self.characters):
            return False
        if not self.characters:
            if not (
                name.stands_alone
                or name.has_its_own_rule
                or ((is_led_up_to or not line.previous) and not name.is_exact)
                # «У всех проверка воли».
                or (is_led_up_to and not (name.candidates or line.free[1:]))
            ):
                return False
            line.drop(start, leads)
            return self._add(line, shortest=None)
        if line.previous and not line.after_a_joint:
            return False
        if name.is_exact and name.has_its_own_rule:
            raise people.about_another(call.ahead)
        if not name.stands_alone or (
            name.candidates and all(each in self.characters for each in name.candidates)
        ):
            return False
        position = call.position
        if line.ask(name.length, {True: _("One more character")}):
            call.position = position
            line.drop(start, and_words())
            self._add(line, shortest=None)
        return True

    def _add(self, line: Line, shortest: int | None) -> bool:
        named = people.typed_characters(self.request, line.call, self.pool, shortest)
        self.characters = people.together(self.characters, named)
        return bool(named)


@dataclass
class Roller:
    """A part for the reader: the one character who rolls, if any is named."""

    request: Request
    character: Character | None = None

    def take(self, line: Line) -> bool:
        call, request = line.call, self.request
        if not call.position:
            return not call.sees(_FIGURE) and self._choose(line, shortest=3)
        name = late_name(request, line)
        if not (name and name.candidates) or self.character in name.candidates:
            return False
        is_free = self.character is None and all(map(request.controls, name.candidates))
        if line.previous in words("for, because") and is_free and request.player.is_master:
            line.drop(call.start, words("for, because"))
            return self._choose(line, shortest=None)
        if line.after_a_preposition or not name.is_exact:
            return False
        is_apart = not line.previous or line.after_a_joint
        if is_free and ((is_apart and name.stands_alone) or read_stat(name.after.next_word())):
            return self._choose(line, shortest=None)
        if is_apart and name.has_its_own_rule and self.character:
            raise people.about_another(call.ahead)
        return False

    def _choose(self, line: Line, shortest: int | None) -> bool:
        """A name's beginning counts only among one's own: it may be the start of a label."""
        call, request = line.call, self.request
        everyone = request.nameable
        own = choosing.controllable(request)
        named = people.typed_character(request, call, own, shortest)
        named = named or people.typed_character(request, call, everyone, shortest=None)
        self.character = request.controlled(named.id) if named else None
        return named is not None
