"""A list of phrases from the catalogue, to be found among folded words in any of their forms."""

from collections.abc import Sequence
from functools import cache, cached_property

from locales import words

Phrase = tuple[frozenset[str], ...]


class Phrases:
    """In the list, a word that ends in * stands for that stem with any ending."""

    def __init__(self, *lists: str) -> None:
        self.lists = lists

    def __or__(self, other: "Phrases") -> "Phrases":
        return _joined(self.lists + other.lists)

    def __contains__(self, word: str) -> bool:
        return self.length_at([word], 0) > 0

    def length_at(self, typed: Sequence[str], at: int) -> int:
        """How many words the longest phrase that starts here has; 0 if none does."""
        if at >= len(typed) or typed[at] not in self._by_first_word:
            return 0
        for rest in self._by_first_word[typed[at]]:
            ahead = typed[at + 1 : at + 1 + len(rest)]
            if len(ahead) == len(rest) and all(map(frozenset.__contains__, rest, ahead)):
                return 1 + len(rest)
        return 0

    def may_start_with(self, word: str) -> bool:
        return word in self._by_first_word

    def occurs_in(self, typed: Sequence[str]) -> bool:
        return any(self.length_at(typed, at) for at in range(len(typed)))

    def name_like(self, word: str) -> str:
        """The first of the list in the alphabet of this word."""
        return next(each for each in words(self.lists[0]) if each.isascii() == word.isascii())

    @cached_property
    def _by_first_word(self) -> dict[str, list[Phrase]]:
        spellings = {each for listed in self.lists for each in words(listed)}
        phrases = [tuple(map(_forms, spelling.split())) for spelling in spellings]
        index: dict[str, list[Phrase]] = {}
        for phrase in sorted(phrases, key=len, reverse=True):
            for form in phrase[0]:
                index.setdefault(form, []).append(phrase[1:])
        return index


@cache
def _joined(lists: tuple[str, ...]) -> Phrases:
    """A reader may join lists each time that it runs, and their index is made once."""
    return Phrases(*lists)


def _forms(word: str) -> frozenset[str]:
    stem = word.removesuffix("*")
    endings = words("s, es") if stem != word else ()
    return frozenset([stem, *(stem + each for each in endings if each.isascii() == stem.isascii())])
