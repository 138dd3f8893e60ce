"""Odds in words."""

from collections.abc import Mapping
from fractions import Fraction
from typing import cast

from clixjudge.core.odds.weigher import damage_odds
from clixjudge.judge.base.answers.odds import FigureOdds, WhoseOdds


def percent(chance: str | Fraction) -> str:
    """Rounded only here, and never so far that a possibility looks impossible or certain."""
    exact = Fraction(chance)
    shown = f"{float(exact) * 100:.1f}"
    if exact not in (0, 1) and shown in ("0.0", "100.0"):
        return "<0.1%" if shown == "0.0" else ">99.9%"
    return f"{shown}%"


def figure_odds(whose: WhoseOdds, outcomes: list[tuple[int, bool, Fraction]]) -> FigureOdds:
    """From the damage, the KO and the chance of each outcome."""
    return cast(FigureOdds, {**whose, **damage_odds(outcomes)})


def odds_summary(figures: Mapping[str, FigureOdds]) -> str:
    """About the figure with the most to lose."""
    worst = max(figures.values(), key=lambda odds: Fraction(odds["mean_damage"]), default=None)
    if worst is None or worst["damaged"] == "0":
        return "Nobody can be damaged."
    mean = f"{float(Fraction(worst['mean_damage'])):.2f}"
    return (
        f"{worst['name']} is damaged {percent(worst['damaged'])} of the time, KO'd {percent(worst['ko'])}; mean {mean}."
    )
