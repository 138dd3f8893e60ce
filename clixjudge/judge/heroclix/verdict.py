"""Whether a HeroClix ruling is settled, and the verdict that says so first."""

from collections.abc import Iterable, Sequence
from typing import Any

from clixjudge.core import hints
from clixjudge.core.errors import ClixJudgeError
from clixjudge.core.names import counted, listing
from clixjudge.core.ruling import Answer
from clixjudge.heroclix.engine.game import Game
from clixjudge.heroclix.engine.offering import Unused
from clixjudge.heroclix.engine.text_run import Offer
from clixjudge.heroclix.queries.bearing import MAY
from clixjudge.heroclix.queries.unapplied import Unapplied, check_first, merged
from clixjudge.judge.base.answers.kind import Facts
from clixjudge.judge.base.context import Context
from clixjudge.judge.base.ruling import ruling


def weighed_ruling(
    context: Context,
    game: Game,
    summary: str,
    *facts: Facts,
    unapplied: Iterable[Unapplied],
    stopped: ClixJudgeError | None = None,
    takes_options: bool = True,
) -> Answer:
    """A question about the board has no action, and so no way to name an optional text."""
    entries, offers = merged(unapplied), list(game.record.offers)
    labels = {holder.name: holder.label for holder in (*game.state.figures, *game.pieces)}
    game.record.names |= {entry.figure: entry.owner for entry in entries if entry.figure}
    to_check = [entry for entry in entries if entry.bears == MAY]
    unused = list(game.record.offering.unused) if game.record.offering and not stopped else []
    if offers and not takes_options:
        summary += f" Not counted, being optional: {listing(_whose(offer, labels) for offer in offers)}."
    elif (offers or unused) and hints.reader() is not hints.Reader.FILE:
        summary += f" {_to_type([*(Unused(_whose(o, labels), 'using', o.name) for o in offers), *unused], stopped)}"
    elif offers:
        summary += f" {_on_offer(offers, labels)}"
    if to_check:
        more = f" ({counted(len(to_check) - 1, 'more text')} to check below.)" if to_check[1:] else ""
        named = any(summary.startswith(label) for label in labels.values())
        result = summary if named else summary[0].lower() + summary[1:]
        summary = f"{check_first(to_check[0])}{more} Without {'them' if more else 'it'}: {result}"
    weighed = {"settled": not to_check, "offers": [offer._asdict() for offer in offers]}
    not_applied = [_written(entry) for entry in entries]
    return ruling(context, game.record, summary, *facts, Facts(weighed), not_applied=not_applied, stopped=stopped)


def _written(entry: Unapplied) -> dict[str, Any]:
    lacking = {"lacking": entry.lacking} if entry.lacking else {}
    return {"figure": entry.figure, "name": entry.name, "text": entry.text, "bears": entry.bears, **lacking}


def _whose(offer: Offer, labels: dict[str, str]) -> str:
    return (
        offer.name if labels.get(offer.figure, offer.name) == offer.name else f"{labels[offer.figure]}'s {offer.name}"
    )


def _to_type(unused: Sequence[Unused], stopped: ClixJudgeError | None) -> str:
    if hints.reader() is hints.Reader.PAGE:
        return f"Not used: {listing(each.whose for each in unused)}."
    acting = hints.reader() is hints.Reader.ACT
    words = [(each.field, f'"{each.word}"' if " " in each.word else each.word) for each in unused]
    ways = listing(dict.fromkeys(f"`{'' if acting else '--'}{field} {word}`" for field, word in words), "or")
    how = "`undo`, and add" if acting and not stopped else "add"
    return f"Not used: {listing(each.whose for each in unused)} (to use {'one' if unused[1:] else 'it'}, {how} {ways})."


def _on_offer(offers: Sequence[Offer], labels: dict[str, str]) -> str:
    texts = (_whose(offer, labels) for offer in offers)
    how = hints.phrase("name it in", options="name it with")
    return f"Not used: {listing(texts)} (to use {'one' if offers[1:] else 'it'}, {how} {hints.key('using')})."
