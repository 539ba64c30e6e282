"""The outgoing server."""

import smtplib
from base64 import b64encode
from contextlib import suppress
from typing import NamedTuple

from adjudicator.mail.transport.accounts import TIMEOUT, Account, said
from adjudicator.referee.settings import Server
from adjudicator.referee.table import Table

_LOG_IN_FIRST = (530, 535)
_TOO_BIG = 552


class Rejection(NamedTuple):
    for_good: bool
    reason: str


class SmtpServer:
    """Raises Refusal for trouble that would stop every letter."""

    def __init__(self, table: Table, settings: Server) -> None:
        self.account = Account(table, "smtp", settings)
        if not table.settings.mail.address:
            raise self.account.failure("no_address")
        self.sender = table.settings.mail.address
        self._client: smtplib.SMTP | None = None

    def __enter__(self) -> "SmtpServer":
        self._connected()
        return self

    def __exit__(self, *_: object) -> None:
        if self._client:
            with suppress(OSError):
                self._client.quit()
            self._client.close()
        self._client = None

    def deliver(self, to: str, data: bytes) -> Rejection | None:
        """None once the server has taken it."""
        client = self._connected()
        try:
            client.sendmail(self.sender, [to], data)
            return None
        except smtplib.SMTPRecipientsRefused as error:
            code, text = error.recipients[to]
        except smtplib.SMTPResponseException as error:
            code, text = error.smtp_code, said(error.smtp_error).encode()
            if isinstance(error, smtplib.SMTPSenderRefused) and code != _TOO_BIG:
                raise self.account.failure(
                    "sender", name=self.sender, reason=f"{code} {said(text)}"
                ) from None
        except OSError as error:
            self.__exit__()  # the next letter connects again
            return Rejection(False, said(error))
        if code in _LOG_IN_FIRST:
            raise self.account.failure("login", reason=f"{code} {said(text)}")
        if client.sock is None:
            self.__exit__()
        return Rejection(code >= 500, f"{code} {said(text)}")

    def _connected(self) -> smtplib.SMTP:
        try:
            return self._client or self._connect()
        except BaseException as error:
            self.__exit__()
            if isinstance(error, smtplib.SMTPAuthenticationError):
                raise self.account.failure(
                    "login", reason=f"{error.smtp_code} {said(error.smtp_error)}"
                ) from None
            if isinstance(error, OSError | UnicodeError):
                raise self.account.explained(error) from None
            raise

    def _connect(self) -> smtplib.SMTP:
        account, domain = self.account, self.sender.partition("@")[2]
        secret, context = account.secret(), account.context()
        if account.security == "tls":
            self._client = smtplib.SMTP_SSL(
                account.host, account.port, domain, timeout=TIMEOUT, context=context
            )
        else:
            self._client = smtplib.SMTP(account.host, account.port, domain, timeout=TIMEOUT)
        client = self._client
        client.ehlo_or_helo_if_needed()
        if account.security == "starttls":
            if not client.has_extn("starttls"):
                raise account.failure("encryption", reason="STARTTLS")
            client.starttls(context=context)
            client.ehlo()
        if secret is not None:
            self._log_in(client, secret)
        return client

    def _log_in(self, client: smtplib.SMTP, secret: str) -> None:
        user = self.account.user
        if self.account.server.auth == "xoauth2":
            mechanism, proof = "XOAUTH2", f"user={user}\1auth=Bearer {secret}\1\1"
        elif not (user + secret).isascii():  # smtplib can only send ASCII
            mechanism, proof = "PLAIN", f"\0{user}\0{secret}"
        else:
            client.login(user, secret)
            return
        code, text = client.docmd("AUTH", f"{mechanism} {b64encode(proof.encode()).decode()}")
        if code == 334:  # the reason for a refusal, which wants an empty line in return
            code, text = client.docmd("")
        if code != 235:
            raise smtplib.SMTPAuthenticationError(code, text)
