import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clixjudge.core.errors import InputError
from clixjudge.library.catalogue.card_search import SORTS, search
from clixjudge.library.catalogue.catalogue import open_catalogue, storable
from clixjudge.library.catalogue.query import FIELDS, join_arguments, parse_query
from tests.card_shelf import install


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    home = tmp_path_factory.mktemp("search")
    install(home)
    return open_catalogue(home, pytest.fail)


def ids(catalogue, query, sort="id"):
    found = search(catalogue, parse_query(f"set:tst {query}"), sort, pytest.fail)
    return " ".join(card["id"].removeprefix("tst") for card in catalogue.numbered(found))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", "001 002 003 004 m1 M1"),
        ("heron", "001 m1"),
        ("HERON grey", "m1"),
        ("egret, pale", "002"),
        ("coot,egret", "002 003 004"),
        ('"grey heron"', "m1"),
        ("heron not:grey", "001"),
        ("%", ""),
        ("set:'Test Pieces' game:heroclix type:map,bystander", "003 M1"),
        ("keyword:xbirds", "001 002"),
        ("Keyword:“marsh guard”", "001"),
        ('not:keyword:"marsh guard",x-birds type:character', "004 m1"),
        ("team:avengers", "001"),
        ("team:reed_folk", "002"),
        ("rarity:super_rare, common", "001 002"),
        ("is:unique,prime", "001 002"),
        ("is:team-up", "001.1"),
        ("heron not:is:team-up", "001 m1"),
        ("size:giant", "002"),
        ("size:standard", "001 003 004 m1"),
        ("power:charge power:quake", "001 002"),
        ("power:charge+quake", "001"),
        ("power:charge+outwit,quake+outwit", "002"),
        ("power:carga not:power:charge+quake", "002"),
        ("power:special", "001"),
        ("power:outwit", "002"),
        ("can:outwit", "001 002"),
        ("can:flight", "001"),
        ("can:perplex+charge", "002"),
        ("points:30", "001"),
        ("points:..15", "004 m1"),
        ("points:31..119,5", "002 m1"),
        ("range:4..", "001 004"),
        ("range:0", "002 003 m1"),
        ("atk:11", "002"),
        ("damage:..0", "m1"),
        ("not:speed:0..", "003 M1"),
        ("attack:12 damage:1", "001"),
        ("click:start attack:12 damage:2", ""),
        ("click:start attack:11..", "001"),
        ("click:start power:stealth", "001"),
        ("click:start power:sidestep", ""),
        ("click:start power:charge points:..60", "002"),
        ("click:start power:charge not:power:quake", "002"),
        ("click:2 attack:11", "002"),
        ("not:click:start power:quake", "002"),
        ('text:"action token"', "001 002"),
        ('text:"token action"', ""),
        ("text:spear", "001"),
        ('text:"attack +1"', "001"),
        ('text:"attack -1"', "002"),
        ('text:"NOT OR"', ""),
    ],
)
def test_a_query_finds_its_cards(catalogue, query, expected):
    assert sorted(ids(catalogue, query).split()) == sorted(expected.split())


@pytest.mark.parametrize(
    ("query", "sort", "expected"),
    [
        ("not:type:map", "points", "m1 004 002 001 003"),
        ("not:type:map", "-points", "001 002 004 m1 003"),
        ("not:type:map", "name", "003 004 002 m1 001"),
        ("points:30..50", "-attack", "001 002"),
        ("points:30..50 click:start", "-attack", "002 001"),
        ("heron", None, "001 m1"),
    ],
)
def test_sorting(catalogue, query, sort, expected):
    assert ids(catalogue, query, sort) == expected


@pytest.mark.parametrize(
    ("query", "candidate"),
    [
        ("keywrod:x", "keyword"),
        ("power:chrage", "charge"),
        ("power:ss", "super-senses"),
        ("can:outwitt", "outwit"),
        ("is:uniqe", "unique"),
        ("size:huge", "giant"),
        ("game:heroclicks", "heroclix"),
        ("type:mapp", "map"),
        ("rarity:rarr", "rare"),
        ("team:avengrs", "team-avengers"),
        ("set:tsst", "tst"),
        ("click:first", "start"),
    ],
)
def test_an_unknown_word_is_an_error_with_candidates(catalogue, query, candidate):
    with pytest.raises(InputError) as refusal:
        ids(catalogue, query)
    assert candidate in refusal.value.details["candidates"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("points:lots", "not a number"),
        ("points:1234567890", "not a number"),
        ("points:60..40", "backwards"),
        ("keyword: spy", "value is missing"),
        ('keyword:"marsh', "never closed"),
        ("-power:charge", "not:power:"),
        ("-heron", "not:heron"),
        ("text:++", "no word"),
        ("a " * 70, "limit of 60"),
    ],
)
def test_a_malformed_query_says_why(catalogue, query, cause):
    with pytest.raises(InputError, match=cause):
        ids(catalogue, query)


def test_a_keyword_that_no_card_has_is_pointed_out(catalogue):
    warnings = []
    assert len(search(catalogue, parse_query("set:tst not:keyword:xbirbs"), None, warnings.append)) == 6
    assert "Did you mean X" in warnings[0]


def test_quotes_that_the_shell_took_are_put_back():
    assert join_arguments(["heron", "not:text:a b", "set:x is:y"]) == 'heron not:text:"a b" set:x is:y'


PIECES = st.sampled_from([*"\"',+-*:.(){}%;\\ \0\udc80é²", "..", "not:", "7", "start", "charge", "tst", "OR", "unique"])
VALUES = st.lists(PIECES | st.text(max_size=3), max_size=4).map("".join)
TERMS = VALUES | st.builds(
    "{}:{}".format, st.sampled_from([field for field in FIELDS.names if field != "format"]), VALUES
)


@settings(max_examples=400)
@given(terms=st.lists(TERMS, max_size=3), sort=st.none() | st.sampled_from(list(SORTS.names)))
def test_any_query_gives_an_answer_or_names_its_own_fault(catalogue, terms, sort):
    try:
        found = search(catalogue, parse_query(storable(" ".join(terms))), sort, lambda warning: None)
    except InputError as error:
        assert "catalogue" not in error.message
    else:
        assert len(list(catalogue.numbered(found))) == len(set(found))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("points>=40", "points:40.."), ("attack>10", "attack:11.."), ("points<50", "points:..49"), ("range=6", "range:6")],
)
def test_a_comparison_is_answered_with_the_term_that_says_it(cli, typed, meant):
    assert f'Write "{meant}"' in cli.json("cards", typed)["message"]
    assert cli.json("cards", meant)["status"] == "ok"
