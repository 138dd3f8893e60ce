"""The odds agree with brute force over real dice, with icepool, and with themselves unmerged."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from icepool import Die, d6

from clixjudge import Judge
from clixjudge.core.odds.budget import Budget
from clixjudge.core.rulesets import HEROCLIX_EDITIONS
from clixjudge.heroclix.queries.odds import odds
from clixjudge.judge.base.context import Context
from clixjudge.judge.heroclix.loading import load_situation
from clixjudge.library.files.document import Document

FACES = range(1, 7)
DIAL = ["8/9/18 super-senses/2", "8/9/17 impervious/2", "7/9/16 toughness/2", "6/8/15/1", "6/8/15/1"]


def fight(attacker, target, board=None, **action):
    places = ({"at": "B2"}, {"at": "C2"}) if board else ({}, {})
    return {
        **({"map": board} if board else {}),
        "figures": {
            "hero": {"side": "red", "stats": "8/10/17/3", "clicks": 4, **places[0], **attacker},
            "foe": {"side": "blue", **places[1], **target},
        },
        "actions": [{"by": "hero", "do": "close", "target": "foe", **action}],
    }


def by_damage(answer, name):
    return {int(damage): Fraction(chance) for damage, chance in answer["figures"][name]["by_damage"].items()}


@pytest.mark.parametrize("ruleset", HEROCLIX_EDITIONS)
def test_odds_are_the_average_of_every_ruling(ruleset):
    judge, board = Judge(ruleset), {"size": "6x3", "walls": ["D2/E2"]}
    hero, foe = (
        {"tokens": 1, "powers": ["team-brotherhood"]},
        {"stats": "6/9/17/2", "clicks": 5, "powers": ["super-senses"]},
    )
    seen = {"hero": Counter(), "foe": Counter()}
    for a, b, senses in product(FACES, repeat=3):
        answer = judge.resolve(fight(hero, foe, board, rolls={"attack": [a, b], "super-senses": senses}))
        for name, counter in seen.items():
            counter[answer["figures"][name]["damage"]] += 1
    weighed = judge.odds(fight(hero, foe, board))
    for name, counter in seen.items():
        assert by_damage(weighed, name) == {damage: Fraction(count, 216) for damage, count in counter.items()}


def test_blades_against_three_defenses_agrees_with_icepool():
    def through_impervious(dealt):
        return (d6 >= 5).if_else(0, max(dealt - 2, 0))

    def blow(bonus):
        return d6.map(lambda face: through_impervious(max(face, 2) + bonus))

    def attack(roll):
        if roll == 12:
            return blow(1)
        return (d6 >= 5).if_else(0, blow(0)) if roll >= 7 else 0

    expected = Die([0, (2 @ d6).map(attack)], times=[1, 2])
    foe = {"stats": "6/9/17/2", "powers": ["shape-change", "super-senses", "impervious"]}
    answer = Judge().odds(fight({"powers": ["blades"]}, foe, using="blades"))
    assert by_damage(answer, "foe") == {damage: expected.probability(damage) for damage in expected.outcomes()}


@pytest.mark.parametrize("ruleset", HEROCLIX_EDITIONS)
def test_merging_equal_states_changes_nothing(ruleset):
    hero = {"click": 2, "powers": ["flurry", "steal-energy", "probability-control"]}
    situation = fight(hero, {"dial": DIAL, "powers": ["team-mystics"]}, using="flurry", reroll="hero")

    def weighed(merging):
        table = load_situation(Context(ruleset), Document("", situation))
        budget = Budget(1_000_000)
        chances = odds(table, budget, merging=merging)[1]
        endings = Counter()
        for state, chance in chances.items():
            endings[tuple(figure._replace(character=None) for figure in state.figures)] += chance
        return endings, budget.spent

    (merged, fewer), (plain, runs) = weighed(True), weighed(False)
    assert merged == plain
    assert fewer < runs


def test_an_action_that_is_illegal_in_some_outcomes_is_skipped_in_those():
    situation = fight({}, {"stats": "6/9/17/2", "clicks": 3})
    situation["figures"]["pal"] = {"side": "red", "stats": "8/10/17/3"}
    situation["actions"].append({"by": "pal", "do": "close", "target": "foe"})
    answer = Judge().odds(situation)
    assert answer["figures"]["foe"]["ko"] == str(1 - Fraction(5, 12) ** 2)
    assert any("skipped in the 7/12" in line for line in answer["assumptions"])


def test_an_action_that_is_always_illegal_is_illegal():
    answer = Judge().odds(fight({"tokens": 2}, {"stats": "6/9/17/2"}))
    assert (answer["status"], answer["action"]) == ("illegal", 1)


def test_a_missing_choice_is_asked_for_and_not_weighed():
    answer = Judge("2018").odds(fight({"powers": ["cce"]}, {"stats": "6/9/17/2"}, using="cce"))
    assert answer["needs"] == {"choice": "bonus", "figure": "hero", "options": ["attack", "damage", "both"]}


def test_too_large_a_situation_is_refused_with_the_reason():
    sides = {
        f"{side}{n}": {"side": side, "stats": "8/10/17/3", "powers": ["blades"]}
        for side in ("red", "blue")
        for n in range(9)
    }
    actions = [{"by": f"red{n}", "do": "close", "target": f"blue{n}", "using": "blades"} for n in range(9)]
    answer = Judge().odds({"build": 900, "figures": sides, "actions": actions})
    assert answer["status"] == "error"
    assert "too large to weigh exactly" in answer["message"]
