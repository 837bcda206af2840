"""Taking a saved campaign back to the start of a battle. `Session.roll_back` is the way in."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from skirmish.kernel import Game, Refusal
from skirmish.packs import Content
from skirmish.play.fixtures import opened_with
from skirmish.play.game_types import CAMPAIGN, GameType, game_type_of
from skirmish.play.session_view import SessionView
from skirmish.play.transaction import Head, Transaction
from skirmish.storage import Checkpoint, Store
from skirmish.storage.folder import spare_name

if TYPE_CHECKING:
    from skirmish.storage.save import Save


@dataclass(frozen=True)
class Rollback:
    battle: int
    copy: str
    """The saved game that holds what was replaced."""
    older_content: bool
    """Whether an upgrade was taken back too, since a position fits only its own content."""


def checkpoints_in(store: Store) -> list[int]:
    return _save(store).checkpoints() if store.name else []


def rolled_back(
    game: SessionView, now: Game[Any], store: Store, battle: int, note: str
) -> tuple[Rollback, Content, GameType, Head]:
    """Write the rollback. Returns it, and all that the session must now stand on."""
    save, campaign = _save(store), game.campaign
    last = game.last_chapter
    if not 1 <= battle <= last:
        raise Refusal(f"there is no battle {battle} to go back to; choose 1 to {last}")
    battle = opened_with(campaign.seasons(now.position.state), battle)
    if (checkpoint := save.checkpoint(battle)) is None:
        raise _out_of_reach(game, save.checkpoints())
    older = checkpoint.content if checkpoint.content != game.content.dump() else None
    content = Content.load(game.content.schema, older) if older else game.content
    kind = game_type_of(CAMPAIGN, content)
    try:
        checkpoint = _resumable(checkpoint, game.real_dice)
        # Events are numbered on from the present, so no number is used twice.
        then = Head.resumed(kind, replace(checkpoint.snapshot, sequence=game.sequence))
    except (LookupError, TypeError, ValueError) as error:
        raise Refusal(f"cannot go back to battle {battle}: its checkpoint is damaged") from error
    transaction = Transaction(kind, replace(then, holdings=None))
    transaction.intervene(campaign.rollback(note, checkpoint.snapshot.sequence))
    # People's old replies go stale. A computer's choices derive from its numbers, so those go back.
    position = transaction.game.position
    highest = {seat: now.unused_number(seat) - 1 for seat in [*game.seats(), *now.position.reached]}
    fresh = {seat: highest[seat] + 1 for seat in game.people}
    position.answered, position.reached = then.game.position.answered | fresh, highest
    transaction.advance()
    change, head = transaction.written(None)
    change.rolled_back, change.content = checkpoint, older
    copy = spare_name(save.name or "", "before rollback")
    save.write_keeping(change, copy)
    return Rollback(battle, copy, older is not None), content, kind, head


def _resumable(checkpoint: Checkpoint, real_dice: list[str]) -> Checkpoint:
    """Between steps, and with today's real dice: who plays, and how, is not rolled back."""
    then = checkpoint.snapshot
    # A new campaign may have stopped to ask for its first roll. That step begins again.
    told = progress["events_told"] if (progress := then.position["progress"]) else 0
    position = then.position | {"progress": None, "real_dice": list(real_dice)}
    snapshot = replace(then, position=position, sequence=then.sequence - told)
    return replace(checkpoint, snapshot=snapshot)


def _save(store: Store) -> "Save":
    from skirmish.storage.save import Save

    if not isinstance(store, Save):
        raise Refusal("only a saved campaign can be rolled back")
    return store


def without_checkpoint(game: SessionView, kept: list[int]) -> list[int]:
    """The battles that cannot be gone back to. A season's all share the first one's checkpoint."""
    seasons = game.campaign.seasons(game.view(None))
    return [it for it in range(1, game.chapter + 1) if opened_with(seasons, it) not in kept]


def _out_of_reach(game: SessionView, kept: list[int]) -> Refusal:
    lacking = map(str, without_checkpoint(game, kept))
    choice = f"choose {' or '.join(map(str, kept))}" if kept else "later battles will have one"
    return Refusal(
        f"'{game.name}' cannot go back to battle {' or '.join(lacking)}: "
        f"the older Skirmish that saved it kept no checkpoint; {choice}"
    )
