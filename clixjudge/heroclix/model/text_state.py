"""What card text leaves in a position: events that it looks back on, effects that last, and what players hold."""

from typing import Any, NamedTuple

from clixjudge.core.squares import Square
from clixjudge.heroclix.language.node import Meaning

# The age of an event of the action in hand. After it, an event's age is the number of turns that have ended since.
THIS_ACTION = -1
# Who did something that a situation only says was done.
SOMEBODY = "?"
# In a player's `this_turn`, once a text has ended the turn.
TURN_IS_OVER = "turn-is-over"

# Names that a text has given to figures, numbers, words or squares. A later one hides an earlier.
Bound = tuple[tuple[str, Any], ...]
Counters = tuple[tuple[str, int], ...]
# What `since_last_turn` may say: the event, and whether the figure did it or had it done to it.
PAST = {
    "healed": ("heal", False),
    "damaged": ("damage-taken", False),
    "hit": ("hit", False),
    "moved": ("move", True),
    "broke-away": ("break-away", True),
}


class Event(NamedTuple):
    """One thing that happened. `language/words/events.py` says what each field holds for each event."""

    name: str
    by: str | None = None
    whom: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()
    kind: str = ""
    amount: int | None = None
    facts: frozenset[str] = frozenset()
    at: tuple[Square, ...] = ()
    # The names of the texts for which the fact `this` holds.
    texts: tuple[str, ...] = ()
    age: int = THIS_ACTION


class Lasting(NamedTuple):
    """Effects that a text has started. They are the text of `holder` until their time is up."""

    effects: Meaning
    text: str
    holder: str
    side: str
    until: str
    # The figure or piece whose text started them.
    source: str
    # Whether they end when the source loses that text.
    tied: bool = False
    bound: Bound = ()
    rule: str = "durations"


class Player(NamedTuple):
    side: str
    counters: Counters = ()
    victory_points: int = 0
    mission_points: int = 0
    # Limits that the side's figures share, or that belong to its pieces.
    used: frozenset[str] = frozenset()
    this_turn: frozenset[str] = frozenset()
    first_player: bool = False
    # The cards whose destruction gave some of its victory points, with how many.
    destroyed: Counters = ()
