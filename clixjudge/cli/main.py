"""The entry point. A command's module is imported only when that command runs."""

import atexit
import os
import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from clixjudge.cli.common import SESSION, ReaderGone, emit
from clixjudge.cli.no_plugins import skip_plugins
from clixjudge.cli.wildcards import expand_wildcards
from clixjudge.core.errors import InputError
from clixjudge.core.names import Vocabulary
from clixjudge.core.ruling import EXIT_CODES
from clixjudge.view.terminal.plain_letters import use_plain_letters

HELP = """An unofficial, offline rules judge and card database for HeroClix,
HeroQuest (1989, 2021 and the HeroQuest.es remake) and Marvel Heroes.

Choose the game with --rules, or once with `clixjudge use`. Each command has a --help of its own.

Try: clixjudge attack sample001 sample002 --roll 5,6
"""
# Each command, in the order of the help, as `module:function` (or `module:typer app`) under clixjudge.cli.
COMMANDS = {
    "attack": "rulings:attack",
    "resolve": "rulings:resolve",
    "odds": "rulings:odds",
    "value": "rulings:value",
    "combine": "rulings:combine",
    "lof": "board:lof",
    "targets": "board:targets",
    "moves": "board:moves",
    "team": "teams:team",
    "score": "scores:score",
    "format": "formats:show",
    "hero": "heroes:app",
    "rule": "rules:rule",
    "card": "cards:card",
    "cards": "cards:cards",
    "compare": "matchups:compare",
    "beats": "matchups:beats",
    "own": "own:app",
    "box": "box:app",
    "map": "maps:show",
    "list": "cards:show_installed",
    "import": "imports:app",
    "check": "check:check",
    "site": "site:site",
    "pack": "site:pack",
    "use": "settings:use",
    "serve": "serve:serve",
    "shell": "shell.loop:shell",
    "completion": "completion:completion",
}
INTERRUPTED = 130


class Commands(TyperGroup):
    places: Mapping[str, str] = COMMANDS

    def list_commands(self, ctx: Any) -> list[str]:
        return list(self.places)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        name = Vocabulary("command", self.places.keys()).find(cmd_name)
        return _built(name, self.places[name])


class _Command(TyperCommand):
    allow_extra_args = True

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Stray words are nearly always a name without its quotes, or dice without their comma."""
        every, self.params = self.params, self._in_use(args)
        try:
            stray = super().parse_args(ctx, args)
        finally:
            self.params = every
        # Typer keeps a command's last values, which would stand in for any that are left out.
        ctx.params = {each.name: None for each in every if each.expose_value} | ctx.params
        if stray and not ctx.resilient_parsing:
            ctx.fail(
                f"Got unexpected extra argument(s) ({' '.join(stray)}). "
                'Put quotes round words that go together, like "pulse wave", and write dice like 4,5'
            )
        return stray

    def _in_use(self, args: list[str]) -> list[Any]:
        """Typer builds a validator for each parameter, even for an option that is left at None."""
        typed = {word.partition("=")[0] for word in args if word.startswith("-")}
        names = [{*each.opts, *each.secondary_opts} for each in self.params]
        # Help, and the advice for a misspelt option, need them all.
        if not typed <= set().union(*names):
            return self.params
        return [
            each
            for each, own in zip(self.params, names, strict=True)
            if own & typed or each.param_type_name != "option" or each.required or each.default is not None
        ]


@cache
def _built(name: str, place: str) -> Any:
    module, attribute = place.split(":")
    found = getattr(import_module(f"clixjudge.cli.{module}"), attribute)
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    if isinstance(found, typer.Typer):
        for each in found.registered_commands:
            each.cls = _Command
        app.add_typer(found, name=name)
        command = typer.main.get_group(app).commands[name]
    else:
        app.command(name, cls=_Command, context_settings=getattr(found, "context_settings", None))(found)
        command = typer.main.get_command(app)
    expand_wildcards(command)
    return command


def root_command(places: Mapping[str, str] = COMMANDS, help: str = HELP) -> Commands:
    app = typer.Typer(cls=Commands, help=help, add_completion=False, rich_markup_mode=None)

    @app.callback(invoke_without_command=True)
    def bare(ctx: typer.Context) -> None:
        if ctx.invoked_subcommand is None:
            typer.echo(ctx.get_help())

    root = typer.main.get_command(app)
    assert isinstance(root, Commands)
    root.places = places
    return root


def main(arguments: Sequence[str], root: Commands | None = None) -> int:
    """Run one command and return its exit code. No failure escapes as a traceback."""
    root = root or root_command()
    try:
        return int(root.main(_json_apart(arguments), prog_name="clixjudge", standalone_mode=False) or 0)
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except BrokenPipeError:
        raise
    except SystemExit as stop:
        # Typer meets a closed pipe under --help by exiting with 1, which here means illegal.
        raise stop.__context__ if isinstance(stop.__context__, BrokenPipeError) else stop from None
    except InputError as problem:
        error = problem
    except typer.TyperException as problem:
        error = InputError(_misuse(problem.format_message()))
    except OSError as problem:
        error = InputError(f"{problem.filename or 'Cannot read or write'}: {problem.strerror or problem}.")
    except MemoryError:
        error = InputError("There is not enough memory for this. Close other programs, or give less at once.")
    except Exception as problem:
        if os.environ.get("CLIXJUDGE_DEBUG"):
            raise
        error = InputError(f"A fault in clixjudge itself: {problem!r}. Set CLIXJUDGE_DEBUG=1 for the details.")
    return emit(SESSION.get().context(_rules_among(arguments)).refusal(error), None, "--json" in arguments)


def _json_apart(arguments: Sequence[str]) -> list[str]:
    """An option whose value was left out must not take `--json` for it, so the two change places."""
    words = list(arguments)
    at = words.index("--json") if "--json" in words else 0
    if at and re.fullmatch(r"--[a-z][a-z-]*|-[a-z]", words[at - 1]):
        words[at - 1 : at + 1] = words[at], words[at - 1]
    return words


def _misuse(message: str) -> str:
    stop = "" if message.endswith((".", "?")) else "."
    return f"{message}{stop} Add --help to see how the command is used."


def _rules_among(arguments: Sequence[str]) -> str | None:
    """The --rules of a command line that could not be parsed."""
    words = [part for word in arguments for part in (word.split("=", 1) if word.startswith("--rules=") else [word])]
    return words[words.index("--rules") + 1] if "--rules" in words[:-1] else None


def _unprinted(problem: OSError) -> int:
    """The exit code when the reader has gone, or the output has filled its disk."""
    if isinstance(problem, BrokenPipeError):
        code = problem.code if isinstance(problem, ReaderGone) else 0
    else:
        code = EXIT_CODES["error"]
        with suppress(OSError):
            print(f"Error: The answer cannot be written: {problem.strerror or problem}.", file=sys.stderr, flush=True)
    # Keeps the interpreter's last flush from complaining.
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return code


def run() -> None:
    code = None

    # Registered first, so that it runs after every clean-up that the command registers.
    @atexit.register
    def leave() -> None:
        """Spares the interpreter taking apart, object by object, memory that it is about to give back."""
        # A tracer, such as a coverage tool, still has its own work to save.
        if code is not None and sys.gettrace() is None:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(code)

    skip_plugins()
    # A stream that was closed before we started is None.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, encoding="utf-8"))
    for stream in (sys.stdout, sys.stderr):
        use_plain_letters(stream)
    try:
        code = main(sys.argv[1:])
    except OSError as problem:
        code = _unprinted(problem)
    sys.exit(code)
