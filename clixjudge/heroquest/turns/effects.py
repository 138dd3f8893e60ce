"""When spells and potions end, and how they change a move. Combat reads its own kinds from `state.Effect`.

The turn calls `turn_begins` (before it asks whether the figure is helpless) and `turn_ends`; combat calls `attacked`
after every attack; `settle` follows every action and step; movement asks `doubled`, `move_bonus` and `passes`.
"""

from collections.abc import Sequence

from clixjudge.core.hints import file_only
from clixjudge.heroquest.model.dice import Throw, shown
from clixjudge.heroquest.model.game import Game
from clixjudge.heroquest.model.nearby import monsters_in_sight, watched
from clixjudge.heroquest.model.state import NEXT_MOVE, Effect, Figure
from clixjudge.heroquest.turns import traits, vision

DOUBLE_MOVE, MOVE_BONUS, SAFE_JUMP, COMMANDED = "double-move", "move-bonus", "safe-jump", "command"
PASS_WALLS, PASS_FIGURES, PASS_MONSTERS = "pass-walls", "pass-figures", "pass-monsters"
REROLL, CLOSE_DICE, DOUBLE_DAMAGE = "reroll-attack", "close-attack-dice", "double-damage"
SEES_HIDDEN = "sees-hidden"
AFTER_THE_MOVE = "after the move:"
ATTACKED, SIX, MIND_ROLL, NO_MONSTER = "attacked", "six", "mind-roll", "no-monster-in-sight"
# The abilities that work on every move as a spell does on one.
_ALWAYS = {"ethereal": (PASS_WALLS, PASS_FIGURES), "agile": (PASS_FIGURES,), "passes-monsters": (PASS_MONSTERS,)}


def _ending_on(game: Game, figure: Figure, end: str) -> list[Effect]:
    return [effect for effect in game.state.effects if effect.target == figure.name and end in effect.also]


def _end(game: Game, effect: Effect, why: str) -> None:
    game.remove(effect)
    game.step(f"{effect.name} ends for {game[effect.target].label}: {why}.", effect.rule)


def rolls_a_six(game: Game, roll: str, figure: Figure, dice: int, against: str, rule: str) -> bool:
    prompt = f"{figure.label} rolls {dice}d6 against {against}, and needs a 6."
    faces = game.roll_d6(roll, figure, dice, prompt, lambda faces: 6 in faces)
    pips = ", ".join(map(str, faces)) or "no dice"
    game.step(f"{figure.label} needs a 6 against {against}, and rolls {pips}.", rule)
    return 6 in faces


def may_break_free(game: Game, figure: Figure) -> bool:
    return any(_ending_on(game, figure, end) for end in (SIX, MIND_ROLL))


def turn_begins(game: Game, figure: Figure) -> None:
    """The figure rolls to break free of each spell that allows it."""
    traits.squeeze(game, figure)
    for end in (SIX, MIND_ROLL):
        for effect in _ending_on(game, figure, end):
            dice = 1 if end == SIX else game.number(figure, "mind")
            if rolls_a_six(game, "wake", figure, dice, effect.name, effect.rule):
                _end(game, effect, "it rolled a 6")


def turn_ends(game: Game, figure: Figure) -> None:
    """Call while `state.turn` is still the figure's: all its moves in one turn are one movement."""
    if game.state.turn.moved:
        waiting = [each for each in game.state.effects if f"{AFTER_THE_MOVE} {each.name}" in game.state.turn.done]
        game.remove(*waiting)
        game.expire(figure, NEXT_MOVE)
        game.add(*waiting)


def keep_for_next_move(game: Game, figure: Figure, name: str) -> None:
    """What takes hold once a hero's move is over is for its next move."""
    turn = game.state.turn
    if turn.figure == figure.name and (turn.halted or turn.ended):
        game.change(turn=turn._replace(done=turn.done | {f"{AFTER_THE_MOVE} {name}"}))


def attacked(game: Game, figure: Figure) -> None:
    for effect in _ending_on(game, figure, ATTACKED):
        if not game[figure.name].ko:
            _end(game, effect, "it was attacked")


def settle(game: Game) -> None:
    """End whatever lasts only while a monster, or a fallen hero, is in sight."""
    traits.let_go(game)
    for effect in [effect for effect in game.state.effects if effect.kind == SEES_HIDDEN]:
        vision.show_hidden(game, game[effect.target], effect.name, effect.rule)
    fallen = (left._replace(watched=left.watched and watched(game, left.at)) for left in game.state.fallen)
    game.change(fallen=tuple(fallen))
    for effect in [effect for effect in game.state.effects if NO_MONSTER in effect.also]:
        if not game[effect.target].ko and not monsters_in_sight(game, game[effect.target]):
            _end(game, effect, "no monster is in sight")


def doubled(game: Game, figure: Figure, squares: int) -> int:
    """A fixed Move, with a spell or potion that doubles the movement dice."""
    for effect in game.effects_on(figure, DOUBLE_MOVE)[:1]:
        game.reading("doubled-move", f"{effect.name} doubles {figure.label}'s Move of {squares} to {squares * 2}.")
        squares *= 2
    return squares


def move_bonus(game: Game, figure: Figure, squares: int) -> int:
    for effect in game.effects_on(figure, MOVE_BONUS):
        squares += effect.amount
        game.step(f"{effect.name} adds {effect.amount} squares, for {squares}.", effect.rule)
    return squares


def passes(game: Game, figure: Figure, other: Figure | None = None) -> Effect | None:
    """What lets the figure move through `other`, or through walls if no other is given."""
    kinds = (PASS_WALLS,) if other is None else (PASS_FIGURES,) if other.hero else (PASS_FIGURES, PASS_MONSTERS)
    for kind in (kind for ability in sorted(figure.abilities) for kind in _ALWAYS.get(ability, ()) if kind in kinds):
        return Effect(kind, figure.name, name="Its card", rule=traits.RULE)
    return next(iter(game.effects_on(figure, *kinds)), None)


def rerolls(game: Game, figure: Figure, throw: Throw, wounding: Sequence[str]) -> bool:
    """Whether a potion has the figure roll its attack again. Unless told, it does so after a roll below average."""
    for effect in game.effects_on(figure, REROLL):
        given = game.action.choices.get("reroll") if game.action else None
        if given is None:
            text = f"{figure.label} re-rolls only a roll below average."
            game.assume(file_only(f"{text} If not, give the choice `reroll`.", page=text))
            sides = sum(count for face, count in game.edition.die.sides if face in wounding)
            poor = 6 * sum(map(throw.count, wounding)) < len(throw) * sides
            given = "all" if poor else "none"
        if game.choose("reroll", figure, "Which dice are rolled again?", ("all", "none"), given) == "all":
            game.step(f"{figure.label} rolls {shown(throw)}, and {effect.name} has it roll again.", effect.rule)
            return True
    return False
