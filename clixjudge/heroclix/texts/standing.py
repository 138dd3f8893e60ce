"""The powers that texts give and take for as long as the position stays as it is."""

from collections.abc import Iterator

from clixjudge.heroclix.cards.profile import Text
from clixjudge.heroclix.engine import durations
from clixjudge.heroclix.engine.abilities import FREE_ONLY, SIZE, always_given, possessed, usable
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.language.words.altering import IN_ATTACKS
from clixjudge.heroclix.model.state import Effect, Figure, Kind, Until
from clixjudge.heroclix.texts.active import Found, effects, rules_among
from clixjudge.heroclix.texts.evaluate import figures, fits, words_meant
from clixjudge.heroclix.texts.filters import printed_powers
from clixjudge.heroclix.texts.scope import Scope, Unknown, doubt, say
from clixjudge.heroclix.vocabulary import IMPROVED_MOVEMENT, IMPROVED_TARGETING, SIZES, SLOTS, STANDARD_POWERS

_IMPROVED = {"improved-movement": IMPROVED_MOVEMENT, "improved-targeting": IMPROVED_TARGETING}
_TEXT_GROUPS = {"special": SLOTS, "traits": ("trait",), "equipment": ("equipment",)}


def powers_of(game: Game, figure: Figure, source: str) -> set[str]:
    """`printed` on its card, `showing` on its dial, or `usable`."""
    if source == "usable":
        return set(game.usable(figure).roots)
    click = figure.character.click(figure.click or 0)
    return printed_powers(figure) if source == "printed" else {p for p in (click.powers if click else ()) if p}


def in_group(power: str, groups: tuple[str, ...]) -> bool:
    if standard := STANDARD_POWERS.get(power):
        return "standard" in groups or standard.slot in groups
    return ("team" in groups and power.startswith("team-")) or any(power in _IMPROVED.get(g, ()) for g in groups)


def free_forms(game: Game, figure: Figure, among: list[Found] | None = None) -> Iterator[Found]:
    """Each `free_use` that is for this figure, whether or not its `if` holds."""
    for scope, rule in effects(game, "free_use") if among is None else among:
        if rule["who"] == "self" and scope.holder.name != figure.name:
            continue
        seen = scope.binding(affected=(figure.name,))
        try:
            if fits(game, seen, rule["who"], figure):
                yield seen, rule
        except Unknown as problem:
            doubt(game, scope, problem, rule.word, figure.name)


def _given(game: Game, scope: Scope, rule: Node, figure: Figure) -> tuple[str, ...]:
    powers = words_meant(game, scope, rule.value)
    attack = game.texts.current_attack or next(iter(game.texts.announced), None)
    if "only_at" not in rule or attack is None or attack.attacker != figure.name:
        return powers
    suited = all(fits(game, scope, rule["only_at"], game[name]) for name in attack.targets)
    return tuple(power for power in powers if suited or power not in IN_ATTACKS)


def _borrowed(game: Game, scope: Scope, rule: Node, figure: Figure) -> tuple[str, ...]:
    theirs = {power for lender in figures(game, scope, rule.value) for power in powers_of(game, lender, rule["source"])}
    return tuple(sorted(power for power in theirs if in_group(power, rule["group"])))


def _denied(game: Game, scope: Scope, rule: Node, figure: Figure) -> tuple[str, ...]:
    """Of what the figure has: the powers, and the names of the texts, that are of these kinds."""
    has = possessed(game.edition, figure.character, figure.click or 0, game.effects_on(figure, Kind.GRANT))
    spared = words_meant(game, scope, rule.get("but", ()))
    powers = [power for power in has.roots if in_group(power, rule.value) and power not in spared]
    kinds = {kind for group in rule.value for kind in _TEXT_GROUPS.get(group, (group,))}
    texts = [] if rule.get("standard_only") else [text for text in has.texts if text.kind in kinds]
    # A text that switched itself off could never hold.
    texts = [text for text in texts if (figure.name, text.name) != (scope.holder.name, scope.text.name)]
    if "printed_on" in rule:
        cards = figures(game, scope, rule["printed_on"])
        powers = [power for power in powers if any(power in printed_powers(card) for card in cards)]
        texts = [text for text in texts if any(text in card.character.profile.texts for card in cards)]
    return (*powers, *(text.name for text in texts))


def _unshown(game: Game, scope: Scope, rule: Node, figure: Figure) -> tuple[str, ...]:
    shown = powers_of(game, figure, "showing") | set(figure.character.powers)
    return tuple(p for p in _denied(game, scope, Node(cannot_use_any=("standard",)), figure) if p not in shown)


_WORDS = {
    "only_shown_powers": (Kind.CANNOT_USE, _unshown),
    "can_use": (Kind.GRANT, _given),
    "free_use": (Kind.GRANT, lambda game, scope, rule, figure: words_meant(game, scope, rule.value)),
    "can_use_from": (Kind.GRANT, _borrowed),
    "cannot_use": (Kind.CANNOT_USE, lambda game, scope, rule, figure: words_meant(game, scope, rule.value)),
    "cannot_use_any": (Kind.CANNOT_USE, _denied),
    "size": (Kind.REPLACE, lambda game, scope, rule, figure: (SIZE,)),
}


def _with_guards(game: Game, scope: Scope) -> Text:
    """What lasts keeps the protections of the text that started it."""
    if scope.lasting is None:
        return scope.text
    source = game.find(scope.lasting.source)
    printed = (text for text in (source.character.profile.texts if source else ()) if text.name == scope.text.name)
    return next((scope.text._replace(grants=always_given(text)) for text in printed), scope.text)


def _on_the_table(game: Game) -> dict[str, list[Found]]:
    return {word: found for word in _WORDS if (found := effects(game, word))}


def on_powers(
    game: Game, figure: Figure, active: dict[str, list[Found]] | None = None
) -> Iterator[tuple[Scope, Effect]]:
    for word, found in (_on_the_table(game) if active is None else active).items():
        kind, meant = _WORDS[word]
        for scope, rule in free_forms(game, figure, found) if word == "free_use" else rules_among(game, found, figure):
            try:
                powers = meant(game, scope, rule, figure)
            except Unknown as problem:
                doubt(game, scope, problem, word, figure.name)
                continue
            source = scope.holder.name if game.find(scope.holder.name) else None
            in_use = any(name == figure.name and form is rule for name, _, _, form in game.texts.free_forms)
            amount = SIZES.index(rule.value) if word == "size" else FREE_ONLY * (word == "free_use" and not in_use)
            text = _with_guards(game, scope)
            for power in powers:
                yield scope, Effect(kind, figure.name, power, amount, text.rule, source, Until.KEPT, text=text)


def standing(game: Game) -> list[Effect]:
    active = _on_the_table(game)
    return [effect for figure in game.figures for _, effect in on_powers(game, figure, active)]


def text_barring(game: Game, figure: Figure, power: str) -> str | None:
    """Whose text, and which, keeps the figure from using the power."""
    barring = (
        scope for scope, effect in on_powers(game, figure) if (effect.kind, effect.what) == (Kind.CANNOT_USE, power)
    )
    return next((f"{scope.holder.label}'s {scope.text.name or 'text'}" for scope in barring), None)


def announce_standing(game: Game, names: list[str]) -> None:
    """Say which powers texts give these figures, or take from them, once in an action."""
    for name in names if game.survey and game.has_standing_effects else ():
        for scope, effect in list(on_powers(game, game[name])):
            is_free = effect.amount == FREE_ONLY or any(effect.what == form[1] for form in game.texts.free_forms)
            idle = effect.kind is Kind.GRANT and (is_free or effect.what not in game.edition.powers)
            if not idle and (scope.text.name, effect) not in game.texts.said:
                game.texts.said.add((scope.text.name, effect))
                told = len(game.record.steps)
                say(game, scope, f"{durations.describe(game, effect)}.")
                if effect.kind is Kind.GRANT and len(game.record.steps) > told:
                    _mark_if_it_may_be_idle(game, name, game.edition.powers[effect.what])
                elif effect.kind is Kind.CANNOT_USE and len(game.record.steps) > told and _lacks(game, effect):
                    game.record.mark_idle()


def _lacks(game: Game, ban: Effect) -> bool:
    """Whether the figure has the power on no click anyway, even with all that it is granted."""
    character = game[ban.target].character
    grants = tuple(e for e in game.survey.in_force if e.kind is Kind.GRANT and e.target == ban.target)
    return ban.what in STANDARD_POWERS and not any(
        ban.what in usable(game.edition, character, click, grants).roots
        for click in range(1, len(character.profile.dial) + 1)
    )


def _mark_if_it_may_be_idle(game: Game, holder: str, power: Power) -> None:
    """A power that takes effect has a step of its own, except for what it lets its figure do as it acts."""
    attack = game.texts.current_attack
    if not (attack and holder != attack.attacker):
        unspoken = power.grants or power.move_grants or power.denies or power.needed_to_hold or power.helps_to_destroy
        ordered = any(power.id in (action.do, *action.using) for action in game.actions)
        if unspoken or ordered or power.id not in STANDARD_POWERS:
            return
    brought = (game.edition.powers[each] for each in power.grants if each in game.edition.powers)
    game.record.mark_aside(word for each in (power, *brought) for word in (each.name, each.id))
