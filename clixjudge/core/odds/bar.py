"""Odds that are wanted only if their mean reaches a bar, as in a ranking. Most are dropped after a few runs."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from clixjudge.core.dice import Asker, Roll
from clixjudge.core.odds.budget import Budget
from clixjudge.core.odds.weigher import Fork, Node, Weigher

T = TypeVar("T", bound=Hashable)
# Far more than the error of the floats here, so that a mean that equals the bar is never dropped.
_MARGIN = 1e-9


class Bar(NamedTuple):
    """The mean damage to `figure` that is of interest, and the most that it can lose, if that is known."""

    figure: str
    least: Fraction
    most: int | None = None


class FallsShort(Exception):
    """The mean is below the bar. `offers` are the options that the runs so far passed over."""

    offers: tuple[Any, ...] = ()


class BarWeigher(Weigher[T]):
    """Takes the likeliest branches first. `worth` gives the damage of an ending, or None for a refusal."""

    def __init__(self, bar: Bar, worth: Callable[[T], int | None]) -> None:
        super().__init__()
        self.bar, self.worth = bar, worth
        # The chance of each node, by the runs so far.
        self.reached: dict[Node, float] = defaultdict(float, {self.root: 1.0})

    def roll(self, roll: Roll) -> Any:
        return super().roll(roll._replace(outcomes=lambda: sorted(roll.outcomes(), key=lambda each: -each[1])))

    def _reach(self, node: Node) -> None:
        self._add(node, self.reached[self.node] * float(self.chance))
        super()._reach(node)

    def _add(self, node: Node, chance: float) -> None:
        self.reached[node] += chance
        for share, child in node.branches:
            self._add(child, chance * float(share))

    def _next_fork(self) -> Fork:
        self._hold_to_bar()
        chances = [self.reached[fork.node] * float(fork.chance) for fork in self.forks]
        return self.forks.pop(chances.index(max(chances)))

    def _explore(self, run: Callable[[Asker], T], budget: Budget) -> None:
        super()._explore(run, budget)
        self._hold_to_bar()

    def _hold_to_bar(self) -> None:
        if self.forks and self.bar.most is None:
            return
        ended = [(self.worth(ending), self.reached[node]) for ending, node in self.endings.items()]
        # An action that is always refused must be told as that.
        if all(worth is None for worth, _ in ended):
            return
        open_chance = 1 - sum(chance for _, chance in ended)
        top = sum((worth or 0) * chance for worth, chance in ended) + open_chance * (self.bar.most or 0)
        if top + _MARGIN < self.bar.least:
            raise FallsShort
