"""The round: each hero in the order of `figures`, and then the evil player, with each monster once."""

from clixjudge.core.errors import Illegal, InputError
from clixjudge.core.hints import off_page
from clixjudge.core.names import listing
from clixjudge.heroquest.dungeon import allowance, movement
from clixjudge.heroquest.model.action_spec import Action
from clixjudge.heroquest.model.game import Game
from clixjudge.heroquest.model.state import Figure, State, Turn
from clixjudge.heroquest.turns import turn
from clixjudge.heroquest.turns.effects import COMMANDED

RULE = "turn-order"
# The mark on a hero's turn while play is with the evil player.
PASSED = "passed"


def hero_up(game: Game) -> Figure | None:
    """The hero whose turn it is, even if that has just killed it. None in the evil player's turn."""
    now = game.state.turn
    if now.figure is None:
        return next(iter(game.heroes), None)
    return game[now.figure] if game[now.figure].hero and PASSED not in now.done else None


def in_play(game: Game) -> list[Figure]:
    """The monsters that are on the board."""
    return [monster for monster in game.monsters if not monster.unseen]


def unplayed(game: Game) -> list[Figure]:
    done = {*game.state.played, game.state.turn.figure} if hero_up(game) is None else set()
    return [monster for monster in in_play(game) if monster.name not in done]


def yet_to_play(game: Game) -> list[Figure]:
    return [monster for monster in unplayed(game) if not turn.sits_out(game, monster)]


def sitting_out(game: Game) -> str:
    """A sentence, after a space, on the monsters that lose this turn of the evil player's. Empty if none does."""
    idle = [monster.label for monster in unplayed(game) if turn.sits_out(game, monster)]
    return f" {listing(idle)} {'lose' if idle[1:] else 'loses'} this turn." if idle else ""


def heroes_after(game: Game, hero: Figure) -> list[Figure]:
    seats = [figure.name for figure in game.state.figures]
    return [other for other in game.heroes if seats.index(other.name) > seats.index(hero.name)]


def require_its_turn(game: Game, figure: Figure) -> None:
    """Where rounds are counted, a figure may act only if it is up, or is the next to be."""
    up = hero_up(game)
    if game.state.round is None or (up and up.name == figure.name):
        return
    if (up is None and game.effects_on(figure, COMMANDED)) or _is_next(game, up, figure):
        return
    waiting = listing(monster.label for monster in yet_to_play(game))
    whose = f"{up.label}'s turn" if up else f"the evil player's turn{f', with {waiting} to play' if waiting else ''}"
    advice = off_page(" `end-turn` passes play on, and `start-turn` gives it to anybody.")
    raise Illegal(f"It is {whose}, so {figure.label} must wait.{advice}", RULE)


def _is_next(game: Game, up: Figure | None, figure: Figure) -> bool:
    """Play passes by itself only from a hero who has done something, and only when no monster is left waiting."""
    if up and not up.ko and game.state.turn == Turn(up.name):
        return False
    if later := heroes_after(game, up) if up else []:
        return figure.name == later[0].name
    return not figure.hero or (figure.name == game.heroes[0].name and not yet_to_play(game))


def count_round(game: Game, before: State) -> None:
    """A round begins when play comes back to the heroes, or to one who sits before the last."""
    was, now = before.turn.figure, game.state.turn.figure
    if game.state.round is None or game.state.round != before.round or was is None or now in (None, was):
        return
    hero = game[str(now)]
    evil = not game[was].hero or PASSED in before.turn.done
    if hero.hero and evil and game.effects_on(hero, COMMANDED):
        # The evil player moves it, as one of the monsters.
        turn.mark(game, PASSED)
        game.change(played=frozenset(name for name in (*before.played, was) if not game[name].hero))
    elif hero.hero and (evil or hero.name not in (other.name for other in heroes_after(game, game[was]))):
        game.change(round=game.state.round + 1)


def start_turn(game: Game, action: Action) -> str:
    """A turn that `end-turn` has just begun is not begun twice: the hero only rolls to move."""
    figure, now = game.actor(action), game.state.turn
    if game.state.round is None or now.figure != figure.name or not figure.hero:
        return movement.start_turn(game, action)
    if now != Turn(figure.name):
        game.change(round=game.state.round + 1)
        return movement.start_turn(game, action)
    verdict = game.say(f"It is {figure.label}'s turn.", RULE)
    if (game.gives_roll("move") or game.gives_d6_next()) and allowance.rolls_to_move(game, figure):
        return f"{verdict} It rolls {allowance.roll_to_move(game, figure)} to move."
    return verdict


def end_turn(game: Game, action: Action) -> str:
    """With a monster as `by`, only that monster is done. Otherwise play passes on."""
    if game.state.between_quests:
        raise Illegal("Between quests there are no turns.", "between-quests")
    if not game.heroes:
        raise Illegal("No hero is alive, so there is nobody for play to pass to.", "ending-a-quest")
    named = game.actor(action) if action.by else None
    if named and not named.hero:
        return _monster_is_done(game, named)
    if named and game.state.turn.figure is None:
        game.change(turn=Turn(named.name))
    up = hero_up(game)
    if named and (up is None or up.name != named.name):
        raise Illegal(f"It is {up.label if up else 'the evil player'}'s turn, not {named.label}'s.", RULE)
    if up is None:
        if idle := yet_to_play(game):
            game.step(f"The evil player leaves {listing(each.label for each in idle)} unplayed.", "evil-player-turn")
        return _new_round(game)
    turn.note(game, figure=up.name)
    if later := heroes_after(game, up):
        game.change(played=game.state.played - {later[0].name})
        return _begin(game, later[0])
    if not in_play(game):
        game.step("No monster is on the board, so the evil player has nothing to play.", "evil-player-turn")
        return _new_round(game)
    turn.mark(game, PASSED)
    turn.note(game, ended=game.state.turn.ended or "play has passed to the evil player", ended_by=RULE)
    game.change(drunk=frozenset())
    waiting = listing(each.label for each in yet_to_play(game)) or "no monster"
    return game.say(f"The evil player's turn, with {waiting} to play.{sitting_out(game)}", RULE)


def _monster_is_done(game: Game, monster: Figure) -> str:
    if monster.unseen:
        raise InputError(f"{monster.label} is not on the board yet, so it has no turn.", ("by",))
    if game.state.turn.figure != monster.name:
        if monster.ko:
            raise InputError(f"{monster.label} is dead, so it has no turn.", ("by",))
        require_its_turn(game, monster)
        turn.begin(game, monster, declared=False)
    turn.end_turn(game, monster, rule="evil-player-turn")
    left = listing(each.label for each in yet_to_play(game))
    return f"{monster.label} is done. {f'Still to play: {left}.' if left else all_played(game)}{sitting_out(game)}"


def all_played(game: Game) -> str:
    return "No monster is left to play." if unplayed(game) else "Every monster has played."


def _new_round(game: Game) -> str:
    first, number = game.heroes[0], game.state.round
    now = game.state.turn.figure
    if now and game[now].hero:
        # So that the turn knows that a whole round has gone by.
        game.change(played=game.state.played | {first.name})
    game.change(round=number and number + 1)
    return f"{f'Round {number + 1}' if number else 'A new round'}: {_begin(game, first)}"


def _begin(game: Game, hero: Figure) -> str:
    game.step(f"Play passes to {hero.label}.", RULE)
    turn.begin(game, hero)
    now = game[hero.name]
    if now.ko:
        return f"{hero.label} dies as its turn begins."
    hurt = f" It loses {lost} Body." if (lost := now.damage - hero.damage) else ""
    over = f" But {game.state.turn.ended}." if game.state.turn.ended else ""
    return f"{hero.label}'s turn.{hurt}{over}"
