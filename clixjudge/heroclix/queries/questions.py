"""Questions about a position that change nothing in it: lines of fire, targets and moves."""

from typing import NamedTuple

from clixjudge.core.errors import Illegal
from clixjudge.core.names import counted
from clixjudge.core.squares import Square, distance
from clixjudge.heroclix.actions.give import require_usable
from clixjudge.heroclix.board.line_of_fire import LineOfFire, Sight
from clixjudge.heroclix.combat.attack import declaring
from clixjudge.heroclix.combat.choosing_targets import require_choice
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.declaration import declare
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.language.node import walk
from clixjudge.heroclix.model.action_types import ATTACKS, MOVE, OWN, RANGED
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.movement.break_away import lowest_die
from clixjudge.heroclix.movement.move import lent, lent_to_move, require_mobile, speed_for
from clixjudge.heroclix.movement.move_steps import StepChecker
from clixjudge.heroclix.movement.routes import Route, routes_from, why_no_route
from clixjudge.heroclix.movement.text_rules import doubt_approaches
from clixjudge.heroclix.texts.active import effects
from clixjudge.heroclix.texts.standing import announce_standing

_CHANGES_A_VALUE = ("modify", "set", "limit")


def _note_texts(game: Game, *figures: Figure | None) -> None:
    """Name the texts that give or take the powers on which the answer may rest."""
    announce_standing(game, [figure.name for figure in figures if figure])


class Viewpoint:
    """Lines of fire from a figure, or from an empty square as if a standard figure stood there."""

    def __init__(self, game: Game, origin: Square) -> None:
        self.game, self.viewer = game, game.occupant(origin)
        self.origins = self.viewer.at if self.viewer else (origin,)
        self.eye = LineOfFire(game, self.viewer, shooting=True)

    def to(self, end: Square) -> Sight:
        target = self.game.occupant(end)
        _note_texts(self.game, self.viewer, target)
        return self.eye.best(self.origins, target.at if target else (end,), target, None)

    def everywhere(self) -> dict[Square, str]:
        """The verdict for every other square of the map."""
        occupied = {square for figure in self.game.figures for square in figure.at}
        line, (origin, *more) = self.eye.line, self.origins
        return {
            square: (self.to(square) if more or square in occupied else line(origin, square)).verdict
            for square in self.game.board.map.squares()
            if square not in self.origins
        }


def refusals(game: Game, me: Figure, target: Figure) -> dict[str, Illegal | None]:
    """For each kind of basic attack, why it may not target this figure; None if it may."""
    found: dict[str, Illegal | None] = {}
    _note_texts(game, me, target)
    for kind in ATTACKS:
        game.action_type, before, steps = kind, game.state, len(game.record.steps)
        attack = Attack(me.name, kind, [target.name])
        try:
            with declaring(game, attack):
                require_choice(game, attack, target)
            found[kind] = None
        except Illegal as refusal:
            found[kind] = refusal
            # Only a reading that led to the refusal is worth keeping beside it.
            game.record.steps[steps:] = [s for s in game.record.steps[steps:] if s.rule in game.edition.open_points]
        game.restore(before)
    return found


def range_changers(game: Game, me: Figure) -> list[str]:
    """Its texts that change a range only once an action is given, so that `refusals` cannot count them."""
    own = (each for each in effects(game, "when") if each[0].holder.name == me.name and "action" in each[1].value)
    changing = (
        scope.text.name
        for scope, trigger in own
        if RANGED in trigger.get("kind", ATTACKS)
        and any(node.word in _CHANGES_A_VALUE and "range" in node.value for node in walk(trigger))
    )
    return list(dict.fromkeys(changing))


class Moves(NamedTuple):
    routes: dict[Square, Route]
    speed: int
    breakaway: int | None
    # Why the square asked about cannot be reached, and the rule for that.
    no_route: tuple[str, str] | None


def moves(game: Game, me: Figure, power: Power | None, goal: Square | None) -> Moves:
    """Where a move can end: a basic one, or that of a power."""
    require_mobile(game, me)
    game.record.involve(me, "move")
    _note_texts(game, me)
    if power:
        require_usable(game, me, power)
    own_action = power if power and OWN in power.actions and "path" in power.takes else None
    game.action_type = own_action.actions[OWN] if own_action else declare(MOVE, [power] if power else []).type
    game.texts.actions = ((me.name, game.action_type or "", (power.id,) if power else ()),)
    game.weigh_texts_again()
    if own_action:
        effects = [*own_action.for_move(game, me), *lent(me, own_action)]
    else:
        effects = lent_to_move(game, me, [power] if power else [])
    routes: dict[Square, Route] = {}
    doubt_approaches(game, me)
    with game.during(*effects):
        breakaway, walker, speeds = lowest_die(game, me), StepChecker(game, me, aloft=me.soaring), {}
        for lead in me.at:
            speeds[lead] = (own_action and own_action.moves_squares(game, me)) or speed_for(game, walker, lead)
            for end, route in routes_from(game, walker, lead, speeds[lead]).items():
                if end not in routes or walker.cost((lead, *route.path)) < walker.cost(
                    (routes[end].lead, *routes[end].path)
                ):
                    routes[end] = route
        speed = max(speeds.values())
        walker.credit_abilities()
        for ladder in sorted(walker.ladders):
            if any(end in routes for end in ladder):
                walker.explain_ladders(ladder)
        for rule, why in () if goal else walker.met.items():
            game.step(f"Some ways are closed or cut short; for one, {why}.", rule)
        game.step(f"{me.label} may move up to {counted(speed, 'square')}.", "movement")
        lead = max(speeds, key=lambda square: speeds[square] - distance(square, goal or square))
        no_route = why_no_route(game, walker, lead, goal, speeds[lead]) if goal and goal not in routes else None
    return Moves(routes, speed, breakaway, no_route)
