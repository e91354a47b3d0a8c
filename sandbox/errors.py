"""What the bot is told when a request fails, and what a test is told when it asks too much."""

from http import HTTPStatus
from typing import Any


class SandboxError(Exception):
    """The driver asked for something nobody could do in a Telegram app."""


class ApiError(Exception):
    """A refusal that a correct bot can run into."""

    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def to_json(self) -> dict[str, Any]:
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return body | {"parameters": self.parameters} if self.parameters else body


class Violation(ApiError):
    """A request that is wrong whatever state the chat is in."""

    def __init__(self, reason: str, status: int = 400, *, detail: str = "") -> None:
        super().__init__(status, f"{HTTPStatus(status).phrase}: {reason}")
        # Kept out of the answer, whose wording a bot may depend on.
        self.detail = detail


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason: str) -> ApiError:
    return ApiError(403, f"Forbidden: {reason}")


def conflict(reason: str) -> ApiError:
    return ApiError(409, f"Conflict: {reason}")


def too_many_requests(retry_after: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {retry_after}", retry_after=retry_after)
