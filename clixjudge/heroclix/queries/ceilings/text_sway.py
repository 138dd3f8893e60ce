"""The most that a figure's texts could do for an attack between it and one enemy.

Every "if" that may hold is taken to. An effect that is not listed here has no known limit.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from clixjudge.core.names import as_list
from clixjudge.heroclix.cards.profile import Profile, powers_given
from clixjudge.heroclix.combat.values import RULE_OF_3
from clixjudge.heroclix.language.node import Node, walk
from clixjudge.heroclix.queries.ceilings.duel import ATTACKER, NOT_USED, TARGET, View, Who, word_set

# These take no part in an attack with no map, or can only lessen its damage.
IDLE_EFFECTS = word_set(
    """card_for requires theme_keyword build_choice force_allows force_limit nonstandard not_unique sideline_allows
    assignable bolts more_bolts deals_at_most takes_at_most reduces reduces_penetrating stops_dial untargetable
    only_targets attacks_from must_target may_target lines blocks_lines_of action unread cannot_enter moves_straight
    knock_back_ends_in must_stop_in seats carries_at_most lends_attached piece_is indestructible equipment_slots
    protects outwits_only_standard safeguard gains_keyword makers_keywords heals_past_start least_range also_perplexes
    range_with texts_as_free stops_healing action_total extra_points size free_use buy unreplaced keeps_normal_damage"""
)
_BARING = word_set("cannot_use cannot_use_any only_shown_powers")
_DICE = word_set(
    """critical_hit_on critical_miss_on reroll replace_die reads_die rolls_instead rerolls_at_most finalizes
    single_die_rerolls spares_a_die reflip extra_attack_dice roll_bonus extra_dice"""
)
_OPTIONAL = word_set("reroll replace_die single_die_rerolls spares_a_die reflip finalizes")
# Only an enemy's reroll, or a coin, is changed by these.
_IDLE_DICE = word_set("rerolls_at_most finalizes spares_a_die reflip")
_OF_ATTACK_DICE = word_set("critical_hit_on critical_miss_on reads_die single_die_rerolls extra_attack_dice")
# The keys of an `alter` that change only where a power works.
_PLACING = word_set(
    "alter who active if optional unique range squares targets markers adjacent from_square_of from_square lifts uses"
)
_PLACING_LIFTS = word_set("full-speed full-range past-figures any-direction several-targets die-each with-flurry")
_KINDS = word_set("at-range in-close")
_IDLE_TEAMS = word_set("team-mystics team-team-player team-calculator")
_IDLE_GROUPS = word_set("defense improved-targeting improved-movement")
_NO_GUARDS = word_set("improved-targeting improved-movement sideline-active")
DEFENCES = word_set(
    """super-senses shape-change impervious invulnerability toughness invincible mastermind combat-reflexes
    energy-shield-deflection stealth plasticity leap-climb steal-energy"""
)
_ROLLED = word_set("super-senses shape-change impervious")
BLADES = "blades-claws-fangs"


@dataclass
class Sway:
    unlimited: bool = False
    # What may follow has no known limit once the attacker is KO'd, once it is damaged, or once anybody moves.
    unlimited_if_ko: bool = False
    unlimited_if_hurt: bool = False
    unlimited_if_moved: bool = False
    moves: bool = False
    # What the target may be dealt each time that the attacker is damaged.
    backlash: int = 0
    # A figure or a piece may come into play after resolutions.
    brings: bool = False
    # Or as soon as damage has turned a dial.
    brings_when_hurt: bool = False
    # Those that a text grants, in the whole action.
    attacks: int = 0
    # One of them follows each ranged attack, and is counted as if there could be only one of those.
    follows_a_shot: bool = False
    attack: int = 0
    damage: int = 0
    # What may come off the target's defense.
    defense: int = 0
    # Dealt to the target beside each attack, and beside each that hits.
    extra: int = 0
    extra_on_hit: int = 0
    # Whether a text deals any of that, and whether each such damage may be raised.
    deals: bool = False
    raises_each: bool = False
    # It may turn the dial before the attack's own damage does.
    deals_early: bool = False
    # A damage value that may replace the attacker's, and what a hit may cost whatever reduces it.
    instead: int = 0
    floor: int = 0
    powers: set[str] = field(default_factory=set)
    # A power for one kind of attack may work in the other.
    either_kind: bool = False
    penetrates: bool = False
    unavoidable: bool = False
    # The target's powers may fail it: these, all of them, or those for which it rolls.
    lost: frozenset[str] = frozenset()
    bares: bool = False
    spoils_rolls: bool = False
    # A critical miss may be likelier.
    fumbles: bool = False
    sure_hit: bool = False
    sure_critical: bool = False
    # Added to the attack roll; how often it may be rolled again, in whole or in part; and the dice for Blades.
    roll: int = 0
    rerolls: int = 0
    die_rerolls: int = 0
    blades_dice: int = 1
    blades_rerolls: int = 0
    sure_blades: bool = False
    # An attack that names Blades may deal normal damage after all.
    loses_blades: bool = False
    # The lowest roll that is a critical hit.
    critical_on: int = 12
    turns_attacker: bool = False
    # It may damage the attacker or reveal a click: of itself, or only once the attacker is damaged.
    hurts: bool = False
    hurts_again: bool = False
    # Before the damage of its first attack is dealt.
    turns_early: bool = False
    revives_target: bool = False
    # After resolutions, which matters only if more damage is to come.
    revives_late: bool = False

    def hold(self, view: View, effect: Node, *, repeats: bool, optional: bool) -> None:
        """A static effect. `optional` says whether its player may take the optional ones."""
        word, who = effect.word, view.who(effect.get("who"))
        if not who or (not optional and (effect.get("optional") or word in _OPTIONAL)):
            return
        on_target, on_attacker = TARGET in who, ATTACKER in who
        self.loses_blades |= on_attacker and word in _BARING
        if word == "modify":
            self._modify(effect, who, repeats)
        elif word in ("set", "halve", "limit"):
            values = set(as_list(effect.value)) - {"speed", "range"}
            values -= {"defense"} if effect.get("if_higher") else set()
            values -= {*(() if on_target else ("defense",)), *(() if on_attacker else ("attack", "damage"))}
            if word == "set" and values == {"damage"}:
                self.instead = max(self.instead, self.most(view, effect["to"]))
            elif word == "set" and values <= {"attack", "defense"}:
                self.sure_hit |= bool(values) and not _is_of_nobody(view, effect)
            else:
                lessens = "defense" not in values and values <= {"attack", "damage"} and "at_least" not in effect
                self.unlimited |= bool(values) and (word == "set" or not lessens)
        elif word == "can_use":
            self.powers.update(each for each in effect.value if on_attacker and not view.is_unchosen(each))
            self.strike_back(on_target and "team-mystics" in effect.value)
        elif word in ("can_use_from", "dial_powers", "can_use_texts_of"):
            self._borrow(view, effect, who)
        elif word in ("cannot", "can"):
            self.bares |= on_target and "reduce-damage" in effect.value
            self.lost |= {"super-senses"} if on_target and "evade" in effect.value else set()
        elif word == "cannot_use" and not any(each[0] == "$" for each in effect.value):
            self.lost |= set(effect.value) - NOT_USED if on_target else set()
        elif word in _BARING:
            kept = _NO_GUARDS if view.target.is_equipped else _NO_GUARDS | {"equipment"}
            self.bares |= on_target and not (word == "cannot_use_any" and kept.issuperset(effect.value))
        elif word in ("unmodified", "printed_values"):
            self.defense += 2 * on_target
        elif word in ("life_tokens", "round_dial", "starts_on"):
            self.unlimited |= on_target
        elif word in _DICE:
            self._dice(view, effect, who, repeats)
        elif word == "alter":
            self._alter(view, effect, who)
        elif word.startswith("deals") or word in ("takes_more", "reduces_to"):
            is_ours = on_attacker if word.startswith("deals") else on_target
            if is_ours and view.may_use(effect.get("power")) and effect.get("source") != "knock-back":
                self._damage(view, effect, repeats)
        else:
            self.unlimited = True

    def strike_back(self, may: bool) -> None:
        self.turns_attacker |= may
        self.hurts |= may

    def most(self, view: View, amount: Any) -> int:
        found = view.most(amount)
        self.unlimited |= found is None
        return max(found or 0, 0)

    def _damage(self, view: View, effect: Node, repeats: bool) -> None:
        word = effect.word
        if TARGET not in view.who(effect.get("to")):
            return
        if word == "deals":
            self.penetrates |= effect.value == "penetrating"
            self.unavoidable |= effect.value == "unavoidable"
        elif word in ("deals_more", "takes_more"):
            more = self.most(view, effect.value)
            self.extra_on_hit += more
            self.raises_each |= bool(more) and effect["source"] == "any"
            self.unlimited |= bool(more) and repeats
        elif word == "deals_instead":
            self.instead = max(self.instead, self.most(view, effect.value))
        elif word in ("deals_at_least", "deals_no_less", "reduces_to") and isinstance(effect.value, int):
            self.floor = max(self.floor, effect.value)
        else:
            self.bares = True
            self.unlimited |= word not in ("deals_at_least", "reduces_to")

    def _modify(self, effect: Node, who: Who, repeats: bool) -> None:
        by, values = effect["by"], set(as_list(effect.value))
        is_open = bool(values - {"speed", "attack", "defense", "damage", "range"})
        rise, fall = (max(by, 0), max(-by, 0)) if isinstance(by, int) else (RULE_OF_3, RULE_OF_3)
        times = RULE_OF_3 if repeats else 1
        self.attack += rise * times * (ATTACKER in who and (is_open or "attack" in values))
        self.damage += rise * times * (ATTACKER in who and (is_open or "damage" in values))
        self.defense += fall * times * (TARGET in who and (is_open or "defense" in values))

    def _borrow(self, view: View, effect: Node, who: Who) -> None:
        lenders = view.who(effect.value)
        if effect.word == "can_use_texts_of":
            self.unlimited |= bool(lenders)
        elif effect.word == "dial_powers":
            self.unlimited |= ATTACKER in who and bool(lenders)
        elif not set(effect.get("group", ("any",))) <= _IDLE_GROUPS:
            is_own = lenders == {ATTACKER} and effect.get("source") in ("showing", "usable")
            self.unlimited |= ATTACKER in who and bool(lenders) and not is_own
            self.strike_back(TARGET in who and ATTACKER in lenders)

    def _dice(self, view: View, effect: Node, who: Who, repeats: bool) -> None:
        word, powers, rolls = effect.word, effect.get("power"), set(effect.get("rolls", ("any",)))
        if word in _IDLE_DICE or not view.may_use(powers):
            return
        self.unlimited |= "cost" in effect and not {"damage", "heal", "turn_to"}.isdisjoint(effect.mentions)
        of_one_die = word not in _OF_ATTACK_DICE and not rolls.isdisjoint(("any", "d6"))
        is_bonus = word == "roll_bonus" and isinstance(effect.value, int)
        if TARGET in who and of_one_die and not (is_bonus and effect.value >= 0):
            self.spoils_rolls |= powers is None or any(each == "impervious" or each[0] == "$" for each in powers)
            self.lost |= _ROLLED.intersection(powers or ()) - {"impervious"}
        if (
            ATTACKER not in who
            or (powers and set(powers) <= DEFENCES - {"steal-energy"})
            or (is_bonus and effect.value < 0)
        ):
            return
        if of_one_die and BLADES in view.using:
            if word in ("reroll", "extra_dice") and not repeats:
                self.blades_dice += 1 if word == "reroll" else effect.value
                self.blades_rerolls += word == "reroll" and view.owner == ATTACKER
            else:
                self.sure_blades = True
            if word == "roll_bonus":
                self.instead = max(self.instead, 6) + self.most(view, effect.value)
        # Named with no kind of roll, Blades means its own die.
        of_attack = "attack" in rolls or ("any" in rolls and powers != (BLADES,))
        self.fumbles |= word == "critical_miss_on"
        if word == "critical_hit_on":
            lowest = effect.value.get("at_least", effect.value.get("exactly"))
            self.critical_on = min(self.critical_on, lowest if isinstance(lowest, int) else 2)
        elif word in ("critical_miss_on", "rolls_instead") or not of_attack:
            return
        elif is_bonus and not repeats:
            self.roll += effect.value
        elif word in ("reroll", "single_die_rerolls") and not repeats:
            self.rerolls += effect.value == "all"
            self.die_rerolls += effect.value != "all"
        else:
            self.sure_hit = True
            self.sure_critical |= word != "roll_bonus"

    def _alter(self, view: View, effect: Node, who: Who) -> None:
        keys, lifts = effect.keys() - _PLACING, set(effect.get("lifts", ())) - _PLACING_LIFTS
        powers = {each for each in effect.value if view.may_use([each])} if keys or lifts else set()
        if TARGET in who:
            self.spoils_rolls |= bool(powers & _ROLLED)
            self.bares |= bool(powers & (DEFENCES - _ROLLED))
            self.strike_back("team-mystics" in powers)
        powers -= DEFENCES | _IDLE_TEAMS
        if ATTACKER not in who or not powers:
            return
        self.either_kind |= bool(lifts & _KINDS)
        # A ranking never asks for a third attack.
        if lifts - _KINDS - {"any-line", "any-range"} or not keys <= {"damage", "at_least", "damage_kind", "third_at"}:
            self.unlimited = True
        for key in keys & {"damage", "at_least"}:
            self.instead = max(self.instead, self.most(view, effect[key]))
        self.penetrates |= "damage_kind" in keys
        self.unavoidable |= effect.get("damage_kind") == "unavoidable"


def _is_of_nobody(view: View, effect: Node) -> bool:
    to = effect["to"]
    return isinstance(to, Node) and to.word == "printed" and bool(effect.get("if_higher")) and not view.who(to["of"])


def chosen_powers(own: Profile, theirs: Iterable[Node], powers: set[str]) -> set[str]:
    """With each `$name` as all the powers that the attacker's texts, or the target's effects, may choose."""
    listed = {power for node in walk(tuple(theirs)) if node.word == "choose_power" for power in node.value}
    for node in (node for text in own.texts for node in walk(text.meaning) if node.word == "choose_power"):
        if node.get("from") == "self" and node["source"] == "printed":
            listed.update(power for click in own.dial if click for power in click.powers if power)
            listed.update(own.abilities, *map(powers_given, own.texts))
        else:
            listed.update(node.value)
    return {power for power in powers if power[0] != "$" or power == "$used"} | (listed or {"any"})
