"""One function for each command that shows or changes the table."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from clixjudge.core.errors import InputError
from clixjudge.core.hints import Reader, worded_for
from clixjudge.core.names import counted, fold, listing
from clixjudge.core.rulesets import GAME_OF, RULESETS
from clixjudge.core.ruling import Answer
from clixjudge.judge import ask
from clixjudge.judge.base.answers.kind import answer_with
from clixjudge.judge.base.answers.table import SHOWN_TABLE, SUMMARY, ShownTable, Summary
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.dispatch import Source, read
from clixjudge.judge.commands.settings import format_choice
from clixjudge.judge.games import game_of
from clixjudge.judge.table.history import THIS_TURN, Table, position
from clixjudge.judge.table.removal import without_figures, without_spare
from clixjudge.judge.table.rounds import carried, tarot_reminder
from clixjudge.judge.table.routes import routed
from clixjudge.judge.table.typed import action_words, figure_words, setting_words
from clixjudge.judge.table.typed.naming import names_on, with_whole_name
from clixjudge.judge.table.typed.words import is_place, is_yaml, listed, take_phrase
from clixjudge.judge.table.typed_rolls import TypedRolls
from clixjudge.library.files.document import Document
from clixjudge.library.files.outputs import Output, Outputs
from clixjudge.library.files.settings import save_settings
from clixjudge.library.files.table_file import Situation, situation_text

_UNSETTLED = "The table is unchanged: give the action again, with what it asks."


def own_rules(context: Context, table: Table) -> None:
    if context.ruleset != table.ruleset:
        raise InputError(f"The table is under {table.ruleset}. Change that with `use {context.ruleset}`.")


def _change(context: Context, table: Table, situation: Situation) -> None:
    """Take the new position only if it is a valid one."""
    ask.check(context, Document("", deepcopy(situation)))
    table.become(situation)


def _card_of(context: Context, fields: dict[str, Any]) -> str:
    """The name and id of a figure's card, once the position has been read."""
    called = fold(str(fields["card"]))
    found = (card for key in ("id", "name") for card in context.cards_used if fold(card[key]) == called)
    card = next(found, {"id": fields["card"], "name": fields["card"]})
    return str(card["name"] if fold(card["name"]) == fold(card["id"]) else f"{card['name']} ({card['id']})")


def show(context: Context, table: Table) -> Answer:
    own_rules(context, table)
    held = counted(len(table.figures), "figure")
    turn = table.situation.get("turn")
    summary = f"Table {table.file.name}, {table.ruleset}: {held}{f'; {turn} to act' if isinstance(turn, str) else ''}."
    if table.is_empty:
        return answer_with(
            context, SHOWN_TABLE(ShownTable(summary=summary, figures={}, cards={}, situation=table.situation))
        )
    resolved = ask.resolve(context, position(context, table))
    cards = {name: _card_of(context, fields) for name, fields in table.figures.items() if "card" in fields}
    shown = ShownTable(summary=summary, figures=resolved["figures"], cards=cards, situation=table.situation)
    if game_of(table.ruleset).labels_sides:
        from clixjudge.judge.table.standing import standing

        shown["standing"] = standing(context, table.situation)
        shown["sides"] = resolved.get("sides", {})
        shown["card_names"] = {card["id"]: card["name"] for card in context.cards_used}
    elif GAME_OF[table.ruleset] == "heroquest":
        from clixjudge.judge.heroquest import evening

        shown["evening"] = evening.standing(context, position(context, table))
    answer = answer_with(context, SHOWN_TABLE(shown))
    answer.draw = resolved.draw
    return answer


def place(context: Context, table: Table, words: Sequence[str]) -> Answer:
    """A new figure. One that is there already keeps whatever is not given anew."""
    own_rules(context, table)
    figures = table.figures
    sides = [str(fields.get("side")) for fields in figures.values()]
    name, rest = figure_words.name_and_rest(context, with_whole_name(table.situation, words), list(figures), sides)
    return _placed(context, table, name, rest)


def _placed(context: Context, table: Table, name: str, rest: Sequence[str]) -> Answer:
    figures = table.figures
    sides = [str(fields.get("side")) for fields in figures.values()]
    fields = figure_words.figure(context, name, rest, sides, figures.get(name))
    _change(context, table, without_spare(table.situation, name, fields) | {"figures": figures | {name: fields}})
    summary = f"{name} is {'changed' if name in figures else 'placed'}"
    summary += f" at {fields['at']}" if isinstance(fields.get("at"), str) else ""
    summary += " on the Sideline" if fields.get("zone") == "sideline" else ""
    summary += f", for {fields['side']}" if game_of(table.ruleset).labels_sides else ""
    if "card" in fields:
        summary += f", as {_card_of(context, fields)}"
    elif fields.get("stats") == "?/?/?/?":
        summary += ", with no card and no values"
    if game_of(table.ruleset).labels_sides and fields.get("equipment"):
        summary += f", wearing {listing(_card_of(context, {'card': each}) for each in listed(fields['equipment']))}"
    return answer_with(context, SUMMARY(Summary(summary=f"{summary}.", situation=table.situation)))


def _heroclix_only(context: Context, table: Table, command: str) -> None:
    own_rules(context, table)
    if not game_of(table.ruleset).labels_sides:
        raise InputError(f"`{command}` is for HeroClix. In {table.ruleset}, describe the figure with `place`.")


def equip(context: Context, table: Table, words: Sequence[str]) -> Answer:
    """What a figure wears, in place of what it wore. No action is given."""
    _heroclix_only(context, table, "equip")
    placed, rest = names_on(table.situation), list(words)
    name = take_phrase(rest, placed) or placed.find(rest.pop(0))
    if not rest:
        raise InputError(f"Name the equipment, like `equip {name} CARD`, or `equip {name} none`.")
    if len(rest) == 1 and is_place(rest[0]) and not context.catalogue.named(rest[0]):
        raise InputError(f"To take what lies on a square is an action: `act {name} equip {rest[0]}`.")
    if list(map(fold, rest)) != ["none"]:
        return place(context, table, [name, *([] if rest[0] == "+" else ["+"]), *rest])
    bare = {key: value for key, value in table.figures[name].items() if key != "equipment"}
    _change(context, table, table.situation | {"figures": table.figures | {name: bare}})
    return answer_with(context, SUMMARY(Summary(summary=f"{name} wears nothing.", situation=table.situation)))


def sideline(context: Context, table: Table, words: Sequence[str]) -> Answer:
    _heroclix_only(context, table, "sideline")
    sides = [str(fields.get("side")) for fields in table.figures.values()]
    name, rest = figure_words.name_and_rest(
        context, with_whole_name(table.situation, words), list(table.figures), sides
    )
    if name not in table.figures and not rest:
        raise InputError(f"{name} is not on the table. Give a newcomer its side, like `sideline {name} red`.")
    return _placed(context, table, name, [*rest, "sideline"])


def remove(context: Context, table: Table, words: Sequence[str]) -> Answer:
    own_rules(context, table)
    placed, rest, named = names_on(table.situation), list(words), []
    while rest:
        named.append(take_phrase(rest, placed) or placed.find(rest.pop(0)))
    names = list(dict.fromkeys(named))
    situation = without_figures(table.situation, names)
    if _has_quest(situation):
        # The quest would put its own monsters back, so they stay on the list, out of play.
        back = ask.resolve(context, Document("", {key: situation[key] for key in ("rules", "map")}))["figures"]
        situation["figures"] |= {name: table.figures[name] | {"ko": True, "at": None} for name in names if name in back}
    ended = sum(len(table.situation.get(key, ())) - len(situation.get(key, ())) for key in ("effects", "lasting"))
    also = f", and with that {counted(ended, 'running effect')}" if ended else ""
    _change(context, table, situation)
    return answer_with(context, SUMMARY(Summary(summary=f"Removed {listing(names)}{also}.", situation=table.situation)))


def _has_quest(situation: Situation) -> bool:
    return isinstance(situation.get("map"), dict) and "quest" in situation["map"]


def _quest_file(situation: Situation) -> Path | None:
    return Path(str(situation["map"]["quest"])).absolute() if _has_quest(situation) else None


def is_load(words: Sequence[str]) -> bool:
    return fold(words[0]) == "load"


def refuse_load_options(map: bool, build: object, format: object) -> None:
    if map or build is not None or format is not None:
        raise InputError("--map NAME, --build and --format go with `table load LIST LIST`. See also `table map NAME`.")


def arrange(context: Context, table: Table, words: Sequence[str]) -> Answer:
    """Set the map, or any other field of the situation but its figures and actions."""
    own_rules(context, table)
    changes = setting_words.setting(context, words, table.situation)
    new_turn = fold(str(changes.get("turn", table.situation.get("turn")))) != fold(str(table.situation.get("turn")))
    merged = table.situation | dict.fromkeys(THIS_TURN if new_turn else ()) | changes
    situation = {key: value for key, value in merged.items() if value is not None}
    if _has_quest(table.situation) and _quest_file(situation) != _quest_file(table.situation):
        # Another quest's letters mean other things.
        situation = {key: value for key, value in situation.items() if key not in ("notes", "taken")}
    if "map" in changes and _has_quest(situation):
        # A quest brings its monsters.
        situation = ask.resolve(context, Document("", situation))["situation"]
    _change(context, table, situation)
    return answer_with(
        context, SUMMARY(Summary(summary=f"Set the table's {listing(changes)}.", situation=table.situation))
    )


def act(
    context: Context, table: Table, words: Sequence[str], rolls: Sequence[str], choose: Sequence[str] = ()
) -> Answer:
    """Rule on an action. The table changes only if the whole of it is legal and settled."""
    own_rules(context, table)
    if not (table.figures or table.situation.get("players")):
        raise InputError("There is nobody on the table. Begin with `place` or `open`.")
    actions = action_words.actions(context, words, rolls, table.situation)
    assumed: list[str] = []
    if not is_yaml(words[0]):
        actions = [routed(context, table, action, assumed) for action in actions]
    document, game = position(context, table, actions=actions), game_of(table.ruleset)
    if choose:
        if len(actions) != 1 or not isinstance(actions[0], dict):
            raise InputError("--choose goes with one action.")
        game.add_answers(context, choose, document.value)
    with worded_for(Reader.ACT):
        if game.labels_sides and _begins_a_turn(actions):
            from clixjudge.judge.table.turn_start import with_what_is_due

            answer = with_what_is_due(context, table, document.value["actions"])
        else:
            answer = ask.resolve(context, document)
    answer = game.with_what_to_type(answer)
    answer["assumptions"] = [*assumed, *answer["assumptions"]]
    if "unsettled" in answer:
        answer["situation"] = table.situation
        answer.setdefault("warnings", []).append(_UNSETTLED)
    elif answer["status"] == "ok":
        ended = sum(isinstance(action, dict) and action.get("do") == "end-turn" for action in actions)
        answer["situation"] = carried(table.situation, answer["situation"], ended)
        if ended and (draws := tarot_reminder(answer["situation"])):
            answer.setdefault("warnings", []).extend(draws)
        table.become(answer["situation"])
        if [action.get("do") for action in actions] == ["end-turn"]:
            # Nothing has moved, and the whole map would push the answer off the screen.
            answer.draw = None
    else:
        answer["situation"] = table.situation
        if answer.get("action", 1) > 1:
            answer.setdefault("warnings", []).append("The table is unchanged: the earlier actions are not kept.")
        elif context.asker and answer["status"] == "needs-input":
            answer.setdefault("warnings", []).append("The action is dropped, and the table is unchanged.")
    return answer


def _begins_a_turn(actions: Sequence[Any]) -> bool:
    return len(actions) == 1 and isinstance(actions[0], dict) and actions[0].get("do") in ("end-turn", "start-turn")


def undo(context: Context, table: Table) -> Answer:
    before = table.ruleset
    table.undo()
    back = "" if table.ruleset == before else f" Now using {table.ruleset}."
    return answer_with(
        context,
        SUMMARY(Summary(summary=f"The last change is undone.{back}", situation=table.situation)),
        rules=table.ruleset,
    )


def clear(context: Context, table: Table) -> Answer:
    table.become({"rules": context.ruleset})
    return answer_with(
        context, SUMMARY(Summary(summary=f"The table is empty, under {table.ruleset}.", situation=table.situation))
    )


def save(context: Context, table: Table, path: Path, outputs: Outputs) -> Answer:
    own_rules(context, table)
    replaced = outputs.save(Output("situation", path, situation_text(path, table.situation), [table.file.name]))
    over = ", in place of the file that was there" if replaced else ""
    return answer_with(context, SUMMARY(Summary(summary=f"Saved the table as {path}{over}.", file=str(path))))


def is_list(table: Table, source: Source) -> bool:
    if not game_of(table.ruleset).labels_sides:
        return False
    from clixjudge.judge.table.one_force import is_team_list

    return is_team_list(source)


def open_file(context: Context, table: Table, source: Source, rolls: Sequence[str] = ()) -> Answer:
    """The position after the file's actions, or before the first that is illegal or unsettled. Or a list's force."""
    if is_list(table, source):
        from clixjudge.judge.table.one_force import open_list

        if rolls:
            raise InputError("--roll is for the actions of a situation, and this is a team list.")
        return open_list(context, table, source)
    document = read(context, source)
    assert document is not None
    typed = TypedRolls(rolls, context.asker)
    context.asker = typed if rolls else context.asker
    answer = ask.resolve(context, document)
    if typed.left:
        answer.setdefault("warnings", []).append(f"No roll took --roll {listing(typed.left)}.")
    situation, written = answer["situation"], {fold(key) for key in document.value}
    if (waiting := answer.get("unsettled")) and waiting["action"] == len(answer["outcomes"]):
        situation = answer["situation"] = waiting["situation"]
        answer.setdefault("warnings", []).append(
            "The last action is not carried out: give it again, with what it asks."
        )
    if not answer["outcomes"] and "turn" not in written:
        # The side that acts first still takes the turn.
        unsettled = [key for key in ("turn", *THIS_TURN) if fold(key) not in written]
        situation = {key: value for key, value in situation.items() if key not in unsettled}
    table.become(carried(document.value, situation))
    path = source.get("file", "the situation") if isinstance(source, Mapping) else source
    opened = f"Opened {path}: {counted(len(table.figures), 'figure')}, under {table.ruleset}."
    answer["summary"] = f"{opened} {answer['summary']}" if answer["outcomes"] or answer["status"] != "ok" else opened
    return answer


def use(context: Context, table: Table, name: str, format: str | None = None) -> Answer:
    """In the shell the choice holds at once, whatever the environment says and even if it cannot be saved."""
    ruleset = RULESETS.find(name)
    changes, said = format_choice(context, format)
    kept = []
    try:
        kept = save_settings(context.home, rules=ruleset, **changes)
    except InputError as error:
        if changes:
            raise
        context.warn(f"{error.message} The choice holds for this shell only.")
    return answer_with(
        context,
        SUMMARY(
            Summary(summary=" ".join(filter(None, (f"Now using {ruleset}.", said, table.adopt(ruleset)))), kept=kept)
        ),
        rules=ruleset,
    )
