"""A card as the catalogue stores it: together with its facts, so that showing it works nothing out.

The facts come first, so they can be read alone, and pickle writes once whatever the two share.
Nothing is compressed, since that would be a third of a look-up's time.
A catalogue that travels to a phone holds no pickle: there a card is JSON text, without its facts.
"""

import io
import json
import pickle
import zlib
from collections.abc import Sequence
from typing import Any, NoReturn

PlainCard = dict[str, Any]
# A catalogue may be read by another Python than the one that wrote it.
_PROTOCOL = 5
# The CRC of any bytes that are followed by their own CRC.
_SOUND = 0x2144DF1C


class _PlainValues(pickle.Unpickler):
    """A pickle can run code only through a class or function that it names."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError("a card holds more than plain values")


def pack(card: PlainCard, facts: dict[str, Any]) -> bytes:
    pickler = pickle.Pickler(file := io.BytesIO(), _PROTOCOL)
    pickler.dump(facts)
    pickler.dump(card)
    return file.getvalue() + zlib.crc32(file.getvalue()).to_bytes(4, "little")


def unpack(row: Sequence[Any]) -> PlainCard:
    """The row begins with the stored card."""
    if isinstance(row[0], str):
        return dict(json.loads(row[0]))
    reader = _reader(row[0])
    reader.load()
    card: PlainCard = reader.load()
    return card


def unpack_facts(row: Sequence[Any]) -> dict[str, Any]:
    if isinstance(row[0], str):
        from clixjudge.library.catalogue.card_facts import card_facts

        return card_facts(unpack(row))
    facts: dict[str, Any] = _reader(row[0]).load()
    return facts


def _reader(body: bytes) -> _PlainValues:
    # This shows up damage that SQLite would not notice.
    if zlib.crc32(body) != _SOUND:
        raise pickle.UnpicklingError("a card fails its checksum")
    return _PlainValues(io.BytesIO(body))
