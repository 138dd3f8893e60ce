"""`do: text`: an effect that is printed with an action label. Importing this gives the engine every word's code."""

from collections.abc import Mapping
from functools import cache

from clixjudge.core.errors import Illegal, InputError
from clixjudge.core.names import fold, listing
from clixjudge.heroclix.actions.by_text import wants_it_free
from clixjudge.heroclix.actions.give import ATTACK_FIELDS, MOVE_FIELDS
from clixjudge.heroclix.combat.text_targeting import on_lines, screens
from clixjudge.heroclix.engine.declaration import Declaration
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.engine.timing import LAST
from clixjudge.heroclix.language.node import Node, walk
from clixjudge.heroclix.model.action_spec import PLACES_ITSELF, Action
from clixjudge.heroclix.model.action_types import FREE, OWN, POWER, TEXT
from clixjudge.heroclix.model.stand_ins import all_pieces
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.powers.with_text import TextOnPowers
from clixjudge.heroclix.texts import limits, orders
from clixjudge.heroclix.texts.active import Found, effects, rules
from clixjudge.heroclix.texts.evaluate import Words, holds
from clixjudge.heroclix.texts.naming import label_of
from clixjudge.heroclix.texts.run import Run
from clixjudge.heroclix.texts.scope import HELD, Scope, Unknown, doubt, say
from clixjudge.heroclix.vocabulary import ABILITIES


@cache
def _load_every_word() -> None:
    from clixjudge.heroclix.steps import (  # noqa: F401 (each registers its words)
        attacking,
        choosing,
        coins,
        control,
        dials,
        equipment,
        generating,
        holding,
        markers,
        moving,
        placing,
        striking,
        vehicles,
    )
    from clixjudge.heroclix.texts import building, conditions, filters, positions  # noqa: F401 (likewise)


Words.loaders.append(_load_every_word)


class CardText(TextOnPowers):
    """Every figure's means of being given an action by a text, its own or another's."""

    def __init__(self) -> None:
        super().__init__(TEXT)
        self.name, self.rule = "Its card's text", "special-powers"

    def on_lines(self, game: Game, viewer: Figure | None, target: Figure) -> Mapping[str, tuple[str, str]]:
        return on_lines(game, viewer, target)

    def screens(self, game: Game, viewer: Figure) -> list[tuple[Figure, str, str]]:
        return screens(game, viewer)

    def for_action(self, game: Game, me: Figure, action: Action) -> Power:
        on_offer = [found for found in effects(game, "action") if found[0].holder.name == me.name]
        uses_a_power = any(node.word == "use" for _, effect in on_offer for node in walk(effect))
        if action.power and not action.text and not (uses_a_power and action.target):
            scope, effect, place = _that_picks(game, me, on_offer, action.power[0])
            return TextAction(scope, effect, _type_of(game, scope, effect, action), place)
        if action.text == PLACES_ITSELF:
            scope, effect, place = _that_places(game, me, on_offer)
            return TextAction(scope, effect, _type_of(game, scope, effect, action), place)
        name = action.text or _only_text(game, me, on_offer)
        named = [found for found in on_offer if fold(name) in (fold(label_of(found[0])), fold(found[0].text.name))]
        if len(named) < action.effect:
            raise Illegal(_why_not_on_offer(game, me, name, action.effect), "special-powers")
        scope, effect = named[action.effect - 1]
        return TextAction(scope, effect, _type_of(game, scope, effect, action), action.effect)


def _that_picks(game: Game, me: Figure, on_offer: list[Found], power: str) -> tuple[Scope, Node, int]:
    """The action that chooses this power, with its place among the actions of its text."""
    wanted = {"any", *ABILITIES.matches(power)}
    picking = {
        label_of(scope): (scope, effect, [e for s, e in on_offer if s.text == scope.text].index(effect) + 1)
        for scope, effect in on_offer
        if any(node.word == "choose_power" and not wanted.isdisjoint(node.value) for node in walk(effect))
    }
    if not picking:
        raise Illegal(f"No text of {me.label}'s lets it pick {power}.", "special-powers")
    return picking[game.choose("text", me, f"With which text does {me.label} pick?", list(picking))]


def _that_places(game: Game, me: Figure, on_offer: list[Found]) -> tuple[Scope, Node, int]:
    """The action that places its own figure, with its place among the actions of its text."""
    found = {
        label_of(scope): (scope, effect, [e for s, e in on_offer if s.text == scope.text].index(effect) + 1)
        for scope, effect in on_offer
        if any(node.word == "place" and node.value == "self" for node in walk(effect))
    }
    if not found:
        raise Illegal(f"No text that is understood lets {me.label} place itself.", "special-powers")
    return found[game.choose("text", me, f"With which text does {me.label} place itself?", list(found))]


def _only_text(game: Game, me: Figure, on_offer: list[Found]) -> str:
    names = list(dict.fromkeys(label_of(scope) for scope, _ in on_offer))
    if not names:
        raise Illegal(f"No text that is understood gives {me.label} an action.", "special-powers")
    return game.choose("text", me, f"Which text gives {me.label} this action?", names)


def _why_not_on_offer(game: Game, me: Figure, name: str, place: int) -> str:
    texts = [text for holder in (*game.state.figures, *game.pieces) for text in holder.character.profile.texts]
    known = (
        [text.name for text in texts]
        + [piece.name for piece in all_pieces(game.state)]
        + [lasting.text for lasting in game.state.lasting]
    )
    found = next((known_name for known_name in known if fold(known_name) == fold(name.partition("#")[0])), None)
    found = found or next((known_name for known_name in known if fold(known_name) == fold(name)), None)
    if found is None:
        own = listing(text.name for text in me.character.profile.texts) or "none"
        raise InputError(f'No text is called "{name}". Those of {me.label} are: {own}.', ("text",))
    for holder in game.state.figures:
        unread = (e for t in holder.character.profile.texts if t.name == found for e in t.meaning if e.word == "unread")
        game.record.unread_met.update((holder.name, effect) for effect in unread)
    return f"{found} offers {me.label} no {'such ' if place > 1 else ''}action now."


def _is_met(game: Game, scope: Scope, condition: Node | None) -> bool:
    """What the situation does not say is not held against the player who gives the action, but must be checked."""
    try:
        return holds(game, scope, condition)
    except Unknown as problem:
        doubt(game, scope, problem, "action")
        return True


def _type_of(game: Game, scope: Scope, effect: Node, action: Action) -> str:
    if "free_if" in effect and _is_met(game, scope, effect["free_if"]):
        return FREE
    if wants_it_free(scope.holder, action) and POWER in effect.value:
        for giver, rule in rules(game, "texts_as_free", scope.holder):
            if any(fold(part) in fold(scope.text.name) for part in rule.value):
                say(game, giver, f"{scope.text.name} may be given as FREE.")
                return FREE
    inner = [each.do for each in action.then if each.do in effect.value]
    return str(next(iter(inner), effect.value[0]))


class TextAction(Power):
    """One such effect, as the power that the action activates."""

    takes = (
        *ATTACK_FIELDS,
        *MOVE_FIELDS,
        "text",
        "effect",
        "at",
        "choose",
        "then",
        "path_after",
        "power",
        "value",
        "amount",
    )

    def __init__(self, scope: Scope, effect: Node, action_type: str, place: int) -> None:
        super().__init__(TEXT)
        self.scope, self.effect, self.actions = scope, effect, {OWN: action_type}
        self.name, self.rule = scope.text.name, scope.text.rule
        self.use = f"{label_of(scope)}, action {place}"
        self.after_carry = bool(effect.get("after_carry"))

    def effect_of(self, action_kind: str) -> str:
        return self.use

    def perform(self, game: Game, me: Figure, declared: Declaration, action: Action) -> bool:
        scope, effect = self.scope, self.effect
        if limits.is_spent(game, scope, effect):
            raise Illegal(
                f"{self.name} has been used, and cannot be again this {limits.period_of(effect) or 'game'}.", self.rule
            )
        if not _is_met(game, scope, effect.get("only_if")):
            raise Illegal(f"The condition of {self.name} is not met.", self.rule)
        if not _is_met(game, scope, effect.get("if")):
            if not game.edition.turn.empty_actions_resolve:
                raise Illegal(f"The condition of {self.name} is not met.", self.rule)
            game.step(f"The condition of {self.name} is not met, so the action does nothing.", "conditional-actions")
            game.record.headline(f"nothing happens: the condition of {self.name} is not met")
            return True
        from clixjudge.heroclix.steps.left_over import account_for_keys

        limits.spend(game, scope, effect)
        run, doubts = Run(game, scope, direct=True), len(game.record.doubts)
        for cost in effect.get("cost", ()):
            if not run.start((cost,)) and len(game.record.doubts) == doubts:
                raise Illegal(f"{me.label} cannot pay for {self.name}.", self.rule)
        run.any_was_done = False
        run.start(effect["do"])
        cut_short = bool(run.scope.get(HELD)) or orders.has_ended(game) or len(game.record.doubts) > doubts
        if len(game.actions) > 1:
            account_for_keys(game, scope, effect, cut_short)
        else:
            game.later(LAST, account_for_keys, scope, effect, cut_short)
        return True
