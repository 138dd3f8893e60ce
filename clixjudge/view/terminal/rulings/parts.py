"""The parts that a ruling, a comparison and a team's verdict all show."""

from collections.abc import Mapping, Sequence
from typing import Any

from rich.console import Console
from rich.text import Text

from clixjudge.core.names import counted
from clixjudge.core.ruling import DOUBTS, owner_of
from clixjudge.judge.base.answers.rulings import Ruling
from clixjudge.view.deciding import opening
from clixjudge.view.terminal.console import paragraphs, plain, print_hanging, print_wrapped


def flag_own_rulings(console: Console, count: int, details: str = "below") -> None:
    if count:
        print_wrapped(console, f"{counted(count, 'ruling')} of yours may change this; see {details}.", "yellow")


def standing(answer: Ruling) -> str:
    """The ruleset, and how sure the ruling is."""
    basis = answer["basis"]
    return f"{answer['rules']}; basis: {basis}{f' ({DOUBTS[basis]})' if basis in DOUBTS else ''}"


def show_left_out(console: Console, answer: Mapping[str, Any], *, short: bool = False, rest: bool = True) -> None:
    """What may bear on the ruling in full, but for what the verdict has quoted; the rest in one line."""
    entries = answer["not_applied"]
    bearing = [entry for entry in entries if entry.get("bears", "may") == "may"]
    quoted = "settled" in answer and any("bears" in entry for entry in bearing)
    if shown := bearing[quoted:]:
        console.print()
        print_wrapped(console, "Check too" if quoted else "Not applied", "bold yellow")
    for entry in shown:
        owner = owner_of(entry, answer)
        name = entry["name"] if owner in ("", entry["name"]) else f"{owner}, {entry['name']}"
        title = plain(f"{name} (it depends on {entry['lacking']}): " if "lacking" in entry else f"{name}: ", "bold")
        print_hanging(
            console, "  - ", Text.assemble(title, paragraphs(opening(entry["text"]) if short else entry["text"]))
        )
    # One that may have been used earlier is always told of.
    earlier = " unless used earlier" if any(entry.get("bears") == "earlier" for entry in entries) else ""
    if (others := len(entries) - len(bearing)) and (rest or earlier):
        texts = counted(others, "other unread text" if bearing else "unread text")
        console.print()
        print_wrapped(console, f"{texts} {'does' if others == 1 else 'do'} not bear on this{earlier}.", "dim")


def show_list(console: Console, title: str, lines: Sequence[str], *, run_on: bool = False) -> None:
    if lines and run_on:
        body = Text.assemble((f"{title}: ", "bold"), plain(" ".join(lines)))
        print_hanging(console, "", body)
    elif lines:
        console.print()
        print_wrapped(console, title, "bold")
        for line in lines:
            print_hanging(console, "  - ", plain(line))
