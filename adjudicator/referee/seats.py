"""Changes to who sits at a seat: a holiday, new addresses, a new player, a new password."""

from collections.abc import Sequence

from adjudicator.core import limits
from adjudicator.core.addresses import is_address
from adjudicator.core.faults import refusal
from adjudicator.core.names import nearest
from adjudicator.referee.deliveries import is_undeliverable
from adjudicator.referee.passwords import new_password
from adjudicator.referee.table import Table

UNTIL_FURTHER_NOTICE = 1000 * limits.TURNS


def set_away(table: Table, seat: int, until: int | None) -> None:
    """Up to and including turn `until`, nobody waits for this seat. None brings it back."""
    if until is not None and until <= table.turn:
        raise refusal("referee.turn_past", turn=until, coming=table.turn + 1)
    with table.change():
        table.seat(seat).away_until = until


def set_addresses(table: Table, seat: int, addresses: Sequence[str]) -> None:
    """The same player, with the same password. A new address gets the last report."""
    holder, post = table.seat(seat), table.ledger.post
    if wrong := [each for each in addresses if not is_address(each)]:
        raise refusal("referee.not_an_address", key="email", text=wrong[0])
    first, *others = {each.lower(): each for each in addresses}.values()
    if len(others) >= limits.ADDRESSES:
        raise refusal("referee.too_many_addresses", most=limits.ADDRESSES)
    with table.change():
        if table.started and not all(map(holder.has_address, addresses)):
            table.ledger.due.reports.append(seat)
        if is_undeliverable(table, seat) or not holder.email:
            post.reports.pop(str(seat), None)  # it never had its report, and is owed a full turn
        if earlier := post.recent.get((holder.email or holder.name).lower()):
            post.recent[first.lower()] = earlier  # so that replies to earlier letters are still read
        holder.email, holder.also = first, others


def resign(table: Table, seat: int) -> str | None:
    """Gives the bot that takes the seat. In a game that has none, it plays the default orders."""
    game = table.game
    bots = [
        each for each in (table.settings.caretaker, *game.usual_bots, *game.bots()) if each in game.bots()
    ]
    with table.change():
        hand_over(table, seat, None, None, next(iter(bots), None))
        table.seat(seat).away_until = None if bots else UNTIL_FURTHER_NOTICE
    return table.seat(seat).bot


def reset_password(table: Table, seat: int) -> None:
    """The old one stops working at once, and the report is sent again with the new form."""
    with table.change():
        table.seat(seat).password = new_password()
        forget_questions(table, table.seat(seat).name)  # whoever had the old one may have asked them
        if table.started:
            table.ledger.due.reports.append(seat)


def forget_questions(table: Table, team: str) -> None:
    table.ledger.questions = [each for each in table.ledger.questions if each.team != team]


def hand_over(table: Table, seat: int, email: str | None, language: str | None, bot: str | None) -> None:
    """To a new player or to a bot. The name, the position and the orders on file stay.

    With only a language, whoever has the seat keeps it.
    """
    if email is not None and not is_address(email):
        raise refusal("referee.not_an_address", key="--email", text=email)
    if bot is not None and bot not in (bots := list(table.game.bots())):
        raise refusal("referee.unknown_bot", name=bot, bots=bots, suggestion=nearest(bot, bots))
    with table.change():
        holder = table.seat(seat)
        holder.language = language or holder.language
        if email != holder.email and email:
            table.ledger.post.reports.pop(str(seat), None)  # the new player is owed a full turn
        if email or bot or not language:
            holder.email, holder.bot, holder.away_until = email, bot, None
            holder.also = []
        reset_password(table, seat)
