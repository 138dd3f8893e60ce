"""The shell, driven through a pipe."""

import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clixjudge.core.errors import InputError
from clixjudge.judge.table.typed.line import split_line
from tests.support import ROOT

LAID = ("table map 8x8", "place thug blue B1 def 17 toughness clicks 4", "place hero red A1 6/10/16/3 rng 6")
HIT = "act hero close thug --roll 4,4"


def answers(judge, *lines, options=()):
    result = judge("shell", "--json", *options, stdin="\n".join(lines) + "\n")
    assert "Traceback" not in result.err
    found = [json.loads(line) for line in result.out.splitlines()]
    assert (result.code, len(found)) == (0, len(lines))
    return found


def last(judge, *lines, **options):
    *earlier, answer = answers(judge, *lines, **options)
    assert [each.get("message") for each in earlier if each["status"] != "ok"] == []
    return answer


def test_attack_rules_on_the_tables_figures_and_leaves_them_as_they_are(fresh):
    laid = ("place sample001 red A1", "place sample002 blue B1", "place sample002 @3")
    *_, before, hit, odds, table = answers(
        fresh, *laid, "table", "attack sample001 sample002 --roll 6,5", "attack sample001 sample002 --odds", "table"
    )
    assert hit["figures"] == last(fresh, "act sample001 close sample002 --roll 6,5")["figures"]
    assert hit["figures"]["sample002"]["click"] > 3
    assert (list(odds["figures"]), table) == (["sample001", "sample002"], before)


def test_attack_obeys_the_tables_positions_in_every_edition(fresh):
    *_, far, shot = answers(
        fresh, *LAID, "place thug E1", "attack hero thug", "attack hero thug --ranged --roll 4,5 --compare"
    )
    assert (far["status"], "not adjacent" in far["message"]) == ("illegal", True)
    assert [each["figures"]["thug"]["click"] for each in shot["editions"].values()] == [3] * 4


@pytest.mark.parametrize(
    "line", ['attack hero "def 17"', "attack hero thug --also sample001", "attack hero thug --friend sample001"]
)
def test_attack_never_mixes_the_table_with_other_figures(fresh, line):
    refused = answers(fresh, *LAID, f"{line} --roll 4,5")[-1]
    assert (refused["status"], "on the table" in refused["message"]) == ("error", True)


def test_attack_on_cards_warns_if_one_is_on_the_table_too(fresh):
    assert "warnings" not in last(fresh, "attack sample001 sample002 --roll 4,5")
    answer = last(fresh, "place hero red A1 sample001", "attack sample001 sample002 --roll 4,5")
    assert "not about hero on the table" in answer["warnings"][0]


def test_attack_on_the_other_games_tables(fresh):
    laid = ("use heroquest-es", "place elf hero A1 atk 1 body 6", "place orc monster B1 def 0 body 3")
    assert last(fresh, *laid, "attack elf orc --roll white-skull")["figures"]["orc"]["body"] == 2
    laid = ("use marvel-heroes", "place torch hero 2/2/2 ko 2", "place thug villain 1/1/1 ko 1")
    fight = "attack torch thug --roll first:torch=hit,hit --roll first:thug=blank"
    assert last(fresh, *laid, fight)["figures"]["thug"]["ko"]


def test_a_figure_has_the_one_name_that_it_was_placed_under(fresh):
    lines = ("place hero red A1 sample001", "place Sample Dockbruiser blue B1", "place sample dockbruiser B2")
    placed, _, _, *rulings, table = answers(
        fresh, *lines, "targets hero", "act hero close sample dockbruiser --roll 1,2", "table"
    )
    card = fresh.json("card sample001")["cards"][0]["name"]
    assert f"as {card} (sample001)" in placed["summary"]
    assert table["cards"]["hero"] == f"{card} (sample001)"
    assert rulings[0]["close"] == ["Sample Dockbruiser"]
    assert [step["text"] for each in rulings for step in each["steps"] if card in step["text"]] == []


def test_a_name_with_only_a_side_is_a_card_if_there_is_one(fresh):
    table = last(fresh, "use heroquest", "place barbarian hero A1", "place bob hero B1", "table")
    assert (table["cards"], table["figures"]["barbarian"]["body"]) == ({"barbarian": "Barbarian"}, 8)


def test_a_name_of_several_words_needs_no_quotes(fresh):
    assert last(fresh, "place Sample Dockbruiser blue B1", "remove sample dockbruiser", "table")["figures"] == {}


def test_the_table_prints_powers_by_name(fresh):
    printed = fresh("shell", stdin="place thug blue B1 def 17 esd mystics\ntable\n").out
    assert "Energy Shield/Deflection, Mystics team ability" in printed


def test_a_question_with_a_board_of_its_own_says_that_the_table_is_left_out(fresh):
    *_, apart, refused = answers(fresh, *LAID, "lof A1 A4 --hindering A2", "lof hero thug --hindering A2")
    assert "left out" in apart["assumptions"][-1]
    assert "left out" in refused["message"]


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("thug close hero", "`act thug close hero`"),
        ("end turn", "`act end turn`"),
        ("act hero attack thug", "`close` or `ranged`"),
        ("place sample001 C3", "`place sample001 red A1`"),
        ("place sample001 def 17 blue C3", 'side before "def"'),
        ("place @3 red B5", "figure's name"),
        ("log 5", "--last N"),
    ],
)
def test_a_line_that_is_nearly_right_gets_the_right_form(fresh, line, hint):
    assert hint in answers(fresh, *LAID, line)[-1]["message"]


def test_the_exported_log_tells_each_teams_problems(fresh, tmp_path):
    path = tmp_path / "log.txt"
    event, _ = answers(fresh, f"team '{ROOT / 'examples' / 'lists'}' --build 100", f"log '{path}'")
    written = path.read_text(encoding="utf-8")
    first = event["teams"][0]
    assert f"{first['name']}: {first['summary']}" in written
    assert f"Problem: {first['problems'][0]['text']}" in written


@pytest.fixture
def running(fresh):
    """Starts a real shell on the fresh home, and gives a way to ask it one line at a time."""
    started = []

    def start():
        process = subprocess.Popen(
            [sys.executable, "-m", "clixjudge", "shell", "--json"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT,
            env=os.environ | {"CLIXJUDGE_HOME": str(fresh.home)},
        )  # fmt: skip
        started.append(process)

        def ask(line):
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        return process, ask

    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_a_pipe_gets_no_prompt_and_one_line_for_each_json_command(fresh):
    lines = ["clixjudge value 9 --mod 1 --json", "", "# a note", "valu --json", "value --json", 'card "x --json']
    lines += ["shell --json", "resolve - --json", "help --json", "card --help --json", "exit", "value 1 --json"]
    result = fresh("shell", stdin="\ufeff" + "\r\n".join(lines))
    found = [json.loads(line) for line in result.out.splitlines()]
    assert [answer["status"] for answer in found] == ["ok", *["error"] * 5, "ok", "ok"]
    assert (found[0]["value"], result.err) == (10, "")


def test_an_overlong_line_is_one_error(fresh):
    refused, after = answers(fresh, "card " + "x" * 900_000, "value 3")
    assert ("limit" in refused["message"], after["value"]) == (True, 3)


def test_a_command_is_never_taken_for_a_roll(fresh):
    *_, needed, _, table = answers(fresh, *LAID, "act hero close thug", "4,4", "table")
    assert needed["needs"] == {"roll": "attack", "figure": "hero"}
    assert (table["figures"]["thug"]["click"], table["figures"]["hero"]["tokens"]) == (1, 0)


def test_an_action_changes_the_table_and_undo_takes_it_back(fresh):
    *_, after, _, undone = answers(fresh, *LAID, HIT, "table", "undo", "table")
    assert (after["figures"]["thug"]["click"], undone["figures"]["thug"]["click"]) == (3, 1)


@pytest.mark.parametrize(
    ("line", "who", "field", "value"),
    [
        ("act {by: hero, do: close, target: thug, rolls: {attack: [4, 4]}}", "thug", "click", 3),
        ("act hero close target thug {rolls: {attack: [4, 4]}}", "thug", "click", 3),
        ("act damage thug 2 penetrating", "thug", "click", 3),
        ("act set thug tokens 1", "thug", "tokens", 1),
        ("act hero move A2 A3 --roll breakaway=6", "hero", "at", "A3"),
        ("place thug C5", "thug", "at", "C5"),
        ("place thug esd", "thug", "powers", ["toughness", "energy-shield-deflection"]),
        ("place sample001@2 red D4", "sample001", "click", 2),
        ("place new green D4 sample001@2", "new", "click", 2),
        ("place new {side: blue, at: D4, stats: 6/9/16/2, tokens: 1}", "new", "tokens", 1),
    ],
)
def test_ways_to_type(fresh, line, who, field, value):
    assert last(fresh, *LAID, line, "table")["figures"][who][field] == value


def test_an_attack_inside_a_move(fresh):
    lines = ("place thug E1", "place hero charge", "act hero charge B1 C1 D1 then close thug --roll 4,4", "table")
    figures = last(fresh, *LAID, *lines)["figures"]
    assert (figures["hero"]["at"], figures["thug"]["click"]) == ("D1", 3)


@pytest.mark.parametrize(
    "line",
    [
        "act hero close thug wibble",
        "act hero close thug --rol 4,4",
        "act heor close thug",
        "act hero",
        "remove x",
        "place new red A1 def 3",
        "place new sample001 def 17",
        "table map 2x2 hindering H8",
        "table figures {}",
        "table turn green",
        "place new red D4 {colour: 1}",
        "act [1, 2]",
        "table --rules 2018",
        "open missing.yaml",
    ],
)
def test_a_bad_line_changes_nothing(fresh, line):
    *_, before, refused, after = answers(fresh, *LAID, "table", line, "table")
    assert (refused["status"], after) == ("error", before)


def test_removing_a_figure_ends_its_effects_and_its_sides_turn(fresh):
    lines = ("place hero perplex", "act hero perplex thug defense -1", "table", "remove hero", "table")
    *_, before, removed, after = answers(fresh, *LAID, *lines)
    assert [each["figures"]["thug"]["values"]["defense"] for each in (before, after)] == [16, 17]
    assert "1 running effect" in removed["summary"]


def test_board_questions_use_the_table_unless_given_a_board(fresh):
    lines = ("table map blocking A2", "lof A1 A4", "lof A1 A4 --size 8x8", "targets hero", "moves hero")
    *_, on_table, apart, targets, moves = answers(fresh, *LAID, *lines)
    assert (on_table["verdict"], apart["verdict"], targets["close"]) == ("blocked", "clear", ["thug"])
    assert "A2" not in moves["squares"]


def test_a_saved_table_is_an_ordinary_situation(fresh, tmp_path):
    path = tmp_path / "table.yaml"
    *_, before, _, _, _, after = answers(fresh, *LAID, HIT, "table", f"save '{path}'", "new", f"open '{path}'", "table")
    assert after["figures"] == before["figures"]
    assert fresh.json("resolve", path)["figures"]["thug"]["click"] == 3


@pytest.mark.parametrize("name", ["charge", "heroquest-crypt", "marvel-headline"])
def test_each_games_file_opens_as_it_resolves(fresh, name):
    path = ROOT / "examples" / f"{name}.yaml"
    assert (
        answers(fresh, f"open '{path}'", "table")[-1]["situation"]["figures"]
        == (fresh.json("resolve", path)["situation"]["figures"])
    )


def test_heroquest_and_marvel_heroes_tables(fresh):
    rolls = "--roll white-skull,white-skull --roll defense=black-shield,white-skull"
    laid = ("use heroquest-es", "place elf hero A1 atk 2 body 6", "place orc monster B1 def 2 body 3")
    assert last(fresh, *laid, f"act elf attack orc {rolls}", "table")["figures"]["orc"]["body"] == 2
    laid = ("use marvel-heroes", "place torch hero 2/2/2 ko 2", "place thug villain 1/1/1 ko 1")
    fight = "act torch fight thug --roll first:torch=hit,hit --roll first:thug=blank"
    assert last(fresh, *laid, fight, "table")["figures"]["thug"]["ko"]


def test_use_outranks_the_environment_and_loses_no_table(fresh, monkeypatch):
    monkeypatch.setenv("CLIXJUDGE_RULES", "2004")
    *_, value, table, _, _, back = answers(
        fresh, *LAID, "use 2018", "value 3", "table", "use heroquest-es", "undo", "table"
    )
    assert (value["rules"], table["rules"], back) == ("heroclix-2018", "heroclix-2018", table)


def test_the_log_is_exported_as_text_and_as_json_lines(fresh, tmp_path):
    text, lines = tmp_path / "log.txt", tmp_path / "log.jsonl"
    answers(fresh, "card sample001", "value x", "value 9 --compare", *LAID, HIT, f"log '{text}'", f"log '{lines}'")
    entries = [json.loads(line) for line in lines.read_text().splitlines()]
    assert [entry["command"] for entry in entries] == ["value 9 --compare", *LAID, HIT]
    assert all(step["text"] in text.read_text(encoding="utf-8") for step in entries[-1]["answer"]["steps"])


def test_a_kill_loses_neither_table_nor_log(fresh, running):
    process, ask = running()
    assert [ask(line)["status"] for line in (*LAID, HIT)] == ["ok"] * 4
    process.kill()
    process.wait()
    table, log, _, undone = answers(fresh, "table", "log", "undo", "table")
    assert (table["figures"]["thug"]["click"], log["count"], undone["figures"]["thug"]["click"]) == (3, 4, 1)


def test_two_shells_keep_their_own_tables_and_share_the_log(fresh, running):
    _, ask = running()
    ask("place first red A1 def 17")
    assert list(last(fresh, "use 2008", "place second red A1 def 17", "table")["figures"]) == ["second"]
    assert (list(ask("table")["figures"]), ask("value 1")["rules"], ask("log")["count"]) == (
        ["first"],
        "heroclix-2026",
        4,
    )
    assert "another shell" in fresh.json("shell", "--table", "1")["message"]


def test_an_open_shell_notices_a_new_or_edited_card_file(fresh, running):
    _, ask = running()
    assert ask("card own001")["status"] == "not-found"
    (fresh.home / "cards").mkdir(exist_ok=True)
    for name in ("Night Owl", "Day Owl"):
        card = {"id": "own001", "name": name, "points": [50], "dial": ["6/9/16/2"]}
        (fresh.home / "cards" / "own.yaml").write_text(json.dumps({"cards": [card]}))
        assert ask("card own001")["cards"][0]["name"] == name


def test_a_home_that_cannot_be_written_is_a_warning(fresh):
    fresh.home.mkdir()
    (fresh.home / "shell").touch()
    result = fresh("shell", stdin="\n".join((*LAID, HIT, "log")))
    assert "cannot be written" in " ".join(result.err.split())
    assert "The log has 4 records" in result.out


def test_damaged_and_newer_files_are_kept(fresh):
    answers(fresh, *LAID)
    table, log = fresh.home / "shell" / "table-1.json", fresh.home / "shell" / "log-1.jsonl"
    table.write_text('{"version": 2}')
    assert "table-1.json has format version 2" in fresh.json("shell", "--table", "1")["message"]
    table.write_text("{broken")
    log.write_bytes(log.read_bytes()[:-20])
    answer = last(fresh, "value 3", "log")
    assert (answer["count"], "line 3" in answer["warnings"][0]) == (3, True)
    assert [path.read_text() for path in table.parent.glob("*.damaged-*")] == ["{broken"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("card Hell's Kitchen", ["card", "Hell's", "Kitchen"]),
        ("a \u201cdef 17\u201d 'b c' --x=\"d e\"", ["a", "def 17", "b c", "--x=d e"]),
        ('cards text:"a b"', ["cards", 'text:"a b"']),
        (r"open games/a\ b.yaml", ["open", "games/a b.yaml"]),
        ('act {a: [1, "}"], b: it\'s} --json', ["act", '{a: [1, "}"], b: it\'s}', "--json"]),
    ],
)
def test_splitting(line, words):
    assert split_line(line) == words


@given(st.text(alphabet="ab:, \"'{}[]\\\u201c\u201d"))
def test_any_line_is_split_or_refused(line):
    try:
        assert bool(split_line(line)) == bool(line.strip())
    except InputError as error:
        assert "never closed" in error.message


def test_a_move_to_one_far_square_finds_its_own_way(fresh):
    laid = (*LAID, "place thug F6", "place hero charge")
    moved = last(fresh, *laid, "act hero move D4")
    assert (moved["figures"]["hero"]["at"], "B2, C3, D4" in moved["assumptions"][0]) == ("D4", True)
    assert "warnings" not in moved
    too_far = last(fresh, "new", *laid, "act hero charge E5 then close thug")
    assert (too_far["status"], "cannot end its move on E5" in too_far["message"]) == ("error", True)
    assert last(fresh, "act hero move B1 D4")["status"] == "illegal"


def test_heroquest_at_the_table_takes_a_card_a_far_square_and_bare_rolls(fresh):
    laid = ("use heroquest-es", "table map 8x8", "place dwarf A1 move 7", "place orc D3")
    assert last(fresh, *laid, "act dwarf move C3")["figures"]["dwarf"]["at"] == "C3"
    blow = last(fresh, "act dwarf attack orc --roll white-skull,white-shield --roll white-skull,white-skull")
    assert (blow["figures"]["orc"]["ko"], blow["unused_rolls"]) == (True, [])
