"""What every ruling holds, and what the questions about actions, values and heroes add to it."""

from typing import Any, NotRequired, TypedDict

from clixjudge.core.marks import TargetFacts
from clixjudge.core.ruling import Answer
from clixjudge.judge.base.answers.kind import Kind


class CitedStep(TypedDict):
    text: str
    rule: str
    action: int
    basis: str
    # The engine's marks (see `core/marks.py`).
    routine: NotRequired[bool]
    minor: NotRequired[bool]
    idle: NotRequired[bool]
    target: NotRequired[TargetFacts]


class Grounds(TypedDict):
    basis: str
    steps: list[CitedStep]
    assumptions: list[str]
    not_applied: list[dict[str, Any]]


class Ruling(Grounds):
    status: str
    rules: str
    summary: str
    # Of a ruling that stopped: in which action, why, and what it asks for.
    action: NotRequired[int]
    message: NotRequired[str]
    needs: NotRequired[dict[str, Any]]
    names: NotRequired[dict[str, str]]
    rulings: NotRequired[list[dict[str, Any]]]
    svg: NotRequired[str]
    # Those of the assumptions that a shell says only once.
    standing_assumptions: NotRequired[list[str]]
    # Whether no unread text could change it, and the optional effects that would have.
    settled: NotRequired[bool]
    offers: NotRequired[list[dict[str, str]]]


class Comparison(TypedDict):
    editions: dict[str, Answer]


class Unsettled(TypedDict):
    """An action that waits for a roll or a choice, and the situation before it."""

    action: int
    needs: Any
    situation: dict[str, Any]


class Resolved(TypedDict):
    outcomes: list[str]
    figures: dict[str, dict[str, Any]]
    unused_rolls: list[dict[str, Any]]
    situation: dict[str, Any]
    unsettled: NotRequired[Unsettled]
    # HeroClix: what each side has scored and holds.
    sides: NotRequired[dict[str, dict[str, Any]]]


class MarvelResolved(Resolved):
    trouble: int | None
    initiative: str | None
    winner: str | None
    first_player: str | None
    archnemesis: str | None
    players: dict[str, dict[str, Any]]


class Value(TypedDict):
    value: int


class PowerPair(TypedDict):
    powers: list[str]
    same_turn: bool
    reading: str
    against: str | None


class HeroAccount(TypedDict, total=False):
    """A HeroQuest hero between quests. Each question gives the keys that it is about."""

    level: int
    body: int
    mind: int
    quests: int
    quests_needed: int | None
    cost: int
    paid: int
    gold: int | None
    usable: bool | None


RULING = Kind[Ruling]()
COMPARISON = Kind[Comparison]()
RESOLVED = Kind[Resolved]()
VALUE = Kind[Value]()
POWER_PAIR = Kind[PowerPair]()
HERO_ACCOUNT = Kind[HeroAccount]()
