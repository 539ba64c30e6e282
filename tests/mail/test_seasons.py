import pytest

from tests.mail.seasons import season
from tests.mail.servers import Postman


@pytest.mark.parametrize("seed", range(12))
def test_through_random_faults_nobody_is_charged_unfairly_and_the_game_goes_on(tmp_path, authority, seed):
    with Postman(authority, "none") as postman:
        counts = season(seed, tmp_path, postman)
    assert counts["absences"] + counts["orders"] > 0
