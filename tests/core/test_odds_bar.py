"""Odds are dropped only if their mean is below the bar, and otherwise come out as they always do."""

import random
from fractions import Fraction

import pytest

from clixjudge.core.dice import six_sided
from clixjudge.core.odds.bar import Bar, BarWeigher, FallsShort
from clixjudge.core.odds.budget import Budget
from clixjudge.core.odds.weigher import weigh

MOST = 9


def game_of(seed):
    """Three dice, each of which adds by a table of its own. Runs with the same total merge."""
    chance = random.Random(seed)
    tables = [[chance.choice((0, 0, 0, 1, 3)) for _ in range(6)] for _ in range(3)]

    def run(asker):
        total = 0
        for place, table in enumerate(tables):
            (face,) = asker.roll(six_sided("die", "a", "", 1, lambda faces, table=table: table[faces[0] - 1]))
            total += table[face - 1]
            asker.checkpoint(lambda place=place, total=total: (place, total))
        return total

    return run


@pytest.mark.parametrize("most", [MOST, None])
@pytest.mark.parametrize("seed", range(30))
def test_a_mean_that_meets_the_bar_is_kept_and_a_lower_one_dropped(seed, most):
    chances = weigh(game_of(seed), Budget(), merging=False)
    mean = sum(total * chance for total, chance in chances.items())
    assert BarWeigher(Bar("b", mean, most), int).chances(game_of(seed), Budget()) == chances
    with pytest.raises(FallsShort):
        BarWeigher(Bar("b", mean + Fraction(1, 216), most), int).chances(game_of(seed), Budget())


def test_a_high_bar_saves_work_only_where_the_most_is_known():
    spent = {}
    for most in (MOST, None):
        budget = Budget()
        with pytest.raises(FallsShort):
            BarWeigher(Bar("b", Fraction(8), most), int).chances(game_of(1), budget)
        spent[most] = budget.spent
    assert spent[MOST] * 2 < spent[None]


def test_what_is_always_refused_is_not_told_as_falling_short():
    assert BarWeigher(Bar("b", Fraction(1), MOST), lambda _: None).chances(lambda _: "no", Budget()) == {"no": 1}
