"""The attack sequence, the same in every edition. It names no power."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from clixjudge.core.errors import Illegal
from clixjudge.heroclix.combat.attack_damage import damage_dealt
from clixjudge.heroclix.combat.attack_roll import attack_event, defense_of, roll_to_hit, settle_hits
from clixjudge.heroclix.combat.choosing_targets import choose_targets
from clixjudge.heroclix.combat.damage import deal
from clixjudge.heroclix.combat.knock_back import footings_before, knock_back_the_hurt
from clixjudge.heroclix.combat.offers import offer_powers
from clixjudge.heroclix.combat.values import combat_value
from clixjudge.heroclix.combat.vantage import take_vantage
from clixjudge.heroclix.engine import durations
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.attempts import UNAVOIDABLE, Damage
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.record import Headline
from clixjudge.heroclix.engine.timing import IMMEDIATELY
from clixjudge.heroclix.texts import lasting, orders
from clixjudge.heroclix.texts.active import rules
from clixjudge.heroclix.texts.events import happens
from clixjudge.heroclix.texts.scope import say


def declaring(game: Game, attack: Attack) -> AbstractContextManager[None]:
    """Make it the attack in hand, for card text too, for as long as it lasts."""
    game.texts.attacks.append(attack)
    return _in_hand(game, attack)


@contextmanager
def _in_hand(game: Game, attack: Attack) -> Iterator[None]:
    texts = game.texts
    outer, earlier = (texts.attack, texts.announced), game.state.lasting
    attack.events_before = len(game.state.history)
    texts.attack, texts.announced = len(texts.attacks) - 1, ()
    game.weigh_texts_again()
    try:
        game.skippable(_shape, attack)
        with game.during(*attack.effects):
            durations.settle(game)
            yield
    finally:
        texts.attack, texts.announced = outer
        lasting.end(game, lambda each: each.until == "attack" and (outer[0] is None or each not in earlier))
        game.weigh_texts_again()


def _shape(game: Game, attack: Attack) -> None:
    """Let the attacker's powers shape the attack, the one activated for it first."""
    me = game[attack.attacker]
    game.record.involve(me, attack.kind)
    powers = game.edition.powers
    always = [power for power in game.usable(me).powers if power.joins(attack.kind) and power.id not in attack.using]
    attack.powers = (*attack.using, *(power.id for power in always if attack.kind in power.bears_on))
    take_vantage(game, me, attack)
    for power in (*(powers[named] for named in attack.using), *always):
        if attack.kind in power.forbids and not attack.excused:
            raise Illegal(f"{power.name}: {me.label} cannot make a {attack.kind} attack.", power.rule)
        power.declared(game, me, attack)


def make_attack(game: Game, attack: Attack) -> None:
    game.texts.attacks.append(attack)
    game.skippable(_make, attack)


def _aim(game: Game, attack: Attack) -> None:
    choose_targets(game, attack)
    if attack.targets:
        happens(game, attack_event(attack, "targets", attack.targets))
        happens(game, attack_event(attack, "attack", attack.targets))
        attack.targets = [name for name in attack.targets if game[name].in_play]


def _make(game: Game, attack: Attack) -> None:
    with _in_hand(game, attack):
        game.skippable(_aim, attack)
        if not game[attack.attacker].in_play:
            game.step(f"{game[attack.attacker].label} is gone, so no attack is made.", "choosing-targets")
        elif orders.has_ended(game):
            game.step("The action has ended, so no attack is made.", "choosing-targets")
        elif attack.targets:
            _strike(game, attack)
        else:
            game.step("No target is left, so no attack is made and the action is spent.", "choosing-targets")
            game.record.headline("no target left")
            for stage in attack.on_called_off:
                stage(game, attack)
    attack.is_over = True


def _values(game: Game, attack: Attack) -> tuple[int, dict[str, int]]:
    value = combat_value(game, game[attack.attacker], "attack", attack)
    return value, {name: defense_of(game, game[name], attack) for name in attack.targets}


def _find_hits(game: Game, attack: Attack) -> None:
    offer_powers(game, attack, on_hit=False)
    if attack.unrolled:
        attack.hit = list(attack.made_hit)
        game.step("No attack roll is made.", "attack-roll")
    else:
        roll_to_hit(game, attack, *game.skippable(_values, attack))
    if attack.after_roll:
        attack.after_roll(game, attack)
    settle_hits(game, attack)


def _strike(game: Game, attack: Attack) -> None:
    me = game[attack.attacker]
    game.skippable(_find_hits, attack)
    headlines, place = game.record.headlines, len(game.record.headlines)
    outcomes = (("hit", attack.hit), ("evade", attack.evaded), ("miss", attack.missed))
    happens(game, *(attack_event(attack, name, whom) for name, whom in outcomes if whom))
    # A text may just have changed the hits, and its own news comes after them.
    headlines.insert(place, Headline(_headline(attack), hit=bool(attack.hit)))
    attack.closed = True
    for scope, _ in list(rules(game, "keeps_normal_damage", game[me.name]))[:1] if attack.hit else ():
        if attack.deals_no_damage or attack.deals_zero:
            say(game, scope, f"{me.label} still deals normal damage.")
            attack.deals_no_damage = attack.deals_zero = False
            attack.damage_value_changes = [change for change in attack.damage_value_changes if change.amount]
    if attack.hit:
        offer_powers(game, attack, on_hit=True)
    for stage in attack.on_hit if attack.hit and game[me.name].in_play else ():
        stage(game, attack)
    # Powers count as they showed before the dials turn.
    showing = game.all_powers()
    if attack.hit and not attack.deals_no_damage and game[me.name].in_play:
        footing = footings_before(game, attack)
        attack.damaged = deal(game, *damage_dealt(game, attack))
        knock_back_the_hurt(game, attack, me, footing)
    if attack.critical_miss:
        _critical_miss(game, attack)
    for holder, power in showing:
        power.after_attack(game, holder, attack)
    happens(game, attack_event(attack, "attack-resolved", attack.targets))
    for stage in attack.on_resolved:
        stage(game, attack)


def _headline(attack: Attack) -> str:
    if not attack.hit and attack.missed_by and not attack.evaded:
        return f"miss, because of {attack.missed_by}"
    if not attack.hit:
        return "evaded" if attack.evaded else "critical miss" if attack.critical_miss else "miss"
    return "critical hit" if attack.critical_hit else "hit"


def _critical_miss(game: Game, attack: Attack) -> None:
    if not game.edition.attack.critical_miss_at_once:
        game.later(IMMEDIATELY, _backfire, attack.attacker)
    elif attack.deals_no_damage:
        game.step("An attack that deals no damage does not hurt its maker on a critical miss.", "no-damage")
    else:
        _backfire(game, attack.attacker)


def _backfire(game: Game, name: str) -> None:
    if game[name].in_play:
        game.step(f"For the critical miss, {game[name].label} is dealt 1 unavoidable damage.", "critical-miss")
        deal(game, Damage(name, 1, UNAVOIDABLE))
