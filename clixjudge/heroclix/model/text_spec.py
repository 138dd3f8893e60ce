"""Card text, and what it and the powers keep in a position, as a situation describes them."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from clixjudge.core.fields import Name, Squares, one_of
from clixjudge.core.model import Model, Several, Whole
from clixjudge.heroclix.cards.fields import Ability, Amount, Count, Modifiers, Number, WrittenMeaning
from clixjudge.heroclix.language.node import Meaning, frozen
from clixjudge.heroclix.model.piece_spec import Pieces
from clixjudge.heroclix.model.state import Kind, Until
from clixjudge.heroclix.vocabulary import SLOTS

_UNTIL = ("turn", "next-turn", "end-of-next-turn", "chosen-again", "cleared", "game")


class TableCard(Model):
    """A feat or a battlefield condition: a card to look up, or its name with what it plainly does."""

    name: Name
    text: str = ""
    grants: Several[Ability] = ()
    modifiers: Modifiers = Field(default_factory=dict)


TableCards = Several[
    Annotated[
        TableCard,
        BeforeValidator(lambda given: {"name": given} if isinstance(given, str) else given, str | TableCard),
    ]
]


class TypedText(Model):
    """A trait or special power that a situation gives a figure, written in the effect language."""

    name: Name
    kind: Annotated[str, one_of("kind of text", ("trait", *SLOTS))] = "trait"
    meaning: WrittenMeaning

    @property
    def effects(self) -> Meaning:
        found: Meaning = frozen(self.meaning)
        return found


class EffectSpec(Model):
    """A running effect, as `resolve` hands it back."""

    kind: Annotated[Kind, one_of("effect", Kind)]
    target: Name
    what: str = ""
    amount: Amount = 0
    power: Name = "modifiers"
    source: Name | None = None
    until: Annotated[Until, one_of("duration", (Until.TURN, Until.NEXT_TURN, Until.KEPT))] = Until.KEPT
    side: Name | None = None
    via: Name | None = None


class ThemeSpec(Model):
    keyword: Name
    rerolls: Count


class SideSpec(Model):
    """What a player holds."""

    counters: dict[Name, Number] | None = Field(default=None, description="By default, what its texts start it with.")
    cards: Pieces = Field(default=(), description="One-Shots, mystery cards and spare equipment.")
    victory_points: Number = 0
    mission_points: Number = 0
    destroyed: dict[Name, Number] = Field(
        default={}, description="The opponent's destroyed cards, each with its share of `victory_points`."
    )
    first_player: bool = False
    used: Several[Name] = Field(default=(), description="Limits of once a game that its figures share.")
    this_turn: Several[Name] = ()


class LastingSpec(Model):
    """Effects that a text has started, as `resolve` hands them back."""

    effects: list[dict[str, Any]]
    text: str
    holder: Name
    side: Name
    until: Annotated[str, one_of("duration", _UNTIL)]
    source: Name
    tied: bool = False
    bound: dict[str, Whole | list[Whole | str]] = Field(default_factory=dict)
    rule: Annotated[str, one_of("rule", ("traits", "special-powers", "feats", "vehicle"))] = "traits"


class EventSpec(Model):
    """Something that a text looks back on, as `resolve` hands it back."""

    event: Name
    by: Name | None = None
    whom: Several[Name] = ()
    powers: Several[Name] = ()
    kind: str = ""
    amount: Whole | None = None
    facts: Several[Name] = ()
    at: Squares = ()
    age: Number = Field(default=0, description="How many turns have ended since.")
