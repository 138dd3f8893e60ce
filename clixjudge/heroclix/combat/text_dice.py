"""What card text, or the judge's own word, does to a roll: rerolls first, then replacements, then changes."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import combinations

from clixjudge.core.dice import SIX_FACES, Faces, Roll, read_faces
from clixjudge.core.names import listing
from clixjudge.heroclix.engine.attack_state import Attack
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.power import Throw
from clixjudge.heroclix.language.node import Node
from clixjudge.heroclix.model.state import Figure
from clixjudge.heroclix.model.text_state import Event
from clixjudge.heroclix.texts import answers, limits
from clixjudge.heroclix.texts.active import Found, rule_that, rules
from clixjudge.heroclix.texts.amounts import amounts
from clixjudge.heroclix.texts.evaluate import fits, words_meant
from clixjudge.heroclix.texts.events import happens
from clixjudge.heroclix.texts.naming import is_wanted, offer
from clixjudge.heroclix.texts.run import Run
from clixjudge.heroclix.texts.scope import Scope, Unknown, doubt, own_figure, say
from clixjudge.heroclix.vocabulary import name_of

FACES = range(1, 7)
_PAIRS = ("attack", "capture")
# Named with no kind of roll, these mean their own die and not the attack that they are part of.
_WITH_OWN_DIE = frozenset({"blades-claws-fangs"})


def _size(name: str) -> int:
    return 2 if name in _PAIRS else 1


def _covers(game: Game, name: str, attack: Attack | None, dice: int, scope: Scope, rule: Node) -> bool:
    kinds = rule.get("rolls", ("any",))
    if not ("any" in kinds or name in kinds or ("d6" in kinds and dice == 1)):
        return False
    if "power" not in rule:
        return True
    used = set(attack.powers if attack else ()) - (set() if "attack" in kinds else _WITH_OWN_DIE)
    return not {name, *used}.isdisjoint(words_meant(game, scope, rule["power"]))


def _test(game: Game, throw: Throw) -> Callable[[Scope, Node], bool]:
    return partial(_covers, game, throw.name, throw.attack, _size(throw.name))


def _rules(game: Game, word: str, throw: Throw) -> list[Found]:
    """Those that are not spent, the active player's first."""
    if word not in game.words or not game.find(throw.roller.name):
        return []
    found = rules(game, word, game[throw.roller.name], _test(game, throw))
    return sorted((f for f in found if not limits.is_spent(game, *f)), key=lambda f: f[0].side != game.state.turn)


def _spoken(name: str) -> str:
    return {"attack": "attack roll", "breakaway": "break away roll", "text": "roll"}.get(
        name
    ) or f"{name_of(name)} roll"


def roll_change(game: Game, roller: Figure, name: str, attack: Attack | None = None, dice: int = 0) -> int:
    """What texts and the action's `adjust` add to the result of this roll, with a step for each."""
    change, test = 0, partial(_covers, game, name, attack, dice or _size(name))
    for scope, amount in amounts(game, "roll_bonus", roller, test):
        if amount:
            say(game, scope, f"{amount:+} to {roller.label}'s {_spoken(name)}.")
            change += amount
    if given := game.actions and game.ordered("adjust").get(name):
        for amount in filter(None, (given.roll, given.total * (attack is None))):
            game.step(f"As given: {amount:+} to {roller.label}'s {_spoken(name)}.", "other-values")
            change += amount
    return change


def text_die(game: Game, scope: Scope, roller: Figure, sides: int = 6) -> int:
    """Every die of card text comes from the one queue, `rolls.text`."""
    with game.with_inner_actions():
        faces: Faces | None = game.take_roll(roller.name, "text")
    if faces is None:
        prompt = f"{roller.label} rolls a die for {scope.text.name}."
        outcomes = [((face,), 1) for face in range(1, sides + 1)]
        roll = Roll("text", roller.name, prompt, lambda: outcomes, partial(read_faces, dice=1), 1, SIX_FACES[:sides])
        faces = game.asker.roll(roll)
    say(game, scope, f"{roller.label} rolls {faces[0]}.")
    return faces[0]


def thrown(game: Game, throw: Throw, rerolls: Callable[[Throw, Faces], Faces] | None = None) -> Faces:
    """The dice that stand in the end. `rerolls` gives the powers their turn."""
    throw = throw._replace(rerolled=[])
    if not game.words and not (game.actions and game.ordered("adjust")):
        return rerolls(throw, throw.roll()) if rerolls else throw.roll()
    if result := _instead(game, throw):
        _say_result(game, throw, result)
        return result
    plain, extra = throw, _extra_dice(game, throw)
    if extra:
        throw = _with_extra_dice(game, throw, extra)
    if "reads_die" in game.words:
        unread = throw
        throw = throw._replace(roll=lambda: _read_as(game, unread, unread.roll()))
    faces = throw.roll()
    _finalize(game, throw, faces)
    faces = by_texts(game, throw, faces)
    faces = rolled = rerolls(throw, faces) if rerolls else faces
    faces = _replaced(game, throw, _by_hand(game, throw, faces))
    faces = _read_as(game, throw, faces)
    if extra:
        faces = _ignoring(game, plain, faces, extra[0])
    if faces != rolled:
        _say_result(game, plain, faces)
    if len(faces) == 1:
        powers = (throw.name,) if throw.name in game.edition.powers and throw.name != "text" else ()
        with game.within(faces):
            tell_die(game, throw.roller, throw.name, faces[0], powers)
    return faces


def tell_die(game: Game, roller: Figure, name: str, face: int, powers: tuple[str, ...] = ()) -> None:
    """A single die stands."""
    happens(game, Event("die-rolled", roller.name, (), powers, name, face))


def _finalize(game: Game, throw: Throw, faces: Faces) -> None:
    for scope, rule in _rules(game, "finalizes", throw):
        suits = throw.good(faces) == (scope.side == throw.roller.side)
        if suits and throw.rerolled is not None and is_used(game, scope, rule):
            say(game, scope, f"the roll of {listing(faces)} is final.")
            throw.rerolled.append(scope)
            return


def tell_result(game: Game, roller: Figure, name: str, result: int) -> None:
    """What a single die comes to, once all is added."""
    if "die-result" in game.words:
        powers = (name,) if name in game.edition.powers and name != "text" else ()
        with game.within(result):
            happens(game, Event("die-result", roller.name, (), powers, name, result))


def _say_result(game: Game, throw: Throw, faces: Faces) -> None:
    if not throw.worth and throw.name != "text":
        outcome = "succeeds" if throw.good(faces) else "fails"
        game.step(f"With {listing(faces)}, the {_spoken(throw.name)} {outcome}.", "success-rolls")


def _paid(game: Game, scope: Scope, rule: Node) -> bool:
    """Spend the limit and pay the cost. Nothing is spent if the cost cannot be paid in full."""
    before, steps, run = game.state, len(game.record.steps), Run(game, scope)
    limits.spend(game, scope, rule)
    if all(run.start((cost,)) for cost in rule.get("cost", ())):
        return True
    game.restore(before)
    del game.record.steps[steps:]
    return False


def is_used(game: Game, scope: Scope, rule: Node) -> bool:
    """For an optional change that would help its owner."""
    if is_wanted(game, scope, rule):
        return _paid(game, scope, rule)
    from clixjudge.heroclix.texts.trial import would_change

    if all(would_change(Run(game, scope), (cost,)) for cost in rule.get("cost", ())):
        offer(game, scope, rule)
    return False


def _worth(throw: Throw, side: str, faces: Faces) -> int:
    worth = throw.worth(faces) if throw.worth else int(throw.good(faces))
    return worth if side == throw.roller.side else -worth


def _faces_on_offer(game: Game, scope: Scope, rule: Node) -> tuple[int, ...]:
    if rule.value == "kept" and not game.find(scope.holder.name):
        doubt(game, scope, Unknown("the dice on its card"), rule.word)
    return own_figure(game, scope).dice if rule.value == "kept" else (int(rule.value),)


def _take_from_card(game: Game, scope: Scope, rule: Node, face: int) -> None:
    dice = list(own_figure(game, scope).dice)
    if rule.value == "kept" and face in dice:
        dice.remove(face)
        game.update(scope.holder, dice=tuple(dice))


def _instead(game: Game, throw: Throw) -> Faces | None:
    for scope, rule in _rules(game, "rolls_instead", throw) if _size(throw.name) == 1 else ():
        options = [str(face) for face in sorted(set(_faces_on_offer(game, scope, rule)))]
        if options and _paid(game, scope, rule):
            face = int(answers.ask(game, scope, answers.Question(answers.OTHER, "Which die is used?", options)))
            _take_from_card(game, scope, rule, face)
            say(game, scope, f"{throw.roller.label} does not roll; its {_spoken(throw.name)} is {face}.")
            return (face,)
    return None


def _extra_dice(game: Game, throw: Throw) -> list[Scope]:
    """The text behind each."""
    found = _rules(game, "extra_dice", throw) + (_rules(game, "extra_attack_dice", throw) if throw.attack else [])
    return [scope for scope, rule in found for _ in range(rule.value)]


def _best(throw: Throw, faces: Faces) -> Faces:
    ways = combinations(faces, _size(throw.name))
    return max(ways, key=lambda way: (_worth(throw, throw.roller.side, way), sum(way)))


def _with_extra_dice(game: Game, throw: Throw, extra: list[Scope]) -> Throw:
    return throw._replace(
        roll=lambda: (*throw.roll(), *(text_die(game, scope, throw.roller) for scope in extra)),
        good=lambda faces: throw.good(_best(throw, faces)),
        worth=lambda faces: _worth(throw, throw.roller.side, _best(throw, faces)),
    )


def _ignoring(game: Game, throw: Throw, faces: Faces, scope: Scope) -> Faces:
    """The dice that serve the roller best, unless the action's `choices` name those to ignore."""
    kept = list(faces)
    while len(kept) > _size(throw.name) and next(answers.waiting(game, scope, answers.OTHER, direct=False), None):
        question = answers.Question(answers.OTHER, "Which die is ignored?", [str(face) for face in kept])
        kept.remove(int(answers.ask(game, scope, question)))
    best, ignored = _best(throw, tuple(kept)), list(faces)
    for face in best:
        ignored.remove(face)
    say(game, scope, f"{throw.roller.label} ignores the {listing(ignored)}, and keeps the {listing(best)}.")
    if throw.attack:
        throw.attack.ignored = tuple(ignored)
    with game.within(best):
        happens(game, *(Event("die-ignored", throw.roller.name, kind=throw.name, amount=face) for face in ignored))
    return best


def bar_to_rerolling(game: Game, throw: Throw, user: Figure) -> Scope | None:
    """The text by which this figure may not have this roll made again."""
    made = len(throw.rerolled or ())
    own = sum(isinstance(means, tuple) and means[0] == user.name for means in throw.rerolled or ())
    limit = _guard(game, throw, user, lambda rule: (own if rule.get("own_only") else made) >= rule.value)
    return limit or rule_that(game, "cannot", user, "reroll", throw.roller)


def _guard(game: Game, throw: Throw, user: Figure, forbids: Callable[[Node], bool]) -> Scope | None:
    def test(scope: Scope, rule: Node) -> bool:
        return forbids(rule) and _test(game, throw)(scope, rule) and fits(game, scope, rule.get("from", "anyone"), user)

    final = next((means for means in throw.rerolled or () if isinstance(means, Scope)), None)
    return final or next((scope for scope, _ in rules(game, "rerolls_at_most", throw.roller, test)), None)


def _with(faces: Faces, place: int, face: int) -> Faces:
    return (*faces[:place], face, *faces[place + 1 :])


def die_to_reroll(throw: Throw, side: str, faces: Faces) -> int | None:
    """The place of the die whose reroll is likeliest to turn the roll that side's way; None if none can."""
    wanted = side == throw.roller.side
    chances = [sum(throw.good(_with(faces, place, face)) == wanted for face in FACES) for place in range(len(faces))]
    return chances.index(max(chances)) if any(chances) else None


def roll_again(
    game: Game, throw: Throw, faces: Faces, by: Figure, means: Hashable, one: tuple[Scope, int] | None = None
) -> Faces:
    """`means` is the power or the text. `one` is the text that rerolls a single die, and that die's place."""
    if throw.rerolled is not None:
        throw.rerolled.append((by.name, means) if isinstance(means, str) else means)
    if throw.attack:
        throw.attack.rerolled = True
    one = one or _die_spared(game, throw, faces, by)
    if one and len(faces) > 1:
        say(game, one[0], f"only the {faces[one[1]]} is rolled again.")
        faces = _with(faces, one[1], text_die(game, one[0], throw.roller))
    else:
        faces = throw.roll()
    powers = (means,) if isinstance(means, str) else ()
    facts = frozenset({"attack"} if throw.attack else ())
    with game.within(faces):
        happens(game, Event("reroll", by.name, (throw.roller.name,), powers, throw.name, facts=facts))
    return faces


def by_texts(game: Game, throw: Throw, faces: Faces) -> Faces:
    """Reroll for as long as the side that the roll goes against has a text for it. Each serves once for a roll."""
    for scope, rule in _rules(game, "reroll", throw):
        means, owner = (scope.holder.name, id(rule)), own_figure(game, scope)
        if means in (throw.rerolled or ()) or throw.good(faces) == (scope.side == throw.roller.side):
            continue
        if "after_control_by" in rule and not _was_controlled(game, scope, rule, throw):
            continue
        place = die_to_reroll(throw, scope.side, faces)
        if place is None and (rule.value == "one" or len(faces) == 1):
            continue
        if bar := bar_to_rerolling(game, throw, owner):
            if is_wanted(game, scope, rule):
                say(game, bar, f"{scope.text.name} cannot have this roll made again.")
        elif is_used(game, scope, rule):
            say(game, scope, f"{owner.label} has the {_spoken(throw.name)} made again.")
            one = (scope, place) if rule.value == "one" and place is not None else None
            return by_texts(game, throw, roll_again(game, throw, faces, owner, means, one))
    return faces


def _was_controlled(game: Game, scope: Scope, rule: Node, throw: Throw) -> bool:
    users = [each[0] for each in throw.rerolled or () if isinstance(each, tuple) and each[1] == "probability-control"]
    try:
        return any(fits(game, scope, rule["after_control_by"], game[name]) for name in users)
    except Unknown as problem:
        doubt(game, scope, problem, rule.word)
        return False


def _die_spared(game: Game, throw: Throw, faces: Faces, by: Figure) -> tuple[Scope, int] | None:
    """The text by which an enemy's reroll takes only the lower die, and that die's place."""
    if by.side == throw.roller.side or not throw.attack or len(faces) < 2:
        return None
    used = (scope for scope, rule in rules(game, "spares_a_die", throw.roller) if is_used(game, scope, rule))
    return next(((scope, faces.index(min(faces))) for scope in used), None)


def _by_hand(game: Game, throw: Throw, faces: Faces) -> Faces:
    given = game.ordered("adjust").get(throw.name) if game.actions else None
    rolled = list(faces)
    for old, new in given.replace.items() if given else ():
        if old in rolled:
            place = rolled.index(old)
            rolled[place], faces = 0, _with(faces, place, new)
            game.step(f"As given: the {old} is replaced with a {new}.", "other-values")
        else:
            game.step(f"No die shows {old}, so none is replaced with a {new}.", "other-values")
    return faces


def _read_as(game: Game, throw: Throw, faces: Faces) -> Faces:
    for scope, rule in _rules(game, "reads_die", throw) if throw.name == "attack" else ():
        if rule.value in faces:
            say(game, scope, f"each {rule.value} is a {rule['as']}.")
            faces = tuple(rule["as"] if face == rule.value else face for face in faces)
    return faces


def _replacements(rule: Node, faces: Faces, offered: Faces) -> Iterator[tuple[Faces, int]]:
    places = [place for place, face in enumerate(faces) if face in rule.get("showing", FACES)]
    for new in sorted(offered) if places else ():
        if rule.get("every"):
            yield tuple(new if place in places else face for place, face in enumerate(faces)), new
        else:
            yield from ((_with(faces, place, new), new) for place in places)


def _replaced(game: Game, throw: Throw, faces: Faces, used: tuple[Hashable, ...] = ()) -> Faces:
    """The active player first, and round until both pass."""
    for scope, rule in _rules(game, "replace_die", throw):
        means, worth = (scope.holder.name, id(rule)), partial(_worth, throw, scope.side)
        offered = tuple(FACES) if rule.value == "rolled" else _faces_on_offer(game, scope, rule)
        best, face = max(_replacements(rule, faces, offered), key=lambda way: worth(way[0]), default=(faces, 0))
        if means in used or worth(best) <= worth(faces):
            continue
        if bar := _guard(game, throw, own_figure(game, scope), lambda guard: bool(guard.get("no_replacing"))):
            if is_wanted(game, scope, rule):
                say(game, bar, f"{scope.text.name} cannot replace a die of this roll.")
        elif is_used(game, scope, rule):
            if rule.value == "rolled":
                with game.within(faces, used, means):
                    offered = (text_die(game, scope, own_figure(game, scope)),)
                best, face = max(_replacements(rule, faces, offered), key=lambda way: worth(way[0]))
                if worth(best) <= worth(faces):
                    return _replaced(game, throw, faces, (*used, means))
            _take_from_card(game, scope, rule, face)
            say(game, scope, f"the roll of {listing(faces)} becomes {listing(best)}.")
            return _replaced(game, throw, best, (*used, means))
    return faces
