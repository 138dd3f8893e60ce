"""Something on the table that is no figure: a marker, equipment, or a card that a player holds."""

from collections.abc import Iterable
from typing import NamedTuple

from clixjudge.core.names import fold
from clixjudge.heroclix.cards.profile import Profile

EQUIPMENT, ATTACHMENT, OBJECT, MARKER, ONE_SHOT = "equipment", "attachment", "object", "terrain-marker", "one-shot"
TAROT, MAP_CARD, MYSTERY = "tarot-card", "map", "mystery-card"
INDESTRUCTIBLE, IMMOBILE, SINGLE_USE, LARGE = "indestructible", "immobile", "single-use", "large"
NO_WEAPON, LIFTABLE, UNCOVERED = "no-weapon", "liftable", "uncovered"
# The terrain of a square of a piece that leaves the square as it is.
NO_TERRAIN = ""
# What a marker has where its card does not say: throwing range, reach, thrown damage, close bonus, destroy value.
DEFAULTS = {"range": 4, "reach": 0, "damage": 2, "bonus": 1, "destroy": 3}
# In one list of a situation.
MOST_PIECES = 60


class Piece(NamedTuple):
    # Unique on the table. It names the piece where a figure's key would stand.
    key: str
    profile: Profile
    # The side that brought it or made it, if that is known.
    side: str | None = None
    maker: str | None = None
    # What the situation gave of its five values and its `points`.
    given: tuple[tuple[str, int], ...] = ()
    # Key phrases that the situation gave, beside those of its card.
    marked: tuple[str, ...] = ()
    # Each square as an offset from the first, with its terrain.
    shape: tuple[tuple[int, int, str], ...] = ((0, 0, NO_TERRAIN),)
    # The levels that it adds.
    height: int = 0
    until: str = "game"
    face_down: bool = False
    # It is in the air, in an attack by Telekinesis.
    thrown: bool = False
    counters: tuple[tuple[str, int], ...] = ()
    chosen: tuple[tuple[str, tuple[str, ...]], ...] = ()
    dice: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def id(self) -> str:
        return self.profile.card or self.name

    @property
    def phrases(self) -> set[str]:
        """Its key phrases, and what its text says that it is."""
        texts = self.profile.texts
        said = (word for text in texts for effect in text.meaning if effect.word == "piece_is" for word in effect.value)
        own = (power for text in texts for power in text.grants if self.profile.type == MARKER)
        return {*self.marked, *self.profile.phrases, *said, *own}

    @property
    def weight(self) -> str | None:
        """What kind of object it is; None for a marker that is no object."""
        phrases = self.phrases
        if self.profile.type not in (EQUIPMENT, OBJECT) and phrases.isdisjoint((OBJECT, "light", "heavy")):
            return None
        return IMMOBILE if IMMOBILE in phrases else "heavy" if {"heavy", "ultra-heavy"} & phrases else "light"

    @property
    def terrains(self) -> set[str]:
        return {terrain for _, _, terrain in self.shape}

    @property
    def thing(self) -> str:
        """What it is to somebody who holds it."""
        return self.weight or f"{min(self.terrains - {NO_TERRAIN}, default='terrain')}-marker"

    @property
    def points(self) -> int:
        return dict(self.given).get("points", max(self.profile.points, default=0))

    def known(self, value: str) -> int | None:
        """One of its five values, if the situation or its card gives it. The range of a dial is the wearer's affair."""
        printed = self.profile.range if value == "range" and not self.profile.dial else None
        return dict(self.given).get(value, printed)

    def value(self, value: str) -> int:
        known = self.known(value)
        return DEFAULTS[value] if known is None else known


def is_labelled(piece: Piece, labels: Iterable[str]) -> bool | None:
    """Whether a card is of such a kind, like Spell. None if neither its data nor its `chosen: {kind: ...}` says."""
    kinds = (*piece.profile.keywords, *(kind for name, given in piece.chosen if fold(name) == "kind" for kind in given))
    found = any(fold(label) in fold(each) for label in labels for each in (piece.name, *kinds))
    return found or (False if kinds else None)


def free_key(name: str, taken: set[str]) -> str:
    return next(key for n in range(1, len(taken) + 2) if (key := name if n == 1 else f"{name} {n}") not in taken)
