"""A ruling under an older edition uses no rule for a later kind of piece."""

import pytest

from clixjudge import Judge

PIECE = {"name": "Gizmo", "meaning": [{"modify": "attack", "by": 1}]}
OLDER = ("heroclix-2004", "heroclix-2008", "heroclix-2018")


def table(hero=None, **more):
    figures = {
        "hero": {"side": "red", "at": "C3", "stats": "8/10/17/3", **(hero or {})},
        "foe": {"side": "blue", "at": "D3", "stats": "8/10/17/3"},
    }
    return {"figures": figures, **more}


@pytest.mark.parametrize("rules", OLDER)
@pytest.mark.parametrize(
    ("more", "absent"),
    [
        ({"sides": {"red": {"cards": [PIECE]}}}, "One-Shots"),
        ({"sides": {"red": {"cards": [PIECE | {"type": "mystery-card"}]}}}, "mystery cards"),
        ({"tarot": {"red": [PIECE]}}, "tarot cards"),
    ],
)
def test_a_later_card_is_refused(rules, more, absent):
    said = f"There are no {absent} in {rules}. Leave Gizmo out, or rule by heroclix-2026."
    assert said in Judge(rules).resolve(table(**more))["message"]
    assert Judge("2026").resolve(table(**more))["status"] == "ok"


@pytest.mark.parametrize("rules", OLDER[:2])
def test_equipment_is_refused_before_2018(rules):
    situation = table({"equipment": [PIECE]})
    assert f"There is no equipment in {rules}." in Judge(rules).resolve(situation)["message"]
    assert Judge("2018").resolve(situation)["status"] == "ok"


@pytest.mark.parametrize(("rules", "cited", "points"), [("2008", "traits", 0), ("2018", "equipment", 5)])
def test_a_piece_that_comes_off_cites_and_scores_by_the_edition(rules, cited, points):
    hero = {"clicks": 1, "points": 0, "attached": [PIECE | {"points": 5}]}
    actions = [{"by": "foe", "do": "close", "target": "hero", "rolls": {"attack": [4, 5]}}]
    answer = Judge(rules).resolve(table(hero, turn="blue", actions=actions))
    assert [step["rule"] for step in answer["steps"] if "leaves with it" in step["text"]] == [cited]
    assert answer["situation"].get("sides", {}).get("blue", {}).get("victory_points", 0) == points
