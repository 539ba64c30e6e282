"""Bulletins, reports and receipts of one game, each in its reader's language."""

from functools import cache, cached_property, partial
from typing import NamedTuple

from adjudicator.core.faults import Data, message
from adjudicator.core.game.presenter import Step
from adjudicator.referee.orders import Submission
from adjudicator.referee.record import story_seed
from adjudicator.referee.revision import revised_orders, revised_position
from adjudicator.referee.table import Table
from adjudicator.render.announcements import announcements
from adjudicator.render.commentator import Commentator
from adjudicator.render.environment import Renderer
from adjudicator.render.forms import order_form
from adjudicator.render.scenes import Meet, bulletin_of, meet_of, report_of
from adjudicator.render.words import Words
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
        self._public = cache(partial(bulletin_of, table))  # the same in every language
        self._renderers: dict[str, Renderer] = {}
        self._scenes: dict[tuple[int, str], Data] = {}
        self._bulletins: dict[tuple[int, str, str], str] = {}

    def renderer(self, seat: int | None = None, language: str | None = None) -> Renderer:
        language = language or self.table.language(seat)
        if language not in self._renderers:
            self._renderers[language] = Renderer(language, self.table.path / layout.TEMPLATES)
        return self._renderers[language]

    @cached_property
    def meet(self) -> Meet:
        return meet_of(self.table)

    @cached_property
    def commentator(self) -> Commentator:
        highlights = self.table.game.present.highlights(self.meet.entries, self.table.history())
        return Commentator(story_seed(self.table), highlights)

    def scene(self, turn: int, language: str) -> Data:
        """What every template about this turn is given."""
        if (turn, language) not in self._scenes:
            words, bulletin = self.renderer(language=language).words, self._public(turn)
            record = bulletin.record
            stage = "final" if record["over"] else "turn" if turn else "start"
            stage = f"{stage}_revised" if record["revision"] else stage
            self._scenes[turn, language] = {
                "meet": self.meet,
                "game": self.table.game,
                "bulletin": bulletin,
                "subject": words(f"bulletin.subject.{stage}", title=self.meet.title, turn=turn),
                "headline": self.commentator.headline(turn, words),
                "story": self.commentator.story(turn, words),
                "notices": list(
                    map(
                        words.say,
                        announcements(
                            self.meet,
                            record,
                            revised_orders(self.table, record),
                            revised_position(self.table, record),
                        ),
                    )
                ),
                "steps": [_in_words(step, words) for step in bulletin.steps],
            }
        return self._scenes[turn, language]

    def bulletin(self, turn: int, kind: str = "txt", language: str | None = None) -> str:
        """The public bulletin, as `txt` or as `html` for mail. It is rendered once for all who read it."""
        renderer = self.renderer(language=language)
        key = turn, kind, renderer.language
        if key not in self._bulletins:
            text = renderer.render(f"bulletin.{kind}.j2", drawn=False, **self.scene(turn, renderer.language))
            self._bulletins[key] = text if kind == "txt" else self._styled(text, renderer)
        return self._bulletins[key]

    def report(self, turn: int, seat: int, deadline: str | None = None) -> Printed:
        """The seat's private report and next form, with the public bulletin. `deadline` is a sentence."""
        table, renderer = self.table, self.renderer(seat)
        report, language = report_of(table, turn, seat), renderer.language
        form = None if table.game.is_over(report.view) else order_form(table, seat, renderer.words, turn)
        scene: Data = self.scene(turn, language) | {"report": report, "form": form, "deadline": deadline}
        text = renderer.render("report.txt.j2", public=self.bulletin(turn, "txt", language), **scene)
        private = self._styled(renderer.render("report.html.j2", drawn=False, **scene), renderer)
        html = renderer.render(
            "letterhead.html.j2", private=private, public=self.bulletin(turn, "html", language), **scene
        )
        return Printed(scene["subject"], text, html, form)

    @staticmethod
    def _styled(html: str, renderer: Renderer) -> str:
        """With its styles on each element, since many mail clients drop a style sheet."""
        import css_inline

        try:
            wrapped = f"<div>{html}</div>"  # only a fragment's first element is kept
            return css_inline.inline_fragment(
                wrapped, renderer.asset("mail.css"), load_remote_stylesheets=False
            )
        except ValueError:
            return html  # a slip in a GM's own style sheet should not hold up the mail

    def receipt(self, submission: Submission, filed: bool = True) -> str:
        """The orders now in force; or, if not `filed`, what this submission alone would mean."""
        table, seat = self.table, submission.seat
        game, lines, press = table.game, [], submission.press
        taken = submission.interjection
        if seat and not submission.refused:
            orders = submission.orders
            standing = None if orders is None else game.standing_after(table.standing(seat), orders)
            if orders is not None:
                orders = table.with_standing(seat, orders)
            if filed and (on_file := table.filed(seat)):
                orders, press = table.orders(seat), on_file.press
            view = game.view(table.state, seat)
            lines = game.explain(view, seat, taken.taken) if taken else []
            if orders is not None or (game.simultaneous and not filed):
                lines += game.explain(view, seat, orders)
            if standing is not None:
                lines += [
                    message("receipt.standing", does=each)
                    for each in game.explain_standing(standing, view, seat)
                ]
                lines.append(message("receipt.to_cancel"))
            elif orders is not None and table.standing(seat, table.turn) is not None:
                lines.append(message("receipt.no_standing"))
        name = table.seat(seat).name if seat else None
        return self.renderer(seat).render(
            "receipt.txt.j2", submission=submission, name=name, lines=lines, press=press, filed=filed
        )


def _in_words(step: Step, words: Words) -> Data:
    """Once, for the text, the mail, the page and the replay."""
    lines = [words.throughout(line._asdict()) for line in step.lines]
    return step._asdict() | {"title": words.say(step.title), "lines": lines}
