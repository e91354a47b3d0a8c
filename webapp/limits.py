"""How much one person, and everybody, may ask of the Mini App."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from locales import _

BODY_BYTES = 64 * 1024
BODY_SECONDS = 10
ACTIONS_A_MINUTE = 120
READS_A_MINUTE = 900
OPEN_FOR_ONE = 12
OPEN_IN_ALL = 2000


class Rejected(Exception):
    def __init__(self, status: int, text: str) -> None:
        self.status, self.text = status, text


class Limits:
    def __init__(self) -> None:
        self._minute = 0
        self._requests: Counter[tuple[int, bool]] = Counter()
        self._open: Counter[int] = Counter()
        self._open_in_all = 0

    @contextmanager
    def admitting(self, person: int, now: float, *, is_an_action: bool) -> Iterator[None]:
        self._check_rate(person, now, is_an_action)
        if self._open[person] >= OPEN_FOR_ONE:
            raise Rejected(429, _("The table is open in too many places. Close one of them."))
        if self._open_in_all >= OPEN_IN_ALL:
            raise Rejected(503, _("I am too busy now. The chat still works."))
        self._open[person] += 1
        self._open_in_all += 1
        try:
            yield
        finally:
            self._open_in_all -= 1
            self._open[person] -= 1
            if not self._open[person]:
                del self._open[person]

    def _check_rate(self, person: int, now: float, is_an_action: bool) -> None:
        if (minute := int(now // 60)) != self._minute:
            self._minute, self._requests = minute, Counter()
        self._requests[person, is_an_action] += 1
        most = ACTIONS_A_MINUTE if is_an_action else READS_A_MINUTE
        if self._requests[person, is_an_action] > most:
            text = _(
                "Too fast: the limit is {maximum} requests a minute. Wait a little.", maximum=most
            )
            raise Rejected(429, text)
