"""Telling whether two words are forms of one name."""

import re
from functools import lru_cache

_ENDINGS = (
    "а я у ю е и ы о ь й ом ем ой ей ам ям ах ях ов ев ью "
    "ий ый ая яя ое ее ого его ому ему ым им ую юю"
)
# Павел → Павлу, Лев → Льва, боец → бойца, стрелок → стрелка.
_FLEETING_VOWEL = re.compile(r"[ое](?=[вклнцбм]$)")


@lru_cache(maxsize=4096)
def _stems(word: str) -> frozenset[str]:
    stems = {word, word.removesuffix("'s")}
    stems.update(word.removesuffix(ending) for ending in _ENDINGS.split())
    stems.update(_FLEETING_VOWEL.sub(filler, word) for filler in ("", "ь", "й"))
    return frozenset(stem for stem in stems if len(stem) >= 2 or stem == word)


def same_word(first: str, second: str) -> bool:
    """Both words are folded. Names are Russian even in an English chat, so this always applies."""
    return not _stems(first).isdisjoint(_stems(second))
