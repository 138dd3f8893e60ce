"""One card in full."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from rich.console import Console
from rich.text import Text

from clixjudge.core.names import counted, listing
from clixjudge.heroclix.vocabulary import name_of
from clixjudge.judge.base.answers.look_ups import CARDS, TEMPLATE
from clixjudge.view.cards.card import (
    MEANING_FROM,
    abilities_in,
    build_of,
    cautions_of,
    details_of,
    identity_of,
    kind_of,
    points_of,
    range_of,
    source_of,
    teams_lacked,
    text_kind,
    text_status,
)
from clixjudge.view.terminal.cards.dial import show_dial
from clixjudge.view.terminal.cards.kin import kin_facts
from clixjudge.view.terminal.cards.lists import show_cards, show_namesakes
from clixjudge.view.terminal.console import drawn, gapless, paragraphs, plain, print_drawn, print_hanging, print_wrapped
from clixjudge.view.terminal.library.documents import show_own_rulings

Facts = Mapping[str, Any]
# With the lines round them, as many as fit 24 rows.
_NAMESAKES = 15
_STATUS_STYLES = {"run": "green", "corrected": "cyan", "unread": "yellow"}


def show_look_up(console: Console, answer: Facts, *, one_screen: bool = True) -> None:
    """One card in full, or the candidates when there are several."""
    found = CARDS.read(answer)
    if "taken" in found:
        print_wrapped(console, found["taken"], "yellow")
        console.print()
    if found["count"] == 1 and found["cards"]:
        card = found["cards"][0]
        card = {**card, "kin": list(kin_facts(card, found.get("format_doubts", ())))}
        _show_card(console, card, answer["rules"], 2 * ("taken" in found) + len(answer.get("narrowed", ())))
        if "saved" in found:
            print_wrapped(console, "Saved: every ruling now uses these numbers.", "green")
        return
    if found["cards"] and all(card["game"] == "heroclix" for card in found["cards"]):
        shown = found["cards"][: _NAMESAKES if one_screen else None]
        show_namesakes(console, shown)
        part = f"; the newest {len(shown)} are shown (--limit N shows more)" if len(shown) < found["count"] else ""
        print_wrapped(console, f"{counted(found['count'], 'card')}{part}.")
    else:
        show_cards(console, answer)
    if ruled := [card["id"] for card in found["cards"] if "rulings" in card]:
        print_wrapped(console, f"You have rulings on {listing(ruled)}.", "yellow")
    if found["cards"]:
        print_wrapped(console, f"For one of them, give its id: clixjudge card {found['cards'][0]['id']}")


def show_template(console: Console, answer: Facts) -> None:
    """Never wrapped, since it is meant for a file."""
    for line in TEMPLATE.read(answer)["template"].splitlines():
        console.print(plain(line), soft_wrap=True)


def _show_card(console: Console, card: Facts, ruleset: str, other_rows: int) -> None:
    """A card that is too tall loses its blank rows. Failing that, it ends with what a judge needs: texts and dial."""
    if card["game"] != "heroclix":
        return _show_in_order(console, card)
    card = {**card, "abilities": abilities_in(card, ruleset), "undefined_teams": teams_lacked(card, ruleset)}
    whole, room = drawn(console, lambda: _show_in_order(console, card)), console.height - 1 - other_rows
    if len(whole) <= room or not card["dial"]:
        return print_drawn(console, whole)
    if len(rows := gapless(whole)) > room:
        rows = gapless(drawn(console, lambda: _show_dial_last(console, card)))
    print_drawn(console, rows)


def _show_dial_last(console: Console, card: Facts) -> None:
    _show_title(console, card)
    _show_heroclix(console, {**card, "dial": [], "texts": []})
    _show_facts(console, card["kin"])
    _show_source(console, card)
    for text in card["texts"]:
        _show_text(console, text)
    _show_cautions(console, card)
    show_own_rulings(console, card.get("rulings", ()))
    _show_title(console, card, f"  range {range_of(card)}" if card.get("range") is not None else "")
    show_dial(console, card)


def _show_title(console: Console, card: Facts, more: str = "") -> None:
    price = f"  {points_of(card)} points" if card["points"] else ""
    print_hanging(console, "", Text.assemble(plain(card["name"], "bold"), plain(f"  {card['id']}{price}{more}")))


def _show_in_order(console: Console, card: Facts) -> None:
    _show_title(console, card)
    _GAME_VIEWS[card["game"]](console, card)
    show_own_rulings(console, card.get("rulings", ()))
    console.print()
    _show_facts(console, card["kin"])
    _show_cautions(console, card)
    _show_source(console, card)


def _show_cautions(console: Console, card: Facts) -> None:
    for title, caution in cautions_of(card):
        print_hanging(console, f"{title}: ", plain(caution), "bold yellow")


def _show_source(console: Console, card: Facts) -> None:
    print_wrapped(console, source_of(card) + (f". File: {card['file']}" if "file" in card else ""), "dim")


def _show_facts(console: Console, facts: Iterable[tuple[str, str]]) -> None:
    for title, text in facts:
        if text:
            print_hanging(console, f"{title}: " if title else "", plain(text), "dim")


def _show_heroclix(console: Console, card: Facts) -> None:
    teams = {team: name_of(team).removesuffix(" team ability") for team in card.get("teams", ())}
    lists = {
        "Keywords": card["keywords"],
        "Teams": [name for team, name in teams.items() if team not in card["undefined_teams"]],
        "Teams that this ruleset does not define": [teams[team] for team in card["undefined_teams"]],
        "Abilities": map(name_of, card["abilities"]),
    }
    listed = [(title, ", ".join(names)) for title, names in lists.items()]
    _show_facts(console, [("", kind_of(card)), *identity_of(card), *listed, *build_of(card)])
    if card["dial"]:
        console.print()
        show_dial(console, card)
    for text in card["texts"]:
        console.print()
        _show_text(console, text)


def _show_text(console: Console, text: Facts) -> None:
    notes = plain(f"({text_kind(text)}; {text_status(text)})", "dim")
    print_hanging(console, "", Text.assemble(plain(text["name"], "bold"), " " if text["name"] else "", notes))
    if text["text"]:
        print_hanging(console, "  ", paragraphs(text["text"]))
    if "printed" in text:
        print_hanging(console, "  Before your erratum: ", plain(text["printed"], "dim"), "dim")
    if text.get("clicks"):
        print_hanging(console, "  Shows on clicks: ", plain(", ".join(map(str, text["clicks"]))))
    for title, detail in details_of(text):
        print_hanging(console, "  ", Text.assemble(plain(f"{title}: ", "dim"), plain(detail)))
    if "reading" in text:
        for effect in text["reading"]:
            print_hanging(
                console, f"  {effect['status']:<10}", plain(effect["words"]), _STATUS_STYLES[effect["status"]]
            )
        print_hanging(
            console, "  ", plain(f"From {MEANING_FROM[text['meaning_from']]}. Wording: {text['wording']}", "dim")
        )


def _show_heroquest(console: Console, card: Facts) -> None:
    from clixjudge.view.terminal.cards.heroquest import show_heroquest

    show_heroquest(console, card)


def _show_marvel(console: Console, card: Facts) -> None:
    from clixjudge.view.terminal.cards.marvel import show_marvel

    show_marvel(console, card)


_GAME_VIEWS: dict[str, Callable[[Console, Facts], None]] = {
    "heroclix": _show_heroclix,
    "heroquest": _show_heroquest,
    "marvel-heroes": _show_marvel,
}
