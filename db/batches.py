"""Dividing things of unequal sizes into batches that are each quick to handle."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

PAGE_CHARACTERS = 100_000
PAGE_ROWS = 200


def in_pages(
    items: Iterable[T], size_of: Callable[[T], int], most_items: int | None = None
) -> Iterator[list[T]]:
    """In their order. An item that is larger than a page gets one to itself."""
    page: list[T] = []
    used = 0
    for item in items:
        size = size_of(item)
        if page and (used + size > PAGE_CHARACTERS or len(page) == most_items):
            yield page
            page, used = [], 0
        page.append(item)
        used += size
    if page:
        yield page
