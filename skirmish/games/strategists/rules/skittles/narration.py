"""The log, and a game's rules in a few sentences."""

from collections import Counter
from typing import assert_never, cast

from skirmish.games.strategists.rules.skittles.events import SkittlesEvent, SkittlesShotEvent
from skirmish.games.strategists.rules.skittles.state import SkittlesGame
from skirmish.kernel import Event, name_in, names_in, with_names, worded
from skirmish.text.words import counted, listed

_OUT = {
    "beaten": "has no figure standing, and is out",
    "commander": "has lost the commander, and is out",
    "concession": "concedes",
}
_VICTORIES = {
    "last-standing": "the last one in",
    "most-standing": "the most figures standing",
    "most-felled": "the most figures felled",
    "army-felled": "the army is beaten",
    "outlasted": "the army has outlasted the shots",
    "concession": "nobody is left to shoot",
}
_NO_WINNER = {
    "all-fallen": "The last figures fall together: a draw.",
    "outlasted": "The army has outlasted the shots: nobody wins.",
    "concession": "Everybody has conceded: nobody wins.",
}
_SWITCHES = {
    "drop": "The ball is dropped from above: the force says how far off it lands.",
    "mixed": "The armies stand mixed, so mind your own figures.",
    "commander": "An army whose commander falls is beaten.",
    "waves": "Figures come on five at a time, when the last five have fallen.",
    "advance": "The army advances after each round, and wins if it outlasts the shots.",
}


def named(state: SkittlesGame, event: Event) -> Event:
    sides = dict.fromkeys(("side", "first", "winners"), lambda key: state.sides[key].name)
    if event["type"] == "shot":
        return with_names(event, sides, felled=[_name(state, it["side"]) for it in event["felled"]])
    if event["type"] == "battle-ended":
        return with_names(event | {"in_teams": bool(state.options.teams)}, sides)
    return with_names(event, sides)


def told(event: Event) -> Event:
    return worded(event, _sentence(cast("SkittlesEvent", event)))


def _sentence(event: SkittlesEvent) -> str:
    who = name_in(event, "side") if event.get("side") else "The army"
    match event["type"]:
        case "deployed":
            return f"{who} has set up."
        case "battle-began":
            return f"The figures stand ready. {name_in(event, 'first')} shoots first."
        case "turn":
            has = "rolls for" if event["rolled"] else "has"
            return f"Round {event['round']}: {who} {has} {counted(event['shots'], 'shot')}."
        case "shot":
            verb = "drops the ball" if event["dropped"] else "bowls"
            aim = f"at {event['direction']:g}° with force {event['force']}"
            return f"{who} {verb} {aim}{_outcome(event)}."
        case "wave":
            return f"{who} brings on a wave of {len(event['figures'])}."
        case "advanced":
            return f"{who} advances {counted(event['steps'], 'step')}."
        case "side-out":
            return f"{who} {_OUT[event['reason']]}."
        case "battle-ended":
            if not event["winners"]:
                level = "The shots are spent and the best are level."
                return _NO_WINNER.get(event["reason"], level)
            as_team = event["in_teams"] and event["reason"] == "last-standing"
            why = "the last team in" if as_team else _VICTORIES[event["reason"]]
            return f"Victory for {listed(names_in(event, 'winners'))}: {why}."
        case _:
            assert_never(event)


def _name(state: SkittlesGame, side: str | None) -> str:
    return state.sides[side].name if side else "The army"


def _outcome(event: SkittlesShotEvent) -> str:
    if not event["felled"]:
        return ", and nothing falls" if event["moved"] else ", and misses"
    sides = [it["side"] for it in event["felled"]]
    losses = []
    for (side, name), count in Counter(zip(sides, names_in(event, "felled"), strict=True)).items():
        owner = f"{name}'s" if side else "the army"
        has_commander = any(it["commander"] and it["side"] == side for it in event["felled"])
        whose = "their own" if side == event["side"] else owner
        losses.append(f"{count} of {whose}{' (the commander falls)' * has_commander}")
    return f", and fells {listed(losses)}"


def summary(state: SkittlesGame) -> list[str]:
    options = state.options
    turn = "as many shots as a d6 shows" if options.shots_die else counted(options.shots, "shot")
    return [
        _goal(state),
        *_teams(state),
        f"A turn is {turn}. The harder the shot, the more the hand wobbles.",
        f"The fallen are {'left lying' if options.fallen == 'lying' else 'cleared away'}.",
        *(words for name, words in _SWITCHES.items() if getattr(options, name)),
    ]


def _teams(state: SkittlesGame) -> list[str]:
    firsts = list(state.sides)[: state.options.teams]
    teams = [listed([_name(state, it) for it in state.team_of(first)]) for first in firsts]
    return [f"The teams: {' against '.join(teams)}."] if teams else []


def _goal(state: SkittlesGame) -> str:
    rounds, victory = counted(state.last_round, "round"), state.options.victory
    if state.one_army:
        who = "whoever fells most wins" if victory == "felled" else "the shooters win together"
        return f"Fell the army within {rounds}, and {who}."
    if victory == "last":
        return (
            f"The last {'team' if state.options.teams else 'player'} with a figure standing wins."
        )
    best = "has felled most" if victory == "felled" else "has most standing"
    return f"After {rounds}, {'the team that' if state.options.teams else 'whoever'} {best} wins."
