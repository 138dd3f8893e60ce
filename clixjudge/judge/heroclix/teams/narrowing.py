"""Narrowing a card search to a format, or to what fits a team."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from clixjudge.core.errors import InputError
from clixjudge.core.hints import off_page
from clixjudge.core.rulesets import GAME_OF
from clixjudge.heroclix.teams.formats.cards import Gate, breaches
from clixjudge.heroclix.teams.formats.checks import doubts
from clixjudge.heroclix.teams.formats.format import Finding
from clixjudge.heroclix.teams.formats.room import Room
from clixjudge.judge.base.answers.look_ups import Narrowed
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.dispatch import Source
from clixjudge.judge.heroclix.teams.formats import edition_doubt, gate_for_file, gate_of, heading, open_format
from clixjudge.judge.heroclix.usual_format import refused_by_set, usual_gate
from clixjudge.library.catalogue.catalogue import PlainCard
from clixjudge.library.catalogue.query import Term

if TYPE_CHECKING:
    from clixjudge.judge.heroclix.collection.stock import Stock


class Narrowing:
    """A card that may be legal in a format is kept, and carries the reasons for doubt as `unverified`."""

    def __init__(
        self,
        context: Context,
        terms: Sequence[Term],
        team: Source | None,
        owned: bool = False,
        pool: Source | None = None,
    ) -> None:
        self.context = context
        self._gates: dict[str, Gate] = {}
        self.room = None if team is None else self._room(team)
        self._stocks: list[Stock] = []
        if owned or pool is not None:
            from clixjudge.judge.heroclix.collection.stock import stocks_of

            self._stocks = stocks_of(context, owned, pool, [team])
        members = (*self.room.force.elements, *self.room.force.sideline, *self.room.force.tarot) if self.room else ()
        self._used = [stock.needed(each.card for each in members if each.card) for stock in self._stocks]
        self.terms = [(term.negated, [self._gate(name) for name in term.values]) for term in terms]
        for name, gate in self._gates.items():
            name = f'"{name}"' if " " in name else name
            format = gate.format
            said = [*edition_doubt(context, format), *(each for each in doubts(gate) if each not in format.unchecked)]
            if format.unchecked:
                said.append(f"{format.title} is not fully known{off_page(f': see `clixjudge format {name}`')}.")
            if said:
                context.warn(" ".join(said))

    def kept(self, serials: Sequence[int]) -> list[PlainCard]:
        """Of the cards in these rows of the catalogue."""
        for gates in (gates for negated, gates in self.terms if not negated):
            refused = set.intersection(*(refused_by_set(self.context, gate, serials) for gate in gates))
            serials = [serial for serial in serials if serial not in refused]
        kept = []
        for card in self.context.catalogue.numbered(serials):
            reasons = self._doubts(card) if card["game"] == "heroclix" else None
            if reasons is not None:
                kept.append({**card, "unverified": reasons} if reasons else card)
        return kept

    def facts(self, kept: Sequence[PlainCard]) -> Narrowed:
        facts = Narrowed()
        if self._gates:
            facts["formats"] = [heading(gate.format) for gate in self._gates.values()]
            facts["unverified_count"] = sum("unverified" in card for card in kept)
        if self.room:
            from clixjudge.judge.heroclix.teams.suggesting import suggestions

            facts["fits"] = {"points_left": self.room.points_left, "themes": list(self.room.themes.values())}
            facts["fits"]["suggestions"] = suggestions(self.context, self._listed, self.room, kept, self._spare)
        return facts

    def _spare(self, card: PlainCard) -> int:
        """The copies that the team leaves free. With no collection or pool, one."""
        return min((stock.spare(card, used) for stock, used in zip(self._stocks, self._used, strict=True)), default=1)

    def _doubts(self, card: PlainCard) -> list[str] | None:
        """None for a card that is left out."""
        found: list[Finding] = []
        if self._stocks and self._spare(card) < 1:
            return None
        if self.room and (not self.room.takes(card) or breaches(found := self.room.findings(card))):
            return None
        for negated, gates in self.terms:
            admitted = [each for each in (gate.findings(card) for gate in gates) if not breaches(each)]
            if bool(admitted) == negated:
                return None
            if admitted:
                surest = min(admitted, key=len)
                found += surest
        return list(dict.fromkeys(finding.text for finding in found))

    def _gate(self, name: str) -> Gate:
        if name not in self._gates:
            self._gates[name] = gate_of(self.context, open_format(self.context, name))
        return self._gates[name]

    def _room(self, team: Source) -> Room:
        from clixjudge.heroclix.editions.building import BUILD_RULES
        from clixjudge.heroclix.teams.force import Findings
        from clixjudge.heroclix.teams.spec import TeamSpec
        from clixjudge.judge.heroclix.lists.picking import Picker
        from clixjudge.judge.heroclix.lists.reading import read_team
        from clixjudge.judge.heroclix.teams.forces import force_of
        from clixjudge.judge.heroclix.teams.team import with_texts
        from clixjudge.library.files.validation import validate

        context = self.context
        document = read_team(context, team)
        if GAME_OF[context.ruleset] != "heroclix":
            raise InputError(f"--fits takes a HeroClix team, and {context.ruleset} is in force.")
        spec = validate(TeamSpec, document)
        gate = gate_for_file(context, document, spec.format)
        if gate:
            self._gates[str(spec.format)] = gate
        force = self._listed = force_of(
            context, document, spec.build or (gate.format.build if gate else None), Picker(gate or usual_gate(context))
        )
        with document.blamed():
            force = with_texts(context, force, BUILD_RULES[context.ruleset], Findings())
        for unread in force.unverified:
            context.warn(f"{document.name}: {unread}")
        for element in force.elements:
            if element.points is None:
                context.warn(f"The cost of {element.label} is not known, so fewer points may be left.")
            if element.kind == "character" and element.keywords is None:
                context.warn(f"The keywords of {element.label} are not known, so the theme goes by the others.")
        return Room(force, BUILD_RULES[context.ruleset], gate)
