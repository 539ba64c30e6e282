"""A fish during a turn. The turn changes these working copies, never the race that it was given."""

from collections.abc import Mapping

from adjudicator.games.fish_race.orders import Order
from adjudicator.games.fish_race.state import SWIMMING, Fish

_AT_REST = Order(0)


class Swimmer:
    __slots__ = (
        "action",
        "birth",
        "camouflage",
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

    def __init__(self, fish: Fish, orders: Mapping[str, Order]) -> None:
        self.birth = birth = fish.birth
        self.id = birth.id
        self.seat = birth.seat
        self.camouflage = birth.camouflage
        self.size = fish.size
        self.section = fish.section
        self.digesting = fish.digesting
        self.status = fish.status
        self.place = fish.place
        self.meals = fish.meals
        order = orders.get(self.id, _AT_REST)
        self.speed = order.speed or 0
        self.action = order.action
        self.target = order.target

    @property
    def is_active(self) -> bool:
        return self.status == SWIMMING and not self.digesting

    def settled(self) -> Fish:
        fields = self.birth, self.size, self.section, self.digesting, self.status, self.place, self.meals
        return tuple.__new__(Fish, fields)  # `Fish(...)` runs in Python, for every fish of every turn
