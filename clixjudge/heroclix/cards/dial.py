"""One click of a combat dial, and its one-line form: `8 charge/10/17 toughness/3`."""

import re
from functools import lru_cache
from typing import NamedTuple

from clixjudge.core.errors import InputError
from clixjudge.core.names import fold
from clixjudge.heroclix.vocabulary import POWERS, SLOTS, SPECIAL, STANDARD_POWERS

KO = "KO"
MAX_VALUE = 99
# A slash starts a new slot only before a value, so that `17 Energy Shield/Deflection` stays whole.
_NEXT_SLOT = re.compile(r"/(?=\s*[-?0-9])")
_SLOT = re.compile(r"\s*([0-9]{1,2}|[-?])(?:\s+(\S.*))?", re.DOTALL)


class Click(NamedTuple):
    """Speed, attack, defense and damage (None where no number is known), and the power in each slot."""

    values: tuple[int | None, ...]
    powers: tuple[str | None, ...] = (None, None, None, None)

    def __str__(self) -> str:
        slots = zip(self.values, self.powers, strict=True)
        return "/".join(f"{'?' if value is None else value}{f' {power}' if power else ''}" for value, power in slots)


@lru_cache(maxsize=4096)
def parse_click(line: str) -> Click | None:
    """Read one line of a dial; None for a KO slot. `?` or `-` stands where there is no number."""
    if line.strip().upper() == KO:
        return None
    parts = _NEXT_SLOT.split(line)
    if len(parts) != len(SLOTS) or not all(map(_matched, parts)):
        raise InputError(f'"{line[:80]}" is not a click. Write speed/attack/defense/damage, like "8 charge/10/17/3".')
    return Click(*zip(*map(_slot, parts, SLOTS), strict=True))


@lru_cache(maxsize=2048)
def _matched(part: str) -> tuple[str, ...]:
    found = _SLOT.fullmatch(part.rstrip())
    return found.groups() if found else ()


@lru_cache(maxsize=2048)
def _slot(part: str, slot: str) -> tuple[int | None, str | None]:
    value, words = _matched(part)
    return int(value) if value.isdigit() else None, _power(words, slot)


def _power(words: str | None, slot: str) -> str | None:
    if words is None:
        return None
    if fold(words) == SPECIAL:
        return SPECIAL
    # The slot settles a short form such as `ss`.
    fitting = [power for power in POWERS.matches(words) if STANDARD_POWERS[power].slot == slot]
    return fitting[0] if len(fitting) == 1 else POWERS.find(words)
