"""Small battles for tests: staged like rule cases, or begun from a scenario."""

from functools import cache

from skirmish.battle.ruleset import BattleRequest
from skirmish.games.dragon_lairs.cases import Case
from skirmish.games.dragon_lairs.rules.content import Unit
from skirmish.games.dragon_lairs.ruleset import RULESET, DragonLairs
from skirmish.kernel import Game, Position, seeded_face
from skirmish.packs import load_content, validate
from tests.packs.toy import write_pack

PAWN = {"role": "foot", "health": 20, "melee": "d8", "cost": 20}
UNITS = {
    "pawn": PAWN,
    "bowman": PAWN | {"role": "archer", "bow": "d6"},
    "mage": PAWN | {"role": "hero", "magic": "d8"},
}
LAIR = {"id": "wyrm", "monster": "red-dragon", "at": [20, 50]}


@cache
def shipped():
    return load_content(RULESET.schema)


def modded(folder, text):
    return load_content(RULESET.schema, [write_pack(folder, text, ruleset="dragon-lairs")])


def figure(key, x, y, unit="pawn", **more):
    return {"id": key, "unit": unit, "at": [x, y], **more}


def staged(west, east=(), *, faces=(), units=None, content=None, **case):
    """West, humans, is about to play east, orcs. The first dice show `faces`."""
    profiles = {key: validate(Unit, it, "unit") for key, it in (UNITS | (units or {})).items()}
    named = {key: it.model_copy(update={"name": key}) for key, it in profiles.items()}
    rules = DragonLairs((content or shipped()).with_entries({"units": named}))
    sides = [
        {"id": "west", "faction": "humans", "figures": west},
        {"id": "east", "faction": "orcs", "figures": east or [figure("z", 190, 90)]},
    ]
    given = {"name": "test", "sides": sides, "steps": [{"end_turn": "west"}], **case}

    def dice(seed, counter, size):
        return faces[counter] if counter < len(faces) else seeded_face(seed, counter, size)

    game = Game(rules, Position(rules.stage(validate(Case, given, "case")), 1), dice)
    game.settle()
    return game


def begun(scenario="pitched-battle", seed=1, **request):
    rules = DragonLairs(shipped())
    return Game(rules, Position(rules.start(BattleRequest(scenario, **request)), seed))


def preview(game, seat="west", **query):
    return game.rules.preview(game.view(seat), seat, query)
