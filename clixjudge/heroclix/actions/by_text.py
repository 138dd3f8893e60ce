"""What card text says about giving an action: FREE forms, bans, the action total, and the use of its powers."""

from collections.abc import Callable

from clixjudge.core.errors import Illegal
from clixjudge.heroclix.combat.tokens import MOST_TOKENS
from clixjudge.heroclix.engine.declaration import Declaration
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.action_types import ATTACKS, COSTED, FREE, RANGED, TEXT
from clixjudge.heroclix.model.state import ACTED, Figure
from clixjudge.heroclix.texts import limits
from clixjudge.heroclix.texts.active import applies, effects, rule_that
from clixjudge.heroclix.texts.evaluate import holds, words_meant
from clixjudge.heroclix.texts.events import happens, would
from clixjudge.heroclix.texts.power_use import USED, Prevented, use_of
from clixjudge.heroclix.texts.scope import Scope, Unknown, doubt, say
from clixjudge.heroclix.texts.standing import free_forms


def wants_it_free(me: Figure, action: Action) -> bool:
    """Where text allows either, FREE is meant if it is asked for, or if the figure has no costed action left."""
    return action.given_as == FREE or (action.given_as is None and (ACTED in me.this_turn or me.tokens >= MOST_TOKENS))


def in_its_free_form(game: Game, me: Figure, declared: Declaration, action: Action) -> Declaration:
    """Check the conditions of a FREE form that is asked for, or that is the only form that the figure has."""
    if game.words and any(power.effect_of(declared.action_kind).endswith("-object") for power in declared.using):
        if ban := rule_that(game, "cannot", me, "terrain-action"):
            raise Illegal(f"{ban.text.name}: {me.label} cannot be given a terrain action.", ban.text.rule)
        free = not declared.inside and wants_it_free(me, action)
        leaves = ("terrain-actions-free", *("range-terrain-actions-free",) * (declared.type == RANGED))
        if free and any(allowed(game, me, leave, "may be given it as FREE") for leave in leaves):
            return declared._replace(type=FREE)
    for power in declared.using if "free_use" in game.words else ():
        only_free = not game.usable(me).plain_vias(power.id) and power.id in game.usable(me).vias
        if only_free and (declared.inside or action.given_as not in (None, FREE)):
            raise Illegal(f"{me.label} can use {power.name} only as a FREE action of its own.", "free-actions")
        if (only_free or (action.given_as == FREE and not declared.inside)) and _take_form(game, me, power):
            return declared._replace(type=FREE)
    return declared


def _take_form(game: Game, me: Figure, power: Power) -> bool:
    forms = [(scope, rule) for scope, rule in free_forms(game, me) if power.id in words_meant(game, scope, rule.value)]
    if not forms:
        return False

    def limit(scope: Scope, rule: Node) -> Scope | None:
        """Once a turn for each figure is the rule for any FREE action of a power, and is counted there."""
        counted = rule["once"] == "turn" and power.actions
        return scope if "shared" in rule else None if counted else scope._replace(holder=me)

    met = [(scope, rule) for scope, rule in forms if _is_met(game, scope, rule)]
    left = [
        (scope, rule) for scope, rule in met if not ((own := limit(scope, rule)) and limits.is_spent(game, own, rule))
    ]
    if not left:
        scope, why = (met or forms)[0][0], "that use is spent" if met else "its condition is not met"
        raise Illegal(f"{scope.text.name} gives {me.label} no FREE {power.name} now: {why}.", scope.text.rule)
    scope, rule = min(left, key=lambda form: limit(*form) is not None)
    if own := limit(scope, rule):
        limits.spend(game, own, rule)
    say(game, scope, f"{me.label} can use {power.name} as FREE.")
    game.texts.free_forms = tuple((me.name, power.id, *form) for form in left)
    game.weigh_texts_again()
    return True


def _is_met(game: Game, scope: Scope, rule: Node) -> bool:
    try:
        return holds(game, scope, rule.get("if"))
    except Unknown as problem:
        doubt(game, scope, problem, rule.word)
        return True


def require_unbanned(game: Game, me: Figure, action_type: str, *, costed: bool) -> None:
    bans = {"act": "an", "act-free": "a FREE" * (action_type == FREE), "act-costed": "a costed" * costed}
    for ban, kind in bans.items() if action_type in (*COSTED, FREE) or not action_type else ():
        if kind and (scope := rule_that(game, "cannot", me, ban)):
            raise Illegal(f"{scope.text.name}: {me.label} cannot be given {kind} action.", scope.text.rule)


def allowed(game: Game, me: Figure, leave: str, words: str) -> bool:
    if scope := rule_that(game, "can", me, leave):
        say(game, scope, f"{me.label} {words}.")
    return scope is not None


def change_to_total(game: Game, side: str) -> int:
    """Each effect counts once for a side, however many of its figures it speaks of."""
    counted: dict[object, int] = {}
    for place, (scope, rule) in enumerate(effects(game, "action_total")):
        key = (scope.text.name, rule) if rule.get("unique") else place
        own = (figure for figure in (*game.figures, *game.pieces, scope.holder) if figure.side == side)
        if key not in counted and any(applies(game, scope, rule, figure) for figure in own):
            counted[key] = rule.value
            say(game, scope, f"{rule.value:+} to {side}'s action total.")
    return sum(counted.values())


def using_its_powers(
    game: Game, me: Figure, declared: Declaration, action: Action, do: Callable[[Action], bool]
) -> bool:
    """Carry the action out, and tell text of each power that it uses, once."""
    texts, first, outer = game.texts, len(game.texts.attacks), game.texts.aimed_at
    told = [p for p in declared.using if USED in game.words and p.id != TEXT and not p.tells_its_use]
    told = [power for power in told if power.actions or power.optional or declared.action_kind not in ATTACKS]
    uses = [use_of(game, me, power.id, [game.named(name).name for name in action.target]) for power in told]
    texts.aimed_at = ()
    try:
        for use in uses:
            if (changed := would(game, use)) is None:
                happens(game, use)
                raise Prevented
            if changed.whom != use.whom:
                action = action.model_copy(update={"target": changed.whom})
        made = game[me.name].in_play and do(action)
    except Prevented:
        game.record.headline("the power does nothing")
        return True
    finally:
        aimed, texts.aimed_at = texts.aimed_at, outer
    own = [n for n, attack in enumerate(texts.attacks) if n >= first and attack.attacker == me.name and attack.dice]
    whom = tuple(dict.fromkeys((*aimed, *(name for n in own for name in texts.attacks[n].targets))))
    hit = any(texts.attacks[n].hit for n in own)
    facts = frozenset({"attack", "succeeded" if hit else "failed"} if own else ())
    # Its last attack is in hand again, so that a text can speak of who was hit.
    in_hand, texts.attack = texts.attack, own[-1] if own else texts.attack
    try:
        with game.within(made):
            pairs = zip(told, uses, strict=True)
            happens(game, *(use._replace(whom=whom, facts=facts) for power, use in pairs if hit or not power.optional))
    finally:
        texts.attack = in_hand
    return made
