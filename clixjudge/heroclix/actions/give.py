"""Giving a figure an action, and carrying it out."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from clixjudge.core.errors import Illegal, InputError
from clixjudge.core.hints import key, phrase
from clixjudge.core.names import listing
from clixjudge.heroclix.actions.by_text import in_its_free_form, using_its_powers
from clixjudge.heroclix.actions.costs import pay_for, pay_inside
from clixjudge.heroclix.actions.overrides import overridden
from clixjudge.heroclix.board.adjacency import adjacent
from clixjudge.heroclix.combat.attack import make_attack
from clixjudge.heroclix.combat.targeting import enemies_of, require_in_play, targets_of
from clixjudge.heroclix.combat.tokens import resolve_pending
from clixjudge.heroclix.engine import durations
from clixjudge.heroclix.engine.abilities import possessed
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.declaration import Declaration, declare
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.model.action_spec import BY_HAND, Action
from clixjudge.heroclix.model.action_types import ANY_TIME, ATTACKS, CLOSE, MOVE, OWN, RANGED, START_OF_TURN, TEXT
from clixjudge.heroclix.model.state import Figure, Kind, mentions_of
from clixjudge.heroclix.model.text_state import Event
from clixjudge.heroclix.texts import history, lasting, orders
from clixjudge.heroclix.texts.altering import widened
from clixjudge.heroclix.texts.events import happens
from clixjudge.heroclix.texts.standing import announce_standing, text_barring
from clixjudge.heroclix.vocabulary import name_of

_COMMON = (
    "by",
    "do",
    "using",
    "given_as",
    "rolls",
    "reroll",
    "reroll_for",
    "choices",
    "cancel",
    "modifiers",
    "replace",
    "grant",
    "adjust",
    "applied",
    "texts",
    "declining",
)
ATTACK_FIELDS = (
    "target",
    "hindered",
    "behind",
    "split",
    "knockback",
    "towards",
    "landing",
    "mastermind",
    "bonus",
    "retarget",
)
MOVE_FIELDS = ("path", "carrying", "set_down", "pick_up", "drop", "soaring", "to")
_FIELDS = {CLOSE: ATTACK_FIELDS, RANGED: ATTACK_FIELDS, MOVE: MOVE_FIELDS}


@contextmanager
def in_action(game: Game, action: Action) -> Iterator[None]:
    game.actions.append(action)
    outer = game.action_type
    try:
        if "reroll_for" in action.model_fields_set and not game.ordered("reroll"):
            raise InputError(f"`reroll_for` needs {key('reroll')}, to say who is ready.", ("reroll_for",))
        with overridden(game, action):
            yield
        if game.words and len(game.actions) == 1:
            orders.note_unused(game)
    finally:
        game.actions.pop()
        game.action_type = outer


def give_action(game: Game, action: Action) -> None:
    """One of a situation's actions, from its cost to the last effect after its resolution."""
    if action.by is None:
        raise InputError(f"Say who is given this action, like `by: {game.state.figures[0].name}`.", ("do",))
    me = game.named(action.by)
    require_in_play(me)
    game.record.involve(me)
    with in_action(game, action):
        declared = game.skippable(_paid_for, me, action)
        _carry_out(game, game[me.name], declared, action)
        game.texts.free_forms = ()
        game.weigh_texts_again()
        close_action(game)
        _require_a_path(game, me, action)


def _require_a_path(game: Game, me: Figure, action: Action) -> None:
    """A move given only by its end would otherwise pass as a legal move of no squares."""
    lost = action.to and not action.path and len(me.at) <= 1 and (0, "to", 0) not in game.texts.taken
    if lost and action.do in ("move", "sidestep") and action.to != game[me.name].at:
        raise InputError(f"Give each square that {me.label} enters under `path`. `to` alone does not move it.", ("to",))


def close_action(game: Game) -> None:
    """Resolve what waited, and end what card text began for this action alone."""
    orders.resume(game)
    resolve_pending(game)
    lasting.end(game, lambda each: each.until in ("attack", "action"))
    lasting.end_lost(game)
    history.close_action(game)
    if game.has_standing_effects:
        durations.settle(game)


def _paid_for(game: Game, me: Figure, action: Action, host: Power | None = None) -> Declaration:
    declared = _declared(game, me, action, host)
    if host is None:
        return pay_for(game, game[me.name], declared, action)
    return pay_inside(game, game[me.name], declared, action, host) if declared.type else declared


def _declared(game: Game, me: Figure, action: Action, host: Power | None = None) -> Declaration:
    """Text sees an attack from the moment it is ordered, since it may give the power that the attack is made with."""
    power = game.edition.powers.get(action.do)
    kinds = set(power.actions or power.bears_on) if power else {action.do}
    if game.words and len(kinds) == 1 and kinds <= set(ATTACKS):
        enemies = [figure.name for figure in enemies_of(game, me)]
        targets = [game.named(name).name for name in action.target] or enemies * (len(enemies) == 1)
        game.texts.announced = (Attack(me.name, kinds.pop(), targets, (action.do, *action.using)),)
        game.weigh_texts_again()
    try:
        announce_standing(game, [me.name])
        return in_its_free_form(game, game[me.name], declaration_of(game, game[me.name], action, host), action)
    finally:
        game.texts.announced = ()
        game.weigh_texts_again()


def act_inside(game: Game, me: Figure, action: Action, host: Power) -> bool:
    """An action, move or attack that another action grants. False if the figure failed to break away."""
    if action.by and game.named(action.by).name != me.name:
        raise InputError(f"Inside {host.name}, it is {me.label} that acts.", ("then", "by"))
    require_in_play(game[me.name])
    with in_action(game, action):
        declared = game.skippable(_paid_for, me, action, host)
        return _carry_out(game, game[me.name], declared, action)


def power_named(game: Game, ability: str) -> Power:
    if ability not in game.edition.powers:
        raise Illegal(f"{name_of(ability)} does not exist in {game.edition.name}.", game.edition.absence_rule)
    return game.edition.powers[ability]


def declaration_of(game: Game, me: Figure, action: Action, inside: Power | None = None) -> Declaration:
    if action.do in BY_HAND:
        require_fields(action, ("target",))
        return Declaration(OWN, action.do, None, ())
    names = list(dict.fromkeys(action.using if action.do in _FIELDS else (action.do, *action.using)))
    if action.do == TEXT:
        # The powers named with a text are for the attack that it grants.
        names = [TEXT]
    then_is_for_texts = not game.has(me, "move-and-attack") and all(
        orders.may_be_granted(game, inner, me) for inner in action.then
    )
    if action.do == MOVE and action.then and "move-and-attack" not in names and not then_is_for_texts:
        names.append("move-and-attack")
    if action.do == MOVE and not (inside or names or game.words.isdisjoint(("power-used", "in_action"))):
        names = [power.id for power in game.usable(me).powers if power.is_used_by_moving]
    for power in (power_named(game, name) for name in names):
        require_usable(game, me, power)
    forms = (game.edition.powers[name].for_action(game, me, action) for name in names)
    named = [widened(game, me, power, action.do) for power in forms]
    action_kind = action.do if action.do in _FIELDS else _action_kind_of(game, me, named[0], action)
    declared = declare(action_kind, named, inside, action.given_as)
    require_fields(
        action, (*_FIELDS.get(action_kind, ()), *(field for power in named for field in power.takes)), for_texts(game)
    )
    _note_idle_choices(game, action, named)
    return declared


def _note_idle_choices(game: Game, action: Action, named: list[Power]) -> None:
    """A choice that nothing will ask for must not look as if it had been applied."""
    if action.bonus and not any("bonus" in power.takes for power in named):
        game.record.assume(
            f"{key('bonus')} changes nothing here: no power named in {key('using')} has a bonus to place."
        )
    if action.split and len(action.target) == 1:
        game.record.assume(f"{key('split')} changes nothing here: there is one target.")
    for figure in map(game.named, action.mastermind):
        if figure.in_play and not game.has(figure, "mastermind"):
            if not _may_have(game, figure, "mastermind"):
                text = f"{key('mastermind')} is given for {figure.label}, which does not have Mastermind."
                raise InputError(text, ("mastermind",))
            game.step(f"{figure.label} cannot use Mastermind as this action begins.", "mastermind")


def _may_have(game: Game, figure: Figure, power: str) -> bool:
    """Whether it has the power on any click, or anybody has a text that might give it."""
    texts = (text for anybody in game.figures for text in anybody.character.profile.texts)
    printed = (each for click in figure.character.profile.dial if click for each in click.powers)
    return power in (*printed, *figure.character.powers) or any(
        power in (*text.grants, *mentions_of(text.meaning)) or name_of(power).lower() in text.text.lower()
        for text in texts
    )


def require_usable(game: Game, me: Figure, power: Power) -> None:
    root = game.has(me, power.id)
    if root is not None:
        if root != power.id and root in game.edition.powers:
            game.edition.powers[root].charge_for(game, me, power.id)
        return
    text = f"{me.label} cannot use {power.name}"
    if power.id in possessed(game.edition, me.character, me.click or 0, game.effects_on(me, Kind.GRANT)).roots:
        causes = (name_of(e.power) for e in game.effects_on(me, Kind.CANNOT_USE) if e.source)
        cause = text_barring(game, me, power.id) or next(causes, None)
        raise Illegal(f"{text}{f', because of {cause}' if cause else ' at present'}.", "lost-and-cannot-use")
    for offer in me.character.texts_on(me.click or 0):
        if any(power.id in effect.mentions for effect in offer.meaning if effect.word != "unread"):
            if offer not in game.usable(me).texts:
                raise Illegal(f"{text}, since it cannot use {offer.name} at present.", "lost-and-cannot-use")
            raise Illegal(f"{text}: nothing given meets the condition of {offer.name}.", offer.rule)
        if offer.modelled != "full" and power.name.lower() in offer.text.lower():
            how = phrase("`grant` it", typed="type the power after the figure", page=f"{key('grant')} it")
            raise Illegal(f"{text}, unless {offer.name} (not applied) allows it; if it does, {how}.", "using-powers")
    raise Illegal(
        f"{text}: it does not have it{f' on click {me.click}' if me.character.profile.card else ''}.", "using-powers"
    )


def _action_kind_of(game: Game, me: Figure, power: Power, action: Action) -> str:
    """The deed meant by an order that names only a power."""
    action_kinds = list(power.actions or (power.bears_on if power.optional else ()))
    if action_kind := power.action_kind_for(game, me, action):
        return action_kind
    if not action_kinds:
        raise Illegal(f"{power.name} takes no action in {game.edition.name}; it applies by itself.", power.rule)
    if len(action_kinds) == 1 or OWN in action_kinds:
        return OWN if OWN in action_kinds else action_kinds[0]
    if game.placed and action.target:
        return CLOSE if adjacent(game, me, game.named(action.target[0])) else RANGED
    return game.choose("do", me, f"Does {me.label} use {power.name} in a close or a ranged attack?", action_kinds)


def for_texts(game: Game) -> tuple[str, ...]:
    """The keys that serve whatever an action sets off."""
    knocking = ("behind", "towards", "landing") if "knock_back" in game.words else ()
    return ("to", "then", *knocking) if game.words else ()


def require_fields(action: Action, fields: tuple[str, ...], also: tuple[str, ...] = ()) -> None:
    """A field that the action would not read is an error, never skipped."""
    for field in sorted(action.model_fields_set.difference(_COMMON, fields, also)):
        hint = f" It takes {listing(sorted(set(fields)))}." if fields else ""
        where = phrase(f"`do: {action.do}` as it is used here.{hint}", options="this attack.")
        raise InputError(f"{key(field)} means nothing for {where}", (field,))


def _carry_out(game: Game, me: Figure, declared: Declaration, action: Action) -> bool:
    for power in declared.using:
        if "then" in power.takes and power.id != TEXT:
            orders.reserve(game, action.then[:1] if "path" in power.takes else action.then)
    game.action_type, outer = declared.type, game.texts.actions
    powers = tuple(power.id for power in declared.using)
    game.texts.actions += ((me.name, declared.type or "", powers),)
    game.weigh_texts_again()
    try:
        if declared.type not in (None, START_OF_TURN, ANY_TIME):
            happens(game, Event("action", me.name, (me.name,), powers, declared.type or ""))
        return using_its_powers(game, me, declared, action, partial(_performed, game, me, declared))
    finally:
        game.texts.actions = outer
        game.weigh_texts_again()


def _performed(game: Game, me: Figure, declared: Declaration, action: Action) -> bool:
    me = game[me.name]
    if orders.has_ended(game):
        return False
    if game.record.offering and declared.action_kind in ATTACKS:
        game.record.offering.performing = me.name, declared, action
    if any(
        power.perform(game, me, declared, action)
        for power in declared.using
        if power.id == action.do or power is declared.power
    ):
        return True
    if declared.action_kind in ATTACKS:
        make_attack(game, attack_of(game, me, declared, action))
    elif declared.action_kind == MOVE:
        from clixjudge.heroclix.movement.move import Leg, lent_to_move, make_move

        with game.during(*lent_to_move(game, me, declared.using)):
            return make_move(game, me, action, Leg(action.path)).made
    else:
        game.record.assume(f"What {me.label}'s action does is applied by hand.")
    return True


def attack_of(game: Game, me: Figure, declared: Declaration, action: Action) -> Attack:
    """The attack that an order asks for, before any power has shaped it."""
    finds_its_own = declared.power is not None and declared.power.finds_targets
    named = action.target or not finds_its_own
    targets = targets_of(game, me, action, enemies_of(game, me), "choosing-targets") if named else []
    attack = Attack(
        me.name, declared.action_kind, [target.name for target in targets], [power.id for power in declared.using]
    )
    if declared.inside and declared.inside.allowance and declared.inside.allowance.shape:
        declared.inside.allowance.shape(attack)
    return attack
