"""Failures ordered in advance."""

from dataclasses import dataclass
from http import HTTPStatus

from sandbox.chats import Chat
from sandbox.errors import ApiError, too_many_requests


@dataclass
class Fault:
    method: str
    status: int
    times: int
    chat: Chat | None
    retry_after: int | None
    description: str | None

    def applies_to(self, method: str, chat_id: object) -> bool:
        in_chat = self.chat is None or self.chat.id == chat_id
        return self.times > 0 and self.method == method and in_chat

    def take_error(self) -> ApiError:
        self.times -= 1
        if self.status == HTTPStatus.TOO_MANY_REQUESTS:
            error = too_many_requests(1 if self.retry_after is None else self.retry_after)
        else:
            error = ApiError(self.status, HTTPStatus(self.status).phrase)
        error.description = self.description or error.description
        return error
