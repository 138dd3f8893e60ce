"""The `shell` command: read a line, run it, and never stop for a bad one."""

import codecs
import io
import os
import stat
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, BinaryIO, TextIO

import typer

from clixjudge.cli.common import SESSION, Rules, at_terminal, emit
from clixjudge.cli.main import COMMANDS, INTERRUPTED, Commands, main, root_command
from clixjudge.core.errors import InputError
from clixjudge.core.names import counted, fold
from clixjudge.judge.base.context import Context
from clixjudge.judge.table.session import TableSession
from clixjudge.judge.table.typed.line import MAX_LINE_LENGTH, at_home, split_line
from clixjudge.library.files.disk import MAX_FILE_BYTES, STANDARD_INPUT, decode, read_text
from clixjudge.view.terminal.console import open_console, print_wrapped, show_warnings

HELP = """Type any command without `clixjudge`. `help COMMAND` explains one; `exit` leaves.

Try: place thug blue D1 def 17 toughness
"""
SHELL_COMMANDS = {
    name: place for name, place in COMMANDS.items() if name not in ("serve", "shell", "completion", "site")
} | {
    "use": "shell.table:use",
    "place": "shell.table:place",
    "equip": "shell.table:equip",
    "sideline": "shell.table:sideline",
    "remove": "shell.table:remove",
    "act": "shell.table:act",
    "table": "shell.table:show",
    "note": "shell.note:note",
    "quest": "shell.quest:quest",
    "players": "shell.quest:players",
    "party": "shell.quest:party",
    "why": "shell.why:why",
    "undo": "shell.table:undo",
    "new": "shell.table:new",
    "save": "shell.table:save",
    "open": "shell.table:open_file",
    "log": "shell.log:log",
}
_ALL = ["all", "--help"]
_LEAVING = ("exit", "quit")


def shell(
    table: Annotated[
        str | None, typer.Option(metavar="NAME", help="The table to keep; by default, the first that is free.")
    ] = None,
    rules: Rules = None,
    as_json: Annotated[bool, typer.Option("--json", help="Answer every command with one line of JSON.")] = False,
) -> None:
    """Stay open, with a table of figures and a log of rulings.

    Example: clixjudge shell --rules 2018
    """
    session = TableSession(Context(rules), table)
    root = root_command(SHELL_COMMANDS, HELP)
    outside = SESSION.set(session)
    try:
        show_warnings(open_console(stderr=True), {"warnings": session.warnings})
        session.warnings.clear()
        with _typed_lines(session, root) if at_terminal() else _piped_lines() as next_line:
            while _serve(next_line, session, root, as_json):
                pass
    finally:
        SESSION.reset(outside)
        session.table.file.close()


def _serve(next_line: Callable[[], str], session: TableSession, root: Commands, as_json: bool) -> bool:
    """Read and run one line. False when it is time to leave."""
    try:
        line = next_line()
        return line.lstrip().startswith("#") or _run(line, session, root, as_json)
    except EOFError:
        return False
    except InputError as error:
        session.logged_as = None
        emit(session.context(None).refusal(error), None, as_json)
        return True
    except KeyboardInterrupt:
        sys.stderr.write("\n")
        return True


def _run(line: str, session: TableSession, root: Commands, as_json: bool) -> bool:
    session.logged_as = None
    as_json = as_json or "--json" in line.split()
    try:
        words = _command_of([at_home(word) for word in split_line(line)], as_json)
        session.require_act(words, (*SHELL_COMMANDS, *_LEAVING))
    except InputError as error:
        emit(session.context(None).refusal(error), None, as_json)
        return True
    name = fold(words[0]) if words else ""
    if name in _LEAVING:
        return False
    session.begin(line, words)
    try:
        if page := _own_help(words, session.table.ruleset):
            _show_help(page, session, as_json)
        elif as_json and "--help" in words:
            _help_as_json(words, session, root)
        elif words and main(["--help"] if words == _ALL else words, root) == INTERRUPTED:
            sys.stderr.write("\n")
            emit(session.context(None).refusal(InputError("Interrupted.")), None, as_json)
    except BrokenPipeError:
        raise
    except Exception:
        # Only under CLIXJUDGE_DEBUG does a fault come this far.
        traceback.print_exc()
    return True


def _command_of(words: list[str], as_json: bool) -> list[str]:
    if words and fold(words[0]) == "clixjudge":
        words = words[1:] or ["help"]
    if words and fold(words[0]) in ("help", "?"):
        return [*(word for word in words[1:] if word != "--json"), "--help"]
    if words and fold(words[0]) == "shell":
        raise InputError("This is the shell already.")
    return [*words, "--json"] if words and as_json and "--json" not in words else words


def _own_help(words: list[str], ruleset: str) -> str | None:
    """The help that depends on the game in use."""
    if words not in (["--help"], ["act", "--help"]):
        return None
    from clixjudge.cli.shell.help import act_page, help_page

    return act_page(ruleset) if words[1:] else help_page(ruleset, SHELL_COMMANDS)


def _show_help(page: str, session: TableSession, as_json: bool) -> None:
    if as_json:
        emit(session.context(None).answer(help=page), None, True)
    else:
        print(page, end="", flush=True)


def _help_as_json(words: list[str], session: TableSession, root: Commands) -> None:
    from contextlib import redirect_stdout

    with redirect_stdout(io.StringIO()) as printed:
        failed = main(["--help"] if words == _ALL else [*words, "--json"], root)
    if failed:
        print(printed.getvalue(), end="", flush=True)
    else:
        emit(session.context(None).answer(help=printed.getvalue()), None, True)


@contextmanager
def _typed_lines(session: TableSession, root: Commands) -> Iterator[Callable[[], str]]:
    from clixjudge.cli.shell.editing import LineEditor

    table, editor = session.table, LineEditor(session, root)
    held = "is empty" if table.is_empty else f"is as it was left, with {counted(len(table.figures), 'figure')}"
    banner = f"Table {table.file.name} {held}. Tab completes, `help` lists the commands, `exit` leaves."
    print_wrapped(open_console(), banner, "dim")
    yield lambda: editor.read(f"{table.ruleset}> ")


class _Taken(io.RawIOBase):
    """Standard input as a piped command sees it, so that it cannot swallow the commands after it."""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        raise OSError("it holds the shell's commands, so name a file")


@contextmanager
def _piped_lines() -> Iterator[Callable[[], str]]:
    piped = sys.stdin
    is_a_file = _is_a_file(piped)
    # A file is read whole, like any other. Through a pipe, the next line may wait for the answer to this one.
    waiting = deque(io.StringIO(read_text(STANDARD_INPUT)) if is_a_file else ())

    def next_line() -> str:
        if not waiting and not is_a_file:
            waiting.extend(io.StringIO(_next_in_pipe(piped.buffer)))
        if not waiting:
            raise EOFError
        return waiting.popleft()

    sys.stdin = io.TextIOWrapper(io.BufferedReader(_Taken()), encoding="utf-8")
    try:
        yield next_line
    finally:
        sys.stdin = piped


def _is_a_file(stream: TextIO) -> bool:
    try:
        return stat.S_ISREG(os.fstat(stream.fileno()).st_mode)
    except OSError:
        return False


def _next_in_pipe(pipe: BinaryIO) -> str:
    most = 4 * MAX_LINE_LENGTH + 1
    raw = rest = pipe.readline(most)
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        # Such a line does not end at a newline byte, so the script is taken whole.
        raw += pipe.read(MAX_FILE_BYTES)
        if len(raw) > MAX_FILE_BYTES:
            deque(iter(lambda: pipe.read(most), b""), maxlen=0)
            raise InputError(f"The script is larger than the limit of {MAX_FILE_BYTES // 2**20} MB.")
        return decode(raw, "The script")
    while len(rest) == most and not rest.endswith(b"\n"):
        rest = pipe.readline(most)
    if len(raw) == most:
        raise InputError(f"The line is longer than the limit of {MAX_LINE_LENGTH:,} characters.")
    return decode(raw, "The line")
