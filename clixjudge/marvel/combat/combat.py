"""A combat: sequence after sequence, and how it ends."""

from contextlib import suppress
from fractions import Fraction
from functools import partial
from math import lcm
from typing import NamedTuple

from clixjudge.core.dice import Asker, Roll
from clixjudge.core.errors import InputError, NeedsInput
from clixjudge.core.game import Queue
from clixjudge.core.hints import key, phrase
from clixjudge.core.marks import routine
from clixjudge.core.names import counted, listing
from clixjudge.core.odds.budget import Budget
from clixjudge.core.odds.markov import absorb
from clixjudge.core.odds.weigher import weigh
from clixjudge.marvel.combat.fighters import fighters, next_hero
from clixjudge.marvel.combat.sequence import Sequence
from clixjudge.marvel.common import abilities, finale, scenario, stage
from clixjudge.marvel.common.status import clear_ko_results
from clixjudge.marvel.headlines import master_plans, villains
from clixjudge.marvel.model.action_spec import BOOST_COMBAT, Action
from clixjudge.marvel.model.game import Game
from clixjudge.marvel.model.state import AGENT, BACKUP, DISCARDED, HERO, LEAD, VILLAIN, Figure, State

ENDLESS = "This fight may never end: with these powers, neither side can score a KO."


class Endless(InputError):
    """A fight to the end in which neither side can fall."""


class _Between(NamedTuple):
    """A fight between two sequences, with the given rolls that it has used. `hero` is None once it is over."""

    state: State
    hero: str | None
    number: int
    taken: frozenset[tuple[Queue, int]]


def fight(game: Game, action: Action) -> str:
    hero, villain = fighters(game, action)
    final = finale.is_final(game, villain)
    if final and not game.state.initiative:
        finale.begin(game, hero, villain)
    villain = _begin(game, villain)
    hero, before = game[hero.name], game.state
    _explain_boosts(game, hero, villain)
    _list_unused(game, action, hero, villain)
    point = _Between(game.state, hero.name, 0, frozenset(game.taken.items()))
    if action.until and (budget := game.budget):
        endings = partial(_endings, game, action, point, villain, budget)
        point = game.asker.roll(Roll("fight", hero.name, "", endings, str))
        game.state, game.taken = point.state, dict(point.taken)
    else:
        point = _sequence(game, action, point, villain)
        while action.until and point.hero:
            point = _sequence(game, action, point, villain)
    verdict = _verdict(game, before, villain)
    if game.state.winner:
        _finish(game, game.state.winner)
        if final:
            finale.finish(game, hero, villain)
    return verdict


def _begin(game: Game, villain: Figure) -> Figure:
    """The villain takes the lead, and what an earlier combat left behind is cleared."""
    state = game.state
    if villain.role != LEAD and state.troubleshooter:
        # A requirement that is not known is no ground for refusing.
        with suppress(NeedsInput):
            villains.lead_cost(game.aside(), villain)
    if villain.role != LEAD and state.headline and state.trouble is not None:
        game.assume(f"{villain.label} has been played as the Lead Villain; nothing is paid for it here.")
    if state.winner and not villain.mastermind:
        clear_ko_results(game, fighting_on=True)
    game.change(winner=None)
    villains.make_lead(game, villain)
    return game.update(villain, boosted=villain.boosted or BOOST_COMBAT in state.scheming)


def _explain_boosts(game: Game, hero: Figure, villain: Figure) -> None:
    stage.note_rivals(game, hero)
    if helpers := game.supporters(hero):
        names = listing(each.label for each in helpers)
        game.step(f"{hero.label} is supported by {names}, so Boosts are rolled again.", "combat-boost")
    if villain.mastermind:
        game.step(f"{villain.label} is a Mastermind, so its Boosts are rolled again.", "mastermind-combat")
        game.reading("mastermind-boost", "A Mastermind needs no Scheming for that.")
    elif villain.boosted:
        game.step(f"{villain.label}'s Boosts are rolled again.", "combat-boost")
    elif not helpers:
        game.step("Neither side rolls Boosts again.", "combat-boost")


def _list_unused(game: Game, action: Action, hero: Figure, villain: Figure) -> None:
    """Everything in play that could bear on the combat and is not applied to it."""
    uses = [use for each in game.ready_with(hero) for use in abilities.at_hand(game, each, villain)]
    named = [abilities.named(game, word, hero, villain) for words in action.use.values() for word in words]
    idle: dict[str, None] = {}
    for use in uses:
        if use.ability.does not in abilities.EVALUATED:
            abilities.leave_out(game, use)
        elif not use.constant and not any(use.key == each[0].key for each in named):
            idle[use.title] = None
    if idle:
        where = f"{phrase('under', options='named with')} {key('use')}"
        game.assume(f"At hand in action {game.record.action}, but not {where}: {listing(idle)}.")
    for figure in game.state.playing(AGENT, BACKUP):
        if not any(use.owner == figure for use in uses):
            game.not_applied(figure, figure.role or "", "Its effect is not known. Give it under `abilities`.")
    for figure in game.supporters(hero):
        if figure.card and not any(ability.kind == "support" for ability in figure.abilities):
            game.not_applied(figure, "Support ability", "It is not known, and may bear on the combat.")
    scenario.leave_out(game)
    for name, card in abilities.power_ups_of(game, hero).items():
        if not (card and card.abilities):
            game.not_applied(None, name, "This Power-Up's effect is not known, and may bear on the combat.")
        for use in abilities.power_up_uses(hero, card) if card else ():
            if why := abilities.barred(game, use, hero, villain):
                game.not_applied(None, use.title, f"It is not at hand: {why}.")


def _sequence(game: Game, action: Action, point: _Between, villain: Figure) -> _Between:
    assert point.hero
    hero = game[point.hero]
    sequence = Sequence(game, action, hero, game[villain.name], point.number)
    sequence.run()
    # Once the action has nothing more to say of particular sequences, they are all alike.
    number = min(point.number + 1, max([1, *(len(words) - 1 for words in action.powers.values())]))
    if action.until and not sequence.rolled and (game.state, number) == (point.state, point.number):
        raise Endless(ENDLESS)
    following, ready = point.hero if action.until else None, game.ready_with(hero)
    if game[villain.name].ko or not ready:
        game.change(winner=HERO if ready else VILLAIN, initiative=None, fighter=None, lasting=())
        following = None
    elif game[hero.name].ko:
        game.change(initiative=villain.name)
        names = listing(each.label for each in ready)
        game.step(f"The combat goes on with {names}, and {villain.label} has the initiative.", "several-heroes")
        following = next_hero(game, action, ready).name if action.until else None
    return _Between(game.state, following, number, frozenset(game.taken.items()))


def _endings(
    game: Game, action: Action, start: _Between, villain: Figure, budget: Budget
) -> list[tuple[_Between, int]]:
    """Each way in which the fight can end, with its weight."""

    def step(point: _Between) -> dict[_Between, Fraction]:
        def run(asker: Asker) -> _Between:
            trial = game.aside(point.state, asker, game.record)
            trial.taken = dict(point.taken)
            return _sequence(trial, action, point, villain)

        return weigh(run, budget, merging=False) if point.hero else {}

    endings = absorb(start, step, ENDLESS)
    scale = lcm(*(chance.denominator for chance in endings.values()))
    return [(point, int(chance * scale)) for point, chance in endings.items()]


def _verdict(game: Game, before: State, villain: Figure) -> str:
    news = []
    for old in before.figures:
        now = game[old.name]
        if now.ko and not old.ko:
            news.append(f"{now.label} is defeated")
        elif now.damage > old.damage:
            news.append(f"{now.label} takes {counted(now.damage - old.damage, 'KO result')}")
    said = listing(news) or "Nobody takes a KO result"
    if game.state.initiative:
        return f"{said}; {game[game.state.initiative].label} has the initiative."
    return f"{said}: {'the heroes win' if game.state.winner == HERO else f'{villain.label} wins'} the combat."


def _finish(game: Game, winner_side: str) -> None:
    """What follows at once. KO results, and a winning Lead Villain, stay until the outcome."""
    lead = game.state.lead
    spent = game.state.playing(BACKUP, AGENT)
    if lead and winner_side == HERO and not lead.mastermind and game.state.headline:
        spent.insert(0, lead)
    for card in spent:
        game.update(card, role=DISCARDED)
    if spent:
        game.step(routine(f"Discarded as the combat ends: {listing(card.label for card in spent)}."), "combat-outcome")
    if lead and lead.mastermind and game.state.master_plan and game.state.solved:
        master_plans.after_showdown(game, lead, winner_side)
