"""Exported games, damaged in the zip, in its label, in the save's bytes or in one of its cells."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from zipfile import ZipFile

from skirmish import play
from skirmish.play import saves
from tools.fuzz.mutation import as_json, mutated, torn, zipped
from tools.fuzz.play import game_for, play_a_little, show
from tools.fuzz.running import Round


def exports(round: Round) -> None:
    rng, file = round.rng, round.folder / "game.zip"
    with game_for(round, "game") as game:
        play_a_little(game, 3)
    saves.export_game("game", file)
    play.delete_game("game")
    with ZipFile(file) as archive:
        sound = {name: archive.read(name) for name in archive.namelist()}
    label, save = sound
    for _ in range(10):
        members, way, what = dict(sound), rng.randrange(5), "the zip"
        if way == 1:
            what = members[label] = as_json(rng, json.loads(sound[label]))
        elif way == 2:
            at = rng.randrange(len(sound[save]))
            members[save] = sound[save][:at] + rng.randbytes(8) + sound[save][at + 8 :]
            what = f"the save's byte {at}"
        elif way > 2:
            (loose := round.folder / "loose").write_bytes(sound[save])
            what = _change_a_cell(rng, loose)
            members[save] = loose.read_bytes()
        file.write_bytes(zipped(members) if way else torn(rng, zipped(members)))
        with round.trying(what):
            name = saves.import_game(file).name
            try:
                with play.open_game(name) as game:
                    show(game)
            finally:
                play.delete_game(name)


def _change_a_cell(rng: Random, save: Path) -> tuple[str, str, int]:
    with closing(sqlite3.connect(save)) as database, database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1")
        filled = [it for (it,) in tables if database.execute(f'SELECT 1 FROM "{it}"').fetchone()]
        table = rng.choice(filled)
        rows = database.execute(f'SELECT rowid, * FROM "{table}" ORDER BY 1')
        row, at = rng.choice(rows.fetchall()), rng.randrange(1, len(rows.description))
        column, cell = rows.description[at][0], row[at]
        if isinstance(cell, bytes):
            cell = cell[: len(cell) // 2]
        elif str(cell).startswith(("{", "[")):
            cell = json.dumps(mutated(rng, json.loads(cell)))
        else:
            cell = json.dumps(mutated(rng, cell)).strip('"')
        with suppress(sqlite3.IntegrityError):
            database.execute(f'UPDATE "{table}" SET "{column}" = ? WHERE rowid = ?', (cell, row[0]))
    return table, column, row[0]
