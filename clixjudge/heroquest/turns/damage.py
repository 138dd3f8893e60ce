"""Losing and regaining Body and Mind; shock and death."""

from itertools import dropwhile, islice, takewhile

from clixjudge.core.errors import Illegal
from clixjudge.heroquest.model.game import Game
from clixjudge.heroquest.model.nearby import watched
from clixjudge.heroquest.model.state import IN_PIT, SHOCK, WOUNDED, Fallen, Figure


def lose_body(game: Game, figure: Figure, amount: int, rule: str = "body-points") -> Figure:
    """Take Body that no defense can stop any more. Returns the figure as it then stands."""
    figure = game[figure.name]
    if amount <= 0 or figure.ko:
        return figure
    if figure.body is None:
        game.step(f"{figure.label} loses {amount} Body.", rule)
        game.assume(f"{figure.label}'s Body is not given, so it is taken to survive.")
        game.update(figure, damage=figure.damage + amount)
    else:
        left = game.number(figure, "body") - amount
        chance = game.edition.dying.last_chance
        may_be_saved = figure.hero and chance != "none"
        if left >= 0:
            game.step(f"{figure.label} loses {amount} Body: {figure.body} - {amount} = {left}.", rule)
        elif figure.hero and chance == "from-below":
            game.step(f"{figure.label} takes {amount} damage with {figure.body} Body left: {-left} below 0.", rule)
        else:
            left = 0
            game.step(f"{figure.label} takes {amount} damage with {figure.body} Body left, and falls to 0.", rule)
            if may_be_saved:
                game.step("Body stops at 0.", "last-moment-potion")
        figure = game.update(figure, body=left, damage=figure.damage + min(amount, figure.body))
        if drinks := left <= 0 and may_be_saved and _drinks_next(game, figure):
            means = "A potion or its own spell" if chance == "from-zero" else "A potion"
            game.step(f"{means} may yet undo {figure.label}'s death.", "last-moment-potion")
        elif left <= 0 and figure.hero and not may_be_saved:
            game.step(f"At 0 Body {figure.label} is out at once, with no time for a potion.", "death")
        elif left <= 0 and figure.hero and (figure.carried or (game.action and game.action.potion)):
            game.last_moment(game, figure)
        if game.number(figure, "body") <= 0:
            if drinks or (may_be_saved and game.handed_back):
                under = tuple(effect for effect in game.state.effects if effect.target == figure.name)
                game.change(dying=(*game.state.dying, (game[figure.name], under)))
            return kill(game, game.update(figure, body=0))
    game.expire(figure, WOUNDED)
    return game[figure.name]


def is_fatal(game: Game, figure: Figure, amount: int) -> bool:
    """Whether losing this much Body kills it with no potion to hand."""
    now = game[figure.name]
    potion = now.carried or (game.action and game.action.potion) or _drinks_next(game, now)
    return now.body is not None and amount >= now.body and not (potion and game.edition.dying.last_chance != "none")


def _drinks_next(game: Game, hero: Figure) -> bool:
    """Whether the hero is among those who drink, or cast a last spell, straight after the current action."""
    later = islice(dropwhile(lambda action: action is not game.action, game.actions), 1, None)
    rescues = takewhile(lambda action: action.do in last_resorts(game), later)
    return any(game.actor(action).name == hero.name for action in rescues)


def last_resorts(game: Game) -> tuple[str, ...]:
    """The actions that a hero may take as it dies."""
    return ("drink", "cast") if game.edition.dying.last_chance == "from-zero" else ("drink",)


def take_death_back(game: Game, dead: Figure) -> Figure:
    """Put a dying hero back as it fell."""
    hero, under = next(entry for entry in game.state.dying if entry[0].name == dead.name)
    game.change(
        dying=tuple(entry for entry in game.state.dying if entry[0].name != hero.name),
        fallen=tuple(gear for gear in game.state.fallen if not (gear.corpse and gear.owner == hero.name)),
    )
    game.add(*under)
    return game.put(hero)


def kill(game: Game, figure: Figure, rule: str = "death") -> Figure:
    """Take it off the board. A hero's gear stays where it fell."""
    figure = game[figure.name]
    game.step(f"{figure.label} dies.", rule)
    game.remove(*(effect for effect in game.state.effects if effect.target == figure.name))
    game.update(figure, ko=True, at=None, status=figure.status & {IN_PIT})
    if figure.hero:
        is_watched = game.edition.dying.gear == "square" and watched(game, figure.at)
        gear = Fallen(figure.name, figure.at, figure.equipment + figure.carried, figure.gold)
        game.change(fallen=(*game.state.fallen, gear._replace(watched=is_watched)))
        game.update(figure, equipment=(), carried=(), gold=0)
    return game[figure.name]


def kill_outright(game: Game, figure: Figure, rule: str = "death") -> None:
    """All its Body goes at once, and no potion helps."""
    now = game[figure.name]
    kill(game, game.update(now, body=0, damage=now.damage + (now.body or 0)), rule)


def require_alive(figure: Figure) -> None:
    if figure.ko:
        raise Illegal(f"{figure.label} is dead.", "death")


def lose_mind(game: Game, figure: Figure, amount: int, rule: str = "mind-points") -> Figure:
    figure = game[figure.name]
    if amount <= 0 or figure.ko:
        return figure
    mind = game.number(figure, "mind")
    if mind == 0 and not figure.hero:
        game.reading("mindless", f"{figure.label} has no Mind to lose, and is unharmed.")
        return figure
    left = max(0, mind - amount)
    game.step(f"{figure.label} loses {mind - left} Mind, from {mind} to {left}.", rule)
    figure = game.update(figure, mind=left)
    if left:
        return figure
    if not figure.hero and not game.edition.dying.mindless_monster_dies:
        game.reading("mindless", f"No rule removes a monster with no Mind left, so {figure.label} plays on.")
        return figure
    if not figure.hero or game.edition.dying.no_mind == "out":
        return kill(game, figure, "mind-points")
    if game.edition.dying.no_mind == "replaces":
        game.assume("The base book has no rule for 0 Mind, so that of the expansions is used.")
    game.step(f"With no Mind left, {figure.label} is in shock.", "shock")
    return game.set_status(figure, SHOCK)


def heal(game: Game, figure: Figure, amount: int, kind: str = "body") -> int:
    """Give back Body (counted from below 0 at the last moment) or Mind, up to the full value. Returns how much."""
    now, most = game.number(figure, kind), getattr(game[figure.name], f"max_{kind}")
    healed = now + amount if most is None else min(now + amount, max(most, now))
    if most is None:
        game.assume(f"{figure.label}'s full {kind.capitalize()} is at least {healed}. If not, give `max_{kind}`.")
    limit = ", its full value" if healed < now + amount else ""
    game.step(f"{figure.label} regains {healed - now} {kind.capitalize()}, from {now} to {healed}{limit}.", "healing")
    if limit and not figure.card and f"max_{kind}" not in figure.typed:
        game.assume(f"{figure.label}'s full {kind.capitalize()} is the {most} given. If not, give `max_{kind}`.")
    figure = game.update(figure, **{kind: healed})
    if kind == "mind" and healed > 0 and SHOCK in figure.status:
        game.step(f"{figure.label} comes out of shock.", "shock")
        game.set_status(figure, SHOCK, False)
    return healed - now


def healing(game: Game, figure: Figure, amount: int, kind: str = "body") -> str:
    """Heal, and say `regains 2 Body`. A figure whose points are not given regains up to the amount."""
    if getattr(game[figure.name], kind) is not None:
        return f"regains {heal(game, figure, amount, kind)} {kind.capitalize()}"
    news = f"regains up to {amount} {kind.capitalize()}"
    game.step(f"{figure.label} {news}, never above its full value.", "healing")
    return news


def harm_done(before: Figure, now: Figure) -> str:
    """`loses 2 Body (6 left)`, for a verdict."""
    if now.ko:
        return "dies"
    if now.damage > before.damage:
        return f"loses {now.damage - before.damage} Body" + ("" if now.body is None else f" ({now.body} left)")
    if now.mind is not None and before.mind is not None and now.mind < before.mind:
        left = "in shock" if SHOCK in now.status else f"{now.mind} left"
        return f"loses {before.mind - now.mind} Mind ({left})"
    return "is unhurt"
