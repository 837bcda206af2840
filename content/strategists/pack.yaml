id: strategists
name: Strategists
version: 1.0.0
ruleset: strategists
text: Seventeen games on square cells, and three children's games.
