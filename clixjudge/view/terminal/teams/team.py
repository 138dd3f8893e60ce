"""One team: the verdict, what is wrong and how to mend it, the force, and what was not checked."""

from collections.abc import Iterator, Mapping, Sequence

from rich.console import Console
from rich.text import Text

from clixjudge.core.names import counted, listing
from clixjudge.core.ruling import Answer
from clixjudge.export.team_words import doubts_of, format_doubts_of, format_of, magic_of
from clixjudge.judge.base.answers.rulings import RULING
from clixjudge.judge.base.answers.teams import (
    BUILT_FORCE,
    HERO_TEAM,
    PARTY,
    TEAM_VERDICT,
    BuiltForce,
    HeroTeam,
    Party,
    ShownElement,
)
from clixjudge.judge.commands.teams import standing_of
from clixjudge.view.terminal.console import (
    drawn,
    first_fitting,
    gapless,
    plain,
    print_hanging,
    print_wrapped,
    show_refusal,
)
from clixjudge.view.terminal.library.documents import show_own_rulings
from clixjudge.view.terminal.rulings.parts import flag_own_rulings, show_list, standing

_STYLES = {"legal": "bold green", "unverified": "bold yellow", "illegal": "bold red"}
_RINGS = {"unique": "Unique", "prime": "Prime", "title": "Title", "team-up": "Team Up", "legacy": "Legacy"}


def fitted_team(console: Console, answer: Answer, room: int) -> list[str]:
    """Without its blank rows if need be, and then with its lists run on. Nothing is left off."""
    return first_fitting(_drawings(console, answer), room)


def _drawings(console: Console, answer: Answer) -> Iterator[list[str]]:
    whole = drawn(console, lambda: show_team(console, answer))
    yield whole
    yield gapless(whole)
    yield gapless(drawn(console, lambda: show_team(console, answer, tight=True)))


def show_team(console: Console, answer: Answer, *, tight: bool = False) -> None:
    ruling, team = RULING.of(answer), TEAM_VERDICT.of(answer)
    if not (ruling and team):
        show_refusal(console, answer)
        return show_list(console, "Options", answer.get("needs", {}).get("options", ()))
    # Green would say that nothing is left for a judge to look at.
    is_sound = standing_of(answer) in ("legal", "clean")
    verdict = team["verdict"] if not is_sound else "unverified" if ruling.get("rulings") else "legal"
    print_wrapped(console, ruling["summary"], _STYLES[verdict])
    if team["name"]:
        print_wrapped(console, team["name"], "bold")
    print_wrapped(console, standing(ruling), "dim" if ruling["basis"] == "sourced" else "yellow")
    force = BUILT_FORCE.of(answer)
    if force and (format := force["format"]):
        style = "dim" if format["basis"] == "sourced" else "yellow"
        print_wrapped(console, f"Format: {format_of(answer)}", style)
    flag_own_rulings(console, len(ruling.get("rulings", ())))
    _show_problems(console, team["problems"])
    console.print()
    if party := PARTY.of(answer):
        _show_party(console, party)
    elif heroes := HERO_TEAM.of(answer):
        _show_heroes(console, heroes)
    elif force:
        _show_elements(console, force, run_on=tight)
        _show_benefits(console, force)
    _show_unverified(console, doubts_of(answer, "list"))
    if doubts := format_doubts_of(answer):
        console.print()
        told = f"{counted(len(doubts), 'doubt')} for every list in this format; see the `format` command."
        print_wrapped(console, f"Unverified: {told}", "yellow")
    show_own_rulings(console, ruling.get("rulings", ()))
    show_list(console, "Read as notes", force["notes"] if force else ())
    show_list(console, "Assumed", ruling["assumptions"], run_on=tight)
    broken = {problem["text"] for problem in team["problems"]}
    applied = dict.fromkeys(step["rule"] for step in ruling["steps"] if step["text"] not in broken)
    if applied:
        console.print()
        print_hanging(console, "Rules applied: ", plain(", ".join(applied), "cyan"), "dim")


def _show_problems(console: Console, problems: Sequence[Mapping[str, str]]) -> None:
    if problems:
        console.print()
    for number, problem in enumerate(problems, 1):
        text = Text.assemble(plain(problem["text"]), " ", plain(f"[{problem['rule']}]", "cyan"))
        print_hanging(console, f"{number:>2}. ", text, "bold red")
        print_hanging(console, "    Fix: ", plain(problem["fix"]), "bold")


def _show_party(console: Console, answer: Party) -> None:
    for hero in answer["force"]:
        print_hanging(console, "  ", Text.assemble(plain(hero["name"]), plain(f"  {magic_of(hero)}".rstrip(), "dim")))
    show_list(console, "Picking spells", answer["spell_picks"])


def _show_heroes(console: Console, answer: HeroTeam) -> None:
    for hero in answer["force"]:
        print_hanging(console, "  ", plain(hero["name"]))
    if answer["nemesis"]:
        print_hanging(console, "Nemesis: ", plain(answer["nemesis"]["name"]), "bold")


def _show_elements(console: Console, answer: BuiltForce, *, run_on: bool) -> None:
    named = {each["id"]: each["name"] for each in answer["force"]}
    # An id is kept where the name would not tell the wearer from another.
    named = {id: name for id, name in named.items() if list(named.values()).count(name) == 1}
    entries = []
    for element in answer["force"]:
        notes = [element["kind"].replace("-", " ")] if element["kind"] not in ("character", "object") else []
        notes += [_RINGS[ring] for ring in element["properties"] if ring in _RINGS]
        notes += [f"{trait['name']} {trait['points']:+}" for trait in element["traits"]]
        notes += [f"on {named.get(element['to'], element['to'])}"] if element["to"] else []
        line = Text.assemble(plain(_label(element)), plain(f"  {', '.join(notes)}", "dim"))
        if run_on:
            entries.append(f"{element['cost']} {', '.join((_label(element), *notes))}")
        else:
            print_hanging(console, f"{element['cost']:>5}  ", line)
    if entries:
        print_hanging(console, "Force: ", plain("; ".join(entries)), "bold")
    for title, section in (("Sideline", answer["sideline"]), ("Map", answer["maps"]), ("Tarot", answer["tarot"])):
        if section:
            names = [_label(each) + (f" for {each['cost']}" if each["cost"] else "") for each in section]
            print_hanging(console, f"{title}: ", plain(", ".join(names)), "bold")


def _label(element: ShownElement) -> str:
    return f"{element['name']} ({element['id']})" if element["id"] not in (None, element["name"]) else element["name"]


def _show_benefits(console: Console, answer: BuiltForce) -> None:
    left = answer["points_left"]
    room = f"{counted(abs(left), 'point')} {'left' if left >= 0 else 'over'}"
    console.print()
    print_wrapped(console, f"{room}; {counted(answer['action_total'], 'action')} a turn.")
    alike: dict[str, list[str]] = {}
    for theme in answer["themes"]:
        gives = [f"+{theme['initiative']} to go first"]
        gives += [counted(theme["rerolls"], "reroll")] if theme["rerolls"] else []
        gives += ["may cancel a battlefield condition"] if theme["cancels_a_condition"] else []
        alike.setdefault(", ".join(gives), []).append(theme["keyword"])
    for benefits, keywords in alike.items():
        print_hanging(console, "Theme: ", plain(f"{listing(keywords, 'or')}: {benefits}."), "bold")
    for near in () if answer["themes"] else answer["near_themes"]:
        print_wrapped(console, f"Themed as {near['keyword']} but for {near['but_for']}.")


def _show_unverified(console: Console, unverified: Sequence[Mapping[str, str]]) -> None:
    alike: dict[str, list[str]] = {}
    for doubt in unverified:
        alike.setdefault(doubt["text"], []).append(doubt["name"])
    if alike:
        console.print()
        print_wrapped(console, "Unverified", "bold yellow")
    for text, names in alike.items():
        print_hanging(console, "  - ", Text.assemble(plain(f"{listing(names)}: ", "bold"), plain(text)))
