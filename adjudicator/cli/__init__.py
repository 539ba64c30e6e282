"""The command line. Each module of `commands/` is one command, imported only when it is used."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from adjudicator.core.faults import Refusal, refusal

_COMMANDS = Path(__file__).parent / "commands"
_NEW_OBJECTS = 300_000  # between two collections of garbage
_SECTIONS = {
    "Set up": ("demo", "rivers", "new", "invite", "join", "withdraw", "start"),
    "Play a turn": ("form", "check", "submit", "run", "undo"),
    "Look": ("status", "show", "standings", "odds", "verify", "publish"),
    "Look after a game": ("tell", "away", "address", "replace", "password", "end", "repair"),
    "By mail": ("receive", "send", "tick", "mail-log", "mail-test", "pause", "resume", "extend"),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem.replace("_", "-") for path in _COMMANDS.glob("[a-z]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__name__}.commands.{cmd_name.replace('-', '_')}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        names = self.list_commands(ctx)
        others = [name for name in names if not any(name in section for section in _SECTIONS.values())]
        for title, section in (*_SECTIONS.items(), ("More", others)):
            commands = {name: each for name in section if (each := self.get_command(ctx, name))}
            if commands:
                with formatter.section(title):
                    formatter.write_dl(
                        [(f"{name:10}", each.get_short_help_str(66)) for name, each in commands.items()]
                    )

    def invoke(self, ctx: click.Context) -> Any:
        """Whatever goes wrong ends as a message and status 1."""
        from adjudicator.cli.console import complain

        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except Refusal as refused:
            complain(refused)
        except OSError as error:
            file = error.filename and str(error.filename)
            complain(refusal("folder.system_error", file=file, reason=error.strerror or str(error)))
        except Exception as error:
            if os.environ.get("ADJUDICATOR_DEBUG"):
                raise
            complain(refusal("cli.bug", reason=f"{type(error).__name__}: {error}"))
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="fishrace-adjudicator")
def cli() -> None:
    """Referee Fish Race and Fish & fiche by email.

    \b
    Example:
      adjudicator demo
    """


def main() -> None:
    # Forms and JSON are redirected to files, which must not depend on the locale.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Most commands are mostly imports. Searching those for garbage, as they load and again
    # at exit, and looking for pydantic's plugins, would take a fifth of a turn's time.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    gc.set_threshold(_NEW_OBJECTS)
    try:
        cli(prog_name="adjudicator")
    finally:
        gc.freeze()


def program() -> None:
    """`main`, for a process that does nothing else: it ends without taking each module apart first."""
    try:
        main()
    except SystemExit as end:
        if not isinstance(end.code, int) or "multiprocessing" in sys.modules:  # which tidies up at exit
            raise
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(end.code)
