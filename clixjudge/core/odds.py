"""Exact odds: run an engine once for each way that its dice can fall, and add up the fractions.

Each run replays the rolls that led to a fork and then takes a new branch. Runs that reach the same checkpoint have
the same future, so the later ones stop there. A replay skips the parts that had ended before its fork.
"""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar, cast

from clixjudge.core.dice import Asker, Resumable, Roll
from clixjudge.core.errors import InputError
from clixjudge.core.hints import off_page
from clixjudge.core.pace import give_way
from clixjudge.core.ruling import DamageOdds

T = TypeVar("T", bound=Hashable)
Item = TypeVar("Item")
# The work that a question may take. A run of the engine counts as `_RUN`, and each roll in it as one more.
MOST_WORK = 7_000
_RUN = 2
# Each figure makes a run slower: with this many it takes twice as long.
CROWD = 40
# A question that nears its limit goes on if it looks like ending within this many times the limit.
STRETCH = 3
# One that looks like taking this many times the limit is refused from half way; in the last action, sooner.
_HOPELESS = 8
# How many times the work of the action before it an action is expected to take, since positions multiply.
_GROWTH = 4


class TooLarge(InputError):
    """A question is past its budget."""


class _Loop:
    """Parts that take about the same work. `mark` is what had been spent when the last of those `done` ended."""

    def __init__(self, start: int, parts: int) -> None:
        self.start = self.mark = start
        self.parts, self.done = parts, 0


class Budget:
    """The work that one question may take. It is counted, never timed, so every machine gives the same answer."""

    def __init__(self, work: int = MOST_WORK, figures: int = 0) -> None:
        self.limit = work * CROWD // (CROWD + figures)
        self.crowded = figures > CROWD
        self.spent = 0
        self._stretched = False
        self._loops: list[_Loop] = []
        self._action_began = self._actions_left = 0

    def actions(self, actions: Sequence[Item]) -> Iterator[tuple[int, Item]]:
        """The actions with their numbers, from 1."""
        for number, action in enumerate(actions, 1):
            self._action_began, self._actions_left = self.spent, len(actions) - number
            yield number, action

    def each(self, parts: Collection[Item]) -> Iterator[Item]:
        """Parts of an action, such as the positions that it starts from. The first ones tell what all will take."""
        loop = _Loop(self.spent, len(parts))
        self._loops.append(loop)
        try:
            for part in parts:
                yield part
                loop.done, loop.mark = loop.done + 1, self.spent
        finally:
            self._loops.remove(loop)

    def spend(self, work: int) -> None:
        self.spent += work
        forecast = self._forecast() if not self._stretched and self.spent > self.limit // 2 else 0
        if self.spent > self.limit * 4 // 5 and 0 < forecast <= STRETCH * self.limit:
            # With room for a forecast that falls short.
            self.limit, self._stretched = (STRETCH + 1) * self.limit, True
        hopeless = _HOPELESS if self._actions_left else STRETCH + 1
        if self.spent <= self.limit and forecast <= hopeless * self.limit:
            return
        advice = "Leave out the figures that take no part, give" if self.crowded else "Give"
        advice = off_page(f" {advice} some of the rolls, or weigh fewer actions.")
        raise TooLarge(f"This is too large to weigh exactly: its dice fall in too many ways that matter.{advice}")

    def _forecast(self) -> int:
        """What will have been spent in the end, or 0 if no part has finished to judge by."""
        end = 0
        for loop in reversed(self._loops):
            if loop.done:
                end = max(end, loop.start + (loop.mark - loop.start) * loop.parts // loop.done)
            elif end:
                end = loop.start + (end - loop.start) * loop.parts
        if end < self.spent:
            return 0
        return end + (end - self._action_began) * _GROWTH * self._actions_left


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
            budget.spend(_RUN + len(self.script))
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
