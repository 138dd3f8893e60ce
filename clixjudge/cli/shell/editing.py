"""Line editing for the shell at a terminal: history and completion."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import History
from prompt_toolkit.shortcuts import CompleteStyle

from clixjudge.cli.completion_words import completions
from clixjudge.cli.main import Commands
from clixjudge.core.errors import InputError
from clixjudge.judge.table.session import TableSession
from clixjudge.library.files.disk import read_text, replace_file
from clixjudge.library.files.table_file import TableFile

MAX_HISTORY = 1000
_PIECE_ENDS = re.compile(r"""[\s"',:=]""")


class LineEditor:
    def __init__(self, session: TableSession, root: Commands) -> None:
        self._pasted: list[str] = []
        self._prompt: PromptSession[str] = PromptSession(
            history=TableHistory(session.table.file),
            completer=Words(lambda line: completions(line, root, session.context(None), session.table.situation)),
            complete_style=CompleteStyle.READLINE_LIKE,
            complete_while_typing=False,
            enable_suspend=True,
        )

    def read(self, prompt: str) -> str:
        """The next line. Several that were pasted together are given one at a time."""
        if not self._pasted:
            self._pasted = self._prompt.prompt(prompt).split("\n")
        return self._pasted.pop(0)


class TableHistory(History):
    """A table's commands, one a line in a file beside it. The dice that are typed between them are left out."""

    def __init__(self, table: TableFile) -> None:
        super().__init__()
        self._table = table
        self._path = table.path.with_name(f"history-{table.name}.txt")
        self._lines: list[str] = []
        with suppress(InputError):
            self._lines = read_text(self._path).splitlines()

    def load_history_strings(self) -> Iterable[str]:
        return self._lines[::-1]

    def store_string(self, string: str) -> None:
        typed = [line for line in string.split("\n") if line.strip() and line.isprintable()]
        self._lines = [*self._lines, *typed][-MAX_HISTORY:]
        # If the disk refuses, the table and the log will say so.
        with suppress(InputError):
            if typed and self._table.held:
                replace_file(self._path, "\n".join(self._lines) + "\n")


class Words(Completer):
    def __init__(self, offers: Callable[[str], list[str]]) -> None:
        self._offers = offers

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        line = document.current_line_before_cursor
        found, piece = self._offers(line), _PIECE_ENDS.split(line)[-1]
        return [Completion(word + " " * (len(found) == 1 and word[-1] not in ":/"), -len(piece)) for word in found]
