"""The editions side by side, with the lines that differ marked."""

from collections.abc import Collection, Mapping
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from clixjudge.core.rulesets import short_name
from clixjudge.judge.base.odds import percent
from clixjudge.view.deciding import assumptions_to_say, bare_verdict, short_verdict
from clixjudge.view.terminal.console import plain, print_hanging, print_wrapped, show_refusal
from clixjudge.view.terminal.rulings.parts import show_left_out, show_list

Editions = Mapping[str, Mapping[str, Any]]
_FACTS = ("value", "verdict", "distance", "same_turn", "against", "close", "ranged", "speed", "breakaway", "reachable")
_OF_FIGURES = ("damage", "click", "at", "tokens", "ko", "damaged", "mean_damage")


def show_comparison(
    console: Console, answer: Mapping[str, Any], *, short: bool = False, tight: bool = False, said: Collection[str] = ()
) -> None:
    editions: Editions = answer["editions"]
    if answer["status"] == "error" and len({each.get("message") for each in editions.values()}) == 1:
        return show_refusal(console, answer)
    rows = _rows(editions)
    agree = all(len(set(cells)) == 1 for label, cells in rows.items() if label != "basis")
    print_wrapped(console, "The editions agree." if agree else "The editions differ where a line is marked *.", "bold")
    table = Table("", *map(short_name, editions), box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, safe_box=True)
    for label, cells in rows.items():
        differs = len(set(cells)) > 1 and label != "basis"
        lead = plain(f"{'*' if differs else ' '} {label}")
        table.add_row(lead, *map(plain, cells), style="bold yellow" if differs else "")
    for column in table.columns:
        column.overflow = "fold"
    console.print(table)
    console.print()
    for text, years in _grouped({year: [_verdict(each, short, tight)] for year, each in editions.items()}):
        print_hanging(console, f"{', '.join(years)}: ", plain(text), "bold")
    if not short:
        _show_differing_steps(console, editions)
    left_out = {str(entry): entry for each in editions.values() for entry in each.get("not_applied", ())}
    figures = {name: state for each in editions.values() for name, state in each.get("figures", {}).items()}
    names = {key: name for each in editions.values() for key, name in each.get("names", {}).items()}
    if short:
        _name_left_out(console, editions)
    else:
        show_left_out(console, {"not_applied": list(left_out.values()), "figures": figures, "names": names})
    known = said if short else ()
    assumed = _grouped(
        {year: assumptions_to_say({"assumptions": [], **each}, known) for year, each in editions.items()}
    )
    if not tight:
        lines = [text if len(years) == len(editions) else f"{', '.join(years)}: {text}" for text, years in assumed]
        return show_list(console, "Assumed", lines)
    alike: dict[str, list[str]] = {}
    for text, years in assumed:
        alike.setdefault("Assumed" if len(years) == len(editions) else f"Assumed in {', '.join(years)}", []).append(
            text
        )
    for title, texts in alike.items():
        show_list(console, title, texts, run_on=True)


def _verdict(answer: Mapping[str, Any], short: bool, tight: bool) -> str:
    if "summary" not in answer:
        return str(answer["message"])
    if not (short and "not_applied" in answer):
        return str(answer["summary"])
    return bare_verdict(answer) if tight else short_verdict(answer)


def _name_left_out(console: Console, editions: Editions) -> None:
    """Only the names of the texts that may bear, under the editions that leave them out."""
    bearing = {
        year: [entry["name"] for entry in each.get("not_applied", ()) if entry.get("bears", "may") == "may"]
        for year, each in editions.items()
    }
    alike: dict[str, list[str]] = {}
    for name, years in _grouped(bearing):
        alike.setdefault(", ".join(years), []).append(name)
    for when, names in alike.items():
        print_wrapped(console, f"Not applied in {when}: {'; '.join(names)}.", "yellow")


def _cell(key: str, value: Any) -> str:
    if value is None or isinstance(value, bool):
        return {None: "-", True: "yes", False: "no"}[value]
    if isinstance(value, str) and key in ("damaged", "ko"):
        return percent(value)
    return ", ".join(value) or "none" if isinstance(value, list) else str(value)


def _rows(editions: Editions) -> dict[str, list[str]]:
    answers = list(editions.values())
    rows = {
        key: [_cell(key, each.get(key)) for each in answers]
        for key in ("status", *_FACTS)
        if any(key in a for a in answers)
    }
    if any("squares" in each for each in answers):
        rows["squares"] = [_squares(each.get("squares")) for each in answers]
    for name in dict.fromkeys(name for each in answers for name in each.get("figures", {})):
        states = [each.get("figures", {}).get(name, {}) for each in answers]
        label = next(state["name"] for state in states if state)
        for key in _OF_FIGURES:
            cells = [_cell(key, state.get(key)) for state in states]
            # An edition that gave no ruling says nothing of any figure, which is no difference in each of them.
            told = {cell for cell, each in zip(cells, answers, strict=True) if each.get("figures")}
            if len(told) > 1 or (key in ("damage", "damaged") and told - {"-", "0", "0.0%"}):
                rows[f"{label} {key.replace('_', ' ')}"] = cells
    return rows | {"basis": [each.get("basis", "-") for each in answers]}


def _squares(squares: Any) -> str:
    if isinstance(squares, dict):
        verdicts = list(squares.values())
        return f"{verdicts.count('clear')} clear, {verdicts.count('hindered')} hindered"
    return "-" if squares is None else str(len(squares))


def _grouped(lines: Mapping[str, list[str]]) -> list[tuple[str, list[str]]]:
    """Each line once, with the editions that have it."""
    years: dict[str, list[str]] = {}
    for ruleset, own in lines.items():
        for line in dict.fromkeys(own):
            years.setdefault(line, []).append(short_name(ruleset))
    return list(years.items())


def _show_differing_steps(console: Console, editions: Editions) -> None:
    steps = {
        year: [f"{step['text']} [{step['rule']}]" for step in each.get("steps", ())] for year, each in editions.items()
    }
    differing = [(text, years) for text, years in _grouped(steps) if len(years) < len(editions)]
    if differing:
        console.print()
        print_wrapped(console, "Steps that not every edition has", "bold")
    for text, years in differing:
        marks = " ".join(year[-2:] if year in years else ".." for year in map(short_name, editions))
        print_hanging(console, f"  {marks}  ", plain(text), "cyan")
