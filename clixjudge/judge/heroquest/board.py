"""`lof`, `targets` and `moves` for HeroQuest."""

from collections import Counter
from typing import Any

from clixjudge.core.dice import dice_count
from clixjudge.core.errors import ClixJudgeError, Illegal, InputError, NeedsInput
from clixjudge.core.hints import off_page
from clixjudge.core.names import Vocabulary, counted, listing
from clixjudge.core.ruling import Answer
from clixjudge.core.squares import Square, distance, looks_like_square, parse_square
from clixjudge.heroquest.dungeon import allowance, movement
from clixjudge.heroquest.dungeon.revealing import notice_monsters
from clixjudge.heroquest.dungeon.routes import StepChecker
from clixjudge.heroquest.model.board import HIDDEN
from clixjudge.heroquest.model.game import Game
from clixjudge.heroquest.model.sight import MISSILE, PURPOSES
from clixjudge.heroquest.model.state import Figure
from clixjudge.heroquest.queries import questions
from clixjudge.heroquest.queries.picture import picture_of
from clixjudge.heroquest.queries.setup import Setup
from clixjudge.heroquest.turns import turn
from clixjudge.judge.base.answers.board import LINE, LINES, MOVES, TARGETS, Line, Lines, Moves, Targets
from clixjudge.judge.base.answers.kind import Facts
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.questions import Sketch
from clixjudge.judge.base.ruling import ruling, summary_of
from clixjudge.judge.base.typed_options import require_square
from clixjudge.judge.heroquest.loading import load_situation
from clixjudge.judge.heroquest.settling import weighed
from clixjudge.judge.heroquest.sketch import sketched
from clixjudge.library.files.document import Document

_WAYS = Vocabulary("way to move", {"run": ("running",)})


def _laid(context: Context, document: Document | None, sketch: Sketch, who: str) -> tuple[Setup, Game]:
    """The position before any of the file's actions."""
    setup = load_situation(context, sketched(document, sketch, who))
    game = setup.game()
    if setup.situation.actions:
        game.assume("The question is about the position before the file's actions.")
    return setup, game


def _square(game: Game, word: str) -> Square:
    """A square, or the one that the named figure stands on."""
    if not game.state.figures:
        require_square(word)
    if looks_like_square(word) or not game.state.figures:
        return game.board.map.require(parse_square(word))
    return movement.position(game.named(word))


def _figure(game: Game, word: str) -> Figure:
    square = _square(game, word)
    figure = game.occupant(square) if looks_like_square(word) or not game.state.figures else game.named(word)
    if figure is None:
        like = off_page(f', like --figure "{word} move 8 ranged"')
        raise InputError(f"Nobody stands on {word}. Put a figure there{like}.")
    game.record.involved.add(figure.name)
    return figure


def _take_turn(game: Game, figure: Figure) -> None:
    notice_monsters(game)
    if game[figure.name].unseen:
        game.assume(f"A hero has seen {figure.label} by now: only revealed monsters play.")
    if game.state.turn.figure != figure.name:
        turn.begin(game, figure, declared=False)


def _answer(
    context: Context,
    setup: Setup,
    game: Game,
    summary: str,
    marks: dict[str, Any],
    facts: Facts,
    stopped: ClixJudgeError | None = None,
) -> Answer:
    game.record.reach.update(marks.get("reach", ()))
    setup.close(game.state)
    record = game.record
    answer = weighed(ruling(context, record, summary, facts, not_applied=record.not_applied, stopped=stopped))
    answer.draw = lambda: picture_of(game.state, lines=record.lines, decisive=record.decisive, **marks)
    return answer


def position(context: Context, document: Document | None, sketch: Sketch) -> Answer:
    """Nothing but the picture."""
    _, game = _laid(context, document, sketch, "")
    answer = Answer(status="ok", rules=context.ruleset)
    answer.draw = lambda: picture_of(game.state, whole=True)
    return answer


def lof(
    context: Context, document: Document | None, sketch: Sketch, origin: str, end: str | None, purpose: str | None
) -> Answer:
    purpose = PURPOSES.find(purpose or MISSILE)
    setup, game = _laid(context, document, sketch, origin)
    here = _square(game, origin)
    if game.board.is_rock(here):
        game.assume(f"{here} is rock, where nobody can stand; lines are drawn as if it were floor.")
    if end is None:
        squares = questions.everything_seen(game, here, purpose)
        count = Counter(squares.values())
        summary = f"From {here}, {questions.AIMS[purpose]}: {count['clear']} clear and {count['blocked']} blocked."
        named = {str(square): verdict for square, verdict in squares.items()}
        return _answer(
            context,
            setup,
            game,
            summary,
            {"verdicts": squares, "whole": True},
            LINES(Lines(squares=named, purpose=purpose)),
        )
    there = _square(game, end)
    obstacle, apart = questions.line_of_sight(game, here, there, purpose).obstacle, distance(here, there)
    verdict = f"Blocked by {obstacle.what}" if obstacle else "Clear"
    return _answer(
        context,
        setup,
        game,
        f"{verdict}, {questions.AIMS[purpose]}; {counted(apart, 'square')} from {here} to {there}.",
        {"focus": (here, there)},
        LINE(
            Line(
                verdict="blocked" if obstacle else "clear",
                distance=apart,
                decided_by=[str(place) for place in obstacle.where] if obstacle else [],
                purpose=purpose,
            )
        ),
    )


def targets(context: Context, document: Document | None, sketch: Sketch, who: str) -> Answer:
    setup, game = _laid(context, document, sketch, who)
    me = _figure(game, who)
    _take_turn(game, me)
    close, ranged, refused = questions.targets(game, me)
    near, far = (listing(game[name].label for name in names) or "nobody" for names in (close, ranged))
    summary = f"{me.label} may attack {near} hand to hand, and {far} from a distance."
    marks = {"focus": [figure.at for figure in game.living if figure.at and (figure == me or not figure.unseen)]}
    marks["targets"] = [movement.position(game[name]) for name in (*close, *ranged)]
    return _answer(context, setup, game, summary, marks, TARGETS(Targets(close=close, ranged=ranged, refused=refused)))


def moves(
    context: Context, document: Document | None, sketch: Sketch, who: str, to: str | None, using: str | None
) -> Answer:
    setup, game = _laid(context, document, sketch, who)
    me, goal = _figure(game, who), game.board.map.require(parse_square(to)) if to else None
    walker = StepChecker(game, me, movement.position(me))
    marks: dict[str, Any] = {"focus": [walker.start, *filter(None, [goal])]}
    try:
        _take_turn(game, me)
        running = using and _WAYS.find(using)
        held = _held(game, me)
        if running and not held:
            movement.declare_run(game, me)
        dice = 0 if held else _best_roll(game, me)
        speed = 0 if held else allowance.squares_left(game, me)
    except (Illegal, NeedsInput) as stop:
        if isinstance(stop, Illegal):
            game.step(stop.message, stop.rule)
        summary = summary_of((), stop, 1, 1)
        return _answer(context, setup, game, summary, marks, MOVES(Moves(squares=[], breakaway=None)), stop)
    routes = walker.routes(speed)
    _explain_routes(game, me, {at for route in routes.values() for at in route})
    facts: Moves = {"squares": [str(square) for square in sorted(routes)], "breakaway": None, "speed": speed}
    if goal in routes:
        path = [str(square) for square in routes[goal]]
        game.step(f"One way is {', '.join([str(walker.start), *path])}.", "movement")
        summary = f"Yes: {me.label} gets to {goal} in {len(path)} of its {counted(speed, 'square')}."
        if dice and (lowest := _lowest_roll(game, me, dice, len(path))) > dice:
            summary = f"On a roll of {lowest} or more, {me.label} gets to {goal} in {counted(len(path), 'square')}."
            facts["lowest_roll"] = lowest
        elif dice:
            summary = f"Yes: on any roll, {me.label} gets to {goal} in {counted(len(path), 'square')}."
        facts = {"reachable": True, "path": path, **facts}
        return _answer(context, setup, game, summary, {"paths": [(walker.start, *routes[goal])]}, MOVES(facts))
    marks["reach"] = routes
    if goal is None:
        best = f"On its best roll, {6 * dice}, " if dice else ""
        summary = held or f"{best}{me.label} can end its move on {counted(len(routes), 'square')}."
        return _answer(context, setup, game, summary, marks, MOVES(facts))
    facts = {"reachable": False, "path": None, **facts}
    if held:
        return _answer(context, setup, game, f"No: {held}", marks, MOVES(facts))
    refusal = movement.no_way(walker, goal)
    if longer := walker.routes().get(goal):
        refusal = Illegal(
            f"{goal} is {counted(len(longer), 'square')} away, and {me.label} may move {speed}.", "movement"
        )
    game.step(refusal.message, refusal.rule)
    return _answer(context, setup, game, f"No: {refusal.message}", marks, MOVES(facts))


def _best_roll(game: Game, me: Figure) -> int:
    """For a hero who has yet to roll, suppose the best. Returns how many dice that is, or 0 if nothing is supposed."""
    if not allowance.rolls_to_move(game, me) or game.state.turn.rolled:
        return 0
    dice = allowance.explained_dice(game, me)
    turn.note(game, rolled=(6,) * dice)
    game.step(f"The most that {dice_count(dice)} can give is supposed.", allowance.RULE)
    advice = off_page(" If it has, give the total as the figure's `move`.")
    game.assume(f"{me.label} has not yet rolled to move.{advice}")
    return dice


def _lowest_roll(game: Game, me: Figure, dice: int, squares: int) -> int:
    def allows(total: int) -> bool:
        trial = game.trial()
        turn.note(trial, rolled=(total, *[0] * (dice - 1)))
        return allowance.squares_left(trial, me) >= squares

    return next(filter(allows, range(dice, 6 * dice + 1)))


def _held(game: Game, me: Figure) -> str | None:
    """Why it cannot leave its square this turn, if it cannot."""
    try:
        turn.check_may_move(game, me)
    except Illegal as refusal:
        return game.say(refusal.message, refusal.rule)
    return None


def _explain_routes(game: Game, me: Figure, crossed: set[Square]) -> None:
    game.step("Steps are never diagonal; walls, shut doors and rock bar the way.", "movement")
    if game.board.map.furniture:
        game.reading("furniture", "Nobody enters a square with furniture.")
    if len(game.living) > 1:
        game.step("Friends let it pass and enemies do not; it ends on a free square.", "passing-figures")
        if game.edition.moving.enemies_may_agree:
            game.assume(f"No enemy's owner agrees to let {me.label} through.")
        if any(other.name != me.name and other.at in crossed and game.may_share(me, other.at) for other in game.heroes):
            game.step("Heroes may share a square of the stairway, or a pit.", "sharing-a-square")
    board = game.board
    if board.map.doors or board.map.traps:
        game.assume(f"{me.label} opens no door and jumps no trap on the way.")
    hidden = [square for square in sorted(crossed) if board.trap_state(square) == HIDDEN]
    if hidden and me.hero:
        game.assume(f"Hidden traps are not counted, though one would stop the move: {listing(hidden)}.")
