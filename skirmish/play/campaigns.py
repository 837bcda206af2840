"""Starting a campaign, and what any campaign offers between its battles."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from skirmish.kernel import Json, Refusal
from skirmish.packs import Entry
from skirmish.play import catalogue
from skirmish.play.game_types import CAMPAIGN, campaign_type
from skirmish.play.session import Session
from skirmish.play.session_view import COMPUTER, HUMAN
from skirmish.play.starting import begin, checked_player
from skirmish.registry import game_ids
from skirmish.storage import Header
from skirmish.storage.outputs import write_text


class Entrant(NamedTuple):
    """A warband to seat, and who plays it: a faction's id, or an exported file or its JSON."""

    warband: str | Path | Json
    player: str
    real_dice: bool = False


def start_campaign(
    name: str | None,
    entrants: Sequence[Entrant] = (),
    *,
    source: str | None = None,
    seed: int | None = None,
    mods: Sequence[Path] = (),
    options: Mapping[str, Any] | None = None,
    keep: Mapping[str, str] | None = None,
    real_dice: Sequence[str] = (),
) -> Session:
    """A new campaign, saved if it has a name. `source` is a campaign's id or file.

    With no source it is the one that suits that many warbands. With no entrants a person plays
    its first faction against the computer. `keep` settles what imported warbands clash over.
    `real_dice` names warbands by id, beside the entrants that ask for them.
    """
    usual = next(filter(None, map(campaign_type, game_ids()))).usual
    content, id = catalogue.find("campaigns", source or usual, mods)
    campaigns = campaign_type(content.ruleset)
    assert campaigns, "only a game with campaigns has that kind of content"
    if source is None and entrants:
        id = campaigns.suiting(content, len(entrants))
    players = [checked_player(entrant.player, content) for entrant in entrants]
    warbands = [entrant.warband for entrant in entrants]
    kind, state = campaigns.founded(content, id, warbands, options or {}, keep or {})
    content, ids = kind.battle_rules.content, kind.factions(state)
    seats = dict(zip(ids, players or [HUMAN] + [COMPUTER] * (len(ids) - 1), strict=True))
    asked = [seat for seat, entrant in zip(seats, entrants, strict=False) if entrant.real_dice]
    header = Header(CAMPAIGN, content.ruleset, content.get("campaigns", id, Entry).name, seats)
    return begin(header, content, kind, state, seed, name, [*real_dice, *asked])


def fill_basket(session: Session, seat: str) -> None:
    """Bid, trade and buy as a hint would, until only marching is left or another must answer."""
    with session.lock:
        if session.battle(seat) is not None:
            raise Refusal("the warbands are not in camp; a battle is on")
        while not session.campaign.is_march(order := session.hint(seat).order):
            session.answer(seat, order)
            session.play_computers(battles=1)
            if session.question(seat) is None:
                break


def warband_text(session: Session, seat: str) -> str:
    """A warband's file. A computer's is written as a spectator knows it."""
    with session.lock:
        view = session.view(seat if seat in session.people else None)
        return session.campaign.warband_file(view, seat)


def keep_warband(path: Path, text: str, *, overwrite: bool = False) -> None:
    """Write the file of a warband that no campaign holds."""
    write_text(path, text, overwrite=overwrite)


def export_warband(session: Session, seat: str, path: Path, *, overwrite: bool = False) -> None:
    write_text(path, warband_text(session, seat), overwrite=overwrite)
