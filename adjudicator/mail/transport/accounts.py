"""What IMAP and SMTP share: the port, the encryption and the user that their settings come to."""

import ssl
from typing import Literal

from adjudicator.referee.logins import TIMEOUT, Login, ServerTrouble, Trouble, said
from adjudicator.referee.settings import Server
from adjudicator.referee.table import Table

__all__ = ["TIMEOUT", "Account", "ServerTrouble", "Trouble", "said"]

_PORTS = {
    "imap": {"tls": 993, "starttls": 143, "none": 143},
    "smtp": {"tls": 465, "starttls": 587, "none": 25},
}


class Account(Login):
    def __init__(self, table: Table, kind: Literal["imap", "smtp"], server: Server) -> None:
        self.kind, self.server = kind, server
        self.security = server.security or ("starttls" if server.port in (25, 143, 587) else "tls")
        port = server.port or _PORTS[kind][self.security]
        user = server.user or table.settings.mail.address or ""
        super().__init__(table.path, f"mail.{kind}", server, server.host, port, user)

    def context(self) -> ssl.SSLContext | None:
        """Verifies the certificate and the host's name."""
        return None if self.security == "none" else self.trusting(self.server.ca_file)
