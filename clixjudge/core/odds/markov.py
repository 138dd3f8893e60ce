"""Exact odds for a process that may loop, such as a fight to the death: an absorbing Markov chain."""

from collections import deque
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from typing import TypeVar

from clixjudge.core.errors import InputError

S = TypeVar("S", bound=Hashable)
MOST_STATES = 5000


def absorb(
    start: S, step: Callable[[S], Mapping[S, Fraction]], endless: str = "This may never end.", most: int = MOST_STATES
) -> dict[S, Fraction]:
    """The chance of finishing in each final state. `step` gives where a state leads: nowhere, if it is final.

    States are taken out one at a time, and whatever led to one then leads to where it led.
    """
    # States go by number, since they may be slow to hash. Row 0 stands before the start, so nothing leads to it.
    numbers, waiting = {start: 1}, deque([start])
    rows: list[dict[int, Fraction]] = [{1: Fraction(1)}]
    while waiting:
        rows.append({})
        for state, chance in step(waiting.popleft()).items():
            if state not in numbers:
                numbers[state] = len(numbers) + 1
                waiting.append(state)
            rows[-1][numbers[state]] = chance
        if len(numbers) > most:
            raise InputError(f"This is too large to weigh exactly: it passes through more than {most:,} positions.")
    sources: list[set[int]] = [set() for _ in rows]
    for number, row in enumerate(rows):
        for other in row:
            sources[other].add(number)
    for number in _upstream_first(rows):
        if row := rows[number]:
            leaves = 1 - row.pop(number, Fraction(0))
            if not leaves:
                raise InputError(endless)
            for source in sources[number] - {number}:
                share = rows[source].pop(number) / leaves
                for other, chance in row.items():
                    rows[source][other] = rows[source].get(other, 0) + share * chance
                    sources[other].add(source)
            for other in row:
                sources[other].discard(number)
    return {state: rows[0][number] for state, number in numbers.items() if number in rows[0]}


def _upstream_first(rows: list[dict[int, Fraction]]) -> list[int]:
    """Each state before those that it leads to, loops aside: in this order the rows stay short."""
    seen, path, finished = {1}, [(1, iter(rows[1]))], []
    while path:
        number, onward = path[-1]
        other = next((other for other in onward if other not in seen), None)
        if other is None:
            finished.append(number)
            path.pop()
        else:
            seen.add(other)
            path.append((other, iter(rows[other])))
    return finished[::-1]
