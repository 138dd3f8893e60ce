"""The players of a finished game, from a score sheet or from their forces."""

from collections.abc import Sequence

from clixjudge.core.errors import InputError, KeyPath, inside
from clixjudge.core.names import fold
from clixjudge.heroclix.editions.building import BUILD_RULES, LATER_CARDS
from clixjudge.heroclix.editions.scoring import SCORING
from clixjudge.heroclix.teams.force import Element, Force
from clixjudge.heroclix.teams.scoring.rules import Scoring
from clixjudge.heroclix.teams.scoring.sheet import PlayerSpec, ScoredEntry, ScoreSheet
from clixjudge.heroclix.teams.scoring.tally import SHARED, Piece, Player
from clixjudge.heroclix.vocabulary import FIGURE_TYPES
from clixjudge.judge.base.context import Context
from clixjudge.judge.heroclix.scoring.marks import earner_named
from clixjudge.judge.heroclix.teams.forces import Lookup
from clixjudge.library.files.document import Document


def players_on_sheet(context: Context, document: Document, sheet: ScoreSheet) -> list[Player]:
    sides = {name: spec.team or name for name, spec in sheet.players.items()}
    with document.blamed():
        with inside("players"):
            check_names(list(sides))
            if len(set(sides.values())) < 2:
                raise InputError("A game needs two opposing players or more.")
        return [_player(context, document, name, spec, sides) for name, spec in sheet.players.items()]


def player_of(name: str, force: Force, names: Sequence[str], rules: Scoring) -> Player:
    """`names` are all the players, of whom none are allies."""
    sides = {each: each for each in names}
    places = {"force": (*force.elements, *force.maps), "sideline": force.sideline}
    pieces = (Piece(_settled(each, name, sides, rules), place) for place in places for each in places[place])
    return _with_figures(Player(name, tuple(pieces)))


def check_names(names: Sequence[str]) -> None:
    seen = set()
    for name in names:
        if fold(name) == SHARED:
            raise InputError(f'A player cannot be called "{name}": that word is for points that nobody earned.')
        if fold(name) in seen:
            raise InputError(f'Two players are called "{name}". Rename one.')
        seen.add(fold(name))


def _require(rules: Scoring, has: object, what: str, *path: str | int) -> None:
    if not has:
        raise InputError(f"{rules.name} has no rule for {what}.", path)


def _with_figures(player: Player) -> Player:
    if not player.figures:
        raise InputError(f"{player.name} has no character.")
    return player


def _player(context: Context, document: Document, name: str, spec: PlayerSpec, sides: dict[str, str]) -> Player:
    rules, pieces = SCORING[context.ruleset], []
    for place, entries in (("force", spec.force), ("sideline", spec.sideline), ("generated", spec.generated)):
        path: KeyPath = ("players", name, place)
        elements = iter(
            Lookup(context, document).elements(entries, path, "sideline" if place == "sideline" else "force")
        )
        for index, entry in enumerate(entries):
            with inside(*path, index):
                pieces += [_piece(next(elements), entry, place, name, sides, rules) for _ in range(entry.count)]
    with inside("players", name):
        _require(rules, rules.mission_points or not spec.mission_points, "Mission Points", "mission_points")
        _require(rules, rules.allies or not spec.team, "allied players", "team")
        _require(rules, rules.sideline or not spec.sideline, "a Sideline", "sideline")
        with inside("defeated_by"):
            by = earner_named(spec.defeated_by, name, sides) if spec.defeated_by else None
        ending = spec.conceded, spec.effect, by, spec.roll
        return _with_figures(Player(name, tuple(pieces), spec.mission_points, spec.team, *ending, spec.scored))


def _piece(
    element: Element, entry: ScoredEntry, place: str, owner: str, sides: dict[str, str], rules: Scoring
) -> Piece:
    _require(rules, rules.captives or not entry.captive, "captives", "captive")
    _require(rules, rules.returns or not entry.returned, "scoring a piece twice", "returned")
    if element.kind in LATER_CARDS and element.kind not in BUILD_RULES[rules.name].kinds:
        raise InputError(f"{element.name} cannot be scored: there are no {LATER_CARDS[element.kind]} in {rules.name}.")
    if entry.captive and element.kind not in FIGURE_TYPES:
        raise InputError("Only a character can be a captive.", ("captive",))
    if place != "sideline" and (entry.entered or entry.paid is not None):
        raise InputError("`entered` and `paid` are for the Sideline.")
    if entry.captive == "released":
        element = element._replace(ko=element.ko or True)
    element = _settled(element, owner, sides, rules)
    return Piece(element, place, entry.captive, entry.returned, entry.also_to, entry.paid, entry.entered)


def _settled(element: Element, owner: str, sides: dict[str, str], rules: Scoring) -> Element:
    """The element with its earner's name checked, and likewise its replacements."""
    _require(rules, rules.replacements or not element.replaced_by, "replacing a character", "replaced_by")
    if element.replaced_by and element.ko:
        raise InputError(f"{element.name} was replaced, so `ko` goes on what replaced it.", ("ko",))
    if element.by_archenemy and not element.ko:
        raise InputError(f"{element.name} has `by_archenemy` but no `ko`.", ("by_archenemy",))
    with inside("ko"):
        ko = earner_named(element.ko, owner, sides) if isinstance(element.ko, str) else element.ko
    with inside("replaced_by"):
        replacements = tuple(_settled(each, owner, sides, rules) for each in element.replaced_by)
    return element._replace(ko=ko, replaced_by=replacements)
