"""The map as printed, and the board: the map with what play has done to it."""

from collections.abc import Iterator, Mapping
from copy import copy
from typing import Any, NamedTuple

from clixjudge.core.errors import InputError
from clixjudge.core.names import Vocabulary
from clixjudge.core.squares import Edge, Square, edge
from clixjudge.heroclix.model.piece import Piece

CLEAR = "clear"
BLOCKING = "blocking"
TERRAINS = ("hindering", "water", "obscuring", BLOCKING)
WALL, WINDOW, DOOR = "wall", "window", "door"
OBJECTS = ("light", "heavy", "immobile")
DEBRIS, SMOKE = "debris", "smoke"
PLAIN, ELEVATED = "plain", "elevated"
HELD_MARKERS = ("blocking-marker", "hindering-marker", "obscuring-marker")
STANDARD_HELD = Vocabulary("object", (*OBJECTS[:2], *HELD_MARKERS))
DEFAULT_WIDTH = 16


class Map:
    """Filled in once, then never changed; compared by identity, so a state that holds it hashes quickly."""

    def __init__(self, width: int, height: int, name: str = "") -> None:
        self.name = name
        self.width = width
        self.height = height
        self.terrain: dict[Square, str] = {}
        self.levels: dict[Square, int] = {}
        self.walls: dict[Edge, str] = {}
        self.stairs: set[Edge] = set()
        # Those of the stairs that are ladders.
        self.ladders: set[Edge] = set()
        self.indoor: set[Square] = set()
        self.start: dict[str, set[Square]] = {}
        # Squares and walls under the map's own rules, which no engine evaluates.
        self.special: set[Square | Edge] = set()
        self.special_rules: list[str] = []
        # How the situation described this map, to be handed back with the new position.
        self.given: Mapping[str, Any] = {}
        self.flat = self
        self._raised: dict[tuple[Marker, ...], Map] = {}

    def raised(self, markers: "tuple[Marker, ...]") -> "Map":
        """The printed map with the levels and stairs that these elevated markers add."""
        if markers and markers not in self._raised:
            self._raised[markers] = other = copy(self)
            other.levels, other.stairs = dict(self.levels), self.stairs.union(*(marker.stairs for marker in markers))
            for marker in markers:
                other.levels[marker.square] = other.level(marker.square) + marker.height
        return self._raised.get(markers, self)

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def require(self, square: Square) -> Square:
        if not self.holds(square):
            last = Square(self.width - 1, self.height - 1)
            raise InputError(f"{square} is off the map, which runs from A1 to {last}.")
        return square

    def squares(self) -> Iterator[Square]:
        return (Square(x, y) for y in range(self.height) for x in range(self.width))

    def level(self, square: Square) -> int:
        return self.levels.get(square, 1)

    def is_indoor(self, place: Square | Edge) -> bool:
        """A wall is indoors if either side of it is."""
        return not self.indoor.isdisjoint(place) if isinstance(place, Edge) else place in self.indoor


class Marker(NamedTuple):
    """A terrain marker. One that a power placed names its owner and that power, and leaves with them."""

    square: Square
    terrain: str
    name: str = "marker"
    owner: str | None = None
    power: str | None = None
    # Unless it is a standard marker: the piece of which this is one square.
    piece: Piece | None = None
    stairs: tuple[Edge, ...] = ()

    @property
    def height(self) -> int:
        return self.piece.height if self.piece else 0


class Board(NamedTuple):
    map: Map
    # In the order placed, so the last on a square is on top.
    markers: tuple[Marker, ...] = ()
    objects: tuple[tuple[Square, str], ...] = ()
    destroyed: frozenset[Square | Edge] = frozenset()

    def top_marker(self, square: Square) -> Marker | None:
        """Of those that set the square's terrain."""
        for marker in reversed(self.markers):
            if marker.square == square and marker.terrain:
                return marker
        return None

    def terrain(self, square: Square) -> str:
        if self.markers and (marker := self.top_marker(square)):
            return marker.terrain
        return CLEAR if square in self.destroyed else self.map.terrain.get(square, CLEAR)

    def terrain_name(self, square: Square) -> str:
        """`hindering terrain`, or `debris`, for the steps."""
        marker = self.top_marker(square)
        if marker is None:
            return f"{self.terrain(square)} terrain"
        return f"a {marker.terrain if marker.name == 'marker' else marker.name} marker"

    def wall(self, a: Square, b: Square) -> str | None:
        """The wall, window or door between two squares that lie side by side."""
        between = edge(a, b)
        return None if between in self.destroyed else self.map.walls.get(between)

    def objects_at(self, square: Square) -> list[str]:
        standard = [kind for where, kind in self.objects if where == square]
        return standard + [kind for p in self.pieces_at(square) if (kind := p.weight)] if self.markers else standard

    def pieces(self) -> dict[Piece, tuple[Square, ...]]:
        found: dict[Piece, tuple[Square, ...]] = {}
        for marker in self.markers:
            if marker.piece:
                found[marker.piece] = (*found.get(marker.piece, ()), marker.square)
        return found

    def pieces_at(self, square: Square) -> list[Piece]:
        return [marker.piece for marker in self.markers if marker.piece and marker.square == square]

    def whole(self, marker: Marker) -> list[Marker]:
        """Every square of the piece that it is part of."""
        key = marker.piece and marker.piece.key
        return [other for other in self.markers if other.piece and other.piece.key == key] if key else [marker]

    def with_object(self, square: Square, kind: str) -> "Board":
        return self._replace(objects=(*self.objects, (square, kind)))

    def without_object(self, square: Square, kind: str) -> "Board":
        index = self.objects.index((square, kind))
        return self._replace(objects=self.objects[:index] + self.objects[index + 1 :])

    def with_marker(self, marker: Marker) -> "Board":
        return self._replace(markers=(*self.markers, marker))

    def with_markers(self, markers: tuple[Marker, ...]) -> "Board":
        return self._replace(markers=markers, map=self.map.flat.raised(tuple(m for m in markers if m.height)))

    def without(self, marker: Marker) -> "Board":
        """Without the whole of it. Of equal markers in a stack, the top one goes."""
        left = list(reversed(self.markers))
        for part in self.whole(marker):
            left.remove(part)
        return self.with_markers(tuple(reversed(left)))
