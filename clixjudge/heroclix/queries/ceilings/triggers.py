"""Which triggers an attack between two figures may set off, and the most that their steps could do."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from clixjudge.heroclix.language.node import Node, walk
from clixjudge.heroclix.model.action_types import CLOSE, RANGED
from clixjudge.heroclix.queries.ceilings.duel import ATTACKER, BOTH, EARLIER, NAMED, ONLY, TARGET, View, word_set
from clixjudge.heroclix.queries.ceilings.text_sway import BLADES, DEFENCES, IDLE_EFFECTS, Sway

# With no map and no cards in hand, these steps can neither deal damage, nor turn a dial, nor bring in another text.
IDLE_STEPS = word_set(
    """become_missed evade may if if_done for_each one_of roll choose choose_power choose_name choose_number gather
    rolls_of let later end_this give_token remove_token counter side_counter coin keep_die drop_dice choose_square
    place swap move end_action remove_marker place_marker for_each_square score plot knock_back marker destroy
    repeat switch_off prevent turn_card"""
)
_BRINGING = word_set("generate generate_from generate_copy replace")
_TURNING = word_set("heal turn_to turn_dial ko")
WEIGHED_STEPS = word_set("apply damage unequip equip attack use become_hit make_critical add_target change end_turn")
WEIGHED_STEPS |= _BRINGING | _TURNING
OPEN_STEPS = word_set(
    """pass_text redirect move_and_attack borrow_equipment attach detach drop pick_up turn_piece one_shot lend_text act
    send bring_back change_side wreck"""
)
_MATTERS = OPEN_STEPS | WEIGHED_STEPS
_LOOPS = word_set("for_each for_each_square repeat rolls_of")
_ROLLING = word_set("roll rolls_of coin")
_MOVERS = word_set("place swap move place_marker remove_marker knock_back marker")
HOSTS = word_set("charge running-shot hypersonic-speed")
# The use of one of these is told once in an action, and a granted attack that is counted uses none.
_ONCE_AN_ACTION = HOSTS | word_set("pulse-wave flurry quake energy-explosion")
_OWN_DEFENCES = DEFENCES - {"steal-energy"}
# Only a step with no known limit attacks the attacker.
_WHEN_ATTACKED = word_set("shape-change super-senses")
_OF_AN_ATTACK = word_set("hit miss evade attack attack-roll attack-resolved")
_OF_DAMAGE = word_set("damage-dealt damage-taken damage-reduced revealed")
_AFTER_DAMAGE = word_set("damage-taken revealed attack-resolved ko miss evade")
_OF_A_DIE = word_set("die-rolled die-result")
# With no map, only a step with no known limit brings these about.
_UNCAUSED = word_set("destroy equip card-turned depart")
# All that a granted attack may use and still be counted.
GRANTED = ("incapacitate",)
_TURN = word_set("turn-starts turn-ends later poison")
_RAISING_A_DIE = word_set("roll_bonus alter")
_PAST_START = word_set("past_start heals_past_start heal-past-start starts_on")
_MOVING = word_set("placed move carry break-away marker")


class _Moment(NamedTuple):
    """When steps are carried out."""

    view: View
    event: str
    # Whether their player may take optional ones.
    optional: bool
    # At most once for each attack, for each that hits, and in the whole action.
    once: bool = False
    on_hit: bool = False
    only_once: bool = False
    # Once for each roll of Blades, which a granted attack does not use.
    by_blades: bool = False
    late: bool = False
    # In place of the event, or just before it.
    is_before: bool = False
    after_hurt: bool = False

    @property
    def is_after_damage(self) -> bool:
        return self.late or (self.event in _AFTER_DAMAGE and not (self.is_before and self.event != "ko"))


def take(sway: Sway, view: View, effects: Iterable[Node], *, optional: bool, repeats: bool = False) -> None:
    """Add what the effects may do. With `repeats`, they may be in force several times over."""
    for effect in effects:
        if effect.word in IDLE_EFFECTS or effect.get("active") in ("sideline", "card"):
            continue
        if effect.word in ("when", "would"):
            for event in effect.value:
                _trigger(sway, _Moment(view, event, optional), effect, repeats)
        elif "if" in effect and not view._replace(both_stand=True).may_hold(effect["if"]):
            continue
        elif effect.word == "has":
            _given(sway, _Moment(view, "", optional), effect.value, effect.get("who"), repeats)
        else:
            sway.hold(view, effect, repeats=repeats, optional=optional)


def _given(sway: Sway, moment: _Moment, effects: Iterable[Node], to: Any, repeats: bool) -> None:
    """Inside them, `self` is the taker, who decides on their options."""
    view = moment.view
    for taker in view.who(to):
        take(sway, view._replace(owner=taker), effects, optional=moment.optional or taker == ATTACKER, repeats=repeats)


def _trigger(sway: Sway, moment: _Moment, effect: Node, repeats: bool) -> None:
    view, event, powers = moment.view, moment.event, effect.get("power")
    by, whom, facts = view.who(effect.get("by")), view.who(effect.get("whom")), effect.get("is", ())
    is_attack = event in _OF_AN_ATTACK or (event == "targets" and "attack" in facts)
    if is_attack or (event in _OF_DAMAGE and "attack" in facts):
        by, whom = by & ONLY[ATTACKER], whom & ONLY[TARGET]
        if view.kind and view.kind not in effect.get("kind", (view.kind,)):
            return
    if event == "power-used" and powers and NAMED.issuperset(powers):
        by, whom = by & ONLY[ATTACKER], whom & ONLY[TARGET] if powers == (BLADES,) else whom
    if event == "power-used" and powers and _WHEN_ATTACKED.issuperset(powers):
        by &= ONLY[TARGET]
    if event == "action":
        by &= ONLY[ATTACKER] if set(effect.get("kind", ("any",))) - {"free", "move"} else frozenset()
    is_knock = event in _OF_DAMAGE and "knock-back" in facts
    if not (by and whom and view.may_use(powers)) or event in _UNCAUSED or event in EARLIER or is_knock:
        return
    view = view._replace(actor=by, subject=whom, struck=event in ("hit", "miss"))
    if not view.may_hold(effect.get("if")):
        return
    late = effect.get("after") == "resolutions" or bool(effect.get("together"))
    is_its_use = event == "power-used" and len(powers or ()) == 1 and _ONCE_AN_ACTION.issuperset(powers or ())
    only_once = not repeats and ("once" in effect or "first" in effect or event == "action" or is_its_use)
    if not (only_once or repeats) and event in _OF_AN_ATTACK and _only_follows_a_shot(effect):
        only_once = sway.follows_a_shot = True
    moment = _Moment(
        view, event, moment.optional, once=only_once, only_once=only_once, late=late, is_before=effect.word == "would"
    )
    is_own_die = event in _OF_A_DIE and by == ONLY[ATTACKER] and (powers == (BLADES,) or not view.mentions(_ROLLING))
    by_blades = BLADES in view.using and (is_own_die or (event == "power-used" and powers == (BLADES,)))
    # Nothing but another text would attack the attacker, or deal it damage that it could reduce.
    is_defence = event == "power-used" and by == ONLY[ATTACKER] and set(powers or ("any",)) <= _OWN_DEFENCES
    if event in _MOVING:
        sway.unlimited_if_moved |= _harms(sway, moment, effect)
    elif event == "ko":
        if ATTACKER in whom:
            sway.unlimited_if_ko |= _harms(
                sway, moment._replace(view=view._replace(subject=ONLY[ATTACKER]), after_hurt=True), effect
            )
        # Once the target has fallen it has nothing more to lose.
        if TARGET in whom and effect.word == "would":
            _steps(sway, moment._replace(view=view._replace(subject=ONLY[TARGET])), effect["do"])
    elif (is_own_die and powers != (BLADES,)) or is_defence or (event in _OF_DAMAGE and TARGET not in whom):
        _if_hurt(sway, moment._replace(once=not repeats, after_hurt=True), effect)
    elif not by_blades and not is_own_die:
        on_hit = event == "hit" or (event in _OF_DAMAGE - {"revealed"} and "attack" in facts)
        once = only_once or (not repeats and (is_attack or on_hit))
        _steps(sway, moment._replace(once=once, on_hit=on_hit), effect["do"])
    if by_blades:
        if not view.mentions(_RAISING_A_DIE if effect.word == "would" else _RAISING_A_DIE | {"change"}):
            moment = moment._replace(view=view._replace(numbers={"event": 6}))
        _steps(sway, moment._replace(once=not repeats, on_hit=True, by_blades=not repeats), effect["do"])


def _only_follows_a_shot(effect: Node) -> bool:
    """Whether a ranged attack sets off a close one, which cannot set off another."""
    granted = {node.value for node in walk(effect) if node.word == "attack"}
    return effect.get("kind") == (RANGED,) and granted == {CLOSE}


def _if_hurt(sway: Sway, moment: _Moment, effect: Node) -> None:
    alone = Sway()
    _steps(alone, moment, effect["do"])
    if alone.deals and alone == Sway(deals=True, deals_early=alone.deals_early, extra=alone.extra):
        sway.backlash += alone.extra
    else:
        sway.unlimited_if_hurt |= _harms(sway, moment._replace(once=moment.only_once), effect)


def _harms(sway: Sway, moment: _Moment, effect: Node) -> bool:
    """Whether the trigger's own steps may cost the target more. If not, what else they may do is added."""
    alone = Sway()
    _steps(alone, moment, effect["do"])
    if alone.unlimited or alone.deals or alone.attacks:
        return True
    _steps(sway, moment, effect["do"])
    return False


def _steps(sway: Sway, moment: _Moment, part: Any) -> None:
    """Every step in it, at any depth, that may be reached."""
    if isinstance(part, tuple):
        for each in part:
            _steps(sway, moment, each)
            if isinstance(each, Node) and "let" in each.mentions:
                moment = moment._replace(view=_with_numbers(moment.view, each, is_repeated=not moment.once))
            if isinstance(each, Node) and not {"choose", "pick"}.isdisjoint(each.mentions):
                is_plain = each.word == "choose" and "as" not in each
                chosen = moment.view.who(each.value) if is_plain else None
                moment = moment._replace(view=moment.view._replace(chosen=chosen))
        return
    if not isinstance(part, Node):
        return
    word, inner = part.word, {key: value for key, value in part.items() if key in ("do", "then", "else", "tails")}
    if word in ("may", "if_done", "one_of", "coin", "later"):
        inner[word] = part.value
    inner |= {"table": tuple(part["table"].values())} if "table" in part else {}
    if word == "may" and not (moment.optional or part.get("save")):
        del inner[word]
    elif word == "if" and not moment.view.may_hold(part.value):
        del inner["then"]
    elif word == "later" and part["at"] != "resolutions":
        return
    elif (word in _LOOPS and not (word == "for_each" and len(moment.view.who(part.value)) < 2)) or (
        word == "one_of" and part["count"] != 1
    ):
        moment = moment._replace(once=False, only_once=False, by_blades=False)
    elif word not in IDLE_STEPS and word not in _MATTERS:
        # An option with a name, or some other wrapping.
        inner = dict(part)
    _step(sway, moment, part)
    _steps(sway, moment, tuple(inner.values()))


def _with_numbers(view: View, step: Node, *, is_repeated: bool) -> View:
    numbers = dict(view.numbers)
    is_repeated = is_repeated or not _LOOPS.isdisjoint(step.mentions)
    for node in (node for node in walk(step) if node.word == "let"):
        name, most = f"${node.value}", view._replace(numbers=numbers).most(node["be"])
        was = numbers.get(name, 0)
        numbers[name] = None if most is None or was is None or is_repeated or node.get("remember") else max(most, was)
    return view._replace(numbers=numbers)


def _step(sway: Sway, moment: _Moment, step: Node) -> None:
    view, word = moment.view, step.word
    who = view.who(step.value if word in ("ko", "add_target") else step.get("who"))
    sway.moves |= word in _MOVERS
    if word == "prevent":
        _prevent(sway, moment)
    elif word == "apply":
        is_single = moment.only_once or (moment.once and step["until"] == "attack")
        _given(sway, moment, step.value, step.get("to", "self"), not is_single)
    elif word == "damage" or word in _TURNING:
        sway.turns_attacker |= ATTACKER in who
        is_idle = word == "heal" and not view.mentions(_PAST_START)
        sway.hurts |= ATTACKER in who and not (moment.after_hurt or is_idle)
        sway.hurts_again |= ATTACKER in who
        sway.turns_early |= ATTACKER in who and not moment.is_after_damage
        if TARGET in who:
            _turn_target(sway, moment, step)
    elif word == "attack" and TARGET not in view.who(step.get("at")) and who == ONLY[ATTACKER]:
        return
    elif word == "attack":
        times = 1 if moment.only_once else (1 + ("flurry" in view.using)) * moment.by_blades
        is_counted = who == ONLY[ATTACKER] and times and "with" not in step and step.get("using", GRANTED) == GRANTED
        sway.attacks += times if is_counted else 0
        sway.unlimited |= bool(who) and not is_counted
    elif view.weighable and _needs_an_order(step):
        return
    elif word == "use":
        sway.moves = True
        sway.unlimited |= bool(who) and (step.value != "sidestep" or "with" in step)
    elif word in ("become_hit", "make_critical"):
        sway.fumbles |= step.value == "miss"
        sway.sure_hit |= step.value != "miss"
        sway.sure_critical |= step.value != "miss"
        sway.spoils_rolls |= step.value != "miss"
    elif word == "add_target":
        sway.unlimited |= ATTACKER in who
    elif word == "change":
        _change(sway, moment, step)
    elif word in ("equip", "unequip"):
        is_worn = view.target.is_equipped or view.attacker.is_equipped
        sway.unlimited |= is_worn or (word == "equip" and "from" not in step)
    elif word in _BRINGING:
        sway.brings = True
        sway.brings_when_hurt |= not moment.late
        is_too_late = moment.late or (moment.event == "revealed" and not moment.is_before and word != "replace")
        sway.unlimited |= not is_too_late or (word == "replace" and TARGET in view.who(step.value))
    elif word == "send" and not view.who(step.value):
        return
    elif word == "send" and moment.late and view.who(step.value) == ONLY[ATTACKER] and not view.attacker.is_equipped:
        # Its leaving is as late as a newcomer's arrival.
        sway.brings = True
    elif word == "end_turn":
        sway.unlimited |= view.mentions(_TURN)
    elif word in OPEN_STEPS:
        sway.unlimited |= bool(who) or word != "act"


def _needs_an_order(step: Node) -> bool:
    return (step.word == "use" and step.value in HOSTS) or (step.word == "act" and "move" in step.value)


def _prevent(sway: Sway, moment: _Moment) -> None:
    sway.revives_target |= moment.event == "ko" and TARGET in moment.view.subject
    sway.loses_blades |= moment.event == "power-used"
    if moment.event == "power-used" and TARGET in moment.view.actor:
        sway.spoils_rolls = True


def _change(sway: Sway, moment: _Moment, step: Node) -> None:
    if moment.event in ("damage-dealt", "damage-taken"):
        if TARGET in moment.view.subject:
            sway.floor = max(sway.floor, sway.most(moment.view, step.value))
        sway.unavoidable |= bool(step.get("unavoidable"))
    elif moment.event == "power-used" and moment.by_blades:
        sway.instead = max(sway.instead, sway.most(moment.view, step.value))
    elif moment.event == "power-used" and moment.view.actor != BOTH and TARGET in moment.view.actor:
        sway.spoils_rolls = True
    else:
        sway.unlimited |= moment.event != "knock-back"


def _turn_target(sway: Sway, moment: _Moment, step: Node) -> None:
    if step.word == "damage" and moment.once:
        amount = sway.most(moment.view, step.value)
        sway.deals = True
        sway.deals_early |= not moment.is_after_damage
        sway.extra_on_hit += amount * moment.on_hit
        sway.extra += amount * (not moment.on_hit)
    elif step.word == "heal" or (step.word in ("turn_to", "turn_dial") and moment.is_after_damage):
        sway.revives_late |= moment.late
        sway.revives_target |= not moment.late
        sway.unlimited |= not moment.is_after_damage
    else:
        # A KO that is no damage adds nothing to the clicks lost.
        sway.unlimited |= step.word != "ko"
