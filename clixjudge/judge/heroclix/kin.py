"""A card's formats and related cards. They are worked out once for all cards, so a look-up reads no format."""

import json
import os
import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from clixjudge.judge.base.context import Context
from clixjudge.library.catalogue.catalogue import PlainCard
from clixjudge.library.files.cache import fingerprint, verified
from clixjudge.library.files.home import PACKAGE, shipped

# The code that decides what is stored, beyond that which writes the catalogue.
WRITERS = (
    "judge/heroclix/kin.py",
    "judge/heroclix/kin_finding.py",
    "heroclix/teams/formats/cards.py",
    "heroclix/teams/formats/checks.py",
    "heroclix/teams/formats/format.py",
)
_NAME, _FILE = "kin", "kin.json"
# By the catalogue's store.
_OPEN: WeakKeyDictionary[object, tuple[str, dict[str, Any]]] = WeakKeyDictionary()


def add_kin(context: Context, cards: Sequence[PlainCard], ruleset: str) -> dict[str, list[str]]:
    """Give each HeroClix card its `formats` and `related`. Returns what no card can be sure of, by format."""
    cards = [card for card in cards if card["game"] == "heroclix"]
    if not cards:
        return {}
    kin = open_kin(context)
    for warning in kin["warnings"]:
        context.warn(warning)
    standings, by_set, by_card, related = kin["standings"], kin["by_set"], kin["by_card"], kin["related"]
    # Namesakes that stand alike share one copy, since a copy each would slow their look-up by a fifth.
    in_format = cache(lambda number: {**standings[number], "reasons": standings[number]["reasons"][:]})
    in_formats = cache(lambda number: list(map(in_format, kin["patterns"][number])))
    for card in cards:
        number = by_card.get(card["id"])
        if number is None:
            number = by_set[card["set"]["id"] if card["set"] else ""]
        card["formats"], card["related"] = in_formats(number), {}
        for how, others in related.get(card["id"], {}).items():
            card["related"][how] = [{"id": other, "name": kin["names"][other]} for other in others]
    return {format: list(doubts) for format, doubts in kin["doubts"][ruleset].items()}


def open_kin(context: Context) -> dict[str, Any]:
    store = context.catalogue.store
    own = _files_in(f"{context.home}/formats")
    stamp = store.stamp + (fingerprint(own, 0) if own else "")
    kept = _OPEN.get(store)
    if kept is None or kept[0] != stamp or _is_stale(kept[1]):
        kin = _read(context, stamp)
        if _is_stale(kin):
            kin = _read(context, stamp + fingerprint(kin["extended"], 0))
        kept = _OPEN[store] = stamp, kin
    return kept[1]


def _is_stale(kin: dict[str, Any]) -> bool:
    """A format may extend a file anywhere, which only reading it reveals."""
    return bool(kin["extended"]) and fingerprint(kin["extended"], 0) != kin["extended_stamp"]


def _read(context: Context, stamp: str) -> dict[str, Any]:
    def build(folder: Path) -> None:
        from clixjudge.judge.heroclix.kin_finding import kin_of_all

        (folder / _FILE).write_text(json.dumps(kin_of_all(context), separators=(",", ":")), encoding="utf-8")

    ours = [*(f"{PACKAGE}/{name}" for name in WRITERS), *_files_in(f"{shipped('data')}/heroclix/formats")]
    whole = f"{fingerprint(ours, 0)}-{zlib.crc32(stamp.encode()):08x}"
    kin: dict[str, Any] = json.loads(verified(context.home, _NAME, whole, build, context.warn)[_FILE])
    return kin


def _files_in(folder: str) -> list[str]:
    try:
        with os.scandir(folder) as entries:
            return sorted(entry.path for entry in entries)
    except OSError:
        return []
