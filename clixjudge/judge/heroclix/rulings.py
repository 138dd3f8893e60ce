"""`resolve`, `odds` and `check` for HeroClix."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from clixjudge.core import hints
from clixjudge.core.ruling import Answer
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.offering import Offering, Taken
from clixjudge.heroclix.engine.record import Record
from clixjudge.heroclix.model.state import State
from clixjudge.heroclix.queries import resolve as engine
from clixjudge.heroclix.queries.export import figure_state, situation_of
from clixjudge.heroclix.queries.setup import Setup
from clixjudge.heroclix.queries.text_fields import sides_of
from clixjudge.judge.base.answers.odds import ODDS, Odds
from clixjudge.judge.base.answers.rulings import RESOLVED, Resolved
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.ruling import stopped_in, summary_of
from clixjudge.judge.heroclix.loading import load_situation
from clixjudge.judge.heroclix.verdict import weighed_ruling
from clixjudge.library.files.document import Document

if TYPE_CHECKING:
    from clixjudge.core.picture import Picture


def drawn(state: State, record: Record, **marks: Any) -> Callable[[], "Picture"]:
    """How to draw the position, with the lines and paths that the ruling followed."""

    def draw() -> "Picture":
        from clixjudge.heroclix.queries.picture import picture_of

        followed: dict[str, Any] = {"lines": record.lines, "paths": record.paths, "decisive": record.decisive}
        return picture_of(state, **followed | marks)

    return draw


def _played(context: Context, document: Document) -> tuple[Setup, engine.Resolution]:
    """Each time that a player takes an option, the actions are played again with it, and with the same dice."""
    asker, taken = None, list[Taken]()
    if context.asker:
        from clixjudge.core.replay import Replay

        asker = Replay(context.asker)
    while True:
        table = load_situation(context, document)
        table.taken = taken
        if asker or hints.reader() is not hints.Reader.FILE:
            table.record.offering = Offering()
        try:
            with document.blamed():
                return table, engine.resolve(table, asker)
        except Taken as option:
            taken.append(option)
            if asker:
                asker.rewind()


def resolve(context: Context, document: Document) -> Answer:
    table, result = _played(context, document)
    game, state = Game(table.edition, result.state), result.state
    ruled = Game(table.edition, state, record=result.record)
    conditions = [card.model_dump(mode="json", exclude_defaults=True) for card in table.situation.conditions]
    answer = weighed_ruling(
        context,
        ruled,
        summary_of(result.verdicts, result.stopped, result.action, len(table.situation.actions)),
        stopped_in(result.action, result.stopped),
        RESOLVED(
            Resolved(
                outcomes=result.verdicts,
                figures={figure.name: figure_state(game, figure) for figure in state.figures},
                sides=sides_of(state),
                unused_rolls=result.unused_rolls,
                situation=situation_of(context.ruleset, state, conditions),
            )
        ),
        unapplied=result.unapplied,
        stopped=result.stopped,
    )
    if game.placed:
        focus = [square for figure in state.figures if figure.name in result.involved for square in figure.at]
        answer.draw = drawn(state, result.record, focus=focus)
    return answer


def odds(context: Context, document: Document) -> Answer:
    from clixjudge.core.odds.budget import Budget
    from clixjudge.heroclix.queries.odds import odds as weighed
    from clixjudge.judge.base.odds import figure_odds, odds_summary

    table = load_situation(context, document)
    with document.blamed():
        result, chances = weighed(table, Budget(figures=len(table.situation.figures)), context.bar)
    figures = {}
    endings = [({figure.name: figure for figure in state.figures}, chance) for state, chance in chances.items()]
    # Those that are generated in some outcomes are unharmed in the others.
    for figure in (*result.state.figures, *(each for found, _ in endings for each in found.values())):
        if figure.name not in figures:
            ends = ((found.get(figure.name), chance) for found, chance in endings)
            outcomes = [(end.damage, end.click is None, chance) if end else (0, False, chance) for end, chance in ends]
            figures[figure.name] = figure_odds({"name": figure.label}, outcomes)
    stopped, actions = result.stopped, len(table.situation.actions)
    return weighed_ruling(
        context,
        Game(table.edition, result.state, record=result.record),
        summary_of((), stopped, result.action, actions) if stopped else odds_summary(figures),
        stopped_in(result.action, stopped),
        ODDS(Odds(figures=figures)),
        unapplied=result.unapplied,
        stopped=stopped,
    )


def check(context: Context, document: Document) -> Answer:
    from clixjudge.judge.base.actions import checked

    table = load_situation(context, document)
    with document.blamed():
        state = table.state()
        actions = engine.actions_of(table, state)
    return checked(context, len(state.figures), len(actions))
