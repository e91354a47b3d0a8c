"""One entry of a list, and what the lines under its name add to it."""

import re
from dataclasses import dataclass, field

from handlers.parsing.sheets import phrases
from handlers.parsing.sheets.labels import Label
from handlers.parsing.sheets.lines import Line
from locales import words
from rules.entries import Section

# As a spreadsheet writes it. “1,500” may be one and a half, so it stays text.
_WHOLE_NUMBER = re.compile(r"([0-9]+|[0-9]{1,3}(?: [0-9]{3})+)(?:[.,]00?)?")


@dataclass
class ListedEntry:
    """An entry as the sheet has it."""

    section: Section
    line: Line
    head: str
    # From lines such as “Rank: B”, in the form that may follow a name.
    details: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)
    has_properties: bool = False

    @property
    def is_only_a_name(self) -> bool:
        return self.head == phrases.name_part(self.head)

    def describe(self, line: Line, label: Label) -> None:
        value = label.value
        self.has_properties |= bool(value) and label.key in property_words()
        is_figure, whole = phrases.is_detail(value), _WHOLE_NUMBER.fullmatch(value)
        if is_figure and label.key in (*words("rank, grade"), *words("damage, dmg")):
            self.details.append(value)
        elif (is_figure or whole) and label.key in words("count, quantity, qty, amount"):
            self.details.append(f"×{whole[1].replace(' ', '')}" if whole else value)
        elif re.fullmatch("[0-9]+(?:[.,][0-9]+)?", value) and label.key in words("weight, mass"):
            self.details.append(f"{label.key} {value}")
        elif value and label.key in words("description, effect, notes, comment"):
            self.text.append(value)
        else:
            self.text.append(line.text)


def property_words() -> tuple[str, ...]:
    return (
        *words("rank, grade"),
        *words("damage, dmg"),
        *words("count, quantity, qty, amount"),
        *words("description, effect, notes, comment"),
        *words(
            "cost, price, type, range, duration, cooldown, limits, mechanics, bonus, properties"
        ),
    )
