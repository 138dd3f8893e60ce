"""What a HeroClix player holds, and the markers on the map, as they are typed after `table`."""

from collections.abc import Mapping
from typing import Any

from clixjudge.core.errors import InputError
from clixjudge.core.names import Vocabulary, fold
from clixjudge.heroclix.model.figure_clauses import take_counter
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.questions import commas
from clixjudge.judge.heroclix.called_figure import WORN, piece_called
from clixjudge.judge.table.typed.words import (
    NUMBER,
    Fields,
    is_place,
    listed,
    pairs,
    phrase_length,
    take_phrase,
    take_words,
)

_HELD = ("one-shot", "mystery-card", "id-card", "trick-arrow-card", "terrain-marker", *WORN)
_OF_A_SIDE = Vocabulary(
    "thing that a side holds",
    {"cards": ["card"], "victory_points": ["vp", "points"], "mission_points": ["mission"], "counters": ["counter"]},
)
_OF_A_MARKER = Vocabulary("field of a marker", ("by", "terrain", "damage", "destroy", "range", "elevation", "points"))
_KINDS = ("smoke", "debris", "hindering", "blocking", "water", "obscuring", "elevated", "object")


def _side(words: list[str], situation: Mapping[str, Any], example: str) -> str:
    if not words:
        raise InputError(f"Name the side, like `table {example}`.")
    sides = Vocabulary("side", [str(each["side"]) for each in situation.get("figures", {}).values()])
    if not sides.names:
        raise InputError("`place` a figure of that side first.")
    return take_phrase(words, sides) or sides.find(words[0])


def _card(context: Context, words: list[str], types: tuple[str, ...], noun: str) -> str | None:
    def called(name: str, required: bool = False) -> str | None:
        return piece_called(context, name.rstrip(","), types, noun, required=required)

    if not words:
        raise InputError(f"Name the {noun}.")
    squares = (index for index, word in enumerate(words) if index and is_place(word))
    return called(take_words(words, phrase_length(words, called) or next(squares, len(words))), True)


def _is_none(words: list[str]) -> bool:
    return bool(words) and fold(words[0]) == "none" and bool(words.pop(0))


def tarot(context: Context, words: list[str], situation: Mapping[str, Any]) -> Fields | None:
    """`red The Fool`, or `red none`."""
    side = _side(words, situation, "tarot red CARD")
    others = {key: card for key, card in situation.get("tarot", {}).items() if fold(key) != fold(side)}
    own = {} if _is_none(words) else {side: _card(context, words, ("tarot-card",), "tarot card")}
    return (others | own) or None


def sides(context: Context, words: list[str], situation: Mapping[str, Any]) -> Fields:
    """`red card CARD face down`, `red cards none`, `red 2 vibranium tokens` or `red victory-points 50`."""
    side, before = _side(words, situation, "side red card CARD"), situation.get("sides", {})
    held = dict(next((each for key, each in before.items() if fold(key) == fold(side)), {}))
    if not words:
        raise InputError(f"Say what it holds, like `table side {side} card CARD` or `table side {side} 2 luck tokens`.")
    while words:
        typed: Fields = {}
        if take_counter(words, typed):
            held["counters"] = (held.get("counters") or {}) | typed["counters"]
            continue
        key = take_phrase(words, _OF_A_SIDE) or _OF_A_SIDE.find(words[0])
        if key in ("cards", "counters") and _is_none(words):
            held[key] = [] if key == "cards" else {}
        elif key == "cards":
            held[key] = [*listed(held.get(key) or []), _held_card(context, words)]
        elif key != "counters" and words and NUMBER.fullmatch(words[0]):
            held[key] = int(words.pop(0))
        else:
            raise InputError("Give a number, like `victory-points 50` or `counter luck 2`.")
    return {key: each for key, each in before.items() if fold(key) != fold(side)} | {side: held}


def _held_card(context: Context, words: list[str]) -> Fields:
    card = {"card": _card(context, words, _HELD, "card that a player holds")}
    faces = Vocabulary("face", {"up": ["face up"], "down": ["face down"]})
    face = {"face": side_up} if (side_up := take_phrase(words, faces)) else {}
    if len(words) > 1 and fold(words[0]) == "chosen":
        return card | face | {words.pop(0).lower(): pairs(words.pop(0))}
    return card | face


def marker(context: Context, words: list[str]) -> Fields:
    """`ve027 H6,H7 by hero`, or `smoke B2 B3`."""
    if fold(words[0]) in _KINDS:
        fields: Fields = {"kind": fold(words.pop(0))}
    else:
        fields = {"card": _card(context, words, ("terrain-marker", *WORN), "marker")}
    while words and is_place(words[0]):
        fields.setdefault("at", []).extend(commas([words.pop(0)]))
    if "at" not in fields:
        raise InputError("Give the marker's squares after it, like `table marker smoke B2,B3`.")
    while len(words) > 1 and _OF_A_MARKER.matches(words[0]):
        key, value = _OF_A_MARKER.find(words.pop(0)), words.pop(0)
        fields[key] = int(value) if NUMBER.fullmatch(value) else value
    return fields
