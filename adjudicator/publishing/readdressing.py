"""A team's new addresses, and what they mean for its letters."""

from collections.abc import Sequence

from adjudicator.publishing.drafts import Draft, words_for, write_to_team
from adjudicator.publishing.letters import redirect
from adjudicator.referee.seats import forget_questions, set_addresses
from adjudicator.referee.table import Table


def readdress(table: Table, seat: int, addresses: Sequence[str]) -> None:
    with table.change():
        set_addresses(table, seat, addresses)
        redirect(table, seat)


def correct_addresses(table: Table, seat: int, addresses: Sequence[str]) -> None:
    """By the GM. Before the start there is no report to send again, so a letter brings the password."""
    with table.change():
        readdress(table, seat, addresses)
        forget_questions(table, table.seat(seat).name)
        if not table.started:
            holder, words = table.seat(seat), words_for(table, seat)
            text = words("club.addresses", name=holder.name, addresses=holder.addresses)
            draft = Draft(words("club.subject.address_changed", title=table.title), [text])
            write_to_team(table, seat, f"address-{table.ledger.generation:05}", draft)
