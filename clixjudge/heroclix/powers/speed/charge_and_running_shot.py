"""Charge and Running Shot: a move, then an attack."""

from functools import partial
from typing import TYPE_CHECKING

from clixjudge.core.errors import Illegal
from clixjudge.core.hints import file_only
from clixjudge.heroclix.actions.give import MOVE_FIELDS, act_inside
from clixjudge.heroclix.engine.declaration import Allowance, Declaration
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.action_types import OWN, POWER, RANGED
from clixjudge.heroclix.model.state import Effect, Figure, Kind
from clixjudge.heroclix.texts import altering, orders

if TYPE_CHECKING:
    from clixjudge.heroclix.movement.move import Moved

AROUND_AN_ATTACK = (*MOVE_FIELDS, "then", "knockback", "mastermind")


def follow_up(game: Game, me: Figure, action: Action, host: Power, moved: "Moved") -> None:
    if not all(orders.may_be_granted(game, inner, me) for inner in action.then[1:]):
        raise Illegal(f"{host.name} allows one attack, not {len(action.then)}.", host.rule)
    for inner in action.then[:1] if moved.made and game[me.name].in_play else ():
        with game.within(host.id, moved):
            if moved.cut_short:
                game.attempt(partial(act_inside, game, me, inner, host), "The attack")
            else:
                act_inside(game, me, inner, host)


class MoveThenAct(Power):
    """Charge and Running Shot."""

    takes = AROUND_AN_ATTACK

    def __init__(self, id: str, kind: str, *grants: str) -> None:
        super().__init__(id, *grants)
        self.actions = {OWN: POWER}
        self.allowance = Allowance(actions=(kind,))

    def perform(self, game: Game, me: Figure, declared: Declaration, action: Action) -> bool:
        # Many figures have these powers in a ruling on a plain attack, which needs no rules of movement.
        from clixjudge.heroclix.movement.move import Leg, make_move

        with game.during(*self.for_move(game, me)):
            moved = game.skippable(make_move, me, action, Leg(action.path))
        follow_up(game, me, action, self, moved)
        return True

    def for_move(self, game: Game, me: Figure) -> list[Effect]:
        if altering.lifted(game, me, self.id, "full-speed"):
            return []
        return [Effect(Kind.HALVE, me.name, "speed", power=self.id)]


class AimedRunningShot(MoveThenAct):
    """Running Shot as it was: no move without a shot."""

    def __init__(self) -> None:
        super().__init__("running-shot", RANGED)

    def perform(self, game: Game, me: Figure, declared: Declaration, action: Action) -> bool:
        if not action.then:
            raise Illegal(
                file_only(f"{self.name} must name its target before it moves; give the shot under `then`."), self.id
            )
        return super().perform(game, me, declared, action)
