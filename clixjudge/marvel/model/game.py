"""One run of the engine: the position as it changes, the working, and the means to ask for dice."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from clixjudge.core.dice import Asker, Roll, dice_count
from clixjudge.core.errors import InputError
from clixjudge.core.game import BaseGame, Cards, Record
from clixjudge.core.hints import off_page
from clixjudge.core.names import fold
from clixjudge.marvel.model.dice import BOOST, SIDES, Die, Throw, Worth, read_throw, throws
from clixjudge.marvel.model.state import HERO, READY, SUPPORT, VILLAIN, Figure, Headline, Player, State

if TYPE_CHECKING:
    from clixjudge.core.odds.budget import Budget
    from clixjudge.marvel.model.action_spec import Action  # noqa: F401 (the base class names it in quotes)


def stands_at(hero: Figure, area: str | None, district: str | None) -> bool:
    """A place that is left unsaid is the same as any other."""
    pairs = ((hero.area, area), (hero.district, district))
    return not hero.on_card and all(not (own and other) or fold(own) == fold(other) for own, other in pairs)


class Game(BaseGame[State, Figure, "Action", Record]):
    def __init__(self, state: State, cards: Cards, asker: Asker | None = None, record: Record | None = None) -> None:
        super().__init__(state, asker, record or Record())
        self.cards = cards
        # Set for the odds. A fight to the end spends from it too.
        self.budget: Budget | None = None
        # Set by an action that is allowed, but whose result waits on this.
        self.wanting: dict[str, str] | None = None

    @property
    def weighing(self) -> bool:
        """Whether dice that nobody gave are weighed."""
        return self.budget is not None

    def aside(self, state: State | None = None, asker: Asker | None = None, record: Record | None = None) -> Game:
        """A copy in which to try something out. Unless it is given a record, its working is thrown away."""
        game = Game(state or self.state, self.cards, asker, record)
        game.action, game.taken, game.budget = self.action, dict(self.taken), self.budget
        return game

    # The position

    @property
    def heroes(self) -> list[Figure]:
        return [each for each in self.state.figures if each.side == HERO]

    def team_id(self, team: str) -> str:
        card = self.cards.find(team, "team")
        return str(card["id"]) if card else fold(team)

    def same_team(self, one: str | None, other: str | None) -> bool:
        return bool(one and other and (one == other or self.team_id(one) == self.team_id(other)))

    def player_of(self, figure: Figure) -> Player | None:
        """Its `player`. Failing that, a hero is with whoever plays its team, and a lone player has the heroes' side."""
        players = self.state.players
        if figure.player or figure.side == VILLAIN:
            return next((each for each in players if each.name == figure.player), None)
        team = figure.team if figure.side == HERO else None
        lone = players[0] if len(players) == 1 and not (team and players[0].team) else None
        return next((each for each in players if self.same_team(each.team, team)), lone)

    def team_of(self, hero: Figure) -> str | None:
        """The team that it plays for."""
        player = self.player_of(hero)
        return (player and player.team) or hero.team

    def rivals(self, hero: Figure, other: Figure) -> bool:
        """Whether a hero and another hero or an ally are known to be different players'."""
        if hero.player and other.player:
            return fold(hero.player) != fold(other.player)
        if other.side == HERO and (team := self.team_of(hero)) and (others := self.team_of(other)):
            return not self.same_team(team, others)
        player, holder = self.player_of(hero), self.player_of(other)
        return bool(player and holder and player != holder)

    def update_player(self, player: Player, **fields: Any) -> Player:
        players = {each.name: each for each in self.state.players}
        players[player.name] = players[player.name]._replace(**fields)
        self.change(players=tuple(players.values()))
        return players[player.name]

    def ready_with(self, hero: Figure) -> list[Figure]:
        """The Ready heroes of its team in its District, itself included."""
        return [each for each in self.beside(hero, READY) if not self.rivals(hero, each)]

    def supporters(self, hero: Figure) -> list[Figure]:
        """The Supporting heroes of its team in its Area."""
        return [each for each in self.beside(hero, SUPPORT) if not self.rivals(hero, each)]

    def beside(self, hero: Figure, place: str) -> list[Figure]:
        """Any team's heroes who are Ready in its District, or Supporting in its Area.

        Where its own place is left unsaid, the Headline's stands in. A Special Headline has no Support space.
        """
        headline = self.state.headline or Headline()
        if place == SUPPORT and headline.special:
            return []
        area, district = headline.place
        area, district = hero.area or area, hero.district or district if place == READY else None
        return [each for each in self.heroes if each.place == place and stands_at(each, area, district)]

    # Dice

    def roll(self, name: str, figure: Figure, dice: int, boosted: bool, what: str, worth: Worth) -> Throw:
        """The dice as given, with every re-roll if `boosted`. The caller caps `dice`, and says so.

        For the odds, throws with the same total `worth` are one outcome: use nothing else of the throw.
        """
        if not dice:
            return ()
        prompt = f"{what} ({dice_count(dice)})."

        def checked(throw: Throw) -> Throw:
            if len(throw) != dice:
                raise InputError(f"{what} takes {dice_count(dice)}, not {len(throw)}.", ("rolls", name))
            return throw

        if (given := self.take_roll(figure.name, name)) is not None:
            throw = checked(given)
        else:
            outcomes = partial(throws, dice, boosted, worth)
            roll = Roll(name, figure.name, prompt, outcomes, lambda text: checked(read_throw(text)), dice, tuple(SIDES))
            throw = self.asker.roll(roll)
        return self.with_rerolls(name, figure, throw, what) if boosted else throw

    def with_rerolls(self, name: str, figure: Figure, throw: Throw, what: str) -> Throw:
        """Asks for the re-roll of each Boost that has none."""
        return tuple(self._again(name, figure, what) if die == Die(BOOST) else die for die in throw)

    def _again(self, name: str, figure: Figure, what: str) -> Die:
        def read(text: str) -> Throw:
            if len(throw := read_throw(text)) != 1:
                raise InputError("A re-roll is one die.")
            return throw

        prompt = f"{what}: the re-roll of a Boost{off_page(f', like {BOOST}>hit')}."
        roll = Roll(name, figure.name, prompt, lambda: throws(1, False, _apart), read, 1, tuple(SIDES))
        (die,) = self.asker.roll(roll)
        return Die(BOOST, die.again or die.face)

    def gives_roll(self, name: str, figure: Figure) -> bool:
        """Whether the action still holds this roll."""
        return self.next_roll(figure.name, name) is not None


def _apart(die: Die) -> int:
    """Tells every face from every other."""
    return list(SIDES).index(die.face)
