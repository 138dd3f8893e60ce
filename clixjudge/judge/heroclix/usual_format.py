"""The format that `use --format` saved. It narrows names, and never judges a team."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from clixjudge.core.errors import InputError
from clixjudge.core.hints import off_page
from clixjudge.core.names import counted
from clixjudge.judge.base.context import Context
from clixjudge.library.catalogue.catalogue import PlainCard
from clixjudge.library.files.guests import guest_in
from clixjudge.library.files.settings import saved_settings

if TYPE_CHECKING:
    from clixjudge.heroclix.teams.formats.cards import Gate
    from clixjudge.library.catalogue.store import Store

# Reading the formats costs many look-ups, so a session keeps the gate until a card file or a format changes.
_GATES: "WeakKeyDictionary[Store, tuple[tuple[str, str], Gate]]" = WeakKeyDictionary()
# By a card's serial in the gate's catalogue: its id, and whether the gate lets it through.
_VERDICTS: "WeakKeyDictionary[Gate, dict[int, tuple[str, bool]]]" = WeakKeyDictionary()


def usual_gate(context: Context) -> "Gate | None":
    """A format that cannot be read narrows nothing, which leaves every choice with the user."""
    try:
        name = saved_settings(context.home).format
    except InputError:
        # Reported by whatever needs the saved ruleset; `--rules` is the way round such a file.
        return None
    try:
        return _gate(context, name) if name else None
    except InputError as error:
        advice = off_page(" `clixjudge use --format none` clears the format.")
        context.warn(f"Names are not narrowed: {error.message}{advice}")
        return None


def _gate(context: Context, name: str) -> "Gate":
    from pathlib import Path

    from clixjudge.judge.heroclix.teams.formats import gate_of, open_format
    from clixjudge.library.files.cache import fingerprint

    if Path(name).is_absolute():
        with guest_in(None):
            return gate_of(context, open_format(context, name))
    stamp = name, fingerprint(sorted(map(str, (context.home / "formats").glob("[!.]*"))), 0)
    kept = _GATES.get(context.catalogue.store)
    if kept is None or kept[0] != stamp:
        kept = _GATES[context.catalogue.store] = stamp, gate_of(context, open_format(context, name))
    return kept[1]


def in_usual_format(context: Context, what: str, cards: Sequence[PlainCard]) -> list[PlainCard]:
    """Those that the format does not rule out, or all if it rules out all. The answer says either."""
    if not any(card["game"] == "heroclix" for card in cards) or not (gate := usual_gate(context)):
        return list(cards)
    kept = [card for card in cards if _admits(gate, card)]
    _say(context, gate, what, [card["id"] for card in kept], len(cards))
    return kept or list(cards)


def search_in_usual_format(context: Context, gate: "Gate", serials: list[int], ids: Collection[str]) -> list[int]:
    """The same for a search, unless it finds one of `ids`. A card is unpacked and judged once for each gate."""
    verdicts = _VERDICTS.setdefault(gate, {})
    new = [serial for serial in serials if serial not in verdicts]
    for serial, card in zip(new, context.catalogue.numbered(new), strict=True):
        verdicts[serial] = card["id"], _admits(gate, card)
    if any(verdicts[serial][0].lower() in ids for serial in serials):
        return serials
    kept = [serial for serial in serials if verdicts[serial][1]]
    if serials:
        _say(context, gate, "the search", [verdicts[serial][0] for serial in kept], len(serials))
    return kept or serials


def refused_by_set(context: Context, gate: "Gate", serials: Sequence[int]) -> set[int]:
    """Most of the cards that a format refuses, found by unpacking one card of each set."""
    sets = context.catalogue.by_set(serials, gate.types_apart)
    samples = context.catalogue.numbered([rows[0] for rows in sets])
    refused = (rows for rows, card in zip(sets, samples, strict=True) if gate.surely_refuses_set(card["set"]))
    return set().union(*refused)


def _admits(gate: "Gate", card: PlainCard) -> bool:
    return card["game"] != "heroclix" or not gate.surely_refuses(card)


def _say(context: Context, gate: "Gate", what: str, kept: Sequence[str], found: int) -> None:
    title = gate.format.title
    if not kept:
        context.say_narrowed(f"{title} has no card for {what}, so other formats count.")
    elif len(kept) < found:
        taken = f"{kept[0]}, " if len(kept) == 1 else ""
        context.say_narrowed(f"Narrowed {what} to {title}: {taken}{counted(found - len(kept), 'other')} left out.")
