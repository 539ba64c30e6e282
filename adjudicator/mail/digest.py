"""The letter that tells the GM which messages need them."""

from adjudicator.mail import message_log
from adjudicator.publishing.notices import tell_gm
from adjudicator.referee.table import Table
from adjudicator.render.words import Words
from adjudicator.system.shell import quoted

_DIGESTS = 3  # a day


def write_digest(table: Table) -> None:
    with table.change():
        post = table.ledger.post
        if post.untold and table.settings.mail.gm and message_log.count(table, "digests") <= _DIGESTS:
            advice = Words(table.language())("post.next.flagged", dir=quoted(table.path.resolve()))
            tell_gm(table, "digest", [*post.untold, advice])
            post.untold = []
