"""What is printed on a figure and its card, in the form that the engine reads."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from clixjudge.core.names import as_list
from clixjudge.heroclix.cards.dial import Click, parse_click
from clixjudge.heroclix.language.node import Meaning, Node, frozen, walk
from clixjudge.heroclix.vocabulary import SLOTS

_RULES = {"feat": "feats", "condition": "feats", "feats": "feats", "special-powers": "special-powers"}
_RULES |= {rule: rule for rule in ("vehicle", "countdown-clicks")}


class Text(NamedTuple):
    """A trait or special power: its wording, and as much of its meaning as is known."""

    name: str
    text: str
    # `speed`, `attack`, `defense` or `damage` for a special power; `trait`, or any other label.
    kind: str = "trait"
    modelled: str = "none"
    # What it lets its figure use whenever the figure can use the text.
    grants: tuple[str, ...] = ()
    # Its other effects, with an `unread` one for whatever is not understood.
    meaning: Meaning = ()
    # The only slots on which it shows; empty for all.
    clicks: tuple[int, ...] = ()
    # For the text of a piece: that piece's card.
    card: str | None = None

    def shows_on(self, click: int) -> bool:
        return not self.clicks or click in self.clicks

    @property
    def rule(self) -> str:
        """The rule entry to cite for what it does."""
        return "special-powers" if self.kind in SLOTS else _RULES.get(self.kind, "traits")

    @property
    def chooses_at_start(self) -> bool:
        """Whether a game in progress must already hold a choice for it."""
        opening = (e for e in self.meaning if e.word == "when" and {"game-starts", "enters"}.intersection(e.value))
        remembers = any(node.get("remember") for effect in opening for node in walk(effect))
        turns = (e for e in self.meaning if e.word == "when" and "turn-starts" in e.value and "if" not in e)
        remembers = remembers or any(step.get("remember") for effect in turns for step in effect["do"])
        return remembers or any(map(is_chosen_in_building, self.meaning))


class StartingLine(NamedTuple):
    """A click on which a figure may start, and the point value that buys it (None if the card does not say)."""

    click: int
    points: int | None = None
    colour: str | None = None


class Profile(NamedTuple):
    """`dial` has one entry a physical slot, None for a KO. It is empty when the card has no dial."""

    name: str = ""
    card: str | None = None
    type: str = "character"
    dial: tuple[Click | None, ...] = ()
    starting_lines: tuple[StartingLine, ...] = ()
    points: tuple[int, ...] = ()
    range: int | None = 0
    bolts: int = 1
    size: str = "standard"
    base: str = "1x1"
    keywords: tuple[str, ...] = ()
    # Combat symbols, improved abilities and team abilities, as ids.
    abilities: tuple[str, ...] = ()
    texts: tuple[Text, ...] = ()
    # Doubts about the card's data that a ruling should repeat.
    cautions: tuple[str, ...] = ()
    # Such as unique, prime and title.
    properties: tuple[str, ...] = ()
    # What is printed on a slot, where that is not its number.
    click_labels: tuple[tuple[int, str], ...] = ()
    # An object's weight, type and key phrases.
    phrases: tuple[str, ...] = ()
    # For a piece: its text was written in the situation, or by the text that made it.
    typed: bool = False
    # For a figure in play: its card gives no dial, so `dial` holds only what the situation typed.
    lacks_dial: bool = False

    @property
    def countdown_clicks(self) -> tuple[int, ...]:
        """The slots that show one number, which the data gives in brackets, and no combat values."""
        bracketed = ((slot, self.dial[slot - 1]) for slot, label in self.click_labels if "(" in label)
        return tuple(slot for slot, click in bracketed if click and not any(click.values))


def is_plain_grant(effect: Node) -> bool:
    """Powers for the text's own figure on no condition. They stand or fall with the text, as a dial's do."""
    plain = effect.keys() == {"can_use", "who", "active"} and (effect["who"], effect["active"]) == ("self", "map")
    return plain and not any(power.startswith("$") for power in effect.value)


def is_chosen_in_building(effect: Node) -> bool:
    if effect.word == "theme_keyword":
        return "count" in effect or "any" in effect.value
    return effect.word in ("build_choice", "buy")


def unread(wording: str) -> Node:
    return Node(unread=wording, whose="own", active="anywhere")


def modelled_of(meaning: Sequence[Mapping[str, Any]]) -> str:
    if meaning and all("unread" in effect for effect in meaning):
        return "none"
    return "partial" if any(map(_holds_unread, meaning)) else "full"


def _holds_unread(value: Any) -> bool:
    if isinstance(value, dict):
        return "unread" in value or any(map(_holds_unread, value.values()))
    return isinstance(value, list | tuple) and any(map(_holds_unread, value))


def powers_given(text: Text) -> list[str]:
    """What the text may let its own figure use: outright, on a condition, in a changed form or by choice."""
    found = list(text.grants)
    for effect in text.meaning:
        nodes = list(walk(effect))
        # Inside these, `self` is some other figure.
        lent = (node for node in nodes if node.word in ("has", "apply", "marker") and _is_for_others(node))
        others = {id(inner) for node in lent for inner in walk(node)}
        for node in nodes:
            if node.word in ("can_use", "free_use", "use") and node.get("who") == "self" and id(node) not in others:
                found += [node.value] if node.word == "use" else node.value
        if any(power.startswith("$") for power in found):
            found += [power for node in nodes if node.word == "choose_power" for power in node.value]
            found = [power for power in found if power != "any" and not power.startswith("$")]
    return found


def _is_for_others(node: Node) -> bool:
    return bool(node.get("who" if node.word == "has" else "to", "self") != "self")


def text_of(text: Mapping[str, Any]) -> Text:
    """`meaning` has been checked, and is in its normal form."""
    effects: Meaning = frozen(text.get("meaning", ()))
    plain = [effect for effect in effects if "can_use" in effect and is_plain_grant(effect)]
    grants = (*text.get("grants", ()), *(power for effect in plain for power in effect.value))
    meaning = tuple([effect for effect in effects if effect not in plain]) if plain else effects
    modelled, wording = text.get("modelled", "none"), text.get("text", "")
    if modelled != "full" and all(effect.word != "unread" for effect in meaning):
        meaning += (unread(wording),)
    kind, clicks = text.get("kind", "trait"), tuple(text.get("clicks", ()))
    return Text(text.get("name", ""), wording, kind, modelled, tuple(dict.fromkeys(grants)), meaning, clicks)


def profile_of(card: Mapping[str, Any]) -> Profile:
    """The profile of a validated card, as the catalogue stores it."""
    dial = tuple(map(parse_click, card.get("dial", ())))
    points = tuple(card.get("points", ()))
    lines = tuple(
        StartingLine(line["click"], line.get("points"), line.get("colour")) for line in card.get("starting_lines", ())
    )
    details = card.get("details", {})
    phrases = (details.get("object_size"), details.get("object_type"), *as_list(details.get("object_keyphrases")))
    return Profile(
        phrases=tuple(str(phrase).replace("_", "-") for phrase in phrases if phrase),
        name=card["name"],
        card=card["id"],
        type=card.get("type", "character"),
        dial=dial,
        starting_lines=lines or (StartingLine(1, max(points, default=None)),),
        points=points,
        range=card.get("range", 0 if dial else None),
        bolts=card.get("bolts", 1),
        size=card.get("size", "standard"),
        base=card.get("base", "1x1"),
        keywords=tuple(card.get("keywords", ())),
        abilities=(*card.get("abilities", ()), *card.get("teams", ())),
        texts=tuple(text_of(text) for text in card.get("texts", ())),
        cautions=tuple(card.get("cautions", ())),
        properties=(*card.get("properties", ()), *["unique"] * (card.get("rank") == "unique")),
        click_labels=tuple((int(slot), label) for slot, label in card.get("click_labels", {}).items()),
    )
