"""Markers, equipment and the players' cards, as a situation describes them."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from clixjudge.core.errors import InputError
from clixjudge.core.fields import Edges, Name, Squares, one_of
from clixjudge.core.model import Model, Several, Whole
from clixjudge.heroclix.language.node import plain
from clixjudge.heroclix.model.board import CLEAR, DEBRIS, ELEVATED, PLAIN, SMOKE, STANDARD_HELD, TERRAINS
from clixjudge.heroclix.model.piece import ATTACHMENT, EQUIPMENT, MARKER, MOST_PIECES, MYSTERY, OBJECT, ONE_SHOT, TAROT

_TERRAINS = (*TERRAINS, CLEAR, SMOKE, DEBRIS, PLAIN)
_TYPES = (EQUIPMENT, ATTACHMENT, OBJECT, MARKER, ONE_SHOT, MYSTERY, TAROT)
Value = Annotated[Whole, Field(ge=0, le=99)]


def _meaning(given: Any) -> Any:
    from clixjudge.heroclix.language.check import checked

    return plain(checked(given))


class PieceSpec(Model):
    """A card to look up, or a name with its meaning in the effect language."""

    card: Name | None = None
    name: Name | None = None
    type: Annotated[str, one_of("type of piece", _TYPES)] | None = Field(default=None, description="With no card.")
    meaning: Annotated[list[dict[str, Any]], BeforeValidator(_meaning)] | None = None
    key: Name | None = Field(default=None, description="What running effects call it.")
    by: Name | None = Field(default=None, description="The figure whose side it belongs to.")
    side: Name | None = None
    points: Annotated[Whole, Field(ge=0, le=9999)] | None = None
    terrain: Several[Annotated[str, one_of("terrain", _TERRAINS)]] = Field(
        default=(), description="One for all of its squares, or one for each."
    )
    elevation: Annotated[Whole, Field(ge=0, le=8)] = Field(default=0, description="The levels that it adds.")
    shape: Squares = Field(default=(), description="While it is off the map: squares that show its shape.")
    range: Value | None = None
    reach: Annotated[Whole, Field(ge=0, le=12)] | None = None
    damage: Value | None = None
    bonus: Value | None = None
    destroy: Value | None = None
    phrases: Several[Annotated[str, one_of("key phrase", ("indestructible", "immobile", "light", "heavy"))]] = ()
    until: Annotated[str, one_of("duration", ("turn", "next-turn", "game"))] = "game"
    face: Annotated[str, one_of("face", ("up", "down"))] = "up"
    counters: dict[Name, Annotated[Whole, Field(ge=0, le=100_000)]] = Field(default_factory=dict)
    chosen: dict[Name, Several[Name]] = Field(default_factory=dict)
    dice: Several[Annotated[Whole, Field(ge=1, le=6)]] = ()


NamedPiece = Annotated[
    PieceSpec, BeforeValidator(lambda given: given if isinstance(given, dict) else {"card": given}, str | PieceSpec)
]
Pieces = Annotated[Several[NamedPiece], Field(max_length=MOST_PIECES)]


def _held(given: Any) -> str | PieceSpec:
    if isinstance(given, dict):
        return PieceSpec.model_validate(given)
    if not isinstance(given, str) or STANDARD_HELD.matches(given) or given == "immobile":
        return STANDARD_HELD.find(given)
    return given


Held = Annotated[str | PieceSpec, PlainValidator(_held, json_schema_input_type=str | PieceSpec)]


class MarkerSpec(PieceSpec):
    at: Annotated[Squares, Field(min_length=1)]
    kind: Annotated[str, one_of("kind of marker", (*_TERRAINS, OBJECT, ELEVATED))] | None = Field(
        default=None, description="Each square is a marker of this kind."
    )
    stairs: Edges = Field(default=(), description="The triangles on an elevated marker's border.")
    owner: Name | None = None
    power: Name | None = None

    @model_validator(mode="after")
    def _says_what_it_is(self) -> Self:
        if self.kind and (self.card or self.terrain):
            raise InputError("Give `kind` for plain markers, or `card` and `terrain` for one piece.", ("kind",))
        if not (self.card or self.kind or self.terrain or self.type or self.elevation):
            raise InputError("A marker needs a `card`, a `kind` or a `terrain`.")
        if self.stairs and not (self.elevation or self.kind == ELEVATED):
            raise InputError("Only a marker with an `elevation` has stairs.", ("stairs",))
        return self

    @property
    def is_standard(self) -> bool:
        """Whether there is nothing to it but a terrain, a name and a maker."""
        plain_keys = self.model_fields_set <= {"at", "kind", "terrain", "name", "owner", "by", "power"}
        single = self.kind is not None or len(self.at) == len(self.terrain) == 1
        return plain_keys and single and (self.kind or self.terrain[0]) not in (PLAIN, OBJECT, ELEVATED)
