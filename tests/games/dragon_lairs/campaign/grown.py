"""A small campaign with kit, ranks and injuries, in which one battle brings every decision."""

import json

from skirmish import play

OPTIONS = {"kit": True, "ranks": True, "injuries": True}
OURS = {"Hilde": "captain", "Wat": "spearman", "Odo": "spearman", "Bess": "spearman"}
THEIRS = {"Ailin": "captain", "Tam": "spearman", "Rolf": "spearman"}


def _entrant(name, units, player):
    figures = [{"unit": unit, "name": it} for it, unit in units.items()]
    file = {"format": "skirmish-warband", "version": 1, "ruleset": "dragon-lairs"}
    own = {"name": name, "faction": "humans", "figures": figures, "coins": 200}
    return play.Entrant(file | own, player)


def start(folder, name, rival="ai"):
    """In the first camp. The person's seat is the first."""
    fates = dict.fromkeys(("dead", "injured", "captured", "recovered", "scarred"), 0)
    definition = {
        "name": "Grown",
        "warbands": ["humans", "humans"],
        "options": OPTIONS,
        "market": {"auction_every": 0},
        "growth": {"ranks": [1, 50], "promotion_rank": 1, "fates": fates | {"hurt": 20}},
        "battles": {
            "one": {"scenario": "pitched-battle", "next": [{"to": "two"}]},
            "two": {"scenario": "pitched-battle"},
        },
        "endings": {"last": {"text": "The road is quiet again."}},
    }
    source = folder / "grown.yaml"
    source.write_text(json.dumps(definition), encoding="utf-8")
    entrants = [_entrant("Ours", OURS, "human"), _entrant("Theirs", THEIRS, rival)]
    game = play.start_campaign(name, entrants, source=str(source), seed=1)
    to_camp(game)
    return game


def to_camp(game):
    game.play_computers()
    while (question := game.questions()[0]).kind == "auction":
        game.answer(question.seat, {"pass": True})
        game.play_computers()


def fight(game):
    """March with nothing bought, and let the computer fight until the second camp."""
    game.answer(game.people[0], {"ready": True})
    game.play_computers()
    while not game.settled:
        seat = game.questions()[0].seat
        game.answer(seat, game.hint(seat).order)
        game.play_computers()
    to_camp(game)
