"""Lines with their meanings, read from a file like careless_lines.toml."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from tests.words.fixed_table import FOES, PARTY

CARELESS_LINES = Path(__file__).with_name("careless_lines.toml")
_GROUPS = {"party": list(PARTY), "foes": FOES}


@dataclass(frozen=True)
class Line:
    speaker: str
    text: str
    readings: list[str]
    is_ordinary: bool

    def means(self, facts):
        return any(_are_same(_facts_of(each, self.speaker), facts) for each in self.readings)


def read_lines(path):
    with path.open("rb") as file:
        sections = tomllib.load(file)
    assert sections.keys() <= {"ordinary", "doubtful"}
    return [
        Line(speaker, text, [meaning] if isinstance(meaning, str) else meaning, kind == "ordinary")
        for kind, speakers in sections.items()
        for speaker, lines in speakers.items()
        for text, meaning in lines.items()
    ]


def _facts_of(meaning, speaker):
    for fact in meaning.split("; "):
        names, _, what = fact.rpartition(": ")
        for name in _GROUPS.get(names) or (names or speaker).split(", "):
            yield name, what


def _are_same(wanted, facts):
    left = list(facts)
    for pattern in wanted:
        found = next((fact for fact in left if all(map(_fits, pattern, fact))), None)
        if found is None:
            return False
        left.remove(found)
    return not left


def _fits(pattern, text):
    words = (re.escape(word) for word in _fold(pattern).split())
    choices = (word.replace(r"\*", r"[^\W\d]*").replace(r"\|", "|") for word in words)
    return re.fullmatch(" ".join(f"(?:{each})" for each in choices), _fold(text))


def _fold(text):
    return text.casefold().replace("ё", "е")
