"""A move that names only where it ends. Taken as a path, it would be ruled illegal for the wrong reason."""

from typing import Any

from clixjudge.core.errors import InputError
from clixjudge.core.squares import Square, distance, is_diagonal, looks_like_square, parse_square
from clixjudge.judge import ask
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.questions import Sketch
from clixjudge.judge.games import game_of
from clixjudge.judge.table.history import Table, position
from clixjudge.judge.table.typed.words import Fields, listed


def routed(context: Context, table: Table, action: Fields, assumed: list[str]) -> Fields:
    """The action, with a way found to its one square if that is more than a step off."""
    start = _squares(table.figures.get(action.get("by", ""), {}).get("at"))
    path = _squares(action.get("path"))
    if not start or len(path) != 1 or "to" in action:
        return action
    (end,) = path
    near = [square for square in start if distance(square, end) <= 1]
    if game_of(context.ruleset).finds_ways:
        if action["do"] not in ("move", "run") or (near and not is_diagonal(near[0], end)):
            return action
        return {"to" if key == "path" else key: value for key, value in action.items()}
    if action["do"] == "text" and not near:
        assumed.append("No way is found for a text's move, so the one square is its whole path. Give each square.")
    if near or action["do"] == "text":
        return action
    using = next(iter(listed(action.get("using", []))), None) if action["do"] == "move" else action["do"]
    found = ask.moves(context, position(context, table), Sketch(), action["by"], str(end), using)
    if found["status"] != "ok":
        # It may not move at all, and the ruling on the action says why.
        return action
    if not found["reachable"]:
        # The working ends with the rule that bars the way.
        raise InputError(f"{found['steps'][-1]['text']} To rule on one path, give each of its squares.")
    assumed.append(f"It goes by {', '.join(found['path'])}. For another way, give each square.")
    return action | {"path": found["path"]}


def _squares(given: Any) -> list[Square]:
    """None at all unless every item is a square: the game's own model reports anything else."""
    words = listed(given)
    return list(map(parse_square, words)) if all(looks_like_square(str(word)) for word in words) else []
