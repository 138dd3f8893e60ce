"""From a figure's description, and its card, to a character in play."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from clixjudge.core.errors import InputError
from clixjudge.core.hints import phrase
from clixjudge.core.names import listing
from clixjudge.core.ruling import Working
from clixjudge.heroclix.cards.dial import KO, Click
from clixjudge.heroclix.cards.profile import Profile, StartingLine, Text, text_of, unread
from clixjudge.heroclix.engine.edition import Edition
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.model.figure_spec import UNKNOWN, FigureSpec
from clixjudge.heroclix.model.state import Character
from clixjudge.heroclix.queries.text_fields import team_choices
from clixjudge.heroclix.texts.built_in import with_built_in_texts
from clixjudge.heroclix.vocabulary import FIGURE_TYPES, SLOTS

if TYPE_CHECKING:
    from clixjudge.heroclix.model.text_spec import TableCard, TypedText

# The fields that describe the character, as against its state in play.
FIXED = (
    "name", "card", "points", "start", "stats", "clicks", "dial", "range", "bolts", "size", "keywords", "bystander",
    "powers", "feats", "texts",
)  # fmt: skip
_IN_ORDER = [field for field in FIXED if field not in ("stats", "dial")]
BLANK = Click((None,) * len(SLOTS))
Cards = Mapping[str, Profile]


def written(spec: FigureSpec) -> dict[str, Any]:
    """The fixed fields that the spec gives, as a file would hold them."""
    fields: dict[str, Any] = {}
    for field in (each for each in _IN_ORDER if each in spec.model_fields_set):
        if field in ("feats", "texts"):
            fields[field] = [each.model_dump(mode="json", exclude_none=True) for each in getattr(spec, field)]
        elif (value := getattr(spec, field)) is not None:
            fields[field] = list(value) if isinstance(value, tuple) else value
    if spec.stats:
        fields["stats"] = str(spec.stats)
    if spec.dial:
        fields["dial"] = [str(click or KO) for click in spec.dial]
    return fields | ({"range": UNKNOWN} if spec.range is None else {})


def table_texts(edition: Edition, card: TableCard, kind: str, cards: Cards) -> list[Text]:
    """A feat or a battlefield condition as texts: applied as far as it is plain, in an edition that has them."""
    changes = ((value, amount) for value in card.modifiers for amount in card.modifiers[value])
    modifiers = tuple(Node(modify=(value,), by=amount, who="self", active="map") for value, amount in changes)
    if card.grants or modifiers or card.name not in cards:
        modelled = "none" if not (card.grants or modifiers) else "partial" if card.text else "full"
        wording = card.text or "Its text was not given."
        rest = () if modelled == "full" else (unread(wording),)
        texts = [Text(card.name, wording, kind, modelled, card.grants, (*modifiers, *rest))]
    else:
        found = cards[card.name]
        texts = [text._replace(name=f"{found.name}: {text.name}", kind=kind) for text in found.texts]
    if edition.has_feats:
        return texts
    absent = ((text.name, f"There are no such cards in {edition.name}. {text.text}") for text in texts)
    return [Text(name, wording, kind, meaning=(unread(wording),)) for name, wording in absent]


def character_of(
    name: str, spec: FigureSpec, edition: Edition, cards: Cards, conditions: list[Text], working: Working
) -> Character:
    printed = cards[spec.card] if spec.card else Profile(starting_lines=(StartingLine(1),))
    if printed.type not in FIGURE_TYPES and not printed.dial:
        raise InputError(f"{printed.card} ({printed.name}) is not a figure; its type is {printed.type}.", ("card",))
    typed = _typed_dial(spec)
    feats = [text for feat in spec.feats for text in table_texts(edition, feat, "feat", cards)]
    overrides = {field: getattr(spec, field) for field in ("range", "bolts", "size") if field in spec.model_fields_set}
    profile = printed._replace(
        dial=typed or printed.dial or (BLANK,) * (spec.clicks or 1),
        lacks_dial=bool(spec.card and not printed.dial),
        keywords=(*printed.keywords, *spec.keywords),
        texts=(*printed.texts, *map(_typed_text, spec.texts), *feats, *conditions),
        **overrides,
    )
    character = Character(spec.name or name, with_built_in_texts(edition, profile, spec.powers), written(spec))
    character.endless = not (spec.clicks or spec.dial or (printed.dial and not typed))
    character.bystander = character.bystander or spec.bystander
    character.powers, character.chosen = spec.powers, team_choices(spec, character)
    character.points = spec.points if spec.points is not None else max(printed.points, default=None)
    character.start = spec.start or (1 if typed or not printed.dial else _starting_line(character, spec, working))
    if character.click(character.start) is None:
        raise InputError(f"{character.label} cannot start on click {character.start}, which is a KO.", ("start",))
    if any(text.modelled != "none" for text in feats):
        working.assume(f"{character.label} meets the prerequisites of its feats.")
    for caution in printed.cautions:
        working.assume(f"{character.label}: {caution}")
    return character


def _typed_text(text: TypedText) -> Text:
    modelled = "partial" if any(effect.word == "unread" for effect in text.effects) else "full"
    return text_of({"name": text.name, "kind": text.kind, "meaning": text.meaning, "modelled": modelled})


def _typed_dial(spec: FigureSpec) -> tuple[Click | None, ...]:
    if spec.dial and (spec.stats or spec.clicks not in (None, len(spec.dial))):
        raise InputError("Give either `dial`, or `stats` with `clicks`.", ("dial",))
    if "stats" in spec.model_fields_set and spec.stats is None:
        raise InputError("`stats` needs four values, like 8/10/17/3.", ("stats",))
    return spec.dial or ((spec.stats,) * (spec.clicks or 1) if spec.stats else ())


def _starting_line(character: Character, spec: FigureSpec, working: Working) -> int:
    profile, points = character.profile, character.points
    if spec.clicks:
        raise InputError(f"{profile.card} has a dial of its own, so it takes no `clicks`.", ("clicks",))
    if spec.points is not None and profile.points and points not in profile.points:
        raise InputError(f"{profile.card} costs {listing(profile.points, 'or')} points, not {points}.", ("points",))
    line = next((line for line in profile.starting_lines if line.points == points), None)
    if line is None and points != max(profile.points, default=points):
        clicks = listing((line.click for line in profile.starting_lines), "or")
        text = (
            f"The card does not say on which line {profile.card} starts at {points} points (its lines are on {clicks})."
        )
        how = phrase("Give the click as `start`.", page='Type its starting click with the figure, like "start 4".')
        raise InputError(f"{text} {how}", ("points",))
    click = (line or profile.starting_lines[0]).click
    if spec.points is None and len(set(profile.points)) > 1:
        working.assume(f"{character.label} is played at {points} points, its highest value, from click {click}.")
    return click
