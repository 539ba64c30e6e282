"""What every server of a game needs: the password, the encryption, and failures put into words."""

import os
import socket
import ssl
import subprocess
from pathlib import Path
from typing import Literal

from adjudicator.core.faults import Fault, Refusal
from adjudicator.reading.decoding import as_text
from adjudicator.referee.settings import Server
from adjudicator.referee.site_settings import Ftp, Git
from adjudicator.store import layout
from adjudicator.system.certificates import tls_context
from adjudicator.system.programs import window_flags
from adjudicator.system.shell import quoted

TIMEOUT = 45  # seconds

Trouble = Literal[
    "no_password",
    "no_variable",
    "no_address",
    "command",
    "ca_file",
    "certificate",
    "encryption",
    "unknown_host",
    "unreachable",
    "broke_off",
    "login",
    "folder",
    "sender",
]


class ServerTrouble(Refusal):
    """As against trouble with the game's own folder."""


class Login:
    """`key` is where `game.yaml` has these settings, such as `mail.imap`."""

    def __init__(
        self, folder: Path, key: str, settings: Server | Ftp | Git, host: str, port: int, user: str
    ) -> None:
        self._folder, self._settings = folder, settings
        self.key, self.host, self.port, self.user = key, host, port, user
        self.typed: str | None = None
        """A password to try before it is saved."""

    def secret(self) -> str | None:
        """The password or the token; None if the settings name neither."""
        variable, command = self._settings.password_env, self._settings.password_command
        if self.typed:
            return self.typed
        if variable and os.environ.get(variable):
            return os.environ[variable]
        if command:
            return self._printed_by(command)
        if self._settings.password_saved:
            return self._saved()
        if variable:
            raise self.failure("no_variable", name=variable)
        return None

    def trusting(self, ca_file: str | None, resumes_sessions: bool = False) -> ssl.SSLContext:
        try:
            return tls_context(self._folder / ca_file if ca_file else None, resumes_sessions)
        except OSError as error:
            raise self.failure("ca_file", name=ca_file, reason=said(error)) from None

    def failure(self, code: Trouble, **data: object) -> Refusal:
        return self.refusal(f"post.server.{code}", **data)

    def refusal(self, code: str, **data: object) -> Refusal:
        about = {"key": self.key, "server": f"{self.host}:{self.port}", "user": self.user}
        return ServerTrouble(Fault(code, about | data, file=str(self._folder / layout.SETTINGS)))

    def explained(self, error: Exception) -> Refusal:
        causes: tuple[tuple[type | tuple[type, ...], Trouble], ...] = (
            (ssl.SSLCertVerificationError, "certificate"),
            (ssl.SSLError, "encryption"),
            ((socket.gaierror, UnicodeError), "unknown_host"),
            ((ConnectionRefusedError, TimeoutError), "unreachable"),
        )
        found = error.__context__ if isinstance(error.__context__, TimeoutError) else error
        code: Trouble = next((code for kinds, code in causes if isinstance(found, kinds)), "broke_off")
        return self.failure(code, reason=said(error))

    def _saved(self) -> str:
        from adjudicator.system.passwords import Unavailable, saved_password

        where = quoted(self._folder.resolve())
        try:
            password = saved_password(self.host, self.user)
        except Unavailable as error:
            raise self.refusal("system.password_locked", dir=where, reason=said(error)) from None
        if password is None:
            raise self.refusal("system.password_not_saved", dir=where)
        return password

    def _printed_by(self, command: str) -> str:
        """Not by `run_program`, which cuts it off from the terminal, where it may ask for a passphrase."""
        try:
            done = subprocess.run(
                command,
                shell=True,
                cwd=self._folder if self._folder.is_dir() else None,  # `setup` tries it before there is one
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=TIMEOUT,
                creationflags=window_flags(),
            )
        except subprocess.TimeoutExpired:
            raise self.failure("command", reason=f"> {TIMEOUT} s") from None
        lines = done.stdout.decode(errors="replace").splitlines()
        if done.returncode or not lines or not lines[0]:
            raise self.failure("command", reason=f"exit {done.returncode} {said(done.stderr)}".strip())
        return lines[0]


def said(what: bytes | str | Exception) -> str:
    """A server's words, fit for a terminal."""
    data = what if isinstance(what, bytes) else str(what).encode(errors="replace")
    return " ".join(as_text(data[:300]).split())
