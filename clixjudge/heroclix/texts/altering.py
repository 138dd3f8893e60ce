"""What a power asks of card text: its numbers, its limits, and whom it may be used on."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from functools import partial

from clixjudge.core.errors import Illegal
from clixjudge.core.squares import Square
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.language.words.altering import IN_ATTACKS
from clixjudge.heroclix.model.action_types import ATTACKS, CLOSE, RANGED
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.texts.active import Found, rules
from clixjudge.heroclix.texts.evaluate import figures, fits, number, words_meant
from clixjudge.heroclix.texts.scope import Scope, Unknown, doubt
from clixjudge.heroclix.vocabulary import name_of

# A restriction, which another version of the power escapes.
_NARROWING = "only"
_SAID = {
    "succeeds_on": "succeeds on {} or more",
    "damage": "deals {} damage",
    "heals_more": "heals {:+}",
    "range": "has a range of {}",
    "uses": "may be used {} times a turn",
    "targets": "may have {} targets",
    "markers": "makes up to {} markers",
    "picks": "may choose {} powers",
    "raises_by": "raises a value by {}",
    "amount": "modifies by {}",
    "attack_too": "also modifies attack by {:+}",
    "lowers_by": "lowers a value by {}",
    "squares": "moves a figure up to {} squares",
    "at_least": "has a result of at least {}",
    "damage_kind": "deals {} damage",
    "only": "may only {} a value",
    "full-speed": "does not halve speed",
    "full-range": "does not halve range",
    "after-moving": "works after a move",
    "at-range": "works in range attacks too",
    "in-close": "works in close attacks too",
    "any-line": "needs no line of fire",
    "any-range": "works at any range",
    "markers-apart": "needs no marker to be adjacent to another",
    "attack-as-action": "lets a victim be given a CLOSE or RANGE action as FREE in place of its attack",
    "past-figures": "sees past figures",
    "any-direction": "knocks back in any direction",
    "uncopyable": "may copy what is uncopyable",
    "from-enemies": "may copy from an enemy",
    "any-friend": "works on a friend of any points or keywords",
    "die-each": "has a die for each figure hit",
    "with-flurry": "may hold a Flurry in place of its attack",
    "several-targets": "works with several targets",
}


def say_once(game: Game, scope: Scope, words: str) -> None:
    game.record.step_about((scope.text.name, words), f"{scope.text.name or 'Its text'}: {words}", scope.text.rule)


def _tell(game: Game, scope: Scope, me: Figure, power: str, words: str) -> None:
    say_once(game, scope, f"{me.label}'s {name_of(power)} {words}.")


def _free_forms(game: Game, me: Figure, power: str) -> list[Found]:
    return [(scope, rule) for name, used, scope, rule in game.texts.free_forms if (name, used) == (me.name, power)]


def _versions(game: Game, me: Figure, power: str) -> list[str]:
    """The sources of the power that this use may come from."""
    if forms := _free_forms(game, me, power):
        return [scope.text.name for scope, _ in forms]
    return list(game.usable(me).plain_vias(power)) or [""]


def _by_version(game: Game, me: Figure, power: str, key: str, lift: str | None = None) -> list[list[Found]]:
    """The alterations of each version. One in a text that gives the power alters only what that text gives."""
    if "alter" not in game.words or key not in game.words:
        return [[]]
    usable = game.usable(me)
    names = {power, usable.roots.get(power)}

    def is_about(scope: Scope, rule: Node) -> bool:
        has_it = lift in rule.get(key, ()) if lift else key in rule
        return has_it and not names.isdisjoint(words_meant(game, scope, rule.value))

    found, givers = list(rules(game, "alter", me, is_about)), usable.vias.get(power, ())

    def alters(version: str, scope: Scope, rule: Node) -> bool:
        # One for a figure that has the power already is about its other versions.
        return scope.text.name == version or scope.text.name not in givers or "already_uses" in rule.mentions

    return [[each for each in found if alters(version, *each)] for version in _versions(game, me, power)]


def altered(game: Game, me: Figure, power: str, key: str) -> int | None:
    """A number of the power that has no usual value to weigh it against; None if no text gives one."""
    found = [each for version in _by_version(game, me, power, key) for each in _numbers(game, me, version, key)]
    return _told(game, me, power, key, max(found, key=_first)) if found else None


def best(game: Game, me: Figure, power: str, key: str, usual: int) -> int:
    """A number of the power, in the best version that the figure has."""
    pick = partial(min if key == "succeeds_on" else max, key=_first)
    versions = _by_version(game, me, power, key)
    if not any(versions):
        return usual
    values: list[tuple[int, Scope | None]] = []
    for version in versions:
        found = _numbers(game, me, version, key)
        if key == "heals_more" and found:
            values.append((sum(map(_first, found)), found[0][1]))
        else:
            values.append(pick(found) if found else (usual, None))
    return _told(game, me, power, key, pick(values))


def _first(pair: tuple[int, object]) -> int:
    return pair[0]


def _told(game: Game, me: Figure, power: str, key: str, found: tuple[int, Scope | None]) -> int:
    value, scope = found
    value = value if key == "heals_more" else max(value, 0)
    if scope:
        _tell(game, scope, me, power, _SAID[key].format(value))
    return value


def _numbers(game: Game, me: Figure, found: Iterable[Found], key: str) -> list[tuple[int, Scope]]:
    numbers = []
    for scope, rule in found:
        try:
            numbers.append((number(game, scope, rule[key]), scope))
        except Unknown as problem:
            doubt(game, scope, problem, rule.word, me.name)
    return numbers


def word(game: Game, me: Figure, power: str, key: str) -> str | None:
    """Its `damage_kind`, or its `only`."""
    versions = _by_version(game, me, power, key)
    found = [each for version in versions for each in version]
    if not found or (key == _NARROWING and not (all(versions) and len({rule[key] for _, rule in found}) == 1)):
        return None
    scope, rule = max(found, key=lambda each: each[1][key] == "unavoidable")
    _tell(game, scope, me, power, _SAID[key].format(rule[key]))
    return str(rule[key])


def lifted(game: Game, me: Figure, power: str, limit: str, *, told: bool = True) -> bool:
    """Whether a text frees the power from this limit."""
    found = (each for version in _by_version(game, me, power, "lifts", limit) for each in version)
    for scope, _ in found if limit in game.words else ():
        if told:
            _tell(game, scope, me, power, _SAID[limit])
        return True
    return False


def works_in(game: Game, me: Figure, power: str, usual: str, kind: str) -> bool:
    """Whether a power for one kind of attack works in this kind."""
    return kind == usual or lifted(game, me, power, "at-range" if kind == "ranged" else "in-close")


def widened(game: Game, me: Figure, power: Power, kind: str, *, told: bool = True) -> Power:
    """The power as it is where text lets it serve the other kind of attack. An offer of it is not `told` as a step."""
    if kind not in ATTACKS or kind in (*power.actions, *power.bears_on):
        return power
    if not lifted(game, me, power.id, "at-range" if kind == RANGED else "in-close", told=told):
        return power
    wide, usual = copy(power), CLOSE if kind == RANGED else RANGED
    if usual in power.actions:
        wide.actions = {kind: kind if power.actions[usual] == usual else power.actions[usual]}
    else:
        wide.bears_on, wide.only_in = ATTACKS, power.only_in and kind
    return wide


def _is_one_of(game: Game, scope: Scope, rule: Node, key: str, figure: Figure, *, unknown: bool) -> bool:
    try:
        return fits(game, scope, rule[key], figure)
    except Unknown as problem:
        doubt(game, scope, problem, rule.word, figure.name)
        return unknown


def counts_as_adjacent(game: Game, me: Figure, power: str, other: Figure) -> bool:
    for version in _by_version(game, me, power, "adjacent") if other.name != me.name and other.in_play else ():
        for scope, rule in version:
            if _is_one_of(game, scope, rule, "adjacent", other, unknown=False):
                _tell(game, scope, me, power, f"counts {other.label} as adjacent")
                return True
    return False


def allows_a_third(game: Game, me: Figure, power: str, targets: Iterable[str]) -> bool:
    for scope, rule in (each for version in _by_version(game, me, power, "third_at") for each in version):
        if any(_is_one_of(game, scope, rule, "third_at", game[name], unknown=False) for name in targets):
            _tell(game, scope, me, power, "may make three attacks")
            return True
    return False


def other_squares(game: Game, me: Figure, power: str) -> list[tuple[Figure, Callable[[], None]]]:
    """The figure as if it stood on each other square that it may work from, with the means to say so."""
    found: list[tuple[Figure, Callable[[], None]]] = []
    for scope, rule in (each for version in _by_version(game, me, power, "from_square_of") for each in version):
        try:
            hosts = [host for host in figures(game, scope, rule["from_square_of"]) if host.at and host.at != me.at]
        except Unknown as problem:
            doubt(game, scope, problem, rule.word, me.name)
            continue
        found += [
            (me._replace(at=host.at), partial(_tell, game, scope, me, power, f"works from {host.label}'s square"))
            for host in hosts
        ]
    for scope, rule in (each for version in _by_version(game, me, power, "from_square") for each in version):
        from clixjudge.heroclix.texts.positions import squares_in

        try:
            squares = squares_in(game, scope, rule["from_square"])
        except Unknown as problem:
            doubt(game, scope, problem, rule.word, me.name)
            continue
        found += [(me._replace(at=(at,)), partial(_tell, game, scope, me, power, f"works from {at}")) for at in squares]
    return found


def from_any_square(game: Game, me: Figure, power: str, check: Callable[[Figure], None]) -> None:
    """Make a check from the figure's own square or, if it fails there, from one that a text offers."""

    def passes(standing: Figure) -> bool:
        with suppress(Illegal), game.unrecorded():
            check(standing)
            return True
        return False

    if ("from_square_of" in game.words or "from_square" in game.words) and not passes(me):
        for elsewhere, tell in other_squares(game, me, power):
            if passes(elsewhere):
                tell()
                return check(elsewhere)
    return check(me)


def require_marker_squares(game: Game, me: Figure, power: str, squares: list[Square]) -> None:
    """Where text narrows the squares for its markers, some version of the power must allow them all."""

    from clixjudge.heroclix.texts.positions import squares_in

    def refusal(version: list[Found]) -> Illegal | None:
        for scope, rule in version:
            try:
                allowed = squares_in(game, scope, rule["only_on"])
            except Unknown as problem:
                doubt(game, scope, problem, rule.word, me.name)
                continue
            if outside := [square for square in squares if square not in allowed]:
                return Illegal(f"{scope.text.name} allows no {name_of(power)} marker on {outside[0]}.", scope.text.rule)
        return None

    refusals = [refusal(version) for version in _by_version(game, me, power, "only_on")]
    if all(refusals) and refusals[0]:
        raise refusals[0]


def next_use(game: Game, me: Figure, power: str, mark: str) -> str | None:
    """The mark that one more use this turn leaves; None if none is left."""
    if mark not in me.this_turn:
        return mark
    marks = (f"{mark}#{use}" for use in range(2, best(game, me, power, "uses", 1) + 1))
    return next((each for each in marks if each not in me.this_turn), None)


def why_not_on(game: Game, me: Figure, power: str, target: Figure) -> str | None:
    """Why a power that text gives only for some targets is not for this one."""
    if "only_at" not in game.words:
        return None
    found = _free_forms(game, me, power)
    if not found and power not in IN_ATTACKS:
        found = list(rules(game, "can_use", me, lambda scope, rule: power in words_meant(game, scope, rule.value)))
        narrow = {scope.text.name for scope, _ in found if power not in scope.text.grants}
        if not narrow.issuperset(game.usable(me).plain_vias(power)):
            return None
    if not found or any(
        "only_at" not in rule or _is_one_of(game, scope, rule, "only_at", target, unknown=True) for scope, rule in found
    ):
        return None
    return f"{found[0][0].text.name} does not let {me.label} use {name_of(power)} on {target.label}."


def is_unguarded(game: Game, figure: Figure, power: str) -> bool:
    """A text that denies a SAFEGUARD denies it whatever gives it."""
    return any(rules(game, "cannot_use", figure, lambda scope, rule: f"safeguard-{power}" in rule.value))


def why_safe(game: Game, target: Figure, source: Figure, power: str) -> str | None:
    def guards(scope: Scope, rule: Node) -> bool:
        return power in words_meant(game, scope, rule.value) and fits(game, scope, rule.get("from", "anyone"), source)

    for scope, _ in () if is_unguarded(game, target, power) else rules(game, "safeguard", target, guards):
        return f"{target.label} is safe from {source.label}'s {name_of(power)}, by {scope.text.name}."
    return None


def why_refused(game: Game, me: Figure, power: str, target: Figure) -> str | None:
    return why_safe(game, target, me, power) or why_not_on(game, me, power, target)
