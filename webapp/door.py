"""Who is asking: Telegram signs that when it opens the page."""

import hashlib
import hmac
from dataclasses import dataclass
from urllib.parse import parse_qsl

import msgspec
from msgspec import Struct

_SCHEME = "tma "
_GOOD_FOR_SECONDS = 24 * 60 * 60
# Our clock may be behind Telegram's.
_SLACK_SECONDS = 5 * 60
_MOST_FIELDS = 32


@dataclass(frozen=True)
class Door:
    token: str

    def caller(self, authorization: str, now: float) -> int | None:
        """Their Telegram id, or None unless the data is Telegram's own and fresh."""
        if not authorization.lower().startswith(_SCHEME):
            return None
        try:
            pairs = parse_qsl(
                authorization[len(_SCHEME) :],
                keep_blank_values=True,
                strict_parsing=True,
                errors="strict",
                max_num_fields=_MOST_FIELDS,
            )
            fields = dict(pairs)
            given = fields.pop("hash").encode()
            if len(fields) + 1 != len(pairs) or not hmac.compare_digest(given, self._hash(fields)):
                return None
            age, user = (
                now - int(fields["auth_date"]),
                msgspec.json.decode(fields["user"], type=_User),
            )
        except (KeyError, ValueError, msgspec.DecodeError):
            return None
        return user.id if -_SLACK_SECONDS <= age <= _GOOD_FOR_SECONDS else None

    def _hash(self, fields: dict[str, str]) -> bytes:
        secret = hmac.digest(b"WebAppData", self.token.encode(), hashlib.sha256)
        signed = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
        return hmac.digest(secret, signed.encode(), hashlib.sha256).hex().encode()


class _User(Struct):
    id: int
