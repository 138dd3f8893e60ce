"""Taking figures out of a situation, with everything that names them."""

from typing import Any

from clixjudge.core.names import as_list, fold
from clixjudge.judge.games import game_of
from clixjudge.judge.table.history import THIS_TURN
from clixjudge.judge.table.typed.words import listed
from clixjudge.library.files.table_file import Situation

_SOMEBODY = "?"
# The fields, of a situation or of a figure, that can name a figure.
_NAMING = (
    "effects",
    "lasting",
    "drunk",
    "played",
    "beside",
    "captor",
    "maker",
    "host",
    "initiative",
    "troubleshooter",
    "schemer",
    "fighter",
)


def without_figures(before: Situation, names: list[str]) -> Situation:
    figures = {name: _without(fields, names) for name, fields in before["figures"].items() if name not in names}
    situation = _without(before, names) | {"figures": figures}
    sides = {fold(str(fields.get("side"))) for fields in figures.values()}
    for key in situation.keys() & {"searched", "dying"}:
        situation[key] = {hero: kept for hero, kept in situation[key].items() if hero not in names}
    if "fallen" in situation:
        situation["fallen"] = [gear for gear in situation["fallen"] if gear.get("owner") not in names]
    for key in situation.keys() & {"themes", "sides", "tarot"}:
        situation[key] = {side: held for side, held in situation[key].items() if fold(side) in sides}
    if game_of(before["rules"]).labels_sides:
        _forget_in_texts(situation, before["figures"], names, sides)
    turn = situation.get("turn")
    side_is_gone = game_of(before["rules"]).labels_sides and fold(str(turn)) not in sides
    if side_is_gone or (isinstance(turn, dict) and _mentions(turn, names)):
        for key in ("turn", *THIS_TURN):
            situation.pop(key, None)
    return situation


def _forget_in_texts(situation: Situation, before: dict[str, Any], names: list[str], sides: set[str]) -> None:
    """HeroClix. What the others did and suffered stays in the record, as done by or to somebody."""
    for fields in situation["figures"].values():
        fields |= _pieces_handed_on(fields, ("equipment", "attached", "holding"), before, names)
        if "chosen" in fields:
            left = {text: [w for w in listed(words) if w not in names] for text, words in fields["chosen"].items()}
            fields["chosen"] = {text: words for text, words in left.items() if words}
    if "sides" in situation:
        held = situation["sides"].items()
        situation["sides"] = {side: each | _pieces_handed_on(each, ("cards",), before, names) for side, each in held}
    if "lasting" in situation:
        situation["lasting"] = [
            each | {"bound": {key: _less(value, names) for key, value in each.get("bound", {}).items()}}
            for each in situation["lasting"]
            if fold(each["side"]) in sides
        ]
    if "history" in situation:
        situation["history"] = [
            event
            | ({"by": _SOMEBODY} if event.get("by") in names else {})
            | (
                {"whom": [_SOMEBODY if who in names else who for who in listed(event["whom"])]}
                if "whom" in event
                else {}
            )
            for event in situation["history"]
            if not {event.get("by"), *listed(event.get("whom", []))} <= {None, _SOMEBODY, *names}
            or not (event.get("by") or event.get("whom"))
        ]
    if isinstance(situation.get("map"), dict) and "markers" in situation["map"]:
        markers = (_handed_on(each, before, names) for each in listed(situation["map"]["markers"]))
        situation["map"] = situation["map"] | {"markers": [each for each in markers if each]}


def _less(value: Any, names: list[str]) -> Any:
    return [each for each in value if each not in names] if isinstance(value, list) else value


def _pieces_handed_on(
    fields: dict[str, Any], keys: tuple[str, ...], figures: dict[str, Any], names: list[str]
) -> dict[str, Any]:
    def handed_on(given: Any) -> Any:
        if isinstance(given, list):
            return list(map(handed_on, given))
        return _handed_on(given, figures, names) if isinstance(given, dict) else given

    return {key: handed_on(fields[key]) for key in keys if key in fields}


def _handed_on(marker: dict[str, Any], figures: dict[str, Any], names: list[str]) -> dict[str, Any] | None:
    """A marker that a power keeps up goes with its figure. Any other stays its side's, while the side has a figure."""
    key = next((key for key in ("by", "owner") if marker.get(key) in names), None)
    if key is None or marker.get("power"):
        return marker if key is None else None
    side = fold(figures[marker[key]]["side"])
    heir = next((name for name, each in figures.items() if name not in names and fold(each["side"]) == side), None)
    return {field: value for field, value in (marker | {key: heir}).items() if value is not None}


def _mentions(value: Any, names: list[str]) -> bool:
    if isinstance(value, dict):
        return any(each in names for key, each in value.items() if key not in ("side", "text"))
    return value in names


def _without(fields: dict[str, Any], names: list[str]) -> dict[str, Any]:
    kept = dict(fields)
    for key in fields.keys() & _NAMING:
        if isinstance(fields[key], list):
            kept[key] = [each for each in fields[key] if not _mentions(each, names)]
        elif fields[key] in names:
            del kept[key]
    return kept


def without_spare(situation: Situation, name: str, fields: dict[str, Any]) -> Situation:
    """Equipment that a figure now puts on is no longer among the cards that its side holds."""

    def cards(given: Any) -> list[Any]:
        return [each.get("card") if isinstance(each, dict) else each for each in as_list(given)]

    side, before = fields.get("side"), cards(situation.get("figures", {}).get(name, {}).get("equipment"))
    held = situation.get("sides", {}).get(side, {}) if isinstance(side, str) else {}
    if not (left := list(as_list(held.get("cards")))):
        return situation
    for card in cards(fields.get("equipment")):
        if card and card not in before and card in cards(left):
            del left[cards(left).index(card)]
    return situation | {"sides": situation["sides"] | {side: held | {"cards": left}}}
