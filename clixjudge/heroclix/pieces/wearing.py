"""Putting equipment on, and its coming off."""

from clixjudge.core.errors import InputError
from clixjudge.core.names import fold, listing
from clixjudge.core.squares import distance
from clixjudge.heroclix.board import destroying, laying, piece_texts
from clixjudge.heroclix.engine import durations
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.model.piece import Piece
from clixjudge.heroclix.model.stand_ins import dressed, worn_texts
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.model.text_state import Event
from clixjudge.heroclix.pieces import telling
from clixjudge.heroclix.texts.active import rule_that, rules
from clixjudge.heroclix.texts.events import happens, triggers_of

RULE = "equipment"
DROP, DESTROY, REMOVE, KEEP = "drop", "destroy", "remove", "keep"


def _rule(game: Game) -> str:
    return RULE if piece_texts.has_equipment(game) else "traits"


def may_wear(game: Game, figure: Figure, pieces: tuple[Piece, ...]) -> bool:
    """One piece, unless a text allows more: the figure's own, or that of one of the pieces."""

    def allows(rule: Node) -> bool:
        named = (any(fold(word) in fold(piece.name) for word in rule.get("named", ("",))) for piece in pieces)
        return len(pieces) <= rule.value and all(named)

    if len(pieces) < 2:
        return True
    own = (e for piece in pieces for text in piece.profile.texts for e in text.meaning if e.word == "equipment_slots")
    return any(map(allows, (*own, *(rule for _, rule in rules(game, "equipment_slots", figure)))))


def check_slots(game: Game, figure: Figure) -> None:
    if may_wear(game, figure, figure.equipment):
        return
    names = listing(piece.name for piece in figure.equipment)
    if all(text.modelled == "full" for text in figure.character.profile.texts):
        raise InputError(f"{figure.label} wears one piece at a time, and no text allows {names}.", ("equipment",))
    game.record.assume(f"Some text lets {figure.label} wear {names} together.")


def why_not_equipped(game: Game, figure: Figure, cause: Figure | None) -> str | None:
    scope = rule_that(game, "cannot", figure, "be-equipped", cause)
    return scope and f"{figure.label} cannot be equipped, by {scope.text.name}"


def put_on(game: Game, name: str, piece: Piece, by: str | None) -> None:
    """The piece has been taken from wherever it was."""
    for old in game[name].equipment:
        if not may_wear(game, game[name], (*game[name].equipment, piece)):
            take_off(game, name, old, None, forced=True)
    figure = game[name]
    piece = piece._replace(side=piece.side or figure.side, face_down=False)
    game.put(dressed(figure._replace(equipment=(*figure.equipment, piece))))
    game.record.involve(game[name])
    game.step(f"{figure.label} is equipped with {piece.name}.", _rule(game))
    game.record.headline(f"{figure.label} wears {piece.name}", named=True)
    telling.tell(game, Event("equip", by, (name,), at=figure.at), piece)


def undress(game: Game, name: str, piece: Piece) -> None:
    """The figure no longer has the piece, nor what it kept for the piece's texts."""
    figure = game[name]
    names = tuple(fold(text.name) for text in worn_texts(piece.profile, None))
    bare = figure._replace(
        equipment=tuple(other for other in figure.equipment if other.key != piece.key),
        attached=tuple(other for other in figure.attached if other.key != piece.key),
        chosen=tuple(item for item in figure.chosen if not fold(item[0]).startswith(names)),
        used=frozenset(key for key in figure.used if not fold(key).startswith(names)),
    )
    game.put(dressed(bare))
    durations.settle(game)


def take_off(game: Game, name: str, piece: Piece, by: str | None, then: str = DROP, *, forced: bool = False) -> bool:
    """`forced`: the rules take it off, so a text may put something in its place but cannot keep it on."""
    figure = game[name]
    at = figure.at or figure.last_at
    if then == DROP and "unequip-ko" in piece.phrases:
        then = DESTROY
    facts = frozenset({"effect"} if not forced else ())
    events = [Event("unequip", by, (name,), kind=then, facts=facts, at=at)]
    events += [Event("destroy", by, (name,), kind="equipment", at=at)] * (then == DESTROY)
    if not all(telling.goes_ahead(game, event, piece) for event in events) and not forced:
        return False
    if all(other.key != piece.key for other in game[name].equipment):
        return False
    triggers = triggers_of(game, game[name])
    undress(game, name, piece)
    if then == DROP:
        _drop(game, figure._replace(at=at), piece)
    else:
        fate = {DESTROY: "is destroyed", KEEP: "comes off"}.get(then, "is removed from the game")
        game.step(f"{figure.label}'s {piece.name} {fate}.", _rule(game))
    if figure.in_play and not forced:
        game.record.headline(f"{figure.label} loses {piece.name}", named=True)
    if then in (DESTROY, REMOVE):
        destroying.score(game, piece, by)
    happens(game, *(telling.about(event, piece) for event in events), also=triggers)
    return True


def _drop(game: Game, figure: Figure, piece: Piece) -> None:
    """In the wearer's square or, where it does not fit, as near as it does."""
    ways = laying.ways_to_lie(game, piece, figure.at)
    for away in range(1, max(game.board.map.width, game.board.map.height)) if figure.at else ():
        if ways:
            break
        ring = (s for s in game.board.map.squares() if min(distance(s, own) for own in figure.at) == away)
        ways = laying.ways_to_lie(game, piece, ring)
    where = f" on {listing(laying.lay_one_way(game, figure, piece, ways))}" if ways else ", but is not put on a map"
    game.step(f"{figure.label}'s {piece.name} comes off and drops{where}.", _rule(game))


def shed(game: Game, name: str) -> None:
    """The figure is KO'd, replaced or taken off the map. Call it while the figure can still use its texts."""
    for piece in game[name].equipment:
        take_off(game, name, piece, None, forced=True)
    for piece in game[name].attached:
        undress(game, name, piece)
        game.step(f"{piece.name}, which was attached to {game[name].label}, leaves with it.", _rule(game))
        destroying.score(game, piece)
