"""No attack passes the ceiling by which a ranking skips it."""

import random
from contextlib import suppress
from functools import partial
from importlib import import_module
from pkgutil import iter_modules

import pytest

from clixjudge import Judge
from clixjudge.core.dice import Asker
from clixjudge.core.errors import InputError
from clixjudge.core.odds.weigher import Weigher
from clixjudge.core.pace import at_most
from clixjudge.heroclix.language import words
from clixjudge.heroclix.language.signature import STEP, Word
from clixjudge.heroclix.queries.ceilings import triggers
from clixjudge.heroclix.queries.ceilings.prospect import Ceilings
from clixjudge.heroclix.queries.ceilings.strikes import NO_CEILING
from clixjudge.judge.base.context import Context
from clixjudge.judge.commands.matchups.beats import profile_as_it_starts
from clixjudge.judge.commands.matchups.best_attack import Search, used_in
from clixjudge.judge.commands.matchups.standing import standing
from clixjudge.judge.heroclix.loading import brought_by

PLAIN, FLURRY, BLADES = "6/10/16/3", "6 flurry/10/16/3", "6/10 blades-claws-fangs/16/2"
HIT, ROLLED = "when: hit, by: self", "when: power-used, by: self, power: blades-claws-fangs"
# Each attacker's first click, and a meaning that does add to its damage.
ATTACKERS = [
    (PLAIN, f"{{{HIT}, do: [{{may: [{{damage: 2, who: subject, kind: penetrating}}]}}]}}"),
    (PLAIN, f"{{{HIT}, once: turn, after: resolutions, do: [{{may: [{{attack: close}}]}}]}}"),
    (PLAIN, "{when: miss, by: self, once: turn, after: resolutions, do: [{attack: close}]}"),
    (PLAIN, f"{{{HIT}, kind: ranged, after: resolutions, do: [{{attack: close}}]}}"),
    (PLAIN, "{when: ko, whom: self, do: [{damage: 3, who: opposing}, {damage: 3, who: opposing}]}"),
    (FLURRY, "{when: power-used, by: self, power: flurry, after: resolutions, do: [{attack: close}]}"),
    ("6 charge/10/16/3", "{when: power-used, by: self, power: charge, after: resolutions, do: [{attack: any}]}"),
    (PLAIN, "{when: miss, by: self, do: [{damage: 1, who: subject, kind: unavoidable}]}"),
    (PLAIN, "{when: damage-taken, whom: self, do: [{damage: 3, who: opposing, kind: unavoidable}]}"),
    (PLAIN, "{when: attack-roll, by: self, if: {dice: doubles}, do: [{become_hit: targets}]}"),
    (PLAIN, "{would: damage-dealt, by: self, do: [{change: 6}]}"),
    (PLAIN, "{deals_instead: 5}"),
    (PLAIN, "{deals: penetrating}"),
    (PLAIN, "{deals: penetrating}, {cannot_use_any: traits, who: opposing}"),
    (PLAIN, "{deals_more: 2}"),
    (PLAIN, "{deals_at_least: 3}"),
    (PLAIN, "{deals: unavoidable}"),
    (PLAIN, "{critical_hit_on: {at_least: 9}}"),
    (PLAIN, "{roll_bonus: 2, rolls: attack}"),
    (PLAIN, "{reroll: all, rolls: attack}"),
    (PLAIN, "{reroll: one, rolls: attack}"),
    (PLAIN, "{reads_die: 1, as: 6}"),
    (PLAIN, "{cannot_use: [impervious, super-senses, stop], who: opposing}"),
    (PLAIN, "{modify: defense, by: -2, who: targets}"),
    (FLURRY, f"{{{HIT}, do: [{{apply: [{{modify: damage, by: 1}}], until: turn}}]}}"),
    (FLURRY, f"{{{HIT}, after: resolutions, do: [{{damage: 1, who: subject, kind: penetrating}}]}}"),
    (BLADES, f"{{{ROLLED}, after: resolutions, do: [{{attack: close}}]}}"),
    (BLADES, "{extra_dice: 1, power: blades-claws-fangs}"),
    (BLADES, "{reroll: all, power: blades-claws-fangs}"),
    ("6/10 blades-claws-fangs/16/5", "{modify: damage, by: 2}"),
    (BLADES, "{would: power-used, by: self, power: blades-claws-fangs, do: [{change: {sum: [event, 2]}}]}"),
    (BLADES, "{alter: blades-claws-fangs, at_least: 5}"),
]
CARD = """\
  - id: top{number:03}
    name: Top {number}
    range: 6
    points: 50
    dial: [{click}, 6/11/16/4, 6/9/16/2, 6/9/16/2, 6/9/16/2, 6/9/16/2]
    texts: [{{name: KNACK, meaning: [{meaning}]}}]
"""
WALL = """\
  - id: top900
    name: Wall
    points: 50
    dial: [6/9/18 impervious/2, 6/9/15/2, 6/9/17 special/2, 6/9/14/2, 6/9/19 super-senses/2, 6/9/16/2]
    texts: [{name: HOLD, kind: defense, meaning: [{can_use: [stop, toughness]}]}]
  - id: top903
    name: Hedge
    teams: [spider-man, skrulls]
    points: 50
    dial: [6/9/16 impervious/2, 6/9/15 toughness/2, 6/9/15 super-senses/2, 6/9/15/2, 6/9/15/2, 6/9/15/2]
    texts: [{name: THORNS, meaning: [{reduces_penetrating: true}, {set: defense, to: 17, if_higher: true}]}]
  - {id: top904, name: Seer, points: 50, range: 4, dial: [6/10/16/0 probability-control, 6/9/15/0]}
  - {id: top905, name: Mite, points: 50, size: tiny, dial: [6/9/18/1, 6/9/15/1]}
  - id: top902
    name: Weed
    points: 50
    dial: [6/9/15/2, 6/9/15/2, 6/9/15/2, 6/9/15/2]
    texts: [{name: REGROW, meaning: [{when: damage-taken, whom: self, do: [{heal: 3}]}]}]
  - {id: top907, name: Stump, points: 50, dial: [6/9/15/2, 6/9/15/2, KO, 6/9/15/2, 6/9/15/2, 6/9/15/2]}
  - id: top908
    name: Grove
    points: 50
    dial: [6/9/15/2, 6/9/15/2, KO, 6/9/15/2, 6/9/15/2, 6/9/15/2]
    texts: [{name: RINGS, meaning: [{can_use: several-dials}]}]
  - id: top909
    name: Root
    points: 50
    dial: [6/9/15/2, 6/9/15/2]
    texts: [{name: CLING, meaning: [{would: ko, whom: self, do: [{prevent: true}]}]}]
  - id: top906
    name: Bramble
    points: 50
    dial: [6/9/15/2, 6/9/15/2, 6/9/15/2, 6/9/15/2]
    texts: [{name: REGROW, meaning: [{when: damage-taken, whom: self, after: resolutions, do: [{heal: 3}]}]}]
"""


@pytest.fixture(scope="module")
def context(tmp_path_factory):
    home = tmp_path_factory.mktemp("tops")
    cards = [CARD.format(number=n, click=click, meaning=meaning) for n, (click, meaning) in enumerate(ATTACKERS)]
    late = f"{{{HIT}, after: resolutions, do: [{{may: [{{give_token: 1, who: subject}}]}}]}}"
    cards.append(CARD.format(number=901, click=PLAIN, meaning=late))
    (home / "cards").mkdir()
    (home / "cards" / "top.yaml").write_text(f"set: {{id: top, name: Tops}}\ncards:\n{''.join(cards)}{WALL}", "utf-8")
    return Context(home=home)


def checked_ways(context, attacker, target):
    """Each way to attack that has a ceiling, once it has been held to it."""
    there, profile = standing(context, target, "target"), profile_as_it_starts(context, attacker, attacker)
    ceilings = Ceilings(there.edition, there.figure, partial(brought_by, context))
    search = Search(context, attacker, target)
    for way in search.ways() if profile else ():
        points = max(profile.points, default=None)
        own = ceilings.of(profile, points, "ranged" if way.ranged else "close", used_in(way))
        top = min(own, ceilings.highest(profile, points))
        if top < NO_CEILING and (found := search.with_offers(way)):
            assert found.mean <= top, found.question
            most = ceilings.most_lost(profile, points)
            assert most is None or max(map(int, found.answer["figures"]["target"]["by_damage"])) <= most, found.question
            yield found.mean, top


@pytest.mark.parametrize("number", range(len(ATTACKERS)))
def test_no_invented_attacker_passes_its_ceiling(context, number):
    for target in ("top900", "top903", "def 17 toughness super-senses team-mystics"):
        assert list(checked_ways(context, f"top{number:03}", target))


@pytest.mark.parametrize("target", ["top902", "top906"])
def test_a_ceiling_allows_for_healing_between_blows(context, target):
    unbounded = [n for n in range(len(ATTACKERS)) if not list(checked_ways(context, f"top{n:03}", target))]
    assert unbounded == [8]


@pytest.mark.parametrize(("target", "can_lose", "most"), [("top907", 2, 2), ("top908", 5, 5), ("top909", 1, 2)])
def test_a_ko_ends_the_losses_unless_the_figure_goes_on(context, target, can_lose, most):
    flurry = next(f"top{n:03}" for n, (click, _) in enumerate(ATTACKERS) if click == FLURRY)
    odds = Judge(home=context.home).attack(flurry, target, using=["flurry"], odds=True)
    assert max(map(int, odds["figures"]["target"]["by_damage"])) == can_lose
    there = standing(context, target, "target")
    ceilings = Ceilings(there.edition, there.figure, partial(brought_by, context))
    assert ceilings.most_lost(profile_as_it_starts(context, flurry, flurry), 50) == most
    assert sum(len(list(checked_ways(context, f"top{n:03}", target))) for n in range(len(ATTACKERS))) > len(ATTACKERS)


def test_an_option_that_comes_too_late_to_matter_is_not_tried(context):
    there = standing(context, "top900", "target")
    ceilings = Ceilings(there.edition, there.figure, partial(brought_by, context))
    granted, idle = (profile_as_it_starts(context, card, card) for card in ("top001", "top901"))
    assert (ceilings.idle_texts(granted, 50), ceilings.idle_texts(idle, 50)) == (set(), {"KNACK"})


def test_a_target_that_heals_may_lose_more_than_its_dial(context):
    flurry = next(f"top{n:03}" for n, (click, _) in enumerate(ATTACKERS) if click == FLURRY)
    assert max(map(int, Search(context, flurry, "top902").best().answer["figures"]["target"]["by_damage"])) > 4
    most = {}
    for target in ("top902", "def 15 clicks 4"):
        there = standing(context, target, "target")
        ceilings = Ceilings(there.edition, there.figure, partial(brought_by, context))
        most[target] = ceilings.most_lost(profile_as_it_starts(context, flurry, flurry), 50)
    assert most["def 15 clicks 4"] == 4 < (most["top902"] or 99)


@pytest.mark.parametrize("target", ["top900", "top902", "def 17 impervious", "def 16 team-mystics clicks 3"])
def test_odds_dropped_half_way_belong_in_no_ranking(context, target):
    beats = partial(Judge(home=context.home).beats, target, "set:top")
    assert beats(limit=3)["results"] == beats(limit=99)["results"][:3]


@pytest.mark.parametrize("number", range(len(ATTACKERS)))
def test_skipping_what_a_replay_has_seen_changes_no_answer(context, monkeypatch, number):
    def best():
        return Search(context, f"top{number:03}", "top900 super-senses team-mystics").best().answer

    skipping = best()
    monkeypatch.setattr(Weigher, "skippable", Asker.skippable)
    assert skipping == best()


def test_a_defense_that_is_not_counted_means_more_rerolls_and_so_more_critical_hits(context):
    assert list(checked_ways(context, "top904", "top905"))


def test_with_no_text_the_ceiling_is_the_mean(context):
    ((mean, top),) = checked_ways(context, "top900", "def 16 toughness shape-change super-senses clicks 4")
    assert mean == top > 0


def test_no_real_attacker_passes_its_ceiling(community):
    context, dice, checked = Context(home=community.home), random.Random(20), []
    found = Judge(home=community.home).cards("format:modern type:character", limit=5000)["cards"]
    cards = [each["id"] for each in found if each["dial"]]
    for attacker, target in (dice.sample(cards, 2) for _ in range(60)):
        with suppress(InputError), at_most(150, "Too slow for a test."):
            checked.extend(checked_ways(context, attacker, target))
    assert len(checked) > 60


def test_every_step_of_card_text_is_sorted_for_the_ceiling():
    modules = (import_module(f"{words.__name__}.{each.name}") for each in iter_modules(words.__path__))
    lists = (each for module in modules for each in vars(module).values() if isinstance(each, tuple | list))
    steps = {word.name for each in lists for word in each if isinstance(word, Word) and word.kind == STEP}
    assert steps == triggers.IDLE_STEPS | triggers.WEIGHED_STEPS | triggers.OPEN_STEPS


@pytest.mark.parametrize(
    "meaning",
    [
        "{reads_die: 1, as: 6}",
        "{reroll: all, rolls: attack}",
        "{roll_bonus: 1}",
        "{when: attack-roll, by: self, if: {showing: [5, 2]}, do: [{become_hit: targets}]}",
        f"{{{HIT}, if: {{dice: doubles}}, after: resolutions, do: [{{damage: 1, who: subject}}]}}",
        f"{{{HIT}, amount: {{at_least: 10}}, do: [{{damage: 1, who: subject}}]}}",
        f"{{{HIT}, do: [{{damage: {{half: event}}, who: subject}}]}}",
        f"{{{HIT}, do: [{{damage: {{dice_showing: 4}}, who: subject}}]}}",
        f"{{{HIT}, if: {{number: attack-roll, is: {{exactly: 9}}}}, do: [{{damage: 1, who: subject}}]}}",
        "{when: power-used, by: opposing, power: super-senses, do: [{damage: event, who: actor}]}",
        "{when: die-rolled, by: self, amount: {at_most: 1}, do: [{damage: 1, who: opposing}]}",
        "{deals_more: 1, if: {happened: {event: power-used, by: opposing, amount: {exactly: 2}}}}",
        "{when: die-rolled, by: opposing, amount: {at_most: 1}, do: [{damage: 1, who: actor}]}",
        "{when: die-rolled, by: opposing, amount: {at_least: 3, at_most: 5}, do: [{damage: 1, who: actor}]}",
        "{when: die-rolled, by: opposing, amount: {exactly: 6}, after: resolutions, do: [{damage: 1, who: actor}]}",
        "{when: die-rolled, by: opposing, amount: {at_most: 3}, do: [{damage: event, who: actor}]}",
        "{when: die-rolled, by: opposing, amount: {less_than: 3}, do: [{damage: 1, who: actor}]}",
        "{when: die-rolled, by: opposing, if: {number: event, is: {exactly: 3}}, do: [{damage: 1, who: actor}]}",
    ],
)
def test_results_that_no_text_tells_apart_give_the_same_odds_as_one(tmp_path, monkeypatch, meaning):
    (tmp_path / "cards").mkdir()
    card = CARD.format(number=1, click=PLAIN, meaning=meaning)
    (tmp_path / "cards" / "top.yaml").write_text(f"set: {{id: top, name: Tops}}\ncards:\n{card}", "utf-8")
    odds = partial(Judge(home=tmp_path).attack, "top001", "def 17 super-senses", using=["KNACK"], odds=True)
    merged = odds()["figures"]
    monkeypatch.setattr("clixjudge.heroclix.engine.dice_cases.case_among", lambda *_: tuple)
    assert merged == odds()["figures"]


@pytest.mark.parametrize("by", ["self", "friendly", "opposing"])
def test_a_targets_text_reads_the_attack_roll_only_of_those_it_names(tmp_path, monkeypatch, by):
    (tmp_path / "cards").mkdir()
    meaning = f"{{when: attack-roll, by: {by}, if: {{showing: [5, 2]}}, do: [{{damage: 1, who: actor}}]}}"
    card = CARD.format(number=1, click=PLAIN, meaning=meaning)
    (tmp_path / "cards" / "top.yaml").write_text(f"set: {{id: top, name: Tops}}\ncards:\n{card}", "utf-8")
    odds = partial(Judge(home=tmp_path).attack, "atk 10 dmg 2", "top001", odds=True)
    merged = odds()["figures"]
    assert merged["attacker"]["damaged"] == ("1/12" if by == "opposing" else "1/36")
    monkeypatch.setattr("clixjudge.heroclix.engine.dice_cases.case_among", lambda *_: tuple)
    assert merged == odds()["figures"]
