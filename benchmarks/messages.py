"""An ordinary reply, and the costliest messages that we could think of within the limits."""

import base64
import random
import shutil
from collections.abc import Iterator
from pathlib import Path

from adjudicator.core import limits
from benchmarks.processes import Cost, adjudicator

_PLAIN, _HTML = "Content-Type: text/plain; charset=utf-8\n\n", "Content-Type: text/html; charset=utf-8\n\n"
_PHOTO = "Content-Type: image/jpeg\n\n"


def _lines(shape: str, count: int = limits.FILE_LINES - 200) -> str:
    """All different, so that no cache helps."""
    dice = random.Random(shape)
    words = (["".join(dice.choices("abcdeghilmnoprstu", k=5)) for _ in range(8)] for _ in range(count))
    return "".join(shape.format(*each) + "\n" for each in words)


def _parts(kind: str, *parts: str) -> str:
    body = "".join(f"--{kind}\n{each}\n" for each in parts)
    return f"Content-Type: multipart/{kind}; boundary={kind}\n\n{body}--{kind}--\n"


def _everywhere(text: str, quote: str) -> str:
    """As plain text, as HTML that differs from it, and as five attachments."""
    html = "".join(f"<div>{line} x</div>" for line in (quote + text).splitlines())
    attached = [f"Content-Type: application/octet-stream\n\n{text[::-1]}"] * 5
    return _parts("mixed", _parts("alternative", _PLAIN + quote + text, _HTML + html), *attached)


def messages(report: str, game_id: str) -> Iterator[tuple[str, bytes]]:
    """The first is the ordinary one."""
    quote = "".join(f"> {line}\n" for line in report.splitlines())
    photo = base64.encodebytes(random.Random(0).randbytes(limits.MESSAGE_BYTES * 7 // 10)).decode()
    bodies = {
        "ordinary": f"{_PLAIN}Papa: protect\n\n{quote}",
        "prose": _everywhere(_lines("{} {} {} {} {} {} {} {}"), quote),
        "keyed prose": _everywhere(_lines("{} {}: {} {} {}"), quote),
        "faulty sentences": _everywhere(_lines("Papa et les bébés {} se cachent {}"), quote),
        "our own words": _everywhere("".join(f"{word}\n" for word in (report.split() * 9)[:4_800]), quote),
        "one long line": _everywhere(_lines("{} {} {} {} {} {} {} {}").replace("\n", " "), quote),
        "tags": f"{_HTML}{'<b><i>x' * (limits.HTML_BYTES // 7)}",
        "short lines": _parts("mixed", *[_PLAIN + "a\n" * 6_000] * 90),
        "a photo and prose": _parts("related", _everywhere(_lines("{} {}: {}"), quote), _PHOTO + photo),
    }
    for name, body in bodies.items():
        yield name, f"From: team1@example.org\nSubject: [{game_id}]\nMIME-Version: 1.0\n{body}".encode()
    stranger = _everywhere(_lines("{} {}: {} {} {} {} {} {}"), "")
    yield "a stranger's prose", f"From: a@example.org\nSubject: [{game_id}]\n{stranger}".encode()


def receive_copy(folder: Path, message: Path) -> Cost:
    copy = shutil.copytree(folder, folder.with_name("copy"))
    try:
        return adjudicator("receive", copy, message)
    finally:
        shutil.rmtree(copy)
