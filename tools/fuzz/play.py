"""Dice, options, and orders and previews as JSON."""

import json
from functools import cache
from random import Random
from typing import Any

from skirmish import play
from skirmish.battle import ruleset
from skirmish.kernel import DICE, ROLL_FOR_ME, Json, Refusal
from skirmish.kernel.dice import parse_dice
from skirmish.kernel.players import RandomPlayer
from skirmish.packs import Entry
from skirmish.play.options import as_typed, described
from skirmish.registry import game_ids
from tools.fuzz.mutation import NUMBERS, WORDS, mistyped, mutated, texts
from tools.fuzz.running import Round


@cache
def families() -> list[list[str]]:
    """The shipped scenarios, grouped by the rules and the face that play them."""
    found: dict[object, list[str]] = {}
    for each in game_ids():
        for id, entry in play.catalogue.load(each).entries("scenarios", Entry).items():
            found.setdefault((each, getattr(entry, "play", None)), []).append(id)
    return list(found.values())


def campaign(name: str | None = None, rival: str = play.HUMAN) -> play.Session:
    """With coins to spend, at its first auction."""
    factions = list(play.catalogue.load(game_ids()[0]).entries("factions", Entry))
    entrants = [play.Entrant(factions[0], play.HUMAN), play.Entrant(factions[1], rival)]
    return play.start_campaign(name, entrants, seed=1, options={"income": "200"})


def to_camp(game: play.Session) -> play.Session:
    while (question := game.questions()[0]).kind != "camp":
        game.answer(question.seat, {"pass": True})
    return game


def game_for(round: Round, name: str | None = None) -> play.Session:
    """Rounds take each family of battle in turn, and then a campaign. People play every seat."""
    turn = round.number % (len(families()) + 1)
    if turn == len(families()):
        return campaign(name)
    request = play.BattleRequest(round.rng.choice(families()[turn]))
    content, _ = play.catalogue.find("scenarios", request.scenario)
    rules = ruleset(content.ruleset).rules(content)
    seats = list(rules.seats(rules.start(request)))
    people, real_dice = dict.fromkeys(seats, play.HUMAN), seats[: round.rng.randrange(2)]
    return play.start_battle(request, players=people, seed=1, name=name, real_dice=real_dice)


def sound_reply(game: play.Session) -> tuple[str, Json]:
    """A seat that is asked, and something that it may answer."""
    game.advance()
    question = game.questions()[0]
    if question.kind == DICE:
        return question.seat, dict(ROLL_FOR_ME)
    return question.seat, RandomPlayer().answer(game.prompt(question.seat))


def play_a_little(game: play.Session, orders: int) -> None:
    for _ in range(orders):
        if not game.is_over:
            game.answer(*sound_reply(game))


def show(game: play.Session) -> None:
    """What was taken must also be fit to draw and to send."""
    sendable([game.scene(None), game.events(None, max(0, game.sequence - 20))])


def sendable(value: object) -> None:
    json.dumps(value, allow_nan=False)


def dice(round: Round) -> None:
    for _ in range(100):
        text = mistyped(round.rng, round.rng.choice(("d8", "2d6+1", "20D100 - 3", "200", "+4")))
        with round.trying(text):
            try:
                read = parse_dice(text)
            except ValueError as error:
                assert text.strip()[:20] in str(error), error
                raise Refusal(str(error)) from None
            assert parse_dice(str(read)) == read


def options(round: Round) -> None:
    rng, turn = round.rng, round.number % (len(families()) + 1)
    scenario = rng.choice(families()[turn % len(families())])
    content, _ = play.catalogue.find("scenarios", scenario)
    system = ruleset(content.ruleset)
    offered = system.offered(content, scenario) if system.offered else None
    switches = [
        it for it in described(system.options_of(content)) if not offered or it["name"] in offered
    ]
    switches += [{"name": "income"}] * (turn == len(families()) or not switches)
    for _ in range(8):
        given = {it["name"]: _value(rng, it) for it in rng.choices(switches, k=rng.randint(1, 2))}
        with round.trying((scenario, given)):
            if turn == len(families()):
                game = play.start_campaign(None, seed=1, options=given)
            else:
                game = play.start_battle(play.BattleRequest(scenario, options=given), seed=1)
            game.play_computers(orders=4)
            show(game)


def _value(rng: Random, switch: Json) -> Any:
    sound = rng.choice(switch.get("values") or [as_typed(it) for it in switch.get("bounds", [1])])
    return rng.choice((sound, mistyped(rng, sound), rng.choice(WORDS), rng.choice(NUMBERS)))


def orders(round: Round) -> None:
    rng, game = round.rng, game_for(round)
    seen: list[Json] = [{"dice": [1, 2]}, {"answer": "no"}]
    for _ in range(12):
        if game.is_over:
            return
        seat, reply = sound_reply(game)
        seen.append(reply)
        for query in rng.choices(queries(rng, seat, reply), k=8):
            if isinstance(query := mutated(rng, query, seen), dict):
                with round.trying(("preview", seat, query)):
                    sendable(game.preview(seat, query))
        for sample in (*[reply] * 6, *rng.choices(seen, k=2)):
            if isinstance(order := mutated(rng, sample, seen), dict):
                with round.trying(("order", seat, order)):
                    game.answer(seat, order)
                    show(game)
        play_a_little(game, rng.randint(1, 3))


def queries(rng: Random, seat: str, reply: Json) -> list[Json]:
    """The previews that boards ask for, about the pieces and places in an order."""
    fields = next(iter(reply.values()))
    one, other = rng.choices(texts(reply) or [seat], k=2)
    rest = [
        {"path": fields},
        {"odds": fields},
        {"side": seat},
        {"shuffle": 1},
        {"cell": {"cell": one, "lines": []}},
        {rng.choice(("figure", "piece", "reform")): one},
        {"reach": {"figures": [one], "pace": "march"}},
        {"advance": {"figures": [one], "to": [40, 30], "face": 90}},
        {"assault": {"figures": [one], "target": other}},
    ]
    return [reply] * 5 + rest
