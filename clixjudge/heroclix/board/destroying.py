"""Destroying blocking terrain, walls, markers and objects."""

from collections.abc import Sequence

from clixjudge.core.names import listing
from clixjudge.core.squares import Edge, Square, squares_of
from clixjudge.heroclix.board.piece_texts import actor, has_equipment, piece_texts
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.timing import IMMEDIATELY
from clixjudge.heroclix.model.board import BLOCKING, CLEAR, DEBRIS, Board, Marker
from clixjudge.heroclix.model.piece import INDESTRUCTIBLE, LIFTABLE, NO_TERRAIN, Piece
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.model.text_state import Event

RULE = "destroying-terrain"
# Stands for the figure whose action is in hand.
ACTOR = ""


def marker_on(board: Board, square: Square) -> Marker | None:
    """The top one that is no object, whether or not it has a terrain."""
    on_square = (marker for marker in reversed(board.markers) if marker.square == square)
    return next((marker for marker in on_square if not (marker.piece and marker.piece.weight)), None)


def is_solid(board: Board, marker: Marker) -> bool:
    """Smoke, debris and water cannot be lifted, used or destroyed, unless they are part of something that can."""
    soft = all(part.name in (DEBRIS, "smoke") or part.terrain in ("water", CLEAR) for part in board.whole(marker))
    return not soft or bool(marker.piece and (marker.height or LIFTABLE in marker.piece.phrases))


def object_marker(board: Board, square: Square, kind: str) -> Marker:
    """An object as a marker: the piece of that weight or, for a standard one, a marker that is not on the board."""
    pieces = (m for m in board.markers if m.square == square and m.piece and m.piece.weight == kind)
    standard = Marker(square, NO_TERRAIN, kind)
    return standard if (square, kind) in board.objects else next(pieces, standard)


def lift(game: Game, marker: Marker) -> None:
    """Take the whole of it off the board. Whoever stood on an elevated one falls."""
    squares = {part.square for part in game.board.whole(marker)}
    game.change(board=game.board.without(marker))
    for figure in game.figures if marker.height else ():
        if squares.intersection(figure.at):
            game.later(IMMEDIATELY, piece_texts(game).fall, figure.name)


def wrecked(game: Game, piece: Square | Edge) -> tuple[Board, str, list[Marker]]:
    """The board with a wall, a blocking square or the top marker destroyed; what that was; and its debris."""
    board = game.board
    if isinstance(piece, Edge):
        what = f"{board.wall(*piece)} at {piece}"
        board = board._replace(destroyed=board.destroyed | {piece})
        covers = game.edition.terrain.debris_only_on_clear
        sides = [s for s in piece if (board.terrain(s) == CLEAR if covers else board.terrain(s) != BLOCKING)]
        debris = [Marker(square, "hindering", DEBRIS) for square in sides]
    elif marker := marker_on(board, piece):
        parts = board.whole(marker)
        what = f"{marker.piece.name if marker.piece else f'{marker.terrain} marker'} at {piece}"
        board = board.without(marker)
        # Debris from a power's marker leaves the map when that marker would have.
        debris = [Marker(part.square, "hindering", DEBRIS, part.power and part.owner, part.power) for part in parts]
    else:
        what = f"blocking terrain at {piece}"
        board = board._replace(destroyed=board.destroyed | {piece})
        debris = [Marker(piece, "hindering", DEBRIS)]
    return board._replace(markers=(*board.markers, *debris)), what, debris


def destroy(game: Game, place: Square | Edge, by: str | None = ACTOR) -> bool:
    """Destroy a wall, a blocking square, or the marker on top of a square, and leave debris."""
    marker = None if isinstance(place, Edge) else marker_on(game.board, place)
    if not isinstance(place, Edge) and (marker.name == DEBRIS if marker else game.board.terrain(place) != BLOCKING):
        # It went with another square of the same piece.
        return False
    game.record.touched.add(place)
    squares = tuple(part.square for part in game.board.whole(marker)) if marker else tuple(squares_of(place))
    event = _event(game, "wall" if isinstance(place, Edge) else "marker" if marker else BLOCKING, squares, by)
    if not marker or any(part.terrain == BLOCKING for part in game.board.whole(marker)):
        event = event._replace(facts=frozenset({BLOCKING}))
    if _is_spared(game, marker, event):
        return False
    before = game.pieces
    board, what, debris = wrecked(game, place)
    if marker:
        lift(game, marker)
    game.change(board=board)
    where = listing(marker.square for marker in debris)
    game.step(f"The {what} is destroyed{f', leaving debris (hindering) on {where}' if debris else ''}.", RULE)
    game.record.headline(f"the {what} is destroyed")
    _after(game, event, marker.piece if marker else None, before)
    return True


def destroy_object(game: Game, square: Square, kind: str, by: str | None = ACTOR, marker: Marker | None = None) -> bool:
    """`marker` says which, where several pieces of that weight lie there."""
    marker = marker or object_marker(game.board, square, kind)
    event = _event(game, "object", tuple(part.square for part in game.board.whole(marker)), by)
    if kind not in game.board.objects_at(square) or _is_spared(game, marker, event):
        return False
    before, what = game.pieces, marker.piece.name if marker.piece else f"{kind} object"
    board = game.board.without(marker) if marker.piece else game.board.without_object(square, kind)
    leaves_debris = kind == "immobile" and game.edition.terrain.debris_only_on_clear
    game.change(board=board.with_marker(Marker(square, "hindering", DEBRIS)) if leaves_debris else board)
    game.step(f"The {what} at {square} is destroyed, leaving {'' if leaves_debris else 'no '}debris.", RULE)
    game.record.headline(f"the {what} at {square} is destroyed")
    _after(game, event, marker.piece, before)
    return True


def use_up(game: Game, piece: Piece, user: Figure) -> None:
    """A piece that was swung or thrown is destroyed, and leaves no debris."""
    event = _event(game, "object" if piece.weight else "marker", user.at, user.name)
    if not piece_texts(game).goes_ahead(game, event, piece):
        return
    before = game.pieces
    if take_away(game, piece):
        game.step(f"The {piece.name} is used up, hit or miss.", "object-attacks")
        _after(game, event, piece, before)


def take_away(game: Game, piece: Piece) -> bool:
    """From the map or from its holder. False if it is in neither place."""
    if marker := next((m for m in game.board.markers if m.piece and m.piece.key == piece.key), None):
        lift(game, marker)
    if holder := next((f for f in game.state.figures if f.held and f.held.key == piece.key), None):
        game.update(holder, holding=None, held=None)
    return bool(marker or holder)


def score(game: Game, piece: Piece, by: str | None = None) -> None:
    """A piece that is destroyed, or removed from the game, scores its points for the other side."""
    others = [side for side in game.state.sides if side != piece.side]
    figure = game.find(by) if by else None
    side = figure.side if figure and figure.side in others else others[0] if len(others) == 1 else None
    if piece.points and not has_equipment(game):
        game.step(f"{piece.name} is not a character, and scores nothing.", "victory-points")
    elif piece.points and not (piece.side and side):
        game.record.assume(f"Nobody is given the {piece.points} points of {piece.name}: whose they are is not known.")
    elif piece.points and side:
        player = game.player(side)
        card = {piece.profile.card: piece.points} if piece.profile.card and not piece.maker else {}
        destroyed = tuple(sorted((card | dict(player.destroyed)).items()))
        game.put_player(player._replace(victory_points=player.victory_points + piece.points, destroyed=destroyed))
        game.step(f"{side} scores the {piece.points} points of {piece.name}.", "equipment")
        if piece.profile.keywords and "points" not in dict(piece.given):
            game.record.assume(f"{piece.name} scores in full; if it was free and scores nothing, give it `points: 0`.")


def _event(game: Game, kind: str, squares: tuple[Square, ...], by: str | None) -> Event:
    return Event("destroy", actor(game) if by == ACTOR else by, kind=kind, at=squares)


def _is_spared(game: Game, marker: Marker | None, event: Event) -> bool:
    piece = marker.piece if marker else None
    if piece and INDESTRUCTIBLE in piece.phrases and event.by not in (None, piece.key):
        game.once(f"The {piece.name} is Indestructible, and stays.", RULE)
        if game.edition.objects.lifts_markers:
            game.record.assume("Indestructible, which bars a Destroy action, withstands a figure's powers too.")
        return True
    if marker and (guard := piece_texts(game).guard_of(game, marker)):
        game.once(f"{guard}: what lies on {marker.square} cannot be destroyed.", RULE)
        return True
    if not piece_texts(game).goes_ahead(game, event, piece):
        return True
    return bool(piece and all(other.key != piece.key for other in game.board.pieces()))


def _after(game: Game, event: Event, piece: Piece | None, before: Sequence[Figure]) -> None:
    if piece:
        score(game, piece, event.by)
    piece_texts(game).tell(game, event, piece, before)
