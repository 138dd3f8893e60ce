"""What players say, and what the rule entries call it: data/glossary.txt, then data/<game>/glossary.txt.

A line is `meanings | English | Spanish | Italian`, each a list with commas. It is plain text rather than YAML so that
a search can read it with no cache.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from clixjudge.core.errors import InputError
from clixjudge.heroclix.vocabulary import KEY_PHRASES, STANDARD_POWERS
from clixjudge.library.files.home import shipped
from clixjudge.library.rulebook.stems import LANGUAGES, stem, words_of

# As a meaning: the words say nothing of the topic, or they name one that rulebooks leave to organisers, or one
# that is no matter of rules at all.
FILLER, FLOOR_RULE, OFF_TOPIC = "-", "!", "?"
# Before a saying: it counts only as spelt, so that "based" is not "base".
_AS_SPELT = "="


class Saying(NamedTuple):
    language: str
    words: list[str]
    as_spelt: bool
    meanings: tuple[str, ...]


class Glossary:
    def __init__(self, sayings: list[Saying]) -> None:
        self.sayings = sayings
        self._by_start: dict[str, list[Saying]] = {}
        for saying in sayings:
            self._by_start.setdefault(saying.words[0][:2], []).append(saying)

    def starting(self, words: Sequence[str]) -> list[Saying]:
        """The sayings that these words begin with."""
        return [
            saying
            for saying in self._by_start.get(words[0][:2], ())
            if len(saying.words) <= len(words)
            and all(
                said == typed or (not saying.as_spelt and stem(said, saying.language) == stem(typed, saying.language))
                for said, typed in zip(saying.words, words, strict=False)
            )
        ]


@cache
def glossary_of(game: str) -> Glossary:
    sayings = list(_power_names()) if game == "heroclix" else []
    for path in (shipped("data") / "glossary.txt", shipped("data") / game / "glossary.txt"):
        if path.is_file():
            sayings += read_glossary(path.read_text(encoding="utf-8"), str(path))
    return Glossary(sayings)


def read_glossary(text: str, name: str) -> Iterator[Saying]:
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        meanings, *columns = (tuple(filter(None, map(str.strip, column.split(",")))) for column in line.split("|"))
        if not meanings or len(columns) != len(LANGUAGES):
            raise InputError(f"{name}, line {number}: expected meanings | English | Spanish | Italian.")
        for language, column in zip(LANGUAGES, columns, strict=True):
            for said in column:
                if words := words_of(said):
                    yield Saying(language, words, said.startswith(_AS_SPELT), meanings)


def _power_names() -> Iterator[Saying]:
    for power in STANDARD_POWERS.values():
        for language, names in zip(LANGUAGES, ((power.name, *power.short), power.spanish, power.italian), strict=True):
            for name in names:
                yield Saying(language, words_of(name), name in power.short, (power.name,))
    for english, *others in KEY_PHRASES.values():
        for name in others:
            yield Saying("en", words_of(name), True, (english,))
