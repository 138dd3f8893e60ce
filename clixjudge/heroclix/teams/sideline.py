"""The size of a Sideline, and what allows each element to be there."""

from clixjudge.core.names import fold, listing
from clixjudge.heroclix.teams.build_rules import BuildRules
from clixjudge.heroclix.teams.force import Element, Findings, Force
from clixjudge.heroclix.teams.id_cards import id_card_for
from clixjudge.heroclix.teams.wording import mentions, texts_of, who_may_waive

# These sit on the Sideline by their own rule, wherever the list puts them.
_AT_HOME = {"mystery-card": "mystery-cards", "one-shot": "one-shots"}


def check_sideline(force: Force, rules: BuildRules, findings: Findings) -> None:
    if not rules.sideline:
        if force.sideline:
            findings.problem("sideline", "This edition has no Sideline.", "starting-force", "Leave the Sideline out.")
        return
    held = [each for each in force.sideline if each.kind != "id-card"]
    held += [each for each in force.elements if each.kind in _AT_HOME]
    held = [each for each in held if each.kind in rules.kinds or each.kind not in _AT_HOME]
    most = rules.sideline.limit(force.build)
    for each in (each for each in held if each.uncounted):
        findings.step(f"{each.label} is outside the Sideline's limit, by {each.allowed_by}.", "sideline")
    count = sum(not each.uncounted for each in held)
    unsure = [each.may_be_spared_by for each in held if each.may_be_spared_by and not each.uncounted]
    text = f"The Sideline holds {count}, and {force.build} points allow {most}."
    if count <= most:
        if held:
            findings.step(text, "sideline")
    elif count - len(unsure) <= most:
        findings.doubt("Sideline", f"{text} {unsure[0]} may leave some out of the count.")
    elif waiver := who_may_waive(
        (*force.elements, *force.sideline), r"(against|towards?) [^.]*sideline|sideline limit"
    ):
        findings.doubt("Sideline", f"{text} The text of {waiver.name} may leave some out of the count.")
    else:
        findings.problem("sideline", text, "sideline", f"Take {count - most} off the Sideline.")
    for element in held:
        _check_place(force, rules, element, findings)


def _check_place(force: Force, rules: BuildRules, element: Element, findings: Findings) -> None:
    label = element.label
    if "unsidelineable" in element.properties:
        findings.problem("sideline", f"{label} cannot be on a Sideline.", "sideline", "Take it off the Sideline.")
    elif element.kind == "equipment" and element.to and rules.equipment_is_assigned:
        text = f"{label} is on the Sideline, so it cannot be assigned to {element.to}."
        findings.problem("equipment", text, "equipment", "Move it to the starting force, and pay for it.")
    elif element.kind in _AT_HOME:
        findings.step(f"{label} belongs on the Sideline.", _AT_HOME[element.kind])
    elif rules.id_cards and (card := id_card_for(force, element)):
        findings.step(f"{label} may be on the Sideline, through the ID card {card.label}.", "id-cards")
    elif shared := element.allowed_by or _shared_swap(force, element):
        findings.step(f"{label} may be on the Sideline, through {shared}.", "sideline")
    elif "sideline-active" in element.properties or mentions(element, "sideline"):
        findings.doubt(label, "Its own text speaks of the Sideline; check that it may start there.")
    elif callers := [each.name for each in force.elements if _may_call(each)]:
        findings.doubt(
            label, f"Check that the text of {listing(dict.fromkeys(callers), 'or')} allows it on the Sideline."
        )
    else:
        findings.doubt(label, "No known effect allows it on the Sideline.")


def _may_call(element: Element) -> bool:
    return element.kind == "id-card" or mentions(element, "sideline") or mentions(element, "replace ")


def _shared_swap(force: Force, element: Element) -> str | None:
    """A trait by which a character of the force is replaced with any other that has it."""
    own = {fold(text.get("name", "")) for text in texts_of(element)} - {""}
    for character in force.characters:
        for text in texts_of(character):
            wording = text.get("text", "")
            swaps = "replace" in wording and "with another character with this trait" in wording
            if swaps and fold(text.get("name", "")) in own:
                return f"{character.name}'s {text['name']}"
    return None
