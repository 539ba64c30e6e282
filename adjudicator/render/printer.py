"""Bulletins, reports and receipts of one game, each in its reader's language."""

from typing import NamedTuple

from adjudicator.referee.orders import Submission
from adjudicator.referee.table import Table
from adjudicator.render.environment import Renderer
from adjudicator.render.forms import order_form
from adjudicator.render.scenes import bulletin_of, meet_of, report_of
from adjudicator.store import layout


class Printed(NamedTuple):
    """One seat's mail after a turn."""

    subject: str
    text: str
    html: str
    form: str | None


class Printer:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._renderers: dict[str, Renderer] = {}
        self._bulletins: dict[tuple[int, str, str], str] = {}

    def renderer(self, seat: int | None = None, language: str | None = None) -> Renderer:
        language = language or self.table.language(seat)
        if language not in self._renderers:
            self._renderers[language] = Renderer(language, self.table.path / layout.TEMPLATES)
        return self._renderers[language]

    def bulletin(self, turn: int, kind: str = "txt", language: str | None = None) -> str:
        """The public bulletin, as `txt` or as `html` for mail. It is rendered once for all who read it."""
        renderer, table = self.renderer(language=language), self.table
        key = turn, kind, renderer.language
        if key not in self._bulletins:
            context = {"meet": meet_of(table), "game": table.game, "bulletin": bulletin_of(table, turn)}
            self._bulletins[key] = renderer.render(f"bulletin.{kind}.j2", **context)
        return self._bulletins[key]

    def report(self, turn: int, seat: int, deadline: str | None = None) -> Printed:
        """The seat's private report and next form, with the public bulletin. `deadline` is a sentence."""
        table, renderer = self.table, self.renderer(seat)
        report, record = report_of(table, turn, seat), table.public(turn)
        form = None if table.game.is_over(report.view) else order_form(table, seat, renderer.words, turn)
        context = {
            "meet": meet_of(table),
            "game": table.game,
            "report": report,
            "record": record,
            "form": form,
            "deadline": deadline,
        }
        text, html = (
            renderer.render(
                f"report.{kind}.j2", bulletin=self.bulletin(turn, kind, renderer.language), **context
            )
            for kind in ("txt", "html")
        )
        stage = (
            "final" if record["over"] else "revised" if record["revision"] else "turn" if turn else "start"
        )
        return Printed(
            renderer.words(f"bulletin.subject.{stage}", title=table.title, turn=turn), text, html, form
        )

    def receipt(self, submission: Submission, filed: bool = True) -> str:
        """The orders now in force; or, if not `filed`, what this submission alone would mean."""
        table, seat = self.table, submission.seat
        game, lines, press = table.game, [], submission.press
        taken = submission.interjection
        if seat and not submission.refused:
            orders = submission.orders
            if filed and (on_file := table.filed(seat)):
                orders, press = table.orders(seat), on_file.press
            view = game.view(table.state, seat)
            lines = game.explain(view, seat, taken.taken) if taken else []
            if orders is not None or (game.simultaneous and not filed):
                lines += game.explain(view, seat, orders)
        name = table.seat(seat).name if seat else None
        return self.renderer(seat).render(
            "receipt.txt.j2", submission=submission, name=name, lines=lines, press=press, filed=filed
        )
