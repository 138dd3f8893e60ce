"""A ranking in the terminal."""

import io

import pytest
from rich.console import Console

from clixjudge import Judge
from clixjudge.view.terminal.cards.matchups import show_beats


@pytest.mark.parametrize(
    ("limit", "is_terminal", "height", "times"),
    [(9, True, 24, 2), (2, True, 24, 1), (9, False, 24, 1), (9, True, 60, 1)],
)
def test_the_best_attacker_is_repeated_only_if_it_has_scrolled_away(cli, limit, is_terminal, height, times):
    answer = Judge(home=cli.home).beats("def 18 impervious clicks 3", "set:sample", limit=limit)
    console = Console(file=io.StringIO(), width=80, height=height, force_terminal=is_terminal, color_system=None)
    show_beats(console, answer, full=False)
    rows, best = console.file.getvalue().splitlines(), answer["results"][0]["id"]
    assert sum(best in row for row in rows) == times
    assert not is_terminal or any(best in row for row in rows[2 - height :])
