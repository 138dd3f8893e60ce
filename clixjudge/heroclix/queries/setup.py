"""From a situation to the position that it describes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from clixjudge.core.errors import InputError, inside
from clixjudge.core.hints import file_only
from clixjudge.core.names import Vocabulary, fold, listing
from clixjudge.core.squares import distance, looks_like_square
from clixjudge.heroclix.board import bases
from clixjudge.heroclix.combat.damage import remove_for_ko, show_click
from clixjudge.heroclix.engine import durations
from clixjudge.heroclix.engine.edition import Edition
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.offering import Taken
from clixjudge.heroclix.engine.record import Record
from clixjudge.heroclix.model.board import BLOCKING, DEFAULT_WIDTH, Board, Map
from clixjudge.heroclix.model.card_box import CardBox
from clixjudge.heroclix.model.figure_spec import FigureSpec
from clixjudge.heroclix.model.rule_flags import RuleFlag
from clixjudge.heroclix.model.situation import Situation
from clixjudge.heroclix.model.stand_ins import all_pieces, dressed
from clixjudge.heroclix.model.starting_areas import presumed_start
from clixjudge.heroclix.model.state import (
    ACTED,
    KO_AREA,
    MAP,
    ON_CARD,
    SIDELINE,
    TOKENED,
    Character,
    Effect,
    Figure,
    Kind,
    State,
    Theme,
    Until,
)
from clixjudge.heroclix.model.text_state import Event
from clixjudge.heroclix.pieces.wearing import check_slots
from clixjudge.heroclix.queries.characters import FIXED, Cards, character_of, table_texts
from clixjudge.heroclix.queries.earlier_actions import recall_actions
from clixjudge.heroclix.queries.export import figure_fields, given_by_hand
from clixjudge.heroclix.queries.opening_effects import leave_turn_effects_open, resume_choices, start_opening_effects
from clixjudge.heroclix.queries.piece_fields import PieceReader, require_clicks
from clixjudge.heroclix.queries.starting_counters import give_starting_counters
from clixjudge.heroclix.queries.starting_pieces import give_starting_pieces
from clixjudge.heroclix.queries.text_fields import table_text_fields, text_fields_of
from clixjudge.heroclix.vocabulary import ABILITIES

if TYPE_CHECKING:
    from clixjudge.heroclix.model.map_spec import MapSpec

# What a `set` of each field leaves without meaning.
_OUTDATES = {
    "card": ("stats", "clicks", "dial", "points", "start", "range", "bolts", "size", "name"),
    "stats": ("dial",),
    "dial": ("stats", "clicks"),
    "click": ("ko", "revealed", "removed"),
    "ko": ("removed",),
    "zone": ("at", "beside", "host"),
    "at": ("zone", "host", "last_at"),
    "acted": ("this_turn",),
}
# The fields whose keys cannot be read aloud.
_SPOKEN = {
    "at": "square",
    "ko": "KO state",
    "acted": "record of having acted",
    "began_at": "starting squares",
    "beside": "neighbours",
    "chosen": "choices",
    "replace": "replacement values",
    "cannot_use": "list of powers that it cannot use",
    "since_last_turn": "record of its past",
    "this_turn": "record of this turn",
    "left_start": "record of leaving its starting area",
}


def _printed_board(spec: MapSpec | None, under: MapSpec | None) -> Board:
    if spec is None:
        return Board(Map(DEFAULT_WIDTH, DEFAULT_WIDTH))
    from clixjudge.heroclix.model.map_spec import board_of, written_map

    return board_of(spec, written_map(spec), under)


class Setup:
    """A situation laid out for one edition, with the cards and the map that were looked up for it."""

    def __init__(self, edition: Edition, situation: Situation, cards: Cards, under: MapSpec | None = None) -> None:
        self.edition, self.situation, self.cards = edition, situation, cards
        self.conditions = [t for card in situation.conditions for t in table_texts(edition, card, "condition", cards)]
        self.record, self.box = Record(), CardBox(cards, self.conditions)
        # The options that players took in earlier runs of this ruling.
        self.taken: list[Taken] = []
        self.names = Vocabulary("figure", situation.figures.keys())
        with inside("map"):
            printed = _printed_board(situation.map, under)
        self.pieces = PieceReader(situation, cards, self.names, self.record)
        self.board = self.pieces.board(printed)
        self.held = self.pieces.held()
        self._keys = frozenset(self.pieces.taken)

    def state(self, active: str | None = None) -> State:
        """The position at the start. `active` is the side whose turn it is, unless the situation says."""
        situation, figures, effects = self.situation, [], []
        self.pieces.taken = set(self._keys)
        for name, spec in situation.figures.items():
            with inside("figures", name):
                self._check_name(name)
                figures.append(self.figure(name, spec))
                effects += _kept_effects(figures[-1], spec)
        playing = [figure.side for figure in figures if figure.zone != SIDELINE]
        sides = tuple(dict.fromkeys((*playing, *(f.side for f in figures), *(f.home for f in figures if f.home))))
        side_names = Vocabulary("side", sides)
        with inside("turn"):
            turn = side_names.find(situation.turn) if situation.turn else active or self._first_to_act(figures, sides)
        with inside("themes"):
            themes = tuple(Theme(side_names.find(side), t.keyword, t.rerolls) for side, t in situation.themes.items())
        acted = sum(ACTED in figure.this_turn for figure in figures if figure.side == turn)
        state = State(
            figures=tuple(figures),
            board=self.board,
            held=self.held,
            sides=sides,
            turn=turn,
            effects=(*effects, *self._running_effects()),
            first_round=situation.round == 1,
            build=situation.build,
            actions_used=acted if situation.actions_used is None else situation.actions_used,
            extra_actions=situation.extra_actions,
            turn_begun=situation.turn_begun or bool(acted),
            themes=themes,
            cards=self.box,
            whole_game=situation.whole_game,
            **table_text_fields(situation, self.names, side_names),
        )
        game = Game(self.edition, self._with_starts(state), record=self.record)
        for figure in figures:
            with inside("figures", figure.name):
                _check_standing(game, figure)
        self._note_borrowed_terrain()
        recall_actions(game)
        give_starting_pieces(game, situation)
        give_starting_counters(game, situation)
        start_opening_effects(game, situation)
        resume_choices(game)
        leave_turn_effects_open(game, situation)
        return game.state

    def _with_starts(self, state: State) -> State:
        """In the first round, note where each figure began, before anybody moves."""
        if not state.first_round:
            return state
        areas = {side: self.edition.turn.starting_area(state, side) for side in state.sides}
        figures = (f._replace(began_at=f.began_at or presumed_start(state, f, areas[f.side])) for f in state.figures)
        return state._replace(figures=tuple(figures))

    def _check_name(self, name: str) -> None:
        if looks_like_square(name):
            raise InputError(f'A figure cannot be called "{name}", which looks like a square.')
        if len(twins := [other for other in self.names.names if fold(other) == fold(name)]) > 1:
            raise InputError(f"The names {listing(twins)} are too alike to tell apart.")

    def figure(
        self, name: str, spec: FigureSpec, character: Character | None = None, names: Vocabulary | None = None
    ) -> Figure:
        """`names` are those of the figures in play, once texts may have added to them."""
        names = names or self.names
        if spec.side is None:
            raise InputError(f'{name} needs a `side`, like "side: red".')
        character = character or character_of(name, spec, self.edition, self.cards, self.conditions, self.record)
        click = spec.click or character.start
        if character.click(click) is None:
            clicks = [number for number, found in enumerate(character.profile.dial, 1) if found]
            why = "is a KO" if click < clicks[-1] else f"is past its last, {clicks[-1]}"
            raise InputError(f"{character.label} has no click {click}: that {why}.", ("click",))
        worn = self.pieces.worn(spec, character, self._side(spec.side))
        kept = text_fields_of(spec, dressed(worn).character, names) | self._zone_fields(spec, character, names)
        if spec.ko or spec.removed or spec.zone == KO_AREA:
            return Figure(name, character, self._side(spec.side), None, **kept)._replace(zone=KO_AREA)
        if spec.at and spec.zone != MAP:
            raise InputError(f"{character.label} is not on the map, so it has no `at`.", ("at",))
        with inside("beside"):
            beside = frozenset(map(names.find, spec.beside))
        with inside("captor"):
            captor = spec.captor and names.find(spec.captor)
        marks = frozenset((*spec.this_turn, *((ACTED, TOKENED) if spec.acted else ())))
        at = tuple(dict.fromkeys(spec.at))
        figure = Figure(
            name, character, self._side(spec.side), click, at, spec.tokens, worn.holding, spec.soaring, marks,
            equipment=worn.equipment, attached=worn.attached, held=worn.held,
            left_start=spec.left_start, beside=beside, captor=captor, began_at=spec.began_at,
            start_given=bool(spec.began_at), **kept,
        )  # fmt: skip
        require_clicks(figure)
        return dressed(figure)

    def _zone_fields(self, spec: FigureSpec, character: Character, names: Vocabulary) -> dict[str, Any]:
        if spec.host and spec.zone != ON_CARD:
            raise InputError("`host` is for a figure with `zone: card`.", ("host",))
        with inside("host"):
            host = spec.host and names.find(spec.host)
        return {
            "from_outside": spec.from_outside or bool(spec.maker and character.bystander),
            "worth": spec.worth,
            "home": spec.home and self._side(spec.home),
            "lent": spec.lent and (spec.lent[0], self._side(spec.lent[1])),
            "host": host,
            "removed": spec.removed,
            "last_at": spec.last_at,
        }

    def _side(self, label: str) -> str:
        """Labels that differ only as names may are one side, spelt as it first was."""
        sides = (spec.side for spec in self.situation.figures.values() if spec.side)
        return next((side for side in sides if fold(side) == fold(label)), label)

    def _first_to_act(self, figures: Sequence[Figure], sides: Sequence[str]) -> str:
        turns_ended = 0
        for order in self.situation.actions:
            turns_ended += order.do == "end-turn"
            if order.by and len(found := self.names.matches(order.by)) == 1:
                side = next(figure.side for figure in figures if figure.name == found[0])
                return sides[(sides.index(side) - turns_ended) % len(sides)]
        return sides[0] if sides else ""

    def _running_effects(self) -> list[Effect]:
        effects = []
        for index, spec in enumerate(self.situation.effects):
            with inside("effects", index):
                about_a_figure = spec.kind in (Kind.CANNOT_TARGET, Kind.CANNOT_APPROACH)
                what = self.names.find(spec.what) if about_a_figure else spec.what
                source = spec.source and self.names.find(spec.source)
                if spec.power not in (*self.edition.powers, "modifiers", "cancelling-powers", "granted"):
                    raise InputError(f'{self.edition.name} has no power "{spec.power}" for this effect to come from.')
                target = self.names.find(spec.target)
            effects.append(
                Effect(spec.kind, target, what, spec.amount, spec.power, source, spec.until, spec.side, spec.via)
            )
        return effects

    def _note_borrowed_terrain(self) -> None:
        printed = self.board.map
        on_map = {*printed.terrain.values(), *printed.walls.values()}
        if borrowed := [kind for kind in self.edition.terrain.borrowed if kind in on_map]:
            self.record.assume(
                f"{self.edition.name} has no rule for {listing(borrowed)} terrain, so that of 2018 is used."
            )

    def set_fields(self, game: Game, figure: Figure, fields: FigureSpec) -> None:
        """Apply a `set` action."""
        given = fields.model_fields_set
        if not given:
            raise InputError("`do: set` needs at least one figure field, like `tokens: 0`.")
        current = figure_fields(game.state, figure)
        for field, outdated in _OUTDATES.items():
            if field in given:
                current = {key: value for key, value in current.items() if key not in outdated}
        if "equipment" in given:
            current["chosen"] = {
                k: v for k, v in current.get("chosen", {}).items() if all(k != p.name for p in figure.equipment)
            }
        spec = FigureSpec.model_validate(current).model_copy(update={field: getattr(fields, field) for field in given})
        same = figure.character.bare if given.isdisjoint(FIXED) else None
        others = game.state._replace(figures=tuple(f for f in game.state.figures if f.name != figure.name))
        self.pieces.taken = {*self.names.names, *(piece.key for piece in all_pieces(others))}
        changed = self.figure(
            figure.name,
            spec.model_copy(update={"ko": False, "zone": MAP if spec.zone == KO_AREA else spec.zone}),
            same,
            Vocabulary("figure", [f.name for f in game.state.figures]),
        )._replace(damage=figure.damage)
        if "began_at" not in given:
            changed = changed._replace(began_at=figure.began_at, start_given=figure.start_given)
        if "left_start" in given and "began_at" not in given:
            changed = changed._replace(began_at=() if spec.left_start else changed.at, start_given=not spec.left_start)
        changes = listing(_SPOKEN.get(field, field) for field in sorted(given))
        game.step(f"By hand, {figure.label} is given its new {changes}.", "traits")
        game.remove(*(e for e in game.state.effects if e.target == figure.name and given_by_hand(e)))
        game.add(*_kept_effects(changed, spec))
        if "holding" in given:
            game.remove(*game.effects_on(figure, Kind.HOLDS_MARKER))
        game.change(sides=tuple(dict.fromkeys((*game.state.sides, changed.side))))
        game.put(changed._replace(click=figure.click or changed.click))
        if spec.ko or spec.zone == KO_AREA:
            if figure.click is None:
                # It was KO'd already, so nothing is scored or set off again.
                game.update(figure, click=None, at=(), zone=KO_AREA, last_at=figure.last_at, had=figure.had)
                return None
            return remove_for_ko(game, game[figure.name], Event("ko", whom=(figure.name,), at=figure.at))
        _check_standing(game, changed)
        if changed.click and changed.click != figure.click:
            show_click(game, game[figure.name], changed.click)
        durations.settle(game)


def _kept_effects(figure: Figure, spec: FigureSpec) -> list[Effect]:
    def kept(kind: Kind, what: str, amount: int = 0) -> Effect:
        return Effect(kind, figure.name, what, amount, until=Until.KEPT)

    texts = {text.name: () for text in figure.character.profile.texts if not ABILITIES.matches(text.name)}
    with inside("cannot_use"):
        denied = (
            list(map(Vocabulary("power", {**ABILITIES.names, **texts}).find, spec.cannot_use))
            if spec.cannot_use
            else []
        )
    return [
        *(kept(Kind.MODIFIER, value, amount) for value, amounts in spec.modifiers.items() for amount in amounts),
        *(kept(Kind.REPLACE, value, amount) for value, amount in spec.replace.items()),
        *(kept(Kind.CANNOT_USE, what) for what in denied),
    ]


def _check_standing(game: Game, figure: Figure) -> None:
    board, label = game.board, figure.label
    if figure.soaring and not game.has(figure, RuleFlag.MAY_SOAR):
        if any(RuleFlag.MAY_SOAR in power.grants for power in game.edition.powers.values()):
            raise InputError(f"{label} cannot soar without Flight.", ("soaring",))
        game.record.assume(f"There is no soaring in {game.edition.name}, so {label} is at the level of its square.")
        game.update(figure, soaring=False)
    if not figure.in_play:
        return
    check_slots(game, game[figure.name])
    if bool(figure.at) != game.placed:
        raise InputError(file_only(f"Give every figure an `at`, or none of them; {label} differs from the rest."))
    if figure.at and figure.beside:
        raise InputError(file_only("`beside` is for a situation with no positions; here the map decides."), ("beside",))
    with inside("began_at"):
        for square in figure.began_at:
            board.map.require(square)
    with inside("at"):
        for square in figure.at:
            board.map.require(square)
            if board.terrain(square) == BLOCKING:
                raise InputError(f"{label} cannot stand on {square}, which is blocking terrain.")
            if other := next((f for f in game.state.figures if square in f.at and f.name != figure.name), None):
                raise InputError(f"{label} and {other.label} cannot both stand on {square}.")
            if len(figure.at) > 1 and all(distance(square, other_square) != 1 for other_square in figure.at):
                raise InputError(f"{square} does not touch the rest of {label}'s base.")
            if game[figure.name].soaring and board.map.is_indoor(square):
                raise InputError(f"{label} cannot soar indoors, on {square}.")
        if len(figure.at) > 1 and (problem := bases.why_impossible(game, figure)):
            raise InputError(f"{label} cannot stand on {listing(figure.at)}: {problem}.")
    if len(figure.at) == 1 and figure.large_base:
        game.record.assume(f"{label} has a {figure.character.profile.base} base, but stands only on {figure.at[0]}.")
