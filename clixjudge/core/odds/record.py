"""The odds of a run of actions, and one working for all the ways that their dice can fall."""

from collections.abc import Callable, Collection, Hashable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from clixjudge.core.dice import Asker
from clixjudge.core.errors import Illegal
from clixjudge.core.game import ActionT, Record, StateT
from clixjudge.core.odds.budget import Budget
from clixjudge.core.odds.weigher import Weigher
from clixjudge.core.resolution import GameT, Resolution

T = TypeVar("T", bound=Hashable)


class Refusal(NamedTuple):
    """How a run ends when its action is illegal. It is a value, so runs that are refused alike have one ending."""

    message: str
    rule: str


def endings(
    run: Callable[[Asker], T], budget: Budget, weigher: Callable[[], Weigher[Any]] = Weigher
) -> dict[T | Refusal, Fraction]:
    """The chance of each result of `run`, and of each way in which it is illegal."""

    def ending(asker: Asker) -> T | Refusal:
        try:
            return run(asker)
        except Illegal as illegal:
            return Refusal(illegal.message, illegal.rule)

    return weigher().chances(ending, budget)


def weigh_action(
    game_at: Callable[[StateT, Asker], GameT],
    play: Callable[[GameT, ActionT], object],
    action: ActionT,
    budget: Budget,
    before: StateT,
    weigher: Callable[[], Weigher[Any]] = Weigher,
) -> dict[StateT | Refusal, Fraction]:
    """The chance of each position after one action."""

    def run(asker: Asker) -> StateT:
        game = game_at(before, asker)
        play(game, action)
        after: StateT = game.state
        return after

    return endings(run, budget, weigher)


class Wording(NamedTuple):
    """How the steps of a rule are shown, where "In some outcomes" will not do."""

    # One sentence that stands for every step of the rule.
    weighed: Mapping[str, str]
    # Steps that read the same whatever the dice show.
    as_they_are: Collection[str]
    # Steps that the odds themselves say better.
    left_out: Collection[str] = ()


class Tally(Record):
    """Keeps each step of any outcome, once."""

    def __init__(self) -> None:
        super().__init__()
        self.seen: dict[tuple[str, str], None] = {}

    def step(self, text: str, rule: str) -> None:
        self.seen[text, rule] = None

    def after(
        self,
        action: int,
        chances: Mapping[StateT, Fraction],
        endings_from: Callable[[StateT], Mapping[StateT | Refusal, Fraction]],
        budget: Budget,
    ) -> dict[StateT, Fraction]:
        """The chances after one more action. It is skipped where it is illegal, and refused if it always is."""
        after: dict[StateT, Fraction] = {}
        skipped, refusal = Fraction(0), None
        for before, chance in budget.each(chances.items()):
            for ending, share in endings_from(before).items():
                if isinstance(ending, Refusal):
                    skipped, refusal, ending = skipped + chance * share, ending, before
                after[ending] = after.get(ending, 0) + chance * share
        if refusal and skipped == 1:
            raise Illegal(refusal.message, refusal.rule)
        if refusal:
            self.assume(
                f"Action {action} is skipped in the {skipped} of outcomes where it is illegal: {refusal.message}"
            )
        return after

    def show(self, result: Resolution[Any, Any], resolve: Callable[[], object], wording: Wording) -> None:
        """Write the result's working: that of `resolve` as far as the first missing roll, then what was tallied."""
        record: Record = result.record
        assumptions = [*record.assumptions, *self.assumptions]
        resolve()
        record.assumptions, record.action = list(dict.fromkeys(assumptions)), 0
        record.leave_out(*self.not_applied)
        texts, rules = {step.text for step in record.steps}, {step.rule for step in record.steps}
        if isinstance(result.stopped, Illegal) and result.stopped.message not in texts:
            record.step(result.stopped.message, result.stopped.rule)
        for text, rule in self.seen:
            if rule in wording.weighed:
                text = wording.weighed[rule]
            elif rule not in wording.as_they_are:
                if rule in rules or rule in wording.left_out:
                    continue
                text = f"In some outcomes: {text}"
            if text not in texts:
                record.step(text, rule)
            texts.add(text)
            rules.add(rule)
