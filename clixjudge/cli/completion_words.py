"""What may come next in a line, for the shell's Tab key and for the user's own shell."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from clixjudge.cli.main import Commands
from clixjudge.core.errors import ClixJudgeError
from clixjudge.core.names import fold
from clixjudge.core.rulesets import RULESETS
from clixjudge.judge.base.context import Context
from clixjudge.judge.table.offers import Offers
from clixjudge.judge.table.typed.line import scan

_LAST_PIECE = re.compile(r"""[^\s"',:=]*$""")
# The kinds of word that each command's arguments are, and that an option's value is, by its placeholder.
_ARGUMENTS = {
    "attack": "cards powers", "combine": "powers", "card": "any_cards", "cards": "query", "rule": "rules powers",
    "lof": "figures squares", "targets": "figures squares", "moves": "figures squares", "use": "rulesets",
    "map": "maps", "place": "figures sides cards powers squares", "remove": "figures", "completion": "shells",
    "equip": "figures cards", "sideline": "figures sides cards",
    "act": "actions fields powers squares texts", "table": "settings squares", "list": "lists",
    **dict.fromkeys(("resolve", "odds", "team", "score", "check", "import", "format", "save", "open", "log"), "files"),
}  # fmt: skip
_VALUES = {
    "--rules": "rulesets", "--map": "maps", "--format": "files", "POWER": "powers texts", "FILE": "files",
    "FIGURE": "cards powers", "FIGURES": "squares cards powers", "SQUARE": "squares", "SQUARES": "squares",
    "EDGES": "squares", "TEXT": "texts", "TEXT=ANSWER": "texts powers figures", "CARD": "cards",
}  # fmt: skip


def completions(line: str, root: Commands, context: Context, situation: Mapping[str, Any] | None = None) -> list[str]:
    """The words that could replace the end of the line: what follows its last space, quote, comma, colon or `=`."""
    scanned = scan(line)
    word = scanned.pop().text if scanned and scanned[-1].end == len(line) else ""
    before = [each.text for each in scanned]
    while before and (before[0] == "help" or Path(before[0]).stem == "clixjudge"):
        del before[0]
    piece = _LAST_PIECE.search(word)[0]  # type: ignore[index]
    with suppress(ClixJudgeError, OSError):
        if "--rules" in before[:-1]:
            context.rules_option = RULESETS.find(before[before.index("--rules") + 1])
        found = _candidates(before, root, Offers(context, situation or {}, word, piece))
        return sorted({each for each in found if each.lower().startswith(piece.lower()) and each.isprintable()})
    return []


def _candidates(before: list[str], root: Commands, offers: Offers) -> Iterable[str]:
    word, piece = offers.word, offers.piece
    if not before:
        return [*root.places, *(("help", "exit") if "undo" in root.places else ())]
    command = root.get_command(None, before[0])
    if inner := getattr(command, "commands", None):
        if len(before) == 1:
            return list(inner)
        command = inner.get(before[1], command)
    options = {name: each for each in command.params for name in (*each.opts, *each.secondary_opts) if name[0] == "-"}
    if word.startswith("-") and word == piece:
        return [*(name for name, option in options.items() if not option.hidden), "--help"]
    name = word.partition("=")[0] if word.startswith("--") else before[-1]
    if (option := options.get(name)) and not (option.is_flag or option.count):
        kinds = _VALUES.get(name) or _VALUES.get(option.metavar, "")
    else:
        kinds = _argument_kinds(before[0], before[1:], offers)
    return [each for kind in kinds.split() for each in getattr(offers, kind)()]


def _argument_kinds(command: str, typed: list[str], offers: Offers) -> str:
    """As few kinds as the place in the line allows, since cards and squares would bury the rest."""
    piece = offers.piece
    begins_a_figure = any(name.lower().startswith(piece.lower()) for name in offers.figures())
    if command == "table" and typed[:1] == ["map"]:
        return "maps terrain squares"
    if command == "table" and typed[:1] in (["tarot"], ["side"], ["sides"], ["marker"]):
        return "cards squares" if typed[1:] or typed == ["marker"] else "sides"
    if command == "equip":
        return "cards" if typed else "figures"
    if command == "act" and not typed:
        return "figures" if begins_a_figure else "actions"
    if command == "act" and len(typed) == 1 and fold(typed[0]) in map(fold, offers.figures()):
        return "actions texts"
    if command == "act" and begins_a_figure:
        return "figures squares texts" if piece.isupper() else "figures texts"
    if command == "place" and len(typed) in (1, 2) and len(piece) < 2:
        return "sides squares" if len(typed) == 1 else "squares"
    if command == "attack" and begins_a_figure and piece == offers.word:
        return "figures"
    if command in ("card", "attack"):
        offers.name_so_far = [*(typed if command == "card" else ()), *offers.word.removesuffix(piece).split()]
    return _ARGUMENTS.get(command, "")
