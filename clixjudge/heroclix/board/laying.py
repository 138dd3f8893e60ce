"""Where a piece of one or more squares can lie."""

from collections.abc import Iterable, Iterator, Sequence

from clixjudge.core.errors import InputError
from clixjudge.core.names import listing
from clixjudge.core.squares import Square, parse_square
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.model.board import BLOCKING, DEBRIS, PLAIN, SMOKE, TERRAINS, Board, Marker
from clixjudge.heroclix.model.piece import LARGE, NO_TERRAIN, UNCOVERED, Piece
from clixjudge.heroclix.model.state import Figure

Squares = tuple[Square, ...]
_TURNS = ((1, 0, 0, 1), (0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0))


def shaped(piece: Piece, squares: Sequence[Square], terrains: Sequence[str] = ()) -> Piece:
    """With no squares it has those of its card's base; with no terrain, that which its text names, or none."""
    if not squares:
        width, height = map(int, piece.profile.base.split("x"))
        squares = [Square(x, y) for y in range(height) for x in range(width)]
    terrains = terrains or sorted(piece.phrases.intersection((*TERRAINS, SMOKE)))[:1] or (NO_TERRAIN,)
    if len(terrains) not in (1, len(squares)):
        raise InputError(f"Give one terrain, or one for each of its {len(squares)} squares.", ("terrain",))
    first, each = squares[0], list(terrains) * (len(squares) // len(terrains))
    return piece._replace(
        shape=tuple(
            (at.x - first.x, at.y - first.y, NO_TERRAIN if terrain == PLAIN else terrain)
            for at, terrain in zip(squares, each, strict=True)
        )
    )


def markers_of(piece: Piece, squares: Sequence[Square], power: str | None = None) -> list[Marker]:
    """The piece laid on these squares, which are in the order of its shape."""
    first = squares[0]
    shape = tuple((at.x - first.x, at.y - first.y, kind) for at, (_, _, kind) in zip(squares, piece.shape, strict=True))
    piece = piece._replace(shape=shape)
    return [
        Marker(at, "hindering", kind, piece.maker, power, piece)
        if kind in (SMOKE, DEBRIS)
        else Marker(at, kind, piece.name, piece.maker, power, piece)
        for at, (_, _, kind) in zip(squares, shape, strict=True)
    ]


def why_not_flat(board: Board, squares: Sequence[Square]) -> str | None:
    if len({board.map.level(square) for square in squares}) > 1:
        return "it would lie across levels"
    beside = ((a, b) for a in squares for b in squares if abs(a.x - b.x) + abs(a.y - b.y) == 1)
    return "it would lie across a wall" if any(board.wall(a, b) for a, b in beside) else None


def why_no_room(game: Game, piece: Piece, squares: Sequence[Square]) -> str | None:
    board = game.board
    for square, (_, _, terrain) in zip(squares, piece.shape, strict=True):
        if not board.map.holds(square) or board.terrain(square) == BLOCKING:
            return f"{square} is {'blocking terrain' if board.map.holds(square) else 'off the map'}"
        if (terrain == BLOCKING or LARGE in piece.phrases) and (occupant := game.occupant(square)):
            return f"{occupant.label} stands on {square}"
        if terrain == BLOCKING and board.objects_at(square):
            return f"an object lies on {square}"
        if under := next((p for p in board.pieces_at(square) if UNCOVERED in p.phrases), None):
            return f"no marker can be placed on {under.name}"
    return why_not_flat(board, squares)


def ways_over(piece: Piece, square: Square) -> Iterator[Squares]:
    """Every way to turn and slide the piece so that it covers the square; first as it lay before."""
    for a, b, c, d in _TURNS:
        turned = [(a * x + b * y, c * x + d * y) for x, y, _ in piece.shape]
        yield from (tuple(Square(square.x + x - dx, square.y + y - dy) for x, y in turned) for dx, dy in turned)


def ways_to_lie(game: Game, piece: Piece, over: Iterable[Square]) -> list[Squares]:
    ways: dict[frozenset[tuple[Square, str]], Squares] = {}
    for way in (way for square in over for way in ways_over(piece, square)):
        if not why_no_room(game, piece, way):
            ways.setdefault(frozenset(zip(way, (terrain for _, _, terrain in piece.shape), strict=True)), way)
    return list(ways.values())


def lay_one_way(game: Game, me: Figure, piece: Piece, ways: Sequence[Squares], power: str | None = None) -> Squares:
    """Which way it lies seldom matters, so a ruling does not stop if nobody says."""
    options = ["+".join(map(str, way)) for way in ways]
    if (answer := game.offer("squares", me, f"On which squares is {piece.name} laid?", options)) is None:
        answer = options[0]
        game.record.assume(
            f"{piece.name} is laid on {listing(ways[0])}; `choices: {{squares: {options[-1]}}}` is another way."
        )
    squares = tuple(map(parse_square, answer.split("+")))
    game.change(board=game.board.with_markers((*game.board.markers, *markers_of(piece, squares, power))))
    game.record.touched.update(squares)
    return squares
