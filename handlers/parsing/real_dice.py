"""What has fallen on real dice: «выпало 17», «выпало 4 и 16», «выпало 14, урон 3 5»."""

import re
from dataclasses import dataclass, field

from handlers.framework.arguments import Arguments, whole_number
from handlers.framework.refusals import BadInput
from handlers.parsing.keywords import and_words, fallen_words
from handlers.parsing.reader import Line
from locales import _, words

# Not the start of dice, a fraction or a longer number.
_FACE = re.compile(r"[:=]?\s*([0-9]+)(?![0-9]|[dкд][0-9%]|\.[0-9])", re.IGNORECASE)
_SLASH = re.compile("/")


@dataclass
class TypedFaces:
    """A part for the reader."""

    faces: list[int] = field(default_factory=list)
    # Those of the damage or healing, for a command that may roll both.
    amount: list[int] | None = None

    def take(self, line: Line) -> bool:
        call, after = line.call, line.call.fork()
        if after.keyword(fallen_words()) and (found := _faces(after)):
            if self.faces:
                raise BadInput(_("Enter one roll at a time."))
            self.faces, call.position = found, after.position
            return True
        after = call.fork()
        if (
            self.faces
            and self.amount == []
            and after.keyword(words("damage, healing (before faces)"))
        ):
            self.amount = _faces(after)
            call.position = after.position if self.amount else call.position
            return bool(self.amount)
        return False


def _faces(arguments: Arguments) -> list[int]:
    faces, ahead = list[int](), arguments.fork()
    while found := ahead.match(_FACE):
        faces.append(whole_number(found[1]))
        arguments.position = ahead.position
        if not ahead.match(_SLASH):
            ahead.keyword(and_words())
    return faces
