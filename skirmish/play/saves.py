"""Looking after saved games: their backups, and carrying them to another machine."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from skirmish.kernel import Refusal, unknown
from skirmish.play import link_keys
from skirmish.play.computers import bots_among
from skirmish.play.game_types import CAMPAIGN, LEAGUE
from skirmish.play.reports import battle_report, campaign_report
from skirmish.play.session import Session
from skirmish.play.session_view import COMPUTER
from skirmish.play.starting import checked_player, resumed
from skirmish.storage import Backup, backups
from skirmish.storage.backups import (
    BEFORE_RESTORE,
    backed_up_names,
    delete_backups,
    list_backups,
    make_backup,
)
from skirmish.storage.save import Save
from skirmish.storage.transfer import export_save as export_game
from skirmish.storage.transfer import importing

__all__ = [
    "BEFORE_RESTORE",
    "Imported",
    "backed_up_names",
    "delete_backups",
    "export_game",
    "import_game",
    "list_backups",
    "make_backup",
    "restore",
]


@dataclass(frozen=True)
class Imported:
    name: str
    players: dict[str, str]
    unseated: dict[str, str]
    """By seat, the bots whose places the computer took."""


def restore(name: str, number: int | None = None) -> tuple[Backup, Backup | None]:
    """Put a backup in a save's place. Returns it, and the new backup of what it replaced."""
    with link_keys.kept_for_a_league(name):
        return backups.restore(name, number)


def import_game(
    file: Path, name: str | None = None, players: Mapping[str, str] | None = None
) -> Imported:
    """Make a saved game of an export or a bare save. `players` gives seats to other players.

    A bot is a program, and no file may choose one to run. Its seat goes to the computer.
    """
    asked = dict(players or {})

    def check_fixture(draft: Path) -> None:
        _checked(draft, file, {})

    with importing(file, name, check_fixture) as (draft, name):
        seats, unseated = _checked(draft, file, asked)
    return Imported(name, seats, unseated)


def _checked(
    draft: Path, file: Path, asked: dict[str, str]
) -> tuple[dict[str, str], dict[str, str]]:
    """Read a game and seat its players. Returns them, and the bots that have lost their seats."""
    try:
        with resumed(*Save.at(draft, str(file), backed_up=False)) as game:
            if game.header.kind != LEAGUE:
                (campaign_report if game.header.kind == CAMPAIGN else battle_report)(game, None)
            unseated = _seat(game, asked)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Refusal(f"cannot read '{file}': its game is damaged") from error
    return game.header.players, unseated


def _seat(game: Session, asked: dict[str, str]) -> dict[str, str]:
    had = game.header.players
    for seat in asked:
        if seat not in had:
            raise unknown("seat", seat, had)
    bots = {seat: it for seat, it in had.items() if bots_among([it]) and seat not in asked}
    for seat, player in (had | dict.fromkeys(bots, COMPUTER) | asked).items():
        if (player := checked_player(player, game.content)) != had[seat]:
            game.hand_over(seat, player)
    return bots
