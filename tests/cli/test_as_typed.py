"""Queries, paths and patterns as they arrive from bash, from Windows and from our own shell."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clixjudge import Judge
from clixjudge.cli.main import root_command
from clixjudge.cli.shell.loop import SHELL_COMMANDS
from clixjudge.cli.wildcards import READ
from clixjudge.judge.table.typed.line import split_line
from tests.card_shelf import install
from tests.support import ROOT, Clixjudge

CARDS = """\
set: {id: fen, name: "Fen: Low Water"}
cards:
  - {id: fen1, name: "Code: Teal Warden", points: 10, keywords: ["Fenworld: East", Marsh], dial: 5/9/15/1}
  - {id: fen2, name: "Team: Snipe", points: 10, dial: 5 running-shot/9 pulse-wave/15/1}
  - {id: fen3, name: Warden Teal, points: 10, dial: 5/9/15/1, texts: {name: A, text: "POWER: Dive, then rise."}}
  - {id: fen4, name: Rail, points: 10, dial: 5/9/15/1, texts: {name: B, text: Hide in reeds.}}
  - {id: fen5, name: Rail, points: 10, dial: 5/9/15/1, texts: {name: C, text: Hide. Rail may rest.}}
  - {id: fen6, name: Crake, points: 10, dial: 5/9/15/1, texts: {name: D, text: May hide Rail.}}
"""


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    home = tmp_path_factory.mktemp("typed")
    install(home)
    install(home, "fen.yaml", CARDS)
    return Clixjudge(home)


def ids(answer):
    return " ".join(sorted(card["id"] for card in answer["cards"]))


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ('keyword:"Marsh Guard"', "tst001"),
        ('keyword:"Marsh Guard" heron', "tst001"),
        ('keyword:"Marsh Guard","Fenworld: East"', "fen1 tst001"),
        ('keyword:"Marsh Guard","Fenworld: East" teal', "fen1"),
        ('set:"Fen: Low Water" not:keyword:"Fenworld: East" teal', "fen3"),
        ('set:"Test Pieces" coot', "tst003 tst004"),
        ('power:"running shot+pulse wave" set:fen', "fen2"),
        ('text:"action token" set:tst', "tst001 tst002"),
        ('text:"two action tokens"', "tst002"),
        ('text:"modify attack -1" set:tst', "tst002"),
        ('text:"POWER: dive"', "fen3"),
        ('text:"dive, then rise"', "fen3"),
        ('name:"Teal Warden"', "fen1"),
        ('not:"Teal Warden" teal', "fen3"),
        ('"Code: Teal Warden"', "fen1"),
        ("Code: Teal", "fen1"),
        ("code:teal", "fen1"),
        ('name:"Code: Teal"', "fen1"),
        ('"Team: Snipe"', "fen2"),
        ('"keyword:marsh teal"', "fen1"),
        ('"keyword:marsh points:..50"', "fen1"),
        ('"keyword:marsh guard points:100.."', "tst001"),
        ('"text:dive teal"', "fen3"),
        ('"text:dive, reeds"', "fen3 fen4"),
        ('"points:10 crake"', "fen6"),
    ],
)
def test_a_query_means_the_same_in_bash_and_in_the_shell(judge, typed, found):
    assert ids(judge.json(f"cards {typed}")) == found
    assert ids(json.loads(judge("shell", "--json", stdin=f"cards {typed}\n").out)) == found


def test_the_api_takes_a_whole_query(judge):
    assert ids(Judge(home=judge.home).cards("keyword:marsh teal")) == "fen1"


def test_a_format_of_two_words_is_not_a_format_and_a_name(judge):
    assert judge.json('cards format:"golden age"')["count"] == judge.json("cards format:golden")["count"] > 0


def test_where_both_readings_find_cards_the_answer_names_the_one_taken(judge):
    answer = judge.json('cards "text:hide rail"')
    assert ids(answer) == "fen4 fen5"
    assert 'Read as text:hide name:"rail"' in answer["warnings"][0]
    assert ids(judge.json("cards", 'text:"hide rail"')) == "fen5 fen6"


@pytest.mark.parametrize("query", ["keywrd:marsh", "keywrd: marsh", "text:dive keywrd:marsh", "set:fen keywrd:x"])
def test_a_misspelt_field_is_still_an_error(judge, query):
    assert judge.json("cards", query)["candidates"] == ["keyword"]


def test_a_misspelt_value_is_named_whole(judge):
    assert '"Marsh Gaurd". Did you mean Marsh Guard' in judge.json('cards keyword:"Marsh Gaurd"')["warnings"][0]


@given(st.lists(st.sampled_from([*" \"',:+-", "text:", "not:", "kw:", "name:", "format:", "code:", "hide", " rail"])))
def test_any_query_is_answered_or_refused(judge, pieces):
    assert Judge(home=judge.home).cards("".join(pieces))["status"] in ("ok", "not-found", "error")


def test_a_name_with_a_colon_is_found_wherever_it_is_typed(judge):
    assert ids(judge.json("card Code: Teal Warden")) == "fen1"
    assert judge.json('attack "Code: Teal Warden" "Team: Snipe" --roll 6,5')["figures"]["target"]["ko"]
    assert judge.json("team -", stdin="Code: Teal Warden\nfen3\n")["points"] == 20
    assert judge.json("team -", stdin="force:\n  - Code: Teal Warden\n  - fen3\n")["points"] == 20
    assert "Unknown key" in judge.json("team -", stdin="force:\n  - crad: fen3\n")["message"]


@pytest.mark.parametrize(
    ("query", "count"), [('keyword:"Justice League"', 459), ('text:"action token"', 1586), ('"Code: Blue Officer"', 1)]
)
def test_real_cards(community, query, count):
    assert community.json(f"cards {query} --limit 0")["count"] == count


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("team C:\\lists\\", ["team", "C:\\lists\\"]),
        ("team C:\\lists\\ more", ["team", "C:\\lists\\", "more"]),
        ("team .\\ lists\\ --build 300", ["team", ".\\", "lists\\", "--build", "300"]),
        ('team "C:\\My lists\\"', ["team", "C:\\My lists\\"]),
        ('team "a b\\" --save "c d\\" --json', ["team", "a b\\", "--save", "c d\\", "--json"]),
        ('team C:\\"My lists"', ["team", "C:\\My lists"]),
        ('card "say \\"hi\\" now"', ["card", 'say "hi" now']),
        ('score a b --ko red:"Grey Heron"', ["score", "a", "b", "--ko", "red:Grey Heron"]),
    ],
)
def test_paths_and_quotes_in_a_shell_line(line, words):
    assert split_line(line) == words


def test_on_windows_a_backslash_never_shields_a_space(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "sep", "\\")
        words = split_line("team early\\ late\\")
    assert words == ["team", "early\\", "late\\"]


@pytest.fixture
def examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "ex [1]")
    (tmp_path / "ex [1]" / "small.txt").write_text("sample001")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "line",
    [
        'resolve "ex [1]/char*"',
        'odds "ex [1]/flurry.y?ml"',
        'lof coach E2 --file "ex [1]/char*"',
        'check "ex [1]/lists/*.txt" "ex [1]/f*"',
        'score "ex*/lists/[ab]*" --concede ana',
        'cards --fits "ex [1]/small*"',
        'format "ex [1]/event.*"',
        'team "ex [1]/lists/an*"',
        'import rulings "ex [1]/*-rulings.yaml"',
    ],
)
def test_every_command_expands_a_pattern(fresh, examples, line):
    assert fresh.json(line)["status"] == "ok"
    assert json.loads(fresh("shell", "--json", stdin=line).out)["status"] == "ok"


def test_several_files_where_one_is_wanted_are_named(fresh, examples):
    assert [path[7:] for path in fresh.json('resolve "ex [1]/f*"')["candidates"]] == ["fall.yaml", "flurry.yaml"]


def test_every_parameter_that_should_expand_exists():
    root = root_command(SHELL_COMMANDS)
    commands = [root.get_command(None, name) for name in SHELL_COMMANDS]
    commands += root.get_command(None, "import").commands.values()
    commands += root.get_command(None, "own").commands.values()
    there = {(command.name, parameter.name) for command in commands for parameter in command.params}
    assert {(command, name) for command, names in READ.items() for name in names} <= there


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C is sent as a POSIX signal")
def test_ctrl_c_leaves_the_shell_of_run_py_open(tmp_path):
    start = "import run, sys; run.install = len; run.PYTHON = sys.executable; sys.exit(run.main(['shell', '--json']))"
    with subprocess.Popen(
        [sys.executable, "-c", start],
        cwd=ROOT,
        env=os.environ | {"CLIXJUDGE_HOME": str(tmp_path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as shell:
        shell.stdin.write("value 1\n")
        shell.stdin.flush()
        assert json.loads(shell.stdout.readline())["value"] == 1
        os.killpg(shell.pid, signal.SIGINT)
        assert shell.stderr.readline() == "\n"
        answers = shell.communicate("value 2\n", timeout=60)[0].splitlines()
    assert (shell.returncode, json.loads(answers[-1])["value"]) == (0, 2)
