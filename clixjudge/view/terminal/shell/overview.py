"""A HeroClix table on one screen, and what loading two lists did."""

from collections.abc import Mapping
from typing import Any

from rich.console import Console
from rich.text import Text

from clixjudge.core.names import as_list, counted, listing
from clixjudge.core.ruling import Answer
from clixjudge.heroclix.vocabulary import SLOTS, name_of
from clixjudge.judge.base.answers.table import LOADED_TABLE, SHOWN_TABLE, ShownTable
from clixjudge.view.cards.card import abilities_in
from clixjudge.view.terminal.console import plain, print_hanging, print_wrapped
from clixjudge.view.terminal.shell.table import ZONES, held_by, kept_by, show_table

Facts = Mapping[str, Any]
_WIDEST_NAME = 30
# The first steps of every start only say that it begins.
_PLAIN_RULES = ("turn-structure",)


def headline(table: ShownTable) -> str:
    now = table["standing"]
    score = f"Score: {', '.join(f'{side} {points}' for side, points in now['score'].items())}." if now["score"] else ""
    if now["over"]:
        return f"The game is over, since {now['over']}. {score}"
    left = f"{now['actions_left']} of {counted(now['action_total'], 'action')} left"
    turn = f"{now['turn']} to act, {left}." if now["turn"] else "Any side may act."
    return f"Round {now['round']}: {turn} {score}" if now["round"] else f"{turn} {score}"


def show_overview(console: Console, answer: Answer) -> None:
    table = SHOWN_TABLE.read(answer)
    if (evening := table.get("evening")) and (evening["round"] or table["situation"].get("between_quests")):
        from clixjudge.view.terminal.shell.evening import show_evening

        return show_evening(console, evening)
    if "standing" not in table or not table["figures"]:
        return show_table(console, answer, board=False)
    print_wrapped(console, headline(table), "bold")
    playing = {name: each for name, each in table["figures"].items() if not each["ko"] and each["zone"] not in ZONES}
    rows = {name: _columns(name, state) for name, state in playing.items()}
    widths = [min(max(map(len, column)), _WIDEST_NAME) for column in zip(*rows.values(), strict=True)]
    for side in dict.fromkeys(state["side"] for state in table["figures"].values()):
        own = {name: state for name, state in table["figures"].items() if state["side"] == side}
        aside = "; ".join(_aside(side, own, table))
        print_hanging(console, f"{side}: " if aside else f"{side}:", plain(aside), "bold")
        for name in (name for name in own if name in playing):
            state = own[name]
            cells = (cell.ljust(width) for cell, width in zip(rows[name], widths, strict=True) if width)
            effects = (each.removeprefix(f"{name} ") for each in state["effects"])
            named = list(map(name_of, abilities_in({"abilities": state["powers"]}, answer["rules"])))
            unsaid = (each for each in effects if each.removeprefix("can use ") not in named)
            more, powers = [*_marks(state), *kept_by(name, state, table), *unsaid], ", ".join(named)
            line = Text.assemble(plain(f" {'  '.join(cells)}  "), plain("; ".join(filter(None, (*more, powers)))))
            line.rstrip()
            if line.cell_len > console.width:
                line.truncate(console.width - 3)
                line.append("...")
            console.print(line, soft_wrap=True)
    return None


def squares(state: Facts) -> str:
    at = sorted(as_list(state["at"]), key=lambda square: (square.rstrip("0123456789"), len(square), square))
    return f"{at[0]}-{at[-1]}" if len(at) > 1 else "".join(at)


def _columns(name: str, state: Facts) -> list[str]:
    values = "/".join("?" if (value := state["values"][key]) is None else str(value) for key in SLOTS)
    tokens = counted(state["tokens"], "token") if state["tokens"] else ""
    reach = "" if state["values"]["range"] is None else f"rng {state['values']['range']}"
    return [name, squares(state), f"click {state['click']}", values, reach, tokens]


def _marks(state: Facts) -> list[str]:
    told = {"holds": state["holding"], "captive of": state["captor"]}
    return [*(f"{label} {value}" for label, value in told.items() if value), *["soaring"] * state["soaring"]]


def _aside(side: str, own: Facts, table: ShownTable) -> list[str]:
    """What a side has off the map."""
    groups = {"KO": [name for name, state in own.items() if state["ko"]]}
    for zone, words in ZONES.items():
        groups[words] = [name for name, state in own.items() if state["zone"] == zone and not state["ko"]]
    deck = as_list(table["situation"].get("tarot_decks", {}).get(side))
    return [
        *(f"{words}: {', '.join(names)}" for words, names in groups.items() if names),
        *held_by(side, table["sides"].get(side, {}) | {"victory_points": 0}, table),
        *([f"a tarot deck of {len(deck)}"] if deck else []),
    ]


def show_board(console: Console, answer: Answer) -> None:
    table = SHOWN_TABLE.read(answer)
    if not answer.draw:
        print_wrapped(console, f"{table['summary']} No figure stands on a map.")
    elif "standing" in table:
        from clixjudge.view.terminal.shell.small_map import show_small_map

        print_wrapped(console, headline(table), "bold")
        show_small_map(console, answer.draw(), table["figures"])
    else:
        from clixjudge.view.terminal.maps.picture import show_picture

        show_picture(console, answer.draw())


def show_loaded(console: Console, answer: Answer) -> None:
    loaded = LOADED_TABLE.of(answer)
    print_wrapped(console, answer["summary"], "bold")
    if not loaded:
        return
    for side, force in loaded["forces"].items():
        doubts = sum(each["scope"] == "list" for each in force["unverified"])
        unverified = f" ({counted(doubts, 'item')} that `team` cannot verify)" if doubts else ""
        figures = loaded["situation"]["figures"]
        names = [name + " (Sideline)" * (figures[name].get("zone") == "sideline") for name in force["figures"]]
        told = f"{force['name'] or force['file']}, {force['points']} points{unverified}: {', '.join(names)}"
        print_hanging(console, f"{side}: ", plain(told), "bold")
        for problem in force["problems"]:
            print_hanging(console, "  Illegal: ", plain(problem["text"]), "bold red")
    for step in loaded["start"]["steps"]:
        if step["rule"] not in _PLAIN_RULES:
            print_hanging(console, "Start: ", plain(step["text"]))
    left_out = loaded["start"]["not_applied"]
    texts = [f"{e['name']} ({e['figure']})" if e["figure"] else f"the special rules of {e['name']}" for e in left_out]
    if texts:
        print_hanging(console, "Not applied: ", plain(listing(dict.fromkeys(texts))), "yellow")
    for note in loaded["notes"]:
        print_hanging(console, "Check: ", plain(note), "yellow")
