"""Move and Attack, and what it shares with Hypersonic Speed."""

from copy import copy

from clixjudge.core.errors import Illegal
from clixjudge.heroclix.board.adjacency import adjacent_enemies, on_or_beside
from clixjudge.heroclix.engine.declaration import Allowance, Declaration
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.action_types import ATTACKS, CLOSE, MOVE
from clixjudge.heroclix.model.rule_flags import RuleFlag
from clixjudge.heroclix.model.state import Effect, Figure, Kind
from clixjudge.heroclix.movement.carry import require_clear_of, set_down
from clixjudge.heroclix.movement.move import Leg, is_legal, lent, make_move
from clixjudge.heroclix.powers.speed.charge_and_running_shot import AROUND_AN_ATTACK, follow_up
from clixjudge.heroclix.texts import altering


class AttackOnTheMove(Power):
    """A move, a bare attack, and the rest of the move."""

    takes: tuple[str, ...] = (*AROUND_AN_ATTACK, "path_after")
    allowance = Allowance(action_kinds=ATTACKS)
    # Whether the part after the attack is a new move, with its own break away.
    moves_twice = False

    def perform(self, game: Game, me: Figure, declared: Declaration, action: Action) -> bool:
        late = _changes_height_afterwards(game, me, action)
        pauses = bool(action.path_after or late) and not self.moves_twice
        with game.during(*lent(me, self)):
            first = self._first_leg(game, me, action, Leg(action.path, changes_height=not late, pauses=pauses))
            errand_left = (action.pick_up and not first.picks_up) or (action.drop and not first.drops)
            moved = game.skippable(make_move, me, action, first)
            host, loans = self._host_of(game, me, action)
            with game.during(*self.for_attack(game, me), *loans):
                follow_up(game, me, action, host, moved)
            me = game[me.name]
            if (action.path_after or late or errand_left) and moved.made and not moved.cut_short and me.in_play:
                if moved.halt and not self.moves_twice:
                    raise Illegal(f"The move ended before the attack: {moved.halt.why}.", moved.halt.rule)
                squares = None if self.moves_twice else moved.allowed
                rest = Leg(action.path_after, squares, moved.squares, False, not self.moves_twice, changes_height=late)
                rest = rest._replace(picks_up=not first.picks_up, drops=not first.drops)
                with game.within(moved.aboard):
                    make_move(game, me, action, rest)
                require_clear_of(game, me, game[me.name].at, moved.aboard)
            carrier = game[me.name]
            set_down(game, carrier, moved.aboard, action.set_down if carrier.in_play else ())
        return True

    def _host_of(self, game: Game, me: Figure, action: Action) -> tuple[Power, list[Effect]]:
        """A text may put a whole Flurry in the place of the bare attack."""
        asked = any("flurry" in (inner.do, *inner.using) for inner in action.then[:1])
        if not (asked and altering.lifted(game, me, self.id, "with-flurry")):
            return self, []
        host = copy(self)
        host.allowance = Allowance((CLOSE,))
        return host, [Effect(Kind.GRANT, me.name, "flurry", power=self.id, source=me.name)]

    def _first_leg(self, game: Game, me: Figure, action: Action, leg: Leg) -> Leg:
        """The part before the attack, with as much of the picking up and putting down as falls in it."""
        if action.pick_up and action.drop:
            # Each of two moves may do one. Full hands must be emptied first, and empty ones filled.
            return leg._replace(picks_up=not me.holding, drops=bool(me.holding)) if self.moves_twice else leg
        errand, idle = action.pick_up or action.drop, leg._replace(picks_up=False, drops=False)
        if errand is None:
            return leg
        if action.path_after and not on_or_beside(game, (*me.at, *action.path), errand):
            return idle
        # What a forced stop keeps from the first move, the second may do.
        second_passes = self.moves_twice and on_or_beside(game, (*action.path[-1:], *action.path_after), errand)
        stopped = second_passes and not is_legal(game, me, action, leg) and is_legal(game, me, action, idle)
        return idle if stopped else leg


def _changes_height_afterwards(game: Game, me: Figure, action: Action) -> bool:
    """A flier that is to end at another height stays at its targets' until it has attacked."""
    targets = [game.named(name) for inner in action.then for name in inner.target]
    return action.soaring not in (None, me.soaring) and {target.soaring for target in targets} == {me.soaring}


class MoveAndAttack(AttackOnTheMove):
    move_grants = (RuleFlag.PASSES_BESIDE_ENEMIES,)

    def __init__(self) -> None:
        super().__init__("move-and-attack")
        self.actions = {MOVE: MOVE}

    def for_attack(self, game: Game, me: Figure) -> list[Effect]:
        return [
            Effect(Kind.MODIFIER, me.name, "attack", -2, self.id),
            Effect(Kind.MINIMUM, me.name, "attack", 1, self.id),
        ]

    def perform(self, game: Game, me: Figure, declared: Declaration, action: Action) -> bool:
        if enemies := adjacent_enemies(game, me):
            raise Illegal(f"{self.name} cannot begin next to an enemy, and {enemies[0].label} is adjacent.", self.id)
        return super().perform(game, me, declared, action)
