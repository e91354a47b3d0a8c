"""Rate limits: Telegram's on the messages we send, and ours on the updates of one person."""

from collections import OrderedDict, deque

from rules.limits import Limit, LimitExceeded

# Our clock and Telegram's do not tick together.
_MARGIN = 1.05
_A_MINUTE = 20
_MINUTE_SECONDS = 61
_LONGEST_GAP_SECONDS = 4
# With so many messages in the last minute, a group is in the middle of play.
_BUSY = 4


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
    """A group's allowance is spent evenly: a burst is let through only while the messages
    after it can still follow at short gaps, instead of waiting for the minute to run out."""

    def __init__(self, *, is_group: bool) -> None:
        self._is_group = is_group
        self._burst = SlidingWindow(5 * _MARGIN)
        self._minute = SlidingWindow(_MINUTE_SECONDS)

    def wait(self, now: float, *, cosmetic: bool) -> float:
        waits = [self._burst.wait(3 if cosmetic else 5, now)]
        for count in range(1, _A_MINUTE + 1) if self._is_group else ():
            waits.append(self._minute.wait(count, now) - (_A_MINUTE - count) * _LONGEST_GAP_SECONDS)
        return max(waits)

    def is_busy(self, now: float) -> bool:
        return self._is_group and self._minute.wait(_BUSY, now) > 0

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

    def is_busy(self, chat_id: int, now: float) -> bool:
        return chat_id in self._chats and self._chats[chat_id].is_busy(now)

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
