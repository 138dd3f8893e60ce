"""`open` on a team list: that force joins the table, on the side that is free."""

import re
from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path

from clixjudge.core.errors import InputError
from clixjudge.core.names import fold, listing
from clixjudge.core.ruling import Answer
from clixjudge.heroclix.engine.game import Game
from clixjudge.judge import ask
from clixjudge.judge.base.answers.kind import answer_with
from clixjudge.judge.base.answers.table import LOADED_TABLE, LoadedTable
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.dispatch import Source
from clixjudge.judge.heroclix.figure_names import spoken_keys
from clixjudge.judge.heroclix.lists.reading import read_team
from clixjudge.judge.heroclix.loading import load_situation
from clixjudge.judge.table.history import Table
from clixjudge.judge.table.listed_force import ListedForce
from clixjudge.judge.table.loading import SIDES, opening_situation, require_own_rules, told
from clixjudge.judge.table.starting_squares import areas_of, stand
from clixjudge.judge.table.typed.words import joined
from clixjudge.library.files.disk import read_bytes
from clixjudge.library.files.document import Document
from clixjudge.library.files.table_file import Situation

_OF_A_TEAM = re.compile(rb"""(^|[{,])\s*["']?force["']?\s*:""", re.IGNORECASE | re.MULTILINE)
_OF_A_SITUATION = re.compile(rb"""(^|[{,])\s*["']?(figures|actions|players)["']?\s*:""", re.IGNORECASE | re.MULTILINE)


def is_team_list(source: Source) -> bool:
    """A file of ours is told by its keys. Any other is a list, unless it has a situation's."""
    if isinstance(source, Mapping):
        return "force" in source
    if str(source) == "-":
        return False
    written = read_bytes(source).replace(b"\0", b"")
    is_ours = Path(source).suffix.lower() in (".yaml", ".yml", ".json")
    return not _OF_A_SITUATION.search(written) and (not is_ours or bool(_OF_A_TEAM.search(written)))


def open_list(context: Context, table: Table, source: Source) -> Answer:
    document = read_team(context, source)
    require_own_rules(context, table, document.name)
    there = list(dict.fromkeys(str(fields.get("side")) for fields in table.figures.values()))
    if len(there) > 1:
        raise InputError(f"{listing(there)} are on the table already. Clear it with `new`, and open the list again.")
    side = next(side for side in SIDES if side not in map(fold, there))
    force = ListedForce(context, side, document, None, None)
    force.lay_out(_keys(table, force))
    situation = opening_situation(table, [force], None)
    if there:
        situation = _beside(table, situation, force)
    else:
        # With one force, the game would be over.
        del situation["whole_game"]
    notes = _stand(context, situation, force)
    ask.check(context, Document("", deepcopy(situation)))
    table.become(situation)
    then = "`act start-game` begins the game" if there else "Open the other list next"
    about = {key: force.verdict[key] for key in ("name", "verdict", "points", "problems", "unverified")}
    loaded = LoadedTable(
        summary=f"Laid {force.file} on the table as {told(force)}. {then}.",
        forces={side: {"file": force.file, "figures": list(force.figures)} | about},
        notes=[*force.notes, *notes],
        start={"steps": [], "assumptions": [], "not_applied": []},
        situation=table.situation,
    )
    return answer_with(context, LOADED_TABLE(loaded))


def _keys(table: Table, force: ListedForce) -> list[str]:
    """The figures that are there keep their names, so a namesake takes its side's as well."""
    taken, keys = set(map(fold, table.figures)), []
    for key in spoken_keys([(force.side, member.name) for member in force.members]):
        while fold(key) in taken:
            key = f"{force.side}-{key}"
        taken.add(fold(key))
        keys.append(key)
    return keys


def _beside(table: Table, own: Situation, force: ListedForce) -> Situation:
    """The table as it stands, with the force and what its player holds."""
    before = table.situation
    if before.get("build", force.force.build) != force.force.build:
        builds = f"{force.file} is built to {force.force.build} points, and the table to {before['build']}."
        raise InputError(f"{builds} Use `table load LIST LIST --build N`.")
    added = {key: own[key] for key in ("figures", "themes", "tarot_decks", "build") if key in own}
    situation = joined(before, added | {"sides": {force.side: {"cards": force.cards}}})
    conditions = [*before.get("conditions", ()), *force.conditions]
    return {"map": own["map"], **situation, **({"conditions": conditions} if conditions else {})} | (
        {"whole_game": True} if "round" in before else {}
    )


def _stand(context: Context, situation: Situation, force: ListedForce) -> list[str]:
    document = Document("", deepcopy(situation))
    setup = load_situation(context, document)
    with document.blamed():
        game = Game(setup.edition, setup.state())
    bases, notes = stand(game, force.starters, list(areas_of(game.board.map, SIDES))[SIDES.index(force.side)])
    for key, base in bases.items():
        del force.figures[key]["zone"]
        force.figures[key]["at"] = [str(square) for square in base] if len(base) > 1 else str(base[0])
    situation["figures"] = situation["figures"] | force.figures
    return notes
