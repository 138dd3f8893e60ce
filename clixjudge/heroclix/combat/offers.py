"""Offering the attacker the powers that it was not told to use."""

from clixjudge.core.dice import Option
from clixjudge.core.errors import Illegal
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.declaration import declare
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.offering import Taken, Unused
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.texts.altering import widened


def offer_powers(game: Game, attack: Attack, *, on_hit: bool) -> None:
    """One that is an action of its own is chosen before the roll, and one such as Blades only after a hit."""
    offering = game.record.offering
    if offering is None or offering.performing is None:
        return
    (name, declared, action), me = offering.performing, game[attack.attacker]
    place = next((n for n, part in enumerate(game.actions[0].with_inner()) if part is action), None)
    if place is None or (name, declared.action_kind) != (me.name, attack.kind) or not me.in_play:
        return
    for power in (widened(game, me, each, attack.kind, told=False) for each in game.usable(me).powers):
        if power in game.edition.inherent or power.id in attack.using or not _is_open(power, attack, on_hit):
            continue
        try:
            declare(attack.kind, (*declared.using, power), declared.inside, action.given_as)
        except Illegal:
            continue
        prompt = f"{me.label} hits. Does it use {power.name}?" if on_hit else f"Does {me.label} use {power.name}?"
        wanted = offering.wants(game.asker, game.record.action, Option(power.id, me.name, prompt))
        if wanted:
            raise Taken(game.record.action, place, "using", power.id)
        if wanted is None:
            offering.unused.setdefault(Unused(f"{me.label}'s {power.name}", "using", power.id))


def _is_open(power: Power, attack: Attack, on_hit: bool) -> bool:
    if not on_hit:
        return attack.kind in power.actions and "at" not in power.takes and not power.finds_targets
    nothing_to_replace = power.replaces_damage and bool(attack.each or attack.deals_no_damage)
    return power.optional and attack.kind in power.bears_on and not nothing_to_replace
