"""A ruling as a value: its steps, its assumptions, and what it left out."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from clixjudge.core.marks import idle

if TYPE_CHECKING:
    from clixjudge.core.picture import Picture

# From the surest to the weakest.
BASES = ("sourced", "adjacent", "inferred", "recalled", "disputed")
DOUBTS = {
    "adjacent": "taken from a neighbouring edition",
    "inferred": "worked out from other rules, not stated",
    "recalled": "from memory, with no document to check",
    "disputed": "open to more than one reading",
}
EXIT_CODES = {"ok": 0, "illegal": 1, "not-found": 1, "error": 2, "needs-input": 3}


def weakest(bases: Iterable[str]) -> str:
    return max(bases, key=BASES.index, default=BASES[0])


class Step(NamedTuple):
    """One line of working, the id of the rule entry behind it, and the action it belongs to (0 for none)."""

    text: str
    rule: str
    action: int = 0


class Working:
    """Collects the explanation while an engine computes. Game state never lives here."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.assumptions: list[str] = []
        self.action = 0
        # What the steps call a figure, by its key, for an answer that has no `figures` to say so.
        self.names: dict[str, str] = {}
        self._told: dict[Hashable, Step] = {}
        self._asides: dict[Step, tuple[str, ...]] = {}

    def step(self, text: str, rule: str) -> None:
        self.steps.append(Step(text, rule, self.action))

    def step_about(self, fact: Hashable, text: str, rule: str) -> None:
        """A step that tells a fact once in the whole ruling. If the step is taken back, the fact is told again."""
        if self._told.get(fact) not in self.steps:
            self._told[fact] = Step(text, rule, self.action)
            self.step(text, rule)

    def mark_aside(self, about: Iterable[str]) -> None:
        """The last step matters only if the rest of the ruling has one of these names or rule ids."""
        self._asides[self.steps[-1]] = tuple(about)

    def mark_idle(self) -> None:
        """The last step is true, and has no bearing."""
        self.steps[-1] = self.steps[-1]._replace(text=idle(self.steps[-1].text))

    def drop_idle_asides(self, *, only_mark: bool = False) -> None:
        """`only_mark` keeps them in the whole working, as for a ruling that stopped short of its end."""
        if not self._asides:
            return
        rest = [step for step in self.steps if step not in self._asides]
        said, cited = "\n".join((*(step.text for step in rest), *self.assumptions)), {step.rule for step in rest}
        unused = {step for step, about in self._asides.items() if not any(w in cited or w in said for w in about)}
        if only_mark:
            self.steps[:] = [step._replace(text=idle(step.text)) if step in unused else step for step in self.steps]
        else:
            self.steps[:] = [step for step in self.steps if step not in unused]

    def assume(self, text: str) -> None:
        if text not in self.assumptions:
            self.assumptions.append(text)


def owner_of(left_out: Mapping[str, Any], answer: Mapping[str, Any]) -> str:
    """What the steps call the figure whose text was not applied; nothing if it is no figure's."""
    key = left_out["figure"]
    return str(answer.get("figures", {}).get(key, {}).get("name") or answer.get("names", {}).get(key) or key or "")


class DamageOdds(TypedDict):
    """Exact fractions, as text."""

    damaged: str
    ko: str
    mean_damage: str
    by_damage: dict[str, str]


class Answer(dict[str, Any]):
    """What a command says: exactly its JSON object, with `status` and `rules` at least."""

    # Which typed shapes its keys have (see `judge/base/answers`). A refusal has none.
    kinds: tuple[object, ...] = ()
    # How to draw the board that it is about, if there is one.
    draw: Callable[[], "Picture"] | None = None
