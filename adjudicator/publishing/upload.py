"""Putting the site online, by the GM's own command."""

from adjudicator.core.faults import fault
from adjudicator.referee.table import Table
from adjudicator.store import layout

TIMEOUT = 300  # seconds


def upload(table: Table) -> bool:
    """Runs `site.publish_command` in the game folder. After a failure the upload stays due."""
    command = table.settings.site.publish_command
    reason = _failure(command, table) if command else None
    if reason:
        table.warnings.append(
            fault("folder.upload_failed", file=str(table.path / layout.SETTINGS), reason=reason)
        )
    with table.change():
        table.ledger.due.upload = bool(reason)
    return not reason


def _failure(command: str, table: Table) -> str | None:
    import subprocess
    import tempfile

    # A file rather than a pipe, which a child left running would hold open past the timeout.
    with tempfile.TemporaryFile() as output:
        try:
            status = subprocess.call(
                command,
                shell=True,
                cwd=table.path,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                timeout=TIMEOUT,
            )
        except subprocess.TimeoutExpired:
            return f"> {TIMEOUT} s"
        output.seek(0)
        said = " ".join(output.read().decode(errors="replace").split())[-300:]
    return f"exit {status}: {said}".removesuffix(": ") if status else None
