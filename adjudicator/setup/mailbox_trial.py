"""Logs in to the mail servers of a draft."""

from adjudicator.core.faults import Fault, Refusal, refusal
from adjudicator.core.now import now
from adjudicator.mail.transport.imap import Inbox
from adjudicator.mail.transport.smtp import SmtpServer
from adjudicator.publishing.letters import Letter, composed, for_sending
from adjudicator.setup.dialogue import Dialogue
from adjudicator.setup.draft import Draft
from adjudicator.setup.servers import with_typed_password


def try_mailbox(draft: Draft, talk: Dialogue) -> list[Fault]:
    """Where no `security` is set and TLS does not start at once, the server may want STARTTLS."""
    faults: list[Fault] = []
    for kind, attempt in (("imap", _try_reading), ("smtp", _try_sending)):
        if not (server := getattr(draft.settings.mail, kind)):
            continue
        talk.say("setup.trying", place=server.host)
        for security in (server.security,) if server.security else (None, "starttls"):
            draft.set({f"mail.{kind}.security": security})
            try:
                attempt(draft, talk)
                break
            except Refusal as refused:
                if refused.faults[0].code != "post.server.encryption" or security:
                    faults += refused.faults
                    break
        if faults:  # the same password would be refused twice, and some providers count
            break
    return faults


def _try_reading(draft: Draft, talk: Dialogue) -> None:
    if settings := draft.settings.mail.imap:
        inbox = Inbox(draft.table(), settings)
        with_typed_password(draft, inbox.account)
        with inbox:
            talk.say("setup.reading_works")


def _try_sending(draft: Draft, talk: Dialogue) -> None:
    """Only a letter shows that the sender and the GM's address are taken. It needs someone to look for it."""
    if not (settings := draft.settings.mail.smtp):
        return
    table, to = draft.table(), draft.settings.mail.gm
    server = SmtpServer(table, settings)
    with_typed_password(draft, server.account)
    with server:
        talk.say("setup.sending_works")
        if to and talk.is_asking:
            text = talk.words("post.test_text")
            data = composed(table, Letter(f"gm-test-{now()}", to, text, text))
            if rejection := server.deliver(to, for_sending(data, server.sender)):
                raise refusal("post.test_refused", to=to, reason=rejection.reason)
            talk.say("post.test_sent", to=to)
