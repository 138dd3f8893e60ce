"""Looking up and searching cards."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from clixjudge.core.errors import InputError, NotFound
from clixjudge.core.hints import choose_rules
from clixjudge.core.names import listing
from clixjudge.core.rulesets import GAME_OF
from clixjudge.core.ruling import Answer
from clixjudge.judge.base.answers.kind import Facts, answer_with
from clixjudge.judge.base.answers.look_ups import CARDS, Cards, Narrowed
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.errata import own_rulings, rulings_on
from clixjudge.judge.games import game_named
from clixjudge.judge.heroclix.called_cards import GAME, WrongPrice, called_cards, closed_up
from clixjudge.judge.heroclix.kin import add_kin
from clixjudge.judge.heroclix.usual_format import in_usual_format, search_in_usual_format, usual_gate
from clixjudge.library.catalogue import shelves
from clixjudge.library.catalogue.namesakes import newest_first

if TYPE_CHECKING:
    from clixjudge.judge.base.dispatch import Source
    from clixjudge.library.catalogue.query import Term

DEFAULT_LIMIT = 25


def card(context: Context, name_or_id: str, limit: int | None = None, *, reading: bool = False) -> Answer:
    """The cards with this id or name. For a typo or part of a name, `taken` says what was looked up instead."""
    _check_limit(limit)
    ruleset = context.ruleset
    game = GAME_OF[ruleset]
    mispriced = ""
    # Games share names, such as Gargoyle, so the ruleset's own comes first.
    try:
        with context.showing_cards():
            named = context.catalogue.named
            found = called_cards(context, name_or_id).cards if game == GAME else named(name_or_id, game)
    except WrongPrice as error:
        found, mispriced = [], f"{error.message} "
    if not found and game == shelves.GAME and (elsewhere := context.catalogue.other_box(name_or_id)):
        raise NotFound(elsewhere, count=0, cards=[], candidates=[])
    found = found or newest_first(_of_another_game(context, name_or_id, game))
    found = found or context.catalogue.showing.in_other_boxes(name_or_id)
    taken = None
    if not found:
        from clixjudge.library.catalogue.card_guess import guess

        guessed = guess(context.catalogue.showing, name_or_id, game) or guess(context.catalogue.showing, name_or_id)
        if guessed is None or all(game_named(game).is_namesake(one) for one in guessed.cards):
            message, close = context.catalogue.miss(name_or_id, game)
            if guessed or context.catalogue.named(name_or_id):
                message += f" For the card of the Marvel Heroes board game, {choose_rules('marvel-heroes')}."
            sets = [card_set.id for card_set in context.catalogue.sets()]
            raise NotFound(mispriced + message, count=0, cards=[], candidates=close, sets=sets)
        found = [one for one in guessed.cards if not game_named(game).is_namesake(one)]
        found, taken = newest_first(in_usual_format(context, f'"{name_or_id}"', found)), mispriced + guessed.taken
    shown, rulings = found[:limit], own_rulings(context)
    if reading:
        shown = [game_named(one["game"]).with_readings(one) for one in shown]
    variants = context.catalogue.variant_ids(shown)
    for one in shown if rulings or variants else ():
        if own := rulings_on(context, rulings, one):
            one["rulings"] = own
        if variants.get(one["id"]):
            one["variants"] = variants[one["id"]]
    facts = Cards(count=len(found), cards=shown)
    if doubts := add_kin(context, shown, ruleset):
        facts["format_doubts"] = doubts
    if taken is not None:
        facts["taken"] = taken
    return answer_with(context, CARDS(facts))


def _of_another_game(context: Context, name_or_id: str, game: str) -> list[dict[str, Any]]:
    others = [other for other in dict.fromkeys(GAME_OF.values()) if other != game]
    found = [one for other in others for one in context.catalogue.showing.named(name_or_id, other)]
    return [one for one in found if not game_named(game).is_namesake(one)]


def cards(
    context: Context,
    query: str,
    sort: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    fits: "Source | None" = None,
    owned: bool = False,
    pool: "Source | None" = None,
) -> Answer:
    """The cards that match a query, and that fit the team `fits`; `count` is of all matches, whatever the limit."""
    from clixjudge.judge.commands.card_matches import matches

    count, shown, terms, taken, facts = matching(context, query, sort, limit, fits, owned, pool, showing=True)
    found = Cards(count=count, cards=shown)
    for one in found["cards"]:
        one["matched"] = matches(one, terms)
    if taken:
        found["taken"] = taken
    return answer_with(context, CARDS(found), Facts(facts))


class Matching(NamedTuple):
    """`taken` says what was searched for instead, if anything was."""

    total: int
    cards: list[dict[str, Any]]
    terms: list["Term"]
    taken: str
    narrowed: Narrowed


def matching(
    context: Context,
    query: str,
    sort: str | None = None,
    limit: int | None = None,
    fits: "Source | None" = None,
    owned: bool = False,
    pool: "Source | None" = None,
    *,
    showing: bool = False,
) -> Matching:
    """The cards as the catalogue stores them or, for `showing`, their facts."""
    from clixjudge.library.catalogue.card_search import search
    from clixjudge.library.catalogue.catalogue import storable
    from clixjudge.library.catalogue.query import Term, parse_query
    from clixjudge.library.catalogue.query_quotes import with_quotes

    _check_limit(limit)
    if (card_id := closed_up(query)) != query and context.catalogue.named(card_id):
        query = card_id
    taken: list[str] = []
    terms = parse_query(with_quotes(context.catalogue, context.home, storable(query), context.warn))
    formats = [term for term in terms if term.field == "format"]
    terms = [term for term in terms if term not in formats]
    if fits is not None and all(term.field != "type" for term in terms):
        terms.append(Term("type", ("character",)))
    is_held = bool(formats) or fits is not None or owned or pool is not None
    game = GAME if is_held else GAME_OF[context.ruleset]
    terms, serials = _searched(context, terms, sort, game, is_held, taken)
    formats = [_whole_formats(context, term, taken) for term in formats]
    if is_held:
        from clixjudge.judge.heroclix.teams.narrowing import Narrowing

        narrowing = Narrowing(context, formats, fits, owned, pool)
        kept = narrowing.kept(serials)
        count, shown, facts = len(kept), kept[:limit], narrowing.facts(kept)
        if showing:
            from clixjudge.library.catalogue.card_facts import card_facts

            shown = list(map(card_facts, shown))
    else:
        if game == GAME and (gate := usual_gate(context)):
            typed = {value.lower() for term in terms if term.field == "name" for value in term.values}
            serials = search_in_usual_format(context, gate, serials, typed)
        catalogue = context.catalogue.showing if showing else context.catalogue
        count, shown, facts = len(serials), list(catalogue.numbered(serials[:limit])), {}
    if not count:
        room = f" and fits the team, which has {facts['fits']['points_left']} points left" if "fits" in facts else ""
        hint = context.catalogue.installed(game)
        if (
            owned
            or pool is not None
            or any(term.field == "is" and "owned" in map(str.lower, term.values) for term in terms)
        ):
            hint = f"The search is held to the {'collection' if pool is None else 'pool'}."
        if not facts and not serials and (others := search(context.catalogue, terms, None, lambda _: None)):
            games = sorted({f"game:{one['game']}" for one in context.catalogue.numbered(others[:DEFAULT_LIMIT])})
            hint += f" Another game has a match: add {listing(games, 'or')}."
        raise NotFound(f"No card matches{room}. {hint}", count=0, cards=[], **facts)
    return Matching(count, shown, terms, " ".join(dict.fromkeys(taken)), facts)


def _searched(
    context: Context, terms: list["Term"], sort: str | None, game: str, is_held: bool, taken: list[str]
) -> tuple[list["Term"], list[int]]:
    """The terms as they were understood, and their cards. Parts of words are tried only if a word is unknown."""
    from clixjudge.library.catalogue.card_search import search, within_game
    from clixjudge.library.catalogue.query import Term

    def serials(terms: list[Term], warn: Callable[[str], None]) -> list[int]:
        held = [*terms, Term("game", (game,))] if is_held else within_game(context.catalogue, terms, game)
        return search(context.catalogue, held, sort, warn)

    with suppress(InputError):
        unknown: list[str] = []
        found = serials(terms, unknown.append)
        if not unknown:
            return terms, found
    from clixjudge.library.catalogue.query_words import spelt_out

    terms = spelt_out(context.catalogue, terms, taken.append)
    return terms, serials(terms, context.warn)


def _whole_formats(context: Context, term: "Term", taken: list[str]) -> "Term":
    from clixjudge.library.catalogue.query_words import whole_word
    from clixjudge.library.files.formats import Formats

    names = Formats(context.home, context.warn).names()
    return term._replace(values=tuple(whole_word(value, names, taken.append) for value in term.values))


def _check_limit(limit: int | None) -> None:
    if limit is not None and limit < 0:
        raise InputError(f"The limit cannot be negative, as {limit} is.")
