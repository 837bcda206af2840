id: relics
name: Relics
version: 1.0.0
ruleset: dragon-lairs
text: Eight artifacts to buy, bid for, steal and win.
