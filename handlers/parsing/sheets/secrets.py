"""The part of a sheet that is for the GM's eyes alone."""

import re

from handlers.parsing.new_character import capitalized
from handlers.parsing.sheets.labels import Label, Topic, key_of
from handlers.presentation import entry_words as w
from handlers.presentation.phrases import Phrases
from locales import N_, _
from rules.entries import Secret, Trait
from rules.limits import Limit
from rules.words import fold

_FOR_THE_MASTER = Phrases(
    N_("for the gm only, only for the gm, gm only, for the gm, do not show the others")
)
_END_OF_A_HEAD = re.compile(r"[:!]|(?<=\w{2})\.(?= |$)| [—–-] ")
_MARKS = _FOR_THE_MASTER | w.SECRETLY | w.A_SECRET
_LAST_REMARK = re.compile(r"[,(\[] ?([^\W\d_][\w ]*)[)\]]?\.?$")
_LONGEST_HEAD = 100
_WORD = re.compile(r"[^\W\d_]+")


def secret_label(text: str) -> Label | None:
    """As in «Цель (только для ГМ): …» or «P.S. Это только для ведущего! …»."""
    end = _END_OF_A_HEAD.search(text, 0, _LONGEST_HEAD)
    head = text[: end.start()] if end else text
    if len(head) > _LONGEST_HEAD or not _is_marked(head):
        return None
    return Label(Topic.SECRET, head, text[end.end() :].strip() if end else "", ":")


def without_its_mark(text: str) -> str | None:
    """A line without its closing «, тайно» or «(только для ГМ)». None if it has none."""
    found = _LAST_REMARK.search(text[-_LONGEST_HEAD:])
    typed = key_of(found[1]).split() if found else []
    is_marked = typed and _MARKS.length_at(typed, 0) == len(typed)
    return text[: -len(found[0])].rstrip() if found and is_marked else None


def secret_under(label: Label) -> Trait:
    """An empty secret trait, named after its label unless that only says who may read it."""
    name = label.head.partition("(")[0].strip(" []<>«»")
    is_a_name = key_of(name) and not _is_marked(name) and len(name) < Limit.NAME.maximum - 4
    name = capitalized(name) if is_a_name else str(_("Secret"))
    return Trait(name=name, secret=Secret.PLAYER)


def free_name(name: str, traits: list[Trait]) -> str:
    taken = {fold(each.name) for each in traits}
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if fold(each) not in taken)


def _is_marked(head: str) -> bool:
    typed = [key_of(each) for each in _WORD.findall(head)]
    aside = [key_of(each) for each in _WORD.findall(head.partition("(")[2])]
    return _FOR_THE_MASTER.occurs_in(typed) or (w.SECRETLY | w.A_SECRET).occurs_in(aside[:1])
