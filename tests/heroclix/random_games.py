"""Playing a seeded random game, and checking after each action what must always hold."""

import copy
import json
import random
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations_with_replacement

from clixjudge.core.dice import Asker
from clixjudge.core.errors import InputError
from clixjudge.core.odds.budget import Budget
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.record import Record
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.queries.export import situation_of
from clixjudge.heroclix.queries.odds import odds
from clixjudge.heroclix.queries.resolve import resolve
from clixjudge.judge.heroclix import rulings
from clixjudge.judge.heroclix.loading import load_situation
from clixjudge.library.files.document import Document
from clixjudge.library.files.validation import validate
from tests.heroclix.random_player import Player

ACTIONS_A_GAME = 40
# One action in so many gets the checks that write the position out.
DEAR_EVERY = 10
MOST_QUESTIONS = 500
MOST_PATHS = 40
# Refusals of a made-up action that show no fault.
FAIR_ERRORS = ("not worked out", "Say which", "value, and the ruling needs one")
OPENING = "as the game began"


class Recorder(Asker):
    """Rolls real dice, and not only one throw of each kind that the rule tells apart."""

    def __init__(self, pick):
        self.pick, self.answers, self.opening_asked = pick, [], False

    def roll(self, roll):
        return self.noted(roll, tuple(self.pick.randint(1, 6) for _ in roll.outcomes()[0][0]))

    def choose(self, choice):
        self.opening_asked |= OPENING in choice.prompt
        return self.noted(choice, self.pick.choice(choice.options))

    def noted(self, question, answer):
        self.answers.append(((question.name, question.figure), answer))
        assert len(self.answers) < MOST_QUESTIONS, f"{question.prompt} is asked without end"
        return answer


class Replayer(Asker):
    def __init__(self, answers):
        self.left = defaultdict(list)
        for question, answer in answers:
            self.left[question].append(answer)

    def roll(self, question):
        left = self.left[question.name, question.figure]
        assert left, f"only all at once is this asked: {question.prompt}"
        return left.pop(0)

    def choose(self, choice):
        # A longer run may be asked for an opening choice that mattered to no single action.
        if OPENING in choice.prompt and not self.left[choice.name, choice.figure]:
            return super().choose(choice)
        return self.roll(choice)


class Scripted(Asker):
    """Rolls what it is told to, and then notes how many dice come next."""

    def __init__(self, throws):
        self.throws, self.dice = list(throws), 0

    def roll(self, roll):
        if self.throws:
            return self.throws.pop(0)
        self.dice = len(roll.outcomes()[0][0])
        return super().roll(roll)


class RandomGame:
    """`document` is what was last asked, for the report of a fault."""

    def __init__(self, context, collection, seed):
        self.context, self.pick, self.counts = context, random.Random(seed), Counter()
        self.player = Player(context, collection, seed)
        self.entries = set(context.rulebook.bases(context.ruleset))
        self.document = self.table = None

    def ask(self, question, situation, actions, asker=None):
        self.context.asker, self.document = asker, situation | {"actions": actions}
        self.context.cards_used.clear()
        return question(self.context, Document("", json.loads(json.dumps(self.document))))

    def laid(self, situation):
        self.table = load_situation(self.context, Document("", situation))
        return self.table.state()

    def at(self, state, action):
        """The table in that position with one action to come, without writing the position out and reading it."""
        table = copy.copy(self.table)
        table.situation = table.situation.model_copy(update={"actions": (validate(Action, Document("", action)),)})
        table.record, table.state = Record(), lambda *_: state
        return table

    def written(self, state):
        return situation_of(self.context.ruleset, state, [])

    def play(self, actions=ACTIONS_A_GAME, weighing=0.25):
        """`weighing` is the share of the dear checks that take in the odds."""
        state = self.laid(self.player.new_game() | {"turn": "red"})
        opening = [{"do": "start-game"}, {"do": "start-turn"}] if self.pick.random() < 0.9 else []
        start, run, answers, is_due = state, [], [], False
        game, whole_run = Game(self.table.edition, state), self.pick.randrange(actions // DEAR_EVERY)
        for number in range(1, actions + 1):
            action, asker = opening.pop(0) if opening else self.player.action(game), Recorder(self.pick)
            try:
                after = self.act(state, action, asker)
            except Exception:
                self.document = self.written(state) | {"actions": [action]}
                raise
            # A refused action passes its turn at the dear checks on to the next.
            is_due |= number % DEAR_EVERY == DEAR_EVERY // 2
            if after is None:
                continue
            if asker.opening_asked:
                # An opening choice is asked for only ahead of all other questions; later, it is listed to check.
                start, run, answers = state, [], []
            run, answers = [*run, action], answers + asker.answers
            if is_due:
                end = self.check_from_file(state, action, asker, after)
                if number // DEAR_EVERY >= whole_run and not self.counts["runs"]:
                    self.check_all_at_once(self.written(start), run, answers, end)
                if self.pick.random() < weighing:
                    self.check_odds(state, action, asker)
                after = start = self.check_round_trip(end)
                run, answers, is_due = [], [], False
            state, game = after, Game(self.table.edition, after)
        return self.counts

    def act(self, state, action, asker):
        """The position after it, if it was legal."""
        self.counts["actions"] += 1
        try:
            result = resolve(self.at(state, action), asker)
        except InputError as error:
            assert any(words in error.message for words in FAIR_ERRORS), error.message
            self.counts["error"] += 1
            return None
        self.counts[result.stopped.status if result.stopped else "ok"] += 1
        unknown = {step.rule for step in result.record.steps} - self.entries
        assert not unknown, f"no rule entry for {unknown}"
        if result.stopped:
            return None
        self.counts[f"do: {action['do']}"] += action["do"] in ("text", "equip", "start-game")
        figures = result.state.figures
        assert all(0 <= figure.tokens <= 2 for figure in figures), "action tokens"
        assert all(count >= 0 for figure in figures for _, count in figure.counters), "named tokens"
        assert all(bool(figure.at) == (figure.zone == "map" and not figure.captor) for figure in figures), "zones"
        return result.state

    def check_from_file(self, before, action, asker, after):
        """The position before it, written out and read again, must lead to the same."""
        answer = self.ask(rulings.resolve, self.written(before), [action], Replayer(asker.answers))
        assert answer["status"] == "ok", f"from a file: {answer['summary']}"
        assert_same(self.written(after), answer["situation"], "from a file")
        return answer["situation"]

    def check_round_trip(self, situation):
        """Reading it again also refuses any figure that stands where none may."""
        self.document = json.loads(json.dumps(situation))
        state = self.laid(self.document)
        assert_same(situation, self.written(state), "after the round trip")
        self.counts["round trips"] += 1
        return state

    def check_all_at_once(self, start, run, answers, end):
        answer = self.ask(rulings.resolve, start, run, Replayer(answers))
        assert answer["status"] == "ok", f"all at once: {answer['summary']}"
        assert_same(end, answer["situation"], "all at once")
        self.counts["runs"] += 1

    def check_odds(self, state, action, asker):
        self.document = self.written(state) | {"actions": [action]}
        try:
            result, endings = odds(self.at(state, action), Budget(4 * MOST_PATHS))
        except InputError as error:
            assert "too " in error.message.lower(), error.message
            self.counts["too large to weigh"] += 1
            return
        if result.stopped:
            return
        self.counts["weighed"] += 1
        assert sum(endings.values()) == 1, "the odds do not sum to 1"
        if self.pick.random() < (0.2 if asker.answers else 1) and (counted := self.enumerated(state, action)):
            self.counts["enumerated"] += 1
            assert chances_of(endings.items()) == chances_of(counted), "the odds"

    def enumerated(self, state, action):
        """The ending of every throw, with its chance; None if there are too many, or a choice is asked for."""
        waiting, counted = [((), Fraction(1))], []
        for throws, chance in waiting:
            asker = Scripted(throws)
            result = resolve(self.at(state, action), asker)
            if not result.stopped:
                counted.append((result.state, chance))
                continue
            for faces in combinations_with_replacement(range(1, 7), asker.dice):
                waiting.append(((*throws, faces), chance * len(set(faces)) / 6**asker.dice))
            if asker.dice not in (1, 2) or len(waiting) > MOST_PATHS:
                return None
        return counted


def chances_of(endings):
    chances = Counter()
    for state, chance in endings:
        chances.update({(figure.name, figure.damage): chance for figure in state.figures})
    return +chances


def differences(one, other, path=""):
    if isinstance(one, dict) and isinstance(other, dict):
        return [each for key in one | other for each in differences(one.get(key), other.get(key), f"{path}/{key}")]
    return [] if one == other else [f"{path}: {one!r:.300} and {other!r:.300}"]


def assert_same(one, other, when):
    found = differences(*json.loads(json.dumps([one, other])))
    assert not found, f"{when}: {'; '.join(found[:3])}"
