"""A figure as it is typed after `place`."""

import re
from collections.abc import Sequence
from contextlib import suppress

from clixjudge.core.errors import InputError
from clixjudge.core.names import Vocabulary, fold
from clixjudge.judge.base.context import Context
from clixjudge.judge.games import game_of
from clixjudge.judge.table.typed.words import (
    Fields,
    is_place,
    is_yaml,
    keys_of,
    listed,
    read_fields,
    take_field,
    take_phrase,
)

_KEPT = {"equipment", "counters", "chosen", "used", "zone", "since_last_turn"}


def name_and_rest(
    context: Context, words: Sequence[str], names: Sequence[str], sides: Sequence[str]
) -> tuple[str, list[str]]:
    """The name is one word, unless it is a placed figure's, or a card's as in `Captain Atom red F7`."""
    rest = list(words)
    if placed := take_phrase(rest, Vocabulary("figure", names)):
        return placed, rest
    length = _card_length(context, words, sides) if game_of(context.ruleset).labels_sides else 1
    name, at, click = " ".join(words[:length]).partition("@")
    if not name.strip():
        raise InputError("Begin with the figure's name, like `place thug blue D1 def 17`.")
    name = next((known for known in names if fold(known) == fold(name)), name.strip())
    return name, [*words[length:], *([at + click] if at else [])]


def _card_length(context: Context, words: Sequence[str], sides: Sequence[str]) -> int:
    """How many words come before a closing side and square, if they name a card and say no more; otherwise 1."""
    known = {fold(side) for side in (*sides, *game_of(context.ruleset).usual_sides)}
    side = len(words) - (2 if is_place(words[-1]) else 1)
    if side < 2 or fold(words[side]) not in known:
        return 1
    if any(fold(word) in known or is_place(word) or is_yaml(word) for word in words[1:side]):
        return 1
    return (
        side
        if game_of(context.ruleset).typed_figure(context, " ".join(words[:side])).keys()
        <= {"card", "name", "points", "click"}
        else 1
    )


def figure(context: Context, name: str, words: Sequence[str], sides: Sequence[str], before: Fields | None) -> Fields:
    """`blue D1 def 17 toughness {clicks: 4}`: a side, a square, what `attack` would take, and any other fields."""
    keys = keys_of(game_of(context.ruleset).figure_model())
    given = {key: value for word in words if is_yaml(word) for key, value in read_fields(word, keys).items()}
    rest = [word for word in words if not is_yaml(word)]
    fields: Fields = {}
    if game_of(context.ruleset).labels_sides and rest and not is_place(rest[0]):
        known = fold(rest[0]) in map(fold, (*sides, *game_of(context.ruleset).usual_sides))
        if known or not (before or "side" in given or "side" in rest):
            fields["side"] = rest.pop(0) if known else _new_side(rest.pop(0))
    # A square stands first or second, so that a later word such as x23 can be a card.
    at = next((index for index, word in enumerate(rest[:2]) if is_place(word)), None)
    if at is not None and "at" in keys.names:
        fields["at"] = rest.pop(at)
        rest = rest[1:] if at and fold(rest[0]) == "at" else rest
    if game_of(context.ruleset).labels_sides and not (before or "side" in (*fields, *given, *map(fold, rest))):
        raise InputError(f"Give {name} a side, like `place {name} red A1`.")
    rest, named_fields = _fields_apart(context, name, rest)
    given |= named_fields
    if rest and rest[0].startswith("@") and not (before or "card" in given):
        rest.insert(0, name)
    if rest:
        typed = _typed(context, " ".join(rest))
        if before and "card" not in typed:
            return _in_one_zone(amended(before, typed), typed | fields | given, fields | given)
        sideless = not {"side", "card"} & {*fields, *typed, *given}
        if sideless or (_says_no_more(typed) and not given):
            # As in `place dwarf L8 move 7` or `place barbarian hero A1`: the name is the card, if there is one.
            with suppress(InputError):
                named = _typed(context, " ".join((name, *rest)))
                typed = named if "card" in named else typed
        fields |= typed
        before = {key: value for key, value in (before or {}).items() if key in ("side", "at")}
    elif not (before or given.keys() - named_fields.keys() or named_fields.keys() & {"card", "stats", "dial"}):
        fields |= _typed(context, name)
    placed = _in_one_zone(before or {}, fields | given, fields | given)
    return {key: value for key, value in placed.items() if value is not None}


def _fields_apart(context: Context, name: str, words: list[str]) -> tuple[list[str], Fields]:
    """The description, and the closing `FIELD VALUE` pairs that it has no words for, such as `beside hero`."""
    model = game_of(context.ruleset).figure_model()
    keys, rest = keys_of(model), list(words)
    fields: Fields = {}
    while at := next((n for n in (2, 1) if len(rest) >= n and keys.matches(rest[-n])), 0):
        for before in ([], [name]):
            with suppress(InputError):
                _typed(context, " ".join((*before, *rest)))
                return rest, fields
        key, value = keys.find(rest[-at]), rest[len(rest) - at + 1 :]
        try:
            taken = take_field(model, key, value)
        except InputError:
            break
        if value or key in fields:
            break
        fields[key], rest = taken, rest[:-at]
    return rest, fields


def _says_no_more(typed: Fields) -> bool:
    """Whether it gives only a side, or what the figure wears and keeps, so that the figure itself is not described."""
    told = {key for key, value in typed.items() if value not in ("?", "?/?/?/?")}
    return typed.keys() == {"side"} or (bool(told & _KEPT) and told <= {*_KEPT, "side", "click", "tokens"})


def _in_one_zone(before: Fields, typed: Fields, changes: Fields) -> Fields:
    """A square brings a figure back to the map, and another zone takes its square away."""
    leaves = ("at", "beside") if typed.get("zone", "map") != "map" else ("zone",) if typed.get("at") else ()
    return {key: value for key, value in before.items() if key not in leaves} | changes


def _new_side(word: str) -> str:
    """Any label may be a side, so the first word of a figure must not be taken for one."""
    from clixjudge.heroclix.vocabulary import ABILITIES, VALUE_NAMES

    if re.search(r"[0-9]{2}|[@/+]|^sideline$", word) or ABILITIES.matches(word) or VALUE_NAMES.matches(word):
        raise InputError(f'Give the side before "{word}", like `place thug blue D1 def 17`, or as `side NAME`.')
    return word


def amended(before: Fields, typed: Fields) -> Fields:
    """Typed values go over the old ones, typed powers join them, and what was not typed stays."""
    typed = {key: value for key, value in typed.items() if value not in ("?", "?/?/?/?")}
    if "stats" in typed and isinstance(before.get("stats"), str):
        pairs = zip(typed["stats"].split("/"), before["stats"].split("/"), strict=False)
        typed["stats"] = "/".join(old if new == "?" else new for new, old in pairs)
    elif "stats" in typed:
        # As with a card that is typed with its values, they replace what the dial shows.
        values = zip(("speed", "attack", "defense", "damage"), typed.pop("stats").split("/"), strict=True)
        typed["replace"] = {slot: int(value) for slot, value in values if value != "?"}
    for key in typed.keys() & before.keys():
        if key == "chosen":
            kept = {text: each for text, each in before[key].items() if fold(text) not in map(fold, typed["chosen"])}
            typed[key] = kept | typed[key]
        elif isinstance(typed[key], list) and key != "equipment":
            typed[key] = [*listed(before[key]), *(each for each in typed[key] if each not in listed(before[key]))]
        elif isinstance(typed[key], dict):
            typed[key] = (before[key] or {}) | typed[key]
    return before | typed


def _typed(context: Context, text: str) -> Fields:
    """Without the card's name, so that every answer calls the figure what its commands do."""
    fields = game_of(context.ruleset).typed_figure(context, text)
    if "name" not in map(fold, text.split()):
        fields.pop("name", None)
    return fields
