"""How an evening stands, for the evil player and for the heroes' players. Each is a function of a situation alone."""

from clixjudge.core.errors import InputError
from clixjudge.core.names import counted
from clixjudge.core.ruling import Answer
from clixjudge.heroquest.campaign import order
from clixjudge.heroquest.dungeon.revealing import notice_monsters
from clixjudge.heroquest.heroes.inventory import name_of
from clixjudge.heroquest.heroes.spell_cards import spells_named
from clixjudge.heroquest.model.game import Game
from clixjudge.heroquest.model.state import Figure
from clixjudge.heroquest.queries.players_view import known, known_map, known_picture
from clixjudge.judge.base.answers.evening import PLAYERS_VIEW, Evening, HeroRow, MonsterRow, PlayersView
from clixjudge.judge.base.answers.kind import answer_with
from clixjudge.judge.base.context import Context
from clixjudge.judge.heroquest.loading import load_situation
from clixjudge.library.files.document import Document

EVIL_PLAYER = "evil-player"


def _game(context: Context, document: Document) -> Game:
    setup = load_situation(context, document)
    if setup.situation.actions:
        raise InputError("This shows a position. Resolve the actions first, and give the situation that comes back.")
    game = setup.game()
    notice_monsters(game)
    return game


def standing(context: Context, document: Document) -> Evening:
    """For the evil player's eyes."""
    return standing_of(_game(context, document))


def standing_of(game: Game) -> Evening:
    waiting = order.yet_to_play(game) if _turn(game) == EVIL_PLAYER else order.unplayed(game)
    monsters = {
        each.name: MonsterRow(
            name=each.label,
            state="waiting" if each in waiting else "playing" if _is_playing(game, each) else "played",
            at=each.at and str(each.at),
            move=each.move,
            attack=each.attack,
            defense=each.defense,
            body=each.body,
            mind=each.mind,
            status=_status(game, each),
        )
        for each in order.in_play(game)
    }
    headline = _headline(game)
    if _turn(game) == EVIL_PLAYER:
        headline += f" {counted(len(waiting), 'monster')} to play." if waiting else f" {order.all_played(game)}"
        headline += order.sitting_out(game)
    return Evening(
        headline=headline,
        round=game.state.round,
        turn=_turn(game),
        heroes=_heroes(game),
        monsters=monsters,
        unseen=len(game.monsters) - len(monsters),
        dead=sum(figure.ko and not figure.hero for figure in game.state.figures),
    )


def players_view(context: Context, document: Document) -> Answer:
    """Only what the heroes have seen, in the answer and in its picture."""
    game = _game(context, document)
    if game.state.board is None:
        raise InputError("No quest is laid out, so the players have no board to see.")
    view = known(game)
    shown = PlayersView(
        summary=_headline(game),
        round=game.state.round,
        turn=_turn(game),
        heroes=_heroes(game),
        monsters=[{"kind": token.name, "at": str(token.at)} for token in view.tokens if not token.hero],
        map=known_map(view),
    )
    answer = answer_with(context, PLAYERS_VIEW(shown))
    answer.draw = lambda: known_picture(view)
    return answer


def _turn(game: Game) -> str | None:
    if game.state.between_quests or not game.heroes:
        return None
    up = order.hero_up(game)
    return up.name if up else EVIL_PLAYER


def _headline(game: Game) -> str:
    if _turn(game) is None:
        return "Between quests." if game.state.between_quests else "No hero is alive."
    up, now = order.hero_up(game), game.state.turn
    number = f"Round {game.state.round}: " if game.state.round else ""
    if up is None:
        return f"{number}{'the' if number else 'The'} evil player's turn."
    done = [
        *[f"rolled {sum(now.rolled)}"] * bool(now.rolled),
        *[f"moved {now.moved}"] * bool(now.moved),
        *[f"action: {now.action}"] * bool(now.action),
        *["over"] * bool(now.ended or up.ko),
    ]
    so_far = f" ({', '.join(done)})" if done else ""
    return f"{number}{up.label}'s turn{so_far}."


def _is_playing(game: Game, monster: Figure) -> bool:
    return game.state.turn.figure == monster.name and not game.state.turn.ended


def _status(game: Game, figure: Figure) -> list[str]:
    effects = (effect.name for effect in game.state.effects if effect.target == figure.name and effect.name)
    return [*sorted(figure.status), *dict.fromkeys(effects)]


def _heroes(game: Game) -> dict[str, HeroRow]:
    up = order.hero_up(game)
    waiting = game.heroes if _turn(game) is None else order.heroes_after(game, up) if up else []

    def state(hero: Figure) -> str:
        return "dead" if hero.ko else "waiting" if hero in waiting else "playing" if hero == up else "played"

    return {
        hero.name: HeroRow(
            name=hero.label,
            state=state(hero),
            at=hero.at and str(hero.at),
            body=hero.body,
            max_body=hero.max_body,
            mind=hero.mind,
            max_mind=hero.max_mind,
            attack=hero.attack,
            defense=hero.defense,
            gold=hero.gold,
            level=hero.level if game.edition.heroes.levels else None,
            quests=hero.quests,
            status=_status(game, hero),
            equipment=[name_of(game, item) for item in hero.equipment],
            carried=[name_of(game, item) for item in hero.carried],
            spells=_spells_left(game, hero),
        )
        for hero in game.state.figures
        if hero.hero
    }


def _spells_left(game: Game, hero: Figure) -> list[str]:
    left = [name for word in hero.spells or () for name in [c.name for c in spells_named(game, word)] or [word]]
    for name in (card.name for word in hero.spent for card in spells_named(game, word)):
        if name in left:
            left.remove(name)
    return left
