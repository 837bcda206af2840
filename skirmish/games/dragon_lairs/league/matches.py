"""Making a round's fixtures: their sides and scenarios (U3), challenges, and changes (U6)."""

from collections import Counter
from collections.abc import Sequence
from hashlib import sha256

from skirmish.games.dragon_lairs.league import pairing
from skirmish.games.dragon_lairs.league.club import Club
from skirmish.games.dragon_lairs.league.log import log
from skirmish.games.dragon_lairs.league.standings import ranking, standings, survivors
from skirmish.games.dragon_lairs.league.state import League, Match
from skirmish.kernel import Dice, Refusal, Step, unknown

_SEED = Dice(1, 2**48)


def unpaired(league: League) -> list[str]:
    """Those of the open round that have neither a fixture nor the bye, best first."""
    now = league.open_round
    if now is None or now.knock_out:
        return []
    return [it for it in ranking(league) if it != now.bye and not now.match_of(it)]


def still_in(league: League) -> list[str]:
    """Who is left in the knock-out, by seed."""
    fought = [it for it in league.rounds if it.knock_out and it.closed]
    left = survivors(league, fought[-1].number) if fought else league.bracket
    return [it for it in left if it not in league.withdrawn]


def pair_the_rest(club: Club, step: Step) -> None:
    league, now = club.league, club.round()
    table = standings(league)
    met, byes = [it.warbands for it in league.matches], {it.warband: it.byes for it in table}
    if now.knock_out:
        draw = pairing.knock_out(still_in(league))
    elif club.plan.pairing == "round-robin" and not now.matches:
        draw = pairing.round_robin(league.active, now.number, met, byes)
    else:
        free = {*unpaired(league), now.bye}
        ranked = [it for it in ranking(league) if it in free]
        draw = pairing.swiss(ranked, {it.warband: it.points for it in table}, met, byes)
    for pair in draw.pairs:
        make(club, step, pair)
    _give_bye(club, step, draw.bye)
    league.challenges = {}


def _give_bye(club: Club, step: Step, warband: str | None) -> None:
    if warband and warband != club.round().bye:
        log(club, step, "bye", warband)
    club.league.amend_round(bye=warband)


def make(club: Club, step: Step, pair: Sequence[str], scenario: str | None = None) -> None:
    league, campaign = club.league, club.league.campaign
    earlier = {id: [it for it in league.matches if id in it.warbands] for id in pair}

    def lead(id: str) -> int:
        """How much more often it has had a scenario's first side than its second."""
        return sum(1 if it.warbands[0] == id else -1 for it in earlier[id])

    first, second = sorted(pair, key=lead)
    free = open_scenarios(club)
    if scenario is None:
        played = Counter(it.scenario for id in pair for it in earlier[id])
        overall = Counter(it.scenario for it in league.matches)
        scenario = min(free, key=lambda it: (played[it], overall[it]))
    elif scenario not in club.plan.scenarios:
        raise unknown("scenario of this league", scenario, club.plan.scenarios)
    elif scenario not in free:
        raise Refusal("its lair is in another battle of this round, or its monster is dead", "U5")
    hoards = [it for lair in club.codex.scenarios[scenario].lairs for it in campaign.hoard_of(lair)]
    there = [*campaign.items_of(first), *campaign.items_of(second), *hoards]
    league.matches_made += 1
    match = Match(
        league.matches_made,
        (first, second),
        scenario,
        seed=step.roll(_SEED, None, "a fixture's dice")[0],
        key=key_for(club, league.matches_made, scenario, pair),
        artifacts=tuple(it for it in there if it in campaign.artifacts),
    )
    league.amend_round(matches=(*club.round().matches, match))
    league.challenges = {
        by: of for by, of in league.challenges.items() if by not in pair and of not in pair
    }
    log(club, step, "paired", first, second, thing=club.codex.scenarios[scenario].name)


def key_for(club: Club, number: int, scenario: str, pair: Sequence[str]) -> str:
    """It differs whenever the game would, so no game left by an earlier history is taken for it."""
    facts = (club.league.era, scenario, [club.warband(it) for it in pair])
    return f"{number}-{sha256(repr(facts).encode()).hexdigest()[:8]}"


def open_scenarios(club: Club) -> list[str]:
    """U5: a lair is in at most one battle a round."""
    scenarios, lairs = club.codex.scenarios, club.league.campaign.lairs
    taken = {lair for it in club.round().matches for lair in scenarios[it.scenario].lairs}
    return [
        key
        for key in club.plan.scenarios
        if taken.isdisjoint(scenarios[key].lairs)
        and (not (needed := scenarios[key].needed_lairs) or any(lairs[it].alive for it in needed))
    ]


def disturbed_by(club: Club, one: str, other: str) -> list[Match]:
    """The fixtures that pairing these two would undo."""
    found = {it.number: it for id in (one, other) if (it := club.round().match_of(id))}
    return list(found.values())


def re_pair(club: Club, step: Step, one: str, other: str, scenario: str | None, note: str) -> None:
    """Their former opponents meet each other, or one that is left over takes the bye."""
    league, now = club.league, club.round()
    for id in (one, other):
        warband = club.playing(id)
        if now.knock_out and id not in still_in(league):
            raise Refusal(f"{warband.name} is not in the knock-out", "U1")
    if one == other:
        raise Refusal("name two different warbands", "U6")
    undone = [club.unsettled(it.number) for it in disturbed_by(club, one, other)]
    freed = [*(id for it in undone for id in it.warbands), *filter(None, [now.bye])]
    left = [it for it in freed if it not in (one, other, *league.withdrawn)]
    league.amend_round(matches=tuple(it for it in now.matches if it not in undone))
    log(club, step, "re-paired", one, other, note=note)
    make(club, step, (one, other), scenario)
    if len(left) > 1:
        make(club, step, left[:2])
    _give_bye(club, step, left[-1] if len(left) % 2 else None)


def challenge(club: Club, step: Step, by: str, of: str, accepts: bool = False) -> None:
    """To challenge a challenger is to accept. The computer `accepts` at once."""
    league = club.league
    if club.plan.pairing != "challenge" or club.round().knock_out:
        raise Refusal("this round's pairs are not made by challenges", "U1")
    for id in (by, of):
        if club.playing(id).id not in unpaired(league):
            raise Refusal(f"{club.warband(id).name} is paired already in this round", "U1")
    if by == of:
        raise Refusal("a warband cannot challenge itself", "U1")
    if league.challenges.get(of) != by and league.challenges.get(by) != of:
        log(club, step, "challenge", by, of)
    if accepts or league.challenges.get(of) == by:
        make(club, step, (by, of))
    else:
        league.challenges = league.challenges | {by: of}


def decline(club: Club, step: Step, by: str, challenger: str) -> None:
    league = club.league
    if league.challenges.get(challenger) != by:
        raise Refusal(f"{club.warband(challenger).name} has made no such challenge", "U1")
    league.challenges = {key: it for key, it in league.challenges.items() if key != challenger}
    log(club, step, "declined", by, challenger)
