"""Reading a sheet that someone keeps as text, in one message or in several."""

from handlers.framework.refusals import Refusal
from handlers.framework.text import lines
from handlers.parsing.sheets import parts as messages
from handlers.parsing.sheets.collecting import Collector
from handlers.parsing.sheets.companion_sheets import add_companions
from handlers.parsing.sheets.labels import Topic, label_of, unpunctuated_label
from handlers.parsing.sheets.layout import lines_of, ranks_of
from handlers.parsing.sheets.printed import Printout, is_printed
from handlers.parsing.sheets.questionnaire import Questionnaire
from handlers.parsing.typed_ranks import rank_with_remark
from handlers.presentation.sheet_account import Reading
from locales import _
from rules.editing import Field
from rules.entries import Section
from rules.limits import Limit

MOST_LINES = 3000
# A sheet shows what it is long before this.
_ENOUGH_TO_RECOGNISE = 20_000
_LINES_TO_RECOGNISE = 200
_LONG_STORY = 200
_SPACES = " \t\r\n\u00a0"


def is_sheet(text: str) -> bool:
    """Whether it looks like a sheet. One label is enough only for a name, a list or a story."""
    start = text[:_ENOUGH_TO_RECOGNISE].splitlines()[:_LINES_TO_RECOGNISE]
    if is_printed(messages.join(["\n".join(start)])[0]):
        return True
    found, read = 0, lines_of(list(enumerate(start, 1)))
    for line in read:
        label = label_of(line.text)
        label = label if label.kind else unpunctuated_label(line.text) or label
        is_list = (
            isinstance(label.kind, Section) and label.separator == ":" and line is not read[-1]
        )
        is_story = label.kind in (Field.BACKSTORY, Field.DESCRIPTION) and len(text) > _LONG_STORY
        is_name = label.kind is Field.NAME and label.value
        if ranks := ranks_of(line) or rank_with_remark(line.text):
            found += len(ranks)
        elif label.separator != " ":
            found += 2 if is_list or is_story or is_name else label.kind is not None
            found += 5 * (label.kind is Topic.RANKS and len(label.value) >= 6)
        if found >= 2:
            return True
    return False


def check_length(parts: list[str]) -> None:
    # Splitting two megabytes into words would take a hundred.
    Limit.SHEET.check(sum(len(part) - sum(map(part.count, _SPACES)) for part in parts))
    if sum(len(part.splitlines()) for part in parts) > MOST_LINES:
        limit = _("This is too long for a sheet: the limit is {count} lines.", count=MOST_LINES)
        raise Refusal(lines(_("Nothing is imported."), limit))


def read_sheet(*parts: str) -> Reading:
    """Reads the messages as one sheet. Past a limit it refuses, naming the line."""
    check_length(list(parts))
    whole, starts = messages.join(list(parts))
    collector = Collector()
    printout = Printout(collector)
    if any(is_printed(whole[start - 1 :]) for start in starts):
        printout.read(whole, starts)
        others = sorted(printout.others, key=lambda line: line[0])
    else:
        others = list(enumerate(whole, 1))
    Questionnaire(collector, lines_of(others), starts).read()
    reading = collector.finish()
    add_companions(reading, collector.companions)
    printout.compare_figures()
    return reading
