"""The HeroClix attack screen, the picker, and the page's own wording of advice."""

import html
import re

import pytest
from flask import template_rendered

from clixjudge.core.hints import Reader, file_only, key, off_page, worded_for
from clixjudge.view.deciding import short_verdict
from clixjudge.view.page.screens import heroclix_attack
from clixjudge.view.page.taps import tap_label

PLAIN = {"attacker": "atk 10 dmg 3", "target": "def 17"}
CARDS = {"attacker": "sample001", "target": "sample010"}


class Screen:
    """What the screen was drawn from, and how it reads."""

    def __init__(self, client, address="/attack", **fields):
        def keep(_, template, context):
            vars(self).update(context)

        with template_rendered.connected_to(keep, client.application):
            reply = client.get(address, query_string=fields or None)
        assert reply.status_code == 200
        self.client, self.html = client, reply.text
        self.text = html.unescape(" ".join(re.sub(r"<code>.*?</code>|<[^>]*>", " ", reply.text).split()))

    def tap(self, id):
        return Screen(self.client, html.unescape(re.search(rf'id="{id}"[^>]*href="([^"]*)"', self.html)[1]))


@pytest.mark.parametrize(
    ("fields", "taps", "words"),
    [
        (PLAIN, "4 5", [*PLAIN.values(), "--roll", "4,5"]),
        (
            CARDS | {"ranged": 1, "hindered": 1, "target_click": 2, "attacker_tokens": 1},
            "4 5",
            ["sample001 tokens 1", "sample010@2", "--ranged", "--hindered", "--roll", "4,5"],
        ),
        (
            {"attacker": "sample010", "attacker_points": 35, "attacker_with1": "sample023", "attacker_more": "dmg+1"}
            | {"target": "sample002", "target_deny": "toughness", "target_give": "invulnerability"},
            "4 5",
            [
                *("sample010 points 35 dmg+1 + sample023", "sample002", "--roll", "4,5"),
                *("--deny", "toughness", "--give", "invulnerability"),
            ],
        ),
        (
            {"attacker": "atk 10 dmg 1 blades", "target": "def 17"},
            "4 5 yes 4",
            ["atk 10 dmg 1 blades", "def 17", "--using", "blades", "--roll", "4,5", "--roll", "blades=4"],
        ),
        (
            PLAIN | {"friend2": "prob"},
            "1 2 yes 4 5",
            [*PLAIN.values(), "--friend", "prob", "--reroll", "friend", "--roll", "1,2", "--roll", "4,5"],
        ),
        (
            {"attacker": "atk 10 dmg 3 ee", "target": "def 17", "neighbour1": "def 15", "using": "energy-explosion"},
            "4 5",
            ["atk 10 dmg 3 ee", "def 17", "--neighbour", "def 15", "--using", "ee", "--roll", "4,5"],
        ),
    ],
)
def test_the_ruling_is_the_command_lines_and_so_is_its_edition_in_a_comparison(client, cli, fields, taps, words):
    screen, expected = Screen(client, **fields, tap=taps.split(), compare=1), cli.json("attack", *words)
    assert expected["summary"].startswith("Hit")
    assert expected["summary"] in screen.text
    assert screen.answer["figures"] == expected["figures"]
    assert screen.compared["editions"][expected["rules"]]["figures"] == expected["figures"]


def test_the_odds_are_the_command_lines_and_count_a_power_that_was_tapped(client, cli):
    fields = {"attacker": "atk 10 dmg 3 incapacitate", "target": "def 17"}
    asking = Screen(client, **fields, rules="heroclix-2008")
    words = ("attack", *fields.values(), "--odds", "--rules", "heroclix-2008")
    assert "Does attacker use Incapacitate?" in asking.text
    assert asking.odds["figures"] == cli.json(*words)["figures"]
    with_it = cli.json(*words, "--using", "incapacitate")["figures"]
    assert asking.tap("tap-1").odds["figures"] == with_it != asking.odds["figures"]


def test_slow_odds_wait_to_be_asked_for(client, monkeypatch):
    monkeypatch.setattr(heroclix_attack, "_QUICK", 2)
    screen = Screen(client, **PLAIN)
    assert (screen.odds, screen.taps.asked.dice) == (None, 2)
    asked = screen.tap("show-odds")
    assert "<progress" in asked.html
    assert asked.tap("tap-4").odds is None


@pytest.mark.parametrize("stop", ["", "."])
def test_a_long_text_to_check_is_pointed_to_and_not_quoted_twice(stop):
    text = "Glows " * 40 + "red" + stop
    summary = f"Check first, Lamp: {text.rstrip('.')}. Without it: miss."
    ruling = {"summary": summary, "not_applied": [{"text": text}]}
    assert short_verdict(ruling, "see below.") == "Check first, Lamp: see below. Without it: miss."


def test_text_to_check_comes_before_a_die(client):
    screen = Screen(client, attacker="atk 10 dmg 3", target="def 17 invincible", rules="heroclix-2004")
    assert screen.answer["summary"].startswith("Check first")
    assert "Die 1 of 2" not in screen.text
    rolling = screen.tap("tap-1")
    assert "Die 1 of 2" in rolling.text
    assert "rolls two dice" in rolling.html.partition('class="panel pad"')[2].partition("</section>")[0]
    settled = screen.tap("tap-1").tap("tap-4").tap("tap-5").tap("settle-1").answer
    assert (settled["settled"], settled["summary"][:3]) == (True, "Hit")


def test_the_chips_are_the_powers_for_this_kind_of_attack(client):
    def usable(**more):
        return set(
            Screen(client, attacker="atk 10 dmg 3 quake ee toughness", target="def 17", **more).setting["usable"]
        )

    assert usable() == {"quake"}
    assert usable(ranged=1) == {"energy-explosion"}
    assert usable(attacker_deny="quake", attacker_give="flurry") == {"flurry"}


def test_a_share_of_damage_names_the_targets_and_they_get_a_table(client):
    screen = Screen(client, attacker="atk 10 dmg 3", target="sample002", also1="sample010", ranged=1, tap=[6, 5])
    assert "2 to Sample Dockbruiser, 1 to Sample Cinderhusk" in screen.text
    assert '<th scope="row">Sample Cinderhusk</th>' in screen.html
    assert tap_label("friend", {"figures": {"friend": {"name": "Gull"}}}) == "Gull"


def test_a_targets_row_notes_its_reducer(client):
    figures = {"attacker": "atk 10 dmg 3 bolts 2", "target": "def 15 toughness", "also1": "def 30"}
    screen = Screen(client, **figures, ranged=1, tap=[6, 5])
    assert "<small>Toughness -1</small>" in screen.html


def test_swapping_takes_each_figures_own_fields_along(client):
    swapped = Screen(client, **CARDS, target_click=3, friend1="sample002", tap=4).tap("swap")
    figures = swapped.answer["figures"]
    assert (figures["attacker"]["card"], figures["attacker"]["click"]) == ("sample010", 3)
    assert (figures["neighbour"]["card"], swapped.taps.taps) == ("sample002", [])


def test_the_picker_offers_only_cards_of_the_type_and_a_new_card_starts_afresh(client):
    screen = Screen(client, attacker="gull", attacker_click=3, attacker_with1="sample")
    assert {card["id"] for card in screen.figures.attacker.pick.offers} == {"sample021", "sample021a"}
    assert [card["id"] for card in screen.figures.attacker.worn[0].offers] == ["sample023"]
    chosen = screen.tap("attacker-offer-1")
    assert chosen.figures.attacker.pick.card["id"] in ("sample021", "sample021a")
    assert 'name="attacker_click"' in screen.html
    assert 'name="attacker_click"' not in chosen.html


FIELDS = [
    "attacker",
    "target",
    "also1",
    "friend1",
    "neighbour1",
    "attacker_click",
    "attacker_points",
    "target_tokens",
    "attacker_with1",
    "target_more",
    "attacker_give",
    "target_deny",
    "using",
    "applied",
    "behind",
    "bonus",
    "knockback",
    "tap",
    "odds",
    "compare",
    "rules",
]


@pytest.mark.parametrize("field", FIELDS)
def test_nonsense_gives_a_message_and_stays_text(client, field):
    for nonsense in ('<b>"x=', "-99999999999"):
        screen = Screen(client, **CARDS | {field: nonsense})
        assert "<b>" not in screen.html
        assert screen.answer.get("summary") or screen.answer["message"]


@pytest.mark.parametrize(
    "fields",
    [
        {"attacker": "atk 10 dmg 3 ee prob", "target": "def 17", "using": "energy-explosion", "tap": [6, 6]},
        {"attacker": "atk 10 dmg 3 blades", "target": "def 17", "target_give": "toughness", "tap": [6, 6, "no"]},
        {"attacker": "atk 10", "target": "def 17", "tap": [4, 5]},
        {"attacker": "zzzz", "target": "goblin"},
        PLAIN | {"using": "barrier"},
        PLAIN | {"bonus": "attack"},
    ],
)
def test_no_message_names_an_option_a_key_or_a_command(client, fields):
    assert not re.search("`| --[a-z]", Screen(client, **fields).text)


def test_the_page_stays_the_reader():
    with worded_for(Reader.PAGE), worded_for(Reader.TYPED):
        assert (key("using"), off_page("--odds"), file_only("Give `at`.", page="No.")) == ('"Using"', "", "No.")
    with worded_for(Reader.TYPED):
        assert (key("using"), off_page("--odds")) == ("--using", "--odds")


def test_a_ruling_by_thumb(either_phone, cli):
    from playwright.sync_api import expect

    phone = either_phone
    phone.goto("/")
    phone.tap("#tab-Attack")
    phone.fill("#attacker", "flarew")
    phone.tap("#attacker-offer-1")
    phone.tap("#attacker_click-2")
    expect(phone.locator("#attacker_click-2")).to_have_attribute("aria-current", "true")
    phone.fill("#target", "cinder")
    phone.tap("#target-offer-1")
    expect(phone.locator("#tap-6")).to_be_visible()
    face = phone.locator("#tap-6").bounding_box()
    assert face["y"] + face["height"] <= phone.locator(".tabs").bounding_box()["y"]
    phone.tap("#tap-4")
    expect(phone.locator(".pad")).to_contain_text("Die 2 of 2")
    phone.tap("#tap-5")
    verdict = phone.locator(".verdict h2")
    expect(verdict).to_have_text(cli.json("attack", "sample001@2", "sample010", "--roll", "4,5")["summary"])
    expect(verdict).to_be_in_viewport()
    phone.tap("#edit")
    phone.tap("#target-change")
    phone.fill("#target", "def 19")
    phone.tap("#done")
    expect(verdict).to_contain_text("rolls two dice")
