"""`beats`: the attackers that fit a search, ranked by the mean damage of their best attack on one figure."""

from bisect import insort
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from fractions import Fraction
from functools import cache, partial
from typing import NamedTuple

from clixjudge.core.errors import InputError, NotFound
from clixjudge.core.pace import at_most, give_way
from clixjudge.core.ruling import Answer
from clixjudge.heroclix.cards.profile import Profile, profile_of
from clixjudge.heroclix.queries.ceilings.prospect import Ceilings
from clixjudge.heroclix.queries.ceilings.strikes import NO_CEILING
from clixjudge.heroclix.queries.starting_pieces import may_start_with_a_piece
from clixjudge.heroclix.vocabulary import FIGURE_TYPES
from clixjudge.judge.base.answers.kind import answer_with
from clixjudge.judge.base.answers.matchups import BEATS, Beats, Ranked, Unweighed
from clixjudge.judge.base.context import Context
from clixjudge.judge.commands.cards import matching
from clixjudge.judge.commands.matchups.best_attack import SUPPOSED, Search, Weighed, blow_of, require_heroclix
from clixjudge.judge.commands.matchups.standing import standing
from clixjudge.judge.heroclix.loading import GAME, brought_by, profile_for
from clixjudge.library.catalogue.query import Term, parse_query, span_of

# Hears how many attackers are done with, and how many there are.
Progress = Callable[[int, int], None]
Place = tuple[Fraction, int, str]
# No attacker may take more than one of this many shares of a request's work.
_SHARES = 4
# For each row, this many of the highest ceilings are put in order of what they are likely to do.
_OPENERS = 6
_TOO_SLOW = "Its odds take more work than one request may spend on an attacker."
_OUT_OF_WORK = "The request ran out of work. Narrow the search, as with set: or points:."
_LINES = "Each attacker is on its starting click, at its highest point value that fits the search."


class Entrant(NamedTuple):
    id: str
    name: str
    points: int | None
    typed: str
    ceiling: Fraction

    def place(self, mean: Fraction) -> Place:
        """Of two that do as much, the cheaper comes first."""
        return -mean, self.points or 0, self.id

    def promise(self) -> tuple[float, int]:
        """The greater is weighed sooner."""
        return -1 if self.ceiling >= NO_CEILING else float(self.ceiling), -(self.points or 0)

    def may_pass(self, last: Place) -> bool:
        return float(self.ceiling) >= -float(last[0]) and self.place(self.ceiling) < last


def beats(
    context: Context,
    figure: str,
    query: str,
    limit: int,
    progress: Progress | None = None,
    most_runs: int | None = None,
) -> Answer:
    """With `most_runs` of the engine, those that there is no work left for are named as not weighed."""
    require_heroclix(context, "beats")
    if limit < 0:
        raise InputError(f"The limit cannot be negative, as {limit} is.")
    target = standing(context, figure, "target")
    if target.figure.printed("defense") is None and not target.fields.get("replace"):
        raise InputError('target: Its defense is not known. Type it in, like "def 17".')
    ceilings = Ceilings(target.edition, target.figure, cache(partial(brought_by, context)))
    entrants, unweighed, taken = _field(context, ceilings, query)
    ranking = _Ranking(context.for_many(), figure, ceilings, limit)
    ranking.weigh(entrants, progress, most_runs)
    rows = [
        Ranked(id=each.id, name=each.name, points=each.points, attacker=each.typed, **blow_of(context, best))
        for _, each, best in ranking.leaders
    ]
    facts = Beats(
        target=target.facts,
        count=len(entrants) + len(unweighed),
        results=rows,
        unweighed=sorted([*unweighed, *ranking.unweighed], key=lambda each: each["id"]),
        assumptions=[*target.assumptions, _LINES, *SUPPOSED],
    )
    if taken:
        facts["taken"] = taken
    return answer_with(context, BEATS(facts))


def _field(context: Context, ceilings: Ceilings, query: str) -> tuple[list[Entrant], list[Unweighed], str]:
    """The figures that fit, those with no dial, and what the search was taken to mean.

    No card is kept: few are weighed, and the collector would go through all the others.
    """
    try:
        found = matching(context, query)
    except NotFound as nothing:
        raise NotFound(nothing.message, count=0, results=[]) from None
    figures = [each for each in found.cards if each["game"] == GAME and each["type"] in FIGURE_TYPES]
    if not figures:
        raise NotFound("The search matches no HeroClix figure.", count=0, results=[])
    prices = [term for term in parse_query(query) if term.field == "points"]
    entrants, without = [], []
    for card in figures:
        give_way()
        printed = profile_of(card)
        if any(printed.dial):
            entrants.append(_entrant(context, ceilings, card["id"], printed, prices))
        else:
            without.append(Unweighed(id=card["id"], name=card["name"], why="It has no dial."))
    return entrants, without, found.taken


def _entrant(context: Context, ceilings: Ceilings, card: str, printed: Profile, prices: Sequence[Term]) -> Entrant:
    fitting = [points for points in printed.points if all(_fits(points, term) for term in prices)]
    points = max(fitting or printed.points, default=None)
    typed = card if points == max(printed.points, default=None) else f"{card} points {points}"
    profile = _as_it_starts(context, printed, typed)
    return Entrant(card, printed.name, points, typed, ceilings.highest(profile, points) if profile else NO_CEILING)


def profile_as_it_starts(context: Context, card: str, typed: str) -> Profile | None:
    """With the texts of any equipment that it starts with. None if that is not all that it has."""
    return _as_it_starts(context, profile_for(context, context.catalogue.one(card, GAME)), typed)


def _as_it_starts(context: Context, profile: Profile, typed: str) -> Profile | None:
    if not may_start_with_a_piece(profile):
        return profile
    try:
        figure = standing(context.anew(), typed, "attacker").figure
    except InputError:
        return None
    return None if figure.attached else figure.character.profile


def _fits(points: int, term: Term) -> bool:
    spans = (span_of(value, term.field) for value in term.values)
    return any(low <= points <= high for low, high in spans) != term.negated


class _Ranking:
    """`leaders` are the best so far, in order."""

    def __init__(self, context: Context, target: str, ceilings: Ceilings, limit: int) -> None:
        self.context, self.target, self.ceilings, self.limit = context, target, ceilings, limit
        self.leaders: list[tuple[Place, Entrant, Weighed]] = []
        self.unweighed: list[Unweighed] = []

    def weigh(self, entrants: list[Entrant], progress: Progress | None, most_runs: int | None) -> None:
        """The most promising first, those with no ceiling last, and none whose ceiling is below the last place."""
        waiting = sorted(entrants, key=Entrant.promise)
        # The sooner the last place is high, the less of the others need be weighed.
        first = slice(max(len(waiting) - _OPENERS * self.limit, 0), None)
        waiting[first] = sorted(waiting[first], key=self._likely)
        done = 0
        with at_most(most_runs, _OUT_OF_WORK) if most_runs else nullcontext():
            while waiting and self.limit:
                if progress:
                    progress(done, done + len(waiting))
                entrant, was = waiting.pop(), self._last()
                try:
                    with at_most(most_runs // _SHARES, _TOO_SLOW) if most_runs else nullcontext():
                        self._enter(entrant)
                except InputError as error:
                    if error.message not in (_OUT_OF_WORK, _TOO_SLOW):
                        raise
                    self.unweighed.append(Unweighed(id=entrant.id, name=entrant.name, why=error.message))
                if (last := self._last()) and last != was:
                    waiting = [each for each in waiting if each.may_pass(last)]
                done += 1

    def _likely(self, entrant: Entrant) -> Fraction:
        profile = profile_as_it_starts(self.context, entrant.id, entrant.typed)
        return self.ceilings.likely(profile, entrant.points) if profile else Fraction(0)

    def _last(self) -> Place | None:
        return self.leaders[-1][0] if len(self.leaders) == self.limit else None

    def _enter(self, entrant: Entrant) -> None:
        give_way()
        profile = profile_as_it_starts(self.context, entrant.id, entrant.typed)
        idle = self.ceilings.idle_texts(profile, entrant.points) if profile else ()
        most = self.ceilings.most_lost(profile, entrant.points) if profile else None
        search, last = Search(self.context, entrant.typed, self.target, idle, most), self._last()
        least = -last[0] if last else Fraction(0)
        ceiling = partial(self.ceilings.of, profile, entrant.points) if profile else None
        best = search.best(ceiling, least)
        if best:
            insort(self.leaders, (entrant.place(best.mean), entrant, best), key=lambda each: each[0])
            del self.leaders[self.limit :]
        if search.gaps or (not search.can_attack and search.refusal and (not least or entrant.ceiling >= NO_CEILING)):
            why = f"{'Not every attack was weighed: ' if best else ''}{(*search.gaps, search.refusal)[0]}"
            self.unweighed.append(Unweighed(id=entrant.id, name=entrant.name, why=why))
