"""`game.yaml`: the referee's own keys, with the game's own beside them."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from adjudicator.core import nodes
from adjudicator.core.faults import Findings, Refusal
from adjudicator.core.game import AnyGame
from adjudicator.core.sheet import Vocabulary, sort_lines
from adjudicator.core.validation import Model, keys_of, validate
from adjudicator.reading.files import Source
from adjudicator.referee.schedule import Schedule

_ADDRESS = re.compile(r"[A-Za-z0-9_][\w.%+'=-]{0,63}@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*", re.ASCII)


def is_address(text: str) -> bool:
    return len(text) <= 254 and bool(_ADDRESS.fullmatch(text)) and ".." not in text and ".@" not in text


def _address(text: str) -> str:
    if not is_address(text):
        raise ValueError("referee.not_an_address")
    return text


def _web_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s<>\"]+", text):
        raise ValueError("referee.not_a_url")
    return text


Address = Annotated[str, AfterValidator(_address)]
OneLine = Annotated[str, Field(max_length=120), AfterValidator(lambda text: " ".join(text.split()))]


class Site(Model):
    url: Annotated[str, AfterValidator(_web_address)] | None = None
    publish_command: str | None = None


class Server(Model):
    host: OneLine
    port: Annotated[int, Field(ge=1, le=65535)] | None = None
    user: OneLine | None = None
    security: Literal["tls", "starttls", "none"] | None = None
    auth: Literal["password", "xoauth2"] = "password"
    password_env: str | None = None
    password_command: str | None = None
    ca_file: str | None = None
    """Certificates to trust instead of the system's."""


class Mailbox(Server):
    folder: OneLine = "INBOX"


class Mail(Model):
    address: Address | None = None
    gm: Address | None = None
    imap: Mailbox | None = None
    smtp: Server | None = None


class Settings(Model):
    game: str | None = None
    title: OneLine | None = None
    language: Literal["en", "fr"] = "en"
    river: str | None = None
    caretaker: str | None = None
    """The bot that plays for absent teams."""
    # Defaults need no checking, and building their validators would slow every command.
    site: Site = Field(default_factory=Site.model_construct)
    mail: Mail = Field(default_factory=Mail.model_construct)
    deadline: Schedule = Field(default_factory=Schedule.model_construct)


def check_settings(
    fields: Sequence[nodes.Field], kind: type[AnyGame], findings: Findings
) -> tuple[Settings, Model]:
    """The referee's settings and the game's options. Raises Refusal with every fault."""
    sheet = sort_lines(fields, Vocabulary(keys_of(Settings, kind.Options)), findings)
    settings = validate(Settings, (sheet[key] for key in sheet if key in Settings.model_fields), findings)
    options = validate(
        kind.Options, (sheet[key] for key in sheet if key not in Settings.model_fields), findings
    )
    if settings and settings.game not in (None, kind.name):
        findings.fault("referee.game_changed", sheet["game"].line, game=kind.name)
    if settings and settings.river and not kind.default_river:
        findings.fault("referee.no_river_here", sheet["river"].line, game=kind.title)
    if settings is None or options is None or findings.faults:
        said = sheet.get("language")
        raise Refusal(*findings.faults, language="fr" if said and said.value.text == "fr" else None)
    return settings, options


def read_settings(path: Path, kind: type[AnyGame]) -> tuple[Settings, Model]:
    findings = Findings(str(path))
    if not path.exists():
        findings.fault("referee.no_settings", game=kind.name)
        findings.refuse_if_faulty()
    fields = Source.from_path(path).fields(findings) or ()
    if not fields and not findings.faults:
        findings.fault("referee.no_settings", game=kind.name)
    return check_settings(fields, kind, findings)
