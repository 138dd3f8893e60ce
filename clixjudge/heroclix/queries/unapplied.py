"""What a ruling left out: printed text, abilities that the edition lacks, and a map's own rules."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from clixjudge.core import hints
from clixjudge.core.errors import Illegal, InputError, NeedsInput
from clixjudge.core.marks import standing
from clixjudge.core.names import fold, listing
from clixjudge.heroclix.cards.profile import Text, unread
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.language.node import walk
from clixjudge.heroclix.model.action_spec import Action
from clixjudge.heroclix.model.action_types import ATTACKS
from clixjudge.heroclix.model.state import SIDELINE, Figure
from clixjudge.heroclix.queries.bearing import EARLIER, MAY, NO, Ruled, doubt_bears, unread_bears, unread_of
from clixjudge.heroclix.texts.altering import widened
from clixjudge.heroclix.vocabulary import SLOTS, SPECIAL, name_of

# Words that make a text more likely to bear on the part that its figure played.
_TELLING = {
    "close": r"\b(attacks?|hits?|misses|close|damage|penetrating|reroll)\b",
    "ranged": r"\b(attacks?|hits?|misses|range[d]?|damage|penetrating|reroll|line of fire)\b",
    "target": r"\b(targeted|would be|is hit|defense|reduce[sd]?|takes? damage|evade|stop|ko'd|is dealt|attacked)\b",
    "move": r"\b(moves?|moving|speed|break(s|ing)? away|carry|carried|terrain)\b",
    "healed": r"\bheal",
}
_STOPS = (".", "!", "?", '"', ")")
_OF_ANOTHER_TIME = r"force construction|establishing|beginning of the game|sideline|starting force"


class Unapplied(NamedTuple):
    figure: str | None
    name: str
    text: str
    bears: str = MAY
    # What the steps call its figure.
    owner: str = ""
    # For a text that is understood: what the situation would have to give.
    lacking: str = ""
    weight: int = 0


def check_first(entry: Unapplied) -> str:
    whose = f"{entry.owner}, {entry.name}" if entry.owner not in ("", entry.name) else entry.name
    needs = f" (it depends on {entry.lacking})" if entry.lacking else ""
    text = " ".join(entry.text.split())
    return f"Check first, {whose}{needs}: {text}{'' if text.endswith(_STOPS) else '.'}"


def _weight(wording: str, parts: Collection[str]) -> int:
    """Only the order of the texts depends on their words."""
    words = wording.lower()
    hits = sum(len(set(re.findall(_TELLING[part], words))) for part in parts if part in _TELLING)
    return hits + 5 * bool(parts) - 8 * bool(re.search(_OF_ANOTHER_TIME, words))


def _unknown(game: Game, figure: Figure, ability: str, takes_part: bool) -> Unapplied:
    undefined = ability.startswith("team-")
    text = f"This {'has no definition known for' if undefined else 'does not exist in'} {game.edition.name}"
    bears = MAY if takes_part or undefined else NO
    return Unapplied(figure.name, name_of(ability), f"{text}, so it was not applied.", bears, figure.label, weight=4)


def _texts_of(holder: Figure) -> list[Text]:
    """Those that show; and a special power whose slot is never white, which was mistyped and may be one of them."""
    character = holder.character
    if not holder.in_play:
        return [text for text in character.profile.texts if text.kind not in SLOTS or holder.zone == SIDELINE]
    clicks = [click for click in character.profile.dial if click]
    white = {slot for click in clicks for slot, power in zip(SLOTS, click.powers, strict=True) if power == SPECIAL}
    strays = [text for text in character.profile.texts if text.kind in SLOTS and text.kind not in white]
    return [*character.texts_on(holder.click or 0), *(text._replace(meaning=(unread(text.text),)) for text in strays)]


def _unread(game: Game, ruled: Ruled, holder: Figure) -> Iterator[Unapplied]:
    parts = ruled.parts.get(holder.name, ())
    for text in _texts_of(holder):
        for effect in unread_of(text):
            weight = _weight(effect.value, parts) + 10 * ((holder.name, effect) in game.record.unread_met)
            figure, owner = (None, "") if text.kind == "condition" else (holder.name, holder.label)
            bears = unread_bears(game, ruled, holder, text, effect)
            yield Unapplied(figure, text.name, effect.value, bears, owner, weight=weight)


def _undefined(game: Game, figure: Figure, takes_part: bool) -> Iterator[Unapplied]:
    """What the figure has that the edition, or the card's data, gives no meaning."""
    character, edition, bears = figure.character, game.edition, MAY if takes_part else NO
    click, profile = character.click(figure.click or 0), character.profile
    if click is None or not figure.in_play:
        return
    texts = character.texts_on(figure.click or 0)
    for slot, power in zip(SLOTS, click.powers, strict=True):
        if power == SPECIAL and all(text.kind != slot for text in texts):
            why = "The dial shows one, but its text is missing."
            yield Unapplied(figure.name, f"Special {slot} power", why, MAY, figure.label, weight=4)
    granted = [ability for text in texts for ability in text.grants]
    lent = (node.value for node in walk(tuple(e for text in texts for e in text.meaning)) if node.word == "can_use")
    granted += [ability for abilities in lent for ability in abilities if not ability.startswith("$")]
    for ability in (*click.powers, *profile.abilities, *character.powers, *granted):
        if ability and ability != SPECIAL and ability not in edition.powers:
            yield _unknown(game, figure, ability, takes_part)
        elif ability and ability in edition.powers and (rest := edition.powers[ability].left_out):
            yield Unapplied(figure.name, name_of(ability), rest, bears, figure.label, weight=4)
    if profile.size not in edition.size.abilities:
        why = f"This size does not exist in {edition.name}, so the figure counts as standard."
        yield Unapplied(figure.name, f"{profile.size.title()} size", why, bears, figure.label, weight=4)


def _doubted(game: Game, ruled: Ruled) -> Iterator[Unapplied]:
    holders = {holder.name: holder for holder in (*game.state.figures, *game.pieces)}
    for doubt, text in game.record.doubts.items():
        holder = holders.get(doubt.holder)
        printed = (t.text for each in holders.values() for t in each.character.profile.texts if t.name == text.name)
        wording = text.text or next(filter(None, printed), "") or _read_aloud(text)
        bears = doubt_bears(game, ruled, doubt, text)
        yield Unapplied(doubt.holder, text.name, wording, bears, holder.label if holder else "", doubt.lacking, 12)


def _read_aloud(text: Text) -> str:
    from clixjudge.heroclix.language.reading import reading

    return " ".join(map(reading, text.meaning))


def _of_the_map(game: Game) -> Iterator[Unapplied]:
    touched, printed = game.record.touched, game.board.map
    bears = MAY if touched and (not printed.special or touched & printed.special) else NO
    yield from (Unapplied(None, printed.name or "The map", rule, bears, weight=4) for rule in printed.special_rules)
    if touched & printed.special and not printed.special_rules:
        yield Unapplied(None, printed.name or "The map", "This is special terrain; its rule was not given.", weight=4)


def left_out(
    game: Game, actions: Sequence[Action] = (), *, open_events: Collection[str] = (), stopped: Exception | None = None
) -> list[Unapplied]:
    """All that was not run since the record was last cleared, less what the actions say was applied by hand."""
    record, parts = game.record, dict[str, set[str]]()
    for figure, played in record.involved.values():
        parts.setdefault(figure.name, set()).update(played)
    powers = {ability for action in actions for ability in (action.do, *action.using)}
    powers |= {"probability-control" for action in actions if action.reroll}
    powers |= {step.rule for step in record.steps}
    ruled = Ruled(parts, powers, open_events, isinstance(stopped, NeedsInput), isinstance(stopped, Illegal))
    # Each figure as it stood, and on every click that it showed since.
    holders = [*game.state.figures, *(figure for figure, _ in record.involved.values()), *game.pieces]
    found = [entry for holder in holders for entry in _unread(game, ruled, holder)]
    found += [entry for holder in holders for entry in _undefined(game, holder, holder.name in parts)]
    found += [*_doubted(game, ruled), *_of_the_map(game)]
    for action in actions:
        granted = ((game.named(name), ability) for name, abilities in action.grant.items() for ability in abilities)
        found += [_unknown(game, figure, a, True) for figure, a in granted if a not in game.edition.powers]
    applied = {fold(name): name for action in actions for name in action.applied}
    known = {fold(text.name) for holder in holders for text in holder.character.profile.texts}
    for key, name in applied.items():
        if key not in known and all(fold(entry.name) != key for entry in found):
            hint = f" Those not applied are {listing(dict.fromkeys(e.name for e in found))}." if found else ""
            raise InputError(f'No text is called "{name}".{hint}', ("applied",))
    return [entry for entry in found if fold(entry.name) not in applied]


def merged(entries: Iterable[Unapplied]) -> list[Unapplied]:
    """Each once, at its most telling, and those most likely to matter first."""
    ranked = sorted(entries, key=lambda entry: ((MAY, EARLIER, NO).index(entry.bears), -entry.weight))
    unique: dict[tuple[str | None, str, str], Unapplied] = {}
    for entry in ranked:
        unique.setdefault(entry[:3], entry)
    return list(unique.values())


def note_unused_powers(game: Game, actions: Sequence[Action], *, stopped: bool) -> None:
    """Say what a figure could have used but was not told to, unless the verdict says it."""
    record = game.record
    told = {each.whose for each in record.offering.unused} if record.offering and not stopped else set()
    named = {ability for action in actions for ability in (action.do, *action.using)}
    rolled = False
    for figure, parts in record.involved.values():
        for kind in parts.intersection(ATTACKS):
            rolled = True
            own = (p for p in game.usable(figure).powers if p not in game.edition.inherent and p.id not in named)
            powers = (widened(game, figure, p, kind, told=False) for p in own)
            if idle := [
                p.name
                for p in powers
                if ((kind in p.actions and "at" not in p.takes) or (p.optional and kind in p.bears_on))
                and f"{figure.label}'s {p.name}" not in told
            ]:
                how = f"{hints.phrase('name it in', options='name it with')} {hints.key('using')}"
                how = hints.phrase(how, page="tap its name")
                record.assume(f"{figure.label} does not use {listing(idle, 'or')}; to use one, {how}.")
    ready = {game.named(name).name for action in actions for name in action.reroll}
    ready |= (
        {name for number, name in record.offering.rerolled if number == record.action} if record.offering else set()
    )
    for figure in game.figures if rolled else ():
        if (
            game.has(figure, "probability-control")
            and figure.name not in ready
            and f"{figure.label}'s Probability Control" not in told
            and "probability-control" not in figure.this_turn
        ):
            how = hints.phrase("list it under", options="name it with")
            advice = hints.off_page(f"; if it would, {how} {hints.key('reroll')}")
            record.assume(standing(f"{figure.label} does not use Probability Control{advice}."))
