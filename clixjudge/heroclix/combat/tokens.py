"""Action tokens, pushing, and the effects that wait until after resolutions."""

from clixjudge.core.marks import routine
from clixjudge.core.names import counted
from clixjudge.heroclix.combat.damage import deal
from clixjudge.heroclix.combat.success import noted
from clixjudge.heroclix.engine.attempts import PUSHING, Damage
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.timing import LAST, PUSH
from clixjudge.heroclix.model.rule_flags import RuleFlag
from clixjudge.heroclix.model.state import TOKENED, Figure
from clixjudge.heroclix.model.text_state import Event
from clixjudge.heroclix.texts.active import rule_that
from clixjudge.heroclix.texts.events import happens, would
from clixjudge.heroclix.texts.scope import Scope, say
from clixjudge.heroclix.vocabulary import name_of, rule_of

MOST_TOKENS = 2


def give_token(game: Game, name: str, by: str | None = None, *, earned: bool = False) -> None:
    """`by` is the figure whose effect gives the token. It is `earned` by the figure's own action."""
    if not game[name].in_play:
        return
    event: Event | None = Event("token-given", by, (name,), amount=1, facts=frozenset(() if earned else ("effect",)))
    if event and game[name].tokens < MOST_TOKENS and not _ban(game, name, by):
        event = would(game, event)
    for _ in range(min(event.amount or 0, MOST_TOKENS)) if event else ():
        if event and game[event.whom[0]].in_play:
            _give(game, game[event.whom[0]], event._replace(amount=1), earned and event.whom[0] == name)


def _ban(game: Game, name: str, by: str | None) -> Scope | None:
    return rule_that(game, "cannot", game[name], "be-given-tokens", game[by] if by else None)


def _give(game: Game, figure: Figure, event: Event, earned: bool) -> None:
    by = event.by
    if scope := _ban(game, figure.name, by):
        return say(game, scope, f"{figure.label} cannot be given the action token.")
    if by and game[by].side != figure.side and (ability := game.has(figure, RuleFlag.REFUSES_ENEMY_TOKENS)):
        return game.step(f"{name_of(ability)}: enemies cannot give {figure.label} action tokens.", ability)
    if figure.tokens >= MOST_TOKENS:
        return game.step(f"{figure.label} already has two action tokens, and gets no third.", "action-tokens")
    figure = game.put(figure.marked(TOKENED)._replace(tokens=figure.tokens + 1))
    text = f"{figure.label} is given {'an' if figure.tokens == 1 else 'a second'} action token."
    text = noted(game, figure, text, "a token" if figure.tokens == 1 else "a second token")
    game.step(routine(text) if earned and figure.tokens < MOST_TOKENS else text, "action-tokens")
    if figure.tokens == MOST_TOKENS:
        _second_token(game, figure)
    happens(game, event)


def _second_token(game: Game, figure: Figure) -> None:
    rules, name = game.edition.turn, figure.name
    if not rules.pushing:
        game.step(routine("A second token deals no damage in this edition."), "pushing")
    elif rules.pushing_comes_last:
        game.later(LAST, _push, name, None)
    else:
        # The active player orders what is simultaneous, so a power that shows now is not lost to a critical miss first.
        game.later(PUSH, _push, name, game.has(figure, RuleFlag.SPARED_PUSHING))


def _push(game: Game, name: str, spared_by: str | None) -> None:
    figure = game[name]
    if not figure.in_play:
        return None
    if ability := spared_by or game.has(figure, RuleFlag.SPARED_PUSHING):
        return game.step(f"{name_of(ability)}: {figure.label} takes no pushing damage.", rule_of(ability))
    game.step(f"{figure.label} is pushed by its second token, and is dealt 1 pushing damage.", "pushing")
    deal(game, Damage(name, 1, PUSHING))


def remove_token(game: Game, name: str, rule: str, by: str | None = None) -> None:
    figure = game[name]
    if figure.tokens and (scope := rule_that(game, "cannot", figure, "lose-tokens", game[by] if by else None)):
        say(game, scope, f"{figure.label} cannot lose the action token.")
    elif figure.tokens:
        game.update(figure, tokens=figure.tokens - 1)
        game.step(f"{figure.label} loses an action token, and has {counted(figure.tokens - 1, 'token')} left.", rule)
        powers = (rule,) if rule in game.edition.powers else ()
        happens(game, Event("token-removed", by, (name,), powers, amount=1))


def resolve_pending(game: Game) -> None:
    while game.pending:
        index = min(range(len(game.pending)), key=lambda index: game.pending[index].turn)
        effect, game.pending = game.pending[index], game.pending[:index] + game.pending[index + 1 :]
        game.skippable(effect.resolve, *effect.arguments)
