"""Rewording what a ruling says of a file's keys as what to type at the table."""

import re
from functools import cached_property
from typing import Any, get_args

from pydantic import BaseModel

from clixjudge.core.ruling import Answer
from clixjudge.judge.games import game_of

_QUOTED = re.compile(r"`([a-z][a-z_]*)(?:: ([^`]+))?`")
# The words before a key that say whose it is, where several things have a key of that name.
_A_FIGURES = re.compile(r"(\bgive (it|its|each|every|both) (figure )?(an? |its |one )?|figures?'s? (own )?)$", re.I)
_ADVISES = re.compile(r"\b(give|add|list|name|say|correct|first, with|as the next)\b", re.I)
_A_MAPS = re.compile(r"\bmap('s| does not list it as) $")
_A_PLAYERS = re.compile(r"on the player|the player an? |Give \S+ a `team`|Give `power_ups` for|that `final_fight`")
_HOLDERS = ("headline", "sides")
_UNDER = re.compile(f" under `({'|'.join(_HOLDERS)})`")
_BEFORE_A_LINE = re.compile(r"\bgive (it )?(?=`(place|table) )")
_AFTER_A_LINE = re.compile(r"(`table [^`]+`) under `\w+`")
_COMMANDS = ("set", "score", "place", "use", "act", "open", "equip", "undo", "new", "resolve", "table", "hero")
# Where a key belongs to something other than what its name suggests.
_REWRITTEN = tuple(
    (re.compile(written), typed)
    for written, typed in (
        (r"the map's `start` or `began_at` can correct it", "`table map start SIDE=A1-P1` corrects it"),
        (r"give it `points: 0`", "lay it with `table marker CARD SQUARE points 0`"),
        (r"`chosen: \{kind: ([^}]+)\}` on that card", r'`table side SIDE card CARD chosen "kind=\1"`'),
        (r"Give `kind` for plain markers, .*", "Name a kind or a card, like `table marker smoke SQUARE`."),
        (r"Give its `card`, or a `name` with its `meaning`", "Name its card"),
        (r"`for: treasure`, `traps` or `doors`", "`search treasure`, `search traps` or `search doors`"),
        (r"`do: set` (needs .*) `tokens: 0`", r"`set` \1 `act set WHO tokens 0`"),
        (r"like `headline: (\{.*\})`", "like `table headline threat=5,kind=crime,skill=fight,points=4`"),
        (r"`range 3`, or give it under `range` in a file", "`place WHO range 3`"),
        (r"`(\w+) 3`, or give it under `replace` in a file", r"`place WHO \1 3`"),
    )
)
# Said of things that have a command of their own.
_OWN_WAY = {
    "figures": "place NAME SQUARE",
    "history": "table history event=attack,by=WHO",
    "abilities": "place WHO abilities name=NAME,kind=KIND,does=EFFECT",
    "tarot": "table tarot SIDE CARD",
    "players": "table players PLAYER.points=VALUE",
}


def reword(answer: Answer, ruleset: str) -> None:
    """Every part of the answer that may give advice."""
    hints = _Hints(ruleset)
    for each in answer.get("editions", {"": answer}).values():
        for key in ("summary", "message"):
            if key in each:
                each[key] = hints.typed(each[key])
        for key in ("assumptions", "standing_assumptions", "warnings"):
            if key in each:
                each[key] = list(map(hints.typed, each[key]))
        for entry in (*each.get("steps", ()), *each.get("not_applied", ())):
            entry.update({key: hints.typed(entry[key]) for key in ("text", "lacking") if key in entry})


def as_typed(text: str, ruleset: str) -> str:
    return _Hints(ruleset).typed(text)


def _keys(model: type[BaseModel]) -> set[str]:
    return {field.alias or name for name, field in model.model_fields.items()}


def _value(written: str) -> str:
    """`{threat: 5, kind: crime}` as `threat=5,kind=crime`, and `[a, b]` as `a,b`."""
    value = written.strip()
    if value.startswith("{"):
        value = re.sub(r": ", "=", value[1:-1]).replace("'", "")
    value = value.strip("[]").replace(", ", ",")
    return f'"{value}"' if " " in value else value


def _is_flag(model: type[BaseModel], key: str) -> bool:
    kind: Any = model.model_fields[key].annotation
    return kind is bool or bool in get_args(kind)


class _Hints:
    def __init__(self, ruleset: str) -> None:
        self.game = game_of(ruleset)

    @cached_property
    def _homes(self) -> dict[str, type[BaseModel]]:
        """The command that takes each model's keys. Those of an action go on the line that was typed."""
        game, table = self.game, self.game.situation_model()
        maps = {"table map": game.map_model()} if "map" in table.model_fields else {}
        return {"": game.action_model(), "place WHO": game.figure_model(), "table": table, **maps}

    def typed(self, text: str) -> str:
        if "`" not in text:
            return text
        for written, instead in _REWRITTEN:
            if written.search(text):
                return written.sub(instead, text)
        lines: dict[str, None] = {}

        def one(found: re.Match[str]) -> str:
            key, written = found[1], found[2]
            if key == "do" and written:
                return f"`{written}`"
            home = self._home(key, text[: found.start()], text[found.end() :], text)
            if written:
                if key == "map":
                    return f"`table map {_value(written).partition('=')[2]}`"
                if home and home not in self._homes:
                    return f"`{home}{key}={_value(written)}`"
                return f"`{' '.join(filter(None, (home, key, _value(written))))}`"
            if not _ADVISES.search(text) or text[: found.start()].endswith(" no "):
                return found[0]
            if key in _OWN_WAY:
                lines.setdefault(_OWN_WAY[key])
            elif home and not (key in _HOLDERS and text[: found.start()].endswith("` under ")):
                lines.setdefault(self._line(home, key))
            return found[0]

        reworded = _BEFORE_A_LINE.sub("type ", _AFTER_A_LINE.sub(r"\1", _QUOTED.sub(one, text)))
        if not lines:
            return reworded
        advice = " or ".join(f"`{line}`" for line in lines)
        return f"{reworded} Type {advice}." if reworded.endswith((".", "?")) else f"{reworded} (type {advice})"

    def _home(self, key: str, before: str, after: str, text: str) -> str | None:
        """What is typed before the key. One that ends in a space or a dot takes it as KEY=VALUE."""
        if under := _UNDER.match(after):
            return f"table {under[1]} " + "SIDE." * (under[1] == "sides")
        if after.startswith(" under `ending`"):
            # A key of a score sheet, which no table holds.
            return None
        if "players" in self.game.situation_model().model_fields and _A_PLAYERS.search(text):
            return "table players PLAYER."
        homes = [home for home, model in self._homes.items() if key in _keys(model)]
        if key in _COMMANDS:
            return None
        if "table map" in homes and _A_MAPS.search(before):
            return "table map"
        if "place WHO" in homes and _A_FIGURES.search(before):
            return "place WHO"
        return next(iter(homes), None)

    def _line(self, home: str, key: str) -> str:
        if home not in self._homes:
            return f"{home}{key}=VALUE"
        if key == "chosen":
            return f"{home} chosen TEXT=ANSWER"
        model = self._homes[home]
        if _is_flag(model, key):
            return f"{home} {key}"
        is_mapping = str(model.model_fields[key].annotation).startswith("dict") or key == "headline"
        return f"{home} {key} {'NAME=VALUE' if is_mapping else 'VALUE'}"
