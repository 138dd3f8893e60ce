"""`resolve`, `odds` and `check` for HeroQuest."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from clixjudge.core.names import fold
from clixjudge.core.ruling import Answer
from clixjudge.heroquest.model.state import State
from clixjudge.heroquest.queries import resolve as engine
from clixjudge.heroquest.queries.export import figure_state, situation_of
from clixjudge.judge.base.actions import checked, note_unsettled, ruling_on
from clixjudge.judge.base.answers.rulings import RESOLVED, Resolved
from clixjudge.judge.base.context import Context
from clixjudge.judge.heroquest.loading import load_situation
from clixjudge.judge.heroquest.settling import weighed
from clixjudge.library.files.document import Document

if TYPE_CHECKING:
    from clixjudge.core.picture import Picture


def resolve(context: Context, document: Document) -> Answer:
    table = load_situation(context, document)
    with document.blamed():
        result = engine.resolve(table, context.asker)
    table.close(result.state)
    game, record = table.game(result.state), result.record

    def written(state: State) -> dict[str, Any]:
        return table.carried_on(situation_of(table.game(state), context.ruleset, given_map(document)))

    facts = Resolved(
        outcomes=result.verdicts,
        figures={figure.name: figure_state(game, figure) for figure in result.state.figures},
        unused_rolls=result.unused_rolls,
        situation=written(result.state),
    )
    answer = weighed(ruling_on(context, result, len(table.situation.actions), RESOLVED(facts)))
    note_unsettled(answer, record.unsettled, written)
    if record.unsettled:
        answer["settled"] = False

    def draw() -> "Picture":
        from clixjudge.heroquest.queries.picture import picture_of

        focus = [figure.at for figure in (*table.state.figures, *game.living) if figure.name in record.involved]
        marks: dict[str, Any] = {"lines": record.lines, "paths": record.paths, "decisive": record.decisive}
        return picture_of(result.state, focus=filter(None, focus), **marks)

    if result.state.board:
        answer.draw = draw
    return answer


def given_map(document: Document) -> Any:
    """The map as written, but with a quest's file named so that it is found from anywhere."""
    given = next((value for key, value in document.value.items() if fold(key) == "map"), None)
    if not isinstance(given, dict) or any(fold(key) == fold("quest_text") and given[key] for key in given):
        return given
    folder = Path(document.name).parent.absolute()
    return {key: str(folder / str(value)) if fold(key) == "quest" and value else value for key, value in given.items()}


def odds(context: Context, document: Document) -> Answer:
    from clixjudge.judge.heroquest import odds

    return odds.odds(context, document)


def check(context: Context, document: Document) -> Answer:
    table = load_situation(context, document)
    return checked(context, len(table.state.figures), len(table.situation.actions))
