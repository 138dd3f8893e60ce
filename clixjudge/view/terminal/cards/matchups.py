"""A ranking of attackers, and cards side by side."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any

from rich.console import Console
from rich.text import Text

from clixjudge.core.names import counted, listing
from clixjudge.heroclix.vocabulary import SLOTS
from clixjudge.judge.base.odds import percent
from clixjudge.view.cards.card import points_of, range_of
from clixjudge.view.cards.dial import bands_of, colour_of, letters_of, power_name
from clixjudge.view.cards.matchups import blows_of, mean_of, ranking_title, shared_keywords
from clixjudge.view.terminal.cards.dial import CELL, COLOUR_STYLES, cell
from clixjudge.view.terminal.console import (
    drawn,
    open_console,
    plain,
    print_drawn,
    print_hanging,
    print_lines,
    print_wrapped,
)

Facts = Mapping[str, Any]
_SLOW_SECONDS = 0.5
_REPEATED = 5
_LEAD = len("Defense A ")
_LETTERS = "ABCDEF"


@contextmanager
def progress_bar(*, wanted: bool) -> Iterator[Callable[[int, int], None] | None]:
    """It shows only once the work has proved slow, and leaves nothing behind."""
    if not wanted:
        yield None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    bar = Progress("Weighing", BarColumn(), MofNCompleteColumn(), console=open_console(stderr=True), transient=True)
    task, began = bar.add_task(""), time.monotonic()
    with ExitStack() as shown:

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)
            if not bar.live.is_started and time.monotonic() - began > _SLOW_SECONDS:
                shown.enter_context(bar)

        yield advance


def _odds(blow: Facts) -> str:
    return f"{mean_of(blow):>5}{' ' if blow['settled'] else '?'}{percent(blow['ko']):>6}  "


def show_beats(console: Console, answer: Facts, *, full: bool) -> None:
    rows = drawn(console, lambda: _show_ranking(console, answer, full=full))
    print_drawn(console, rows)
    # A long ranking scrolls its best rows off the screen.
    if console.is_terminal and len(rows) >= console.height and answer["results"]:
        print_lines(console, [plain(" Mean     KO  The top of the ranking again", "dim")])
        for row in answer["results"][:_REPEATED]:
            _show_attacker(console, row)


def _show_attacker(console: Console, row: Facts) -> None:
    price = "" if row["points"] is None else f", {row['points']}"
    who = Text.assemble(plain(row["name"], "bold"), plain(f" ({row['id']}{price}): {row['attack']}"))
    print_hanging(console, _odds(row), who, "bold")


def _show_ranking(console: Console, answer: Facts, *, full: bool) -> None:
    if "taken" in answer:
        print_wrapped(console, answer["taken"], "yellow")
    print_wrapped(console, ranking_title(answer), "bold")
    print_lines(console, [plain(" Mean     KO  Attacker, points and attack", "dim")])
    for row in answer["results"]:
        _show_attacker(console, row)
        print_hanging(console, "  ", plain(row["reason"], "dim"))
        _show_check(console, row, "  ")
        if full:
            print_hanging(console, "  ", plain(row["command"], "cyan"))
    unweighed = answer["unweighed"]
    if unweighed:
        names = "" if full else ": " + listing(f"{each['name']} ({each['id']})" for each in unweighed)
        print_wrapped(console, f"{counted(len(unweighed), 'attacker')} could not be weighed in full{names}.", "yellow")
    for each in unweighed if full else ():
        print_hanging(console, "  ", plain(f"{each['name']} ({each['id']}): {each['why']}"))
    more = "" if full else f" --full adds each row's command{', and why some were not weighed' if unweighed else ''}."
    _show_supposed(console, answer, more)


def _show_check(console: Console, blow: Facts, lead: str) -> None:
    if not blow["settled"]:
        print_hanging(console, lead, plain(f"? Card text could change this: {listing(blow['to_check'])}.", "yellow"))


def _show_supposed(console: Console, answer: Facts, more: str = "") -> None:
    print_wrapped(console, f"{' '.join(answer['assumptions'])} Rules: {answer['rules']}.{more}", "dim")


def show_compared(console: Console, answer: Facts) -> None:
    cards = dict(zip(_LETTERS, answer["cards"], strict=False))
    for letter, card in cards.items():
        price = f"{points_of(card)} points, " if card["points"] else ""
        about = f" ({card['id']}): {price}range {range_of(card)}, on click {card['played']['click']}"
        print_hanging(console, f"{letter}  ", Text.assemble(plain(card["name"], "bold"), plain(about)), "bold")
    _show_dials(console, cards)
    print_wrapped(console, f"Shared keywords: {shared_keywords(answer)}.")
    print_lines(console, [plain("        Mean     KO  Damaged  Attack", "dim")])
    for odds in answer["odds"]:
        lead = " on ".join(_LETTERS[place] for place in odds["places"]) + " "
        for blow in blows_of(odds):
            print_hanging(console, f"{lead}{_odds(blow)}{percent(blow['damaged']):>7}  ", plain(blow["attack"]))
            _show_check(console, blow, "  ")
        if "why" in odds:
            print_hanging(console, lead, plain(f"Not weighed in full: {odds['why']}", "yellow"))
    _show_supposed(console, answer)


def _show_dials(console: Console, cards: Mapping[str, Facts]) -> None:
    """Each value of every card on one click is in one column."""
    marks = {letter: letters_of(card) for letter, card in cards.items()}
    dials = {letter: {click["click"]: click for click in card["dial"]} for letter, card in cards.items()}
    ends = {letter: max(dial, default=0) + 1 for letter, dial in dials.items()}
    for band in bands_of(range(1, max(ends.values()) + 1), (console.width - _LEAD) // CELL):
        rows = [plain("Click".ljust(_LEAD) + "".join(f"{number:>3}".ljust(CELL) for number in band), "bold")]
        for slot in SLOTS:
            for letter, card in cards.items():
                row = plain("")
                row.append(f"{slot.title() if letter == _LETTERS[0] else '':<8}{letter} ", "dim")
                starts = {line["click"] for line in card["starting_lines"]}
                for number in (number for number in band if number <= ends[letter]):
                    shown = cell(dials[letter].get(number), slot, marks[letter])
                    shown.truncate(CELL - 1, pad=True)
                    row.append("|" if number in starts else " ", "bold green").append(shown)
                rows.append(row)
        for row in rows:
            row.rstrip()
        print_lines(console, rows)
    for letter, card in cards.items():
        entries = [
            Text.assemble(plain(mark, COLOUR_STYLES[colour_of(power)]), plain(f" {power_name(card, slot, power)}"))
            for (slot, power), mark in marks[letter].items()
        ]
        slots = [slot for slot, _ in marks[letter]]
        groups = (
            Text.assemble(
                plain(f"{slot}: ", "dim"), Text(", ").join(e for e, s in zip(entries, slots, strict=True) if s == slot)
            )
            for slot in SLOTS
            if slot in slots
        )
        if entries:
            print_hanging(console, f"{letter}  ", Text("; ").join(groups), "bold")
