"""Words are the dear part of a view, and most are the same for every player and as before."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from handlers.framework.view import View
from locales import current_language
from rules.documents import digest

T = TypeVar("T")


# By what they were made from, the last used last.
Words: TypeAlias = OrderedDict[Hashable, Any]

# Enough for 200 busy tables.
_MOST_KEPT = 30_000


@dataclass
class Memo:
    """One reading's use of the words that all readings share."""

    _words: Words
    _outlooks: dict[int | None, str] = field(default_factory=dict)

    def worded(self, view: View, seen: object, make: Callable[[], T]) -> T:
        """`seen` is what is put into words, as this viewer sees it."""
        return self._kept((self._outlook(view), digest(seen)), make)

    def worded_for(self, view: View, whole: Hashable, make: Callable[[], T]) -> T:
        """`whole` may hold secrets, so what is made of it is kept for this viewer alone."""
        return self._kept((self._outlook(view), view.audience.user_id, whole), make)

    def _kept(self, key: Hashable, make: Callable[[], T]) -> T:
        words: T = self._words.pop(key) if key in self._words else make()
        self._words[key] = words
        if len(self._words) > _MOST_KEPT:
            self._words.popitem(last=False)
        return words

    def _outlook(self, view: View) -> str:
        """All else that the words depend on."""
        viewer = view.audience.user_id
        if viewer not in self._outlooks:
            known = [
                (e.id, e.name, e.place.owner, view.sees_numbers(e.who)) for e in view.characters()
            ]
            outlook = view.campaign, current_language(), view.is_console, view.table.rules, known
            self._outlooks[viewer] = digest(outlook)
        return self._outlooks[viewer]
