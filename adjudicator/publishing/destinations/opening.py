"""Opens the place that a key of `site` names."""

import os
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path

from adjudicator.publishing.destinations.destination import Destination
from adjudicator.publishing.destinations.folder import folder_copy
from adjudicator.publishing.destinations.ftp import ftp_login, ftp_server
from adjudicator.publishing.destinations.git import git_branch, git_login
from adjudicator.referee.logins import Login
from adjudicator.referee.settings import Site


def open_destination(
    game: Path,
    site: Site,
    key: str,
    prepare: Callable[[Login], Login] = lambda login: login,
    environment: Mapping[str, str] = os.environ,
) -> AbstractContextManager[Destination]:
    """`setup` tries a place with a password that is not saved yet, and in a scheduled job's environment."""
    if key == "git" and site.git:
        return git_branch(prepare(git_login(game, site.git)), site.git, game, environment)
    if key == "ftp" and site.ftp:
        return ftp_server(prepare(ftp_login(game, site.ftp)), site.ftp)
    return folder_copy(game, site.folder or "")
