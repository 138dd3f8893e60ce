"""The cards that someone means by `Electro`, `Electro 50`, `Electro spv` or `spv 054`, in a look-up or a ruling."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from clixjudge.core.errors import InputError
from clixjudge.core.names import fold, listing, unaccented
from clixjudge.core.on_demand import Pattern
from clixjudge.heroclix.vocabulary import ABILITIES
from clixjudge.judge.base.context import Context
from clixjudge.judge.heroclix.usual_format import in_usual_format
from clixjudge.library.catalogue.catalogue import PlainCard
from clixjudge.library.catalogue.namesakes import newest_first

GAME = "heroclix"
_PRICED = Pattern(r"(.+?) (?:points |pts )?([1-9][0-9]{0,3})(?: ?pts| points)?", re.IGNORECASE)
_SPACED_ID = Pattern(r"(?:(.+) )?(\w+) #?([0-9]{1,3})([a-z]{0,3})", re.IGNORECASE)
_LONGEST = 200


class WrongPrice(InputError):
    """The name is known, but no card of it costs what follows it."""


class Called(NamedTuple):
    cards: list[PlainCard]
    points: int | None = None
    # The points or the format told it from others of its name, so a ruling must say which card it took.
    has_namesakes: bool = False


def called_cards(context: Context, words: str, types: Sequence[str] | None = None, *, priced: bool = True) -> Called:
    """The HeroClix cards of these types, or of any, newest first. Only an id escapes the usual format."""
    found, points, namesakes = _figures(context, words, types), None, 0
    if not found and len(words) <= _LONGEST:
        if priced and (price := _PRICED.fullmatch(words)) and (others := _figures(context, price[1], types)):
            points, namesakes = int(price[2]), len(others)
            found = [card for card in others if points in card.get("points", ())]
            if not found and (prices := sorted({each for card in others for each in card.get("points", ())})):
                raise WrongPrice(f'"{price[1]}" is not played at {points} points, only at {listing(prices, "or")}.')
        elif found := _figures(context, closed_up(words), types):
            return Called(found)
    typed = unaccented(words).split()
    if any(unaccented(card["id"]) in typed for card in found):
        return Called(found, points, namesakes > 1)
    kept = in_usual_format(context, f'"{words}"', found)
    return Called(newest_first(kept), points, namesakes > 1 or len(kept) < len(found))


def closed_up(words: str) -> str:
    """`spv 54` as the id `spv054`."""
    spaced = _SPACED_ID.fullmatch(words) if len(words) <= _LONGEST else None
    return f"{spaced[1] or ''} {spaced[2]}{spaced[3].zfill(3)}{spaced[4]}".strip() if spaced else words


def _figures(context: Context, words: str, types: Sequence[str] | None) -> list[PlainCard]:
    """A name may be followed by its id or its set's code, unless that word is a power's short form too."""
    name, _, last = words.rpartition(" ")
    if (figures := _named(context, words, types)) or not name or ABILITIES.matches(last):
        return figures
    return [
        card
        for card in _named(context, name, types)
        if fold(last) in (fold(card["id"]), fold((card.get("set") or card)["id"]))
    ]


def _named(context: Context, name: str, types: Sequence[str] | None) -> list[PlainCard]:
    return [card for card in context.catalogue.named(name, GAME) if types is None or card["type"] in types]
