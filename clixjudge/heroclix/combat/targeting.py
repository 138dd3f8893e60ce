"""Who may be targeted. Each check raises Illegal with the reason, or records why the target is legal."""

from __future__ import annotations

from collections.abc import Sequence

from clixjudge.core.errors import Illegal, InputError
from clixjudge.core.hints import file_only, off_page
from clixjudge.core.marks import routine, standing
from clixjudge.core.names import counted, listing
from clixjudge.core.squares import Square, distance, edge
from clixjudge.heroclix.board import line_of_fire, obstacles
from clixjudge.heroclix.board.adjacency import adjacent, adjacent_enemies, gap, why_apart
from clixjudge.heroclix.combat.text_targeting import note_owed, text_refusal, waived
from clixjudge.heroclix.combat.values import changes_to, combat_value
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power, ValueAsked
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.rule_flags import RuleFlag
from clixjudge.heroclix.model.state import SIDELINE, Effect, Figure, Kind
from clixjudge.heroclix.texts.active import rules
from clixjudge.heroclix.texts.altering import from_any_square, lifted, say_once
from clixjudge.heroclix.vocabulary import name_of, rule_of

NO_POSITIONS = standing("No positions were given, so range, adjacency and line of fire are taken to be legal.")


def targets_of(game: Game, me: Figure, action: Action, candidates: Sequence[Figure], rule: str) -> list[Figure]:
    """The figures that an order names; if it names none, the only candidate or the one chosen."""
    if action.target:
        return [game.named(name) for name in action.target]
    if not candidates:
        raise Illegal(f"{me.label} has nobody to target.", rule)
    return [game[game.choose("target", me, f"Whom does {me.label} target?", [figure.name for figure in candidates])]]


def one_target(game: Game, me: Figure, action: Action, candidates: Sequence[Figure], rule: str) -> Figure:
    targets = targets_of(game, me, action, candidates, rule)
    if len(targets) > 1:
        raise Illegal(f"{name_of(rule)} has one target, not {len(targets)}.", rule)
    require_in_play(targets[0])
    game.record.involve(targets[0], "target")
    return targets[0]


def enemies_of(game: Game, me: Figure) -> list[Figure]:
    return [figure for figure in game.figures if figure.side != me.side]


def friends_of(game: Game, me: Figure) -> list[Figure]:
    """Other than itself."""
    return [figure for figure in game.figures if figure.side == me.side and figure.name != me.name]


def require_in_play(figure: Figure) -> None:
    if figure.captor:
        raise Illegal(f"{figure.label} is a captive, and off the battlefield.", "using-powers")
    if figure.click and not figure.in_play:
        where = "on the Sideline" if figure.zone == SIDELINE else "off the map"
        raise Illegal(f"{figure.label} is {where}, so it cannot act or be chosen.", "using-powers")
    if not figure.in_play:
        raise Illegal(f"{figure.label} has been KO'd.", "knocked-out")


def require_enemy(me: Figure, target: Figure, rule: str) -> None:
    if target.side == me.side:
        who = "itself" if target.name == me.name else f"{target.label}, which is friendly"
        raise Illegal(f"{me.label} cannot target {who}.", rule)


def require_friend(me: Figure, target: Figure, rule: str) -> None:
    if target.side != me.side or target.name == me.name:
        raise Illegal(f"{name_of(rule)} needs another friendly figure, and {target.label} is not one.", rule)


def immunity(game: Game, figure: Figure, harmless: bool = False) -> str | None:
    """The rule by which enemies cannot touch the figure, if any. `harmless`: not by an attack, damage or knock back."""
    state, turn = game.state, game.edition.turn
    exposed = harmless and turn.open_to_harmless_powers(state, figure)
    if state.first_round and not exposed:
        immune = turn.immune_in_first_round(state, figure)
        _note_unknown_start(game, figure, immune)
        if immune:
            return "first-round-immunity"
    return game.has(figure, RuleFlag.UNTOUCHABLE)


def _note_unknown_start(game: Game, figure: Figure, immune: bool) -> None:
    state, turn = game.state, game.edition.turn
    if figure.at and game.board.map.start:
        return
    if figure.at and turn.starting_area(state, figure.side):
        where = f"{figure.label} is {'on' if immune else 'off'} {figure.side}'s starting edge"
        if figure.began_at and immune and turn.starting_area(state, figure.side).isdisjoint(figure.at):
            return
        how = off_page("; the map's `start` or `began_at` can correct it")
        game.record.assume(f"{where}, going by where the figures stand{how}.")
    elif immune:
        game.record.assume(f"{figure.label} has not left its starting area.")
    elif turn.immune_in_first_round(state, figure._replace(left_start=False, began_at=figure.at)):
        game.record.assume(f"{figure.label} has left its starting area, since it has moved and the map shows none.")


def refusal(game: Game, source: Figure, target: Figure, effect: str | None, harmless: bool = False) -> Illegal | None:
    """Why `source` may not affect `target` with a power, or (None) with a plain attack, wherever they stand."""
    if source.side != target.side and (rule := immunity(game, target, harmless)):
        when = " in the first round" if rule == "first-round-immunity" else ""
        return Illegal(f"{target.label} is immune to enemies{when}.", rule)
    if source.soaring and not target.soaring:
        return Illegal(f"{source.label} is soaring, and can affect only soaring figures.", "soaring")
    for power in game.usable(target).powers:
        if reason := power.refuses(game, target, source, effect):
            return Illegal(reason, power.rule)
    return None


def require_targetable(
    game: Game, source: Figure, target: Figure, effect: str | None, harmless: bool = False, attack: Attack | None = None
) -> None:
    require_in_play(target)
    if not (attack and effect) and (barred := text_refusal(game, source, target, attack, effect)):
        raise barred
    if not attack:
        note_owed(game, source, target)
    if problem := refusal(game, source, target, effect, harmless):
        raise problem
    for bar in game.effects_on(source, Kind.CANNOT_TARGET):
        if bar.what == target.name:
            text = f"{name_of(bar.power)}: {source.label} cannot target {target.label} again this turn."
            raise Illegal(text, bar.power)


def require_adjacent(game: Game, me: Figure, target: Figure, rule: str) -> None:
    if not game.placed:
        game.record.assume(NO_POSITIONS)
    elif not adjacent(game, me, target) and "adjacency" not in waived(game, me, target, (rule,)):
        raise Illegal(f"{target.label} is not adjacent to {me.label}: {why_apart(game, me, target)}.", rule)


def require_close(game: Game, me: Figure, target: Figure) -> None:
    if not game.placed and me.soaring == target.soaring:
        return game.record.assume(NO_POSITIONS)
    game.record.touched.update(me.at + target.at)
    if adjacent(game, me, target):
        return game.step(
            routine(f"{me.label} makes a close attack on {target.label}, which is adjacent."), "close-attack"
        )
    board = game.board
    pairs = ((a, b) for a in me.at for b in target.at)
    if not (me.soaring or target.soaring) and (
        stairs := next((edge(a, b) for a, b in pairs if edge(a, b) in board.map.stairs and not board.wall(a, b)), None)
    ):
        if game.edition.terrain.close_attacks_on_stairs:
            return game.step(f"The stairs at {stairs} allow a close attack on {target.label}.", "stairs")
        game.reading("close-attack-on-stairs", f"The stairs at {stairs} join their squares for movement only.")
    reaching = [power for power in game.usable(me).powers if type(power).reaches is not Power.reaches]
    for power in reaching:
        if power.reaches(game, me, target):
            return game.step(f"{power.name} lets {me.label} make a close attack on {target.label}.", power.rule)
    why = why_apart(game, me, target)
    if reaching:
        why += f"; nor is it within the distance and line that {listing((p.name for p in reaching), 'or')} allows"
    raise Illegal(f"{target.label} is not adjacent to {me.label}: {why}.", "close-attack")


def require_free_to_shoot(game: Game, me: Figure, target: Figure | None) -> None:
    """A figure next to an enemy makes no range attack, unless something lets it."""
    enemies = adjacent_enemies(game, me)
    if not enemies:
        return
    ability = None if me.soaring else game.has(me, RuleFlag.SHOOTS_WHEN_ADJACENT)
    if ability:
        game.step(f"{name_of(ability)} lets {me.label} shoot while adjacent to an enemy.", rule_of(ability))
        if RuleFlag.SHOOTS_PAST_ENEMIES in game.usable(me).roots and target not in enemies:
            game.reading("sharpshooter", "A Sharpshooter next to an enemy may also shoot at one farther off.")
    elif target in enemies and all(game.has(e, RuleFlag.MAY_BE_SHOT_WHEN_ADJACENT) and not e.soaring for e in enemies):
        game.step(f"Every enemy next to {me.label} is hovering, so it may shoot one of them.", "hovering")
    else:
        names = listing(enemy.label for enemy in enemies)
        raise Illegal(
            f"{me.label} is adjacent to an enemy ({names}), so it cannot make a range attack.", "range-attack"
        )


def shooting_range(game: Game, me: Figure, attack: Attack | None, *more: Effect) -> int | None:
    """The range of a range attack; None for a figure that is only assumed to reach."""
    with game.unrecorded():
        changes = [*changes_to(game, ValueAsked(me, "range", attack)), *more]
    set_by_effect = any(change.kind in (Kind.REPLACE, Kind.MINIMUM) for change in changes)
    if me.printed("range") is None and not game.placed:
        game.record.assume(f"No range was given for {me.label}, so it is taken to reach.")
        return None
    if me.printed("range") == 0 and not set_by_effect and game.edition.attack.rule_of_zeros:
        raise Illegal(f"{me.label} has a printed range of 0, so it cannot make a range attack.", "rule-of-zeros")
    reach = combat_value(game, me, "range", attack, *more)
    if reach == 0:
        raise Illegal(f"{me.label} has a range of 0, which reaches nobody.", "range")
    if me.printed("range") == 0 and not set_by_effect:
        game.reading("range-zero", "Modifiers may raise a printed range of 0.")
    return reach


def require_line(
    game: Game, eye: line_of_fire.LineOfFire, me: Figure, ends: Sequence[Square], target: Figure | None, reach: int
) -> line_of_fire.Sight:
    """The best line to a figure or a square, which must be within `reach` and not blocked."""
    name = target.label if target else str(ends[0])
    away = min(distance(a, b) for a in me.at for b in ends)
    if away > reach:
        raise Illegal(f"{name} is {counted(away, 'square')} from {me.label}, beyond a range of {reach}.", "range")
    sight = eye.best(me.at, ends, target, reach)
    line_of_fire.explain(game, sight)
    if sight.rank == obstacles.BLOCKS and (decider := sight.decider):
        raise Illegal(f"The line of fire to {name} is blocked by {decider.what}.", decider.rule)
    game.step(routine(f"{name} is {counted(sight.distance, 'square')} away, within a range of {reach}."), "range")
    return sight


def require_in_sight(game: Game, me: Figure, target: Figure, reach: int, power: str | None = None) -> None:
    """For a power that needs range and line of fire. A figure always has both to itself."""
    if not game.placed:
        game.record.assume(NO_POSITIONS)
    elif target.name != me.name:
        free = waived(game, me, target, (power,) if power else game.texts.actions[-1][2] if game.texts.actions else ())
        reach = max(reach, gap(me, target)) if "range" in free else reach
        unseen = "line" in free or bool(power and lifted(game, me, power, "any-line"))

        def check(standing: Figure) -> None:
            if not unseen or gap(standing, target) > reach:
                require_line(game, line_of_fire.LineOfFire(game, standing), standing, target.at, target, reach)

        from_any_square(game, me, power or "", check)


def sees(
    game: Game, me: Figure, target: Figure, reach: int | None = None, eye: line_of_fire.LineOfFire | None = None
) -> line_of_fire.Sight | None:
    """The line to a figure on the map, if it is within `reach` and not blocked."""
    if not (me.at and target.at) or (reach is not None and gap(me, target) > reach):
        return None
    sight = (eye or line_of_fire.LineOfFire(game, me)).best(me.at, target.at, target, reach)
    return sight if sight.rank != obstacles.BLOCKS else None


def power_range(game: Game, me: Figure, power: str, minimum: int) -> int:
    """The figure's range for a power that has a minimum range."""
    found = list(rules(game, "least_range", me, lambda _, rule: power in rule.value))
    minimum = min((rule["is"] for _, rule in found if "is" in rule), default=minimum)
    minimum += sum(rule["by"] for _, rule in found)
    for scope, _ in found:
        say_once(game, scope, f"{me.label}'s {name_of(power)} has a minimum range of {minimum}.")
    if me.printed("range") is None and not game.placed:
        return minimum
    changes = [Effect(Kind.MINIMUM, me.name, "range", minimum, power)]
    for scope, rule in rules(game, "range_with", me, lambda _, rule: power in rule.value):
        source = scope.holder.name if game.find(scope.holder.name) else None
        change = Effect(Kind.MODIFIER, me.name, "range", rule["by"], scope.text.rule, source, side=scope.side)
        changes.append(change._replace(via=scope.text.name))
    return combat_value(game, me, "range", None, *changes)


def require_map(game: Game, what: str) -> None:
    if not game.placed:
        text = f"{what} needs the figures' positions."
        raise InputError(file_only(f"{text} Give each figure an `at`.", page=text))
