"""Playing one situation twice, with an effect and without it, until the outcomes differ."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from clixjudge.core.dice import Asker, Choice, Roll
from clixjudge.core.errors import ClixJudgeError, Illegal, InputError
from clixjudge.heroclix.actions.by_text import change_to_total
from clixjudge.heroclix.combat.values import combat_value
from clixjudge.heroclix.editions import edition_of
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.record import Record
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.action_types import TEXT
from clixjudge.heroclix.model.piece import Piece
from clixjudge.heroclix.model.situation import Situation
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.queries.resolve import play
from clixjudge.heroclix.queries.setup import Setup
from clixjudge.heroclix.texts.active import rules
from clixjudge.heroclix.vocabulary import COMBAT_VALUES
from clixjudge.library.files.document import Document
from clixjudge.library.files.validation import validate

from .hints import Hints
from .script import Script, begins_close, plan
from .subject import Plain, Subject
from .table import Table

RULES = "heroclix-2026"
OK, ILLEGAL = "ok", "illegal"


class Seeded(Asker):
    """An answer depends on the question and not on those before it, so that both runs get the same dice."""

    def __init__(self, seed: str, hints: Hints) -> None:
        self.seed, self.hints, self.asked = seed, hints, Counter[str]()

    def _rng(self, question: str) -> Random:
        self.asked[question] += 1
        return Random(f"{self.seed} {question} {self.asked[question]}")

    def roll(self, roll: Roll) -> Any:
        rng = self._rng(f"{roll.name} {roll.figure}")
        if roll.name != "attack":
            outcomes = [faces for faces, _ in roll.outcomes()]
            dice = len(outcomes[0])
            highest = max(6, *(max(faces) for faces in outcomes))
            return tuple(rng.randint(1, highest) for _ in range(dice))
        totals = [6, 7, 7, 8, 9, 10, 11, rng.randint(2, 12)]
        totals += [3, 4, 5, 5] * self.hints.any("miss missed reroll replace_die rolls_instead probability-control")
        totals += [6, 6, 7, 7] * self.hints.any("modify set roll_bonus lines")
        totals += [2, 12, 12] * self.hints.any("critical critical-hit critical-miss")
        totals += (
            [n for n in self.hints.numbers if 2 <= n <= 12]
            * 3
            * self.hints.any("attack-roll critical_hit_on critical_miss_on")
        )
        total = rng.choice(totals)
        first = total // 2 if self.hints.any("doubles") else rng.randint(max(1, total - 6), min(6, total - 1))
        shown = [node["showing"] for node in self.hints.nodes if "showing" in node and rng.random() < 0.6]
        faces = [face for each in shown[:1] for face in each] or [first, total - first]
        dice = len(roll.outcomes()[0][0])
        return (*faces, *(rng.randint(1, 6) for _ in range(dice)))[:dice]

    def choose(self, choice: Choice) -> str:
        rng = self._rng(f"{choice.name} {choice.figure} {choice.prompt}")
        eager = [option for option in choice.options if option != "none"] if rng.random() < 0.85 else []
        return rng.choice(sorted(eager or choice.options))


def _piece(piece: Piece | None) -> Any:
    return piece and (piece.name, piece.side, piece.face_down, piece.counters, piece.chosen, piece.dice)


def _value(game: Game, figure: Figure, value: str) -> int | None:
    """None where the card does not give it."""
    try:
        return combat_value(game, figure, value)
    except InputError:
        return None


def _powers(game: Game, figure: Figure) -> frozenset[str]:
    """A FREE form counts as one, since `as: free` is the judge's own word where no text gives it."""
    free = (f"{power} as FREE" for _, rule in rules(game, "free_use", figure) for power in rule.value)
    return frozenset((*game.usable(figure).roots, *free)) - {TEXT}


def outcome(game: Game) -> dict[str, Any]:
    """What a ruling reports. Running effects, spent uses and the working are left out: they must lead to something."""
    state = game.state
    found: dict[str, Any] = {
        "turn": state.turn,
        "markers": [(str(m.square), m.terrain, m.name, _piece(m.piece)) for m in state.board.markers],
        "objects": [(str(square), kind) for square, kind in state.board.objects],
        "destroyed": sorted(map(str, state.board.destroyed)),
        "cards": [_piece(piece) for piece in state.held],
    }
    for player in map(game.player, state.sides):
        found[f"{player.side} holds"] = (player.counters, player.victory_points, player.mission_points)
        found[f"{player.side} action total"] = change_to_total(game, player.side)
    for figure in state.figures:
        fields = {key: getattr(figure, key) for key in ("side", "click", "tokens", "zone", "holding", "counters")}
        fields |= {"card": figure.character.profile.card, "at": "/".join(map(str, figure.at)), "dice": figure.dice}
        fields |= {"chosen": figure.chosen, "pieces": [_piece(each) for each in (*figure.equipment, *figure.attached)]}
        if figure.in_play:
            usable = game.usable(figure)
            fields |= {value: _value(game, figure, value) for value in COMBAT_VALUES}
            fields |= {"powers": _powers(game, figure), "size": game.size(figure)}
            fields |= {"texts": frozenset(text.name for text in usable.texts)}
        found |= {f"{figure.name} {key}": value for key, value in fields.items()}
    return found


class Run:
    def __init__(self, subject: Subject, situation: Plain, laid: Situation, *, live: bool, whole: bool) -> None:
        self.setup = Setup(edition_of(RULES), laid, subject.cards_for(situation, live=live, whole=whole))
        self.state, self.record = self.setup.state(), Record()
        self.refusal = ""

    def game(self) -> Game:
        return Game(self.setup.edition, self.state)

    def play(self, action: Action, asker: Asker) -> str:
        """An action that does not finish changes nothing."""
        game, steps = Game(self.setup.edition, self.state, asker, self.record), len(self.record.steps)
        try:
            play(self.setup, game, action)
        except ClixJudgeError as stop:
            del self.record.steps[steps:]
            self.refusal = stop.message
            return ILLEGAL if isinstance(stop, Illegal) else stop.status
        self.state = game.state
        return OK


class Trial:
    """`source` is a seed or a written situation. `differences` is empty unless the effect fired."""

    def __init__(self, subject: Subject, source: int | Plain) -> None:
        self.subject, self.source, self.own = subject, source, Hints((subject.effect,))
        self.situation: Plain = {}
        self.played: list[Plain] = []
        self.refusals: list[str] = []
        self.differences: dict[str, tuple[Any, Any]] = {}
        self.live: Run | None = None

    def run(self) -> bool:
        subject, source = self.subject, self.source
        if isinstance(source, dict):
            self.situation = {key: value for key, value in source.items() if key != "actions"}
            laid = validate(Situation, Document("", source))
            return self._compare(laid, iter(source.get("actions", ())), whole=True)
        rng = Random(source)
        deeds = plan(subject, self.own, rng)
        table = Table(subject, Hints(subject.effects), self.own, rng, close=begins_close(subject, deeds, self.own, rng))
        self.situation = table.situation | {"turn": "blue" if deeds[0].by == "foe" else "red"}
        # The card's other texts may prepare this one, but mostly they are in the way.
        whole = source % 5 == 4 or (subject.is_on_a_dial and not subject.is_a_figures)
        script = Script(subject, self.own, rng)
        begins = any(text.chooses_at_start for text in subject.profile(live=True, whole=whole).texts)
        if begins and deeds[0].what != "start-game":
            deeds.insert(0, deeds[0]._replace(what="start-game"))
        actions = (action for deed in deeds for action in script.actions(deed, self.live.game()))  # type: ignore[union-attr]
        try:
            return self._compare(validate(Situation, Document("", self.situation)), actions, whole=whole)
        except ClixJudgeError as error:
            self.refusals.append(error.message)
            return False

    def _compare(self, laid: Situation, actions: Iterator[Plain], *, whole: bool) -> bool:
        live, dead = (Run(self.subject, self.situation, laid, live=each, whole=whole) for each in (True, False))
        self.live = live
        if self._differ(live, dead):
            return True
        for number, written in enumerate(actions):
            action = validate(Action, Document("", written))
            seed = f"{self.source if isinstance(self.source, int) else 0} {number}"
            status = live.play(action, Seeded(seed, self.own))
            if status != OK:
                self.refusals.append(live.refusal)
            is_idle = self.subject.effect.word == "action" and action.do == TEXT
            if status not in (OK, ILLEGAL) or (status == ILLEGAL and is_idle):
                continue
            before = dead.state
            other = dead.play(action, Seeded(seed, self.own))
            if is_idle and other != OK:
                # An action that does nothing takes no answers.
                bare = {key: value for key, value in written.items() if key in ("by", "do", "text", "effect")}
                other = dead.play(validate(Action, Document("", bare)), Seeded(seed, self.own))
            if other not in (OK, ILLEGAL) or (is_idle and other != OK):
                if status == OK:
                    return False
                dead.state = before
                continue
            self.played += [written] * (OK in (status, other))
            if status != other:
                self.differences["status"] = tuple(  # type: ignore[assignment]
                    each if each == OK else f"{each}: {run.refusal}" for each, run in ((status, live), (other, dead))
                )
                return True
            if status == OK and self._differ(live, dead):
                return True
        return False

    def _differ(self, live: Run, dead: Run) -> bool:
        ours, theirs = outcome(live.game()), outcome(dead.game())
        pairs = {key: (ours.get(key), theirs.get(key)) for key in ours | theirs}
        self.differences = {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}
        return bool(self.differences)
