from fractions import Fraction

import pytest

from clixjudge.core.errors import InputError
from clixjudge.core.odds.markov import absorb


def test_the_gamblers_ruin_matches_its_closed_form():
    def bet(purse):
        return {} if purse in (0, 10) else {purse + 1: Fraction(1, 3), purse - 1: Fraction(2, 3)}

    wins = Fraction(2**4 - 1, 2**10 - 1)
    assert absorb(4, bet) == {10: wins, 0: 1 - wins}
    assert absorb(0, bet) == {0: 1}


def test_a_loop_with_no_way_out_is_refused():
    rows = {"start": {"end": Fraction(1, 2), "a": Fraction(1, 2)}, "a": {"b": 1}, "b": {"a": 1}, "end": {}}
    with pytest.raises(InputError, match="never end"):
        absorb("start", rows.get)


def test_a_chain_without_bounds_is_refused():
    with pytest.raises(InputError, match="more than 50 positions"):
        absorb(0, lambda n: {n + 1: Fraction(1)}, most=50)
