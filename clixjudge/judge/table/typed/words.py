"""Reading typed words as the fields of a game's model.

A word in braces or brackets is YAML. Only the shape is settled here: the game's own models judge the values.
"""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from clixjudge.core.errors import InputError
from clixjudge.core.names import Vocabulary
from clixjudge.core.squares import looks_like_square
from clixjudge.judge.base.questions import commas

if TYPE_CHECKING:
    from pydantic import BaseModel

Fields = dict[str, Any]
NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_LONGEST_PHRASE = 20
_PAIR = re.compile(r"[^=,]+=.")
_NESTED = re.compile(r"[\w-]+\.[a-z][a-z_-]+")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def keys_of(model: "type[BaseModel]") -> Vocabulary:
    return Vocabulary("field", [field.alias or name for name, field in model.model_fields.items()])


def is_yaml(word: str) -> bool:
    return word.startswith(("{", "["))


def is_place(word: str) -> bool:
    return all(map(looks_like_square, re.split("[,/-]", word.rstrip(","))))


def read_braces(word: str) -> Any:
    from clixjudge.library.files.yaml_reader import parse_yaml

    return parse_yaml(word, "what you typed").value


def read_fields(word: str, keys: Vocabulary) -> Fields:
    found = read_braces(word)
    if not isinstance(found, dict):
        raise InputError(f"Give fields in braces, like {{name: value}}, not {word[:40]}.")
    return {keys.find(key): value for key, value in found.items()}


def _value(word: str) -> Any:
    if is_yaml(word):
        return read_braces(word)
    if "," in word:
        return commas([word])
    return int(word) if NUMBER.fullmatch(word) else word


def take_field(model: "type[BaseModel]", key: str, words: list[str]) -> Any:
    """The value of a field, taken from the words that follow its name. A yes-or-no field needs none."""
    field = model.model_fields.get(key)
    if field and (field.annotation in (bool, bool | None) or key == "indoor"):
        if words and words[0].lower() in _TRUTHS:
            return _TRUTHS[words.pop(0).lower()]
        if not (key == "indoor" and words and is_place(words[0])):
            return True
    if not words:
        raise InputError(f'"{key}" needs a value after it.')
    return pairs(words.pop(0)) if _PAIR.match(words[0]) and not is_yaml(words[0]) else _value(words.pop(0))


def pairs(word: str) -> Fields:
    """`threat=5,kind=crime`. An item with no name adds to the list before it, and `ann.team=x` goes a level down."""
    fields: Fields = {}
    for pair in re.split(r",(?=[^,=]+=)", word):
        name, _, value = pair.partition("=")
        outer, _, inner = name.strip().partition(".") if _NESTED.fullmatch(name.strip()) else (name.strip(), "", "")
        typed = _TRUTHS[value] if value in ("true", "false") else _value(value)
        fields = joined(fields, {outer: {inner: typed} if inner else typed})
    return fields


def joined(before: Any, more: Any) -> Any:
    """Two mappings as one, at every level. Anything else is replaced."""
    if not (isinstance(before, dict) and isinstance(more, dict)):
        return more
    return before | {key: joined(before.get(key), value) for key, value in more.items()}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def add_field(fields: Fields, key: str, value: Any) -> None:
    """A field that is given twice becomes a list, which its model refuses if it takes only one."""
    if key != "then" and isinstance(value, dict) and isinstance(old := fields.get(key), dict) and key != "second":
        fields[key] = old | {name: [*listed(old[name]), *listed(v)] if name in old else v for name, v in value.items()}
        return
    fields[key] = [*listed(fields[key]), *listed(value)] if key in fields else value


def phrase_length(words: list[str], known: Callable[[str], object]) -> int:
    """The longest run of leading words that is known; 0 if none is."""
    lengths = range(min(len(words), _LONGEST_PHRASE), 0, -1)
    return next((length for length in lengths if known(" ".join(words[:length]))), 0)


def take_words(words: list[str], length: int) -> str:
    phrase = " ".join(words[:length])
    del words[:length]
    return phrase


def take_phrase(words: list[str], vocabulary: Vocabulary) -> str | None:
    """Take the longest run of leading words that the vocabulary knows."""
    length = phrase_length(words, vocabulary.matches)
    return vocabulary.find(take_words(words, length)) if length else None
