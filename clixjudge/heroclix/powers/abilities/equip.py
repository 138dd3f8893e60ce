"""The action that equips a piece, and card text's part in lifting and destroying."""

from collections.abc import Sequence

from clixjudge.core.errors import Illegal, InputError
from clixjudge.core.hints import file_only
from clixjudge.core.squares import Edge, Square
from clixjudge.heroclix.board import destroying
from clixjudge.heroclix.board.adjacency import on_or_beside
from clixjudge.heroclix.board.piece_texts import EQUIP, PieceTexts
from clixjudge.heroclix.combat.damage import deal
from clixjudge.heroclix.engine.attempts import Damage
from clixjudge.heroclix.engine.declaration import Declaration
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.action_types import OWN, POWER
from clixjudge.heroclix.model.board import Marker
from clixjudge.heroclix.model.piece import EQUIPMENT, LARGE, Piece
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.model.text_state import Event
from clixjudge.heroclix.pieces import markers, telling
from clixjudge.heroclix.pieces.wearing import RULE, put_on, why_not_equipped
from clixjudge.heroclix.texts.active import effects, rule_that
from clixjudge.heroclix.texts.evaluate import figures, holds
from clixjudge.heroclix.texts.naming import is_wanted, offer
from clixjudge.heroclix.texts.scope import Unknown, doubt


class Equip(Power, PieceTexts):
    takes = ("at",)

    def __init__(self, *, is_an_action: bool = True) -> None:
        """An edition without equipment still runs the texts of objects."""
        super().__init__(EQUIP)
        self.name, self.rule = "Equip", RULE if is_an_action else "objects"
        self.actions = {OWN: POWER} if is_an_action else {}

    def action_kind_for(self, game: Game, me: Figure, action: Action) -> str | None:
        if not self.actions:
            raise Illegal(
                f"There is no equipment in {game.edition.name}, so {me.label} cannot equip. "
                "An object is picked up during a move.",
                self.rule,
            )
        return None

    def perform(self, game: Game, me: Figure, declared: Declaration, action: Action) -> bool:
        if len(action.at) > 1 or any(isinstance(place, Edge) for place in action.at):
            raise InputError(file_only("`equip` takes the one square of the piece, under `at`."), ("at",))
        if why := why_not_equipped(game, me, me):
            raise Illegal(f"{why}.", RULE)
        places = game.board.pieces() | ({me.held: me.at} if me.held else {})
        there = {piece: at for piece, at in places.items() if not action.at or action.at[0] in at}
        near = [piece for piece, at in there.items() if piece == me.held or _can_reach(game, me, piece, at)]
        if relic := next((piece for piece in near if "relic" in piece.phrases), None):
            raise InputError(f"The roll for the relic {relic.name} is not computed; `set` the figure's `equipment`.")
        options = {piece.key: piece for piece in near if piece.profile.type == EQUIPMENT}
        if not options:
            raise Illegal(
                f"{me.label} neither holds a piece of equipment nor stands on one{' there' * len(action.at)}.", RULE
            )
        piece = options[game.choose("object", me, f"What does {me.label} equip?", list(options))]
        if "equip-friendly" in piece.phrases and piece.side not in (None, me.side):
            raise Illegal(f"Only a figure of {piece.side} can equip {piece.name}.", RULE)
        destroying.take_away(game, piece)
        put_on(game, me.name, piece, me.name)
        return True

    def guard_of(self, game: Game, marker: Marker) -> str | None:
        for scope, rule in effects(game, "indestructible"):
            try:
                if markers.is_meant(game, scope, rule.value, marker) and holds(game, scope, rule.get("if")):
                    if rule.get("optional") and not is_wanted(game, scope, rule):
                        offer(game, scope, rule)
                    elif figures(game, scope, rule["who"]):
                        return scope.text.name
            except Unknown as problem:
                doubt(game, scope, problem, rule.word)
        return None

    def bars_lifting(self, game: Game, figure: Figure) -> str | None:
        scope = rule_that(game, "cannot", figure, "pick-up")
        return scope.text.name if scope else None

    def goes_ahead(self, game: Game, event: Event, piece: Piece | None) -> bool:
        return telling.goes_ahead(game, event, piece)

    def tell(self, game: Game, event: Event, piece: Piece | None, before: Sequence[Figure] = ()) -> None:
        telling.tell(game, event, piece, before)

    def fall(self, game: Game, name: str) -> None:
        if game[name].in_play:
            game.step(
                f"{game[name].label} stood on the elevated marker, and is dealt 1 knock back damage.",
                "knock-back-damage",
            )
            deal(game, Damage(name, 1, knocked_by=name))


def _can_reach(game: Game, me: Figure, piece: Piece, at: Sequence[Square]) -> bool:
    if LARGE in piece.phrases:
        return any(on_or_beside(game, me.at, square) for square in at)
    return not set(at).isdisjoint(me.at)
