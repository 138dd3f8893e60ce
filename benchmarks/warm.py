"""Warm calls of `Judge`, beside those of an older commit, in processor time: python benchmarks/warm.py

Each version has a process to itself, the older one with a copy of your cards, and the two take turns.
"""

import argparse
import gc
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
OLDER = "94c8884"
TARGET = 3
Call = tuple[str, list[str], dict[str, Any]]


def _calls(method: str, queries: str, form: str = "{}") -> list[Call]:
    return [(method, [form.format(query)], {}) for query in queries.split(",")]


KINDS: dict[str, list[Call]] = {
    "card, by id": _calls("card", "ve001,ve002,ve003,ve010,ve020,ve030,xm97031b,xm97010"),
    "card, by name": _calls("card", "Spider-Man,Batman,Storm,Thor,Nightwing,Bane,Gambit,Mysterio"),
    "cards, by name": _calls("cards", "iron,captain,lantern,hulk,doom,wonder,widow,flash"),
    "cards, by keyword": _calls("cards", "avengers,mystical,x-men,robot,soldier,cosmic,spy,monster", "keyword:{}"),
    "cards, as typed": _calls("cards", "w,wo,wol,wolv,wolve,m,ma,mag,magn,magne"),
    "rule": _calls("rule", "outwit,stealth,knock back,shoot through hindering terrain,carry a flier,break away roll"),
    "attack": [
        ("attack", [attacker, target], {"rolls": "5,6"})
        for attacker, target in (("ve001", "ve002"), ("ve003", "ve010"), ("atk 10 dmg 3", "def 17 toughness"))
    ],
}
# These load the code and open the caches.
WARMING: list[Call] = [
    *_calls("card", "ve005,Toad"),
    *_calls("cards", "zz,keyword:pirate"),
    *_calls("rule", "pushing damage"),
    ("attack", ["ve005", "def 16"], {"rolls": "5,6"}),
]


def serve() -> None:
    """For each list of calls that arrives, the mean seconds that one takes. An empty list asks for a new `Judge`."""
    from clixjudge import Judge

    judge = Judge("2026")
    for line in sys.stdin:
        if not (calls := json.loads(line)):
            judge, calls = Judge("2026"), WARMING * 3
        # Or the pause for one kind's garbage would always fall in the same other kind.
        gc.collect()
        start = time.process_time()
        for method, positional, named in calls:
            answer = getattr(judge, method)(*positional, **named)
            # A refusal is quicker than an answer, and must not be timed as one.
            if answer["status"] not in ("ok", "needs-input"):
                sys.exit(f"{method} {positional} did not answer: {answer['message']}")
        print((time.process_time() - start) / len(calls), flush=True)


def started(tree: Path, home: Path) -> "subprocess.Popen[str]":
    from clixjudge.library.files.home import default_home

    if not (home / "cards").is_dir() and home != default_home():
        shutil.copytree(default_home() / "cards", home / "cards")
    environment = os.environ | {"PYTHONPATH": str(tree), "CLIXJUDGE_HOME": str(home)}
    command = [sys.executable, __file__, "--serve"]
    return subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def timed(version: "subprocess.Popen[str]", calls: list[Call]) -> float:
    assert version.stdin
    assert version.stdout
    print(json.dumps(calls), file=version.stdin, flush=True)
    return float(version.stdout.readline() or sys.exit("Stopped. Has `clixjudge import community` been run?")) * 1000


def compare(commit: str, rounds: int, folder: Path) -> None:
    from clixjudge.library.files.home import default_home

    older = folder / commit
    if not older.is_dir():
        archive = folder / "older.zip"
        subprocess.run(["git", "archive", "--output", str(archive.absolute()), commit], cwd=ROOT, check=True)
        with zipfile.ZipFile(archive) as files:
            files.extractall(older)
    with started(older, folder / f"home-{commit}") as then, started(ROOT, default_home()) as now:
        times: dict[str, list[list[float]]] = {kind: [] for kind in KINDS}
        for _ in range(rounds):
            for kind, calls in KINDS.items():
                # A new `Judge` has kept nothing from these calls.
                _, first, again = ([timed(version, each) for version in (then, now)] for each in ([], calls, calls))
                times[kind].append([*first, *again])
    print(f"{'ms a call':20}{'asked for the first time':>28}{'asked again':>28}")
    print(f"{'':20}" + f"{commit[:7]:>12}{'now':>8}{'ratio':>8}" * 2)
    for kind, taken in times.items():
        medians = list(map(statistics.median, zip(*taken, strict=True)))
        pairs = (medians[:2], medians[2:])
        print(f"{kind:20}" + "".join(f"{old:12.2f}{new:8.2f}{old / new:8.1f}" for old, new in pairs))
    print(f"The target for card and cards is a ratio of {TARGET}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commit", default=OLDER)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the older version and its home for the next run")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        return serve()
    with ExitStack() as stack:
        folder = options.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folder.mkdir(parents=True, exist_ok=True)
        return compare(options.commit, options.rounds, folder)


if __name__ == "__main__":
    main()
