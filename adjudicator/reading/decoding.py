"""Bytes to clean text, whatever saved them. Line numbers survive."""

import codecs
import re
import unicodedata

from adjudicator.core import limits
from adjudicator.core.faults import Refusal, refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"bplist", b"<!doctype html", b"<html")
_LINE_END = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\u061c\u180e\u202a-\u202e\u2066-\u2069\ufffc]")
_SPACE = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
# Controls could steer a terminal, and the rest cannot stand in UTF-8 or XML.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SEVEN_BIT = re.compile(r"iso-2022|utf-7", re.IGNORECASE)
_NO_CHARSET = re.compile(r"utf.?(16|32)|u16|u32|escape|idna|punycode", re.IGNORECASE)  # for these bytes
_MISREAD_UTF8 = re.compile("[ÂÃÅ][^\x00-\x7f]|â€|ï»¿")


def decode(data: bytes, charset: str | None = None) -> str:
    """By byte-order mark, else the declared charset, else UTF-8, else Windows-1252. Raises Refusal."""
    if len(data) > limits.FILE_BYTES:
        raise refusal("read.too_big", most=limits.FILE_BYTES // 1024)
    head = data.removeprefix(codecs.BOM_UTF8).lstrip()[:16]
    if head.startswith(_DOCUMENTS) or head.lower().startswith(_DOCUMENTS):
        raise refusal("read.word_processor")
    text = _decoded(data, charset).rstrip("\x00\x1a")
    if "\x00" in text:
        raise refusal("read.not_text")
    return _mended(text)


def as_text(data: bytes, charset: str | None = None) -> str:
    """For what is known to be text, such as the body of a mail. Never refuses."""
    try:
        return _mended(_decoded(data, charset))
    except Refusal:
        return _mended(data.decode("cp1252", "replace"))


def _mended(text: str) -> str:
    return clean("\n".join(map(_repaired, _LINE_END.sub("\n", text).split("\n"))))


def clean(text: str) -> str:
    """Text in NFC with plain spaces, and nothing invisible or unprintable."""
    text = _SPACE.sub(" ", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("\ufffd", text))


def _decoded(data: bytes, charset: str | None) -> str:
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    if marked:
        try:
            return data.decode(marked)
        except UnicodeError:
            raise refusal("read.not_text") from None
    # Text that is valid UTF-8 and not plain ASCII is UTF-8, whatever its client declared.
    seven_bit = charset if _SEVEN_BIT.match(charset or "") else None
    for name in (seven_bit, "utf-8") if data.isascii() else ("utf-8", _eight_bit(charset)):
        try:
            if name:
                return data.decode(name)
        except (ValueError, LookupError):
            continue
    # Line by line, because a file edited on two machines mixes the two.
    return "".join(map(_utf8_or_windows, data.splitlines(keepends=True)))


def _unmarked_utf16(data: bytes) -> str | None:
    for name, zeros in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if zeros.count(0) > len(data) // 4 + 1:
            return name
    return None


def _eight_bit(charset: str | None) -> str | None:
    if _NO_CHARSET.search(charset or ""):
        return None
    # Clients that declare Latin-1 send Windows-1252, which has œ and the curly quotes.
    return "cp1252" if (charset or "").lower() in ("iso-8859-1", "latin1", "latin-1") else charset


def _utf8_or_windows(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeError:
        return line.decode("cp1252", "replace")


def _repaired(line: str) -> str:
    """Undoes UTF-8 once read as Windows-1252 and saved again: `ZoÃ©` is `Zoé`."""
    if not _MISREAD_UTF8.search(line):
        return line
    try:
        return b"".join(char.encode("latin-1" if char < "\u0100" else "cp1252") for char in line).decode()
    except UnicodeError:
        return line
