"""Which parts of a ruling decided it. This goes by the engine's marks, never by wording, and draws nothing."""

import re
from collections.abc import Collection, Mapping, Sequence
from textwrap import shorten
from typing import Any, NamedTuple

from clixjudge.judge.base.answers.rulings import CitedStep

Figures = Mapping[str, Mapping[str, Any]]
_QUOTED = 120


class Numbered(NamedTuple):
    """`number` is the step's place in the whole working."""

    number: int
    step: CitedStep


class TargetTable(NamedTuple):
    """One attack on several targets: the facts about each, and the steps that they stand for."""

    rows: list[dict[str, Any]]
    steps: list[Numbered]


class Deciding(NamedTuple):
    """Every step is in `shown`, in one of its tables, or in `folded`."""

    shown: list[Numbered | TargetTable]
    folded: list[Numbered]


def every_step(steps: Sequence[CitedStep]) -> Deciding:
    return Deciding([Numbered(*each) for each in enumerate(steps, 1)], [])


def bearing(ruling: Mapping[str, Any]) -> Deciding:
    """Every step but those about card text that had no bearing."""
    steps = [Numbered(*each) for each in enumerate(ruling["steps"], 1)]
    idle = [each for each in steps if each.step.get("idle") and each.step["basis"] == "sourced"]
    if ruling.get("rulings") or len(idle) == len(steps):
        idle = []
    return Deciding([each for each in steps if each not in idle], idle)


def deciding(ruling: Mapping[str, Any], *, fewest: bool = False) -> Deciding:
    """A step with a doubtful basis always stands alone. `fewest` folds the minor steps of an attack too."""
    steps = [Numbered(*each) for each in enumerate(ruling["steps"], 1)]
    # The user's own rulings may turn on any step.
    free = {number for number, step in steps if step["basis"] == "sourced" and not ruling.get("rulings")}
    # What was paid or checked in the action that stopped may be why it stopped.
    refused = ruling.get("action") if ruling["status"] == "illegal" else None
    folded = {number for number, step in steps if step.get("routine") and step["action"] != refused} & free
    folded |= {number for number, step in steps if step.get("idle")} & free
    if fewest:
        last = steps[-1].step["rule"] if steps else None
        folded |= {number for number, step in steps if step.get("routine") and step["rule"] != last} & free
        attacking = {step["action"] for _, step in steps if "defense" in step.get("target", ())} - {refused}
        folded |= {number for number, step in steps if step.get("minor") and step["action"] in attacking} & free
    tables: dict[int, TargetTable] = {}
    for rows, told in _attacks(steps):
        if len(rows) > 1 and (held := [each for each in told if each.number in free and not _is_ko(each.step)]):
            if any(row.keys() & {"total", "taken"} for row in rows):
                held.sort(key=lambda each: each.number)
                # What a knock back leads to comes after the table.
                before = [each for each in held if not each.step["target"].keys() & {"knock_back", "knocked_to"}]
                tables[(before or held)[-1].number] = TargetTable(rows, held)
        else:
            # The step that compares the total says what was needed, and a knock back's end says how far it went.
            repeated = {fact for fact, by in (("defense", "total"), ("knock_back", "knocked_to")) if by in rows[0]}
            folded |= {each.number for each in told if repeated & each.step["target"].keys()} & free
    tabled = {each.number for table in tables.values() for each in table.steps} - tables.keys()
    shown = [tables.get(each.number, each) for each in steps if each.number not in folded | tabled]
    return Deciding(shown, [each for each in steps if each.number in folded]) if shown else every_step(ruling["steps"])


def doubtful(ruling: Mapping[str, Any]) -> Deciding:
    """For odds, which no one step decides: only the steps that are not sourced."""
    if ruling.get("rulings"):
        return deciding(ruling)
    steps = [Numbered(*each) for each in enumerate(ruling["steps"], 1)]
    sure = [each for each in steps if each.step["basis"] == "sourced"]
    return Deciding([each for each in steps if each not in sure], sure)


def _is_ko(step: CitedStep) -> bool:
    """It stays a step, since those that follow may score it or undo it."""
    return step["rule"] == "knocked-out"


def _attacks(steps: Sequence[Numbered]) -> list[TargetTable]:
    """Each attack begins with its targets' defenses. A fact that is told twice stays a step the second time."""
    attacks: list[TargetTable] = []
    naming = False
    printed: dict[str, Numbered] = {}
    for each in steps:
        facts: dict[str, Any] = dict(each.step.get("target", {}))
        if "printed" in facts:
            printed[facts["figure"]] = each
        elif "defense" in facts:
            if not naming:
                attacks.append(TargetTable([], []))
            if before := printed.pop(facts["figure"], None):
                facts["printed"] = True
                attacks[-1].steps.append(before)
            attacks[-1].rows.append(facts)
            attacks[-1].steps.append(each)
        elif facts and attacks and attacks[-1].steps[0].step["action"] == each.step["action"]:
            for row in attacks[-1].rows:
                if row["figure"] == facts["figure"] and row.keys() & facts.keys() == {"figure"}:
                    notes = {"notes": [*row.get("notes", ()), facts.pop("note")]} if "note" in facts else {}
                    row |= facts | notes
                    attacks[-1].steps.append(each)
                    break
        naming = "defense" in facts
    return attacks


def label_of(key: str, figures: Figures) -> str:
    return str(figures.get(key, {}).get("name", key))


def only_table(chosen: Deciding) -> list[dict[str, Any]]:
    """Its rows. With two tables, "the targets" could be those of either."""
    tables = [part for part in chosen.shown if isinstance(part, TargetTable)]
    return tables[0].rows if len(tables) == 1 else []


def notes_on(row: Mapping[str, Any]) -> str:
    """What else befell a target, in the order of its steps."""
    back = []
    if "knocked_to" in row:
        back = [f"knock back to {row['knocked_to']}"]
    elif "knock_back" in row:
        back = [f"knock back {row['knock_back']}"]
    return "; ".join((*row.get("notes", ()), *back))


def assumptions_to_say(ruling: Mapping[str, Any], said: Collection[str] = ()) -> list[str]:
    """Each once, less the standing ones that were `said` with an earlier ruling."""
    known = {text for text in ruling.get("standing_assumptions", ()) if text in said}
    return [text for text in dict.fromkeys(ruling["assumptions"]) if text not in known]


def opening(text: str) -> str:
    """A card's text, cut to about two rows."""
    return shorten(text, _QUOTED, placeholder=" ...") if len(text) > _QUOTED else text


def short_verdict(ruling: Mapping[str, Any], pointer: str = "") -> str:
    """The summary, with only the opening of the text that it says to check, or the `pointer` to a long one."""
    summary: str = ruling["summary"]
    for text in _to_check(ruling)[:1]:
        quoted = " ".join(text.split())
        if pointer and opening(quoted) != quoted:
            return summary.replace(f"{quoted}.", quoted, 1).replace(quoted, pointer, 1)
        summary = summary.replace(quoted, opening(quoted), 1)
    return summary


def bare_verdict(ruling: Mapping[str, Any]) -> str:
    """The summary less its advice, and with no text quoted, for a view that names the texts to check below it."""
    summary = re.sub(r" \(to use (?:it|one), [^()]*\)", "", ruling["summary"])
    for text in _to_check(ruling)[:1]:
        rest = summary.partition(" ".join(text.split()))[2]
        if found := re.search(r"Without (?:it|them): (.*)", rest):
            return f"Check the texts below. Without them: {found[1]}"
    return summary


def has_long_text(ruling: Mapping[str, Any]) -> bool:
    return any(opening(text) != text for text in _to_check(ruling))


def _to_check(ruling: Mapping[str, Any]) -> list[str]:
    return [entry["text"] for entry in ruling["not_applied"] if entry.get("bears", "may") == "may"]
