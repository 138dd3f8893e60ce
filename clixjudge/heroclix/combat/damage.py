"""The damage sequence: dealt, reduced, clicked, and perhaps a KO. Also healing."""

from collections.abc import Sequence
from functools import partial

from clixjudge.core.marks import TargetFacts, on_target
from clixjudge.core.names import counted
from clixjudge.heroclix.board import held_objects
from clixjudge.heroclix.combat.reducing import damage_taken
from clixjudge.heroclix.combat.revealing import announce, reveal, spend_stop, stopper
from clixjudge.heroclix.combat.scoring import score_loss
from clixjudge.heroclix.combat.text_damage import as_dealt, damage_event, replaced
from clixjudge.heroclix.engine import durations
from clixjudge.heroclix.engine.attempts import Damage
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.model.rule_flags import RuleFlag
from clixjudge.heroclix.model.state import KO_AREA, Effect, Figure, Kind, Until
from clixjudge.heroclix.model.text_state import Event
from clixjudge.heroclix.pieces.wearing import shed
from clixjudge.heroclix.texts.active import Found, effects, rule_that, rules
from clixjudge.heroclix.texts.amounts import amounts
from clixjudge.heroclix.texts.evaluate import fits
from clixjudge.heroclix.texts.events import happens, triggers_of, would, would_answer
from clixjudge.heroclix.texts.scope import Scope, say


def deal(game: Game, *blows: Damage) -> dict[str, int]:
    """Deal damage to several figures at once. Returns the clicks that each figure lost."""
    landing = [_passed_on(game, as_dealt(game, blow)) for blow in blows if game[blow.target].in_play]
    with game.within(*(blow._replace(attack=None) for blow in landing)):
        if not game.words:
            return _turn_dials(game, [blow._replace(amount=damage_taken(game, blow)) for blow in landing])
        dealt = [replaced(game, "damage-dealt", blow) for blow in landing]
        happens(game, *(damage_event("damage-dealt", blow, blow.amount) for blow in dealt if blow.amount))
        taken = [blow._replace(amount=damage_taken(game, blow)) for blow in dealt if game[blow.target].in_play]
        taken = [blow for blow in map(partial(replaced, game, "damage-taken"), taken) if blow.amount]
        before = effects(game, "when") if "damage-taken" in game.words else []
        lost = _turn_dials(game, taken)
        with game.within(tuple(lost.items()), *(blow.amount for blow in taken)):
            for event in (damage_event("damage-taken", blow, blow.amount) for blow in taken):
                _note_timing(game, event, before)
                happens(game, event, only=before)
        return lost


def _turn_dials(game: Game, taken: Sequence[Damage]) -> dict[str, int]:
    lost: dict[str, int] = {}
    for blow in taken:
        if blow.amount and game[blow.target].in_play:
            lost[blow.target] = lost.get(blow.target, 0) + _turn_dial(game, blow, blow.amount)
    return lost


def _note_timing(game: Game, event: Event, before: Sequence[Found]) -> None:
    """Say so where it matters that the triggers are those that showed before the dial turned."""
    if event.name not in game.words:
        return
    was, now = (
        {(scope.holder.name, scope.text.name) for scope, effect in found if would_answer(game, scope, effect, event)}
        for found in (before, effects(game, "when"))
    )
    for holder, text in sorted(was ^ now):
        fate = "is set off, though the damage takes it away" if (holder, text) in was else "appears too late for it"
        game.reading("damage-triggers", f"Damage is taken before the dial turns, so {text} {fate}.")


def _passed_on(game: Game, blow: Damage) -> Damage:
    figure = game[blow.target]
    if blow.amount and blow.avoidable:
        for power in game.usable(figure).powers:
            if other := power.passes_damage(game, figure, blow):
                return blow._replace(target=other.name)
    return blow


def _turn_dial(game: Game, blow: Damage, taken: int) -> int:
    figure = game[blow.target]
    character, start = figure.character, figure.click or 0
    if character.bystander:
        game.step(f"{figure.label} is a bystander and takes damage, so it is KO'd.", "bystanders")
        knock_out(game, game.update(figure, damage=figure.damage + 1), blow.source, blow)
        return 1
    if (change := _change_life(game, figure, -taken)) is not None:
        figure = game.update(game[figure.name], damage=figure.damage - change[0])
        if not change[1]:
            game.step(f"{figure.label} has none left, so it is KO'd.", "knocked-out")
            knock_out(game, figure, blow.source, blow)
        return -change[0]
    to_first = len(character.profile.dial) - start + 1
    for scope, _ in rules(game, "round_dial", figure) if taken >= to_first else ():
        if all(character.profile.dial[start - 1 :]):
            say(game, scope, f"{to_first} of the damage turns {figure.label} from click {start} round to click 1.")
            show_click(game, game.update(figure, damage=figure.damage + to_first), 1)
            return to_first + (_turn_dial(game, blow, taken - to_first) if taken > to_first else 0)
    click, stop = start, None
    while click < start + taken and character.click(click) and not stop:
        click += 1
        game.record.involve(figure._replace(click=click), "target")
        stop = stopper(game, figure, click, blow)
    revealed = reveal(game, figure, range(start + 1, click + 1), blow.source, blow)
    lost = click - start
    figure = game.update(figure, damage=figure.damage + lost)
    turning = f"{figure.label} takes {taken} damage and turns from click {start}"

    def told(text: str, to_click: int | None) -> str:
        facts = TargetFacts(figure=figure.name, taken=taken, from_click=start, to_click=to_click)
        return on_target(text, facts) if blow.attack else text

    if character.click(click) is None:
        spare = f"; the other {taken - lost} is lost" if lost < taken else ""
        game.step(told(f"{turning} to a KO, after {counted(lost, 'click')}{spare}.", None), "knocked-out")
        if following := next_dial(game, figure, click):
            show_click(game, figure, following)
        elif not knock_out(game, figure, blow.source, blow, last=click - 1):
            announce(game, revealed)
        return lost
    game.step(told(f"{turning} to click {click}.", click), "turning-the-dial")
    if stop and lost < taken:
        game.step(f"{stop[0]} halts the dial on click {click}; the other {taken - lost} is lost.", stop[1])
    if character.endless:
        game.record.assume(f"{figure.label}'s number of clicks is unknown, so it is never KO'd and its values stay.")
    show_click(game, figure, click)
    announce(game, revealed)
    if stop:
        spend_stop(game, figure, click)
    return lost


def _change_life(game: Game, figure: Figure, by: int) -> tuple[int, int] | None:
    """For a figure whose tokens stand in for its dial: by how many they change, and how many it then has."""
    for scope, rule in rules(game, "life_tokens", figure):
        had = figure.count_of(rule.value)
        now = min(max(had + by, 0), max(rule["most"], had))
        game.update(figure, counters=tuple(sorted((dict(figure.counters) | {rule.value.lower(): now}).items())))
        left = counted(now, f"{rule.value} token")
        say(game, scope, f"{figure.label}'s dial does not turn, and it has {left} in place of {had}.")
        return now - had, now
    return None


def next_dial(game: Game, figure: Figure, ko_click: int) -> int | None:
    """The first click of the dial on which a figure with several goes on."""
    later = range(ko_click, len(figure.character.profile.dial) + 1)
    click = next((number for number in later if figure.character.click(number)), None)
    if click is None or not game.has(figure, RuleFlag.HAS_SEVERAL_DIALS):
        return None
    game.step(
        f"{figure.label} is not KO'd, but goes on to its next dial, which begins on click {click}.", "several-dials"
    )
    return click


def show_click(game: Game, figure: Figure, click: int) -> None:
    """Turn the dial, with all that follows from powers coming and going."""
    turned = game.update(figure, click=click)
    game.record.involve(turned)
    durations.settle(game)
    if turned.holding:
        held_objects.drop_if_too_weak(game, figure, turned)
    # A suspended effect can still be ended by what happens to its target.
    powers = game.edition.powers
    lasting = [
        (game[e.source], powers[e.power]) for e in game.state.effects if e.via and e.source and e.power in powers
    ]
    for holder, power in (*game.all_powers(), *lasting):
        power.dial_turned(game, holder, turned)


def knock_out(game: Game, figure: Figure, by: str | None, blow: Damage | None = None, last: int | None = None) -> bool:
    """False if a text saves the figure, which is then on the `last` click before the KO unless the text moved it."""
    event = damage_event("ko", blow, 0) if blow else Event("ko", by, (figure.name,))
    event = event._replace(amount=None, at=figure.at)
    if figure.in_play and {"would", "ko"} <= game.words:
        showing = [found for found in effects(game, "would") if found[0].holder.name == figure.name]
        game.update(figure, click=last or figure.click)
        outcome, now = would(game, event, also=showing), game[figure.name]
        if outcome is None or outcome.whom != event.whom:
            if now.in_play and now.click:
                show_click(game, game.update(now, damage=now.damage - bool(blow)), now.click)
                game.step(f"{now.label} is not KO'd, and is on click {now.click}.", "knocked-out")
            if outcome and game[outcome.whom[0]].in_play:
                knock_out(game, game[outcome.whom[0]], by)
            return False
        if not now.in_play:
            return True
        figure = game.update(figure, click=figure.click)
    remove_for_ko(game, figure, event)
    return True


def remove_for_ko(game: Game, figure: Figure, event: Event) -> None:
    """The KO itself, which nothing can now prevent."""
    by = event.by
    had, triggers = game.usable(figure).roots, triggers_of(game, figure)
    score_loss(game, figure, by)
    if game[figure.name].holding:
        held_objects.let_go(game, figure)
    shed(game, figure.name)
    game.change(
        effects=tuple(e for e in game.state.effects if e.target != figure.name or not _leaves_with_its_target(e))
    )
    game.update(figure, zone=KO_AREA, last_at=figure.at, last_click=figure.click, had=frozenset(had))
    game.update(figure, click=None, at=(), tokens=0, soaring=False, this_turn=frozenset())
    durations.settle(game)
    for holder, power in game.all_powers():
        power.knocked_out(game, game[holder.name], figure, had, by)
    happens(game, event, also=triggers)


def _leaves_with_its_target(effect: Effect) -> bool:
    """Markers have their own time."""
    return effect.until is not Until.NOW and effect.kind is not Kind.MARKERS


def heal(
    game: Game, name: str, amount: int, by: str | None = None, power: str | None = None, leave: Scope | None = None
) -> int:
    """Turn the dial back, as far as it may go, or past the starting line with `leave`. Returns the clicks healed."""
    figure = game[name]
    if figure.click is None:
        return 0
    game.record.involve(figure, "healed")
    if scope := rule_that(game, "cannot", figure, "heal", game[by] if by else None):
        say(game, scope, f"{figure.label} cannot be healed.")
        return 0
    event = Event("heal", by, (name,), (power,) if power else (), amount=amount)
    changed = would(game, event) if amount else event
    if changed is None or not game[changed.whom[0]].click:
        return 0
    patient = game[changed.whom[0]]
    healed = _turn_back(game, patient, changed.amount or 0, by, _leave_to_pass_start(game, patient, changed, leave))
    if healed:
        happens(game, changed._replace(amount=healed))
    return healed


def starting_click(game: Game, figure: Figure) -> int:
    """The latest that a text has given it, or else its own."""
    return next((click for _, click in reversed(amounts(game, "starts_on", figure))), figure.character.start)


def _leave_to_pass_start(game: Game, figure: Figure, event: Event, given: Scope | None) -> Scope | None:
    def covers(scope: Scope, rule: Node) -> bool:
        if "power" in rule and set(rule["power"]).isdisjoint(event.powers):
            return False
        return "by" not in rule or (event.by is not None and fits(game, scope, rule["by"], game[event.by]))

    if rule_that(game, "cannot", figure, "heal-past-start"):
        return None
    narrow = (scope for scope, _ in rules(game, "heals_past_start", figure, covers))
    return given or rule_that(game, "can", figure, "heal-past-start") or next(narrow, None)


def _stops_healing(game: Game, figure: Figure, click: int) -> str | None:
    """The text that would stop it on this click."""
    if "stops_healing" not in game.words:
        return None
    before = game.state
    with game.unrecorded():
        game.put(figure._replace(click=click))
        found = next(rules(game, "stops_healing", game[figure.name]), None)
    game.restore(before)
    return found[0].text.name if found else None


def _turn_back(game: Game, figure: Figure, amount: int, by: str | None, leave: Scope | None) -> int:
    if figure.character.bystander or figure.click is None:
        game.step(f"{figure.label} is a bystander, which cannot be healed.", "bystanders")
        return 0
    if (change := _change_life(game, figure, amount)) is not None:
        return change[0]
    click, stop, start = figure.click, "", starting_click(game, figure)
    while figure.click - click < amount and not stop:
        previous = figure.character.click(click - 1)
        if click <= start and not leave:
            stop = f"; healing stops at its starting line, click {start}"
        elif ceiling := _stops_healing(game, figure, click):
            stop = f"; {ceiling} stops it on click {click}"
        elif previous is None or not (any(value is not None for value in previous.values) or figure.character.endless):
            stop = f"; healing cannot reach click {click - 1}, which {'has no values' if previous else 'is a KO'}"
        else:
            click -= 1
    healed = figure.click - click
    if leave and healed and click < start:
        say(game, leave, f"{figure.label} can heal past its starting line.")
    how_far = f"heals {healed}, from click {figure.click} to click {click}" if healed else "heals nothing"
    game.step(f"{figure.label} {how_far}{stop}.", "healing")
    if healed:
        revealed = reveal(game, figure, range(figure.click - 1, click - 1, -1), by)
        show_click(game, figure, click)
        announce(game, revealed)
    return healed
