"""Calculating a value: replace, then modify, then hold it within its limits."""

from collections.abc import Sequence

from clixjudge.core.errors import InputError, NeedsInput
from clixjudge.core.hints import off_page, phrase
from clixjudge.core.marks import minor
from clixjudge.core.names import listing
from clixjudge.core.ruling import Working
from clixjudge.heroclix.combat.text_values import text_against, text_changes, without_barred_replacements
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import ValueAsked
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.model.rule_flags import RuleFlag
from clixjudge.heroclix.model.state import Effect, Figure, Kind
from clixjudge.heroclix.texts.active import rules
from clixjudge.heroclix.texts.evaluate import AMOUNTS, FILTERS, figures, fits
from clixjudge.heroclix.texts.scope import Scope, Unknown, say
from clixjudge.heroclix.vocabulary import COMBAT_VALUES, SLOTS, name_of, rule_of

RULE_OF_3 = 3
_ON_VALUES = (Kind.MODIFIER, Kind.REPLACE, Kind.MAY_REPLACE, Kind.HALVE, Kind.DOUBLE, Kind.MINIMUM, Kind.MAXIMUM)
_GIVEN = "modifiers"


def halved(number: int) -> int:
    return (number + 1) // 2


def calculate(working: Working, subject: str, printed: int, changes: Sequence[Effect], *, combat: bool = True) -> int:
    """Work out a value, with a step for each thing that changes it. `subject` is what the steps call it."""
    value = _replaced(working, subject, printed, changes)
    modifiers = [change for change in changes if change.kind is Kind.MODIFIER]
    for change in modifiers:
        working.step(f"{_cause(change, 'Given modifier')}: {change.amount:+} to {subject}.", rule_of(change.power))
    total = sum(change.amount for change in modifiers)
    if abs(total) > RULE_OF_3 and combat:
        held = RULE_OF_3 if total > 0 else -RULE_OF_3
        text = f"The modifiers sum to {total:+}. The Rule of 3 holds that to {held:+}, so {abs(total - held)} is lost."
        working.step(text, "rule-of-3")
        total = held
    elif modifiers and not combat:
        working.step(f"This is no combat value, so the Rule of 3 does not limit the sum of {total:+}.", "other-values")
    if modifiers:
        arithmetic = f"{value} {'-' if total < 0 else '+'} {abs(total)} = {value + total}"
        floor = ", and a value below 0 counts as 0" if value + total < 0 else ""
        text = f"So {subject} is {arithmetic}{floor}."
        working.step(text if floor or not combat else minor(text), "replace-then-modify")
    return _limited(working, subject, max(value + total, 0), changes)


def _cause(change: Effect, otherwise: str) -> str:
    return otherwise if change.power == _GIVEN else change.via or name_of(change.power)


def _cite(change: Effect, otherwise: str) -> str:
    return otherwise if change.power == _GIVEN else rule_of(change.power)


def _replaced(working: Working, subject: str, value: int, changes: Sequence[Effect]) -> int:
    def replace(change: Effect, new: int, how: str, rule: str = "replace-then-modify") -> int:
        working.step(f"{_cause(change, 'Replacement')}: {subject} of {value} {how} {new}.", _cite(change, rule))
        return new

    fixed = [change for change in changes if change.kind is Kind.REPLACE]
    if len({change.amount for change in fixed}) > 1:
        numbers = listing(change.amount for change in fixed)
        working.assume(f"The active player orders the replacements of {subject} as {numbers}, so the last stands.")
    for change in fixed:
        value = replace(change, change.amount, "becomes")
    best = max((change for change in changes if change.kind is Kind.MAY_REPLACE), key=lambda c: c.amount, default=None)
    if best and best.amount > value:
        value = replace(best, best.amount, "becomes")
    scalings = [change for change in changes if change.kind in (Kind.HALVE, Kind.DOUBLE)]
    if len({change.kind for change in scalings}) > 1:
        working.assume(f"The active player orders the halving and doubling of {subject} as shown.")
    for change in scalings:
        if change.kind is Kind.DOUBLE:
            value = replace(change, value * 2, "doubles to")
        elif value % 2:
            value = replace(change, halved(value), "halves, rounding up, to", "rounding")
        else:
            value = replace(change, halved(value), "halves to")
    return value


def _limited(working: Working, subject: str, value: int, changes: Sequence[Effect]) -> int:
    # The maximum goes last, so that it wins a conflict.
    for kind, limit in ((Kind.MINIMUM, max), (Kind.MAXIMUM, min)):
        for change in changes:
            if change.kind is kind and limit(value, change.amount) != value:
                text = (
                    f"{_cause(change, 'Limit')}: {subject} has a {kind} of {change.amount}, used in place of {value}."
                )
                working.step(text, _cite(change, "minimums-and-maximums"))
                value = change.amount
    return value


def printed_value(figure: Figure, value: str) -> int:
    printed = figure.printed(value)
    if printed is not None:
        return printed
    profile = figure.character.profile
    where = f"Click {figure.click} of {profile.card}" if profile.card and value in SLOTS else figure.label
    in_a_file = f", or give it under `{'range' if value == 'range' else 'replace'}` in a file"
    hint = f"Type it in, like `{value} 3`{in_a_file if value == 'range' else phrase(in_a_file, typed='')}."
    hint = phrase(hint, page=f'Type it in with the figure\'s other values, like "{value} 3".')
    if profile.lacks_dial and profile.card:
        from clixjudge.heroclix.cards.dial_entry import how_to_keep

        field = "`range: N`" if value == "range" else "`stats: S/A/D/D`"
        once = phrase(f"Give it {field}", typed=f'Type it as "{profile.card} {value} N"')
        keep = off_page(
            f" To keep its dial, type each click's speed/attack/defense/damage: {how_to_keep(profile.card)}"
        )
        message = f"{figure.label} ({profile.card}) has no dial on record, and the ruling needs its {value}."
        raise NeedsInput(f"{message} {once}, from its base.{keep}", {"value": value, "figure": figure.name})
    raise InputError(f"{where} has no known {value} value, and the ruling needs one. {hint}")


def changes_to(game: Game, asked: ValueAsked) -> list[Effect]:
    """Every replacement, modifier and limit that bears on a combat value now."""
    figure, value, _ = asked
    for scope, _rule in rules(game, "printed_values", figure):
        say(game, scope, f"{figure.label} uses its printed {value}.")
        return []
    changes = [
        # An effect's `via` says where its power came from; below, it names the text that gives a modifier.
        effect._replace(via=None) if effect.via else effect
        for effect in game.survey.in_force
        if effect.what == value and effect.target == figure.name and effect.kind in _ON_VALUES
    ]
    for holder, power in game.all_powers():
        for change in power.changes(game, holder, asked):
            changes.append(change)
            game.record.involve(holder)
    changes += text_changes(game, asked)
    changes = without_barred_replacements(game, asked, changes)
    return [change for change in changes if change.kind is not Kind.MODIFIER or _admitted(game, asked, change)]


def _admitted(game: Game, asked: ValueAsked, modifier: Effect) -> bool:
    figure, value, attack = asked
    frozen = game.effects_on(figure, Kind.NO_MODIFIERS)
    guard = frozen[0].power if frozen else None
    if not guard and attack and value == "range":
        guard = attack.fixed_range
    if not guard and modifier.source and game[modifier.source].side != figure.side:
        guard = game.has(figure, RuleFlag.IGNORES_ENEMY_MODIFIERS)
    if guard:
        game.step(f"{name_of(guard)}: {figure.label}'s {modifier.what} takes no {modifier.amount:+}.", rule_of(guard))
    elif scope := text_against(game, figure, modifier):
        say(game, scope, f"{figure.label}'s {modifier.what} takes no {modifier.amount:+}.")
        return False
    return guard is None


def combat_value(game: Game, figure: Figure, value: str, attack: Attack | None = None, *more: Effect) -> int:
    """The figure's value as it stands now. Shows its working only if something changes it."""
    asked = ValueAsked(figure, value, attack)
    changes = changes_to(game, asked)
    changes += [change for change in more if change.kind is not Kind.MODIFIER or _admitted(game, asked, change)]
    if not changes:
        return printed_value(figure, value)
    # A value that the card leaves blank is not needed when something replaces it.
    replaced = next((change.amount for change in changes if change.kind is Kind.REPLACE), None)
    blank = figure.printed(value) is None and replaced is not None
    printed = replaced or 0 if blank else printed_value(figure, value)
    return calculate(game.record, f"{figure.label}'s {value}", printed, changes)


@AMOUNTS.word("value")
def _present_value(game: Game, scope: Scope, node: Node) -> int:
    return max((value_for_text(game, figure, node.value) for figure in figures(game, scope, node["of"])), default=0)


def value_for_text(game: Game, figure: Figure, value: str) -> int:
    """A value that rests on itself, or that of a figure off the map, is the printed one."""
    key, texts, record = ("value", figure.name, value), game.texts, game.record
    printed = figure._replace(click=figure.click or figure.last_click).printed(value)
    if printed is None:
        raise Unknown(f"{figure.label}'s {value} value")
    if key in texts.weighing or not (figure.in_play and game.find(figure.name)):
        return printed
    texts.weighing.add(key)
    try:
        with game.unrecorded():
            found = combat_value(game, figure, value, texts.current_attack if value != "range" else None)
            record.doubts.update(game.record.doubts)
        return found
    finally:
        texts.weighing.discard(key)


def _changes_of(game: Game, figure: Figure, value: str, kind: Kind) -> list[Effect]:
    record = game.record
    with game.unrecorded():
        changes = changes_to(game, ValueAsked(figure, value, game.texts.current_attack))
        record.doubts.update(game.record.doubts)
    return [change for change in changes if change.kind is kind]


@FILTERS.word("raised")
def _raised(game: Game, scope: Scope, node: Node, figure: Figure) -> bool:
    return figure.in_play and any(
        sum(change.amount for change in _changes_of(game, figure, value, Kind.MODIFIER)) > 0 for value in COMBAT_VALUES
    )


@FILTERS.word("borrowing_from")
def _borrowing_from(game: Game, scope: Scope, node: Node, figure: Figure) -> bool:
    """An offer is taken if it is the best, and no worse than the figure's own value."""
    offers = _changes_of(game, figure, "attack", Kind.MAY_REPLACE) if figure.in_play else []
    best = max([figure.printed("attack") or 0, *(offer.amount for offer in offers)])
    return any(
        o.amount == best and o.source and fits(game, scope, node["borrowing_from"], game[o.source]) for o in offers
    )
