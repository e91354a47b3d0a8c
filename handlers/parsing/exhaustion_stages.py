"""The questions that change the stages of exhaustion, for a campaign or for one character."""

from handlers.framework.call import Call
from handlers.framework.text import dotted, signed
from handlers.parsing.new_character import read_name
from handlers.presentation.terms import PENALTIES, stage_text
from locales import _
from rules.exhaustion import MOST_STAGES, Stage

_RESET, _DROP = -1, -2


def ask_stages(call: Call, stages: tuple[Stage, ...]) -> tuple[Stage, ...] | None:
    """The stages with one of them changed, added or dropped; None goes back to the default."""
    options: dict[int, str] = {
        i: dotted(str(i + 1), stage_text(each)) for i, each in enumerate(stages)
    }
    if len(stages) < MOST_STAGES:
        options[len(stages)] = _("➕ One more stage")
    if len(stages) > 1:
        options[_DROP] = _("➖ Drop the last")
    options[_RESET] = _("By default")
    index = call.choose(
        "stage", _("Which stage of Exhaustion? What they do adds up."), options, columns=1
    )
    if index == _RESET:
        return None
    if index == _DROP:
        return stages[:-1]
    old = stages[index] if index < len(stages) else Stage()
    names = {**({old.name: old.name} if old.name else {}), "": _("No name")}
    name = call.ask_text("name", _("What is it called?"), read_name, names)
    penalties = {each: _(label) for each, label in PENALTIES.items()}
    chosen = call.choose_many(
        "penalties", _("What does it do?"), penalties, old.penalties, may_be_empty=True
    )
    quick = {value: signed(value) for value in (0, -1, -2, -3, -4)}
    modifier = call.ask_optional_number(
        "modifier", _("And a modifier to checks?"), quick, negative=True
    )
    return (*stages[:index], Stage(tuple(chosen), modifier or 0, name), *stages[index + 1 :])
