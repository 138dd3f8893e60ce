"""The work that a question about odds may take."""

from collections.abc import Collection, Iterator, Sequence
from typing import TypeVar

from clixjudge.core.errors import InputError
from clixjudge.core.hints import off_page

Item = TypeVar("Item")
# The work that a question may take. A run of the engine counts as `RUN`, and each roll in it as one more.
MOST_WORK = 7_000
RUN = 2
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
