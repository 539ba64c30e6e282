"""Putting the site online, by the GM's own command."""

import os
import sys

from adjudicator.core.faults import fault
from adjudicator.referee.table import Table
from adjudicator.store import layout

TIMEOUT = 300  # seconds


def upload(table: Table) -> bool:
    """Runs `site.publish_command` in the game folder. After a failure the upload stays due."""
    command = table.settings.site.publish_command
    reason = _failure(command, table) if command else None
    failed = (
        [fault("folder.upload_failed", file=str(table.path / layout.SETTINGS), reason=reason)]
        if reason
        else []
    )
    table.warnings.extend(failed)
    with table.change():
        table.ledger.due.upload = bool(reason)
        table.hold("upload", failed)
    return not reason


def _failure(command: str, table: Table) -> str | None:
    import subprocess
    import tempfile

    # A file rather than a pipe, which a child left running would hold open past the timeout.
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            command,
            shell=True,
            cwd=table.path,
            start_new_session=True,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
        try:
            status = process.wait(TIMEOUT)
        except subprocess.TimeoutExpired:
            return f"> {TIMEOUT} s"
        finally:
            if process.poll() is None:
                _end_with_children(process.pid)
                process.wait()
        output.seek(0)
        said = " ".join(output.read().decode(errors="replace").split())[-300:]
    return f"exit {status}: {said}".removesuffix(": ") if status else None


def _end_with_children(pid: int) -> None:
    """Ending the shell alone would leave the upload running."""
    import signal
    import subprocess

    if sys.platform == "win32":
        subprocess.call(["taskkill", "/T", "/F", "/PID", str(pid)], stdout=subprocess.DEVNULL)
    else:
        os.killpg(pid, signal.SIGKILL)
