"""A search held to a format passes over whole sets, but over no card that the format may admit."""

import pytest

from clixjudge import Judge

CARDS = """\
set: {id: dusty, name: Dusty Shelf, released: 2011-01-01}
cards:
  - {id: dusty001, name: Moth, points: 10}
  - {id: dusty002, name: Heirloom, points: 10, properties: [legacy]}
  - {id: dustyM01, name: Attic, type: map}
  - {id: dustyS01, name: Trunk, type: object}
"""
FORMAT = """\
format: fresh
sets: {since: 2020-01-01, exempt: [object]}
legacy: legal
maps: [dustyM01]
"""


@pytest.mark.parametrize(
    ("more", "query", "found"),
    [
        ("", "format:fresh", ["dusty002", "dustyM01", "dustyS01"]),
        ("", "not:format:fresh", ["dusty001"]),
        ("", "format:fresh,golden moth", ["dusty001"]),
        ("parts: {sets: {basis: recalled}}", "format:fresh moth", ["dusty001"]),
    ],
)
def test_what_an_old_set_still_gives(tmp_path, more, query, found):
    for folder, text in (("cards", CARDS), ("formats", FORMAT + more)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "fresh.yaml").write_text(text, encoding="utf-8")
    assert sorted(card["id"] for card in Judge(home=tmp_path).cards(f"set:dusty {query}")["cards"]) == found
