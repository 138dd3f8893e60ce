"""Attacks with a held object or terrain marker."""

from clixjudge.core.errors import Illegal
from clixjudge.core.squares import Square
from clixjudge.heroclix.board import destroying, held_objects
from clixjudge.heroclix.board.adjacency import adjacent_enemies
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.declaration import Declaration
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.action_types import ATTACKS, CLOSE, RANGED
from clixjudge.heroclix.model.board import Marker
from clixjudge.heroclix.model.piece import NO_TERRAIN, NO_WEAPON, Piece
from clixjudge.heroclix.model.stand_ins import with_piece
from clixjudge.heroclix.model.state import Effect, Figure, Kind
from clixjudge.heroclix.powers.common import does_nothing
from clixjudge.heroclix.texts.active import rule_that
from clixjudge.heroclix.texts.scope import say

HEAVY = "heavy"


class ObjectAttack(Power):
    """A CLOSE or RANGE action with whatever the figure holds. Each number is for a light, then a heavy object."""

    swung_at_one = True
    spent_when_called_off = True

    def __init__(self, *, bonus: tuple[int, int], thrown: tuple[int, int], reach: tuple[int, int], how: Kind) -> None:
        super().__init__("object")
        self.actions = {kind: kind for kind in ATTACKS}
        self.bonus, self.thrown, self.reach, self.how = bonus, thrown, reach, how
        # A figure that may make no range attack may still throw.
        self.excuses = False

    def perform(self, game: Game, me: Figure, declared: Declaration, action: Action) -> bool:
        return not me.holding and does_nothing(game, f"{me.label} holds no object to attack with", self.rule)

    def effect_of(self, action_kind: str) -> str:
        return f"{action_kind}-{self.id}"

    def clashes(self, other: Power, action_kind: str) -> str | None:
        thrown = action_kind == RANGED and other.replaces_damage
        return f"A thrown object deals its own damage, which {other.name} cannot replace." if thrown else None

    def declared(self, game: Game, me: Figure, attack: Attack) -> None:
        if not me.holding:
            return
        if self.swung_at_one:
            attack.single_target = self.id
        if self.spent_when_called_off:
            attack.on_called_off.append(self.use_up)
        if attack.kind == RANGED:
            attack.excused = self.excuses
            self.hurl(attack, me.holding, self.reach[me.holding == HEAVY], self.how)
        else:
            given = me.held.known("bonus") if me.held else None
            self.swing(attack, self.bonus[me.holding == HEAVY] if given is None else given)
        if me.held:
            self.with_own_values(game, attack, me.held)
        attack.on_resolved.append(self.use_up)

    def with_own_values(self, game: Game, attack: Attack, piece: Piece) -> None:
        """In place of those of a standard object."""
        if NO_WEAPON in piece.phrases:
            raise Illegal(f"The {piece.name} cannot be used in an attack.", self.rule)
        for value in ("range", "damage") if attack.kind == RANGED else ("bonus",):
            if piece.known(value) is None:
                game.record.assume(f"The `{value}` of the {piece.name} is not known, so it is the usual one.")
        if attack.kind != RANGED:
            reach = f"giant-reach-{piece.value('reach')}"
            if reach in game.edition.powers:
                attack.effects.append(Effect(Kind.GRANT, attack.attacker, reach, 0, self.id, attack.attacker))
            return
        if (squares := piece.known("range")) is not None:
            attack.effects = [
                e._replace(amount=squares) if (e.power, e.what) == (self.id, "range") else e for e in attack.effects
            ]
        if (damage := piece.known("damage")) is not None:
            attack.each = damage, self.id

    def fling(self, game: Game, attack: Attack, piece: Piece, square: Square) -> None:
        """A piece thrown from where it lay is no terrain any more, but its text works until the attack is over."""
        self.with_own_values(game, attack, piece)
        flying = piece._replace(thrown=True, height=0)
        game.change(board=game.board.with_marker(Marker(square, NO_TERRAIN, piece.name, piece=flying)))

        def lands(game: Game, attack: Attack) -> None:
            destroying.use_up(game, flying, game[attack.attacker])
            game.restore(with_piece(game.state, flying._replace(thrown=False)))

        attack.on_resolved.append(lands)
        attack.on_called_off.append(lands)

    def hurl(self, attack: Attack, thing: str, squares: int, how: Kind) -> None:
        attack.effects.append(Effect(how, attack.attacker, "range", squares, self.id))
        attack.each, attack.single_target = (self.thrown[thing == HEAVY], self.id), self.id

    def swing(self, attack: Attack, bonus: int) -> None:
        attack.damage_value_changes.append(Effect(Kind.MODIFIER, attack.attacker, "damage", bonus, self.id))

    def use_up(self, game: Game, attack: Attack) -> None:
        me = game[attack.attacker]
        if (
            me.holding
            and attack.kind == CLOSE
            and attack.hit
            and (keeper := rule_that(game, "can", me, "keep-object-after-hit"))
        ):
            say(game, keeper, f"{me.label} still holds its {held_objects.what_is_held(me)}.")
        elif me.held:
            destroying.use_up(game, me.held, me)
        elif me.holding:
            game.step(f"The {held_objects.held_name(me.holding)} is used up, hit or miss.", self.rule)
            held_objects.empty_hands(game, me)


class TerrainAction(ObjectAttack):
    """A standard marker has the default values, and Battle Fury does not stop a throw."""

    swung_at_one = False

    def __init__(self) -> None:
        super().__init__(bonus=(1, 1), thrown=(2, 2), reach=(4, 4), how=Kind.REPLACE)
        self.excuses = True

    def declared(self, game: Game, me: Figure, attack: Attack) -> None:
        if not me.held:
            game.record.assume("The marker has the default values: +1 damage up close, or range 4 and 2 damage.")
        super().declared(game, me, attack)

    def hurl(self, attack: Attack, thing: str, squares: int, how: Kind) -> None:
        super().hurl(attack, thing, squares, how)
        attack.fixed_range = self.id


class CompulsoryObject(ObjectAttack):
    """A held object joins in any close attack that can use it, with no action of its own."""

    bears_on = (CLOSE,)
    spent_when_called_off = False

    def __init__(self, *, reach: tuple[int, int], adds_to_damage_dealt: bool, has_exceptions: bool) -> None:
        """`has_exceptions`: it stays out of an attack for 0 or no damage, and of one on several figures."""
        super().__init__(bonus=(1, 2), thrown=(2, 3), reach=reach, how=Kind.REPLACE)
        self.actions, self.adds_to_damage_dealt = {RANGED: RANGED}, adds_to_damage_dealt
        self.has_exceptions = has_exceptions

    def declared(self, game: Game, me: Figure, attack: Attack) -> None:
        several = len(attack.targets) > 1 or (attack.sweep and len(adjacent_enemies(game, me)) > 1)
        excepted = attack.kind == CLOSE and (attack.deals_no_damage or attack.deals_zero or several)
        if attack.kind == RANGED:
            attack.fixed_range = self.id
        if not (self.has_exceptions and excepted):
            super().declared(game, me, attack)
        elif me.holding:
            why = "has several targets" if several else "deals 0 or no damage"
            game.step(f"{me.label} keeps its {held_objects.what_is_held(me)} out of an attack that {why}.", self.rule)

    def swing(self, attack: Attack, bonus: int) -> None:
        if self.adds_to_damage_dealt:
            attack.dealt_change = bonus, self.id
        else:
            super().swing(attack, bonus)
