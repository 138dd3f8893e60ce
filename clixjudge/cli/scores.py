"""The command that scores a game."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from clixjudge.cli.common import SESSION, Full, Json, Rules, print_ruling, respond
from clixjudge.core.ruling import Answer
from clixjudge.judge.base.questions import Marks
from clixjudge.judge.commands.scores import score_of

if TYPE_CHECKING:
    from rich.console import Console

_KO = "Whose piece was KO'd, one copy each time; add =PLAYER for who earns it."


def _show(console: "Console", answer: Answer, *, full: bool, has_sheet: bool) -> None:
    from clixjudge.view.terminal.console import print_wrapped
    from clixjudge.view.terminal.rulings.score import score_hint

    hint = score_hint(answer, has_sheet=has_sheet)
    print_ruling(console, answer, full=full, more_rows=2 * bool(hint))
    if hint:
        console.print()
        print_wrapped(console, hint, "dim")


def score(
    files: Annotated[
        list[str] | None, typer.Argument(metavar="FILE", help="A score sheet, or a team list for each player.")
    ] = None,
    ko: Annotated[list[str] | None, typer.Option(metavar="PLAYER:NAME", help=_KO)] = None,
    archenemy: Annotated[
        list[str] | None, typer.Option(metavar="PLAYER:NAME", help="As --ko, for a KO by its archenemy.")
    ] = None,
    mission: Annotated[list[str] | None, typer.Option(metavar="PLAYER=N", help="A player's Mission Points.")] = None,
    concede: Annotated[list[str] | None, typer.Option(metavar="PLAYER", help="Who conceded.")] = None,
    roll: Annotated[list[str] | None, typer.Option(metavar="PLAYER=4,5", help="A roll to settle a tie.")] = None,
    build: Annotated[int | None, typer.Option(metavar="N", help="The build total.")] = None,
    format: Annotated[
        str | None, typer.Option(metavar="NAME-OR-FILE", help="Score by a format's event rules, such as silver.")
    ] = None,
    full: Full = False,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Count victory points and name the winner.

    HeroClix takes a score sheet or the players' lists, and Marvel Heroes a score sheet.
    In the shell, with no file, it scores the table.

    Example: clixjudge score red.txt blue.txt --ko red:Thor --ko blue:wotr002
    """
    marks = Marks(ko or (), archenemy or (), mission or (), concede or (), roll or (), build, format)
    respond(
        lambda context: score_of(context, files, marks) if files else SESSION.get().score(context, marks),
        partial(_show, full=full, has_sheet=bool(files)),
        rules,
        as_json,
    )
