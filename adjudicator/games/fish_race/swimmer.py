"""A fish during a turn. The turn changes these working copies, never the race that it was given."""

from adjudicator.games.fish_race.orders import Order
from adjudicator.games.fish_race.state import SWIMMING, Fish

_AT_REST = Order(0)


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
        self.birth = birth = fish.birth
        self.id = birth.id
        self.seat = birth.seat
        self.size = fish.size
        self.section = fish.section
        self.digesting = fish.digesting
        self.status = fish.status
        self.place = fish.place
        self.meals = fish.meals
        order = order or _AT_REST
        self.speed = order.speed or 0
        self.action = order.action
        self.target = order.target

    @property
    def is_active(self) -> bool:
        return self.status == SWIMMING and not self.digesting

    def settled(self) -> Fish:
        return Fish(self.birth, self.size, self.section, self.digesting, self.status, self.place, self.meals)
