"""Saying once what a ruling says of several figures. Nothing is lost that its table of targets does not hold."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from clixjudge.core.names import counted, listing
from clixjudge.view.deciding import Deciding, Figures, Numbered, TargetTable, label_of

# Fewer names than this are as short as the words that would stand for them.
_MANY = 3


def without_roll_call(text: str, targets: Sequence[str], where: str) -> str:
    """A list of just these names, in any order, becomes "the 6 below", if that is `where` their table is."""
    if len(targets) < _MANY or len(set(targets)) < len(targets):
        return text
    name = _any_of(targets)

    def shortened(found: re.Match[str]) -> str:
        return f"the {len(targets)} {where}" if sorted(re.findall(name, found[0])) == sorted(targets) else found[0]

    return re.sub(rf"(?<!, )(?:{name}, )+{name} and {name}", shortened, text)


def grouped_verdict(verdict: str, rows: Sequence[Mapping[str, Any]], figures: Figures) -> str:
    """Targets that lose as many clicks share a clause. One whose fate is not just that of its row keeps its own."""
    alike: dict[int, dict[str, str]] = {}
    for row in (row for row in rows if row.get("to_click")):
        name, lost = label_of(row["figure"], figures), row["to_click"] - row["from_click"]
        clause = f"{name} loses {counted(lost, 'click')} (click {row['from_click']} to {row['to_click']})"
        clause += f" and ends on {row['knocked_to']}" if "knocked_to" in row else ""
        if len(re.findall(rf"(?<=[:;] ){re.escape(clause)}[;.]", verdict)) == 1:
            alike.setdefault(lost, {})[name] = clause
    for lost, clauses in alike.items():
        first, *others = sorted(clauses.values(), key=verdict.index)
        if others and all(f"; {clause}" in verdict for clause in others):
            for clause in others:
                verdict = verdict.replace(f"; {clause}", "", 1)
            who = f"all {len(rows)} targets" if len(clauses) == len(rows) > _MANY else listing(clauses)
            knocked = any("ends on" in clause for clause in clauses.values())
            moved = ", with knock back as in the table" if knocked else ""
            verdict = re.sub(
                rf"(?<=[:;] ){re.escape(first)}",
                f"{who} lose {counted(lost, 'click')} each{moved}".replace("\\", r"\\"),
                verdict,
                count=1,
            )
    return verdict


def said_once(sentences: Sequence[str], names: Iterable[str], targets: Sequence[str] = ()) -> list[str]:
    """Sentences that differ only in the figure that they name first become one."""
    return list(_likewise(sentences, [None] * len(sentences), names, targets).values())


def steps_said_once(chosen: Deciding, names: Sequence[str], *, briefest: bool = False) -> Deciding:
    """For a question about each figure in turn, where the order of the steps tells nothing."""
    steps = [part for part in chosen.shown if isinstance(part, Numbered)]
    texts = [each.step["text"] for each in steps]
    if briefest:
        # A reason that names its figure needs no words before it.
        lead = re.compile(rf"^No (?:ranged )?attack on ({_any_of(names)}): (?=.*\1)")
        texts = [lead.sub("", text) for text in texts]
    told = _likewise(texts, [each.step["rule"] for each in steps], names, ())
    shown = [Numbered(steps[place].number, {**steps[place].step, "text": text}) for place, text in told.items()]
    return Deciding([*shown, *(part for part in chosen.shown if isinstance(part, TargetTable))], chosen.folded)


def _likewise(
    sentences: Sequence[str], kinds: Sequence[str | None], names: Iterable[str], targets: Sequence[str]
) -> dict[int, str]:
    """By the place of the first of each group. Only sentences of one kind are joined."""
    name = re.compile(_any_of(names))
    alike: dict[tuple[str | None, ...], list[tuple[int, str]]] = {}
    for place, (text, kind) in enumerate(zip(sentences, kinds, strict=True)):
        who = found[0] if (found := name.search(text)) else ""
        around = re.split(_any_of([who]), text) if who else (text, str(place))
        alike.setdefault((kind, *around), []).append((place, who))
    told = {}
    for (place, first), *rest in alike.values():
        others = [who for _, who in rest]
        everybody = len(others) >= _MANY and sorted((first, *others)) == sorted(targets)
        likewise = f" Likewise {'each target' if everybody else listing(others)}." if others else ""
        told[place] = sentences[place] + likewise
    return told


def _any_of(names: Iterable[str]) -> str:
    """A pattern for a whole name. With no names it matches nothing."""
    longest_first = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True))) or "(?!)"
    return rf"(?<![\w-])(?:{longest_first})(?![\w-])"
