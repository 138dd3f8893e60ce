"""The odds of a situation: the same engine as `resolve`, with every missing roll weighed."""

from fractions import Fraction
from functools import partial
from itertools import product
from typing import NamedTuple

from clixjudge.core.dice import Asker
from clixjudge.core.errors import Illegal, NeedsInput, inside
from clixjudge.core.game import Record
from clixjudge.core.odds.budget import Budget
from clixjudge.core.odds.record import Tally, Wording, weigh_action
from clixjudge.core.resolution import Resolution
from clixjudge.marvel.combat.combat import Endless
from clixjudge.marvel.model.action_spec import Action
from clixjudge.marvel.model.game import Game
from clixjudge.marvel.model.state import HERO, VILLAIN, State
from clixjudge.marvel.queries.resolve import play, resolve
from clixjudge.marvel.queries.setup import Setup

MOST_WORK = 20_000
Chances = dict[State, Fraction]


class Matchup(NamedTuple):
    """A choice of powers, and each side's chance to get the better of the other: None if a number is not known."""

    powers: dict[str, str]
    chances: dict[str, Fraction] | None


class Choices(NamedTuple):
    """Every choice of powers for one action, and the one in which each side plays safest."""

    action: int
    to_the_end: bool
    matchups: list[Matchup]
    safest: dict[str, str]


def _action(setup: Setup, chances: Chances, action: Action, tally: Tally, budget: Budget) -> Chances:
    def game_at(state: State, asker: Asker) -> Game:
        game = setup.game(state, asker, tally)
        game.budget = budget
        return game

    return tally.after(tally.action, chances, partial(weigh_action, game_at, play, action, budget), budget)


def _with_powers(action: Action, powers: dict[str, str]) -> Action:
    return action.model_copy(update={"powers": action.powers | {name: (color,) for name, color in powers.items()}})


def _better(setup: Setup, chances: Chances, action: Action, budget: Budget) -> dict[str, Fraction]:
    """Each side's chance to win a fight to the end, or else to score a KO result."""
    found = {HERO: Fraction(0), VILLAIN: Fraction(0)}
    refusal, legal = None, False
    for before, chance in budget.each(chances.items()):
        try:
            after = _action(setup, {before: Fraction(1)}, action, Tally(), budget)
        except Illegal as illegal:
            refusal = illegal
            continue
        legal = True
        for state, share in after.items():
            hurt = {
                new.side for old, new in zip(before.figures, state.figures, strict=False) if new.damage > old.damage
            }
            for side, other in ((HERO, VILLAIN), (VILLAIN, HERO)):
                found[side] += chance * share * (state.winner == side if action.until else other in hurt)
    if refusal and not legal:
        raise refusal
    return found


def _matchups(
    setup: Setup, chances: Chances, action: Action, options: dict[str, list[str]], budget: Budget
) -> list[Matchup]:
    found, lacking, wider = [], [], None
    for colors in budget.each(list(product(*options.values()))):
        powers = dict(zip(options, colors, strict=True))
        try:
            found.append(Matchup(powers, _better(setup, chances, _with_powers(action, powers), budget)))
        except (NeedsInput, Illegal, Endless) as stop:
            needs = stop.details.get("needs", {})
            if needs.get("choice") == "power":
                wider = options | {needs["figure"]: needs["options"]}
                break
            if isinstance(stop, Endless):
                found.append(Matchup(powers, {HERO: Fraction(0), VILLAIN: Fraction(0)}))
            else:
                found.append(Matchup(powers, None))
            lacking.append(stop)
    if wider:
        return _matchups(setup, chances, action, wider, budget)
    if len(lacking) == len(found):
        raise lacking[0]
    return found


def _safest(setup: Setup, matchups: list[Matchup], side: str) -> dict[str, str]:
    """The side's powers whose worst case is best: the edge is its own chance less the other side's."""
    game, other = setup.game(), VILLAIN if side == HERO else HERO
    edges: dict[tuple[tuple[str, str], ...], list[Fraction]] = {}
    for powers, chances in matchups:
        own = tuple((name, color) for name, color in powers.items() if game[name].side == side)
        if chances:
            edges.setdefault(own, []).append(chances[side] - chances[other])
    return dict(max(edges, key=lambda own: sorted(edges[own])))


def odds(setup: Setup) -> tuple[Resolution[State, Record], Chances, list[Choices]]:
    """The working as far as the first missing roll, the chance of each final position, and the open choices."""
    budget, tally, tables = Budget(MOST_WORK, len(setup.state.figures)), Tally(), []
    result, chances = Resolution(setup.state, setup.record), {setup.state: Fraction(1)}
    for number, action in budget.actions(setup.situation.actions):
        tally.action = number
        try:
            with inside("actions", number - 1):
                try:
                    chances = _action(setup, chances, action, tally, budget)
                except NeedsInput as stop:
                    needs = stop.details["needs"]
                    if needs.get("choice") != "power":
                        raise
                    matchups = _matchups(setup, chances, action, {needs["figure"]: needs["options"]}, budget)
                    safest = _safest(setup, matchups, HERO) | _safest(setup, matchups, VILLAIN)
                    tables.append(Choices(number, bool(action.until), matchups, safest))
                    chances = _action(setup, chances, _with_powers(action, safest), tally, budget)
        except (Illegal, NeedsInput) as stop:
            result.stopped, result.action = stop, number
            break
    tally.show(result, lambda: resolve(setup), Wording(_WEIGHED, _AS_THEY_ARE))
    return result, chances, tables


_WEIGHED = {
    "attack": "Every attack is weighed: it scores with at least one Hit, and no fewer than the defense.",
    "outwit": "Every Outwit roll is weighed: more Hits score a KO result and take the initiative.",
    "ko": "A figure is defeated once its KO results reach its KO value, and the sequence stops there.",
    "trouble-roll": "Every Trouble roll is weighed.",
    "reducing-trouble": "The best rating among the Ready heroes comes off each roll, which stops at 0.",
}
_AS_THEY_ARE = (
    "inferred-card",
    "recalled-card",
    "disputed-card",
    "combat-powers",
    "combat-boost",
    "dice-limit",
    "discarding",
)
