"""How to supply what a game's score is missing."""

from clixjudge.core.ruling import Answer
from clixjudge.judge.base.answers.teams import SCORE


def score_hint(answer: Answer, *, has_sheet: bool) -> str:
    if (score := SCORE.of(answer)) and score["decided_by"] == "roll" and score["tied"]:
        return f"Give each roll with --roll PLAYER=4,5{', or as `roll: [4, 5]` on the sheet' * has_sheet}."
    if answer.get("needs", {}).get("choice") == "ko":
        return "As an option, that is --ko OWNER:NAME=PLAYER."
    return ""
