"""The mailbox, read without marking, moving or deleting anything: other games and the GM share it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from adjudicator.core import limits
from adjudicator.core.now import now
from adjudicator.mail.transport.accounts import TIMEOUT, Account, said
from adjudicator.mail.transport.files import Incoming
from adjudicator.referee.settings import Mailbox
from adjudicator.referee.table import Table

FIRST_LOOK = 300  # of a mailbox's latest messages; older ones are read only if they name the game
_BATCH = 500


class Inbox:
    """Raises Refusal for whatever goes wrong with the server."""

    def __init__(self, table: Table, settings: Mailbox) -> None:
        self._table, self._folder = table, settings.folder
        self.account = Account(table, "imap", settings)
        self._client: Any = None
        self.name = ""
        """UIDs hold only within one account, folder and UIDVALIDITY."""
        self.count = self.last_uid = 0

    def __enter__(self) -> "Inbox":
        try:
            with self._explaining():
                self._open()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for close in (self._client.logout, self._client.shutdown) if self._client else ():
            with suppress(OSError, IMAPClientError):
                close()

    def unread(self) -> list[Incoming]:
        """Those that this game has not looked at."""
        post, client = self._table.ledger.post, self._client
        self.last_uid = post.uid if post.mailbox == self.name else 0
        with self._explaining():
            # `n:*` gives the last message even when n is beyond it.
            found = client.search(["UID", f"{self.last_uid + 1}:*"]) if self.count else []
            uids = sorted(uid for uid in found if uid > self.last_uid)
            if post.mailbox != self.name and len(uids) > FIRST_LOOK:
                uids = sorted({*uids[-FIRST_LOOK:], *client.search(["TEXT", self._table.ledger.id])})
            dates = {}
            for at in range(0, len(uids), _BATCH):
                dates.update(client.fetch(uids[at : at + _BATCH], ["INTERNALDATE"]))
        self.last_uid = max(uids, default=self.last_uid)
        return [
            Incoming(f"UID {uid}", _seconds(dates[uid].get(b"INTERNALDATE")), partial(self._fetch, uid))
            for uid in uids
            if uid in dates
        ]

    def _open(self) -> None:
        account = self.account
        secret, context = account.secret(), account.context()
        if secret is None:
            raise account.failure("no_password")
        is_tls = account.security == "tls"
        client = IMAPClient(account.host, account.port, ssl=is_tls, ssl_context=context, timeout=TIMEOUT)
        self._client, client.normalise_times = client, False
        if account.security == "starttls":
            if not client.has_capability("STARTTLS"):
                raise account.failure("encryption", reason="STARTTLS")
            client.starttls(context)
        self._log_in(secret)
        try:
            status = client.select_folder(self._folder, readonly=True)
        except IMAPClientAbortError:
            raise
        except IMAPClientError as error:
            raise account.failure("folder", name=self._folder, reason=said(error)) from None
        self.name = f"{account.user} {account.host} {self._folder} {status.get(b'UIDVALIDITY')}"
        self.count = status[b"EXISTS"]

    def _log_in(self, secret: str) -> None:
        client, user = self._client, self.account.user
        try:
            if self.account.server.auth == "xoauth2":
                client.oauth2_login(user, secret)
            elif (user + secret).isascii():
                client.login(user, secret)
            else:
                client.plain_login(user, secret)  # LOGIN cannot carry an accent
        except LoginError as error:
            raise self.account.failure("login", reason=said(error).replace(secret, "***")) from None

    def _fetch(self, uid: int) -> bytes:
        """Empty if it has been deleted meanwhile."""
        with self._explaining():
            parts = self._client.fetch([uid], [f"BODY.PEEK[]<0.{limits.MESSAGE_BYTES + 1}>"]).get(uid, {})
        return next((data or b"" for name, data in parts.items() if name.startswith(b"BODY[")), b"")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (OSError, IMAPClientError, UnicodeError) as error:
            raise self.account.explained(error) from None


def _seconds(when: datetime | None) -> int:
    return int(when.timestamp()) if when else now()
