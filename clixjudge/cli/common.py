"""The options that every command takes, and the one way in which a command answers."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Collection
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clixjudge.core.errors import ClixJudgeError
from clixjudge.core.ruling import EXIT_CODES, Answer
from clixjudge.judge.base.context import Context
from clixjudge.judge.session import Session
from clixjudge.library.files.progress import LISTENER

if TYPE_CHECKING:
    from rich.console import Console

    View = Callable[[Console, Answer], None]

_RULESETS = "HeroClix 2026, 2018, 2008 or 2004; heroquest-2021, heroquest-1989 or heroquest-es; marvel-heroes."
Rules = Annotated[str | None, typer.Option("--rules", metavar="NAME", help=_RULESETS)]
Json = Annotated[bool, typer.Option("--json", help="Answer with one JSON object.")]
UsualFormat = Annotated[
    str | None, typer.Option("--format", metavar="NAME", help="Narrow card names to this format; none clears it.")
]
Full = Annotated[bool, typer.Option("--full", help="Show every step, assumption and picture.")]
Compare = Annotated[bool, typer.Option("--compare", help="Every edition of the game, side by side.")]
Owned = Annotated[bool, typer.Option("--owned", help="Only the copies in your collection.")]
Pool = Annotated[str | None, typer.Option("--pool", metavar="FILE", help="Only the pieces on this list, as in sealed.")]
Svg = Annotated[Path | None, typer.Option("--svg", metavar="FILE", help="Also save the picture.")]


# The shell puts its own here.
SESSION = ContextVar("session", default=Session())  # noqa: B039 (it holds no state)


def at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def rule_on(
    ask: Callable[[Context], Answer],
    rules: str | None,
    as_json: bool,
    options: Collection[str] = (),
    *,
    full: bool,
) -> None:
    """Respond with a ruling. A missing roll or choice is asked for at a terminal; `options` can give some."""

    def ask_with_prompts(context: Context) -> Answer:
        if at_terminal() and not as_json:
            from clixjudge.cli.prompt import Prompter

            context.asker = Prompter()
        return ask(context)

    def show(console: Console, answer: Answer) -> None:
        print_ruling(console, answer, options, full=full)

    respond(ask_with_prompts, show, rules, as_json)


def print_ruling(
    console: Console, answer: Answer, options: Collection[str] = (), *, full: bool, more_rows: int = 0
) -> None:
    """`more_rows` are those that the command prints after it."""
    from clixjudge.view.terminal.console import drawn, print_drawn, room_for
    from clixjudge.view.terminal.rulings.ruling import fitted, show_ruling, show_verdict

    said = SESSION.get().assumptions_said()
    if full:
        rows = drawn(console, lambda: show_ruling(console, answer, options))
    else:
        rows = fitted(console, answer, options, said, room_for(console, answer) - more_rows)
    print_drawn(console, rows)
    if said is not None:
        for each in answer.get("editions", {"": answer}).values():
            said.update(each.get("assumptions", ()))
    # The verdict has scrolled out of sight.
    if at_terminal() and "steps" in answer and len(rows) >= console.height:
        console.print()
        show_verdict(console, answer, "above", short=True)


def respond(ask: Callable[[Context], Answer], view: View, rules: str | None, as_json: bool) -> None:
    """Put a question to the session, print the answer and exit with its code."""
    LISTENER.set(_say_slow if sys.stderr.isatty() else None)
    context = SESSION.get().context(rules)
    try:
        answer = ask(context)
    except ClixJudgeError as error:
        raise typer.Exit(emit(context.refusal(error), None, as_json)) from None
    raise typer.Exit(emit(answer, view, as_json))


def _say_slow(work: str) -> None:
    print(work, file=sys.stderr, flush=True)


class ReaderGone(BrokenPipeError):
    """The pipe closed under an answer, whose exit code still stands. It has no errno, so Typer lets it pass."""

    def __init__(self, code: int) -> None:
        self.code = code


def emit(answer: Answer, view: View | None, as_json: bool) -> int:
    """Print an answer (with no view, only its message) and return its exit code."""
    SESSION.get().note(answer)
    code = EXIT_CODES[answer["status"]]
    try:
        _print(answer, view, as_json)
    except BrokenPipeError:
        raise ReaderGone(code) from None
    return code


def _print(answer: Answer, view: View | None, as_json: bool) -> None:
    if as_json:
        sys.stdout.write(json.dumps(answer) + "\n")
    else:
        from clixjudge.view.terminal.console import open_console, print_wrapped, show_refusal, show_warnings

        if "warnings" in answer:
            show_warnings(open_console(stderr=True), answer)
        console = open_console(stderr=view is None and answer["status"] == "error")
        (view or show_refusal)(console, answer)
        for sentence in answer.get("narrowed", ()):
            print_wrapped(console, sentence, "yellow")
    sys.stdout.flush()
