"""A ruling on one screen: what is folded, what never is, and how to see it all."""

import json
import re
from unittest import mock

from rich.console import Console

from clixjudge import Judge
from clixjudge.view.briefly import said_once, without_roll_call
from clixjudge.view.deciding import Numbered, TargetTable, assumptions_to_say, bare_verdict, deciding, short_verdict
from clixjudge.view.terminal.console import drawn
from clixjudge.view.terminal.rulings import ruling as ruling_view
from clixjudge.view.terminal.rulings.comparison import show_comparison
from tests.support import ROOT

WAVE = (
    'attack "atk 10 dmg 3 rng 6 pulse-wave" "def 17 clicks 1" --also "def 22" --also "def 16 clicks 5" '
    "--using pulse-wave --roll 5,6"
)
PLAIN = 'attack "atk 10 dmg 3" "def 17" --roll 5,6'


def numbers(printed):
    return [int(number) for number in re.findall(r"^ ?(\d+)\. ", printed, re.MULTILINE)]


def alone(answer):
    return [part.step for part in deciding(answer).shown if isinstance(part, Numbered)]


def test_several_targets_make_a_table(cli):
    rows = [re.split(r"  +", line.strip()) for line in cli(WAVE).out.splitlines()]
    assert ["target", "17, printed", "21, enough", "1", "1 to KO"] in rows
    assert ["target2", "22, printed", "21, short", "-", "-"] in rows
    assert ["target3", "16, printed", "21, enough", "1", "1 to 2"] in rows
    assert rows[-1] == ["Folded: 2 routine steps. --full shows all."]


QUAKE = (
    'attack "atk 10 dmg 3 quake" "def 17 toughness" --also "def 17 super-senses" --also "def 16 invulnerability" '
    "--also 'def 15' --using quake --roll 5,6 --roll super-senses=2"
)


def row_of(printed, name):
    return next(re.split(r"  +", line.strip()) for line in printed.splitlines() if line.strip().startswith(f"{name}  "))


def test_a_row_notes_what_befell_its_target(cli):
    printed = cli(QUAKE).out
    assert row_of(printed, "target")[-2:] == ["1 to 2", "Toughness -1; knock back 3"]
    assert row_of(printed, "target2")[-1] == "Super Senses fails on 2; knock back 3"
    assert row_of(printed, "target3")[-2:] == ["-", "Invulnerability -2"]
    assert "the 4 below" in printed and "Likewise target2 and target4." in " ".join(printed.split())
    assert printed.startswith("Hit: target loses 1 click (click 1 to 2); target2 and target4 lose 2 clicks\neach.")


def test_a_pulse_wave_on_six_fits_the_screen(fresh):
    squares = ("F8", "J8", "H6", "H10", "F6", "J10")
    placed = "".join(f"place thug{n} blue {at} def 17 clicks 5\n" for n, at in enumerate(squares))
    lines = f"new\ntable map 16x16\nplace hero red H8 atk 10 dmg 3 rng 8 pulse-wave\n{placed}"
    before = fresh("shell", stdin=lines).out
    printed = fresh("shell", stdin=f"{lines}act hero pulse-wave --roll 5,5\n").out
    ruling = printed[printed.index("Hit: ") :]
    assert "Error" not in before and ruling.count("\n") <= 22
    assert ruling.startswith("Hit: all 6 targets lose 1 click each, with knock back as in the table.")
    assert row_of(ruling, "thug0")[-1] == "knock back to C8"


def test_a_knock_back_that_is_stopped_stays_a_step(cli):
    answer = cli.json(f"{QUAKE} --behind wall")
    assert sum("is stopped by a wall" in step["text"] for step in alone(answer)) == 3
    table = next(part for part in deciding(answer).shown if isinstance(part, TargetTable))
    assert table.rows[0]["notes"] == ["Toughness -1"]
    # The wall's damage is in no row, so that target keeps its own clause.
    assert "target4 loses 3 clicks (click 1 to 4)" in " ".join(cli(f"{QUAKE} --behind wall").out.split())


def test_only_whole_names_and_whole_lists_are_shortened():
    names = ["venom", "anti-venom", "ares"]
    assert said_once(["venom is off.", "anti-venom is off.", "ares is on."], names) == [
        "venom is off. Likewise anti-venom.",
        "ares is on.",
    ]
    assert without_roll_call("It hits ares, venom and anti-venom.", names, "below") == "It hits the 3 below."
    for text in ("It hits ares and venom.", "It hits bane, ares, venom and anti-venom."):
        assert without_roll_call(text, names, "below") == text


def test_sums_are_folded_last_and_modifiers_never(cli):
    answer = cli.json('attack "atk 10 atk+1 dmg 3" "def 17" --roll 5,6')
    fewest = [part.step["text"] for part in deciding(answer, fewest=True).shown]
    assert any("10 + 1 = 11" in step["text"] for step in alone(answer))
    assert not any("10 + 1 = 11" in text for text in fewest) and any("+1 to" in text for text in fewest)


def test_a_ban_on_a_power_is_folded_only_if_the_figure_lacks_it(cli, tmp_path):
    def ruled(powers, *options):
        ban = {"name": "DAMPER", "meaning": [{"cannot_use": ["toughness"], "who": {"side": "opposing"}}]}
        figures = {
            "hero": {"side": "red", "at": "A1", "stats": "8/10/17/3", "equipment": [ban]},
            "thug": {"side": "blue", "at": "A2", "stats": "8/10/17/3", "powers": powers},
        }
        action = {"by": "hero", "do": "close", "target": "thug", "rolls": {"attack": [5, 6]}}
        (file := tmp_path / "ban.yaml").write_text(json.dumps({"figures": figures, "actions": [action]}))
        return cli(f"resolve {file} {' '.join(options)}").out

    assert "cannot use Toughness" in ruled(["toughness"])
    assert "cannot use Toughness" in ruled([], "--full")
    assert "Hit" in ruled([]) and "cannot use Toughness" not in ruled([])


def test_a_ruling_that_fits_is_drawn_once(cli):
    with mock.patch.object(ruling_view, "show_ruling", wraps=ruling_view.show_ruling) as shown:
        assert cli(PLAIN).out.startswith("Hit")
    assert shown.call_count == 1


def test_a_comparison_names_the_texts_that_its_verdicts_leave_out():
    summary = "Check first, Rain: Stay in. Without it: a hit. Not used: Flurry (to use it, add `--using flurry`)."
    ruling = {"summary": summary, "not_applied": [{"text": "Stay in."}]}
    assert bare_verdict(ruling) == "Check the texts below. Without them: a hit. Not used: Flurry."


def test_an_edition_that_gives_no_ruling_adds_no_rows_to_a_comparison():
    figures = {name: {"name": name, "damage": damage, "click": 1, "at": "A1"} for name, damage in (("a", 0), ("b", 2))}
    editions = {
        "heroclix-2026": {"status": "ok", "summary": "Hit.", "figures": figures},
        "heroclix-2004": {"status": "error", "message": "No."},
    }
    console = Console(width=80)
    rows = drawn(console, lambda: show_comparison(console, {"status": "ok", "editions": editions}))
    assert [row.split()[1:3] for row in rows if row.startswith("*")] == [["status", "ok"], ["b", "damage"]]


def test_a_name_on_an_empty_table_is_no_square(fresh):
    for rules in ("2026", "heroquest-2021"):
        said = fresh(f"lof batman ares --rules {rules} --json").out
        assert "No figure" in said and "`place`" in said
    assert "is not a square" in fresh("lof 4C A1 --json").out


def test_a_part_of_a_name_will_do_in_a_split(fresh):
    lines = (
        "new\nplace hero red A1 atk 10 dmg 3 rng 6 bolts 2\nplace night-owl blue A4 def 15\nplace thug blue D1 def 15\n"
        "act hero ranged owl thug --roll 5,6 split owl=2,thug=1\n"
    )
    assert "night-owl loses 2 clicks" in fresh("shell", stdin=lines).out


def test_targets_gives_a_shared_reason_once(fresh):
    placed = "".join(
        f"place pal{n} red {at}1 def 17\nplace thug{n} blue {at}16 def 17\n" for n, at in enumerate("BCDEF")
    )
    printed = fresh("shell", stdin=f"new\nplace hero red A1 rng 4\n{placed}targets hero\n").out
    ruling = printed[printed.index("hero may attack") :]
    assert ruling.count("\n") <= 22
    assert "which is friendly. Likewise pal1, pal2, pal3 and pal4." in " ".join(ruling.split())
    assert all(f"thug{n}" in ruling for n in range(5))


def test_a_tall_card_ends_with_its_texts_and_its_dial(cli, monkeypatch):
    whole = cli("card sample001").out
    monkeypatch.setenv("LINES", "12")
    printed = cli("card sample001").out
    text = cli.json("card sample001")["cards"][0]["texts"][0]["name"]
    assert printed.index("An invented sample") < printed.index(f"{text} (") < printed.index("Click ")
    assert set(whole.split()) <= set(printed.split())


def test_points_from_play_are_not_all_called_card_text(fresh):
    lines = "new\nplace hero red A1 sample001\nplace thug blue A3 sample002\ntable side red victory-points 10\nscore\n"
    printed = " ".join(fresh("shell", stdin=lines).out.split())
    assert "red scores 10 for events in play: equipment or markers destroyed" in printed


def test_a_long_team_fits_and_loses_nothing(cli, tmp_path):
    (file := tmp_path / "many.txt").write_text("Sample Dockbruiser\n" * 20)
    printed = cli(f"team {file} --build 2000").out
    assert printed.count("\n") <= 22 and " ".join(printed.split()).count("Sample Dockbruiser (") >= 20


def test_every_step_is_shown_tabled_or_folded_once(cli):
    answer = cli.json(WAVE)
    chosen = deciding(answer)
    held = [each for part in chosen.shown for each in (part.steps if isinstance(part, TargetTable) else [part])]
    every = list(range(1, len(answer["steps"]) + 1))
    assert sorted(each.number for each in held + chosen.folded) == every == numbers(cli(f"{WAVE} --full").out)


def test_a_doubtful_step_always_stands_alone(cli):
    answer = cli.json(WAVE)
    for step in answer["steps"]:
        step["basis"] = "inferred"
    assert alone(answer) == answer["steps"]


def test_a_token_that_is_the_result_is_not_routine(cli):
    answer = cli.json('attack "atk 10 incapacitate" "def 17" --using incapacitate --roll 5,6')
    assert [step["text"] for step in alone(answer) if step["rule"] == "action-tokens"] == [
        "target is given an action token."
    ]


def test_two_attacks_on_one_target_make_no_table(cli):
    answer = cli.json('attack "atk 10 dmg 1 flurry" "def 17" --using flurry --roll 5,6 --roll 1,2')
    assert [step["rule"] for step in alone(answer)].count("hit-or-miss") == 2


def test_a_short_ruling_is_whole(cli):
    assert cli(PLAIN).out == cli(f"{PLAIN} --full").out


def test_only_the_text_to_check_is_cut_from_a_verdict():
    text = "Whenever it rains, " * 20 + "stay indoors."
    ruling = {"summary": f"Check first, Rain: {text} Without it: a hit.", "not_applied": [{"text": text}]}
    short = short_verdict(ruling)
    assert short.startswith("Check first, Rain: Whenever it rains,") and short.endswith("... Without it: a hit.")
    assert len(short) < 160


def test_only_a_standing_assumption_goes_unsaid():
    ruling = {"assumptions": ["a", "b", "a", "c"], "standing_assumptions": ["b", "c"]}
    assert assumptions_to_say(ruling, said={"a", "b"}) == ["a", "c"]


def test_the_shell_says_a_standing_assumption_once_and_why_says_all(fresh):
    printed = fresh("shell", stdin=f"{PLAIN}\n{PLAIN}\n").out
    assert (printed.count("No positions were given"), printed.count("number of clicks is unknown")) == (1, 2)
    assert printed.endswith("Folded: 1 earlier assumption. `why` shows all.\n")
    assert fresh("shell", stdin=f"{WAVE}\nrule toughness\nwhy\n").out.endswith(fresh(f"{WAVE} --full").out)


def test_a_long_move_leaves_the_board_to_why(fresh):
    lines = "table map 24x24\nplace hero red A1 spd 20\nact hero move T20\n"
    assert "Folded: the board." in fresh("shell", stdin=f"new\n{lines}").out
    assert "@ path" in fresh("shell", stdin=f"new\n{lines}why\n").out


def test_why_gives_the_last_ruling_and_logs_nothing(fresh, tmp_path):
    none, ruled, again = map(json.loads, fresh("shell", "--json", stdin=f"why\n{PLAIN}\nwhy\n").out.splitlines())
    assert (none["status"], again) == ("error", ruled)
    with Judge(home=tmp_path / "api").open_table() as table:
        ruled = table.resolve(ROOT / "examples" / "charge.yaml")
        assert table.why() == table.run("why") == ruled
        assert table.log()["count"] == 1
