"""Those who get the public bulletin by mail."""

from collections.abc import Collection

from adjudicator.referee.table import Table
from adjudicator.store.ledger import Follower


def follower_at(table: Table, address: str) -> Follower | None:
    return next((each for each in table.ledger.followers if each.address.lower() == address.lower()), None)


def drop_followers(table: Table, addresses: Collection[str]) -> None:
    gone = {each.lower() for each in addresses}
    table.ledger.followers = [each for each in table.ledger.followers if each.address.lower() not in gone]


def readers_in(language: str) -> str:
    """Under which the copies of their bulletins are kept. No team can have such a name."""
    return f"followers:{language}"
