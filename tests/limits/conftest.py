import pytest

from rules.limits import Limit
from tests.transfer.conftest import players  # noqa: F401


@pytest.fixture
def lower(monkeypatch):
    """Brings a limit within reach of a quick test."""

    def lower(limit: Limit, maximum):
        monkeypatch.setattr(limit, "_value_", (limit.value[0], maximum))

    return lower
