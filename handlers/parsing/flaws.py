"""What is wrong with a file. It is found before the chat's language is known."""

from handlers.framework.error_texts import explain
from handlers.framework.refusals import Refusal
from handlers.framework.text import clip, code, labelled, lines
from locales import _
from rules.errors import RuleError


class Flaw(Exception):
    """`cause` is a message marked with `N_`, or the rules' own refusal."""

    def __init__(self, cause: str | RuleError, path: str = "", **parameters: object) -> None:
        super().__init__(cause, path)
        self.cause, self.path, self.parameters = cause, path, parameters

    def refusal(self) -> Refusal:
        cause = self.cause
        text = _(cause, **self.parameters) if isinstance(cause, str) else explain(cause)
        field = labelled(_("Field"), code(clip(self.path, 200))) if self.path else None
        return Refusal(lines(_("Nothing is imported."), field, text))
