"""Sending a fixture out as a campaign of one battle, and taking its result back, once (U1, U6)."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from typing import cast

from skirmish.games.dragon_lairs.campaign import holdings
from skirmish.games.dragon_lairs.campaign.captives import ransom_of
from skirmish.games.dragon_lairs.campaign.events import LedgerEvent
from skirmish.games.dragon_lairs.campaign.recording import RECORDED
from skirmish.games.dragon_lairs.campaign.state import Artifact, Campaign
from skirmish.games.dragon_lairs.league.club import OWN, Club
from skirmish.games.dragon_lairs.league.log import log
from skirmish.games.dragon_lairs.league.state import Ending, Match, Outcome
from skirmish.kernel import Event, Json, Refusal, Step, unknown

_ELSEWHERE = Artifact("elsewhere")


def first_state(club: Club, match: Match) -> Campaign:
    """Nothing that it copies changes in the league until the fixture is settled."""
    whole = club.league.campaign
    return Campaign(
        OWN,
        match.scenario,
        {id: copy(whole.warbands[id]) for id in match.warbands},
        whole.options,
        artifacts={
            key: it if key in match.artifacts else _ELSEWHERE for key, it in whole.artifacts.items()
        },
        lairs={key: whole.lairs[key] for key in club.codex.scenarios[match.scenario].lairs},
        league_round=whole.league_round,
    )


def settle(club: Club, step: Step, number: int, ended: Campaign, ledger: Iterable[Event]) -> None:
    match, whole = club.unsettled(number), club.league.campaign
    _note_ransoms(club, ended)
    whole.warbands |= {id: copy(it) for id, it in ended.warbands.items()}
    whole.lairs |= ended.lairs
    for item in match.artifacts:
        whole.artifacts[item] = ended.artifacts[item]
        if ended.artifacts[item].place == "away":  # Its home may be a lair that was not there.
            place, holder = holdings.home_of(club.context, item)
            whole.artifacts[item] = replace(ended.artifacts[item], place=place, holder=holder)
    for line in ledger:
        facts = {key: line[key] for key in ("type", "warband", "coins", "item", "reason", "note")}
        step.emit(
            cast(
                "LedgerEvent", facts | {"names": {"warband": whole.warbands[line["warband"]].name}}
            )
        )
    record = replace(ended.battles[0], number=len(whole.battles) + 1)
    whole.battles += (record,)
    scores = {it.id: it.score for it in record.sides}
    how: Ending = "recorded" if record.reason == RECORDED else "fought"
    _end(club, match, Outcome(record.winner, scores, how, record.number))
    first = record.winner or match.warbands[0]
    second = match.opponent_of(first)
    tally = f"scoring {scores[first]:g} to {scores[second]:g}"
    log(club, step, "won" if record.winner else "drawn", first, second, thing=tally)


def _note_ransoms(club: Club, ended: Campaign) -> None:
    """A captive whose captor was not at the table can only have come home for a ransom (P5)."""
    league = club.league
    for id, now in ended.warbands.items():
        held = [it.member.id for it in now.captives]
        for it in club.warband(id).captives:
            is_away = it.captor in league.active and it.captor not in ended.warbands
            if is_away and it.member.id not in held:
                league.ransoms += ((it.captor, ransom_of(club.context, it)),)


def _end(club: Club, match: Match, outcome: Outcome) -> None:
    club.league.put(replace(match, outcome=outcome, claims={}, disputed_by=None))


def forfeit(club: Club, step: Step, number: int, loser: str | None, note: str = "") -> None:
    """With no loser named, both lose. The camp is undone, and only a prize changes hands."""
    match, context = club.unsettled(number), club.context
    if loser is None:
        _end(club, match, Outcome(None, {}, "forfeit"))
        log(club, step, "both-forfeit", *match.warbands, note=note)
        return
    if loser not in match.warbands:
        raise unknown("warband of this fixture", loser, match.warbands)
    winner = match.opponent_of(loser)
    for item in filter(context.is_prize, context.state.items_of(loser)):
        name = context.item(item).name
        holdings.lose(context, step, club.warband(loser), item, "prize", f"{name} forfeited")
        holdings.gain(context, step, club.warband(winner), item, "prize", f"{name}, by forfeit")
    _end(club, match, Outcome(winner, {}, "forfeit"))
    log(club, step, "forfeit", winner, loser, note=note)


def claim(club: Club, step: Step, number: int, by: str, account: Json) -> bool:
    """Note one player's account, and say whether the other has entered the same."""
    match = club.unsettled(number)
    other = _opponent(match, by)
    agrees = match.claims.get(other) == account
    if match.claims.get(by) != account and not agrees:
        disputed = by if other in match.claims else None
        club.league.put(replace(match, claims=match.claims | {by: account}, disputed_by=disputed))
        winner = club.league.campaign.warbands.get(account["winner"])
        log(
            club, step, "claim", by, other, thing=f"a win for {winner.name}" if winner else "a draw"
        )
        if disputed:
            log(club, step, "disputed", by, other)
    return agrees


def claimed_against(club: Club, number: int, warband: str) -> Json:
    """The account that this warband's opponent has entered."""
    match = club.unsettled(number)
    if (account := match.claims.get(_opponent(match, warband))) is None:
        raise Refusal("your opponent has entered no result", "U6")
    return account


def dispute(club: Club, step: Step, number: int, by: str, note: str) -> None:
    claimed_against(club, number, by)
    match = club.match(number)
    if match.disputed_by != by:
        club.league.put(replace(match, disputed_by=by))
        log(club, step, "disputed", by, match.opponent_of(by), note=note)


def _opponent(match: Match, warband: str) -> str:
    if warband not in match.warbands:
        raise Refusal(f"fixture {match.number} is between other warbands", "U6")
    return match.opponent_of(warband)


def correct(
    club: Club,
    step: Step,
    number: int,
    winner: str | None,
    scores: Mapping[str, float],
    note: str,
) -> None:
    """It changes the standings. The dead, the loot and the experience stay as they were."""
    league, match = club.league, club.match(number)
    if match.outcome is None:
        raise Refusal(f"fixture {number} has no result yet", "U6")
    for id in (*scores, *filter(None, [winner])):
        if id not in match.warbands:
            raise unknown("warband of this fixture", id, match.warbands)
    if any(it.knock_out and match in it.matches for it in league.rounds[:-1]):
        raise Refusal("the knock-out has gone on from that result; restore a backup", "U6")
    tally = dict.fromkeys(match.warbands, 0.0) | match.outcome.scores | dict(scores)
    _end(club, match, Outcome(winner, tally, "corrected", match.outcome.battle))
    if match.outcome.battle:
        records = list(league.campaign.battles)
        record = records[match.outcome.battle - 1]
        sides = tuple(replace(it, score=tally[it.id]) for it in record.sides)
        winners = (winner,) if winner else ()
        records[record.number - 1] = replace(record, winner=winner, winners=winners, sides=sides)
        league.campaign.battles = tuple(records)
    ruling = f"a win for {club.warband(winner).name}" if winner else "a draw"
    told = " to ".join(f"{tally[it]:g}" for it in match.warbands)
    log(club, step, "corrected", *match.warbands, thing=f"{ruling}, {told}", note=note)
