"""`lof`, `targets` and `moves` for HeroClix."""

import re
from collections import Counter
from typing import Any

from clixjudge.core.errors import Illegal, InputError
from clixjudge.core.hints import off_page
from clixjudge.core.marks import routine
from clixjudge.core.names import counted, listing
from clixjudge.core.ruling import Answer
from clixjudge.core.squares import Square, looks_like_square, parse_square
from clixjudge.heroclix.actions.give import power_named
from clixjudge.heroclix.board.adjacency import gap
from clixjudge.heroclix.board.line_of_fire import VERDICTS, explain
from clixjudge.heroclix.combat.tokens import MOST_TOKENS
from clixjudge.heroclix.engine.attempts import faces_from
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.model.action_spec import USING
from clixjudge.heroclix.model.action_types import ATTACKS, CLOSE, RANGED
from clixjudge.heroclix.model.board import BLOCKING
from clixjudge.heroclix.model.state import ACTED, CARRIED, Figure
from clixjudge.heroclix.queries import questions
from clixjudge.heroclix.queries.unapplied import left_out
from clixjudge.judge.base.answers.board import LINE, LINES, MOVES, TARGETS, Line, Lines, Moves, Targets
from clixjudge.judge.base.answers.kind import Facts
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.questions import Sketch
from clixjudge.judge.base.typed_options import require_square
from clixjudge.judge.heroclix.figure_names import FigureNames
from clixjudge.judge.heroclix.loading import load_situation
from clixjudge.judge.heroclix.rulings import drawn
from clixjudge.judge.heroclix.sketch import sketched
from clixjudge.judge.heroclix.verdict import weighed_ruling
from clixjudge.library.files.document import Document

# Wording that may bear on each question. The view prints such a text in full, and only names the others.
_SIGHT = r"lines? of (fire|sight)|improved targeting|stealth|hindered|(hindering|blocking|elevated|obscuring) terrain"
_FORBIDS = r"(can['\u2019]t|cannot|may not|can only|may only|must)"
_REACH = (
    r"\breach\b|range value|(minimum|maximum) range|[-+]\d range|range [-+]\d"
    r"|(considered|as if|as though)[^.]*adjacent|range[^.]*(while|when|if) adjacent"
)
# What a question is about, though nothing is played out for it.
_EVENTS_OF = {"lof": (), "targets": ("targets",), "moves": ("move", "approach", "break-away")}
_TOPICS = {
    "lof": _SIGHT,
    "targets": rf"{_SIGHT}|{_REACH}|{_FORBIDS}[^.]*(target|attack)|(can|may) target",
    "moves": r"\b(move[sd]?|moving|movement|speed|break(s|ing)? ?away|plasticity|flight|terrain|immobile)\b",
}


def _game(context: Context, document: Document | None, sketch: Sketch, who: str) -> Game:
    """The position before any of the file's actions, in the turn of the side asked about unless the file says."""
    document = sketched(context, document, sketch, who)
    table = load_situation(context, document)
    with document.blamed():
        game = Game(table.edition, table.state(), record=table.record)
    if game.figures and not game.placed:
        raise InputError(f"{document.name}: this question needs positions. Give each figure an `at`.")
    if table.situation.actions:
        game.record.assume("The question is about the position before the file's actions.")
    if table.situation.turn is None:
        asked = game.occupant(_square(game, who))
        side = asked.side if asked else "nobody"
        game.change(turn=side, sides=tuple(dict.fromkeys((*game.state.sides, side))))
    return game


def _square(game: Game, word: str) -> Square:
    """A square, or one that the named figure stands on."""
    if not game.figures:
        require_square(word)
    if looks_like_square(word) or not game.figures:
        return game.board.map.require(parse_square(word))
    figure = game[FigureNames({each.name: {"side": each.side} for each in game.state.figures}).find(word)]
    if not figure.at:
        raise InputError(f"{figure.label} is not on the map.")
    return figure.at[0]


def _figure(game: Game, word: str) -> Figure:
    figure = game.occupant(_square(game, word))
    if figure is None:
        like = off_page(f', like --figure "{word} spd 8 rng 6"')
        raise InputError(f"Nobody stands on {word}. Put a figure there{like}.")
    return figure


def _answer(
    context: Context,
    game: Game,
    question: str,
    summary: str,
    marks: dict[str, Any],
    facts: Facts,
    stopped: Illegal | None = None,
) -> Answer:
    topic = re.compile(_TOPICS[question], re.IGNORECASE)

    def is_on_topic(figure: str | None, name: str, text: str) -> bool:
        return not figure or bool(topic.search(f"{name}. {text}"))

    # A text whose words touch the question is the first to check.
    found = left_out(game, open_events=_EVENTS_OF[question])
    unapplied = [entry._replace(weight=entry.weight + 100 * is_on_topic(*entry[:3])) for entry in found]
    # `moves` cites only examples of what bars the way, so a power that it does not cite may still have counted.
    if question != "moves":
        game.record.drop_idle_asides(only_mark=True)
    answer = weighed_ruling(context, game, summary, facts, unapplied=unapplied, stopped=stopped, takes_options=False)
    for entry in answer["not_applied"]:
        entry["on_topic"] = is_on_topic(entry["figure"], entry["name"], entry["text"])
    answer.draw = drawn(game.state, game.record, **marks)
    return answer


def _note_tokens(game: Game, me: Figure) -> None:
    if me.tokens >= MOST_TOKENS or me.this_turn & {ACTED, CARRIED} or me.side != game.state.turn:
        game.record.assume(f"{me.label} can be given the action, though as things stand it may not be able to.")


def position(context: Context, document: Document | None, sketch: Sketch) -> Answer:
    """Nothing but the picture."""
    document = sketched(context, document, sketch, "")
    table = load_situation(context, document)
    with document.blamed():
        state = table.state()
    answer = Answer(status="ok", rules=context.ruleset)
    answer.draw = drawn(state, table.record, whole=True)
    return answer


def lof(
    context: Context, document: Document | None, sketch: Sketch, origin: str, end: str | None, purpose: str | None
) -> Answer:
    if purpose:
        raise InputError("--for names a kind of sight in HeroQuest; HeroClix has only one.")
    game = _game(context, document, sketch, origin)
    here = _square(game, origin)
    view = questions.Viewpoint(game, here)
    if view.viewer:
        game.record.involve(view.viewer, RANGED)
    elif game.board.terrain(here) == BLOCKING:
        game.record.assume(f"{here} is blocking terrain, where nobody can stand; lines are drawn as if it were clear.")
    if end is None:
        return _lines_everywhere(context, game, view, here)
    there = _square(game, end)
    if target := game.occupant(there):
        game.record.involve(target, "target")
    sight = view.to(there)
    explain(game, sight)
    cause = f" by {sight.decider.what}" if sight.decider else ""
    summary = f"{sight.verdict.title()}{cause}; {counted(sight.distance, 'square')} from {sight.origin} to {sight.end}."
    decided_by = [str(place) for place in sight.decider.where] if sight.decider else []
    marks = {"focus": (sight.origin, sight.end)}
    return _answer(
        context,
        game,
        "lof",
        summary,
        marks,
        LINE(Line(verdict=sight.verdict, distance=sight.distance, decided_by=decided_by)),
    )


def _lines_everywhere(context: Context, game: Game, view: questions.Viewpoint, here: Square) -> Answer:
    squares = view.everywhere()
    for figure in game.figures:
        game.record.involve(figure, "target")
    game.record.touched.update(game.board.map.special, squares)
    game.step(
        f"A line is drawn from the centre of {here} to that of every other square; range is ignored.", "line-of-fire"
    )
    for rule, obstacle in view.eye.examples().items():
        game.step(f"Some lines meet {obstacle.what}{f': {obstacle.why}' if obstacle.why else ''}.", rule)
        if obstacle.reading:
            game.reading(obstacle.reading, f"The book leaves open how {obstacle.what} bears on a line.")
    count = Counter(squares.values())
    summary = f"From {here}: {listing(f'{count[verdict]} {verdict}' for verdict in VERDICTS)}."
    named = {str(square): verdict for square, verdict in squares.items()}
    to_figures = {
        figure.label: min((squares[at] for at in figure.at), key=VERDICTS.index)
        for figure in game.figures
        if figure.at and squares.keys() >= {*figure.at}
    }
    facts = LINES(Lines(squares=named, to_figures=to_figures))
    return _answer(context, game, "lof", summary, {"verdicts": squares, "whole": True}, facts)


def _tried(game: Game, me: Figure, other: Figure) -> dict[str, Illegal | None]:
    """Why each kind of attack is refused. None is made, so the step that allows a close one must not say that it is."""
    steps, before = game.record.steps, len(game.record.steps)
    found = questions.refusals(game, me, other)
    allowed = f"{me.label} may make a close attack on {other.label}, which is adjacent."
    steps[before:] = [step._replace(text=allowed) if step.rule == "close-attack" else step for step in steps[before:]]
    return found


def targets(context: Context, document: Document | None, sketch: Sketch, who: str) -> Answer:
    game = _game(context, document, sketch, who)
    me = _figure(game, who)
    _note_tokens(game, me)
    game.record.involve(me, CLOSE)
    legal: dict[str, list[str]] = {kind: [] for kind in ATTACKS}
    refused, too_far = {}, False
    for other in (figure for figure in game.state.figures if figure.name != me.name):
        game.record.involve(other, "target")
        found = _tried(game, me, other)
        reasons = {refusal.message: (kind, refusal.rule) for kind, refusal in found.items() if refusal}
        too_far = too_far or (RANGED, "range") in reasons.values()
        for kind in ATTACKS:
            legal[kind] += [] if found[kind] else [other.name]
        for message, (kind, rule) in reasons.items():
            both = len(reasons) == 1 and all(found.values())
            text = f"No {'' if both else kind + ' '}attack on {other.label}: {message}"
            # Anyone can see that a figure is off the map, or not adjacent.
            is_plain = not other.at or (rule == "close-attack" and not both and gap(me, other) > 1)
            game.step(routine(text) if is_plain else text, rule)
        if all(found.values()):
            refused[other.name] = " ".join(reasons)
    game.record.names |= {figure.name: figure.label for figure in game.state.figures}
    names = {kind: listing(game[name].label for name in legal[kind]) or "nobody" for kind in ATTACKS}
    summary = f"{me.label} may attack {names[CLOSE]} in close combat, and {names[RANGED]} at range."
    if too_far and (changers := questions.range_changers(game, me)):
        summary += f" Not counted: {listing(changers)}, which may change its range once the action is given."
    marks = {"focus": [square for figure in game.figures for square in figure.at]}
    marks["targets"] = [square for kind in ATTACKS for name in legal[kind] for square in game[name].at]
    return _answer(
        context,
        game,
        "targets",
        summary,
        marks,
        TARGETS(Targets(close=legal[CLOSE], ranged=legal[RANGED], refused=refused)),
    )


def moves(
    context: Context, document: Document | None, sketch: Sketch, who: str, to: str | None, using: str | None
) -> Answer:
    game = _game(context, document, sketch, who)
    me, goal = _figure(game, who), game.board.map.require(parse_square(to)) if to else None
    _note_tokens(game, me)
    try:
        found = questions.moves(game, me, power_named(game, USING.find(using)) if using else None, goal)
    except Illegal as refusal:
        game.step(refusal.message, refusal.rule)
        summary = f"Illegal: {refusal.message}"
        return _answer(
            context, game, "moves", summary, {"focus": me.at}, MOVES(Moves(squares=[], breakaway=None)), refusal
        )
    game.record.touched.update(
        found.routes, (at for at in game.board.map.special if not found.routes.keys().isdisjoint(at))
    )
    facts = Moves(speed=found.speed, squares=list(map(str, sorted(found.routes))), breakaway=found.breakaway)
    roll = f", if it breaks away on {faces_from(found.breakaway)}" if found.breakaway else ""
    marks: dict[str, Any] = {"reach": found.routes, "focus": [*me.at, *filter(None, [goal])]}
    if goal is None:
        summary = f"{me.label} can end its move on {counted(len(found.routes), 'square')}{roll}."
    elif found.no_route:
        why = f"{me.label} cannot end its move on {goal}: {found.no_route[0]}."
        summary = f"No: {why}"
        game.step(why, found.no_route[1])
        facts |= {"reachable": False, "path": None}
    else:
        route = found.routes[goal]
        path = [str(square) for square in route.path]
        summary = f"Yes: {me.label} gets to {goal} in {len(path)} of its {counted(found.speed, 'square')}{roll}."
        game.step(f"One way is {', '.join([str(route.lead), *path])}.", "movement")
        facts |= {"reachable": True, "path": path, "to": [str(square) for square in route.base]}
        marks = {"paths": [(route.lead, *route.path)]}
    return _answer(context, game, "moves", summary, marks, MOVES(facts))
