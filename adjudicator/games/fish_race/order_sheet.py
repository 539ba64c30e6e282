"""A team's order file: its keys, the checks on each line, and the form that players fill in."""

from collections.abc import Sequence
from dataclasses import replace

from adjudicator.core.faults import Findings, Message, Refusal, message
from adjudicator.core.game import FormLine
from adjudicator.core.nodes import Field
from adjudicator.core.sheet import Sheet, Terms, Vocabulary
from adjudicator.games.fish_race.orders import Order, Orders, objection
from adjudicator.games.fish_race.rules import Rules
from adjudicator.games.fish_race.state import SWIMMING, Fish, Race
from adjudicator.games.fish_race.weather import top_speed
from adjudicator.games.fish_race.wording import PARTS, OrderReader

KEYS = Terms({"default": ("default", "défaut", "par défaut"), "orders": ("orders", "ordres")})


def vocabulary(race: Race, seat: int) -> Vocabulary:
    fish = Terms({each.birth.id: (each.birth.name,) for each in race.team(seat)})
    reader = OrderReader(race.teams)
    return Vocabulary(fish | KEYS, reader.means_something, headings=frozenset({"orders"}), parts=PARTS)


def read_orders(rules: Rules, race: Race, seat: int, sheet: Sheet, findings: Findings) -> Orders | None:
    reader = OrderReader(race.teams)
    named, default, written = {}, None, False
    for key, line in sheet.items():
        if key == "orders":
            findings.fault("race.orders_need_names", line.line)
        elif line.value.is_null:
            continue
        elif key == "default":
            default = _read_line(reader, line, seat, findings)
        elif not _can_act(race.by_id(key), line.line, findings):
            written = True
        elif (order := _read_line(reader, line, seat, findings)) and _allowed(
            rules, race, race.by_id(key), order, line.line, findings
        ):
            named[key] = order
    return Orders(named, default) if named or default or written else None


def judge(rules: Rules, race: Race, orders: Orders, findings: Findings) -> Orders:
    named = {
        fish_id: order
        for fish_id, order in orders.named.items()
        if _can_act(race.by_id(fish_id), None, findings)
        and _allowed(rules, race, race.by_id(fish_id), order, None, findings)
    }
    return Orders(named, orders.default)


def _read_line(reader: OrderReader, line: Field, seat: int, findings: Findings) -> Order | None:
    try:
        order = reader.read(line.value)
    except Refusal as refused:
        findings.add(*(replace(each, line=each.line or line.line) for each in refused.faults))
        return None
    if order.target == seat:
        findings.fault("race.own_team", line.line)
        return None
    return order


def _can_act(fish: Fish, line: int | None, findings: Findings) -> bool:
    if not fish.can_act:
        why = "digesting" if fish.status == SWIMMING else fish.status
        findings.warn(f"race.cannot_act.{why}", line, fish=fish.birth.name, turns=fish.digesting)
    return fish.can_act


def _allowed(
    rules: Rules, race: Race, fish: Fish, order: Order, line: int | None, findings: Findings
) -> bool:
    reason = objection(rules, fish, top_speed(rules, race.weather, fish.size), order)
    if reason:
        findings.fault(reason.code, line, **reason.data)
    return reason is None


def form(team: Sequence[Fish], tops: Sequence[int]) -> list[FormLine]:
    if not any(fish.can_act for fish in team):
        return [FormLine(note=message("race.form.nothing_to_order"))]
    lines = [FormLine(note=message(f"race.form.{hint}")) for hint in ("hint", "example")]
    for fish in team:
        if fish.can_act:
            lines.append(FormLine(fish.birth.name, str(tops[fish.size])))
    return lines


def explain(fish: Fish, order: Order, teams: Sequence[str]) -> Message:
    code = f"race.does.{order.action or ('swim' if order.speed else 'stay')}"
    does = message(code, fish=fish.birth.name, speed=order.speed)
    return message("race.does.targeting", does=does, team=teams[order.target - 1]) if order.target else does
