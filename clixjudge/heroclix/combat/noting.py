"""Marking a step that a table of an attack's targets can hold as a note."""

from clixjudge.core.marks import on_target
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.model.state import Figure


def noted(game: Game, figure: Figure, text: str, note: str) -> str:
    """Only between the attack roll and the turning of the dials. Any other step is about something else."""
    attack = game.texts.current_attack
    if attack and figure.name in attack.hit and not attack.damaged:
        return on_target(text, {"figure": figure.name, "note": note})
    return text
