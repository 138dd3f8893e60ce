"""An evening on an invented quest: the round, the players' board, the end of the quest and the party."""

import json
import re
import shutil
from copy import deepcopy

import pytest
import yaml

from clixjudge import Judge
from clixjudge.judge.base.context import Context
from clixjudge.judge.heroquest import campaign, evening
from clixjudge.judge.table import commands
from clixjudge.judge.table.unkept import UnkeptTable
from clixjudge.library.files.document import Document
from tests.support import ROOT
from tests.test_docs import blocks, shows

MILL = yaml.safe_load((ROOT / "examples" / "heroquest-mill.yaml").read_text())
PARTY = "barbarian dwarf elf earth wizard"
RULESETS = ("heroquest-2021", "heroquest-1989", "heroquest-es")
INTO_THE_STORE = ("act barbarian move D2 --roll 3,4", "act barbarian open")


@pytest.fixture
def table(tmp_path):
    with Judge("heroquest-2021").open_table(tmp_path.name[-30:].strip("_-").lower()) as table:
        table.new()
        yield table


def play(table, *lines):
    for line in lines:
        answer = table.run(line)
        assert answer["status"] == "ok", (line, answer.get("message"))
    return answer


def begin(table, rules="heroquest-2021", quest=MILL, words=PARTY):
    table.under(rules).new()
    answer = table.quest(quest, words)
    assert answer["status"] == "ok", answer.get("message")
    return answer


def now(table):
    return table.table()["evening"]


@pytest.mark.parametrize("rules", RULESETS)
def test_a_quest_starts_on_the_stairway_and_the_wizard_takes_what_is_left(table, rules):
    figures = begin(table, rules)["situation"]["figures"]
    assert {figures[name]["at"] for name in ("barbarian", "dwarf", "elf", "wizard")} == {"A1", "B1", "A2", "B2"}
    assert figures["wizard"]["spells"] == ["air", "fire", "water"]
    shown = now(table)
    assert (shown["round"], shown["turn"], shown["monsters"], shown["unseen"]) == (1, "barbarian", {}, 3)
    assert len(shown["heroes"]["wizard"]["spells"]) == 9


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("elf wizard", "needs-input", "1 spell group to pick"),
        ("elf fire wizard fire air water", "illegal", "Fire spells are taken 2 times"),
        ("barbarian fire", "illegal", "cannot cast"),
        ("fire elf", "error", "Name the hero before"),
        ("barbarrian", "error", "barbarian"),
        ("dwarf gold", "error", "needs a value"),
        ("dwarf level 2", "error", "no levels"),
        ("dwarf A5", "error", "rock"),
        ("", "error", "Name the heroes"),
    ],
)
def test_a_party_that_cannot_set_out_leaves_the_table_alone(table, words, status, said):
    answer = table.quest(MILL, words)
    assert answer["status"] == status
    assert said in answer["message"]
    assert table.table()["figures"] == {}


def test_with_no_stairway_the_heroes_need_squares(table):
    assert table.quest({"map": {"size": "4x4"}}, "dwarf")["needs"] == {"value": "at", "figure": "dwarf"}
    assert table.quest({"map": {"size": "4x4"}}, "dwarf C3")["situation"]["figures"]["dwarf"]["at"] == "C3"


def test_heroes_start_on_their_own_marks_or_around_the_way_in(table):
    quest = {"map": {"size": "4x4", "way_in": ["A1"], "stairway": ["D4"], "marks": {"Elf": ["C3"]}}}
    figures = begin(table, quest=quest, words="dwarf barbarian elf air")["situation"]["figures"]
    assert [each["at"] for each in figures.values()] == ["A1", "A2", "C3"]


@pytest.mark.parametrize("rules", RULESETS)
def test_play_goes_round_the_heroes_and_then_each_monster_once(table, rules):
    begin(table, rules)
    assert table.act("dwarf move B3", rolls=["3,3"])["status"] == "illegal"
    play(table, *INTO_THE_STORE)
    assert table.act("orc move F4")["status"] == "illegal"
    turns = [play(table, "act end-turn") and now(table)["turn"] for _ in range(4)]
    assert turns == ["dwarf", "elf", "wizard", "evil-player"]
    assert table.act("wizard move B3", rolls=["3,3"])["status"] == "illegal"
    play(table, "act orc move F4")
    assert {name: each["state"] for name, each in now(table)["monsters"].items()} == {
        "goblin": "waiting",
        "orc": "playing",
    }
    assert table.act("barbarian move D3", rolls=["3,3"])["status"] == "illegal"
    play(table, "act goblin end-turn")
    assert {each["state"] for each in now(table)["monsters"].values()} == {"played"}
    assert table.act("orc move G4")["status"] == "illegal"
    assert play(table, "act end-turn")["summary"] == "Round 2: barbarian's turn."
    play(table, "act barbarian start-turn --roll 1,2", "act barbarian move D3")
    assert now(table)["headline"] == "Round 2: barbarian's turn (rolled 3, moved 1)."


def test_rounds_are_counted_with_no_monster_one_hero_or_no_end_turn(table):
    begin(table, words="dwarf")
    play(table, "act dwarf move C2 --roll 2,2", "act end-turn", "act dwarf move C4 --roll 1,1")
    assert now(table)["round"] == 2
    begin(table, words="dwarf barbarian")
    play(table, "act dwarf move C2 --roll 2,2", "act barbarian move C1 --roll 1,1", "act dwarf move C4 --roll 1,1")
    assert (now(table)["round"], now(table)["turn"]) == (2, "dwarf")


def test_a_dead_hero_is_passed_over(table):
    begin(table)
    play(table, "act damage dwarf 9", "act end-turn")
    assert (now(table)["turn"], now(table)["heroes"]["dwarf"]["state"]) == ("elf", "dead")


def test_a_commanded_hero_plays_within_the_evil_players_turn(table):
    figures = {"witch": {"card": "orc", "at": "D4", "spells": ["command"]}, "imp": {"card": "goblin", "at": "D1"}}
    begin(table, quest=MILL | {"figures": figures}, words="dwarf barbarian")
    play(table, "act end-turn", "act end-turn", "act witch cast command dwarf --roll 1,1,1")
    play(table, "act dwarf move A3 --roll 2,2 --roll wake=1,1,1")
    shown = now(table)
    assert (shown["round"], shown["turn"]) == (1, "evil-player")
    assert [each["state"] for each in shown["monsters"].values()] == ["played", "waiting"]
    play(table, "act imp move D2")
    assert table.act("witch move D3")["status"] == "illegal"


def test_a_crowded_table_fits_the_screen(fresh, tmp_path, monkeypatch):
    monkeypatch.setenv("LINES", "24")
    horde = {f"skeleton-{x}{y}": {"card": "skeleton", "at": f"{x}{y}"} for x in "CDEFGH" for y in range(1, 7)}
    (tmp_path / "horde.json").write_text(json.dumps({"map": {"size": "8x8", "stairway": ["A1-B2"]}, "figures": horde}))
    fresh("shell", "--rules", "heroquest-2021", stdin=f"quest {tmp_path}/horde.json {PARTY}")
    lines = fresh("shell", stdin="table").out.splitlines()
    assert len(lines) <= 22
    assert max(map(len, lines)) <= 80
    assert all(name in "".join(lines) for name in horde)


def _with_other_secrets():
    quest = deepcopy(MILL)
    quest["map"] |= {
        "traps": {"C3": "pit", "E4": "pit", "K3": "pit"},
        "marks": {"Z": ["C1"], "Q": ["F1"]},
        "furniture": {"table": ["G1-H1"], "tomb": ["J3"]},
        "rooms": {"lair": ["A1-D4"], "trap room": ["E1-H4"], "other": ["I1-J7"]},
        "doors": {"D2/E2": "closed", "H2/I2": "closed", "F4/F5": "closed", "D4/E4": "secret", "J2/K2": "open"},
        "blocking": ["E7-H7"],
    }
    quest["wandering"] = "zombie"
    quest["figures"] = {
        "traitor": {"card": "orc", "name": "The Spy", "at": "G4", "body": 5},
        "goblin": {"card": "goblin", "at": "F2"},
        "lurker": {"card": "gargoyle", "at": "I3"},
        "guard": {"card": "skeleton", "at": "H5"},
    }
    return quest


@pytest.mark.parametrize("rules", RULESETS)
def test_two_quests_that_differ_only_in_secrets_look_the_same_to_the_players(table, rules):
    def views(quest):
        begin(table, rules, quest)
        first = table.players(svg=True)
        play(table, "act barbarian move B1 C1 D1 D2 --roll 3,4", "act barbarian open D2/E2")
        return first, table.players(svg=True)

    first, second = views(MILL)
    assert [first, second] == list(views(_with_other_secrets()))
    assert (first["monsters"], first["map"]["seen"]) == ([], ["A1-D1", "A2-D2", "A3-D3", "A4-D4"])
    assert second["monsters"] == [{"kind": "Goblin", "at": "F2"}, {"kind": "Orc", "at": "G4"}]
    assert second["map"]["furniture"] == {"table": ["G1-H1"]}
    assert "pit" not in json.dumps(second)


def test_what_is_found_or_passed_stays_on_the_players_board(table):
    begin(table, quest=MILL | {"figures": {}}, words="dwarf")
    play(table, "act dwarf move D2 --roll 6,6", "act dwarf open", "act dwarf move E2 E3 E4 F4")
    play(table, "act dwarf open F4/F5", "act dwarf move F5 F4 F3", "act dwarf search traps")
    shown = table.players()["map"]
    assert (shown["traps"], shown["found"]) == ({"G3": "pit"}, ["G3"])
    assert any(run.endswith("H5") for run in shown["seen"])
    assert "H5/I5" in shown["walls"]
    play(table, "act end-turn", "act dwarf move G5 --roll 3,3", "act dwarf search doors")
    assert table.players()["map"]["doors"]["H5/I5"] == "closed"
    assert not any("L" in run for run in table.players()["map"]["seen"])


def test_a_new_map_forgets_what_was_seen(table):
    begin(table, quest=MILL | {"figures": {}}, words="dwarf")
    play(table, "act dwarf move D2 --roll 6,6", "act dwarf open", "place dwarf B2", "table map board")
    assert table.players()["map"]["seen"] == ["B2-E2", "B3-E3", "B4-E4"]


def test_summoned_monsters_are_placed_around_their_caster():
    cast = {"by": "miller", "do": "cast", "spell": "summon-undead", "rolls": {"summon": [5]}}
    situation = MILL | {"figures": MILL["figures"] | {"dwarf": {"card": "dwarf", "at": "J2"}}}
    judge = Judge("heroquest-2021")
    figures = judge.resolve(situation | {"actions": [cast]})["figures"]
    assert {name: figures[name]["at"] for name in ("zombie", "zombie-2", "mummy", "mummy-2")} == {
        "zombie": "K1",
        "zombie-2": "K3",
        "mummy": "L2",
        "mummy-2": "I2",
    }
    assert judge.resolve(situation | {"actions": [cast | {"at": ["I4"]}]})["figures"]["zombie"]["at"] == "I4"
    assert judge.resolve(situation | {"actions": [cast | {"at": ["A3"]}]})["status"] == "illegal"


@pytest.mark.parametrize(("rules", "kept"), list(zip(RULESETS, (1, 0, 0), strict=True)))
def test_the_end_of_a_quest_restores_heroes_and_only_one_box_keeps_potions(rules, kept):
    elf = {"card": "elf", "body": 1, "mind": 2, "gold": 75, "spent": ["rock-skin"], "carried": ["potion of healing"]}
    figures = {"elf": elf, "dwarf": {"card": "dwarf", "ko": True}}
    after = Judge(rules).resolve({"figures": figures, "actions": [{"do": "end-quest"}]})["figures"]
    assert [after["elf"][key] for key in ("body", "mind", "gold", "spent")] == [6, 4, 75, []]
    assert (len(after["elf"]["carried"]), after["dwarf"]["ko"]) == (kept, True)


def test_the_tenth_quest_brings_a_level_and_death_wipes_the_marks(table, tmp_path):
    begin(table, "heroquest-es", words="barbarian dwarf level 5 affinity body")
    play(table, "place barbarian {quests: 9}", "place dwarf {quests: 4, gold: 90}", "act damage dwarf 20")
    play(table, "act end-quest", f"party save {tmp_path}/party.yaml", "new")
    assert table.quest(MILL, party=tmp_path / "party.yaml")["status"] == "ok"
    barbarian, dwarf = now(table)["heroes"].values()
    assert [barbarian[key] for key in ("level", "quests", "body", "mind")] == [2, 0, 9, 2]
    assert [dwarf[key] for key in ("level", "quests", "gold", "state")] == [5, 0, 0, "waiting"]
    play(table, "act end-quest failed")
    assert now(table)["heroes"]["barbarian"]["quests"] == 0


@pytest.mark.parametrize(
    ("card", "level", "points"), [("dwarf", 2, (8, 3)), ("wizard", 2, (4, 7)), ("wizard", 3, (4, 8))]
)
def test_a_level_adds_to_the_card_once(card, level, points):
    judge = Judge("heroquest-es")
    answer = judge.resolve(judge.resolve({"figures": {"a": {"card": card, "level": level}}})["situation"])
    assert (answer["figures"]["a"]["body"], answer["figures"]["a"]["mind"]) == points


def test_the_shop_changes_the_party_that_the_next_quest_starts_from(table, tmp_path):
    begin(table, words="barbarian gold 600 wizard air fire water gold 125")
    assert table.act("barbarian buy helmet")["status"] == "illegal"
    assert "under way" in table.party("save", tmp_path / "party.yaml")["message"]
    assert "under way" in table.quest(MILL)["message"]
    play(table, "act end-quest", "act barbarian buy battle axe", "act barbarian sell broadsword")
    assert "may not use it" in play(table, "act wizard buy helmet")["summary"]
    play(table, "act wizard give barbarian helmet", "act barbarian equip helmet")
    for line in ("end-quest", "end-turn", "barbarian buy plate mail", "barbarian sell crossbow"):
        assert table.act(line)["status"] == "illegal", line
    play(table, f"party save {tmp_path}/party.yaml", "new", f"party open {tmp_path}/party.yaml")
    assert table.team(tmp_path / "party.yaml")["status"] == "ok"
    assert table.quest(MILL, "elf fire")["situation"]["figures"]["wizard"]["spells"] == ["air", "water", "earth"]
    hero = now(table)["heroes"]["barbarian"]
    assert [hero[key] for key in ("gold", "attack", "defense", "carried", "quests")] == [275, 4, 3, [], 1]


@pytest.mark.parametrize("rules", ["heroquest-2021", "heroquest-es"])
def test_a_sold_weapon_does_not_come_back(table, tmp_path, rules):
    begin(table, rules, words="barbarian")
    play(table, "place barbarian {equipment: [broadsword]}", "act end-quest", "act barbarian sell broadsword")
    play(table, f"party save {tmp_path}/party.yaml", f"party open {tmp_path}/party.yaml")
    assert now(table)["heroes"]["barbarian"]["equipment"] == []
    assert table.act("barbarian sell broadsword")["status"] == "illegal"


def test_the_european_box_buys_nothing_back(table):
    begin(table, "heroquest-1989", words="barbarian gold 500")
    play(table, "act end-quest", "act barbarian buy helmet")
    assert table.act("barbarian sell helmet")["status"] == "illegal"


def test_a_party_file_is_not_written_over_anothers_or_read_from_the_future(table, tmp_path):
    begin(table)
    play(table, "act end-quest")
    (file := tmp_path / "party.yaml").write_text("version: 2\nforce: [elf]\n")
    assert "Nothing was written" in table.party("save", file)["message"]
    assert "version" in table.party("open", file)["message"]
    file.write_text("force:\n  - elf\n  - {name: dwarf, sheet: {equipment: [helmit]}}\n")
    assert table.party("open", file)["line"] == 3
    assert len(now(table)["heroes"]) == 4


def test_a_whole_quest_needs_no_table():
    def context():
        return Context("heroquest-2021")

    situation = campaign.start(context(), MILL, PARTY.split())["situation"]
    for words in ("end-turn", "end-quest"):
        before = deepcopy(situation)
        answer = commands.act(context(), UnkeptTable(situation, "heroquest-2021"), words.split(), [])
        assert situation == before
        situation = json.loads(json.dumps(answer["situation"]))
    assert evening.standing(context(), Document("", situation))["headline"] == "Between quests."
    party = campaign.situation_from(context(), Document("", campaign.party_of(context(), situation)))
    assert campaign.start(context(), MILL, (), party)["situation"]["figures"]["elf"]["quests"] == 1


def test_the_walk_through_prints_what_it_shows(fresh, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    sitting = "".join(blocks(ROOT / "docs" / "heroquest" / "evening.md", "text"))
    examples = re.split(r"^[\w-]+> ", sitting, flags=re.MULTILINE)[1:]
    assert len(examples) > 15
    for example in examples:
        line, *shown = example.rstrip("\n").split("\n")
        result = fresh("shell", stdin=line)
        assert shows(result.err + result.out, shown), f"{line}\n{result.err}{result.out}"


@pytest.mark.parametrize("rules", RULESETS[:2])
@pytest.mark.parametrize("passing", ["act end-turn", "act wizard start-turn"])
def test_nobody_waits_for_a_monster_under_tempest_and_it_plays_in_the_next_round(table, rules, passing):
    begin(table, rules, words="wizard air fire water")
    play(table, "act wizard move D2 --roll 3,4", "act wizard open")
    first, *others = monsters = now(table)["monsters"]
    passed = play(table, f"act wizard cast {first} spell tempest", "act end-turn")["summary"]
    assert passed.endswith(f"to play. {monsters[first]['name']} loses this turn.")
    assert [name for name, each in now(table)["monsters"].items() if each["state"] == "waiting"] == others
    play(table, *(f"act {name} end-turn" for name in others))
    assert now(table)["headline"].endswith(f"No monster is left to play. {monsters[first]['name']} loses this turn.")
    assert "loses" not in play(table, passing, "act end-turn")["summary"]
    assert now(table)["monsters"][first]["state"] == "waiting"


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize(("attacker", "target"), [("barbarian", "orc"), ("orc", "barbarian")])
def test_body_is_below_zero_only_where_a_potion_counts_from_there(rules, attacker, target):
    skull = "black-skull" if rules == "heroquest-es" else "skull"
    rolls = {"attack": [skull] * 3, "defense": [skull] * 2}
    figures = {name: {"card": name, "body": 1, "attack": 3, "defense": 2} for name in (attacker, target)}
    actions = [{"by": attacker, "do": "attack", "target": target, "rolls": rolls}]
    answer = Judge(rules).resolve({"figures": figures, "actions": actions})
    end = ": 2 below 0." if (rules, target) == ("heroquest-es", "barbarian") else ", and falls to 0."
    assert any(step["text"].endswith(f"takes 3 damage with 1 Body left{end}") for step in answer["steps"])
    assert answer["figures"][target]["body"] == 0


@pytest.mark.parametrize(("given", "settled"), [({}, False), ({"amount": 20}, True)])
def test_a_search_is_settled_only_once_its_find_is_known(given, settled):
    actions = [{"by": "dwarf", "do": "search", "for": "treasure", **given}]
    answer = Judge("heroquest-2021").resolve({"figures": {"dwarf": {"card": "dwarf"}}, "actions": actions})
    assert (answer["status"], answer["settled"], "unsettled" in answer) == ("ok", settled, not settled)
