"""Which effects are active, and the static ones that apply to a figure. The engine asks here, by the effect's word."""

from collections.abc import Callable, Iterator
from functools import partial

from clixjudge.core.hints import off_page
from clixjudge.core.names import fold
from clixjudge.heroclix.cards.profile import Text
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.model.piece import MAP_CARD, MYSTERY, ONE_SHOT, TAROT
from clixjudge.heroclix.model.state import MAP, SIDELINE, Figure
from clixjudge.heroclix.model.text_state import Lasting
from clixjudge.heroclix.texts.evaluate import figures, fits, holds
from clixjudge.heroclix.texts.naming import is_wanted, offer
from clixjudge.heroclix.texts.scope import Scope, Unknown, all_of, doubt, recalled

Found = tuple[Scope, Node]


def texts_of(game: Game, holder: Figure) -> tuple[Text, ...]:
    """What a figure can use on the map; everything printed, for a piece or a figure that is elsewhere."""
    return game.usable_texts(holder) if holder.in_play else holder.character.profile.texts


def is_sidelined(game: Game, holder: Figure, but: tuple[str, ...] = ()) -> bool:
    """`but` are types of card that do not count."""
    if not holder.character.is_piece:
        return holder.zone == SIDELINE
    return any(p.key == holder.name and p.profile.type not in (TAROT, MAP_CARD, *but) for p in game.state.held)


def own_effects(game: Game, holder: Figure, word: str) -> Iterator[Found]:
    """A figure's or a piece's printed effects with this word, of those that work where it now is."""
    if word not in holder.character.words or holder.captor:
        return
    zone = holder.zone if game.find(holder.name) else None
    if "sideline-active" in game.words and word != "cannot_use_any" and is_sidelined(game, holder, (ONE_SHOT, MYSTERY)):
        bans = (found for found in _direct(game, "cannot_use_any") if "sideline-active" in found[1].value)
        if any(applies(game, scope, ban, holder) for scope, ban in bans):
            return
    # A keyword gained for the theme outlasts the figure that gave it.
    zone = MAP if word == "theme_keyword" and zone not in (None, SIDELINE) else zone
    for text in texts_of(game, holder):
        for effect in text.meaning:
            if effect.word == word and (zone is None or effect["active"] in (zone, "anywhere")):
                yield Scope(holder, text, holder.side), effect


def scope_of(game: Game, lasting: Lasting) -> Scope | None:
    """None while the text that started it cannot be used."""
    holders = {holder.name: holder for holder in (*game.state.figures, *game.pieces)}
    source, holder = holders.get(lasting.source), holders.get(lasting.holder)
    if lasting.tied and not (source and any(text.name == lasting.text for text in texts_of(game, source))):
        return None
    text = Text(lasting.text, "", lasting.rule, "full", meaning=lasting.effects)
    # Text that was given to another figure is read from that figure's side, and still ends by its giver's turns.
    side = holder.side if holder and lasting.holder != lasting.source else lasting.side
    return Scope(holder or game.stand_in(lasting.holder, side), text, side, lasting.bound, None, lasting)


def _direct(game: Game, word: str) -> Iterator[Found]:
    for holder in (*game.state.figures, *game.pieces):
        if word in holder.character.words:
            yield from own_effects(game, holder, word)
        for name, possible in holder.untold:
            for text in (text for text in texts_of(game, holder) if text.name == name):
                unsure = Scope(holder, text, holder.side).binding(untold=True)
                yield from ((unsure, effect) for effect in possible if effect.word == word)
    for lasting in game.state.lasting:
        effects = [effect for effect in lasting.effects if effect.word == word]
        if effects and (scope := scope_of(game, lasting)):
            yield from ((scope, effect) for effect in effects)


def effects(game: Game, word: str) -> list[Found]:
    """Every active effect with this word: printed, lasting, or lent by `has`. Its `if` is not yet tested."""
    if word not in game.words and not (word == "can_use" and "can_use_texts_of" in game.words):
        return []
    found = list(_direct(game, word))
    for scope, lender in list(_direct(game, "has")) if "has" in game.words else ():
        lent = [effect for effect in lender.value if effect.word == word]
        for figure in game.figures if lent else ():
            if applies(game, scope, lender, figure):
                theirs = lent_scope(game, scope, figure)._replace(text=scope.text._replace(meaning=lender.value))
                found += [(theirs, effect) for effect in lent]
    found += _borrowed(game, word) if "can_use_texts_of" in game.words else ()
    applied = game.texts.applied
    return [each for each in found if fold(each[0].text.name) not in applied] if applied else found


def _borrowed(game: Game, word: str) -> Iterator[Found]:
    for scope, rule in list(_direct(game, "can_use_texts_of")):
        try:
            lenders = figures(game, scope, rule.value)
        except Unknown as problem:
            doubt(game, scope, problem, rule.word)
            continue
        for text in (text for lender in lenders for text in lender.character.texts_on(lender.click or 0)):
            lent = [effect for effect in text.meaning if effect.word == word and effect["active"] in (MAP, "anywhere")]
            lent += [Node(can_use=text.grants, who="self", active=MAP)] * (word == "can_use" and bool(text.grants))
            named = any(_letters(part) in _letters(text.name) for part in rule.get("named", ("",)))
            for figure in game.figures if lent and named and text.kind in rule["kind"] else ():
                if text not in figure.character.profile.texts and applies(game, scope, rule, figure):
                    yield from ((Scope(figure, text, figure.side), effect) for effect in lent)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))


def lent_scope(game: Game, scope: Scope, figure: Figure) -> Scope:
    """The text as another figure's own. The one that it came from is `$giver`."""
    kept = {"chosen": chosen} if (chosen := recalled(game, scope, "chosen")) else {}
    return scope._replace(holder=figure, side=figure.side).binding(giver=(scope.holder.name,), **kept)


def _is_unconditional(scope: Scope, rule: Node) -> bool:
    return "if" not in rule and "optional" not in rule and not (scope.bound and scope.get("untold"))


def applies(game: Game, scope: Scope, rule: Node, figure: Figure, test: Callable[[Scope], bool] | None = None) -> bool:
    """Whether a static effect holds for the figure now. If that is unknown, the ruling says so, and goes on without."""
    key = (id(rule), scope.holder.name, figure.name)
    if key in game.texts.weighing:
        return False
    if test is None and rule["who"] == "self" and _is_unconditional(scope, rule):
        return figure.name == scope.holder.name
    game.texts.weighing.add(key)
    seen = scope.binding(affected=(figure.name,))
    try:
        tests = [partial(fits, game, seen, rule["who"], figure), partial(holds, game, seen, rule.get("if"))]
        met = all_of([*([partial(test, seen)] if test else []), *tests])
        if met and scope.get("untold"):
            how = off_page(", which `do: start-turn` plays")
            raise Unknown(f"what it gave as the turn began{how}")
    except Unknown as problem:
        doubt(game, scope, problem, rule.word, figure.name)
        return False
    finally:
        game.texts.weighing.discard(key)
    if met and rule.get("optional") and not is_wanted(game, scope, rule):
        offer(game, scope, rule)
        return False
    return met


def rules(game: Game, word: str, figure: Figure, test: Callable[[Scope, Node], bool] | None = None) -> Iterator[Found]:
    """The static effects with this word that apply to the figure. `test` weighs the word's own keys."""
    found = effects(game, word)
    return rules_among(game, found, figure, test) if found else iter(())


def rules_among(
    game: Game, found: list[Found], figure: Figure, test: Callable[[Scope, Node], bool] | None = None
) -> Iterator[Found]:
    unique: set[tuple[str, Node]] = set()
    for scope, rule in found:
        if rule["who"] == "self" and scope.holder.name != figure.name:
            continue
        name = (scope.text.name, rule)
        own_test = partial(_tested, test, rule) if test else None
        if name not in unique and applies(game, scope, rule, figure, own_test):
            if rule.get("unique"):
                unique.add(name)
            yield scope.binding(affected=(figure.name,)), rule


def _tested(test: Callable[[Scope, Node], bool], rule: Node, scope: Scope) -> bool:
    return test(scope, rule)


def rule_that(game: Game, word: str, figure: Figure, what: str, cause: Figure | None = None) -> Scope | None:
    """The text by which the figure `cannot` or `can` do this, if any. `cause` is who would do it to the figure."""

    def test(scope: Scope, rule: Node) -> bool:
        return what in rule.value and ("by" not in rule or (cause is not None and fits(game, scope, rule["by"], cause)))

    return next((scope for scope, _ in rules(game, word, figure, test)), None) if what in game.words else None
