# yaml-language-server: $schema=schemas/content.json
# A new id adds a row to a table. This one is for the status table (N9).
statuses:
  drilled: {level: 1, shooting: {dice: 1, per: 2}, melee: {dice: 1, per: 7}}

# A shipped id changes only the keys that are given, for everyone (N19).
fortifications:
  gabions: {hits: 5}
