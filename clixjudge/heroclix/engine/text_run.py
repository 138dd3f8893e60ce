"""What card text needs to know about the action in hand, beyond the position."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from clixjudge.heroclix.engine.attack_state import Attack


class Doubt(NamedTuple):
    """A text whose meaning is known, but which the situation gives too little to weigh."""

    holder: str
    text: str
    lacking: str
    # The word of the effect, and the figure that it might have applied to.
    word: str = ""
    about: str | None = None
    # Whether what is lacking is a choice from the start of the game.
    is_a_choice: bool = False


class Offer(NamedTuple):
    """An optional effect that was not named, and would have changed something."""

    figure: str
    name: str


class TextRun:
    def __init__(self) -> None:
        # Every attack of this action, and which of them is being made.
        self.attacks: list[Attack] = []
        self.attack: int | None = None
        # An attack that has been ordered and is not yet declared, so that text can give the power it is made with.
        self.announced: tuple[Attack, ...] = ()
        # Who has each action in hand, its type, and the powers named for it.
        self.actions: tuple[tuple[str, str, tuple[str, ...]], ...] = ()
        # What has been said once, and need not be again.
        self.said: set[Hashable] = set()
        # The answers and inner actions that have been taken from the action.
        self.taken: frozenset[Hashable] = frozenset()
        # Limits of once an action that are spent.
        self.spent: frozenset[Hashable] = frozenset()
        # The static effects being weighed, so that one which asks about itself is passed over.
        self.weighing: set[Hashable] = set()
        # The texts that the judge has applied by hand, by their folded names.
        self.applied: set[str] = set()
        self.triggered = 0
        # The figure that stopped the last knock back.
        self.bumped: str | None = None
        # The figure, power, standpoint and effect of each FREE form that the action may be.
        self.free_forms: tuple[tuple[str, str, Any, Any], ...] = ()
        # Whom the innermost action's power has targeted, other than by attacking.
        self.aimed_at: tuple[str, ...] = ()
        # True while an optional effect is tried out, only to see whether it would change anything.
        self.on_trial = False

    @property
    def current_attack(self) -> Attack | None:
        return None if self.attack is None else self.attacks[self.attack]

    def outcomes(self) -> Hashable:
        return tuple(attack.outcome() for attack in self.attacks)

    def progress(self, *, reads_dice: bool) -> Hashable:
        outcomes = tuple(attack.outcome(reads_dice=reads_dice) for attack in self.attacks)
        return outcomes, self.attack, self.actions, self.aimed_at, self.taken, self.spent

    def for_trial(self) -> TextRun:
        other = self.copied()
        other.said, other.on_trial = set(), True
        return other

    def copied(self) -> TextRun:
        other = object.__new__(TextRun)
        other.attacks = []
        other.become(self)
        return other

    def become(self, other: TextRun) -> None:
        """Take on all that the other has. The attacks so far stay the objects that their makers hold."""
        attacks = self.attacks
        for own, theirs in zip(attacks, other.attacks, strict=False):
            own.become(theirs)
        attacks += [each.copied() for each in other.attacks[len(attacks) :]]
        vars(self).update(vars(other))
        self.attacks, self.said = attacks, self.said.copy()
        self.weighing, self.applied = self.weighing.copy(), self.applied.copy()
