from contextlib import ExitStack
from pathlib import Path

import click

from adjudicator.cli.console import (
    PATH,
    complain,
    json_option,
    language_option,
    print_json,
    reading,
    speaking,
    warn,
)
from adjudicator.cli.lab_console import any_text, comma_separated, with_progress
from adjudicator.core.languages import DEFAULT_LANGUAGE


@click.command("odds")
@click.argument("path", metavar="DIR|record.json", type=PATH)
@click.argument("file", type=PATH)
@click.option(
    "--others",
    metavar="A,B,...",
    callback=comma_separated,
    help="The bots that stand for the other teams.  [default: rush,escort,hunter]",
)
@click.option("--trials", "count", type=click.IntRange(1), metavar="N", default=2000, show_default=True)
@click.option("--seed", metavar="TEXT", default="odds", callback=any_text, help="Change it for other dice.")
@language_option
@json_option
def command(
    path: Path, file: Path, others: list[str], count: int, seed: str, language: str | None, as_json: bool
) -> None:
    """Give each fish's chances under these orders. Stores nothing.

    Plays the coming turn many times with fresh dice. It never uses the game's own dice,
    nor any orders on file.

    \b
    Example:
      adjudicator odds record.json orders.yaml --others hunter
    """
    from adjudicator.core.faults import Refusal
    from adjudicator.lab.estimates import share
    from adjudicator.lab.odds import chances, require_odds, trials
    from adjudicator.lab.pages import LabRenderer
    from adjudicator.lab.playing import known_bots
    from adjudicator.lab.records import PublicPosition, find_record
    from adjudicator.reading.files import Source
    from adjudicator.referee.orders import read_orders
    from adjudicator.referee.verifying import verify_file
    from adjudicator.store import layout

    with speaking(language), ExitStack() as stack:
        table = stack.enter_context(reading(path)) if (path / layout.PRIVATE).is_dir() else None
        position = table or PublicPosition(verify_file(find_record(path)))
        game = position.game
        require_odds(game)
        bots = known_bots(game, others or game.usual_bots)
        submission = read_orders(position, Source.from_path(file))
        seat, findings = submission.seat, submission.findings
        language = language or (table.language(seat) if table else DEFAULT_LANGUAGE)
        if seat is None or submission.refused:
            raise Refusal(*findings.faults, language=language)
        view, team = game.view(position.state, seat), position.names[seat - 1]

    renderer = LabRenderer(language)
    results = trials(game, view, seat, submission.orders, bots, count, seed)
    odds = {
        "team": team,
        "turn": submission.turn,
        "trials": count,
        "margin": round(share(count / 2, count)["high"] - 0.5, 6),
        "others": bots,
        "faults": [{"line": each.line, "message": renderer.words.cause(each)} for each in findings.faults],
        "orders": game.describe(view, seat, submission.orders),
        "fish": chances(game, with_progress(results, count, renderer.words("lab.playing"))),
    }
    if as_json:
        print_json(odds)
    else:
        meaning = game.explain(view, seat, submission.orders)
        click.echo(renderer.render("lab/odds.txt.j2", odds=odds, game=game, meaning=meaning), nl=False)
    warn((*findings.warnings, *findings.ignored), language)
    complain(Refusal(*findings.faults, language=language))
    click.get_current_context().exit(1 if findings.faults else 0)
