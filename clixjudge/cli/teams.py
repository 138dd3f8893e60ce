"""`team`: check one list, or a whole event's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from clixjudge.cli.common import Json, Owned, Pool, Rules, at_terminal, respond
from clixjudge.cli.outputs import Force, writing
from clixjudge.core.ruling import Answer
from clixjudge.judge.base.answers.teams import EVENT
from clixjudge.judge.base.context import Context
from clixjudge.judge.commands import teams

if TYPE_CHECKING:
    from rich.console import Console

    from clixjudge.library.files.outputs import Outputs

Files = Annotated[list[str], typer.Argument(metavar="FILE", help="Lists in any shape, or a folder of them.")]
Build = Annotated[
    int | None, typer.Option("--build", metavar="N", min=1, help="The build total, whatever a list says.")
]
Format = Annotated[
    str | None, typer.Option("--format", metavar="NAME-OR-FILE", help="A format, such as modern, or your own file.")
]
Csv = Annotated[str | None, typer.Option("--csv", metavar="FILE", help="Save the summary table for a spreadsheet.")]
Save = Annotated[str | None, typer.Option("--save", metavar="FILE-OR-FOLDER", help="Save each list as clean YAML.")]
Sheet = Annotated[str | None, typer.Option("--sheet", metavar="FILE", help="Save HTML build sheets, a page a team.")]


def team(
    files: Files,
    build: Build = None,
    format: Format = None,
    owned: Owned = False,
    pool: Pool = None,
    csv: Csv = None,
    save: Save = None,
    sheet: Sheet = None,
    force: Force = False,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Check a team or a party, or a whole event's lists.

    Example: clixjudge team examples/lists --build 300
    """

    def gather(context: Context) -> teams.Lists:
        if at_terminal() and not as_json:
            from clixjudge.cli.prompt import Prompter

            context.asker = Prompter()
        return teams.held_to(context, teams.gather(context, files, format, pool), owned, pool)

    def ask(context: Context) -> Answer:
        return teams.teams(context, gather(context), build, format)

    def ask_and_write(context: Context, outputs: Outputs) -> Answer:
        from clixjudge.export.team_files import plan_files, write_files

        lists = gather(context)
        plan = plan_files(lists.files, format, csv=csv, save=save, sheet=sheet)
        return write_files(plan, teams.teams(context, lists, build, format), outputs)

    respond(
        ask if (csv, save, sheet) == (None, None, None) else writing(ask_and_write, force, as_json),
        _show,
        rules,
        as_json,
    )


def _show(console: Console, answer: Answer) -> None:
    from clixjudge.view.terminal.console import print_drawn, room_for
    from clixjudge.view.terminal.library.kept import show_kept
    from clixjudge.view.terminal.teams.event import show_event, show_written
    from clixjudge.view.terminal.teams.team import fitted_team

    if EVENT.of(answer):
        show_event(console, answer)
    else:
        print_drawn(console, fitted_team(console, answer, room_for(console, answer)))
    show_written(console, answer)
    show_kept(console, answer)
