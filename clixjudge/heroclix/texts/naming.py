"""How an action names texts: those that it uses, declines, or has applied by hand."""

from collections.abc import Iterator

from clixjudge.core.dice import Option
from clixjudge.core.names import fold
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.offering import Taken
from clixjudge.heroclix.engine.text_run import Offer
from clixjudge.heroclix.language.node import Node, walk
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.texts.scope import Scope

_ALWAYS_OPTIONAL = ("may", "reroll", "replace_die", "single_die_rerolls", "spares_a_die", "reflip", "finalizes")
_MARKS_OF_AN_OPTION = frozenset({*_ALWAYS_OPTIONAL, "optional"})


def actions_in_hand(game: Game) -> Iterator[Action]:
    """The action and all inside it, since what an inner one sets off may wait until the whole is over."""
    return game.actions[0].with_inner() if game.actions else iter(())


def label_of(scope: Scope) -> str:
    """`NAME`, or `NAME#2` for the card's second text of that name."""
    name = scope.text.name
    twins = [text for text in scope.holder.character.profile.texts if text.name == name]
    place = twins.index(scope.text) + 1 if scope.text in twins else 1
    return name if place == 1 else f"{name}#{place}"


def optional_parts(meaning: object) -> list[Node]:
    if isinstance(meaning, tuple):
        return [node for part in meaning for node in optional_parts(part)]
    if not isinstance(meaning, Node) or _MARKS_OF_AN_OPTION.isdisjoint(meaning.mentions):
        return []
    return [node for node in walk(meaning) if node.word in _ALWAYS_OPTIONAL or node.get("optional")]


def names_for(scope: Scope, part: Node) -> list[str]:
    """What asks for an optional part. The text's plain name serves for the first in each of its effects."""
    parts = optional_parts(scope.text.meaning)
    place = next((place for place, other in enumerate(parts, 1) if other is part), 1)
    firsts = (own[0] for effect in scope.text.meaning if (own := optional_parts(effect)))
    plain = [label_of(scope)] if place == 1 or any(first is part for first in firsts) else []
    return plain + [f"{scope.text.name}#{place}"] * (place > 1)


def _is_listed(game: Game, names: list[str], *fields: str) -> bool:
    listed = {fold(name) for action in actions_in_hand(game) for field in fields for name in getattr(action, field)}
    return not listed.isdisjoint(map(fold, names))


def is_wanted(game: Game, scope: Scope, part: Node) -> bool:
    names = names_for(scope, part)
    if part.get("save"):
        return not _is_listed(game, names, "declining")
    return _is_listed(game, names, "texts", "using") or game.texts.on_trial


def is_offered(game: Game, scope: Scope, part: Node) -> bool:
    """Whether `offer` would add nothing, as when the odds come to the same option by other dice."""
    record = game.record
    # A trial also tells which of the action's answers could be asked for.
    if record.offering or not record.offers or any(action.choices for action in actions_in_hand(game)):
        return False
    return Offer(scope.holder.name, names_for(scope, part)[0]) in record.offers


def offer(game: Game, scope: Scope, part: Node) -> None:
    names = names_for(scope, part)
    if _is_listed(game, names, "declining"):
        return
    wanted, record = None, game.record
    if record.offering and game.actions:
        # A One-Shot or a marker is used by its player.
        prompt = f"Does {scope.side if scope.holder.character.is_piece else scope.holder.label} use {names[0]}?"
        wanted = record.offering.wants(game.asker, record.action, Option(names[0], scope.holder.name, prompt))
    if wanted:
        raise Taken(record.action, 0, "texts", names[0])
    if wanted is None:
        game.record.offers.setdefault(Offer(scope.holder.name, names[0]))
