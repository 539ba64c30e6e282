"""A fish during a turn. The turn changes these working copies, never the race that it was given."""

from adjudicator.games.fish_race.orders import Order
from adjudicator.games.fish_race.state import SWIMMING, Fish

_AT_REST = Order(0)
_new = tuple.__new__  # skips the constructor that NamedTuple writes in Python, which takes twice as long


class Swimmer:
    __slots__ = (
        "action",
        "birth",
        "digesting",
        "id",
        "meals",
        "place",
        "seat",
        "section",
        "size",
        "speed",
        "status",
        "target",
    )

    def __init__(self, fish: Fish, order: Order | None) -> None:
        self.birth, self.size, self.section, self.digesting, self.status, self.place, self.meals = fish
        self.id, self.seat = self.birth.id, self.birth.seat
        speed, self.action, self.target = order or _AT_REST
        self.speed = speed or 0

    @property
    def is_active(self) -> bool:
        return self.status == SWIMMING and not self.digesting

    def settled(self) -> Fish:
        fields = self.birth, self.size, self.section, self.digesting, self.status, self.place, self.meals
        return _new(Fish, fields)
