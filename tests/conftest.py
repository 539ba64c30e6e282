import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support", "tests.browsing")

from tests.browsing import browser, page  # noqa: E402, F401
from tests.support import new_race  # noqa: E402

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=150)
settings.register_profile("long", database=None, deadline=None, max_examples=20_000)
settings.load_profile("quick")


@pytest.fixture
def race(tmp_path):
    """Sardines against Requins on the default river, before turn 1."""
    return new_race(tmp_path / "race")
