"""Lines of fire."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from clixjudge.core.lines import crossed, is_direct
from clixjudge.core.marks import minor
from clixjudge.core.names import counted
from clixjudge.core.squares import Edge, Square, distance
from clixjudge.heroclix.board.adjacency import nearness, squares_adjacent
from clixjudge.heroclix.board.obstacles import BLOCKS, HINDERS, PASSED, STANDARD, Obstacle, Obstacles, Slope
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.model.action_types import TEXT
from clixjudge.heroclix.model.rule_flags import RuleFlag
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.vocabulary import name_of, rule_of

VERDICTS = ("clear", "hindered", "blocked")


class Sight(NamedTuple):
    rank: int
    origin: Square
    end: Square
    # Everything met on the way, up to whatever blocks the line.
    met: Sequence[Obstacle]
    # The piece of blocking terrain that a range attack along this line destroys.
    pierced: Square | Edge | None = None

    @property
    def verdict(self) -> str:
        return VERDICTS[self.rank]

    @property
    def distance(self) -> int:
        return distance(self.origin, self.end)

    @property
    def decider(self) -> Obstacle | None:
        return next((obstacle for obstacle in self.met if obstacle.rank == self.rank), None) if self.rank else None


class LineOfFire:
    """Draws lines for one viewer (None: a standard figure with no powers) on the board as it is now."""

    def __init__(
        self,
        game: Game,
        viewer: Figure | None,
        *,
        shooting: bool = False,
        lent: Iterable[tuple[RuleFlag, str]] = (),
        skip: str | None = None,
    ) -> None:
        """`lent` adds knacks, each with the power that lends it; the figure `skip` blocks nothing."""
        self.game, self.viewer, self.skip, self.shooting = game, viewer, skip, shooting
        self.knacks = dict(game.usable(viewer).roots if viewer else {})
        if not shooting:
            self.knacks.pop(RuleFlag.SHOOTS_THROUGH_ONE_PIECE, None)
        self.knacks.update(lent)
        if shooting and RuleFlag.SHOOTS_PAST_ENEMIES in self.knacks:
            self.knacks[RuleFlag.SEES_PAST_ENEMIES] = self.knacks[RuleFlag.SHOOTS_PAST_ENEMIES]
        self.size = game.size(viewer) if viewer else STANDARD
        self._walled = {square for wall in game.board.map.walls for square in wall}
        self._said: dict[str, Mapping[str, tuple[str, str]]] = {}
        self._views: dict[tuple[object, ...], Obstacles] = {}
        self._screens = (
            game.edition.powers[TEXT].screens(game, viewer) if viewer and "blocks_lines_of" in game.words else ()
        )

    def best(
        self, origins: Iterable[Square], ends: Sequence[Square], target: Figure | None, reach: int | None
    ) -> Sight:
        """The best line between two bases. Range and line of fire are taken between the same two squares."""

        def drawbacks(line: Sight) -> tuple[object, ...]:
            too_far = reach is not None and line.distance > reach
            return too_far, line.rank, line.pierced is not None, nearness(line.origin, line.end)

        return min((self.line(origin, end, target) for origin in origins for end in ends), key=drawbacks)

    def line(self, origin: Square, end: Square, target: Figure | None = None, past: Edge | None = None) -> Sight:
        """`past` is a wall that does not count, because it is what the line is aimed at."""
        if target and "lines" in self.game.words and (said := self._of_texts(target)):
            return self._as_texts_say(origin, end, target, said)
        return self._drawn(origin, end, target, past)

    def _of_texts(self, target: Figure) -> Mapping[str, tuple[str, str]]:
        if target.name not in self._said:
            own = self.viewer is not None and self.viewer.name == target.name
            said = {} if own else self.game.edition.powers[TEXT].on_lines(self.game, self.viewer, target)
            self._said[target.name] = said
        return self._said[target.name]

    def _as_texts_say(self, origin: Square, end: Square, target: Figure, said: Mapping[str, tuple[str, str]]) -> Sight:
        """A text by which a line cannot be hindered or blocked wins over whatever would do so."""
        drawn = self._drawn(origin, end, target, None, hiding=False)
        met = list(drawn.met)
        ranks = {"hindered": HINDERS, "blocked": BLOCKS}
        met += [Obstacle(rank, *said[word], (end,)) for word, rank in ranks.items() if word in said]
        lifted = {rank: said[f"un{word}"] for word, rank in ranks.items() if f"un{word}" in said}
        if ability := self.knacks.get(RuleFlag.SEES_THROUGH_HINDERING):
            lifted.setdefault(HINDERS, (name_of(ability), ability))
        cover = next((obstacle for obstacle in met if obstacle.rank == HINDERS and HINDERS not in lifted), None)
        met += filter(None, [cover and self._hidden(origin, end, target, cover)])
        for place, obstacle in enumerate(met):
            if obstacle.rank in lifted:
                name, rule = lifted[obstacle.rank]
                met[place] = Obstacle(PASSED, obstacle.what, rule, obstacle.where, f"{name} allows it")
        return Sight(max((obstacle.rank for obstacle in met), default=PASSED), origin, end, met, drawn.pierced)

    def _drawn(
        self, origin: Square, end: Square, target: Figure | None, past: Edge | None, hiding: bool = True
    ) -> Sight:
        view, walled = self._view(origin, end, target), self._walled
        met: list[Obstacle] = []
        pierced: Square | Edge | None = None
        x, y = origin
        for square in crossed(origin, end):
            if square[0] != x and square[1] != y:
                eventful = (x, y) in walled or square in walled or bool(view[square[0], y] or view[x, square[1]])
            else:
                eventful = square in walled and (x, y) in walled
            entry = view.crossing((x, y), square) if eventful else None
            inner = view[square] if square != end else None
            if self._screens and not (inner and inner.rank == BLOCKS):
                inner = self._screen(square, end) or inner
            x, y = square
            if entry is None and inner is None:
                continue
            for obstacle in (entry, inner):
                if obstacle is None or obstacle.where == (past,):
                    continue
                if obstacle.rank == BLOCKS:
                    ability = self.knacks.get(RuleFlag.SHOOTS_THROUGH_ONE_PIECE)
                    if not ability or pierced or not obstacle.piece:
                        return Sight(BLOCKS, origin, end, [*met, obstacle])
                    pierced = obstacle.piece
                    kind = "range" if self.shooting else "close"
                    why = f"{name_of(ability)} lets a {kind} attack pass one such piece, and destroys it"
                    met.append(Obstacle(PASSED, obstacle.what, ability, obstacle.where, why))
                    met += filter(None, [obstacle.beyond])
                else:
                    met.append(obstacle)
        if cover := view.cover_at(end):
            met.append(cover)
        cover = next((obstacle for obstacle in met if obstacle.rank), None)
        if cover and target and hiding and (hidden := self._hidden(origin, end, target, cover)):
            return Sight(BLOCKS, origin, end, [*met, hidden])
        return Sight(HINDERS if cover else PASSED, origin, end, met, pierced)

    def _screen(self, square: tuple[int, int], end: Square) -> Obstacle | None:
        for figure, name, rule in self._screens:
            if square in figure.at and end not in figure.at:
                return Obstacle(BLOCKS, f"{figure.label}'s {name}", rule, (Square(*square),))
        return None

    def examples(self) -> dict[str, Obstacle]:
        """For each rule that has borne on the lines drawn so far, one thing that it bore on."""
        met = (o for view in self._views.values() for o in (*view.values(), *view.crossings.values()) if o)
        return {rule_of(o.rule): o for o in sorted(met, key=lambda obstacle: obstacle.reading is not None)}

    def _hidden(self, origin: Square, end: Square, target: Figure, cover: Obstacle) -> Obstacle | None:
        game = self.game
        if self.viewer and self.viewer.name == target.name:
            return None
        base = self.viewer.at if self.viewer else (origin,)
        near = any(squares_adjacent(game, a, b) for a in base for b in target.at)
        for power in game.usable(target).powers:
            if power.hides(game, target, self.viewer, near):
                what = f"{target.label}'s {power.name}, which turns the hindered line into a blocked one"
                return Obstacle(BLOCKS, what, power.rule, (*cover.where, end))
        return None

    def _view(self, origin: Square, end: Square, target: Figure | None) -> Obstacles:
        game, printed = self.game, self.game.board.map
        here, there = printed.level(origin), printed.level(end)
        key = (here, there, target and target.name, origin not in printed.indoor and end not in printed.indoor)
        if key not in self._views:
            theirs = game.usable(target).roots if target else {}
            if RuleFlag.LEVEL_WITH_ROOFS in self.knacks:
                here = max(here, there)
            if RuleFlag.LEVEL_WITH_ROOFS in theirs:
                there = max(here, there)
            slope = Slope(
                low=min(here, there),
                high=max(here, there),
                viewer_size=self.size,
                target_size=game.size(target) if target else STANDARD,
                towering=self.knacks.get(RuleFlag.TOWERS_OVER_TERRAIN) or theirs.get(RuleFlag.TOWERS_OVER_TERRAIN),
                soaring=any(figure and figure.soaring for figure in (self.viewer, target)),
                outdoors=key[-1],
                target=target.name if target else None,
            )
            self._views[key] = Obstacles(game, self.viewer, self.knacks, slope, self.skip)
        return self._views[key]


def explain(game: Game, sight: Sight) -> None:
    """Put a line of fire into the working."""
    origin, end, printed = sight.origin, sight.end, game.board.map
    game.record.lines.append((origin, end))
    touch(game, origin, [Square(*square) for square in crossed(origin, end)])
    if printed.level(origin) != printed.level(end):
        levels = f"The line runs from level {printed.level(origin)} to level {printed.level(end)}."
        game.step(levels, "elevation-line-of-fire")
        if printed.level(origin) > printed.level(end):
            game.reading("rim", "The viewer's own square on the rim does not block a line downwards.")
    decider = sight.decider
    game.record.decisive += decider.where if decider else ()
    hindrance = next((obstacle for obstacle in sight.met if obstacle.rank == HINDERS), None)
    for obstacle in sight.met:
        if obstacle.rank == PASSED:
            game.step(f"The line passes {obstacle.what}: {obstacle.why}.", rule_of(obstacle.rule))
        elif obstacle is hindrance and obstacle is not decider:
            game.step(f"The line is hindered by {obstacle.what}.", obstacle.rule)
        if obstacle.reading and (obstacle.rank == PASSED or obstacle is decider):
            game.reading(obstacle.reading, f"The book leaves open how {obstacle.what} bears on this line.")
        if obstacle.rule == "corners" and not is_direct(origin, end):
            game.reading("corner-slope", "The corner rule is used although the line is no perfect diagonal.")
    text = f"The line of fire from {origin} to {end} ({counted(sight.distance, 'square')}) is {sight.verdict}"
    clear = f"{text}." if sight.met else minor(f"{text}.")
    game.step(f"{text} by {decider.what}." if decider else clear, decider.rule if decider else "line-of-fire")


def touch(game: Game, start: Square, squares: Sequence[Square]) -> None:
    """Note the squares and edges that a ruling has passed over, in case the map has rules for them."""
    route = [start, *squares]
    game.record.touched.update(route)
    game.record.touched.update(Edge(*sorted(pair)) for pair in zip(route, squares, strict=False))
