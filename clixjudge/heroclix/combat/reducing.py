"""From damage dealt to damage taken: one reducer, then any maximum."""

from collections.abc import Sequence

from clixjudge.heroclix.combat.success import noted, succeeds
from clixjudge.heroclix.combat.targeting import immunity
from clixjudge.heroclix.combat.text_damage import damage_event, of_dealer, of_victim, opener
from clixjudge.heroclix.engine.attempts import NORMAL, PENETRATING, PUSHING, UNAVOIDABLE, Damage
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Reducer
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.texts.active import rule_that
from clixjudge.heroclix.texts.evaluate import ANY_NUMBER
from clixjudge.heroclix.texts.events import happens
from clixjudge.heroclix.texts.power_use import is_watched, tell_use
from clixjudge.heroclix.texts.scope import say
from clixjudge.heroclix.vocabulary import name_of

_UNREDUCED = {PENETRATING: "penetrating-damage", UNAVOIDABLE: "unavoidable-damage", PUSHING: "pushing"}


def damage_taken(game: Game, blow: Damage) -> int:
    figure, source = game[blow.target], game[blow.source] if blow.source else None
    game.record.involve(figure, "target")
    if blow.amount == 0:
        return 0
    if source and source.side != figure.side and (rule := immunity(game, figure)):
        game.step(f"{figure.label} is immune, and takes no damage.", rule)
        return 0
    if blow.avoidable and (scope := rule_that(game, "cannot", figure, "take-damage", source)):
        say(game, scope, f"{figure.label} takes none of the {blow.amount} damage.")
        return 0
    powers = game.usable(figure).powers
    taken = _reduced(game, figure, blow)
    if taken < blow.amount:
        with game.within(taken):
            happens(game, damage_event("damage-reduced", blow, blow.amount - taken))
    for power in powers:
        most = power.most_damage()
        if most is not None and taken > most and blow.avoidable:
            game.step(f"{power.name}: {figure.label} takes at most {most} at once, not {taken}.", power.rule)
            taken = most
    for scope, most in of_victim(game, "takes_at_most", blow) if taken and blow.avoidable else ():
        if taken > most:
            say(game, scope, f"{figure.label} takes at most {most}, not {taken}.")
            taken = max(most, 0)
    return taken


def _named(reducer: Reducer) -> str:
    return reducer.text or name_of(reducer.power)


def _of_texts(game: Game, blow: Damage, *, added: bool) -> list[Reducer]:
    found = of_victim(game, "reduces", blow, lambda rule: bool(rule.get("in_addition")) == added)
    return [Reducer(scope.text.rule, by, text=scope.text.name) for scope, by in found if by > 0]


def _reducers(game: Game, figure: Figure, blow: Damage) -> tuple[list[Reducer], list[Reducer]]:
    """Those of which one applies, and those that apply as well."""
    if not blow.avoidable:
        return [], []
    powers = game.usable(figure).powers
    usual = [reducer for power in powers if (reducer := power.reducer(blow))]
    printed, added = _of_texts(game, blow, added=False), _of_texts(game, blow, added=True)
    if blow.kind != PENETRATING:
        return usual + printed, added
    every = [reducer for power in powers if (reducer := power.reducer(blow._replace(kind=NORMAL)))]
    if (every or printed or added) and (found := opener(game, blow)):
        say(game, found[0], f"{figure.label} can reduce penetrating damage.")
        return every + printed, added
    opened = any(power.opens_reducers for power in powers)
    if usual and (roller := next((reducer for reducer in every if reducer.rolls), None)):
        lets = f"{name_of(usual[0].power)} {'lets' if opened else 'does not let'} {figure.label}"
        game.reading(
            "invincible-with-other-reducers", f"{lets} roll {name_of(roller.power)} against penetrating damage."
        )
    return (every + printed, added) if opened else (usual, [])


def _floor(game: Game, figure: Figure, blow: Damage) -> tuple[int, str, str]:
    """How far the damage may be reduced, with the name and rule of what says so."""
    floors = [*of_dealer(game, "deals_at_least", blow), *of_victim(game, "reduces_to", blow)]
    if scope := rule_that(game, "cannot", figure, "reduce-damage", game[blow.source] if blow.source else None):
        floors.append((scope, blow.amount))
    found = [(min(least, blow.amount), scope.text.name, scope.text.rule) for scope, least in floors]
    if blow.attack and (power := blow.attack.at_least_one):
        found.append((1, name_of(power), power))
    return max([(0, "", ""), *found])


def _reduced(game: Game, figure: Figure, blow: Damage) -> int:
    reducers, added = _reducers(game, figure, blow)
    if not (reducers or added):
        ordinary = blow._replace(kind=NORMAL)
        beaten = [power.name for power in game.usable(figure).powers if power.reducer(ordinary)]
        beaten += [reducer.text for reducer in _of_texts(game, blow, added=False)] if blow.avoidable else []
        if beaten and blow.kind in _UNREDUCED:
            text = f"{beaten[0]} cannot reduce {blow.kind} damage."
            game.step(noted(game, figure, text, f"no {beaten[0]}") if blow.attack else text, _UNREDUCED[blow.kind])
        return blow.amount
    floor, cause, rule = _floor(game, figure, blow)
    left = _after_the_best(game, figure, blow, reducers, floor) if reducers else blow.amount
    for reducer in added if left else ():
        left = max(left - reducer.by, 0)
        game.step(f"{reducer.text} reduces it by {reducer.by} as well: {figure.label} takes {left}.", reducer.power)
    if left < floor:
        game.step(f"{cause}: the damage cannot be reduced below {floor}.", rule)
    return max(left, floor)


def _after_the_best(game: Game, figure: Figure, blow: Damage, reducers: Sequence[Reducer], floor: int) -> int:
    dealt, by_attack = blow.amount, bool(blow.attack)

    def thirds_left(reducer: Reducer) -> int:
        left = max(dealt - reducer.by, floor)
        return 2 * left + (floor if reducer.rolls else left)

    best = min(reducers, key=thirds_left)
    if len(reducers) > 1:
        game.step(f"Only one reducer applies; {figure.label} uses {_named(best)}.", "damage-taken")
        game.reading("one-reducer", "Reducers are taken not to add up.")
    left = max(dealt - best.by, 0)
    idle = left <= floor and not is_watched(game, figure, best.power)
    if best.rolls and idle:
        # The roll could change nothing, so it is not asked for; one that was given is used up.
        game.take_roll(figure.name, best.power)
    if best.rolls and not idle and succeeds(game, figure, best.power, f"all {dealt} damage is reduced to 0"):
        return 0
    by = f"by {best.by}" if best.by < ANY_NUMBER else "to 0"
    text = f"{_named(best)} reduces {dealt} damage {by}: {figure.label} takes {left}."
    game.step(noted(game, figure, text, f"{_named(best)} -{dealt - left}") if by_attack else text, best.power)
    if not (best.text or best.rolls):
        attack = game.texts.current_attack
        tell_use(game, figure, best.power, *([attack.attacker] if attack else []))
    return left
