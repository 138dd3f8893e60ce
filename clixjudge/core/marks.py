"""What an engine knows about a line of its working, so that no view has to read the English."""

from typing import Any, NotRequired, TypedDict


class TargetFacts(TypedDict):
    """All that one step says about one target of an attack. `to_click` is None for a KO."""

    figure: str
    defense: NotRequired[int]
    printed: NotRequired[bool]
    total: NotRequired[int]
    dealt: NotRequired[int]
    taken: NotRequired[int]
    from_click: NotRequired[int]
    to_click: NotRequired[int | None]
    # The step in a few words, for one that tells of an evasion, a reducer or a token.
    note: NotRequired[str]
    # How many squares a knock back may go, and where it ended if it went them all.
    knock_back: NotRequired[int]
    knocked_to: NotRequired[str]


class Marked(str):
    """Text that keeps its marks wherever a step or an assumption is passed. Text made from it has none."""

    marks: dict[str, Any]


def _marked(text: str, **marks: Any) -> str:
    marked = Marked(text)
    marked.marks = marks
    return marked


def routine(text: str) -> str:
    """A step that keeps the books, or a check that passed with nothing to help it."""
    return _marked(text, routine=True)


def idle(text: str) -> str:
    """A step about card text that turned out to have no bearing."""
    return _marked(text, routine=True, idle=True)


def minor(text: str) -> str:
    """A sum that an attack's later steps repeat, or a line of fire with nothing on it. It is folded last."""
    return _marked(text, minor=True)


def on_target(text: str, facts: TargetFacts) -> str:
    return _marked(text, target=facts)


def standing(text: str) -> str:
    """An assumption that comes with many rulings, and says nothing particular about this one."""
    return _marked(text, standing=True)


def marks_of(text: str) -> dict[str, Any]:
    return text.marks if isinstance(text, Marked) else {}
