"""A game loaded from two lists: where the figures stand, what they answer to, and how it is shown and scored."""

from io import StringIO

import pytest
from rich.console import Console

from clixjudge import Judge
from clixjudge.core.dice import Asker
from clixjudge.judge.base.context import Context
from clixjudge.judge.heroclix.figure_names import spoken_keys
from clixjudge.judge.table import commands
from clixjudge.judge.table.loading import load_typed
from clixjudge.judge.table.session import TableSession
from clixjudge.view.terminal.shell.overview import show_board, show_loaded, show_overview
from tests.support import Clixjudge

CARDS = """\
set: {id: lod, name: Loaded}
cards:
  - {id: lod001, name: Night Heron, points: 50, dial: [8/10/17/2, 8/10/17/2]}
  - {id: lod002, name: Night Owl, points: 60, dial: [8/10/17/2, 8/10/17/2]}
  - {id: lod003, name: Old Barge, points: 100, base: 2x2, size: colossal, dial: [8/10/17/2]}
  - {id: lod004, name: Quake Hound, points: 40, dial: [8/10/17/2]}
  - id: lod005
    name: Magpie
    points: 30
    dial: [8/10/17/2]
    texts: [{name: HOARD, text: It begins rich., meaning: {when: game-starts, do: {counter: coin, add: 2}}}]
  - id: lod006
    name: Limpet
    points: 30
    dial: [8/10/17/2]
    texts:
      - name: OLD HABIT
        text: It picks a defence as the game starts.
        meaning: {when: game-starts, do: {choose_power: [toughness, invulnerability], remember: true}}
  - {id: lod010, name: Iron Tooth, type: equipment, points: 10}
  - {id: lod020, name: The Kettle, type: tarot-card}
  - {id: lod030, name: Sly Wink, type: one-shot, points: 5}
"""
RED = """\
force: [lod001, lod003, lod005, {card: lod010, to: lod001}]
sideline: [lod030, lod004]
"""
BLUE = "lod001 Night Heron 50\n2x lod002 Night Owl 60\n"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("loaded")
    (folder / "cards.yaml").write_text(CARDS, encoding="utf-8")
    cli = Clixjudge(folder / "home")
    answer = cli.json(f"import cards {folder / 'cards.yaml'}")
    assert answer["status"] == "ok", answer
    return cli.home


@pytest.fixture
def table(home):
    with Judge(home=home).open_table() as opened:
        opened.new()
        yield opened


def load(table, red=RED, blue=BLUE, **options):
    return table.table_load({"text": red, "file": "red.txt"}, {"text": blue, "file": "blue.txt"}, **options)


def run(table, *lines):
    for line in lines:
        answer = table.run(line)
        assert answer["status"] == "ok", (line, answer.get("message"))
    return answer


def rows(show, answer):
    console = Console(file=StringIO(), width=80)
    show(console, answer)
    return console.file.getvalue().splitlines()


def test_forces_stand_on_opposite_edges_with_all_that_they_bring(table):
    situation = load(table)["situation"]
    figures = situation["figures"]
    assert {name: each["at"][1:] for name, each in figures.items() if each["side"] == "blue"} == dict.fromkeys(
        ("blue-night-heron", "night-owl-1", "night-owl-2"), "16"
    )
    assert sorted(square[1:] for square in figures["old-barge"]["at"]) == ["1", "1", "2", "2"]
    shown = table.table()
    assert shown["figures"]["red-night-heron"]["equipment"] == "lod010"
    assert shown["figures"]["quake-hound"]["zone"] == "sideline"
    assert shown["figures"]["magpie"]["counters"] == {"coin": 2}
    assert shown["standing"] == {
        "round": 1, "turn": "red", "action_total": 3, "actions_left": 3, "score": {"red": 0, "blue": 0}, "over": None,
    }  # fmt: skip


def test_printed_areas_are_used(table):
    run(table, "table map 8x8 {start: {one: A1-C3, two: F7-H8}}")
    at = {name: each.get("at") for name, each in load(table)["situation"]["figures"].items()}
    assert all(square[0] in "ABC" and square[1] in "123" for square in (*at["old-barge"], at["magpie"]))
    assert at["night-owl-1"][0] in "FGH"
    assert at["night-owl-1"][1] in "78"


@pytest.mark.parametrize("line", ["lod999 Stranger 40", "Night Herron 50", "Somebody Else"])
def test_a_doubtful_line_loads_nothing(table, line):
    answer = load(table, blue=f"{BLUE}{line}\n")
    assert answer["status"] in ("error", "needs-input")
    assert "blue.txt" in answer["message"]
    assert table.table()["figures"] == {}


def test_an_illegal_team_is_loaded_and_said_to_be(table):
    answer = load(table, build=180)
    assert "red (3 figures, an ILLEGAL team) and blue (3 figures)" in answer["summary"]
    assert answer["situation"]["build"] == 180


def test_a_start_game_choice_is_left_open(table):
    assert any("`act start-game`" in note for note in load(table, red="force: [lod006]")["notes"])


def test_equipment_with_no_wearer_waits_to_be_given_one(table):
    answer = load(table, red="force: [lod001, lod005, lod010]")
    assert any("who wears Iron Tooth" in note for note in answer["notes"])
    situation = run(table, "equip magpie lod010")["situation"]
    assert situation["figures"]["magpie"]["equipment"]
    assert not situation.get("sides", {}).get("red", {}).get("cards")


def test_a_tarot_deck_is_never_drawn_in_the_order_of_the_list(table):
    load(table, red=f"{RED}tarot: [lod020]")
    answer = run(table, "act end-turn", "act end-turn")
    assert "tarot" not in answer["situation"]
    assert answer["situation"]["tarot_decks"] == {"red": ["lod020"]}
    assert any("table tarot red" in warning for warning in answer["warnings"])


@pytest.mark.parametrize(
    "line",
    [
        "attack magpie heron", "act magpie close heron", "act heron move A2", "lof magpie heron", "targets heron",
        "moves heron", "place heron C3", "remove heron", "equip heron none", "attack her magpie",
    ],
)  # fmt: skip
def test_a_part_that_fits_several_lists_them(table, line):
    load(table)
    assert table.run(line)["candidates"] == ["red-night-heron", "blue-night-heron"]


def test_parts_name_figures_everywhere(table):
    load(table)
    run(table, "table round 2", "place red heron C8", "place owl 2 C9", "lof barge owl-2", "moves mag", "targets barge")
    assert run(table, "attack red-heron owl-2 --roll 6,5")["figures"]["night-owl-2"]["ko"]
    assert run(table, "act red heron close owl 2 --roll 6,5")["figures"]["night-owl-2"]["ko"]
    assert "old-barge" not in run(table, "remove barge")["situation"]["figures"]
    assert {"owl", "night-owl-1"} <= run(table, "place owl red A5 def 17")["situation"]["figures"].keys()


def test_keys_can_be_said_aloud():
    figures = [("red", "Dr. O'Moth"), ("red", "X-23"), ("red", "Imp"), ("red", "Imp"), ("blue", "Imp")]
    assert spoken_keys(figures) == ["dr-omoth", "red-x-23", "red-imp-1", "red-imp-2", "blue-imp"]


def test_rounds_are_counted(table):
    load(table)
    assert [run(table, "act end-turn")["situation"]["round"] for _ in range(5)] == [1, 2, 2, 3, 3]


def test_the_score_and_the_end_of_the_game(table):
    load(table)
    run(table, "table round 2", "act damage owl 1 amount 2", "act damage owl 2 amount 2")
    answer = run(table, "score")
    assert answer["summary"].startswith("If the game ends now, red wins")
    assert answer["points"] == {"red": 120, "blue": 0}
    assert "The game is over" in run(table, "act damage blue heron 2")["summary"]
    assert run(table, "score")["summary"].startswith("red wins")
    assert table.table()["standing"]["score"] == {"red": 170, "blue": 0}


def test_the_table_and_a_long_map_fit_a_screen(home, tmp_path):
    (tmp_path / "red.yaml").write_text(RED, encoding="utf-8")
    (tmp_path / "blue.txt").write_text(BLUE, encoding="utf-8")
    context = Context(None, home)
    kept = TableSession(context, "screen").table
    try:
        load_typed(context, kept, ["16x24", str(tmp_path / "red.yaml"), str(tmp_path / "blue.txt")], True, None, None)
        answer = commands.show(context, kept)
    finally:
        kept.file.close()
    overview, board = rows(show_overview, answer), rows(show_board, answer)
    assert len(overview) == 1 + 2 + 6
    assert len(board) < 24
    assert max(map(len, overview + board)) <= 80
    assert sum(row.count("OB") for row in board[2:18]) == 4


def test_a_line_with_two_doubts_is_asked_about_once(home, tmp_path):
    class Agreeing(Asker):
        asked = 0

        def choose(self, choice):
            self.asked += 1
            return "yes"

    (tmp_path / "red.txt").write_text("lod001\n")
    (tmp_path / "blue.txt").write_text("Night Owls\nlod004 40\n")
    context = Context("2026", home)
    session = TableSession(context, "asked")
    context.asker = Agreeing()
    answer = load_typed(
        context, session.table, [str(tmp_path / "red.txt"), str(tmp_path / "blue.txt")], False, None, None
    )
    session.table.file.close()
    assert context.asker.asked == 1
    assert "Did you mean" in answer["notes"][0] and "not counted" in answer["notes"][0]


def test_a_rule_of_the_map_is_named_without_a_figure(home, tmp_path):
    (tmp_path / "red.txt").write_text("lod001\n")
    (tmp_path / "blue.txt").write_text("lod004\n")
    context = Context("2026", home)
    session = TableSession(context, "mapped")
    lists = [str(tmp_path / "red.txt"), str(tmp_path / "blue.txt")]
    answer = load_typed(context, session.table, lists, False, None, None)
    session.table.file.close()
    answer["start"]["not_applied"] = [{"figure": None, "name": "The Yard", "text": "It floods."}]
    assert "Not applied: the special rules of The Yard" in rows(show_loaded, answer)
