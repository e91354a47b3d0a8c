"""Words are the dear part of a view, and most are the same for every player and as before."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from handlers.framework.view import View
from locales import current_language
from rules.documents import digest

T = TypeVar("T")


@dataclass
class Memo:
    _before: dict[Hashable, Any] = field(default_factory=dict)
    _now: dict[Hashable, Any] = field(default_factory=dict)
    _outlooks: dict[int | None, str] = field(default_factory=dict)

    def following(self) -> "Memo":
        """For the next reading. What that one does not use is then forgotten."""
        return Memo(self._now)

    def worded(self, view: View, seen: object, make: Callable[[], T]) -> T:
        """`seen` is what is put into words, as this viewer sees it."""
        key = self._outlook(view), digest(seen)
        if key not in self._now:
            self._now[key] = self._before[key] if key in self._before else make()
        return self._now[key]  # type: ignore[no-any-return]

    def _outlook(self, view: View) -> str:
        """All else that the words depend on."""
        viewer = view.audience.user_id
        if viewer not in self._outlooks:
            known = [(e.id, e.name, view.sees_numbers(e.who)) for e in view.characters()]
            outlook = current_language(), view.is_console, view.table.rules, known
            self._outlooks[viewer] = digest(outlook)
        return self._outlooks[viewer]
