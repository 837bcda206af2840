"""Board games to test with: fresh from their files, or drawn."""

from skirmish.battle import BattleRequest
from skirmish.games.strategists.rules.cases import Case
from skirmish.kernel import Game, Position, seeded_face
from tests.properties.games import rules_of

RULES = rules_of("strategists")
GAMES = [key for key, it in RULES.codex.scenarios.items() if it.play == "board"]


def opened(key, seed=1, **options):
    game = Game(RULES, Position(RULES.start(BattleRequest(key, options=options)), seed))
    game.settle()
    return game


def deployed(key, seed=1, **options):
    game = opened(key, seed, **options)
    for side in game.state.sides:
        game.answer(side, {"deploy": {}})
    game.settle()
    return game


def drawn(key, rows, dice=seeded_face, **fields):
    """Slashes part the rows."""
    case = {"name": key, "game": key, "board": rows.replace("/", "\n"), "steps": []} | fields
    return Game(RULES, Position(RULES.stage(Case.model_validate(case)), 1), dice)
