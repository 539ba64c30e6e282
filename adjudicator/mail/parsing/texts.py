"""The texts in a message: its attachments, its plain body and its HTML body."""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from email.errors import CloseBoundaryNotFoundDefect
from email.message import Message

from adjudicator.core import limits
from adjudicator.core.faults import Fault, Refusal, fault, message
from adjudicator.mail.parsing.html_text import html_text
from adjudicator.mail.parsing.message import Email, header_text
from adjudicator.reading.decoding import as_text, decode

_NEVER_ORDERS = re.compile(r"^(image|audio|video|font)/|signature|pgp|pkcs|vcard|calendar")
_NEVER_NAMED = (".jpg", ".jpeg", ".png", ".gif", ".heic", ".vcf", ".ics", ".asc", ".p7s")
_WINMAIL = b"\x78\x9f\x3e\x22"
_WINMAIL_TEXTS = (0x800C, 0x800F)  # the body, and an attachment's content
_FLOWED = re.compile(r"^(>*) ?(.*)", re.MULTILINE)
_STARTS_ANEW = re.compile(r"\s*(#|[^:]{1,40}:)")
_FILLED = 50  # columns; a shorter line was not wrapped, whatever space a phone left at its end


@dataclass(slots=True)
class Texts:
    attachments: list[str] = field(default_factory=list)
    bodies: list[str] = field(default_factory=list)
    """The plain one, then the HTML one as text."""
    notes: list[Fault] = field(default_factory=list)
    """What could not be read."""


def texts_of(mail: Email) -> Texts:
    texts = Texts()
    if mail.unread:
        return texts
    texts.bodies = _bodies(mail.tree, texts)
    if len(texts.attachments) > limits.ATTACHMENTS:
        texts.notes.append(fault("mail.too_many_files", most=limits.ATTACHMENTS))
        del texts.attachments[limits.ATTACHMENTS :]
    if any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in mail.tree.defects):
        texts.notes.append(fault("mail.cut_short"))
    return texts


def _bodies(tree: Message, texts: Texts) -> list[str]:
    """A photo in mid-text splits a body into several parts, which are put together again."""
    plain, html = [], []
    for part in _leaves(tree):
        kind, (name, charset) = part.get_content_type(), _labels(part)
        if part.is_multipart():  # a forwarded message
            inner = (each for each in part.get_payload() if isinstance(each, Message))
            texts.attachments += [body for each in inner for body in _bodies(each, texts)[:1]]
            continue
        if _NEVER_ORDERS.search(kind) or name.lower().endswith(_NEVER_NAMED):
            continue
        data = part.get_payload(decode=True)
        assert isinstance(data, bytes)
        if kind == "text/html":
            html.append(as_text(_cut(_without_pictures(data), limits.HTML_BYTES, texts), charset))
        elif name or part.get_content_disposition() == "attachment" or not _is_body(kind):
            _attach(name or kind, data, charset, texts)
        else:
            plain.append(_plain(part, as_text(_cut(data, limits.FILE_BYTES, texts), charset)))
    bodies = ("\n".join(plain), html_text("<br>".join(html)[: limits.HTML_BYTES]) if html else "")
    return [_within_limits(body, texts) for body in bodies if body.strip()]


def _is_body(kind: str) -> bool:
    return kind == "text/plain" or kind.startswith("multipart/")  # one whose boundary was lost


def _leaves(part: Message) -> Iterator[Message]:
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        for each in part.get_payload():
            if isinstance(each, Message):
                yield from _leaves(each)
    else:
        yield part


def _labels(part: Message) -> tuple[str, str | None]:
    with suppress(ValueError, LookupError, TypeError):
        return header_text(part.get_filename() or ""), part.get_content_charset()
    return "", None


def _attach(name: str, data: bytes, charset: str | None, texts: Texts) -> None:
    for content in _unpacked(data) if data.startswith(_WINMAIL) else [data]:
        try:
            texts.attachments.append(decode(content, charset))
        except Refusal as refused:
            why = refused.faults[0]
            texts.notes.append(fault("mail.unread_file", name=name, why=message(why.code, **why.data)))


def _unpacked(data: bytes) -> Iterator[bytes]:
    """Outlook's winmail.dat is a row of records: level, name, type, length, content, checksum."""
    at = 6
    for _ in range(10 * limits.MESSAGE_PARTS):
        if at + 9 > len(data):
            return
        _, name, _, length = struct.unpack_from("<BHHI", data, at)
        if name in _WINMAIL_TEXTS:
            yield data[at + 9 : at + 9 + length]
        at += 9 + length + 2


def _plain(part: Message, text: str) -> str:
    kind = part.get("Content-Type", "").lower().replace('"', "").replace(" ", "")
    return _unflowed(text, "delsp=yes" in kind) if "format=flowed" in kind else text


def _unflowed(text: str, drop_space: bool) -> str:
    """RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deep."""
    lines: list[list[str]] = []
    depth, before = "", ""
    for marks, line in _FLOWED.findall(text):
        goes_on = before.endswith(" ") and before.strip() not in ("", "--") and marks == depth
        if goes_on and (len(before) >= _FILLED or not _STARTS_ANEW.match(line)):
            lines[-1][-1] = before[:-1] if drop_space else before
            lines[-1].append(line)
        else:
            lines.append([f"{marks} " if marks else "", line])
        depth, before = marks, line
    return "\n".join(map("".join, lines))


def _without_pictures(html: bytes) -> bytes:
    return re.sub(rb"data:image/[^\"'\s>]*", b"", html)


def _cut(data: bytes, most: int, texts: Texts) -> bytes:
    if len(data) <= most:
        return data
    texts.notes.append(fault("mail.too_long"))
    return data[: data.rfind(b"\n", 0, most) + 1 or most]


def _within_limits(text: str, texts: Texts) -> str:
    lines = _cut(text.encode(), limits.FILE_BYTES, texts).decode(errors="ignore").split("\n")
    if len(lines) > limits.FILE_LINES:
        texts.notes.append(fault("mail.too_long"))
    return "\n".join(lines[: limits.FILE_LINES])
