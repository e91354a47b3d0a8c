"""Words that say what to do with effects, wherever they stand. They are cut out of the line."""

import re
from collections.abc import Iterator
from itertools import islice

from handlers.framework.arguments import WORD, Arguments
from handlers.parsing import difficulties
from handlers.parsing.keywords import removal_words
from handlers.presentation import entry_words as w
from locales import words
from rules.words import fold

_MOST_WORDS = 16
_FREE_TEXT = re.compile(r"[:\n#«“„\"]")


def take_extension(line: Arguments) -> bool:
    """«Продлить», or the «ещё» of «ещё на 2 раунда»."""
    for start, after in _places(line):
        if after.keyword(words("more (of a time)")):
            count = after.fork()
            count.keyword(words("for"))
            difficulties.number(count)
            is_found = fold(count.next_word()).rstrip(".") in w.ROUNDS
        else:
            is_found = after.keyword(words("extend, prolong"))
        if is_found:
            line.start_over(line.text[:start] + after.ahead)
            return True
    return False


def take_clearing(line: Arguments) -> bool:
    """«Снять всё», which leaves only names. In «снять всем страх» the word is for the party."""
    for start, after in _places(line):
        if after.keyword(removal_words()) and after.keyword(words("everything, all effects")):
            is_cleared = after.keyword(words("from, off")) or after.done
            if is_cleared:
                line.start_over(line.text[:start] + after.ahead)
            return is_cleared
    return False


def _places(line: Arguments) -> Iterator[tuple[int, Arguments]]:
    head = _FREE_TEXT.split(line.text, maxsplit=1)[0]
    for word in islice(WORD.finditer(head), _MOST_WORDS):
        place = line.fork()
        place.position = word.start()
        yield word.start(), place
