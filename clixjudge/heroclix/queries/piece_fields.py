"""The pieces of a position, read from a situation and written back to one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from clixjudge.core.errors import InputError, inside
from clixjudge.core.names import Vocabulary, fold, listing
from clixjudge.core.on_demand import Pattern
from clixjudge.core.ruling import Working
from clixjudge.core.square_ranges import places
from clixjudge.core.squares import Square, distance
from clixjudge.heroclix.board import laying
from clixjudge.heroclix.cards.profile import Profile, text_of
from clixjudge.heroclix.language.node import Node, plain
from clixjudge.heroclix.model.board import DEBRIS, ELEVATED, HELD_MARKERS, OBJECTS, PLAIN, SMOKE, Board, Marker
from clixjudge.heroclix.model.figure_spec import FigureSpec
from clixjudge.heroclix.model.piece import (
    ATTACHMENT,
    DEFAULTS,
    EQUIPMENT,
    MAP_CARD,
    MARKER,
    MYSTERY,
    NO_TERRAIN,
    OBJECT,
    ONE_SHOT,
    TAROT,
    Piece,
    free_key,
)
from clixjudge.heroclix.model.situation import Situation
from clixjudge.heroclix.model.stand_ins import click_of
from clixjudge.heroclix.model.state import Character, Figure, State

if TYPE_CHECKING:
    from clixjudge.heroclix.model.piece_spec import MarkerSpec, PieceSpec

# The types of card that may stand in each place. The first is that of a piece with no card.
WORN, ATTACHED, LYING = (
    (EQUIPMENT, OBJECT),
    (ATTACHMENT, OBJECT, EQUIPMENT, MARKER),
    (MARKER, OBJECT, EQUIPMENT, ATTACHMENT),
)
HELD = (ONE_SHOT, MYSTERY, EQUIPMENT, ATTACHMENT, OBJECT, MARKER, "trick-arrow-card", "id-card")
_FILLER = Pattern(r"standard|terrain|markers?|tokens?|\W")
_FIXED_MARKERS = {"smoke": SMOKE, "smokecloud": SMOKE, "debris": DEBRIS, "rubble": DEBRIS}


def card_key(name: str, types: Sequence[str]) -> str:
    """Under which a piece's card is looked up, since a figure may have the same name."""
    return f"{types[0]}: {name}"


def _of_card(card: str) -> PieceSpec:
    from clixjudge.heroclix.model.piece_spec import PieceSpec

    return PieceSpec(card=card)


def held_spec(spec: FigureSpec) -> PieceSpec | None:
    """What it holds, unless that is a standard object or marker."""
    if isinstance(spec.holding, str):
        return None if spec.holding in (*OBJECTS, *HELD_MARKERS) else _of_card(spec.holding)
    return spec.holding


def piece_specs(situation: Situation) -> Iterator[tuple[tuple[Any, ...], PieceSpec, Sequence[str]]]:
    """Every description of a piece, with where it stands in the file and the types that it may have."""
    for path, figure in situation.figure_specs():
        yield from (((*path, "equipment"), spec, WORN) for spec in figure.equipment)
        yield from (((*path, "attached"), spec, ATTACHED) for spec in figure.attached)
        if held := held_spec(figure):
            yield (*path, "holding"), held, LYING
    if situation.map:
        yield from ((("map", "markers", n), spec, LYING) for n, spec in enumerate(situation.map.markers))
        if situation.map.card:
            yield ("map", "card"), _of_card(situation.map.card), (MAP_CARD,)
    for side, deck in situation.tarot.items():
        yield from ((("tarot", side), spec, (TAROT,)) for spec in deck)
    for side, player in situation.sides.items():
        yield from ((("sides", side, "cards"), spec, HELD) for spec in player.cards)


class PieceReader:
    def __init__(self, situation: Situation, cards: Mapping[str, Profile], names: Vocabulary, working: Working) -> None:
        self.situation, self.cards, self.names, self.working = situation, cards, names, working
        sides = {fold(spec.side): spec.side for spec in reversed(situation.figures.values()) if spec.side}
        self.sides = Vocabulary("side", sides.values())
        self.taken = {*self.situation.figures, *(spec.key for _, spec, _ in piece_specs(self.situation) if spec.key)}

    def _profile(self, spec: PieceSpec, types: Sequence[str], name: str) -> Profile:
        if spec.card:
            key = card_key(spec.card, types)
            profile = (
                self.cards[key] if key in self.cards else next(p for p in self.cards.values() if p.card == spec.card)
            )
        elif name or spec.name:
            profile = Profile(spec.name or name, type=spec.type or types[0], range=None)
        else:
            raise InputError("Give its `card`, or a `name` with its `meaning`.")
        if profile.type not in types:
            raise InputError(f"{profile.name} is of the type {profile.type}, and not {listing(types[:4], 'or')}.")
        if spec.meaning is None:
            return profile
        modelled = "partial" if any("unread" in effect for effect in spec.meaning) else "full"
        typed = text_of({"name": "EFFECT", "kind": "effect", "meaning": spec.meaning, "modelled": modelled})
        return profile._replace(texts=(typed,), typed=True)

    def piece(self, spec: PieceSpec, types: Sequence[str], side: str | None = None, name: str = "") -> Piece:
        from clixjudge.heroclix.model.piece_spec import MarkerSpec

        profile = self._profile(spec, types, name)
        with inside("by"):
            maker = spec.by and self.names.find(spec.by)
        with inside("side"):
            given_side = spec.side or (maker and self.situation.figures[maker].side)
            side = self.sides.find(given_side) if given_side else side
        key = spec.key or free_key(profile.name, self.taken)
        self.taken.add(key)
        given = tuple((v, n) for v in (*DEFAULTS, "points") if (n := getattr(spec, v)) is not None)
        piece = Piece(
            key, profile, side, maker, given, spec.phrases, height=spec.elevation, until=spec.until,
            face_down=spec.face == "down", chosen=tuple(spec.chosen.items()), dice=spec.dice,
            counters=tuple(sorted((name.lower(), count) for name, count in spec.counters.items())),
        )  # fmt: skip
        return laying.shaped(piece, spec.shape, () if isinstance(spec, MarkerSpec) else spec.terrain)

    def worn(self, spec: FigureSpec, character: Character, side: str) -> Figure:
        """A figure that has nothing but what the spec gives it to wear and hold."""
        with inside("equipment"):
            equipment = tuple(self.piece(each, WORN, side) for each in spec.equipment)
        with inside("attached"):
            attached = tuple(self.piece(each, ATTACHED, side) for each in spec.attached)
        with inside("holding"):
            held = self.piece(found, LYING, name="marker") if (found := held_spec(spec)) else None
        holding = held.thing if held else spec.holding and str(spec.holding)
        return Figure(
            "", character, side, None, holding=holding or None, equipment=equipment, attached=attached, held=held
        )

    def board(self, board: Board) -> Board:
        for index, spec in enumerate(self.situation.map.markers if self.situation.map else ()):
            with inside("map", "markers", index):
                for square in spec.at:
                    board.map.require(square)
                for squares in [(square,) for square in spec.at] if spec.kind else [tuple(dict.fromkeys(spec.at))]:
                    board = board.with_markers((*board.markers, *self._markers(board, spec, squares)))
        return board

    def _markers(self, board: Board, spec: MarkerSpec, squares: tuple[Square, ...]) -> Sequence[Marker]:
        owner = (spec.owner or spec.by) and self.names.find(spec.owner or spec.by or "")
        if spec.is_standard:
            return [_standard(spec, squares[0], owner)]
        special = spec.kind in (OBJECT, ELEVATED)
        piece = self.piece(spec, LYING, name="marker")
        piece = laying.shaped(piece, squares, (spec.kind,) if spec.kind and not special else spec.terrain)
        piece = piece._replace(
            maker=owner, side=piece.side or (owner and self.sides.find(self.situation.figures[owner].side or ""))
        )
        if spec.kind == OBJECT:
            piece = piece._replace(marked=(*piece.marked, "light"))
        piece = piece._replace(height=piece.height or int(spec.kind == ELEVATED))
        if len(squares) > 1 and any(all(distance(a, b) != 1 for b in squares) for a in squares):
            raise InputError(f"The squares of {piece.name} do not touch. For several markers, write `kind`.", ("at",))
        if problem := laying.why_not_flat(board, squares):
            raise InputError(f"{piece.name} cannot lie on {listing(squares)}: {problem}.", ("at",))
        for between in spec.stairs:
            if sum(square in squares for square in between) != 1:
                raise InputError(f"{between} is not on the border of {piece.name}.", ("stairs",))
        if spec.card and not (spec.terrain or piece.weight or piece.height or piece.terrains - {NO_TERRAIN}):
            self.working.assume(f"The terrain of {piece.name} is not known: it is no obstacle, and can be lifted.")
        if len(squares) == 1 and piece.profile.base != "1x1":
            self.working.assume(f"{piece.name} is {piece.profile.base}, but lies only on {squares[0]}.")
        laid = laying.markers_of(piece, squares, spec.power)
        return [m._replace(stairs=tuple(between for between in spec.stairs if m.square in between)) for m in laid]

    def held(self) -> tuple[Piece, ...]:
        """The cards of the players and of the map. Only the top card of a tarot deck is face up."""
        found: list[Piece] = []
        for path, spec, types in piece_specs(self.situation):
            if path[0] in ("tarot", "sides") or path == ("map", "card"):
                with inside(*path):
                    piece = self.piece(spec, types, None if path[0] == "map" else self.sides.find(path[1]))
                    drawn = [other for other in found if other.profile.type == TAROT and not other.face_down]
                    if path[0] == "tarot" and any(other.side == piece.side for other in drawn):
                        piece = piece._replace(face_down=True)
                    if path[0] == "tarot" and not piece.face_down and any(o.name == piece.name for o in drawn):
                        raise InputError(f"Two tarot cards named {piece.name} are never in play at once.")
                found.append(piece)
        return tuple(found)


def require_clicks(figure: Figure) -> None:
    for piece in (piece for piece in figure.equipment if piece.profile.dial):
        given = any(fold(name) == fold(piece.name) for name, _ in figure.chosen)
        if given and not 1 <= (click_of(figure, piece) or 0) <= len(piece.profile.dial):
            raise InputError(f"The dial of {piece.name} has the clicks 1 to {len(piece.profile.dial)}.", ("chosen",))


def _standard(spec: MarkerSpec, square: Square, owner: str | None) -> Marker:
    """Smoke and debris have rules of their own, by whichever field and in whichever words they are named."""
    terrain, name = spec.kind or spec.terrain[0], spec.name or "marker"
    if terrain in (SMOKE, DEBRIS):
        return Marker(square, "hindering", terrain, owner, spec.power)
    words = _FILLER.sub("", fold(name)) or _FILLER.sub("", fold(spec.power or ""))
    return Marker(square, terrain, _FIXED_MARKERS.get(words, name), owner, spec.power)


def written_piece(piece: Piece, side: str | None = None, *, lying: bool = False) -> Any:
    """`side` is the one that goes without saying. A card with nothing more to it is its id."""
    profile = piece.profile
    grants = [Node(can_use=text.grants) for text in profile.texts if text.grants]
    terrains = [terrain or PLAIN for _, _, terrain in piece.shape]
    left, top = (min(offset[axis] for offset in piece.shape) for axis in (0, 1))
    is_usual = lying or [o[:2] for o in piece.shape] == [o[:2] for o in laying.shaped(piece, ()).shape]
    fields = {
        "card": profile.card,
        "name": None if profile.card else profile.name,
        "type": None if profile.card else profile.type,
        "meaning": profile.typed and plain([*grants, *(effect for text in profile.texts for effect in text.meaning)]),
        "key": piece.key != piece.name and piece.key,
        "by": piece.maker,
        "side": piece.side != side and piece.side,
        "terrain": piece.terrains != {NO_TERRAIN} and (terrains if len(piece.terrains) > 1 else terrains[0]),
        "shape": not is_usual and [str(Square(x - left, y - top)) for x, y, _ in piece.shape],  # type: ignore[operator]
        "elevation": piece.height,
        "phrases": list(piece.marked),
        "until": piece.until != "game" and piece.until,
        "face": piece.face_down and "down",
        "counters": dict(piece.counters),
        "chosen": {name: list(words) for name, words in piece.chosen},
        "dice": list(piece.dice),
    }
    written = {key: value for key, value in fields.items() if value} | dict(piece.given)
    return profile.card if set(written) == {"card"} and not lying else written


def written_markers(board: Board) -> Iterator[dict[str, Any]]:
    pieces = board.pieces()
    for marker in board.markers:
        if marker.piece is None:
            fields = {field: getattr(marker, field) for field in ("terrain", "name", "owner", "power")}
            yield {"at": str(marker.square), **{key: value for key, value in fields.items() if value}}
        elif squares := pieces.pop(marker.piece, None):
            stairs = [between for each in board.markers if each.piece == marker.piece for between in each.stairs]
            more = {"stairs": places(stairs), "power": marker.power}
            fields = written_piece(marker.piece, lying=True) | {key: value for key, value in more.items() if value}
            yield {"at": [str(square) for square in squares], **fields}


def figure_piece_fields(figure: Figure) -> dict[str, Any]:
    fields = {
        "equipment": [written_piece(piece, figure.side) for piece in figure.equipment],
        "attached": [written_piece(piece, figure.side) for piece in figure.attached],
        "holding": figure.holding and (written_piece(figure.held) if figure.held else figure.holding),
    }
    return {field: value for field, value in fields.items() if value}


def with_held_cards(situation: dict[str, Any], state: State) -> dict[str, Any]:
    """A written situation, with the cards of the players added."""
    for piece in state.held:
        if piece.profile.type == TAROT:
            situation.setdefault("tarot", {}).setdefault(piece.side, []).append(written_piece(piece, piece.side))
        elif piece.profile.type != MAP_CARD:
            player = situation.setdefault("sides", {}).setdefault(piece.side, {})
            player.setdefault("cards", []).append(written_piece(piece, piece.side))
    return situation
