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
_HELP_OPTIONS = ["-h", "--help"]


class _Context(click.Context):
    def get_help(self) -> str:
        from adjudicator.cli.help_pages import help_page

        return help_page(self, self.meta.get("help_language"))


class _Commands(click.Group):
    context_class = _Context

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if set(_HELP_OPTIONS) & set(args):
            from adjudicator.cli.help_pages import without_language

            args, ctx.meta["help_language"] = without_language(args)
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem.replace("_", "-") for path in _COMMANDS.glob("[a-z]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__name__}.commands.{cmd_name.replace('-', '_')}").command
        for each in (command, *getattr(command, "commands", {}).values()):
            each.context_class = _Context
        return command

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


@click.group(cls=_Commands, context_settings={"help_option_names": _HELP_OPTIONS})
@click.version_option(package_name="fishrace-adjudicator")
def cli() -> None:
    """Referee Fish Race and Fish & fiche by email.

    \b
    Example:
      adjudicator demo --open
      adjudicator setup spring

    En français : adjudicator --help --lang fr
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
