"""What the questions about the mailbox and about the site share."""

import re
from contextlib import suppress

from adjudicator.core.faults import refusal
from adjudicator.referee.logins import Login
from adjudicator.referee.settings import Server
from adjudicator.referee.site_settings import Ftp, Git
from adjudicator.setup.dialogue import Dialogue
from adjudicator.setup.draft import Changes, Draft
from adjudicator.system.passwords import Unavailable, saved_password


def ask_host(talk: Dialogue, code: str, default: str) -> Changes:
    """As `host` or `host:port`. Empty if there is neither an answer nor a default."""

    def take(text: str) -> Changes:
        if not text:
            return {}
        found = re.fullmatch(r"(?:\w+://)?([\w.-]{1,120})(?::([0-9]{1,5}))?/?", text)
        if not found or not 0 < int(found[2] or 1) < 65536:
            raise refusal("setup.not_a_host", text=text)
        return {"host": found[1]} | ({"port": int(found[2])} if found[2] else {})

    return talk.ask(code, default, take)


def host_and_port(server: Server | Ftp) -> str:
    return (
        f"{server.host}:{server.port}" if server.port and "port" in server.model_fields_set else server.host
    )


def has_own_source(settings: Server | Ftp | Git) -> bool:
    """Whether the GM has said where its password comes from."""
    return bool(settings.password_env or settings.password_command)


def known_password(draft: Draft, login: Login) -> str | None:
    """One typed just now, or saved earlier, perhaps for another game."""
    with suppress(Unavailable):
        return draft.passwords.get((login.host, login.user)) or saved_password(login.host, login.user)
    return None


def use_password(draft: Draft, login: Login, password: str) -> None:
    draft.passwords[login.host, login.user] = password
    changes = {"password_saved": True, "password_env": None, "password_command": None}
    draft.set({f"{login.key}.{key}": value for key, value in changes.items()})


def with_typed_password(draft: Draft, login: Login) -> Login:
    login.typed = draft.passwords.get((login.host, login.user))
    return login
