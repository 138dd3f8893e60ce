"""A card is stored with its facts, and read back as plain values only."""

import pickle
import zlib

import pytest

from clixjudge.core.rulesets import GAME_OF
from clixjudge.library.catalogue.card_facts import card_facts
from clixjudge.library.catalogue.catalogue import open_catalogue
from clixjudge.library.catalogue.packing import pack, unpack
from tests.card_shelf import install


@pytest.mark.parametrize("game", sorted(set(GAME_OF.values())))
def test_the_stored_facts_are_those_of_the_stored_card(tmp_path, game):
    install(tmp_path)
    catalogue = open_catalogue(tmp_path, pytest.fail)
    plain, shown = list(catalogue.all(game)), list(catalogue.showing.all(game))
    assert plain and shown == [card_facts(card) for card in plain]


def test_a_change_to_any_byte_is_noticed():
    body = pack({"name": "Heron"}, {"name": "Heron", "points": []})
    assert unpack((body,)) == {"name": "Heron"}
    for at in range(len(body)):
        with pytest.raises(pickle.UnpicklingError, match="checksum"):
            unpack((body[:at] + bytes([body[at] ^ 1]) + body[at + 1 :],))


def test_a_card_that_names_a_class_is_refused():
    body = pickle.dumps({"points": range(3)})
    with pytest.raises(pickle.UnpicklingError, match="plain values"):
        unpack((body + zlib.crc32(body).to_bytes(4, "little"),))
