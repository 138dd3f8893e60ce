"""The map and the other fields that are typed after `table`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from clixjudge.core.errors import InputError
from clixjudge.core.names import Vocabulary, fold
from clixjudge.judge.base.context import Context
from clixjudge.judge.games import game_of
from clixjudge.judge.table.typed.words import (
    Fields,
    add_field,
    is_place,
    is_yaml,
    joined,
    keys_of,
    read_fields,
    take_field,
)

_MARKERS = ("marker", "markers")
_NOT_SETTINGS = {"figures": "place", "actions": "act", "rules": "use"}


def setting(context: Context, typed: Sequence[str], situation: Mapping[str, Any]) -> Fields:
    """`turn blue`, `headline {threat: 5}` or `map size 8x8 hindering C3`. The value `none` takes a field away."""
    model = game_of(context.ruleset).situation_model()
    keys, words = keys_of(model), list(typed)
    has_sides = game_of(context.ruleset).labels_sides
    changes: Fields = {}
    while words:
        word = words.pop(0)
        if is_yaml(word):
            changes |= read_fields(word, keys)
        elif has_sides and (fold(word) in _MARKERS or _is_marker([word, *words])):
            changes["map"], words = _map(context, [word, *words], (dict(situation) | changes).get("map")), []
        elif has_sides and fold(word) in ("tarot", "side", "sides") and _is_typed_out(words):
            from clixjudge.judge.table.typed.side_words import sides, tarot

            key, reader = ("tarot", tarot) if fold(word) == "tarot" else ("sides", sides)
            changes[key] = reader(context, words, dict(situation) | {k: v or {} for k, v in changes.items()})
        elif words and words[0].lower() == "none":
            changes[keys.find(word)] = None
            del words[0]
        elif (key := keys.find(word)) == "map" and words:
            changes[key], words = _map(context, words, situation.get("map")), []
        else:
            adds = bool(words) and not is_yaml(words[0])
            changes[key] = joined((dict(situation) | changes).get(key) if adds else None, take_field(model, key, words))
    for key in changes.keys() & _NOT_SETTINGS.keys():
        raise InputError(f"The table's {key} are changed with `{_NOT_SETTINGS[key]}`.")
    return changes


def _is_typed_out(words: list[str]) -> bool:
    return not words or not (is_yaml(words[0]) or fold(words[0]) == "none" or "=" in words[0])


def _is_marker(words: list[str]) -> bool:
    """Smoke and debris are never printed on a map, so they need no `marker` before them."""
    return len(words) > 1 and fold(words[0]) in ("smoke", "debris") and is_place(words[1])


def _map(context: Context, words: list[str], before: Any) -> Fields:
    """A name or a size begins a new map; terrain is drawn on the one that is there."""
    game = game_of(context.ruleset)
    model, name = game.map_model(), []
    keys = Vocabulary("field", {key: _MARKERS if key == "markers" else () for key in keys_of(model).names})
    while words and not (keys.matches(words[0]) or is_yaml(words[0]) or _is_marker(words)):
        name.append(words.pop(0))
    drawn: Fields = dict(before) if isinstance(before, dict) else {"name": before} if before else {}
    if name:
        drawn = {"size" if re.fullmatch(r"\d+[xX]\d+", name[0]) else "name": " ".join(name)}
    while words:
        word = "marker" if _is_marker(words) else words.pop(0)
        if is_yaml(word):
            given = read_fields(word, keys)
        elif (key := keys.find(word)) == "markers" and game.labels_sides and words and _is_typed_out(words):
            from clixjudge.judge.table.typed.side_words import marker

            given = {key: [marker(context, words)]}
        else:
            given = {key: take_field(model, key, words)}
        if given.get("quest") not in (None, "none", drawn.get("quest")):
            # Another quest starts with all its pieces.
            drawn["left_out"] = []
        for key, value in given.items():
            if key == "left_out" and value in (None, "none"):
                drawn[key] = []
            elif value in (None, "none"):
                drawn.pop(key, None)
            elif key != "markers" and isinstance(value, dict) and isinstance(drawn.get(key), dict):
                drawn[key] = drawn[key] | value
            elif model.model_fields[key].default == ():
                add_field(drawn, key, value)
            else:
                drawn[key] = value
    return drawn
