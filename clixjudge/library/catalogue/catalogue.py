"""Looking cards up. A card is the plain dict of its card file, with `game`, `type`, `set`, `source` and `origin`."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clixjudge.core.errors import InputError
from clixjudge.core.hints import choose_rules, off_page, phrase
from clixjudge.core.names import counted, fold, listing, nearest, one_line, unaccented
from clixjudge.core.rulesets import BOX_ENDINGS, GAME_OF
from clixjudge.library.catalogue import shelves
from clixjudge.library.catalogue.namesakes import marks_of, newest_first
from clixjudge.library.catalogue.packing import unpack, unpack_facts
from clixjudge.library.catalogue.set_order import SETS, InstalledSet, newness

if TYPE_CHECKING:
    from clixjudge.library.catalogue.store import Store

PlainCard = dict[str, Any]
# A key that begins with some letters, which are given twice, in one game or any.
_BEGINS = "BETWEEN ? AND ? || char(1114111) AND game = coalesce(?, game)"
_SHOWN_IN_A_MESSAGE = 12
# What is left of 80 columns beside "Error: ".
_WIDEST = 73
_BATCH = 500


def open_catalogue(home: Path, warn: Callable[[str], None]) -> "Catalogue":
    """The installed cards. `warn` hears of each card file that could not be loaded."""
    from clixjudge.library.catalogue.store import Store

    store = Store(home, warn)
    for (message,) in store.rows("SELECT message FROM notice ORDER BY serial"):
        warn(message)
    return Catalogue(store)


class Catalogue:
    def __init__(self, store: "Store", *, showing: bool = False, ruleset: Callable[[], str] = str) -> None:
        """`ruleset` is asked only by a look-up that may find a HeroQuest card."""
        self.store, self._ruleset = store, ruleset
        self._showing = showing
        self._kept: dict[tuple[object, ...], list[PlainCard]] | None = None
        self._unpack = unpack_facts if showing else unpack

    @cached_property
    def showing(self) -> "Catalogue":
        """The same cards, each as its `card_facts`."""
        return Catalogue(self.store, showing=True, ruleset=self._ruleset)

    def under(self, ruleset: Callable[[], str]) -> "Catalogue":
        """The cards that this ruleset sees."""
        return Catalogue(self.store, showing=self._showing, ruleset=ruleset)

    def keeping(self) -> "Catalogue":
        """For many questions that change no card and show none: a look-up gives the same cards as it did before."""
        other = self.under(self._ruleset)
        other._kept = {}
        return other

    def in_use(self, game: str | None = None) -> str:
        """The SQL condition for the cards that a look-up may find."""
        return shelves.in_use(self._ruleset() if game in (None, shelves.GAME) else shelves.USUAL)

    def in_other_boxes(self, name_or_id: str) -> list[PlainCard]:
        """The HeroQuest cards of this name, whichever ruleset has them."""
        return [card for each in shelves.SHELVES for card in self.under(each.__str__).named(name_or_id, shelves.GAME)]

    def other_box(self, name_or_id: str) -> str | None:
        """What to say of a name that only another HeroQuest ruleset has."""
        if self.named(name_or_id, shelves.GAME) or not (cards := self.in_other_boxes(name_or_id)):
            return None
        rulesets = list(dict.fromkeys(card.get("rules", shelves.USUAL) for card in cards))
        where = f"{cards[0]['name']} is a card of {listing(rulesets)}: {choose_rules(rulesets[0])}."
        return f'No card is called "{name_or_id[:80]}" in {self._ruleset() or shelves.USUAL}. {where}'

    def one(self, name_or_id: str, game: str) -> PlainCard:
        """The card that a ruling may use. It is never guessed from a typo, nor picked from several."""
        found = self.named(name_or_id, game)
        if len(found) == 1:
            return found[0]
        if found:
            raise ambiguous(name_or_id, found)
        message, close = self.miss(name_or_id, game)
        raise InputError(message, candidates=close)

    def miss(self, name_or_id: str, game: str | None = None) -> tuple[str, list[str]]:
        """What to say of a name or id that no card has, and the nearest ones."""
        if game in (None, shelves.GAME) and (message := self.other_box(name_or_id)):
            return message, []
        if game and (elsewhere := self.named(name_or_id)):
            ruleset = next(name for name, each in GAME_OF.items() if each == elsewhere[0]["game"])
            other_game = f" {elsewhere[0]['name']} is a card of another game: {choose_rules(ruleset)}."
            return f'No card is called "{name_or_id[:80]}" in {game}.{other_game}', self._suggestions(name_or_id, game)
        close = self._suggestions(name_or_id, game)
        hint = f" Did you mean {listing(close, 'or')}?" if close else ""
        return f'No card is called "{name_or_id[:80]}".{hint} {self.installed(game)}', close

    def named(self, name_or_id: str, game: str | None = None) -> list[PlainCard]:
        """The cards with exactly this id, else this id in another case, else this name, else this other name."""
        typed = storable(name_or_id).strip()
        if by_id := self._where("id_key = ?", [unaccented(typed)], game):
            return [card for card in by_id if card["id"] == typed] or by_id
        by_name = self._where("name_key = ?", [fold(typed)], game)
        originals = [card for card in by_name if "team-up" not in card.get("properties", ())]
        originals = [card for card in originals if not is_keywords_only(card)] or originals
        spaced_id = ["-".join(unaccented(typed).replace("_", " ").split())]
        found = originals or by_name or self.tagged("aka", typed, game) or self._where("id_key = ?", spaced_id, game)
        if not found and game in (None, shelves.GAME) and (plain := shelves.own_id(typed, self._ruleset())) != typed:
            return self.named(plain, shelves.GAME)
        return found

    def tagged(self, field: str, word: str, game: str | None = None) -> list[PlainCard]:
        has_tag = "card.serial IN (SELECT card FROM tag WHERE field = ? AND key = ?)"
        return self._where(has_tag, [field, fold(word)], game)

    def variant_ids(self, cards: Sequence[PlainCard]) -> dict[str, list[str]]:
        """By the id of each card that has any, the ids of its variants."""
        sql = "SELECT DISTINCT key, game FROM tag CROSS JOIN card ON serial = tag.card WHERE field = 'variant-of'"
        varied = set(self.store.rows(sql))
        games = {game for _, game in varied}
        return {
            card["id"]: [variant["id"] for variant in self.tagged("variant-of", card["id"], card["game"])]
            for card in cards
            if card["game"] in games and (fold(card["id"]), card["game"]) in varied
        }

    def extending(self, card_id: str, game: str) -> list[PlainCard]:
        """The cards whose ids begin with this one."""
        key = unaccented(card_id)
        return self._where("id_key > ? AND id_key < ?", (key, f"{key}\x7f"), game)

    def variants(self, variant: str, game: str) -> list[PlainCard]:
        """The cards whose names end with this word in brackets."""
        found = self._where("instr(name_key, ?)", [fold(f"({storable(variant)})")], game)
        return [card for card in found if card["name"].lower().endswith(f"({variant.lower()})")]

    def all(self, game: str) -> Iterator[PlainCard]:
        """Every card of a game, Team Up copies too, a few in memory at a time."""
        serials = self.store.rows(f"SELECT serial FROM card WHERE game = ? AND {self.in_use(game)} ORDER BY id", [game])
        return self.numbered([serial for (serial,) in serials])

    def numbered(self, serials: Sequence[int]) -> Iterator[PlainCard]:
        """The cards in these rows of the `card` table, in this order."""
        sql = "SELECT packed, card FROM json_each(?) AS chosen CROSS JOIN body ON card = chosen.value"
        for start in range(0, len(serials), _BATCH):
            batch = list(serials[start : start + _BATCH])
            # SQLite would copy each body to sort it.
            cards = dict(self.store.read(sql, [json.dumps(batch)], lambda row: (row[1], self._unpack(row))))
            yield from map(cards.__getitem__, batch)

    def by_set(self, serials: Sequence[int], apart: Sequence[str]) -> list[list[int]]:
        """The rows of each set as one file gives it, without Legacy cards and those of the types `apart`."""
        others = """SELECT card FROM tag WHERE field = 'is' AND key = 'legacy'
            UNION SELECT card FROM tag WHERE field = 'type' AND key IN (SELECT value FROM json_each(?))"""
        sql = f"""SELECT json_group_array(serial) FROM json_each(?) AS chosen CROSS JOIN card ON serial = chosen.value
            WHERE set_key IS NOT NULL AND game = 'heroclix' AND serial NOT IN ({others}) GROUP BY file, set_key"""
        parameters = [json.dumps(list(serials)), json.dumps(list(map(fold, apart)))]
        return self.store.read(sql, parameters, lambda row: json.loads(row[0]))

    def _where(self, condition: str, parameters: Sequence[object], game: str | None) -> list[PlainCard]:
        sql = f"SELECT serial FROM card WHERE {self.in_use(game)} AND {condition} AND game = coalesce(?, game)"
        asked, kept = (sql, *parameters, game), {} if self._kept is None else self._kept
        if asked not in kept:
            kept[asked] = list(self.numbered([row[0] for row in self.store.rows(f"{sql} ORDER BY id", asked[1:])]))
        return list(kept[asked])

    def names(self, game: str | None = None) -> dict[str, str]:
        """Every card name, other names included, by its folded form."""
        chosen = f"{self.in_use(game)} AND game = coalesce(?, game)"
        others = f"SELECT key, label FROM tag CROSS JOIN card ON serial = tag.card WHERE field = 'aka' AND {chosen}"
        own = f"SELECT name_key, min(name) FROM card WHERE {chosen} GROUP BY name_key"
        return dict(self.store.rows(others, [game])) | dict(self.store.rows(own, [game]))

    def ids_beginning(self, typed: str, game: str | None, limit: int) -> list[str]:
        key = unaccented(typed)
        sql = f"SELECT id FROM card WHERE id_key {_BEGINS} AND {self.in_use(game)} LIMIT ?"
        return [found for (found,) in self.store.rows(sql, [key, key, game, limit])]

    def names_beginning(self, typed: str, game: str | None) -> list[str]:
        key = fold(typed)
        sql = f"SELECT DISTINCT name FROM card WHERE name_key {_BEGINS} AND {self.in_use(game)}"
        return [found for (found,) in self.store.rows(sql, [key, key, game])]

    def _suggestions(self, typed: str, game: str | None) -> list[str]:
        """The names, or for what looks like an id the ids, nearest to a word that matched nothing."""
        key = unaccented(storable(typed).strip())
        if not looks_like_id(key):
            return nearest(key, self.names(game))
        begun = f"SELECT id_key, id FROM card WHERE id_key {_BEGINS} AND {self.in_use(game)}"
        return nearest(key, dict(self.store.rows(begun, [key[:2], key[:2], game])))

    def words(self, field: str) -> dict[str, int]:
        """The values of a query field that are in use, with the number of cards that a search for each finds."""
        words = dict(self.store.rows("SELECT label, cards FROM word WHERE field = ? ORDER BY key", [field]))
        if self._ruleset() in BOX_ENDINGS:
            # The stored counts are of the remake's cards.
            tagged = "SELECT label, count(*) FROM tag CROSS JOIN card ON serial = tag.card WHERE field = ? AND game = ?"
            words |= self.store.rows(f"{tagged} AND {self.in_use()} GROUP BY key", [field, shelves.GAME])
        return words

    def sets(self) -> list[InstalledSet]:
        """From the newest to the oldest, then those of unknown age."""
        sets = [InstalledSet(*row) for row in self.store.rows(SETS)]
        return sorted(sets, key=lambda card_set: newness(card_set._asdict()), reverse=True)

    def count_own(self) -> int:
        """How many cards in use are imported or the user's own."""
        sql = "SELECT count(*) FROM card JOIN file ON file.serial = card.file WHERE NOT overridden AND origin != ?"
        return int(self.store.rows(sql, ["shipped"])[0][0])

    def has_added(self, game: str) -> bool:
        """Whether any card of the game is imported or the user's own."""
        added = "SELECT 1 FROM file CROSS JOIN card ON card.file = file.serial WHERE origin != 'shipped' AND game = ?"
        return bool(self.store.rows(f"{added} LIMIT 1", [game]))

    def installed(self, game: str | None) -> str:
        """A sentence for a look-up that missed: the card may simply not be installed."""
        if game not in (None, "heroclix"):
            lists = f"`clixjudge cards game:{game}` lists the cards; `clixjudge import cards` adds your own."
            return phrase(lists, page="Try a part of the name.")
        sets = self.sets()
        if len(sets) > _SHOWN_IN_A_MESSAGE:
            some = listing(card_set.id for card_set in sets[:5])
            rest = off_page("; `clixjudge list sets` shows them all")
            return f"{len(sets)} sets are installed, among them {some}{rest}."
        names = listing(f"{card_set.id} ({counted(card_set.cards, 'card')})" for card_set in sets) or "none"
        return f"Installed sets: {names}.{off_page(' `clixjudge import` adds more.')}"


def ambiguous(typed: str, cards: Sequence[PlainCard]) -> InputError:
    """A line for each of the newest."""
    newest = newest_first(cards)
    lines = [f'"{typed}" could be {len(cards)} cards. Give the id.', *map(_described, newest[:_SHOWN_IN_A_MESSAGE])]
    if len(cards) > _SHOWN_IN_A_MESSAGE:
        lines.append(f"and {len(cards) - _SHOWN_IN_A_MESSAGE} more; add a set's code or the points to the name.")
    return InputError("\n".join(map(one_line, lines)), candidates=[card["id"] for card in newest])


def is_keywords_only(card: PlainCard) -> bool:
    """With no points to tell it from a namesake that is not installed, a name alone never picks it for a force."""
    return card["source"].get("kind") == "checklist" and not card.get("points") and card["game"] == "heroclix"


def looks_like_id(typed: str) -> bool:
    return " " not in typed and sum(letter.isdigit() for letter in typed) >= 2


def storable(typed: str) -> str:
    """A command line may hold bytes that are not text, which SQLite refuses."""
    return typed.encode(errors="replace").decode().replace("\0", " ")


def _described(card: PlainCard) -> str:
    marks = marks_of(card)
    place = " #".join(filter(None, (marks.set, marks.number)))
    facts = ", ".join(filter(None, (marks.points and f"{marks.points} points", place, marks.rarity, marks.real_name)))
    line = f"{card['id']}: {facts}" if facts else str(card["id"])
    return line if len(line) <= _WIDEST or len(card["id"]) > _WIDEST // 2 else f"{line[: _WIDEST - 3]}..."
