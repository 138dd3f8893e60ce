"""The terminal. Users' text reaches it only as `Text` made here, never as markup or an escape code."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from rich.console import Console
from rich.segment import Segment, Segments
from rich.text import Text

from clixjudge.export.safe_text import clean

MAX_WIDTH = 100
# A screen of 24, less the command and the next prompt.
ROWS = 22


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit with 1, which here means illegal."""
        self.quiet = True
        raise BrokenPipeError


def open_console(*, stderr: bool = False) -> Console:
    console = _Console(file=sys.stderr if stderr else sys.stdout, markup=False, highlight=False, emoji=False)
    console.width = min(console.width or MAX_WIDTH, MAX_WIDTH)
    return console


def plain(text: object, style: str = "") -> Text:
    """Any text, safe to print."""
    return Text(clean(text), style=style)


def paragraphs(text: object, style: str = "") -> Text:
    """A body of text, such as a card's, with its own line breaks. Never a name."""
    return Text("\n".join(map(clean, str(text).split("\n"))), style=style)


def print_lines(console: Console, lines: Iterable[Text]) -> None:
    """Print lines that are already laid out. As Text, rich would lay each out again."""
    console.print(Segments(Text("\n").join(lines).render(console, end="\n")), soft_wrap=True)


def print_hanging(console: Console, lead: str, body: Text, lead_style: str = "") -> None:
    """Print `body` wrapped to the terminal, with its later lines indented past `lead`."""
    indent = plain(lead).cell_len
    room = max(console.width - indent, 10)
    fits = body.cell_len <= room and body.plain.isprintable()
    lines = []
    for number, line in enumerate([body.copy()] if fits else body.wrap(console, room)):
        line.rstrip()
        lines.append(Text.assemble(plain(" " * indent if number else lead, lead_style), line))
    print_lines(console, lines)


def print_wrapped(console: Console, text: object, style: str = "") -> None:
    print_hanging(console, "", plain(text, style))


def show_refusal(console: Console, answer: Mapping[str, Any]) -> None:
    """An error, or a look-up that matched nothing."""
    lead = "Error: " if answer["status"] == "error" else ""
    # Faults and questions are listed a line each. A failed look-up only quotes what was typed.
    shown = plain if answer["status"] == "not-found" else paragraphs
    print_hanging(console, lead, shown(answer["message"]), "bold red")


def show_warnings(console: Console, answer: Mapping[str, Any]) -> None:
    for warning in answer.get("warnings", ()):
        print_hanging(console, "Warning: ", plain(warning), "yellow")


def drawn(console: Console, show: Callable[[], object]) -> list[str]:
    """The rows that `show` would print, with their colours."""
    with console.capture() as shown:
        show()
    return shown.get().split("\n")[:-1]


def room_for(console: Console, answer: Mapping[str, Any]) -> int:
    """The rows that are left beside the answer's warnings, and what it says of narrowed names."""
    lines = [*(f"Warning: {each}" for each in answer.get("warnings", ())), *answer.get("narrowed", ())]
    return ROWS - sum(-(-len(line) // console.width) for line in lines)


def gapless(rows: Iterable[str]) -> list[str]:
    return [row for row in rows if row]


def first_fitting(drawings: Iterable[list[str]], room: int = ROWS) -> list[str]:
    """Or else the last."""
    rows: list[str] = []
    for rows in drawings:
        if len(rows) <= room:
            break
    return rows


def print_drawn(console: Console, rows: Sequence[str]) -> None:
    if console.legacy_windows:
        # That console is coloured by calls, and not by escape codes.
        print_lines(console, map(Text.from_ansi, rows))
    else:
        console.print(Segments(Segment(f"{row}\n") for row in rows), soft_wrap=True)
