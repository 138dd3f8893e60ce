"""Victory points, piece by piece."""

from clixjudge.core.errors import InputError
from clixjudge.core.names import counted, listing
from clixjudge.heroclix.teams.force import Element, places_of
from clixjudge.heroclix.teams.scoring.rules import GAP
from clixjudge.heroclix.teams.scoring.tally import Piece, Player, Tally, fallen, last_forms
from clixjudge.heroclix.vocabulary import FIGURE_TYPES

MOST_FOR_A_CAPTIVE = 50
_VP = "victory-points"
_IN_PLAY = "equipment or markers destroyed, card text, or a figure that came back"
_AS_DEFEATED_BY = "as that player's `defeated_by`"


def score_losses(tally: Tally, owner: Player) -> None:
    """What the others earn from this player's pieces during the game."""
    if owner.scored:
        tally.award(owner.name, owner, "events in play", owner.scored, _IN_PLAY, _VP)
    for piece in owner.pieces:
        element = piece.element
        if piece.unscored_by and (element.ko or piece.returned):
            tally.working.step(f"{owner.name}'s {element.label} is not scored, by {piece.unscored_by}.", _VP)
            continue
        if piece.returned:
            why = f"KO'd {counted(piece.returned, 'time')} before it came back"
            earner = tally.earner(owner, element.name, element.ko)
            tally.award(earner, owner, element.label, piece.returned * _value(tally, element), why, _VP)
        if element.kind == "feat" and tally.rules.feats:
            _feat(tally, owner, piece)
        elif piece.captive == "held":
            tally.working.step(f"{owner.name}'s {element.label} is still a captive, and scores nothing.", "capture")
        elif element.replaced_by:
            _replaced(tally, owner, element)
        elif element.ko:
            _knocked_out(tally, owner, piece)
        elif element.kind == "equipment" and tally.rules.elements and not _is_wiped(owner):
            _unequipped(tally, owner, element)


def score_survivors(tally: Tally, owner: Player) -> None:
    for piece in owner.figures:
        if piece.place == "force" and not piece.element.ko:
            tally.award(owner.name, owner, piece.element.label, _value(tally, piece.element), "survived", _VP)


def score_the_rest(tally: Tally, owner: Player, victor: str | None) -> None:
    """A defeated player's remaining elements. `victor` is who ended the game, if it was not by a KO."""
    for piece in owner.pieces:
        element = piece.element
        if fallen(element) or piece.unscored_by:
            continue
        if not piece.in_force:
            points, why = piece.price, "paid for on a defeated player's Sideline"
        elif element.kind == "map":
            points, why = element.cost, "the location bonuses of a defeated player"
        elif element.points is None:
            tally.working.assume(f"{element.label} has no known point value, and counts as 0.")
            continue
        else:
            points = _whole_value(tally, element) - _scored_so_far(tally, element)
            why = "left in a defeated force"
        if points:
            earner = _last_earner(tally, owner, element.name, owner.figures, victor)
            tally.award(earner, owner, element.label, points, why, _VP)


def _is_wiped(owner: Player) -> bool:
    return all(fallen(piece.element) for piece in owner.figures)


def _value(tally: Tally, element: Element) -> int:
    if element.points is None:
        raise InputError(f"The point value of {element.label} is not known: give its points.")
    printed = (element.card or {}).get("points", ())
    if len(printed) > 1 and not element.points_stated:
        tally.working.assume(f"{element.label} was played at {element.points}, its highest point value.")
    elif printed and element.points not in printed:
        tally.working.assume(
            f"{element.label} counts at the {element.points} stated, though its card says {listing(printed, 'or')}."
        )
    if element.card is None and element.id:
        tally.working.assume(f"{element.label} was not checked against a card, and counts at its stated points.")
    return max(element.cost, 0)


def _knocked_out(tally: Tally, owner: Player, piece: Piece) -> None:
    element, rules = piece.element, tally.rules
    figure, whose = element.kind in FIGURE_TYPES, f"{owner.name}'s {element.label}"
    if not figure and not rules.elements:
        return tally.working.step(f"{whose} is not a character, and scores nothing.", _VP)
    if not rules.generated and (piece.place == "generated" or (piece.place == "sideline" and not figure)):
        return tally.working.step(f"{whose} did not begin in the force, and scores nothing.", _VP)
    earner, points = tally.earner(owner, element.name, element.ko), _value(tally, element)
    why, rule = "KO'd" if piece.place == "force" else f"KO'd ({piece.place})", _VP
    if element.kind == "one-shot" and rules.scores_the_rest:
        why, rule = "used", "one-shots"
    if element.traits:
        why += f", {element.points} " + " ".join(f"{trait.points:+} for {trait.name}" for trait in element.traits)
        rule = "optional-traits" if rules.traits else GAP
    if element.by_archenemy and rules.archenemies:
        why, rule, points = f"{why} by its archenemy, so twice {points}", "archenemies", 2 * points
    elif element.by_archenemy:
        why += "; an archenemy earns no more in this edition"
    tally.award(earner, owner, element.label, points, why, rule)
    for source, more in (extra for extra in piece.extras if extra[1]):
        tally.award(earner, owner, element.label, more, f"added to its KO by {source}", "traits")
    if piece.captive:
        bonus = min(points, MOST_FOR_A_CAPTIVE)
        why = f"a released captive adds its value, {MOST_FOR_A_CAPTIVE} at most"
        tally.award(earner, owner, element.label, bonus, why, "capture")


def _whole_value(tally: Tally, element: Element) -> int:
    """What it is worth once it and all its replacements are gone."""
    return max(_value(tally, element), sum(_whole_value(tally, each) for each in element.replaced_by))


def _scored_so_far(tally: Tally, element: Element) -> int:
    if fallen(element):
        return _whole_value(tally, element)
    return sum(_scored_so_far(tally, each) for each in element.replaced_by)


def _replaced(tally: Tally, owner: Player, original: Element) -> None:
    rule = "replacing-characters"
    for each in original.replaced_by:
        if each.replaced_by:
            _replaced(tally, owner, each)
        elif each.ko:
            earner = tally.earner(owner, each.name, each.ko)
            tally.award(earner, owner, each.label, _value(tally, each), f"KO'd in place of {original.name}", rule)
    if not fallen(original):
        return None
    value, total = _value(tally, original), sum(_whole_value(tally, each) for each in original.replaced_by)
    if value <= total:
        return tally.working.step(f"{original.label}, at {value}, is worth no more than what replaced it.", rule)
    earners = [tally.earner(owner, form.name, form.ko) for form in last_forms(original)]
    if len(set(earners)) > 1:
        tally.working.step(f"The replacement of {original.label} that is listed last is taken to fall last.", GAP)
    why = f"its replacements are all KO'd, and its {value} is more than their {total}"
    tally.award(earners[-1], owner, original.label, value - total, why, rule)


def _called(owner: Player, name: str) -> list[Piece]:
    figures = owner.figures
    return [figures[place] for place in places_of([piece.element for piece in figures], name)]


def _unequipped(tally: Tally, owner: Player, equipment: Element) -> None:
    bearers = _called(owner, equipment.to) if equipment.to else []
    if not bearers or not all(fallen(piece.element) for piece in bearers):
        return
    if tally.rules.equipment_drops:
        text = f"{owner.name}'s {equipment.label} drops to the map, and does not score with its character."
        tally.working.step(text, "equipment")
    else:
        tally.working.assume(f"{equipment.label} outlived its character. If its card KOs it then, mark it KO'd.")


def _feat(tally: Tally, owner: Player, piece: Piece) -> None:
    feat = piece.element
    if feat.ko:
        earner = tally.earner(owner, feat.name, feat.ko)
        return tally.award(earner, owner, feat.label, _value(tally, feat), "a feat removed from the game", "feats")
    names = (feat.to, *piece.also_to) if feat.to else ()
    bearers = [] if names else owner.figures
    for name in names:
        if not (found := _called(owner, name)):
            known = listing(dict.fromkeys(each.element.name for each in owner.figures))
            raise InputError(f'{feat.label} is assigned to "{name}", but {owner.name} has only {known}.')
        if len({fallen(each.element) for each in found}) > 1:
            tally.working.assume(f"{feat.label} is on a {name} that survives. If not, mark the feat KO'd.")
        bearers += found
    if not all(fallen(each.element) for each in bearers):
        if not names and any(fallen(each.element) for each in bearers):
            tally.working.assume(f"{feat.label} is assigned to no character, so it scores only with the whole force.")
        return tally.working.step(f"{owner.name}'s {feat.label} is still in play, and scores nothing.", "feats")
    earner = _last_earner(tally, owner, feat.name, bearers, None, whole_force=not names)
    why = f"a feat that goes with {listing(names) if names else 'the last of the force'}"
    tally.award(earner, owner, feat.label, _value(tally, feat), why, "feats")


def _last_earner(
    tally: Tally, owner: Player, name: str, figures: list[Piece], victor: str | None, *, whole_force: bool = True
) -> str:
    """Who earned the last of these figures to fall."""
    fates = {form.ko for piece in figures for form in last_forms(piece.element) if form.ko or form.points}
    alike = next(iter(fates)) if len(fates) == 1 else None
    if whole_force:
        return tally.earner(owner, name, owner.defeated_by or victor or alike, _AS_DEFEATED_BY)
    return tally.earner(owner, name, alike)
