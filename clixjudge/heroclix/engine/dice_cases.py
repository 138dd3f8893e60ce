"""Which results of a roll card text may tell apart. The odds follow only one of those that are alike."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache, partial
from operator import eq, ge, le
from typing import TYPE_CHECKING, Any

from clixjudge.core.dice import Faces
from clixjudge.heroclix.language.node import Node, walk
from clixjudge.heroclix.model.state import Figure

if TYPE_CHECKING:
    from clixjudge.heroclix.engine.game import Game

Case = Callable[[Faces], Hashable]
# With none of these words on the table, no text tells any two results apart.
ON_DICE = frozenset({
    "dice", "showing", "attack-roll", "attack_die", "die-rolled", "reroll", "replace_die", "extra_dice",
    "extra_attack_dice", "single_die_rerolls", "spares_a_die", "roll_bonus", "dice_showing", "amount", "event",
    "die-result", "finalizes", "reads_die", "become_hit", "make_critical",
})  # fmt: skip
# Those that read the dice of an attack, which may be over.
READING_DICE = frozenset({"dice", "showing", "attack-roll", "attack_die", "dice_showing"})
# What a text asks of a roll: a single die's face; or both attack dice, their total, or whether they are doubles.
# A number stands for how many attack dice show it.
# A set of faces stands for whether a single die shows one of them.
_Asked = str | int | frozenset[int]
_FACE, _PAIR, _TOTAL, _DOUBLES = "face", "pair", "total", "doubles"
_OF_A_PAIR = frozenset({"attack_die", "extra_attack_dice", "single_die_rerolls", "spares_a_die", "reads_die"})
_OF_ANY_ROLL = frozenset({"reroll", "replace_die", "extra_dice", "roll_bonus", "finalizes"})
# The events whose amount is a single die, and those whose amount is the attack roll.
_WITH_A_FACE = frozenset({"die-rolled", "die-result", "die-ignored", "power-used"})
_WITH_A_TOTAL = frozenset({"targets", "attack", "attack-roll", "hit", "miss", "evade", "attack-resolved", "power-used"})
_OF_AN_ATTACK = frozenset({"attack", "attack-roll", "hit", "miss", "attack-resolved"})
# The amount of any use of these is their own die.
_WITH_OWN_DIE = frozenset({"blades-claws-fangs", "super-senses", "shape-change"})
_LIMITS = {"at_least": ge, "at_most": le, "exactly": eq}
_LENDING = ("can_use_texts_of", "lend_text", "pass_text", "borrow_equipment")
_EVENT_KEYS = ("when", "would", "event")


def each_result(faces: Faces) -> Hashable:
    return tuple(sorted(faces))


def case_for_texts(game: "Game", roller: Figure, name: str, dice: int, case: Case) -> Case:
    """It is worked out when first asked for: most rolls are given, or repeat an earlier run's."""
    made: list[Case] = []

    def finer(faces: Faces) -> Hashable:
        if not made:
            made.append(case_among(_effects_on_dice(game, roller, name, dice), name, dice, case))
        return made[0](faces)

    return finer


def _effects_on_dice(game: "Game", roller: Figure, name: str, dice: int) -> Iterator[Node]:
    # A text that is lent speaks of its borrower.
    is_plain = (name in game.edition.powers if dice == 1 else name == "attack") and game.words.isdisjoint(_LENDING)
    may_ask = partial(_may_ask_of_die, name=name) if dice == 1 else _may_ask_of_attack
    for holder in (*game.state.figures, *game.pieces):
        whose = {"is_own": holder.name == roller.name, "is_friends": holder.side == roller.side}
        for effect in (each for each in holder.character.meaning if not ON_DICE.isdisjoint(each.mentions)):
            if not is_plain or holder.character.is_piece or may_ask(effect, **whose):
                yield effect
    yield from (effect for lasting in game.state.lasting for effect in lasting.effects)


def case_among(effects: Iterable[Node], name: str, dice: int, case: Case) -> Case:
    """The rule's own `case`, with all that these effects may ask of the roll."""
    asked = frozenset[_Asked]().union(*map(_asked_by, effects))
    if dice == 1:
        spans = [each for each in asked if isinstance(each, frozenset)]
        if _FACE in asked:
            return each_result
        return (lambda faces: (case(faces), *(faces[0] in span for span in spans))) if spans else case
    if name != "attack" or _PAIR in asked:
        return each_result
    counted = sorted(face for face in asked if isinstance(face, int))

    def finer(faces: Faces) -> Hashable:
        told = (sum(faces) if _TOTAL in asked else 0, _DOUBLES in asked and faces[0] == faces[1])
        return case(faces), told, tuple(map(faces.count, counted))

    return finer


@lru_cache(maxsize=4096)
def _may_ask_of_die(effect: Node, name: str, *, is_own: bool, is_friends: bool) -> bool:
    """False where a figure's effect is plainly about another roller's die, or another power's."""
    if not _asks_only_at_its_head(effect):
        return True
    is_its_power = any(power == name or power[0] == "$" for power in effect.get("power", (name,)))
    return is_its_power and _may_be_rollers(effect, is_own, is_friends)


@lru_cache(maxsize=4096)
def _may_ask_of_attack(effect: Node, *, is_own: bool, is_friends: bool) -> bool:
    """False where a figure's effect is plainly about another figure's attacks."""
    is_of_attacks = effect.word in _OF_ANY_ROLL or (effect.word == "when" and _OF_AN_ATTACK.issuperset(effect.value))
    gives_effects = not effect.mentions.isdisjoint(("apply", "has", "marker"))
    if gives_effects or not (is_of_attacks and _asks_only_at_its_head(effect)):
        return True
    return _may_be_rollers(effect, is_own, is_friends)


def _asks_only_at_its_head(effect: Node) -> bool:
    return [node for node in walk(effect) if node.word in (*_EVENT_KEYS, *_OF_ANY_ROLL)] == [effect]


def _may_be_rollers(effect: Node, is_own: bool, is_friends: bool) -> bool:
    roller = effect.get("who" if effect.word in _OF_ANY_ROLL else "by")
    return {"self": is_own, "friendly": is_friends, "opposing": not is_friends}.get(str(roller), True)


@lru_cache(maxsize=4096)
def _asked_by(effect: Node) -> frozenset[_Asked]:
    asked: set[_Asked] = set()
    nodes = list(walk(effect))
    patterns = [node for node in nodes if node.word in ("when", "would", "event") or "when" in node]
    amounts = [word for node in nodes for key, part in node.items() for word in _words(part) if key not in _EVENT_KEYS]
    if "attack-roll" in amounts:
        asked.add(_TOTAL)
    for node in patterns:
        is_read = "event" in amounts or "total_of" in effect.mentions
        if not is_read and node.get("when") == ("die-rolled",) and (span := _span(node.get("amount"))):
            asked.add(span)
        elif is_read or "amount" in node:
            events = node.get("when") or node.value
            asked.update([_FACE] * (not _WITH_A_FACE.isdisjoint(events)))
            is_own_die = tuple(events) == ("power-used",) and _WITH_OWN_DIE.issuperset(node.get("power", ("any",)))
            asked.update([_TOTAL] * (not (is_own_die or _WITH_A_TOTAL.isdisjoint(events))))
    for node in nodes:
        word, rolls = node.word, set(node.get("rolls", ("any",)))
        if word in _OF_ANY_ROLL:
            # A whole reroll asks only whether the attack hit, and a bonus is already in the rule's own case.
            is_plain = word == "roll_bonus" or (word == "reroll" and node.value == "all")
            asked.update([_FACE] * (rolls != {"attack"}))
            asked.update([_PAIR] * (not is_plain and not rolls.isdisjoint(("any", "attack"))))
        elif word in _OF_A_PAIR:
            asked.add(_PAIR)
        elif word in ("showing", "dice_showing"):
            asked.update(node.value if word == "showing" else [node.value])
        elif word in ("become_hit", "make_critical"):
            # The rule's own case tells these apart only for a roll that hits.
            asked |= {_TOTAL, _DOUBLES}
        elif word == "dice" and node.value == "doubles":
            asked.add(_DOUBLES)
    return frozenset(asked)


def _span(limits: Node | None) -> frozenset[int]:
    """The faces within limits that are plain numbers, and none for any others."""
    if not limits or not all(how in _LIMITS and isinstance(limit, int) for how, limit in limits.items()):
        return frozenset()
    return frozenset(face for face in range(1, 7) if all(_LIMITS[how](face, limit) for how, limit in limits.items()))


def _words(part: Any) -> list[str]:
    return [each for each in (part if isinstance(part, tuple) else (part,)) if isinstance(each, str)]
