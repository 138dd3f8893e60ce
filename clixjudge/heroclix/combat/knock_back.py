"""Knock back: who goes, which way, how far, and what stops them."""

from collections.abc import Mapping
from typing import NamedTuple

from clixjudge.core.hints import key, off_page, phrase
from clixjudge.core.lines import heading, is_direct
from clixjudge.core.marks import on_target
from clixjudge.core.names import counted, listing
from clixjudge.core.squares import DIRECTIONS, Square, around, distance, flanks, is_diagonal, parse_square
from clixjudge.heroclix.board import line_of_fire
from clixjudge.heroclix.board.adjacency import lying_across, nearness, part_from_all, parted_by, parted_by_terrain
from clixjudge.heroclix.cards.profile import Text
from clixjudge.heroclix.combat.damage import deal
from clixjudge.heroclix.combat.targeting import immunity
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.attempts import Damage
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.text_run import Doubt
from clixjudge.heroclix.model.board import BLOCKING
from clixjudge.heroclix.model.rule_flags import RuleFlag
from clixjudge.heroclix.model.state import MOVED, Figure
from clixjudge.heroclix.model.text_state import Event
from clixjudge.heroclix.texts.active import rule_that
from clixjudge.heroclix.texts.active import rules as rules_for
from clixjudge.heroclix.texts.altering import lifted
from clixjudge.heroclix.texts.evaluate import is_place
from clixjudge.heroclix.texts.events import happens, would
from clixjudge.heroclix.vocabulary import name_of, rule_of

# The ways in which a path may stop; each edition tests them in its own order.
DISTANCE, FIGURE, BLOCKED, EDGE, HIGHER, FALL = "distance", "figure", "wall", "edge", "higher", "drop"
_ALL_THE_WAY = "that is the full distance"
_BEHIND = {FIGURE: "a figure", BLOCKED: "a wall or blocking terrain", EDGE: "the edge of the map", FALL: "a drop"}


class Footing(NamedTuple):
    """What bears on knocking one figure back, noted before its dial turns."""

    firm: tuple[str, str] | None
    rides: str | None
    spared: str | None
    # Texts that might have held it firm. They count only if it comes to a knock back.
    doubts: tuple[tuple[Doubt, Text], ...] = ()
    any_direction: bool = False


def footing_of(game: Game, source: Figure, figure: Figure, *, any_size: bool = False, any_way: bool = False) -> Footing:
    firm = None
    with game.unrecorded():
        bans = (rule_that(game, "cannot", figure, what, source) for what in ("be-knocked-back", "be-placed"))
        ban, larger = next(filter(None, bans), None), game.size(figure) > game.size(source)
        too_large = larger and not (any_size or rule_that(game, "can", source, "knock-back-larger"))
        doubts = tuple(game.record.doubts.items())
    if figure.name == source.name and not any_way:
        firm = "no square leads away from itself", "knock-back"
    elif ability := game.has(figure, RuleFlag.STANDS_FIRM) or game.has(figure, RuleFlag.CANNOT_MOVE):
        firm = f"it has {name_of(ability)}", rule_of(ability)
    elif ban:
        firm = f"{ban.text.name} forbids it", ban.text.rule
    elif figure.large_base:
        firm = "it has a large base", "large-bases"
    elif game.edition.size.larger_prevails and too_large:
        firm = f"it is larger than {source.label}", "size"
    elif figure.side != source.side and (rule := immunity(game, figure)):
        firm = "it is immune", rule
    rides, spared = (game.has(figure, flag) for flag in (RuleFlag.RIDES_THE_BLOW, RuleFlag.SPARED_KNOCK_BACK_DAMAGE))
    return Footing(firm, rides, spared, doubts)


def footings_before(game: Game, attack: Attack) -> dict[str, Footing]:
    """For every figure, since the damage may be passed on to one that was not hit."""
    me = game[attack.attacker]
    attack.knock_back = attack.knock_back or game.has(me, RuleFlag.KNOCKS_BACK)
    if not (attack.knock_back or attack.doubles):
        return {f.name: footing_of(game, me, f) for f in game.figures if game.has(f, RuleFlag.RIDES_THE_BLOW)}
    with game.unrecorded():
        return {figure.name: footing_of(game, me, figure) for figure in game.figures}


def knock_back_the_hurt(game: Game, attack: Attack, attacker: Figure, footing: Mapping[str, Footing]) -> None:
    """Step 6 of an attack."""
    hurt = [game[name] for name in attack.damaged if name in footing and game[name].in_play]
    if not hurt:
        return None
    rules = game.edition.knock_back
    if rules.needs_an_enemy_hurt and all(game[name].side == attacker.side for name in attack.damaged):
        return game.step("No enemy took damage, so nobody is knocked back.", "knock-back")
    forced = attack.doubles or attack.knock_back
    wish = game.ordered("knockback")
    if wish is False:
        if rules.optional or not forced:
            return game.step("The knock back is optional, and is declined.", "knock-back")
        game.step("Knock back cannot be declined in this edition.", "knock-back")
    friends = [f for f in hurt if f.side == attacker.side and not footing[f.name].firm]
    if wish is None and rules.optional and friends and not _taken_despite(game, attacker, friends):
        return None
    if attack.doubles:
        game.step("The hit was rolled with doubles, which causes knock back.", "knock-back")
    elif cause := attack.knock_back or footing[hurt[0].name].rides:
        game.step(f"{name_of(cause)} causes knock back.", rule_of(cause))
    source = attacker._replace(at=attack.shot_from or attacker.at)
    for figure in farthest_first(source, hurt):
        knock_back(game, source, figure, rules.squares or attack.damaged[figure.name], footing[figure.name])


def farthest_first(source: Figure, figures: list[Figure]) -> list[Figure]:
    return sorted(figures, key=lambda f: -min((distance(a, b) for a in source.at for b in f.at), default=0))


def _taken_despite(game: Game, attacker: Figure, friends: list[Figure]) -> bool:
    """An optional knock back is for all of the targets or none, and nobody is presumed to want it for a friend."""
    names = listing(friend.label for friend in friends)
    prompt = f"Does {attacker.label} knock back everybody that it damaged, its own side's {names} included?"
    answer = game.offer("knockback", attacker, prompt, ("no", "yes"))
    if answer is None:
        how = off_page("; `knockback: true` takes it")
        game.record.assume(f"{attacker.label} declines to knock back its own side's {names}{how}.")
    if answer != "yes":
        game.step("The knock back is optional, for all of the targets or none, and is declined.", "knock-back")
    return answer == "yes"


def knock_back(game: Game, source: Figure, figure: Figure, squares: int, footing: Footing) -> None:
    game.record.doubts.update(footing.doubts)
    if footing.firm:
        return game.step(f"{figure.label} is not knocked back: {footing.firm[0]}.", footing.firm[1])
    if not game[figure.name].in_play:
        return None
    powers = game.texts.actions[-1][2] if game.texts.actions else ()
    event = would(game, Event("knock-back", source.name, (figure.name,), powers, amount=squares))
    if event is None or not game[event.whom[0]].in_play:
        return None
    from clixjudge.heroclix.texts.placing import goes_ahead

    if event.whom != (figure.name,):
        figure = game[event.whom[0]]
        footing = footing_of(game, source, figure)
        if footing.firm:
            return knock_back(game, source, figure, squares, footing)
    figure, squares = figure._replace(at=game[figure.name].at), event.amount or 0
    if not goes_ahead(game, event._replace(name="placed", facts=frozenset({"knock-back"}))):
        return None
    text = f"{figure.label} is knocked back up to {counted(squares, 'square')}."
    game.step(on_target(text, {"figure": figure.name, "knock_back": squares}), "knock-back")
    stop, amount = _slide(game, source, figure, squares, footing) if game.placed else _without_a_map(game, figure)
    with game.within(stop, amount, footing.spared):
        happens(game, event._replace(at=game[figure.name].at))
        if game[figure.name].at != figure.at or not game.placed:
            happens(game, event._replace(name="placed", at=game[figure.name].at, facts=frozenset({"knock-back"})))
    if not amount or not game[figure.name].in_play:
        return None
    spared = footing.spared or game.has(figure, RuleFlag.SPARED_KNOCK_BACK_DAMAGE)
    if spared := spared or (game.has(figure, RuleFlag.SPARED_FALLS) if stop == FALL else None):
        return game.step(f"{name_of(spared)}: {figure.label} is dealt no knock back damage.", rule_of(spared))
    game.step(f"{figure.label} is dealt {amount} knock back damage, apart from any other.", "knock-back-damage")
    blow = Damage(figure.name, amount, knocked_by=source.name if game.find(source.name) else figure.name)
    if any(power.reducer(blow) for power in game.usable(figure).powers):
        game.reading("reducing-knock-back", "Knock back damage is ordinary damage, so a reducer applies.")
    deal(game, blow)


def _damage_for(game: Game, stop: str) -> int:
    return game.edition.knock_back.fall_damage if stop == FALL else int(stop in (BLOCKED, EDGE, HIGHER))


def _without_a_map(game: Game, figure: Figure) -> tuple[str, int]:
    behind = game.ordered("behind")
    if behind in (None, FALL):
        part_from_all(game, figure)
    if behind is None:
        how = phrase("say what is `behind` it", options=f"name it with {key('behind')}")
        game.record.assume(f"Nothing stops {figure.label}'s knock back; if something does, {how}.")
        return DISTANCE, 0
    game.step(f"{figure.label} is stopped by {_BEHIND[behind]} behind it.", "knock-back")
    return behind, _damage_for(game, behind)


def _direction(game: Game, source: Figure, figure: Figure, any_way: bool) -> tuple[int, int]:
    here = figure.at[0]
    origin = min(source.at, key=lambda s: (distance(s, here), not is_direct(s, here), nearness(s, here)))
    if len(source.at) > 1:
        game.record.assume(f"{source.label} knocks {figure.label} back from {origin}, the nearest square of its base.")
    using = game.texts.actions[-1][2] if game.texts.actions else ()
    given = game.ordered_for("towards", figure)
    if any_way or (given and any(lifted(game, source, power, "any-direction") for power in using)):
        ways = {str(here.shifted(*step)): step for step in DIRECTIONS if game.board.map.holds(here.shifted(*step))}
        prompt = f"Towards which square does {source.label} knock {figure.label} back?"
        return ways[game.choose("towards", source, prompt, list(ways), given and str(given))]
    if is_direct(origin, here) and origin != here:
        return heading(origin, here)
    if not game.edition.knock_back.attacker_picks_direction and origin != here:
        game.step(f"{origin} and {here} are not in line, so the path is the nearest perfect diagonal.", "knock-back")
        return heading(origin, here)
    dx, dy = heading(origin, here)
    away = [(dx, dy), (dx, 0), (0, dy)] if origin != here else list(DIRECTIONS)
    options = {str(here.shifted(*step)) if game.board.map.holds(here.shifted(*step)) else EDGE: step for step in away}
    prompt = f"Towards which square does {source.label} knock {figure.label} back?"
    game.reading("knock-back-direction", "Off a straight line, the attacker picks the direction.")
    return options[game.choose("towards", source, prompt, list(options), given and str(given))]


def _slide(game: Game, source: Figure, figure: Figure, squares: int, footing: Footing) -> tuple[str, int]:
    """Place the figure square by square. Returns what stopped it and the damage that this deals."""
    rules, level = game.edition.knock_back, game.board.map.level
    steered = game.ordered_for("towards", figure) and rule_that(game, "can", source, "knock-back-any-way")
    any_way = footing.any_direction or bool(steered)
    step = _direction(game, source, figure, any_way)
    if game.ordered("behind"):
        game.record.assume(f"The map decides what stops a knock back, so {key('behind')} is not used.")
    path, stop, found = _path_until_stopped(game, figure, step, squares)
    here, ahead = path[-1], path[-1].shifted(*step)
    amount = _damage_for(game, stop)
    while game.board.terrain(path[-1]) == BLOCKING:
        game.record.assume(f"{figure.label} soars over blocking terrain but cannot end on it, so it stops short of it.")
        path.pop()
    over_the_rim = game.board.map.holds(ahead) and level(ahead) < level(here) and not figure.soaring
    if stop == FIGURE and over_the_rim and rules.attacker_picks_landing and _landings(game, figure, here):
        stop, amount, found[FALL] = FALL, rules.fall_damage, "it falls from the rim"
        path.append(ahead)
    elif stop == FIGURE and over_the_rim and rules.occupied_landing_damage:
        stop, amount = FALL, rules.occupied_landing_damage
        found[FALL] = f"{found[FIGURE]}, below the rim"
    if stop == FALL and rules.attacker_picks_landing and level(path[-1]) < level(path[-2]):
        path[-1] = _landing(game, source, figure, path[-2])
    _note_doubts(game, stop, found, here, ahead)
    met = game.occupant(ahead) if stop in (FIGURE, BLOCKED) and len(path) <= squares else None
    game.texts.bumped = met.name if met and not parted_by_terrain(game, here, ahead, levels=True) else None
    line_of_fire.touch(game, path[0], path[1:])
    game.record.paths.append(tuple(path))
    left = figure.left_start or (len(path) > 1 and game.edition.turn.has_left_start(game.state, figure, path))
    game.put(game[figure.name].marked(MOVED)._replace(at=(path[-1],), left_start=left))
    went = f"goes {counted(len(path) - 1, 'square')} to {path[-1]}" if len(path) > 1 else f"stays on {path[-1]}"
    text = f"{figure.label} {went}: {found[stop]}."
    if found[stop] == _ALL_THE_WAY and len(path) == squares + 1:
        text = on_target(text, {"figure": figure.name, "knocked_to": str(path[-1])})
    game.step(text, "knock-back")
    return stop, amount


def _path_until_stopped(
    game: Game, figure: Figure, step: tuple[int, int], squares: int
) -> tuple[list[Square], str, dict[str, str]]:
    """The squares passed, the stop that counts, and the words for every stop found there."""
    rules, level = game.edition.knock_back, game.board.map.level
    path = [figure.at[0]]
    while True:
        here, ahead = path[-1], path[-1].shifted(*step)
        fell = len(path) > 1 and level(here) < level(path[-2]) and not figure.soaring
        found = _stops_ahead(game, figure, here, ahead)
        if fell:
            found[FALL] = f"it has fallen from level {level(path[-2])} to level {level(here)}"
        elif len(path) > squares:
            found[DISTANCE] = _ALL_THE_WAY
        if len(path) > 1 and not fell and (text := _halting(game, figure, here)):
            return path, DISTANCE, {DISTANCE: f"{text} stops it there"}
        if stop := next((stop for stop in rules.stops if stop in found), None):
            return path, stop, found
        if (
            not figure.soaring
            and is_diagonal(here, ahead)
            and all(_walls_in(game, here, flank) for flank in flanks(here, ahead))
        ):
            text = f"Higher ground beside the corner between {here} and {ahead} stops no knock back."
            game.reading("knock-back-past-higher-ground", text)
        path.append(ahead)


def _halting(game: Game, figure: Figure, square: Square) -> str | None:
    found = rules_for(game, "knock_back_ends_in", figure, lambda scope, rule: is_place(game, scope, rule.value, square))
    return next((scope.text.name for scope, _ in found), None)


def _stops_ahead(game: Game, figure: Figure, here: Square, ahead: Square) -> dict[str, str]:
    board, found = game.board, {}
    if not board.map.holds(ahead):
        return {EDGE: "the edge of the map is next"}
    if (occupant := game.occupant(ahead)) and (wall := rule_that(game, "can", occupant, "stop-knock-back-as-a-wall")):
        found[BLOCKED] = f"{occupant.label} stands on {ahead}, and is as blocking terrain by {wall.text.name}"
    elif occupant:
        found[FIGURE] = f"{occupant.label} stands on {ahead}"
    elif across := lying_across(game, here, ahead):
        found[FIGURE] = f"{across.label}'s base lies across the corner before {ahead}"
    if figure.soaring:
        return found
    if board.terrain(ahead) == BLOCKING:
        found[BLOCKED] = f"{ahead} is blocking terrain"
    elif parting := parted_by_terrain(game, here, ahead, levels=False):
        found[BLOCKED] = parting
    if board.map.level(ahead) > board.map.level(here):
        found[HIGHER] = f"{ahead} is on a higher level"
    return found


def _walls_in(game: Game, here: Square, flank: Square) -> bool:
    return game.board.terrain(flank) == BLOCKING or game.board.map.level(flank) > game.board.map.level(here)


def _note_doubts(game: Game, stop: str, found: Mapping[str, str], here: Square, ahead: Square) -> None:
    if stop != DISTANCE and len({_damage_for(game, other) for other in found}) > 1:
        game.reading("two-stops", "Two things stop the path at once; the one that the book lists first decides.")
    board = game.board
    at_corner = stop == BLOCKED and is_diagonal(here, ahead) and board.terrain(ahead) != BLOCKING
    if at_corner and any(board.terrain(flank) == BLOCKING for flank in flanks(here, ahead)):
        game.reading("knock-back-at-a-corner", "A corner closed by blocking squares stops a knock back as walls do.")


def _landings(game: Game, figure: Figure, rim: Square) -> list[Square]:
    board = game.board
    below = (s for s in around(rim) if board.map.holds(s) and board.map.level(s) < board.map.level(rim))
    free = (s for s in below if board.terrain(s) != BLOCKING and not game.occupant(s))
    return [square for square in free if not parted_by(game, rim, square, levels=False)]


def _landing(game: Game, source: Figure, figure: Figure, rim: Square) -> Square:
    given = game.ordered_for("landing", figure)
    options = [str(square) for square in _landings(game, figure, rim)]
    return parse_square(
        game.choose("landing", source, f"Where does {figure.label} land?", options, given and str(given))
    )
