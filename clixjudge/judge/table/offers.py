"""The words of each kind that completion can offer."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from clixjudge.core.errors import InputError
from clixjudge.core.names import unaccented
from clixjudge.core.rulesets import GAME_OF, HEROCLIX_EDITIONS
from clixjudge.core.squares import column_name, parse_size
from clixjudge.judge.base.context import Context
from clixjudge.judge.games import game_of
from clixjudge.judge.table.typed.words import keys_of

_MOST_CARDS = 500


def _one_word(name: str) -> str:
    """A name in a form that needs no quotes, and still finds it."""
    return "-".join(unaccented(name).split())


class Offers:
    """`piece` is the end of `word` that is being completed. An offer need not begin with it."""

    def __init__(self, context: Context, situation: Mapping[str, Any], word: str, piece: str) -> None:
        self.context, self.situation, self.word, self.piece = context, situation, word, piece
        # The earlier words of a card's name, if the piece goes on with one.
        self.name_so_far: list[str] = []

    def rulesets(self) -> Iterable[str]:
        return [*GAME_OF, *(name[-4:] for name in HEROCLIX_EDITIONS if self.piece)]

    def shells(self) -> Iterable[str]:
        return ("bash", "zsh", "fish")

    def lists(self) -> Iterable[str]:
        return ("sets", "keywords", "powers", "maps")

    def cards(self) -> Iterable[str]:
        return self._cards(GAME_OF[self.context.ruleset])

    def any_cards(self) -> Iterable[str]:
        return self._cards(None)

    def _cards(self, game: str | None) -> Iterable[str]:
        if not self.piece or not self.piece.isprintable():
            return ()
        catalogue = self.context.catalogue
        names = catalogue.names_beginning("".join((*self.name_so_far, self.piece)), game)
        if self.name_so_far:
            place = len(self.name_so_far)
            return [words[place] for words in map(str.split, names) if len(words) > place]
        ids = catalogue.ids_beginning(self.piece, game, _MOST_CARDS)
        return ids + [found for found in map(_one_word, names) if re.fullmatch(r"[\w./-]+", found)]

    def powers(self) -> Iterable[str]:
        if not game_of(self.context.ruleset).has_standard_powers:
            return ()
        from clixjudge.heroclix.vocabulary import ABILITIES, POWERS

        return (ABILITIES if self.piece else POWERS).names

    def rules(self) -> Iterable[str]:
        return self.context.rulebook.bases(self.context.ruleset)

    def query(self) -> Iterable[str]:
        from clixjudge.library.catalogue.query import FIELDS

        field, colon, _ = self.word.removeprefix("not:").partition(":")
        if not colon:
            return [f"{name}:" for name in FIELDS.names]
        field = FIELDS.find(field)
        if field == "game":
            return GAME_OF.values()
        return self.powers() if field == "power" else map(_one_word, self.context.catalogue.words(field))

    def maps(self) -> Iterable[str]:
        if board := game_of(self.context.ruleset).standard_board:
            return board[:1]
        from clixjudge.library.maps.installed import installed_maps

        return [listed.id for listed in installed_maps(self.context.home, self.context.warn)]

    def figures(self) -> Iterable[str]:
        return ["-".join(name.split()) for key in ("figures", "players") for name in self.situation.get(key, ())]

    def texts(self) -> Iterable[str]:
        """Only once a letter is typed, and without the punctuation that ends a word."""
        if not (self.piece and self.situation.get("figures") and game_of(self.context.ruleset).has_standard_powers):
            return ()
        from clixjudge.judge.heroclix.table_names import TableNames

        # A table whose cards have gone must not spoil the other offers.
        with suppress(InputError):
            names = TableNames(self.context, self.situation).texts
            return [_one_word(re.sub(r"[^\w\s/-]", "", name)) for name in names]
        return ()

    def sides(self) -> Iterable[str]:
        placed = {fields["side"] for fields in self.situation.get("figures", {}).values() if "side" in fields}
        return {*game_of(self.context.ruleset).usual_sides, *map(str, placed)}

    def squares(self) -> Iterable[str]:
        """Only once a column is typed, so that squares do not bury the other offers."""
        begun = re.fullmatch(r"(.*[/-])?([A-Za-z])[0-9]*", self.piece)
        if not begun or not game_of(self.context.ruleset).has_squares:
            return ()
        lead, column = begun[1] or "", begun[2].upper()
        width, height = self._size()
        return [f"{lead}{column}{row}" for row in range(1, height + 1) if column in map(column_name, range(width))]

    def _size(self) -> tuple[int, int]:
        given = self.situation.get("map") or {}
        fields = {"name": given} if isinstance(given, str) else given
        if not fields.get("size") and (fields.get("name") or fields.get("quest")):
            if board := game_of(self.context.ruleset).standard_board:
                return board[1]
            from clixjudge.library.maps.installed import find_map

            fields = find_map(self.context.home, fields["name"], self.context.warn)
        return parse_size(fields.get("size") or "16x16")

    def actions(self) -> Iterable[str]:
        """Until a letter is typed, only those that need no power."""
        game = game_of(self.context.ruleset)
        powers = () if self.piece else game.powers().names
        return [name for name in game.doings().names if name not in powers]

    def fields(self) -> Iterable[str]:
        return keys_of(game_of(self.context.ruleset).action_model()).names

    def settings(self) -> Iterable[str]:
        game = game_of(self.context.ruleset)
        keys = {*keys_of(game.situation_model()).names} - {"figures", "actions", "rules"}
        return keys | ({"marker"} if game.labels_sides else set())

    def terrain(self) -> Iterable[str]:
        if not game_of(self.context.ruleset).has_squares:
            return ()
        return keys_of(game_of(self.context.ruleset).map_model()).names

    def files(self) -> Iterable[str]:
        folder, slash, begun = self.piece.rpartition("/")
        found = (Path.home() / folder[2:] if self.piece.startswith("~/") else Path(folder + slash)).iterdir()
        shown = [path for path in found if begun.startswith(".") or not path.name.startswith(".")]
        return [f"{folder}{slash}{path.name}".replace(" ", "\\ ") + "/" * path.is_dir() for path in shown]
