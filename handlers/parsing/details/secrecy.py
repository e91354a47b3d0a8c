"""The words that make an entry secret. They count wherever they stand, so they go first."""

from typing import NamedTuple

from handlers.parsing.details.scanner import DASHES, Scanner
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import is_an_adjective
from rules.entries import Secret, Section

_WHOSE = {Secret.PLAYER: w.PLAYERS_SECRET, Secret.MASTER: w.MASTERS_SECRET}

_OPENERS, _CLOSERS = "([", ")]"


class Found(NamedTuple):
    # The line without those words.
    rest: str
    # None if it does not say whose.
    whose: Secret | None


def find(line: str) -> Found | None:
    scanner, is_in_text = Scanner(line, Section.TRAITS), False
    for at in range(len(scanner.tokens)):
        scanner.at = at
        if scanner.sees_mark("#") and scanner.peek(1).kind != "number":
            break
        is_in_text |= scanner.sees_mark(":\n")
        whose = scanner.one_of(_WHOSE)
        is_plain = whose is not None or scanner.take(w.SECRETLY)
        if (is_plain or scanner.take(w.A_SECRET)) and _is_meant(scanner, at, is_plain, is_in_text):
            return Found(_without(scanner, at), whose)
    return None


def _is_meant(scanner: Scanner, start: int, is_plain: bool, is_in_text: bool) -> bool:
    """«Скрытый клинок» is a name, and «тайно служит Сато» a description."""
    before, after = scanner.token(start - 1), scanner.peek()
    is_set_off = before.is_mark and after.is_mark
    if start == 0 and (scanner.done or not is_plain):
        return False
    if is_in_text:
        return is_set_off or (is_plain and scanner.done)
    # In «Заражён скрытый 5 ходов» there is no noun for it to describe.
    is_dangling = scanner.token(start).typed.islower() and after.kind != "word"
    return is_plain or is_set_off or (is_dangling and is_an_adjective(scanner.folded[start]))


def _without(scanner: Scanner, start: int) -> str:
    end = scanner.at
    if scanner.token(start - 1).typed in tuple(_OPENERS) and scanner.sees_mark(_CLOSERS):
        start, end = start - 1, end + 1
    head = scanner.source[: scanner.token(start).start]
    tail = scanner.source[scanner.token(end - 1).end :]
    if not head.strip():
        return tail.lstrip(" ,;:")
    if head.rstrip().endswith((":", "(")):
        return head + tail.lstrip(" ,;:.")
    return head.rstrip(" ,;🔒").rstrip(DASHES).rstrip() + ("" if tail.strip() == "." else tail)
