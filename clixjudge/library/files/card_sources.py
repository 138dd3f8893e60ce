"""Finding the card files: shipped, imported and the user's own."""

import os
from pathlib import Path
from typing import NamedTuple

from clixjudge.library.files.changes import settle
from clixjudge.library.files.home import of_each_game, shipped

# From the weakest to the strongest claim on an id.
ORIGINS = ("shipped", "imported", "own")
_SUFFIXES = (".yaml", ".yml", ".json")
# The folders of imports that overlap, from the weakest claim. HCUnits says more of a card than OCTGN does.
_OVERLAPPING = ("octgn-newer", "octgn", "hcunits")
_EARLY_UNIVERSE = f"early-keywords{os.sep}uni.yaml"


class CardSource(NamedTuple):
    path: str
    origin: str
    # Other sources' files of the same set, which have the stronger or the weaker claim on a card that both hold.
    stronger: tuple[str, ...] = ()
    weaker: tuple[str, ...] = ()


def card_sources(home: Path) -> list[CardSource]:
    """Every card file. Where two hold the same id the later one wins."""
    imported = f"{home / 'cards' / 'imported'}{os.sep}"
    origins = {path: "shipped" for folder in of_each_game("cards") for path in files_under(folder)}
    origins |= {path: "imported" if path.startswith(imported) else "own" for path in files_under(home / "cards")}
    ordered = sorted((ORIGINS.index(each), _claim(path.removeprefix(imported)), path) for path, each in origins.items())
    by_name: dict[str, list[str]] = {}
    for path in (path for _, claim, path in ordered if claim):
        by_name.setdefault(path.rpartition(os.sep)[2], []).append(path)
    twins = {
        path: (tuple(paths[place + 1 :]), tuple(paths[:place][::-1]))
        for paths in by_name.values()
        for place, path in enumerate(paths)
    }
    twins[imported + _EARLY_UNIVERSE] = (), (str(shipped("data") / "heroclix" / "cards" / "universe-2004.yaml"),)
    return [CardSource(path, origins[path], *twins.get(path, ())) for _, _, path in ordered]


def _claim(imported_path: str) -> int:
    """0 for a file that overlaps with none."""
    folder = imported_path.partition(os.sep)[0]
    return _OVERLAPPING.index(folder) + 1 if folder in _OVERLAPPING else 0


def files_under(top: Path) -> list[str]:
    """Hidden names are passed over: they are drafts of ours, or an editor's.

    Every look-up lists these, and making a Path of each would cost more than the look-up.
    """
    found = []
    visited = set()
    for folder, folders, names in os.walk(top, followlinks=True):
        if settle(Path(folder), folders):
            names = [entry.name for entry in os.scandir(folder) if not entry.is_dir()]
        real = os.path.realpath(folder)
        folders[:] = [] if real in visited else sorted(name for name in folders if not name.startswith("."))
        if real not in visited:
            visited.add(real)
            wanted = (name for name in names if name.lower().endswith(_SUFFIXES) and not name.startswith("."))
            found += [f"{folder}{os.sep}{name}" for name in wanted]
    return found
