"""Making a correction: when it may be made, and what it disturbs.

It works on the copy of the state that an intervention is given, which a refusal leaves behind.
"""

from skirmish.games.dragon_lairs.campaign import growth
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.corrections import artifacts, figures, kit, unpaid
from skirmish.games.dragon_lairs.campaign.corrections.request import MOST_COINS, Correction, Noted
from skirmish.games.dragon_lairs.campaign.events import RollbackEvent
from skirmish.games.dragon_lairs.campaign.ledger import enter, enter_for_all
from skirmish.games.dragon_lairs.campaign.narration import as_sentence
from skirmish.games.dragon_lairs.campaign.state import Campaign, Warband
from skirmish.kernel import Refusal, Step, unknown

_WAIT = "correct it after the battle, or roll back to its start"


def correct(context: Context, step: Step, asked: Correction) -> str:
    """Returns what was done, as a sentence."""
    asked.check()
    state = context.state
    if state.facade:
        raise Refusal("purchases are secret until deployment is shown; correct it then", "E2")
    in_battle = state.phase in ("battle", "settlement")
    if asked.artifact is not None:
        if in_battle:
            raise Refusal(f"a battle is on, and artifacts change hands in it; {_WAIT}", "E13")
        with unpaid.baskets_set_aside(context, step, list(state.warbands)):
            line = artifacts.move(context, step, asked.artifact, asked)
        unpaid.withdraw_lot(context, step, asked.artifact)
        return as_sentence(line)
    warband = _warband(state, asked.warband)
    fights = any(warband.id in it.posts.values() for it in state.fixtures)
    if in_battle and fights and asked.coins is None:
        raise Refusal(f"a battle is on, and that roster is on the table; {_WAIT}")
    with unpaid.baskets_set_aside(context, step, [warband.id]):
        line = asked.line(_change(context, step, warband, asked))
        enter(state, step, warband, "correction", line, asked.coins or 0)
    if asked.coins and fights:
        unpaid.bid_again(context, step)
    return as_sentence(f"{warband.name}: {line}")


def enter_rollback(state: Campaign, step: Step, asked: Noted, back_to: int) -> None:
    """The event is an `undo`, which tells whoever follows the log to drop all after `back_to`."""
    line = asked.line(f"rolls back to the start of battle {state.number}")
    step.emit(RollbackEvent(type="undo", seat=None, back_to=back_to, note=line))
    enter_for_all(state, step, line)


def _change(context: Context, step: Step, warband: Warband, asked: Correction) -> str:
    if asked.coins is not None:
        return _payment(warband, asked.coins)
    if asked.give is not None:
        return kit.give(context, warband, asked.give, asked.to)
    if asked.take is not None:
        return kit.take(context, warband, asked.take)
    if asked.free is not None:
        what = kit.free(context, step, warband, asked.free)
    else:
        what = figures.correct(context, warband, asked)
    if warband.id in context.state.baskets:  # Otherwise its next camp draws them.
        warband.roster = tuple(
            growth.with_offer(context, step, warband, it) for it in warband.roster
        )
    return what


def _warband(state: Campaign, id: str | None) -> Warband:
    if id is None and len(state.warbands) > 1:
        raise Refusal(f"say which warband: {' or '.join(state.warbands)}")
    if id is not None and id not in state.warbands:
        raise unknown("warband", id, state.warbands)
    return state.warbands[id or next(iter(state.warbands))]


def _payment(warband: Warband, coins: int) -> str:
    if not coins:
        raise Refusal("0 coins would change nothing")
    if warband.coins + coins < 0:
        raise Refusal(f"{warband.name} cannot lose {-coins} coins out of {warband.coins}", "K2")
    if coins > 0 and warband.coins + coins > MOST_COINS:
        raise Refusal(f"a warband cannot be given more than {MOST_COINS} coins in all")
    return f"{'gives' if coins > 0 else 'takes'} {abs(coins)} coin{'s' * (abs(coins) != 1)}"
