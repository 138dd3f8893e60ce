"""Force building, edition by edition."""

from clixjudge.heroclix.teams.build_rules import BuildRules, SidelineRules, ThemeRules

_GENERIC = (
    "Animal", "Armor", "Brute", "Celebrity", "Cosmic", "Deity", "Detective", "Future", "Herald", "Kid",
    "Martial Artist", "Monster", "Mutant", "Mystical", "Past", "Police", "Politician", "Psychic", "Reporter", "Robot",
    "Ruler", "Scientist", "Soldier", "Spy", "Teen", "Warrior",
)  # fmt: skip
_ALWAYS = ("character", "bystander", "object")
# The players' own cards, which older editions lack.
LATER_CARDS = {"one-shot": "One-Shots", "mystery-card": "mystery cards", "tarot-card": "tarot cards"}

BUILD_RULES = {
    "heroclix-2004": BuildRules(
        _ALWAYS,
        bystanders_suffice=True,
        archenemies=True,
        uniques_differ_by_number=False,
        special_objects=False,
        objects_are_bought=False,
    ),
    "heroclix-2008": BuildRules(
        (*_ALWAYS, "feat", "battlefield-condition"),
        ThemeRules(
            fewest=lambda build, generic: -(-build // (100 if generic else 150)),
            initiative=lambda size: size,
            rerolls=lambda size, generic: size // 2,
            generic=_GENERIC,
            cancels_a_condition=True,
        ),
        bystanders_suffice=True,
        objects_are_bought=False,
    ),
    "heroclix-2018": BuildRules(
        (*_ALWAYS, "equipment"),
        ThemeRules(
            fewest=lambda build, generic: 2,
            initiative=lambda size: size,
            rerolls=lambda size, generic: 0 if generic else min(size, 5),
            generic=(*_GENERIC, "Assassin", "Speedster"),
            generic_list_is_open=True,
        ),
        SidelineRules(3, 15),
        one_in_all=("prime",),
    ),
    "heroclix-2026": BuildRules(
        (*_ALWAYS, "equipment", "terrain-marker", "tarot-card", "mystery-card", "one-shot"),
        ThemeRules(fewest=lambda build, generic: 1, initiative=lambda size: 3, rerolls=lambda size, generic: 0),
        SidelineRules(2, 10),
        one_in_all=("prime", "title"),
        special_objects_are_unique=True,
        equipment_is_assigned=True,
        optional_traits=True,
        locations=True,
        alternate_cards=True,
        elements_must_cost=True,
        id_cards=True,
        one_special_terrain=True,
    ),
}
