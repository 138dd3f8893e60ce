"""Steps that grant an attack, the use of a power, or a whole action."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from clixjudge.core.errors import Illegal
from clixjudge.core.names import listing
from clixjudge.core.squares import Square
from clixjudge.heroclix.actions.give import ATTACK_FIELDS, MOVE_FIELDS, power_named
from clixjudge.heroclix.combat.attack import declaring
from clixjudge.heroclix.combat.choosing_targets import require_legal_target
from clixjudge.heroclix.combat.targeting import enemies_of
from clixjudge.heroclix.combat.text_targeting import bolts_of
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.declaration import Allowance, kind_name, type_name
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.action_types import ANY_TIME, ATTACKS, CLOSE, COSTED, FREE, MOVE, NO_COST, START_OF_TURN
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.steps.granting import (
    can_act,
    carry_out,
    for_one_use,
    has_own_key,
    in_turn,
    lasting_for_it,
    lend,
    needs_order,
    own_keys,
)
from clixjudge.heroclix.texts import answers, orders
from clixjudge.heroclix.texts.evaluate import PLACES, figures, words_meant
from clixjudge.heroclix.texts.run import STEPS, Run
from clixjudge.heroclix.texts.scope import Scope, Unknown
from clixjudge.heroclix.vocabulary import name_of

PLAIN_ATTACK = Node(attack="any")
_DETAILS = tuple(field for field in ATTACK_FIELDS if field != "target")


def _each(run: Run, node: Node, deed: Any) -> bool:
    names, done = in_turn(run, node["who"]), False
    for index, name in enumerate(names):
        with run.game.within(tuple(names[index:]), done):
            done = (can_act(run, name) and deed(run, run.game[name], node)) or done
    return done


def _attack_order(run: Run, figure: Figure) -> Action | None:
    order = orders.next_for(run.game, figure)
    power = run.game.edition.powers.get(order.do) if order else None
    kinds = (*power.actions, *power.bears_on) if power else (order.do,) if order else ()
    return order if any(kind in ATTACKS for kind in kinds) else None


def _named_figures(run: Run) -> list[answers.Given]:
    names = [figure.name for figure in run.game.state.figures]
    waiting = answers.waiting(run.game, run.scope, answers.FIGURE, direct=run.direct)
    return [
        given._replace(answer=name)
        for given in waiting
        if ("spare", given.key) not in run.game.texts.taken and (name := answers.meant(run.game, given.answer, names))
    ]


def is_ordered_to_attack(run: Run, figure: Figure) -> bool:
    return bool(_attack_order(run, figure) or _named_figures(run))


def _take_targets(run: Run, most: int) -> tuple[str, ...]:
    given = _named_figures(run)[:most]
    run.game.texts.taken |= {each.key for each in given}
    return tuple(each.answer for each in given)


def _within_reach(run: Run, node: Node) -> list[str] | None:
    """Those that the text lets be targeted; None if it does not say."""
    if "at" not in node:
        return None
    picks = "pick" in Node(at=node["at"]).mentions
    return [figure.name for figure in (run.figures(node["at"]) if picks else run.fitting(node["at"], picking=True))]


def _require_allowed(run: Run, targets: Sequence[str], allowed: list[str] | None) -> None:
    for target in map(run.game.named, targets if allowed is not None else ()):
        if allowed is not None and target.name not in allowed and target.in_play:
            raise Illegal(f"{run.scope.text.name} does not let {target.label} be targeted.", run.scope.text.rule)


def attack_with(run: Run, figure: Figure, node: Node) -> bool:
    powers, allowed = words_meant(run.game, run.scope, node.get("using", ())), _within_reach(run, node)
    with lasting_for_it(run, node), run.game.during(*lend(run, figure, powers)):
        return _attack(run, figure, node, powers, allowed)


def _attack(run: Run, figure: Figure, node: Node, powers: tuple[str, ...], allowed: list[str] | None) -> bool:
    game, name = run.game, run.scope.text.name
    kinds: tuple[str, ...] = ATTACKS if node.value == "any" else (node.value,)
    given = _attack_order(run, figure)
    keys = {} if given else own_keys(run, (*_DETAILS, "using"))
    using = tuple(dict.fromkeys((*powers, *(given.using if given else keys.get("using", ())))))
    named = [power_named(game, power) for power in powers]
    kinds = tuple(k for k in kinds if all(k in p.actions or not p.actions for p in named)) or kinds
    if given and given.do in ATTACKS:
        if given.do not in kinds:
            raise Illegal(f"{name} grants a {kind_name(kinds[0])}, not a {kind_name(given.do)}.", run.scope.text.rule)
        kinds = (given.do,)
    most = len(game.figures) if node.get("all") else 1 if node.get("single") else bolts_of(game, figure)
    targets = given.target if given and given.target else _take_targets(run, max(most, 1))
    _require_allowed(run, targets, allowed)
    if node.get("single") and len(targets) > 1:
        raise Illegal(f"{name} allows only one target.", run.scope.text.rule)
    legal = partial(game.skippable, _legal_kinds, run, figure, node, using, kinds)
    open_ones = [e.name for e in enemies_of(game, figure) if (allowed is None or e.name in allowed) and legal(e.name)]
    if node.get("all"):
        if targets and (left_out := set(open_ones) - {game.named(target).name for target in targets}):
            missing = listing(game[other].label for other in open_ones if other in left_out)
            raise Illegal(f"{name} targets them all, {missing} too.", run.scope.text.rule)
        targets = targets or tuple(open_ones)
    if not targets and not any(power.finds_targets for power in named):
        if not open_ones:
            run.has_no("legal target")
            run.say(f"{figure.label} has no legal target for the attack.")
            return False
        targets = (run.ask(answers.FIGURE, f"Whom does {figure.label} attack?", open_ones),)
    fit = [kind for kind in kinds if all(kind in legal(game.named(target).name) for target in targets)]
    if not given or given.do not in ATTACKS:
        prompt = f"Does {figure.label} make a close or a ranged attack?"
        keys["do"] = run.ask(answers.OTHER, prompt, fit) if fit else kinds[-1]
        using = tuple(dict.fromkeys((*using, *([given.do] if given else []))))
    waived = listing(node.get("regardless", ())).replace("line", "line of fire")
    run.say(f"{figure.label} makes an attack{f', regardless of {waived}' if waived else ''}.")
    types = tuple(power.actions[kind] for power in named for kind in kinds if kind in power.actions)
    allowance = Allowance(types, kinds, partial(_shape, run, node))
    keys |= {"given_as": NO_COST} if types else {}
    return carry_out(run, figure, given, allowance, **keys | {"target": targets, "using": using})


def _shape(run: Run, node: Node, attack: Attack) -> None:
    attack.regardless = node.get("regardless", ())
    if node.get("all"):
        attack.most_targets = len(attack.targets), run.scope.text.name


def _legal_kinds(
    game: Game, run: Run, figure: Figure, node: Node, using: tuple[str, ...], kinds: Sequence[str], target: str
) -> list[str]:
    found = []
    for kind in kinds:
        attack = Attack(figure.name, kind, [target], [power for power in using if power in game.edition.powers])
        _shape(run, node, attack)
        state, texts = game.state, game.texts
        game.texts = texts.for_trial()
        try:
            with game.unrecorded(), declaring(game, attack):
                require_legal_target(game, attack, game[target])
            found.append(kind)
        except Illegal:
            continue
        finally:
            game.texts = texts
            game.restore(state)
    # With no map either is taken to be legal, unless the two are said to be adjacent.
    beside = target in figure.beside or figure.name in game[target].beside
    return [CLOSE] if beside and CLOSE in found else found


STEPS["attack"] = partial(_each, deed=attack_with)


def _use(run: Run, figure: Figure, node: Node) -> bool:
    game, allowed = run.game, _within_reach(run, node)
    chosen = words_meant(game, run.scope, (node.value,))
    if not chosen:
        return False
    power = power_named(game, chosen[0])
    given = orders.next_for(game, figure)
    given = given if given and power.id in (given.do, *given.using) else None
    attacks = [kind for kind in ATTACKS if kind in (*power.actions, *power.bears_on)]
    fields = {*power.takes, *(ATTACK_FIELDS if attacks else ()), *(MOVE_FIELDS if MOVE in power.actions else ())}
    if not given and attacks and (plain := orders.next_for(game, figure)) and plain.do in attacks:
        given = plain
    keys: dict[str, Any] = {"using": (*given.using, power.id)} if given else {"do": power.id}
    if not given:
        keys |= own_keys(run, sorted(fields - {"target", *["to"] * ("path" in fields and len(figure.at) < 2)}))
        if "path" in fields and "path" not in keys and (not run.direct or has_own_key(run, "to")):
            raise needs_order(figure, f"Give {figure.label}'s {power.name} under `then`, with its `path`.", [power.id])
    targets = given.target if given else ()
    if "target" in fields and not targets:
        targets = _take_targets(run, len(game.figures) if has_own_key(run, "target") else 1)
        if not targets and allowed is not None:
            if not allowed:
                run.has_no("legal target")
                return False
            targets = (run.ask(answers.FIGURE, f"On whom does {figure.label} use {power.name}?", allowed),)
        keys |= {"target": targets} if targets else {}
    _require_allowed(
        run, [*targets, *(t for inner in keys.get("then", given.then if given else ()) for t in inner.target)], allowed
    )
    run.say(f"{figure.label} uses {name_of(power.id)} {'as FREE' if node['as'] == FREE else 'at no cost'}.")
    with lasting_for_it(run, node), for_one_use(run, figure, power.id):
        every_type = Allowance((*COSTED, FREE, ANY_TIME, START_OF_TURN))
        return carry_out(run, figure, given, every_type, **keys, given_as=node["as"])


STEPS["use"] = partial(_each, deed=_use)


def _act(run: Run, figure: Figure, node: Node) -> bool:
    game, types = run.game, node.value
    given, keys = None, {}
    if MOVE in types and has_own_key(run, "path"):
        keys = {"do": MOVE, **own_keys(run, MOVE_FIELDS)}
    elif (given := orders.next_for(game, figure)) is None:
        kinds = [kind for kind in types if kind in ATTACKS]
        if not kinds or not (len(kinds) == len(types) or is_ordered_to_attack(run, figure)):
            message = f"Say under `then` what {figure.label} does with the action that it is given."
            raise needs_order(figure, message, types)
        plain = Node(attack=kinds[0] if len(kinds) == 1 else "any")
        legal = partial(_legal_kinds, run.game, run, figure, plain, (), kinds)
        open_ones = [enemy.name for enemy in enemies_of(game, figure) if legal(enemy.name)]
        targets = _take_targets(run, max(bolts_of(game, figure), 1))
        if not (targets or open_ones):
            run.has_no("legal target")
            return False
        targets = targets or (run.ask(answers.FIGURE, f"Whom does {figure.label} attack?", open_ones),)
        kind = run.ask(answers.OTHER, "Is it a close or a ranged action?", legal(targets[0]) or kinds[-1:])
        keys = {"do": kind, "target": targets, **own_keys(run, (*_DETAILS, "using"))}
    run.say(f"{figure.label} is given a {listing(map(type_name, types), 'or')} action.")
    return carry_out(run, figure, given, Allowance(types), **keys, given_as=node["as"])


def _act_with(run: Run, figure: Figure, node: Node) -> bool:
    with lasting_for_it(run, node):
        return _act(run, figure, node)


STEPS["act"] = partial(_each, deed=_act_with)


@PLACES.word("to_attack")
def _to_attack(game: Game, scope: Scope, node: Node, square: Square) -> bool:
    run, before = Run(game, scope), game.state
    kinds = ATTACKS if node["kind"] == "any" else (node["kind"],)
    if run.me.large_base:
        raise Unknown(f"a judge's word on where {run.me.label}'s large base could attack from")
    if (occupant := game.occupant(square)) and occupant.name != run.me.name:
        return False
    try:
        moved = game.update(run.me, at=(square,))
        return any(
            _legal_kinds(game, run, moved, node, (), kinds, f.name) for f in figures(game, scope, node["to_attack"])
        )
    finally:
        game.restore(before)
