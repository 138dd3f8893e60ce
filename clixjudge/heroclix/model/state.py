"""A position as a hashable value: figures, board, running effects and whose turn it is."""

from collections.abc import Mapping
from copy import copy
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from clixjudge.core.squares import Square
from clixjudge.heroclix.cards.dial import Click
from clixjudge.heroclix.cards.profile import Profile, Text
from clixjudge.heroclix.language.node import Meaning, walk
from clixjudge.heroclix.model.board import Board
from clixjudge.heroclix.model.card_box import CardBox
from clixjudge.heroclix.model.piece import Piece
from clixjudge.heroclix.model.text_state import Counters, Event, Lasting, Player
from clixjudge.heroclix.vocabulary import SLOTS, SPECIAL

# What a figure may have done or undergone this turn. Beside these, `this_turn` holds the powers it has used up.
ACTED, TOKENED, MOVED, CARRIED = "acted", "given-a-token", "moved", "carried"
ARRIVED = "arrived"
MAP, SIDELINE, OFF_MAP, ON_CARD, KO_AREA = "map", "sideline", "off-map", "card", "ko"
# Roles that are read from the events of the action in hand.
_ROLE_EVENTS = {"carried": "carry", "passed": "move", "path_of": "move"}


def mentions_of(meaning: Meaning) -> frozenset[str]:
    found = frozenset().union(*(effect.mentions for effect in meaning))
    return found.union(event for role, event in _ROLE_EVENTS.items() if role in found)


def looks_back_on(meaning: Meaning) -> set[tuple[str, bool]]:
    """Each kind of event that the meaning asks about later, and whether for the whole game."""
    asking = [node for node in walk(meaning) if node.word in ("happened", "times_happened", "total_of")]
    found = {(event, node["since"] in ("game", "last-turn-start")) for node in asking for event in node.value.value}
    found |= {(e, False) for node in walk(meaning) if "where_happened" in node for e in node["where_happened"].value}
    found |= {(event, False) for node in walk(meaning) if node.word == "nth" for event in node["of"].value}
    # An action that was played here is thereby told from one that may have been an attack.
    spans = {node["since"] for node in asking if "attack" in node.value.value}
    found |= {("action", False)} if spans - {"attack", "action"} else set()
    return found | {(event, False) for role, event in _ROLE_EVENTS.items() if role in mentions_of(meaning)}


class Character:
    """The part of a figure that play does not change. Compared by identity."""

    def __init__(self, label: str, profile: Profile, given: Mapping[str, Any]) -> None:
        self.label = label
        self.profile = profile
        # The fields of the situation that described it, to be handed back with the new position.
        self.given = given
        self.start = 1
        self.points: int | None = None
        # Typed values with no number of clicks: the last click repeats for ever.
        self.endless = False
        self.bystander = profile.type == "bystander"
        self.powers: tuple[str, ...] = ()
        # What it named for an ability at the start of the game.
        self.chosen: Mapping[str, str] = {}
        # The same character with nothing worn.
        self.bare = self
        # It only stands in for a marker or a card.
        self.is_piece = False

    def with_texts(self, texts: tuple[Text, ...]) -> "Character":
        """The same character, with the texts of what it wears."""
        other = copy(self)
        other.profile = self.profile._replace(texts=(*self.profile.texts, *texts))
        for name, attribute in vars(Character).items():
            if isinstance(attribute, cached_property):
                vars(other).pop(name, None)
        return other

    @cached_property
    def meaning(self) -> Meaning:
        return tuple(effect for text in self.profile.texts for effect in text.meaning)

    @cached_property
    def mentions(self) -> frozenset[str]:
        return mentions_of(self.meaning)

    @cached_property
    def words(self) -> frozenset[str]:
        """Those with which its effects begin."""
        return frozenset(effect.word for effect in self.meaning)

    @cached_property
    def looks_back_on(self) -> set[tuple[str, bool]]:
        return looks_back_on(self.meaning)

    def slot_of(self, printed: int) -> int:
        """The slot on which this click number is printed, on the dial in play if there are several."""
        labels = dict(self.profile.click_labels)
        slots = [n for n in range(1, len(self.profile.dial) + 1) if labels.get(n, str(n)) == str(printed)]
        return next((slot for slot in slots if slot >= self.start), slots[-1] if slots else printed)

    def click(self, number: int) -> Click | None:
        """None for a KO."""
        dial = self.profile.dial
        if number > len(dial):
            return dial[-1] if self.endless else None
        return dial[number - 1] if number >= 1 else None

    def texts_on(self, number: int) -> list[Text]:
        """Its traits, and the special powers that show on this click."""
        click = self.click(number)
        powers = click.powers if click else (None,) * len(SLOTS)
        showing = {slot for slot, power in zip(SLOTS, powers, strict=True) if power == SPECIAL}
        texts = (text for text in self.profile.texts if text.shows_on(number))
        return [text for text in texts if text.kind not in SLOTS or text.kind in showing]


class Figure(NamedTuple):
    name: str
    character: Character
    side: str
    click: int | None
    at: tuple[Square, ...] = ()
    tokens: int = 0
    holding: str | None = None
    soaring: bool = False
    this_turn: frozenset[str] = frozenset()
    # Clicks lost since the situation began.
    damage: int = 0
    left_start: bool = False
    # With no map: the figures that it is said to be adjacent to.
    beside: frozenset[str] = frozenset()
    captor: str | None = None
    # In the first round: the squares on which it began the game, if they are known.
    began_at: tuple[Square, ...] = ()
    # They were given, and not presumed from where it stood.
    start_given: bool = False
    zone: str = MAP
    equipment: tuple[Piece, ...] = ()
    attached: tuple[Piece, ...] = ()
    # What it is holding, where that is no standard object or marker.
    held: Piece | None = None
    counters: Counters = ()
    # Named tokens that it may have been given as the game or a turn began, where the situation does not say.
    may_hold: frozenset[str] = frozenset()
    # By the name of a text: the effects that the start of a turn may have given, where the situation does not say.
    untold: tuple[tuple[str, Meaning], ...] = ()
    # What it has chosen and still holds, by the name of the text.
    chosen: tuple[tuple[str, tuple[str, ...]], ...] = ()
    # Its uses of once a game that are spent.
    used: frozenset[str] = frozenset()
    revealed: frozenset[int] = frozenset()
    # The dice on its card.
    dice: tuple[int, ...] = ()
    # The figure that generated it.
    maker: str | None = None
    # It began in neither a starting force nor a Sideline.
    from_outside: bool = False
    # The points of the character that it replaced, if those are what its KO scores.
    worth: int = 0
    # The side on which it began, while it is on another; and for how long it is lent, and by which side.
    home: str | None = None
    lent: tuple[str, str] | None = None
    # The other figure on whose card it is.
    host: str | None = None
    # Out of the game, which is a KO to all but the texts that look for one.
    removed: bool = False
    # Once it has left the map: where it last stood, on which click, and what it could use.
    last_at: tuple[Square, ...] = ()
    last_click: int | None = None
    had: frozenset[str] = frozenset()

    @property
    def label(self) -> str:
        return self.character.label

    @property
    def in_play(self) -> bool:
        return self.click is not None and self.captor is None and self.zone == MAP

    @property
    def large_base(self) -> bool:
        return len(self.at) > 1 or self.character.profile.base != "1x1"

    def printed(self, value: str) -> int | None:
        if value == "range":
            return self.character.profile.range
        click = self.character.click(self.click or 0)
        return click.values[SLOTS.index(value)] if click else None

    def count_of(self, counter: str) -> int:
        return dict(self.counters).get(counter.lower(), 0)

    def marked(self, *marks: str) -> "Figure":
        return self._replace(this_turn=self.this_turn.union(marks))


class Kind(StrEnum):
    """What an effect does to its target. `what` holds the combat value, ability or figure concerned."""

    MODIFIER = "modifier"
    REPLACE = "replace"
    MAY_REPLACE = "may-replace"
    HALVE = "halve"
    DOUBLE = "double"
    MINIMUM = "minimum"
    MAXIMUM = "maximum"
    GRANT = "grant"
    CANNOT_USE = "cannot-use"
    NO_POWERS = "no-powers"
    NO_MODIFIERS = "no-modifiers"
    CANNOT_TARGET = "cannot-target"
    CANNOT_APPROACH = "cannot-approach"
    MARKERS = "markers"
    # What the target holds is a marker of the source's power, and leaves with the others.
    HOLDS_MARKER = "holds-marker"
    # Read only by the power that made it.
    NOTE = "note"


class Until(StrEnum):
    NOW = "now"
    TURN = "turn"
    NEXT_TURN = "next-turn"
    KEPT = "kept"


class Effect(NamedTuple):
    """`power` is the rule entry behind it. With a `via`, it lasts only while `source` has the power from there."""

    kind: Kind
    target: str
    what: str = ""
    amount: int = 0
    power: str = "modifiers"
    source: str | None = None
    until: Until = Until.NOW
    # Whose next turn ends it.
    side: str | None = None
    via: str | None = None
    # The card text that holds it up, for one that is worked out afresh and is no part of the position.
    text: Text | None = None


class Theme(NamedTuple):
    side: str
    keyword: str
    rerolls: int


class State(NamedTuple):
    figures: tuple[Figure, ...]
    board: Board
    sides: tuple[str, ...]
    turn: str
    effects: tuple[Effect, ...] = ()
    first_round: bool = False
    build: int = 300
    actions_used: int = 0
    extra_actions: int = 0
    # Once an action has been given, the beginning of the turn is over.
    turn_begun: bool = False
    themes: tuple[Theme, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    history: tuple[Event, ...] = ()
    # Only those sides that hold anything.
    players: tuple[Player, ...] = ()
    # The players' cards, tarot included, and the map's.
    held: tuple[Piece, ...] = ()
    cards: CardBox = CardBox()
    # Whether every character of every force is listed.
    whole_game: bool = False
