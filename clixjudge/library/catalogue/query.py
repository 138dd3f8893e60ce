"""Reading a card query into its terms. What a term means is in card_search.py."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from clixjudge.core.errors import InputError
from clixjudge.core.names import Vocabulary
from clixjudge.heroclix.vocabulary import VALUE_NAMES

MAX_QUERY_LENGTH = 1000
MAX_VALUES = 60
# Fields that no HeroClix card has, and the game of each.
_HEROQUEST_NUMBERS = ("body", "mind", "price")
_MARVEL_NUMBERS = ("level", "ko", "henchmen", "requirement", "cost", "threat", "outwit")
OTHER_NUMBERS = (*_HEROQUEST_NUMBERS, *_MARVEL_NUMBERS)
OTHER_FIELDS = {
    **dict.fromkeys((*_HEROQUEST_NUMBERS, "edition", "deck"), "heroquest"),
    **dict.fromkeys((*_MARVEL_NUMBERS, "skill"), "marvel-heroes"),
}
FIELDS = Vocabulary(
    "field",
    {
        **dict.fromkeys(("name", "game", "type", "set", "team", "rarity", "text", "is", "size", "can", "click"), ()),
        **dict.fromkeys(OTHER_FIELDS, ()),
        "format": [],
        "keyword": ["keywords", "kw"],
        "power": ["powers"],
        "points": ["pts"],
        **VALUE_NAMES.names,
        "speed": [*VALUE_NAMES.names["speed"], "move"],
    },
)
_LARGEST = 999_999_999
_SMART_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''")
_PREFIX = re.compile(r"""([^\s:,"']+):""")
# A single quote opens a value only if it also closes one, since names hold apostrophes.
_VALUE = re.compile(r""""([^"]*)"|'([^']*)'(?![^\s,])|([^\s,"]*)""")
_BARE = re.compile(r""""([^"]*)"|'([^']*)'(?!\S)|([^\s"]*)""")
_COMMA = re.compile(r",\s*")
_SPACE = re.compile(r"\s*")
_SPAN = re.compile(r"([0-9]{1,9})?(\.\.)?([0-9]{1,9})?")
_COMPARED = re.compile(r"([a-zA-Z]+)(>=|<=|>|<|==?)([0-9]{1,9})")
_OPENING = re.compile(r"((?:not:)*)(?:([\w-]+):)?(?=\S)", re.IGNORECASE)
# A quote that was kept, or a further term.
_WHOLE_QUERY = re.compile(r"""["\u201c\u2018]|[:,]\s*'|\s\S+:\S""")


class Term(NamedTuple):
    """Holds if any of its values does; if negated, if none does. A bare word is a `name` term."""

    field: str
    values: tuple[str, ...]
    negated: bool = False


def join_arguments(words: Sequence[str]) -> str:
    """One query from several arguments, with the quotes that the shell took from `text:"a b"` put back."""
    if len(words) == 1:
        return words[0]
    return " ".join(map(_as_one_term, words))


def _as_one_term(word: str) -> str:
    opening = opening_of(word)
    if not opening or " " not in word or len(word) > MAX_QUERY_LENGTH or _WHOLE_QUERY.search(word):
        return word
    return quoted(*opening, word.removeprefix(opening[0]))


def opening_of(word: str) -> tuple[str, str] | None:
    """If the word begins a term, as `not:kw:spy` does: what stands before its value, and its field."""
    found = _OPENING.match(word)
    if found and found[2] and found[2][0] != "-" and (fields := FIELDS.matches(found[2])):
        return found[0], fields[0]
    return (found[1], "name") if found and found[1] and not found[2] else None


def values_in(typed: str, field: str) -> list[str]:
    """In a name or a phrase, a comma before a space is punctuation and not "or"."""
    return re.split(r",(?=\S)" if field in ("name", "text") else r",\s*", typed)


def quoted(prefix: str, field: str, typed: str) -> str:
    return prefix + ",".join(value and f'"{value}"' for value in values_in(typed, field))


def checked(query: str) -> str:
    """The query with straight quotes, if it is not too long."""
    if len(query) > MAX_QUERY_LENGTH:
        raise InputError(f"The query is longer than the limit of {MAX_QUERY_LENGTH} characters.")
    return query.translate(_SMART_QUOTES).strip()


def parse_query(query: str) -> list[Term]:
    text = checked(query)
    terms = []
    at = 0
    while at < len(text):
        term, at = _term(text, at)
        terms.append(term)
        at = _matched(_SPACE, text, at).end()
    if sum(len(term.values) for term in terms) > MAX_VALUES:
        raise InputError(f"The query has more than the limit of {MAX_VALUES} values.")
    return terms


def _term(text: str, at: int) -> tuple[Term, int]:
    start, negated = at, False
    while (prefix := _PREFIX.match(text, at)) and prefix[1].lower() == "not":
        at, negated = prefix.end(), not negated
    field = _field(prefix[1]) if prefix else "name"
    at = prefix.end() if prefix else at
    values = []
    while True:
        found = _matched(_VALUE if prefix else _BARE, text, at)
        value, at = "".join(found.groups("")).strip(), found.end()
        if text[at : at + 1] == '"' and '"' not in text[at + 1 :]:
            raise InputError(f"A quote is never closed in {text[start:][:80]}")
        if not value:
            raise InputError(f"A value is missing after {text[start:at] or 'the start of the query'}")
        values.append(value)
        if not prefix or not (comma := _COMMA.match(text, at)):
            break
        at = comma.end()
    if not prefix and found[3] and value.startswith("-"):
        raise InputError(f'To leave cards out, write "not:{value.lstrip("-")[:80]}" rather than "{value[:80]}".')
    if not prefix and found[3] and (compared := _COMPARED.fullmatch(value)) and FIELDS.matches(compared[1]):
        raise InputError(f'Write "{_as_span(*compared.groups())}" rather than "{value[:80]}".')
    if not prefix and found[3] and "," in value.strip(","):
        # `thor,loki` is either; the comma of `Thor, Herald` is part of the name.
        values = [part for part in value.split(",") if part]
    if text[at : at + 1].strip():
        raise InputError(f"Quotes must hold a whole value, unlike in {text[start:][:80]}")
    return Term(field, tuple(values), negated), at


def _as_span(field: str, sign: str, number: str) -> str:
    spans = {">=": f"{number}..", "<=": f"..{number}", ">": f"{int(number) + 1}..", "<": f"..{max(int(number) - 1, 0)}"}
    return f"{field}:{spans.get(sign, number)}"


def _field(word: str) -> str:
    # Names ignore hyphens, which would turn `-power:charge` into its own opposite.
    if word.startswith("-"):
        raise InputError(f'To leave cards out, write "not:{word.lstrip("-")[:80]}:" rather than "{word[:80]}:".')
    return FIELDS.find(word)


def _matched(pattern: re.Pattern[str], text: str, at: int) -> re.Match[str]:
    found = pattern.match(text, at)
    assert found, "these patterns match the empty string"
    return found


def span_of(value: str, field: str) -> tuple[int, int]:
    """The ends, both included, of `50`, `..50`, `13..` or `40..60`."""
    found = _SPAN.fullmatch(value)
    if not found or not (found[1] or found[3]) or (found[3] and not found[2]):
        raise InputError(f'"{value[:80]}" is not a number for {field}. Write 50, ..50, 13.. or 40..60.')
    low = int(found[1] or 0)
    high = int(found[3] or _LARGEST) if found[2] else low
    if low > high:
        raise InputError(f"{field}:{value} runs backwards. Write {high}..{low}.")
    return low, high
