"""One run of a command: its typed arguments, and the questions that fill in the rest.

A command reads what was typed and asks for whatever is missing. An unanswered question raises
`Question`, which becomes a form; each answer runs the command again from the top. So a command
asks everything before it changes anything.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeVar

from markupsafe import Markup
from msgspec import Struct

from handlers.framework.arguments import Arguments
from handlers.framework.buttons import CallbackData
from handlers.framework.refusals import BadInput
from handlers.framework.text import number
from locales import _
from rules.limits import Limit

T = TypeVar("T")

# An answer is an option's key, unless it starts with one of these.
TYPED, PHOTO = "=", "#"


class Person(Struct, frozen=True):
    telegram_id: int
    name: str
    username: str = ""


class Invocation(Struct, kw_only=True):
    command: str
    text: str = ""
    # People mentioned by name, having no username.
    mentions: dict[str, Person] = {}
    replied_to: Person | None = None
    # What the button that ran the command was about.
    character: int | None = None
    card: int | None = None
    ref: str = ""
    answers: dict[str, str] = {}
    # The id of the bot's own message that was replied to.
    replied_to_card: int | None = None

    @property
    def is_a_reply(self) -> bool:
        return bool(self.replied_to or self.replied_to_card)


class Shape(Enum):
    ONE = auto()
    MANY = auto()
    NUMBER = auto()
    TEXT = auto()


@dataclass
class Question(Exception):
    key: str
    prompt: Markup
    shape: Shape
    options: Mapping[str, str] = field(default_factory=dict)
    columns: int = 2
    ticked: Sequence[str] = ()
    may_be_empty: bool = False
    negative: bool = False


class Call(Arguments):
    def __init__(self, invocation: Invocation) -> None:
        super().__init__(invocation.text)
        self.invocation = invocation
        self.ref = invocation.ref
        # Where "Back" leads from the first question. Without it the form is just closed.
        self.back: CallbackData | None = None
        # Whether a lone number after a name is an amount.
        self.takes_amount = False
        # Whether a name may be in the accusative, where «Яна» is also Ян.
        self.takes_object = False
        # Whether it is about a sheet that this chat may not see, so no question may quote that.
        self.is_about_a_hidden_sheet = False
        # For a loss that no event tells of, so that a double tap cannot bring it about.
        self.spends = False
        self._terms: set[int] = set()

    def count_a_term(self) -> None:
        """Call before reading a word closely, which may mean comparing it with 200 names."""
        self._terms.add(self.start)
        Limit.TERMS.check(len(self._terms))

    @property
    def bare(self) -> bool:
        return not self.text.strip()

    @property
    def character(self) -> int:
        return self.invocation.character or 0

    @property
    def card(self) -> int:
        return self.invocation.card or 0

    def ref_part(self, position: int = 0) -> str:
        """A button's `ref` may hold several things, with dots between them."""
        parts = self.ref.split(".")
        return parts[position] if position < len(parts) else ""

    def ref_number(self, position: int = 0) -> int:
        return row_id(self.ref_part(position))

    def choose(self, key: str, prompt: Markup, options: Mapping[T, str], columns: int = 2) -> T:
        """Options are keyed by anything whose `str` is short and has no colon."""
        by_key = {str(option): option for option in options}
        answer = self.invocation.answers.get(key)
        if answer in by_key:
            return by_key[answer]
        raise Question(key, prompt, Shape.ONE, _keyed(options), columns)

    def choose_many(
        self,
        key: str,
        prompt: Markup,
        options: Mapping[T, str],
        ticked: Iterable[T] = (),
        *,
        may_be_empty: bool = False,
    ) -> list[T]:
        answer = self.invocation.answers.get(key)
        chosen = [option for option in options if str(option) in (answer or "").split(",")]
        if chosen or (may_be_empty and answer is not None):
            return chosen
        marks = [str(option) for option in ticked]
        raise Question(key, prompt, Shape.MANY, _keyed(options), 2, marks, may_be_empty)

    def ask_number(
        self, key: str, prompt: Markup, quick: Iterable[int], *, negative: bool = False
    ) -> int:
        options = {value: number(value) for value in quick}
        value = self.ask_optional_number(key, prompt, options, negative=negative)
        if value is None:
            raise Question(key, prompt, Shape.NUMBER, _keyed(options), 5, negative=negative)
        return value

    def ask_optional_number(
        self,
        key: str,
        prompt: Markup,
        options: Mapping[int, str] | Mapping[int | None, str],
        *,
        negative: bool = False,
    ) -> int | None:
        """An option keyed None stands for "no number"."""
        answer, keyed = self.invocation.answers.get(key), _keyed(options)
        if answer is None:
            raise Question(key, prompt, Shape.NUMBER, keyed, 5, negative=negative)
        if answer == "None" and answer in keyed:
            return None
        typed = Arguments(answer.removeprefix(TYPED))
        value = typed.integer()
        if value is None or not typed.done or (value < 0 and not negative):
            raise BadInput(_("I need a whole number here, such as 7."))
        return value

    def ask_text(
        self,
        key: str,
        prompt: Markup,
        read: Callable[[str], T],
        options: Mapping[T, str] | None = None,
        columns: int = 2,
    ) -> T:
        """A typed answer goes through `read`, which may refuse it."""
        answer, options = self.invocation.answers.get(key, ""), options or {}
        if answer.startswith(TYPED):
            return read(answer.removeprefix(TYPED))
        if answer.startswith(PHOTO):
            raise BadInput(_("I need text here, not a photo."))
        # By position: these options may be long, and may be the user's own words.
        positions = {str(position): option for position, option in enumerate(options)}
        if answer in positions:
            return positions[answer]
        labels = {position: options[option] for position, option in positions.items()}
        raise Question(key, prompt, Shape.TEXT, labels, columns)

    def ask_words(self, key: str, prompt: Markup) -> str:
        """Free text, which may not be blank."""
        if text := self.ask_text(key, prompt, str).strip():
            return text
        raise BadInput(_("There are no words here."))

    def ask_photo(self, key: str, prompt: Markup, none: str | None) -> str:
        """A file id, or an empty string for the button labelled `none`."""
        answer = self.invocation.answers.get(key)
        if answer is None:
            raise Question(key, prompt, Shape.TEXT, {"0": none} if none else {})
        if answer.startswith(TYPED):
            raise BadInput(_("Send the picture as a photo."))
        return answer.removeprefix(PHOTO).partition("\n")[0] if answer.startswith(PHOTO) else ""

    def caption_of(self, key: str) -> str:
        """What was written under the photo that answered this question."""
        answer = self.invocation.answers.get(key, "")
        return answer.partition("\n")[2] if answer.startswith(PHOTO) else ""

    def ask_text_or_photo(self, key: str, prompt: Markup) -> tuple[str, str]:
        """The text and a file id, of which one is empty."""
        if self.invocation.answers.get(key, "").startswith(PHOTO):
            return "", self.ask_photo(key, prompt, None)
        return self.ask_text(key, prompt, str), ""

    def confirm(self, prompt: Markup, yes: str) -> None:
        self.choose("sure", prompt, {"yes": yes}, columns=1)
        self.spends = True


def row_id(text: str) -> int:
    """From a button or a link, which may hold anything; 0 is nobody's id."""
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 19 else 0


def _keyed(options: Mapping[T, str] | Mapping[int, str]) -> dict[str, str]:
    return {str(option): label for option, label in options.items()}
