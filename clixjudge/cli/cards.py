"""The `card`, `cards` and `list` commands."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from clixjudge.cli.common import SESSION, Json, Owned, Pool, Rules, respond
from clixjudge.core.errors import InputError
from clixjudge.judge.commands import cards as judge
from clixjudge.judge.commands.browse import browse
from clixjudge.view.terminal.cards.card import show_look_up, show_template
from clixjudge.view.terminal.cards.lists import show_cards, show_list
from clixjudge.view.terminal.console import print_wrapped
from clixjudge.view.terminal.library.kept import with_kept

if TYPE_CHECKING:
    from rich.console import Console

    from clixjudge.core.ruling import Answer
    from clixjudge.judge.base.context import Context

_LIMIT = typer.Option("--limit", metavar="N", help="Show at most this many cards.")


def card(
    name: Annotated[list[str], typer.Argument(metavar="NAME-OR-ID", help="An id, or a name with any set and points.")],
    limit: Annotated[int | None, _LIMIT] = None,
    reading: Annotated[
        bool, typer.Option("--reading", help="Say in plain words what each text does in a ruling.")
    ] = False,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Keep a number or a dial from your copy, as move=8."),
    ] = None,
    template: Annotated[
        bool, typer.Option("--template", help="Marvel, HeroQuest: print the card as a file to fill in.")
    ] = False,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Show a card: its dial or numbers, and its text.

    Example: clixjudge card sample001
    """

    def ask(context: "Context") -> "Answer":
        if not settings and not template:
            if limit is None and (placed := SESSION.get().figure_called(context, " ".join(name))):
                answer = judge.card(context, placed[1], reading=reading)
                answer["taken"] = f"The card of {placed[0]} on the table. For others of that name, add --limit 20."
                return answer
            return judge.card(context, " ".join(name), limit, reading=reading)
        from clixjudge.judge.commands import card_entry

        if settings and template:
            raise InputError("Give --set or --template, not both.")
        typed = " ".join(name)
        return card_entry.keep(context, typed, settings) if settings else card_entry.template(context, typed)

    show = partial(show_look_up, one_screen=limit is None)
    respond(ask, show_template if template else with_kept(show), rules, as_json)


def cards(
    query: Annotated[list[str] | None, typer.Argument(metavar="QUERY", help="With none, every card.")] = None,
    sort: Annotated[
        str | None,
        typer.Option(
            "--sort",
            metavar="ORDER",
            help="name, id, set, released, points, range, speed, attack, defense, damage, body, mind, price, "
            "level or threat; -points is highest first.",
        ),
    ] = None,
    limit: Annotated[int, _LIMIT] = judge.DEFAULT_LIMIT,
    fits: Annotated[
        str | None,
        typer.Option("--fits", metavar="FILE", help="Only what this team can still afford, keeping its theme."),
    ] = None,
    owned: Owned = False,
    pool: Pool = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Search the cards.

    \b
    Bare words are looked for in the name, real name and id. Every term must hold:
      game: type: set: keyword: team: rarity: size: text: format:
      is:unique  is:prime  is:team-up  is:owned
      power:charge  power:charge+quake (on one click)  can:outwit (by any means)
      points: range: speed: attack: defense: damage: (50, ..50, 13.., 40..60)
      click:start (the terms about the dial must hold on a starting click)
      HeroQuest: move: attack: defense: body: mind: price: edition: deck:
      Marvel Heroes: level: ko: outwit: skill: requirement: cost: threat:
    A comma is "or", not: negates a term, and quotes hold spaces.

    Example: clixjudge cards "power:charge points:..100" --sort -attack
    """
    from clixjudge.library.catalogue.query import join_arguments

    def show(console: "Console", answer: "Answer") -> None:
        if "taken" in answer:
            print_wrapped(console, answer["taken"], "yellow")
        show_cards(console, answer)
        if "formats" in answer or "fits" in answer:
            from clixjudge.view.terminal.teams.formats import show_narrowing

            show_narrowing(console, answer)

    words = join_arguments(query or [])
    respond(lambda context: judge.cards(context, words, sort, limit, fits, owned, pool), show, rules, as_json)


def show_installed(
    what: Annotated[str | None, typer.Argument(metavar="sets|keywords|powers|maps", help="What to list.")] = None,
    words: Annotated[list[str] | None, typer.Argument(metavar="WORD", help="Only those with these words.")] = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """List the installed sets, keywords, powers or maps.

    Example: clixjudge list maps yard
    """
    respond(lambda context: browse(context, what, words or ()), show_list, rules, as_json)
