"""A figure as a situation describes it."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema

from clixjudge.core.errors import InputError
from clixjudge.core.fields import Name, Squares, one_of
from clixjudge.core.large_model import LargeModel, types_in
from clixjudge.core.model import Several, Whole
from clixjudge.heroclix.cards.dial import Click, parse_click
from clixjudge.heroclix.cards.fields import Ability, Count, Modifiers, Number, Replacements
from clixjudge.heroclix.model.piece import MOST_PIECES
from clixjudge.heroclix.model.state import KO_AREA, MAP, OFF_MAP, ON_CARD, SIDELINE
from clixjudge.heroclix.model.text_state import PAST
from clixjudge.heroclix.vocabulary import SIZES

if TYPE_CHECKING:
    from clixjudge.heroclix.model.piece_spec import Held, Pieces
    from clixjudge.heroclix.model.text_spec import TableCards, TypedText
else:
    Held, Pieces = types_in("clixjudge.heroclix.model.piece_spec", "Held", "Pieces")
    TableCards, TypedText = types_in("clixjudge.heroclix.model.text_spec", "TableCards", "TypedText")

MAX_CLICKS = 100
UNKNOWN = "?"


def _click(given: Any) -> Click | None:
    if not isinstance(given, str):
        raise InputError('Write a click as speed/attack/defense/damage, like "8/10/17/3".')
    return parse_click(given)


ClickLine = Annotated[Click | None, PlainValidator(_click), WithJsonSchema({"type": "string"})]
ClickNumber = Annotated[Whole, Field(ge=1, le=10_000)]
Range = Annotated[
    Count | None,
    BeforeValidator(lambda given: None if given == UNKNOWN else given),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 0}, {"const": UNKNOWN}]}),
]


class FigureSpec(LargeModel):
    """Every field is optional here, because a `set` action gives only those that change."""

    side: Name | None = None
    name: Name | None = Field(default=None, description="What the steps call it; by default, its key.")
    card: Name | None = None
    points: Annotated[Whole, Field(ge=0, le=100_000)] | None = None
    start: ClickNumber | None = Field(default=None, description="Its starting line, where the points do not settle it.")
    stats: ClickLine = None
    clicks: Annotated[Whole, Field(ge=1, le=MAX_CLICKS)] | None = None
    dial: Annotated[Several[ClickLine], Field(max_length=MAX_CLICKS)] = ()
    range: Range = 0
    bolts: Annotated[Whole, Field(ge=1, le=12)] = 1
    size: Annotated[str, one_of("size", SIZES)] = "standard"
    keywords: Several[Name] = ()
    bystander: bool = False
    powers: Several[Ability] = Field(default=(), max_length=200)
    feats: TableCards = ()
    texts: Several[TypedText] = Field(default=(), max_length=50)
    chosen: dict[Name, Several[Name]] = Field(
        default_factory=dict, description="What it chose earlier and still holds, by text or team ability."
    )
    zone: Annotated[str, one_of("zone", (MAP, SIDELINE, OFF_MAP, ON_CARD, KO_AREA))] = MAP
    counters: dict[Name, Number] | None = Field(
        default=None, description="Named tokens. By default, what its text gives it as the game starts."
    )
    used: Several[Name] = Field(default=(), description="Texts whose once-a-game use is spent.")
    since_last_turn: Several[Annotated[str, one_of("past event", PAST)]] = ()
    revealed: Several[ClickNumber] | None = Field(default=None, description="By default, up to the present click.")
    dice: Several[Annotated[Whole, Field(ge=1, le=6)]] = Field(default=(), description="The dice on its card.")
    maker: Name | None = Field(default=None, description="The figure that generated it.")
    from_outside: bool = Field(default=False, description="It began in neither a starting force nor a Sideline.")
    worth: Number = Field(default=0, description="The points of the character that it replaced.")
    home: Name | None = Field(default=None, description="The side on which it began, if it has changed sides.")
    lent: tuple[Annotated[str, one_of("duration", ("turn", "next-turn"))], Name] | None = Field(
        default=None, description="Until when it is on this side, and the side to which it then goes back."
    )
    host: Name | None = Field(default=None, description="With `zone: card`: whose card, if not its own.")
    removed: bool = Field(default=False, description="It has been removed from the game.")
    last_at: Squares = Field(default=(), description="For a figure that has left the map: where it last stood.")
    at: Squares = ()
    beside: Several[Name] = Field(default=(), description="With no map: the figures adjacent to it.")
    click: ClickNumber | None = None
    ko: bool = False
    tokens: Annotated[Whole, Field(ge=0, le=2)] = 0
    acted: bool = False
    this_turn: Several[Name] = Field(
        default=(), description="moved, carried, given-a-token, and powers used up this turn."
    )
    left_start: bool = False
    began_at: Squares = Field(default=(), description="In the first round: the squares on which it began the game.")
    holding: Held | None = Field(
        default=None, description="light, heavy, a marker such as blocking-marker, or a marker's card."
    )
    equipment: Pieces = Field(default=(), max_length=MOST_PIECES, description="What it wears.")
    attached: Pieces = Field(default=(), max_length=MOST_PIECES)
    soaring: bool = False
    captor: Name | None = None
    modifiers: Modifiers = Field(default_factory=dict)
    replace: Replacements = Field(default_factory=dict)
    cannot_use: Several[Name] = ()
