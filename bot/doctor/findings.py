"""What a check has to say."""

from dataclasses import dataclass
from enum import Enum


class Verdict(Enum):
    """The marks are ASCII, which every terminal has."""

    GOOD = "[+]"
    # Worth knowing, but the bot works.
    NOTE = "[i]"
    FAULT = "[!]"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str


def good(text: str) -> Finding:
    return Finding(Verdict.GOOD, text)


def note(text: str) -> Finding:
    return Finding(Verdict.NOTE, text)


def fault(text: str) -> Finding:
    return Finding(Verdict.FAULT, text)
