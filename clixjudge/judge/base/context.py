"""What every command has to hand: the user's home, the ruleset in force, the cards and the rules."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clixjudge.core.errors import ClixJudgeError, InputError
from clixjudge.core.rulesets import DEFAULT_RULESET, RULESETS
from clixjudge.core.ruling import Answer
from clixjudge.judge.base.resources import Resources
from clixjudge.library.files.home import default_home
from clixjudge.library.files.settings import saved_ruleset

if TYPE_CHECKING:
    from clixjudge.core.dice import Asker
    from clixjudge.core.odds.bar import Bar
    from clixjudge.library.catalogue.catalogue import Catalogue
    from clixjudge.library.rulebook.entries import Rulebook


class Context:
    """Made for one question. Given `Resources` for a home, it shares their open cards and rules."""

    def __init__(
        self, rules: str | None = None, home: Path | Resources | None = None, usual: Callable[[], str] | None = None
    ) -> None:
        self.resources = home if isinstance(home, Resources) else Resources(home or default_home())
        self.home = self.resources.home
        self.rules_option = rules
        # An open table's ruleset. It stands in for the environment's and the saved one, which others may change.
        self._usual = usual
        # The `rules:` of the file being judged, once it has been read.
        self.file_rules: str | None = None
        # Problems that did not stop the answer, such as one broken card file.
        self.warnings: list[str] = []
        # What the saved format did to the names in the question.
        self.narrowed: list[str] = []
        # Who answers for a roll or a choice that was left out; None to stop with `needs-input`.
        self.asker: Asker | None = None
        # For a ranking: what odds must reach to be worth finishing.
        self.bar: Bar | None = None
        # The cards that the question involves, for the user's rulings on them.
        self.cards_used: list[dict[str, Any]] = []
        self._showing = False
        self._kept: Catalogue | None = None

    def warn(self, problem: str) -> None:
        """Report a problem once, however often it is met."""
        if problem not in self.warnings:
            self.warnings.append(problem)

    def say_narrowed(self, sentence: str) -> None:
        if sentence not in self.narrowed:
            self.narrowed.append(sentence)

    def under(self, ruleset: str) -> Context:
        """A context for the same question under another ruleset."""
        return Context(ruleset, self.resources)

    def anew(self) -> Context:
        """A context for another question, with the same options."""
        other = Context(self.rules_option, self.resources, self._usual)
        other.asker, other._kept = self.asker, self._kept
        return other

    def for_many(self) -> Context:
        """For many questions, as in a ranking: each card is looked up once for them all."""
        other = Context(self.ruleset, self.resources)
        other._kept = self.catalogue.keeping()
        return other

    @property
    def ruleset(self) -> str:
        """The option, then the file, the environment, the saved choice and the default."""
        for given in (self.rules_option, self.file_rules):
            if given is not None:
                return RULESETS.find(given)
        if self._usual:
            return self._usual()
        if chosen := os.environ.get("CLIXJUDGE_RULES"):
            try:
                return RULESETS.find(chosen)
            except InputError as error:
                raise InputError(f"CLIXJUDGE_RULES: {error.message}", **error.details) from None
        return saved_ruleset(self.home) or DEFAULT_RULESET

    @property
    def catalogue(self) -> Catalogue:
        catalogue = self._kept or self.resources.catalogue(self.warn).under(lambda: self.ruleset)
        return catalogue.showing if self._showing else catalogue

    @contextmanager
    def showing_cards(self) -> Iterator[None]:
        """The cards looked up meanwhile are each given as their facts."""
        self._showing = True
        try:
            yield
        finally:
            self._showing = False

    @property
    def rulebook(self) -> Rulebook:
        return self.resources.rulebook(self.warn)

    def answer(self, status: str = "ok", **facts: Any) -> Answer:
        """An answer that names its ruleset and carries any warnings."""
        answer = Answer(status=status, rules=facts.pop("rules", None) or self.ruleset, **facts)
        if self.narrowed:
            answer["narrowed"] = list(self.narrowed)
        if self.warnings:
            answer["warnings"] = list(self.warnings)
        return answer

    def refusal(self, error: ClixJudgeError) -> Answer:
        """The answer to a question that ended in an error."""
        try:
            return self.answer(error.status, message=error.message, **error.details)
        except InputError:
            return Answer(status=error.status, rules=None, message=error.message, **error.details)
