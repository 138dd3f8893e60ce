"""Giant Reach, Great Size and the other abilities of large figures."""

from collections.abc import Sequence

from clixjudge.heroclix.board import line_of_fire
from clixjudge.heroclix.combat.targeting import sees
from clixjudge.heroclix.engine.attempts import BreakAway
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.model.action_types import CLOSE, MOVE
from clixjudge.heroclix.model.rule_flags import SEES_PAST_FIGURES, RuleFlag
from clixjudge.heroclix.model.state import Figure


class Reach(Power):
    """A close attack on a figure within some squares and line of fire, through hindering terrain."""

    bears_on = (CLOSE,)
    lends: tuple[RuleFlag, ...] = (RuleFlag.SEES_THROUGH_HINDERING,)

    def __init__(self, id: str, squares: int, *grants: str) -> None:
        super().__init__(id, *grants)
        self.squares = squares

    def reaches(self, game: Game, me: Figure, target: Figure) -> bool:
        denied = {flag for power in game.usable(me).powers for flag in power.denies}
        eye = line_of_fire.LineOfFire(game, me, lent=[(flag, self.id) for flag in self.lends if flag not in denied])
        if sight := sees(game, me, target, self.squares, eye):
            line_of_fire.explain(game, sight)
        return sight is not None


class GiantSize(Reach):
    lends = (RuleFlag.SEES_THROUGH_HINDERING, *SEES_PAST_FIGURES)

    def refuses(self, game: Game, me: Figure, source: Figure, effect: str | None) -> str | None:
        return f"{self.name}: {me.label} ignores Force Blast." if effect == "force-blast" else None


class GiantStride(Power):
    def break_away(self, game: Game, me: Figure, attempt: BreakAway) -> None:
        if attempt.mover.name == me.name:
            attempt.ease_to(3, self.id)

    def seats(self, game: Game, me: Figure, passengers: Sequence[Figure]) -> int:
        # The token for this very action has already been given.
        return int(game.action_type == MOVE and me.tokens <= 1)


class GreatSize(Power):
    def __init__(self, *grants: str, willpower_bonus: int = 0) -> None:
        super().__init__("great-size", RuleFlag.TOWERS_OVER_TERRAIN, RuleFlag.PROOF_AGAINST_NO_POWERS, *grants)
        self.willpower_bonus = willpower_bonus

    def roll_bonus(self, game: Game, me: Figure, roll: str) -> int:
        return self.willpower_bonus if roll == "willpower" else 0
