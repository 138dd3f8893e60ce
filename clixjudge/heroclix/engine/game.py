"""One run of the engine: the position as it changes, the working, and the means to ask for dice."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from clixjudge.core.dice import Asker, Faces, six_sided
from clixjudge.core.errors import Illegal, NeedsInput
from clixjudge.core.game import BaseGame
from clixjudge.core.names import fold
from clixjudge.core.squares import Square
from clixjudge.heroclix.cards.profile import Profile, Text
from clixjudge.heroclix.engine.abilities import ActivePowers, FigurePowers, survey
from clixjudge.heroclix.engine.dice_cases import ON_DICE, READING_DICE, case_for_texts, each_result
from clixjudge.heroclix.engine.edition import Edition
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.engine.record import Record
from clixjudge.heroclix.engine.text_run import TextRun
from clixjudge.heroclix.language.node import Meaning
from clixjudge.heroclix.model.action_types import TEXT
from clixjudge.heroclix.model.board import Board
from clixjudge.heroclix.model.rule_flags import RuleFlag
from clixjudge.heroclix.model.stand_ins import stand_ins, with_stand_in
from clixjudge.heroclix.model.state import Character, Effect, Figure, Kind, State, looks_back_on, mentions_of
from clixjudge.heroclix.model.text_state import Player
from clixjudge.heroclix.vocabulary import SIZES

if TYPE_CHECKING:
    from clixjudge.heroclix.model.action_spec import Action

T = TypeVar("T")
_STANDING = ("reroll", "reroll_for", "knockback", "mastermind", "adjust")
# The words by which card text makes powers depend on the position.
_ON_POWERS = frozenset(
    {
        "can_use",
        "can_use_texts_of",
        "free_use",
        "can_use_from",
        "cannot_use",
        "cannot_use_any",
        "only_shown_powers",
        "size",
    }
)
# The parts of a position that hold no text.
_BESIDE_TEXTS = frozenset({"effects", "history", "actions_used", "turn_begun"})
_MOST_ROUNDS = 4
# What a skippable part may change in a game, beside its texts and the choices asked for.
_BOOKMARKED = ("state", "pending", "action_type", "has_standing_effects", "_index", "_survey", "_words", "_pieces")
_NOTHING = FigurePowers({}, {}, (), ())
_NOBODY = Character("A piece", Profile(), {})


class Pending(NamedTuple):
    """An effect that waits until after resolutions. Lower turns come first."""

    turn: int
    resolve: Callable[..., object]
    arguments: tuple[Hashable, ...]


class _Frames(list[Hashable]):
    """As a block ends, its frame is taken off."""

    def __enter__(self) -> None:
        return None

    def __exit__(self, *problem: object) -> None:
        self.pop()


@lru_cache(maxsize=64)
def _words_of(characters: tuple[Character, ...], lasting: tuple[Meaning, ...]) -> frozenset[str]:
    return frozenset().union(*(each.mentions for each in characters), *map(mentions_of, lasting))


@lru_cache(maxsize=64)
def _looked_back_on(characters: tuple[Character, ...], lasting: tuple[Meaning, ...]) -> dict[str, bool]:
    return dict(sorted(set().union(*(each.looks_back_on for each in characters), *map(looks_back_on, lasting))))


def _same_texts(one: ActivePowers, other: ActivePowers) -> bool:
    return all(powers.texts == other.usable[name].texts for name, powers in one.usable.items())


class Game(BaseGame[State, Figure, "Action", Record]):
    def __init__(self, edition: Edition, state: State, asker: Asker | None = None, record: Record | None = None):
        super().__init__(state, asker, record or Record())
        self.edition = edition
        self.placed = any(figure.at for figure in state.figures)
        self.pending: tuple[Pending, ...] = ()
        # The orders being carried out, outermost first, and the type of the innermost action.
        self.actions: list[Action] = []
        self.action_type: str | None = None
        # Whatever loops and callers still have to do, for `checkpoint`.
        self._frames = _Frames()
        self._index = {figure.name: index for index, figure in enumerate(state.figures)}
        self._survey: ActivePowers | None = None
        # How often the survey has been asked for more than a figure's texts.
        self._surveys_read = 0
        # Whether some figure's text makes powers depend on the position, so that any change calls for a new survey.
        self.has_standing_effects = False
        self.texts = TextRun()
        # The choices that have been asked for, by their folded names.
        self.asked: set[str] = set()
        self._words: frozenset[str] | None = None
        self._pieces: tuple[Figure, ...] | None = None

    # The position

    def change(self, **fields: Any) -> None:
        if _BESIDE_TEXTS.issuperset(fields):
            self.state, self._survey = self.state._replace(**fields), None
        else:
            self.restore(self.state._replace(**fields))

    def restore(self, state: State) -> None:
        if len(state.figures) != len(self._index):
            self._index = {figure.name: index for index, figure in enumerate(state.figures)}
        self.state, self._survey, self._words = state, None, None
        self._pieces = None

    @property
    def board(self) -> Board:
        return self.state.board

    @property
    def figures(self) -> list[Figure]:
        """Those in play."""
        return [figure for figure in self.state.figures if figure.in_play]

    def __getitem__(self, name: str) -> Figure:
        return self.state.figures[self._index[name]]

    def find(self, name: str) -> Figure | None:
        return self[name] if name in self._index else None

    def put(self, figure: Figure) -> Figure:
        """Replace the figure of that name, or bring in a new one."""
        if figure.character.is_piece:
            self.restore(with_stand_in(self.state, figure))
            return figure
        if figure.name not in self._index:
            self.change(figures=(*self.state.figures, figure))
            return figure
        figures = list(self.state.figures)
        index = self._index[figure.name]
        was, figures[index] = figures[index], figure
        self.state = self.state._replace(figures=tuple(figures))
        if was.character is not figure.character:
            self._words = None
        if was.held or figure.held:
            self._words = self._pieces = self._survey = None
        same_powers = (was.click, was.character, was.in_play) == (figure.click, figure.character, figure.in_play)
        if self.has_standing_effects or not same_powers:
            self._survey = None
        return figure

    def occupant(self, square: Square) -> Figure | None:
        return next((figure for figure in self.state.figures if square in figure.at), None)

    def player(self, side: str) -> Player:
        return next((player for player in self.state.players if player.side == side), Player(side))

    def put_player(self, player: Player) -> None:
        self.change(players=tuple(sorted((player, *(p for p in self.state.players if p.side != player.side)))))

    # Card text

    @property
    def pieces(self) -> tuple[Figure, ...]:
        """A stand-in figure for each marker or card in play that has text of its own."""
        if self._pieces is None:
            self._pieces = tuple(stand_ins(self.state))
        return self._pieces

    def holder(self, name: str) -> Figure | None:
        """The figure of that name, or the stand-in."""
        return self.find(name) or next((piece for piece in self.pieces if piece.name == name), None)

    def stand_in(self, name: str, side: str) -> Figure:
        """For a piece that has left play, while what its text began goes on."""
        return Figure(name, _NOBODY, side, None)

    @property
    def words(self) -> frozenset[str]:
        """Every word of every text on the table. No work is done for a word that is not here."""
        if self._words is None:
            self._words = _words_of(*self._texts_in_play())
        return self._words

    @property
    def looked_back_on(self) -> Mapping[str, bool]:
        """The events that some text asks about later, and whether for the whole game."""
        return _looked_back_on(*self._texts_in_play())

    def _texts_in_play(self) -> tuple[tuple[Character, ...], tuple[Meaning, ...]]:
        characters = [holder.character for holder in (*self.state.figures, *self.pieces)]
        return tuple(characters), tuple([each.effects for each in self.state.lasting])

    def weigh_texts_again(self) -> None:
        """Something that a text's condition may ask about has changed, outside the position."""
        if self.has_standing_effects:
            self._survey = None

    # Powers and effects

    @property
    def survey(self) -> ActivePowers:
        self._surveys_read += 1
        if self._survey is None:
            self._survey = self.survey_under(self.state.effects)
        return self._survey

    def survey_under(self, effects: tuple[Effect, ...]) -> ActivePowers:
        showing = tuple((f.name, f.character, f.click) for f in self.state.figures if f.click and f.in_play)
        if _ON_POWERS.isdisjoint(self.words):
            return survey(self.edition, showing, effects)
        self.has_standing_effects, before = True, self._survey
        # What one text gives or takes can bear on another. Nobody is silenced at first, as a text may guard itself.
        found = survey(self.edition, showing, tuple(e for e in effects if e.kind is not Kind.NO_POWERS))
        for _ in range(_MOST_ROUNDS):
            self._survey = last = found
            read = self._surveys_read
            found = survey(self.edition, showing, (*self.edition.powers[TEXT].standing(self), *effects))
            # A round that asked only which texts can be used would come out the same with the same texts.
            if (read == self._surveys_read and _same_texts(found, last)) or found == last:
                break
        self._survey = before
        return found

    def usable(self, figure: Figure) -> FigurePowers:
        return self.survey.usable.get(figure.name, _NOTHING)

    def usable_texts(self, figure: Figure) -> tuple[Text, ...]:
        return (self._survey or self.survey).usable.get(figure.name, _NOTHING).texts

    def has(self, figure: Figure, ability: str) -> str | None:
        """The ability through which the figure can use this ability or knack, if it can."""
        return self.usable(figure).roots.get(ability)

    def all_powers(self) -> list[tuple[Figure, Power]]:
        usable = self.survey.usable
        return [(f, power) for f in self.state.figures if f.name in usable for power in usable[f.name].powers]

    def effects_on(self, figure: Figure, kind: Kind) -> list[Effect]:
        return [effect for effect in self.survey.in_force if effect.kind is kind and effect.target == figure.name]

    def add(self, *effects: Effect) -> None:
        self.change(effects=self.state.effects + effects)

    def remove(self, *effects: Effect) -> None:
        kept = list(self.state.effects)
        for effect in effects:
            if effect in kept:
                del kept[len(kept) - 1 - kept[::-1].index(effect)]
        self.change(effects=tuple(kept))

    @contextmanager
    def during(self, *effects: Effect) -> Iterator[None]:
        if not effects:
            yield
            return
        self.add(*effects)
        try:
            yield
        finally:
            self.remove(*effects)

    def size(self, figure: Figure) -> int:
        """Its place in SIZES."""
        size = self.usable(figure).size or figure.character.profile.size
        if size not in self.edition.size.abilities or (size == "giant" and self.has(figure, RuleFlag.STANDARD_SIZE)):
            size = "standard"
        return SIZES.index(size)

    def later(self, turn: int, resolve: Callable[..., object], *arguments: Hashable) -> None:
        """After resolutions, call `resolve(game, *arguments)`."""
        self.pending += (Pending(turn, resolve, arguments),)

    # The working

    def reading(self, point: str, text: str) -> None:
        """Say that the ruling rests on our reading of a point, if this edition's book leaves it open."""
        if f"reading-{point}" in self.edition.open_points:
            super().reading(point, text)

    @contextmanager
    def unrecorded(self) -> Iterator[None]:
        """Work something out without showing it."""
        record, self.record = self.record, Record()
        # What could not be weighed is no less in doubt for not being shown.
        self.record.doubts = record.doubts
        try:
            yield
        finally:
            self.record = record

    def attempt(self, part: Callable[[], object], what: str) -> None:
        """Do a later part of an action, unless the dice have since made it impossible."""
        before, pending, steps = self.state, self.pending, len(self.record.steps)
        try:
            part()
        except Illegal as refusal:
            self.restore(before)
            self.pending = pending
            del self.record.steps[steps:]
            self.step(f"{what} is not made: {refusal.message}", refusal.rule)

    # Dice and choices

    def _in_hand(self) -> Iterable[Action]:
        return () if self.texts.on_trial else reversed(self.actions)

    def _parts(self, action: Action) -> Iterable[Action]:
        return action.with_inner()

    def _written(self, die: int) -> int:
        return die

    def roll(
        self, names: Sequence[str], figure: Figure, prompt: str, case: Callable[[Faces], Hashable], dice: int = 1
    ) -> Faces:
        """The roll that the order gives under one of `names`, or else whatever the asker says."""
        given = self.take_roll(figure.name, *names)
        if self.actions and self.ordered("adjust"):
            case = each_result
        elif not ON_DICE.isdisjoint(self.words):
            case = case_for_texts(self, figure, names[0], dice, case)
        faces: Faces = given or self.asker.roll(six_sided(names[0], figure.name, prompt, dice, case))
        return faces

    @contextmanager
    def with_inner_actions(self) -> Iterator[None]:
        """Let the rolls given anywhere in the action count, for what an inner action set off and left waiting."""
        actions = self.actions
        self.actions = [*(part for part in actions[0].with_inner() if part not in actions), *actions] if actions else []
        try:
            yield
        finally:
            self.actions = actions

    def _given_choice(self, name: str) -> str | None:
        self.asked.add(fold(name))
        return next(iter(super()._given_choice(name) or ()), None)

    def offer(self, name: str, figure: Figure, prompt: str, options: Sequence[str]) -> str | None:
        """A choice for which the ruling does not stop: None if nobody is there to make it."""
        try:
            return self.choose(name, figure, prompt, options)
        except NeedsInput:
            return None

    def ordered(self, field: str) -> Any:
        """A field of the order in hand. Standing wishes may come from the nearest enclosing order instead."""
        for action in reversed(self.actions) if field in _STANDING else ():
            if field in action.model_fields_set:
                return getattr(action, field)
        return getattr(self.actions[-1], field)

    def ordered_for(self, field: str, figure: Figure) -> Any:
        """What a field that is keyed by figure says for this one, if anything."""
        return next(
            (value for name, value in self.ordered(field).items() if self.named(name).name == figure.name), None
        )

    def within(self, *frame: Hashable) -> _Frames:
        """Declare what the caller will still need to know when the block is over."""
        self._frames.append(frame)
        return self._frames

    def checkpoint(self, *place: Hashable) -> None:
        """Let the odds merge runs that have come to the same point in the same state."""
        progress = self.texts.progress(reads_dice=not READING_DICE.isdisjoint(self.words)) if self.words else None
        super().checkpoint(place, self.pending, progress, *self._frames)

    def skippable(self, part: Callable[..., T], *arguments: object) -> T:
        """`part(game, *arguments)`, which the odds need not play again with the same dice.

        It may change only the game and the attacks in its `texts`, and its result must never be changed.
        """
        return self.asker.skippable(self, part, arguments)

    def bookmark(self) -> Any:
        if self.taken:
            # Given rolls are counted by the identity of their order, which may differ in the next run.
            return None
        fields = vars(self)
        kept = {name: fields[name] for name in _BOOKMARKED}
        return kept, self.texts.copied(), tuple(self.asked), tuple(self.record.paths)

    def resume(self, bookmark: Any) -> None:
        kept, texts, asked, self.record.paths[:] = bookmark
        vars(self).update(kept)
        self.texts.become(texts)
        self.asked.update(asked)
