"""Flurry and Duo Attack: two attacks in one action."""

from functools import partial

from clixjudge.core.errors import Illegal, InputError
from clixjudge.core.hints import file_only
from clixjudge.heroclix.actions.give import attack_of
from clixjudge.heroclix.combat.attack import declaring, make_attack
from clixjudge.heroclix.combat.choosing_targets import require_legal_target
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.declaration import Declaration
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Power
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.action_types import CLOSE
from clixjudge.heroclix.model.state import Effect, Figure, Kind
from clixjudge.heroclix.texts import altering


def _may_be_knocked_away(game: Game, attack: Attack, target: Figure) -> bool:
    """With no map, where nothing tells how far it went."""
    if game.placed or game.ordered("knockback") is False or not (target.in_play and target.name in attack.damaged):
        return False
    return bool(attack.knock_back) or attack.doubles


class TwoAttacks(Power):
    """Flurry and Duo Attack: the listed targets in order, or the one target twice while it remains legal."""

    takes = ("strikes", "second")

    def __init__(
        self, id: str, actions: dict[str, str], *grants: str, weaker_second: bool = False, must_keep_power: bool = False
    ):
        super().__init__(id, *grants)
        self.actions, self.weaker_second, self.must_keep_power = actions, weaker_second, must_keep_power

    def perform(self, game: Game, me: Figure, declared: Declaration, action: Action) -> bool:
        first = attack_of(game, me, declared, action)
        opening = first.targets if action.second else first.targets[:1]
        later = [game.named(name).name for name in action.second.target] if action.second else first.targets[-1:]
        strikes = max(0 if action.second else len(first.targets), action.strikes or 0)
        thrice = strikes == 3 and altering.allows_a_third(game, me, self.id, (*first.targets, *later))
        if strikes > 2 and not thrice:
            raise Illegal(f"{self.name} makes at most two attacks.", self.id)
        third = Attack(me.name, first.kind, later, first.using)
        later = first.targets[1:2] if thrice and not action.second and first.targets[1:] else later
        second = Attack(me.name, first.kind, later, first.using)
        second.split = action.second.split if action.second else None
        if action.second or later != opening:
            if action.strikes == 1:
                raise InputError(file_only("`strikes: 1` is one attack, so it takes one target."), ("strikes",))
            # A second target that is illegal even with the first one gone is the player's mistake, not the dice's.
            before = game.state
            for name in set(opening).difference(later):
                game.update(game[name], at=())
            try:
                self._second(game, second, insisting=True)
            finally:
                game.restore(before)
        game.step(f"{self.name}: the first of up to {'three' if thrice else 'two'} attacks.", self.id)
        with game.within(self.id, 1):
            made = Attack(me.name, first.kind, opening, first.using)
            make_attack(game, made)
        for target in map(game.__getitem__, later if action.strikes != 1 else ()):
            if _may_be_knocked_away(game, made, target):
                game.record.assume(
                    f"{target.label} is still in reach for the second attack; a knock back may take it out."
                )
        game.checkpoint(self.id)
        if action.strikes != 1:
            with game.within(self.id, 2):
                game.attempt(partial(self._again, game, second), "The second attack")
        if thrice:
            game.checkpoint(self.id, 3)
            with game.within(self.id, 3):
                game.attempt(partial(self._again, game, third, "third"), "The third attack")
        return True

    def _second(self, game: Game, planned: Attack, *, insisting: bool = False) -> Attack:
        """Of the first one's kind if that is legal, or else of the other kind that the power allows.

        Targets that the first attack has put out of reach are left out, unless it is `insisting` on all.
        """
        refusals: list[Illegal] = []
        for kind in dict.fromkeys((planned.kind, *self.actions)):
            found = {name: self._refusal(game, planned, kind, name) for name in planned.targets}
            legal = [name for name in planned.targets if not found[name]]
            if legal and (legal == planned.targets or not insisting):
                attack = Attack(planned.attacker, kind, legal, planned.using)
                attack.split = planned.split
                for refusal in filter(None, found.values()):
                    game.step(f"The second attack has one target fewer: {refusal.message}", refusal.rule)
                return attack
            refusals += filter(None, found.values())
        raise refusals[0]

    def _refusal(self, game: Game, planned: Attack, kind: str, name: str) -> Illegal | None:
        trial, before = Attack(planned.attacker, kind, [name], planned.using), game.state
        try:
            with game.unrecorded(), declaring(game, trial):
                require_legal_target(game, trial, game[name])
        except Illegal as refusal:
            return refusal
        finally:
            game.restore(before)
        return None

    def _again(self, game: Game, first: Attack, nth: str = "second") -> None:
        me = game[first.attacker]
        if not me.in_play or (self.must_keep_power and not game.has(me, self.id)):
            raise Illegal(f"{me.label} has lost {self.name}.", self.id)
        attack = game.skippable(self._second, first).copied()
        game.step(f"{self.name}: the {nth} attack{f' is {attack.kind}' if attack.kind != first.kind else ''}.", self.id)
        if self.weaker_second:
            changes = ((Kind.MODIFIER, -1), (Kind.MINIMUM, 1))
            attack.damage_value_changes += [
                Effect(kind, me.name, "damage", amount, self.id) for kind, amount in changes
            ]
        make_attack(game, attack)


class CloseFlurry(TwoAttacks):
    """Flurry as it was: it names adjacent targets, so a longer reach is no help."""

    def __init__(self) -> None:
        super().__init__("flurry", {CLOSE: CLOSE}, must_keep_power=True)

    def declared(self, game: Game, me: Figure, attack: Attack) -> None:
        attack.adjacent_only = self.id
