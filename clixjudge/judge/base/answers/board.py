"""What `lof`, `targets` and `moves` add to a ruling."""

from typing import NotRequired, TypedDict

from clixjudge.judge.base.answers.kind import Kind


class Line(TypedDict):
    verdict: str
    distance: int
    decided_by: list[str]
    purpose: NotRequired[str]


class Lines(TypedDict):
    """The verdict for each square."""

    squares: dict[str, str]
    # HeroClix: the best line to each other figure.
    to_figures: NotRequired[dict[str, str]]
    purpose: NotRequired[str]


class Targets(TypedDict):
    close: list[str]
    ranged: list[str]
    refused: dict[str, str]


class Villains(Targets):
    """Marvel Heroes' `targets`: the cards that may be played, with their costs."""

    outcomes: list[str]
    trouble: int
    lead: dict[str, int]
    backup: dict[str, int]
    unknown: dict[str, str]


class Moves(TypedDict):
    squares: list[str]
    breakaway: int | None
    speed: NotRequired[int]
    # Only when a square is asked about.
    reachable: NotRequired[bool]
    # The least movement roll that reaches the square, for a hero who has yet to roll.
    lowest_roll: NotRequired[int]
    path: NotRequired[list[str] | None]
    to: NotRequired[list[str]]


LINE = Kind[Line]()
LINES = Kind[Lines]()
TARGETS = Kind[Targets]()
VILLAINS = Kind[Villains]()
MOVES = Kind[Moves]()
