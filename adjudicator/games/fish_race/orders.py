"""Orders, and which ones a fish may be given."""

from collections.abc import Mapping, Sequence
from typing import Final, Literal, NamedTuple

from adjudicator.core.faults import Message, message
from adjudicator.games.fish_race.rules import HUNTER_SIZE, MAX_SIZE, MAX_SPEED, Rules
from adjudicator.games.fish_race.state import SWIMMING, Fish

Action = Literal["grow", "hide", "ambush", "protect"]
GROW: Final = "grow"
HIDE: Final = "hide"
AMBUSH: Final = "ambush"
PROTECT: Final = "protect"
ACTIONS: tuple[Action, ...] = (GROW, HIDE, AMBUSH, PROTECT)
STILL_ACTIONS: tuple[Action, ...] = (GROW, HIDE, AMBUSH)


class Order(NamedTuple):
    speed: int | None = None
    """None is `max`."""
    action: Action | None = None
    target: int | None = None
    """A seat."""


class Orders(NamedTuple):
    """One team's orders as written."""

    named: Mapping[str, Order]
    """By fish id."""
    default: Order | None = None
    standing: Mapping[str, Order] = {}
    """Orders that are to last, by fish id."""
    cancels: bool = False
    """Whether earlier standing orders end."""


NO_ORDERS = Orders({})
_PLAIN = tuple(Order(speed) for speed in range(MAX_SPEED + 1))


def can_do(rules: Rules, fish: Fish, action: Action | None) -> bool:
    if action == AMBUSH:
        return fish.size >= HUNTER_SIZE
    return action != GROW or fish.size <= rules.largest_growing(fish.birth.baby)


def objection(rules: Rules, fish: Fish, top_speed: int, order: Order) -> Message | None:
    """Why this fish may not have this order, if it may not."""
    about = {"fish": fish.birth.name, "size": fish.size}
    if order.speed is not None and order.speed > top_speed:
        return message("race.too_fast", top=top_speed, **about)
    if not can_do(rules, fish, order.action):
        if order.action == GROW:
            most = rules.largest_growing(fish.birth.baby)
            if most < MAX_SIZE - 1:
                return message("race.fully_grown", most=most, limit=most + 1, **about)
            return message("race.too_big_to_grow", most=most, **about)
        return message("race.too_small_to_ambush", least=HUNTER_SIZE, **about)
    if order.target is not None and fish.size < HUNTER_SIZE:
        return message("race.too_small_to_target", least=HUNTER_SIZE, **about)
    return None


def fitted(rules: Rules, fish: Fish, top_speed: int, order: Order) -> Order:
    """The order with its speed capped, and without what this fish cannot have."""
    return Order(
        speed=top_speed if order.speed is None or order.speed > top_speed else order.speed,
        action=order.action if can_do(rules, fish, order.action) else None,
        target=order.target if fish.size >= HUNTER_SIZE else None,
    )


def in_force(rules: Rules, team: Sequence[Fish], tops: Sequence[int], orders: Orders) -> dict[str, Order]:
    """The order of every fish that can act, with a number for its speed."""
    named, default = orders.named, orders.default
    if not (named or default):
        return {f.birth.id: _PLAIN[tops[f.size]] for f in team if f.status == SWIMMING and not f.digesting}
    complete = {}
    for fish in team:
        if fish.status == SWIMMING and not fish.digesting:
            fish_id, top = fish.birth.id, tops[fish.size]
            order = named.get(fish_id, default)
            complete[fish_id] = fitted(rules, fish, top, order) if order else _PLAIN[top]
    return complete


def merge(earlier: Orders, later: Orders) -> Orders:
    """Fish by fish. A later default covers every fish that the later orders do not name."""
    named = later.named if later.default else {**earlier.named, **later.named}
    standing = later.standing if later.cancels else {**earlier.standing, **later.standing}
    return Orders(named, later.default or earlier.default, standing, earlier.cancels or later.cancels)


def standing_after(standing: Orders | None, orders: Orders) -> Orders | None:
    kept = {**(standing.named if standing and not orders.cancels else {}), **orders.standing}
    return Orders(kept) if kept else None


def completed(orders: Orders, fallback: Orders) -> Orders:
    if orders.default:
        return orders
    return orders._replace(named={**fallback.named, **orders.named}, default=fallback.default)
