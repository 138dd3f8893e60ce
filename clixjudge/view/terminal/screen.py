"""Fitting an answer to one screen: it is drawn once, counted, and that drawing is printed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from rich.console import Console
from rich.segment import Segment, Segments
from rich.text import Text

from clixjudge.view.terminal.console import print_lines

# A screen of 24, less the command and the next prompt.
ROWS = 22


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
