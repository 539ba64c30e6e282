"""The settings `site.git` and `site.ftp`."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from adjudicator.core.validation import Model


def _repository(text: str) -> str:
    if re.match(r"\w+://[^/@]*:[^/@]*@", text):
        raise ValueError("upload.password_in_url")
    if not text or text.startswith("-") or not text.isprintable():
        raise ValueError("upload.not_a_repository")
    return text


def _branch(text: str) -> str:
    if not re.fullmatch(r"\w[\w-]*([./]\w[\w-]*)*", text):
        raise ValueError("upload.not_a_branch")
    return text


def _printable(text: str) -> str:
    if not text.isprintable():
        raise ValueError("upload.not_one_line")
    return text


Printable = Annotated[str, AfterValidator(_printable)]


class Git(Model):
    url: Annotated[str, AfterValidator(_repository)]
    branch: Annotated[str, AfterValidator(_branch)] = "gh-pages"
    user: Printable | None = None
    password_env: str | None = None
    password_command: str | None = None
    password_saved: bool = False


class Ftp(Model):
    host: Printable
    port: Annotated[int, Field(ge=1, le=65535)] = 21
    user: Printable = "anonymous"
    security: Literal["tls", "starttls", "none"] = "tls"
    folder: Printable = ""
    password_env: str | None = None
    password_command: str | None = None
    password_saved: bool = False
    ca_file: str | None = None
