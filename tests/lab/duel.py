"""A mod whose battles and campaign are over in moments, and a bot."""

PACK = """
id: duel
name: Duel
version: "1.0.0"
ruleset: dragon-lairs
"""
CONTENT = """
factions:
  giants: {name: Giants, warband: {giant: 1}}
  mice: {name: Mice, warband: {mouse: 2}}
units:
  giant: {name: Giant, faction: giants, role: foot, radius: 1, health: 90, attack: 15,
          evasion: 9, armour: 15, melee: d20, cost: 90}
  mouse: {name: Mouse, faction: mice, role: foot, radius: 1, health: 4, attack: 2,
          evasion: 1, armour: 0, melee: d8, cost: 10}
scenarios:
  duel:
    name: "[bold]Duel"
    table: [20, 20]
    rounds: 12
    prize_ground: {at: [10, 10]}
    sides:
      south: {faction: mice, zone: [[2, 1], [18, 7]]}
      north: {faction: mice, zone: [[2, 13], [18, 19]]}
  mismatch:
    table: [20, 20]
    prize_ground: {at: [10, 10]}
    sides:
      south: {faction: giants, army: {giant: 2}, zone: [[2, 1], [18, 7]]}
      north: {faction: mice, reinforcements: {mouse: 1}, zone: [[2, 13], [18, 19]]}
campaigns:
  feud:
    name: Feud
    warbands: [mice, mice]
    battles:
      one: {scenario: duel, next: [{to: two}]}
      two: {scenario: duel}
    endings:
      done: {name: Done, text: It is over.}
"""
BOT = """
print("loaded")


class Chatty:
    def answer(self, prompt):
        print("thinking")
        return prompt.random_order()
"""


def write_mod(folder):
    folder.mkdir()
    (folder / "pack.yaml").write_text(PACK, encoding="utf-8")
    (folder / "duel.yaml").write_text(CONTENT, encoding="utf-8")
    return folder


def write_bot(file):
    file.write_text(BOT, encoding="utf-8")
    return file
