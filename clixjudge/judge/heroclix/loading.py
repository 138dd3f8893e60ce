"""Looking up the cards and the map that a HeroClix situation names."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from clixjudge.core.errors import inside
from clixjudge.core.marks import standing
from clixjudge.core.names import as_list
from clixjudge.heroclix.cards.profile import Profile, profile_of
from clixjudge.heroclix.editions import edition_of
from clixjudge.heroclix.language.node import Meaning, frozen, walk
from clixjudge.heroclix.model.board import STANDARD_HELD
from clixjudge.heroclix.model.card_box import is_linked
from clixjudge.heroclix.model.situation import Situation
from clixjudge.heroclix.queries.piece_fields import card_key, piece_specs
from clixjudge.heroclix.queries.setup import Setup
from clixjudge.judge.base.context import Context
from clixjudge.library.catalogue.catalogue import PlainCard, looks_like_id
from clixjudge.library.files.document import Document
from clixjudge.library.files.validation import validate

if TYPE_CHECKING:
    from clixjudge.heroclix.model.map_spec import MapSpec

GAME = "heroclix"
# The steps that bring a card into play, and the keys under which a text may name one.
_BRINGING = ("generate", "generate_from", "replace", "equip", "marker", "attach")
_NAMING = ("generate", "equip", "card", "attach")
# By the catalogue's store. A ranking, or an evening at a table, asks about the same cards again and again.
_PROFILES: WeakKeyDictionary[object, dict[str, Profile]] = WeakKeyDictionary()
_MOST_PROFILES = 200


def profile_for(context: Context, card: PlainCard) -> Profile:
    """Of a card from the catalogue."""
    kept = _PROFILES.setdefault(context.catalogue.store, {})
    if (profile := kept.get(card["id"])) is None:
        if len(kept) >= _MOST_PROFILES:
            kept.clear()
        profile = kept[card["id"]] = profile_of(card)
    return profile


def load_situation(context: Context, document: Document) -> Setup:
    situation = validate(Situation, document)
    with document.blamed():
        under, notes = _installed_map(context, situation)
        cards = _cards(context, situation)
        if any(piece_specs(situation)) or any(spec.zone == "sideline" for _, spec in situation.figure_specs()):
            from clixjudge.judge.heroclix.later_pieces import refuse_later_pieces

            refuse_later_pieces(context.ruleset, situation, cards)
        setup = Setup(edition_of(context.ruleset), situation, cards, under)
    for note in notes:
        setup.record.assume(standing(note))
    return setup


def _cards(context: Context, situation: Situation) -> dict[str, Profile]:
    cards = {}
    table_cards = list(situation.conditions)
    for path, spec in situation.figure_specs():
        table_cards += spec.feats
        if spec.card and spec.card not in cards:
            with inside(*path, "card"):
                context.cards_used.append(context.catalogue.one(spec.card, GAME))
                cards[spec.card] = profile_for(context, context.cards_used[-1])
    for card in table_cards:
        found = [
            c for c in context.catalogue.named(card.name, GAME) if c.get("type") in ("feat", "battlefield-condition")
        ]
        context.cards_used += found
        if len(found) == 1:
            cards.setdefault(card.name, profile_for(context, found[0]))
    for path, piece, types in piece_specs(situation):
        if piece.card:
            with inside(*path):
                context.cards_used.append(_piece_card(context, piece.card, types, is_held=path[-1] == "holding"))
                cards[card_key(piece.card, types)] = profile_for(context, context.cards_used[-1])
    _add_brought_cards(context, situation, cards)
    return cards


def _piece_card(context: Context, name: str, types: Sequence[str], *, is_held: bool) -> Any:
    """A name is that of a piece before it is that of a figure."""
    named = context.catalogue.named(name, GAME)
    if is_held and not named and not looks_like_id(name):
        STANDARD_HELD.find(name)
    fitting = [card for card in named if card.get("type") in types]
    return fitting[0] if len(fitting) == 1 else context.catalogue.one(name, GAME)


def _add_brought_cards(context: Context, situation: Situation, cards: dict[str, Profile]) -> None:
    """Whatever a text might bring into play: the cards printed with its own, those it names, and those answered."""
    typed = (text.effects for _, spec in situation.figure_specs() for text in spec.texts)
    waiting = [*((profile.card, _meaning(profile)) for profile in cards.values()), *((None, each) for each in typed)]
    for _, piece, types in piece_specs(situation):
        if piece.meaning:
            waiting.append((piece.card and cards[card_key(piece.card, types)].card, frozen(piece.meaning)))
    waiting += [(None, frozen(lasting.effects)) for lasting in situation.lasting]
    parts = (part for action in situation.actions for part in action.with_inner())
    answers = [word for part in parts for words in (part.choose, *part.choices.values()) for word in words]
    _bring(context, waiting, answers, cards)


def brought_by(context: Context, profile: Profile) -> list[Profile]:
    """Whatever this card's texts might bring into play, where no answer names a card."""
    cards: dict[str, Profile] = {}
    _bring(context, [(profile.card, _meaning(profile))], (), cards)
    return list(cards.values())


def _bring(
    context: Context, waiting: list[tuple[str | None, Meaning]], answers: Sequence[str], cards: dict[str, Profile]
) -> None:
    for card_id, meaning in waiting:
        nodes = list(walk(meaning))
        if not any(node.word in _BRINGING for node in nodes):
            continue
        named = [word for node in nodes for key in _NAMING for word in as_list(node.get(key))]
        found = [
            card for word in {*named, *answers} if looks_like_id(word) for card in context.catalogue.named(word, GAME)
        ]
        found += (
            [c for c in context.catalogue.extending(card_id, GAME) if is_linked(c["id"], card_id)] if card_id else []
        )
        if any(node.word in ("generate_from", "replace") for node in nodes):
            variants = {word for node in nodes for word in as_list(node.get("variant"))}
            found += [card for variant in sorted(variants) for card in context.catalogue.variants(variant, GAME)]
            found += [card for word in answers for card in context.catalogue.named(word, GAME)]
        if card_id and "." in card_id:
            # A Team-Up card shares the bystanders of its figure.
            found += [
                c for c in context.catalogue.extending(card_id.split(".")[0], GAME) if c.get("type") == "bystander"
            ]
        for card in found:
            if card["id"] not in cards:
                cards[card["id"]] = profile_for(context, card)
                waiting.append((card["id"], _meaning(cards[card["id"]])))


def _meaning(profile: Profile) -> Meaning:
    return tuple(effect for text in profile.texts for effect in text.meaning)


def _installed_map(context: Context, situation: Situation) -> tuple[MapSpec | None, list[str]]:
    if not (situation.map and situation.map.name):
        return None, []
    from clixjudge.heroclix.model.map_spec import MapSpec
    from clixjudge.library.maps.installed import find_map

    with inside("map", "name"):
        fields = find_map(context.home, situation.map.name, context.warn)
    notes = [f"{fields['name']}: {note}" for note in fields.pop("notes", ())]
    del fields["id"]
    return MapSpec.model_validate(fields), notes
