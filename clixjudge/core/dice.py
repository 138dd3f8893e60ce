"""Rolls and choices. An engine asks for them by name and does not care who answers."""

import re
from collections.abc import Callable, Hashable, Sequence
from itertools import product
from typing import Any, NamedTuple, Protocol, TypeVar

from clixjudge.core.errors import InputError, NeedsInput
from clixjudge.core.names import fold, listing

T = TypeVar("T")
Faces = tuple[int, ...]
SIX_FACES = ("1", "2", "3", "4", "5", "6")


class Roll(NamedTuple):
    """`outcomes` gives one result for each case that the rule tells apart, with its weight."""

    name: str
    figure: str
    prompt: str
    outcomes: Callable[[], Sequence[tuple[Any, int]]]
    read: Callable[[str], Any]
    # For a screen that offers the faces to tap. With none, the answer is typed.
    dice: int = 1
    faces: Sequence[str] = ()


class Choice(NamedTuple):
    name: str
    figure: str
    prompt: str
    options: tuple[str, ...]


class Option(NamedTuple):
    """Something that a player may use, and that the action does not name: a power, a text or a reroll."""

    name: str
    figure: str
    prompt: str
    is_reroll: bool = False


class Resumable(Protocol):
    """A run of an engine that can take up where another left off."""

    def bookmark(self) -> Any:
        """All that a part may have changed, or None if it cannot be kept."""

    def resume(self, bookmark: Any) -> None: ...


class Asker:
    """Answers what a file left out. This one answers nothing, so the ruling stops and says what it needs."""

    def roll(self, roll: Roll) -> Any:
        raise NeedsInput(roll.prompt, {"roll": roll.name, "figure": roll.figure})

    def choose(self, choice: Choice) -> str:
        needs = {"choice": choice.name, "figure": choice.figure, "options": list(choice.options)}
        raise NeedsInput(choice.prompt, needs)

    def confirm(self, checks: Sequence[str]) -> bool:
        """Whether to go on to a roll that one of these may forbid."""
        return True

    def wants(self, option: Option) -> bool | None:
        """Yes or no. With None nobody has said, so it is not used, and the ruling may point it out."""
        return None

    def checkpoint(self, everything: Callable[[], Hashable]) -> None:
        """The engine promises that the rest of the run depends on nothing but `everything()`."""

    def skippable(self, run: Resumable, part: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        """`part(run, *arguments)`. One who has seen it with the same rolls may put `run` straight where it ended."""
        return part(run, *arguments)


def settled(choice: Choice, given: str | None, asker: Asker) -> str:
    """One of the options: as given, the only one, or whatever the asker says."""
    if given is None:
        return choice.options[0] if len(choice.options) == 1 else asker.choose(choice)
    for option in choice.options:
        if fold(option) == fold(given):
            return option
    raise InputError(f'{choice.prompt} "{given}" is not open; choose {listing(choice.options, "or")}.', (choice.name,))


def read_faces(given: object, dice: int) -> Faces:
    """The faces of six-sided dice, from a number, a list, or text such as `4,5`."""
    if isinstance(given, str):
        words: Sequence[object] = re.split(r"[\s,+]+", given.strip())
    else:
        words = given if isinstance(given, list | tuple) else [given]
    if len(words) != dice:
        wanted = f"one die, not {len(words)}" if dice == 1 else f"{dice} dice; give each, like 4,5"
        raise InputError(f"This roll is {wanted}.")
    for word in words:
        if str(word) not in SIX_FACES:
            raise InputError(f'A die shows 1 to 6, not "{str(word)[:20]}".')
    return tuple(int(str(word)) for word in words)


def six_sided(name: str, figure: str, prompt: str, dice: int, case: Callable[[Faces], Hashable]) -> Roll:
    """A roll of ordinary dice, in which results with the same `case` are alike to the rule."""

    def outcomes() -> list[tuple[Faces, int]]:
        cases: dict[Hashable, list[Faces]] = {}
        for faces in product(range(1, 7), repeat=dice):
            cases.setdefault(case(faces), []).append(faces)
        return [(alike[0], len(alike)) for alike in cases.values()]

    return Roll(name, figure, prompt, outcomes, lambda text: read_faces(text, dice), dice, SIX_FACES)


def dice_count(dice: int) -> str:
    return "1 die" if dice == 1 else f"{dice} dice"
