"""Each seat's report: its files, and its letter."""

from collections.abc import Sequence

from adjudicator.publishing.notices import dated_report, post_report
from adjudicator.publishing.replacing import replace_file
from adjudicator.render.printer import Printer
from adjudicator.store import layout


def write_reports(printer: Printer, turns: Sequence[int], with_mail: bool) -> None:
    """Of these turns, and those that are due again."""
    table = printer.table
    for turn in turns:
        path = table.path / layout.REPORTS / layout.turn_name(turn) / "bulletin.txt"
        replace_file(table, path, printer.bulletin(turn).encode())
    reports = [(turn, seat) for turn in turns for seat in table.seats]
    for turn, seat in dict.fromkeys(reports + [(table.turn, seat) for seat in table.ledger.due.reports]):
        printed = dated_report(printer, turn, seat)
        path = table.path / layout.REPORTS / layout.turn_name(turn) / table.label(seat)
        for ending, text in ((".txt", printed.text), (".html", printed.html), (".form.yaml", printed.form)):
            if text:
                replace_file(table, path.with_name(path.name + ending), text.encode())
        if with_mail:
            post_report(table, turn, seat, printed)
