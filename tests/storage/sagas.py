"""Campaigns with no rules in them, whose battles are over in one write."""

from dataclasses import replace

from skirmish.storage import Change, Header, Snapshot
from skirmish.storage.backups import list_backups
from skirmish.storage.save import Save

HEADER = Header("campaign", "duel", "A saga", {"ann": "human"})


def order(number, chapter=1, text=""):
    event = {"type": "tick", "sequence": number, "chapter": chapter, "text": text}
    return Change(Snapshot({"at": number}, None, number, 0), chapter, events=[event])


def settlement(battle):
    return replace(order(battle * 100, battle + 1), opens_chapter=True)


def create(name="saga"):
    return Save.create(name, HEADER, {}, order(1))


def fought(battles, name="saga"):
    save = create(name)
    for battle in range(1, battles + 1):
        save.write(settlement(battle))
    save.close()


def stands(name="saga"):
    """The number of the last order."""
    save, _, _, snapshot = Save.open(name)
    save.close()
    return snapshot.position["at"]


def reasons(name="saga"):
    return [each.reason for each in list_backups(name)]


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
