import pytest

pytest.register_assert_rewrite("tests.random_play.bank", "tests.random_play.way_on")
