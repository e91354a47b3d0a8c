"""Telling when typed words name an entry that the sheet has already."""

from collections.abc import Sequence

from handlers.framework.arguments import WORD, Arguments
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput, Refusal
from handlers.framework.text import clip
from handlers.parsing.details.nominative import coin_name
from handlers.parsing.details.splitting import Split
from handlers.parsing.keywords import and_words, is_a_preposition
from handlers.parsing.names import Found, find_name
from handlers.presentation import entry_words as w
from handlers.presentation.presets import presets
from locales import _, words
from locales.forms import are_related, can_be, is_an_ordinary_word
from rules.character import Character
from rules.entries import Effect, Entry, Section
from rules.limits import Limit
from rules.words import fold

_SHORTEST_ROOT = 5
_MOST_WORDS = 8
# What names are made of. A verb is asked about elsewhere.
_NAMING = ("NOUN", "ADJF", "PRTF", "PREP", "VERB", "INFN", "PRTS")


def secret_sheet() -> Refusal:
    return Refusal(_("An NPC's sheet is secret. Do this from the console, in private."))


def name_to_show(call: Call, entry: Entry) -> str:
    """For a question's button."""
    if call.is_about_a_hidden_sheet:
        raise secret_sheet()
    return clip(entry.name, 24)


def entries_ahead(text: str, held: Sequence[Entry], shortest: int | None = 2) -> Found[Entry]:
    """Those whose name starts the text. With no `shortest` beginning, only whole words count."""
    named = [(entry.name, entry) for entry in held]
    found = find_name(text, named, shortest_beginning=shortest or Limit.NAME.maximum)
    typed = Arguments(text).next_word()
    word = fold(typed).rstrip(".!:")
    if found.candidates or not word:
        return found
    coin = fold(coin_name(word, [each.name for each in held]) or "")
    akin = [
        each
        for each in held
        if fold(each.name) == coin or (isinstance(each, Effect) and _is_akin(word, fold(each.name)))
    ]
    return Found(akin, len(typed) if akin else 0)


def _is_akin(word: str, name: str) -> bool:
    """As «оглушен» and «оглушение» are, or «испуг» and «испуган»."""
    shorter, longer = sorted((word, name), key=len)
    is_its_root = len(shorter) >= _SHORTEST_ROOT and longer.startswith(shorter)
    return " " not in name and (is_its_root or are_related(word, name))


def name_meant(call: Call, found: Split, section: Section, bearers: Sequence[Character]) -> str:
    """The line's name without what only leads up to its details, as in «Сабля теперь 2к10»."""
    held = [entry for each in bearers for entry in each.sheet.section(section)]
    if found.is_plain or any(fold(each.name) == fold(found.name) for each in held):
        return found.name
    if section is Section.EFFECTS and (state := _state_named(fold(found.name), held)):
        return state
    parts = found.name.split()
    if found.says.given() and not (found.is_count_bare or found.is_count_first):
        changing = words("now, becomes, raise, lower, change")
        kept = _without_a_last_preposition([e for e in parts if fold(e) not in changing])
        if kept != parts and (meant := _only_entry(" ".join(kept), held)):
            return meant.name
        if (shorter := _without_a_last_preposition(parts)) != parts:
            return " ".join(shorter)
    change = found.says.change or 0
    is_changed = change < 0 or (change and section is Section.RESOURCES)
    if is_changed and (spent := _before_a_reason(found.name, held, section)):
        return spent.name
    return _ask_if_held(call, found, held) or found.name


def _before_a_reason(name: str, held: Sequence[Entry], section: Section) -> Entry | None:
    """As in «−10 золота за ночлег» and «−2 маны на искру». «Ключ от склепа» is another key."""
    named = entries_ahead(name, held, shortest=None)
    word = fold(Arguments(name[named.length :]).next_word())
    is_spent = section is Section.RESOURCES or fold(name[: named.length]) in w.MONEY
    is_explained = word in words("for, because") or (is_spent and is_a_preposition(word))
    return _only_entry(name[: named.length], held) if named.length and is_explained else None


def _only_entry(name: str, held: Sequence[Entry]) -> Entry | None:
    found = entries_ahead(name, held, shortest=None)
    is_whole = len({each.name for each in found.candidates}) == 1 and found.length == len(name)
    return found.candidates[0] if is_whole else None


def _without_a_last_preposition(parts: list[str]) -> list[str]:
    """A capital, as in «Витамин С», is no preposition."""
    has_one = bool(parts[1:]) and parts[-1].islower() and is_a_preposition(parts[-1])
    return parts[:-1] if has_one else parts


def _state_named(word: str, held: Sequence[Entry]) -> str | None:
    """«Отравлена» is the «Отравление» that the sheet or the ready list has."""
    if word in words("stun, in stun (slang)"):
        return str(_("Stunned"))
    if not can_be(word, "PRTS"):
        return None
    known = (each.name for each in (*held, *presets(Section.EFFECTS)))
    return next((name for name in known if _is_akin(word, fold(name))), None)


def _ask_if_held(call: Call, found: Split, held: Sequence[Entry]) -> str | None:
    """«Стрелы почти» and «опять Страх» are hardly new names, though «Лук отца» is."""
    name, typed = found.name, [*WORD.finditer(found.name)][:_MOST_WORDS]
    if not any(_is_no_part_of_a_name(fold(word[0])) for word in typed):
        return None
    for word in typed:
        named = entries_ahead(name[word.start() :], held, shortest=None)
        rest = fold(f"{name[: word.start()]} {name[word.start() + named.length :]}").split()
        if named.candidates and any(map(_is_no_part_of_a_name, rest)):
            own = named.candidates[0].name
            options = {
                False: _("A new entry"),
                True: _("About “{name}”", name=name_to_show(call, named.candidates[0])),
            }
            if not call.choose("held", _("What is “{typed}”?", typed=clip(name, 64)), options):
                return None
            if not found.says.given():
                raise BadInput(_("I do not see what to change in “{name}”.", name=own))
            return own
    return None


def _is_no_part_of_a_name(word: str) -> bool:
    is_a_joint = word in and_words() or word in words("without, not, no")
    return (
        is_an_ordinary_word(word)
        and not is_a_joint
        and not any(can_be(word, each) for each in _NAMING)
    )
