"""The texts in a message: its attachments, its plain body and its HTML body."""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from email.errors import CloseBoundaryNotFoundDefect
from email.message import Message
from typing import NamedTuple

from adjudicator.core import limits
from adjudicator.core.faults import Fault, Refusal, fault, message
from adjudicator.mail.parsing.html_text import html_text
from adjudicator.mail.parsing.message import Email, header_text, parse_mail
from adjudicator.reading.decoding import as_text, decode

_NEVER_ORDERS = re.compile(r"^(image|audio|video|font)/|signature|pgp-keys|vcard|calendar")
_NEVER_NAMED = (".jpg", ".jpeg", ".png", ".gif", ".heic", ".vcf", ".ics", ".asc", ".p7s")
_WINMAIL = b"\x78\x9f\x3e\x22"
_WINMAIL_TEXTS = (0x800C, 0x800F)  # the body, and an attachment's content
_FLOWED = re.compile(r"^(>*) ?(.*)", re.MULTILINE)
_STARTS_ANEW = re.compile(r"\s*(#|[^:]{1,40}:)")
_FILLED = 50  # columns; a shorter line was not wrapped, whatever space a phone left at its end


class Text(NamedTuple):
    text: str
    is_wrapped: bool = False
    """Whether a client may have cut its long lines."""
    struck: tuple[str, ...] = ()
    """What was struck out of it."""


@dataclass(slots=True)
class Texts:
    attachments: list[Text] = field(default_factory=list)
    bodies: list[Text] = field(default_factory=list)
    """The plain one, then the HTML one as text, where the message offers both."""
    notes: list[Fault] = field(default_factory=list)
    """What could not be read."""
    plain_left: int = 2 * limits.FILE_BYTES  # with room for a forwarded message
    html_left: int = limits.HTML_BYTES
    tags_left: int = limits.HTML_TAGS


def texts_of(mail: Email) -> Texts:
    if "texts" not in mail.memo:
        mail.memo["texts"] = _texts_of(mail)
    texts: Texts = mail.memo["texts"]
    return texts


def _texts_of(mail: Email) -> Texts:
    texts = Texts()
    if mail.unread:
        return texts
    texts.bodies = [_within_limits(each, texts) for each in _bodies(mail.tree, texts, 0)]
    if len(texts.attachments) > limits.ATTACHMENTS:
        texts.notes.append(fault("mail.too_many_files", most=limits.ATTACHMENTS))
        del texts.attachments[limits.ATTACHMENTS :]
    share = 1.0  # of the limits, which the attachments have between them
    for at, each in enumerate(texts.attachments):
        text = texts.attachments[at] = _within_limits(each, texts, max(share, 0))
        share -= max(len(text.text) / limits.FILE_BYTES, text.text.count("\n") / limits.FILE_LINES)
    if mail.is_cut:
        texts.notes.append(fault("mail.too_long"))
    elif any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in mail.tree.defects):
        texts.notes.append(fault("mail.cut_short"))
    return texts


def _bodies(part: Message, texts: Texts, depth: int) -> list[Text]:
    """Two at most. Only `alternative` offers a choice: other parts follow each other."""
    if not part.is_multipart():
        return _leaf(part, texts, depth)
    parts = [_bodies(each, texts, depth) for each in part.get_payload() if isinstance(each, Message)]
    parts = [each for each in parts if each]
    if part.get_content_maintype() == "message":  # a forwarded one
        texts.attachments += [each[-1] for each in parts]
        return []
    if part.get_content_subtype() == "alternative":
        choices = [text for each in parts for text in each]
        return list(dict.fromkeys(choices[:1] + choices[-1:]))
    return list(dict.fromkeys(_in_sequence([each[at] for each in parts]) for at in (0, -1))) if parts else []


def _in_sequence(parts: list[Text]) -> Text:
    struck = tuple(text for each in parts for text in each.struck)
    return Text("\n".join(each.text for each in parts), all(each.is_wrapped for each in parts), struck)


def _leaf(part: Message, texts: Texts, depth: int) -> list[Text]:
    kind, (name, charset) = part.get_content_type(), _labels(part)
    if _NEVER_ORDERS.search(kind) or name.lower().endswith(_NEVER_NAMED):
        return []
    data = part.get_payload(decode=True)
    assert isinstance(data, bytes)
    if "pkcs7-mime" in kind or "pgp-encrypted" in kind or name.lower().endswith(".p7m"):
        return _inner(_signed_content(data), texts, depth)
    if name.lower().endswith(".eml") and not depth:
        texts.attachments += _inner(data, texts, depth)[-1:]
    elif kind == "text/html":
        return _html(data, charset, texts)
    elif name or part.get_content_disposition() == "attachment" or not _is_body(kind):
        _attach(name or kind, data, charset, texts)
    else:
        data = _cut(data, texts.plain_left, texts)
        texts.plain_left -= len(data)
        text = _plain(part, as_text(data, charset))
        return [Text(text, is_wrapped=True)] if text.strip() else []
    return []


def _html(data: bytes, charset: str | None, texts: Texts) -> list[Text]:
    data, struck = _cut(_without_pictures(data), texts.html_left, texts), list[str]()
    pieces = data.split(b"<", texts.tags_left + 1)
    if len(pieces) > texts.tags_left + 1:
        data = _cut(data, len(data) - len(pieces[-1]) - 1, texts)
    texts.html_left, texts.tags_left = texts.html_left - len(data), max(texts.tags_left - len(pieces) + 1, 0)
    text = html_text(as_text(data, charset), struck)
    return [Text(text, struck=tuple(struck))] if text.strip() or struck else []


def _inner(data: bytes | None, texts: Texts, depth: int) -> list[Text]:
    """A message that came as bytes inside another."""
    mail = parse_mail(data) if data and depth < 2 else None
    if mail is None or mail.unread:
        texts.notes.append(mail.unread if mail and mail.unread else fault("mail.sealed"))
        return []
    return _bodies(mail.tree, texts, depth + 1)


def _signed_content(data: bytes) -> bytes | None:
    """Of an S/MIME message that is signed but not encrypted. The signature proves nothing here."""
    from asn1crypto.cms import ContentInfo

    with suppress(ValueError, LookupError, TypeError, RecursionError):
        content = ContentInfo.load(data)["content"]["encap_content_info"]["content"].native
        return content if isinstance(content, bytes) else None
    return None


def _is_body(kind: str) -> bool:
    return kind == "text/plain" or kind.startswith("multipart/")  # one whose boundary was lost


def _labels(part: Message) -> tuple[str, str | None]:
    with suppress(ValueError, LookupError, TypeError):
        return header_text(part.get_filename() or ""), part.get_content_charset()
    return "", None


def _attach(name: str, data: bytes, charset: str | None, texts: Texts) -> None:
    for content in _unpacked(data) if data.startswith(_WINMAIL) else [data]:
        try:
            is_read = len(texts.attachments) <= limits.ATTACHMENTS
            texts.attachments.append(Text(decode(content, charset) if is_read else ""))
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
    if text.lstrip().startswith("-----BEGIN PGP SIGNED"):  # RFC 4880, 7
        text = re.sub(r"(?m)^- ", "", text.partition("\n\n")[2].partition("\n-----BEGIN PGP SIGNATURE")[0])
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


def _within_limits(text: Text, texts: Texts, share: float = 1) -> Text:
    kept = _cut(text.text.encode(), int(share * limits.FILE_BYTES), texts).decode(errors="ignore")
    most = int(share * limits.FILE_LINES)
    lines = kept.rstrip().split("\n", most)
    if len(lines) > most:
        texts.notes.append(fault("mail.too_long"))
    return text._replace(text="\n".join(lines[:most]))
