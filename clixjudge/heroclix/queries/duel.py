"""One power used against another, found by playing small scenes with each, with both and with neither."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from clixjudge.core.dice import Asker, Choice, Roll
from clixjudge.core.errors import Illegal, InputError
from clixjudge.core.odds.budget import Budget
from clixjudge.core.odds.weigher import weigh
from clixjudge.core.ruling import Step
from clixjudge.heroclix.engine.edition import Edition
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.model.action_types import ATTACKS, CLOSE, MOVE, OWN, RANGED
from clixjudge.heroclix.model.situation import Situation
from clixjudge.heroclix.powers.damage.outwit import Outwit
from clixjudge.heroclix.queries.resolve import actions_of, play
from clixjudge.heroclix.queries.setup import Setup
from clixjudge.heroclix.vocabulary import STANDARD_POWERS, name_of

# The power that is used is stopped; the one that it meets is ignored; or each does its part.
STOPPED, IGNORED, BOTH_WORK = "stopped", "ignored", "both-work"
USER, RIVAL, FRIEND = "user", "rival", "friend"
# What a protection, such as STOP, is given to protect.
_GUARDED = "toughness"
# The scenes are our own and small, so this is only a backstop.
_MOST_WORK = 60_000
_HIGH_DAMAGE = 6
_REROLL = "probability-control"
_WHEN = {CLOSE: "next to the target", RANGED: "at range", MOVE: "in moving away"}
_HINDERED = "where the line of fire is hindered"
_RESULTS = ("hit-or-miss", "turning-the-dial", "break-away")
# The general rules by which a power acts, or is passed by.
_MEANS = ("free-actions", "granted-actions", "penetrating-damage", "damage-taken", "critical-hit")


class Finding(NamedTuple):
    verdict: str
    text: str
    steps: tuple[Step, ...]
    # The power of the figure that does not act.
    met: Power


class _Scene(NamedTuple):
    action_kind: str
    hindered: bool = False
    guarded: bool = False
    befriended: bool = False
    # A knock back has room to move the rival, and then something to hurt it on.
    walled: bool = False
    damage: int = 2
    # The power that an action such as Outwit names.
    names: str | None = None


class _End(NamedTuple):
    """How one run ends: the hits made, the effects left by the power used, and each figure."""

    hits: int
    effects: int
    user: Hashable
    rivals: Hashable


class _Played(NamedTuple):
    ends: Mapping[_End, Fraction]
    steps: Mapping[_End, tuple[Step, ...]]
    refusal: Illegal | None = None


class _Willing(Asker):
    """Leaves the dice to the odds, and takes the first option of any choice."""

    def __init__(self, dice: Asker) -> None:
        self.dice = dice

    def roll(self, roll: Roll) -> Any:
        return self.dice.roll(roll)

    def choose(self, choice: Choice) -> str:
        return choice.options[0]

    def checkpoint(self, everything: Callable[[], Hashable]) -> None:
        """Runs are never merged, since each must keep its own steps."""


def duel(edition: Edition, first: Power, second: Power) -> list[Finding]:
    """What comes of using either against the other, the most telling first. Empty if they do not meet."""
    ways = [_findings(edition, *pair) for pair in dict.fromkeys(((first, second), (second, first)))]
    # The one that takes an action is the one that is used.
    return min(
        filter(None, ways),
        key=lambda found: (bool(found[0].met.actions), found[0].verdict == BOTH_WORK, found[0].met.id),
        default=[],
    )


def _findings(edition: Edition, used: Power, met: Power) -> list[Finding]:
    action_kinds = _deeds(used)
    if isinstance(used, Outwit):
        taken = _taking(edition, used, met)
        cover = _meeting(edition, _Scene(RANGED, hindered=True, guarded=True, names=_GUARDED), used, met)
        if cover and cover.verdict == STOPPED != taken.verdict:
            return [taken, _where(cover, _HINDERED)]
        return [taken]
    walled = OWN in used.actions and not used.allowance
    plain = {
        action_kind: found
        for action_kind in action_kinds
        if (found := _meeting(edition, _Scene(action_kind, walled=walled), used, met))
    }
    findings = list(plain.values())[:1]
    if len({found.verdict for found in plain.values()}) > 1:
        alike: dict[str, list[str]] = {}
        for action_kind, found in plain.items():
            alike.setdefault(found.verdict, []).append(action_kind)
        findings = [_where(plain[each[0]], " or ".join(map(_WHEN.__getitem__, each))) for each in alike.values()]
    cover = _meeting(edition, _Scene(RANGED, hindered=True), used, met) if RANGED in action_kinds else None
    if cover and cover.verdict not in (BOTH_WORK, *(found.verdict for found in findings)):
        findings.append(_where(cover, _HINDERED))
    if findings:
        return findings
    attacks = [action_kind for action_kind in action_kinds if action_kind != MOVE]
    others = (*(_Scene(d, befriended=True) for d in attacks), *(_Scene(d, guarded=True) for d in attacks))
    return next(([found] for scene in others if (found := _meeting(edition, scene, used, met))), [])


def _where(found: Finding, condition: str) -> Finding:
    return found._replace(text=f"{condition}, {found.text}")


def _deeds(power: Power) -> tuple[str, ...]:
    """The scenes to try it in. An action of its own is tried next to the rival and away from it."""
    moves = (MOVE,) if "path" in power.takes or power.move_grants or MOVE in (*power.actions, *power.bears_on) else ()
    if OWN in power.actions and power.allowance:
        inner = (*power.allowance.actions, *power.allowance.action_kinds)
        return (*(action_kind for action_kind in ATTACKS if action_kind in inner), *moves)
    if OWN in power.actions:
        return moves or ATTACKS
    return (*(action_kind for action_kind in ATTACKS if action_kind in (*power.actions, *power.bears_on)), *moves) or (
        *ATTACKS,
        MOVE,
    )


def _taking(edition: Edition, used: Outwit, met: Power) -> Finding:
    """Whether `met` protects its figure's powers, or can itself be named."""
    guard = _played(edition, _Scene(RANGED, guarded=True, names=_GUARDED), used, met)
    if guard and guard.refusal:
        return _refused(used, met, guard.refusal)
    refusals = []
    # An older counter takes what the figure has; a modern one bars a power wherever it comes from.
    given = () if used.must_have_it else (power for power in met.grants if power in STANDARD_POWERS)
    for name in (met.id, *given):
        played = _played(edition, _Scene(RANGED, names=name), used, met)
        if played and played.refusal:
            refusals.append(played.refusal)
        elif played:
            what = _the(met) if name == met.id else f"the {name_of(name)} that {_the(met)} gives"
            return Finding(BOTH_WORK, f"{_the(used)} can take away {what}", _witness(played, None, used, met), met)
    return _refused(used, met, refusals[0])


def _the(power: Power) -> str:
    return f"the {power.name}" if power.id.startswith("team-") else power.name


def _refused(used: Power, met: Power, refusal: Illegal) -> Finding:
    steps = (Step(refusal.message, refusal.rule),)
    return Finding(STOPPED, f"{_the(used)} does not work against {_the(met)}", steps, met)


def _meeting(edition: Edition, scene: _Scene, used: Power, met: Power) -> Finding | None:
    alone = _played(edition, scene, used, None)
    if alone is None or alone.refusal:
        return None
    bare = scene._replace(names=None)
    neither, unopposed = _played(edition, bare, None, None), _played(edition, bare, None, met)
    assert neither and unopposed
    usually_matters = unopposed.ends != neither.ends
    has_a_part = _is_named(used, scene) or alone.ends != neither.ends
    both = _played(edition, scene, used, met) if has_a_part or usually_matters else None
    if both is None or not ((matters := both.ends != alone.ends) or usually_matters):
        return None
    steps = _witness(both, alone, used, met)
    if not has_a_part and both.ends == unopposed.ends:
        # Such as a reducer that the rival's damage passes by: only the steps show that it was tried.
        if used.id not in met.grants and _shows(both, unopposed) and not _shows(alone, neither):
            return Finding(IGNORED, f"{_the(used)} does nothing against {_the(met)}", steps, met)
        return None
    if both.refusal:
        return _refused(used, met, both.refusal)
    if not matters:
        # An action that neither attacks nor harms, such as Perplex, was never the defence's business.
        if scene.action_kind != MOVE and not (any(end.hits for end in alone.ends) or _harms(alone, neither)):
            return None
        return Finding(IGNORED, f"{_the(met)} does nothing against {_the(used)}", steps, met)
    if _harms(alone, neither) and not _harms(both, neither) and not scene.guarded:
        # Unless a higher damage value would get through.
        strong = _played(edition, scene._replace(damage=_HIGH_DAMAGE), used, met)
        if not (strong and _harms(strong, neither)):
            return Finding(STOPPED, f"{_the(met)} leaves {_the(used)} with no effect", steps, met)
    if not has_a_part:
        return Finding(BOTH_WORK, f"{_the(used)} works against {_the(met)}", steps, met)
    return Finding(BOTH_WORK, f"{_the(met)} {'still ' * usually_matters}works against {_the(used)}", steps, met)


def _harms(played: _Played, neither: _Played) -> bool:
    untouched = next((end.rivals for end in neither.ends if not end.hits), None)
    return any(end.rivals != untouched for end in played.ends)


def _shows(played: _Played, without: _Played) -> bool:
    """Whether a power leaves a step of its own in a run that hits."""
    usual = {step for steps in without.steps.values() for step in steps}
    return any(step not in usual for end, steps in played.steps.items() if end.hits for step in steps)


def _witness(both: _Played, alone: _Played | None, used: Power, met: Power) -> tuple[Step, ...]:
    """The steps about the two powers and their result, from the likeliest run that shows the most of them."""
    theirs = (met.rule, *met.grants)

    def worth(end: _End) -> tuple[bool, bool, bool, Fraction]:
        shown = any(step.rule in theirs for step in both.steps[end])
        return shown, alone is not None and both.ends[end] > alone.ends.get(end, 0), end.hits > 0, both.ends[end]

    if not both.ends:
        return ()
    steps = both.steps[max(both.ends, key=worth)]
    return tuple(dict.fromkeys(step for step in steps if step.rule in (used.rule, *theirs, *_MEANS, *_RESULTS)))


@lru_cache(maxsize=4096)
def _played(edition: Edition, scene: _Scene, used: Power | None, met: Power | None) -> _Played | None:
    """Every way in which the scene can end; None if the power cannot be used in such a scene at all."""
    steps: dict[_End, tuple[Step, ...]] = {}
    setup = Setup(edition, Situation.model_validate(_situation(scene, used, met)), {})
    state = setup.state()
    (order,) = actions_of(setup, state)

    def run(dice: Asker) -> _End:
        game = Game(edition, state, _Willing(dice))
        play(setup, game, order)
        user, *rivals = game.state.figures
        end = _End(
            sum(headline.hit for headline in game.record.headlines),
            sum(used is not None and (effect.power, effect.source) == (used.id, USER) for effect in game.state.effects),
            (user.click, user.at),
            tuple((rival.click, rival.at, rival.tokens) for rival in rivals),
        )
        steps.setdefault(end, tuple(game.record.steps))
        return end

    try:
        return _Played(weigh(run, Budget(_MOST_WORK), merging=False), steps)
    except Illegal as refusal:
        return _Played({}, {}, refusal)
    except InputError:
        return None


def _situation(scene: _Scene, used: Power | None, met: Power | None) -> dict[str, Any]:
    values = {"stats": f"8/10/17/{scene.damage}", "range": 8, "points": 100}
    user = {"name": "the attacker" if scene.action_kind != MOVE else "the mover", "side": "red", "click": 3}
    figures = {
        USER: values
        | user
        | {"at": "E6" if scene.action_kind == RANGED else "G6", "powers": [used.id] if used else []},
        RIVAL: values | {"name": "the opponent", "side": "blue", "at": "H6", "powers": list(_powers(scene, met))},
    }
    if scene.befriended:
        # Its defense is higher, so that an attack on both may hit only the rival.
        figures[FRIEND] = {"name": "its friend", "side": "blue", "at": "I7", "points": 10, "stats": "8/10/19/2"}
    terrain = {"blocking": ["J6"] * scene.walled, "hindering": ["H6"] * scene.hindered}
    return {"map": terrain, "figures": figures, "actions": [{"by": USER, **_order(scene, used, met)}]}


def _powers(scene: _Scene, met: Power | None) -> Iterator[str]:
    if met:
        yield met.id
    if scene.guarded:
        yield _GUARDED


def _order(scene: _Scene, used: Power | None, met: Power | None) -> dict[str, Any]:
    order: dict[str, Any] = {"path": "F6"} if scene.action_kind == MOVE else {"target": RIVAL}
    if met and _REROLL in (met.id, *met.grants):
        order["reroll"] = RIVAL
    if used and OWN in used.actions and (scene.action_kind == MOVE or not used.allowance):
        if "target" not in used.takes:
            order.pop("target", None)
        return order | {"do": used.id} | ({"power": scene.names} if scene.names else {})
    return order | {"do": scene.action_kind, "using": [used.id] if used and _is_named(used, scene) else []}


def _is_named(power: Power, scene: _Scene) -> bool:
    return power.optional or scene.action_kind in power.actions or OWN in power.actions
