"""Applying the understood text of a list, so that each check finds its exceptions marked on the elements."""

from collections.abc import Callable

from clixjudge.core.hints import phrase
from clixjudge.core.names import counted, fold, listing
from clixjudge.heroclix.engine.edition import Edition
from clixjudge.heroclix.teams.build_rules import BuildRules
from clixjudge.heroclix.teams.card_text.equipment import assign
from clixjudge.heroclix.teams.card_text.finding import AT_HOME, Said, effects_in
from clixjudge.heroclix.teams.card_text.keywords import ways_to_gain
from clixjudge.heroclix.teams.card_text.listed import Listed, picks_figures
from clixjudge.heroclix.teams.card_text.places import allow_places
from clixjudge.heroclix.teams.copies import namesakes_in
from clixjudge.heroclix.teams.force import Element, Findings, Force, Trait
from clixjudge.heroclix.teams.themes import find_themes
from clixjudge.heroclix.texts.building import payments
from clixjudge.heroclix.texts.scope import Unknown


def with_text_applied(force: Force, rules: BuildRules, edition: Edition, findings: Findings) -> Force:
    members, size = [*force.elements, *force.sideline], len(force.elements)
    sidelined = range(size, len(members))
    for said in _in_edition(effects_in(members, sidelined), sidelined, rules):
        if said.effect.word == "buy":
            members[said.place] = _bought(members[said.place], said, rules, findings)
    effects = _in_edition(effects_in(members, sidelined), sidelined, rules)
    if not rules.alternate_cards:
        for said in (said for said in effects if said.effect.word == "requires"):
            text = f"{said.source} is not checked: this edition's book has no alternate cards."
            findings.doubt(said.element.label, text)
            members[said.place] = members[said.place]._replace(card_checked=True)
        effects = [said for said in effects if said.effect.word != "requires"]
    if namesakes_in(force):
        effects = [said for said in effects if "team-up" not in said.element.properties]
    listed = Listed(edition, tuple(members), sidelined)
    force = force._replace(gains=ways_to_gain(listed, effects, findings) if rules.themes else ())
    listed.give_themes([theme.keyword for theme in find_themes(force, rules.themes, Findings())[0]])
    # Where the edition has no Sideline, no text can put anything there.
    placing = [said for said in effects if rules.sideline or said.effect.word != "sideline_allows"]
    allow_places(listed, placing, members, findings)
    if rules.equipment_is_assigned:
        assign(listed, effects, members, findings)
    exclusive: dict[tuple[str, int], Said] = {}
    for said in effects:
        try:
            if said.effect.word in _CHECKS and listed.holds(said, said.effect.get("if")):
                members[said.place] = _CHECKS[said.effect.word](listed, said, members[said.place], findings)
            if picks_figures(said.effect):
                members[said.place] = _choice(listed, said, members[said.place], exclusive, findings)
        except Unknown as problem:
            findings.doubt(said.element.label, f"{said.source} is not applied: it turns on {problem.lacking}.")
    return force._replace(elements=tuple(members[:size]), sideline=tuple(members[size:]))


def _in_edition(effects: list[Said], sidelined: range, rules: BuildRules) -> list[Said]:
    """A text does nothing from a Sideline, or from a kind of card, that the edition lacks. The list is illegal."""
    effects = [said for said in effects if said.element.kind in rules.kinds or said.element.kind not in AT_HOME]
    return [said for said in effects if rules.sideline or said.place not in sidelined]


def _bought(element: Element, said: Said, rules: BuildRules, findings: Findings) -> Element:
    """What was paid is given as a trait, or else as the points above a value of the card."""
    price: int = said.effect.value
    most: int | None = said.effect.get("most")
    rule = "optional-traits" if rules.optional_traits else "point-values"

    def is_possible(paid: int) -> bool:
        return price != 0 and paid % price == 0 and 0 <= paid // price <= (paid // price if most is None else most)

    traits = [trait for trait in element.traits if fold(trait.name) == fold(said.name)]
    values, points = (element.card or {}).get("points", ()), element.points or 0
    bases = [value for value in values if is_possible(points - value)]
    if bases and not traits and points not in values:
        traits = [Trait(said.name, points - max(bases))]
        element = element._replace(points=max(bases), traits=(*element.traits, *traits))
    if not is_possible(paid := sum(trait.points for trait in traits)):
        limit = "" if most is None else f", at most {counted(most, 'time')}"
        text = f"{said.source} is listed at {paid}, but adds {price} at a time{limit}."
        findings.problem("point-value", text, rule, "Correct what is paid for it.")
    elif paid:
        findings.step(f"{said.source} is bought {counted(paid // price, 'time')}, for {paid:+}.", rule)
    return element._replace(bought=(*element.bought, fold(said.name)))


def _choice(
    listed: Listed, said: Said, element: Element, exclusive: dict[tuple[str, int], Said], findings: Findings
) -> Element:
    effect, chosen = said.effect, listed.chosen(said)
    if chosen is None:
        if effect.get("cost") or "exclusive" in effect:
            how = phrase("Say who is chosen, or none, with `chosen`.", page="Ask the player who is chosen.")
            text = f"{said.source} may cost points or bar a choice. {how}"
            findings.doubt(element.label, text)
        return element
    who = effect.get("build_choice") or effect["who"]
    code, rule = ("sideline", "sideline") if said.place in listed.sidelined else ("point-value", "traits")
    names = listing(listed.members[place].name for place in chosen)
    able = listed.candidates(said, who)
    faults = [f"takes {effect['count']}, not {len(chosen)}"] * (len(chosen) > effect["count"])
    for place in chosen:
        name = listed.members[place].name
        if place not in able or not listed.fits(said, who, place):
            faults.append(f"cannot choose {name}")
        if "exclusive" in effect:
            first = exclusive.setdefault((fold(effect["exclusive"]), place), said)
            if first is not said:
                # A text of the figure's own may let it be chosen twice.
                text = f"{first.source} chooses it too, which only its own text could allow."
                findings.doubt(name, f"{said.source} chooses it as {effect['exclusive']}, but {text}")
    for fault in faults:
        if effect.word == "build_choice" and (effect.get("cost") or said.place in listed.sidelined):
            findings.problem(code, f"{said.source} {fault}.", rule, "Choose again.")
        else:
            findings.doubt(element.label, f"{said.source} {fault}. The force may still play with another choice.")
    if not chosen or effect.word != "build_choice":
        return element
    cost = payments(listed.game, listed.scope(said._replace(meaning=(effect,))))[1]
    if not faults:
        findings.step(f"{said.source} chooses {names}" + (f", for {cost} points." if "cost" in effect else "."), rule)
    return element._replace(surcharge=element.surcharge + cost)


def _card_for(listed: Listed, said: Said, element: Element, findings: Findings) -> Element:
    values = listing(said.effect.value, "or")
    if element.points in said.effect.value:
        findings.step(f"{element.label} is the card to use at {element.points} points.", "point-values")
    else:
        findings.doubt(element.label, f"This card is for {values} points: use the figure's card for {element.points}.")
    return element._replace(card_checked=True)


def _requires(listed: Listed, said: Said, element: Element, findings: Findings) -> Element:
    if listed.holds(said, said.effect.value):
        findings.step(f"The force meets the requirement of {said.source}.", "team-up-cards")
    else:
        text = f"The force does not meet the requirement of {said.source}, so this card cannot be used."
        findings.doubt(element.label, f"{text} The figure may play with its ordinary card.")
    return element._replace(card_checked=True)


def _force_limit(listed: Listed, said: Said, element: Element, findings: Findings) -> Element:
    held = [each.label for at, each in enumerate(listed.members) if listed.fits(said, said.effect["of"], at)]
    most = said.effect.value
    if len(held) <= most:
        findings.step(f"{said.source} allows {most}, and the force has {len(held)}.", "traits")
    else:
        text = f"{said.source} allows {most}, and the force has {len(held)}: {listing(held)}."
        findings.problem("unique", text, "traits", f"Keep {most}.")
    return element


_CHECKS: dict[str, Callable[[Listed, Said, Element, Findings], Element]] = {
    "card_for": _card_for,
    "requires": _requires,
    "force_limit": _force_limit,
    "not_unique": lambda listed, said, element, findings: element._replace(not_unique=True),
}
