"""An attack that card text lets be made from another square."""

from clixjudge.core.squares import parse_square
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.model.action_types import RANGED
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.texts import answers
from clixjudge.heroclix.texts.active import rules
from clixjudge.heroclix.texts.scope import Scope, Unknown, doubt, say


def take_vantage(game: Game, me: Figure, attack: Attack) -> None:
    def suits(scope: Scope, rule: Node) -> bool:
        if "power" in rule:
            return rule["power"] in attack.using
        return attack.kind == RANGED and not any(game.edition.powers[power].finds_targets for power in attack.using)

    for scope, rule in rules(game, "attacks_from", me, suits):
        from clixjudge.heroclix.texts.positions import squares_in

        try:
            options = [str(square) for square in squares_in(game, scope, rule.value)]
        except Unknown as problem:
            return doubt(game, scope, problem, rule.word, me.name)
        if options:
            question = answers.Question(answers.SQUARE, f"From which square does {me.label} attack?", options)
            square = parse_square(answers.ask(game, scope, question))
            host = game.occupant(square) if isinstance(rule.value, Node) and "under" in rule.value else None
            attack.counted_from = host.at if host else (square,)
            on_marker = isinstance(rule.value, Node) and "marker" in rule.value
            if on_marker and (marker := game.board.top_marker(square)):
                attack.counted_from = tuple(part.square for part in game.board.whole(marker))
            attack.shot_from = attack.counted_from if "power" in rule else attack.shot_from
            return say(game, scope, f"{me.label} attacks from {square}.")
    return None


def standing_for(game: Game, attack: Attack) -> Figure:
    """The attacker, where the attack takes it to be."""
    me = game[attack.attacker]
    return me._replace(at=attack.counted_from) if attack.counted_from else me
