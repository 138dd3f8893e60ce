"""`odds` gives up after a stated amount of work."""

import json

import pytest

from clixjudge.core.errors import InputError
from clixjudge.core.odds.budget import CROWD, MOST_WORK, Budget
from clixjudge.marvel.queries import odds as marvel_odds


def test_a_crowd_has_less_work():
    assert [Budget(figures=n).limit for n in (0, CROWD, 4 * CROWD)] == [MOST_WORK, MOST_WORK // 2, MOST_WORK // 5]


def spent_on(*actions):
    """Each action lists the work of its parts. Returns whether a budget of 100 allowed it, and what was spent."""
    budget = Budget(100)
    try:
        for _, parts in budget.actions(actions):
            for work in budget.each(parts):
                for _ in range(work):
                    budget.spend(1)
    except InputError:
        return False, budget.spent
    return True, budget.spent


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        pytest.param([[100]], (True, 100), id="within the limit"),
        pytest.param([[150]], (False, 101), id="no end in sight"),
        pytest.param([[10] * 30], (True, 300), id="the end is near"),
        pytest.param([[10] * 31], (False, 101), id="the end is far"),
        pytest.param([[10] * 90], (False, 51), id="hopeless"),
        pytest.param([[10] * 12, [10]], (False, 101), id="another action follows"),
        pytest.param([[60, 60, 1000]], (False, 401), id="the forecast was wrong"),
    ],
)
def test_work_goes_past_the_limit_only_when_the_end_is_near(actions, expected):
    assert spent_on(*actions) == expected


def refusal(cli, bystanders):
    fighter = {"ko_at": 2, "powers": {"red": "2/2/2"}}
    figures = {"hero": {"side": "hero", **fighter}, "foe": {"side": "villain", **fighter}}
    figures |= {f"extra-{n}": {"side": "villain"} for n in range(bystanders)}
    fight = {"by": "hero", "do": "fight", "target": "foe", "until": "end"}
    situation = {"rules": "marvel-heroes", "figures": figures, "actions": [fight]}
    return cli.json("odds -", stdin=json.dumps(situation))["message"]


def test_a_fight_to_the_end_spends_from_the_one_budget(cli, monkeypatch):
    monkeypatch.setattr(marvel_odds, "MOST_WORK", 40)
    assert "too many ways that matter. Give some" in refusal(cli, 0)
    assert "too many ways that matter. Leave out the figures" in refusal(cli, 2 * CROWD - 2)
