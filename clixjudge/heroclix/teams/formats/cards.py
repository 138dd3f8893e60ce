"""Whether a format admits one card: its set, its type, its rarity and the bans."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from clixjudge.core.names import fold, listing, nearest
from clixjudge.core.ruling import DOUBTS
from clixjudge.heroclix.teams.formats.format import ILLEGAL, LEGAL, UNSURE, Finding, Format, Listed

Card = Mapping[str, Any]


class Entry(NamedTuple):
    """A line of a ban list, with the ids of the installed cards that it may mean."""

    listed: Listed
    ids: frozenset[str]

    def standing(self, card: Card, installed: bool) -> str:
        """`illegal` if this is the card, `unsure` if it may be, and otherwise `legal`."""
        if installed and self.ids:
            if not self.ids & {card["id"], card.get("copy_of")}:
                return LEGAL
            return ILLEGAL if len(self.ids) == 1 else UNSURE
        if fold(card.get("id") or "") == fold(self.listed.card):
            return ILLEGAL
        return UNSURE if fold(card["name"]) in (fold(self.listed.card), fold(self.listed.name or "")) else LEGAL


class Gate:
    """A format, matched against the installed cards. `named` gives the cards of an id or a name, and `earliest`
    the day before which an undated set cannot have come out."""

    def __init__(
        self,
        format: Format,
        named: Callable[[str], Sequence[Card]],
        set_names: Sequence[str],
        earliest: Callable[[str], str | None],
    ) -> None:
        self.format = format
        self._earliest = earliest
        # What tells a Modern element, for a format that caps them.
        self.modern: Gate | None = None
        self._menu = format.maps.menu if format.maps else ()
        self.bans = [_entry(listed, named) for listed in format.bans]
        self.restricted = [_entry(listed, named) for listed in format.restricted]
        sets = format.sets
        lists = ((LEGAL, sets.legal), (UNSURE, sets.unsure), (ILLEGAL, sets.illegal))
        self._listed = {fold(name): standing for standing, names in lists for name in names}
        installed = set(map(fold, set_names))
        self._unknown_sets = {fold(name): name for _, names in lists for name in names if fold(name) not in installed}
        self.unknown_barred_sets = [name for name in sets.illegal if fold(name) not in installed]
        self._of_set: dict[str, tuple[str, str]] = {}
        self._limits_sets, self._grounds = "sets" in format.limited, cache(format.grounds)

    def finding(self, part: str, name: str, text: str, fix: str) -> Finding:
        """A breach, which is certain only if that part of the format is sourced."""
        basis = self._grounds(part).basis
        return Finding(name, f"{text} That limit is {DOUBTS[basis]}.") if basis in DOUBTS else Finding(name, text, fix)

    def findings(self, card: Card) -> list[Finding]:
        """For a card in the database."""
        admission = () if self.is_on_menu(card) else (*self._by_set(card), *self.by_menu(card, installed=True))
        found = [*self.barred(card, installed=True), *admission, *self._by_rarity(card)]
        return breaches(found) or found

    def surely_refuses(self, card: Card) -> bool:
        return bool(breaches(self.findings(card)))

    def surely_refuses_set(self, card_set: Mapping[str, str]) -> bool:
        """All of it but its Legacy cards, and those of `types_apart`."""
        is_certain = self._limits_sets and self._grounds("sets").basis not in DOUBTS
        return is_certain and self._standing_of(card_set)[0] == ILLEGAL

    @property
    def types_apart(self) -> tuple[str, ...]:
        """The types of card that need not stand as their sets do."""
        return "map", *self.format.sets.exempt

    def barred(self, card: Card, installed: bool) -> Iterator[Finding]:
        """What can be told from a name, a type and perhaps an id."""
        name, title = card["name"], self.format.title
        if card["type"] in self.format.banned_types:
            yield self._out("banned_types", card, f"is of the type {card['type']}, which {title} does not allow")
        for ban in self.bans:
            standing = ban.standing(card, installed)
            if standing == ILLEGAL:
                yield self._out("bans", card, f"is banned in {title}")
            elif standing == UNSURE:
                yield Finding(name, f"{title} bans {ban.listed}, and {label(card)} may or may not be that card.")

    def is_on_menu(self, card: Card) -> bool:
        if card["type"] != "map":
            return False
        words = (fold(card.get("id") or ""), fold(card["name"]))
        return any(fold(each.card) in words for each in self._menu)

    def by_menu(self, card: Card, installed: bool) -> Iterator[Finding]:
        if card["type"] != "map" or not (self.format.maps and self._menu) or self.is_on_menu(card):
            return
        name, date = card["name"], self.format.grounds("maps").date
        menu = f"the menu of maps for {self.format.title}" + (f" ({date})" if date else "")
        if namesake := next((each for each in self._menu if fold(each.name or "") == fold(name)), None):
            yield Finding(name, f"{label(card)} may not be the map meant by {namesake} on {menu}.")
        elif installed and self.format.maps.others == ILLEGAL:
            yield self._out("maps", card, f"is not on {menu}")
        else:
            yield Finding(name, f"{label(card)} is not on {menu}. Check that the event allows it.")

    def _out(self, part: str, card: Card, why: str) -> Finding:
        return self.finding(part, card["name"], f"{label(card)} {why}.", f"Replace {label(card)}.")

    def _by_set(self, card: Card) -> Iterator[Finding]:
        format = self.format
        legacy = format.legacy if "legacy" in card.get("properties", ()) else "with-set"
        if legacy == ILLEGAL:
            yield self._out("legacy", card, f"is a Legacy card, which {format.title} does not allow")
        if legacy in (LEGAL, ILLEGAL) or not self._limits_sets or card["type"] in format.sets.exempt:
            return
        if not card.get("set"):
            yield Finding(card["name"], f"{label(card)} has no known set, so it may not be legal in {format.title}.")
            return
        card_set = card["set"]
        standing, why = self._standing_of(card_set)
        why = f"is from {card_set.get('name') or card_set['id']}, {why}"
        if standing == ILLEGAL and legacy == UNSURE:
            yield Finding(card["name"], f"{label(card)} {why}; whether its Legacy card still admits it is not known.")
        elif standing == ILLEGAL:
            yield self._out("sets", card, why)
        elif standing == UNSURE:
            yield Finding(card["name"], f"{label(card)} {why}.")

    def _standing_of(self, card_set: Mapping[str, str]) -> tuple[str, str]:
        if card_set["id"] not in self._of_set:
            self._of_set[card_set["id"]] = self._set_standing(card_set)
        return self._of_set[card_set["id"]]

    def _set_standing(self, card_set: Mapping[str, str]) -> tuple[str, str]:
        sets, title, released = self.format.sets, self.format.title, card_set.get("released")
        names = [fold(card_set["id"]), fold(card_set.get("name") or card_set["id"])]
        plainly = {LEGAL: "", UNSURE: f"whose place in {title} is not known", ILLEGAL: f"which is not in {title}"}
        for name in names:
            if name in self._listed:
                return self._listed[name], plainly[self._listed[name]]
        for name in names:
            meant = nearest(name, self._unknown_sets, 1)
            if meant and self._listed[fold(meant[0])] == LEGAL and sets.unlisted == ILLEGAL:
                return UNSURE, f'which {title} may mean by "{meant[0]}"'
        if released and sets.since and _before(released, sets.since):
            return ILLEGAL, f"released {released}; {title} has no set from before {sets.since}"
        if released and sets.until and _before(sets.until, released):
            return ILLEGAL, f"released {released}; {title} has no set from after {sets.until}"
        earliest = None if released else self._earliest(card_set["id"])
        if earliest and sets.until and _before(sets.until, earliest):
            return ILLEGAL, f"not released before {earliest[:4]}; {title} has no set from after {sets.until}"
        # "This set and all later ones" holds however new a set is.
        is_open_ended = sets.unlisted == LEGAL and sets.since and not sets.until
        if is_open_ended and (known := released or earliest) and known >= (sets.since or ""):
            return LEGAL, ""
        if sets.unlisted == LEGAL and (sets.since or sets.until) and len(released or "") < len("2000-01-01"):
            return UNSURE, f"which has no exact release date here, and {title} goes by dates"
        dated = self.format.grounds("sets").date
        if released and dated and _before(dated, released) and not sets.until:
            return UNSURE, f"which is newer than the list of sets for {title} ({dated})"
        return sets.unlisted, plainly[sets.unlisted]

    def _by_rarity(self, card: Card) -> Iterator[Finding]:
        allowed, title = self.format.rarities, self.format.title
        if not allowed or card["type"] != "character":
            return
        rarity = "limited-edition" if "legacy" in card.get("properties", ()) else card.get("rarity")
        if rarity is None:
            yield Finding(card["name"], f"{label(card)} has no known rarity, and {title} limits rarities.")
        elif rarity not in allowed:
            yield self._out("rarities", card, f"is {rarity}, and {title} allows only {listing(allowed)}")


def breaches(findings: Iterable[Finding]) -> list[Finding]:
    """Those that are certain."""
    return [finding for finding in findings if finding.fix]


def label(card: Card) -> str:
    return f"{card['name']} ({card['id']})" if card.get("id") else str(card["name"])


def _before(one: str, other: str) -> bool:
    """A set may be dated to the year or the month only."""
    shared = min(len(one), len(other))
    return one[:shared] < other[:shared]


def _entry(listed: Listed, named: Callable[[str], Sequence[Card]]) -> Entry:
    cards = named(listed.card)
    if cards and not listed.name and fold(cards[0]["name"]) != fold(listed.card):
        listed = listed.model_copy(update={"name": cards[0]["name"]})
    return Entry(listed, frozenset(card["id"] for card in cards))
