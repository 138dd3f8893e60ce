"""A command imports and builds only what it uses."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from clixjudge.core.ruling import EXIT_CODES

ROOT = Path(__file__).parents[2]
SCRIPT = """
import json, sys
from clixjudge.cli.main import main
code = main(sys.argv[1:])
print(json.dumps([code, list(sys.modules)]))
"""
OTHER_GAMES = ("clixjudge.heroquest", "clixjudge.marvel", "clixjudge.judge.heroquest", "clixjudge.judge.marvel")
BUILDERS = ("sqlalchemy", "sqlmodel")


def imported_by(line, home):
    environment = os.environ | {"CLIXJUDGE_HOME": str(home), "CLIXJUDGE_RULES": "2026"}
    command = [sys.executable, "-c", SCRIPT, *line.split()]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=True)
    code, modules = json.loads(done.stdout.splitlines()[-1])
    assert code in (0, 1), done.stderr
    return modules


@pytest.fixture(scope="module")
def ready_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("ready")
    for line in ("team examples/lists/ana.yaml", "rule knock back", "card sample002"):
        imported_by(line, home)
    return home


@pytest.mark.parametrize(
    ("line", "unused"),
    [
        ("card sample001", ("yaml", "whoosh", "clixjudge.heroclix.engine.game")),
        ("cards power:charge", ("yaml", "whoosh", "clixjudge.heroclix.engine.game")),
        ("attack sample001 sample002 --roll 5,6", ("yaml", "whoosh", "clixjudge.heroclix.steps.control")),
        ("attack sample001 sample002 --roll 5,6", ("clixjudge.heroclix.powers.attack.telekinesis",)),
        ("attack sample001 sample002 --roll 5,6", ("clixjudge.heroclix.powers.damage.perplex",)),
        ("team examples/lists/ana.yaml", ("clixjudge.heroclix.teams.formats.format",)),
        ("lof A1 D4", ("yaml", "whoosh", "sqlite3")),
        ("resolve examples/charge.yaml", ("whoosh", "sqlite3")),
        ("team examples/lists/ana.yaml", ("whoosh", "clixjudge.heroclix.powers")),
        ("rule knock back", ("yaml", "sqlite3", "clixjudge.heroclix.engine.game")),
        ("rule does toughness reduce poison", ("yaml", "sqlite3")),
        ("rule how does hss work", ("yaml", "sqlite3")),
        ("rule 12.6e", ("yaml", "sqlite3", "whoosh")),
    ],
)
def test_a_heroclix_command_imports_no_other_game_and_no_builder(ready_home, line, unused):
    unwanted = (*OTHER_GAMES, *BUILDERS, *unused)
    assert [name for name in unwanted if not find_spec(name)] == []
    assert [module for module in imported_by(line, ready_home) if module.startswith(unwanted)] == []


@pytest.mark.parametrize("use", ["metadata.version('typer')", "entry_points(group='console_scripts')['pytest'].name"])
def test_the_module_that_finds_plugins_is_put_off_but_still_works(use):
    script = f"""
import sys
from clixjudge.cli.no_plugins import skip_plugins
skip_plugins()
import pydantic
pydantic.TypeAdapter(int)
assert "email.message" not in sys.modules
from importlib import metadata
from importlib.metadata import entry_points
assert {use} and metadata.Distribution
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    "unused",
    ["heroclix.board.line_of_fire", "heroclix.model.map_spec", "heroclix.model.piece_spec", "heroclix.pieces.markers"],
)
def test_an_attack_with_no_map_imports_none_of_its_code(ready_home, unused):
    assert find_spec(f"clixjudge.{unused}")
    assert f"clixjudge.{unused}" not in imported_by("attack sample001 sample002 --roll 5,6", ready_home)


def test_an_option_that_is_left_out_does_not_keep_its_last_value(cli):
    attack = ("attack", "atk 10 dmg 3", "def 17", "--roll", "5,6")
    assert cli.json(*attack, "--rules", "2008", "--give", "target=toughness")["figures"]["target"]["damage"] == 2
    again = cli.json(*attack)
    assert (again["rules"], again["figures"]["target"]["damage"]) == ("heroclix-2026", 3)


def test_a_first_ruling_builds_only_the_cards_and_the_rules(tmp_path):
    imported_by("attack sample001 sample002 --roll 5,6", tmp_path)
    assert sorted(folder.name.split("-")[0] for folder in (tmp_path / "cache").iterdir()) == ["catalogue", "rules"]


def test_the_quick_exit_keeps_the_code_and_the_output_and_cleans_up(tmp_path):
    home, spare = tmp_path / "home", tmp_path / "spare"
    home.mkdir()
    spare.mkdir()
    # A file in the cache folder's place, so that a stand-in is built and must be removed.
    (home / "cache").touch()
    environment = os.environ | {"CLIXJUDGE_HOME": str(home), "CLIXJUDGE_RULES": "2026", "TMPDIR": str(spare)}
    command = [sys.executable, "-m", "clixjudge", "card", "no such card", "--json"]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["status"]) == (EXIT_CODES["not-found"], "not-found")
    assert "every run rebuilds its cache" in answer["warnings"][0]
    assert list(spare.iterdir()) == []
