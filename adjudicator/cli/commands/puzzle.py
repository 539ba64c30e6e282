import os
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from adjudicator.cli.console import PATH, complain, json_option, language_option, print_json, warn
from adjudicator.core.faults import Findings, Refusal, fault, message, refusal
from adjudicator.core.names import nearest
from adjudicator.core.resources import shipped
from adjudicator.core.sheet import Terms
from adjudicator.games.fish_fiche.board import diagram
from adjudicator.games.fish_fiche.orders import Choice
from adjudicator.games.fish_fiche.solo.attempt import Attempt, read_moves
from adjudicator.games.fish_fiche.solo.challenge import Challenge, read_challenge, read_colours
from adjudicator.games.fish_fiche.solo.generator import generate
from adjudicator.games.fish_fiche.solo.solver import Solver
from adjudicator.games.fish_fiche.wording import quoted, written
from adjudicator.reading.decoding import decode
from adjudicator.reading.files import Source
from adjudicator.render.words import Words

_REQUESTS = Terms({"hint": ("hint", "indice"), "undo": ("undo", "annuler"), "quit": ("quit", "quitter", "q")})
_name_argument = click.argument("name", metavar="FILE")


@click.group("puzzle")
def command() -> None:
    """Play, solve and make solo challenges of Fish & fiche.

    FILE is a challenge file, or the name or number of a shipped challenge.

    \b
    Example:
      adjudicator puzzle play 1
    """


@command.command("list")
@language_option
def list_shipped(language: str | None) -> None:
    """List the shipped challenges, easiest first.

    \b
    Example:
      adjudicator puzzle list
    """
    with _speaking(language) as words:
        for name in _shipped():
            each = _load(name)
            about = {"boxes": each.boxes, "moves": each.max_moves, "shortest": each.shortest}
            cards = words("puzzle.with_cards") if each.has_cards else ""
            click.echo(
                f"{name:<16}{words('puzzle.row', letters=each.letters, cards=cards, **about)}".rstrip()
            )
        click.echo(words("puzzle.next.play", name=1), err=True)


@command.command("solve")
@_name_argument
@json_option
@language_option
def solve(name: str, as_json: bool, language: str | None) -> None:
    """Find a shortest solution.

    \b
    Example:
      adjudicator puzzle solve 3
    """
    with _speaking(language) as words:
        challenge = _load(name)
        moves = Solver(challenge).shortest(challenge.boxes, challenge.max_moves)
        if as_json:
            print_json({"shortest": moves and len(moves), "moves": moves and list(map(str, moves))})
        if moves is None:
            raise refusal("puzzle.no_solution", file=name, moves=challenge.max_moves)
        if challenge.shortest not in (None, len(moves)):
            wrong = fault("puzzle.wrong_shortest", file=name, stated=challenge.shortest, moves=len(moves))
            warn([wrong], words.language)
        if not as_json:
            _replay(challenge, moves, words)
            choices = ", ".join(written(move, words.language) for move in moves)
            click.echo(words("puzzle.shortest", moves=len(moves), choices=choices))
        click.echo(words("puzzle.next.another"), err=True)


@command.command("new")
@click.option(
    "--moves",
    "--length",
    type=click.IntRange(1, 12),
    default=4,
    show_default=True,
    help="Of the shortest solution.",
)
@click.option("--seed", metavar="TEXT", help="The same seed gives the same challenge.  [default: random]")
@click.option("--colours", default="all", show_default=True, help="Those that may be moved, such as RB.")
@click.option("--cards/--no-cards", default=False, help="Give each of those colours its deck.")
@click.option(
    "--spare", type=click.IntRange(0, 20), default=1, show_default=True, help="Extra moves allowed."
)
@click.option("--output", "-o", type=PATH, metavar="FILE", help="Write it there instead of printing it.")
@language_option
def new(
    moves: int,
    seed: str | None,
    colours: str,
    cards: bool,
    spare: int,
    output: Path | None,
    language: str | None,
) -> None:
    """Make a challenge whose shortest solution has a given length.

    \b
    Example:
      adjudicator puzzle new --moves 5 --colours RB --cards --seed carp -o carp.yaml
    """
    with _speaking(language) as words:
        playable = read_colours(colours)
        if playable is None:
            raise click.BadParameter(words("puzzle.bad_colours", text=colours), param_hint="--colours")
        if output and output.exists():
            raise refusal("puzzle.exists", file=str(output))
        seed = os.urandom(8).hex() if seed is None else seed.encode(errors="replace").decode()
        text = generate(seed, moves, playable, cards, spare).written()
        if output:
            output.write_bytes(text.encode())
        else:
            click.echo(text, nl=False)
        click.echo(
            words(f"puzzle.next.{'play' if output else 'save'}", name=shlex.quote(str(output))), err=True
        )


@command.command("check")
@_name_argument
@click.argument("moves", nargs=-1, required=True)
@json_option
@language_option
def check(name: str, moves: tuple[str, ...], as_json: bool, language: str | None) -> None:
    """Judge an attempt. MOVES are the moves themselves, or a file of them.

    \b
    Example:
      adjudicator puzzle check 2 "b2 up, c1 flip, c1 forward"
    """
    with _speaking(language) as words:
        challenge, text = _load(name), " ".join(moves)
        given = read_moves(decode(Source.from_path(Path(text)).data) if _is_file(text) else text)
        attempt = _replay(challenge, given, None if as_json else words)
        if attempt.state.moves < len(given):
            warn([fault("puzzle.extra_moves", moves=attempt.state.moves)], words.language)
        if as_json:
            print_json({"solved": attempt.solved, "boxes": attempt.boxes, "moves": attempt.state.moves})
        _conclude(attempt, name, words, quietly=as_json)


@command.command("play")
@_name_argument
@language_option
def play(name: str, language: str | None) -> None:
    """Play a challenge in the terminal.

    \b
    Example:
      adjudicator puzzle play 1 --lang fr
    """
    with _speaking(language) as words:
        history = [Attempt.begin(_load(name))]
        click.echo(f"{_goal(history[0].challenge, words)}\n{words('puzzle.how')}")
        while not history[-1].solved:
            _show(history[-1], words)
            prompt = words("puzzle.prompt", number=len(history))
            click.echo(f"{words('puzzle.out_of_moves')} " if history[-1].over else prompt, nl=False)
            line = sys.stdin.readline(1000)
            if not line or _REQUESTS.get(line) == "quit":
                click.echo()
                break
            try:
                _obey(line, history, words)
            except Refusal as refused:
                refused.language = words.language
                complain(refused)
        _conclude(history[-1], name, words)


def _obey(line: str, history: list[Attempt], words: Words) -> None:
    request = _REQUESTS.get(line)
    if request == "undo":
        if len(history) == 1:
            raise refusal("puzzle.nothing_to_undo")
        history.pop()
    elif request == "hint":
        move = history[-1].hint()
        click.echo(words("puzzle.hint", choice=quoted(move)) if move else words("puzzle.hopeless"))
    elif line.strip():
        for move in read_moves(line):
            if not history[-1].over:
                history.append(history[-1].after(move))
                _say_move(history[-1], move, words)


@contextmanager
def _speaking(language: str | None) -> Iterator[Words]:
    try:
        yield Words(language or "en")
    except Refusal as refused:
        refused.language = language
        raise


def _shipped() -> dict[str, Path]:
    return {path.stem: path for path in sorted((shipped("examples") / "challenges").glob("*.yaml"))}


def _is_file(text: str) -> bool:
    try:
        return Path(text).is_file()
    except OSError:  # too long to be a file's name
        return False


def _load(name: str) -> Challenge:
    known = _shipped()
    short = {part: path for stem, path in known.items() for part in (stem, *stem.split("-", 1))}
    path = Path(name) if _is_file(name) else short.get(name.zfill(2))
    if path is None:
        raise refusal("puzzle.unknown", file=name, suggestion=nearest(name, known))
    findings = Findings(str(path))
    fields = Source.from_path(path).fields(findings)
    challenge = None if fields is None else read_challenge(fields, findings)
    if challenge is None:
        raise Refusal(*findings.faults)
    return challenge


def _replay(challenge: Challenge, moves: Sequence[Choice], words: Words | None) -> Attempt:
    """Until it is solved or no move is left; aloud, if there are words."""
    attempt = Attempt.begin(challenge)
    if words:
        click.echo("\n".join([_goal(challenge, words), "", *diagram(challenge.board), ""]))
    for move in moves:
        if attempt.over:
            break
        attempt = attempt.after(move)
        if words:
            _say_move(attempt, move, words)
    return attempt


def _goal(challenge: Challenge, words: Words) -> str:
    colours = [message(f"fiche.colour.{letter}") for letter in challenge.letters]
    return words("puzzle.goal", boxes=challenge.boxes, moves=challenge.max_moves, colours=colours)


def _show(attempt: Attempt, words: Words) -> None:
    challenge, state = attempt.challenge, attempt.state
    click.echo("\n".join(["", *diagram(state.board), ""]))
    if hand := state.hand(1):
        click.echo(words("puzzle.hand", cards=" ".join(hand)))
    left = challenge.max_moves - state.moves
    click.echo(words("puzzle.progress", boxes=attempt.boxes, goal=challenge.boxes, left=left))


def _say_move(attempt: Attempt, move: Choice, words: Words) -> None:
    ticks = ", ".join(f"+ {words.say(each)}" for each in attempt.scored)
    click.echo(f"{attempt.state.moves:>2}. {written(move, words.language):<13} {ticks}".rstrip())


def _conclude(attempt: Attempt, name: str, words: Words, quietly: bool = False) -> None:
    challenge, moves = attempt.challenge, attempt.state.moves
    about = {"boxes": attempt.boxes, "goal": challenge.boxes, "moves": moves, "most": challenge.max_moves}
    lines = [words("puzzle.solved" if attempt.solved else "puzzle.not_solved", **about)]
    if attempt.solved and moves > (challenge.shortest or moves):
        lines.append(words("puzzle.could_be_shorter", moves=challenge.shortest))
    click.echo(" ".join(lines), err=quietly)
    click.echo(
        words(f"puzzle.next.{'another' if attempt.solved else 'solve'}", name=shlex.quote(name)), err=True
    )
    click.get_current_context().exit(0 if attempt.solved else 1)
