"""What looks like a rule, and so is never left in free text without a question."""

import re
from typing import NamedTuple

from markupsafe import Markup

from handlers.framework.arguments import Arguments
from handlers.framework.text import clip
from handlers.parsing.keywords import fallen_words
from locales import N_, _, words

_FLAGS = re.IGNORECASE | re.VERBOSE
DICE = re.compile(r"[0-9]*[dкд](?:[0-9]+|%|[fф]\b)(?![^\W\d_]{4})", _FLAGS)
_RULE = re.compile(
    rf"""
    [^\w\s(]{{0,3}} {DICE.pattern} \S*
    | \[? (?: \+ \s* | [-−–] ) [0-9] [^\s,;]*
    | [xх×*/] \s? [0-9]+ \b
    """,
    _FLAGS,
)
_LONE_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)?(?=\s*(?:$|[,;)0-9]))")
# The notation of other dice bots.
_FOREIGN = {
    N_("counting successes"): r"(?:>=?|≥|=|c[sf][<>=]*|[tf])\s*[0-9]+",
    N_("rolling under a number"): r"(?:<=?|≤)\s*[0-9]+",
    N_("rerolling by face"): r"(?:i?r[or]?|ra)[<>=]*[0-9]+",
    N_("a floor or a ceiling for each die"): r"(?:min?|max?)[0-9]+",
    N_(
        "a special kind of explosion"
    ): r"(?:!+p?|i?e|x[o]?)[<>=]*[0-9]+|![!p]|ie\b|[!p](?=[\s+-]|$)",
    N_("another spelling of kh, kl, dh or dl"): r"[kpbw][hl]?[<>]?[0-9]+|d1\b",
    N_("sorting"): r"s[ad]?\b",
    N_("a remainder"): r"%\s*[0-9]+",
    N_("a power"): r"(?:\^|\*\*)\s*[0-9]+",
    N_("a group of rolls"): r"[{}]",
}
_FOREIGN_PATTERNS = {name: re.compile(pattern, re.IGNORECASE) for name, pattern in _FOREIGN.items()}
_UNKNOWN_NOTATION = re.compile(r"[0-9]+[a-z]{1,2}[0-9]+\S*|[a-z]{1,3}[<>=]?[0-9]+\b", re.IGNORECASE)
_COMPARISON = re.compile(r"(?:[<>=≥≤]=?|%|\^)\s*[0-9]+")


class Doubt(NamedTuple):
    length: int
    why: Markup | None = None


def ahead(arguments: Arguments, *, in_text: bool) -> Doubt | None:
    if found := arguments.sees(_RULE) or (None if in_text else arguments.sees(_LONE_NUMBER)):
        return Doubt(len(found[0].rstrip(",;")))
    if arguments.sees(_COMPARISON):
        return foreign_notation(arguments)
    after = arguments.fork()
    if after.keyword(words("secretly, in secret")):
        return Doubt(after.position - arguments.start, _("This command cannot be hidden."))
    if after.keyword(fallen_words()) and after.number() is not None:
        why = _("Real dice are entered with /roll, /attack or /use.")
        return Doubt(after.position - arguments.start, why)
    return None


def foreign_notation(arguments: Arguments, *, is_glued: bool = False) -> Doubt | None:
    """Other bots' notation after dice. With a space before it, a lone letter or mark is text."""
    for name, pattern in _FOREIGN_PATTERNS.items():
        found = arguments.sees(pattern)
        if found and (is_glued or any(map(str.isdigit, found[0])) or found[0] in ("ie", "!!")):
            return Doubt(len(found[0]), not_had(found[0], name))
    if found := arguments.sees(_UNKNOWN_NOTATION):
        return Doubt(
            len(found[0]), _("I do not have the notation “{words}”.", words=clip(found[0], 40))
        )
    return None


def not_had(typed: str, notation: str) -> Markup:
    return _(
        "“{words}” is {notation}, which I do not have.", words=clip(typed, 40), notation=_(notation)
    )
