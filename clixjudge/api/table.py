"""An open table: the shell, for a program."""

import inspect
from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field

from clixjudge.api.answering import Reply, drawn, question
from clixjudge.api.arguments import Method, Wanted, Words, path_or_none, several
from clixjudge.api.lines import read_line
from clixjudge.api.questions import Questions
from clixjudge.core.errors import InputError
from clixjudge.export.log import read_out
from clixjudge.export.saving import Ask, writing
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.dispatch import Source
from clixjudge.judge.commands import settings
from clixjudge.judge.session import Session
from clixjudge.judge.table import commands
from clixjudge.judge.table.history import Table
from clixjudge.judge.table.session import TableSession
from clixjudge.judge.table.typed.line import at_home, split_line


class OpenTable(Questions):
    """If it cannot be opened, or once it is closed, every answer is an error that says so."""

    def __init__(self, context: Context, name: str | None) -> None:
        self._rules = None
        # A list, so that the copies that `under` makes are closed too.
        self._refusals: list[InputError] = []
        try:
            self._session = TableSession(context, name)
        except InputError as error:
            self._session = Session(context.home)
            self._refusals.append(error)

    def close(self) -> None:
        """Let a shell or another program take the table. Its position and its log are kept."""
        if not self._refusals:
            self._table.file.close()
            self._refusals.append(InputError("The table is closed."))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *problem: object) -> None:
        self.close()

    def run(self, line: str) -> Reply:
        """Answer a line as the shell does with `--json`."""
        try:
            words = [at_home(word) for word in split_line(str(line))]
            words = words[1:] if words[:1] == ["clixjudge"] else words
            self._held.require_act(words, {name.partition("_")[0] for name in METHODS})
            call = read_line(words, METHODS)
        except InputError as error:
            return self._refuse(error)
        self._held.begin(line, [call.method.__name__.partition("_")[0], *words[1:]])
        asked = self if call.rules is None else self.under(call.rules)
        return Questions._call(asked, call.method, (), call.arguments)

    @question
    def place(self, words: Words) -> Ask:
        """Put a figure on the table, or change one that is there."""
        return lambda context: commands.place(context, self._table, _some(words))

    @question
    def equip(self, words: Words) -> Ask:
        """Say what a HeroClix figure on the table wears."""
        return lambda context: commands.equip(context, self._table, _some(words))

    @question
    def sideline(self, words: Words) -> Ask:
        """Put a HeroClix figure on its side's Sideline."""
        return lambda context: commands.sideline(context, self._table, _some(words))

    @question
    def remove(self, words: Words) -> Ask:
        """Take figures off the table."""
        return lambda context: commands.remove(context, self._table, _some(words))

    @question
    def act(self, words: Words, *, rolls: Words = (), choose: Words = ()) -> Ask:
        """Rule on an action, and carry it out on the table."""
        return lambda context: commands.act(context, self._table, _some(words), several(rolls), several(choose))

    @question
    def table(
        self,
        words: Words = (),
        *,
        map: bool = False,
        full: bool = False,
        build: int | None = None,
        format: str | Path | None = None,
        svg: Wanted = False,
        force: bool = False,
    ) -> Ask:
        """Show the table, load two lists, or set its map or another field. Every answer is `full`."""
        if words and commands.is_load(typed := _some(words)) and not svg:
            from clixjudge.judge.table.loading import load_typed

            return lambda context: load_typed(context, self._table, typed[1:], map, build, path_or_none(format))
        commands.refuse_load_options(bool(words) and map, build, format)
        if words and svg:
            raise InputError("Change the table first, and then ask for its picture.")
        if words:
            return lambda context: commands.arrange(context, self._table, _some(words))
        return drawn(lambda context: commands.show(context, self._table), svg, force)

    @question
    def table_load(
        self,
        first: Source,
        second: Source,
        *,
        map: str | None = None,
        build: int | None = None,
        format: str | Path | None = None,
    ) -> Ask:
        """Set up a HeroClix game from two team lists."""
        from clixjudge.judge.table.loading import load

        return lambda context: load(context, self._table, (first, second), map, build, path_or_none(format))

    @question
    def quest(self, quest: Source, words: Words = (), *, party: Source | None = None) -> Ask:
        """Start a HeroQuest quest, with the heroes on the stairway."""
        from clixjudge.judge.table.quest import start

        return lambda context: start(context, self._table, quest, several(words), party)

    @question
    def players(self, *, svg: Wanted = False, force: bool = False) -> Ask:
        """Give only what the heroes have seen of the dungeon."""
        from clixjudge.judge.table.quest import players

        return drawn(lambda context: players(context, self._table), svg, force)

    @question
    def party(self, verb: str, file: str | Path, *, force: bool = False) -> Ask:
        """`save` the HeroQuest party as a file, or `open` one."""
        from clixjudge.judge.table.quest import party

        return writing(lambda context, outputs: party(context, self._table, verb, file, outputs), force)

    @question
    def why(self) -> Ask:
        """Give the last ruling again."""
        return lambda context: self._held.why()

    @question
    def undo(self) -> Ask:
        """Take back the last change to the table."""
        return lambda context: commands.undo(context, self._table)

    @question
    def new(self) -> Ask:
        """Clear the table."""
        return lambda context: commands.clear(context, self._table)

    @question
    def save(self, file: str | Path, *, force: bool = False) -> Ask:
        """Write the table as a situation file."""
        return writing(lambda context, outputs: commands.save(context, self._table, Path(file), outputs), force)

    @question
    def open(self, situation: Source, *, rolls: Words = ()) -> Ask:
        """Lay the table from a situation, and carry out its actions; or add a team list's force."""
        return lambda context: commands.open_file(context, self._table, situation, several(rolls))

    @question
    def use(self, name: str | None = None, *, format: str | None = None) -> Ask:
        """Choose the ruleset, for the table too, or the format for names."""
        return lambda context: (
            commands.use(context, self._table, name, format) if name else settings.use(context, None, format)
        )

    @question
    def log(
        self,
        file: str | Path | None = None,
        *,
        last: Annotated[int, Field(ge=1)] | None = None,
        today: bool = False,
        force: bool = False,
    ) -> Ask:
        """Give the log of rulings, or export it to a file."""
        name = path_or_none(file)
        return writing(lambda context, outputs: read_out(context, self._held.log, name, last, today, outputs), force)

    @property
    def _held(self) -> TableSession:
        if self._refusals:
            raise self._refusals[0]
        assert isinstance(self._session, TableSession)
        return self._session

    @property
    def _table(self) -> Table:
        return self._held.table

    def _call(self, method: Method, positional: Sequence[Any], named: Mapping[str, Any]) -> Reply:
        if self._refusals:
            return self._refuse(self._refusals[0])
        written = [*map(repr, positional), *(f"{name}={value!r}" for name, value in named.items())]
        words = [str(value) for value in (*positional, named.get("words"), named.get("name")) if value]
        self._held.begin(f"{method.__name__}({', '.join(written)})", [method.__name__.partition("_")[0], *words])
        return super()._call(method, positional, named)

    def _refuse(self, error: InputError) -> Reply:
        return self._answer(lambda context: context.refusal(error))

    def _answer(self, ask: Ask) -> Reply:
        # An answer holds the table's own situation, which the caller must not be able to change.
        return deepcopy(super()._answer(ask))


# Each command's method, as it is written: it returns what to ask. On a line, `load` is a word of `table`.
METHODS: dict[str, Method] = {
    name: method.__wrapped__
    for name, method in inspect.getmembers(OpenTable)
    if hasattr(method, "__wrapped__") and name != "table_load"
}


def _some(words: Words) -> Sequence[str]:
    if found := split_line(words) if isinstance(words, str) else words:
        return found
    raise InputError("Give the words that follow the command.")
