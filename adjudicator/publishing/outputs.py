"""Writes what the ledger says is due. Every command calls this, so it also finishes after a crash."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from adjudicator.core.faults import Refusal
from adjudicator.publishing.letters import seat_label, turn_letter_name, withdraw_misaddressed
from adjudicator.publishing.upload import upload
from adjudicator.referee import deadlines
from adjudicator.referee.record import whole_record
from adjudicator.referee.table import Table, open_table
from adjudicator.store import disk, layout
from adjudicator.store.folder import unfinished
from adjudicator.store.ledger import Due


@contextmanager
def open_game(path: Path) -> Iterator[Table]:
    """The game, locked, with nothing left over from an earlier command."""
    with open_table(path) as table:
        finish(table, put_online=False)
        yield table


def finish(table: Table, put_online: bool = True) -> bool:
    """Whether all is done. A failure is a warning, since the change itself is safe; it stays due."""
    try:
        _write_due(table)
        return not (put_online and table.ledger.due.upload) or upload(table)
    except Refusal as refused:
        faults = list(refused.faults)
    except OSError as error:
        faults = [unfinished(error)]
    table.roll_back()
    table.warnings.extend(each for each in faults if each not in table.warnings)
    return False


def rebuild(table: Table) -> None:
    """Every page and report, from the records. Sends nothing again."""
    _write(table, range(table.turn + 1), with_mail=False)
    table.ledger.due.upload = True


def report_path(table: Table, turn: int, seat: int) -> Path:
    """Without its ending: `.txt`, `.html` or `.form.yaml`."""
    return table.path / layout.REPORTS / layout.turn_name(turn) / seat_label(table, seat)


def _write_due(table: Table) -> None:
    due = table.ledger.due
    if due.turns or due.reports or due.site:
        if table.turn in due.turns:
            deadlines.new_turn(table)
        for seat in due.reports:
            withdraw_misaddressed(table, seat)
        _write(table, due.turns, with_mail=True)
        table.ledger.due = Due(upload=due.upload and bool(table.settings.site.publish_command))
        table.folder.commit()


def _write(table: Table, turns: Iterable[int], with_mail: bool) -> None:
    # Imported here: most commands find nothing due, and need no templates.
    from adjudicator.publishing.notices import dated_report, post_report
    from adjudicator.render.printer import Printer
    from adjudicator.render.site import site_pages

    printer, turns = Printer(table), list(turns)
    disk.rebuild(table.path / layout.RECORD, whole_record(table), disk.PUBLIC)
    site = table.path / layout.SITE
    present = {path.name for path in site.iterdir()}
    lost = [turn for turn in range(table.turn + 1) if f"{layout.turn_name(turn)}.html" not in present]
    for name, page in site_pages(printer, sorted({*turns, *lost})):
        disk.rebuild(site / name, page.encode(), disk.PUBLIC)
    for turn in turns:
        path = table.path / layout.REPORTS / layout.turn_name(turn) / "bulletin.txt"
        disk.rebuild(path, printer.bulletin(turn).encode())

    reports = [(turn, seat) for turn in turns for seat in table.seats]
    for turn, seat in dict.fromkeys(reports + [(table.turn, seat) for seat in table.ledger.due.reports]):
        printed, path = dated_report(printer, turn, seat), report_path(table, turn, seat)
        for ending, text in ((".txt", printed.text), (".html", printed.html), (".form.yaml", printed.form)):
            if text:
                disk.rebuild(path.with_name(path.name + ending), text.encode())
        if with_mail:
            post_report(table, turn_letter_name(table, turn, "report", seat), seat, printed)
