"""The working of a HeroClix ruling."""

from typing import NamedTuple

from clixjudge.core import game as base
from clixjudge.core.squares import Edge, Square
from clixjudge.heroclix.cards.profile import Text
from clixjudge.heroclix.engine.offering import Offering
from clixjudge.heroclix.engine.text_run import Doubt, Offer
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.model.state import Figure


class Headline(NamedTuple):
    """A few words that open a verdict, as they stand inside a sentence."""

    words: str
    # Whether they begin with a name, which is never given a capital.
    named: bool = False
    hit: bool = False


class Record(base.Record):
    """With who and what took part in it."""

    def __init__(self) -> None:
        super().__init__()
        # What came of the action in hand.
        self.headlines: list[Headline] = []
        # Each figure that took part, as it stood on each click that showed, with the part it played.
        self.involved: dict[tuple[str, int], tuple[Figure, set[str]]] = {}
        self.touched: set[Square | Edge] = set()
        self.decisive: list[Square | Edge] = []
        self.lines: list[tuple[Square, Square]] = []
        self.paths: list[tuple[Square, ...]] = []
        self.doubts: dict[Doubt, Text] = {}
        self.offers: dict[Offer, None] = {}
        # Only on the record of a ruling whose options are put to somebody, so never in a trial or in odds.
        self.offering: Offering | None = None
        # The unread effects whose openings were met, each with its holder.
        self.unread_met: set[tuple[str, Node]] = set()
        # Likewise those whose `only_while` held at some event.
        self.unread_live: set[tuple[str, Node]] = set()

    def headline(self, words: str, *, named: bool = False, hit: bool = False) -> None:
        self.headlines.append(Headline(words, named, hit))

    def involve(self, figure: Figure, part: str = "") -> None:
        if figure.click is not None:
            self.involved.setdefault((figure.name, figure.click), (figure, set()))[1].add(part)
