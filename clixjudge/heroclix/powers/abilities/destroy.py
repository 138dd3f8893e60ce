"""The action that destroys terrain or an object."""

from collections.abc import Mapping

from clixjudge.core.errors import Illegal, InputError
from clixjudge.core.hints import file_only
from clixjudge.core.lines import crossed
from clixjudge.core.squares import Edge, Square, distance
from clixjudge.heroclix.board import destroying, held_objects, line_of_fire, obstacles
from clixjudge.heroclix.board.adjacency import on_or_beside
from clixjudge.heroclix.board.piece_texts import piece_texts
from clixjudge.heroclix.combat.attack import declaring
from clixjudge.heroclix.combat.targeting import NO_POSITIONS, require_free_to_shoot, require_line, shooting_range
from clixjudge.heroclix.combat.values import combat_value
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.declaration import Declaration
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.action_types import ATTACKS, CLOSE, RANGED
from clixjudge.heroclix.model.board import BLOCKING, Marker
from clixjudge.heroclix.model.piece import INDESTRUCTIBLE
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.powers.common import does_nothing

DAMAGE_TO_DESTROY = 3


class Destroy(Power):
    takes = ("at",)

    def __init__(self, *, is_an_attack: bool, attack_bonuses: bool, close_underfoot: bool = True) -> None:
        """`close_underfoot`: what lies in the figure's own square is in close reach; otherwise it is at range 0."""
        super().__init__("destroy")
        self.actions = {} if is_an_attack else {kind: kind for kind in ATTACKS}
        self.is_an_attack, self.attack_bonuses, self.close_underfoot = is_an_attack, attack_bonuses, close_underfoot

    def effect_of(self, action_kind: str) -> str:
        return f"{action_kind}-{self.id}"

    def clashes(self, other: Power, action_kind: str) -> str | None:
        no_help = (action_kind in other.actions or other.optional) and not other.helps_to_destroy
        return f"{other.name} cannot be used to destroy terrain." if no_help else None

    def action_kind_for(self, game: Game, me: Figure, action: Action) -> str | None:
        """The kind that the order or its powers demand, or else one that destroys the piece."""
        if "do" in action.choices:
            return game.choose("do", me, f"Does {me.label} destroy it in close or at range?", ATTACKS)
        named = [game.edition.powers[name] for name in action.using if name in game.edition.powers]
        for action_kinds in (list(power.actions or power.bears_on) for power in named if power.helps_to_destroy):
            if len(action_kinds) == 1:
                return action_kinds[0]
        host = game.edition.powers.get(game.actions[-2].do) if len(game.actions) > 1 else None
        if host and host.allowance and len(host.allowance.actions) == 1:
            return host.allowance.actions[0]
        piece = self._nearest(game, me, _piece(action))
        if game.placed and not self._within_reach(game, me, piece):
            return RANGED
        kinds = (RANGED, CLOSE) if any(power.bears_on == (RANGED,) for power in named) else (CLOSE, RANGED)
        needed = min(map(_needed, _things(game, piece).values()), default=DAMAGE_TO_DESTROY)
        return next((kind for kind in kinds if self._would_destroy(game, me, kind, piece, needed)), CLOSE)

    def _would_destroy(self, game: Game, me: Figure, kind: str, piece: Square | Edge, needed: int) -> bool:
        before = game.state, game.pending, game.action_type
        game.action_type = kind
        try:
            with game.unrecorded():
                if kind == RANGED and not game.placed:
                    shooting_range(game, me, None)
                return self._damage(game, me, Attack(me.name, kind, [], [self.id]), piece) >= needed
        except Illegal:
            return False
        finally:
            state, game.pending, game.action_type = before
            game.restore(state)

    def _damage(self, game: Game, me: Figure, attack: Attack, piece: Square | Edge) -> int:
        attack.on_terrain = True
        with declaring(game, attack):
            self._require_reach(game, me, attack, piece)
            for stage in attack.on_hit:
                stage(game, attack)
            counted_as = attack if self.attack_bonuses else None
            value = combat_value(game, me, "damage", counted_as, *attack.damage_value_changes)
            value += attack.dealt_change[0] if attack.dealt_change else 0
            for stage in attack.on_resolved:
                stage(game, attack)
        return value

    def declared(self, game: Game, me: Figure, attack: Attack) -> None:
        if self.id in attack.using and not attack.on_terrain:
            raise InputError(file_only("To attack terrain, write `do: destroy` with `at`."), ("using",))

    def perform(self, game: Game, me: Figure, declared: Declaration, action: Action) -> bool:
        if action.target:
            raise InputError(file_only("`destroy` takes a square or an edge under `at`, not a `target`."), ("target",))
        require_low(me, "terrain")
        piece = self._nearest(game, me, _piece(action))
        things = _destructible(game, piece)
        game.step(
            f"{me.label} goes for {piece} {'at range' if declared.action_kind == RANGED else 'up close'}.", self.rule
        )
        attack = Attack(me.name, declared.action_kind, [], [power.id for power in declared.using])
        value = self._damage(game, me, attack, piece)
        within_its_power = [name for name, marker in things.items() if _needed(marker) <= value]
        thing = (
            game.choose("object", me, f"What does {me.label} destroy at {piece}?", list(things))
            if within_its_power
            else next(iter(things))
        )
        marker = things[thing]
        needed, card = _needed(marker), marker.piece if marker else None
        if card and card.profile.card and card.known("destroy") is None:
            game.record.assume(f"The `destroy` value of the {card.name} is not known, so it is the usual {needed}.")
        if value < needed:
            why = f"{me.label}'s damage of {value} is short of the {needed} that destroying takes"
            if not self.is_an_attack:
                return does_nothing(game, why, self.rule)
            game.step(f"{why}.", self.rule)
            game.record.headline(f"nothing is destroyed: {why}")
            return True
        game.step(f"{me.label}'s damage of {value} is at least {needed}, and there is no roll.", self.rule)
        if marker and (weight := card.weight if card else thing != "terrain" and thing):
            destroying.destroy_object(game, marker.square, weight, marker=marker)
        else:
            destroying.destroy(game, piece)
        return True

    def _nearest(self, game: Game, me: Figure, piece: Square | Edge) -> Square | Edge:
        """A marker of several squares is one piece, so any square of it in close reach will do."""
        marker = None if isinstance(piece, Edge) else held_objects.movable_marker(game, piece)
        squares = [part.square for part in game.board.whole(marker)] if marker and marker.piece else []
        uncovered = (
            s for s in squares if (top := held_objects.movable_marker(game, s)) and marker and top.piece == marker.piece
        )
        return next((each for each in (piece, *uncovered) if self._within_reach(game, me, each)), piece)

    def _within_reach(self, game: Game, me: Figure, piece: Square | Edge) -> bool:
        if isinstance(piece, Edge):
            return any(square in me.at for square in piece)
        return self.close_underfoot if piece in me.at else on_or_beside(game, me.at, piece)

    def _require_reach(self, game: Game, me: Figure, attack: Attack, piece: Square | Edge) -> None:
        if not game.placed:
            return game.record.assume(NO_POSITIONS)
        underfoot = piece in me.at
        if attack.kind == CLOSE:
            if not self._within_reach(game, me, piece):
                own = ": it stands there, so only a RANGE Destroy reaches it" if underfoot else ""
                raise Illegal(f"{piece} is not adjacent to {me.label}{own}.", self.rule)
            if underfoot:
                game.reading("destroying-underfoot", "A close attack reaches an object in the attacker's own square.")
            return None
        if underfoot and not self.close_underfoot:
            return game.step(f"{me.label} stands on {piece}, which even a range of 0 reaches.", self.rule)
        if self.is_an_attack:
            require_free_to_shoot(game, me, None)
        reach, eye = shooting_range(game, me, attack) or 0, line_of_fire.LineOfFire(game, me)
        if not isinstance(piece, Edge):
            require_line(game, eye, me, (piece,), None, reach)
            return None
        for origin in me.at:
            for near, far in (piece, piece[::-1]):
                if [origin, *crossed(origin, far)][-2:] == [near, far] and distance(origin, far) <= reach:
                    sight = eye.line(origin, far, past=piece)
                    line_of_fire.explain(game, sight)
                    if sight.rank != obstacles.BLOCKS:
                        return None
        text = f"{me.label} needs a line through the wall at {piece} to the square behind it, within range {reach}."
        raise Illegal(text, self.rule)


def require_low(me: Figure, what: str) -> None:
    if me.soaring:
        raise Illegal(f"{me.label} is soaring, so it can affect only soaring figures, and no {what}.", "soaring")


def _piece(action: Action) -> Square | Edge:
    if len(action.at) != 1:
        raise InputError(file_only("`destroy` needs one square or edge, under `at`."), ("at",))
    return action.at[0]


def _needed(marker: Marker | None) -> int:
    return marker.piece.value("destroy") if marker and marker.piece else DAMAGE_TO_DESTROY


def _things(game: Game, piece: Square | Edge) -> dict[str, Marker | None]:
    """What there is to destroy. Printed terrain and walls have no marker."""
    board = game.board
    if isinstance(piece, Edge):
        return {wall: None} if (wall := board.wall(*piece)) else {}
    things: dict[str, Marker | None] = {
        k: destroying.object_marker(board, piece, k) for at, k in board.objects if at == piece
    }
    things |= {m.piece.key: m for m in board.markers if m.square == piece and m.piece and m.piece.weight}
    if (marker := held_objects.movable_marker(game, piece)) or board.terrain(piece) == BLOCKING:
        things["terrain"] = marker
    return things


def _guard(game: Game, marker: Marker | None) -> str | None:
    if marker and marker.piece and INDESTRUCTIBLE in marker.piece.phrases:
        return f"The {marker.piece.name} is Indestructible."
    text = piece_texts(game).guard_of(game, marker) if marker else None
    return f"What lies on {marker.square} cannot be destroyed, by {text}." if marker and text else None


def _destructible(game: Game, piece: Square | Edge) -> Mapping[str, Marker | None]:
    board, there = game.board, _things(game, piece)
    things = {name: marker for name, marker in there.items() if not _guard(game, marker)}
    if there and not things:
        raise Illegal(_guard(game, next(iter(there.values()))) or "", "destroying-terrain")
    if not things and not isinstance(piece, Edge) and board.top_marker(piece):
        raise Illegal(
            f"There is only {board.terrain_name(piece)} at {piece}, which cannot be destroyed.", "destroying-terrain"
        )
    if not things:
        raise Illegal(f"There is nothing at {piece} that can be destroyed.", "destroying-terrain")
    return things
