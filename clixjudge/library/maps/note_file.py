"""What the game master has said that quests' notes mean, kept in the home."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from clixjudge.core.fields import Name
from clixjudge.core.model import Model, Version
from clixjudge.core.names import unaccented
from clixjudge.library.files.disk import read_text, replace_file
from clixjudge.library.files.kept import Keeper
from clixjudge.library.files.validation import validate
from clixjudge.library.files.yaml_reader import parse_yaml
from clixjudge.library.files.yaml_writer import to_yaml

FILE = "quest-notes.yaml"
_TYPESET = str.maketrans("\u2018\u201c\u201d\u2013\u2014", '\'""--')


class RecordedNote(Model):
    quest: str = Field(description="The quest's name.")
    wording: str = Field(description="The whole note. If the quest's file words it otherwise, this no longer applies.")
    means: Name = Field(description="As after `note A`, like `gold 100`.")


class NoteFile(Model):
    """What the notes of HeroQuest quests mean."""

    version: Version = 1
    quest_notes: Annotated[tuple[RecordedNote, ...], Field(max_length=10_000)] = ()


def filed_under(quest: str, wording: str) -> tuple[str, str]:
    """The same however the spaces, capitals, accents, quotes and dashes were typed."""
    name, words = (" ".join(unaccented(text).translate(_TYPESET).split()) for text in (quest, wording))
    return name, words


def recorded_notes(home: Path) -> dict[tuple[str, str], str]:
    """Each meaning, by what it is `filed_under`."""
    return {filed_under(note.quest, note.wording): note.means for note in _read(home / FILE)}


def record_note(home: Path, quest: str, wording: str, means: str | None) -> list[dict[str, str]]:
    """None forgets it. A file that was edited by hand is kept, and listed in the result."""
    path, keeper = home / FILE, Keeper(home)
    notes = {filed_under(note.quest, note.wording): note.model_dump() for note in _read(path)}
    if path.exists() and read_text(path) != _text(notes.values()):
        keeper.keep(path)
    notes[filed_under(quest, wording)] = {"quest": quest, "wording": wording, "means": means}
    replace_file(path, _text(note for note in notes.values() if note["means"]))
    return keeper.listed()


def _read(path: Path) -> tuple[RecordedNote, ...]:
    if not path.exists():
        return ()
    document = parse_yaml(read_text(path), str(path))
    return () if document.value is None else validate(NoteFile, document).quest_notes


def _text(notes: Iterable[dict[str, Any]]) -> str:
    return to_yaml({"version": 1, "quest_notes": list(notes)})
