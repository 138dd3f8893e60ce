"""The share of rulings that fit one screen of 80 by 24, whole and as they are shown.

python -m benchmarks.rows [N] takes every Nth case. The real cards of the home folder give 100 random attacks too.
"""

import io
import random
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from unittest import mock

from rich.console import Console

from clixjudge import Judge
from clixjudge.cli.main import main
from clixjudge.core.ruling import Answer
from clixjudge.view.terminal.console import ROWS, drawn
from clixjudge.view.terminal.rulings.ruling import fitted, show_ruling
from tests.case_files import all_cases

COMMANDS = ("attack", "resolve", "odds", "lof", "targets", "moves")
SETS = ("ffgc", "tb", "ve", "spv", "bp", "ll")


def rows(words: list[str]) -> tuple[int, int] | None:
    """Whole, and as shown. None if the command gives no ruling."""
    with mock.patch("clixjudge.cli.common._print") as printed:
        main(words)
    answer: Answer = printed.call_args.args[0]
    if "steps" not in answer:
        return None
    console = Console(file=io.StringIO(), width=80)
    return len(drawn(console, lambda: show_ruling(console, answer))), len(fitted(console, answer, (), None))


def real_attacks() -> list[list[str]]:
    found = [Judge().cards(f"set:{name} points:20..", limit=500).get("cards", []) for name in SETS]
    ids, dice = [card["id"] for cards in found for card in cards], random.Random(1)
    rolls = [f"{dice.randint(1, 6)},{dice.randint(1, 6)}" for _ in range(100 if ids else 0)]
    return [["attack", *dice.sample(ids, 2), "--roll", roll, "--rules", "2026"] for roll in rolls]


def report(every: int) -> None:
    groups = defaultdict(list)
    groups["real-card attacks"] = [rows(words) for words in real_attacks()]
    with tempfile.TemporaryDirectory() as folder:
        for case in list(all_cases().values())[::every]:
            words = [str(word) for word in case.command(Path(folder))]
            if words[0] in COMMANDS:
                groups[f"{case.rules.partition('-')[0]} {words[0]}"].append(rows(words))
    for name, group in sorted(groups.items()):
        if counts := [each for each in group if each]:
            shares = [
                f"{sum(n <= ROWS for n in column) / len(counts):4.0%} (median {median(column):.0f})"
                for column in zip(*counts, strict=True)
            ]
            print(f"{name:20} {len(counts):5}  whole {shares[0]}  shown {shares[1]}")


if __name__ == "__main__":
    report(int(sys.argv[1]) if sys.argv[1:] else 1)
