"""Equipment or a feat on a line of its own that says whose it is, as in `Cloak 10 (on Night Owl)`."""

import re
from collections.abc import Sequence
from typing import Any

from clixjudge.core.on_demand import Pattern
from clixjudge.heroclix.vocabulary import FIGURE_TYPES
from clixjudge.judge.heroclix.lists.matching import Matcher
from clixjudge.library.team_lists.rows import Row, bare
from clixjudge.library.team_lists.words import UNIT

_WHOSE = Pattern(
    r"(?P<gear>.+?)[ ,(\[-]+(?:(?:equipped|assigned|attached) (?:to|on|by)|worn by|on|to|for) (?P<who>[^()\[\]]+?)"
    rf"[)\]]?(?P<points>[ ,-]+\(?[0-9]{{1,2}} ?(?:{UNIT})?\)?)?\.?",
    re.IGNORECASE,
)


def without_wearer(row: Row, matcher: Matcher) -> tuple[Row, str] | None:
    """The row of the piece alone, and who has it. None unless the rest is surely such a piece."""
    if row.section != "force" or row.attached or not (found := _WHOSE.fullmatch(row.words)):
        return None
    if (whole := matcher.match(row)).candidates and not whole.doubt:
        return None
    alone = row._replace(words=found["gear"] + (found["points"] or ""))
    match = matcher.match(alone)
    fits = (
        card["type"] in ("equipment", "feat") and reading.points in (None, 0, *card.get("points", ()))
        for card, reading in match.candidates
    )
    return (alone, found["who"]) if match.candidates and not match.doubt and all(fits) else None


def wearer_among(force: Sequence[dict[str, Any]], who: str, matcher: Matcher) -> str | None:
    """The id or name of the one figure that is called so. Copies of a card are alike."""
    found = set()
    for entry in force:
        cards = matcher.finder.with_id(entry["card"]) if "card" in entry else []
        names = [card[key] for card in cards if card["type"] in FIGURE_TYPES for key in ("id", "name")]
        if bare(who) in map(bare, names if cards else [entry.get("name", "")]):
            found.add(entry.get("card") or entry["name"])
    return found.pop() if len(found) == 1 else None
