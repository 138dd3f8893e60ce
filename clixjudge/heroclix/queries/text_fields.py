"""What card text keeps in a position, read from a situation and written back to one."""

from typing import Any

from clixjudge.core.errors import inside
from clixjudge.core.names import Vocabulary, fold
from clixjudge.core.squares import Square
from clixjudge.heroclix.language.node import Meaning, plain, walk
from clixjudge.heroclix.model.figure_spec import FigureSpec
from clixjudge.heroclix.model.situation import Situation
from clixjudge.heroclix.model.state import MAP, Character, Figure, State
from clixjudge.heroclix.model.text_state import PAST, SOMEBODY, Event, Lasting, Player
from clixjudge.heroclix.queries.starting_pieces import starting_fields
from clixjudge.heroclix.vocabulary import ABILITIES

# All that a running effect may have been given by the event or the step that started it.
_BOUND = frozenset({"event", "each", "generated", "die"})


def _counters(given: dict[str, int]) -> tuple[tuple[str, int], ...]:
    return tuple(sorted((name.lower().removesuffix(" tokens").removesuffix(" token"), n) for name, n in given.items()))


def _text_named(character: Character, key: str) -> str:
    """The printed spelling of a key such as `mimic`, `MIMIC#2` or `MIMIC.power`."""
    texts = sorted((text.name for text in character.profile.texts), key=len, reverse=True)
    if found := next((name for name in texts if fold(name) == fold(key)), None):
        return found
    if any(name and fold(key).startswith(fold(name)) for name in texts):
        return key
    return Vocabulary(f"text of {character.label}", texts).find(key)


def _names_keywords(character: Character, key: str) -> bool:
    """A keyword such as Avengers must not be taken for the ability of that name."""
    texts = (text for text in character.profile.texts if text.name and fold(key).startswith(fold(text.name)))
    return {node.word for text in texts for node in walk(text.meaning) if node.word.startswith("choose")} == {
        "choose_name"
    }


def _answer(word: str, figures: Vocabulary) -> str:
    return next((found[0] for found in (figures.matches(word), ABILITIES.matches(word)) if len(found) == 1), word)


def text_fields_of(spec: FigureSpec, character: Character, figures: Vocabulary) -> dict[str, Any]:
    """The figure's fields that belong to card text."""
    with inside("chosen"):
        for_texts = {key: answers for key, answers in spec.chosen.items() if not _is_for_a_team(character, key)}
        chosen = tuple(
            (
                _text_named(character, key),
                answers if _names_keywords(character, key) else tuple(_answer(word, figures) for word in answers),
            )
            for key, answers in for_texts.items()
        )
    with inside("used"):
        used = frozenset(key if key.endswith("+") else _text_named(character, key) for key in spec.used)
    return {
        "zone": spec.zone,
        "counters": _counters(spec.counters or {}),
        "chosen": chosen,
        "used": used,
        "dice": spec.dice,
        "maker": spec.maker
        and (spec.maker if spec.from_outside and not figures.matches(spec.maker) else figures.find(spec.maker)),
        "revealed": frozenset(
            range(character.start, (spec.click or character.start) + 1) if spec.revealed is None else spec.revealed
        ),
    }


def _is_for_a_team(character: Character, key: str) -> bool:
    is_text = any(fold(text.name) == fold(key) for text in character.profile.texts)
    return not is_text and bool(ABILITIES.matches(key))


def team_choices(spec: FigureSpec, character: Character) -> dict[str, str]:
    """What it named for a team ability, such as the keyword of the Avengers."""
    return {
        ABILITIES.find(key): words[0] for key, words in spec.chosen.items() if words and _is_for_a_team(character, key)
    }


def _may_start_with(state: State, word: str) -> bool:
    """Then an empty set of tokens must be written out, since one that is left out has a default."""
    return any({word, "when"} <= figure.character.mentions for figure in state.figures)


def figure_text_fields(state: State, figure: Figure) -> dict[str, Any]:
    character = figure.character
    usual = frozenset(range(character.start, (figure.click or 0) + 1))
    chosen = {**character.chosen, **{key: list(words) if len(words) != 1 else words[0] for key, words in figure.chosen}}
    fields = {
        "zone": figure.zone if figure.zone != MAP and figure.click else None,
        "chosen": chosen,
        "used": sorted(figure.used),
        "dice": list(figure.dice),
        **{field: getattr(figure, field) for field in ("maker", "from_outside", "worth", "home", "host", "removed")},
        "lent": _written(figure.lent),
        "last_at": _written(figure.last_at) if figure.click and not figure.in_play else None,
        "revealed": sorted(figure.revealed) if "revealed" in character.mentions and figure.revealed != usual else None,
    }
    known_empty = not figure.may_hold and _may_start_with(state, "counter")
    counters = {"counters": dict(figure.counters)} if figure.counters or known_empty else {}
    bare: dict[str, object] = {field: [] for field in starting_fields(figure) if not getattr(figure, field)}
    return {field: value for field, value in fields.items() if value} | counters | bare


def _checked(effects: Any) -> Meaning:
    from clixjudge.heroclix.language.check import checked

    return checked(effects, _BOUND)


def _bound(value: Any) -> Any:
    return tuple(value) if isinstance(value, list | tuple) else value


def table_text_fields(situation: Situation, figures: Vocabulary, sides: Vocabulary) -> dict[str, Any]:
    """The state's fields that belong to card text."""
    lasting, players = [], []
    for index, spec in enumerate(situation.lasting):
        with inside("lasting", index):
            with inside("effects"):
                effects = _checked(spec.effects)
            bound = tuple((name, _bound(value)) for name, value in spec.bound.items())
            side = sides.find(spec.side)
        lasting.append(
            Lasting(effects, spec.text, spec.holder, side, spec.until, spec.source, spec.tied, bound, spec.rule)
        )
    for side, held in situation.sides.items():
        with inside("sides", side):
            points = (held.victory_points, held.mission_points)
            marks = frozenset(held.used), frozenset(held.this_turn)
            player = Player(sides.find(side), _counters(held.counters or {}), *points, *marks, held.first_player)
            players.append(player._replace(destroyed=tuple(sorted(held.destroyed.items()))))
    history = [
        Event(e.event, e.by, e.whom, e.powers, e.kind, e.amount, frozenset(e.facts), e.at, age=e.age)
        for e in situation.history
    ]
    for name, figure in situation.figures.items():
        history += [_past_event(figures.find(name), what) for what in figure.since_last_turn]
    return {"lasting": tuple(lasting), "history": tuple(history), "players": tuple(sorted(players))}


def _past_event(name: str, what: str) -> Event:
    event, is_its_own = PAST[what]
    by, whom = (name, SOMEBODY) if is_its_own else (SOMEBODY, name)
    return Event(event, by, (whom,), facts=frozenset({SOMEBODY}), age=1)


def _written(value: Any) -> Any:
    if isinstance(value, Square):
        return str(value)
    if isinstance(value, tuple | frozenset):
        return [_written(item) for item in (sorted(value) if isinstance(value, frozenset) else value)]
    return value


def sides_of(state: State) -> dict[str, dict[str, Any]]:
    """What an answer says of each side."""
    held = {player.side: player for player in state.players}
    fallen = (figure for figure in state.figures if figure.click is None)
    unvalued = [f for f in fallen if f.character.points is None and not (f.worth or f.character.bystander)]
    players = (held.get(side, Player(side)) for side in state.sides)
    return {
        p.side: {"victory_points": p.victory_points, "mission_points": p.mission_points, "counters": dict(p.counters)}
        | ({"points_unknown": unknown} if (unknown := [f.name for f in unvalued if f.side != p.side]) else {})
        for p in players
    }


def situation_text_fields(state: State) -> dict[str, Any]:
    lasting = [
        {**each._asdict(), "effects": plain(each.effects), "bound": {name: _written(v) for name, v in each.bound}}
        for each in state.lasting
    ]
    history = [
        {"event": event.name}
        | {key: _written(v) for key, v in event._asdict().items() if key not in ("name", "texts") and (v or v == 0)}
        for event in state.history
    ]
    sides = {
        player.side: {
            key: dict(v) if key in ("counters", "destroyed") else _written(v)
            for key, v in player._asdict().items()
            if v and key != "side"
        }
        for player in state.players
    }
    for side in state.sides if _may_start_with(state, "side_counter") else ():
        sides.setdefault(side, {}).setdefault("counters", {})
    return {"sides": sides, "lasting": lasting, "history": history}
