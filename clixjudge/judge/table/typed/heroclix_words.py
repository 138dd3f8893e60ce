"""What the figures on a HeroClix table tell about the words of an action."""

from collections.abc import Mapping
from typing import Any

from clixjudge.core.names import fold
from clixjudge.heroclix.engine.abilities import possessed
from clixjudge.heroclix.language.node import walk
from clixjudge.heroclix.texts.active import effects
from clixjudge.heroclix.texts.naming import label_of
from clixjudge.judge.base.context import Context
from clixjudge.judge.heroclix.table_names import TableNames

_MOVING = ("move", "move_and_attack")


class TableWords(TableNames):
    def __init__(self, context: Context, situation: Mapping[str, Any]) -> None:
        super().__init__(context, situation)
        self.granted = {each.get("what") for each in situation.get("effects", ())}

    def lacks(self, actor: str | None, power: str) -> bool:
        figure = self.game.find(actor) if actor else None
        if figure is None or power in self.granted or (figure.in_play and self.game.has(figure, power)):
            return False
        return power not in possessed(self.game.edition, figure.character, figure.click or 0, ()).roots

    def can_be_named(self, actor: str | None, ability: str) -> bool:
        """False for a word such as `toughness` or `spider-man` that the actor lacks, and that no action uses."""
        power = self.game.edition.powers.get(ability)
        if power is None:
            return not ability.startswith("team-")
        return bool(power.actions or power.optional or power.bears_on or power.move_grants) or not self.lacks(
            actor, ability
        )

    def moves_somebody(self, actor: str | None, text: str | None, place: int) -> bool:
        """Whether the squares that are given to a text's action are a path."""
        offered = [
            effect
            for scope, effect in effects(self.game, "action")
            if scope.holder.name == actor and (not text or fold(text) in map(fold, (label_of(scope), scope.text.name)))
        ]
        return any(node.word in _MOVING for node in walk(tuple(offered[place - 1 : place])))
