"""Names that a word may have been meant for: a slip of the finger, or the wrong keyboard layout."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from handlers.parsing.keywords import is_keyword
from handlers.parsing.names import find_name
from locales.forms import is_an_ordinary_word
from rules.character import Character
from rules.words import fold

# One wrong letter in four.
_NEARNESS = 0.75
_STEM_NEARNESS = 0.8
_ENDING = re.compile("(?<=...)(?:[оеая]м|[ое]й|[аяуюеиыоьй])$")
_SHORTEST = 3
_MOST_ADDED = 3
_LATIN_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`{}:\"<>~"
_RUSSIAN_KEYS = "йцукенгшщзхъфывапролджэячсмитьбюехъжэбюе"
_TO_RUSSIAN = str.maketrans(_LATIN_KEYS, _RUSSIAN_KEYS)
_TO_LATIN = str.maketrans(_RUSSIAN_KEYS[:32], _LATIN_KEYS[:32])


def misspelt(word: str, pool: Sequence[Character]) -> list[Character]:
    first_words = {each.id: fold(each.name).partition(" ")[0].partition("-")[0] for each in pool}
    if fold(word) in first_words.values():
        return []
    near = get_close_matches(fold(word), set(first_words.values()), 3, _NEARNESS)
    # The ending of «троля» is no second slip.
    stems = {_stem(each): each for each in first_words.values() if each[_SHORTEST:]}
    near += [stems[each] for each in get_close_matches(_stem(fold(word)), stems, 3, _STEM_NEARNESS)]
    # «Гоблинский» is as near to Гоблин, but no slip adds that much.
    near = [each for each in near if len(word) - len(each) <= _MOST_ADDED]
    return [each for each in pool if first_words[each.id] in near]


def _stem(word: str) -> str:
    return _ENDING.sub("", word)


def meant_by(word: str, pool: Sequence[Character]) -> list[Character]:
    """Those whose name the word may be a slip for. Nobody for an ordinary word, such as «Лира»."""
    if len(word) < _SHORTEST or is_keyword(word) or any(map(str.isdigit, word)):
        return []
    named = [(each.name, each) for each in pool]
    switched = word.lower().translate(_TO_RUSSIAN if word.isascii() else _TO_LATIN)
    near = find_name(switched, named, is_keyword, None).candidates or misspelt(word, pool)
    return near if near and not is_an_ordinary_word(fold(word)) else []
