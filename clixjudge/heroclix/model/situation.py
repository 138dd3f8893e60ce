"""A HeroClix situation file."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from clixjudge.core.errors import KeyPath
from clixjudge.core.fields import Name
from clixjudge.core.large_model import LargeModel, types_in
from clixjudge.core.model import Several, Version, Whole, word_of
from clixjudge.core.rulesets import RULESETS
from clixjudge.heroclix.cards.fields import Amount, Count
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.figure_spec import FigureSpec

if TYPE_CHECKING:
    from clixjudge.heroclix.model.map_spec import NamedMap
    from clixjudge.heroclix.model.piece_spec import Pieces
    from clixjudge.heroclix.model.text_spec import EffectSpec, EventSpec, LastingSpec, SideSpec, TableCards, ThemeSpec
else:
    (NamedMap,) = types_in("clixjudge.heroclix.model.map_spec", "NamedMap")
    (Pieces,) = types_in("clixjudge.heroclix.model.piece_spec", "Pieces")
    EffectSpec, EventSpec, LastingSpec, SideSpec, TableCards, ThemeSpec = types_in(
        "clixjudge.heroclix.model.text_spec",
        *("EffectSpec", "EventSpec", "LastingSpec", "SideSpec", "TableCards", "ThemeSpec"),
    )

MAX_FIGURES = 200
MAX_ACTIONS = 1000


class Situation(LargeModel):
    version: Version = 1
    rules: Annotated[str, word_of(RULESETS)] | None = None
    map: NamedMap | None = None
    figures: Annotated[dict[Name, FigureSpec], Field(max_length=MAX_FIGURES)] = Field(default_factory=dict)
    actions: Annotated[Several[Action], Field(max_length=MAX_ACTIONS)] = ()
    turn: Name | None = None
    round: Annotated[Whole, Field(ge=1)] | None = None
    build: Annotated[Whole, Field(ge=1, le=100_000)] = 300
    whole_game: bool = Field(default=False, description="Every character is listed, so the game can end.")
    actions_used: Count | None = Field(default=None, description="By default, one for each figure that has acted.")
    extra_actions: Amount = 0
    turn_begun: bool = False
    themes: dict[Name, ThemeSpec] = Field(default_factory=dict, description="Each side's themed-team rerolls left.")
    conditions: TableCards = ()
    effects: Annotated[Several[EffectSpec], Field(max_length=MAX_ACTIONS)] = ()
    sides: dict[Name, SideSpec] = Field(default_factory=dict)
    tarot: dict[Name, Pieces] = Field(
        default_factory=dict, description="Each side's card in play, and then any more of its deck in order."
    )
    tarot_decks: dict[Name, Several[Name]] = Field(
        default_factory=dict, description="Each side's shuffled deck, of which the shell reminds it to draw."
    )
    lasting: Annotated[Several[LastingSpec], Field(max_length=MAX_ACTIONS)] = ()
    history: Annotated[Several[EventSpec], Field(max_length=10 * MAX_ACTIONS)] = ()

    def figure_specs(self) -> Iterator[tuple[KeyPath, FigureSpec]]:
        """Every description of a figure, those in `set` actions too, with where it stands in the file."""
        yield from ((("figures", name), spec) for name, spec in self.figures.items())
        yield from ((("actions", index), action.fields) for index, action in enumerate(self.actions) if action.fields)
