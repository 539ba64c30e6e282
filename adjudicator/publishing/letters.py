"""Mail for the outbox."""

from dataclasses import dataclass
from datetime import UTC, datetime
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime

from adjudicator.referee.table import Table
from adjudicator.store import layout

_NO_SENDER = "referee@localhost"


@dataclass(frozen=True, slots=True)
class Letter:
    name: str
    """Of its file, without `.eml`. Unique in the game: it also makes the Message-ID."""
    to: str
    subject: str
    text: str
    html: str | None = None
    form: str | None = None


def post(table: Table, letter: Letter) -> None:
    """The letter reaches the outbox with the next commit, so exactly once."""
    sender = table.settings.mail.address or _NO_SENDER
    mail = EmailMessage(SMTP)
    mail["From"], mail["To"] = sender, letter.to
    mail["Subject"] = f"[{table.ledger.id}] {letter.subject}"
    mail["Date"] = format_datetime(datetime.now(UTC))
    mail["Message-ID"] = f"<{letter.name}.{table.ledger.id}@{sender.partition('@')[2]}>"
    mail["Auto-Submitted"] = "auto-generated"
    mail.set_content(letter.text)
    if letter.html:
        mail.add_alternative(letter.html, subtype="html")
    if letter.form:
        mail.add_attachment(letter.form, filename="orders.txt")
    table.folder.put(f"{layout.OUTBOX}/{letter.name}.eml", mail.as_bytes())
