"""What the referee itself announces in a bulletin: a revision, absences, and bots."""

from adjudicator.core.faults import Data, Message, message
from adjudicator.render.scenes import Meet


def announcements(meet: Meet, record: Data) -> list[Message]:
    found = _revision(meet, record["revision"]) if record["revision"] else []
    for why in ("absent", "away"):
        if record[why]:
            found.append(message(f"bulletin.{why}", names=list(map(meet.name, record[why]))))
    if record["absent"] or record["away"]:
        found.append(
            message(
                f"bulletin.{'caretaker' if record['caretaker'] else 'by_default'}", bot=record["caretaker"]
            )
        )
    if record["bots"]:
        names = [f"{meet.name(seat)} ({bot})" for seat, bot in record["bots"].items()]
        found.append(message("bulletin.bots", names=names))
    return found


def _revision(meet: Meet, revision: Data) -> list[Message]:
    changes = [
        message(f"bulletin.revision.{code}", name=meet.name(each["seat"]), was=each["was"], now=each["now"])
        for code, key in (("orders", "orders"), ("score", "scores"))
        for each in revision[key]
    ]
    return [message("bulletin.revision"), *(changes or [message("bulletin.revision.same")])]
