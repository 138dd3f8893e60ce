"""Refusing the pieces and the Sideline that came after the edition in force, since its book has no rule for them."""

from collections.abc import Mapping

from clixjudge.core.errors import InputError
from clixjudge.heroclix.cards.profile import Profile
from clixjudge.heroclix.editions.building import BUILD_RULES, LATER_CARDS
from clixjudge.heroclix.language.node import frozen, walk
from clixjudge.heroclix.model.piece import EQUIPMENT
from clixjudge.heroclix.model.situation import Situation
from clixjudge.heroclix.model.state import SIDELINE
from clixjudge.heroclix.queries.piece_fields import card_key, piece_specs


def refuse_later_pieces(ruleset: str, situation: Situation, cards: Mapping[str, Profile]) -> None:
    for path, figure in situation.figure_specs() if not BUILD_RULES[ruleset].sideline else ():
        # One that a card's text took off the map must still be there when the position is given back.
        if figure.zone == SIDELINE and not figure.last_at:
            having = next(name for name, rules in BUILD_RULES.items() if rules.sideline)
            who = path[1] if path[0] == "figures" else "that"
            raise InputError(f"There is no Sideline in {ruleset}. Leave {who} out, or rule by {having}.", path)
    for path, spec, types in piece_specs(situation):
        printed = cards[card_key(spec.card, types)] if spec.card else None
        is_worn = path[0] != "tarot" and path[-1] == "equipment"
        kind = EQUIPMENT if is_worn else printed.type if printed else spec.type or types[0]
        # A piece of the wrong type for its place gets a message of its own.
        if kind in BUILD_RULES[ruleset].kinds or kind not in types:
            continue
        if kind in LATER_CARDS or (is_worn and not _a_text_equips(situation, cards)):
            absent = f"are no {LATER_CARDS[kind]}" if kind in LATER_CARDS else "is no equipment"
            having = next(name for name, rules in BUILD_RULES.items() if kind in rules.kinds)
            name = printed.name if printed else spec.name or "it"
            raise InputError(f"There {absent} in {ruleset}. Leave {name} out, or rule by {having}.", path)


def _a_text_equips(situation: Situation, cards: Mapping[str, Profile]) -> bool:
    """What a figure's own text has put on must still be there when the position is given back."""
    specs = [spec for _, spec in situation.figure_specs()]
    meanings = [text.effects for spec in specs for text in spec.texts]
    meanings += [text.meaning for spec in specs if spec.card for text in cards[spec.card].texts]
    meanings += [frozen(lasting.effects) for lasting in situation.lasting]
    return any(node.word == "equip" for meaning in meanings for node in walk(meaning))
