"""What an open table keeps from one command to the next: its ruleset, its table, its log and the open catalogue."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from typing import TYPE_CHECKING

from clixjudge.core.errors import InputError
from clixjudge.core.names import fold
from clixjudge.core.rulesets import GAME_OF
from clixjudge.core.ruling import Answer
from clixjudge.judge.base.answers.rulings import COMPARISON, RULING
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.questions import AttackQuestion, Marks
from clixjudge.judge.base.resources import WatchedResources
from clixjudge.judge.session import Session
from clixjudge.judge.table.attack import attack
from clixjudge.judge.table.history import Table, position
from clixjudge.judge.table.typed.naming import meant, names_on
from clixjudge.library.files.log import Log
from clixjudge.library.files.table_file import TableFile

if TYPE_CHECKING:
    from clixjudge.library.files.document import Document

_APART = "The options give a board of their own, so the table's map and figures are left out."
# The rulings, and the changes to the table without which the log could not be followed.
_LOGGED = (
    "attack", "resolve", "odds", "value", "combine", "lof", "targets", "moves", "team", "score", "hero",
    "place", "equip", "sideline", "remove", "act", "undo", "new", "open", "quest", "party",
)  # fmt: skip
_TYPED = ("act", "place", "sideline", "equip", "table")
_BARE_ACTIONS = ("end", "endturn", "endquest", "start", "startturn", "startgame")
_ONLY_SHOWING = {"--json", "--map", "--full"}
_LOGGED_WITH_WORDS = ("table", "use")


class TableSession(Session):
    def __init__(self, context: Context, table_name: str | None) -> None:
        super().__init__(context.home)
        self.home = context.home
        # Trouble with the table's and the log's files, for the next answer to carry.
        self.warnings: list[str] = []
        # The line being run, if its answer belongs in the log.
        self.logged_as: str | None = None
        # Whether the question being asked took its board from the table, in words.
        self._about_board: str | None = None
        # Whether the line being run gives a situation's fields as words.
        self._typed = False
        self._last_ruling: Answer | None = None
        self._said: set[str] = set()
        self._resources = WatchedResources(self.home)
        ruleset = context.ruleset
        file = TableFile(self.home, table_name, self.warnings.append)
        self.table = Table(file, ruleset)
        self.log = Log(self.home, file, self.warnings.append)
        if self.table.ruleset != ruleset:
            left = f"Table {file.name} was left under {self.table.ruleset}"
            if context.rules_option is None:
                self.warnings.append(f"{left}, so the shell goes on with that. `use {ruleset}` changes it.")
            else:
                self.warnings.append(f"{left}. Now using {ruleset}. {self.table.adopt(ruleset)}")

    def context(self, rules: str | None) -> Context:
        self._about_board = None
        self._resources.next_question()
        return Context(rules, self._resources, lambda: self.table.ruleset)

    def begin(self, line: str, words: list[str]) -> None:
        """Hear of the line that is about to be answered, so that a ruling or a change is logged under it."""
        name = fold(words[0]) if words else ""
        logged = name in _LOGGED or (name in _LOGGED_WITH_WORDS and bool({*words[1:]} - _ONLY_SHOWING))
        self._typed = name in _TYPED
        self.logged_as = line.strip() if logged else None

    def require_act(self, words: list[str], commands: Iterable[str]) -> None:
        """A line that begins with a figure, or starts or ends the turn, is an action without its command."""
        if words and fold(words[0]) in {*map(fold, self.table.figures), *_BARE_ACTIONS} - {*map(fold, commands)}:
            typed = " ".join(word for word in words if word != "--json")
            raise InputError(f"An action begins with `act`, like `act {typed[:80]}`.")

    def position(self, context: Context, *, sketched: bool) -> Document | None:
        if self.table.is_empty or GAME_OF[context.ruleset] != GAME_OF[self.table.ruleset]:
            return None
        if sketched:
            self._about_board = _APART
            return None
        self._about_board = "No board is given, so the position is the table's."
        return position(context, self.table)

    def attack(self, context: Context, question: AttackQuestion) -> Answer:
        self._typed = bool(meant(names_on(self.table.situation), question.attacker))
        return attack(context, self.table, question, self.warnings.append)

    def _is_heroclix(self, context: Context) -> bool:
        return GAME_OF[context.ruleset] == GAME_OF[self.table.ruleset] == "heroclix"

    def figure_called(self, context: Context, words: str) -> tuple[str, str] | None:
        if not self._is_heroclix(context):
            return None
        found = names_on(self.table.situation).matches(words)
        if len(found) != 1 or not (card := self.table.figures[found[0]].get("card")):
            return None
        # The whole name of another card means that card, though it be part of this figure's name.
        namesakes = [each["id"] for each in context.catalogue.named(words)]
        return (found[0], card) if not namesakes or (card in namesakes and len(namesakes) > 1) else None

    def score(self, context: Context, marks: Marks) -> Answer:
        if not self.table.figures or not self._is_heroclix(context):
            return super().score(context, marks)
        from clixjudge.judge.table.standing import score

        return score(context, self.table.situation, marks)

    def assumptions_said(self) -> set[str]:
        return self._said

    def why(self) -> Answer:
        """The last ruling again, as it was given."""
        if self._last_ruling is None:
            raise InputError("There has been no ruling since the table was opened. `log` lists earlier ones.")
        return copy(self._last_ruling)

    def note(self, answer: Answer) -> None:
        if self._about_board == _APART and answer["status"] == "error":
            answer["message"] += f" {_APART}"
        for each in answer.get("editions", {"": answer}).values():
            if self._about_board and "assumptions" in each:
                each["assumptions"] = [*each["assumptions"], self._about_board]
                if self._about_board != _APART:
                    each["standing_assumptions"] = [*each.get("standing_assumptions", ()), self._about_board]
        if self._typed or self._about_board not in (None, _APART):
            from clixjudge.judge.table.typed_hints import reword

            reword(answer, self.table.ruleset)
        if RULING.of(answer) or COMPARISON.of(answer):
            self._last_ruling = copy(answer)
        if self.logged_as and answer["status"] != "error":
            self.log.add(self.logged_as, answer)
        if self.warnings:
            answer["warnings"] = [*answer.get("warnings", ()), *dict.fromkeys(self.warnings)]
            self.warnings.clear()
