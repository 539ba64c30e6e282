"""What is where in a game folder."""

SETTINGS = "game.yaml"
EDITORIAL = "editorial.txt"
TEMPLATES = "templates"
ORDERS = "orders"
SITE = "site"
RECORD = "site/record.json"
REPORTS = "reports"
OUTBOX = "outbox"

PRIVATE = "private"
LEDGER = "private/ledger.json"
LEDGER_COPY = "private/ledger.copy.json"
LOCK = "private/lock"
LAST_TICK = "private/last-tick"
LEFTOVERS = "private/leftovers.json"
STAGING = "private/staging"
TURNS = "private/turns"
SUBMISSIONS = "private/submissions"
WITHDRAWN = "private/withdrawn"
MAIL = "private/mail"
LETTERS = "private/letters"
SENT = "private/sent"
FAILED = "private/failed"

GITIGNORE = """\
# Only site/ is public. The rest holds the secret, passwords, addresses and pending orders.
/*
!/.gitignore
!/site/
"""


def turn_name(turn: int) -> str:
    """Starts the name of each page, report folder and letter of this turn, so `undo` can find them."""
    return f"turn-{turn:03}"
