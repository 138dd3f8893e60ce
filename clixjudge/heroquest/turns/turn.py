"""The order of a turn: one movement and one action, either way round, and the movement never split."""

from typing import Any

from clixjudge.core.errors import Illegal
from clixjudge.core.hints import off_page
from clixjudge.core.names import counted
from clixjudge.heroquest.model.action_spec import Action
from clixjudge.heroquest.model.dice import BLACK_SHIELD, BLACK_SKULL, shown, skulls
from clixjudge.heroquest.model.game import Game
from clixjudge.heroquest.model.state import HELPLESS, LOSES_TURN, POISONED, SHOCK, STUNNED, STUNNED_BY, Figure, Turn
from clixjudge.heroquest.turns import effects, traits
from clixjudge.heroquest.turns.damage import lose_body

_MONSTERS_MAY = ("attack", "cast")
# Prefix of the mark which says that the other kind of search may still be made, as part of the same action.
MAY_SEARCH = "may search for"
DRANK_ON_THE_WAY = "drank on the way"
_HAS_PLAYED = "each monster plays once in the evil player's turn"


def note(game: Game, **fields: Any) -> None:
    """Change some fields of the turn."""
    game.change(turn=game.state.turn._replace(**fields))


def mark(game: Game, event: str) -> None:
    """Record something that happens only once a turn."""
    note(game, done=game.state.turn.done | {event})


def close_search(game: Game) -> None:
    """After a step or an opened door, a second search is no longer made at the same time as the first."""
    note(game, done=frozenset(event for event in game.state.turn.done if not event.startswith(MAY_SEARCH)))


def begin(game: Game, figure: Figure, *, declared: bool = True) -> None:
    """Start the figure's turn. An undeclared first turn of a situation may be under way already."""
    last = game[game.state.turn.figure] if game.state.turn.figure else None
    played = game.state.played
    if last:
        effects.turn_ends(game, last)
        played |= {last.name}
    again = figure.name in played
    if again and not (figure.hero or declared):
        why = _HAS_PLAYED + off_page(". If a new one has begun, give `start-turn` first")
        game.change(turn=Turn(figure.name, ended=why, ended_by="evil-player-turn"), played=played)
        return
    # All the monsters play within one turn of the evil player.
    if again or (played and figure.hero) or any(game[name].hero for name in played):
        game.change(drunk=frozenset())
    mates = frozenset(name for name in played if game[name].hero == figure.hero)
    game.change(turn=Turn(figure.name), played=frozenset() if again else mates, acted=game.state.acted - {figure.name})
    if again or (not figure.hero and (last is None or last.hero)):
        _an_evil_turn_begins(game)
    _a_round_has_passed(game, figure)
    if again:
        if not declared and any(not monster.unseen for monster in game.monsters):
            game.assume(f"{figure.label} plays again, so a new round has begun, and no monster moved or attacked.")
        _a_side_has_played(game, figure.hero, played)
        _a_side_has_played(game, not figure.hero, played)
    elif last and last.hero != figure.hero:
        _a_side_has_played(game, last.hero, played)
    if POISONED in figure.status:
        if declared or last or game.gives_roll("poison"):
            _poison(game, figure)
        else:
            game.assume(f"{figure.label} has already rolled for poison this turn. To roll, begin with `start-turn`.")
    if game[figure.name].ko:
        return
    effects.turn_begins(game, game[figure.name])
    _lose_turn(game, game[figure.name])


def _an_evil_turn_begins(game: Game) -> None:
    """Listed or not: a hero who plays again has let one go by."""
    if game.edition.dying.gear == "search":
        game.change(fallen=tuple(left._replace(evil_turns=min(left.evil_turns + 1, 2)) for left in game.state.fallen))


def _a_round_has_passed(game: Game, figure: Figure) -> None:
    """When this figure plays again, any turn that it made another lose has passed, listed or not."""
    for effect in game.state.effects:
        if effect.kind in (STUNNED_BY, LOSES_TURN) and effect.source == figure.name != effect.target:
            game.remove(effect)
            victim = game[effect.target]
            if effect.kind == STUNNED_BY:
                game.set_status(victim, STUNNED, False)
            rule = "stun" if effect.kind == STUNNED_BY else effect.rule or "turn-order"
            game.step(f"{figure.label} plays again, so {victim.label} has lost its turn and recovers.", rule)


def _a_side_has_played(game: Game, heroes: bool, listed: frozenset[str]) -> None:
    """Play has passed to the other side, so any turn that this side was to lose has passed, listed or not."""
    enemies = {figure.name for figure in game.state.figures if figure.hero != heroes}
    played = "The heroes have played" if heroes else "The evil player has played"
    for victim in game.living:
        if victim.hero != heroes or victim.name in listed:
            continue
        causes = game.effects_on(victim, STUNNED_BY, LOSES_TURN)
        # A monster's loss is over even with no source given, since nobody is asked to play its turn.
        over = [effect for effect in causes if effect.source in enemies or not (heroes or effect.source)]
        stuns = [effect for effect in causes if effect.kind == STUNNED_BY]
        # A hero that a situation gives as stunned may sit before whoever began it, and so not have played yet.
        stunned = STUNNED in victim.status and (stuns[0] in over if stuns else not victim.hero)
        if over or stunned:
            game.remove(*over)
            if stunned:
                game.set_status(victim, STUNNED, False)
            rule = "stun" if stunned else over[0].rule or "turn-order"
            game.step(f"{played}, so {victim.label} has lost its turn and recovers.", rule)


def _poison(game: Game, figure: Figure) -> None:
    throw = game.roll_combat("poison", figure, 1, case=lambda throw: throw)
    over = throw[0] in (BLACK_SKULL, BLACK_SHIELD)
    harm = "wounds" if skulls(throw) else "does no harm"
    game.step(f"{figure.label} rolls {shown(throw)}: the poison {harm} and {'ends' if over else 'stays'}.", "poison")
    game.set_status(figure, POISONED, not over)
    lose_body(game, figure, skulls(throw))


def sits_out(game: Game, figure: Figure) -> bool:
    """Whether it loses its coming turn, and has not even a die to roll as that begins."""
    loses = STUNNED in figure.status or game.effects_on(figure, LOSES_TURN)
    return bool(loses) and POISONED not in figure.status and not effects.may_break_free(game, figure)


def _lose_turn(game: Game, figure: Figure) -> None:
    for effect in game.effects_on(figure, LOSES_TURN):
        game.remove(effect)
        end_turn(game, figure, f"it is lost to {effect.name or 'an effect'}", effect.rule or "turn-order")
    if STUNNED in figure.status:
        game.remove(*game.effects_on(figure, STUNNED_BY))
        game.set_status(figure, STUNNED, False)
        end_turn(game, figure, "it is stunned and loses this turn", "stun")


def start_turn(game: Game, action: Action) -> str:
    before = game.actor(action)
    game.step(f"{before.label}'s turn begins.", "turn-order")
    held = game.effects_on(before, HELPLESS)
    begin(game, before)
    now = game[before.name]
    if now.ko:
        return f"{now.label} dies of the poison."
    news = [f"{now.label}'s turn begins"]
    if POISONED in before.status:
        fate = "stays" if POISONED in now.status else "ends"
        news.append(f"the poison takes {now.damage - before.damage} Body and {fate}")
    still = game.effects_on(now, HELPLESS)
    news += [f"it {'is still under' if each in still else 'shakes off'} {each.name}" for each in held if each.name]
    return "; ".join(filter(None, (*news, game.state.turn.ended))) + "."


def end_turn(game: Game, figure: Figure, why: str = "", rule: str = "hero-turn") -> None:
    """`why` finishes the sentence "Its turn is over: ..."."""
    if game.state.turn.figure == figure.name and not game.state.turn.ended:
        note(game, ended=why or "it has ended", ended_by=rule)
        if not game[figure.name].ko:
            game.step(f"{figure.label}'s turn is over{': ' + why if why else ''}.", rule)


def check_hero(figure: Figure) -> None:
    if not figure.hero:
        raise Illegal("A monster only moves, attacks and casts spells.", "evil-player-turn")


def check_able(game: Game, figure: Figure) -> None:
    """Refuse whatever a figure would do once its turn is over, or while it is helpless."""
    turn = game.state.turn
    if turn.figure == figure.name and turn.ended:
        raise Illegal(f"{figure.label} can do no more this turn: {turn.ended}.", turn.ended_by or "hero-turn")
    traits.require_free(game, figure)
    check_awake(game, figure)


def check_awake(game: Game, figure: Figure) -> None:
    for effect in game.effects_on(figure, HELPLESS):
        raise Illegal(f"{figure.label} can do nothing under {effect.name or 'this effect'}.", effect.rule or "actions")


def able_hero(game: Game, action: Action) -> Figure:
    """The actor of an action that only a hero can take."""
    hero = game.actor(action)
    check_hero(hero)
    check_able(game, hero)
    return hero


def spend_action(game: Game, figure: Figure, action: str) -> None:
    """Take the turn's one action. `action` is its `do`."""
    check_able(game, figure)
    turn, figure = game.state.turn, game[figure.name]
    if not figure.hero and action not in _MONSTERS_MAY:
        raise Illegal(
            f"A monster's only actions are to attack and to cast: {figure.label} cannot {action}.", "monsters"
        )
    if SHOCK in figure.status and action != "attack" and game.edition.dying.no_mind == "limits":
        rule = "reading-shock-running" if action == "run" else "shock"
        raise Illegal(f"{figure.label} is in shock, and its only action is to attack.", rule)
    if turn.action:
        spent = f"{figure.label} has had its one action this turn ({turn.action})."
        raise Illegal(spent + off_page(" If a new turn has begun, give `start-turn` first."), "actions")
    note(game, action=action, halted=turn.moved > 0 and action != "run")
    if figure.hero and game.edition.dying.last_chance == "from-zero":
        game.change(acted=game.state.acted | {figure.name})


def check_may_move(game: Game, figure: Figure) -> None:
    check_able(game, figure)
    turn = game.state.turn
    if turn.figure == figure.name and turn.halted:
        raise Illegal(
            f"{figure.label} moved {counted(turn.moved, 'square')} and then acted; a move cannot be split.",
            "hero-turn" if figure.hero else "evil-player-turn",
        )


def spend_movement(game: Game, figure: Figure, squares: int) -> None:
    """Count squares against the turn's one movement. How far the figure may go is for the caller to check."""
    check_may_move(game, figure)
    if squares:
        close_search(game)
        if DRANK_ON_THE_WAY in game.state.turn.done:
            game.assume(f"{figure.label} may move on after its potion. The book names only before or after the move.")
        note(game, moved=game.state.turn.moved + squares, attacks_left=0)
