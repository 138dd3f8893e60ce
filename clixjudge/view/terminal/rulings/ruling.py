"""A ruling: the verdict, then each step with its rule, then what was left out."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from rich.console import Console

from clixjudge.core.names import counted
from clixjudge.core.ruling import Answer
from clixjudge.core.square_ranges import places
from clixjudge.core.squares import parse_square
from clixjudge.judge.base.answers.board import LINE, LINES, MOVES, TARGETS, VILLAINS, Lines
from clixjudge.judge.base.answers.odds import ODDS, Odds
from clixjudge.judge.base.answers.rulings import COMPARISON, RESOLVED, RULING, Ruling
from clixjudge.view.deciding import (
    Deciding,
    Numbered,
    assumptions_to_say,
    bearing,
    deciding,
    doubtful,
    every_step,
    has_long_text,
    label_of,
    only_table,
    short_verdict,
)
from clixjudge.view.terminal.console import (
    ROWS,
    drawn,
    first_fitting,
    gapless,
    plain,
    print_hanging,
    print_wrapped,
    show_refusal,
)
from clixjudge.view.terminal.rulings.parts import flag_own_rulings, show_left_out, show_list, standing
from clixjudge.view.terminal.rulings.steps import show_steps

_STYLES = {"ok": "bold green", "illegal": "bold red", "needs-input": "bold yellow"}


class Cuts(NamedTuple):
    """What is left off the screen. `said` holds the assumptions that a shell has shown already."""

    said: frozenset[str] | None = None
    steps: bool = False
    picture: bool = False
    bars: bool = False
    working: bool = False
    # Lists run on, and no row is spent on what is said elsewhere.
    tight: bool = False


def fitted(
    console: Console, answer: Answer, options: Collection[str], said: Collection[str] | None, room: int = ROWS
) -> list[str]:
    """The rows of a ruling with the least cut that lets it fit the screen, or else with all that may be."""
    cuts = Cuts(None if said is None else frozenset(said))
    return first_fitting(_drawings(console, answer, options, cuts, room), room)


def _drawings(console: Console, answer: Answer, options: Collection[str], cuts: Cuts, room: int) -> Iterator[list[str]]:
    @cache
    def rows(cuts: Cuts) -> list[str]:
        return drawn(console, lambda: show_ruling(console, answer, options, cuts))

    if not (RULING.of(answer) or COMPARISON.of(answer)):
        yield rows(cuts)
        return
    # Each with whether it keeps its blank rows.
    tries = [(cuts, True), (cuts._replace(steps=True), True)]
    # Where every square's line is asked about, the picture is the answer, and goes only if lists can take its place.
    if answer.draw and "to_figures" in answer and not COMPARISON.of(answer):
        listed = cuts._replace(steps=True, picture=True)
        tries += [(cuts._replace(steps=True), False), (listed, True), (listed._replace(working=True), True)]
    if answer.draw and not (LINES.of(answer) or COMPARISON.of(answer)):
        if LINE.of(answer) or MOVES.of(answer):
            tries.append((cuts._replace(steps=True), False))
        tries += [(cuts._replace(picture=True), True), (cuts._replace(steps=True, picture=True), True)]
    if ODDS.of(answer) and answer["status"] == "ok" and not COMPARISON.of(answer):
        least = tries[-1][0]._replace(working=True)
        tries += [(least, True), (least._replace(bars=True), True)]
    tries.append((tries[-1][0], False))
    for each, gaps in tries:
        if _least_rows(answer, each) <= room:
            yield rows(each) if gaps else gapless(rows(each))
    yield gapless(rows(tries[-1][0]._replace(tight=True)))


def _least_rows(answer: Answer, cuts: Cuts) -> int:
    """A row for the verdict, its basis, each step and each action's outcome. Counting is far quicker than drawing."""
    if COMPARISON.of(answer) or (cuts.steps and TARGETS.of(answer)) or not (ruling := RULING.of(answer)):
        return 0
    chosen = _steps_under(cuts, ruling)
    actions = {each.step["action"] for each in chosen.shown if isinstance(each, Numbered)} - {0}
    return 2 + len(chosen.shown) + (len(actions) if len(actions) > 1 else 0)


def _steps_under(cuts: Cuts, ruling: Ruling) -> Deciding:
    if cuts.working:
        return doubtful(ruling)
    return deciding(ruling, fewest=cuts.tight) if cuts.steps else bearing(ruling)


def show_ruling(console: Console, answer: Answer, options: Collection[str] = (), cuts: Cuts | None = None) -> None:
    """`options` are the things that the command takes as options, where a file has keys."""
    if comparison := COMPARISON.of(answer):
        from clixjudge.view.terminal.rulings.comparison import show_comparison

        rulings = {repr(own): own for each in comparison["editions"].values() for own in each.get("rulings", ())}
        flag_own_rulings(console, len(rulings))
        short = bool(cuts and cuts.steps)
        show_comparison(console, answer, short=short, tight=bool(cuts and cuts.tight), said=(cuts and cuts.said) or ())
        _show_own_rulings(console, list(rulings.values()))
        if cuts and short:
            print_wrapped(
                console, f"Folded: the steps, card text and earlier assumptions. {_how(cuts)} shows all.", "dim"
            )
        return None
    if not (ruling := RULING.of(answer)):
        return show_refusal(console, answer)
    chosen = _steps_under(cuts, ruling) if cuts else every_step(ruling["steps"])
    cuts, figures = cuts or Cuts(), answer.get("figures", {})
    names = [*(label_of(key, figures) for key in figures), *ruling.get("names", {}).values()]
    if cuts.steps and TARGETS.of(answer):
        from clixjudge.view.briefly import steps_said_once

        chosen = steps_said_once(chosen, names, briefest=cuts.tight)
    show_verdict(console, answer, short=cuts.steps)
    if ruling["status"] == "ok" and (odds := ODDS.of(answer)):
        _show_chances(console, odds, bars=not cuts.bars)
    if answer.draw and not cuts.picture:
        from clixjudge.view.terminal.maps.picture import show_picture

        console.print()
        show_picture(console, answer.draw())
    elif answer.draw and (moves := MOVES.of(answer)) and "reachable" not in moves and moves["squares"]:
        print_hanging(console, "Squares: ", plain(", ".join(places(map(parse_square, moves["squares"])))), "bold")
    elif answer.draw and (lines := LINES.of(answer)):
        _show_lines(console, lines)
    resolved = RESOLVED.of(answer)
    played = resolved or VILLAINS.of(answer)
    show_steps(console, chosen, played["outcomes"] if played else (), figures, tight=cuts.tight)
    _show_own_rulings(console, ruling.get("rulings", ()))
    show_left_out(console, ruling, short=cuts.steps, rest=not cuts.tight)
    assumed = assumptions_to_say(ruling, cuts.said or ())
    told = assumed
    if cuts.steps:
        from clixjudge.view.briefly import said_once

        told = said_once(assumed, names, [label_of(row["figure"], figures) for row in only_table(chosen)])
    show_list(console, "Assumed", told, run_on=cuts.tight)
    if resolved:
        unused = [_unused(roll) for roll in resolved["unused_rolls"]]
        if unused and cuts.tight:
            unused = [f"{'; '.join(unused)}."]
        show_list(console, "Rolls given but not needed", unused, run_on=cuts.tight)
    _show_needs(console, ruling.get("needs", {}), options, run_on=cuts.tight)
    if svg := ruling.get("svg"):
        console.print()
        print_wrapped(console, f"Saved the picture in {svg}")
    _show_folded(console, answer, cuts, len(chosen.folded), len(set(ruling["assumptions"])) - len(assumed))


def _show_lines(console: Console, lines: Lines) -> None:
    """In place of the picture: the figures by the line to each, then the squares but for the commonest kind."""
    squares, figures = lines["squares"], lines.get("to_figures", {})
    kinds = [verdict for verdict, _ in Counter(squares.values()).most_common()]
    console.print()
    for verdict in (each for each in ("clear", "hindered", "blocked") if each in kinds):
        found = (parse_square(at) for at in squares if squares[at] == verdict)
        where = "every square not listed" if verdict == kinds[0] else ", ".join(places(found))
        who = ", ".join(name for name in figures if figures[name] == verdict)
        print_hanging(console, f"{verdict.title()}: ", plain("; ".join(filter(None, (who, where)))), "bold")


def _show_own_rulings(console: Console, rulings: Sequence[Mapping[str, Any]]) -> None:
    if rulings:
        from clixjudge.view.terminal.library.documents import show_own_rulings

        show_own_rulings(console, rulings)


def _show_folded(console: Console, answer: Answer, cuts: Cuts, steps: int, assumptions: int) -> None:
    others = [entry.get("bears", "may") for entry in answer["not_applied"]]
    unread = others.count("no") if cuts.tight and "earlier" not in others else 0
    folded = {
        counted(steps, "step" if cuts.working else "routine step"): steps,
        counted(assumptions, "earlier assumption"): assumptions,
        "the board": answer.draw and cuts.picture,
        "the bars": cuts.bars,
        counted(unread, "unread text"): unread,
        "long card text": cuts.steps and has_long_text(answer),
    }
    if parts := [part for part, is_folded in folded.items() if is_folded]:
        line = f"Folded: {', '.join(parts)}. {_how(cuts)} shows all."
        for word in ("routine ", "earlier ", "long ", "the "):
            line = line.replace(word, "") if len(line) > console.width else line
        print_wrapped(console, line, "dim")


def _how(cuts: Cuts) -> str:
    return "--full" if cuts.said is None else "`why`"


def show_verdict(console: Console, answer: Answer, details: str = "below", *, short: bool = False) -> None:
    """A ruling's, with what may overturn it. `details` says where that is printed."""
    if ruling := RULING.of(answer):
        summary = ruling["summary"]
        if short:
            summary = short_verdict(ruling)
            # Odds have no table of targets.
            if RESOLVED.of(answer):
                from clixjudge.view.briefly import grouped_verdict

                summary = grouped_verdict(summary, only_table(deciding(ruling)), answer["figures"])
        print_wrapped(
            console,
            summary,
            _STYLES[ruling["status"]] if ruling.get("settled", True) else "bold yellow",
        )
        print_wrapped(console, standing(ruling), "dim" if ruling["basis"] == "sourced" else "yellow")
        if left_out := sum("bears" not in entry for entry in ruling["not_applied"]):
            print_wrapped(console, f"{counted(left_out, 'text')} not applied; see {details}.", "yellow")
        flag_own_rulings(console, len(ruling.get("rulings", ())), details)


def _show_chances(console: Console, odds: Odds, *, bars: bool) -> None:
    from clixjudge.view.terminal.rulings.odds import show_draws, show_odds, show_trouble

    if trouble := odds.get("trouble_level"):
        show_trouble(console, trouble)
    for table in odds.get("matchups", ()):
        from clixjudge.view.terminal.rulings.matchups import show_matchups

        show_matchups(console, table, odds["figures"])
    show_draws(console, odds.get("treasure", {}), odds["figures"])
    show_odds(console, odds["figures"], bars=bars)


def _show_needs(console: Console, needs: Mapping[str, Any], options: Collection[str], *, run_on: bool) -> None:
    if name := needs.get("roll"):
        console.print()
        advice = f"Add --roll {name}=DICE." if "roll" in options else f"Give the action `rolls: {{{name}: ...}}`."
        print_wrapped(console, advice, "dim")
    elif "options" in needs:
        name = needs.get("choice", "line")
        title = f"Options for --{name}" if name in options else f"Options for `{name}`"
        answers = ["; ".join(map(str, needs["options"]))] if run_on and needs["options"] else needs["options"]
        show_list(console, title, answers, run_on=run_on)


def _unused(roll: Mapping[str, Any]) -> str:
    whose = f" for {roll['figure']}" if roll.get("figure") else ""
    return f"action {roll['action']}: {roll['roll']}{whose}, {', '.join(map(str, roll['dice']))}"
