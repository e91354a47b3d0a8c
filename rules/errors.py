"""The root of every refusal by the rules. The handlers put them into words."""


class RuleError(Exception):
    """The rules forbid what was asked. The caller discards whatever had been changed."""
