"""Success rolls: one die against a number, where a 6 always succeeds and a 1 always fails."""

from clixjudge.core.dice import Faces
from clixjudge.core.marks import on_target
from clixjudge.heroclix.combat.text_dice import roll_change, tell_result, thrown
from clixjudge.heroclix.engine.attempts import DieTarget, faces_from
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Throw
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.texts.altering import best
from clixjudge.heroclix.texts.events import happens, would
from clixjudge.heroclix.texts.power_use import USED, is_watched, use_of
from clixjudge.heroclix.vocabulary import name_of


def succeeds(game: Game, me: Figure, power: str, outcome: str, needed: int = 5, penalty: str | None = None) -> bool:
    """Roll for a power. `outcome` says what success means; `penalty` is a power that takes 1 off the result."""
    attack = game.texts.current_attack
    whom = (attack.attacker,) if attack and attack.attacker != me.name else ()
    return succeeds_on(game, me, power, outcome, whom, needed, penalty) is not None


def succeeds_on(
    game: Game, me: Figure, power: str, outcome: str, whom: tuple[str, ...], needed: int = 5, penalty: str | None = None
) -> tuple[str, ...] | None:
    """Returns those on whom it takes effect; None if it fails, or a text puts something else in its place."""
    for other in game.usable(me).powers:
        if face := other.roll_needs(game, me, power):
            game.step(f"{other.name}: {me.label}'s {name_of(power)} succeeds only on {faces_from(face)}.", other.rule)
            needed = face
    needed, bonus = best(game, me, power, "succeeds_on", needed), roll_change(game, me, power)
    for other in game.usable(me).powers:
        if extra := other.roll_bonus(game, me, power):
            game.step(f"{other.name}: {extra:+} to {me.label}'s {name_of(power)} roll.", other.rule)
            bonus += extra
    if penalty:
        game.step(f"{name_of(penalty)}: -1 to {me.label}'s {name_of(power)} roll.", penalty)
        bonus -= 1
    target = DieTarget(needed, bonus)
    if target.lowest != needed - bonus:
        game.step("Whatever is added, a 6 succeeds and a 1 fails.", "success-rolls")
    prompt = f"{me.label} rolls a die for {name_of(power)}, and needs {target.on_the_die}."

    def good(faces: Faces) -> bool:
        return faces[0] >= target.lowest

    def roll() -> Faces:
        # `Game.roll` tells apart whatever faces a text may ask of the die itself.
        case = tuple if is_watched(game, me, power, frozenset({USED})) else good
        faces = game.roll((power, game.has(me, power) or power), me, prompt, case)
        result = outcome if good(faces) else "it fails"
        rolled = target.rolled(faces[0])
        text = f"{name_of(power)}: {me.label} needs {target.in_all} and rolls {rolled}, so {result}."
        note = f"{name_of(power)} {'works' if good(faces) else 'fails'} on {rolled}"
        game.step(noted(game, me, text, note), power)
        return faces

    (face,) = power_roll(game, Throw(power, me, roll, good))
    with game.within(face):
        tell_result(game, me, power, min(max(face + bonus, 1), 6))
    if USED not in game.words:
        return whom if good((face,)) else None
    use = use_of(game, me, power, whom, good((face,)), max(face + bonus, 1))
    changed = would(game, use)
    if changed and changed.amount != use.amount:
        changed = use_of(game, me, power, changed.whom, (changed.amount or 0) >= needed, changed.amount)
    with game.within(changed):
        happens(game, changed or use)
    return changed.whom if changed and "succeeded" in changed.facts else None


def noted(game: Game, figure: Figure, text: str, note: str) -> str:
    """A step that a table of targets can hold as a note, if it falls between the hit and the turning of dials."""
    attack = game.texts.current_attack
    if attack and figure.name in attack.hit and not attack.damaged:
        return on_target(text, {"figure": figure.name, "note": note})
    return text


def may_be_rerolled(game: Game, name: str) -> bool:
    return bool(game.actions) and name in game.ordered("reroll_for")


def power_roll(game: Game, throw: Throw) -> Faces:
    """Make a power's roll, with any rerolls that the order asks for."""

    def by_powers(throw: Throw, faces: Faces) -> Faces:
        for power in game.edition.powers.values() if may_be_rerolled(game, throw.name) else ():
            faces = power.roll_again(game, throw, faces)
        return faces

    return thrown(game, throw, by_powers)
