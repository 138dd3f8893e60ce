"""`table load`: a game set up from two team lists."""

import re
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

from clixjudge.core.errors import InputError
from clixjudge.core.names import counted, listing
from clixjudge.core.ruling import Answer
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.model.map_spec import DEFAULT_SIZE, PLAYED
from clixjudge.heroclix.queries.due import due_now
from clixjudge.judge import ask
from clixjudge.judge.base.answers.kind import answer_with
from clixjudge.judge.base.answers.table import LOADED_TABLE, LoadedTable
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.dispatch import Source
from clixjudge.judge.games import game_of
from clixjudge.judge.heroclix.figure_names import spoken_keys
from clixjudge.judge.heroclix.lists.reading import read_team
from clixjudge.judge.heroclix.loading import load_situation
from clixjudge.judge.heroclix.table_names import TableNames
from clixjudge.judge.table.history import Table
from clixjudge.judge.table.listed_force import ListedForce
from clixjudge.judge.table.rounds import carried, tarot_reminder
from clixjudge.judge.table.starting_squares import areas_of, stand
from clixjudge.judge.table.typed.words import Fields
from clixjudge.library.files.document import Document
from clixjudge.library.files.table_file import Situation

SIDES = ("red", "blue")
_USAGE = "Give two lists, like `table load ana.txt ben.txt --map NAME`."


def load_typed(
    context: Context, table: Table, words: Sequence[str], map: bool, build: int | None, format: str | None
) -> Answer:
    """`--map` is a flag, since `table --map` takes no name. So the name is whatever is left beside the lists."""
    if len(words) < 2 or (len(words) > 2) != map:
        raise InputError(_USAGE)
    if not Path(words[0]).is_file() and all(Path(word).is_file() for word in words[-2:]):
        words = [*words[-2:], *words[:-2]]
    return load(context, table, words[:2], " ".join(words[2:]) or None, build, format)


def load(
    context: Context, table: Table, lists: Sequence[Source], map: str | None, build: int | None, format: str | None
) -> Answer:
    """The first list is red, and takes the first turn."""
    forces = []
    for side, source in zip(SIDES, lists, strict=True):
        require_own_rules(context, table, "this command")
        document = read_team(context, source, format)
        require_own_rules(context, table, document.name)
        forces.append(ListedForce(context, side, document, build, format))
        require_own_rules(context, table, document.name)
    if len(builds := {each.force.build for each in forces}) > 1:
        raise InputError(f"The lists are built to {listing(sorted(builds))} points. Choose one with --build.")
    keys = iter(spoken_keys([(each.side, member.name) for each in forces for member in each.members]))
    for each in forces:
        each.lay_out([next(keys) for _ in each.members])
    situation = opening_situation(table, forces, map)
    board, notes = _stand(context, situation, forces)
    begun = ask.resolve(context, Document("", deepcopy(situation) | {"actions": [{"do": "start-game"}]}))
    started = begun["status"] == "ok" and "unsettled" not in begun
    if started:
        situation = carried(situation, begun["situation"])
    else:
        notes.append(f"Start-game text is not carried out yet: `act start-game`. {_why(begun)}")
    if due := due_now(TableNames(context, situation).game):
        powers = listing(dict.fromkeys(each.power_name for each in due))
        notes.append(f"red may use {powers} before any action: `act start-turn`.")
    table.become(situation)
    loaded = LoadedTable(
        summary=f"Loaded {listing(told(each) for each in forces)} on {board}. Round 1: red to act.",
        forces={
            each.side: {"file": each.file, "figures": list(each.figures)}
            | {key: each.verdict[key] for key in ("name", "verdict", "points", "problems", "unverified")}
            for each in forces
        },
        notes=[*(note for each in forces for note in each.notes), *notes, *tarot_reminder(situation)],
        start={key: begun.get(key, []) if started else [] for key in ("steps", "assumptions", "not_applied")},
        situation=table.situation,
    )
    return answer_with(context, LOADED_TABLE(loaded))


def require_own_rules(context: Context, table: Table, what: str) -> None:
    if not game_of(table.ruleset).labels_sides:
        raise InputError(f"`table load` is for HeroClix. In {table.ruleset}, use `place` or `open`.")
    if (other := context.file_rules if not context.rules_option else None) not in (None, table.ruleset) or (
        other := context.ruleset
    ) != table.ruleset:
        raise InputError(f"The table is under {table.ruleset}, and {what} is for {other}. Say `use {other}` first.")


def _why(begun: Answer) -> str:
    return str(begun.get("message") or begun["summary"])


def told(force: ListedForce) -> str:
    illegal = ", an ILLEGAL team" if force.verdict["problems"] else ""
    return f"{force.side} ({counted(len(force.starters), 'figure')}{illegal})"


def _map(table: Table, name: str | None) -> Fields:
    """With no name, the map that is on the table, cleared of what play did to it."""
    if name:
        return {"size" if re.fullmatch(r"\d+[xX]\d+", name) else "name": name}
    before = table.situation.get("map") or {}
    kept = {key: before[key] for key in before if key not in PLAYED} if isinstance(before, dict) else {"name": before}
    return kept or {"size": DEFAULT_SIZE}


def opening_situation(table: Table, forces: Sequence[ListedForce], map: str | None) -> Situation:
    optional = {
        "themes": {each.side: theme for each in forces if (theme := each.theme())},
        "conditions": [name for each in forces for name in each.conditions],
        "tarot_decks": {
            each.side: [card.id or card.name for card in each.force.tarot] for each in forces if each.force.tarot
        },
    }
    return {
        "rules": table.ruleset,
        "map": _map(table, map),
        "build": forces[0].force.build,
        "round": 1,
        "turn": SIDES[0],
        "whole_game": True,
        "figures": {key: fields for each in forces for key, fields in each.figures.items()},
        "sides": {each.side: {"cards": each.cards, "first_player": each is forces[0]} for each in forces},
        **{key: value for key, value in optional.items() if value},
    }


def _stand(context: Context, situation: Situation, forces: Sequence[ListedForce]) -> tuple[str, list[str]]:
    """Bring the starting forces onto the map. Returns what to call the map, and anything to say."""
    document = Document("", deepcopy(situation))
    setup = load_situation(context, document)
    with document.blamed():
        game = Game(setup.edition, setup.state())
    printed, notes = game.board.map, []
    for force, area in zip(forces, areas_of(printed, SIDES), strict=True):
        bases, said = stand(game, force.starters, area)
        notes += said
        for key, base in bases.items():
            del force.figures[key]["zone"]
            force.figures[key]["at"] = [str(square) for square in base] if len(base) > 1 else str(base[0])
    name = printed.name or f"a map of {printed.width}x{printed.height}"
    return name if len(printed.start) > 1 else f"opposite edges of {name}", notes
