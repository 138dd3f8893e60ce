"""A ruling's numbered steps, and the table that stands for those about several targets."""

from collections.abc import Container, Mapping, Sequence
from typing import Any

from rich.console import Console
from rich.text import Text

from clixjudge.core.names import fold
from clixjudge.view.deciding import Deciding, Figures, Numbered, TargetTable, label_of, notes_on, only_table
from clixjudge.view.terminal.console import plain, print_hanging

_HEADINGS = ("Target", "Defense", "Attack total", "Dealt", "Takes", "Click")
_INDENT = "    "
_LEAST_FOR_NOTES = 14


def show_steps(
    console: Console, chosen: Deciding, outcomes: Sequence[str], figures: Figures, *, tight: bool = False
) -> None:
    targets = [label_of(row["figure"], figures) for row in only_table(chosen)]
    where = "below"
    cited = {part.step["rule"] for part in chosen.shown if isinstance(part, Numbered)}
    actions = [(part if isinstance(part, Numbered) else part.steps[-1]).step["action"] for part in chosen.shown]
    every = {*actions, *(each.step["action"] for each in chosen.folded)} - {0}
    untold = sorted(every) if len(every) > 1 else []

    def head(action: int) -> None:
        console.print()
        outcome = outcomes[action - 1] if action <= len(outcomes) else ""
        print_hanging(console, f"Action {action}: ", plain(outcome, "bold"), "bold")

    for index, (action, part) in enumerate(zip(actions, chosen.shown, strict=True)):
        if untold and untold[0] <= action:
            # An action whose steps are all folded still has its outcome.
            while untold and untold[0] <= action:
                head(untold.pop(0))
        elif index == 0 or (len(every) > 1 and action != actions[index - 1]):
            console.print()
        if isinstance(part, TargetTable):
            _show_table(console, part, figures, cited)
            where = "above"
        elif not targets:
            _show_step(console, part, part.step["text"], tight)
        else:
            from clixjudge.view.briefly import without_roll_call

            _show_step(console, part, without_roll_call(part.step["text"], targets, where), tight)
    for action in untold:
        head(action)


def _show_step(console: Console, part: Numbered, words: str, tight: bool) -> None:
    step, lead = part.step, f"{part.number:>2}. "
    doubt = "" if step["basis"] == "sourced" else f", {step['basis']}"
    text = plain(words)
    cited = Text.assemble(text, " ", plain(f"[{step['rule']}{doubt}]", "yellow" if doubt else "cyan"))
    # A step that opens with its rule's name need not spend a row on citing it.
    if tight and not doubt and fold(step["text"]).startswith(fold(step["rule"])):
        room = max(console.width - len(lead), 10)
        cited = cited if len(cited.wrap(console, room)) == len(text.wrap(console, room)) else text
    print_hanging(console, lead, cited, "dim")


def _show_table(console: Console, table: TargetTable, figures: Figures, cited: Container[str]) -> None:
    """`cited` has the rules that the steps around it cite."""
    rows = [_cells(row, label_of(row["figure"], figures)) for row in table.rows]
    notes = [notes_on(row) for row in table.rows]
    columns = [column for column in zip(_HEADINGS, *rows, strict=True) if any(column[1:])]
    if any(notes):
        columns = list(map(_narrowed, columns))
    indent = _INDENT
    if any(notes) and len(indent) + sum(_widths(columns)) + max(map(len, notes)) > console.width:
        indent = " "
        if all(map(_turns_by_damage, table.rows)):
            columns = [column for column in columns if column[0] != "Takes"]
    widths = _widths(columns)
    beside = console.width - len(indent) - sum(widths) >= _LEAST_FOR_NOTES
    for index, (*cells, note) in enumerate(zip(*columns, ("Notes" * any(notes), *notes), strict=True)):
        style, line = "" if index else "bold", indent
        for cell, width in zip(cells, widths, strict=True):
            text = plain(cell or "-")
            line += text.plain + " " * (width - text.cell_len)
        if note and beside:
            print_hanging(console, line, plain(note, style), style)
        else:
            print_hanging(console, indent, plain(line.strip(), style))
            if note and index:
                print_hanging(console, _INDENT, plain(note))
    # A note names its own power.
    rules = dict.fromkeys(
        step["rule"]
        for _, step in table.steps
        if step["rule"] not in cited and fold(step["rule"]) not in fold(step["target"].get("note", ""))
    )
    citation = plain(f"[{', '.join(rules)}]" if rules else "", "cyan")
    print_hanging(console, indent, Text.assemble((f"{len(table.steps)} steps ", "dim"), citation))


def _widths(columns: Sequence[Sequence[str]]) -> list[int]:
    return [max(plain(cell).cell_len for cell in column) + 2 for column in columns]


def _turns_by_damage(row: Mapping[str, Any]) -> bool:
    """Whether its clicks say how much it took."""
    return "taken" not in row or row["to_click"] == row["from_click"] + row["taken"]


def _narrowed(column: tuple[str, ...]) -> tuple[str, ...]:
    """To leave room for notes, what every row shares goes into the heading."""
    heading, *cells = column
    firsts, lasts = zip(*(cell.partition(", ")[::2] for cell in cells), strict=True)
    if heading == "Defense":
        return ("Printed def", *firsts) if all(lasts) else ("Def", *cells)
    if heading == "Attack total":
        totals = set(firsts) - {""}
        return (f"Total {totals.pop()}", *lasts) if len(totals) == 1 else ("Total", *cells)
    return column


def _cells(row: Mapping[str, Any], name: str) -> tuple[str, ...]:
    total = f"{row['total']}, {'enough' if row['total'] >= row['defense'] else 'short'}" if "total" in row else ""
    click = f"{row['from_click']} to {row['to_click'] or 'KO'}" if "from_click" in row else ""
    defense = f"{row['defense']}{', printed' if row.get('printed') else ''}"
    return name, defense, total, str(row.get("dealt", "")), str(row.get("taken", "")), click
