"""`attack` in the shell, where its words may name figures on the table."""

from collections.abc import Callable

from clixjudge.core.errors import InputError
from clixjudge.core.hints import Reader, worded_for
from clixjudge.core.names import listing
from clixjudge.core.rulesets import GAME_OF
from clixjudge.core.ruling import Answer
from clixjudge.judge import ask
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.questions import AttackQuestion
from clixjudge.judge.games import game_of
from clixjudge.judge.table.history import Table, position
from clixjudge.judge.table.typed.action_words import actions
from clixjudge.judge.table.typed.naming import meant, names_in_action, names_on


def attack(context: Context, table: Table, question: AttackQuestion, warn: Callable[[str], None]) -> Answer:
    """A question about the table's figures as they stand, or else about cards and typed values. Never a mixture."""
    figures = table.figures if GAME_OF[context.ruleset] == GAME_OF[table.ruleset] else {}
    names = names_on(table.situation | {"figures": figures})
    words = [question.attacker, question.target, *question.also]
    placed = [word for word in words if meant(names, word)]
    if not placed:
        answer = ask.attack(context, question)
        used = {card["id"] for card in context.cards_used}
        if same := [name for name, fields in figures.items() if fields.get("card") in used]:
            warn(f"This is about the cards, and not about {listing(same)} on the table. For those, give their names.")
        return answer
    if not game_of(context.ruleset).labels_sides:
        names = names_in_action(context, {"figures": figures})
        placed = [word for word in words if meant(names, word)]
    for word in placed:
        names.find(word)
    if others := [word for word in words if word not in placed]:
        raise InputError(
            f'"{placed[0]}" is on the table, and "{others[0][:80]}" is not. `place` that too; or, to leave the table '
            "out, give a card's id, add a click or a value, or clear the table with `new`."
        )
    by, *targets = map(names.find, words)
    game = game_of(context.ruleset)
    order = game.attack_action(
        context, question, by, targets, lambda typed: actions(context, typed, question.rolls, table.situation)[0]
    )
    document = position(context, table, actions=[order])
    with worded_for(Reader.TABLE):
        assumed = game.add_options(context, question, document.value)
        answer = game.with_what_to_type((ask.odds if question.odds else ask.resolve)(context, document))
    answer["assumptions"] = [*assumed, *answer["assumptions"]]
    if answer["status"] == "illegal" and order["do"] == "close":
        answer["assumptions"].append("It is a close attack, since --ranged is not given.")
        if any(step["rule"] == "close-attack" for step in answer["steps"][-1:]):
            answer["summary"] += " That is for a close attack; for a range attack, add --ranged."
    answer["assumptions"].append(
        f"This only asks about the table, which is unchanged. To carry it out: act {by} {order['do']} {targets[0]} ..."
    )
    answer["standing_assumptions"] = [*answer.get("standing_assumptions", ()), answer["assumptions"][-1]]
    return answer
