"""Where things live: shipped data, and the user's home folder."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[__name__.count(".") - 1]


def shipped(folder: str) -> Path:
    """`data` or `schemas`: inside the package once installed, beside it in a checkout."""
    inner = PACKAGE / folder
    return inner if inner.is_dir() else PACKAGE.parent / folder


def of_each_game(kind: str) -> list[Path]:
    """The shipped folders of `cards`, `rules` or `meanings`."""
    return [folder for game in sorted(shipped("data").iterdir()) if (folder := game / kind).is_dir()]


def default_home() -> Path:
    """`CLIXJUDGE_HOME`, or the platform's usual folder for an application's data."""
    if chosen := os.environ.get("CLIXJUDGE_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("clixjudge", appauthor=False)
