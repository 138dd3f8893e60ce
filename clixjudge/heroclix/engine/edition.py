"""What an edition of HeroClix may decide. The editions themselves are in `editions/`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from clixjudge.core.squares import Square
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.model.action_total import ActionTotal
from clixjudge.heroclix.model.starting_areas import printed_area
from clixjudge.heroclix.model.state import Figure, State


class TurnRules(NamedTuple):
    action_total: ActionTotal
    pushing: bool
    # Pushing waits for every other effect of the action, or comes straight after it.
    pushing_comes_last: bool
    double_actions: bool
    may_cancel_powers: bool
    never_cancelled: tuple[str, ...]
    # A duration whose power cannot be used is suspended, or ends.
    suspends_durations: bool
    traits_can_be_countered: bool
    # An action that opens with an unmet "if" resolves and does nothing, or may not be given.
    empty_actions_resolve: bool
    # Who may reroll for a themed team: None, or why this figure may not reroll for that one.
    theme_refusal: Callable[[Figure, Figure, str], str | None] | None
    immune_in_first_round: Callable[[State, Figure], bool]
    # Whether being moved over these squares ends that immunity for good.
    has_left_start: Callable[[State, Figure, Sequence[Square]], bool]
    # Whether an immune figure is safe only from attacks, damage and knock back.
    open_to_harmless_powers: Callable[[State, Figure], bool] = lambda state, figure: False
    # Shutting off all of a figure's powers for an action only ignores them, so their durations come back.
    ignored_powers_resume: bool = False
    # The abilities that count as no powers then, and go on working.
    never_ignored: tuple[str, ...] = ()
    starting_area: Callable[[State, str], Set[Square]] = printed_area
    # An action inside another is a FREE action, so its effect serves once a turn; or it only costs nothing.
    granted_actions_are_free: bool = False


class AttackRules(NamedTuple):
    bolts_in_close_attacks: bool
    rule_of_zeros: bool
    critical_hits_can_be_evaded: bool
    # Dealt at once, and not by an attack that deals no damage; or always, after resolutions.
    critical_miss_at_once: bool


class TerrainRules(NamedTuple):
    slows_moves: tuple[str, ...]
    objects_that_slow: tuple[str, ...]
    objects_that_hinder: tuple[str, ...]
    # A move may change level anywhere but ends there; or it needs stairs.
    climbs_anywhere: bool
    close_attacks_on_stairs: bool
    other_levels_close_corners: bool
    enemies_close_corners: bool
    lines_pass_over_indoors: bool
    debris_only_on_clear: bool
    # Blocking terrain that a mover destroys is gone at once, so the move may end there.
    smashed_at_once: bool
    # Kinds that real maps show and this edition's book does not know.
    borrowed: tuple[str, ...] = ()
    # A ladder costs a point of speed, besides the one for the square.
    ladders_cost: bool = False


class SizeRules(NamedTuple):
    # The abilities that each size brings. A size that is missing does not exist in the edition.
    abilities: Mapping[str, tuple[str, ...]]
    # Being larger helps to break away, resists knock back and lets a figure carry.
    larger_prevails: bool
    diagonal_bases: bool
    large_bases_straddle_levels: bool
    # Each half of a double base ends where the move could have ended, however far the other half has walked.
    both_halves_in_reach: bool = False
    # The sides of every large base that there is, the shorter first. Empty where the book has no list.
    bases: tuple[tuple[int, int], ...] = ()


class KnockBackRules(NamedTuple):
    # None: as many squares as clicks were lost.
    squares: int | None
    optional: bool
    # The ways in which a path may stop, in the order in which they are tested.
    stops: tuple[str, ...]
    fall_damage: int
    occupied_landing_damage: int
    attacker_picks_direction: bool
    attacker_picks_landing: bool
    # An attack that damages only friends knocks nobody back.
    needs_an_enemy_hurt: bool = False


class CarryRules(NamedTuple):
    speed_per_passenger: int
    while_holding: bool
    winged_passengers: bool
    stays_if_no_room: bool


class ObjectRules(NamedTuple):
    # What any figure may lift; the rest takes Super Strength.
    anyone_lifts: tuple[str, ...]
    lifts_markers: bool
    may_put_down: bool
    lifts_where_forced_to_stop: bool
    # An object is dropped when the strength to lift it cannot be used, or only when it is lost.
    dropped_when_countered: bool
    share_a_square: bool
    # What is dropped goes to an adjacent square once nothing is resolving, or at once to the figure's own.
    dropped_beside: bool = False


class ScoreRules(NamedTuple):
    """The part of an edition's scoring that matters during play. See teams/scoring/rules.py."""

    generated: bool
    least_to_stand: int
    last_standing_wins: bool
    margin: int | None
    mission_points: int | None


class WhenUsed(NamedTuple):
    """A power in an edition's list. Its code is imported only when a ruling meets it."""

    id: str
    make: Callable[[], Power]


Listed = tuple[Power | WhenUsed, ...]


class Powers(Mapping[str, Power]):
    """An edition's powers by id."""

    def __init__(self, listed: Iterable[Power | WhenUsed]) -> None:
        self._listed = {power.id: power for power in listed}
        self._made: dict[str, Power] = {}

    def __getitem__(self, power_id: str) -> Power:
        if power_id not in self._made:
            listed = self._listed[power_id]
            self._made.setdefault(power_id, listed.make() if isinstance(listed, WhenUsed) else listed)
        return self._made[power_id]

    def __contains__(self, power_id: object) -> bool:
        return power_id in self._listed

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed)

    def __len__(self) -> int:
        return len(self._listed)


class Edition:
    def __init__(
        self,
        name: str,
        *,
        powers: Iterable[Power | WhenUsed],
        inherent: Iterable[Power],
        turn: TurnRules,
        attack: AttackRules,
        terrain: TerrainRules,
        size: SizeRules,
        knock_back: KnockBackRules,
        carry: CarryRules,
        objects: ObjectRules,
        scoring: ScoreRules,
        has_feats: bool = False,
        special_characters: bool = False,
        open_points: Sequence[str],
    ) -> None:
        self.name = name
        # Every figure can use the inherent abilities, whatever befalls its powers.
        self.inherent = tuple(inherent)
        self.powers: Mapping[str, Power] = Powers((*powers, *self.inherent))
        self.turn = turn
        self.attack = attack
        self.terrain = terrain
        self.size = size
        self.knock_back = knock_back
        self.carry = carry
        self.objects = objects
        self.scoring = scoring
        self.has_feats = has_feats
        # The book has rules for vehicles and countdown clicks, and gives a bystander its maker's keywords.
        self.special_characters = special_characters
        # The ids of the readings that this edition's book makes necessary.
        self.open_points = frozenset(f"reading-{point}" for point in open_points)
        # The entry behind a ruling that some power is not in this edition.
        self.absence_rule = "reading-absent-powers" if "absent-powers" in open_points else "using-powers"
