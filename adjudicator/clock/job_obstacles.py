"""What would work from the GM's terminal, and fail in a scheduled job."""

import sys
from pathlib import Path

from adjudicator.core.faults import Fault, fault
from adjudicator.referee.table import Table
from adjudicator.store import layout
from adjudicator.system import kind
from adjudicator.system.scheduling import cron
from adjudicator.system.scheduling.launchd import is_guarded
from adjudicator.system.shell import quoted


def obstacles(table: Table) -> list[Fault]:
    mail, site = table.settings.mail, table.settings.site
    logins = {"mail.imap": mail.imap, "mail.smtp": mail.smtp, "site.ftp": site.ftp, "site.git": site.git}
    file, where = str(table.path / layout.SETTINGS), quoted(table.path)
    found = [
        fault("schedule.variable", file=file, key=key, name=each.password_env, dir=where)
        for key, each in logins.items()
        if each and each.password_env and not (each.password_command or each.password_saved)
    ]
    if kind.this_system() == "macos":
        folders = [table.path, *([table.path / Path(site.folder).expanduser()] if site.folder else [])]
        found += [
            fault("schedule.guarded", file=str(each), python=sys.executable)
            for each in folders
            if is_guarded(each)
        ]
    if kind.this_system() == "linux" and cron.seems_stopped():
        found.append(fault("schedule.no_daemon", dir=where))
    return found
