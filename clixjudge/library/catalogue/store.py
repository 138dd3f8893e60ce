"""The catalogue's database, which follows the card files and mends itself."""

# After sqlite_faults, which says so plainly if this Python has no SQLite.
import os
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, TypeVar

from clixjudge.library.catalogue import sqlite_faults
from clixjudge.library.catalogue.collector import making_no_cycles
from clixjudge.library.catalogue.set_order import later_sets_file
from clixjudge.library.files import seal
from clixjudge.library.files.cache import fingerprint, verified_folder
from clixjudge.library.files.card_sources import CardSource, card_sources
from clixjudge.library.files.disk import discard
from clixjudge.library.meanings.sources import Stamps, stamps

import sqlite3  # isort: skip
from clixjudge.library.files.home import PACKAGE

T = TypeVar("T")
_NAME = "catalogue"
_DATABASE = "cards.sqlite"
_LAYOUT = 1
# The folders of the code that decides what is stored. A catalogue written by another version of it is not reused.
WRITERS = ("core", "heroclix/cards", "heroquest/cards", "marvel/cards", "library/catalogue", "library/files")
_OTHER_WRITERS = ("heroclix/vocabulary.py", "heroclix/language/node.py")
# Another process may remove a catalogue between our finding it and opening it.
_ATTEMPTS = 4
# The rows kept from recent queries. A query's own text takes about as much memory as this many.
_MOST_KEPT, _ROWS_A_QUERY = 50_000, 20


def writer_files() -> list[str]:
    folders = (os.scandir(PACKAGE / folder) for folder in WRITERS)
    found = sorted(entry.path for folder in folders for entry in folder if entry.name.endswith(".py"))
    return [*(str(PACKAGE / name) for name in _OTHER_WRITERS), str(later_sets_file()), *found]


def _stamp(sources: Sequence[CardSource], meant: Stamps) -> str:
    return fingerprint((source.path for source in sources), zlib.crc32("".join(meant).encode()))


class Store:
    def __init__(self, home: Path, warn: Callable[[str], None]) -> None:
        self.home = self._home = home
        self._warn = warn
        self._folder: Path | None = None
        self._cards, self._inode = "", 0
        self._connection: sqlite3.Connection | None = None
        self._writers = ""
        self._recent: dict[tuple[object, ...], tuple[Any, ...]] = {}
        self._kept = 0

    def __del__(self) -> None:
        self._close()

    @property
    def stamp(self) -> str:
        """Changes whenever the stored cards may have."""
        if not self._connection:
            self.read("SELECT 1", (), tuple)
        return f"{self._writers}-{self._cards}"

    def rows(
        self, sql: str, parameters: Sequence[object] = (), arrange: Callable[[list[Any]], list[Any]] = list
    ) -> list[Any]:
        """The file never changes, so the rows of recent queries are kept for as long as it is open and sound."""
        asked = sql, arrange, *parameters
        if asked in self._recent and self._folder and self._is_still_sound(self._folder):
            return list(self._recent[asked])
        rows = arrange(self.read(sql, parameters, lambda row: row))
        if self._kept > _MOST_KEPT:
            self._recent, self._kept = {}, 0
        self._recent[asked] = tuple(rows)
        self._kept += len(rows) + _ROWS_A_QUERY
        return rows

    def read(self, sql: str, parameters: Sequence[object], convert: Callable[[Any], T]) -> list[T]:
        """Each row of a query, converted. A damaged database is built again and asked again."""
        for _ in range(_ATTEMPTS):
            try:
                rows = self._sound_connection().execute(sql, parameters).fetchall()
                with making_no_cycles():
                    return list(map(convert, rows))
            except (sqlite3.Error, UnpicklingError, UnicodeDecodeError) as problem:
                cause = problem
                self._close()
                if self._folder:
                    seal.distrust(self._folder / _DATABASE)
                    if sqlite_faults.is_damage(problem):
                        discard(self._folder)
        raise sqlite_faults.explained(cause, self._folder or self._home / "cache")

    def _sound_connection(self) -> sqlite3.Connection:
        """SQLite overlooks most damage, and answers wrongly, so it reads only a file whose checksum holds."""
        if self._connection and self._folder and not self._is_still_sound(self._folder):
            self._close()
        self._connection = self._connection or self._connect()
        return self._connection

    def _is_still_sound(self, folder: Path) -> bool:
        try:
            is_ours = self._database.stat().st_ino == self._inode
            return is_ours and (seal.is_trusted(self._database) or seal.holds(folder))
        except OSError:
            # One that was removed because the cards changed stays open to us: a question keeps to one catalogue.
            return _stamp(card_sources(self._home), stamps(self._home)) != self._cards

    def _close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
        self._recent, self._kept = {}, 0

    def _connect(self) -> sqlite3.Connection:
        sources = card_sources(self._home)
        writers, meant = fingerprint(writer_files(), _LAYOUT), stamps(self._home)

        def build(folder: Path) -> None:
            from clixjudge.library.catalogue.build import build_catalogue

            earlier = (self._home / "cache").glob(f"{_NAME}-{writers}-*/{_DATABASE}")
            build_catalogue(folder / _DATABASE, sources, earlier, self._home, meant)

        self._writers, self._cards = writers, _stamp(sources, meant)
        self._folder = verified_folder(self._home, _NAME, f"{writers}-{self._cards}", build, self._warn)
        self._database = self._folder / _DATABASE
        with suppress(OSError):
            self._inode = self._database.stat().st_ino
        # Never changed once it has its name, so readers need no locks.
        connection = sqlite_faults.connect(self._database, "mode=ro&immutable=1")
        # Namesakes lie on a page each, and a hundred would not fit the usual 2 MB.
        connection.execute("PRAGMA cache_size = -16000")
        return connection
