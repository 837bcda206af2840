"""Captives, and their three ways home (P5)."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import shop
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import FreedEvent
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.secrecy import make_known
from skirmish.games.dragon_lairs.campaign.state import Captive, Warband
from skirmish.games.dragon_lairs.campaign.story import with_line
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult
from skirmish.kernel import Names, Refusal, Step, unknown


def ransom_of(context: Context, captive: Captive) -> int:
    return context.codex.units[captive.member.unit].cost


def held_by(context: Context, seat: str) -> list[tuple[Warband, Captive]]:
    """A side's prisoners, each with the warband that it belongs to."""
    warbands = context.state.warbands.values()
    return [(owner, it) for owner in warbands for it in owner.captives if it.captor == seat]


def find_captive(warband: Warband, figure: str) -> Captive:
    for captive in warband.captives:
        if captive.member.id == figure:
            return captive
    raise unknown("captive", figure, [it.member.id for it in warband.captives])


def why_not_ransom(context: Context, warband: Warband, figure: str) -> Refusal | None:
    captive = find_captive(warband, figure)
    name = f"{captive.member.name}'s ransom"
    return shop.why_not_pay(context, warband, name, ransom_of(context, captive), "P5")


def ransom(context: Context, step: Step, warband: Warband, figure: str) -> None:
    if refusal := why_not_ransom(context, warband, figure):
        raise refusal
    state, captive = context.state, find_captive(warband, figure)
    coins, note = ransom_of(context, captive), f"the ransom of {captive.member.name}"
    enter(state, step, warband, "ransom", note, -coins)
    if captor := state.warbands.get(captive.captor):
        enter(state, step, captor, "ransom", note, coins)
    release(context, step, warband, figure, "for a ransom")
    step.reveal()


def rescue(context: Context, step: Step, warband: Warband, result: BattleResult) -> None:
    """Beating any of a scenario's own armies frees those that such an army took."""
    state = context.state
    beaten = [it for it in state.posts.values() if it not in result.winners]
    beat_a_host = any(it not in state.warbands for it in beaten)
    for captive in warband.captives if warband.id in result.winners else ():
        if captive.captor in beaten or (beat_a_host and captive.captor not in state.warbands):
            release(context, step, warband, captive.member.id, "with the captors beaten")


def release(context: Context, step: Step, owner: Warband, figure: str, how: str) -> None:
    """There is always room on the roster for one who comes home."""
    captive = find_captive(owner, figure)
    member = with_line(context, captive.member, "freed", how)
    owner.captives = tuple(it for it in owner.captives if it is not captive)
    owner.roster += (member,)
    make_known(context, owner, lambda it: replace(it, roster=(*it.roster, member)))
    names: Names = {"warband": owner.name, "figure": member.name, "how": how}
    step.emit(FreedEvent(type="freed", warband=owner.id, figure=figure, names=names))
