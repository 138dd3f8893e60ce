"""Which figure on the table some typed words mean."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from clixjudge.core.names import Vocabulary, fold
from clixjudge.judge.base.context import Context
from clixjudge.judge.games import game_of
from clixjudge.judge.heroclix.figure_names import FigureNames
from clixjudge.judge.table.typed.words import is_place, is_yaml, phrase_length


def names_on(situation: Mapping[str, Any], reserved: Callable[[str], object] | None = None) -> Vocabulary:
    """In the other games `orc` beside `orc-1` is another orc, so only HeroClix figures answer to parts."""
    figures = situation.get("figures", {})
    if game_of(situation["rules"]).labels_sides:
        return FigureNames(figures, reserved)
    return Vocabulary("figure", figures.keys())


def names_in_action(context: Context, situation: Mapping[str, Any]) -> Vocabulary:
    """An action makes no new figure, so a kind of monster may stand for the one on the board."""
    figures = situation.get("figures", {})
    others = game_of(context.ruleset).other_names(context, figures)
    taken = {fold(word) for words in others.values() for word in words}
    # A dead `orc` gives its name up to the living ones, and a living one keeps it to itself.
    names = [name for name in figures if not (figures[name].get("ko") and fold(name) in taken)]
    own = set(map(fold, names))
    called = {name: [word for word in others.get(name, ()) if fold(word) not in own] for name in names}
    return Vocabulary("figure", called | {name: [] for name in situation.get("players", ())})


def meant(names: Vocabulary, word: str) -> list[str]:
    """Every figure that a word may be, where it can be nothing else."""
    return names.meant(word) if isinstance(names, FigureNames) else names.matches(word)


def with_whole_name(situation: Mapping[str, Any], words: Sequence[str]) -> Sequence[str]:
    """The words of `place`, with a part of a placed figure's name made whole. A newcomer keeps the name given."""
    names, figures = names_on(situation), situation.get("figures", {})
    first, at, click = words[0].partition("@")
    typed = [first, at + click, *words[1:]] if at and first else list(words)
    length = phrase_length(typed, names.matches) or int(bool(meant(names, typed[0])))
    name, rest = " ".join(typed[:length]), typed[length:]
    if not length or fold(name) in map(fold, figures):
        return words
    sides = {*(fold(str(each.get("side"))) for each in figures.values()), *game_of(situation["rules"]).usual_sides}
    if not any(fold(word) in sides or word == "side" or (is_yaml(word) and "side" in word) for word in rest):
        is_new_side = len(rest) > 1 and rest[0].isalpha() and is_place(rest[1])
        return words if is_new_side else [names.find(name), *rest]
    own = {key: each for key, each in figures.items() if fold(str(each.get("side"))) == fold(rest[0])}
    if all(map(is_place, rest[1:])) and FigureNames(own).matches(name):
        return [FigureNames(own).find(name), *rest]
    return words
