"""Rate limits: Telegram's on the messages we send, and ours on the updates of one person."""

from collections import OrderedDict, deque

from rules.limits import Limit, LimitExceeded

# Our clock and Telegram's do not tick together.
_MARGIN = 1.05


class SlidingWindow:
    """The times of recent events, for a limit of so many events in so many seconds."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._times: deque[float] = deque()

    def wait(self, allowed: int, now: float) -> float:
        """How long until one more would be within the allowance."""
        while self._times and self._times[0] <= now - self._seconds:
            self._times.popleft()
        if len(self._times) < allowed:
            return 0
        return self._times[-allowed] + self._seconds - now

    def add(self, now: float) -> None:
        self._times.append(now)


class ChatPace:
    """Cosmetic redraws get only part of the allowance, so that a result never has to wait."""

    def __init__(self, *, is_group: bool) -> None:
        self._is_group = is_group
        self._burst = SlidingWindow(5 * _MARGIN)
        self._minute = SlidingWindow(60 * _MARGIN)

    def wait(self, now: float, *, cosmetic: bool) -> float:
        burst = self._burst.wait(3 if cosmetic else 5, now)
        minute = self._minute.wait(12 if cosmetic else 20, now)
        return max(burst, minute if self._is_group else 0)

    def add(self, now: float) -> None:
        self._burst.add(now)
        self._minute.add(now)

    def is_idle(self, now: float) -> bool:
        return not self._minute.wait(1, now)


class Pacing:
    def __init__(self, *, enabled: bool) -> None:
        self.enabled = enabled
        self._overall = SlidingWindow(_MARGIN)
        self._chats: OrderedDict[int, ChatPace] = OrderedDict()

    def wait(self, chat_id: int, now: float, *, cosmetic: bool) -> float:
        chat = self._chats.get(chat_id)
        own = chat.wait(now, cosmetic=cosmetic) if chat else 0
        return max(own, self._overall.wait(20 if cosmetic else 30, now))

    def add(self, chat_id: int, now: float) -> None:
        if not self.enabled:
            return
        self._overall.add(now)
        self._chats.setdefault(chat_id, ChatPace(is_group=chat_id < 0)).add(now)
        self._chats.move_to_end(chat_id)
        while next(iter(self._chats.values())).is_idle(now):
            self._chats.popitem(last=False)


class PersonLimit:
    def __init__(self) -> None:
        self._people: OrderedDict[int, SlidingWindow] = OrderedDict()
        self._warned: set[int] = set()

    def admit(self, person: int, now: float, *, is_tap: bool) -> bool:
        """Whether to handle the update. Raises `LimitExceeded` where the person should be told:
        on every tap over the limit, but only on the first such message."""
        window = self._people.setdefault(person, SlidingWindow(60))
        if window.wait(Limit.UPDATES_A_MINUTE.maximum, now):
            if is_tap or person not in self._warned:
                self._warned.update([] if is_tap else [person])
                raise LimitExceeded(Limit.UPDATES_A_MINUTE)
            return False
        window.add(now)
        self._warned.discard(person)
        self._people.move_to_end(person)
        while not next(iter(self._people.values())).wait(1, now):
            self._warned.discard(self._people.popitem(last=False)[0])
        return True
