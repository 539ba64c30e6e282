"""Prints the speed table of docs/performance.md."""

import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.measures import MEASURES
from benchmarks.processes import PEERS, compile_sources


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text("utf-8").splitlines() if info.is_file() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.processor() or platform.machine())


@click.command()
@click.option("--only", multiple=True, type=click.Choice(list(MEASURES)), help="Take just this measure.")
def main(only: tuple[str, ...]) -> None:
    """Measure the adjudicator's speed, and print a Markdown table. Use a quiet machine."""
    compile_sources()
    click.echo(
        f"{_processor()}, {os.cpu_count()} cores, {platform.system()}, "
        f"{platform.python_implementation()} {platform.python_version()}; {', '.join(PEERS)}.\n"
    )
    click.echo("| measure | ours | against | ratio | target | met |\n|---|---|---|---|---|---|")
    for name in only or MEASURES:
        with TemporaryDirectory() as folder:
            for *cells, met in MEASURES[name](Path(folder)):
                click.echo(f"| {' | '.join(cells)} | {'yes' if met else '**no**'} |")


if __name__ == "__main__":
    main()
