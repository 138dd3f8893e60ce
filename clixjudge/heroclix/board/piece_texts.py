"""What the board must ask of card text, and tell it, when something on it is lifted or destroyed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.model.board import Marker
from clixjudge.heroclix.model.piece import Piece
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.model.text_state import Event

EQUIP = "equip"


class PieceTexts(ABC):
    """The interpreter lies above the board, so every edition's `equip` power answers for it."""

    @abstractmethod
    def guard_of(self, game: Game, marker: Marker) -> str | None:
        """The text by which a marker or an object cannot be destroyed."""

    @abstractmethod
    def bars_lifting(self, game: Game, figure: Figure) -> str | None:
        """The text by which the figure cannot pick anything up."""

    @abstractmethod
    def goes_ahead(self, game: Game, event: Event, piece: Piece | None) -> bool:
        """Whether it still happens, once texts have had the chance to replace it."""

    @abstractmethod
    def tell(self, game: Game, event: Event, piece: Piece | None, before: Sequence[Figure] = ()) -> None:
        """It has happened. `before` are the stand-ins as they were, so that a piece can answer its own end."""

    @abstractmethod
    def fall(self, game: Game, name: str) -> None:
        """The elevated marker under a figure has gone."""


def piece_texts(game: Game) -> PieceTexts:
    power = game.edition.powers[EQUIP]
    assert isinstance(power, PieceTexts)
    return power


def actor(game: Game) -> str | None:
    """The figure whose action is in hand."""
    return next((game.named(action.by).name for action in reversed(game.actions) if action.by), None)


def has_equipment(game: Game) -> bool:
    """Whether the edition's book knows equipment. In one that does not, only a card's own text can bring it."""
    return game.edition.powers[EQUIP].rule == "equipment"
