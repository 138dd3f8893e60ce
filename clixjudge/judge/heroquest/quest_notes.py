"""Each note of a quest with its meaning: the situation's, or else the recorded one, or else that of its wording."""

from collections.abc import Mapping
from typing import NamedTuple

from clixjudge.core.errors import InputError, inside
from clixjudge.core.game import Cards
from clixjudge.core.names import fold, listing
from clixjudge.core.squares import parse_square
from clixjudge.heroquest.editions import edition_of
from clixjudge.heroquest.model.board import Area, Board
from clixjudge.heroquest.notes.bearing import is_for_one_room
from clixjudge.heroquest.notes.note import Meaning, Note, notes_of
from clixjudge.heroquest.notes.own_words import read_own
from clixjudge.heroquest.notes.place import Monster, Names, Place
from clixjudge.heroquest.notes.reading import read_note
from clixjudge.judge.base.context import Context
from clixjudge.judge.heroquest.quest_fitting import card_for
from clixjudge.library.maps.note_file import FILE, filed_under, recorded_notes
from clixjudge.library.maps.quest import Quest, note_name

NO_WORDING = "The map has this letter, but no note in the file begins with it."
# These mark a square that another note speaks of.
_ONLY_SQUARES = "XYZ"


class Noted(NamedTuple):
    """`own` is the game master's words for it, if those are what is run."""

    note: Note
    place: Place
    meaning: Meaning
    own: str = ""

    @property
    def room(self) -> Area | None:
        return self.place.board.room(self.meaning.at) if self.meaning.at else self.place.room

    @property
    def wording(self) -> str:
        """What a recorded meaning is kept under."""
        return self.note.key if self.note.text == NO_WORDING else self.note.text


def read_notes(context: Context, cards: Cards, board: Board, quest: Quest, given: Mapping[str, str]) -> list[Noted]:
    marks, names = quest.map["marks"], Names(cards)
    edition, monsters = edition_of(context.ruleset), []
    for name, fields in quest.monsters.items():
        card = card_for(quest, edition, cards, fields["card"]) or fields["card"]
        monsters.append(Monster(name, card, parse_square(fields["at"])))
    notes = [note for note in notes_of(quest.notes, marks) if not (note.wandering and quest.wandering)]
    letters = {mark for mark in marks if len(mark) == 1 and mark.isupper() and mark not in _ONLY_SQUARES}
    lost = sorted(letters - {note.key for note in notes})
    notes += [Note(letter, NO_WORDING, (NO_WORDING,)) for letter in lost]
    own: dict[str, tuple[str, str]] = {}
    for key, words in given.items():
        with inside("notes", key):
            own[key_of(key, notes)] = key, words
    recorded, found = recorded_notes(context.home), []
    for note in notes:
        # "This room" is that of the note before, unless the paragraph may have lost a letter of its own.
        letter = note.after if note.after and not lost and is_for_one_room(note.text) else note.key
        squares = marks.get(letter, ()) if letter.isalpha() else ()
        place = Place(board, tuple(map(parse_square, squares)), tuple(monsters), names)
        noted = Noted(note, place, read_note(note, place))
        if quest.leaves_out(note_name(note.key)):
            noted = noted._replace(meaning=Meaning(unread=note.sentences))
        if note.key in own:
            key, words = own[note.key]
            with inside("notes", key):
                noted = told(noted, words)
        elif words := recorded.get(filed_under(quest.name, noted.wording), ""):
            try:
                noted = told(noted, words)
            except InputError as error:
                # Another box may have no such card.
                context.warn(f"{FILE}: what it says of note {note.key} is not used. {error.message}")
                noted = noted._replace(meaning=Meaning(unread=note.sentences))
        found.append(noted)
    return found


def told(noted: Noted, words: str) -> Noted:
    return Noted(noted.note, noted.place, read_own(words, noted.note, noted.place), words)


def key_of(word: str, notes: list[Note]) -> str:
    """A note by its letter, its number or its heading."""
    for note in notes:
        if fold(word) and fold(word) in (fold(note.key), fold(note.heading)):
            return note.key
    keys = [note.key for note in notes]
    known = f"Its notes are {listing(keys)}." if keys else "It has none."
    raise InputError(f'The quest has no note "{word[:40]}". {known}', candidates=keys)
