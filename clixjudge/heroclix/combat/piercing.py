"""An attack whose line of fire passes one piece of blocking terrain, and destroys it."""

from __future__ import annotations

from clixjudge.core.errors import Illegal
from clixjudge.heroclix.board import destroying, line_of_fire
from clixjudge.heroclix.combat.targeting import sees
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.model.rule_flags import RuleFlag
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.texts.altering import lifted
from clixjudge.heroclix.vocabulary import GIANT_REACH

_ABILITY = "it-destroy-blocking"


def piercing_reach(game: Game, me: Figure, target: Figure) -> line_of_fire.Sight | None:
    """The line by which Giant Reach gets through a piece, if a text lets a close attack do that."""
    if not game.has(me, RuleFlag.SHOOTS_THROUGH_ONE_PIECE):
        return None
    squares, reach = max(((n, name) for name, n in GIANT_REACH.items() if game.has(me, name)), default=(0, ""))
    denied = {flag for power in game.usable(me).powers for flag in power.denies}
    lent = ((RuleFlag.SEES_THROUGH_HINDERING, reach), (RuleFlag.SHOOTS_THROUGH_ONE_PIECE, _ABILITY))
    eye = line_of_fire.LineOfFire(game, me, lent=[each for each in lent if each[0] not in denied])
    sight = sees(game, me, target, squares, eye)
    return sight if sight and sight.pierced and lifted(game, me, _ABILITY, "in-close") else None


def pierce(game: Game, attack: Attack, sight: line_of_fire.Sight) -> None:
    """Have the piece that the line passes, if any, destroyed once the attack is over."""
    if (piece := sight.pierced) and piece != attack.pierced:
        if attack.pierced:
            rule = game.has(game[attack.attacker], RuleFlag.SHOOTS_THROUGH_ONE_PIECE) or "blocking-terrain"
            raise Illegal(f"One attack can pass only one piece of blocking terrain, and {attack.pierced} is it.", rule)
        attack.pierced = piece
        attack.on_resolved.append(lambda game, _: destroying.destroy(game, piece))
