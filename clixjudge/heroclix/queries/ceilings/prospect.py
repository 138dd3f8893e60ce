"""The ceilings of attackers against one target: for each way to attack, and for all of them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from fractions import Fraction
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from clixjudge.core.names import as_list
from clixjudge.heroclix.cards.profile import Profile, Text
from clixjudge.heroclix.engine.edition import Edition
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.model.action_types import ATTACKS, CLOSE, RANGED
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.queries.ceilings.duel import ATTACKER, NAMED, TARGET, Duellist, View, chooses, word_set
from clixjudge.heroclix.queries.ceilings.regaining import may_regain
from clixjudge.heroclix.queries.ceilings.strikes import (
    COUNTED,
    FLURRY,
    NO_CEILING,
    REROLL,
    WAVE,
    Arms,
    Edge,
    Losses,
    Strike,
    Strikes,
)
from clixjudge.heroclix.queries.ceilings.text_sway import BLADES, IDLE_EFFECTS, Sway, chosen_powers
from clixjudge.heroclix.queries.ceilings.triggers import GRANTED, HOSTS, OPEN_STEPS, take
from clixjudge.heroclix.texts.naming import optional_parts
from clixjudge.heroclix.vocabulary import SLOTS, SPECIAL

# The moments at which a power could add to its own figure's attack.
_MOMENTS = ("declared", "changes", "after_attack", "for_attack", "standing")
# The classes with such a moment that are counted, or that add nothing when two figures stand alone.
_KNOWN = word_set(
    """TwoAttacks CloseFlurry Blades BladesAsValue PulseWave Quake EnergyExplosion PenetratingAttack
    PrecisionStrike PassiveExpert Expert BattleFury MindControl Incapacitate SuperStrength StealEnergy
    HypersonicSpeed Telekinesis Defend DefenseBonus FriendDamageBonus Brotherhood Borrower Spotter Shield
    Mystics Nemesis Flanker"""
)
_PLAIN_FIELDS = word_set(
    """side card name points click tokens stats dial clicks range bolts size keywords bystander powers equipment
    counters modifiers"""
)
# The clicks that two attacks on a figure with Mystics may cost.
_MOST_BACKFIRE = 4
_ARRIVING = word_set("enters generate placed replace")
_EDGE = attrgetter(*Edge._fields)
_NAMED_AND_COUNTED = NAMED & COUNTED


class Prospect(NamedTuple):
    """`later` is for an attack after the attacker's dial may have turned."""

    first: Arms
    later: Arms
    edge: Edge
    shoots: bool
    # What follows a critical miss has no limit but the target's dial.
    backfires: bool = False
    backlash: int = 0
    # Those that a text grants.
    attacks: int = 0
    # Whether no damage can follow the attack's own.
    is_over: bool = True


class Ceilings:
    """For one target. `brought` gives the cards that a card's texts may bring into play."""

    def __init__(self, edition: Edition, target: Figure, brought: Callable[[Profile], Iterable[Profile]]) -> None:
        self._edition, self._target, self._click = edition, target, target.click or 1
        character = target.character
        profile, self._losses = character.profile, Losses(edition, target)
        self._duellist = Duellist(
            profile,
            character.mentions,
            chooses(character.meaning),
            character.bystander,
            character.bare is not character,
        )
        given = {name for name, value in character.given.items() if value}
        self._is_plain = given <= _PLAIN_FIELDS and self._click in self._losses.clicks and not target.attached
        lowered = as_list(dict(character.given.get("modifiers") or {}).get("defense"))
        self._lowered = sum(max(-int(each), 0) for each in lowered)
        had = (*profile.abilities, *character.powers, *(power for text in profile.texts for power in text.grants))
        self._strikes_back = "team-mystics" in had or "team-mystics" in character.mentions
        self._effects = [effect for effect in character.meaning if effect.word not in IDLE_EFFECTS]
        self._names = {text.name for text in profile.texts}
        self._brings_in, self._brings, self._mean = brought, cache(self._brought_by), cache(self._mean_of)
        self._best = cache(self._best_of)

    def highest(self, attacker: Profile, points: int | None) -> Fraction:
        """Whatever it uses."""
        prospect = self._prospect(attacker, points, None, NAMED)
        return self._best(prospect) if prospect else NO_CEILING

    def likely(self, attacker: Profile, points: int | None) -> Fraction:
        """What it would do by its values and powers alone. It is no bound, and serves only to choose an order."""
        if (prospect := self._prospect(attacker, points, None, NAMED)) is None:
            return Fraction(0)
        return self._best(Prospect(prospect.first, prospect.first, _edge_of(Sway()), prospect.shoots))

    def _best_of(self, prospect: Prospect) -> Fraction:
        return max(self._mean(prospect, *way) for way in _ways_of(prospect))

    def of(
        self, attacker: Profile, points: int | None, kind: str, using: frozenset[str], weighable: bool = False
    ) -> Fraction:
        """With any of its optional texts. `using` holds Probability Control if the attacker rerolls.

        With `weighable`, only for those of its attacks whose odds can be had with no map.
        """
        prospect = self._prospect(attacker, points, kind, using, weighable)
        if prospect and prospect.attacks:
            # A granted attack may be of the other kind.
            prospect = self._prospect(attacker, points, None, using.union(GRANTED), weighable)
        return self._mean(prospect, kind, using & _NAMED_AND_COUNTED) if prospect else NO_CEILING

    def idle_texts(self, attacker: Profile, points: int | None) -> set[str]:
        """Those whose options all come after resolutions, where the target can lose nothing more by then."""
        prospect = self._prospect(attacker, points, None, NAMED)
        if prospect is None or not prospect.is_over:
            return set()
        late = {text.name for text in attacker.texts}
        early = (text for text in attacker.texts if any(map(_may_be_chosen_early, text.meaning)))
        return late - {text.name for text in early} - self._names

    def most_lost(self, attacker: Profile, points: int | None) -> int | None:
        """The most clicks that the target can lose to it in any one outcome, if that is known."""
        limits = (self._most_struck(attacker, points), self._whole_dial(attacker))
        return min((each for each in limits if each is not None), default=None)

    def _most_struck(self, attacker: Profile, points: int | None) -> int | None:
        prospect = self._prospect(attacker, points, None, NAMED)
        if prospect is None or prospect.backfires or prospect.backlash:
            return None
        found = [self._losses.most(_strikes_of(prospect, *way), prospect.edge) for way in _ways_of(prospect)]
        return None if None in found else max(filter(None, found), default=0)

    def _whole_dial(self, attacker: Profile) -> int | None:
        target = self._duellist.profile
        if not self._is_plain or self._target.character.endless:
            return None
        view = View(_duellist_of(attacker), self._duellist, ATTACKER)
        if may_regain(view, (attacker, *self._brings_in(attacker)), (target, *self._brings_in(target))):
            return None
        return self._losses.to_the_end(self._click)

    def _prospect(
        self, attacker: Profile, points: int | None, kind: str | None, using: frozenset[str], weighable: bool = False
    ) -> Prospect | None:
        """None if there is no ceiling."""
        clicks = [n for n, click in enumerate(attacker.dial, 1) if click]
        starts = [line.click for line in attacker.starting_lines if line.points == points]
        if not (self._is_plain and starts) or attacker.countdown_clicks or not set(starts) <= set(clicks):
            return None
        view = View(_duellist_of(attacker), self._duellist, ATTACKER, kind, using, weighable)
        words = view.attacker.words
        showing = _effects_on(attacker, starts)
        sway = self._sway(view, showing)
        first = self._arms(attacker, starts, sway)
        if first is None:
            return None
        # A critical miss or Mystics takes one click for each attack. Mystics waits until after resolutions.
        is_twice = FLURRY in using and FLURRY in first.powers and self._edition.attack.critical_miss_at_once
        near = [
            n
            for n in clicks
            if any(0 <= n - start <= (_MOST_BACKFIRE if self._strikes_back else 1) for start in starts)
        ]
        turned = (
            clicks
            if sway.turns_attacker or sway.attacks
            else near
            if is_twice or (self._strikes_back and sway.deals)
            else starts
        )
        if turned is not starts and (more := _effects_on(attacker, turned)) != showing:
            sway = self._sway(view, more)
            if (sway.turns_attacker or sway.attacks) and turned is not clicks:
                turned, sway = clicks, self._sway(view, _effects_on(attacker, clicks))
        elif turned is starts:
            woken = [each for each in _effects_on(attacker, near) if each not in showing and _answers_a_miss(each)]
            take(sway, view, woken, optional=True)
            if sway.attacks:
                turned, sway = clicks, self._sway(view, _effects_on(attacker, clicks))
        later = self._arms(attacker, turned, sway) if turned is not starts else first
        first = later if sway.turns_early else first
        if first is None or later is None:
            return None
        attacks = 1 + (FLURRY in using and FLURRY in first.powers) + sway.attacks
        if sway.brings_when_hurt and (attacks > 1 or sway.hurts):
            return None
        most_lost = attacks * (1 + self._strikes_back)
        is_frail = any(n not in clicks for start in starts for n in range(start, start + most_lost + 1))
        backfires = sway.unlimited_if_hurt or (sway.unlimited_if_ko and (sway.hurts or sway.hurts_again or is_frail))
        is_over = not (sway.attacks or sway.deals or sway.backlash or backfires)
        sway.revives_target |= sway.revives_late and not is_over
        if self._has_no_limit(attacker, sway, backfires):
            return None
        shoots = attacker.range != 0 or WAVE in first.powers or "range" in words or "range" in self._duellist.words
        shoots = shoots or "may_target" in words or "alter" in words
        sway.loses_blades |= turned is not starts or len(starts) > 1 or BLADES in sway.powers
        return Prospect(first, later, _edge_of(sway), shoots, backfires, sway.backlash, sway.attacks, is_over)

    def _sway(self, view: View, effects: Sequence[Node]) -> Sway:
        # A power that moves first is tried only where a text speaks of it.
        sway = Sway(defense=self._lowered, moves=view.mentions(HOSTS & view.using))
        take(sway, view, effects, optional=True)
        if self._effects:
            # The target takes no option, unless the attacker names one of its own with the same name.
            is_named = any(text.name in self._names for text in view.attacker.profile.texts)
            take(sway, view._replace(owner=TARGET), self._effects, optional=is_named)
        if any(power[0] == "$" for power in sway.powers):
            sway.powers = chosen_powers(view.attacker.profile, self._effects, sway.powers)
        return sway

    def _has_no_limit(self, attacker: Profile, sway: Sway, backfires: bool) -> bool:
        if sway.unlimited or (sway.unlimited_if_moved and sway.moves):
            return True
        if sway.follows_a_shot and (sway.attacks > 1 or sway.either_kind):
            return True
        if (backfires or sway.backlash) and (sway.hurts or sway.revives_target):
            return True
        if backfires and self._strikes_back:
            return True
        if sway.backlash and sway.hurts_again and not backfires:
            return True
        if (sway.deals or sway.backlash) and (sway.floor or sway.raises_each):
            return True
        if not sway.brings:
            return False
        # A newcomer is too late to matter, unless more is to come or its arrival sets something off.
        cards = (attacker, self._duellist.profile)
        texts = (text for card in cards for each in (card, *self._brings_in(card)) for text in each.texts)
        is_over = not (sway.attacks or sway.deals or sway.backlash)
        return not is_over or any(_greets(effect) for text in texts for effect in text.meaning)

    def _arms(self, attacker: Profile, clicks: Sequence[int], sway: Sway) -> Arms | None:
        attack = damage = 0
        named = {*attacker.abilities, *sway.powers, *self._edition.size.abilities.get(attacker.size, ())}
        for number in clicks:
            click = attacker.dial[number - 1]
            if click is None or click.values[1] is None or click.values[3] is None:
                return None
            attack, damage = max(attack, click.values[1]), max(damage, click.values[3])
            named.update(power for power in click.powers if power and power != SPECIAL)
        named.update(power for text in _texts_on(attacker, clicks) for power in text.grants)
        brought = [self._brings(power) for power in named]
        if None in brought:
            return None
        return Arms(attack, damage, frozenset(power for each in brought for power in each or ()))

    def _brought_by(self, ability: str) -> frozenset[str] | None:
        """Of it and what it grants, those that are counted. None if one of them is not known here."""
        power = self._edition.powers.get(ability)
        if power is None:
            return None if ability.startswith("$") or ability == "any" else frozenset()
        acts = not set(power.actions).isdisjoint(ATTACKS)
        acts = acts or any(getattr(type(power), moment) is not getattr(Power, moment) for moment in _MOMENTS)
        granted = [self._brings(each) for each in power.grants]
        is_second_flurry = type(power).__name__ == "TwoAttacks" and ability != FLURRY
        if None in granted or (acts and type(power).__name__ not in _KNOWN) or is_second_flurry:
            return None
        return (COUNTED & {ability}).union(*filter(None, granted))

    def _mean_of(self, prospect: Prospect, kind: str, using: frozenset[str]) -> Fraction:
        if kind == RANGED and not prospect.shoots:
            return Fraction(0)
        strikes = _strikes_of(prospect, kind, using)
        mean = self._losses.mean(strikes, prospect.edge, self._click)
        if prospect.backfires and self._target.character.endless:
            return NO_CEILING
        if prospect.backfires or prospect.backlash:
            rolls = len(strikes) * (1 + (REROLL in using) + prospect.edge.rerolls + 6 * prospect.edge.die_rerolls)
            is_likely = prospect.edge.sure_hit or prospect.edge.fumbles or self._strikes_back
            misses = len(strikes) if is_likely else Fraction(rolls, 36)
            mean += misses * (len(self._losses.clicks) if prospect.backfires else prospect.backlash)
        return mean


def _ways_of(prospect: Prospect) -> set[tuple[str, frozenset[str]]]:
    """Those that no other way can pass."""
    own = prospect.first.powers & _NAMED_AND_COUNTED
    return {(CLOSE, own - {WAVE}), (CLOSE, own - {WAVE, BLADES}), (RANGED, own - {WAVE}), (RANGED, own)}


def _strikes_of(prospect: Prospect, kind: str, using: frozenset[str]) -> Strikes:
    strikes: list[tuple[Strike, ...]] = [(Strike(prospect.first, kind, using),)]
    strikes += [(Strike(prospect.later, kind, using),)] * (FLURRY in using and kind == CLOSE)
    strikes += [tuple(Strike(prospect.later, each, using & {REROLL}) for each in ATTACKS)] * prospect.attacks
    return tuple(strikes)


def _edge_of(sway: Sway) -> Edge:
    return Edge._make(_EDGE(sway))


def _duellist_of(attacker: Profile) -> Duellist:
    effects = [effect for text in attacker.texts for effect in text.meaning if effect.word != "action"]
    words = frozenset[str]().union(*(effect.mentions for effect in effects))
    is_equipped = any(text.card for text in attacker.texts)
    return Duellist(attacker, words, chooses(effects), attacker.type == "bystander", is_equipped)


def _texts_on(attacker: Profile, clicks: Collection[int]) -> list[Text]:
    shown = [click.powers for n in clicks if (click := attacker.dial[n - 1]) and SPECIAL in click.powers]
    white = {slot for powers in shown for slot, power in zip(SLOTS, powers, strict=True) if power == SPECIAL}
    return [text for text in attacker.texts if text.kind not in SLOTS or text.kind in white or text.clicks]


def _effects_on(attacker: Profile, clicks: Collection[int]) -> list[Node]:
    return [
        effect for text in _texts_on(attacker, clicks) for effect in text.meaning if effect.word not in IDLE_EFFECTS
    ]


def _answers_a_miss(effect: Node) -> bool:
    return not effect.mentions.isdisjoint(("revealed", "attack-resolved", "ko"))


def _may_be_chosen_early(effect: Node) -> bool:
    return effect.word != "action" and effect.get("after") != "resolutions" and bool(optional_parts(effect))


def _greets(effect: Node) -> bool:
    harms = not effect.mentions.isdisjoint(OPEN_STEPS | {"damage", "attack", "use"})
    return harms and effect.word in ("when", "would") and not _ARRIVING.isdisjoint(effect.value)
