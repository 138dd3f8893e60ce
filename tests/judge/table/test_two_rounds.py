"""What a judge meets between loading two lists and scoring the table."""

from unittest import mock

import pytest

from clixjudge.cli.prompt import Prompter
from clixjudge.core.dice import Choice
from clixjudge.judge.base.context import Context
from clixjudge.judge.table import commands
from clixjudge.judge.table.loading import load_typed
from clixjudge.judge.table.session import TableSession
from tests.cli.shell.test_offers import Player
from tests.cli.shell.test_shell import answers
from tests.support import Clixjudge

CARDS = """\
set: {id: two, name: Two Rounds}
cards:
  - id: two001
    name: Night Heron
    points: 50
    range: 5
    dial: [8/10/17/2, 8/10/17/2]
    texts:
      - name: THROWN KNIVES
        text: Its knives fly.
        meaning: [{can_use: blades-claws-fangs}, {alter: blades-claws-fangs, lifts: at-range}]
      - name: LONG NECK
        text: It may stretch as it shoots.
        meaning: {when: action, by: self, kind: ranged, do: {may: {apply: {modify: range, by: 3}, until: action}}}
  - {id: two002, name: Night Heron, points: 70, dial: [8/10/17/2]}
  - {id: two003, name: Old Barge, points: 60, dial: [8/10/17/2, 8/10/17/2, 8/10/17/2]}
  - {id: two004, name: Barge, points: 20, dial: [8/10/17/2]}
  - id: two005
    name: Magpie
    points: 30
    dial: [8/10/17/2]
    texts: [{name: SNATCH, text: It breaks things., meaning: {when: hit, by: self, do: {unequip: hit, then: destroy}}}]
  - {id: two010, name: Iron Tooth, type: equipment, points: 10}
  - {id: two011, name: Ode to Barge, type: equipment, points: 5}
  - id: two030
    name: Sly Wink
    type: one-shot
    points: 5
    texts: [{name: EFFECT, text: Cheer., meaning: {when: hit, by: {side: friendly}, do: {may: {score: 1}}}}]
"""
HERON, BARGE = "place night-heron red B1 two001", "place old-barge blue B4 two003"
SIDES = ("new", "table map 16x16", HERON, BARGE)


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    judge = Clixjudge(tmp_path_factory.mktemp("two") / "home")
    (cards := judge.home.parent / "cards.yaml").write_text(CARDS)
    assert judge.json("import", "cards", cards)["status"] == "ok"
    return judge


def screen(judge, *lines):
    """The rows that the last line prints."""
    answers(judge, *lines[:-1])
    return judge("shell", stdin=lines[-1]).out.splitlines()


def listed(judge, tmp_path, text):
    (file := tmp_path / "list.txt").write_text(text)
    return judge.json("team", file)


@pytest.mark.parametrize(
    "line",
    [
        "two010 Iron Tooth 10 (on Old Barge)",
        "Iron Tooth on Old Barge",
        "Iron Tooth (equipped to old barge) 10 pts",
        "Iron Tooth 10 - worn by two003",
    ],
)
def test_a_piece_may_name_its_wearer_even_one_listed_later(judge, tmp_path, line):
    (red := tmp_path / "red.txt").write_text(f"Magpie 30\n{line}\nOld Barge 60\n")
    (blue := tmp_path / "blue.txt").write_text("two004\n")
    assert judge.json("team", red)["summary"].startswith("Legal: 100 of 300")
    figures = answers(judge, f"table load {red} {blue}", "table")[-1]["figures"]
    assert [name for name, state in figures.items() if state["equipment"]] == ["old-barge"]


@pytest.mark.parametrize("wearer", ["Old Barge", "Night Heron"])
def test_a_wearer_that_is_absent_or_is_two_cards_stays_open(judge, tmp_path, wearer):
    answer = listed(judge, tmp_path, f"two001\ntwo002\nIron Tooth 10 (on {wearer})\n")
    assert any(f'"{wearer}" is not the name of one figure' in each["text"] for each in answer["unverified"])


def test_a_name_that_holds_such_a_word_names_no_wearer(judge, tmp_path):
    answer = listed(judge, tmp_path, "two004\nOde to Barge 5\n")
    assert any("does not say who wears Ode to Barge" in each["text"] for each in answer["unverified"])


def test_a_part_of_a_name_answers_a_question():
    choice = Choice("card", "", "Who?", ("night-heron", "night-owl", "owl"))
    with mock.patch("builtins.input", side_effect=["night", "heron", "Owl"]):
        assert [Prompter().choose(choice), Prompter().choose(choice)] == ["night-heron", "owl"]


def test_an_attack_on_a_distant_figure_says_how_to_ask_about_a_shot(judge):
    ask = "attack heron old-barge --roll 4,5"
    *_, far, _, near = answers(judge, *SIDES, ask, "place old-barge B2", ask)
    assert far["status"] == "illegal" and far["summary"].endswith("for a range attack, add --ranged.")
    assert near["summary"].startswith("Hit") and "range attack" not in near["summary"]


def test_a_power_that_text_frees_for_range_is_offered_and_a_one_shot_is_its_players(judge):
    class Hearing(Player):
        def wants(self, option):
            prompts.append(option.prompt)
            return option.name == "blades-claws-fangs"

    prompts = []
    named = answers(judge, *SIDES, "attack heron old-barge --odds", "table side red card two030")[-2]
    assert any("does not use Blades/Claws/Fangs" in each for each in named["assumptions"])
    session = TableSession(Context("2026", judge.home), None)
    context = session.context(None)
    context.asker = Hearing("4,5", "3")
    answer = commands.act(context, session.table, ["heron", "ranged", "old-barge"], ())
    session.table.file.close()
    assert answer["figures"]["old-barge"]["ko"]
    assert {"night-heron hits. Does it use Blades/Claws/Fangs?", "Does red use Sly Wink?"} <= {*prompts}


def test_targets_names_a_text_that_would_change_the_range(judge):
    *_, near, _, far = answers(judge, *SIDES, "targets heron", "place old-barge B8", "targets heron")
    assert "Not counted" not in near["summary"]
    assert far["ranged"] == [] and "Not counted: LONG NECK" in far["summary"]


def test_a_question_about_the_board_suggests_no_option_that_it_lacks(judge):
    text = "{texts: {name: SQUINT, meaning: [{modify: range, by: 2, optional: true}]}}"
    answer = answers(judge, *SIDES, f"place owl red B9 6/10/16/3 rng 4 {text}", "targets owl")[-1]
    assert "Not counted, being optional: owl's SQUINT." in answer["summary"] and "using" not in answer["summary"]


def test_targets_and_every_line_fit_the_screen_on_a_full_table(judge):
    others = [f"place foe{n} blue {column}{n + 8} two004" for n, column in enumerate("ACEGIKM")]
    others += [f"place pal{n} red {column}1 two004" for n, column in enumerate("DFHJ")]
    table = [*SIDES, *others, "table map hindering D3-F5", "table map walls A6/A7,H2/H3", "sideline spare blue two004"]
    targets, lines = screen(judge, *table, "targets heron"), screen(judge, *table, "lof heron")
    assert len(targets) <= 22 and all(f"foe{n}" in " ".join(targets) for n in range(7))
    assert len(lines) <= 22
    assert any(row.startswith("Clear: old-barge") for row in lines)
    assert answers(judge, "lof heron")[0]["to_figures"]["pal1"] == "blocked"


def test_a_long_refusal_folds_what_had_no_part_in_it(judge):
    hero = "place hero red A1 8/10/17/3 rng 9 bolts 3 running-shot energy-explosion flight tokens 1"
    foes = ["place one blue C7 two003", "place two blue E7 two003", "place hid blue C9 two003"]
    line = "act hero running-shot C4 then ranged one two hid energy-explosion"
    rows = screen(judge, "new", "table map 16x16 hindering C5-E6", "table turn red", hero, *foes, line)
    assert rows[0].startswith("Illegal: The line of fire to hid") and len(rows) <= 22


def test_card_shows_the_figure_on_the_table_unless_another_card_has_the_name(judge):
    found = answers(judge, *SIDES, "card night heron", "card night heron --limit 9", "card barge", "card old")[-4:]
    ids = [sorted(card["id"] for card in each["cards"]) for each in found]
    assert ids == [["two001"], ["two001", "two002"], ["two004"], ["two003"]]


def test_score_names_destroyed_equipment(judge):
    lines = ["equip old-barge two010", "place magpie red B3 two005", "act magpie close old-barge --roll 4,5", "score"]
    *_, scored, _, corrected = answers(judge, *SIDES, *lines, "table side red victory-points 0", "score")
    assert scored["points"] == {"red": 10, "blue": 0}
    assert any(step["text"].startswith("red scores 10 for blue's Iron Tooth") for step in scored["steps"])
    assert corrected["points"] == {"red": 0, "blue": 0}


@pytest.mark.parametrize("year", ["2004", "2008"])
def test_the_old_editions_have_no_sideline(judge, tmp_path, year):
    spare = "sideline spare red two004"
    *_, refused, _, gone, _ = answers(
        judge, *SIDES, spare, f"use {year}", "lof B1 B4", "remove spare", "lof B1 B4", "use 2026"
    )
    assert f"There is no Sideline in heroclix-{year}. Leave spare out" in refused["message"]
    assert gone["status"] == "ok"
    (file := tmp_path / "red.yaml").write_text("force: [two003]\nsideline: [two004]\n")
    context = Context(year, judge.home)
    session = TableSession(context, f"old{year}")
    loaded = load_typed(context, session.table, [str(file)] * 2, False, None, None)
    session.table.file.close()
    assert len(loaded["situation"]["figures"]) == 2 and any("has no Sideline" in each for each in loaded["notes"])


def test_a_row_of_the_table_names_a_power_once(judge):
    row = next(row for row in screen(judge, *SIDES, "table") if "night-heron" in row)
    assert row.endswith("rng 5  Blades/Claws/Fangs")
