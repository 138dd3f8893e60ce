"""Whether a target may regain clicks in the course of an attack. If not, it can lose no more than its dial."""

from collections.abc import Iterable

from clixjudge.heroclix.cards.profile import Profile
from clixjudge.heroclix.language.node import Node, walk
from clixjudge.heroclix.queries.ceilings.duel import EARLIER, TARGET, View, word_set
from clixjudge.heroclix.vocabulary import FIGURE_TYPES

_TURNING = word_set("heal turn_to turn_dial replace bring_back life_tokens round_dial starts_on")
# A target that acts may heal by a power, and one that leaves may come back whole.
_ACTING = word_set("attack use act move_and_attack generate_from")
_REGAINING = _TURNING | _ACTING
# Inside these, `self` may be the other figure.
_LENDING = word_set("has apply marker lend_text pass_text can_use_texts_of borrow_equipment")


def may_regain(view: View, attackers: Iterable[Profile], targets: Iterable[Profile]) -> bool:
    """Each side's cards are its figure's, and those that it may bring into play. `view` is the attacker's."""
    if any(_steps_of(effect) for card in targets for effect in _live(card)):
        return True
    for card in attackers:
        for effect in _live(card):
            is_own = card.type in FIGURE_TYPES and _LENDING.isdisjoint(effect.mentions)
            for step in _steps_of(effect):
                who = step.value if step.word == "replace" else step.get("who")
                if not is_own or (step.word != "generate_from" and TARGET in view.who(who)):
                    return True
    return False


def _live(card: Profile) -> Iterable[Node]:
    """Without its actions, and the triggers that are over before an attack and leave nothing in force."""
    for effect in (effect for text in card.texts for effect in text.meaning):
        is_over = effect.word == "when" and EARLIER.issuperset(effect.value) and _LENDING.isdisjoint(effect.mentions)
        if effect.word != "action" and not is_over:
            yield effect


def _steps_of(effect: Node) -> list[Node]:
    return [] if _REGAINING.isdisjoint(effect.mentions) else [node for node in walk(effect) if node.word in _REGAINING]
