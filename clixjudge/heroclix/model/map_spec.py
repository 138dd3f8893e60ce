"""A map as a situation or a map file describes it, and the board that it makes."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, WithJsonSchema

from clixjudge.core.errors import InputError, inside
from clixjudge.core.fields import WORDS, Areas, Edges, Name, OneSquare, Places, Squares, each_word, one_of
from clixjudge.core.large_model import LargeModel
from clixjudge.core.model import Several, Whole
from clixjudge.core.square_ranges import places
from clixjudge.core.squares import Square, parse_area, parse_size, squares_of
from clixjudge.heroclix.model.board import (
    BLOCKING,
    DEFAULT_WIDTH,
    DOOR,
    OBJECTS,
    TERRAINS,
    WALL,
    WINDOW,
    Board,
    Map,
)
from clixjudge.heroclix.model.piece_spec import MarkerSpec

DEFAULT_SIZE = f"{DEFAULT_WIDTH}x{DEFAULT_WIDTH}"
# The fields that play changes; the others describe the printed map.
PLAYED = ("objects", "markers", "destroyed")
_WALL_FIELDS = {"walls": WALL, "windows": WINDOW, "doors": DOOR}


def _checked_size(size: str) -> str:
    parse_size(size)
    return size


Indoor = Annotated[
    bool | tuple[Square, ...],
    PlainValidator(lambda given: given if isinstance(given, bool) else each_word(given, parse_area)),
    WithJsonSchema({"anyOf": [{"type": "boolean"}, *WORDS["anyOf"]]}),
]


class MapSpec(LargeModel):
    name: Name | None = Field(default=None, description="An installed map to draw on.")
    card: Name | None = Field(default=None, description="The map's card, if its text is to be run.")
    size: Annotated[str, AfterValidator(_checked_size)] | None = None
    indoor: Indoor | None = None
    hindering: Squares = ()
    water: Squares = ()
    obscuring: Squares = ()
    blocking: Squares = ()
    walls: Edges = ()
    windows: Edges = ()
    doors: Edges = ()
    elevation: dict[Annotated[Whole, Field(ge=1, le=9)], Squares] = Field(default_factory=dict)
    stairs: Edges = ()
    ladders: Edges = Field(default=(), description="As stairs, but in 2004 a climb costs 1 more point of speed.")
    start: Areas = Field(default_factory=dict)
    special: Places = Field(default=(), description="Squares and walls under the map's own rules.")
    special_rules: Several[str] = ()
    objects: dict[OneSquare, Several[Annotated[str, one_of("object", OBJECTS)]]] = Field(default_factory=dict)
    markers: Several[MarkerSpec] = Field(default=(), description="From the bottom of a stack to its top.")
    destroyed: Places = ()


NamedMap = Annotated[
    MapSpec, BeforeValidator(lambda given: {"name": given} if isinstance(given, str) else given, str | MapSpec)
]


def board_of(spec: MapSpec, given: Mapping[str, Any], under: MapSpec | None = None) -> Board:
    """The board that `spec` draws but for its markers, on the installed map `under`. `given` is the spec as written."""
    if under and spec.size and parse_size(spec.size) != parse_size(under.size or DEFAULT_SIZE):
        raise InputError(f"{under.name} is {under.size}, not {spec.size}. Leave the size out.", ("size",))
    bottom = under or spec
    printed = Map(*parse_size(bottom.size or DEFAULT_SIZE), name=bottom.name or "")
    printed.given = given
    for layer in (under, spec) if under else (spec,):
        _draw(printed, layer)
    board = Board(
        printed,
        (),
        tuple((square, kind) for square, kinds in spec.objects.items() for kind in kinds),
        frozenset(_on_map(printed, "destroyed", spec.destroyed)),
    )
    for square in _on_map(printed, "objects", spec.objects):
        if printed.terrain.get(square) == BLOCKING and square not in board.destroyed:
            raise InputError(f"An object cannot lie on {square}, which is blocking terrain.", ("objects", str(square)))
    return board


def _on_map(printed: Map, field: str, places: Iterable[Any]) -> list[Any]:
    checked = list(places)
    with inside(field):
        for place in checked:
            for square in squares_of(place):
                printed.require(square)
    return checked


def _draw(printed: Map, spec: MapSpec) -> None:
    printed.terrain |= _one_kind_each(printed, spec, {terrain: terrain for terrain in TERRAINS})
    printed.walls |= _one_kind_each(printed, spec, _WALL_FIELDS)
    levels: dict[Square, int] = {}
    # Where levels overlap, as when a tower stands on a roof, the higher one counts.
    for level in sorted(spec.elevation):
        levels |= dict.fromkeys(_on_map(printed, "elevation", spec.elevation[level]), level)
    printed.levels |= levels
    printed.stairs.update(_on_map(printed, "stairs", spec.stairs))
    printed.ladders.update(_on_map(printed, "ladders", spec.ladders))
    printed.stairs |= printed.ladders
    if isinstance(spec.indoor, bool):
        printed.indoor = set(printed.squares()) if spec.indoor else set()
    else:
        printed.indoor.update(_on_map(printed, "indoor", spec.indoor or ()))
    if spec.start:
        printed.start = {side: set(_on_map(printed, "start", area)) for side, area in spec.start.items()}
    printed.special.update(_on_map(printed, "special", spec.special))
    printed.special_rules += spec.special_rules


def _one_kind_each(printed: Map, spec: MapSpec, kinds: Mapping[str, str]) -> dict[Any, str]:
    found: dict[Any, str] = {}
    for field, kind in kinds.items():
        for place in _on_map(printed, field, getattr(spec, field)):
            if found.setdefault(place, kind) != kind:
                raise InputError(f"{place} is listed as both {found[place]} and {kind}.", (field,))
    return found


def written_map(spec: MapSpec) -> dict[str, Any]:
    """The printed map, as a file would hold it."""

    def write(value: Any) -> Any:
        if isinstance(value, dict):
            return {str(key): write(item) for key, item in value.items()}
        return places(value) if isinstance(value, tuple) and value and not isinstance(value[0], str) else value

    fields = [field for field in MapSpec.model_fields if field in spec.model_fields_set and field not in PLAYED]
    written = {field: write(getattr(spec, field)) for field in fields if getattr(spec, field) not in (None, ())}
    return {field: list(value) if isinstance(value, tuple) else value for field, value in written.items()}
