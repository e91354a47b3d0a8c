"""Saying so when words that look like a rule do not act."""

import re

from markupsafe import Markup

from handlers.framework.text import italic
from handlers.presentation import entry_words as w
from handlers.presentation.quoting import is_inert, is_rolled
from locales import _
from rules.entries import Ability, Cost, Entry, Gauge, Trait
from rules.words import fold

_MODIFIER = re.compile(r"(?<!\w)(?:[-−+][0-9]|[0-9]*[dкд][0-9])")
_RULE_WORDS = w.EXHAUSTION | w.ADVANTAGE | w.DISADVANTAGE


def only_text(entry: Entry) -> Markup | None:
    """For words that look like a rule, which their writer will expect to act."""
    if any(map(is_inert, entry.mechanics)):
        return italic(_("Only checks have toggles, so add this conditional bonus by hand."))
    acts = (
        entry.mechanics
        or entry.inner
        or (isinstance(entry, Ability) and (entry.on_use or entry.cost is not Cost.NOTHING))
    )
    wording = fold(entry.text)
    if acts or not (
        _MODIFIER.search(wording) or _RULE_WORDS.occurs_in(re.findall(r"\w+", wording))
    ):
        return None
    if _works(entry):
        return italic(_("It works as shown. Its other words act once they are set in the editor."))
    return italic(_("So far this is only text. Buttons in the editor make it act on the dice."))


def _works(entry: Entry) -> bool:
    is_a_proficiency = isinstance(entry, Trait) and entry.rank is not None
    return is_rolled(entry) or is_a_proficiency or isinstance(entry, Gauge)
