"""Smoke Cloud and Barrier: the powers that place terrain markers."""

from collections.abc import Iterable
from functools import partial

from clixjudge.core.errors import Illegal, InputError
from clixjudge.core.hints import file_only
from clixjudge.core.names import counted, listing
from clixjudge.core.squares import Edge, Square, distance
from clixjudge.heroclix.board import line_of_fire, obstacles
from clixjudge.heroclix.board.adjacency import squares_adjacent
from clixjudge.heroclix.combat.targeting import require_map
from clixjudge.heroclix.engine import durations
from clixjudge.heroclix.engine.declaration import Declaration
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power, ValueAsked
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.action_types import OWN, POWER
from clixjudge.heroclix.model.board import BLOCKING, CLEAR, SMOKE, Marker
from clixjudge.heroclix.model.piece import UNCOVERED
from clixjudge.heroclix.model.state import Effect, Figure, Kind, Until
from clixjudge.heroclix.model.text_state import Event
from clixjudge.heroclix.powers.aimed import PowerRange
from clixjudge.heroclix.texts import altering
from clixjudge.heroclix.texts.active import rule_that
from clixjudge.heroclix.texts.events import happens


class MarkerPower(Power):
    takes = ("at",)

    def __init__(
        self, id: str, terrain: str, most: int, *, least_range: int, clear_only: bool = False, tied: bool = False
    ):
        """`tied`: the markers go as soon as the power is lost."""
        super().__init__(id)
        self.actions = {OWN: POWER}
        self.terrain, self.most, self.least_range = terrain, most, least_range
        self.clear_only, self.tied = clear_only, tied

    def perform(self, game: Game, me: Figure, declared: Declaration, action: Action) -> bool:
        require_map(game, self.name)
        squares = [place for place in action.at if not isinstance(place, Edge)]
        if not squares or len(squares) < len(action.at):
            raise InputError(file_only(f"{self.name} needs the squares for its markers, under `at`."), ("at",))
        if me.soaring:
            raise Illegal(f"A soaring figure cannot use {self.name}.", "soaring")
        if ban := rule_that(game, "cannot", me, "generate-terrain"):
            raise Illegal(f"{me.label} cannot generate terrain, because of {ban.text.name}.", ban.text.rule)
        most = altering.best(game, me, self.id, "markers", self.most)
        if len(squares) > most or len(set(squares)) < len(squares):
            raise Illegal(f"{self.name} places up to {most} markers, each in a different square.", self.id)
        altering.require_marker_squares(game, me, self.id, squares)
        reach = PowerRange(self.least_range).of(game, me, self.id)
        altering.from_any_square(game, me, self.id, partial(self._require_squares, game, squares, reach))
        name = self.id if self.terrain == BLOCKING else SMOKE
        placed = tuple(Marker(square, self.terrain, name, me.name, self.id) for square in squares)
        game.change(board=game.board._replace(markers=game.board.markers + placed))
        game.record.touched.update(squares)
        text = f"{self.name}: {counted(len(squares), f'{self.terrain} marker')} on {listing(squares)}"
        game.step(f"{text}, until {me.side}'s next turn begins.", self.id)
        game.record.headline(text, named=True)
        durations.start(
            game, me, Effect(Kind.MARKERS, me.name, power=self.id, until=Until.NEXT_TURN), even_if_lost=not self.tied
        )
        kind = BLOCKING if self.terrain == BLOCKING else SMOKE
        happens(game, Event("marker", me.name, powers=(self.id,), kind=kind, amount=len(squares), at=tuple(squares)))
        return True

    def _require_squares(self, game: Game, squares: list[Square], reach: int, me: Figure) -> None:
        for square in squares:
            self._require_room(game, me, square, reach)
        if not altering.lifted(game, me, self.id, "markers-apart"):
            self._require_joined(game, squares)
        eye = line_of_fire.LineOfFire(game, me)
        unseen = all(eye.best(me.at, (square,), None, reach).rank == obstacles.BLOCKS for square in squares)
        if unseen and not altering.lifted(game, me, self.id, "any-line"):
            raise Illegal(f"{me.label} needs a line of fire to at least one marker.", self.id)

    def _require_room(self, game: Game, me: Figure, square: Square, reach: int) -> None:
        board = game.board
        if min(distance(own, square) for own in me.at) > reach:
            raise Illegal(f"{square} is beyond a range of {reach}.", self.id)
        if board.terrain(square) == BLOCKING:
            raise Illegal(f"No marker can be placed on {square}, which is blocking terrain.", "terrain-markers")
        if under := next((piece for piece in board.pieces_at(square) if UNCOVERED in piece.phrases), None):
            raise Illegal(f"No marker can be placed on {under.name}.", "terrain-markers")
        if self.terrain == BLOCKING and (occupant := game.occupant(square)):
            raise Illegal(
                f"A blocking marker cannot be placed on {square}, where {occupant.label} stands.", "occupancy"
            )
        if self.clear_only and (board.terrain(square) != CLEAR or board.objects_at(square)):
            raise Illegal(f"{self.name} needs clear, empty squares, and {square} is not one.", self.id)
        if self.terrain == BLOCKING and board.objects_at(square):
            raise Illegal(f"A blocking marker cannot be placed on {square}, where an object lies.", "occupancy")

    def _require_joined(self, game: Game, squares: list[Square]) -> None:
        joined = squares[:1]
        for placed in joined:
            joined += [s for s in squares if s not in joined and squares_adjacent(game, placed, s)]
        if apart := [square for square in squares if square not in joined]:
            raise Illegal(f"Each marker must be adjacent to one already placed, and {apart[0]} is not.", self.id)


class Smoke(Power):
    """What an enemy's smoke does to any figure. It is inherent, since the markers outlast their power."""

    def changes(self, game: Game, me: Figure, asked: ValueAsked) -> Iterable[Effect]:
        if game.board.markers and asked.is_own(me, "attack"):
            for marker in map(game.board.top_marker, me.at):
                if marker is None or marker.name != SMOKE or marker.piece:
                    continue
                if marker.owner is None:
                    game.record.assume(f"The smoke on {marker.square} is no enemy's Smoke Cloud, as it has no `owner`.")
                elif (maker := game[marker.owner]).side != me.side:
                    if not game.has(maker, "smoke-cloud"):
                        text = f"The smoke still lowers attack, though {maker.label} cannot use Smoke Cloud now."
                        game.reading("smoke-without-its-maker", text)
                    return (Effect(Kind.MODIFIER, me.name, "attack", -1, "smoke-cloud", marker.owner),)
        return ()
