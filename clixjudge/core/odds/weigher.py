"""Exact odds: run an engine once for each way that its dice can fall, and add up the fractions.

Each run replays the rolls that led to a fork and then takes a new branch. Runs that reach the same checkpoint have
the same future, so the later ones stop there. A replay skips the parts that had ended before its fork.
"""

from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar, cast

from clixjudge.core.dice import Asker, Resumable, Roll
from clixjudge.core.odds.budget import RUN, Budget
from clixjudge.core.pace import give_way
from clixjudge.core.ruling import DamageOdds

T = TypeVar("T", bound=Hashable)
Item = TypeVar("Item")


class Node:
    def __init__(self) -> None:
        self.branches: list[tuple[Fraction, Node]] = []
        self.parents = 0
        self.chance = Fraction(0)

    def lead_to(self, node: "Node", chance: Fraction) -> None:
        self.branches.append((chance, node))
        node.parents += 1


class _Merged(Exception):
    """This run has joined one that was already followed to its end."""


class _Part(NamedTuple):
    """A skippable part of a run. With no `bookmark` it had not ended, so a replay goes into it."""

    code: Callable[..., object]
    bookmark: Any = None
    result: Any = None
    rolled: int = 0


class Fork(NamedTuple):
    script: tuple[Any, ...]
    parts: tuple[_Part, ...]
    node: Node
    chance: Fraction


class Weigher(Asker, Generic[T]):
    """Serves one run of `chances`. Without `merging` it takes no short cut, which tests compare with."""

    def __init__(self, merging: bool = True) -> None:
        self.merging = merging
        self.root = Node()
        self.checkpoints: dict[Hashable, Node] = {}
        self.endings: dict[T, Node] = {}
        self.forks = [Fork((), (), self.root, Fraction(1))]

    def _explore(self, run: Callable[[Asker], T], budget: Budget) -> None:
        while self.forks:
            give_way()
            self.script, parts, self.node, self.chance = self._next_fork()
            budget.spend(RUN + len(self.script))
            self.rolled, self.parts, self.met = 0, list(parts), 0
            try:
                ending = run(self)
            except _Merged:
                continue
            self._reach(self.endings.setdefault(ending, Node()))

    def _next_fork(self) -> Fork:
        return self.forks.pop()

    def _reach(self, node: Node) -> None:
        self.node.lead_to(node, self.chance)
        self.node, self.chance = node, Fraction(1)

    def roll(self, roll: Roll) -> Any:
        if self.rolled == len(self.script):
            (first, weight), *others = outcomes = roll.outcomes()
            total = sum(weight for _, weight in outcomes)
            parts = tuple(self.parts[: self.met])
            for result, ways in others:
                self.forks.append(Fork((*self.script, result), parts, self.node, self.chance * Fraction(ways, total)))
            self.script += (first,)
            self.chance *= Fraction(weight, total)
        self.rolled += 1
        return self.script[self.rolled - 1]

    def skippable(self, run: Resumable, part: Callable[..., Item], arguments: tuple[Any, ...]) -> Item:
        if not self.merging:
            return part(run, *arguments)
        place, parts = self.met, self.parts
        self.met += 1
        if place >= len(parts) or parts[place].code != part:
            parts[place:] = [_Part(part)]
        elif (known := parts[place]).bookmark is not None:
            run.resume(known.bookmark)
            self.rolled = known.rolled
            return cast("Item", known.result)
        result = part(run, *arguments)
        if (bookmark := run.bookmark()) is not None:
            parts[place:], self.met = [_Part(part, bookmark, result, self.rolled)], place + 1
        return result

    def checkpoint(self, everything: Callable[[], Hashable]) -> None:
        if self.rolled < len(self.script) or not self.merging:
            return
        fresh = Node()
        node = self.checkpoints.setdefault(everything(), fresh)
        self._reach(node)
        if node is not fresh:
            raise _Merged

    def chances(self, run: Callable[[Asker], T], budget: Budget) -> dict[T, Fraction]:
        self._explore(run, budget)
        self.root.chance = Fraction(1)
        ready = [self.root]
        while ready:
            node = ready.pop()
            for chance, child in node.branches:
                child.chance += node.chance * chance
                child.parents -= 1
                if not child.parents:
                    ready.append(child)
        return {ending: node.chance for ending, node in self.endings.items()}


def weigh(run: Callable[[Asker], T], budget: Budget, *, merging: bool = True) -> dict[T, Fraction]:
    """The chance of each result of `run`, which must depend on nothing but the rolls that it asks for."""
    return Weigher[T](merging).chances(run, budget)


def damage_odds(outcomes: list[tuple[int, bool, Fraction]]) -> DamageOdds:
    """One figure's odds, from the damage, the KO and the chance of each outcome."""
    by_damage: dict[int, Fraction] = {}
    for damage, _, chance in outcomes:
        by_damage[damage] = by_damage.get(damage, Fraction(0)) + chance
    return {
        "damaged": str(1 - by_damage.get(0, Fraction(0))),
        "ko": str(sum((chance for _, ko, chance in outcomes if ko), Fraction(0))),
        "mean_damage": str(sum((damage * chance for damage, chance in by_damage.items()), Fraction(0))),
        "by_damage": {str(damage): str(by_damage[damage]) for damage in sorted(by_damage)},
    }
