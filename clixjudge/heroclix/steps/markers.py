"""Steps that make, move, remove and destroy markers."""

from collections.abc import Sequence

from clixjudge.core.names import fold, listing
from clixjudge.core.squares import Edge, Square, distance, parse_square
from clixjudge.heroclix.board.destroying import destroy, destroy_object, is_solid, lift, marker_on, score, take_away
from clixjudge.heroclix.board.laying import lay_one_way, shaped, ways_to_lie
from clixjudge.heroclix.cards.profile import Profile, text_of
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.model.board import BLOCKING, ELEVATED, PLAIN, Marker
from clixjudge.heroclix.model.piece import IMMOBILE, MARKER, OBJECT, Piece, free_key
from clixjudge.heroclix.model.stand_ins import all_pieces
from clixjudge.heroclix.model.text_state import Event
from clixjudge.heroclix.pieces.markers import borne, is_meant, is_own, meant, on_the_map, squares_under
from clixjudge.heroclix.pieces.telling import tell
from clixjudge.heroclix.steps.equipment import card_named
from clixjudge.heroclix.texts import answers
from clixjudge.heroclix.texts.active import rule_that
from clixjudge.heroclix.texts.positions import squares_in, squares_of
from clixjudge.heroclix.texts.run import STEPS, Run


def _new_piece(run: Run, node: Node) -> Piece:
    game, kind = run.game, node.value
    is_terrain = kind not in (OBJECT, ELEVATED, PLAIN, "equipment")
    if "card" in node:
        profile = card_named(run, node["card"], None)
    else:
        texts = [text_of({"name": "EFFECT", "meaning": node["text"], "modelled": "full"})] if "text" in node else []
        name = node.get("name", f"{kind} marker")
        profile = Profile(name, type=MARKER, range=None, texts=tuple(texts), typed=bool(texts))
    key = free_key(profile.name, {*(f.name for f in game.state.figures), *(p.key for p in all_pieces(game.state))})
    maker = run.me.name if game.find(run.me.name) else None
    piece = Piece(key, profile, run.scope.side, maker, height=int(kind == ELEVATED), until=node["until"])
    piece = piece._replace(marked=("light",) * (kind in (OBJECT, "equipment") and not piece.weight))
    return shaped(piece, (), (kind,) if is_terrain else ())


@STEPS.word("marker")
def _marker(run: Run, node: Node) -> bool:
    game, first = run.game, _new_piece(run, node)
    is_terrain = node.value not in (OBJECT, PLAIN, "equipment", "debris")
    if is_terrain and (ban := rule_that(game, "cannot", run.me, "generate-terrain")):
        run.has_no(f"leave to generate terrain, because of {ban.text.name}")
        run.say(f"no terrain is generated, because of {ban.text.name}.")
        return False
    room = [str(square) for square in squares_in(game, run.scope, node["to"]) if ways_to_lie(game, first, (square,))]
    alike = sum((p.name, p.side, p.maker) == (first.name, first.side, first.maker) for p in all_pieces(game.state))
    most = max(node["max"] - alike, 0) if "max" in node else len(room)
    if not (room or node.get("up_to") or node.get("every")):
        run.has_no("square for its marker")
    count = min(most, len(room) if node.get("every") else run.number(node["count"]))
    picked = run.ask_several(answers.SQUARE, "Where does the marker go?", room, Node(node | {"count": count}))
    made = []
    for square in map(parse_square, picked):
        piece = _new_piece(run, node)
        if ways := ways_to_lie(game, piece, (square,)):
            squares = lay_one_way(game, run.me, piece, ways)
            run.say(f"{piece.name} is generated on {listing(squares)}.")
            game.record.headline(f"a new {piece.name} lies on {listing(squares)}")
            made.append(piece.key)
            with game.within(tuple(picked), tuple(made)):
                tell(game, Event("marker", run.me.name, kind=node.value, at=squares), piece)
    run.bind(done=len(made), generated=tuple(made))
    return bool(made)


def _pick(run: Run, markers: Sequence[Marker], node: Node, prompt: str) -> list[Marker]:
    """Each is named by any square that it lies on; one under another, by its name as well."""
    options: dict[str, Marker] = {}
    given = {fold(each.answer) for each in answers.waiting(run.game, run.scope, answers.SQUARE, direct=run.direct)}
    for marker in reversed(markers):
        squares = [str(square) for square in squares_under(run.game, marker)]
        square = next((square for square in squares if fold(square) in given), squares[0])
        options[free_key(f"{square} {marker.name}", set(options)) if square in options else square] = marker
    if not options and not node.get("up_to"):
        run.has_no("marker to choose")
    return [options[name] for name in run.ask_several(answers.SQUARE, prompt, sorted(options), node)]


def _off_the_map(run: Run, marker: Marker) -> str:
    game = run.game
    if marker.piece:
        take_away(game, marker.piece)
        return marker.piece.name
    if marker.terrain:
        lift(game, marker)
        return f"{marker.terrain if marker.name == 'marker' else marker.name} marker"
    game.change(board=game.board.without_object(marker.square, marker.name))
    return f"{marker.name} object"


@STEPS.word("remove_marker")
def _remove_marker(run: Run, node: Node) -> bool:
    game = run.game
    held = [
        borne(figure, figure.held) for figure in game.figures if figure.held and node.value in ("this", "generated")
    ]
    found = meant(game, run.scope, node.value) + [m for m in held if is_meant(game, run.scope, node.value, m)]
    if node.value == "this" and (card := next((p for p in game.state.held if is_own(run.scope, p)), None)):
        game.change(held=tuple(other for other in game.state.held if other != card))
        run.say(f"{card.name} is removed from the game.")
        score(game, card)
        return True
    picked = found if node.value == "this" else _pick(run, found, node, "Which marker is removed?")
    lay = [tuple(map(str, squares_under(game, marker))) for marker in picked if marker not in held]
    for marker in picked:
        what = _off_the_map(run, marker)
        run.say(f"the {what} is removed from the game.")
        game.record.headline(f"the {what} is removed")
        if marker.piece:
            score(game, marker.piece, run.me.name)
    for place, squares in enumerate(lay if "then" in node else ()):
        run.bind(square=squares)
        run.any_was_done = True
        with game.within(tuple(lay[place:])):
            run.steps(node["then"])
    if lay:
        run.bind(square=tuple(square for squares in lay for square in squares))
    run.bind(done=len(picked))
    return bool(picked)


@STEPS.word("place_marker")
def _place_marker(run: Run, node: Node) -> bool:
    game = run.game
    mobile = [m for m in meant(game, run.scope, node.value) if not _is_immobile(m)]
    for marker in _pick(run, mobile, Node(), "Which marker is placed?"):
        start, most = marker.square, run.number(node.get("squares", "all"))
        room = [
            square
            for square in squares_in(game, run.scope, node["to"])
            if distance(start, square) <= most and (_direct_line(start, square) or not node.get("direct"))
        ]
        piece = marker.piece or shaped(Piece("", Profile(marker.name)), (), (marker.terrain,))
        before, pending = game.state, game.pending
        what = _off_the_map(run, marker)
        if not (options := [str(square) for square in room if ways_to_lie(game, piece, (square,))]):
            game.restore(before)
            game.pending = pending
            run.has_no("square for the marker")
            return False
        square = parse_square(run.ask(answers.SQUARE, f"Where does the {what} go?", options))
        if marker.piece:
            lay_one_way(game, run.me, piece, ways_to_lie(game, piece, (square,)), marker.power)
        elif marker.terrain:
            game.change(board=game.board.with_marker(marker._replace(square=square)))
        else:
            game.change(board=game.board.with_object(square, marker.name))
        run.bind(square=tuple(map(str, _direct_line(start, square) if node.get("direct") else (square,))))
        run.say(f"the {what} is placed on {square}.")
        game.record.headline(f"the {what} is now on {square}")
        return True
    return False


def _direct_line(start: Square, end: Square) -> list[Square]:
    """Its squares, both ends included; none if the line is neither straight nor diagonal."""
    across, down, steps = end.x - start.x, end.y - start.y, distance(start, end)
    if not steps or (across and down and abs(across) != abs(down)):
        return []
    return [Square(start.x + across // steps * n, start.y + down // steps * n) for n in range(steps + 1)]


def _is_immobile(marker: Marker) -> bool:
    return IMMOBILE in marker.piece.phrases if marker.piece else marker.name in (IMMOBILE, "debris")


def _walls_at(run: Run, place: object, squares: set[Square]) -> list[Edge]:
    """A wall is adjacent to the two squares that it parts, and within a distance only if both of them are."""
    board = run.game.board
    walls = [wall for wall in sorted(board.map.walls) if board.wall(*wall)]
    if isinstance(place, Node) and list(place) == ["adjacent_to"]:
        squares = {square for figure in run.figures(place.value) for square in squares_of(figure)}
    elif isinstance(place, Node) and "within" in place:
        return [wall for wall in walls if squares.issuperset(wall)]
    return [wall for wall in walls if not squares.isdisjoint(wall)]


@STEPS.word("destroy")
def _destroy(run: Run, node: Node) -> bool:
    game, board, kinds, which = run.game, run.game.board, node.value, node["which"]
    squares = set(squares_in(game, run.scope, node["at"]))
    options: dict[str, Marker | Square | Edge] = {}
    for marker in reversed(on_the_map(game)):
        is_object = bool(marker.piece.weight) if marker.piece else not marker.terrain
        for square in sorted(squares.intersection(squares_under(game, marker)))[:1]:
            top = marker_on(board, square)
            on_top = top is not None and top in board.whole(marker) and (which == "this" or is_solid(board, marker))
            wanted = "marker" in kinds or (BLOCKING in kinds and board.terrain(square) == BLOCKING)
            if (OBJECT in kinds if is_object else on_top and wanted) and is_meant(game, run.scope, which, marker):
                name = free_key(f"{square} {marker.name}", set(options)) if str(square) in options else str(square)
                options[name] = marker if is_object else square
    if BLOCKING in kinds and which == "any":
        options |= {str(s): s for s in sorted(squares) if board.terrain(s) == BLOCKING and not marker_on(board, s)}
        options |= {str(wall): wall for wall in _walls_at(run, node["at"], squares)}
    if not options and not node.get("up_to"):
        run.has_no("terrain to destroy")
    picked, done = run.ask_several(answers.SQUARE, "What is destroyed?", list(options), node), 0
    for name in picked:
        run.say(f"what is at {name} is to be destroyed.")
        with game.within(tuple(picked), name, done):
            if isinstance(target := options[name], Marker):
                weight = (target.piece.weight if target.piece else None) or target.name
                done += destroy_object(game, target.square, weight, run.me.name, target)
            else:
                done += destroy(game, target, run.me.name)
    run.bind(done=done)
    return done > 0
