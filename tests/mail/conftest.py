import shutil

import pytest

from tests.mail.scripted_imap import ScriptedImap
from tests.mail.servers import SECRET, VARIABLE, Authority, Postman, dovecot
from tests.mail.support import mail_race
from tests.support import GameFolder


@pytest.fixture(scope="session")
def started(tmp_path_factory):
    return mail_race(tmp_path_factory.mktemp("started") / "race")


@pytest.fixture
def race(started, tmp_path):
    """With an address of its own, and one for its GM."""
    return GameFolder(shutil.copytree(started.path, tmp_path / "race"))


@pytest.fixture(scope="session")
def authority(tmp_path_factory):
    return Authority(tmp_path_factory.mktemp("authority"))


@pytest.fixture(scope="session")
def mailboxes(authority):
    with dovecot(authority) as each:
        yield each


@pytest.fixture(autouse=True)
def secret(monkeypatch):
    monkeypatch.setenv(VARIABLE, SECRET)


@pytest.fixture
def inbox(mailboxes):
    return next(mailboxes)


@pytest.fixture
def scripted():
    with ScriptedImap() as server:
        yield server


@pytest.fixture
def postman(authority):
    with Postman(authority) as server:
        yield server
