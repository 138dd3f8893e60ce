"""Carrying out a situation's actions in order."""

import re
from collections.abc import Callable, Hashable
from typing import Any

from clixjudge.core import resolution
from clixjudge.core.dice import Asker, Choice, Option, Roll
from clixjudge.core.errors import Illegal, NeedsInput, inside
from clixjudge.core.hints import key, off_page
from clixjudge.core.marks import standing
from clixjudge.core.names import Vocabulary, counted, fold, listing
from clixjudge.core.squares import squares_of
from clixjudge.heroclix.actions.give import give_action
from clixjudge.heroclix.actions.turns import apply_outside, end_turn_if_over, require_game_on
from clixjudge.heroclix.cards.profile import Text
from clixjudge.heroclix.combat.scoring import ending
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.offering import with_taken
from clixjudge.heroclix.engine.record import Record
from clixjudge.heroclix.language.node import walk
from clixjudge.heroclix.model.action_spec import OUTSIDE, USING, Action
from clixjudge.heroclix.model.action_types import ATTACKS, OWN
from clixjudge.heroclix.model.stand_ins import all_pieces
from clixjudge.heroclix.model.state import Figure, State
from clixjudge.heroclix.queries.bearing import MAY, NO
from clixjudge.heroclix.queries.missing_choices import NOTHING, Opening, if_all_alike, ways_to_have_chosen
from clixjudge.heroclix.queries.setup import Setup
from clixjudge.heroclix.queries.starting_counters import leave_to_the_start
from clixjudge.heroclix.queries.unapplied import Unapplied, check_first, left_out, merged, note_unused_powers

_STAYS_OUTSIDE = (
    "by", "rolls", "reroll", "reroll_for", "modifiers", "replace", "grant", "applied", "cancel", "given_as", "choices",
    "adjust",
    "texts", "declining",
)  # fmt: skip

_GONE = {"sideline": "goes to the Sideline", "off-map": "leaves the map", "card": "goes onto a card"}
_GENERATING = ("generate", "generate_from", "generate_copy")


class Resolution(resolution.Resolution[State, Record]):
    """With the card text that the actions left out, and the figures that took part."""

    def __init__(self, state: State, record: Record) -> None:
        super().__init__(state, record)
        self.unapplied: list[Unapplied] = []
        self.involved: set[str] = set()
        # The texts that needed a choice from the start of the game, each with its figure.
        self.unchosen: list[tuple[str, Text]] = []


def actions_of(setup: Setup, state: State) -> list[Action]:
    """The situation's actions, checked. An attack `using` Charge or the like is that action, with no step taken."""
    game, actions = Game(setup.edition, state), []
    for index, action in enumerate(setup.situation.actions):
        with inside("actions", index):
            _check_action(game, action)
        powers = (setup.edition.powers.get(ability) for ability in action.using)
        host = next((p for p in powers if p and p.allowance and OWN in p.actions and not action.strikes), None)
        if host and action.do in ATTACKS:
            given = {field: getattr(action, field) for field in action.model_fields_set}
            outer = {field: given.pop(field) for field in (*_STAYS_OUTSIDE, "path") if field in given}
            given["using"] = tuple(ability for ability in action.using if ability != host.id)
            inner = Action.model_construct(**given)
            action = Action.model_construct(do=host.id, then=(inner,), **outer)
        actions.append(with_taken(action, [each for each in setup.taken if each.action == index + 1]))
    return actions


def _check_action(game: Game, action: Action) -> None:
    """That every figure and square in an order exists, whether or not the dice would lead to it."""
    for part in action.with_inner():
        _check_texts(game, part)
        for field, name in part.names():
            with inside(field):
                if not (game.state.cards.may_bring(name) and _may_generate(game)):
                    game.named(name)
        for field, place in part.places():
            with inside(field):
                for square in squares_of(place):
                    game.board.map.require(square)


def _may_generate(game: Game) -> bool:
    """A piece that lies on the map may be equipped by an earlier action of the file."""
    texts = (text for piece in all_pieces(game.state) for text in piece.profile.texts)
    lying = (word for text in texts for effect in text.meaning for word in effect.mentions)
    return not game.words.isdisjoint(_GENERATING) or any(word in _GENERATING for word in lying)


def _check_texts(game: Game, action: Action) -> None:
    """A word in `using` that is no power must be a text's name."""
    if not (action.texts or action.declining):
        return
    holders = (*game.state.figures, *game.pieces)
    profiles = (*(holder.character.profile for holder in holders), *game.state.cards.profiles.values())
    names = [text.name for profile in profiles for text in profile.texts] + [each.text for each in game.state.lasting]
    names += [piece.name for piece in all_pieces(game.state)] + [profile.name for profile in profiles[len(holders) :]]
    if "marker" in game.words and not {*action.texts, *action.declining} <= {*names}:
        # An earlier action of the file may generate one.
        nodes = (node for profile in profiles for text in profile.texts for node in walk(text.meaning))
        names += [
            node.get("name", f"{node.value} marker") for node in nodes if node.word == "marker" and "text" in node
        ]
    for field, words in (("using", action.texts), ("declining", action.declining)):
        known = Vocabulary(USING.noun, {**(USING.names if field == "using" else {}), **dict.fromkeys(names, ())})
        for word in words:
            with inside(field):
                if not known.matches(word):
                    known.find(re.sub(r"#\d+$", "", word))


def play(setup: Setup, game: Game, action: Action) -> None:
    if action.do != "set":
        require_game_on(game)
    for name in (*action.target, *filter(None, (action.by,))):
        if game.state.cards.may_bring(name) and not Vocabulary("figure", [f.name for f in game.state.figures]).matches(
            name
        ):
            raise Illegal(f"{name} has not been generated.", "traits")
    if action.do == "start-game":
        leave_to_the_start(game)
    if action.do in OUTSIDE:
        apply_outside(game, action, setup.set_fields)
    else:
        give_action(game, action)
    end_turn_if_over(game, action)


def take_stock(result: Resolution, game: Game, action: Action) -> None:
    """Note what the action left out. `game` stands as it did before the action."""
    parts = list(action.with_inner())
    result.unapplied += left_out(game, parts, stopped=result.stopped)
    result.unchosen += [(doubt.holder, text) for doubt, text in game.record.doubts.items() if doubt.is_a_choice]
    note_unused_powers(game, parts, stopped=result.stopped is not None)
    result.involved.update(name for name, _ in game.record.involved)
    game.record.involved.clear()
    game.record.doubts.clear()
    game.record.unread_met.clear()
    game.record.unread_live.clear()


class _Careful(Asker):
    """Has the judge check unread text before a die is rolled that the text may forbid."""

    def __init__(self, asker: Asker, to_check: Callable[[], list[Unapplied]]) -> None:
        self.asker, self.to_check, self.checked = asker, to_check, set[Unapplied]()

    def roll(self, roll: Roll) -> Any:
        new = [entry for entry in self.to_check() if entry.bears == MAY and entry not in self.checked]
        self.checked.update(new)
        if new and not self.asker.confirm([check_first(entry) for entry in new]):
            return super().roll(roll)
        return self.asker.roll(roll)

    def choose(self, choice: Choice) -> str:
        return self.asker.choose(choice)

    def wants(self, option: Option) -> bool | None:
        return self.asker.wants(option)


def resolve(setup: Setup, asker: Asker | None = None) -> Resolution:
    start = with_choices(setup, asker, lambda state: _outcome(_resolve(setup, state, Record())))
    if isinstance(start, Resolution):
        return start
    # Choices were compared without the themes, so the two are not supposed together.
    unthemed = None if start.supposed else _without_themes(setup, start.state)
    if unthemed or start.answered:
        _forget_standing_doubts(setup.record)
    result = _resolve(setup, unthemed or start.state, setup.record, asker)
    result.state = result.state._replace(themes=()) if unthemed else result.state
    # A choice that was only supposed, since any would do, is not handed back as made.
    result.state = start.without_supposed(result.state)
    return result


def _forget_standing_doubts(record: Record) -> None:
    """Who has which powers was weighed for the opening position, and each action weighs it again."""
    for doubt in [doubt for doubt in record.doubts if doubt.word not in ("", "when")]:
        del record.doubts[doubt]


def _without_themes(setup: Setup, state: State) -> State | None:
    """The position with no side themed, if a missing theme is in doubt but none would matter."""
    if state.themes or "themed" not in Game(setup.edition, state).words:
        return None
    from clixjudge.heroclix.queries.missing_themes import if_themes_are_alike
    from clixjudge.heroclix.texts.conditions import THEMED

    trial, lacking = _resolve(setup, state, Record()), [THEMED.format(side) for side in state.sides]
    # What follows an open question cannot be compared.
    if isinstance(trial.stopped, NeedsInput) or not any(entry.lacking in lacking for entry in _to_check(trial)):
        return None

    def outcome(themed: State) -> object:
        result = _resolve(setup, themed, Record())
        return result.state._replace(themes=()), result.verdicts, str(result.stopped), _to_check(result)

    if unthemed := if_themes_are_alike(setup.edition, state, outcome):
        setup.record.assume(standing("No theme is given, and the ruling ends alike with any or none."))
    return unthemed


def _to_check(result: Resolution) -> set[Unapplied]:
    return {entry._replace(weight=0) for entry in result.unapplied if entry.bears == MAY}


def _outcome(result: Resolution) -> tuple[Resolution, Hashable]:
    figures = tuple((f.name, f.click, f.at, f.tokens, f.counters) for f in result.state.figures)
    return result, (
        figures,
        result.state.players,
        result.action,
        result.stopped and result.stopped.status,
        tuple(result.verdicts),
    )


def with_choices(
    setup: Setup, asker: Asker | None, trial: Callable[[State], tuple[Resolution, Hashable]]
) -> Opening | Resolution:
    """The opening position, with each missing choice that matters asked for; or the ruling that stops to ask."""
    state, seen, supposed = setup.state(), set(), []
    if not any(text.chooses_at_start for figure in state.figures for text in figure.character.profile.texts):
        return Opening(state)
    # Each position is tried once. It is kept beside its result, so that its id stays its own.
    results: dict[int, tuple[State, tuple[Resolution, Hashable]]] = {}

    def tried(way: State) -> tuple[Resolution, Hashable]:
        if id(way) not in results:
            results[id(way)] = way, trial(way)
        return results[id(way)][1]

    while missing := next((each for each in tried(state)[0].unchosen if each not in seen), None):
        seen.add(missing)
        holder, text = missing
        ways = ways_to_have_chosen(setup.edition, state, holder, text) if holder in setup.names.names else {}
        alike = if_all_alike(ways, lambda way: tried(way)[1])
        # A trial ends at the first question, but the ruling goes on with the answer, and the ways may part after it.
        cut_short = bool(alike and asker and len(ways) > 1 and isinstance(tried(alike)[0].stopped, NeedsInput))
        if alike and not cut_short:
            # An answer may bring a text into doubt that the others do not.
            state = max(filter(None, ways.values()), key=lambda way: len(_to_check(tried(way)[0])))
            supposed.append((holder, text.name))
            why = "nothing listed could have been" if set(ways) == {NOTHING} else "every choice ends alike"
            setup.record.assume(standing(f"What was chosen for {text.name} is not given, and {why}."))
        elif len(ways) > 1 and all(ways.values()):
            prompt = f"What was chosen for {text.name} as the game began?" + off_page(f" Give it as {key('chosen')}.")
            try:
                state = ways[(asker or Asker()).choose(Choice(text.name, holder, prompt, tuple(ways)))] or state
            except NeedsInput as stop:
                if cut_short:
                    continue
                asking = Resolution(state, setup.record)
                asking.stopped, asking.action = stop, 1
                return asking
    return Opening(state, tuple(supposed), answered=bool(seen))


def _resolve(setup: Setup, start: State, record: Record, asker: Asker | None = None) -> Resolution:
    result = Resolution(start, record)
    if asker:
        asker = _Careful(asker, lambda: merged(left_out(Game(setup.edition, result.state, record=record))))

    def ruled(game: Game, action: Action) -> str:
        before, record.headlines = game.state, []
        play(setup, game, action)
        _note_idle_answers(game, action)
        return _verdict(game, action, before)

    resolution.run_actions(
        result,
        actions_of(setup, result.state),
        lambda state: Game(setup.edition, state, asker, record),
        ruled,
        lambda action: take_stock(result, Game(setup.edition, result.state, record=record), action),
    )
    if not result.stopped or isinstance(result.stopped, NeedsInput):
        record.drop_idle_asides(only_mark=bool(result.stopped))
    if not setup.situation.actions:
        result.unapplied += [e._replace(bears=NO) for e in left_out(Game(setup.edition, start, record=record))]
    return result


def _note_idle_answers(game: Game, action: Action) -> None:
    for name in dict.fromkeys(name for part in action.with_inner() for name in part.choices):
        if fold(name) not in game.asked:
            game.record.assume(f'Nothing asked for the choice "{name}", so it changes nothing.')


def _verdict(game: Game, action: Action, before: State) -> str:
    headlines, actor = game.record.headlines, action.by and game.named(action.by).name
    pairs = zip(before.figures, game.state.figures, strict=False)
    # The one who acted comes last, since the question is mostly about somebody else.
    changed = [pair for pair in pairs if pair[0] != pair[1]]
    changed.sort(key=lambda pair: pair[0].name == actor)
    healed = any(step.rule == "healing" for step in game.record.steps)
    told = ((now, _news(was, now, action, actor, healed=healed)) for was, now in changed)
    changes = [f"{now.label} {listing(news)}" for now, news in told if news]
    changes += [f"{new.label} {_arrival(new)}" for new in game.state.figures[len(before.figures) :]]
    if not changes and (not headlines or headlines[-1].hit):
        changes = ["no damage is taken" if headlines else "legal, and nothing changes"]
    opening = ", then ".join(headline.words for headline in headlines)
    text = ": ".join(filter(None, (opening, "; ".join(changes))))
    named = headlines[0].named if headlines else bool(changed)
    return f"{text if named else text[0].upper() + text[1:]}.{_end_of_game(game, before)}"


def _end_of_game(game: Game, before: State) -> str:
    """Forces whose points are not known are only a sketch, and no game."""
    end, figures = ending(game), game.state.figures
    sketch = not game.placed or any(f.character.points is None and not f.character.bystander for f in figures)
    if end is None or (end.unless and sketch and not end.by_points) or ending(Game(game.edition, before)):
        return ""
    result = f"{end.winner} wins" if end.winner else "the victory points decide"
    if end.unless:
        return f" If {end.unless}, the game is over and {result}."
    game.step(f"The game is over, since {end.why}: {result}.", end.rule)
    return f" The game is over, since {end.why}: {result}."


def _arrival(figure: Figure) -> str:
    if not figure.in_play:
        return "is generated, and is not on the map"
    return f"comes onto {'/'.join(map(str, figure.at)) or 'the map'}"


def _news(was: Figure, now: Figure, action: Action, actor: str | None, *, healed: bool) -> list[str]:
    lost, news = now.damage - was.damage, []
    if now.click is None:
        return ["is removed from the game" if now.removed else "is KO'd"] if was.click else []
    if (
        not now.in_play
        and (now.zone != was.zone or now.character.bare is not was.character.bare)
        and action.do != "set"
    ):
        return [] if was.zone == now.zone else [_GONE[now.zone]]
    if now.in_play and was.zone != now.zone:
        return [f"{_arrival(now)}, on click {now.click}"]
    if now.side != was.side and action.do != "set":
        news.append(f"is now on {now.side}'s side")
    if now.character.bare is not was.character.bare and action.do != "set":
        news.append(f"is replaced by {now.character.profile.name or now.label} on click {now.click}")
    elif lost and lost != now.click - (was.click or 0) and "life_tokens" not in now.character.mentions:
        # It was also healed or turned, so no one number of clicks is true.
        news.append(f"is damaged and ends on click {now.click} (from click {was.click})")
    elif lost:
        news.append(f"loses {counted(lost, 'click')} (click {was.click} to {now.click})")
    elif now.click != was.click:
        turned = "heals to" if healed and now.click < (was.click or 0) else "is turned to"
        news.append(f"{turned if action.do != 'set' else 'is on'} click {now.click}")
    if now.at != was.at and now.at:
        news.append(f"ends on {'/'.join(map(str, now.at))}")
    earned = now.name == actor and now.tokens > was.tokens
    if now.tokens != was.tokens and not earned:
        news.append(f"has {counted(now.tokens, 'token')}")
    return news
