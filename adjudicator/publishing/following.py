"""The public bulletin, by mail, for those who follow the game."""

from collections.abc import Sequence

from adjudicator.core.side_lines import WORDS
from adjudicator.publishing.letters import Letter, post
from adjudicator.referee.followers import readers_in
from adjudicator.referee.letter_copies import Copy, keep_copy, shown_in
from adjudicator.render.buttons import Button, mailto
from adjudicator.render.printer import Printer
from adjudicator.store import layout
from adjudicator.store.ledger import Follower


def post_bulletins(printer: Printer, turn: int, followers: Sequence[Follower]) -> None:
    table, kept = printer.table, set[str]()
    for each in followers:
        words, word = printer.renderer(language=each.language).words, WORDS.spelt("unfollow", each.language)
        link = mailto(table, f"{word} ({each.code})", [word]) if table.settings.mail.address else None
        leaving = Button(words("club.button.unfollow"), words("club.to_unfollow"), link or "")
        subject, text, html, _ = printer.for_followers(turn, each.language, leaving)
        name = f"{layout.turn_name(turn)}-{table.ledger.generation:05}-follower-{each.code}"
        if each.language not in kept:  # once for all who read it
            kept.add(each.language)
            keep_copy(table, name, readers_in(each.language), Copy(text, shown_in(html)))
        post(table, Letter(name, each.address, subject, text, html, unsubscribe=link))
