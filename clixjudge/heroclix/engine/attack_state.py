"""One attack: how powers have shaped it, and how it is going."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from clixjudge.core.dice import Faces
    from clixjudge.core.squares import Edge, Square
    from clixjudge.heroclix.engine.game import Game
    from clixjudge.heroclix.model.state import Effect

    Stage = Callable[[Game, "Attack"], object]


class Attack:
    """Fields that name a power hold the id to cite for that feature, or None where the attack lacks it."""

    def __init__(self, attacker: str, kind: str, targets: Sequence[str], using: Sequence[str] = ()) -> None:
        self.attacker = attacker
        self.kind = kind
        # The power activated for it comes first.
        self.using = tuple(using)
        # Those, and the attacker's powers that join in without being named.
        self.powers = self.using
        self.effects: list[Effect] = []

        # How long the history was as it began.
        self.events_before = 0

        # Choosing targets
        self.chosen = tuple(targets)
        self.targets = list(targets)
        self.single_target: str | None = None
        # How many targets a power allows in place of the bolts, and that power.
        self.most_targets: tuple[int, str] | None = None
        self.adjacent_only: str | None = None
        # Allowed although a power forbids attacks of its kind.
        self.excused = False
        self.on_terrain = False
        # Those of range, line and adjacency that the text which grants it waives.
        self.regardless: tuple[str, ...] = ()
        # No modifier changes its range.
        self.fixed_range: str | None = None
        self.shot_from: tuple[Square, ...] = ()
        # Where text lets range and line of fire be counted from; knock back still comes from the attacker.
        self.counted_from: tuple[Square, ...] = ()
        # Range counts from `shot_from`, but the line of fire is the attacker's own.
        self.aimed_from_attacker = False
        self.pierced: Square | Edge | None = None
        # Finds the targets itself, so that bolts do not limit them and damage is not divided.
        self.sweep: Stage | None = None
        # Adds figures that become targets once the chosen ones are settled.
        self.spread: Stage | None = None
        self.on_targeted: list[Stage] = []
        self.no_dodging: str | None = None
        self.hindered: set[str] = set()

        # Rolling
        self.printed_defense: str | None = None
        self.roll_penalties: dict[str, str] = {}
        # Totals of the dice at which some power's outcome changes, beside the ones that hit.
        self.telling_rolls: list[int] = []
        self.dice: Faces = ()
        # What is added to the roll, and then to the attack total.
        self.roll_change = self.total_change = 0
        self.ignored: Faces = ()
        self.rerolled = self.unrolled = False
        # The rolls that are a critical "hit" or "miss", lowest die first, and what a text has made of this one.
        self.criticals: dict[Faces, str] = {(1, 1): "miss", (6, 6): "hit"}
        self.made_critical: str | None = None
        # Those that a text has made hit, whatever the roll. They cannot evade.
        self.made_hit: list[str] = []
        # The text that turned a hit into a miss.
        self.missed_by = ""
        self.hit: list[str] = []
        self.evaded: list[str] = []
        self.stood_in_for: dict[str, str] = {}
        self.after_roll: Stage | None = None

        # Damage
        # Its hits can no longer change.
        self.closed = False
        # Its own division of damage, in place of the action's.
        self.split: Mapping[str, int] | None = None
        self.deals_no_damage = False
        self.deals_zero = False
        self.on_hit: list[Stage] = []
        self.each: tuple[int, str] | None = None
        # Where that amount differs from one target to the next.
        self.each_own: dict[str, int] = {}
        # Whether what it dealt took the place of normal damage.
        self.instead = False
        self.divided = True
        self.damage_value_changes: list[Effect] = []
        self.times_hit: dict[str, int] = {}
        self.dealt_change: tuple[int, str] | None = None
        self.penetrating: str | None = None
        self.at_least_one: str | None = None
        self.knock_back: str | None = None
        self.damaged: dict[str, int] = {}
        self.on_resolved: list[Stage] = []
        # In place of those, when no target is left and the attack resolves unmade.
        self.on_called_off: list[Stage] = []
        self.is_over = False

    def outcome(self, *, reads_dice: bool = True) -> Hashable:
        """All that card text may ask about it. Once it is over, only a text that `reads_dice` asks how they fell."""
        lists = (self.targets, self.hit, self.evaded, self.made_hit, self.damaged.items())
        roll = self.dice, self.ignored, self.rerolled, self.roll_change, self.critical, self.unrolled
        told = roll if reads_dice or not self.is_over else bool(self.dice)
        return self.attacker, self.kind, self.powers, told, *map(tuple, lists)

    def copied(self) -> Attack:
        other = object.__new__(Attack)
        other.become(self)
        return other

    def become(self, other: Attack) -> None:
        """Take on all that the other has, and share nothing that can change."""
        fields = vars(self)
        fields.update(vars(other))
        for name in _CHANGING:
            fields[name] = fields[name].copy()

    @property
    def missed(self) -> list[str]:
        """An evasion is a miss."""
        struck = {*self.hit, *self.stood_in_for.values()}
        return [name for name in self.targets if name not in struck] if self.dice else []

    @property
    def power(self) -> str | None:
        return self.using[0] if self.using else None

    @property
    def doubles(self) -> bool:
        return len(set(self.dice)) == 1

    @property
    def roll(self) -> int:
        return sum(self.dice) + self.roll_change if self.dice else 0

    @property
    def critical(self) -> str | None:
        return self.made_critical or self.criticals.get(tuple(sorted(self.dice)))

    @property
    def critical_hit(self) -> bool:
        return self.critical == "hit"

    @property
    def critical_miss(self) -> bool:
        return self.critical == "miss"


_CHANGING = tuple(name for name, value in vars(Attack("", "", ())).items() if isinstance(value, list | dict | set))
