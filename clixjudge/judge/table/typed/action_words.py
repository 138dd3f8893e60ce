"""An action as it is typed after `act`."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from clixjudge.core.errors import InputError
from clixjudge.core.names import Vocabulary, fold
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.questions import commas
from clixjudge.judge.games import game_of
from clixjudge.judge.table.typed.figure_words import amended
from clixjudge.judge.table.typed.naming import meant, names_in_action, names_on
from clixjudge.judge.table.typed.words import (
    NUMBER,
    Fields,
    add_field,
    is_place,
    is_yaml,
    keys_of,
    listed,
    phrase_length,
    read_braces,
    read_fields,
    take_field,
    take_phrase,
    take_words,
)

if TYPE_CHECKING:
    from clixjudge.judge.table.typed.heroclix_words import TableWords

# Where a bare square goes, for the actions that follow no path.
_SQUARE_FIELD = {
    **dict.fromkeys(("destroy", "open", "disarm", "search", "trap", "recover", "barrier", "smoke-cloud", "set"), "at"),
    "telekinesis": "to",
}
# Where any other bare word goes.
_WORD_FIELD = {
    "cast": "spell", "drink": "potion", "search": "for", "trap": "trap", "give": "item", "equip": "item",
    "recover": "item", "buy": "item", "sell": "item", "outwit": "power", "perplex": "value", "damage": "kind",
    "scheme": "option", "story": "track", "new-headline": "card", "wild-card": "power", "pick": "power",
}  # fmt: skip
# The fields among these that hold the name of a power or a card.
_TITLED = ("spell", "potion", "item", "power", "card")
_NAMING_TEXTS = ("using", "declining", "applied", "text")
_NAMING_FIGURES = ("by", "target", "carrying", "captor", "reroll")
_BY_FIGURE = ("split", "mastermind", "grant", "towards", "landing", "cancel", "modifiers", "replace")
_NO_TARGET = ("wild-card", "pick")
_ONE_TARGET = ("outwit",)
_MOST_NESTED = 10


def actions(context: Context, words: Sequence[str], rolls: Sequence[str], situation: Mapping[str, Any]) -> list[Any]:
    """`elektra ranged thug using flurry`, or one action or a list of them as YAML."""
    if len(words) == 1 and is_yaml(words[0]):
        found = listed(read_braces(words[0]))
    elif words.count("then") > _MOST_NESTED:
        raise InputError(f"More than the limit of {_MOST_NESTED} actions inside one another.")
    else:
        found = [_Reader(context, situation).action(list(words))]
    if rolls:
        if len(found) != 1 or not isinstance(found[0], dict) or "rolls" in found[0]:
            raise InputError("--roll goes with one action that has no `rolls` of its own.")
        found[0]["rolls"] = game_of(context.ruleset).typed_rolls(rolls, fold(str(found[0].get("do"))))
    return found


class _Reader:
    """Reads one line. Wherever names overlap, the one of the most words is meant."""

    def __init__(self, context: Context, situation: Mapping[str, Any]) -> None:
        self.context, self.situation, self.game = context, situation, game_of(context.ruleset)
        self.names = names_in_action(context, situation)
        if self.game.labels_sides:
            self.names = names_on(situation, self._is_reserved)
        self.powers = self.game.powers()

    def _is_reserved(self, phrase: str) -> bool:
        """A part of a figure's name gives way to the words of the game."""
        from clixjudge.heroclix.vocabulary import VALUE_NAMES

        known = (self.game.doings(), keys_of(self.game.action_model()), keys_of(self.game.figure_model()), VALUE_NAMES)
        return any(each.matches(phrase) for each in known) or self._is_title(phrase)

    @cached_property
    def _clix(self) -> "TableWords":
        from clixjudge.judge.table.typed.heroclix_words import TableWords

        return TableWords(self.context, self.situation)

    def _is_title(self, phrase: str) -> bool:
        """Whether it names a power, a text on the table or a card."""
        if self.game.has_standard_powers:
            return bool(self.powers.matches(phrase)) or bool(self._clix.text(phrase))
        return " " in phrase and bool(self.context.catalogue.named(phrase, self.game.name))

    def action(self, words: list[str], actor: str | None = None) -> Fields:
        doings = self.game.doings()
        action: Fields = {}
        # `quake close thug` is the figure Quake; `force blast thug` is no figure called Force.
        if phrase_length(words, self.names.matches) >= max(phrase_length(words, doings.matches), 1):
            actor = action["by"] = take_phrase(words, self.names)
        elif not actor and len(words) > 1 and self._lacks_its_figure(words):
            actor = action["by"] = self.names.find(words.pop(0))
        if not words:
            raise InputError("Say what is done, like `act elektra close thug`.")
        if (length := self._text_length(words)) > phrase_length(words, doings.matches) and actor:
            action |= {"do": "text", "text": self._clix.text(take_words(words, length))}
            return self._fields(action, "text", words, actor)
        self.game.refuse_vague(words[0])
        if actor and self.game.has_standard_powers and not phrase_length(words, doings.matches):
            Vocabulary(doings.noun, {**doings.names, **dict.fromkeys(self._clix.texts, ())}).find(words[0])
        doing = action["do"] = take_phrase(words, doings) or doings.find(words[0])
        if doing == "text" and (length := self._text_length(words)):
            action["text"] = self._clix.text(take_words(words, length))
        elif doing == "set" and self.game.has_standard_powers:
            words = self._set_clauses(action, words)
        return self._fields(action, doing, words, actor)

    def _text_length(self, words: list[str]) -> int:
        return phrase_length(words, self._clix.text) if self.game.has_standard_powers else 0

    def _set_clauses(self, action: Fields, words: list[str]) -> list[str]:
        """Equipment, tokens and choices, as `place` takes them. What the figure keeps besides stays."""
        from clixjudge.heroclix.model.figure_clauses import take_clauses
        from clixjudge.judge.heroclix.called_figure import WORN, piece_called

        if any(map(is_yaml, words)):
            return words
        left, fields = take_clauses(
            words,
            lambda name, required: piece_called(self.context, name, WORN, "equipment", required=required),
            lambda *_: self._clix.texts,
        )
        who = take_phrase(list(left), self.names) or action.get("by")
        before = self.situation["figures"].get(who, {})
        action |= amended({key: before[key] for key in fields if key in before}, fields)
        return left

    def _lacks_its_figure(self, words: list[str]) -> bool:
        """A misspelt or absent figure stands before the action, even if its name is a power's too."""
        doings = self.game.doings()
        if not doings.matches(words[1]) or self.names.matches(words[1]):
            return False
        length = phrase_length(words, doings.matches)
        return not length or (length == 1 and bool(self.powers.matches(words[0])))

    def _fields(self, action: Fields, doing: str, words: list[str], actor: str | None) -> Fields:
        model = self.game.figure_model() if doing == "set" else self.game.action_model()
        keys = keys_of(model)
        field = None if doing == "equip" and self.game.has_standard_powers else _WORD_FIELD.get(doing)
        loose: list[str] = []
        squares: list[str] = []
        while words:
            figure, key = phrase_length(words, self.names.matches), phrase_length(words[:2], keys.matches)
            if doing in _NO_TARGET or (doing in _ONE_TARGET and "target" in action and not self._is_whole(loose)):
                # What follows is the name of what is chosen, though a figure may be called the same.
                figure = 0
            if field in _TITLED and (title := phrase_length(words, self._is_title)) > max(figure, key):
                loose.append(take_words(words, title))
            elif (
                not field and doing != "set" and (power := phrase_length(words, self.powers.matches)) > max(figure, key)
            ):
                if doing == "text":
                    add_field(action, "choose", self.powers.find(take_words(words, power)))
                elif (text := self._text_length(words)) > power:
                    add_field(action, "using", self._clix.text(take_words(words, text)))
                else:
                    self._use(action, words, actor)
            elif not field and doing != "set" and (text := self._text_length(words)) > max(figure, key):
                add_field(action, "using", self._clix.text(take_words(words, text)))
            elif figure and figure >= key:
                add_field(action, "target", take_phrase(words, self.names))
            elif key:
                name = keys.find(take_words(words, key))
                if name == "then" and words and not is_yaml(words[0]):
                    action[name] = self.action(words, actor)
                else:
                    add_field(action, name, self._value(model, name, words, action, actor))
            elif doing == "text" and not is_yaml(words[0]):
                if is_place(word := words.pop(0)):
                    squares += commas([word])
                else:
                    add_field(action, "choose", commas([word]))
            elif not self._plain(action, doing, word := words.pop(0), keys):
                if meant(self.names, word) and not (field and "target" in action) and doing not in _NO_TARGET:
                    add_field(action, "target", self.names.find(word))
                    continue
                if not field:
                    Vocabulary("figure or field", [*self.names.names, *keys.names]).find(word)
                loose.append(word)
        if squares:
            place = action["effect"] if isinstance(action.get("effect"), int) else 1
            is_path = "path" not in action and self._clix.moves_somebody(actor, action.get("text"), place)
            add_field(action, "path" if is_path else "at", squares)
        if field and loose:
            if field in action:
                raise InputError(f'`{field}` is already given, so "{" ".join(loose)[:80]}" means nothing here.')
            action[field] = " ".join(loose)
        return action

    def _is_whole(self, loose: list[str]) -> bool:
        return bool(loose) and self._is_title(" ".join(loose))

    def _use(self, action: Fields, words: list[str], actor: str | None) -> None:
        typed = take_words(words, phrase_length(words, self.powers.matches))
        power, targets = self.powers.find(typed), listed(action.get("target", []))
        if not self._clix.can_be_named(actor, power):
            raise InputError(
                f'"{typed}" is no figure on the table, and nothing that this action can use. '
                "A power that applies by itself is given to its figure, with `place`."
            )
        if not targets and not words and action["do"] in ("close", "ranged") and self._clix.lacks(actor, power):
            self.names.find(typed)
        add_field(action, "using", power)

    def _value(self, model: Any, key: str, words: list[str], action: Fields, actor: str | None) -> Any:
        """What follows a field's name, which may be a name of several words."""
        if words and "=" in words[0] and not is_yaml(words[0]) and key not in _NAMING_TEXTS:
            given = take_field(model, key, words)
            if key not in _BY_FIGURE or not isinstance(given, dict):
                return given
            whole = {self.names.find(name) if meant(self.names, name) else name: each for name, each in given.items()}
            if len(whole) < len(given):
                raise InputError(f"`{key}` names one figure twice.")
            return whole
        if key == "grant" and words and not is_yaml(words[0]):
            named = phrase_length(words, self.names.matches) > phrase_length(words, self.powers.matches)
            who = take_phrase(words, self.names) if named else actor
            if not (who and words):
                raise InputError("Say who gains which power, like `grant hero smoke-cloud`.")
            return {who: take_phrase(words, self.powers) or commas([words.pop(0)])}
        if key == "mastermind" and words and not is_yaml(words[0]):
            if len(targets := listed(action.get("target", []))) != 1:
                raise InputError("Name the one target before `mastermind`, or give `mastermind TARGET=FRIEND`.")
            return {targets[0]: take_phrase(words, self.names) or words.pop(0)}
        if key in _NAMING_TEXTS and (length := self._text_length(words)) > phrase_length(words, self.powers.matches):
            return self._clix.text(take_words(words, length))
        if key in _NAMING_FIGURES and phrase_length(words, self.names.matches):
            return take_phrase(words, self.names)
        if key in _NAMING_FIGURES and words and meant(self.names, words[0]):
            return self.names.find(words.pop(0))
        length = phrase_length(words, lambda phrase: self.names.matches(phrase) or self._is_title(phrase))
        if length > 1:
            words.insert(0, take_words(words, length))
            if "," in words[0]:
                return words.pop(0)
        return take_field(model, key, words)

    def _plain(self, action: Fields, doing: str, word: str, keys: Vocabulary) -> bool:
        """Take fields in braces, a square or a number. False for any other word."""
        if is_yaml(word):
            for key, value in read_fields(word, keys).items():
                add_field(action, key, value)
        elif is_place(word):
            lies_there = doing == "equip" and self.game.has_standard_powers
            add_field(action, "at" if lies_there else _SQUARE_FIELD.get(doing, "path"), word.rstrip(","))
        elif NUMBER.fullmatch(word):
            add_field(action, "amount", int(word))
        else:
            return False
        return True
