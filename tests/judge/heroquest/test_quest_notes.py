"""A quest's notes: the regular ones are run, the others unsettle a ruling until their meaning is given."""

from pathlib import Path

import pytest

from clixjudge import Judge

RULESETS = ("heroquest-es", "heroquest-2021", "heroquest-1989")
# The room B2-E4 has the letter A and a chest at E2; the room F2-I4 has B, a mummy and two orcs.
OBJECTS = [("LetterA", 3, 3), ("TreasureChest", 5, 2), ("LetterB", 7, 3), ("Mummy", 7, 2), ("Orc", 8, 2), ("Orc", 9, 2)]
SEARCH = {"by": "elf", "do": "search", "for": "treasure"}
STRIKE = {"by": "mummy-G2", "do": "attack", "target": "elf"}
NEEDLE = "A This chest has a needle trap. If a hero searches for treasure before the trap is disarmed, "


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("notes-home")


@pytest.fixture
def quest(tmp_path, home):
    def write(*notes, more=()):
        things = "".join(f'<object id="{name}" left="{x}" top="{y}"/>' for name, x, y in [*OBJECTS, *more])
        written = "".join(f"<note>{note}</note>" for note in notes)
        (path := tmp_path / "cellar.xml").write_text(f'<quest name="Cellar"><board>{things}</board>{written}</quest>')
        return str(path)

    yield write
    (home / "quest-notes.yaml").unlink(missing_ok=True)


@pytest.fixture(scope="module")
def judge(home):
    return Judge(rules="heroquest-es", home=home)


@pytest.fixture
def play(judge):
    def run(file, *actions, rules="heroquest-es", at="B2", figures=(), **more):
        heroes = {"elf": {"card": "elf", "at": at, "gold": 0}, "dwarf": {"card": "dwarf", "at": "D2", "gold": 0}}
        situation = {"rules": rules, "map": {"quest": file}, "figures": heroes | dict(figures), "actions": actions}
        return judge.under(rules).resolve(situation | more)

    return run


def go_on(judge, answer, *actions):
    return judge.under(answer["rules"]).resolve(answer["situation"] | {"actions": actions})


def bearing(answer):
    return [entry["text"] for entry in answer["not_applied"] if entry.get("bears") == "may"]


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize(
    ("wording", "gold", "carried"),
    [
        ("A The chest holds 1,250 gold pieces.", 1250, []),
        ("A. Anyone who searches this chamber finds three pearls worth 20 gold coins each.", 60, []),
        ("A: A hero who searches the room finds 7 gold. He also finds two shields.", 7, ["shield", "shield"]),
        ("A - Inside the chest is the artifact called the Spirit Blade.", 0, ["spirit-blade"]),
        ("A The chest holds a healing potion that heals 3 Body points.", 0, ["potion-of-healing-3-body"]),
        ("A The chest is empty.", 0, []),
    ],
)  # fmt: skip
def test_the_first_searcher_finds_the_treasure(quest, play, rules, wording, gold, carried):
    answer = play(quest(wording), SEARCH, rules=rules)
    assert (answer["figures"]["elf"]["gold"], answer["figures"]["elf"]["carried"]) == (gold, carried)
    assert answer["settled"]
    assert "unsettled" not in answer


@pytest.mark.parametrize(
    "wording",
    [
        "A The chest holds 40 gold coins for the Wizard.",
        "A The chest holds 3 gems worth 40 gold coins.",
        "A The chest holds 40 gold coins or a helmet.",
        "A The chest holds 40 gold coins. The coins are painted lead.",
        "A The cupboard holds 40 gold coins.",
        "A These chests each contain 40 gold coins.",
        "A A hero who searches for secret doors finds 40 gold coins.",
        "A The chest holds a Flute of Frogs.",
    ],
)
def test_a_doubtful_note_gives_nothing_and_is_shown_first(quest, play, wording):
    answer = play(quest(wording), SEARCH)
    assert (answer["figures"]["elf"]["gold"], answer["figures"]["elf"]["carried"], answer["settled"]) == (0, [], False)
    assert answer["summary"].startswith(f"Check first, Quest note A: {wording[2:]} Without it: elf may search")


def test_the_read_part_runs_and_the_rest_is_shown(quest, play):
    answer = play(quest("A The chest holds 9 gold coins. A bell rings."), SEARCH)
    assert (answer["figures"]["elf"]["gold"], bearing(answer)) == (9, ["A bell rings."])


@pytest.mark.parametrize("rules", RULESETS)
def test_treasure_is_taken_once(quest, play, judge, rules):
    first = play(quest("A The chest holds 30 gold coins."), SEARCH, rules=rules)
    assert first["situation"]["taken"] == ["A"]
    del first["situation"]["searched"]
    second = go_on(judge, first, SEARCH | {"by": "dwarf"})
    assert (second["figures"]["dwarf"]["gold"], second["unsettled"]["needs"]["value"]) == (0, "card")


def test_a_note_for_one_hero_is_unread_for_another(quest, play):
    file = quest("A If the Elf searches for treasure, he finds 5 gold coins.")
    assert play(file, SEARCH)["figures"]["elf"]["gold"] == 5
    other = play(file, SEARCH | {"by": "dwarf"})
    assert (other["figures"]["dwarf"]["gold"], other["settled"]) == (0, False)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_notes_potion_restores_what_the_note_says(quest, play, judge, rules):
    file = quest("A The chest holds a Potion of Healing. The potion heals 3 Body points.")
    found = play(file, SEARCH, rules=rules, figures={"elf": {"card": "elf", "at": "B2", "body": 1}})
    elf = go_on(judge, found, {"by": "elf", "do": "drink", "potion": "potion of healing"})["figures"]["elf"]
    assert (elf["body"], elf["carried"]) == (4, [])


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize(
    ("harm", "damage"), [("he loses two Body points.", (2, 0)), ("each hero in the room loses 1 Body point.", (1, 1))]
)
def test_a_search_springs_a_notes_trap(quest, play, judge, rules, harm, damage):
    sprung = play(quest(f"{NEEDLE}{harm} The chest holds 8 gold coins."), SEARCH, rules=rules)
    assert tuple(sprung["figures"][name]["damage"] for name in ("elf", "dwarf")) == damage
    assert go_on(judge, sprung, SEARCH | {"by": "dwarf"})["figures"]["dwarf"]["gold"] == 8


def test_a_notes_trap_is_found_and_disarmed(quest, play, judge):
    found = play(quest(f"{NEEDLE}he loses 2 Body points. The chest holds 8 gold coins."), SEARCH | {"for": "traps"})
    assert found["situation"]["map"]["found"] == ["E2"]
    safe = go_on(judge, found, {"by": "dwarf", "do": "disarm", "at": "E2", "rolls": {"disarm": ["white-shield"]}})
    elf = go_on(judge, safe, SEARCH)["figures"]["elf"]
    assert (elf["gold"], elf["damage"]) == (8, 0)


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize(
    "notes",
    [
        ["B This mummy rolls six dice when attacking."],
        ["B The mummy in this room has the following stats:", "MOVEMENT 3 ATTACK 6 DEFEND 1 BODY 5 MIND 0"],
        ["B The Mummy Tok guards this room. His stats are:", "Attack 6 dice", "Body 5"],
        ["All mummies in this quest attack and defend with 6 dice."],
    ],
)
def test_a_monster_has_the_notes_numbers(quest, play, rules, notes):
    answer = play(quest(*notes), STRIKE, rules=rules, at="G3", figures={"mummy-G2": {"unseen": False}})
    assert "6 dice" in answer["message"]
    assert any("By the quest's note" in step["text"] for step in answer["steps"])


def test_a_wounded_monster_keeps_its_wound_and_its_notes_body(quest, play, judge):
    hurt = play(quest("B This mummy has five Body points."), {"do": "damage", "target": "mummy-G2", "amount": 4})
    assert go_on(judge, hurt)["figures"]["mummy-G2"]["body"] == 1
    assert go_on(judge, hurt, {"do": "heal", "target": "mummy-G2", "amount": 9})["figures"]["mummy-G2"]["body"] == 5


def test_one_of_two_orcs_is_not_guessed(quest, play):
    answer = play(quest("B This orc has five Body points."), {"do": "damage", "target": "orc-H2", "amount": 1})
    assert (answer["figures"]["orc-H2"]["ko"], answer["settled"]) == (True, False)


def test_a_named_monster_is_the_figure_of_that_name(quest, play):
    file = quest("SNAG", "Use an orc figure for Snag. He rolls the following dice:", "Attack 2 dice Body 7")
    hit = {"do": "damage", "target": "orc-H2", "amount": 1}
    assert not play(file, hit, notes={"B": "ignore"})["settled"]
    named = play(file, hit, figures={"orc-H2": {"name": "Snag"}}, notes={"B": "ignore"})
    assert (named["figures"]["orc-H2"]["body"], named["settled"]) == (6, True)
    told = play(file, hit, notes={"B": "ignore", "snag": "is orc-H2"})
    assert (told["figures"]["orc-H2"]["body"], told["figures"]["orc-I2"]["body"], told["settled"]) == (6, 1, True)


@pytest.mark.parametrize(
    ("general", "settled"),
    [("Nobody may look for treasure by night.", False), ("No spell works here.", True), ("Es ist sehr kalt.", False)],
)
def test_a_general_note_bears_by_what_it_speaks_of(quest, play, general, settled):
    assert play(quest(general, "A The chest is empty.", "B It snows."), SEARCH)["settled"] is settled


def test_a_second_paragraph_on_this_room_is_for_that_room(quest, play):
    file = quest("B The walls drip.", "A The chest is empty.", "Anyone who searches this room finds 6 gold coins.")
    answer = play(file, SEARCH)
    assert (answer["figures"]["elf"]["gold"], answer["settled"]) == (6, True)


def test_a_note_whose_letter_is_not_on_the_map_may_bear_anywhere(quest, play):
    answer = play(quest("A The chest is empty.", "B The walls drip.", "F The chest holds 6 gold coins."), SEARCH)
    assert (answer["figures"]["elf"]["gold"], bearing(answer)) == (0, ["The chest holds 6 gold coins."])


@pytest.mark.parametrize(("rules", "damage"), [("heroquest-2021", 2), ("heroquest-1989", 0)])
def test_a_found_chest_trap_is_armed_or_harmless_as_the_box_says(quest, play, judge, rules, damage):
    file = quest(f"{NEEDLE}he loses 2 Body points.")
    sought = ["traps", "doors"] if rules == "heroquest-1989" else "traps"
    found = play(file, SEARCH | {"by": "dwarf", "for": sought}, rules=rules)
    assert go_on(judge, found, SEARCH)["figures"]["elf"]["damage"] == damage


def test_a_letter_with_no_note_unsettles_its_room(quest, play):
    assert not play(quest("B It snows."), SEARCH)["settled"]


def test_a_situation_says_what_a_note_means(quest, play, judge):
    answer = play(quest("A A heap glitters."), notes={"a": "gold 12, potion 2 and battle axe"})
    found = go_on(judge, answer, SEARCH)
    elf = found["figures"]["elf"]
    assert (elf["gold"], elf["carried"], found["settled"]) == (12, ["potion-of-healing-2-body", "battle-axe"], True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("A gold lots", "not understood"),
        ("A nothing gold 5", "not both"),
        ("Q gold 5", 'no note "Q"'),
        ("B attack 4", "which of the quest's monsters"),
        ("B trap 2", "which piece of furniture"),
        ("1 gold 5", "at C4"),
    ],
)
def test_unclear_words_record_nothing(quest, judge, home, words, cause):
    answer = judge.note(words, quest=quest("It rains.", "A A heap glitters.", "B It snows."))
    assert cause in answer["message"]
    assert not (home / "quest-notes.yaml").exists()


def test_a_recorded_meaning_holds_until_the_wording_changes(quest, play, judge, home):
    file = quest("A A heap glitters.")
    assert judge.note("A gold 100", quest=file)["quest_notes"][0]["recorded"] == "gold 100"
    assert play(file, SEARCH)["figures"]["elf"]["gold"] == 100
    assert judge.check(home / "quest-notes.yaml")["files"][0]["kind"] == "quest notes"
    assert play(quest("A A heap smoulders."), SEARCH)["figures"]["elf"]["gold"] == 0
    judge.note("A forget", quest=quest("A A heap glitters."))
    assert not play(file, SEARCH)["settled"]


@pytest.mark.parametrize(
    ("plain", "typed"),
    [("Cellar", "cellar\u00a0"), ("orc's", "orc\u2019s"), ('"heap"', "\u201cheap\u201d"), (" glit", "\u00a0 GLIT")],
)
def test_a_recorded_meaning_is_found_and_replaced_however_it_was_typed(quest, judge, home, plain, typed):
    file = quest("""A The orc's "heap" glitters.""")
    written = """quest_notes:\n- quest: Cellar\n  wording: A The orc's "heap" glitters.\n  means: gold 7\n"""
    (home / "quest-notes.yaml").write_text(written.replace(plain, typed), encoding="utf-8")
    assert judge.note("A", quest=file)["quest_notes"][0]["recorded"] == "gold 7"
    assert not judge.note("A forget", quest=file)["quest_notes"][0]["recorded"]


@pytest.mark.parametrize("text", ["version: 99\nquest_notes: []\n", "quest_notes: [{quest: Cellar"])
def test_a_file_that_cannot_be_read_is_not_written_over(quest, judge, home, text):
    (home / "quest-notes.yaml").write_text(text)
    assert "quest-notes.yaml" in judge.note("A nothing", quest=quest("A A heap glitters."))["message"]
    assert (home / "quest-notes.yaml").read_text() == text
    assert "quest-notes.yaml" in judge.check(home / "quest-notes.yaml")["message"]


def test_the_table_follows_a_note_that_is_recorded_after_it_is_laid(quest, judge):
    with judge.open_table("notes") as table:
        table.run(f"table map quest '{quest('A It hums.', 'B The big one is in charge.')}'")
        table.run("place elf hero B2")
        for body in (4, 6):
            assert table.run(f"note B orc-H2 body {body}")["status"] == "ok"
            assert table.run("act damage orc-H2 1")["figures"]["orc-H2"]["body"] == 3 - (body == 6)
        table.run("note A trap 2")
        assert table.run("act elf search treasure")["figures"]["elf"]["damage"] == 2


def test_another_quest_on_the_table_has_its_own_treasure(quest, judge, tmp_path):
    first = Path(quest("A The chest holds 5 gold coins."))
    (second := tmp_path / "attic.xml").write_text(first.read_text())
    with judge.open_table("two-quests") as table:
        table.run(f"table map quest '{first}'")
        assert table.run("table taken A")["situation"]["taken"]
        assert "taken" not in table.run(f"table map quest '{second}'")["situation"]


EMPTY = ("A The chest is empty.", "B There is no treasure here.")
ADVICE = (
    "Morcar, tell the players there are no secret doors or traps in this dungeon. "
    "Also warn them this quest is dangerous. Remind the heroes that they must stay together."
)


def test_advice_for_the_table_unsettles_nothing(quest, play):
    answer = play(quest(ADVICE, *EMPTY), SEARCH | {"for": "traps"}, rules="heroquest-2021")
    assert (answer["settled"], answer["not_applied"]) == (True, [])


def test_advice_that_the_map_belies_is_shown(quest, play):
    answer = play(quest(ADVICE, *EMPTY, more=[("PitTrap", 1, 1)]), SEARCH | {"for": "traps"}, rules="heroquest-2021")
    assert bearing(answer) == ["Morcar, tell the players there are no secret doors or traps in this dungeon."]


def test_a_note_on_finding_somebody_waits_for_the_marked_room(quest, play, judge):
    captive = "Once Old Tam is freed, every door swings open and he moves with the heroes."
    file = quest(captive, *EMPTY, more=[("LetterX", 3, 7), ("Door", 3, 4)])
    before = play(file, {"by": "elf", "do": "move", "to": "C4", "rolls": {"move": [3, 3]}}, rules="heroquest-2021")
    assert (before["status"], before["settled"]) == ("ok", True)
    assert "Note 1 is about the X at C7, whose room is still shut." in before["assumptions"]
    opened = go_on(judge, before, {"by": "elf", "do": "open"})
    assert bearing(opened) == [captive]
    assert bearing(go_on(judge, opened, {"by": "elf", "do": "move", "to": "C3"})) == [captive]
    unmarked = quest(captive, *EMPTY)
    assert bearing(play(unmarked, {"by": "elf", "do": "move", "to": "C4"}, rules="heroquest-2021")) == [captive]


def test_a_listed_note_has_its_letter_once(quest, judge):
    listed = judge.note(quest=quest("A. Both walls drip.", "B Bats!", "A goblin sings."))["quest_notes"]
    rows = [(row["note"], row["text"]) for row in listed]
    assert rows == [("A", "Both walls drip."), ("B", "Bats!"), ("1", "A goblin sings.")]
