"""What IMAP and SMTP share: the secret, the encryption, and failures put into words."""

import os
import socket
import ssl
import subprocess
from typing import Literal

from adjudicator.core.faults import Fault, Refusal
from adjudicator.reading.decoding import as_text
from adjudicator.referee.settings import Server
from adjudicator.referee.table import Table
from adjudicator.store import layout

TIMEOUT = 45  # seconds
_PORTS = {
    "imap": {"tls": 993, "starttls": 143, "none": 143},
    "smtp": {"tls": 465, "starttls": 587, "none": 25},
}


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


class Account:
    def __init__(self, table: Table, kind: Literal["imap", "smtp"], server: Server) -> None:
        self._folder, self.kind, self.server = table.path, kind, server
        self.security = server.security or ("starttls" if server.port in (25, 143, 587) else "tls")
        self.host, self.port = server.host, server.port or _PORTS[kind][self.security]
        self.user = server.user or table.settings.mail.address or ""

    def secret(self) -> str | None:
        """The password or the token; None if the settings name neither."""
        variable, command = self.server.password_env, self.server.password_command
        if variable and os.environ.get(variable):
            return os.environ[variable]
        if command:
            return self._printed_by(command)
        if variable:
            raise self.failure("no_variable", name=variable)
        return None

    def context(self) -> ssl.SSLContext | None:
        """Verifies the certificate and the host's name."""
        if self.security == "none":
            return None
        own = self.server.ca_file
        try:
            return ssl.create_default_context(cafile=self._folder / own if own else None)
        except OSError as error:
            raise self.failure("ca_file", name=own, reason=said(error)) from None

    def failure(self, code: Trouble, **data: object) -> Refusal:
        about = {"key": f"mail.{self.kind}", "server": f"{self.host}:{self.port}", "user": self.user}
        return ServerTrouble(
            Fault(f"post.server.{code}", about | data, file=str(self._folder / layout.SETTINGS))
        )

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

    def _printed_by(self, command: str) -> str:
        try:
            done = subprocess.run(
                command,
                shell=True,
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=TIMEOUT,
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
