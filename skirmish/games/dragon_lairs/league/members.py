"""Founding a league, and warbands that join it late, are built afresh, or withdraw (U4)."""

from collections.abc import Sequence
from typing import NamedTuple

from skirmish.games.dragon_lairs.campaign import captives, holdings
from skirmish.games.dragon_lairs.campaign.export import WarbandFile
from skirmish.games.dragon_lairs.campaign.league_plan import (
    FEWEST_WARBANDS,
    MOST_WARBANDS,
    LeaguePlan,
)
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.members import strength
from skirmish.games.dragon_lairs.campaign.new_campaign import lay_out, reseat, seat_all
from skirmish.games.dragon_lairs.campaign.opening import enter_imports
from skirmish.games.dragon_lairs.campaign.orders import LONGEST_NAME
from skirmish.games.dragon_lairs.campaign.state import Campaign
from skirmish.games.dragon_lairs.league import results, rounds, sealed_bids
from skirmish.games.dragon_lairs.league.club import OWN, Club
from skirmish.games.dragon_lairs.league.log import log
from skirmish.games.dragon_lairs.league.state import League
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.kernel import Refusal, Step
from skirmish.text.words import folded


class Entry(NamedTuple):
    warband: str | WarbandFile
    """A faction's id, or a warband's file."""
    player: str
    name: str = ""


def found(codex: Codex, entries: Sequence[Entry], era: str) -> League:
    if not FEWEST_WARBANDS <= len(entries) <= MOST_WARBANDS:
        wanted = f"{FEWEST_WARBANDS} to {MOST_WARBANDS}"
        raise Refusal(f"a league is for {wanted} warbands, not {len(entries)}", "U1")
    plan = codex.content.get("leagues", OWN, LeaguePlan)
    campaign = Campaign(OWN, plan.scenarios[0], {}, plan.options.model_dump())
    club = Club(codex, League(campaign, {}, era))
    lay_out(club.context)
    for entry in entries:
        _seat(club, entry)
    return club.league


def begin(club: Club, step: Step) -> None:
    """The lot orders those who are level, as all are at first."""
    league = club.league
    for id in league.players:
        enter_imports(club.context, step, club.warband(id))
        log(club, step, "joined", id)
    drawn = step.shuffled(list(league.players), "the first standings")
    league.players = {id: league.players[id] for id in drawn}


def _seat(club: Club, entry: Entry) -> str:
    warbands = club.league.campaign.warbands
    _check_no_artifacts(club, entry.warband)
    seat_all(club.context, [entry.warband], {})
    warband = list(warbands.values())[-1]
    club.league.players = club.league.players | {warband.id: entry.player}
    if name := entry.name.strip():
        if not name.isprintable() or len(name) > LONGEST_NAME:
            raise Refusal(f"a name is one line of at most {LONGEST_NAME} printable characters")
        if any(folded(it.name) == folded(name) for it in warbands.values() if it is not warband):
            raise Refusal(f"there is already a warband called '{name}'; choose another name")
        warband.name = name
    return warband.id


def _check_no_artifacts(club: Club, warband: str | WarbandFile) -> None:
    for item in () if isinstance(warband, str) else warband.items:
        if club.context.item(item).unique:
            name = club.context.item(item).name
            raise Refusal(f"a league has its own artifacts; take {name} out of the file", "U5")


def join(club: Club, step: Step, entry: Entry) -> str:
    """It is paired from the next round on, unless it challenges or the organiser pairs it."""
    league = club.league
    if league.finished or league.bracket:
        raise Refusal("the league is over" if league.finished else "the knock-out has begun", "U4")
    if len(league.active) >= MOST_WARBANDS:
        raise Refusal(f"a league has at most {MOST_WARBANDS} warbands", "U1")
    id = _seat(club, entry)
    log(club, step, "joined", id)
    _fund(club, step, id)
    return id


def _fund(club: Club, step: Step, id: str) -> None:
    league, context, warband = club.league, club.context, club.warband(id)
    enter_imports(context, step, warband)
    others = [strength(context, club.warband(it)) for it in league.active if it != id]
    gap = min(others, default=0) - strength(context, warband) - warband.coins
    if league.rounds and gap > 0:
        enter(league.campaign, step, warband, "joining", "coins to match the weakest warband", gap)


def may_rebuild(league: League, id: str) -> bool:
    """Until it is first paired, or has a bye."""
    return id in league.active and not any(it.bye == id or it.match_of(id) for it in league.rounds)


def rebuild(club: Club, step: Step, id: str, file: WarbandFile) -> None:
    league, before = club.league, club.playing(id)
    if not may_rebuild(league, id) or any(
        map(league.campaign.artifacts.get, league.campaign.items_of(id))
    ):
        raise Refusal(f"{before.name} has been paired, and keeps what it has", "U4")
    _check_no_artifacts(club, file)
    if before.coins:
        enter(league.campaign, step, before, "joining", "given up, to build afresh", -before.coins)
    reseat(club.context, id, file)
    _fund(club, step, id)
    if before.income is not None:
        warband = club.warband(id)
        warband.income = before.income
        enter(league.campaign, step, warband, "income", "income, kept", before.income)
    log(club, step, "rebuilt", id, thing=before.name)


def withdraw(club: Club, step: Step, id: str, note: str = "") -> None:
    """A prize is not sold (E9): it goes with a forfeit, or else to the round's best score."""
    league, context, warband = club.league, club.context, club.playing(id)
    log(club, step, "withdrew", id, note=note)
    if (now := league.open_round) and (match := now.match_of(id)) and not match.outcome:
        results.forfeit(club, step, match.number, id)
    league.withdrawn += (id,)
    league.challenges = {by: of for by, of in league.challenges.items() if id not in (by, of)}
    for item in filter(league.campaign.artifacts.__contains__, league.campaign.items_of(id)):
        name, is_prize = context.item(item).name, context.is_prize(item)
        holdings.lose(context, step, warband, item, "auction", f"{name}, given up on withdrawing")
        why = f"{warband.name} withdrew"
        holdings.move(context, item, "unclaimed" if is_prize else "shop", None, "returned", why)
        if not is_prize:
            league.forfeited += (item,)
            if len(league.rounds) < rounds.rounds_in_all(club):
                sealed_bids.add_forfeited(club, step, item)
    rounds.end_if_decided(club, step)


def free_captives(club: Club, step: Step) -> None:
    """Those that a withdrawn warband held come home. Call it while no fixture is open."""
    for id in club.league.withdrawn:
        for owner, captive in captives.held_by(club.context, id):
            captives.release(club.context, step, owner, captive.member.id, "with the captor gone")
