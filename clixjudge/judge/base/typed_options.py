"""Arguments as people type them, read alike by the command line and the Python API."""

import re
from collections.abc import Sequence

from clixjudge.core.errors import InputError
from clixjudge.core.hints import off_page
from clixjudge.core.on_demand import Pattern
from clixjudge.core.squares import looks_like_square

# The field of a map that each option gives.
TERRAIN_OPTIONS = {
    "hindering": "hindering", "blocking": "blocking", "water": "water", "obscuring": "obscuring",
    "wall": "walls", "window": "windows", "door": "doors", "stairs": "stairs",
}  # fmt: skip
_SUM = Pattern(r"(-?[0-9]{1,9})((?: ?[-+] ?[0-9]{1,9})*)")


def printed_and_modifiers(words: Sequence[str]) -> list[int]:
    """`17 +2 -1`."""
    typed = " ".join(words)
    if not (found := _SUM.fullmatch(typed)):
        raise InputError(
            f'Give the printed value, then any modifiers with their signs, like 17 +2; not "{typed[:60]}".'
        )
    return [int(found[1]), *map(int, re.findall("[-+][0-9]+", found[2].replace(" ", "")))]


def require_square(word: str) -> None:
    """On a board with no figures. A word of two letters at most is taken for a mistyped square."""
    if not looks_like_square(word) and sum(map(str.isalpha, word)) > 2:
        how = off_page(" Put figures down with `place` or `table load` in the shell, or with --figure or --file.")
        raise InputError(f'No figure "{word[:40]}" is on the table, which is empty.{how} Or give a square, like C4.')


def both_ends(origin: str, end: str | None) -> tuple[str, str | None]:
    """A line of fire may be typed as one word, like `A1-D4`."""
    if end is None and len(ends := re.split("[-,]", origin)) == 2 and all(map(looks_like_square, ends)):
        return ends[0], ends[1]
    return origin, end
