"""The odds of a situation: the same engine as `resolve`, with every missing roll weighed."""

from fractions import Fraction
from functools import partial

from clixjudge.core.dice import Asker
from clixjudge.core.errors import Illegal, NeedsInput, inside
from clixjudge.core.odds.bar import Bar, BarWeigher, FallsShort
from clixjudge.core.odds.budget import Budget
from clixjudge.core.odds.record import Refusal, Tally, weigh_action
from clixjudge.core.odds.weigher import Weigher
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.record import Record
from clixjudge.heroclix.model.state import State
from clixjudge.heroclix.queries.resolve import Resolution, actions_of, play, resolve, take_stock
from clixjudge.heroclix.queries.setup import Setup
from clixjudge.heroclix.vocabulary import name_of

_NOTABLE = ("critical-hit", "critical-miss", "break-away", "knock-back-damage", "pushing")


class _Tally(Tally, Record):
    """A tally that a HeroClix game can write to."""


def odds(
    setup: Setup, budget: Budget | None = None, bar: Bar | None = None, *, merging: bool = True
) -> tuple[Resolution, dict[State, Fraction]]:
    """The working as far as the first missing roll, and the chance of each final position.

    A `bar` is for a situation of one action. Odds that cannot reach it end in `FallsShort`.
    """
    weigher = partial(BarWeigher, bar, partial(_damage_to, bar.figure)) if bar else partial(Weigher, merging)
    start, budget, tally = setup.state(), budget or Budget(), _Tally()
    result, chances = Resolution(start, setup.record), {start: Fraction(1)}

    def game_at(state: State, asker: Asker) -> Game:
        tally.headlines, tally.lines, tally.paths, tally.decisive = [], [], [], []
        return Game(setup.edition, state, asker, tally)

    for number, action in budget.actions(actions_of(setup, start)):
        before = next(iter(chances))
        endings = partial(weigh_action, game_at, partial(play, setup), action, budget, weigher=weigher)
        with inside("actions", number - 1):
            try:
                chances = tally.after(number, chances, endings, budget)
            except (Illegal, NeedsInput) as stop:
                result.stopped, result.action = stop.with_traceback(None), number
            except FallsShort as short:
                short.offers = tuple(tally.offers)
                raise
            take_stock(result, Game(setup.edition, before, record=tally), action)
        if result.stopped:
            break
    _show_working(setup, result, tally)
    return result, chances


def _damage_to(name: str, ending: State | Refusal) -> int | None:
    return None if isinstance(ending, Refusal) else sum(each.damage for each in ending.figures if each.name == name)


def _show_working(setup: Setup, result: Resolution, tally: _Tally) -> None:
    record = result.record
    record.offers |= tally.offers
    assumptions = [*record.assumptions, *tally.assumptions]
    resolve(setup)
    record.assumptions, record.action = list(dict.fromkeys(assumptions)), 0
    shown = {step.rule for step in record.steps}
    if isinstance(result.stopped, Illegal) and result.stopped.rule not in shown:
        record.step(result.stopped.message, result.stopped.rule)
    for text, rule in tally.seen:
        if rule not in shown and rule in setup.edition.open_points:
            record.step(text, rule)
        elif rule not in shown and (rule in setup.edition.powers or rule in _NOTABLE):
            record.step(f"Weighed wherever it comes up: {name_of(rule)}.", rule)
        shown.add(rule)
