"""The most that a run of attacks may cost one target, on average."""

from fractions import Fraction
from functools import cache, lru_cache
from itertools import count
from math import ceil
from typing import NamedTuple

from clixjudge.heroclix.combat.values import RULE_OF_3
from clixjudge.heroclix.engine.abilities import possessed
from clixjudge.heroclix.engine.attempts import NORMAL, PENETRATING, Damage
from clixjudge.heroclix.engine.edition import Edition
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.model.action_types import CLOSE, RANGED
from clixjudge.heroclix.model.rule_flags import RuleFlag
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.powers.team_abilities.passive import OnASix
from clixjudge.heroclix.queries.ceilings.text_sway import BLADES

NO_CEILING = Fraction(10**6)
FLURRY, WAVE, REROLL = "flurry", "pulse-wave", "probability-control"
_EXPERT = {CLOSE: "close-combat-expert", RANGED: "ranged-combat-expert"}
_PIERCING = {CLOSE: "exploit-weakness", RANGED: "penetrating-psychic-blast"}
_DEFENSE_BONUS = {CLOSE: "combat-reflexes", RANGED: "energy-shield-deflection"}
_SEVERAL_DIALS = "several-dials"
_ROLLED = frozenset({"shape-change", "super-senses"})
# The powers that are counted here.
COUNTED = frozenset(
    {BLADES, FLURRY, WAVE, REROLL, "quake", "energy-explosion", "precision-strike", "battle-fury"}
    | {*_EXPERT.values(), *_PIERCING.values()}
)
_OPENING = Node(reduces_penetrating=True, source="any", who="self", active="map")
_WAYS_TO_ROLL = {total: 6 - abs(total - 7) for total in range(2, 13)}
# Chances are whole numbers out of this: two attack rolls, a die for each of three defences, and two for Blades.
_ROLLS = 36 * 36
_ALL = _ROLLS * 6 * 6 * 3 * 36


class Arms(NamedTuple):
    """The best that an attacker may have."""

    attack: int
    damage: int
    powers: frozenset[str]


class Edge(NamedTuple):
    """What the texts of both figures may add. As `Sway`."""

    attack: int
    damage: int
    defense: int
    extra: int
    extra_on_hit: int
    deals_early: bool
    instead: int
    floor: int
    either_kind: bool
    penetrates: bool
    unavoidable: bool
    lost: frozenset[str]
    bares: bool
    spoils_rolls: bool
    fumbles: bool
    sure_hit: bool
    sure_critical: bool
    roll: int
    rerolls: int
    die_rerolls: int
    blades_dice: int
    blades_rerolls: int
    sure_blades: bool
    loses_blades: bool
    critical_on: int
    revives_target: bool


class Strike(NamedTuple):
    """`using` holds Probability Control if the attacker rerolls."""

    arms: Arms
    kind: str
    using: frozenset[str]


# For each attack in turn, those that it may be.
Strikes = tuple[tuple[Strike, ...], ...]


class Losses:
    """For one target."""

    def __init__(self, edition: Edition, target: Figure) -> None:
        self._edition, self._target = edition, target
        self.clicks = [n for n, click in enumerate(target.character.profile.dial, 1) if click]
        self._has_several_dials = _SEVERAL_DIALS in target.character.mentions or any(
            RuleFlag.HAS_SEVERAL_DIALS in possessed(edition, target.character, click, ()).roots for click in self.clicks
        )
        teams = (edition.powers.get(each) for each in target.character.profile.abilities)
        # The team abilities that give a rolled power on a 6, or add 1 to it.
        self._on_a_six = [team for team in teams if isinstance(team, OnASix) and team.bonus]
        self.mean, self._guards, self._to_stop = cache(self._mean), cache(self._guards_on), cache(self._to_stop_from)
        self._losses, self._openers = cache(self._losses_in), cache(self._openers_on)

    def _mean(self, strikes: Strikes, edge: Edge, click: int) -> Fraction:
        """More loss in one attack is never taken to mean less in all, so chances that are too high are safe."""
        best, left = Fraction(0), self._left(edge, click)
        for strike in strikes[0]:
            losses = self._losses(strike, edge, click)
            if losses is None:
                return NO_CEILING
            if not strikes[1:]:
                best = max(best, Fraction(sum(lost * chance for lost, chance in losses.items()), _ALL))
                continue
            total = after = worth = Fraction(0)
            if edge.revives_target:
                after = max(self.mean(strikes[1:], edge, each) for each in self.clicks)
            for lost in range(max(losses) + 1):
                then = self.mean(strikes[1:], edge, self._turned(click, lost)) if lost < left else Fraction(0)
                # What a text deals may wait until every attack is over.
                after = max(after, then) if edge.extra or edge.extra_on_hit or edge.revives_target else then
                worth = max(worth, min(lost + after, Fraction(left)))
                total += worth * losses.get(lost, 0)
            best = max(best, total / _ALL)
        return best

    def most(self, strikes: Strikes, edge: Edge) -> int | None:
        """In any one outcome."""
        total = 0
        for options in strikes:
            found = [self._losses(strike, edge, click) for strike in options for click in self.clicks]
            if None in found:
                return None
            total += max(max(losses or ()) for losses in found)
        return total

    def _turned(self, click: int, by: int) -> int:
        return self.clicks[min(self.clicks.index(click) + by, len(self.clicks) - 1)]

    def _left(self, edge: Edge, click: int) -> int:
        endless = self._target.character.endless or edge.revives_target
        return int(NO_CEILING) if endless else self.to_the_end(click)

    def to_the_end(self, click: int) -> int:
        """The clicks that it has left, if it regains none."""
        return len(self.clicks) - self.clicks.index(click) if self._has_several_dials else self._to_a_ko(click)

    def _to_a_ko(self, click: int) -> int:
        return next(turned for turned in count(1) if click + turned not in self.clicks)

    def _guards_on(self, click: int) -> frozenset[str]:
        """The target's powers that hold on no condition."""
        character = self._target.character
        shown = character.click(click)
        granted = (power for text in character.texts_on(click) for power in text.grants)
        named = (*(shown.powers if shown else ()), *character.powers, *granted)
        return frozenset(power for power in named if power and power in self._edition.powers)

    def _openers_on(self, click: int) -> frozenset[str]:
        """The texts by which it reduces penetrating damage on no condition."""
        return frozenset(text.name for text in self._target.character.texts_on(click) if _OPENING in text.meaning)

    def _to_stop_from(self, click: int) -> int:
        character = self._target.character
        for turned, each in enumerate(self.clicks[self.clicks.index(click) + 1 :], 1):
            if RuleFlag.STOPS_THE_DIAL in possessed(self._edition, character, each, ()).roots:
                return turned
        return int(NO_CEILING)

    def _losses_in(self, strike: Strike, edge: Edge, click: int) -> dict[int, int] | None:
        """The chance of each loss in one attack, out of `_ALL`."""
        early = (edge.extra + edge.extra_on_hit) * edge.deals_early
        met = {self._turned(click, by) for by in range(early + 1)}
        defenses = [self._target._replace(click=each).printed("defense") for each in met]
        if None in defenses:
            return None
        defense = min(each for each in defenses if each is not None)
        (arms, kind, using), powers = strike, self._edition.powers
        is_wave, is_precise = WAVE in using and kind == RANGED, "precision-strike" in arms.powers
        guards = frozenset() if edge.bares or is_wave else frozenset.intersection(*map(self._guards, met))
        guards -= edge.lost | _ROLLED if edge.spoils_rolls else edge.lost
        kinds = (CLOSE, RANGED) if edge.either_kind else (kind,)
        expert = sum(2 if powers[_EXPERT[each]].actions else 1 for each in kinds if _EXPERT[each] in arms.powers)
        defense += max(2 * (_DEFENSE_BONUS[kind] in guards) - edge.defense, -RULE_OF_3)
        needed = defense - arms.attack - min(edge.attack + expert, RULE_OF_3) - edge.roll
        hit, critical = _chances(needed, edge, edge.rerolls + (REROLL in using))
        teams = () if edge.bares or is_wave or edge.spoils_rolls else self._on_a_six
        helped = {team.power for team in teams if edge.lost.isdisjoint((team.id, team.power))}
        evaded = ("super-senses" in guards) * (2 - is_precise) + ("super-senses" in helped)
        hit, critical = hit * (6 - evaded), critical * 6
        seen = 6 - (2 * ("shape-change" in guards) + ("shape-change" in helped)) * ("battle-fury" not in arms.powers)
        bonus = min(edge.damage + expert, RULE_OF_3)
        least = max(arms.damage, edge.instead, 2 if using & {"quake", "energy-explosion"} else int(is_wave))
        faces = _faces(edge) if BLADES in using and CLOSE in kinds else {0: 36}
        if is_wave and powers[WAVE].replaces_damage:
            least, bonus = max(edge.instead, 1), 0
        is_the_die = kind == CLOSE and using - {FLURRY, REROLL} == {BLADES} and not edge.loses_blades
        if is_the_die and powers[BLADES].replaces_damage and not edge.instead:
            least, bonus = arms.damage - 1, 0
            if (edge.blades_dice, edge.blades_rerolls, edge.sure_blades) == (2, 1, False):
                faces = _rerolled_below_average(least)
        pierces = edge.penetrates or any(_PIERCING[each] in arms.powers for each in kinds)
        pierces = pierces and not all(self._openers(each) - edge.lost for each in met)
        blow = Damage(self._target.name, 1, PENETRATING if pierces else NORMAL)
        reducers = [] if edge.unavoidable else [found for each in guards if (found := powers[each].reducer(blow))]
        by = max((reducer.by for reducer in reducers), default=0)
        saves = not edge.spoils_rolls and any(reducer.rolls and reducer.by == by for reducer in reducers)
        left, floor = self._left(edge, click), max(edge.floor, is_precise)
        stop = left if edge.bares or is_wave or early or "stop" in edge.lost else self._to_stop(click)
        # Whatever may save it, one blow turns its dial no further than the KO.
        stop = stop if early or self._target.character.endless else min(stop, self._to_a_ko(click))
        losses = {min(edge.extra, left): _ALL}
        for face, ways in faces.items():
            for more, chance in enumerate((hit, critical)):
                through = max(max(face, least) + bonus + more - by, floor)
                for taken, thirds in ((through, 3 - saves), (floor, saves)):
                    lost = min(min(taken, stop) + edge.extra_on_hit + edge.extra, left)
                    share = chance * seen * thirds * ways
                    losses[lost] = losses.get(lost, 0) + share
                    losses[min(edge.extra, left)] -= share
        return losses


@lru_cache(maxsize=1024)
def _chances(needed: int, edge: Edge, rerolls: int) -> tuple[int, int]:
    """Of a plain hit and of a critical one, out of `_ROLLS` and rounded up."""
    if edge.sure_critical:
        return 0, _ROLLS
    critical = sum(n for total, n in _WAYS_TO_ROLL.items() if total >= max(edge.critical_on, 3))
    lands = sum(n for total, n in _WAYS_TO_ROLL.items() if total >= max(min(needed, edge.critical_on), 3))
    if edge.sure_hit or edge.die_rerolls:
        # A miss that shows a 6 is one die short of a critical hit.
        chance = Fraction(critical * (1 + rerolls) + edge.die_rerolls * (3 if edge.critical_on == 12 else 36), 36)
        criticals = min(ceil(chance * _ROLLS), _ROLLS)
        return _ROLLS - criticals, criticals
    # The roll may miss more than is counted here, be made again more, and so be critical more often.
    again = Fraction(36 - critical, 36)
    criticals = ceil(critical * sum(again**each for each in range(rerolls + 1)) * 36)
    return max(ceil((1 - Fraction(36 - lands, 36) ** (rerolls + 1)) * _ROLLS) - criticals, 0), criticals


def _rerolled_below_average(least: int) -> dict[int, int]:
    worth = {face: max(face, least) for face in range(1, 7)}
    low = [face for face in worth if worth[face] * 6 < sum(worth.values())]
    return {face: len(low) + 6 * (face not in low) for face in worth}


def _faces(edge: Edge) -> dict[int, int]:
    """The chance of each result of Blades, out of 36."""
    if edge.sure_blades or edge.blades_dice > 2:
        return {6: 36}
    return {face: 6 if edge.blades_dice == 1 else 2 * face - 1 for face in range(1, 7)}
