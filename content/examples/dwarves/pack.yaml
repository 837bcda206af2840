id: dwarves
name: Dwarves
version: 1.0.0
ruleset: dragon-lairs
text: A fifth people, who lock shields, carve runes and do not go round things.
