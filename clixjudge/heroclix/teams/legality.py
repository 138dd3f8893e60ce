"""Every check of a force under one edition."""

from clixjudge.core.names import fold, listing
from clixjudge.heroclix.cards.cautions import cautions_of
from clixjudge.heroclix.teams.build_rules import BuildRules
from clixjudge.heroclix.teams.copies import check_copies
from clixjudge.heroclix.teams.feats import check_conditions, check_feats
from clixjudge.heroclix.teams.force import TAKEN_AS_LISTED, Findings, Force
from clixjudge.heroclix.teams.gear import check_gear
from clixjudge.heroclix.teams.id_cards import check_id_cards
from clixjudge.heroclix.teams.prices import check_points
from clixjudge.heroclix.teams.sideline import check_sideline
from clixjudge.heroclix.teams.tarot import check_tarot
from clixjudge.heroclix.teams.wording import check_wording

# The problem code for each kind of element, in an edition that lacks it.
_CODES = {
    "feat": "feats",
    "battlefield-condition": "conditions",
    "equipment": "equipment",
    "terrain-marker": "objects",
    "tarot-card": "tarot",
    "one-shot": "sideline",
    "mystery-card": "sideline",
}


def check_force(force: Force, rules: BuildRules, findings: Findings) -> int:
    """Adds all that it finds to `findings`, and returns the points spent."""
    points = check_points(force, rules, findings)
    _check_has_a_character(force, rules, findings)
    _check_elements(force, rules, findings)
    check_copies(force, rules, findings)
    check_sideline(force, rules, findings)
    check_gear(force, rules, findings)
    if rules.id_cards:
        check_id_cards(force, findings)
    if "feat" in rules.kinds:
        check_feats(force, findings)
    if "battlefield-condition" in rules.kinds:
        check_conditions(force, findings)
    if force.tarot and "tarot-card" in rules.kinds:
        check_tarot(force, findings)
    check_wording(force, findings)
    return points


def _check_has_a_character(force: Force, rules: BuildRules, findings: Findings) -> None:
    needed = "a character" if rules.bystanders_suffice else "a character that is not a bystander"
    if force.figures if rules.bystanders_suffice else force.characters:
        findings.step(f"The force has {needed}.", "starting-force")
    else:
        findings.problem(
            "no-character", f"The force needs {needed}.", "starting-force", "Add a character.", wants_more=True
        )


def _check_elements(force: Force, rules: BuildRules, findings: Findings) -> None:
    for text in force.unverified:
        findings.doubt("The list", text)
    checked = (*rules.kinds, "map", *(("id-card",) if rules.id_cards else ()))
    for element in (*force.elements, *force.sideline, *force.tarot, *force.maps):
        kind = element.kind.replace("-", " ")
        if element.kind in _CODES and element.kind not in rules.kinds:
            text = f"{element.label} cannot be played: this edition allows no {kind} in a force."
            findings.problem(_CODES[element.kind], text, "starting-force", f"Drop {element.name}.")
        elif element.kind not in checked and not element.allowed_by:
            findings.doubt(element.label, f"The building rules for its type, {kind}, are not checked.")
        elif not (element.card or element.standard):
            findings.doubt(element.label, TAKEN_AS_LISTED)
        printed = {fold(word) for word in (element.card or {}).get("keywords", ())}
        if element.card and (added := [word for word in element.keywords or () if fold(word) not in printed]):
            findings.doubt(element.label, f"The list gives it {listing(added)}, which its card does not show.")
        for caution in cautions_of(element.card or {}):
            if caution.on_points and not caution.on_start:
                findings.doubt(element.label, caution.text)
