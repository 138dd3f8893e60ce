"""One figure's best attack on another. Each way to attack is put to `attack --odds`, so the two cannot differ."""

import shlex
from collections.abc import Callable, Collection, Iterator
from fractions import Fraction
from itertools import combinations
from typing import Any, NamedTuple

from clixjudge.core.errors import ClixJudgeError, Illegal, InputError
from clixjudge.core.odds.bar import Bar, FallsShort
from clixjudge.core.odds.budget import TooLarge
from clixjudge.core.pace import give_way
from clixjudge.core.rulesets import GAME_OF
from clixjudge.core.ruling import Answer
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.text_run import Offer
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.action_types import CLOSE, RANGED
from clixjudge.heroclix.vocabulary import ABILITIES, name_of
from clixjudge.judge import ask
from clixjudge.judge.base.answers.matchups import Blow
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.questions import AttackQuestion
from clixjudge.judge.commands.matchups.reason import reason_for
from clixjudge.judge.heroclix.attack import situation_for
from clixjudge.judge.heroclix.attack_setting import is_for
from clixjudge.judge.heroclix.table_names import TableNames

REROLL = "probability-control"
SUPPOSED = (
    "The two are alone: adjacent for a close attack, and in range with a clear line of fire for a ranged one.",
    "The attacker uses no Outwit, Perplex, object or action printed in its text, and the target no reroll.",
)
# The odds that one attacker's choices and optional texts may take.
MOST_TRIES = 150
# They add nothing to the damage unless a text says so.
_HARMLESS = ("mind-control", "incapacitate", "telekinesis")
# For a kind of attack and the powers used, and whether to count only the attacks that can be weighed.
Ceiling = Callable[[str, frozenset[str], bool], Fraction]


class Weighed(NamedTuple):
    question: AttackQuestion
    answer: Answer

    @property
    def mean(self) -> Fraction:
        return Fraction(self.answer["figures"]["target"]["mean_damage"])


class _Tried(NamedTuple):
    """`weighed` is None for odds that fall short of the bar. `offers` are the attacker's options that came up."""

    weighed: Weighed | None
    offers: tuple[str, ...]

    @property
    def mean(self) -> Fraction:
        return self.weighed.mean if self.weighed else Fraction(-1)


def require_heroclix(context: Context, command: str) -> None:
    if GAME_OF[context.ruleset] != "heroclix":
        raise InputError(f"{command} is for HeroClix figures, and {context.ruleset} is in force.")


class Search:
    """`gaps` says why any legal way could not be weighed, and `refusal` why the first illegal one is illegal."""

    def __init__(
        self, context: Context, attacker: str, target: str, idle: Collection[str] = (), most: int | None = None
    ) -> None:
        """`idle` are the optional texts that are known to change no damage, and `most` all that the target can lose."""
        self.idle, self._bar = idle, Bar("target", Fraction(0), most)
        self.can_attack = False
        self.context, self.plain = context, AttackQuestion(attacker, target, odds=True)
        self.gaps: list[str] = []
        self.refusal = ""
        self._refused: list[AttackQuestion] = []
        self._answers: dict[AttackQuestion, Answer | FallsShort | None] = {}

    def best(self, ceiling: Ceiling | None = None, least: Fraction = Fraction(0)) -> Weighed | None:
        """Of equal attacks, the plainest. None below `least` is found, nor tried if its `ceiling` says so."""
        try:
            ways = list(self.ways())
        except InputError as error:
            self._note(error)
            return None

        def top_of(way: AttackQuestion) -> Fraction | None:
            # Once there is a gap to report, what cannot be weighed need not be sought.
            return ceiling(RANGED if way.ranged else CLOSE, used_in(way), bool(self.gaps)) if ceiling else None

        tops = list(map(top_of, ways))
        best: tuple[Fraction, int, Weighed] | None = None
        for place in sorted(range(len(ways)), key=lambda place: -(tops[place] or 0)):
            top = top_of(ways[place]) if self.gaps else tops[place]
            if top is not None and (top < least or (best and (top, -place) < best[:2])):
                continue
            self._bar = self._bar._replace(least=max(least, best[0]) if best else least)
            found = self.with_offers(ways[place])
            if found and (best is None or (found.mean, -place) > best[:2]):
                best = found.mean, -place, found
        return best[2] if best else None

    def ways(self) -> Iterator[AttackQuestion]:
        context = self.context.anew()
        game = TableNames(context, situation_for(context, self.plain)[0]).game
        rerolls = [(), ("attacker",)] if game.has(game["attacker"], REROLL) else [()]
        powers = {kind: _worth_naming(game, kind) for kind in (CLOSE, RANGED)}
        for reroll in rerolls:
            for count in range(max(map(len, powers.values())) + 1):
                for kind, named in powers.items():
                    for using in combinations(named, count):
                        yield self.plain._replace(ranged=kind == RANGED, using=using, reroll=reroll)

    def with_offers(self, question: AttackQuestion) -> Weighed | None:
        """The best with any set of the attacker's optional texts."""
        waiting, found = [question], []
        for each in waiting:
            if tried := self._with_choices(each):
                found.append(tried)
                for offer in tried.offers:
                    texts = sorted({*each.using[len(question.using) :], offer})
                    more = question._replace(using=(*question.using, *texts))
                    if offer not in self.idle and more not in waiting:
                        waiting.append(more)
        return max(found, key=lambda each: each.mean).weighed if found else None

    def with_choices(self, question: AttackQuestion) -> Weighed | None:
        tried = self._with_choices(question)
        return tried.weighed if tried else None

    def _with_choices(self, question: AttackQuestion) -> _Tried | None:
        """Each player answers as suits them."""
        answer = self._odds(question)
        if answer is None:
            return None
        if isinstance(answer, FallsShort) or answer["status"] == "ok":
            self.can_attack = True
            return _tried(question, answer)
        needs = answer.get("needs", {})
        name, options = needs.get("choice"), needs.get("options")
        if answer["status"] == "illegal":
            self.refusal = self.refusal or answer["message"]
            return None
        if not options or (name != "bonus" and name in Action.model_fields):
            self.gaps.append(answer["message"])
            return None
        answered = (
            question._replace(bonus=option)
            if name == "bonus"
            else question._replace(choose=(*question.choose, f"{name}={option}"))
            for option in options
        )
        if not (found := [tried for each in answered if (tried := self._with_choices(each))]):
            return None
        chosen = (min if needs["figure"] == "target" else max)(found, key=lambda each: each.mean)
        # An option may pay only with an answer that is the worse without it.
        return chosen._replace(offers=tuple(dict.fromkeys(offer for each in found for offer in each.offers)))

    def _odds(self, question: AttackQuestion) -> Answer | FallsShort | None:
        if question not in self._answers:
            if len(self._answers) >= MOST_TRIES:
                self.gaps.append(f"It has more than {MOST_TRIES} ways to attack.")
                return None
            self._answers[question] = None
            if any(_adds_to(question, each) for each in self._refused):
                return None
            context = self.context.anew()
            context.bar = self._bar if self._bar.least else None
            try:
                self._answers[question] = ask.attack(context, question)
            except FallsShort as short:
                self._answers[question] = short.with_traceback(None)
            except ClixJudgeError as error:
                self._note(error)
                self._refused += [question] * isinstance(error, TooLarge)
        return self._answers[question]

    def _note(self, error: ClixJudgeError) -> None:
        # A limit on the whole request is raised again here, and is no fault of this attacker.
        give_way()
        if isinstance(error, Illegal):
            self.refusal = self.refusal or error.message
        else:
            self.gaps.append(error.message)


def _tried(question: AttackQuestion, answer: Answer | FallsShort) -> _Tried:
    if isinstance(answer, FallsShort):
        weighed, offers = None, list(answer.offers)
    else:
        weighed, offers = Weighed(question, answer), [Offer(**each) for each in answer["offers"]]
    return _Tried(weighed, tuple(offer.name for offer in offers if offer.figure != "target"))


def _adds_to(way: AttackQuestion, other: AttackQuestion) -> bool:
    """Odds that are too large only grow with more to roll."""
    return (way.ranged, way.choose) == (other.ranged, other.choose) and used_in(other) <= used_in(way)


def used_in(way: AttackQuestion) -> frozenset[str]:
    return frozenset((*way.using, *[REROLL] * len(way.reroll)))


def _worth_naming(game: Game, kind: str) -> list[str]:
    """A move before the attack, or an attack that deals nothing, is tried only where a text speaks of it."""
    powers = (power for power in game.usable(game["attacker"]).powers if power not in game.edition.inherent)
    # A text may let a power for close attacks serve at range.
    also = CLOSE if "at-range" in game.words else kind
    fitting = (power for power in powers if is_for(power, kind) or (power.optional and also in power.bears_on))
    return [p.id for p in fitting if p.id in game.words or not (p.allowance or p.id in _HARMLESS)]


def blow_of(context: Context, weighed: Weighed) -> Blow:
    question, answer = weighed
    odds = answer["figures"]["target"]
    listed = {name: list(getattr(question, name)) for name in ("using", "reroll", "choose")}
    options: dict[str, Any] = {"ranged": question.ranged, **listed, "bonus": question.bonus}
    words = ["--ranged"] * question.ranged + ["--bonus", question.bonus or ""] * bool(question.bonus)
    words += [word for name, values in listed.items() for value in values for word in (f"--{name}", value)]
    how = " ".join(map(_quoted, [*words, "--odds"]))
    used = [name_of(each) if each in ABILITIES.names else each for each in question.using]
    used += [name_of(REROLL)] * len(question.reroll)
    return Blow(
        attack=", ".join([RANGED if question.ranged else CLOSE, *used]),
        how=how,
        options={name: value for name, value in options.items() if value},
        command=f"attack {_quoted(question.attacker)} {_quoted(question.target)} {how}",
        damaged=odds["damaged"],
        ko=odds["ko"],
        mean_damage=odds["mean_damage"],
        settled=answer["settled"],
        to_check=list(dict.fromkeys(each["name"] for each in answer["not_applied"] if each["bears"] == "may")),
        reason=reason_for(context, question),
    )


def _quoted(word: str) -> str:
    """Double quotes, which every shell takes, unless one would still read something inside them."""
    safe = shlex.quote(word)
    return safe if safe == word or not set(word).isdisjoint('"$`\\!') else f'"{word}"'
