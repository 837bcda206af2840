"""Recording a campaign's battle that was fought off screen.

The warbands march on a transaction, with what is in their baskets. The sheet is read from
that, which is then thrown away; a record is saved together with the march, or not at all.
"""

from collections.abc import Collection
from pathlib import Path

from skirmish.games.dragon_lairs.campaign import recording
from skirmish.games.dragon_lairs.campaign.record_sheet import RecordSheet, sheet, template
from skirmish.games.dragon_lairs.campaign.state import Campaign
from skirmish.games.dragon_lairs.campaign.table_result import DRAW, Account, Impossible
from skirmish.games.dragon_lairs.play.campaign_type import campaign_rules
from skirmish.kernel import Json, Refusal
from skirmish.packs import ContentError, Problem, read_model, validate
from skirmish.packs.nodes import locate
from skirmish.play.computers import bots_guarded
from skirmish.play.session import Session
from skirmish.play.transaction import Transaction


def battle_sheet(session: Session, battle: int | None = None) -> RecordSheet:
    """The armies and lairs of an open battle, were the warbands to march now."""
    with session.lock:
        rules, state = campaign_rules(session), lined_up(session, battle)
        return sheet(rules.context(state), recording.mustered(state))


def lined_up(session: Session, battle: int | None) -> Campaign:
    """The state after marching, with a battle at hand: by default, a person's next."""
    return recording.with_battle(marched(session).game.state, battle, session.people)


def muster(session: Session, seat: str | None) -> None:
    """End the shopping for good, since a sheet tells what every warband has bought (E2).

    It marches the `seat`, or with None a lone person, and nobody else who is still shopping.
    """
    with session.lock:
        campaign_rules(session)  # It refuses a single battle.
        transaction = marched(session, [seat] if len(session.people) > 1 else session.people)
        recording.mustered(recording.with_battle(transaction.game.state, None, [seat]))
        session.keep(transaction)


def record_template(session: Session, battle: int | None = None) -> str:
    return template(battle_sheet(session, battle))


def record_battle(session: Session, data: Json) -> None:
    """End an open battle by an account, given as plain JSON."""
    _record(session, validate(Account, data, "the record"))


def checked_account(session: Session, data: Json) -> Json:
    """An account that would be taken, in one form however it was typed. Nothing is kept."""
    account = validate(Account, data, "the record")
    with session.lock:
        result = _recorded(session, account).game.state.result
    settled = {"winner": result.winner or DRAW, "scenario": None, "muster": None}
    return account.model_copy(update=settled).model_dump(mode="json", exclude_defaults=True)


def record_file(session: Session, path: Path) -> None:
    """End an open battle by a YAML or JSON file."""
    file = read_model(path, Account)
    try:
        _record(session, file.value)
    except Impossible as refusal:
        raise ContentError(
            Problem(locate(file.tree, flaw.path, key=flaw.on_key), flaw.message)
            for flaw in refusal.flaws
        ) from None


def _record(session: Session, account: Account) -> None:
    with session.lock:
        transaction = _recorded(session, account)
        transaction.advance()
        session.keep(transaction)


def _recorded(session: Session, account: Account) -> Transaction:
    rules = campaign_rules(session)
    recording.check_number(session.resting_state(), account)
    transaction = marched(session)
    transaction.intervene(
        lambda state, step: recording.record(rules, state, account, step), account.battle
    )
    return transaction


def marched(session: Session, seats: Collection[str | None] | None = None) -> Transaction:
    """A transaction in which people are ready as they stand, and computers have bid and shopped.

    If `seats` are given, it refuses to march any other person.
    """
    session.resting_state()
    transaction = session.transaction()
    transaction.advance()
    with bots_guarded():
        while transaction.game.state.battle is None and (questions := transaction.game.questions()):
            question = next((it for it in questions if it.seat in session.people), None)
            if question is None:
                transaction.consult(session.computer_for(questions[0].seat), questions[0])
            elif transaction.game.state.auction:
                name = transaction.game.state.warbands[question.seat].name
                raise Refusal(f"the auction comes first: {name} must bid or pass", "E2")
            elif seats is not None and question.seat not in seats:
                name = transaction.game.state.warbands[question.seat].name
                raise Refusal(f"the muster shows every purchase, so {name} must march first", "E2")
            else:
                passive = transaction.game.rules.fallback(
                    transaction.game.view(question.seat), question
                )
                transaction.answer(question.seat, passive, None)
            transaction.advance()
    return transaction
