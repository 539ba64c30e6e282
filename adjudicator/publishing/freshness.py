"""Whether the site still tells the truth. The ledger keeps a digest of what it was last written from."""

from hashlib import sha256

from adjudicator.core.faults import Refusal
from adjudicator.referee.agenda import agenda_of
from adjudicator.referee.table import Table
from adjudicator.store.ledger import to_json


def site_facts(table: Table) -> dict[str, str]:
    """`every_page` is for what they all show; `latest`, for what the home and order pages add."""
    settings = table.settings
    # Until the start, any setting may change the rules or the river on show.
    unfrozen = None if table.started else table.settings_text
    facts = {
        "every_page": [settings.title, settings.language, settings.site.url, settings.mail.address, unfrozen],
        "latest": [agenda_of(table), table.names],
    }
    return {name: sha256(to_json(each)).hexdigest()[:16] for name, each in facts.items()}


def is_stale(table: Table) -> bool:
    """Not if an earlier version wrote it: it shows no agenda, and upgrading alone must change no folder."""
    try:
        return bool(table.ledger.site_facts) and site_facts(table) != table.ledger.site_facts
    except Refusal:
        return False  # a damaged turn, which the command itself will report or repair


def is_every_page_stale(table: Table) -> bool:
    return site_facts(table)["every_page"] != table.ledger.site_facts.get("every_page")
