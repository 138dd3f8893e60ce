"""What lasts from one question to the next."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from clixjudge.core.errors import InputError
from clixjudge.core.ruling import Answer
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.resources import WatchedResources
from clixjudge.library.files.home import default_home

if TYPE_CHECKING:
    from clixjudge.judge.base.questions import AttackQuestion, Marks
    from clixjudge.library.files.document import Document

_MOST_IDLE = 8


class Session:
    """Keeps nothing. An open table has a session that keeps its position and its log."""

    def __init__(self, home: Path | None = None) -> None:
        self._home = home

    def context(self, rules: str | None) -> Context:
        return Context(rules, self._home)

    def position(self, context: Context, *, sketched: bool) -> Document | None:
        """The board for a question that names no file. `sketched` says that it has options for a board."""
        return None

    def attack(self, context: Context, question: AttackQuestion) -> Answer:
        from clixjudge.judge import ask

        return ask.attack(context, question)

    def figure_called(self, context: Context, words: str) -> tuple[str, str] | None:
        """The name and card of the one figure in play that these words mean."""
        return None

    def score(self, context: Context, marks: Marks) -> Answer:
        """The score when no file is given."""
        raise InputError("Give a score sheet, or a team list for each player.")

    def assumptions_said(self) -> set[str] | None:
        """Those that the screen has shown, if the session lasts; such a session has `why`."""
        return None

    def note(self, answer: Answer) -> None:
        """Hears each answer before it is given."""

    def release(self, context: Context) -> None:
        """Hears that a question has finished with its context."""


class WarmSession(Session):
    """Keeps the cards and rules open. Each question has a set to itself, so threads need no lock and never wait."""

    def __init__(self, home: Path | None = None) -> None:
        super().__init__(home)
        self._idle: list[WatchedResources] = []

    def __reduce__(self) -> tuple[type[WarmSession], tuple[Path | None]]:
        """A copy, such as one sent to another process, opens its own."""
        return WarmSession, (self._home,)

    def context(self, rules: str | None) -> Context:
        home = self._home or default_home()
        try:
            resources = self._idle.pop()
        except IndexError:
            resources = WatchedResources(home)
        if resources.home != home:
            resources = WatchedResources(home)
        resources.next_question()
        return Context(rules, resources)

    def release(self, context: Context) -> None:
        if isinstance(context.resources, WatchedResources) and len(self._idle) < _MOST_IDLE:
            self._idle.append(context.resources)
