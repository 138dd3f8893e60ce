"""Working out every card's formats and related cards, for the cache that `kin.py` reads."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from clixjudge.core.errors import InputError
from clixjudge.core.names import fold
from clixjudge.core.rulesets import GAME_OF
from clixjudge.heroclix.cards.profile import profile_of
from clixjudge.heroclix.model.card_box import is_linked
from clixjudge.heroclix.steps.newcomers import ANY, is_called
from clixjudge.heroclix.teams.formats.cards import Gate, breaches, label
from clixjudge.heroclix.teams.formats.checks import doubts, on_its_own
from clixjudge.heroclix.teams.formats.format import ILLEGAL, LEGAL, UNSURE
from clixjudge.judge.base.context import Context
from clixjudge.judge.heroclix.teams.formats import edition_doubt, gate_of
from clixjudge.library.catalogue.catalogue import PlainCard
from clixjudge.library.files.cache import fingerprint
from clixjudge.library.files.formats import Formats


def kin_of_all(context: Context) -> dict[str, Any]:
    """Most cards stand as the rest of their set does, so only the others are listed by id."""
    warnings: list[str] = []
    formats = Formats(context.home, warnings.append)
    gates = []
    for format in formats.all():
        try:
            gates.append(gate_of(context.under(context.ruleset), format))
        except InputError as error:
            warnings.append(f"{error.message} {format.title} is left out.")
    # Each standing in one format has a number, and so has each pattern of them in all formats.
    standings: dict[str, int] = {}
    patterns: dict[tuple[int, ...], int] = {}
    sets: dict[str, dict[str, int]] = defaultdict(dict)
    family = _Family()
    for card in context.catalogue.all("heroclix"):
        pattern = tuple(standings.setdefault(json.dumps(_standing(gate, card)), len(standings)) for gate in gates)
        sets[card.get("set", {}).get("id", "")][card["id"]] = patterns.setdefault(pattern, len(patterns))
        family.add(card)
    by_set = {key: Counter(cards.values()).most_common(1)[0][0] for key, cards in sets.items()}
    related = family.related()
    extended = sorted(map(str, formats.named_files))
    return {
        "standings": [json.loads(each) for each in standings],
        "patterns": list(patterns),
        "by_set": by_set,
        "by_card": {card: n for key, cards in sets.items() for card, n in cards.items() if n != by_set[key]},
        "doubts": {ruleset: _doubts(context.under(ruleset), gates) for ruleset in GAME_OF},
        "related": related,
        "names": {card: family.names[card] for card in related},
        "warnings": list(dict.fromkeys(warnings)),
        "extended": extended,
        "extended_stamp": fingerprint(extended, 0),
    }


def _doubts(context: Context, gates: list[Gate]) -> dict[str, list[str]]:
    found = {gate.format.format: [*edition_doubt(context, gate.format), *doubts(gate)] for gate in gates}
    return {format: said for format, said in found.items() if said}


def _standing(gate: Gate, card: PlainCard) -> dict[str, Any]:
    found = on_its_own(gate, card)
    standing = ILLEGAL if breaches(found) else UNSURE if found else LEGAL
    # Without the card's name, a whole set shares its reasons.
    reasons = [each.text.replace(label(card), "this card") for each in found]
    is_restricted = standing != ILLEGAL and any(each.standing(card, True) != LEGAL for each in gate.restricted)
    return {
        "id": gate.format.format,
        "name": gate.format.title,
        "standing": standing,
        "reasons": [text[0].upper() + text[1:] for text in reasons],
        **({"restricted": True} if is_restricted else {}),
    }


class _Family:
    """The links between cards. A name in a meaning is found as a ruling finds it: among the card's own bystanders."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        self._bystanders: dict[str, PlainCard] = {}
        self._copies: dict[str, tuple[str, str]] = {}
        self._generating: dict[str, list[str]] = {}

    def add(self, card: PlainCard) -> None:
        self.names[card["id"]] = card["name"]
        if card["type"] == "bystander":
            self._bystanders[card["id"]] = card
        if "copy_of" in card:
            how = "team_ups" if "team-up" in card.get("properties", ()) else "other_cards"
            self._copies[card["id"]] = card["copy_of"], how
        if words := list(_generated([text.get("meaning") for text in card.get("texts", ())])):
            self._generating[card["id"]] = words

    def related(self) -> dict[str, dict[str, list[str]]]:
        found: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))

        def link(one: str, how: str, other: str, back: str) -> None:
            if other not in found[one][how]:
                found[one][how].append(other)
                found[other][back].append(one)

        for piece in self._bystanders:
            begun = (piece[:length] for length in range(1, len(piece)))
            owners = [c for c in begun if c in self.names and c not in self._bystanders and is_linked(piece, c)]
            # `049bt` is the bystander token of 049, not a piece of 049b.
            for card in [card for card in owners if piece.startswith(f"{card}bt")] or owners:
                link(card, "bystanders", piece, "printed_with")
        for copy, (figure, how) in self._copies.items():
            if figure in self.names:
                link(figure, how, copy, "figure")
                for piece in found[figure].get("bystanders", ()):
                    link(copy, "bystanders", piece, "printed_with")
        ids = {fold(card): card for card in self.names}
        for card, words in self._generating.items():
            own = [profile_of(self._bystanders[piece]) for piece in found.get(card, {}).get("bystanders", ())]
            for word in words:
                by_name = [str(each.card) for each in own if word == ANY or is_called(each, word)]
                for piece in [ids[fold(word)]] if fold(word) in ids else by_name:
                    link(card, "generates", piece, "generated_by")
        return found


def _generated(meaning: Any) -> Iterator[str]:
    """The names and ids that its `generate` steps give."""
    if isinstance(meaning, Mapping):
        named = meaning.get("generate", ())
        yield from (word for word in ([named] if isinstance(named, str) else named) if isinstance(word, str))
        meaning = list(meaning.values())
    if isinstance(meaning, list):
        for part in meaning:
            yield from _generated(part)
