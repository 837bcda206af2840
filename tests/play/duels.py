"""Sessions of the toy duel, and ways to look into their saves."""

import sqlite3
from contextlib import closing

from skirmish.kernel import RandomPlayer
from skirmish.packs import Content, Schema
from skirmish.play.game_types import SingleBattle
from skirmish.play.session import Session
from skirmish.play.starting import begin
from skirmish.play.transaction import Head
from skirmish.storage import Header
from skirmish.storage.folder import path_of
from skirmish.storage.save import Save
from tests.kernel.toy import Duel

CONTENT = Content(Schema("duel", {}), {})


def start(name="duel", ann="human", bob="human", seed=1):
    header = Header("battle", "duel", "A duel", {"ann": ann, "bob": bob})
    session = begin(header, CONTENT, SingleBattle(Duel()), Duel().start(), seed, name)
    session._computer = lambda _: RandomPlayer()
    return session


def at_first_turn(name="duel", **players):
    session = start(name, **players)
    for seat in session.people:
        session.answer(seat, {"charm": "oak"})
    session.play_computers()
    return session


def reopen(name="duel", rules=None):
    save, header, _, snapshot = Save.open(name)
    kind = SingleBattle(rules or Duel())
    head = Head.resumed(kind, snapshot)
    return Session(header, CONTENT, kind, save, head, lambda _: RandomPlayer())


def sql(statement, name="duel"):
    with closing(sqlite3.connect(path_of(name))) as connection, connection:
        return connection.execute(statement).fetchall()


TO_FIRST_REVISION = (
    "drop table checkpoint",
    "drop index ix_event_secret",
    "alter table game drop column follows",
    "update alembic_version set version_num = '0001'",
)


def make_first_revision(name="duel"):
    for statement in TO_FIRST_REVISION:
        sql(statement, name)
