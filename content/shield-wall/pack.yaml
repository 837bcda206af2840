id: shield-wall
name: Shield Wall
version: 1.0.0
ruleset: shield-wall
text: Norse and Saxon armies, and three fields for them.
requires: [omens]
