"""Seeded random HeroClix tables and actions, for the tests and for benchmarks/random_play.py."""

import random

from clixjudge.core.squares import around, distance
from clixjudge.heroclix.editions.building import BUILD_RULES
from clixjudge.heroclix.language.node import walk
from clixjudge.heroclix.model.action_types import ATTACKS, MOVE, OWN
from clixjudge.heroclix.model.board import BLOCKING
from clixjudge.heroclix.queries import questions
from clixjudge.heroclix.texts.active import effects
from clixjudge.heroclix.texts.naming import label_of
from clixjudge.heroclix.vocabulary import COMBAT_VALUES, FIGURE_TYPES, STANDARD_POWERS
from clixjudge.judge.heroclix.loading import load_situation
from clixjudge.library.files.document import Document
from clixjudge.library.maps.installed import find_map, installed_maps

SIDES = ("red", "blue")


def _runs(card):
    """How many of its effects do more than lend a power."""
    meaning = (effect for text in card.get("texts", ()) for effect in text.get("meaning", ()))
    return sum(effect.keys().isdisjoint(("unread", "can_use")) for effect in meaning)


class Collection:
    """The installed cards by type, each with a weight that favours text that runs; and the maps."""

    def __init__(self, context):
        self.cards = {}
        for card in context.catalogue.all("heroclix"):
            kind, base = card.get("type", "character"), card.get("base", "1x1")
            if kind not in FIGURE_TYPES or (card.get("dial") and "?" not in str(card["dial"]) and base <= "2x2"):
                self.cards.setdefault(kind, {})[card["id"], base] = 1 + 5 * _runs(card) ** 2
        self.gear = {card for card, _ in self.cards.get("equipment", ())}
        self.maps = [entry.id for entry in installed_maps(context.home, print)]


class Player:
    """Makes up actions, most of them sensible and some not."""

    def __init__(self, context, collection, seed):
        self.context, self.collection, self.random = context, collection, random.Random(seed)
        self.refused = {}

    def refusals(self, game, me, enemy):
        if (me.name, enemy.name) not in self.refused:
            self.refused[me.name, enemy.name] = questions.refusals(game, me, enemy)
        return self.refused[me.name, enemy.name]

    def cards(self, kind, count):
        weights = self.collection.cards.get(kind)
        return self.random.choices(list(weights), list(weights.values()), k=count) if weights else []

    def piece_or_none(self, kind, chance):
        """Never one of a kind that the edition lacks."""
        drawn = [card for card, _ in self.cards(kind, self.random.random() < chance)]
        return drawn if kind in BUILD_RULES[self.context.ruleset].kinds else []

    def new_game(self):
        pick, found = self.random, find_map(self.context.home, self.random.choice(self.collection.maps), print)
        drawn = {field: value for field, value in found.items() if field not in ("id", "name", "notes")}
        board = load_situation(self.context, Document("", {"map": drawn})).board
        free = [square for square in board.map.squares() if board.terrain(square) != BLOCKING]
        centre = pick.choice(free)
        near = sorted(free, key=lambda square: distance(square, centre))[:45]
        figures, taken = {}, set()
        for card, base in self.cards("character", 30):
            corner, (rows, columns) = pick.choice(near), map(int, base.split("x"))
            at = {corner.shifted(x, y) for x in range(columns) for y in range(rows)}
            level = len({board.map.level(square) for square in at}) == 1
            fits = at <= set(free) - taken and level and not any(at.issuperset(wall) for wall in board.map.walls)
            if fits and len(figures) < 6:
                taken |= at
                fields = {"side": SIDES[len(figures) % 2], "card": card, "at": [str(square) for square in sorted(at)]}
                worn = {"equipment": self.piece_or_none("equipment", 0.5)}
                figures[f"fig{len(figures)}"] = fields | worn
        for side, (card, _) in zip(SIDES, self.cards("character", 2), strict=True):
            if BUILD_RULES[self.context.ruleset].sideline:
                figures[f"spare-{side}"] = {"side": side, "card": card, "zone": "sideline"}
        spots = [str(square) for square in pick.sample(sorted(set(near) - taken), 7)]
        lying = [{"card": card} for card, _ in (*self.cards("terrain-marker", 1), *self.cards("equipment", 2))]
        markers = [
            each | {"at": spots.pop(), "by": pick.choice(["fig0", "fig1"])} for each in (*lying, {"kind": "smoke"})
        ]
        for marker in (each for each in markers[:-1] if each["card"] in self.collection.gear and pick.random() < 0.5):
            owner = figures[marker["by"]]
            if len(owner["at"]) == 1 and all(each["at"] != owner["at"][0] for each in markers):
                marker["at"] = owner["at"][0]
        objects = {square: pick.choice(["light", "heavy"]) for square in spots}
        return {
            "map": drawn | {"objects": objects, "markers": markers},
            "figures": figures,
            "tarot": {pick.choice(SIDES): card for card in self.piece_or_none("tarot-card", 0.4)},
            "sides": {pick.choice(SIDES): {"cards": [card]} for card in self.piece_or_none("one-shot", 0.4)},
        }

    def action(self, game):
        """With some of the table's optional texts used, and now and then a save declined."""
        holders = (*game.state.figures, *game.pieces)
        names = sorted({text.name for holder in holders for text in holder.character.profile.texts if text.name})
        self.refused.clear()
        action = self.deed(game)
        using = [*action.get("using", ()), *(name for name in names if self.random.random() < 0.6)]
        return action | {"using": using, "declining": [name for name in names if self.random.random() < 0.05]}

    def deed(self, game):
        pick = self.random
        own_side = [figure for figure in game.figures if figure.side == game.state.turn]
        ready = [figure for figure in own_side if "acted" not in figure.this_turn and figure.tokens < 2]
        if not ready or pick.random() < 0.08:
            return {"do": "end-turn"}
        if pick.random() < 0.02:
            return {"do": pick.choice(["damage", "heal"]), "target": pick.choice(game.figures).name, "amount": 2}
        friends = {figure.name for figure in game.state.figures if figure.side == game.state.turn}
        offered = [found for found in effects(game, "action") if found[0].holder.name in friends]
        if offered and pick.random() < 0.3:
            return self.text(game, offered, *pick.choice(offered))
        me = pick.choice(ready)
        gear = (marker for marker in game.board.markers if marker.piece and marker.piece.profile.type == "equipment")
        lying = [marker.square for marker in gear if distance(marker.square, me.at[0]) <= 1]
        if lying and pick.random() < (0.6 if me.at[0] in lying else 0.05):
            return {"by": me.name, "do": "equip", "at": str(pick.choice(lying))}
        own = [power for power in game.usable(me).powers if OWN in power.actions or MOVE in power.actions]
        own = [power for power in own if power.id not in ("release", "equip") or pick.random() < 0.1]
        if own and pick.random() < 0.35:
            return {"by": me.name, **self.power(game, me, pick.choice(own))}
        enemies = [figure for figure in game.figures if figure.side != me.side]
        kinds = [kind for kind in ATTACKS if any(not self.refusals(game, me, enemy)[kind] for enemy in enemies)]
        if pick.random() < (0.2 if kinds else 0.8):
            return {"by": me.name, "do": "move", **self.move(game, me, None)}
        if pick.random() < 0.08:
            return {"by": me.name, "do": "destroy", "at": str(self.square_near(game, me))}
        return {"by": me.name, **self.attack(game, me, pick.choice(kinds or ATTACKS))}

    def text(self, game, offered, scope, effect):
        """Whatever it asks is left to the asker, who picks among the legal answers."""
        me, name = scope.holder, label_of(scope)
        alike = [each for other, each in offered if (other.holder.name, label_of(other)) == (me.name, name)]
        action = {"by": me.name, "do": "text", "text": name, "effect": alike.index(effect) + 1}
        moves = me.at and any(node.word in ("move", "move_and_attack") for node in walk(effect))
        return action | ({"path": [str(self.square_near(game, me))]} if moves else {})

    def square_near(self, game, me):
        return self.random.choice([square for square in around(me.at[0]) if game.board.map.holds(square)])

    def move(self, game, me, power):
        try:
            routes = questions.moves(game, me, power, None).routes
        except Exception as refusal:
            # Some real cards print no speed.
            if getattr(refusal, "status", None) != "illegal" and "no known speed" not in str(refusal):
                raise
            return {}
        enemies = [square for figure in game.figures if figure.side != me.side for square in figure.at] or me.at
        nearest = sorted(routes, key=lambda end: min(distance(end, enemy) for enemy in enemies))
        fields = {"path": [str(square) for square in routes[self.random.choice(nearest[:6])].path]} if nearest else {}
        if self.random.random() < 0.1:
            return fields | {"carrying": self.random.choice(game.figures).name}
        things = [*(square for square, _ in game.board.objects), *(marker.square for marker in game.board.markers)]
        near = [square for square in things if distance(square, me.at[0]) <= 1]
        lifts = near and not me.holding and (game.has(me, "super-strength") or self.random.random() < 0.3)
        return fields | ({"pick_up": str(near[0])} if lifts else {})

    def attack(self, game, me, kind):
        enemies = [figure for figure in game.figures if figure.side != me.side] or [me]
        legal = [enemy for enemy in enemies if not self.refusals(game, me, enemy)[kind]] or enemies
        choices = [p.id for p in game.usable(me).powers if (kind in p.actions or p.optional) and "at" not in p.takes]
        choices = [power for power in choices if power != "rescue" and (power != "object" or me.holding)]
        return {
            "do": kind,
            "target": [
                figure.name for figure in self.random.sample(legal, min(len(legal), self.random.choice([1, 1, 1, 2])))
            ],
            "using": self.random.sample(choices, min(len(choices), self.random.choice([0, 1, 1]))),
            "reroll": [figure.name for figure in game.figures if game.has(figure, "probability-control")],
        }

    def power(self, game, me, power):
        pick = self.random
        offers = {
            "target": pick.choice(game.figures).name,
            "value": pick.choice(COMBAT_VALUES),
            "amount": pick.choice([1, -1]),
            "to": str(self.square_near(game, me)),
        }
        if power.id == "outwit":
            offers["power"] = pick.choice(list(STANDARD_POWERS))
        if "target" not in power.takes:
            offers["at"] = str(self.square_near(game, me))
        fields = {field: value for field, value in offers.items() if field in power.takes}
        if "path" in power.takes or MOVE in power.actions:
            fields = self.move(game, me, power)
        if power.allowance:
            kinds = [kind for kind in (*power.allowance.actions, *power.allowance.action_kinds) if kind in ATTACKS]
            fields["then"] = self.attack(game, me, pick.choice(kinds))
        return {"do": power.id, **fields}
