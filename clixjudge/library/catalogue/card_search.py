"""What each term of a query means, as parameterised SQL over the catalogue."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from clixjudge.core.errors import InputError
from clixjudge.core.hints import off_page
from clixjudge.core.names import Vocabulary, fold, listing, nearest, unaccented
from clixjudge.core.rulesets import GAMES
from clixjudge.heroclix.cards.card_words import CARD_TYPES, PROPERTIES, RARITIES, SIZE_NAMES
from clixjudge.heroclix.vocabulary import ABILITIES, POWERS, SLOTS, SPECIAL, TEAMS
from clixjudge.library.catalogue.catalogue import Catalogue
from clixjudge.library.catalogue.query import OTHER_FIELDS, OTHER_NUMBERS, Term, span_of
from clixjudge.library.catalogue.set_order import later_sets

START = "start"
OWNED = "owned"
_NUMBERS = ("points", "range", *OTHER_NUMBERS)
SORTS = Vocabulary(
    "sort order", {**dict.fromkeys(("name", "id", "set", "released", *_NUMBERS, *SLOTS), ()), "speed": ["move"]}
)
# The words that a field always knows. Whatever else the installed cards use is added.
_KNOWN = {
    "game": GAMES,
    "type": CARD_TYPES,
    "rarity": RARITIES,
    "is": Vocabulary(PROPERTIES.noun, {**PROPERTIES.names, OWNED: ()}),
    "size": SIZE_NAMES,
    "power": Vocabulary("standard power", {**POWERS.names, SPECIAL: ()}),
    "can": ABILITIES,
    "team": Vocabulary("team ability", {team: ABILITIES.names[team] for team in TEAMS}),
}
WORD_FIELDS = (*_KNOWN, "edition", "deck", "skill")
_ON_THE_DIAL = ("power", *SLOTS)
_LAST = chr(0x10FFFF)
# Room for a place or a serial.
_BITS = 30
_CLICKS = "click LEFT JOIN start ON start.card = click.card AND start.click = click.click"


class Sql(NamedTuple):
    """`text` is always put together from this module's own words; what the user typed goes in `parameters`."""

    text: str
    parameters: tuple[object, ...] = ()

    def within(self, template: str) -> "Sql":
        return Sql(template.format(self.text), self.parameters)


def _joined(joiner: str, parts: Iterable[Sql]) -> Sql:
    listed = list(parts)
    text = f" {joiner} ".join(part.text for part in listed) or "1"
    return Sql(f"({text})", tuple(parameter for part in listed for parameter in part.parameters))


def _between(column: str, term: Term) -> Sql:
    return _joined("OR", (Sql(f"{column} BETWEEN ? AND ?", span_of(value, term.field)) for value in term.values))


def search(catalogue: Catalogue, terms: Sequence[Term], sort: str | None, warn: Callable[[str], None]) -> list[int]:
    """The serials of the cards that match, in order. A `format:` term is no matter for SQL, and must not be given."""
    meaning = _Meaning(catalogue, terms, warn)
    where = meaning.condition()
    if sort is not None:
        order = meaning.order(sort)
        sql = f"SELECT serial FROM card WHERE {where.text} ORDER BY {order.text}, by_id"
        return [serial for (serial,) in catalogue.store.rows(sql, (*where.parameters, *order.parameters))]
    # One letter finds thousands. As a number each, they are sorted and handed over in a fraction of the time.
    rank, place = meaning.rank(), "by_age" if any(term.field == "name" for term in terms) else "by_id"
    number = f"(({rank.text} << {_BITS} | {place}) << {_BITS}) | serial"
    sql = f"SELECT json_group_array({number}) FROM card WHERE {where.text}"
    return catalogue.store.rows(sql, (*rank.parameters, *where.parameters), _serials)


def _listed(rows: list[tuple[str]]) -> list[Any]:
    return list(json.loads(rows[0][0]))


def _serials(rows: list[tuple[str]]) -> list[int]:
    mask = 2**_BITS - 1
    return [number & mask for number in sorted(_listed(rows))]


def within_game(catalogue: Catalogue, terms: Sequence[Term], game: str) -> list[Term]:
    """The terms, held to `game` unless they name a game, or ask for something that only another game has."""

    def has_type(word: str) -> bool:
        sql = "SELECT 1 FROM tag CROSS JOIN card ON serial = tag.card WHERE field = 'type' AND key = ? AND game = ?"
        known = game == "heroclix" and CARD_TYPES.matches(word)
        return bool(known or catalogue.store.rows(f"{sql} LIMIT 1", [fold(word), game]))

    def leaves(term: Term) -> bool:
        if term.field == "game" or term.negated:
            return term.field == "game"
        if term.field == "type":
            return not all(map(has_type, term.values))
        return OTHER_FIELDS.get(term.field, game) != game

    return list(terms) if any(map(leaves, terms)) else [*terms, Term("game", (game,))]


class _Meaning:
    def __init__(self, catalogue: Catalogue, terms: Sequence[Term], warn: Callable[[str], None]) -> None:
        self.catalogue = catalogue
        self.warn = warn
        self.terms = [term for term in terms if term.field != "click"]
        # The clicks that terms about the dial may look at.
        self.scope = [self._clicks(term) for term in terms if term.field == "click"]
        self.at_start = any(
            term.field == "click" and not term.negated and {*map(fold, term.values)} == {START} for term in terms
        )
        self.together = [term for term in self.terms if self._shares_a_click(term)]

    def condition(self) -> Sql:
        parts = [Sql(self.catalogue.in_use())]
        for term in self.terms:
            if term not in self.together:
                parts.append(self._on_card(term).within("NOT {}" if term.negated else "{}"))
        if self.scope:
            parts.append(self._some_click(map(self._on_click, self.together)))
        asked = [value for term in self.terms if term.field == "is" and not term.negated for value in term.values]
        if "teamup" not in map(fold, asked):
            parts.append(Sql("NOT team_up"))
        return _joined("AND", parts)

    def rank(self) -> Sql:
        """0 for the name itself, 1 for names that hold the words, and 2 for ids and real names."""
        words = [term.values[0] for term in self.terms if term.field == "name" and not term.negated]
        held = _joined("AND", (Sql("instr(name_key, ?)", (fold(word),)) for word in words))
        return Sql(f"((name_key != ?) + (NOT {held.text}))", (fold("".join(words)), *held.parameters))

    def order(self, sort: str) -> Sql:
        by = SORTS.find(sort.removeprefix("-"))
        number = Sql("(SELECT max(value) FROM number WHERE field = ? AND number.card = card.serial)", (by,))
        if by in SLOTS:
            on_dial = self._of_clicks(f"max({by})", map(self._on_click, self.together))
            key = _joined(",", [on_dial, number]).within("coalesce{}")
        elif by in _NUMBERS:
            key = number
        elif by == "released":
            dated = Sql("(SELECT released FROM cardset WHERE cardset.file = card.file AND key = set_key)")
            later = Sql("(SELECT value FROM json_each(?) WHERE key = set_key)", (json.dumps(later_sets()),))
            key = _joined(",", [dated, later]).within("coalesce{}")
        else:
            key = Sql(f"{by}_key")
        direction = "DESC" if sort.startswith("-") else "ASC"
        return key.within(f"{{}} {direction} NULLS LAST" + (", id" if by in ("set", "released") else ""))

    def _shares_a_click(self, term: Term) -> bool:
        """With `click:`, the dial's terms are about one click; at the start, so is the price of starting there."""
        linked = term.field in _ON_THE_DIAL or (self.at_start and term.field == "points")
        return bool(self.scope) and linked and not term.negated

    def _clicks(self, term: Term) -> Sql:
        def one(value: str) -> Sql:
            if fold(value) == START:
                return Sql("start.click IS NOT NULL")
            if not re.search("[0-9]", value):
                raise InputError(f'Unknown click "{value[:80]}". Write start, 3 or 1..3.', candidates=[START])
            return _between("click.click", Term("click", (value,)))

        return _joined("OR", map(one, term.values)).within("NOT {}" if term.negated else "{}")

    def _of_clicks(self, selected: str, conditions: Iterable[Sql]) -> Sql:
        source = _CLICKS if self.scope else "click"
        template = f"(SELECT {selected} FROM {source} WHERE click.card = card.serial AND {{}})"
        return _joined("AND", [*self.scope, *conditions]).within(template)

    def _some_click(self, conditions: Iterable[Sql]) -> Sql:
        return self._of_clicks("1", conditions).within("EXISTS {}")

    def _on_click(self, term: Term) -> Sql:
        if term.field != "power":
            return _between("start.points" if term.field == "points" else term.field, term)
        return self._any_combination(term, lambda power: Sql("instr(powers, ?)", (f" {power} ",)))

    def _on_card(self, term: Term) -> Sql:
        if term.field == "name":
            return _joined("OR", (_in_name(self.catalogue, word) for word in term.values))
        if term.field == "text":
            return _joined("OR", map(_in_wording, term.values))
        if term.field in _NUMBERS:
            return _has_number(term)
        if term.field in SLOTS:
            return _joined("OR", [self._some_click([self._on_click(term)]), _has_number(term)])
        tagged = self._any_combination(term, lambda word: self._has(term.field, word))
        if term.field == "power" and (self.scope or "+" in "".join(term.values)):
            # The tags narrow the search quickly; only the clicks can tell what shows together.
            return _joined("AND", [tagged, self._some_click([self._on_click(term)])])
        return tagged

    def _has(self, field: str, word: str) -> Sql:
        if (field, word) != ("is", OWNED):
            return _tagged(field, word)
        from clixjudge.library.catalogue.owned import owned_serials

        return Sql("card.serial IN (SELECT value FROM json_each(?))", (json.dumps(owned_serials(self.catalogue)),))

    def _any_combination(self, term: Term, test: Callable[[str], Sql]) -> Sql:
        find = self._finder(term.field)
        groups = [value.split("+") if term.field in ("power", "can") else [value] for value in term.values]
        return _joined("OR", (_joined("AND", (test(find(word)) for word in dict.fromkeys(group))) for group in groups))

    def _finder(self, field: str) -> Callable[[str], str]:
        if field == "keyword":
            return self._keyword
        if field == "set":
            return self._set
        return known_words(self.catalogue, field).find

    def _set(self, typed: str) -> str:
        sets = {card_set.id: [card_set.name or card_set.id] for card_set in self.catalogue.sets()}
        if fold(typed) in map(fold, sets):
            return typed
        try:
            return Vocabulary("set", sets).find(typed)
        except InputError as error:
            advice = off_page(" `clixjudge list sets` shows what is installed.")
            raise InputError(error.message + advice, **error.details) from None

    def _keyword(self, typed: str) -> str:
        """A keyword that no card has may be a real one from a set that is not installed, so it is no error."""
        in_use = "SELECT 1 FROM word WHERE field IN ('keyword', 'other-keyword') AND key = ?"
        if self.catalogue.store.rows(in_use, [fold(typed)]):
            return typed
        keywords = {
            fold(keyword): keyword
            for keyword in (*self.catalogue.words("other-keyword"), *self.catalogue.words("keyword"))
        }
        if fold(typed) not in keywords:
            close = nearest(typed, keywords)
            hint = f" Did you mean {listing(close, 'or')}?" if close else ""
            self.warn(f'No installed card has the keyword "{typed[:80]}".{hint}')
        return typed


def known_words(catalogue: Catalogue, field: str) -> Vocabulary:
    """For one of the `WORD_FIELDS`."""
    known = _known(field)
    others = [word for word in catalogue.words(field) if word not in known.names]
    return Vocabulary(known.noun, {**known.names, **{word: [word.removeprefix("team-")] for word in others}})


def known_values(catalogue: Catalogue, field: str) -> set[str]:
    """Every value, folded, that a field of fixed words answers to. Any other field has none."""
    if field == "keyword":
        names = [*catalogue.words("keyword"), *catalogue.words("other-keyword")]
    elif field == "set":
        names = [name for card_set in catalogue.sets() for name in (card_set.id, card_set.name) if name]
    elif field in WORD_FIELDS:
        names = [name for key, others in _known(field).names.items() for name in (key, *others)]
        names += [name for word in catalogue.words(field) for name in (word, word.removeprefix("team-"))]
    else:
        names = []
    return set(map(fold, names))


def _known(field: str) -> Vocabulary:
    """Another game's words are imported only for a query that asks for them."""
    if field in ("edition", "deck"):
        from clixjudge.heroquest.cards.card_words import EDITIONS

        return EDITIONS
    if field == "skill":
        from clixjudge.marvel.cards.card_words import SKILLS

        return SKILLS
    return _KNOWN[field]


def _has_number(term: Term) -> Sql:
    wanted = _joined("AND", [Sql("field = ?", (term.field,)), _between("value", term)])
    return wanted.within("EXISTS (SELECT 1 FROM number WHERE number.card = card.serial AND {})")


def _tagged(field: str, word: str) -> Sql:
    if field == "game":
        # Nearly every search asks this, and its tag would list nearly every card.
        return Sql("card.game = ?", (word,))
    fields = (field, "other-keyword" if field == "keyword" else field)
    return Sql("card.serial IN (SELECT card FROM tag WHERE field IN (?, ?) AND key = ?)", (*fields, fold(word)))


def _in_name(catalogue: Catalogue, word: str) -> Sql:
    if not fold(word):
        raise InputError(f'"{word[:80]}" holds nothing to look for in a name.')
    key, typed_id = fold(word), unaccented(word)
    # Without a digit, the beginning of an id would be any short word.
    last_id = typed_id + (_LAST if re.search("[a-z].*[0-9]", typed_id) else "")
    others = """card.serial IN (
        SELECT card FROM tag WHERE field = 'aka' AND instr(key, ?)
        UNION ALL SELECT card FROM tag WHERE field = 'real-name' AND key BETWEEN ? AND ?
        UNION ALL SELECT serial FROM card WHERE id_key BETWEEN ? AND ?)"""
    # Python goes through the names several times as fast as SQLite, and the store keeps them for the next search.
    every = catalogue.store.rows("SELECT json_group_array(key) FROM name", (), _listed)
    names = json.dumps([name for name in every if key in name])
    own = "name_key IN (SELECT value FROM json_each(?))"
    return Sql(f"({own} OR {others})", (names, key, key, key + _LAST, typed_id, last_id))


def _in_wording(phrase: str) -> Sql:
    """The words in this order; the last may go on, so that `token` finds `tokens`."""
    typed = unaccented(phrase)
    words = re.findall(r"[^\W_]+", typed)
    if not words:
        raise InputError(f'text:"{phrase[:80]}" holds no word to look for.')
    tests = [Sql("wording MATCH ?", (f'"{" ".join(words)}"' + ("" if words[-1].isdigit() else "*"),))]
    # The index drops signs, but +1 is not -1.
    if re.search(r"(?<!\w)[-+][0-9]", typed):
        tests.append(Sql("instr(words, ?)", (" ".join(typed.split()),)))
    return _joined("AND", tests).within("card.serial IN (SELECT card FROM wording WHERE {})")
