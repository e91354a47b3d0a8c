"""/rules: finding an article and showing it."""

import re

from markupsafe import Markup

from handlers.features.reference.articles import ARTICLES, Article
from handlers.framework.buttons import Run, button, grid
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import bold, clip, labelled, lines, plain, spaced
from handlers.framework.view import Screen, View
from handlers.presentation.house_rules import rule_name, rule_value
from locales import N_, _
from locales.forms import same_word
from rules.words import fold

_SHORTEST_BEGINNING = 3
_MOST_WORDS = 8


@command(
    "rules",
    topic=Topic.OTHER,
    summary=N_("a short rules reference"),
    examples=N_("/rules\n/rules advantage"),
)
async def rules(request: Request, call: Call) -> Replies:
    view, query = request.view, call.rest()
    found = [call.ref] if call.ref in ARTICLES else search(query)
    if len(found) == 1:
        return _article(view, ARTICLES[found[0]])
    if query and not found:
        heading = _("I find nothing on “{query}”. Here is everything:", query=clip(query, 40))
    else:
        heading = _("📚 <b>Rules</b>. Choose a topic, or search: <code>/rules reroll</code>")
    keys = (
        button(_(ARTICLES[key].title), Run(view.campaign, "rules", key))
        for key in found or ARTICLES
    )
    return Screen(heading, grid(keys, 2))


def search(query: str) -> list[str]:
    """The articles that match the most words, by keyword if any does and else by their text."""
    wanted = _words(query)[:_MOST_WORDS]
    headings = {key: spaced(_(each.title), _(each.keywords)) for key, each in ARTICLES.items()}
    for texts in (headings, {key: _(each.text) for key, each in ARTICLES.items()}):
        scores = {key: _score(wanted, _words(plain(text))) for key, text in texts.items()}
        if best := max(scores.values()):
            return [key for key, score in scores.items() if score == best]
    return []


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", fold(text)) if len(word) > 1 or word.isdigit()]


def _score(wanted: list[str], present: list[str]) -> int:
    def matches(word: str, other: str) -> bool:
        return same_word(word, other) or (
            len(word) >= _SHORTEST_BEGINNING and other.startswith(word)
        )

    return sum(any(matches(word, other) for other in present) for word in wanted)


def _article(view: View, article: Article) -> Screen:
    in_force: list[Markup | str] = [
        labelled(rule_name(rule), rule_value(rule, view.table.rules))
        for rule in article.house_rules
    ]
    if in_force:
        in_force[:0] = ["", bold(_("In this campaign") if view.campaign else _("By default"))]
    text = lines(spaced("📚", bold(_(article.title))), "", _(article.text), *in_force)
    return Screen(text, [[button(_("‹ All topics"), Run(view.campaign, "rules"))]])
