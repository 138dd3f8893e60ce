"""The odds of a situation: the same engine as `resolve`, with every missing roll weighed."""

from collections.abc import Hashable
from copy import copy
from fractions import Fraction
from functools import partial
from typing import NamedTuple, cast

from clixjudge.core.dice import Asker
from clixjudge.core.errors import Illegal, InputError, NeedsInput, inside
from clixjudge.core.game import Queue
from clixjudge.core.names import listing
from clixjudge.core.odds.budget import Budget
from clixjudge.core.odds.markov import absorb
from clixjudge.core.odds.record import Refusal, Tally, Wording, endings, weigh_action
from clixjudge.core.odds.weigher import Weigher
from clixjudge.core.resolution import Resolution
from clixjudge.heroquest.combat import duel
from clixjudge.heroquest.model.action_spec import Action
from clixjudge.heroquest.model.edition import Edition
from clixjudge.heroquest.model.game import Game, Record
from clixjudge.heroquest.model.state import State
from clixjudge.heroquest.queries.resolve import play, resolve, take_up
from clixjudge.heroquest.queries.setup import Setup

MOST_WORK = 24_000
Ending = State | Refusal
Weighed = tuple[Resolution[State, Record], dict[State, Fraction]]


class _Tally(Tally, Record):
    """A tally that a HeroQuest game can write to."""


class _Round(NamedTuple):
    """A fight between two turns, with the given rolls that it has used."""

    state: State
    taken: frozenset[tuple[Queue, int]] = frozenset()
    begun: bool = False


def _action(setup: Setup, action: Action, tally: _Tally, budget: Budget, before: State) -> dict[Ending, Fraction]:
    return weigh_action(lambda state, asker: setup.game(state, asker, tally), play, action, budget, before)


def _fight(setup: Setup, action: Action, tally: _Tally, budget: Budget, before: State) -> dict[Ending, Fraction]:
    def game_at(point: _Round, asker: Asker | None = None) -> Game:
        game = setup.game(point.state, asker, tally)
        game.action, game.taken = action, dict(point.taken)
        return game

    def turn_from(point: _Round, asker: Asker) -> _Round:
        game = game_at(point, asker)
        if point.begun or not take_up(game, action):
            duel.take_turn(game, action, not point.begun)
        return _Round(game.state, frozenset(game.taken.items()), True)

    def step(point: _Round | Refusal) -> dict[_Round | Refusal, Fraction]:
        if isinstance(point, Refusal) or (point.begun and duel.over(game_at(point), action)):
            return {}
        return endings(partial(turn_from, point), budget, partial(Weigher, merging=False))

    duel.fighters(game_at(_Round(before)), action)
    ends: dict[Ending, Fraction] = {}
    for point, chance in absorb(cast("_Round | Refusal", _Round(before)), step, duel.ENDLESS).items():
        if isinstance(point, Refusal):
            # Odds that left out the fights which cannot go on would mislead.
            return {point: Fraction(1)}
        ends[point.state] = ends.get(point.state, 0) + chance
    return ends


def odds(setup: Setup) -> Weighed:
    """The working as far as the first missing roll, and the chance of each final position."""
    tally = _Tally()
    result, chances = _weigh_all(setup, tally, Budget(MOST_WORK, len(setup.state.figures)))
    tally.show(result, lambda: resolve(setup), _wording(setup.edition))
    return result, chances


def _weigh_all(setup: Setup, tally: _Tally, budget: Budget) -> Weighed:
    result, chances = Resolution(setup.state, setup.record), {setup.state: Fraction(1)}
    for number, action in budget.actions(setup.situation.actions):
        weighed = partial(_fight if action.until else _action, setup, action, tally, budget)
        try:
            with inside("actions", number - 1):
                chances = tally.after(number, chances, weighed, budget)
        except (Illegal, NeedsInput) as stop:
            if isinstance(stop, NeedsInput) and (alike := _wherever_it_steps(setup, number, stop, tally, budget)):
                return alike
            result.stopped, result.action = stop, number
            break
    return result, chances


def _wherever_it_steps(setup: Setup, number: int, stop: NeedsInput, tally: _Tally, budget: Budget) -> Weighed | None:
    """The odds, if the missing choice is a `step_to` and every open square gives the same ones."""
    if stop.details["needs"].get("choice") != "step_to":
        return None
    squares, found = stop.details["needs"]["options"], []
    for square in budget.each(squares):
        actions, variant, working = list(setup.situation.actions), copy(setup), _Tally()
        action = actions[number - 1]
        actions[number - 1] = action.model_copy(update={"choices": {**action.choices, "step_to": square}})
        variant.situation = setup.situation.model_copy(update={"actions": tuple(actions)})
        try:
            result, chances = _weigh_all(variant, working, budget)
        except InputError:
            # The square is not open in every outcome, or there is too much to compare.
            return None
        found.append(_without_squares(chances))
        if result.stopped or found[-1] != found[0]:
            return None
    tally.seen |= working.seen
    tally.assumptions += working.assumptions
    tally.leave_out(*working.not_applied)
    tally.assume(f"Action {number} needs no `step_to`: {listing(squares)} give the same odds.")
    return result, chances


def _without_squares(chances: dict[State, Fraction]) -> dict[Hashable, Fraction]:
    merged: dict[Hashable, Fraction] = {}
    for state, chance in chances.items():
        key = tuple(figure._replace(at=None) for figure in state.figures), state.effects, state.draws
        merged[key] = merged.get(key, 0) + chance
    return merged


_WEIGHED = {
    "movement-dice": "Every movement roll is weighed, and a move that is too long for it is skipped.",
    "defence": "Every defense roll is weighed: a hero's die blocks 2 times in 6, and a monster's once.",
    "stun": "Stunning is weighed wherever it comes up.",
    "poison": "Poison is weighed wherever it comes up.",
    "last-moment-potion": "A potion at the moment of death is weighed wherever it comes up.",
}
_AS_THEY_ARE = ("boxed-numbers", "recalled-numbers", "reading-card-numbers", "fighting-in-a-pit", "shock", "dice-cap")


def _wording(edition: Edition) -> Wording:
    shows = "a skull 3 times in 6"
    if edition.fighting.black_skulls:
        shows = "a white skull 2 times in 6, and a black skull once"
    attack = {"attack": f"Every attack roll is weighed: a die shows {shows}."}
    return Wording(_WEIGHED | attack, _AS_THEY_ARE, left_out=("body-points", "death"))
