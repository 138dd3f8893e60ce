"""Importing a fan database: read it, validate each card, and install a YAML file a set."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from clixjudge.core.errors import InputError
from clixjudge.core.model import FORMAT_VERSION
from clixjudge.core.names import counted, fold
from clixjudge.heroclix.cards.card import Card
from clixjudge.library.catalogue.card_file import read_card_file
from clixjudge.library.files.card_sources import files_under
from clixjudge.library.files.changes import keep_copy
from clixjudge.library.files.disk import read_text
from clixjudge.library.files.document import Document
from clixjudge.library.files.home import shipped
from clixjudge.library.files.validation import validate
from clixjudge.library.files.yaml_reader import read_shipped, read_yaml
from clixjudge.library.files.yaml_writer import item_yaml, to_yaml
from clixjudge.library.importers.install import file_name, install, was_edited
from clixjudge.library.importers.report import Report
from clixjudge.library.importers.sources import Member, Pick, open_source
from clixjudge.library.importers.transcription import BAD_RECORD, TranscribedSet, finished, reason_for


class FanDatabase(NamedTuple):
    """`folder` is its place under `cards/imported`, and `files` says what its set files are called."""

    folder: str
    name: str
    credit: str
    url: str
    files: str
    pick: Pick
    read: Callable[[Member, Report], list[TranscribedSet]]
    kind: str = "fan-transcription"
    # False where the source does not say what set a card is from.
    names_sets: bool = True
    # The folder of an import whose cards this one does not repeat.
    adds_to: str | None = None

    def run(self, source: str, home: Path, report: Report) -> Path:
        """Import `source` and return the folder that holds its cards. Sets that it lacks are left alone."""
        with open_source(source, self.pick, report.progress) as members:
            had = _identities(home / "cards" / "imported" / self.adds_to) if self.adds_to else set()
            sets = self._read_all(members, report, had)
        if not sets:
            why = f"It should hold {self.files}."
            if report.skipped:
                why = "First fault: {id}: {reason}".format(**report.skipped[0])
            raise InputError(f"{source}: no {self.name} cards can be read. {why}", skipped=report.skipped)
        folder = home / "cards" / "imported" / self.folder
        header = {"name": self.name, "credit": self.credit, "url": self.url, "kind": self.kind}
        known = {entry["id"]: entry for entry in read_shipped(shipped("data") / "heroclix" / "sets.yaml").value["sets"]}
        unread = {entry["id"] for entry in report.skipped}
        files: dict[str, str | None] = {}
        for set_id, (name, cards) in sets.items():
            path = folder / file_name(set_id, set_id)
            if _is_the_users(path, len(cards), report):
                continue
            report.imported += len(cards)
            head = {"version": FORMAT_VERSION, "source": header}
            head |= {"set": _set_facts(set_id, name, known)} if self.names_sets else {}
            texts = [*cards.values(), *_earlier_cards(path, unread - cards.keys())]
            files[path.name] = to_yaml(head) + "cards:\n" + "\n".join(texts) if texts else None
        report.progress("Writing", 0, None)
        report.files_changed = install(folder, files)
        return folder

    def _read_all(
        self, members: list[Member], report: Report, had: set[str]
    ) -> dict[str, tuple[str | None, dict[str, str]]]:
        """Each set's name and its cards by id, already as YAML, which takes far less memory than their values."""
        sets: dict[str, tuple[str | None, dict[str, str]]] = {}
        seen = set()
        for done, member in enumerate(members):
            report.progress(f"Reading {self.name}", done, len(members))
            try:
                found = self.read(member, report)
            except InputError as error:
                report.skip(member.label, error.message.removeprefix(member.label).lstrip(":, "))
                continue
            for card_set, card in [(each, card) for each in found for card in each.cards]:
                if card["id"] in had or card["details"].get("octgn_id") in had:
                    sets.setdefault(card_set.id, (card_set.name, {}))
                    continue
                try:
                    if card["id"] in seen:
                        raise InputError(f"An earlier card has the same id as this one in {member.label}.")
                    written = finished(card, has_dials=self.kind != "checklist")
                    validate(Card, Document(member.label, written))
                except BAD_RECORD as problem:
                    report.skip(card["id"], reason_for(problem))
                else:
                    seen.add(card["id"])
                    sets.setdefault(card_set.id, (card_set.name, {}))[1][card["id"]] = item_yaml(written)
        return sets


def _identities(folder: Path) -> set[str]:
    """The ids of a folder's cards, and their OCTGN ids, which stay when a card is renumbered."""
    found = set()
    for path in files_under(folder):
        with suppress(InputError):
            for card in read_card_file(read_yaml(Path(path))):
                found |= {card["id"], card.get("details", {}).get("octgn_id", card["id"])}
    return found


def _set_facts(set_id: str, name: str | None, known: dict[str, Any]) -> dict[str, str]:
    listed = known.get(set_id)
    if listed and (not name or fold(name.replace(":", "")) == fold(listed["name"].replace(":", ""))):
        return dict(listed)
    return {"id": set_id, "name": name} if name else {"id": set_id}


def _is_the_users(path: Path, cards: int, report: Report) -> bool:
    """An edited file stays as it is. One that no longer loads is replaced, and a copy of it kept."""
    if not was_edited(path):
        return False
    try:
        read_card_file(read_yaml(path))
    except InputError:
        report.warn(f"{path} could not be loaded and is replaced; what it held is kept in {keep_copy(path).name}.")
        return False
    report.skip(
        str(path),
        f"You have edited this file, so it is kept and the source's {counted(cards, 'card')} for it not written. "
        "To take the source's version, move the file away and import again.",
    )
    return True


def _earlier_cards(path: Path, ids: set[str]) -> list[str]:
    """A card that the source has since spoiled keeps its last good version."""
    if not ids or not path.exists() or was_edited(path):
        return []
    text = read_text(path)
    # Parsing is slow, and nearly every file holds none of them.
    if not any(card_id in text for card_id in ids):
        return []
    return [item_yaml(card) for card in read_yaml(path).value["cards"] if card["id"] in ids]
