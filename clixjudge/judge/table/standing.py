"""How a HeroClix game on the table stands: the turn, the actions left, and the score."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from clixjudge.core.errors import InputError
from clixjudge.core.ruling import Answer
from clixjudge.heroclix.actions.by_text import change_to_total
from clixjudge.heroclix.combat.scoring import ending, sides_playing
from clixjudge.heroclix.editions.scoring import SCORING
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.model.piece import EQUIPMENT, ONE_SHOT
from clixjudge.heroclix.model.rule_flags import RuleFlag
from clixjudge.heroclix.model.stand_ins import all_pieces
from clixjudge.heroclix.model.state import SIDELINE, Figure
from clixjudge.heroclix.teams.scoring.points import score_losses
from clixjudge.heroclix.teams.scoring.sheet import ScoreSheet
from clixjudge.heroclix.teams.scoring.tally import Tally
from clixjudge.judge import ask
from clixjudge.judge.base.answers.table import Standing
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.questions import NO_MARKS, Marks
from clixjudge.judge.heroclix.scoring.card_text import with_texts
from clixjudge.judge.heroclix.scoring.players import players_on_sheet
from clixjudge.judge.heroclix.table_names import TableNames
from clixjudge.judge.table.typed.words import Fields
from clixjudge.library.files.document import Document
from clixjudge.library.files.validation import validate

_DESTROYED = "Only what a ruling destroyed is scored; `table side SIDE victory-points N` sets a side's points."


def standing(context: Context, situation: Mapping[str, Any]) -> Standing:
    game = TableNames(context, situation).game
    state, end = game.state, ending(game)
    leads = any(game.has(figure, RuleFlag.ADDS_AN_ACTION) for figure in game.figures if figure.side == state.turn)
    total = game.edition.turn.action_total.of(
        state.build, state.extra_actions + change_to_total(game, state.turn) + leads
    )
    points = {side: game.player(side).victory_points for side in sides_playing(state)}
    if state.whole_game:
        # Only scoring counts used One-Shots, and what is left of a defeated force.
        with suppress(InputError):
            points = score(context.under(context.ruleset), situation, NO_MARKS).get("points", points)
    return Standing(
        round=situation.get("round"),
        turn=situation.get("turn"),
        action_total=total,
        actions_left=max(total - state.actions_used, 0),
        score=points,
        over=end.why if end and not end.unless else None,
    )


def score(context: Context, situation: Mapping[str, Any], marks: Marks) -> Answer:
    """The table as a score sheet, so that the end of a game is scored by the same rules as any other."""
    game = TableNames(context, situation).game
    if len(sides := sides_playing(game.state)) < 2:
        raise InputError("The table needs two sides to be scored. Begin with `table load`, or give a score sheet.")
    players = {side: _player(game, side) for side in sides}
    sheet = Document("the table", {"build": game.state.build, "players": players})
    listed = [with_texts(context, each) for each in players_on_sheet(context, sheet, validate(ScoreSheet, sheet))]
    losses = Tally(SCORING[context.ruleset], listed)
    for player in listed:
        score_losses(losses, player)
    said = []
    for player in listed:
        # What play gave beyond the KOs that are still to be seen: card text, destroyed pieces, figures that returned.
        kept, seen = game.player(player.name).victory_points, int(losses.points(player))
        for place, entry in _pieces(game, player.name):
            players[player.name].setdefault(place, []).append(entry)
        owners = [side for side in sides if side != player.name]
        for card, points in game.player(player.name).destroyed if len(owners) == 1 else ():
            # The points may since have been set lower by hand.
            if seen + points <= kept:
                players[owners[0]].setdefault("force", []).append({"card": card, "points": points, "ko": True})
                seen += points
        players[player.name]["scored"] = max(kept - seen, 0)
        if kept < seen:
            said.append(f"The table shows {kept} points for {player.name}, but the KOs on it come to {seen}.")
    answer = ask.score(context, sheet, marks)
    for text in said:
        context.warn(text)
        answer["warnings"] = [*dict.fromkeys((*answer.get("warnings", ()), text))]
    answer["assumptions"].append(_DESTROYED)
    end = ending(game)
    if answer["status"] == "ok" and not (marks.concede or (end and not end.unless)):
        answer["summary"] = f"If the game ends now, {answer['summary']}"
    return answer


def _player(game: Game, side: str) -> Fields:
    places: dict[str, list[Fields]] = {"force": [], "sideline": [], "generated": []}
    for figure in (each for each in game.state.figures if (each.home or each.side) == side):
        place = "sideline" if figure.zone == SIDELINE else "generated" if figure.from_outside else "force"
        places[place].append(_entry(figure))
    held = game.player(side).mission_points
    return {place: each for place, each in places.items() if each} | ({"mission_points": held} if held else {})


def _pieces(game: Game, side: str) -> Iterator[tuple[str, Fields]]:
    """The cards that a side paid for. A One-Shot that is face down has been used."""
    for piece in all_pieces(game.state):
        if piece.side == side and piece.profile.card and not piece.maker:
            if piece.profile.type == ONE_SHOT:
                yield "sideline", {"card": piece.profile.card, "ko": piece.face_down}
            elif piece.profile.type == EQUIPMENT and piece not in game.state.held:
                yield "force", {"card": piece.profile.card}


def _entry(figure: Figure) -> Fields:
    character = figure.character
    if character.points is None and not character.bystander and figure.zone != SIDELINE:
        raise InputError(f"{figure.name} has no points. Give them, like `place {figure.name} {{points: 50}}`.")
    card = character.profile.card
    entry: Fields = {"card": card} if card else {"name": figure.name, "bystander": character.bystander}
    entry |= {"points": character.points or 0} if character.points is not None or not card else {}
    return entry | ({"ko": True} if figure.click is None else {"captive": "held"} if figure.captor else {})
