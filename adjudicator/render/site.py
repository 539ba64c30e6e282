"""The pages of the public site."""

from collections.abc import Iterable

from adjudicator.render.printer import Printer
from adjudicator.render.scenes import meet_of
from adjudicator.store import layout


def site_pages(printer: Printer, turns: Iterable[int]) -> dict[str, str]:
    """By path inside `site/`: the pages of these turns, and all those that follow the latest one."""
    table, renderer = printer.table, printer.renderer()
    meet = meet_of(table)

    def page(turn: int) -> str:
        return renderer.render(
            "page.html.j2", meet=meet, body=printer.bulletin(turn, "html") if turn >= 0 else ""
        )

    return {"index.html": page(table.turn)} | {f"{layout.turn_name(turn)}.html": page(turn) for turn in turns}
