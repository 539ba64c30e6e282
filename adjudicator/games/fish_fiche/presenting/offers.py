"""Each legal move or placement, one to a button."""

from adjudicator.core.faults import Message
from adjudicator.core.game import FormLine
from adjudicator.core.game.presenter import Offer
from adjudicator.games.fish_fiche.move_sheet import KEYS
from adjudicator.games.fish_fiche.moves import legal_moves
from adjudicator.games.fish_fiche.presenting.choices import options
from adjudicator.games.fish_fiche.rules import Rules
from adjudicator.games.fish_fiche.setting_up import legal_placements
from adjudicator.games.fish_fiche.state import State
from adjudicator.games.fish_fiche.wording import quoted, written


def offers(rules: Rules, view: State, seat: int, language: str) -> list[Offer]:
    if view.setting_up:
        key = KEYS.spelt("place", language)
        choices = (
            each if rules.colours_each == 2 else each._replace(colour=None) for each in legal_placements(view)
        )
        return [Offer(quoted(each), [FormLine(key, written(each, language))]) for each in choices]
    key = KEYS.spelt("move", language)
    return [
        Offer(label, [FormLine(key, written(move, language))], _scores(gains))
        for move, (label, gains) in zip(legal_moves(view), options(rules, view, seat), strict=True)
    ]


def _scores(gains: Message) -> list[Message]:
    """A button plays the move alone, so it must not seem to promise a replacement."""
    return [each for each in gains.data["items"] if each.code != "fiche_told.may_replace"]
