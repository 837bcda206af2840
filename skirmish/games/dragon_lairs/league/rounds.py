"""Opening and closing a round: income, the auction, the pairs, and the first Banner (U5)."""

from math import ceil, log2

from skirmish.games.dragon_lairs.campaign import holdings
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.league import matches, sealed_bids
from skirmish.games.dragon_lairs.league.club import Club
from skirmish.games.dragon_lairs.league.log import log
from skirmish.games.dragon_lairs.league.standings import ranking
from skirmish.games.dragon_lairs.league.state import Round
from skirmish.games.dragon_lairs.rules.content import Options
from skirmish.kernel import Refusal, Step, parse_dice


def open_next(club: Club, step: Step, computers: sealed_bids.Bidder) -> None:
    league = club.league
    if league.finished or league.open_round:
        raise Refusal("the league is over" if league.finished else "a round is open already")
    if len(league.active) < 2:
        raise Refusal("a round needs two warbands; let another join", "U1")
    losers = _losers(league.rounds[-1]) if league.rounds else []
    knock_out = _is_knock_out_next(club)
    if knock_out and not league.bracket:
        league.bracket = tuple(ranking(league)[: club.plan.knock_out])
    number = league.campaign.league_round = len(league.rounds) + 1
    league.rounds += (Round(number, knock_out=knock_out),)
    log(club, step, "knock-out" if knock_out else "round")
    for id in matches.still_in(league) if knock_out else league.active:
        if id in losers and club.plan.purse and not club.context.has_ranks:
            enter(
                league.campaign,
                step,
                club.warband(id),
                "purse",
                "the loser's purse",
                club.plan.purse,
            )
        pay_income(club, step, id)
    sealed_bids.sell(club, step, computers)
    if knock_out or club.plan.pairing != "challenge":
        matches.pair_the_rest(club, step)
    if not _is_last(club):
        sealed_bids.put_up(club, step)


def pay_income(club: Club, step: Step, id: str) -> None:
    """The league pays it, so that a bye brings it too (U2)."""
    warband, dice = club.warband(id), parse_dice(Options().overlaid(club.context.options).income)
    faces = step.roll(dice, None, "income")
    warband.income = sum(faces) + dice.plus
    note = f"income, {dice} rolling {' + '.join(map(str, faces))}" if faces else "income"
    enter(club.league.campaign, step, warband, "income", note, warband.income)


def _losers(past: Round) -> list[str]:
    ended = [(it, it.outcome) for it in past.matches if it.outcome and it.outcome.battle]
    return [match.opponent_of(end.winner) for match, end in ended if end.winner]


def _is_knock_out_next(club: Club) -> bool:
    return bool(club.league.bracket) or len(club.league.rounds) >= club.rounds_planned


def rounds_in_all(club: Club) -> int:
    league = club.league
    size = len(league.bracket) or min(club.plan.knock_out, len(league.active))
    before = (
        sum(not it.knock_out for it in league.rounds) if league.bracket else club.rounds_planned
    )
    return before + (ceil(log2(size)) if size else 0)


def _is_last(club: Club) -> bool:
    return len(club.league.rounds) >= rounds_in_all(club)


def is_done(club: Club) -> bool:
    """Whether the open round has every result. Challenges must all be made first."""
    now = club.league.open_round
    if now is None or not all(it.outcome for it in now.matches):
        return False
    return club.plan.pairing != "challenge" or not matches.unpaired(club.league)


def close(club: Club, step: Step) -> None:
    league, context, now = club.league, club.context, club.round()
    for captor, coins in league.ransoms:
        enter(league.campaign, step, club.warband(captor), "ransom", "a captive's ransom", coins)
    scores = {
        id: score
        for it in now.matches
        if it.outcome
        for id, score in it.outcome.scores.items()
        if id in league.active
    }
    best = max((it for it in ranking(league) if it in scores), key=scores.__getitem__, default=None)
    for item, artifact in list(league.campaign.artifacts.items()):
        if best and artifact.place == "unclaimed":
            name = context.item(item).name
            note = f"{name}, for the round's best score"
            holdings.gain(context, step, club.warband(best), item, "prize", note)
            log(club, step, "prize", best, thing=name)
    league.ransoms, league.challenges = (), {}
    league.amend_round(closed=True)
    log(club, step, "closed")
    end_if_decided(club, step)


def end_if_decided(club: Club, step: Step) -> None:
    league = club.league
    left = matches.still_in(league) if league.bracket else league.active
    if league.rounds and not league.open_round and (len(left) < 2 or _is_last(club)):
        league.finished, league.lots = True, ()
        for winner in ranking(league)[:1]:
            log(club, step, "over", winner)
