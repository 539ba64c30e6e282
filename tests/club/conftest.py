import shutil

import pytest

from tests.mail.support import mail_fiche, mail_race, settings
from tests.support import GameFolder


@pytest.fixture(scope="session")
def made(tmp_path_factory):
    folder, pace = tmp_path_factory.mktemp("club"), settings("deadline.every=7 days")
    return {
        "race": mail_race(folder / "race", *pace, teams=("Sardines", "Requins", "Les Ombres")),
        "fiche": mail_fiche(folder / "fiche", *pace, *settings("placement=random")),
        "open": mail_race(
            folder / "open", *pace, *settings("deadline.start=2040-03-10 20:00"), teams=(), start=False
        ),
    }


def _copy(name):
    @pytest.fixture(name=name if name != "open" else "opening")
    def copy(made, tmp_path):
        return GameFolder(shutil.copytree(made[name].path, tmp_path / name))

    return copy


race, fiche, opening = map(_copy, ("race", "fiche", "open"))
