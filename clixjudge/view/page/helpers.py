"""What every template may call."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from clixjudge.core.names import counted
from clixjudge.core.rulesets import GAME_OF
from clixjudge.core.ruling import DOUBTS, owner_of
from clixjudge.export.safe_text import clean
from clixjudge.judge.base.odds import percent
from clixjudge.view.deciding import Numbered, deciding, notes_on, opening, short_verdict
from clixjudge.view.page.addresses import here, link, whole_address
from clixjudge.view.page.asking import game, given, given_all, ruleset
from clixjudge.view.page.carried import carried
from clixjudge.view.page.dial import dial_of
from clixjudge.view.page.sharing import lines_to_share, qr_code
from clixjudge.view.page.taps import tap_label

_GAME_NAMES = {"heroclix": "HeroClix", "heroquest": "HeroQuest", "marvel-heroes": "Marvel Heroes"}


def as_text(value: Any) -> Any:
    """Jinja escapes markup. This spells out the marks that reorder text, which a browser would obey."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return "\n".join(map(clean, value.splitlines()))
    return "" if value is None else value


def ruleset_name(name: str) -> str:
    edition = name.removeprefix(GAME_OF[name]).lstrip("-")
    return f"{_GAME_NAMES[GAME_OF[name]]} {edition.upper()}".strip()


@cache
def style_sheets() -> Sequence[str]:
    """The base first, then each screen's own."""
    names = sorted(path.name for path in (Path(__file__).parent / "static" / "styles").glob("*.css"))
    return [f"static/styles/{name}" for name in sorted(names, key=lambda name: name != "base.css")]


def _words(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")


GLOBALS: dict[str, Any] = {
    "DOUBTS": DOUBTS,
    "carried": carried,
    "deciding": deciding,
    "is_step": lambda part: isinstance(part, Numbered),
    "notes_on": notes_on,
    "opening": opening,
    "short_verdict": short_verdict,
    "dial_of": dial_of,
    "lines_to_share": lines_to_share,
    "qr_code": qr_code,
    "RULESETS": tuple(GAME_OF),
    **{
        each.__name__: each
        for each in (counted, game, given, given_all, here, link, owner_of, ruleset, style_sheets, whole_address)
    },
}
FILTERS: dict[str, Callable[..., Any]] = {
    "number": lambda exact: float(Fraction(exact)),
    "percent": percent,
    "tap_label": tap_label,
    "ruleset_name": ruleset_name,
    "words": _words,
}
