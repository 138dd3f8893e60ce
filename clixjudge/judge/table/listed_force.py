"""A team list as one side of the table."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from clixjudge.core.dice import Choice
from clixjudge.core.errors import InputError, NeedsInput
from clixjudge.core.names import fold, listing
from clixjudge.heroclix.cards.profile import profile_of
from clixjudge.heroclix.editions.building import BUILD_RULES
from clixjudge.heroclix.queries.piece_fields import HELD
from clixjudge.heroclix.teams.force import Element, places_of
from clixjudge.heroclix.teams.spec import TeamSpec
from clixjudge.heroclix.vocabulary import FIGURE_TYPES
from clixjudge.judge import ask
from clixjudge.judge.base.context import Context
from clixjudge.judge.heroclix.lists.picking import Picker
from clixjudge.judge.heroclix.teams.forces import force_of
from clixjudge.judge.heroclix.teams.formats import gate_for_file
from clixjudge.judge.table.typed.words import Fields
from clixjudge.library.files.document import Document
from clixjudge.library.files.validation import validate

# This doubt is asked about, or noted, when the piece is laid out.
_NO_WEARER = "does not say who wears"


class ListedForce:
    """`notes` say whatever of the list the table does not hold just as it is written."""

    def __init__(self, context: Context, side: str, document: Document, build: int | None, format: str | None):
        self.context, self.side, self.file = context, side, document.name
        self.verdict = ask.team(context, document, build, format)
        spec = validate(TeamSpec, document)
        picker = Picker(gate_for_file(context, document, spec.format, format))
        self.force = force_of(context, document, self.verdict["build"], picker)
        self.notes: list[str] = []
        self._settle([text for text in self.force.unverified if _NO_WEARER not in text])
        if not self.force.figures:
            raise InputError(f"{self.file}: the starting force has no figure.")
        if self.force.sideline and not BUILD_RULES[context.ruleset].sideline:
            self._note(f"{context.ruleset} has no Sideline, so the list's is left off the table.")
            self.force = self.force._replace(sideline=())
        self.members = [*self.force.figures, *(each for each in self.force.sideline if each.kind in FIGURE_TYPES)]
        self.figures: dict[str, Fields] = {}
        self.cards: list[Fields] = []
        self.conditions: list[str] = []

    def lay_out(self, keys: Sequence[str]) -> None:
        """`keys` are those of `members`."""
        self.starters = list(keys[: len(self.force.figures)])
        for key, element in zip(keys, self.members, strict=True):
            self.figures[key] = self._figure(element, key, keys)
        for element in self.force.elements:
            if element.kind not in FIGURE_TYPES:
                self._piece(element, in_force=True)
        for element in self.force.sideline:
            if element.kind not in FIGURE_TYPES:
                self._piece(element, in_force=False)
        for element in self.force.maps:
            if element.traits:
                self._note(f"the bonuses of {element.name} are not applied.")

    def _settle(self, doubts: Sequence[str]) -> None:
        """`team` can judge a list around its doubts, but a table holds one reading, which somebody must vouch for."""
        by_line: dict[str, str] = {}
        for text in doubts:
            line = found[0] if (found := re.match(r"Line \d+: ", text)) else text
            by_line[line] = f"{by_line[line]} {text.removeprefix(line)}".strip() if line in by_line else text
        for text in by_line.values():
            if self._asked(Element("", self.file), f"{text} Load it as read?", ("yes", "no")) != "yes":
                raise InputError(
                    f"{self.file}: {' '.join(by_line.values())} Settle that in the list, and load it again."
                )
            self._note(text)

    def _note(self, text: str) -> None:
        self.notes.append(f"{self.side}: {text}")

    def _refusal(self, element: Element, text: str) -> InputError:
        return InputError(f"{self.file}{f', line {element.line}' if element.line else ''}: {text}")

    def _asked(self, element: Element, text: str, options: Sequence[str]) -> str | None:
        with suppress(NeedsInput):
            if self.context.asker:
                return self.context.asker.choose(Choice("card", element.name, f"{self.file}: {text}", tuple(options)))
        return None

    def _figure(self, element: Element, key: str, keys: Sequence[str]) -> Fields:
        if not element.card:
            advice = "Correct the line, or take it out and `place` the figure with its values."
            raise self._refusal(element, f"{element.label} is not among the cards, so it has no dial. {advice}")
        # The starting force waits off the map until it is given its squares.
        zone = "off-map" if key in self.starters else "sideline"
        fields: Fields = {"side": self.side, "card": element.id, "zone": zone}
        values = [str(each) for each in dict.fromkeys(element.card.get("points", ()))]
        if element.points_stated and element.points is not None and str(element.points) in values:
            fields["points"] = element.points
        elif key in self.starters and len(values) > 1:
            doubt = f"{element.label} is played at {listing(values, 'or')} points."
            if (points := self._asked(element, f"{doubt} Which?", values)) is None:
                raise self._refusal(element, f"{doubt} Write which on the line.")
            fields["points"] = int(points)
        if added := [word for word in element.keywords or () if word not in element.card.get("keywords", ())]:
            fields["keywords"] = added
        if element.chosen:
            fields["chosen"] = {text: [self._key(each, keys) for each in words] for text, words in element.chosen}
        for trait in element.traits:
            text = next((each for each in profile_of(element.card).texts if fold(each.name) == fold(trait.name)), None)
            price = next((each.value for each in text.meaning if each.word == "buy"), None) if text else None
            if text and price and trait.points % price == 0:
                fields.setdefault("chosen", {}).setdefault(text.name, [str(trait.points // price)])
            else:
                self._note(f"{key} paid {trait.points} for {trait.name}, which the table neither applies nor scores.")
        for text in profile_of(element.card).texts:
            if any(each.word == "buy" for each in text.meaning):
                fields.setdefault("chosen", {}).setdefault(text.name, ["0"])
        return fields

    def _key(self, answer: str, keys: Sequence[str]) -> str:
        places = places_of(self.members, answer)
        return keys[places[0]] if len(places) == 1 else answer

    def _wearer(self, element: Element, field: str) -> str | None:
        named = [self.starters[place] for place in places_of(self.force.figures, element.to or "")]
        if len({(self.figures[key]["card"], self.figures[key].get("points")) for key in named}) == 1:
            # Copies of one figure are alike, so any that has none yet will do.
            return next((key for key in named if field not in self.figures[key]), named[0])
        options = named or self.starters
        return self._asked(element, f"Who has {element.label}?", options)

    def _piece(self, element: Element, *, in_force: bool) -> None:
        worn = element.kind == "equipment" and BUILD_RULES[self.context.ruleset].equipment_is_assigned
        piece: Fields = {"card": element.id} if element.card else {"name": element.name, "type": element.kind}
        if not (element.card or element.standard):
            self._note(f"{element.name} is not among the cards, so its text is not applied.")
        if in_force and element.kind == "battlefield-condition":
            self.conditions.append(element.id or element.name)
        elif in_force and element.kind == "feat":
            if not (key := self._wearer(element, "feats")):
                raise self._refusal(element, f"Say who has {element.label}.")
            self.figures[key].setdefault("feats", []).append(element.id or element.name)
        elif in_force and worn and (key := self._wearer(element, "equipment")):
            self.figures[key].setdefault("equipment", []).append(piece)
        elif element.kind in HELD and not element.standard:
            self.cards.append(piece)
            if in_force and worn:
                self._note(f"the list does not say who wears {element.name}: `equip WHO {element.id or 'CARD'}`.")
            elif in_force and element.kind in ("equipment", "object", "terrain-marker"):
                self._note(f"put {element.name} down with `table marker {element.id or 'KIND'} SQUARE`.")
        elif element.standard:
            self._note(f"put its {element.name} down with `table marker` or `table map`.")
        else:
            self._note(f"the table has no place for {element.label}, so its text is not applied.")

    def theme(self) -> dict[str, Any] | None:
        """The claimed theme, or the only one, where it gives rerolls."""
        themes = [each for each in self.verdict["themes"] if each.get("rerolls")]
        claimed = [each for each in themes if fold(each["keyword"]) == fold(self.force.theme or "")] or themes
        if len(claimed) > 1:
            self._note(f"it claims no theme among {listing(each['keyword'] for each in claimed)}, so no rerolls.")
        return {key: claimed[0][key] for key in ("keyword", "rerolls")} if len(claimed) == 1 else None
