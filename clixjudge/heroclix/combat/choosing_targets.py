"""Step 1 of an attack: who its targets are, and whether it may target them."""

from collections.abc import Collection

from clixjudge.core.errors import Illegal, InputError
from clixjudge.core.hints import key
from clixjudge.core.names import counted, listing
from clixjudge.heroclix.board import line_of_fire, obstacles
from clixjudge.heroclix.board.adjacency import gap
from clixjudge.heroclix.combat.attack_roll import attack_event
from clixjudge.heroclix.combat.targeting import (
    NO_POSITIONS,
    require_adjacent,
    require_close,
    require_enemy,
    require_free_to_shoot,
    require_line,
    require_targetable,
    shooting_range,
)
from clixjudge.heroclix.combat.text_targeting import bolts_of, on_lines, owed, text_refusal, waived
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.model.action_types import CLOSE, RANGED
from clixjudge.heroclix.model.rule_flags import RuleFlag
from clixjudge.heroclix.model.state import Effect, Figure, Kind
from clixjudge.heroclix.texts.active import rule_that
from clixjudge.heroclix.texts.events import would
from clixjudge.heroclix.texts.scope import POSITIONS, Unknown, doubt, say
from clixjudge.heroclix.texts.standing import announce_standing
from clixjudge.heroclix.vocabulary import name_of, rule_of


def _name_targets(game: Game, attack: Attack) -> None:
    announce_standing(game, [attack.attacker, *attack.targets])
    me = game[attack.attacker]
    if attack.sweep:
        attack.divided = False
        attack.sweep(game, attack)
        _spare_the_shielded(game, me, attack)
    else:
        _check_count(game, me, attack)
        for name in attack.targets:
            game.record.involve(game[name], "target")
            require_legal_target(game, attack, game[name])
        _require_owed(game, me, attack)


def choose_targets(game: Game, attack: Attack) -> None:
    me = game[attack.attacker]
    game.skippable(_name_targets, attack)
    spare = [game.named(name).name for name in game.ordered("retarget")]
    waiting, chosen = list(attack.targets), list(attack.targets)
    for place, name in enumerate(waiting):
        with game.within("targeting", place):
            dodged = name in attack.targets and _dodges(game, attack, game[name])
        # A text may have made another figure the only target.
        taken_over = not set(attack.targets) <= set(chosen)
        other = (
            next((other for other in spare if other not in chosen), None)
            if dodged and not (attack.sweep or taken_over)
            else None
        )
        if other and (ban := rule_that(game, "cannot", me, "retarget", game[name])):
            say(game, ban, f"{me.label} cannot choose another target.")
        elif other:
            game.step(f"{me.label} targets {game[other].label} in {game[name].label}'s place.", "choosing-targets")
            attack.chosen += (other,)
            for names in (attack.targets, waiting, chosen):
                names.append(other)
            require_legal_target(game, attack, game[other])
    if attack.spread and attack.targets:
        attack.spread(game, attack)
    for stage in attack.on_targeted:
        stage(game, attack)


def _dodges(game: Game, attack: Attack, target: Figure) -> bool:
    """Whether a power of the figure keeps it from being targeted. A text may turn the attack aside too."""
    game.record.involve(target, "target")
    dodgers = [power for power in game.usable(target).powers if power.can_dodge]
    if dodgers and attack.no_dodging:
        game.step(f"{name_of(attack.no_dodging)}: {target.label} cannot use {dodgers[0].name}.", attack.no_dodging)
    elif any(power.dodges(game, target, attack) for power in dodgers):
        attack.targets = [name for name in attack.targets if name != target.name]
        return True
    event = would(game, attack_event(attack, "targets", [target.name]))
    instead = event.whom if event else ()
    names = (each for name in attack.targets for each in (instead if name == target.name else (name,)))
    attack.targets = list(dict.fromkeys(names))
    return event is None


def _spare_the_shielded(game: Game, me: Figure, attack: Attack) -> None:
    """An attack that finds its own targets passes over those that it may not target, and needs one that it may."""
    refusals = {name: text_refusal(game, me, game[name], attack, None) for name in attack.targets}
    for name, refusal in refusals.items():
        if refusal and all(refusals.values()):
            raise refusal
        if refusal:
            game.step(refusal.message, refusal.rule)
            attack.targets.remove(name)


def _require_owed(game: Game, me: Figure, attack: Attack) -> None:
    for scope, bound in owed(game, me):
        for figure in bound if all(figure.name not in attack.targets for figure in bound) else ():
            trial = attack.copied()
            trial.targets = [figure.name]
            try:
                with game.unrecorded():
                    require_legal_target(game, trial, figure)
            except Illegal:
                continue
            if game.placed:
                raise Illegal(f"{scope.text.name}: {me.label} can target {figure.label}, so it must.", scope.text.rule)
            doubt(game, scope, Unknown(POSITIONS), "must_target", me.name)


def require_choice(game: Game, attack: Attack, target: Figure) -> None:
    """For an attack with this one target."""
    require_legal_target(game, attack, target)
    _require_owed(game, game[attack.attacker], attack)


def _check_count(game: Game, me: Figure, attack: Attack) -> None:
    count = len(attack.targets)
    most, power = attack.most_targets or (bolts_of(game, me), None)
    means = name_of(power) if power else counted(most, "bolt")
    if len(set(attack.targets)) < count:
        raise Illegal("One attack cannot target a figure twice.", "choosing-targets")
    if count == 1:
        return
    if attack.single_target:
        raise Illegal(f"{name_of(attack.single_target)} allows only one target.", rule_of(attack.single_target))
    if attack.kind == CLOSE and not (attack.most_targets or game.edition.attack.bolts_in_close_attacks):
        raise Illegal("A close attack has one target; bolts count only in range attacks.", "multiple-targets")
    if count > most and power:
        raise Illegal(f"{means} allows {most} targets, not {count}.", rule_of(power))
    if count > most:
        raise Illegal(f"{me.label} has {means}, too few for {count} targets.", "multiple-targets")
    names = listing(game[name].label for name in attack.targets)
    game.step(f"With {means}, {me.label} targets {names} with one roll.", "multiple-targets")


def require_legal_target(game: Game, attack: Attack, target: Figure) -> None:
    me = game[attack.attacker]
    if target.side == me.side and target.name != me.name and (attack.deals_no_damage or attack.deals_zero):
        game.reading("harmless-attack-on-a-friend", "Even an attack for 0 or no damage may not target a friend.")
    require_enemy(me, target, "choosing-targets")
    for power in (None, *attack.using):
        require_targetable(game, me, target, power, attack=attack)
    free = {*waived(game, me, target, attack.powers, attacking=True), *attack.regardless}
    if attack.kind == RANGED:
        require_shot(game, attack, target, free)
    elif "adjacency" not in free and not free >= {"range", "line"}:
        if attack.adjacent_only and gap(me, target) > 1:
            require_adjacent(game, me, target, attack.adjacent_only)
        _require_reached(game, attack, target)
        if said_to_be_hindered(game):
            game.step("Hindering terrain does not affect a close attack.", "hindering-terrain")


def _require_reached(game: Game, attack: Attack, target: Figure) -> None:
    from clixjudge.heroclix.combat.piercing import pierce, piercing_reach

    me = game[attack.attacker]
    try:
        require_close(game, me, target)
    except Illegal:
        if me.soaring or target.soaring or not (sight := piercing_reach(game, me, target)):
            raise
        line_of_fire.explain(game, sight)
        game.step(f"Giant Reach lets {me.label} make a close attack on {target.label}.", "close-attack")
        pierce(game, attack, sight)


def said_to_be_hindered(game: Game) -> bool:
    hindered: bool = bool(game.actions) and game.ordered("hindered")
    if hindered and game.placed:
        raise InputError(
            f"{key('hindered')} is for a situation with no positions; here the map decides.", ("hindered",)
        )
    return hindered


def require_shot(game: Game, attack: Attack, target: Figure, free: Collection[str] = ()) -> None:
    """`free` holds those of range, line and adjacency that a text waives."""
    me = game[attack.attacker]
    if "adjacency" not in free:
        require_free_to_shoot(game, me, target)
    at_a_height = [Effect(Kind.HALVE, me.name, "range", power="soaring")] if target.soaring and not me.soaring else []
    reach = shooting_range(game, me, attack, *at_a_height)
    if "line" not in free and (said_to_be_hindered(game) or not game.placed):
        _line_without_a_map(game, attack, target)
    if not game.placed or reach is None:
        return game.record.assume(NO_POSITIONS)
    shooter = me._replace(at=attack.shot_from or attack.counted_from or me.at)
    if "range" in free:
        reach = max(reach, gap(shooter, target))
    if attack.aimed_from_attacker or "line" in free:
        if (away := gap(shooter, target)) > reach:
            raise Illegal(f"{target.label} is {away} squares from {shooter.at[0]}, beyond a range of {reach}.", "range")
        shooter, reach = me, max(reach, gap(me, target))
    if "line" in free:
        return None
    from clixjudge.heroclix.combat.piercing import pierce

    sight = require_line(game, line_of_fire.LineOfFire(game, shooter, shooting=True), shooter, target.at, target, reach)
    if sight.rank == obstacles.HINDERS:
        attack.hindered.add(target.name)
    pierce(game, attack, sight)


def _line_without_a_map(game: Game, attack: Attack, target: Figure) -> None:
    said = on_lines(game, game[attack.attacker], target)
    if "blocked" in said and "unblocked" not in said:
        raise Illegal(f"{said['blocked'][0]} blocks the line of fire to {target.label}.", said["blocked"][1])
    if "hindered" in said:
        game.step(f"{said['hindered'][0]} hinders the line of fire to {target.label}.", said["hindered"][1])
    if not (said_to_be_hindered(game) or "hindered" in said):
        return None
    if "unhindered" in said:
        return game.step(f"{said['unhindered'][0]}: the line of fire is not hindered.", said["unhindered"][1])
    if "unblocked" in said and not game.has(game[attack.attacker], RuleFlag.SEES_THROUGH_HINDERING):
        return attack.hindered.add(target.name)
    hinder(game, attack, target)


def hinder(game: Game, attack: Attack, target: Figure) -> None:
    """With no map, apply the judge's word that the line is hindered."""
    me = game[attack.attacker]
    if ability := game.has(me, RuleFlag.SEES_THROUGH_HINDERING):
        return game.step(f"{name_of(ability)}: {me.label}'s line of fire is not hindered.", rule_of(ability))
    for power in game.usable(target).powers:
        if power.hides(game, target, me, target.name in me.beside or me.name in target.beside):
            raise Illegal(
                f"{power.name} turns the hindered line of fire to {target.label} into a blocked one.", power.rule
            )
    attack.hindered.add(target.name)
