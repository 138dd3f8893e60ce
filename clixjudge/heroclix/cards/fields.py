"""The types of the fields that only HeroClix cards and situations have."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from clixjudge.core.model import Several, Whole, word_of
from clixjudge.heroclix.cards.dial import MAX_VALUE
from clixjudge.heroclix.vocabulary import ABILITIES, VALUE_NAMES

Ability = Annotated[str, word_of(ABILITIES)]
ValueName = Annotated[str, word_of(VALUE_NAMES)]
Count = Annotated[Whole, Field(ge=0, le=MAX_VALUE)]
Number = Annotated[Whole, Field(ge=0, le=100_000)]
Amount = Annotated[Whole, Field(ge=-MAX_VALUE, le=MAX_VALUE)]
Modifiers = dict[ValueName, Several[Amount]]
Replacements = dict[ValueName, Count]
# `library/schemas.py` puts the language's own schema in the place of this.
MEANING_SCHEMA = {"x-meaning": True}


def checked_meaning(given: Any) -> list[dict[str, Any]]:
    """In normal form, as plain data. An empty list is the meaning of a text that does nothing."""
    from clixjudge.heroclix.language.check import checked
    from clixjudge.heroclix.language.node import plain

    found: list[dict[str, Any]] = [] if given == [] else plain(checked(given))
    return found


WrittenMeaning = Annotated[list[dict[str, Any]], BeforeValidator(checked_meaning), WithJsonSchema(MEANING_SCHEMA)]
