"""The cards and rules of one home, opened on first use and shared by the questions that follow."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from clixjudge.library.catalogue.catalogue import Catalogue
    from clixjudge.library.files.watch import Watch
    from clixjudge.library.rulebook.entries import Rulebook

Warn = Callable[[str], None]
T = TypeVar("T")


class _Shared(Generic[T]):
    """Each question that uses it hears of its faults, though an earlier one met them."""

    def __init__(self, opener: Callable[[Warn], T]) -> None:
        self._opener = opener
        self._opened: T | None = None
        self.heard: list[str] = []

    def use(self, warn: Warn) -> T:
        self._warn = warn
        for problem in self.heard:
            warn(problem)
        if self._opened is None:
            self._opened = self._opener(self._hear)
        return self._opened

    def _hear(self, problem: str) -> None:
        self.heard.append(problem)
        self._warn(problem)


class Resources:
    def __init__(self, home: Path) -> None:
        self.home = home
        self._cards, self._rules = _Shared(self._open_catalogue), _Shared(self._open_rulebook)

    def catalogue(self, warn: Warn) -> Catalogue:
        return self._cards.use(warn)

    def rulebook(self, warn: Warn) -> Rulebook:
        return self._rules.use(warn)

    def cards_changed(self) -> None:
        """The next use opens the catalogue again."""
        self._cards = _Shared(self._open_catalogue)

    def _open_catalogue(self, warn: Warn) -> Catalogue:
        from clixjudge.library.catalogue.catalogue import open_catalogue

        return open_catalogue(self.home, warn)

    def _open_rulebook(self, warn: Warn) -> Rulebook:
        from clixjudge.library.rulebook.entries import open_rulebook

        return open_rulebook(self.home, warn)


class WatchedResources(Resources):
    """For a session that outlasts changes to the home. The cards and rules stay open until a file of theirs changes."""

    _card_files: Watch | None = None
    _rule_files: Watch | None = None
    _cards_checked = _rules_checked = False

    def next_question(self) -> None:
        self._cards_checked = self._rules_checked = False

    def catalogue(self, warn: Warn) -> Catalogue:
        if not self._cards_checked and (self._card_files is None or self._card_files.has_changed()):
            from clixjudge.library.meanings.sources import corrections_folder

            self.cards_changed()
            self._card_files = _watch(["cards", "meanings"], self.home / "cards", corrections_folder(self.home))
        self._cards_checked = True
        return super().catalogue(warn)

    def rulebook(self, warn: Warn) -> Rulebook:
        # A fault may have been mended since.
        if not self._rules_checked and (
            self._rule_files is None or self._rules.heard or self._rule_files.has_changed()
        ):
            self._rules, self._rule_files = _Shared(self._open_rulebook), _watch(["rules"])
        self._rules_checked = True
        return super().rulebook(warn)


def _watch(shipped_kinds: list[str], *own: Path) -> Watch:
    from clixjudge.library.files.home import of_each_game
    from clixjudge.library.files.watch import Watch

    return Watch([*own, *(folder for kind in shipped_kinds for folder in of_each_game(kind))])
