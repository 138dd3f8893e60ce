"""A score sheet as it is written in a file."""

from __future__ import annotations

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from clixjudge.core.dice import Faces, read_faces
from clixjudge.core.errors import InputError
from clixjudge.core.model import Model, Several, Version, Whole, Words, word_of
from clixjudge.core.names import Vocabulary, as_list
from clixjudge.heroclix.teams.spec import Build, Entry, EntrySpec, Listed, Points, card_alone

MAX_PLAYERS = 32
_SCENARIOS = Vocabulary("scenario that is scored", {"showdown": ["scontro finale"]})


def _pairs(given: Any) -> tuple[Faces, ...]:
    rolls = as_list(given)
    return tuple(read_faces(roll, 2) for roll in ([rolls] if rolls and isinstance(rolls[0], int) else rolls))


class ScoredEntry(EntrySpec):
    """An element of a force, and what became of it."""

    # Repeated, because the forward reference is resolved in this module.
    replaced_by: Several[Entry] = ()
    captive: Annotated[str, word_of(Vocabulary("captive", ("held", "released")))] | None = Field(
        default=None, description="Still held at the end, or released in its captor's starting area."
    )
    returned: Annotated[Whole, Field(ge=0, le=99)] = Field(
        default=0, description="How often it was KO'd and came back."
    )
    also_to: Several[Words] = Field(default=(), description="The other characters that a feat is assigned to.")
    paid: Points | None = Field(default=None, description="The points paid to put it on the Sideline.")
    entered: bool = Field(default=False, description="It left the Sideline and joined the force.")

    @model_validator(mode="after")
    def _has_one_fate(self) -> Self:
        if self.captive == "held" and self.ko:
            raise InputError("A captive that is still held was not KO'd.", ("captive",))
        if self.also_to and not self.to:
            raise InputError("`also_to` adds to `to`, which is missing.", ("also_to",))
        return self


Entries = Listed[Annotated[ScoredEntry, BeforeValidator(card_alone, json_schema_input_type=ScoredEntry | str)]]


class PlayerSpec(Model):
    """One player's force at the end of the game."""

    force: Entries
    sideline: Entries = ()
    generated: Entries = Field(default=(), description="Pieces that came from outside the game.")
    mission_points: Points = 0
    scored: Points | None = Field(default=None, description="Other victory points from play, as for card text.")
    team: Words | None = Field(default=None, description="Players with the same label are allies.")
    conceded: bool = False
    effect: Annotated[str, word_of(Vocabulary("effect", ("wins", "loses")))] | None = Field(
        default=None, description="A card or scenario says that this player wins or loses the game."
    )
    defeated_by: Words | None = Field(default=None, description="Who earned this player's last character.")
    roll: Annotated[tuple[Faces, ...], BeforeValidator(_pairs, json_schema_input_type=list[Any] | str)] = Field(
        default=(), description="The 2d6 for a tie, or a list of them with rerolls."
    )


class ScoreSheet(Model):
    """A finished game of HeroClix."""

    version: Version = 1
    rules: str | None = None
    build: Build | None = Field(default=None, description="The build total.")
    players: Annotated[dict[Words, PlayerSpec], Field(max_length=MAX_PLAYERS)]
    scenario: Annotated[str, word_of(_SCENARIOS)] | None = None
    turns: Annotated[Whole, Field(ge=0, le=10)] | None = Field(
        default=None, description="In a Showdown, the turns that every player has had."
    )

    @model_validator(mode="after")
    def _fits_its_scenario(self) -> Self:
        if self.turns is not None and not self.scenario:
            raise InputError("`turns` counts only with `scenario: showdown`.", ("turns",))
        for name, player in self.players.items():
            if self.scenario and player.team:
                raise InputError("A Showdown is all against all, so it has no allies.", ("players", name, "team"))
        return self
