"""Files just inside and just past each limit, with 1 GB of memory."""

import re
from functools import partial

import pytest

from clixjudge.api import guest
from clixjudge.core import fields, model, squares
from clixjudge.core.odds import budget
from clixjudge.heroclix.cards import card
from clixjudge.heroclix.model import figure_spec
from clixjudge.heroclix.model import situation as heroclix
from clixjudge.heroclix.teams import spec
from clixjudge.heroclix.teams.scoring import sheet
from clixjudge.heroquest.editions import heroquest_es
from clixjudge.heroquest.heroes import party_spec
from clixjudge.heroquest.queries import odds as heroquest_odds
from clixjudge.library.files import disk, yaml_reader
from clixjudge.library.importers import book_text, download, sources
from clixjudge.library.maps import heroscribe
from clixjudge.library.team_lists import containers, deck, hcunits, players, rows, shapes, table
from clixjudge.marvel.model import dice as marvel_dice
from clixjudge.marvel.queries import odds as marvel_odds
from clixjudge.view.page import api, guard
from clixjudge.view.page.serving import turns
from tests.faults.mishaps import capped_memory, suffer
from tests.support import ROOT

MB = 2**20
STATED = {
    "Body or uploaded file, in MB": guard.MOST_BODY_BYTES // MB,
    "Address, in KB": guard.MOST_ADDRESS_BYTES // 2**10,
    "Levels of nesting in JSON": api.MOST_LEVELS,
    "Results asked for with `limit`": guest.MOST_RESULTS,
    "Items in one argument, such as an event's lists": guest.MOST_ITEMS,
    "Characters in an argument that is not a situation, a list or a sheet": guest.MOST_CHARACTERS,
    "Seconds of processor time for odds, actions or team lists": turns.MOST_SECONDS,
    "Size, in MB": disk.MAX_FILE_BYTES / MB,
    "Levels of nesting in YAML": yaml_reader.MAX_DEPTH,
    "Values in YAML": yaml_reader.MAX_VALUES,
    "Characters in one YAML key or value": yaml_reader.MAX_CHARACTERS,
    "Keys in one mapping, such as a map's doors": model.MAX_KEYS,
    "Figures": heroclix.MAX_FIGURES,
    "Actions": heroclix.MAX_ACTIONS,
    "Squares along one side of a map": squares.MAX_SIDE,
    "Squares in one list, or in all rooms or starting areas together": fields.MAX_PLACES,
    "Clicks on a typed figure": figure_spec.MAX_CLICKS,
    "Clicks on a card": card.MAX_CLICKS,
    "Elements in a HeroScribe quest": heroscribe.MAX_ELEMENTS,
    "Lines in a list or team file": shapes.MAX_LINES,
    "Characters in a line of a list": rows.MAX_LINE,
    "Entries in a list": rows.MAX_ROWS,
    "Characters in a list": shapes.MAX_CHARACTERS,
    "Words in a list's entries": rows.MAX_WORDS,
    "Players in one sheet or form": players.MAX_PLAYERS,
    "Files in a zip of lists": containers.MAX_MEMBERS,
    "A zip of lists, a workbook or a Word document once expanded, in MB": containers.MAX_EXPANDED / MB,
    "Each file in a zip of lists once expanded, in MB": disk.MAX_FILE_BYTES / MB,
    "An RTF file, in MB": containers.MAX_RTF / MB,
    "Columns of a spreadsheet": table.MAX_COLUMNS,
    "Characters in a cell": table.MAX_CELL,
    "Tags and attributes in an OCTGN deck": deck.MAX_TAGS,
    "Keys and objects in an HCUnits team": hcunits.MAX_KEYS,
    "Copies on one line of a list": rows.MAX_COUNT,
    "The `count` of an entry in a team file": spec.MAX_COUNT,
    "Elements in one force or Sideline, copies included": spec.MAX_ELEMENTS,
    "Points of one element, or a build total": spec.MAX_POINTS,
    "Players on a HeroClix score sheet": sheet.MAX_PLAYERS,
    "Heroes in a HeroQuest party": party_spec.MAX_HEROES,
    "A download or a zip, in MB": sources.MAX_ARCHIVE_BYTES / MB,
    "Files in a folder or zip": sources.MAX_MEMBERS,
    "A zip's list of its files, in MB": sources.MAX_INDEX_BYTES / MB,
    "All the files that are read, once expanded, in MB": sources.MAX_EXPANDED_BYTES / MB,
    "A rulebook's PDF, in MB": book_text.MAX_PDF_BYTES / MB,
    "Characters in a rulebook": book_text.MAX_CHARACTERS,
    "Seconds of silence from a server": download.SILENCE_SECONDS,
    "Work in HeroClix": budget.MOST_WORK,
    "Work in HeroQuest": heroquest_odds.MOST_WORK,
    "Work in Marvel Heroes": marvel_odds.MOST_WORK,
    "Runs of the engine for `compare` or `beats`": guest.MOST_RUNS,
    "HeroQuest.es": heroquest_es.EDITION.fighting.most_dice,
    "Marvel Heroes": marvel_dice.MOST_DICE,
}


def test_the_page_states_the_limits_in_force():
    found = re.findall(
        r"(?m)^\| (.+) \| ([0-9,]+) \|$", (ROOT / "docs/reference/limits.md").read_text(encoding="utf-8")
    )
    assert {what: int(number.replace(",", "")) for what, number in found} == STATED


def listed(head, item):
    return lambda n: head + "".join(item.replace("#", str(number)) + "\n" for number in range(n))


def padded(n):
    return "format: big\n#".ljust(n * MB, "x")


def rooms(n):
    areas = ["A1-T20"] * (n // 400) + ["A1"] * (n % 400)
    return "id: big\nname: Big\nsize: 20x20\nstart:\n" + "".join(f"  z{i}: {area}\n" for i, area in enumerate(areas))


HEROQUEST, MARVEL = "rules: heroquest-es\n", "rules: marvel-heroes\n"
PAIR = "figures: {one: {card: sample001, side: red}, two: {card: sample002, side: blue}}\n"
# A file that holds so many of something, and the limit on it. One at the limit is sound.
SOUND = {
    "size.yaml": (padded, disk.MAX_FILE_BYTES // MB),
    "value.yaml": (lambda n: f"format: big\nsource: {'x' * n}\n", yaml_reader.MAX_CHARACTERS),
    "figures.yaml": (listed("figures:\n", "  fig-#: {card: sample001, side: red}"), STATED["Figures"]),
    "monsters.yaml": (listed(f"{HEROQUEST}figures:\n", "  fig-#: {card: orc}"), STATED["Figures"]),
    "villains.yaml": (listed(f"{MARVEL}figures:\n", "  fig-#: {side: villain}"), STATED["Figures"]),
    "actions.yaml": (listed(f"{PAIR}actions:\n", "- {do: end-turn}"), STATED["Actions"]),
    "map.yaml": (lambda n: f"id: big\nname: Big\nsize: {n}x{n}\n", squares.MAX_SIDE),
    "dungeon.yaml": (lambda n: f"{HEROQUEST}map: {{size: {n}x{n}}}\nfigures: {{}}\n", squares.MAX_SIDE),
    "force.yaml": (listed("force:\n", "- sample001"), spec.MAX_ELEMENTS),
    "count.yaml": (lambda n: f"force: [{{card: sample001, count: {n}}}]", spec.MAX_COUNT),
    "players.yaml": (listed("players:\n", "  p#: {force: [sample001]}"), sheet.MAX_PLAYERS),
    "party.yaml": (listed(f"{HEROQUEST}force:\n", "- Dwarf"), party_spec.MAX_HEROES),
    "lines.txt": (lambda n: "sample001" + "\n" * n, shapes.MAX_LINES),
    "entries.txt": (listed("", "sample001"), rows.MAX_ROWS),
    "copies.csv": (lambda n: f"id,count\nsample001,{n}\n", rows.MAX_COUNT),
}
# These are only tried past the limit.
PAST = {
    "nesting.yaml": (lambda n: "[" * n + "]" * n, yaml_reader.MAX_DEPTH),
    "values.yaml": (lambda n: "format: big\nbans: [" + "a," * n + "]", yaml_reader.MAX_VALUES),
    "keys.yaml": (listed("figures: {}\nthemes:\n", "  side#: {}"), model.MAX_KEYS),
    "areas.yaml": (rooms, fields.MAX_PLACES),
    "quest-actions.yaml": (listed(f"{HEROQUEST}actions:\n", "- {do: search}"), STATED["Actions"]),
    "marvel-actions.yaml": (listed(f"{MARVEL}actions:\n", "- {do: fight}"), STATED["Actions"]),
    "copies.yaml": (lambda n: "force:\n" + "- {card: sample001, count: 100}\n" * (n // 100 + 1), spec.MAX_ELEMENTS),
    "sheet.yaml": (listed("players:\n  red:\n    force:\n", "    - sample001"), spec.MAX_ELEMENTS),
    "long-line.txt": (lambda n: "x" * n, rows.MAX_LINE),
}


@pytest.fixture(scope="module", autouse=True)
def loaded(cli):
    """What this process has loaded, no child has to."""
    cli("attack sample001 sample002 --roll 5,6")


def checked(cli, path, text):
    path.write_text(text, encoding="utf-8")
    return suffer(capped_memory, partial(cli.json, "check", path))


@pytest.mark.parametrize("name", SOUND)
def test_a_file_at_the_limit_is_read(cli, tmp_path, name):
    make, limit = SOUND[name]
    answer = checked(cli, tmp_path / name, make(limit))
    assert (answer["status"], answer.get("message")) == ("ok", None)


@pytest.mark.parametrize("name", SOUND | PAST)
def test_a_file_past_the_limit_is_refused_by_name(cli, tmp_path, name):
    make, limit = (SOUND | PAST)[name]
    where, _, cause = checked(cli, tmp_path / name, make(limit + 1))["message"].partition(name)
    assert where.startswith(str(tmp_path))
    assert re.search(rf"(limit of|to) {limit}\b", cause.replace(",", ""))
