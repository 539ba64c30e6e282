"""What the Fish & fiche templates call, as `game.present`."""

from adjudicator.games.fish_fiche.board import rows_of

__all__ = ["rows_of"]
