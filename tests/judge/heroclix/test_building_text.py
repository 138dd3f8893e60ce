"""`team` and `score` applying the text of invented cards."""

import json
import subprocess
import sys

import pytest
import yaml

from clixjudge import Judge
from clixjudge.core.errors import InputError
from clixjudge.judge.base.context import Context
from clixjudge.judge.heroclix.teams.team import checked
from clixjudge.library.files.document import Document

FRIENDS = "{side: friendly, keyword: Spy}"
GEM = "{element: one-shot, labelled: Gem}"
MEANINGS = {
    "Chief": f"{{theme_keyword: Guild, who: {FRIENDS}}}",
    "Patron": "{theme_keyword: Spy, who: {side: friendly, keyword: Cook}}",
    "Tutor": "{theme_keyword: Guild, who: friendly, count: 1}",
    "Drifter": "{theme_keyword: any, of: {side: friendly, other: true}}",
    "Mimic": "[{build_choice: {named: Agent}}, {theme_keyword: own, of: chosen}]",
    "Cosmos": "{theme_keyword: all}",
    "Jeweller": f"{{sideline_allows: {GEM}, count: 2, cost: waived, uncounted: true}}",
    "Hermit": f"{{sideline_allows: {GEM}, count: 1, cost: waived, only: true}}",
    "Caller": "{action: power, do: {generate_from: sideline, who: {keyword: Spy, points: {at_most: 30}}}}",
    "Smith": "{assignable: {element: equipment}, free: true}",
    "Hoarder": "{assignable: {element: equipment}, count: 2, free: true, total: 20, any_figure: true}",
    "Ghost": "{cannot: be-equipped}",
    "Lamp": "{force_limit: 1, of: {named: Lamp}}",
    "Stilts": "[{buy: 5, most: 3}, {force_allows: {named: Drone}, count: {paid: times}}]",
    "Idol": """[{build_choice: friendly, cost: 10, free_for: {keyword: Cook}, exclusive: Herald, active: sideline},
        {cannot: be-equipped, who: chosen, active: sideline},
        {extra_points: {paid: points}, who: chosen, active: sideline}]""",
    "Duo": "{requires: {exists: {named: Agent}}}",
    "Phantom": "{cannot: be-scored}",
    "Hunter": "{when: ko, by: self, do: {score: 10}}",
}


def card(name, points=50, meaning=None, wording="When building your force, it may score.", **more):
    texts = [{"name": "GIFT", "text": wording, **({"meaning": yaml.safe_load(meaning)} if meaning else {})}]
    for text in texts if meaning else ():
        text["meaning"] = text["meaning"] if isinstance(text["meaning"], list) else [text["meaning"]]
    return {
        "id": name.lower().replace(" ", ""),
        "name": name,
        "points": [points],
        "texts": texts * bool(wording),
        **more,
    }


def plain(name, points, **more):
    return card(name, points, wording="", **more)


MORE = {"Hoarder": {"size": "giant"}, "Duo": {"properties": ["alternate"]}}
CARDS = [
    *(card(name, 50, meaning, keywords=["Guild"], **MORE.get(name, {})) for name, meaning in MEANINGS.items()),
    plain("Agent", 30, keywords=["Spy"]),
    plain("Master", 60, keywords=["Spy"]),
    plain("Baker", 20, keywords=["Cook"]),
    plain("Drone", 0, type="bystander"),
    *(plain(name, 10, type="one-shot") for name in ("Red Gem", "Blue Gem", "Green Gem", "Snare")),
    *(plain(name, 10, type="equipment") for name in ("Sword", "Shield")),
    card("Wisp", 10, "{sideline_allows: self, cost: paid, active: sideline}", type="attachment"),
    card("Mumbler", wording="While building your force, take a One-Shot of the seventh sort without paying."),
]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("building-home")
    (home / "cards").mkdir()
    (home / "cards" / "mine.json").write_text(json.dumps({"version": 1, "cards": CARDS}))
    return home


def judged(home, written):
    return checked(Context("heroclix-2026", home), Document("team", yaml.safe_load(f"{{{written}}}")))[0]


@pytest.mark.parametrize(
    ("force", "themes"),
    [
        ("chief, agent, master", ["Guild"]),
        ("chief, agent, baker", []),
        ("chief, patron, baker", ["Guild"]),
        ("tutor, chief, baker", ["Guild"]),
        ("tutor, agent, baker", []),
        ("{card: tutor, chosen: {gift: Agent}}, chief, agent, baker", []),
        ("drifter, agent, master", ["Spy"]),
        ("{card: drifter, chosen: {gift: Cook}}, agent, master", []),
        ("mimic, agent, master", ["Spy"]),
        ("mimic, master, master", []),
        ("cosmos, agent, master", ["Spy"]),
    ],
)
def test_themes_with_gained_keywords(home, force, themes):
    answer = judged(home, f"force: [{force}]")
    assert ([theme["keyword"] for theme in answer["themes"]], answer["verdict"]) == (themes, "legal")


def test_the_step_names_the_text_and_the_choice(home):
    steps = [step["text"] for step in judged(home, "force: [tutor, chief, baker]")["steps"]]
    assert "Baker gains Guild, by Tutor's GIFT, if its player chooses Baker." in steps


@pytest.mark.parametrize(
    ("written", "points", "verdict"),
    [
        ("build: 100, force: [jeweller], sideline: [redgem, bluegem, greengem, snare]", 70, "legal"),
        ("build: 100, force: [chief], sideline: [redgem, bluegem, greengem]", 80, "illegal"),
        ("build: 100, force: [jeweller, chief], sideline: [snare]", 110, "unverified"),
        ("force: [hermit], sideline: [redgem]", 50, "legal"),
        ("force: [hermit], sideline: [redgem, bluegem]", 70, "legal"),
        ("force: [caller], sideline: [agent]", 50, "legal"),
        ("force: [caller], sideline: [master]", 50, "unverified"),
        ("force: [agent], sideline: [wisp]", 40, "legal"),
        ("force: [smith, {card: sword, to: Smith}]", 50, "legal"),
        ("force: [smith, agent, {card: sword, to: Agent}]", 90, "legal"),
        ("build: 50, force: [smith, sword]", 60, "unverified"),
        ("force: [smith, {card: sword, to: Smith}, {card: shield, to: Smith}]", 60, "illegal"),
        ("force: [hoarder, {card: sword, to: Hoarder}, {card: shield, to: Hoarder}]", 50, "legal"),
        ("force: [ghost, {card: sword, to: Ghost}]", 60, "illegal"),
        ("force: [ghost, agent, {card: sword, to: Agent}]", 90, "legal"),
        ("force: [lamp]", 50, "legal"),
        ("force: [lamp, lamp]", 100, "illegal"),
        ("force: [{card: stilts, points: 60}, drone, drone]", 60, "legal"),
        ("force: [{card: stilts, traits: gift}, drone, drone]", 55, "illegal"),
        ("force: [{card: stilts, points: 70}]", 70, "illegal"),
        ("force: [agent], sideline: [idol]", 30, "unverified"),
        ("force: [agent], sideline: [{card: idol, chosen: {gift: none}}]", 30, "legal"),
        ("force: [agent], sideline: [{card: idol, chosen: {gift: Agent}}]", 40, "legal"),
        ("force: [baker], sideline: [{card: idol, to: Baker}]", 20, "legal"),
        ("force: [agent, {card: sword, to: Agent}], sideline: [{card: idol, to: Agent}]", 50, "illegal"),
        ("force: [duo, agent]", 80, "legal"),
        ("force: [duo, baker]", 70, "unverified"),
        ("build: 100, force: [mumbler, chief], sideline: [snare]", 110, "unverified"),
        ("build: 100, force: [mumbler, master]", 110, "illegal"),
    ],
)
def test_what_text_allows_and_costs(home, written, points, verdict):
    answer = judged(home, written)
    assert (answer["points"], answer["verdict"]) == (points, verdict), answer["problems"] + answer["unverified"]
    again = checked(Context("heroclix-2026", home), Document("team", answer["team_file"]))[0]
    assert (again["points"], again["verdict"]) == (points, verdict)


def test_a_waiver_that_cannot_be_told_is_mentioned(home):
    assumed = judged(home, "force: [jeweller], sideline: [snare]")["assumptions"]
    assert "Snare (snare) is charged 10, since it is not known that Jeweller's GIFT covers it." in assumed


@pytest.mark.parametrize(("chosen", "cause"), [("{gift: Nobody}", "not on the list"), ("{knack: Agent}", "knack")])
def test_a_choice_that_names_nothing_is_refused(home, chosen, cause):
    with pytest.raises(InputError, match=cause):
        judged(home, f"force: [agent], sideline: [{{card: idol, chosen: {chosen}}}]")


@pytest.mark.parametrize(
    ("loser", "points", "left_out"),
    [
        ("force: [{card: phantom, ko: true}, baker]", 0, []),
        ("force: [{card: agent, ko: true}, baker], sideline: [{card: idol, to: Agent}]", 40, []),
        ("force: [agent, {card: baker, ko: true}], sideline: [{card: idol, to: Agent}]", 20, []),
        ("force: [{card: agent, ko: true}, baker], sideline: [idol]", 30, ["Idol (idol)"]),
        ("force: [{card: stilts, traits: gift, ko: true}, baker]", 55, ["Stilts (stilts)"]),
    ],
)
def test_what_a_ko_scores(home, loser, points, left_out):
    answer = Judge(home=home).score(yaml.safe_load(f"players: {{ann: {{force: [master]}}, bob: {{{loser}}}}}"))
    assert (answer["points"]["ann"], [each["figure"] for each in answer["not_applied"]]) == (points, left_out)


@pytest.mark.parametrize(("stated", "points", "left_out"), [({}, 0, 1), ({"scored": 20}, 20, 0)])
def test_points_that_text_scored_in_play(home, stated, points, left_out):
    answer = Judge(home=home).score({"players": {"ann": {"force": ["hunter"], **stated}, "bob": {"force": ["baker"]}}})
    assert (answer["points"]["ann"], len(answer["not_applied"])) == (points, left_out)


@pytest.mark.parametrize(("card", "loaded"), [("agent", False), ("chief", True)])
def test_the_interpreter_is_loaded_only_for_a_list_that_needs_it(home, card, loaded):
    code = f"import sys, clixjudge; clixjudge.Judge(home={str(home)!r}).team({{'force': [{card!r}]}});"
    code += "print('clixjudge.heroclix.teams.card_text.listed' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == f"{loaded}\n"


OLDER = ("heroclix-2004", "heroclix-2008", "heroclix-2018")


@pytest.mark.parametrize("rules", OLDER)
@pytest.mark.parametrize(
    "written",
    [
        "force: [{card: stilts, points: 60}, drone]",
        "force: [{card: stilts, traits: [{name: GIFT, points: 7}]}]",
        "force: [duo, agent]",
        "force: [agent], sideline: [{card: idol, chosen: {gift: Agent}}]",
        "force: [hermit], sideline: [redgem, bluegem]",
        "force: [jeweller, redgem, {card: sword, to: Jeweller}]",
    ],
)
def test_an_older_edition_cites_only_its_own_entries(home, rules, written):
    context = Context(rules, home)
    answer = checked(context, Document("team", yaml.safe_load(f"{{{written}}}")))[0]
    assert {step["rule"] for step in answer["steps"]} <= context.rulebook.bases(rules).keys()


@pytest.mark.parametrize("rules", OLDER)
def test_an_older_edition_passes_no_later_card(home, rules):
    judge = Judge(rules, home=home)
    assert "allows no one shot" in judge.team({"force": ["jeweller", "redgem"]})["problems"][0]["text"]
    assert any("has no alternate cards" in each["text"] for each in judge.team({"force": ["duo"]})["unverified"])
    players = {"red": {"force": ["agent", {"card": "redgem", "ko": True}]}, "blue": {"force": ["agent"]}}
    assert f"there are no One-Shots in {rules}" in judge.score({"players": players})["message"]
