"""Turning the rows of a list into the entries of a team file."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from clixjudge.core.names import listing
from clixjudge.heroclix.teams.build_rules import BuildRules
from clixjudge.heroclix.vocabulary import FIGURE_TYPES
from clixjudge.judge.heroclix.lists.attachments import (
    as_written,
    extra_cost,
    indexed_cost,
    with_gear_split,
    with_points_of_all,
)
from clixjudge.judge.heroclix.lists.matching import Match, Matcher, cost_named
from clixjudge.judge.heroclix.lists.picking import Picker, described, left_open, some_of, told_apart
from clixjudge.judge.heroclix.lists.prose import Split, split_line, without_sum
from clixjudge.judge.heroclix.lists.questions import Questions
from clixjudge.judge.heroclix.lists.strangers import (
    doubt_the_build,
    holds_a_number,
    is_surely_an_element,
    is_their_sum,
    not_understood,
)
from clixjudge.judge.heroclix.lists.titles import is_statement
from clixjudge.judge.heroclix.lists.wearers import wearer_among, without_wearer
from clixjudge.library.catalogue.catalogue import PlainCard
from clixjudge.library.team_lists.notes import is_sentence
from clixjudge.library.team_lists.readings import Reading
from clixjudge.library.team_lists.rows import Row, TeamList, bare
from clixjudge.library.team_lists.standard import standard_piece

Entry = dict[str, Any]
_NEARBY = 3
_LOCATION = re.compile(r"\w+LB-\w+", re.IGNORECASE)


class Entries:
    """`found` has each entry with its section and line."""

    def __init__(
        self, team: TeamList, matcher: Matcher, picker: Picker, questions: Questions, rules: BuildRules
    ) -> None:
        self.team = team
        self.matcher = matcher
        self.picker = picker
        self.questions = questions
        # What an attachment that the database lacks is taken to be.
        self.gear_kind = "feat" if "feat" in rules.kinds else "equipment"
        self.worn = rules.equipment_is_assigned
        self._among_cards: Callable[[], bool] = bool
        self.found: list[tuple[str, Entry, int]] = []
        # The pieces whose rows say who has them. That figure may come later in the list.
        self._assigned: list[tuple[Entry, str, int]] = []

    def read(self) -> None:
        team = self.team
        # What follows the total may be another team, or a figure that was thought about.
        closed = min((line for line in team.totals if team.rows and line > team.rows[0].line), default=None)
        for place, row in enumerate(team.rows):
            self._among_cards = partial(self._is_among_cards, place)
            before = len(self.found)
            self.add(row)
            paid = [entry for _, entry, _ in self.found[before:] if "card" in entry or "points" in entry]
            if closed and row.line > closed and row.section == "force" and paid and not self._is_free(paid[0]):
                team.doubt(row.line, f'"{row.words or row.id}" stands below the total, so it may not be in the force.')
                team.unsure.add(row.line)
        force = [entry for section, entry, _ in self.found if section == "force"]
        for entry, who, line in self._assigned:
            if wearer := wearer_among(force, who, self.matcher):
                entry["to"] = wearer
            else:
                team.doubt(line, f'"{who}" is not the name of one figure in the force, so the wearer is open.')
                team.unsure.add(line)
        for _, entry, line in self.found:
            if line in team.unsure and not entry.keys() & {"object", "terrain"}:
                entry["unsure"] = "entry"

    def _is_among_cards(self, place: int) -> bool:
        rows = self.team.rows
        above, below = rows[:place][-_NEARBY:], rows[place + 1 :][:_NEARBY]
        return all(any(self.matcher.match(row).candidates for row in side) for side in (above, below))

    def _is_free(self, entry: Entry) -> bool:
        return "card" in entry and not any(card.get("points") for card in self.matcher.finder.with_id(entry["card"]))

    def add(self, row: Row) -> None:
        row, own_sum = without_sum(row)
        if own_sum is not None and len(self.team.rows) == 1:
            self.team.state("total", own_sum, row.line)
        elif own_sum is not None:
            self.team.note(row.line, f"= {own_sum}")
        if assigned := without_wearer(row, self.matcher):
            self._add_one(*assigned)
        elif split := split_line(row, self.matcher):
            self._add_several(row, split)
        else:
            self._add_one(row)

    def _add_several(self, whole: Row, split: Split) -> None:
        if split.name is not None:
            self.team.state("name", split.name, whole.line)
        if split.total is not None:
            # `Bug 44 with Blood Oath 10 = 54` sums up one figure, not the team.
            if len(split.rows) > 1:
                self.team.state("total", split.total, whole.line)
            else:
                self.team.note(whole.line, f"= {split.total}")
        if not split.plain:
            names = listing(f'"{row.words}"' for row in split.rows)
            self.team.doubt(whole.line, f"this was read as {names}. To be sure, give each figure its own line.")
            self.team.unsure.add(whole.line)
        for row in split.rows:
            if not is_statement(row, self.team, self.matcher):
                self._add_one(row)

    def _add_one(self, row: Row, wearer: str = "") -> None:
        if piece := standard_piece(row):
            self._keep(row, {piece.key: piece.kind}, piece.copies)
            return
        row = with_points_of_all(self.matcher, with_gear_split(self.matcher, row))
        match = self.matcher.match(row, lambda card: extra_cost(self.matcher, row, card))
        if not match.candidates:
            if entry := self._unknown(row, match):
                if not is_surely_an_element(row, match, self.matcher.finder, among_cards=self._among_cards()):
                    entry["unsure"] = "entry"
                    doubt_the_build(row, self.team)
                self._attach(row, entry, None)
            else:
                for attached in row.attached:
                    self.add(attached)
        elif not self._left_open(row, match):
            if chosen := self._choose(row, match):
                entry = self._known(row, match, *chosen)
                if entry and wearer:
                    self._assigned.append((entry, wearer, row.line))
                elif entry and chosen[0]["type"] == "equipment" and row.section == "force" and self.worn:
                    self.team.doubt(row.line, f"the list does not say who wears {chosen[0]['name']}.")
                    entry["unsure"] = "entry"
            else:
                self._stand_in(row, match)

    def _stand_in(self, row: Row, match: Match) -> None:
        """While it is open which card is meant, the row counts at the least that it may cost."""
        costs = []
        for card, reading in match.candidates:
            prices, points = card.get("points") or [0], reading.points
            fitting = (
                {points, points - extra_cost(self.matcher, row, card)} & set(prices) if points is not None else prices
            )
            count = row.copies * (reading.before or 1)
            costs += [(value, count) for value in ([max(fitting)] if points and fitting else fitting or [points or 0])]
        (least, count), most = min(costs), max(value * count for value, count in costs)
        card = match.candidates[0][0]
        if all(card["type"] in FIGURE_TYPES for card, _ in match.candidates) and (least or row.section != "force"):
            entry = self._keep(row, {"name": card["name"], "points": least or None, "unsure": "card"}, count)
            self.team.leave_room(max(most - least * count, 0) if row.section == "force" else 0)
            self._attach(row, entry, None)
        else:
            self.team.leave_room(None if row.attached or card["type"] == "tarot-card" else most)

    def _left_open(self, row: Row, match: Match) -> bool:
        """Keep the row as typed, if nothing turns on which card it is."""
        cards = [card for card, _ in match.candidates]
        reading = match.candidates[0][1]
        if len(cards) < 2 or row.attached or match.doubt or reading.before:
            return False
        if len({card["name"] for card in cards}) > 1 or not self.picker.may_stay_open(
            cards, reading.points, row.section
        ):
            return False
        self.team.doubt(row.line, left_open(row.words, cards))
        section = "map" if cards[0]["type"] == "map" else row.section
        self._keep(row._replace(section=section), {"name": cards[0]["name"], "points": reading.points}, row.copies)
        return True

    def _choose(self, row: Row, match: Match) -> tuple[PlainCard, Reading] | None:
        by_id = {card["id"]: (card, reading) for card, reading in match.candidates}
        cards, said = [card for card, _ in by_id.values()], row.words or row.id
        priced = all(self._costs(row, card, reading.points) for card, reading in by_id.values())
        if pick := self.picker.pick(said, cards, by_format=priced and not (match.id or match.doubt)):
            if match.doubt:
                self.team.doubt(row.line, f"{match.doubt} It was counted as {described(pick.card)}.")
            if pick.doubt:
                self.team.doubt(row.line, pick.doubt)
            return by_id[pick.card["id"]]
        offered = self.picker.ranked(cards)
        doubt = f"{match.doubt} " if match.doubt else ""
        text = f'{doubt}"{said}" could be {some_of(offered)}.{self.picker.ruled_out(cards)}'
        answer = self.questions.ask(row, text, [card["id"] for card in offered], told_apart(offered))
        if answer is None:
            self.team.doubt(row.line, text)
        return by_id.get(answer or "")

    def _costs(self, row: Row, card: PlainCard, points: int | None) -> bool:
        return points is None or bool(
            {points, points - extra_cost(self.matcher, row, card)} & set(card.get("points") or [0])
        )

    def _known(self, row: Row, match: Match, card: PlainCard, reading: Reading) -> Entry | None:
        prices, points = card.get("points", ()), reading.points
        count = row.copies
        if reading.before in prices and points is None:
            points = reading.before
        elif reading.before:
            count *= reading.before
        if match.id and self._paid_on_own_row(row, match, card, points):
            return None
        if points is not None and points not in prices and points - extra_cost(self.matcher, row, card) in prices:
            points -= extra_cost(self.matcher, row, card)
        elif points is not None and points not in prices and count > 1 and points / count in prices:
            points //= count
        if points is None and len(prices) > 1 and row.section == "force" and (row.guid or self._suffixed(match, card)):
            self.team.doubt(row.line, f"the list gives no point value for {described(card)}; the highest is counted.")
        entry = self._keep(row, {"card": card["id"], "points": points if prices or points else None}, count)
        if match.doubt and (match.id or reading.tail or points is None):
            entry["unsure"] = "entry"
            self.team.leave_room(None)
        elif match.doubt:
            entry["unsure"] = "card"
        elif points is None and len(prices) > 1 and row.section == "force" and not (match.id or row.guid):
            entry["unsure"] = "points"
        self._attach(row, entry, card)
        return entry

    @staticmethod
    def _suffixed(match: Match, card: PlainCard) -> bool:
        return bare(match.id)[-2:] != bare(card["id"])[-2:] and bool(match.id)

    def _paid_on_own_row(self, row: Row, match: Match, card: PlainCard, points: int | None) -> bool:
        """HCRealms gives a costed trait a row of its own, under its figure's id."""
        if bare(match.written.name) == bare(card["name"]):
            return False
        marked = self._suffixed(match, card) and match.id[-1] in "Tt"
        text = cost_named(card, match.written.name or ("trait" if marked else ""))
        if text is None or not (marked or points not in card.get("points", ())):
            return False
        hosts = [entry for _, entry, _ in self.found if entry.get("card") == card["id"]]
        if hosts:
            host = min(reversed(hosts), key=lambda entry: len(entry.get("traits", ())))
            _pay(host, text["name"], text["points"] if points is None else points)
        else:
            self.team.doubt(row.line, f"{text['name']} is a trait of {described(card)}, which is not above it.")
            self._keep(row, {"name": text["name"], "points": text["points"] if points is None else points}, row.copies)
        return True

    def _unknown(self, row: Row, match: Match) -> Entry | None:
        written = match.written
        name = written.name or match.id or row.words
        if written.points is not None and self._paid_under_other_id(row, written):
            return None
        if not (match.id or match.doubt) and is_sentence(row.words):
            text = f'"{row.words}" was read as a sentence, so nothing in it is counted.'
            not_understood(row, text, self.team, may_head=row.words.endswith(":"))
            return None
        force = [entry for section, entry, _ in self.found if section == "force"]
        if not (match.id or match.doubt or row.attached) and is_their_sum(written.points, force):
            text = f'"{row.words}" may be the total, or a figure that is not installed. It is not counted.'
            self.team.unread(row.line, text, written.points)
            return None
        if not match.id and written.points is None and self._is_heading(row):
            self.team.note(row.line, row.words)
            return None
        namesakes = [card for card in self.matcher.finder.called(name) if written.points in card.get("points", ())]
        if match.doubt:
            self.team.doubt(row.line, match.doubt)
        elif match.id and namesakes:
            self.team.doubt(row.line, f"no card has the id {match.id}. Did you mean {some_of(namesakes)}?")
        elif not match.id and (near := self.matcher.finder.near(name)):
            self.team.doubt(row.line, f'no card is called "{name}". Did you mean {listing(near, "or")}?')
        if written.points is None and row.section == "force":
            said = " ".join(filter(None, (row.id, row.words)))
            text = f'"{said}" is no installed card and has no points, so it is not counted.'
            not_understood(row, text, self.team, may_head=row.set_off and not match.id)
            return None
        if written.tail or (holds_a_number(name) and row.section == "force"):
            self.team.unread(row.line, f'"{written.tail or name}" was not wholly read.')
        entry = {"name": name, "id": match.id or None, "points": written.points}
        return self._keep(row, entry, row.copies * (written.before or 1))

    def _is_heading(self, row: Row) -> bool:
        """A keyword alone above the figures. Among them it might be a team base or an additional team ability."""
        return not (self.found or row.attached) and self.matcher.finder.is_keyword(row.words)

    def _paid_under_other_id(self, row: Row, written: Reading) -> bool:
        """A costed trait or a location whose id is HCRealms' own, such as ABPIT003 or EAXLB-EAXW."""
        name = _LOCATION.sub("", written.name)
        nearest_first = self.found[::-1]
        for _, entry, _ in sorted(nearest_first, key=lambda found: len(found[1].get("traits", ()))):
            for card in self.matcher.finder.with_id(entry["card"]) if "card" in entry else ():
                text = cost_named(card, name)
                if text and text["points"] == written.points:
                    _pay(entry, text["name"], text["points"])
                    return True
        if _LOCATION.match(row.id or row.words):
            location = self._keep(row._replace(section="map"), {"name": written.name}, 1)
            _pay(location, name.strip() or written.name, written.points or 0)
            return True
        return False

    def _keep(self, row: Row, fields: Entry, count: int) -> Entry:
        entry = {key: value for key, value in fields.items() if value is not None}
        if count > 1:
            entry["count"] = count
        self.found.append((row.section, entry, row.line))
        return entry

    def _attach(self, row: Row, host: Entry, card: PlainCard | None) -> None:
        if text := indexed_cost(card or {}, row.text_index):
            _pay(host, text["name"], text["points"])
        elif row.text_index is not None:
            self.team.unread(
                row.line, f"{row.id} pays for a trait or location whose cost is not known; it is not counted."
            )
        for attached in row.attached:
            written = as_written(self.matcher, attached)
            if standard_piece(attached):
                self._add_one(attached)
                continue
            if text := cost_named(card or {}, written.name):
                _pay(host, text["name"], text["points"] if written.points is None else written.points)
                continue
            match = self.matcher.match(attached)
            gear = [pair for pair in match.candidates if pair[0]["type"] not in (*FIGURE_TYPES, "map", "tarot-card")]
            bearer = host.get("card") or host["name"]
            before = len(self.found)
            if gear and (chosen := self._choose(attached, match._replace(candidates=gear))):
                self._known(attached, match, *chosen)
            elif gear:
                self._stand_in(attached, match._replace(candidates=gear))
            elif not gear and match.candidates:
                self.add(attached)
                continue
            elif not gear and not written.name and not match.id and written.points is not None:
                self.team.doubt(row.line, f"+{written.points} does not say what it pays for.")
                _pay(host, "unnamed", written.points)
            elif not gear and (entry := self._unknown(attached, match)):
                entry[self.gear_kind] = entry.pop("name")
                if holds_a_number(entry[self.gear_kind]):
                    entry["unsure"] = "entry"
                elif self.gear_kind == "equipment":
                    # It may as well be a trait.
                    entry["unsure"] = "card"
            for _, entry, _ in self.found[before:]:
                entry["to"] = bearer
                if host.get("unsure") == "entry":
                    entry["unsure"] = "entry"


def _pay(entry: Entry, name: str, points: int) -> None:
    entry.setdefault("traits", []).append({"name": name, "points": points})
