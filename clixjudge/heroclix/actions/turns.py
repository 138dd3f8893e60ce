"""Ending a turn, and the effects that come from outside the figures' actions."""

from collections.abc import Callable
from functools import partial

from clixjudge.core.errors import Illegal, InputError, inside
from clixjudge.core.marks import routine
from clixjudge.core.names import listing
from clixjudge.heroclix.actions.give import close_action, for_texts, in_action, require_fields
from clixjudge.heroclix.combat.damage import deal, heal
from clixjudge.heroclix.combat.scoring import ending
from clixjudge.heroclix.combat.targeting import immunity, require_in_play
from clixjudge.heroclix.engine import durations
from clixjudge.heroclix.engine.attempts import Damage
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.model.action_spec import USING, Action
from clixjudge.heroclix.model.figure_spec import FigureSpec
from clixjudge.heroclix.model.state import SIDELINE, TOKENED, Figure, Until
from clixjudge.heroclix.model.text_state import TURN_IS_OVER, Event, Lasting
from clixjudge.heroclix.pieces import turns
from clixjudge.heroclix.texts import history, lasting
from clixjudge.heroclix.texts.active import rule_that
from clixjudge.heroclix.texts.events import happens
from clixjudge.heroclix.texts.scope import say

_FIELDS = {
    "damage": ("target", "amount", "kind", "mastermind"),
    "heal": ("target", "amount"),
    "set": ("target", "fields"),
    "end-turn": (),
    "start-turn": (),
    "start-game": (),
}
Setter = Callable[[Game, Figure, FigureSpec], None]


def apply_outside(game: Game, action: Action, setter: Setter) -> None:
    require_fields(action, _FIELDS[action.do], for_texts(game))
    # A text may have the name of a power.
    profiles = (holder.character.profile for holder in (*game.state.figures, *game.pieces))
    texts = (power for profile in profiles for text in profile.texts for power in USING.matches(text.name))
    for field in ("by", "given_as", *(() if not action.using or {*texts} >= {*action.using} else ("using",))):
        if getattr(action, field):
            raise InputError(
                f"`do: {action.do}` is nobody's action, so it takes no `{field.removeprefix('given_')}`.", (field,)
            )
    if action.do in _TURNS:
        with in_action(game, action):
            return _TURNS[action.do](game)
    if not action.target:
        raise InputError(f"`do: {action.do}` needs a `target`.")
    with in_action(game, action):
        targets = [game.named(name) for name in action.target]
        if action.fields is not None:
            for target in targets:
                with inside("fields"):
                    setter(game, target, action.fields)
        else:
            _turn_dials(game, action, targets)
        close_action(game)


def _turn_dials(game: Game, action: Action, targets: list[Figure]) -> None:
    if action.amount is None or action.amount < 0:
        raise InputError(f"`do: {action.do}` needs an `amount` of 0 or more.", ("amount",))
    for target in targets:
        if action.do == "heal" and target.click is None:
            raise Illegal(f"{target.label} has been KO'd, and cannot be healed.", "knocked-out")
        require_in_play(target)
    if action.do == "heal":
        for target in targets:
            heal(game, target.name, action.amount)
        return
    for target in targets:
        if immunity(game, target):
            game.record.assume(f"The damage comes from no enemy, since {target.label} would be immune to that.")
    kind = "" if action.kind == "normal" else f" {action.kind}"
    names = listing(target.label for target in targets)
    game.step(f"An outside effect deals {names} {action.amount}{kind} damage.", "damage-dealt")
    deal(game, *(Damage(target.name, action.amount, action.kind) for target in targets))


def start_game(game: Game) -> None:
    game.step("The game begins, with whatever card text does then.", "turn-structure")
    game.record.headline("the game begins")
    turns.begin_equipped(game)
    happens(game, *(Event("enters", whom=(figure.name,)) for figure in game.figures), Event("game-starts"))
    close_action(game)


def start_turn(game: Game) -> None:
    if game.state.turn_begun:
        raise Illegal(f"{game.state.turn} has already given an action this turn.", "turn-structure")
    game.step(f"{game.state.turn}'s turn begins, with whatever card text does then.", "turn-structure")
    game.record.headline(f"{game.state.turn}'s turn begins", named=True)
    happens(game, Event("turn-starts"))
    close_action(game)


def end_turn(game: Game) -> None:
    from clixjudge.heroclix.combat.sides import end_loans

    happens(game, Event("turn-ends"))
    close_action(game)
    state = game.state
    for figure in state.figures:
        clears = figure.side == state.turn and figure.tokens and TOKENED not in figure.this_turn
        if clears and (ban := rule_that(game, "cannot", figure, "clear")):
            say(game, ban, f"{figure.label} cannot clear its action tokens.")
        elif clears:
            game.step(f"{figure.label} was given no token this turn, so it clears its {figure.tokens}.", "clearing")
            game.update(figure, tokens=0)
            happens(game, Event("clear", whom=(figure.name,), amount=figure.tokens))
            lasting.end(game, partial(_lasts_until_clear, figure), "as its tokens are cleared")
    close_action(game)
    for figure in state.figures:
        game.update(figure, this_turn=frozenset())
    following = state.sides.index(state.turn) + 1
    # A side with nothing left takes no turn, though what lasts until then still ends.
    order = [*state.sides[following:], *state.sides[:following]]
    playing = {f.side for f in game.state.figures if f.click and not f.captor and f.zone != SIDELINE}
    side = next((side for side in order if side in playing), order[0])
    passed = order[: order.index(side) + 1]
    durations.end(game, lambda effect: effect.until is Until.TURN, "as the turn is over")
    durations.end(game, lambda e: e.until is Until.NEXT_TURN and e.side in passed, "as its owner's next turn begins")
    lasting.end_turn(game, passed)
    end_loans(game, passed)
    turns.end_markers(game, passed)
    history.pass_turn(game)
    if any(effect.until is Until.KEPT and effect.source is None for effect in game.state.effects):
        game.record.assume(
            "The figures' own `modifiers`, `replace` and `cannot_use` outlast the turn; `set` ends them."
        )
    first_round = state.first_round and state.sides.index(side) >= following
    game.change(turn=side, first_round=first_round, actions_used=0, extra_actions=0, turn_begun=False)
    game.step(routine(f"{state.turn}'s turn ends, and {side}'s begins."), "turn-structure")
    game.record.headline(f"it is now {side}'s turn")
    turns.draw_tarot(game)
    happens(game, Event("turn-starts"))
    close_action(game)


def end_turn_if_over(game: Game, action: Action) -> None:
    """After an action in which a text ended the turn."""
    for _ in game.state.sides:
        if TURN_IS_OVER in game.player(game.state.turn).this_turn:
            with in_action(game, action):
                end_turn(game)


def require_game_on(game: Game) -> None:
    """Only where the situation surely shows that the game is over."""
    if (game.state.whole_game or game.state.players) and (end := ending(game)) and not end.unless:
        raise Illegal(f"The game is over, since {end.why}.", end.rule)


def _lasts_until_clear(figure: Figure, effect: Lasting) -> bool:
    return effect.until == "cleared" and effect.holder == figure.name


_TURNS = {"start-game": start_game, "start-turn": start_turn, "end-turn": end_turn}
