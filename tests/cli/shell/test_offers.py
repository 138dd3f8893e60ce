"""What a ruling offers: asked of whoever is there, and otherwise named with what to type."""

import re

import pytest

from clixjudge.core.dice import Asker
from clixjudge.judge.base.context import Context
from clixjudge.judge.table import commands
from clixjudge.judge.table.session import TableSession
from clixjudge.judge.table.typed.line import split_line
from tests.cli.shell.test_shell import answers, last

HERO = "place hero red B1 6/10/16/3 rng 6 clicks 5"
THUG = "place thug blue C1 6/10/17/2 rng 0 points 50 clicks 9"
CAP = "place cap blue C2 6/10/16/3 rng 6 points 100 clicks 5"
JAB = "{texts: {name: JAB, meaning: [{when: hit, by: self, do: [{may: [{heal: 1, who: self}]}]}]}}"


class Player(Asker):
    def __init__(self, *replies):
        self.replies, self.asked = list(replies), []

    def wants(self, option):
        self.asked.append(option.name)
        return self.replies.pop(0)

    def roll(self, roll):
        self.asked.append(f"{roll.name} roll")
        return roll.read(self.replies.pop(0))


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.setenv("CLIXJUDGE_HOME", str(tmp_path))
    session = TableSession(Context("2026"), None)

    def run(*lines, asker=None):
        for line in lines:
            command, *words = split_line(line)
            context = session.context(None)
            context.asker = asker
            if command == "act":
                answer = commands.act(context, session.table, words, ())
            else:
                answer = commands.place(context, session.table, words)
        return answer

    yield run
    session.table.file.close()


def test_blades_is_asked_after_a_hit_and_the_attack_is_rolled_once(play):
    player = Player("4,5", True, "6")
    answer = play(f"{HERO} blades", THUG, "act hero close thug", asker=player)
    assert player.asked == ["attack roll", "blades-claws-fangs", "blades-claws-fangs roll"]
    assert (answer["figures"]["thug"]["click"], "Not used" in answer["summary"]) == (7, False)


@pytest.mark.parametrize(("replies", "named"), [(("1,2",), False), (("4,5", False), False), (("4,5", None), True)])
def test_only_a_skipped_option_is_named_by_the_verdict(play, replies, named):
    player = Player(*replies)
    answer = play(f"{HERO} blades", THUG, "act hero close thug", asker=player)
    assert (player.replies, "Not used" in answer["summary"]) == ([], named)


def test_a_power_that_is_its_own_action_is_asked_before_the_roll(play):
    player = Player(True, "4,5", "4,5")
    answer = play(f"{HERO} flurry", THUG, "act hero close thug", asker=player)
    assert (player.asked[0], answer["figures"]["thug"]["click"]) == ("flurry", 7)


def test_a_reroll_is_offered_to_the_side_that_the_roll_goes_against(play):
    player = Player("4,5", True, "1,2")
    play(f"{HERO} probability-control", THUG, f"{CAP} probability-control", asker=player)
    answer = play("place hero cannot_use probability-control", "act hero close thug", asker=player)
    assert (player.asked[1], answer["summary"]) == ("probability-control", "Miss.")
    assert not any("cap does not use" in line for line in answer["assumptions"])


def test_optional_text_is_asked(play):
    answer = play(f"{HERO} @3 {JAB}", THUG, "act hero close thug", asker=Player("4,5", True))
    assert (answer["figures"]["hero"]["click"], answer["offers"]) == (2, [])


def test_the_start_of_a_turn_asks_only_for_what_could_change_something(play):
    player = Player(True, "6")
    laid = (HERO, f"{CAP} leadership willpower", f"{THUG} tokens 1 willpower")
    answer = play(*laid, "act end-turn", asker=player)
    assert (player.asked, answer["figures"]["thug"]["tokens"]) == (["leadership", "leadership roll"], 0)
    assert answer["summary"] == "It is now blue's turn. cap's Leadership: thug has 0 tokens."


def test_what_is_due_can_be_typed_as_it_is_listed(fresh):
    ended = last(fresh, HERO, f"{CAP} leadership", f"{THUG} tokens 2 willpower", "act end-turn")
    lines = re.findall("`(.+?)`", ended["summary"])
    assert lines == ["act cap leadership thug", "act thug willpower"]
    rolled = [f"{line} --roll {line.split()[2]}=6" for line in lines]
    assert last(fresh, *rolled)["figures"]["thug"]["tokens"] == 0


@pytest.mark.parametrize("line", ["act hero close thug", "attack hero thug"])
def test_what_is_not_used_can_be_typed_as_it_is_named(fresh, line):
    line += " --roll 4,5 --roll 5,5 --roll blades=6"
    laid = (f"{HERO} @3 blades {JAB}", THUG, f"{CAP} probability-control")
    words = re.findall("`(.+?)`", last(fresh, *laid, line)["summary"])
    undo = [words.pop(0)] if words[0] == "undo" else []
    again = answers(fresh, *undo, f"{line} {' '.join(words)}")[-1]
    assert (len(words), again["unused_rolls"], "Not used" in again["summary"]) == (3, [], False)
    assert (again["figures"]["thug"]["click"], again["figures"]["hero"]["click"]) == (7, 2)


@pytest.mark.parametrize(
    ("rules", "own"), [("2026", "act end-turn"), ("heroquest-es", "act elf"), ("marvel-heroes", "table headline")]
)
def test_help_leads_with_the_games_table_and_fits_the_screen(fresh, rules, own):
    *_, page, everything = answers(fresh, f"use {rules}", "help", "help all")
    rows = page["help"].splitlines()
    assert (len(rows) < 23, max(map(len, rows)) < 80, own in page["help"]) == (True, True, True)
    assert (rows[0], "Commands:" in everything["help"]) == (f"The table, under {page['rules']}:", True)
